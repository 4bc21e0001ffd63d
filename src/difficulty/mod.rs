//! How hard a maze is, and how to find one that is as hard as is wanted.

mod fit;
mod measures;
mod pencil;
mod search;
mod survey;

pub(crate) use fit::Fitting;
pub use measures::Measures;
pub(crate) use pencil::Band;
pub(crate) use search::{Candidates, Demands, Found, SEED_SPAN, defeats_wall_followers};
pub(crate) use survey::Survey;

/// Effort is counted in whole parts of a step, so that every machine agrees on it.
pub(crate) const EFFORT_PER_STEP: u64 = 100;
