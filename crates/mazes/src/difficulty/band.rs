//! The values of a measure that a fair set may have.

use super::EFFORT_PER_STEP;

/// Every maze has at least this many forks.
pub(super) const FEWEST_FORKS: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Band {
    pub(super) least: u64,
    pub(super) most: u64,
}

impl Band {
    /// An exact effort may be 3% out. One that is sampled has its own error, and may be only 2.3% out. On a tiny maze
    /// efforts move in halves of a step, so that much is always allowed.
    pub(super) fn of_effort(middle: u64, is_exact: bool) -> Self {
        let reach = (middle * if is_exact { 30 } else { 23 } / 1000).max(EFFORT_PER_STEP / 2);
        Self { least: middle.saturating_sub(reach), most: middle + reach }
    }

    pub(super) fn of_route(middle: u64) -> Self {
        Self::spanning(middle, 125, 1)
    }

    /// Two routes of this band differ by no more than 2 steps, or else by 6%.
    pub(super) fn of_step(middle: u64) -> Self {
        let reach = (middle * 3 / 100).max(1);
        Self { least: middle.saturating_sub(reach).max(1), most: middle + reach }
    }

    pub(super) fn of_stepped_effort(middle: u64) -> Self {
        let reach = (middle / 12).max(EFFORT_PER_STEP);
        Self { least: middle.saturating_sub(reach), most: middle + reach }
    }

    pub(super) fn of_forks(middle: u64) -> Self {
        Self::spanning(middle, 135, FEWEST_FORKS)
    }

    pub(super) fn of_turns(middle: u64) -> Self {
        Self::spanning(middle, 125, 0)
    }

    /// The most is `percent` of the least, or 2 more where that is wider.
    fn spanning(middle: u64, percent: u64, floor: u64) -> Self {
        let least = (middle * 200).div_ceil(100 + percent).min(middle.saturating_sub(1)).max(floor);
        Self { least, most: (least * percent / 100).max(least + 2) }
    }

    pub(super) fn distance(self, value: u64) -> u64 {
        self.least.saturating_sub(value).max(value.saturating_sub(self.most))
    }

    pub(super) fn holds(self, value: u64) -> bool {
        self.distance(value) == 0
    }

    /// Gives how far outside a value lies, in thousandths of the band's middle.
    pub(super) fn miss(self, value: u64) -> u64 {
        (self.distance(value) * 2000).div_ceil(self.least + self.most)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_band_holds_its_middle_and_is_no_wider_than_is_promised() {
        for middle in 2..2000 {
            for (band, percent) in
                [(Band::of_route(middle), 125), (Band::of_forks(middle), 135), (Band::of_turns(middle), 125)]
            {
                assert!(band.holds(middle), "{middle}");
                assert!(band.most * 100 <= band.least * percent || band.most - band.least == 2, "{middle}");
            }
        }
    }
}
