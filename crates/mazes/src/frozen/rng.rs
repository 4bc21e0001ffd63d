//! Random draws. Printed codes depend on every bit of these.

use mazepress_base::hash::mix;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(mix(seed), mix(!seed)))
    }

    /// Uniform in `0..bound`, by multiplying and rejecting the uneven remainder.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let wide = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = wide as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (wide >> 32) as u32;
            }
        }
    }

    pub fn chance(&mut self, times: u32, out_of: u32) -> bool {
        self.below(out_of) < times
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }

    /// The place of one of the set bits. `bits` is not zero.
    #[inline]
    pub(crate) fn pick_bit(&mut self, bits: u8) -> u8 {
        let places = &SET_BITS[usize::from(bits)];
        places[self.below(u32::from(places[8])) as usize]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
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
