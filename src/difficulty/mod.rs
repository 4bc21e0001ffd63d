//! How hard a maze is, and how to find one that is as hard as is wanted.

mod band;
mod demands;
mod fit;
mod measures;
mod pencil;
mod posing;
mod route;
mod search;
mod sieve;
mod survey;

use band::Band;
pub(crate) use demands::{Demands, Flaw, Promises, Targets, defeats_wall_followers};
pub(crate) use fit::{Fitted, Fitting};
pub use measures::Measures;
pub(crate) use posing::{Variety, best_posed};
pub(crate) use search::{Candidates, Found, SEED_SPAN};
pub(crate) use survey::{Survey, Wishes};

/// Effort is counted in whole parts of a step, so that every machine agrees on it.
pub(crate) const EFFORT_PER_STEP: u64 = 100;
