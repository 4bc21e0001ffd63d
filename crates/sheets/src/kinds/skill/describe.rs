//! A skill maze in the manifest, and for a program to read.

use mazepress_base::geom::hundredths;
use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::skill::{Asked, Form, Skill, SkillPuzzle};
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
    is_marked: bool,
    pub(super) puzzle: SkillPuzzle,
}

impl SkillMaze {
    pub(super) fn new(design: &SkillDesign, puzzle: SkillPuzzle) -> Self {
        Self {
            form: design.skill.form(),
            skill: words::phrase(&design.skill),
            columns: design.recipe.box_grid.columns,
            is_marked: design.is_marked,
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

    /// Each pair of boxes that a pupil may move between, right or wrong. In a quiz it has the answer on its path,
    /// which may run [one way](Self::is_one_way).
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

    /// Whether each passage leads only from its first box to its second. It does in every quiz but that of an older code.
    pub fn is_one_way(&self) -> bool {
        self.puzzle.one_way.is_some()
    }

    /// For each passage of a one-way quiz, the id of the mistake that gives its answer, or `None` for a right one.
    pub fn mistakes(&self) -> impl Iterator<Item = Option<&str>> {
        self.puzzle.paths.iter().filter(|_| self.is_one_way()).map(|path| path.mistake)
    }

    /// Each box's letter, where there is a check word. A short secret leaves some empty, and a long one puts two in some.
    pub fn letters(&self) -> &[String] {
        self.puzzle.one_way.as_ref().filter(|_| self.is_marked).map_or(&[], |one_way| &one_way.letters)
    }

    /// What the letters of the route spell.
    ///
    /// ```
    /// let job = mazepress::Job::new(mazepress::Spec::new().set_skill("add fractions")?)?;
    /// let sheet = job.sheets().next().unwrap()?;
    /// let quiz = sheet.skill_maze().unwrap();
    /// let letters = quiz.route().iter().map(|&cell| quiz.letters()[cell as usize].as_str());
    /// assert_eq!(quiz.word(), Some(&*letters.collect::<String>()));
    /// assert!(quiz.is_one_way() && quiz.mistakes().any(|id| id == Some("added-bottoms")));
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn word(&self) -> Option<&str> {
        self.puzzle.one_way.as_ref().filter(|_| self.is_marked).map(|one_way| &*one_way.word)
    }

    /// The boxes of the one right way, from the start to the finish.
    pub fn route(&self) -> &[u32] {
        &self.puzzle.route
    }
}

/// What a box shows in place of its label.
#[derive(Serialize, utoipa::ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = BoxPicture)]
enum Shown {
    /// So many dots, on a die or in ten frames.
    Dots(u32),
    /// The thing that the label names.
    Emoji(char),
    /// A clock's face, at a time such as 3:30.
    Clock(String),
    /// Each coin's worth in pence or in cents.
    Coins(Vec<i64>),
    /// A bar with so many of so many parts shaded.
    Fraction([i64; 2]),
    /// A number in base-ten blocks.
    Blocks(i64),
    /// Its width and its height in centimetres.
    Rectangle([i64; 2]),
}

impl From<BoxPicture> for Shown {
    fn from(picture: BoxPicture) -> Self {
        match picture {
            BoxPicture::Dots(number) => Self::Dots(number),
            BoxPicture::Emoji(emoji) => Self::Emoji(emoji),
        }
    }
}

impl Shown {
    fn of(asked: &Asked) -> Option<Self> {
        Some(match *asked {
            Asked::Clock { .. } => Self::Clock(asked.to_string()),
            Asked::Coins(_, ref coins) => Self::Coins(coins.clone()),
            Asked::Shaded { parts, of } => Self::Fraction([parts, of]),
            Asked::Blocks(number) => Self::Blocks(number),
            Asked::Rectangle { sides, .. } => Self::Rectangle(sides),
            _ => return None,
        })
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
    pictures: Vec<Option<Shown>>,
    /// The pairs that a pupil may move between, right or wrong.
    passages: Vec<[u32; 2]>,
    /// In a quiz, the text on each passage.
    #[serde(skip_serializing_if = "Option::is_none")]
    answers: Option<Vec<String>>,
    /// In a quiz, whether each passage is `[from, to]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    one_way: Option<bool>,
    /// In a one-way quiz, the id of the mistake that gives each passage's answer, or null for a right one.
    #[serde(skip_serializing_if = "Option::is_none")]
    mistakes: Option<Vec<Option<String>>>,
    /// With a check word, each box's letter, or null where a short secret leaves it none.
    #[serde(skip_serializing_if = "Option::is_none")]
    letters: Option<Vec<Option<String>>>,
    /// What the letters of the route spell.
    #[serde(skip_serializing_if = "Option::is_none")]
    word: Option<String>,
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
        let SkillPuzzle { labels, route, dead_ends, paths, one_way, .. } = &maze.puzzle;
        let mut filled = dead_ends.clone();
        filled.sort_unstable();
        Self {
            form: maze.form.name(),
            skill: maze.skill.clone(),
            cells: centres.map(|at| [at.x, at.y].map(hundredths)).collect(),
            labels: labels.clone(),
            pictures: match one_way {
                Some(one_way) => one_way.asked.iter().map(|asked| Shown::of(asked.as_ref()?)).collect(),
                None => maze.labels().map(|label| BoxPicture::of(skill, label?).map(Shown::from)).collect(),
            },
            one_way: (maze.form == Form::Quiz).then(|| maze.is_one_way()),
            mistakes: maze.is_one_way().then(|| maze.mistakes().map(|id| id.map(String::from)).collect()),
            letters: maze.word().map(|_| {
                maze.letters().iter().map(|letter| (!letter.is_empty()).then(|| letter.clone())).collect()
            }),
            word: maze.word().map(String::from),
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
