//! Text files, however they were saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::error::{Error, Result};
use crate::limits::Limits;
use crate::meter;
use crate::text_messages::{TextError, TextWarning};
use crate::warning::Warning;

/// Decoding takes at most this much memory: a byte may become three, and the text is copied twice.
pub const BYTES_PER_BYTE: usize = 10;

pub fn check_size(bytes: &[u8]) -> Result<()> {
    if bytes.len() > Limits::FILE_BYTES {
        return Err(TextError::FileTooLarge.into());
    }
    Ok(())
}

/// A text with `\n` for every line end.
pub struct Decoded {
    pub text: String,
    pub encoding: &'static str,
    is_guessed: bool,
}

/// What is known of a text's encoding, apart from its bytes.
#[derive(Clone, Copy, Default)]
pub struct Clues {
    pub encoding: Option<&'static Encoding>,
    /// This is the domain of a country that it may come from, such as `pl`.
    pub domain: Option<&'static str>,
}

impl Decoded {
    /// Gives the warning that a guess deserves. It quotes letters and no words, which may be private.
    pub fn warning(&self, field: &str) -> Option<Warning> {
        const SHOWN: usize = 8;
        let mut letters: Vec<String> = Vec::new();
        for letter in
            self.text.chars().filter(|letter| self.is_guessed && !letter.is_ascii()).map(String::from)
        {
            if letters.len() < SHOWN && !letters.contains(&letter) {
                letters.push(letter);
            }
        }
        self.is_guessed.then(|| {
            TextWarning::EncodingGuessed { name: self.encoding.into(), letters: letters.join(" ") }.at(field)
        })
    }
}

pub fn text(bytes: &[u8]) -> Result<Decoded> {
    text_with(bytes, Clues::default())
}

pub fn text_with(bytes: &[u8], clues: Clues) -> Result<Decoded> {
    /// The detector cannot be interrupted, so it is given the text in pieces of this many bytes.
    const PIECE: usize = 1 << 16;
    check_size(bytes)?;
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let known = marked.or(clues.encoding).or_else(|| str::from_utf8(bytes).is_ok().then_some(UTF_8));
    let guess = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        for piece in bytes.chunks(PIECE) {
            meter::check_in();
            detector.feed(piece, false);
        }
        detector.feed(&[], true);
        detector.guess(clues.domain.map(str::as_bytes), Utf8Detection::Deny)
    };
    let (text, encoding, damaged) = known.unwrap_or_else(guess).decode(bytes);
    let text =
        text.trim_end_matches(['\u{1a}', '\0']).replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n");
    let foreign = |c: char| (c.is_control() && !c.is_whitespace()) || (damaged && c == '\u{fffd}');
    if let Some(offset) = text.find(foreign) {
        let line = text[..offset].matches('\n').count() + 1;
        return Err(match text[offset..].chars().next().filter(|mark| mark.is_ascii()) {
            Some(mark) => Error::from(TextError::ControlInFile { line, code_point: mark as u32 }),
            None => Error::from(TextError::NotInEncoding { line, name: encoding.name().into() }),
        });
    }
    Ok(Decoded { text: text.replace('\u{feff}', ""), encoding: encoding.name(), is_guessed: known.is_none() })
}
