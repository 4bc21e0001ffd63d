//! A maze as far as its marks go, and the choice of its two ends.

use std::sync::Arc;

use mazepress_base::error::{Error, Result};
use mazepress_base::meter;
use mazepress_base::meter::Reservation;
use mazepress_base::statement::Place;
use mazepress_mazes::frozen::Maze;
use mazepress_mazes::frozen::grid::{End, Grid, GridKind, NONE, NORTH, Tiling, WEST};

use super::row::Row;
use crate::messages::{MazeFileError, MazeFileWarning};

pub(super) const MOST_CELLS: usize = 1_000_000;
/// A maze takes at most this many bytes for each cell while it is read.
const CELL_BYTES: usize = 120;

pub(super) fn too_large() -> Error {
    MazeFileError::TooLarge.into()
}

pub(super) fn check_size(columns: usize, rows: usize) -> Result<()> {
    if columns.saturating_mul(rows) > MOST_CELLS { Err(too_large()) } else { Ok(()) }
}

/// The start and the goal that a user gave, each as a column and a row.
#[derive(Clone, Copy, Default)]
pub(super) struct GivenEnds {
    pub(super) start: Option<[u32; 2]>,
    pub(super) goal: Option<[u32; 2]>,
    /// A picture may mark one end in a colour that is not known, so that end may have to be assumed.
    pub(super) may_lack_one: bool,
}

pub(super) struct Found {
    maze: Maze,
    /// Whether its walls are whole cells.
    pub(super) has_block_walls: bool,
    /// The maze begins on this line and column of the file, counting from 1.
    corner: (usize, usize),
    is_floor: Vec<bool>,
    start: Option<u32>,
    goals: Vec<u32>,
    gaps: Vec<End>,
    _memory: Reservation,
}

impl Found {
    pub(super) fn new(columns: usize, rows: usize, has_block_walls: bool, top: &Row<'_>) -> Result<Self> {
        check_size(columns, rows)?;
        let memory = meter::reserve(columns * rows * CELL_BYTES);
        let grid = Grid::full(Tiling { kind: GridKind::Square, columns: columns as u32, rows: rows as u32 });
        Ok(Self {
            maze: Maze::walled(Arc::new(grid)),
            has_block_walls,
            corner: (top.number, top.indent + 1),
            is_floor: vec![!has_block_walls; columns * rows],
            start: None,
            goals: Vec::new(),
            gaps: Vec::new(),
            _memory: memory,
        })
    }

    /// Notes a cell of floor, and its letter if it has one.
    pub(super) fn floor(&mut self, cell: u32, row: &Row<'_>, column: usize, wanted: &str) -> Result<()> {
        meter::check_in();
        self.is_floor[cell as usize] = true;
        match row.at(column) {
            b' ' | b'.' => {}
            b'S' if self.start.replace(cell).is_some_and(|first| first != cell) => {
                return Err(row.fault(column, MazeFileError::SecondStart));
            }
            b'S' => {}
            b'G' | b'E' => self.goals.push(cell),
            _ => return Err(row.unexpected(column, wanted)),
        }
        if self.start == Some(cell) && self.goals.last() == Some(&cell) {
            return Err(row.fault(column, MazeFileError::BothLettersInACell));
        }
        Ok(())
    }

    pub(super) fn open(&mut self, cell: u32, side: u8) {
        if self.maze.grid.across(cell, side) == NONE {
            self.gaps.push(End { cell, door: Some(side) });
        } else {
            self.maze.join(cell, side);
        }
    }

    pub(super) fn has_both_letters(&self) -> bool {
        self.start.is_some() && !self.goals.is_empty()
    }

    fn cell_at(&self, [column, row]: [u32; 2], field: &str) -> Result<u32> {
        let Tiling { columns, rows, .. } = self.maze.grid.tiling;
        if column >= columns || row >= rows {
            return Err(MazeFileError::Outside { column, row, last_column: columns - 1, last_row: rows - 1 }
                .at(field));
        }
        if self.is_floor[(row * columns + column) as usize] {
            return Ok(row * columns + column);
        }
        let distance = |&cell: &u32| (cell % columns).abs_diff(column) + (cell / columns).abs_diff(row);
        let error = match self.floors().min_by_key(distance) {
            Some(cell) => MazeFileError::InAWall {
                column,
                row,
                nearest: format!("{},{}", cell % columns, cell / columns),
            },
            None => MazeFileError::NoFloor { column, row },
        };
        Err(error.at(field))
    }

