//! What can be wrong with a text, or with the bytes of one.

use crate::message::Quoted;

crate::errors! {
    pub(crate) enum TextError {
        FileTooLarge = OverLimit,
            "the file is larger than the limit of 32 MiB", "Use a smaller file." => "file-too-large";
        ControlInFile { line: usize, code_point: u32 } = BadFile,
            "line {line} is not plain text: it has the control character U+{code_point:04X}",
            "Check that it is the right file, and save it as UTF-8 text." => "not-a-list";
        NotInEncoding { line: usize, name: String } = BadFile,
            "line {line} is not {name} text",
            "Check that it is the right file, and save it as UTF-8 text." => "not-a-list";
        NotAChoice { text: Quoted, near: String, choices: String } = Invalid,
            "{text} is not one of the choices", "{near}The choices are {choices}." => "not-a-choice"(text);
        TooLong { most: usize } = OverLimit,
            "the text is over the limit of {most} characters", "Shorten it." => "text-too-long"(most);
        ControlCharacter { code_point: u32 } = Invalid,
            "the text holds the control character U+{code_point:04X}", "Take it out." => "invisible-character";
    }
}

crate::warnings! {
    pub(crate) enum TextWarning {
        EncodingGuessed { name: String, letters: String } [encoding] = EncodingGuess,
            "the file does not say its encoding, and was read as {name}, which gives {letters}; if those are \
             wrong, save it as UTF-8, or name a list's encoding with {encoding}" => "letters-guessed"(letters);
    }
}
