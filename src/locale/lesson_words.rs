//! What a language says in lessons.

pub(crate) struct LessonWords {
    /// This names a lesson's bookmark.
    pub(crate) lesson: &'static str,
    pub(crate) rule: &'static str,
    pub(crate) example: &'static str,
    pub(crate) when_it_works: &'static str,
    pub(crate) when_it_fails: &'static str,
    pub(crate) caption: fn(Caption) -> String,
    pub(crate) compare_title: &'static str,
    pub(crate) compare_idea: &'static str,
    pub(crate) results: &'static str,
    pub(crate) result_columns: [&'static str; 4],
    pub(crate) solved: &'static str,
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
pub(crate) struct MethodWords {
    pub(crate) title: &'static str,
    pub(crate) idea: &'static str,
    pub(crate) steps: &'static [&'static str],
    pub(crate) works: &'static str,
    pub(crate) fails: &'static str,
    /// This is added to the instruction of a practice maze.
    pub(crate) task: &'static str,
    /// This explains the method's marks on a key.
    pub(crate) legend: &'static str,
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
    FrontsMeet { route: usize },
    CountAtRing { walked: usize, count: i32 },
    RobotBegins,
    RobotProves { walked: usize, route: usize },
    ChalkedOut { walked: usize, route: usize },
    AtRing { walked: usize },
    WalkedOut { walked: usize, route: usize },
    HandComesBack { walked: usize },
    AstarExamines(usize),
    BfsExamines(usize),
    MissesStar { walked: usize },
}
