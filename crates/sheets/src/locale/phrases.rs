//! What every language must be able to say.

use mazepress_base::keyword::keywords;

keywords!(
/// The fixed words on sheets and keys, with the names by which a user replaces them.
Phrase {
    Maze = "maze",
    Mazes = "mazes",
    TilePuzzle = "tile-puzzle",
    Daily = "daily",
    Key = "key",
    Keys = "keys",
    Hint = "hint",
    Name = "name",
    Date = "date",
    Start = "start",
    Finish = "finish",
    // A number follows this and the next four.
    Sheet = "sheet",
    Set = "set",
    Round = "round",
    Part = "part",
    Solution = "solution",
    Solutions = "solutions",
    Contents = "contents",
    // The page's number takes the place of `#`.
    SolutionOnPage = "solution-on-page",
    BelongsTo = "belongs-to",
    Ages = "ages",
    LargePrint = "large-print",
    Certificate = "certificate",
    // The book's title follows this, on a line of its own.
    ForFinishing = "for-finishing",
    AwardedTo = "awarded-to",
    Signed = "signed",
    // This and the next five are the instructions of a maze with no story.
    ToFinish = "to-finish",
    ToStar = "to-star",
    ToPicture = "to-picture",
    FromDot = "from-dot",
    DotToStar = "dot-to-star",
    AlongTheRoad = "along-the-road",
    Bridges = "bridges",
    // The number takes the place of `#`.
    Par = "par",
    // This and the rest explain the marks on a key.
    DeadEnds = "dead-ends",
    SomeDeadEnds = "some-dead-ends",
    ShortestRoute = "shortest-route",
    ParRoute = "par-route",
    LastStretch = "last-stretch",
    Bottleneck = "bottleneck",
});
