//! A maze read from a file, and what a method makes of it.

use serde::Serialize;

use crate::error::Error;
use crate::frozen::Maze;
use crate::keyword::Keyword;
use crate::solve::{Method, Outcome};

/// A maze in the micromouse text format, or in block text.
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
}

impl MazeFile {
    /// Reads either format. An error names the line and the column at fault.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        super::maze_text::parse(&crate::decode::text(bytes)?.0)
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
        })
    }
}

impl std::fmt::Debug for MazeFile {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "MazeFile({}x{})", self.maze.grid.tiling.columns, self.maze.grid.tiling.rows)
    }
}

/// What a method made of a maze.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Solution {
    outcome: &'static str,
    steps: usize,
    walked: usize,
    route: Vec<[u32; 2]>,
    method: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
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
