//! What is said of a maze in a file.

use mazepress_base::message::{Message, Quoted};

const FORMATS: &str = "A maze file is rows of walls and spaces, a matrix of 0 and 1, posts (o or +) joined by - and |, box drawing, a .num list of walls, or a picture.";

mazepress_base::errors! {
    pub(crate) enum MazeFileError {
        LongerRow { width: usize } = BadFile,
            "this row is longer than the others, which have {width} characters",
            "Make every row the same length." => "uneven-row";
        ShorterRow { width: usize } = BadFile,
            "this row is shorter than the others, which have {width} characters",
            "End it with #, or with . for floor." => "uneven-row";
        NotAMatrix = BadFile,
            "these rows of numbers are not a matrix of 0 and 1 with rows of one length",
            "{FORMATS}" => "not-a-maze";
        CellNotListed { x: usize, y: usize } = BadFile,
            "no line of this list of walls gives the cell {x} {y}",
            "Give each cell one line, and each wall on both its sides." => "not-a-maze";
        WallsDisagree { other: usize, side: String } = BadFile,
            "this cell and line {other} disagree on the wall to its {side}",
            "Give each cell one line, and each wall on both its sides." => "not-a-maze";
        TooLarge = OverLimit,
            "the maze is over the limit of 1,000,000 cells", "Use one of at most 1000x1000." => "maze-too-large";
        SecondStart = BadFile, "this is a second S", "Keep one start." => "maze-ends";
        BothLettersInACell = BadFile, "S and G are in one cell", "Move one of them." => "maze-ends";
        Outside { column: u32, row: u32, last_column: u32, last_row: u32 } = Invalid,
            "{column},{row} is outside the maze",
            "Give a column from 0 to {last_column} and a row from 0 to {last_row}, counting from the top left."
            => "outside-the-maze"(last_column, last_row);
        InAWall { column: u32, row: u32, nearest: String } = Invalid,
            "{column},{row} is a wall", "The nearest floor is {nearest}." => "in-a-wall"(nearest);
        NoFloor { column: u32, row: u32 } = Invalid,
            "{column},{row} is a wall", "Check the file, which has no floor." => "not-a-maze";
        NoEnds { missing: String, gaps: usize } [start, goal] = BadFile,
            "this maze has no {missing}, and {gaps} gaps in its border to stand in",
            "Mark the start with S and the goal with G, leave exactly two gaps, or give {start} X,Y and {goal} \
             X,Y." => "maze-ends";
        EndsInOneCell = Invalid, "the start and the goal are in one cell", "Move one of them." => "same-place";
        NotAPlace { text: Quoted } = Invalid,
            "{text} is not a place", "Give its column and its row, counting from 0 at the top left, such as 3,4."
            => "not-a-place";
        Damaged { cause: String } = BadFile,
            "the picture is damaged: {cause}", "Save it again as PNG." => "picture-damaged";
        TooManyPixels { width: u32, height: u32 } = OverLimit,
            "a picture of {width}x{height} is over the limit of 40 megapixels",
            "Save it with fewer pixels to a cell." => "picture-too-large";
        NoWalls = BadFile,
            "the picture has no dark walls in it", "Use one with dark walls on a light ground." => "walls-unclear";
        Pdf = BadFile,
            "this is a PDF, which cannot be read as a maze",
            "Export its page as PNG, and crop that to the maze." => "not-a-maze";
        OtherFormat { name: String } = BadFile,
            "{name} pictures cannot be read", "Save it as PNG." => "not-a-maze";
        NoGrid = BadFile,
            "the picture's walls do not lie on a grid that can be read with confidence",
            "Crop it to the maze. Its walls must be dark and square to the page, with nothing drawn in black \
             between them." => "walls-unclear";
        LongerThanFirstRow = BadFile,
            "this row is longer than the first", "Make every row the same length." => "uneven-row";
        NoLastPosts = BadFile,
            "the maze ends without its last row of posts", "Check that the whole file was copied." => "not-a-maze";
        Unexpected { wanted: String, found: String } = BadFile,
            "expected {wanted}, but found {found}", "{FORMATS}" => "not-a-maze";
        NoMaze = BadFile, "there is no maze in this file", "{FORMATS}" => "not-a-maze";
    }
}

mazepress_base::warnings! {
    pub(crate) enum MazeFileWarning {
        WallGuessed { wall: char } = MazeGuess,
            "{wall} was taken for a wall; if it is floor, swap the digits" => "walls-guessed"(wall);
        EndsGuessed { marked: String, from: String, to: String } [start, goal] = MazeGuess,
            "the maze has {marked} marked, so it runs from {from} to {to}; {start} and {goal} choose others"
            => "ends-guessed";
        Both { first: Message, second: Message } = MazeGuess,
            "{first}; and {second}" => "one-after-another"(first, second);
    }
}
