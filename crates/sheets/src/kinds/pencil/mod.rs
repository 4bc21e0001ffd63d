//! Roads with no forks: the strokes of pencil control, and letters as they are written. Neither has a key.

mod describe;
mod given_texts;
mod letters;
mod messages;
mod order;
mod paving;
mod ranges;
mod signs;
mod strokes;
mod typeset;
mod writing;

pub(crate) use describe::PencilDetails;
pub(super) use given_texts::GivenTexts;
pub(super) use order::{OPTION, WRITE_OPTION, order};
pub(super) use strokes::Strokes;

use super::{CardRoom, Needs, Unit};
use crate::figure::Footprint;

const NAME: &str = "pencil";
/// A sheet takes as much work and memory as this many cells of a maze.
const CELLS: usize = 150;

/// `width` is that of a road, in the units of the footprint. One of fewer points than `comfortable` gets a warning.
fn needs(footprint: Footprint, width: f64, comfortable: f64) -> Needs {
    Needs {
        cells: CELLS,
        card: Some(CardRoom { footprint, unit: Unit::Road(width), comfortable, legible: [0.0; 2] }),
        has_no_key: true,
        refuses_link: true,
        is_cut: true,
        ..Needs::default()
    }
}
