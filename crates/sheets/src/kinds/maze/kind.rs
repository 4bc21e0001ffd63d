//! What all mazes do alike, however they were ordered.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_render::draw::Canvas;

use super::card;
use super::describe::describe;
use super::solved::SolvedMaze;
use crate::context::Context;
use crate::figure::Cast;
use crate::kinds::{Details, Extent, Family, Kind, Layout, Position, Puzzle, Seed, Surroundings};
use crate::page::{Brief, Cards, Entry, Side};

pub(in crate::kinds) trait MazeFamily: Family {
    /// Makes a maze and verifies it. If its seed is still open, this may search for one and settle it.
    fn generate(&self, seed: &Seed, context: &Context) -> Result<Arc<SolvedMaze>>;

    /// Draws whatever goes under the maze.
    fn draw_foot(_: &Cards, _: &SolvedMaze, _: Side, _: &Entry<'_>, _: &mut Canvas) -> Result<()> {
        Ok(())
    }
}

type DrawFoot = fn(&Cards, &SolvedMaze, Side, &Entry<'_>, &mut Canvas) -> Result<()>;

struct MazeOnCard {
    maze: Arc<SolvedMaze>,
    cards: Arc<Cards>,
    draw_foot: DrawFoot,
}

impl<F: MazeFamily> Kind for F {
    fn name(&self) -> &'static str {
        "maze"
    }

    fn lay_out(self: Arc<Self>, surroundings: &Surroundings<'_>) -> Result<Layout> {
        let cards = surroundings.cards()?;
        Ok(Layout::new(Extent::Card, move |seed, context| {
            Ok(MazeOnCard {
                maze: self.generate(seed, context)?,
                cards: cards.clone(),
                draw_foot: F::draw_foot,
            })
        }))
    }
}

impl Puzzle for MazeOnCard {
    fn draw(&self, side: Side, entry: &Entry<'_>, canvas: &mut Canvas) -> Result<()> {
        let draw = if side == Side::Sheet { card::draw_sheet } else { card::draw_key };
        draw(&self.cards, &self.maze, entry, canvas)?;
        (self.draw_foot)(&self.cards, &self.maze, side, entry, canvas)
    }

    fn describe(&self, position: Position) -> Result<Details> {
        describe(&self.cards, &self.maze, position)
    }

    fn brief(&self, cast: Cast) -> Result<Brief<'_>> {
        let (solved, setup) = (&*self.maze, &self.cards.setup);
        let placement = self.cards.placement(Side::Sheet, solved.footprint, cast, 0)?;
        Ok(card::brief(setup, solved, card::figure(setup, solved, &placement), placement))
    }

    /// A maze from a file has no recipe, and may have no route.
    fn as_maze(&self) -> Option<&Arc<SolvedMaze>> {
        self.maze.recipe.map(|_| &self.maze)
    }
}
