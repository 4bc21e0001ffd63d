//! The designs of the bundled outlines at the usual levels. Fitting one costs more than many sheets of it, and holds
//! nothing of a user's, so jobs share them.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use mazepress_base::error::Result;
use mazepress_mazes::frozen::Goal;
use mazepress_mazes::frozen::carve::Algorithm;
use mazepress_mazes::frozen::grid::GridKind;
use mazepress_mazes::frozen::shape::Outline;

use super::choices::MazeOrder;
use crate::kinds::{Constraints, Design, Variant};
use crate::locale::Language;
use crate::spec::Edge;

/// This is every outline at every level, with some to spare. Each takes under a kilobyte.
const MOST: usize = 1024;

/// All that such a design depends on.
#[derive(PartialEq)]
struct Key {
    variant: Variant,
    grid: GridKind,
    algorithm: Option<Algorithm>,
    braid: Option<u16>,
    weave: u16,
    goal: Option<Goal>,
    is_fair: bool,
    edge: Option<Edge>,
    language: Language,
    most_cells: u64,
}

impl Key {
    fn of(order: &MazeOrder, variant: &Variant, constraints: &Constraints<'_>) -> Option<Self> {
        let &MazeOrder { grid, algorithm, braid, weave, goal, is_fair, .. } = order;
        let is_an_outline = variant.shaping.outline.is_some_and(|outline| outline != Outline::Rectangle);
        let is_usual = variant.preset.is_built_in() && order.size.is_none() && order.shape.mask.is_none();
        (is_an_outline && is_usual && variant.shaping.secret.is_none()).then(|| Self {
            variant: variant.clone(),
            grid,
            algorithm,
            braid,
            weave,
            goal,
            is_fair,
            edge: order.shape.edge,
            language: constraints.setup.language,
            most_cells: constraints.context.settings.limits.cells,
        })
    }
}

pub(super) fn design(
    order: &MazeOrder,
    variant: &Variant,
    constraints: &Constraints<'_>,
    make: impl FnOnce() -> Result<Design>,
) -> Result<Design> {
    static KNOWN: Mutex<VecDeque<(Key, Design)>> = Mutex::new(VecDeque::new());
    let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);

    let Some(key) = Key::of(order, variant, constraints) else { return make() };
    if let Some((_, design)) = known().iter().find(|entry| entry.0 == key) {
        return Ok(design.clone());
    }
    // Fitting may wait for a turn, so the lock is not held over it.
    let design = make()?;
    let mut known = known();
    known.retain(|entry| entry.0 != key);
    known.truncate(MOST - 1);
    known.push_front((key, design.clone()));
    Ok(design)
}
