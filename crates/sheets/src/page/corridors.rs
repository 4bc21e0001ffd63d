//! How narrow a corridor may be on paper, and what to say of one that is narrower.

use mazepress_base::error::{Error, LackOfRoom};
use mazepress_base::geom::MM;
use mazepress_base::limits::Limits;
use mazepress_base::statement::Cure;
use mazepress_mazes::frozen::grid::{GridKind, Tiling};

use super::setup::Setup;
use crate::messages::PageError;
use crate::spec::OptionId;

pub(crate) const NARROWEST: f64 = Limits::CORRIDOR_MM * MM;
/// In narrower corridors than this, a key's route is lost among the walls.
pub(crate) const NARROWEST_ON_KEY: f64 = 2.0 * MM;
/// An error offers a size a little under the largest that would seem to fit, since margins do not scale.
const CAUTION: f64 = 0.95;
/// A size with no side of this many cells is not worth offering.
const SMALLEST_OFFER: u32 = 3;

/// Gives the error for a maze whose corridors would be only `scale` points wide.
pub(crate) fn too_fine(Tiling { kind, columns, rows }: Tiling, scale: f64, setup: &Setup) -> Error {
    let fits = |cells: u32| (f64::from(cells) * scale / NARROWEST * CAUTION) as u32;
    if setup.has_wide_margin() || fits(columns).max(fits(rows)) < SMALLEST_OFFER {
        return setup.no_room("the maze");
    }
    let size = [fits(columns).max(1 + u32::from(kind == GridKind::Triangle)), fits(rows).max(1)];
    Error::from(PageError::CorridorsTooNarrow {
        columns,
        rows,
        width: (scale / MM * 100.0).floor() / 100.0,
        least: Limits::CORRIDOR_MM,
    })
    .cured_by([Cure::LargerPaper])
    .at(OptionId::Size)
    .lacking(LackOfRoom { size: Some(size), ..LackOfRoom::default() })
}
