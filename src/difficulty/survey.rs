//! The efforts that some rules tend to give.

use super::pencil::Pencil;
use super::search::{Candidates, SAMPLE_SEED};
use crate::meter;

/// One survey may carve this many cells, in at most this many mazes.
const SURVEY_CELLS: usize = 150_000;
const MOST_SAMPLES: usize = 101;
/// An effort is too rare to search for if fewer than one maze in this many reaches it.
const RARE: usize = 8;

/// The efforts of a fixed sample, from least to most. There is an odd number of them.
pub(crate) struct Survey(Vec<u64>);

impl Survey {
    pub(crate) fn of(candidates: Candidates<'_>) -> Self {
        let Candidates { board, rules } = candidates;
        let samples = candidates.affordable(SURVEY_CELLS).clamp(1, MOST_SAMPLES) as u32 | 1;
        let effort = |index| {
            meter::check_in();
            Pencil::new(&rules.build(board, SAMPLE_SEED + index)).rough_effort()
        };
        let mut efforts: Vec<u64> = (0..samples).map(effort).collect();
        efforts.sort_unstable();
        Self(efforts)
    }

    pub(crate) fn median(&self) -> u64 {
        self.0[self.0.len() / 2]
    }

    /// Gives the effort nearest `wanted` that is common enough to be found.
    pub(crate) fn within_reach(&self, wanted: u64) -> u64 {
        let rare = self.0.len() / RARE;
        wanted.clamp(self.0[rare], self.0[self.0.len() - 1 - rare])
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_rarest_efforts_are_out_of_reach() {
        let survey = super::Survey((1..=17).collect());
        assert_eq!((survey.median(), [0, 7, 99].map(|wanted| survey.within_reach(wanted))), (9, [3, 7, 15]));
    }
}
