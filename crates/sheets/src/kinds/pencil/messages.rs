//! What is said of pencil roads and of writing.

use mazepress_base::message::Quoted;

mazepress_base::errors! {
    pub(super) enum PencilError {
        TooManyLetters { letters: usize, most: usize } = OverLimit,
            "that is {letters} letters to write, over the limit of {most} on a sheet",
            "Give a shorter text, or put commas between those that are to have a sheet each, as in s,a,t,p."
            => "too-many-letters"(letters, most);
        NoStrokes { letter: Quoted } [word] = MissingGlyph,
            "there are no strokes for {letter}",
            "Write a to z or A to Z, with any accents, or the digits. For another script, {word} makes a maze of it."
            => "no-strokes"(letter);
        NothingToWrite { letter: Quoted } = Invalid,
            "{letter} has no letter or digit to write", "Give one, such as s." => "no-strokes"(letter);
        NameInCapitals { text: Quoted } = Invalid,
            "{text} cannot be written", "Write {{name}} in small letters." => "name-in-small-letters";
        CodeNeedsText = MissingShape,
            "this code is right, but its sheet has a text to write, which no code holds",
            "Give the same text again, with the code." => "code-needs-writing";
    }
}

mazepress_base::warnings! {
    pub(super) enum PencilWarning {
        NameNotWritten = NameNotShaped,
            "a name is too long for the page, or has letters with no strokes, so that pupil has pencil roads"
            => "name-not-written";
        TextsLeftOver { used: u32, count: usize } = NoEffect,
            "only the first {used} of the {count} texts are written" => "words-left-over"(used, count);
    }
}

mazepress_base::phrases! {
    pub(super) enum PencilPhrase {
        HasNoWalls, "pencil roads are not a maze";
        HasNoKey, "pencil roads have no key";
        SeriesClimbs, "a series narrows its own roads";
        HasNoPictures, "letters to write have no pictures";
    }
}
