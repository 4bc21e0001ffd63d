//! What a family draws its numbers with.

use super::Exact;
use crate::frozen::rng::Rng;

pub(in crate::frozen::skill) struct Dice<'a> {
    pub(in crate::frozen::skill) rng: &'a mut Rng,
    /// This is from 1 to 7.
    pub(in crate::frozen::skill) level: u8,
    /// The phrase gave this as its largest number.
    pub(in crate::frozen::skill) most: Option<u32>,
}

impl Dice<'_> {
    pub(super) fn by_level<T: Copy>(&self, each: [T; 7]) -> T {
        each[usize::from(self.level) - 1]
    }

    pub(super) fn most_or(&self, usual: [i64; 7]) -> i64 {
        self.most.map_or(self.by_level(usual), i64::from)
    }

    pub(super) fn between(&mut self, least: i64, most: i64) -> i64 {
        least + i64::from(self.rng.below((most - least).max(0) as u32 + 1))
    }

    pub(super) fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        self.rng.pick(all)
    }

    pub(super) fn toss(&mut self) -> bool {
        self.rng.chance(1, 2)
    }

    /// Gives a fraction below 1 that has this denominator in its lowest terms.
    pub(super) fn fraction_over(&mut self, bottom: i64) -> Exact {
        loop {
            let fraction = Exact::new(self.between(1, bottom - 1), bottom);
            if *fraction.denom() == bottom {
                return fraction;
            }
        }
    }

    /// Gives a number of so many digits, whose last is not 0.
    pub(super) fn digits(&mut self, count: u32) -> i64 {
        let leading =
            if count > 1 { self.between(10i64.pow(count - 2), 10i64.pow(count - 1) - 1) } else { 0 };
        leading * 10 + self.between(1, 9)
    }
}
