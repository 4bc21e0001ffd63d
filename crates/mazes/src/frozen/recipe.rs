//! A recipe is everything that decides a puzzle. It never depends on how difficulty is measured.

use mazepress_base::hash::StableHash;
use mazepress_base::keyword::{Keyword, keywords};

use super::carve::{self, Algorithm};
use super::carving::{Carving, Ends};
use super::grid::{End, GridKind, Pose, Tiling};
use super::rng::Rng;
use super::shape::{Board, Outline, Shape};
use super::skill::SkillRecipe;
use super::tile::TileSize;
use super::{Daily, Maze};

keywords!(
    /// Where a maze's finish is. `Escape` starts in the centre and finishes at the edge.
    pub Goal { Edge = "edge", Centre = "centre", Farthest = "farthest", Escape = "escape" }
);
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
    Skill {
        skill: SkillRecipe,
        seed: u32,
    },
}

/// All that decides a maze, but for its seed.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct MazeRecipe {
    pub tiling: Tiling,
    pub shape: ShapeId,
    /// A shape with a smooth edge has a pose, and one of whole cells has none.
    pub pose: Option<Pose>,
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
            && (self.lesson.is_none() || (self.secret.is_none() && self.pose.is_none()))
            && (self.pose.is_none() || !is_rectangle)
            && (!rules.algorithm.needs_rows() || (is_square && is_rectangle))
            && (tiling.kind != GridKind::Circle || (is_rectangle && tiling.columns == tiling.rows))
    }
}

/// A shape as a code holds it. A mask or a word is too long, so it is known by its hash.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum ShapeId {
    Outline(Outline),
    Mask(u32),
    Word(u32),
}

impl ShapeId {
    pub const RECTANGLE: Self = Self::Outline(Outline::Rectangle);
    pub(super) const HASH_BITS: u32 = 30;

    pub fn of(shape: &Shape) -> Self {
        match shape {
            Shape::Outline(outline) => Self::Outline(*outline),
            Shape::Mask(mask) => Self::of_mask(mask.hash()),
            Shape::Word(word) => Self::of_word(&word.text),
            Shape::Smooth(smooth) => smooth.id,
        }
    }

    fn shortened(hash: u64) -> u32 {
        (hash >> (u64::BITS - Self::HASH_BITS)) as u32
    }

    pub fn of_mask(hash: u64) -> Self {
        Self::Mask(Self::shortened(hash))
    }

    pub fn of_word(text: &str) -> Self {
        Self::Word(Self::shortened(StableHash::of("word").text(text).finish()))
    }

    /// Gives an outline's name, or `mask` or `word`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Outline(outline) => outline.name(),
            Self::Mask(_) => "mask",
            Self::Word(_) => "word",
        }
    }
}

/// How a board is made into a maze. `braid` and `weave` are in thousandths.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct Rules {
    pub algorithm: Algorithm,
    pub braid: u16,
    pub weave: u16,
    pub goal: Goal,
}

impl Rules {
    pub fn build(&self, board: &Board, seed: u32) -> Maze {
        let rng = &mut Rng::new(seed.into());
        let maze = self.carve(board, rng);
        let (entrance, exit) = (rng.pick(&board.doors.entrances), rng.pick(&board.doors.exits));
        self.finish(maze, board, [entrance, exit], rng)
    }

    /// Gives a perfect maze with no ends.
    pub(super) fn carve(&self, board: &Board, rng: &mut Rng) -> Maze {
        let mut maze = Maze::walled(board.grid.clone());
        self.algorithm.carve(&mut maze, rng);
        carve::weave(&mut maze, self.weave, board.doors.middle, rng);
        maze
    }

    /// Places the ends, and braids round them. Only a goal at the edge uses the exit.
    pub(super) fn finish(
        &self,
        mut maze: Maze,
        board: &Board,
        [entrance, exit]: [End; 2],
        rng: &mut Rng,
    ) -> Maze {
        let middle = End { cell: board.doors.middle, door: None };
        (maze.start, maze.goal) = match self.goal {
            Goal::Edge => (entrance, exit),
            Goal::Centre => (entrance, middle),
            Goal::Farthest => (entrance, farthest(&maze, entrance)),
            Goal::Escape => (middle, entrance),
        };
        carve::braid(&mut maze, self.braid, matches!(self.goal, Goal::Centre | Goal::Escape), rng);
        if self.goal == Goal::Farthest && self.braid > 0 {
            maze.goal = farthest(&maze, entrance);
        }
        maze
    }
}

fn farthest(maze: &Maze, from: End) -> End {
    let distances = maze.distances([from.cell]);
    let cell = maze
        .grid
        .cells()
        .filter(|&cell| !maze.is_bridge(cell))
        .max_by_key(|&cell| (distances[cell as usize], cell));
    End { cell: cell.unwrap_or(from.cell), door: None }
}
