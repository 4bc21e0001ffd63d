//! What can be wrong with a maze's size, word or code.

use mazepress_base::message::Quoted;

const HINT: &str = "Word mazes use only the bundled fonts. Spell it another way.";

mazepress_base::errors! {
    pub(crate) enum MazeError {
        TooFewCells = Invalid,
            "a maze needs at least 2 cells", "Give a larger size, such as 5x5." => "too-few-cells";
        TooManyCells { size: String, most: u64, largest: u32 } = OverLimit,
            "{size} is over the limit of {most} cells",
            "The largest that fits is a size of {largest}." => "too-many-cells";
        MistypedCode { code: Quoted } = BadCode,
            "the code {code} is mistyped",
            "Check each character against the foot of the sheet." => "code-mistyped"(code);
        UnknownCode { code: Quoted } = BadCode,
            "the code {code} is not one that this release knows",
            "Check it, or use a newer mazepress." => "code-unknown"(code);
        WordTooLong = OverLimit, "the word is too long to be made into a maze", "Shorten it." => "word-too-long";
        NoLetters { text: Quoted } = Invalid,
            "{text} has no letters to draw", "Give a word, such as Zoe." => "no-letters";
        MissingLetter { letter: char, code_point: u32 } = MissingGlyph,
            "no font has the character \"{letter}\" (U+{code_point:04X})", "{HINT}" => "missing-letter"(letter);
        Unshapeable { cause: String } = Invalid,
            "the text could not be shaped: {cause}", "{HINT}" => "cannot-be-written";
        TooSmallForShape { columns: u32, rows: u32, shape: String } = Invalid,
            "{columns}x{rows} is too small for this {shape}",
            "Give a larger size, or leave the size out." => "size-too-small";
        OneColumnOfTriangles = Invalid,
            "one column of triangles is not joined up", "Use two columns or more." => "too-few-cells";
    }
}
