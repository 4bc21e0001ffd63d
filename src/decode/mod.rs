//! Text files, however they were saved.

mod legacy;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use legacy::Guess;

use crate::error::{Error, Result};
use crate::limits::Limits;
use crate::warning::{Warning, WarningKind};

/// Decoding takes at most this much memory: a byte may become three, and the text is copied twice.
pub(crate) const BYTES_PER_BYTE: usize = 10;

pub(crate) fn check_size(bytes: &[u8]) -> Result<()> {
    if bytes.len() > Limits::FILE_BYTES {
        return Err(Error::over_limit("the file is larger than the limit of 32 MiB", "Use a smaller file."));
    }
    Ok(())
}

/// A text with `\n` for every line end.
pub(crate) struct Decoded {
    pub(crate) text: String,
    pub(crate) encoding: &'static str,
    /// Another encoding could have been meant, and would give other letters.
    is_in_doubt: bool,
}

impl Decoded {
    /// Gives the warning that a doubtful guess deserves. It quotes letters and no words, which may be private.
    pub(crate) fn warning(&self, field: &str) -> Option<Warning> {
        const SHOWN: usize = 8;
        let mut letters: Vec<String> = Vec::new();
        for letter in
            self.text.chars().filter(|letter| self.is_in_doubt && !letter.is_ascii()).map(String::from)
        {
            if letters.len() < SHOWN && !letters.contains(&letter) {
                letters.push(letter);
            }
        }
        let message = format!(
            "the file does not say its encoding, and was read as {}, which gives {}; if those are wrong, save it as UTF-8",
            self.encoding,
            letters.join(" ")
        );
        self.is_in_doubt.then(|| Warning::new(WarningKind::EncodingGuess, field, message))
    }
}

pub(crate) fn text(bytes: &[u8]) -> Result<Decoded> {
    check_size(bytes)?;
    let marked = Encoding::for_bom(bytes);
    let unicode = marked.map(|(encoding, _)| encoding).or_else(|| unmarked_unicode(bytes));
    let Guess { encoding, is_safe } =
        unicode.map_or_else(|| legacy::guess(bytes), |encoding| Guess { encoding, is_safe: true });
    let (text, damaged) =
        encoding.decode_without_bom_handling(&bytes[marked.map_or(0, |(_, length)| length)..]);
    let text =
        text.trim_end_matches(['\u{1a}', '\0']).replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n");
    let foreign = |c: char| (c.is_control() && !c.is_whitespace()) || (damaged && c == '\u{fffd}');
    if let Some(offset) = text.find(foreign) {
        let line = text[..offset].matches('\n').count() + 1;
        let message = match text[offset..].chars().next().filter(|mark| mark.is_ascii()) {
            Some(mark) => {
                format!("line {line} is not plain text: it has the control character U+{:04X}", mark as u32)
            }
            None => format!("line {line} is not {} text", encoding.name()),
        };
        return Err(Error::bad_file(message, "Check that it is the right file, and save it as UTF-8 text."));
    }
    Ok(Decoded { text: text.replace('\u{feff}', ""), encoding: encoding.name(), is_in_doubt: !is_safe })
}

/// UTF-16 with no mark is known by the zeros in every other byte.
fn unmarked_unicode(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first: usize| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if even.max(odd) > bytes.len() / 20 && even.min(odd) * 4 < even.max(odd) {
        return Some(if odd > even { UTF_16LE } else { UTF_16BE });
    }
    str::from_utf8(bytes).is_ok().then_some(UTF_8)
}
