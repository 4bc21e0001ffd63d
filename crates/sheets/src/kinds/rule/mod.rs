//! Mazes that are hard because of a rule. The checker, the page and the manifest all read one `Printed` board.

mod boxes;
mod card;
mod check;
mod describe;
mod examples;
mod order;
mod paths;
mod printed;
mod streets;

use std::sync::Arc;

use card::RuleOnCard;
pub(crate) use describe::RuleDetails;
use mazepress_base::error::{Error, Result};
use mazepress_base::geom::MM;
use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::Recipe;
use mazepress_mazes::frozen::grid::{GridKind, Tiling};
use mazepress_mazes::frozen::rule::{Rule, RuleRecipe};
pub(super) use order::{OPTION, order};
use printed::Printed;

use super::{
    CardRoom, Choice, Extent, Family, Kind, Layout, Needs, Seed, Surroundings, Taken, Titles, Unit, board,
};
use crate::context::Context;
use crate::figure::Cast;
use crate::locale::{Language, Words};
use crate::page::{KeyMarks, Setup};

/// The search for a board costs as much as this many cells of a maze, for each of its places.
const WORK: usize = 30;
/// Two seeds might give the same board, if it has no more than this many places each way.
const SMALL: u8 = 5;

pub(super) struct RuleDesign(pub(super) RuleRecipe);

impl Family for RuleDesign {
    fn measure(&self, _: Language) -> Needs {
        let RuleRecipe { rule, side, .. } = self.0;
        // These are the points to a place at which the sheet can be read, and the numbers on its key.
        let legible = match rule {
            Rule::Jump | Rule::Arrows => [13.0, 22.0],
            Rule::NoLeft => [9.0, 22.0],
            _ => [13.0, 28.0],
        };
        let unit = Unit::Cell(Tiling { kind: GridKind::Square, columns: side.into(), rows: side.into() });
        Needs {
            cells: usize::from(side).pow(2) * WORK,
            chooses_early: side <= SMALL,
            card: Some(CardRoom { footprint: card::footprint(self.0), unit, comfortable: 6.0 * MM, legible }),
            marks: KeyMarks { explains_itself: true, ..KeyMarks::default() },
            refuses_link: true,
            has_no_cast: true,
            ..Needs::default()
        }
    }

    fn recipe(&self, seed: u64) -> Option<Recipe> {
        Some(Recipe::Rule { maze: self.0, seed: seed as u32 })
    }

    fn titles(&self, _: u32, words: Words<'_>) -> Titles {
        board::titles(words, self.0.rule.name(), "rule-mazes")
    }

    fn instructions(&self, setup: &Setup, _: Cast) -> Vec<String> {
        vec![board::instruction(setup, self.0.rule.name())]
    }

    fn check_seed(&self, seed: u64, _: &Context) -> Result<()> {
        self.0.build(seed as u32).map(drop).ok_or_else(board::no_such_puzzle)
    }

    fn choose(&self, seed: &Seed, taken: &Taken, _: &Context) -> Result<Choice> {
        board::choose(seed, taken, |seed| Some(self.0.build(seed)?.board.fingerprint()))
    }
}

impl Kind for RuleDesign {
    fn name(&self) -> &'static str {
        "rule"
    }

    fn lay_out(self: Arc<Self>, surroundings: &Surroundings<'_>) -> Result<Layout> {
        let (cards, recipe) = (surroundings.cards()?, self.0);
        Ok(Layout::new(Extent::Card, move |seed, _| {
            let printed = Printed::of(recipe, &board::settled(seed, |seed| recipe.build(seed))?.board);
            let solution = check::solve(&printed, recipe.is_cunning)
                .map_err(|fault| Error::internal(format!("a rule maze {fault}")))?;
            Ok(RuleOnCard { recipe, printed, solution, cards: cards.clone() })
        }))
    }
}
