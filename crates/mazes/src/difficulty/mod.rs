//! How hard a maze is, and how to find one that is as hard as is wanted.

mod band;
mod demands;
mod doorstep;
mod fit;
mod measures;
mod pencil;
mod posing;
mod route;
mod scene;
mod search;
mod sieve;
mod survey;

use band::Band;
pub use demands::{Demands, Flaw, Promises, Targets, Verdict, defeats_wall_followers};
pub use fit::{Fitted, Fitting};
pub use measures::Measures;
pub use posing::{Variety, best_posed};
pub use scene::{FoundScene, Scenes};
pub use search::{Candidates, Found, SEED_SPAN};
pub use survey::{PresetTargets, Survey};

/// Effort is counted in whole parts of a step, so that every machine agrees on it.
pub const EFFORT_PER_STEP: u64 = 100;
