//! A maze for a program to read.

use std::fmt;
use std::sync::Arc;

use mazepress_base::error::Error;
use mazepress_mazes::difficulty::Measures;
use mazepress_mazes::frozen::Code;
use mazepress_mazes::frozen::grid::End;

use super::Job;
use crate::figure::Palette;
use crate::kinds::{Picture, SolvedMaze};
use crate::locale::{Language, Phrase};
use crate::messages::JobError;
use crate::page::Side;
use crate::spec::{Format, OptionId, Spec};

/// A verified maze. It comes from a [`Sheet`](crate::job::Sheet) or from a [`Code`], and is cheap to clone.
///
/// A cell is known by its place in [`cells`](Self::cells), which is its place in the manifest too. Lengths are
/// in corridors, from the top left of the grid, with y growing downwards.
///
/// ```
/// use mazepress::{GridKind, Job, Spec};
///
/// let job = Job::new(Spec::new().set_grid(GridKind::Hex).set_size(4, 3)?)?;
/// let sheet = job.sheets().next().unwrap()?;
/// let maze = sheet.maze().unwrap();
/// assert_eq!((maze.cells().len(), maze.passages().count()), (12, 11));
/// # Ok::<(), mazepress::Error>(())
/// ```
#[derive(Clone)]
pub struct Maze {
    pub(super) solved: Arc<SolvedMaze>,
}

/// An opening in a maze's border.
///
/// ```
/// # let maze = mazepress::Maze::from_code(&"4C8N-X2HB-402R-T6XG".parse()?)?;
/// let door = maze.entrance().unwrap();
/// assert_eq!((door.at[1], door.outward), (0.0, [0.0, -1.0]));
/// # Ok::<(), mazepress::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Door {
    /// The middle of the opening.
    pub at: [f64; 2],
    /// The way out through it, as a vector of length 1.
    pub outward: [f64; 2],
}

impl Maze {
    #[doc(hidden)]
    pub fn solved(&self) -> &SolvedMaze {
        &self.solved
    }

    /// Makes the maze of a code. The code of a tile puzzle or a skill is an error, and so is one that
    /// [needs](Code::needs) its mask, word or secret, which can be given to a [`Job`].
    ///
    /// ```
    /// let maze = mazepress::Maze::from_code(&"4C8N-X2HB-402R-T6XG".parse()?)?;
    /// assert_eq!(maze.cells().len(), 143);
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn from_code(code: &Code) -> Result<Self, Error> {
        // A manifest is not printed, so its maze need not fit any paper.
        let job = Job::new(Spec::new().set_codes([code])?.set_format(Format::Json))?;
        let sheet = job.sheets().next().transpose()?;
        sheet
            .and_then(|sheet| sheet.maze().cloned())
            .ok_or_else(|| JobError::NotAMazesCode { code: code.to_string() }.at(OptionId::Codes))
    }

    /// Each cell's letter, where the maze has a secret. Otherwise there are none.
    ///
    /// ```
    /// let job = mazepress::Job::new(mazepress::Spec::new().set_secret(["well done"])?)?;
    /// let sheet = job.sheets().next().unwrap()?;
    /// let (maze, mut spelt) = (sheet.maze().unwrap(), String::new());
    /// maze.route().iter().for_each(|&cell| spelt.extend(maze.labels().nth(cell as usize).flatten()));
    /// assert_eq!(spelt, "welldone");
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn labels(&self) -> impl Iterator<Item = Option<&str>> {
        self.solved.secret.iter().flat_map(|secret| secret.labels(&self.solved.maze))
    }

    /// The centre of each cell, as x and y.
    ///
    /// ```
    /// # let maze = mazepress::Maze::from_code(&"4C8N-X2HB-402R-T6XG".parse()?)?;
    /// assert_eq!(maze.cells().nth(1), Some([1.5, 0.5]));
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn cells(&self) -> impl ExactSizeIterator<Item = [f64; 2]> + '_ {
        self.solved.maze.grid.centres().iter().map(|centre| [centre.x, centre.y])
    }

    /// Each pair of cells that a pencil may move between, with the lower first. A tunnel joins the cells at
    /// its two ends.
    ///
    /// ```
    /// # let maze = mazepress::Maze::from_code(&"4C8N-X2HB-402R-T6XG".parse()?)?;
    /// assert_eq!(maze.passages().count(), maze.cells().len() - 1 + maze.measures().loops);
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn passages(&self) -> impl Iterator<Item = [u32; 2]> + '_ {
        self.solved.maze.passages()
    }

    /// The cell that it starts in.
    pub fn start(&self) -> u32 {
        self.solved.maze.start.cell
    }

    /// The cell that it finishes in.
    pub fn goal(&self) -> u32 {
        self.solved.maze.goal.cell
    }

    /// The door of the start, unless the start is inside the maze.
    pub fn entrance(&self) -> Option<Door> {
        self.door(self.solved.maze.start)
    }

    /// The door of the goal, unless the goal is inside the maze.
    pub fn exit(&self) -> Option<Door> {
        self.door(self.solved.maze.goal)
    }

    fn door(&self, end: End) -> Option<Door> {
        let (at, outward) = self.solved.maze.grid.gate(end.cell, end.door?);
        Some(Door { at: [at.x, at.y], outward: [outward.x, outward.y] })
    }

    /// The cells of a shortest route, from the start to the goal.
    ///
    /// ```
    /// # let maze = mazepress::Maze::from_code(&"4C8N-X2HB-402R-T6XG".parse()?)?;
    /// assert_eq!((maze.route().first(), maze.route().last()), (Some(&maze.start()), Some(&maze.goal())));
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn route(&self) -> &[u32] {
        &self.solved.route
    }

    /// Measures how hard it is. Each call does the work again, which for a maze with loops is many walks.
    ///
    /// ```
    /// let maze = mazepress::Maze::from_code(&"4C8N-X2HB-402R-T6XG".parse()?)?;
    /// let measures = maze.measures();
    /// assert_eq!(measures.loops, 0);
    /// assert_eq!(measures.route, maze.route().len() - 1);
    /// assert!(measures.effort >= measures.route as f64);
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn measures(&self) -> Measures {
        Measures::of(&self.solved.maze)
    }

    /// The maze alone as an SVG document: black walls, with its start and its finish marked, and no words.
    ///
    /// ```
    /// # let maze = mazepress::Maze::from_code(&"4C8N-X2HB-402R-T6XG".parse()?)?;
    /// assert!(maze.svg().starts_with("<svg"));
    /// assert!(maze.key_svg().len() > maze.svg().len());
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn svg(&self) -> String {
        self.picture(Side::Sheet, Phrase::Maze)
    }

    /// Its key as an SVG document of the same size, with the dead ends shaded and the route dotted.
    pub fn key_svg(&self) -> String {
        self.picture(Side::Key, Phrase::Key)
    }

    fn picture(&self, side: Side, title: Phrase) -> String {
        Picture::new(&self.solved, Palette::GREY).svg(side, Language::English.say(title))
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Maze").field("cells", &self.cells().len()).finish_non_exhaustive()
    }
}
