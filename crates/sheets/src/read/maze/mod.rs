//! A maze read from a file, and what a method makes of it.

mod blocks;
mod dialects;
mod found;
mod picture;
mod posts;
mod row;
mod text;

use dialects::Rewritten;
use found::GivenEnds;
use mazepress_base::error::{Error, Result};
use mazepress_base::keyword::Keyword;
use mazepress_base::message::Quoted;
use mazepress_base::text::in_ascii;
use mazepress_base::warning::Warning;
use mazepress_base::{decode, meter};
use mazepress_mazes::frozen::Maze;
use mazepress_mazes::solve::{Method, Outcome};
use serde::Serialize;

use crate::messages::{MazeFileError, MazeFileWarning};

/// A maze from a text file or a picture, in any of the forms that people publish them in.
///
/// ```
/// let maze = mazepress::MazeFile::read(b"#####\n#S G#\n#####\n")?;
/// assert_eq!(maze.solve("bfs")?.route(), [[1, 1], [2, 1], [3, 1]]);
/// # Ok::<(), mazepress::Error>(())
/// ```
#[derive(Clone)]
pub struct MazeFile {
    pub(crate) maze: Maze,
    /// Whether its walls are whole cells.
    pub(crate) blocks: bool,
    warnings: Vec<Warning>,
}

impl MazeFile {
    /// Works out the form, and reads it. An error in a text names the line and the column at fault.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        Self::read_with_ends(bytes, None, None)
    }

    /// Like [`read`](Self::read), with a start or a goal in place of the file's own. Each is a column and a row,
    /// counted from 0 at the top left, as in a [route](Solution::route).
    ///
    /// ```
    /// let maze = mazepress::MazeFile::read_with_ends(b"#####\n#   #\n#####\n", Some([3, 1]), Some([2, 1]))?;
    /// assert_eq!(maze.solve("bfs")?.route(), [[3, 1], [2, 1]]);
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn read_with_ends(
        bytes: &[u8],
        start: Option<[u32; 2]>,
        goal: Option<[u32; 2]>,
    ) -> Result<Self, Error> {
        let ends = GivenEnds { start, goal, may_lack_one: false };
        decode::check_size(bytes)?;
        if let Some(picture) = picture::rewrite(bytes) {
            return Self::of(picture?, GivenEnds { may_lack_one: true, ..ends });
        }
        let mut memory = meter::reserve(bytes.len() * decode::BYTES_PER_BYTE);
        let text = decode::text(bytes)?.text.replace('\u{a0}', " ");
        // A text that is sound in a plain form is never taken for a dialect.
        Self::of(text.clone().into(), ends).or_else(|plain_error| {
            let mut likeliest_error = None;
            memory.grow_to(dialects::memory(&text));
            for rewritten in dialects::rewritings(&text)? {
                match rewritten.and_then(|rewritten| Self::of(rewritten, ends)) {
                    Ok(file) => return Ok(file),
                    Err(error) => _ = likeliest_error.get_or_insert(error),
                }
            }
            Err(likeliest_error.unwrap_or(plain_error))
        })
    }

    fn of(Rewritten { text, doubt }: Rewritten, ends: GivenEnds) -> Result<Self> {
        meter::check_in();
        let found = text::read(&text)?;
        let blocks = found.has_block_walls;
        let (maze, doubt_of_ends) = found.with_ends(ends)?;
        let joined = |first: MazeFileWarning, second: MazeFileWarning| MazeFileWarning::Both {
            first: first.into(),
            second: second.into(),
        };
        let warning = doubt.into_iter().chain(doubt_of_ends).reduce(joined).map(|doubt| doubt.at("file"));
        Ok(Self { maze, blocks, warnings: warning.into_iter().collect() })
    }

    #[doc(hidden)]
    pub fn cell_count(&self) -> u64 {
        self.maze.len() as u64
    }

    /// What had to be guessed, such as the ends of a maze that marks none.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Solves it by a method, such as `bfs` or `left-hand`. The only error is an unknown method.
    pub fn solve(&self, method: &str) -> Result<Solution, Error> {
        let method = Method::parse(method).map_err(|error| error.at("method"))?;
        let trace = method.solve(&self.maze);
        Ok(Solution {
            outcome: trace.outcome.name(),
            steps: trace.steps(),
            walked: trace.walked(),
            route: trace.route.iter().map(|&cell| self.maze.grid.column_and_row(cell).into()).collect(),
            method: method.name(),
            reason: if let Outcome::NotApplicable(reason) = trace.outcome { Some(reason) } else { None },
            warnings: self.warnings.clone(),
        })
    }
}

impl std::fmt::Debug for MazeFile {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "MazeFile({}x{})", self.maze.grid.tiling.columns, self.maze.grid.tiling.rows)
    }
}

/// What a method made of a maze.
#[derive(Clone, Debug, Serialize, utoipa::ToSchema)]
pub struct Solution {
    /// `solved`, `unreachable`, `looped` or `not_applicable`.
    outcome: &'static str,
    /// The steps of the route.
    steps: usize,
    /// The moves that the method made, or the cells that it examined.
    walked: usize,
    /// The column and the row of each cell on the route.
    route: Vec<[u32; 2]>,
    /// The method that was used.
    method: &'static str,
    /// Why the method does not apply, where it does not.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    /// What had to be guessed in reading the file. It is left out where nothing was.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<Warning>,
}

impl Solution {
    /// `solved`, `unreachable`, `looped` or `not_applicable`.
    pub fn outcome(&self) -> &str {
        self.outcome
    }

    /// Why the method does not apply, where it does not.
    pub fn reason(&self) -> Option<&str> {
        self.reason
    }

    /// The method's proper name.
    pub fn method(&self) -> &str {
        self.method
    }

    /// The moves of the route.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The moves made, or the cells examined.
    pub fn walked(&self) -> usize {
        self.walked
    }

    /// Columns and rows from the top left, from the start to the goal. Empty unless solved.
    pub fn route(&self) -> &[[u32; 2]] {
        &self.route
    }
}

/// Reads a place such as "3,4", as the command line and a query give it.
pub fn read_place(text: &str, field: &str) -> Result<[u32; 2]> {
    let ascii = in_ascii(text);
    let numbers = ascii.trim().trim_matches(['(', ')', '[', ']']).split_once(',');
    numbers
        .and_then(|(column, row)| Some([column.trim().parse().ok()?, row.trim().parse().ok()?]))
        .ok_or_else(|| MazeFileError::NotAPlace { text: Quoted::new(text) }.at(field))
}
