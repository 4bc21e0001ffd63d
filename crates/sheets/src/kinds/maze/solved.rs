//! A maze that is ready to print.

use std::sync::{Arc, OnceLock};

use jiff::civil::Date;
use mazepress_mazes::frozen::reveal::HiddenPicture;
use mazepress_mazes::frozen::{Maze, MazeRecipe};
use mazepress_mazes::roads::Roads;
use mazepress_mazes::solve::Method;
use mazepress_render::draw::Layer;

use super::secret::Secret;
use crate::figure::{Figure, Footprint, Look, Paving, Scene, Style};

pub struct SolvedMaze {
    pub maze: Maze,
    /// This is a shortest route. Only a maze from a file may have none.
    pub route: Vec<u32>,
    pub footprint: Footprint,
    /// A scene or a hidden picture has a recipe of its own sort, and a maze from a file has none.
    pub(crate) recipe: Option<MazeRecipe>,
    pub daily: Option<Dated>,
    /// Its key shows this method's own marks, unless it is a hint.
    pub method: Option<Method>,
    /// Whether it was read from block text, whose walls are whole cells.
    pub(crate) has_block_walls: bool,
    pub secret: Option<Secret>,
    /// It is in the shape of this word.
    pub word: Option<Arc<str>>,
    pub scene: Option<Scene>,
    /// Its route draws a picture, or its word, in these cells.
    pub(crate) hidden: Option<Arc<HiddenPicture>>,
    /// A picture has these, once they are wanted.
    roads: OnceLock<Option<Roads>>,
    /// The walls as they were first drawn are kept, for a key of the same size to share.
    walls: OnceLock<(Look, Arc<Layer>)>,
}

/// What a daily has beyond its maze.
pub struct Dated {
    pub date: Date,
    pub par: u32,
    pub(crate) par_route: Vec<u32>,
}

impl SolvedMaze {
    pub(in crate::kinds) fn new(
        maze: Maze,
        route: Vec<u32>,
        footprint: Footprint,
        recipe: Option<MazeRecipe>,
    ) -> Self {
        let (daily, method, secret, word, scene, roads, walls) = Default::default();
        Self {
            maze,
            route,
            footprint,
            recipe,
            daily,
            method,
            has_block_walls: false,
            secret,
            word,
            scene,
            hidden: None,
            roads,
            walls,
        }
    }

    /// A daily's key shows a route that makes par.
    pub(in crate::kinds) fn key_route(&self) -> &[u32] {
        self.daily.as_ref().map_or(&self.route, |daily| &daily.par_route)
    }

    pub(super) fn paving(&self, style: Style) -> Option<Paving<'_>> {
        let roads =
            (style == Style::Paths).then(|| self.roads.get_or_init(|| Roads::of_picture(&self.maze)))?;
        roads.as_ref().map(Paving::of_picture)
    }

    pub(super) fn shared_walls(&self, figure: Figure<'_>) -> Arc<Layer> {
        let (look, layer) = self.walls.get_or_init(|| (figure.look, figure.bare()));
        if *look == figure.look { layer.clone() } else { figure.bare() }
    }
}
