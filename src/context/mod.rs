//! What every stage of a job shares: its settings, its warnings, and the boards that it has cut.

mod boards;
mod settings;

use std::sync::{Arc, Mutex, PoisonError};

use boards::Boards;
pub use settings::Settings;

use crate::error::{Error, LackOfRoom, Result};
use crate::frozen::grid::{GridKind, Tiling};
use crate::frozen::shape::{Board, Shape};
use crate::warning::{Shortfall, Warning, WarningKind};

#[derive(Default)]
pub(crate) struct Context {
    pub(crate) settings: Settings,
    warnings: Mutex<Vec<Shortfall>>,
    boards: Boards,
}

impl Context {
    pub(crate) fn new(settings: &Settings) -> Self {
        Self { settings: settings.clone(), ..Self::default() }
    }

    pub(crate) fn warn(&self, kind: WarningKind, field: &str, message: impl Into<String>) {
        self.add_warning(Warning::new(kind, field, message));
    }

    /// A job keeps only its first warning of each kind for each field.
    pub(crate) fn add_warning(&self, warning: Warning) {
        self.fall_short(Shortfall { warning, severity: 0, missed: Default::default() });
    }

    /// A worse shortfall replaces the one that is kept. Its words break a tie, since threads come in no fixed order.
    pub(crate) fn fall_short(&self, new: Shortfall) {
        let mut kept = self.warnings.lock().unwrap_or_else(PoisonError::into_inner);
        let topic = (new.warning.kind(), new.warning.field());
        match kept.iter_mut().find(|known| (known.warning.kind(), known.warning.field()) == topic) {
            None => kept.push(new),
            Some(known) => {
                known.missed.extend(&new.missed);
                if new.severity > 0
                    && (new.severity, known.warning.message()) > (known.severity, new.warning.message())
                {
                    (known.warning, known.severity) = (new.warning, new.severity);
                }
            }
        }
    }

    /// The warnings are sorted, since threads find them in no fixed order.
    pub(crate) fn warnings(&self) -> Vec<Warning> {
        let mut warnings = self
            .warnings
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .iter()
            .map(Shortfall::in_full)
            .collect::<Vec<_>>();
        warnings.sort_by(|a, b| (a.code(), a.field()).cmp(&(b.code(), b.field())));
        warnings
    }

    /// Refuses a maze of too many cells or too few.
    pub(crate) fn check_cells(&self, tiling: Tiling) -> Result<()> {
        let most = self.settings.limits.cells;
        if tiling.slots() > most {
            return Err(too_many_cells(tiling, most));
        }
        if tiling.slots() < 2 {
            return Err(Error::invalid("a maze needs at least 2 cells", "Give a larger size, such as 5x5.")
                .at("size"));
        }
        Ok(())
    }

    /// Gives the most memory that a board and one search on it take.
    pub(crate) fn board_bytes(tiling: Tiling, shape: &Shape) -> usize {
        boards::weight(tiling, shape) * boards::SLOT_BYTES
    }

    /// Reserves the memory for smooth boards that may first be cut in the middle of the output.
    pub(crate) fn expect_boards(&self, tilings: &[Tiling]) {
        self.boards.expect(tilings);
    }

    /// Cuts a tiling to a shape, unless it is past the limits or has lately been cut.
    pub(crate) fn board(&self, tiling: Tiling, shape: &Shape) -> Result<Arc<Board>> {
        self.check_cells(tiling)?;
        self.boards.get(tiling, shape)
    }
}

fn too_many_cells(tiling: Tiling, most: u64) -> Error {
    let size = if tiling.kind == GridKind::Circle {
        format!("a circle of {} rings", tiling.rows)
    } else {
        format!("{}x{}", tiling.columns, tiling.rows)
    };
    let fits = |side: &u32| Tiling { columns: *side, rows: *side, ..tiling }.slots() <= most;
    let largest = (1..).take_while(fits).last().unwrap_or(1);
    Error::over_limit(
        format!("{size} is over the limit of {most} cells"),
        format!("The largest that fits is a size of {largest}."),
    )
    .at("size")
    .lacking(LackOfRoom { size: Some([largest; 2]), part: None, is_past_limit: true })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits::Limits;

    #[test]
    fn the_first_warning_of_a_kind_and_field_is_kept_and_all_are_sorted() {
        let context = Context::default();
        context.warn(WarningKind::SmallShape, "size", "first");
        context.warn(WarningKind::SmallShape, "size", "second");
        context.warn(WarningKind::NoEffect, "size", "another kind");
        context.warn(WarningKind::NoEffect, "dpi", "another field");
        let messages: Vec<String> = context.warnings().iter().map(Warning::to_string).collect();
        assert_eq!(messages, ["another field", "another kind", "first"]);
    }

    #[test]
    fn a_board_is_cut_once_and_never_past_the_limit() {
        let mut settings = Settings::new();
        let context = Context::new(settings.set_limits(Limits { cells: 30, ..Limits::default() }).unwrap());
        let board = |side| {
            context.board(Tiling { kind: GridKind::Square, columns: side, rows: side }, &Shape::RECTANGLE)
        };
        assert!(Arc::ptr_eq(&board(5).unwrap(), &board(5).unwrap()));
        assert_eq!(board(6).err().unwrap().hint(), Some("The largest that fits is a size of 5."));
    }

    #[test]
    fn a_limit_cannot_be_raised() {
        let error = Settings::new().set_limits(Limits { cells: 1 << 20, ..Limits::default() }).unwrap_err();
        assert_eq!(error.field(), Some("limits.cells"));
    }
}
