//! A maze from a file as a worksheet, with a method's marks on its key.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::message::Message;
use mazepress_mazes::frozen::Recipe;
use mazepress_mazes::solve::Method;

use crate::context::Context;
use crate::figure::{Cast, Footprint};
use crate::kinds::maze::messages::{MazeError, MazePhrase};
use crate::kinds::maze::{MazeFamily, Task, card};
use crate::kinds::{
    CardRoom, Constraints, Design, Family, Needs, Order, Seed, SolvedMaze, Titles, Treatment, Variant,
};
use crate::locale::{Language, Phrase, Words};
use crate::page::{KeyMarks, Setup};
use crate::read::MazeFile;
use crate::spec::{Format, OptionId, Options, Section};

/// No option asks for this. The library and `solve` hand the file over themselves.
pub(crate) struct FileOrder {
    pub file: MazeFile,
    pub method: Method,
}

impl FileOrder {
    /// A maze from a file has no recipe for a manifest to give, and every zip holds a manifest.
    pub(crate) fn check_format(format: Format) -> Result<()> {
        if matches!(format, Format::Json | Format::Zip) {
            return Err(MazeError::FormatOfAFile.at(OptionId::Format));
        }
        Ok(())
    }
}

impl Order for FileOrder {
    fn treatment(&self) -> Treatment {
        Treatment {
            uses_seed: false,
            follows_levels: false,
            is_themed: false,
            can_be_listed: false,
            ..Treatment::of(OptionId::Preset)
        }
    }

    fn ignores(&self, option: OptionId, _: &Options) -> Option<Message> {
        let would_change_it =
            matches!(option.section(), Section::Sheets | Section::Maze) || option == OptionId::Link;
        would_change_it.then(|| MazePhrase::ComesFromAFile.into())
    }

    fn design(&self, _: &Variant, constraints: &Constraints<'_>) -> Result<Design> {
        let maze = &self.file.maze;
        self.file.warnings().iter().for_each(|warning| constraints.context.warn(warning.clone()));
        constraints.context.boards.check_cells(maze.grid.tiling)?;
        let mut solved = SolvedMaze::new(maze.clone(), maze.shortest_route(), Footprint::of(maze), None);
        (solved.method, solved.has_block_walls) = (Some(self.method), self.file.blocks);
        Ok(Design::new(FileMaze(Arc::new(solved)), None, constraints.setup.language))
    }

    fn seed(&self, _: u32, _: u32) -> Result<Seed> {
        Ok(Seed::fixed(0))
    }
}

/// This family has one member. It is not verified, since a file's maze may well have no route.
struct FileMaze(Arc<SolvedMaze>);

impl Family for FileMaze {
    fn measure(&self, language: Language) -> Needs {
        let SolvedMaze { maze, footprint, method, .. } = &*self.0;
        let room = CardRoom {
            footprint: *footprint,
            unit: crate::kinds::Unit::Cell(maze.grid.tiling),
            comfortable: 0.0,
            legible: [0.0; 2],
        };
        Needs {
            cells: maze.len(),
            card: Some(card::with_room_for_numbers(room, *method)),
            marks: KeyMarks { may_have_rings: true, ..card::key_marks(*method, language) },
            ..Needs::default()
        }
    }

    fn recipe(&self, _: u64) -> Option<Recipe> {
        None
    }

    fn titles(&self, _: u32, words: Words<'_>) -> Titles {
        Titles { sheet: Some(words.say(Phrase::Maze).into()), ..Titles::default() }
    }

    fn instructions(&self, setup: &Setup, cast: Cast) -> Vec<String> {
        Task { method: self.0.method, ..Task::of_maze(&self.0.maze) }.instructions(setup, cast)
    }
}

impl MazeFamily for FileMaze {
    fn generate(&self, _: &Seed, _: &Context) -> Result<Arc<SolvedMaze>> {
        Ok(self.0.clone())
    }
}
