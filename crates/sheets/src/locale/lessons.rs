//! What a lesson asks, and what it says of a worked example.

use super::catalogue::Catalogue;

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
    pub(crate) fn asked_in(self, words: &Catalogue) -> String {
        match self {
            Self::TurnsBack => words.text("question-turns-back").into(),
            Self::StepsWalked => words.text("question-steps-walked").into(),
            Self::ShortestRoute => words.text("question-shortest-route").into(),
            Self::DeadEnds => words.text("question-dead-ends").into(),
            Self::Rounds => words.text("question-rounds").into(),
            Self::MarkedRoute => words.text("question-marked-route").into(),
            Self::HighestCount => words.text("question-highest-count").into(),
            Self::LastCount => words.text("question-last-count").into(),
            Self::CellsNumbered(number) => {
                words.filled("question-cells-numbered", [("number", number.into())])
            }
            Self::HighestFromStart => words.text("question-highest-from-start").into(),
            Self::HighestFromFinish => words.text("question-highest-from-finish").into(),
            Self::StartScore => words.text("question-start-score").into(),
            Self::CellsShaded => words.text("question-cells-shaded").into(),
            Self::FirstNumber => words.text("question-first-number").into(),
            Self::StepsToFinish => words.text("question-steps-to-finish").into(),
        }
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

impl Caption {
    pub(crate) fn told_in(self, words: &Catalogue) -> String {
        match self {
            Self::Steps(count) => words.filled("caption-steps", [("count", count.into())]),
            Self::Cells(count) => words.filled("caption-cells", [("count", count.into())]),
            Self::ShadedSoFar { round, shaded } => {
                words.filled("caption-shaded-so-far", [("round", round.into()), ("shaded", shaded.into())])
            }
            Self::AllShaded { round, route } => {
                words.filled("caption-all-shaded", [("round", round.into()), ("route", route.into())])
            }
            Self::NumberedAsFarAs(number) => {
                words.filled("caption-numbered-as-far-as", [("number", number.into())])
            }
            Self::NumberedSoFar(numbered) => {
                words.filled("caption-numbered-so-far", [("numbered", numbered.into())])
            }
            Self::FinishNumbered { route, numbered } => words
                .filled("caption-finish-numbered", [("route", route.into()), ("numbered", numbered.into())]),
            Self::FrontsTouch { route } => words.filled("caption-fronts-touch", [("route", route.into())]),
            Self::Frontier => words.text("caption-frontier").into(),
            Self::StartShaded => words.text("caption-start-shaded").into(),
            Self::LowestScore { steps, guess } => {
                words.filled("caption-lowest-score", [("steps", steps.into()), ("guess", guess.into())])
            }
            Self::ScoresTie { steps, guess } => words.filled(
                "caption-scores-tie",
                [("steps", steps.into()), ("guess", guess.into()), ("score", (steps + guess).into())],
            ),
            Self::FinishShaded { route, shaded } => {
                words.filled("caption-finish-shaded", [("route", route.into()), ("shaded", shaded.into())])
            }
            Self::Chalking(Chalking::NewJunction) => words.text("caption-new-junction").into(),
            Self::Chalking(Chalking::DeadEnd) => words.text("caption-dead-end").into(),
            Self::Chalking(Chalking::OldJunction) => words.text("caption-old-junction").into(),
            Self::Chalking(Chalking::NoDot) => words.text("caption-no-dot").into(),
            Self::Chalking(Chalking::OneDot) => words.text("caption-one-dot").into(),
            Self::CountAtRing { walked, count } => {
                words.filled("caption-count-at-ring", [("walked", walked.into()), ("count", count.into())])
            }
            Self::RobotBegins => words.text("caption-robot-begins").into(),
            Self::RobotProves { walked, route } => {
                words.filled("caption-robot-proves", [("walked", walked.into()), ("route", route.into())])
            }
            Self::ChalkedOut { walked, route } => {
                words.filled("caption-chalked-out", [("walked", walked.into()), ("route", route.into())])
            }
            Self::AtRing { walked } => words.filled("caption-at-ring", [("walked", walked.into())]),
            Self::WalkedOut { walked, route } => {
                words.filled("caption-walked-out", [("walked", walked.into()), ("route", route.into())])
            }
            Self::HandComesBack { walked } => {
                words.filled("caption-hand-comes-back", [("walked", walked.into())])
            }
            Self::BfsNumbers { numbered, shaded } => words
                .filled("caption-bfs-numbers", [("numbered", numbered.into()), ("shaded", shaded.into())]),
            Self::MissesStar { walked } => words.filled("caption-misses-star", [("walked", walked.into())]),
        }
    }
}
