//! Finds a seed whose board keeps its promises, and that nobody else has.

use mazepress_base::error::{Error, Result};

use crate::kinds::{Choice, Seed, Taken};
use crate::spec::OptionId;

/// A search for a board that is not taken gives up after this many seeds.
const SEEDS: u32 = 200;
/// A seed's own search almost never fails, so no more than this many are tried for one sheet.
const SEEDS_FOR_A_SHEET: u32 = 4;

mazepress_base::errors! {
    enum BoardError {
        TooFewBoards { found: usize, needed: usize } [same] = TooFew,
            "only {found} different puzzles could be found at this level, and {needed} are needed",
            "Ask for fewer, use a higher level, or use {same} for copies of one." => "too-few-puzzles"(found, needed);
        NoSuchPuzzle = BadCode,
            "this code is of no puzzle that this release makes", "Check it, or use a newer mazepress." => "scene-unknown";
    }
}

pub(in crate::kinds) fn no_such_puzzle() -> Error {
    BoardError::NoSuchPuzzle.at(OptionId::Codes)
}

pub(in crate::kinds) fn choose(
    seed: &Seed,
    taken: &Taken,
    fingerprint: impl Fn(u32) -> Option<u64>,
) -> Result<Choice> {
    let is_free = |seed: u32| {
        let fingerprint = fingerprint(seed).filter(|own| !taken.fingerprints.contains(own))?;
        Some(Choice { seed: seed.into(), fingerprint, verdict: Ok(None) })
    };
    let too_few =
        || BoardError::TooFewBoards { found: taken.found, needed: taken.needed }.at(OptionId::Count);
    (0..SEEDS).map(|tries| seed.first.wrapping_add(tries)).find_map(is_free).ok_or_else(too_few)
}

/// Builds a seed's puzzle, and settles the seed if it is still open.
pub(in crate::kinds) fn settled<T>(seed: &Seed, build: impl Fn(u32) -> Option<T>) -> Result<T> {
    if !seed.is_open() {
        return build(seed.value() as u32).ok_or_else(no_such_puzzle);
    }
    let mut seeds = (0..SEEDS_FOR_A_SHEET).map(|tries| seed.first.wrapping_add(tries));
    let (found, puzzle) = seeds
        .find_map(|seed| Some((seed, build(seed)?)))
        .ok_or_else(|| Error::internal("no board was found"))?;
    seed.settle(found.into(), None);
    Ok(puzzle)
}
