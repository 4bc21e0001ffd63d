//! Random draws and hashes. Printed codes depend on every bit of these.

use rand_pcg::{Pcg32, rand_core::Rng as _};

pub(crate) struct Rng(Pcg32);

impl Rng {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg32::new(mix(seed), mix(!seed)))
    }

    /// Uniform in `0..bound`, by multiplying and rejecting the uneven remainder.
    #[inline]
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        loop {
            let wide = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = wide as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (wide >> 32) as u32;
            }
        }
    }

    pub(crate) fn chance(&mut self, times: u32, out_of: u32) -> bool {
        self.below(out_of) < times
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }

    /// The place of one of the set bits. `bits` is not zero.
    #[inline]
    pub(crate) fn pick_bit(&mut self, bits: u8) -> u8 {
        let places = &SET_BITS[usize::from(bits)];
        places[self.below(u32::from(places[8])) as usize]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// For each byte, the places of its set bits, then their number. A table spares the carvers a branch.
static SET_BITS: [[u8; 9]; 256] = {
    let mut table = [[0; 9]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (byte, place) = (entry / 8, entry % 8);
        if byte >> place & 1 == 1 {
            table[byte][table[byte][8] as usize] = place as u8;
            table[byte][8] += 1;
        }
        entry += 1;
    }
    table
};

/// The SplitMix64 finaliser.
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ value >> 31
}

/// A hash that is the same on every machine and in every release. Not for secrets.
#[derive(Clone, Copy)]
pub(crate) struct StableHash(u64);

impl StableHash {
    pub(crate) fn of(text: &str) -> Self {
        Self(0).text(text)
    }

    pub(crate) fn number(self, value: impl Into<u64>) -> Self {
        Self(mix(self.0 ^ value.into()))
    }

    pub(crate) fn bytes(self, bytes: &[u8]) -> Self {
        bytes.chunks(8).fold(self.number(bytes.len() as u64), |hash, chunk| {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            hash.number(u64::from_le_bytes(word))
        })
    }

    pub(crate) fn text(self, text: &str) -> Self {
        self.bytes(text.as_bytes())
    }

    pub(crate) fn finish(self) -> u64 {
        self.0
    }
}
