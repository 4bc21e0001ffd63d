//! What every language must be able to say.

/// The fixed words on sheets and keys.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) enum Phrase {
    Maze,
    Mazes,
    TilePuzzle,
    Daily,
    Key,
    Keys,
    Hint,
    Name,
    Date,
    Start,
    Finish,
    /// A number follows this and the next three.
    Sheet,
    Round,
    Part,
    Solution,
    Solutions,
    Contents,
    /// The page's number takes the place of `#`.
    SolutionOnPage,
    BelongsTo,
    /// This and the next four are the instructions of a maze with no story.
    ToFinish,
    ToStar,
    ToPicture,
    FromDot,
    DotToStar,
    Bridges,
    /// The number takes the place of `#`.
    Par,
    /// This and the rest explain the marks on a key.
    DeadEnds,
    SomeDeadEnds,
    ShortestRoute,
    ParRoute,
    LastStretch,
    Bottleneck,
}
