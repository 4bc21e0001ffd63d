//! What a language says in lessons.

pub(super) mod de;
pub(super) mod en;
pub(super) mod es;
pub(super) mod fr;
pub(super) mod pt;

use mazepress_mazes::solve::Method;

use super::Language;

pub(crate) struct LessonWords {
    /// This names a lesson's bookmark.
    pub(crate) lesson: &'static str,
    pub rule: &'static str,
    /// This follows the rule of each method whose walk ends at the finish.
    pub(crate) ends: &'static str,
    pub example: &'static str,
    pub(crate) when_it_works: &'static str,
    pub(crate) when_it_fails: &'static str,
    pub caption: fn(Caption) -> String,
    /// A question is at most about 50 characters long, and its number takes the place of `#`.
    pub(crate) question: fn(Question) -> &'static str,
    pub(crate) terms_title: &'static str,
    pub(crate) pseudocode: &'static str,
    pub(crate) compare_title: &'static str,
    pub(crate) compare_idea: &'static str,
    pub(crate) results: &'static str,
    pub(crate) result_columns: [&'static str; 4],
    pub solved: &'static str,
    pub(crate) which_to_use: &'static str,
    pub(crate) uses: [&'static str; 4],
    pub(crate) pencil_tips_title: &'static str,
    pub(crate) pencil_tips: [&'static str; 4],
    pub(crate) left_hand: MethodWords,
    pub(crate) right_hand: MethodWords,
    pub(crate) dead_end_filling: MethodWords,
    pub(crate) tremaux: MethodWords,
    pub(crate) pledge: MethodWords,
    pub(crate) bfs: MethodWords,
    pub(crate) two_fronts: MethodWords,
    pub(crate) astar: MethodWords,
    pub(crate) flood_fill: MethodWords,
}

/// The lesson in one way to solve a maze.
pub struct MethodWords {
    pub title: &'static str,
    pub idea: &'static str,
    pub steps: &'static [&'static str],
    pub(crate) works: &'static str,
    pub(crate) fails: &'static str,
    /// This is added to the instruction of a practice maze.
    pub task: &'static str,
    /// This explains the method's marks on a key.
    pub(crate) legend: &'static str,
    pub program: Option<&'static ProgramWords>,
}

/// A search as older pupils learn it.
pub struct ProgramWords {
    pub title: &'static str,
    /// Each term is listed with its meaning.
    pub(crate) terms: &'static [[&'static str; 2]],
    /// Each space at the start of a line indents it by one step.
    pub lines: &'static [&'static str],
    pub(crate) remark: &'static str,
}

/// What a practice sheet asks. Each answer is a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Question {
    TurnsBack,
    StepsWalked,
    ShortestRoute,
    DeadEnds,
    Rounds,
    MarkedRoute,
    HighestCount,
    LastCount,
    CellsNumbered(usize),
    HighestFromStart,
    HighestFromFinish,
    StartScore,
    CellsShaded,
    FirstNumber,
    StepsToFinish,
}

impl Question {
    pub(crate) fn asked_in(self, words: &LessonWords) -> String {
        let number = if let Self::CellsNumbered(number) = self { number } else { 0 };
        (words.question)(self).replace('#', &number.to_string())
    }
}

/// What Trémaux's walker meets, or at a junction that they come back to, what they take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Chalking {
    NewJunction,
    DeadEnd,
    OldJunction,
    NoDot,
    OneDot,
}

/// A text with numbers in it. Each language forms its own plurals, and puts the numbers where it likes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Caption {
    Steps(usize),
    Cells(usize),
    ShadedSoFar { round: i32, shaded: usize },
    AllShaded { round: i32, route: usize },
    NumberedAsFarAs(i32),
    NumberedSoFar(usize),
    FinishNumbered { route: usize, numbered: usize },
    FrontsTouch { route: usize },
    Frontier,
    StartShaded,
    LowestScore { steps: u32, guess: u32 },
    ScoresTie { steps: u32, guess: u32 },
    FinishShaded { route: usize, shaded: usize },
    Chalking(Chalking),
    CountAtRing { walked: usize, count: i32 },
    RobotBegins,
    RobotProves { walked: usize, route: usize },
    ChalkedOut { walked: usize, route: usize },
    AtRing { walked: usize },
    WalkedOut { walked: usize, route: usize },
    HandComesBack { walked: usize },
    BfsNumbers { numbered: usize, shaded: usize },
    MissesStar { walked: usize },
}

impl Language {
    #[doc(hidden)]
    pub fn method_words(self, method: Method) -> &'static MethodWords {
        let lessons = self.lessons();
        match method {
            Method::LeftHand => &lessons.left_hand,
            Method::RightHand => &lessons.right_hand,
            Method::DeadEndFilling => &lessons.dead_end_filling,
            Method::Tremaux => &lessons.tremaux,
            Method::Pledge => &lessons.pledge,
            Method::Bfs => &lessons.bfs,
            Method::TwoFronts => &lessons.two_fronts,
            Method::Astar => &lessons.astar,
            Method::FloodFill => &lessons.flood_fill,
        }
    }
}
