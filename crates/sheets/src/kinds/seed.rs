//! The number that tells a puzzle from the others of its design.

use std::collections::HashSet;
use std::sync::OnceLock;

use mazepress_base::error::Result;
use mazepress_mazes::frozen::Code;

use crate::context::Shortfall;

/// A seed is open until a search, which begins at `first`, settles it.
#[derive(Debug)]
pub struct Seed {
    pub first: u32,
    /// This is below `LOTS`, and differs from that of the sheets on either side.
    pub(crate) lot: u32,
    /// A search may add bits of its own. It also says how its puzzle falls short, if that does.
    settled: OnceLock<(u64, Option<Box<Shortfall>>)>,
    /// A seed that came from a code keeps the variant in which that was spelt.
    pub(super) code_variant: Option<u8>,
}

impl Seed {
    pub fn open(first: u32) -> Self {
        Self { first, lot: 0, settled: OnceLock::new(), code_variant: None }
    }

    pub fn fixed(seed: u64) -> Self {
        Self { first: seed as u32, lot: 0, settled: (seed, None).into(), code_variant: None }
    }

    pub(crate) fn with_lot(self, lot: u32) -> Self {
        Self { lot, ..self }
    }

    pub(crate) fn of_code(seed: u64, code: &Code) -> Self {
        Self { code_variant: Some(code.variant()), ..Self::fixed(seed) }
    }

    pub(crate) fn is_of_a_code(&self) -> bool {
        self.code_variant.is_some()
    }

    pub(crate) fn is_open(&self) -> bool {
        self.settled.get().is_none()
    }

    /// A search always finds the same seed, so it does not matter which of two threads comes first.
    pub fn settle(&self, seed: u64, shortfall: Option<Shortfall>) {
        self.settled.get_or_init(|| (seed, shortfall.map(Box::new)));
    }

    pub fn value(&self) -> u64 {
        self.settled.get().map_or(self.first.into(), |settled| settled.0)
    }

    pub(crate) fn shortfall(&self) -> Option<&Shortfall> {
        self.settled.get()?.1.as_deref()
    }
}

/// The puzzles that have been chosen so far.
#[derive(Default)]
pub(crate) struct Taken {
    pub(crate) fingerprints: HashSet<u64>,
    /// The design in hand has this many puzzles, and this many of them have been chosen.
    pub(crate) needed: usize,
    pub(crate) found: usize,
}

/// The seed that a search came to.
pub(crate) struct Choice {
    pub seed: u64,
    /// Equal puzzles have equal fingerprints.
    pub fingerprint: u64,
    /// If the choice stands, this is what it falls short of, or why it will not do at all.
    pub(crate) verdict: Result<Option<Shortfall>>,
}

impl Choice {
    /// Takes the first seed that is free, for a kind whose every seed gives a sound puzzle of its own.
    pub(super) fn first_free(first_seed: u32, taken: &Taken) -> Self {
        let mut seed = first_seed;
        while taken.fingerprints.contains(&seed.into()) {
            seed = seed.wrapping_add(1);
        }
        Self { seed: seed.into(), fingerprint: seed.into(), verdict: Ok(None) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_free_seed_wraps_round() {
        let taken = Taken { fingerprints: [u32::MAX.into(), 0].into(), ..Taken::default() };
        assert_eq!(Choice::first_free(u32::MAX, &taken).seed, 1);
    }
}
