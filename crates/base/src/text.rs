//! A user's text, made fit to print.

use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result};
use crate::limits::Limits;
use crate::text_messages::TextError;

/// In a word, this stands for the pupil's given name.
pub const NAME_SLOT: &str = "{name}";
/// A list is typed with the comma that the keyboard has.
pub const COMMAS: [char; 4] = [',', '،', '，', '、'];
const LONGEST_TEXT: usize = Limits::TEXT_CHARACTERS;
/// A text of more bytes than this for each allowed character is refused without being tidied.
const MOST_BYTES_A_CHARACTER: usize = 40;

/// Composes the accents, drops the marks of no width, and leaves one plain space between words. A word maze's code
/// holds a hash of what this gives.
pub fn tidy(text: &str) -> String {
    let visible = text.replace(['\u{feff}', '\u{200b}'], "");
    visible.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Puts the figures of other scripts, and the full-width forms, into ASCII.
pub fn in_ascii_figures(text: &str) -> String {
    const ZEROS: [char; 3] = ['٠', '۰', '०'];
    let figure = |mark: char| {
        ZEROS.into_iter().find_map(|zero| char::from_digit(u32::from(mark).checked_sub(zero.into())?, 10))
    };
    // The full-width forms follow ASCII in its order.
    let narrow =
        |mark: char| ('！'..='～').contains(&mark).then(|| char::from((u32::from(mark) - 0xFEE0) as u8));
    text.chars().map(|mark| figure(mark).or_else(|| narrow(mark)).unwrap_or(mark)).collect()
}

/// Gives a number, a size or a code in ASCII, where another keyboard also has letters and marks that look like ours.
pub fn in_ascii(text: &str) -> String {
    const LOOK_ALIKES: [&str; 2] = ["АВСЕНКМОРТХаесорх٫،、", "ABCEHKMOPTXaecopx.,,"];
    let ours = |mark: char| LOOK_ALIKES[0].chars().zip(LOOK_ALIKES[1].chars()).find(|pair| pair.0 == mark);
    in_ascii_figures(text).chars().map(|mark| ours(mark).map_or(mark, |pair| pair.1)).collect()
}

pub fn too_long(most: usize) -> Error {
    TextError::TooLong { most }.into()
}

/// Text to be printed: composed, on one line, and of a length that fits.
#[derive(Clone, Debug, PartialEq)]
pub struct Text(pub String);

impl Text {
    pub fn new(text: &str) -> Result<Self> {
        Self::of_at_most(text, LONGEST_TEXT)
    }

    pub fn of_at_most(text: &str, most: usize) -> Result<Self> {
        if text.len() > most * MOST_BYTES_A_CHARACTER {
            return Err(too_long(most));
        }
        let text = tidy(text);
        if let Some(control) = text.chars().find(|character| character.is_control()) {
            return Err(TextError::ControlCharacter { code_point: u32::from(control) }.into());
        }
        if text.chars().count() > most { Err(too_long(most)) } else { Ok(Self(text)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tidying_composes_accents_and_evens_out_spaces() {
        assert_eq!(tidy("\u{feff} Zoe\u{308}\u{a0}\t A\u{200b}l\n"), "Zoë Al");
    }
}