    fn floors(&self) -> impl DoubleEndedIterator<Item = u32> + '_ {
        self.maze.grid.cells().filter(|&cell| self.is_floor[cell as usize])
    }

    /// Lists the gaps in the border in reading order, less those at `taken` cells. A wide gap counts once.
    fn spare_gaps(&self, taken: &[u32]) -> Vec<End> {
        let (maze, gaps) = (&self.maze, &self.gaps);
        let widens = |gap: &End| {
            [NORTH, WEST].iter().any(|&side| {
                maze.is_open(gap.cell, side)
                    && gaps
                        .binary_search_by_key(&maze.grid.across(gap.cell, side), |gap| gap.cell)
                        .is_ok_and(|index| gaps[index].door == gap.door)
            })
        };
        let mut spare: Vec<End> = gaps
            .iter()
            .copied()
            .filter(|gap| taken.binary_search(&gap.cell).is_err() && !widens(gap))
            .collect();
        spare.dedup_by_key(|gap| gap.cell);
        spare
    }

    /// Lets gaps in the border stand in for missing ends, if there are just enough. The first is the start.
    fn by_gaps(&self, start: Option<u32>, goals: &[u32]) -> Option<(u32, Vec<u32>)> {
        let mut taken: Vec<u32> = goals.iter().copied().chain(start).collect();
        taken.sort_unstable();
        let (spare, missing) =
            (self.spare_gaps(&taken), usize::from(start.is_none()) + usize::from(goals.is_empty()));
        let goals = || if goals.is_empty() { vec![spare[missing - 1].cell] } else { goals.to_vec() };
        (missing == 0 || spare.len() == missing).then(|| (start.unwrap_or_else(|| spare[0].cell), goals()))
    }

    /// Takes the first and the last floor, for a maze with no letters elsewhere that is closed all round or open at its corners.
    fn by_corners(&self, may_lack_one: bool) -> Option<(u32, Vec<u32>)> {
        let (first, last) = (self.floors().next()?, self.floors().next_back()?);
        let is_borderless = self.has_block_walls && first == 0 && last as usize == self.maze.len() - 1;
        let agrees = self.start.is_none_or(|start| may_lack_one && start == first)
            && self.goals.iter().all(|&goal| may_lack_one && goal == last);
        (agrees && (self.gaps.is_empty() || is_borderless)).then(|| (first, vec![last]))
    }

    fn lacks_ends(&self, has_start: bool, has_goal: bool) -> Error {
        let missing = if has_start {
            "G"
        } else if has_goal {
            "S"
        } else {
            "S or G"
        };
        let mut letters: Vec<u32> = self.goals.iter().copied().chain(self.start).collect();
        letters.sort_unstable();
        let ((line, column), gaps) = (self.corner, self.spare_gaps(&letters).len());
        Error::from(MazeFileError::NoEnds { missing: missing.into(), gaps })
            .within(Place::Line { line, column })
    }

    /// The ends that were given beat the file's own. Gives a doubt too, if an end had to be assumed.
    pub(super) fn with_ends(mut self, given: GivenEnds) -> Result<(Maze, Option<MazeFileWarning>)> {
        self.gaps.sort_by_key(|gap| gap.cell);
        self.goals.sort_unstable();
        self.goals.dedup();
        let given_start = given.start.map(|place| self.cell_at(place, "start")).transpose()?;
        let given_goal = given.goal.map(|place| self.cell_at(place, "goal")).transpose()?;
        let (start, goals) =
            (given_start.or(self.start), given_goal.map_or(self.goals.clone(), |goal| vec![goal]));
        let overruled = |(own_start, own_goals): (u32, Vec<u32>)| {
            (given_start.unwrap_or(own_start), given_goal.map_or(own_goals, |goal| vec![goal]))
        };
        let marked =
            self.by_gaps(start, &goals).or_else(|| self.by_gaps(self.start, &self.goals).map(overruled));
        let doubt = marked.is_none().then(|| {
            let from = if given_start.is_none() { "the top left" } else { "the start that was given" };
            let to = if given_goal.is_none() { "the bottom right" } else { "the goal that was given" };
            let marked =
                if self.start.is_none() && self.goals.is_empty() { "no ends" } else { "only one end" };
            MazeFileWarning::EndsGuessed { marked: marked.into(), from: from.into(), to: to.into() }
        });
        let ends = marked.or_else(|| self.by_corners(given.may_lack_one).map(overruled));
        let (start, goals) = ends.ok_or_else(|| self.lacks_ends(start.is_some(), !goals.is_empty()))?;
        if goals.contains(&start) {
            return Err(MazeFileError::EndsInOneCell.at(if given_goal.is_some() { "goal" } else { "start" }));
        }
        let at = |cell: u32| {
            self.gaps.iter().copied().find(|gap| gap.cell == cell).unwrap_or(End { cell, door: None })
        };
        Ok((
            Maze { start: at(start), goal: at(goals[0]), more_goals: goals[1..].to_vec(), ..self.maze },
            doubt,
        ))
    }
}
