//! A maze from a file as a worksheet, with a method's marks on its key.

use std::sync::Arc;

use mazepress_base::error::{Error, Result};
use mazepress_mazes::frozen::Recipe;
use mazepress_mazes::solve::Method;
use mazepress_render::draw::{Canvas, Layer};

use super::maze::{Task, card};
use super::{
    CardRoom, Choice, Constraints, Design, Details, Extent, Habits, Kind, Needs, Order, Position, Seed,
    Shaping, SolvedMaze, Surroundings, Taken, Titles, Turn, Variant,
};
use crate::context::Context;
use crate::figure::{Footprint, Scene};
use crate::locale::{Language, Phrase, Words};
use crate::page::{Cards, Entry, KeyMarks, Setup};
use crate::read::MazeFile;
use crate::spec::{Format, OptionInfo, Options, Section};

/// No option asks for this kind. The library and `solve` hand the file over themselves.
pub(crate) struct FileOrder {
    pub file: MazeFile,
    pub method: Method,
}

impl FileOrder {
    /// A maze from a file has no recipe for a manifest to give, and every zip holds a manifest.
    pub(crate) fn check_format(format: Format) -> Result<()> {
        if matches!(format, Format::Json | Format::Zip) { Err(has_no_manifest()) } else { Ok(()) }
    }
}

fn has_no_manifest() -> Error {
    Error::invalid("a maze from a file is printed only as pdf, svg or png", "Use one of those.").at("format")
}

impl Order for FileOrder {
    fn habits(&self) -> Habits {
        Habits {
            option: "file",
            uses_seed: false,
            follows_levels: false,
            is_themed: false,
            is_translated: Language::has_lessons,
        }
    }

    fn ignores(&self, option: &OptionInfo, _: &Options) -> Option<String> {
        let would_change_it =
            matches!(option.section, Section::Sheets | Section::Maze) || option.name == "link";
        would_change_it.then(|| "the maze comes from the file".into())
    }

    fn shaping(&self, _: &Turn<'_>, _: &Context) -> Result<Shaping> {
        Ok(Shaping::default())
    }

    fn design(&self, _: &Variant, constraints: &Constraints<'_>) -> Result<Design> {
        let maze = &self.file.maze;
        self.file.warnings().iter().for_each(|warning| constraints.context.add_warning(warning.clone()));
        constraints.context.boards.check_cells(maze.grid.tiling)?;
        let mut solved = SolvedMaze::new(maze.clone(), maze.shortest_route(), Footprint::of(maze), None);
        (solved.method, solved.has_block_walls) = (Some(self.method), self.file.blocks);
        Ok(Design::new(FileMaze(Arc::new(solved)), None, constraints.setup.language))
    }

    fn seed(&self, _: u32, _: u32) -> Result<Seed> {
        Ok(Seed::fixed(0))
    }

    fn introduction(&self, _: &Setup, _: Option<&str>) -> Result<Vec<Arc<Layer>>> {
        Ok(Vec::new())
    }
}

/// This family has one member. It is not verified, since a file's maze may well have no route.
struct FileMaze(Arc<SolvedMaze>);

impl Kind for FileMaze {
    const NAME: &'static str = "maze";

    type Puzzle = Arc<SolvedMaze>;
    type Pages = Arc<Cards>;

    fn measure(&self, language: Language) -> Needs {
        let SolvedMaze { maze, footprint, method, .. } = &*self.0;
        let room = CardRoom {
            footprint: *footprint,
            tiling: Some(maze.grid.tiling),
            comfortable: 0.0,
            legible: [0.0; 2],
        };
        Needs {
            cells: maze.len(),
            chooses_early: false,
            card: Some(card::with_room_for_numbers(room, *method)),
            marks: KeyMarks { may_have_rings: true, ..card::key_marks(*method, language) },
            has_bridges: false,
            refuses_link: false,
            outline: None,
            is_cut: false,
            wants_pictures: false,
            is_plain: false,
        }
    }

    fn recipe(&self, _: u64) -> Option<Recipe> {
        None
    }

    fn titles(&self, _: u32, words: Words<'_>) -> Titles {
        Titles { sheet: Some(words.say(Phrase::Maze).into()), ..Titles::default() }
    }

    fn instructions(&self, setup: &Setup, scene: Scene) -> Vec<String> {
        Task { method: self.0.method, ..Task::of_maze(&self.0.maze) }.instructions(setup, scene)
    }

    fn choose(&self, first_seed: u32, taken: &Taken, _: &Context) -> Result<Choice> {
        Ok(Choice::first_free(first_seed, taken))
    }

    fn generate(&self, _: &Seed, _: &Context) -> Result<Arc<SolvedMaze>> {
        Ok(self.0.clone())
    }

    fn lay_out(&self, surroundings: &Surroundings<'_>) -> Result<(Arc<Cards>, Extent)> {
        card::lay_out(surroundings)
    }

    fn draw_sheet(
        cards: &Arc<Cards>,
        maze: &Arc<SolvedMaze>,
        entry: &Entry<'_>,
        canvas: &mut Canvas,
    ) -> Result<()> {
        card::draw_sheet(cards, maze, entry, canvas)
    }

    fn draw_key(
        cards: &Arc<Cards>,
        maze: &Arc<SolvedMaze>,
        entry: &Entry<'_>,
        canvas: &mut Canvas,
    ) -> Result<()> {
        card::draw_key(cards, maze, entry, canvas)
    }

    fn describe(_: &Arc<Cards>, _: &Arc<SolvedMaze>, _: Position) -> Result<Details> {
        Err(has_no_manifest())
    }

    fn as_maze(_: &Arc<SolvedMaze>) -> Option<Arc<SolvedMaze>> {
        None
    }
}
