//! Refuses a maze that is far too large for its page, before its grid is built.

use mazepress_base::error::Result;
use mazepress_mazes::frozen::grid::{Flow, Tiling};
use mazepress_mazes::solve::Method;

use super::card::key_marks;
use super::instruction::Task;
use crate::figure::{Footprint, Theme};
use crate::kinds::Constraints;
use crate::locale::Phrase;
use crate::page::corridors::{NARROWEST, too_fine};
use crate::page::{Cards, Setup, Side, Texts};

/// A maze is plainly too large if even the whole page would give it only this share of the narrowest corridor.
const PLAINLY_TOO_FINE: f64 = 0.7;
/// The size that the error offers leaves room for a code and a number like these.
const LONG_CODE: &str = "0000-0000-0000-0000-0000-0000";
const HIGH_NUMBER: u32 = 99;

/// Checks a full block of cells. Fitting the job's cards has the last word on any maze that passes.
pub(super) fn check_roughly(
    tiling: Tiling,
    method: Option<Method>,
    constraints: &Constraints<'_>,
) -> Result<()> {
    let (setup, extent, margins) = (constraints.setup, tiling.extent(), 2.0 * constraints.setup.margin);
    let may_turn = method.is_none();
    let fit = |across: f64, down: f64| {
        ((setup.page.width - margins) / across).min((setup.page.height - margins) / down)
    };
    let turned = if may_turn && setup.is_sideways() { fit(extent.height, extent.width) } else { 0.0 };
    let at_best = fit(extent.width, extent.height).max(turned);
    if !constraints.is_printed || at_best > NARROWEST * PLAINLY_TOO_FINE {
        return Ok(());
    }
    let heading = Flow::heading_through_block(extent);
    let footprint = Footprint { may_turn, ..Footprint::new(extent.to_rect(), [heading, -heading]) };
    let texts = Texts {
        titles: constraints.title.into_iter().map(String::from).collect(),
        instructions: Task { method, ..Task::default() }.instructions(setup, Theme::Plain.into()),
        longest_code: LONG_CODE.len(),
        label: setup.numbered(Phrase::Sheet, HIGH_NUMBER),
        ..Texts::default()
    };
    let marks = key_marks(method, setup.language);
    let cards = Cards::new(Setup { keys_per_page: 1, ..setup.clone() }, &texts, footprint, &[marks])?;
    // Markers with pictures take the most room.
    Err(too_fine(tiling, cards.placement(Side::Sheet, footprint, Theme::Mouse.into(), 0)?.scale, setup))
}
