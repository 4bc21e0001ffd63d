//! A job's sheets, for a program that wants more than their pages.

use std::fmt;
use std::ops::Range;

use mazepress_base::error::Error;
use mazepress_mazes::frozen::Code;

use super::Maze;
use crate::document::Document;
use crate::kinds::SkillMaze;
use crate::plan::SheetId;

/// One sheet of a job, as its manifest describes it.
///
/// ```
/// use mazepress::{Job, Spec};
///
/// let job = Job::new(Spec::new().add_pupils([("Ada", Some("easy")), ("Sam", None)])?)?;
/// let sheet = job.sheets().nth(1).unwrap()?;
/// assert_eq!((sheet.number(), sheet.name(), sheet.preset()), (2, Some("Sam"), Some("medium")));
/// assert_eq!((sheet.kind(), sheet.page(), sheet.key_page()), ("maze", Some(2), Some(4)));
/// assert_eq!(sheet.code().unwrap().level(), Some(3));
/// assert!(sheet.maze().unwrap().route().len() > 1);
/// # Ok::<(), mazepress::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sheet {
    number: u32,
    round: u32,
    date: Option<String>,
    kind: &'static str,
    name: Option<String>,
    id: Option<String>,
    preset: Option<String>,
    page: Option<u32>,
    key_page: Option<u32>,
    code: Option<Code>,
    maze: Option<Maze>,
    skill_maze: Option<SkillMaze>,
}

impl Sheet {
    fn new(document: &Document, id: SheetId) -> Result<Self, Error> {
        let (plan, pagination) = (&document.plan, &document.pagination);
        let puzzle_id = plan.sheets[id].puzzle;
        let (design, puzzle) = (plan.design_of(puzzle_id), document.puzzle(puzzle_id)?);
        Ok(Self {
            number: plan.sheets[id].number,
            round: plan.sheets[id].round,
            date: plan.day_of(puzzle_id).or(plan.date_on(id)).map(|date| date.to_string()),
            kind: design.kind.name(),
            name: plan.name_on(id).map(str::to_owned),
            id: plan.id_on(id).map(str::to_owned),
            preset: design.preset.clone(),
            page: pagination.page_number(pagination.sheet_places[id]),
            key_page: pagination.page_number(pagination.key_place(plan, id)),
            maze: puzzle.content.as_maze().cloned().map(|solved| Maze { solved }),
            skill_maze: puzzle.content.as_skill_maze().cloned(),
            code: puzzle.code,
        })
    }

    /// The number that is printed at its foot, from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Its place among its pupil's sheets, from 1 or from `first`.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// The date of its round or of its daily maze, as `YYYY-MM-DD`.
    pub fn date(&self) -> Option<&str> {
        self.date.as_deref()
    }

    /// The manifest's word for its kind of puzzle: `maze`, `skill`, `pencil` or `tile_puzzle`. Later releases may add more.
    pub fn kind(&self) -> &str {
        self.kind
    }

    /// Its pupil's name.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Its pupil's id.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The name of its preset. A daily and a tile puzzle have none.
    pub fn preset(&self) -> Option<&str> {
        self.preset.as_deref()
    }

    /// The page of the PDF that it begins on, from 1, unless only keys are printed.
    pub fn page(&self) -> Option<u32> {
        self.page
    }

    /// The page that its key begins on, unless no keys are printed.
    pub fn key_page(&self) -> Option<u32> {
        self.key_page
    }

    /// The code that reprints it. A maze from a file has none.
    pub fn code(&self) -> Option<&Code> {
        self.code.as_ref()
    }

    /// Its maze, unless it holds a skill maze, pencil roads, a tile puzzle or a maze from a file.
    pub fn maze(&self) -> Option<&Maze> {
        self.maze.as_ref()
    }

    /// Its skill maze, if it holds one. [`SkillMaze`] has an example.
    pub fn skill_maze(&self) -> Option<&SkillMaze> {
        self.skill_maze.as_ref()
    }
}

/// The iterator of [`Job::sheets`](crate::job::Job::sheets). It holds no puzzle, and makes none that it skips.
#[derive(Clone)]
pub struct Sheets<'a> {
    document: &'a Document,
    left: Range<usize>,
}

impl<'a> Sheets<'a> {
    pub(super) fn new(document: &'a Document) -> Self {
        Self { document, left: 0..document.plan.sheets.len() }
    }
}

impl Iterator for Sheets<'_> {
    type Item = Result<Sheet, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        self.left.nth(skipped).map(|index| Sheet::new(self.document, SheetId::new(index)))
    }

    fn last(mut self) -> Option<Self::Item> {
        self.nth(self.len().checked_sub(1)?)
    }

    fn count(self) -> usize {
        self.len()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl ExactSizeIterator for Sheets<'_> {}

impl std::iter::FusedIterator for Sheets<'_> {}

impl fmt::Debug for Sheets<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sheets").field("left", &self.len()).finish_non_exhaustive()
    }
}
