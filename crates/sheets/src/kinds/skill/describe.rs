//! A skill maze in the manifest, and for a program to read.

use mazepress_base::geom::hundredths;
use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::skill::{Form, Skill, SkillPuzzle};
use serde::Serialize;

use super::pictures::BoxPicture;
use super::{SkillDesign, words};

/// A skill maze: boxes with labels, and the moves between them. Boxes are numbered along the rows, from the top left.
///
/// ```
/// use mazepress::{Form, Job, Spec};
///
/// let job = Job::new(Spec::new().set_skill("count 1-10")?)?;
/// let sheet = job.sheets().next().unwrap()?;
/// let maze = sheet.skill_maze().unwrap();
/// assert_eq!((maze.form(), maze.skill()), (Form::Order, "count 1-10"));
/// assert_eq!(maze.labels().nth(maze.route()[9] as usize), Some(Some("10")));
/// assert_eq!(maze.labels().count() % maze.columns() as usize, 0);
/// assert!(maze.passages().all(|(_, answer)| answer.is_none()));
/// # Ok::<(), mazepress::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SkillMaze {
    form: Form,
    skill: String,
    columns: u32,
    pub(super) puzzle: SkillPuzzle,
}

impl SkillMaze {
    pub(super) fn new(design: &SkillDesign, puzzle: SkillPuzzle) -> Self {
        Self {
            form: design.skill.form(),
            skill: words::phrase(&design.skill),
            columns: design.recipe.box_grid.columns,
            puzzle,
        }
    }

    /// How it is walked.
    pub fn form(&self) -> Form {
        self.form
    }

    /// A phrase that asks for its skill, or `items` for a teacher's own.
    pub fn skill(&self) -> &str {
        &self.skill
    }

    /// The boxes in each row.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// Each box's label, which for a picture is its name or its number. In a quiz, the finish and the dead ends have none.
    pub fn labels(&self) -> impl Iterator<Item = Option<&str>> {
        self.puzzle.labels.iter().map(Option::as_deref)
    }

    /// Each pair of boxes that a pupil may move between, right or wrong. In a quiz it has the answer on its path.
    pub fn passages(&self) -> impl Iterator<Item = ([u32; 2], Option<&str>)> {
        let (columns, boxes) =
            (self.columns, if self.form == Form::Quiz { 0 } else { self.puzzle.labels.len() as u32 });
        let sides = (0..boxes).flat_map(move |cell| {
            [
                ((cell + 1) % columns > 0).then_some(cell + 1),
                (cell + columns < boxes).then_some(cell + columns),
            ]
            .into_iter()
            .flatten()
            .map(move |next| ([cell, next], None))
        });
        sides.chain(self.puzzle.paths.iter().map(|path| (path.ends, Some(path.answer.as_str()))))
    }

    /// The boxes of the one right way, from the start to the finish.
    pub fn route(&self) -> &[u32] {
        &self.puzzle.route
    }
}

/// Every list of numbers but `cells` holds places in `cells`.
#[derive(Serialize, utoipa::ToSchema)]
pub struct SkillDetails {
    /// `order`, `match` or `quiz`.
    form: &'static str,
    /// A phrase that asks for this skill, or `items`.
    skill: String,
    /// Centres, in points from the top left of the puzzle's page.
    cells: Vec<[f64; 2]>,
    /// Each box's text, or null for a box with none.
    labels: Vec<Option<String>>,
    /// What each box shows in place of its text, or null.
    pictures: Vec<Option<BoxPicture>>,
    /// The pairs that a pupil may move between, right or wrong.
    passages: Vec<[u32; 2]>,
    /// In a quiz, the text on each passage.
    #[serde(skip_serializing_if = "Option::is_none")]
    answers: Option<Vec<String>>,
    /// The box where the maze starts.
    start: u32,
    /// The box where it finishes.
    goal: u32,
    /// The one right way.
    route: Vec<u32>,
    /// The boxes that fit the rule, but lead nowhere.
    filled: Vec<u32>,
}

impl SkillDetails {
    pub(super) fn new(
        skill: &Skill,
        maze: &SkillMaze,
        centres: impl Iterator<Item = mazepress_base::geom::Point>,
    ) -> Self {
        let SkillPuzzle { labels, route, dead_ends, paths, .. } = &maze.puzzle;
        let mut filled = dead_ends.clone();
        filled.sort_unstable();
        Self {
            form: maze.form.name(),
            skill: maze.skill.clone(),
            cells: centres.map(|at| [at.x, at.y].map(hundredths)).collect(),
            labels: labels.clone(),
            pictures: maze.labels().map(|label| BoxPicture::of(skill, label?)).collect(),
            passages: maze.passages().map(|(ends, _)| ends).collect(),
            answers: (maze.form == Form::Quiz)
                .then(|| paths.iter().map(|path| path.answer.clone()).collect()),
            start: route[0],
            goal: route[route.len() - 1],
            route: route.clone(),
            filled,
        }
    }
}
