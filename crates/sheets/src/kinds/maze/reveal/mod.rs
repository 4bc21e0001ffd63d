//! A maze whose route draws a picture, a word or a letter.

mod card;
mod messages;
mod order;
mod readable;

use std::sync::Arc;

use card::RevealOnCard;
use mazepress_base::error::{Error, Result};
use mazepress_base::geom::{MM, Vec2};
use mazepress_base::meter::{self, Reservation};
use mazepress_mazes::frozen::reveal::{Hidden, HiddenPicture, RevealRecipe};
use mazepress_mazes::frozen::shape::Shape;
use mazepress_mazes::frozen::{Maze, Recipe, ShapeId};
pub(in crate::kinds) use order::order;
pub use readable::least_level;

use super::{GivenShapes, SolvedMaze, verified_route};
use crate::context::Context;
use crate::figure::{Cast, Footprint};
use crate::kinds::{CardRoom, Extent, Family, Kind, Layout, Needs, Surroundings, Titles, Unit, board};
use crate::locale::{Language, Words};
use crate::page::{KeyMarks, Setup};
use crate::spec::Edge;

/// The line for the answer takes this many ems under a sheet's maze, and the answer the next many under a key's.
const FOOT: [f64; 2] = [2.8, 1.9];
/// A narrower corridor than this cannot be coloured in.
const COMFORTABLE: f64 = 2.4 * MM;
/// The search for its route costs as much as a maze of this many times its cells.
const WORK: usize = 2;

#[derive(Clone)]
pub(in crate::kinds) struct RevealDesign {
    recipe: RevealRecipe,
    picture: Arc<HiddenPicture>,
    text: Option<Arc<str>>,
    _memory: Arc<Reservation>,
}

/// Judges a maze by its walls and its picture alone.
fn draws_its_picture(maze: &Maze, route: &[u32], picture: &[bool]) -> bool {
    let (area, inside) = (
        picture.iter().filter(|&&cell| cell).count(),
        route.iter().filter(|&&cell| picture[cell as usize]).count(),
    );
    let [first, last] = [maze.start, maze.goal].map(|end| maze.grid.column_and_row(end.cell).1);
    inside * 10 >= area * 9
        && (route.len() - inside) * 8 <= route.len()
        && (first, last + 1) == (0, maze.grid.tiling.rows)
}

impl RevealDesign {
    fn of_shape(shape: ShapeId, picture: HiddenPicture, most: [u32; 2]) -> Self {
        let (recipe, memory) =
            (RevealRecipe { most, hidden: Hidden::Shape(shape) }, meter::reserve(picture.cells().len()));
        Self { recipe, picture: Arc::new(picture), text: None, _memory: Arc::new(memory) }
    }

    fn of_text(text: &str, picture: HiddenPicture, most: [u32; 2]) -> Self {
        let mut design =
            Self { text: Some(text.into()), ..Self::of_shape(ShapeId::of_word(text), picture, most) };
        design.recipe.hidden = text.parse().map_or(design.recipe.hidden, Hidden::Letter);
        design
    }

    pub(in crate::kinds) fn coded(
        RevealRecipe { most, hidden }: RevealRecipe,
        given: &GivenShapes,
    ) -> Result<Self> {
        let of_text =
            |text: &str| HiddenPicture::of_text(text, most).map(|picture| Self::of_text(text, picture, most));
        let of_shape = |id, shape: &Shape| {
            HiddenPicture::of_shape(shape, most).map(|picture| Self::of_shape(id, picture, most))
        };
        let design = match hidden {
            Hidden::Letter(letter) => of_text(&letter.to_string()),
            Hidden::Shape(id @ ShapeId::Word(_)) => of_text(given.word(id).ok_or_else(|| given.lacks(id))?),
            Hidden::Shape(id @ ShapeId::Outline(outline)) => of_shape(id, &Shape::Outline(outline)),
            Hidden::Shape(id @ ShapeId::Mask(_)) => {
                let found =
                    [Edge::Smooth, Edge::Stepped].into_iter().find_map(|edge| given.find_mask(id, edge));
                of_shape(id, &found.ok_or_else(|| given.lacks(id))?)
            }
        };
        design.filter(|design| design.picture.can_be_drawn()).ok_or_else(board::no_such_puzzle)
    }

    fn footprint(&self) -> Footprint {
        let bounds = self.picture.tiling().extent().to_rect();
        Footprint { foot: FOOT, ..Footprint::new(bounds, [-1.0, 1.0].map(|down| Vec2::new(0.0, down))) }
    }

    fn generate(&self, seed: u32) -> Result<SolvedMaze> {
        let maze =
            self.picture.maze(seed).ok_or_else(|| Error::internal("no route draws a hidden picture"))?;
        let route = verified_route(&maze, true)?;
        if !draws_its_picture(&maze, &route, self.picture.cells()) {
            return Err(Error::internal("a route does not draw its picture"));
        }
        let mut solved = SolvedMaze::new(maze, route, self.footprint(), None);
        (solved.hidden, solved.word) =
            (Some(self.picture.clone()), self.text.clone().filter(|_| self.needs_more()));
        Ok(solved)
    }

    /// Whether its code is too short to hold its picture.
    fn needs_more(&self) -> bool {
        matches!(self.recipe.hidden, Hidden::Shape(ShapeId::Mask(_) | ShapeId::Word(_)))
    }

    /// Nobody has said what a user's own picture is of.
    fn answer(&self, language: Language) -> Option<String> {
        match self.recipe.hidden {
            Hidden::Shape(ShapeId::Outline(outline)) => {
                Some(language.page_words().text(&format!("name-{outline}")).into())
            }
            _ => self.text.as_deref().map(str::to_uppercase),
        }
    }
}

impl Family for RevealDesign {
    fn measure(&self, _: Language) -> Needs {
        let unit = Unit::Cell(self.picture.tiling());
        Needs {
            cells: self.picture.cells().len() * WORK,
            card: Some(CardRoom {
                footprint: self.footprint(),
                unit,
                comfortable: COMFORTABLE,
                legible: [0.0; 2],
            }),
            marks: KeyMarks { explains_itself: true, ..KeyMarks::default() },
            refuses_link: self.needs_more(),
            has_no_cast: true,
            ..Needs::default()
        }
    }

    fn recipe(&self, seed: u64) -> Option<Recipe> {
        Some(Recipe::Reveal { maze: self.recipe, seed: seed as u32 })
    }

    fn titles(&self, _: u32, words: Words<'_>) -> Titles {
        board::titles(words, "reveal", "hidden-pictures")
    }

    fn instructions(&self, setup: &Setup, _: Cast) -> Vec<String> {
        vec![board::instruction(setup, "reveal")]
    }

    fn check_seed(&self, seed: u64, _: &Context) -> Result<()> {
        self.picture.maze(seed as u32).map(drop).ok_or_else(board::no_such_puzzle)
    }
}

impl Kind for RevealDesign {
    fn name(&self) -> &'static str {
        "maze"
    }

    fn lay_out(self: Arc<Self>, surroundings: &Surroundings<'_>) -> Result<Layout> {
        let (cards, answer) = (surroundings.cards()?, self.answer(surroundings.setup.language));
        let outline = if let Hidden::Shape(shape) = self.recipe.hidden { shape.name() } else { "word" };
        Ok(Layout::new(Extent::Card, move |seed, _| {
            Ok(RevealOnCard {
                solved: Arc::new(self.generate(seed.value() as u32)?),
                cards: cards.clone(),
                answer: answer.clone(),
                outline,
            })
        }))
    }
}
