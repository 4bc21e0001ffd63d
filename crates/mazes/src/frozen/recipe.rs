//! A recipe is everything that decides a puzzle. It never depends on how difficulty is measured.

use mazepress_base::keyword::keywords;

use super::carving::{Carving, Ends};
use super::coding::CodingRecipe;
use super::grid::{GridKind, Placement, Tiling};
use super::pencil::{PencilRecipe, WritingId};
use super::reveal::RevealRecipe;
use super::rule::RuleRecipe;
use super::rules::Rules;
use super::scene::SceneRecipe;
use super::shape::{Board, ShapeId};
use super::skill::SkillRecipe;
use super::tile::TileSize;
use super::{Daily, Maze};

keywords!(
    /// The way to solve mazes that a lesson teaches. `Compare` sets all nine side by side.
    pub Lesson {
        LeftHand = "left-hand", RightHand = "right-hand", DeadEndFilling = "dead-end-filling",
        Tremaux = "tremaux", Pledge = "pledge", Bfs = "bfs", TwoFronts = "two-fronts", Astar = "astar",
        FloodFill = "flood-fill", Compare = "compare",
    }
);

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Recipe {
    /// The seed has 32 bits, and a choice of ends above them if the recipe takes one.
    Maze {
        maze: MazeRecipe,
        seed: u64,
    },
    Daily(Daily),
    Tiles {
        size: TileSize,
        seed: u32,
    },
    /// The seed has 32 bits, and the lot of a check word above them if the recipe has one.
    Skill {
        skill: SkillRecipe,
        seed: u64,
    },
    Scene {
        scene: SceneRecipe,
        seed: u32,
    },
    Pencil {
        roads: PencilRecipe,
        seed: u32,
    },
    Writing(WritingId),
    Reveal {
        maze: RevealRecipe,
        seed: u32,
    },
    Rule {
        maze: RuleRecipe,
        seed: u32,
    },
    Coding {
        task: CodingRecipe,
        seed: u32,
    },
}

/// All that decides a maze, but for its seed.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct MazeRecipe {
    pub tiling: Tiling,
    pub shape: ShapeId,
    /// A shape with a smooth edge has a placement, and one of whole cells has none.
    pub placement: Option<Placement>,
    pub rules: Rules,
    /// Whether the seed says where the ends are, so that one carving can give many mazes. If not, chance decides.
    pub chooses_ends: bool,
    /// This is the hash of a secret that letters along the route spell.
    pub secret: Option<u32>,
    /// The maze is the same in any lesson, but its sheet and its key are not.
    pub lesson: Option<Lesson>,
}

impl MazeRecipe {
    /// `board` is of its tiling and its shape.
    pub fn build(&self, board: &Board, seed: u64) -> Maze {
        if self.chooses_ends {
            Carving::new(board, self.rules, seed as u32).finish(Ends::of_seed(seed))
        } else {
            self.rules.build(board, seed as u32)
        }
    }

    /// Whether its grid, shape and rules can go together.
    pub fn is_possible(&self) -> bool {
        let Self { tiling, shape, rules, .. } = *self;
        let (is_square, is_rectangle) = (tiling.kind == GridKind::Square, shape == ShapeId::RECTANGLE);
        (is_square || rules.weave == 0)
            && (self.secret.is_none() || rules.braid == 0)
            && (self.lesson.is_none() || (self.secret.is_none() && self.placement.is_none()))
            && (self.placement.is_none() || !is_rectangle)
            && (!rules.algorithm.needs_rows() || (is_square && is_rectangle))
            && (tiling.kind != GridKind::Circle || (is_rectangle && tiling.columns == tiling.rows))
    }
}
