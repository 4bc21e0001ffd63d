//! A robot and a program. The checker, the page and the manifest all read one `Printed` task.

mod card;
mod check;
mod describe;
mod grid;
mod legend;
mod order;
mod printed;
mod program;

use std::sync::Arc;

use card::CodingOnCard;
pub(crate) use describe::CodingDetails;
use mazepress_base::error::{Error, Result};
use mazepress_base::geom::MM;
use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::Recipe;
use mazepress_mazes::frozen::coding::{CodingRecipe, CodingTask};
use mazepress_mazes::frozen::grid::{GridKind, Tiling};
pub(super) use order::{OPTION, order};
use printed::Printed;
use program::Strip;

use super::{
    CardRoom, Choice, Extent, Family, Kind, Layout, Needs, Seed, Surroundings, Taken, Titles, Unit, board,
};
use crate::context::Context;
use crate::figure::Cast;
use crate::locale::{Language, Words};
use crate::page::{KeyMarks, Setup};

/// A cell costs as much as this many of a maze, since it may hold a picture.
const WORK: usize = 12;
/// Two seeds might give the same task, if its grid has no more than this many cells each way.
const SMALL: u8 = 5;
/// A command's box can be read at this many points, and written in at the next.
const LEGIBLE_BOX: f64 = 9.0;
const COMFORTABLE_BOX: f64 = 5.0 * MM;

pub(super) struct CodingDesign(pub(super) CodingRecipe);

impl Family for CodingDesign {
    fn measure(&self, _: Language) -> Needs {
        let (side, width) = (self.0.side, Strip::of(self.0).box_width());
        let unit = Unit::Cell(Tiling { kind: GridKind::Square, columns: side.into(), rows: side.into() });
        let comfortable = if self.0.task == CodingTask::Follow { 0.0 } else { COMFORTABLE_BOX / width };
        Needs {
            cells: usize::from(side).pow(2) * WORK,
            chooses_early: side <= SMALL,
            card: Some(CardRoom {
                footprint: card::footprint(self.0),
                unit,
                comfortable,
                legible: [LEGIBLE_BOX / width; 2],
            }),
            marks: KeyMarks { explains_itself: true, ..KeyMarks::default() },
            refuses_link: true,
            is_cut: self.0.task == CodingTask::Follow,
            has_no_cast: true,
            ..Needs::default()
        }
    }

    fn recipe(&self, seed: u64) -> Option<Recipe> {
        Some(Recipe::Coding { task: self.0, seed: seed as u32 })
    }

    fn titles(&self, _: u32, words: Words<'_>) -> Titles {
        board::titles(words, self.0.task.name(), "coding")
    }

    fn instructions(&self, setup: &Setup, _: Cast) -> Vec<String> {
        vec![board::instruction(setup, self.0.task.name())]
    }

    fn check_seed(&self, seed: u64, _: &Context) -> Result<()> {
        self.0.build(seed as u32).map(drop).ok_or_else(board::no_such_puzzle)
    }

    fn choose(&self, seed: &Seed, taken: &Taken, _: &Context) -> Result<Choice> {
        board::choose(seed, taken, |seed| Some(self.0.build(seed)?.board.fingerprint()))
    }
}

impl Kind for CodingDesign {
    fn name(&self) -> &'static str {
        "coding"
    }

    fn lay_out(self: Arc<Self>, surroundings: &Surroundings<'_>) -> Result<Layout> {
        let (cards, recipe) = (surroundings.cards()?, self.0);
        Ok(Layout::new(Extent::Card, move |seed, _| {
            let coding = board::settled(seed, |seed| recipe.build(seed))?;
            let printed = Printed::of(recipe, &coding);
            let solution =
                check::solve(&printed).map_err(|fault| Error::internal(format!("a coding task {fault}")))?;
            let slips = coding
                .slips()
                .filter(|_| recipe.task == CodingTask::Follow)
                .filter_map(|(slip, end)| Some((slip, end?.into())));
            Ok(CodingOnCard { recipe, printed, solution, slips: slips.collect(), cards: cards.clone() })
        }))
    }
}
