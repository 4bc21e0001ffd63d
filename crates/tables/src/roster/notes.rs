//! Parts a name from what stands in brackets or after a dash. No list of known notes could be whole, so what a note
//! says plays no part in this.

use unicode_bidi::BidiDataSource;
use unicode_bidi::data_source::BidiMatchedOpeningBracket;
use unicode_normalization::UnicodeNormalization;

use super::name_words::{is_particle, own_words};

const DASHES: &str = "-‐‑‒–−﹣－";
/// These begin a note even with no space beside them.
const NOTE_MARKS: &str = "—―*†";
/// A longer number, such as 504, says something of the child.
const LONGEST_COUNT: usize = 2;

/// A cell of a name's column.
pub(super) struct Parted<'a> {
    pub(super) name: String,
    /// Each has its brackets or its dash.
    pub(super) notes: Vec<&'a str>,
    /// The last note has nothing to end it, so it goes on past any comma.
    pub(super) runs_on: bool,
}

/// Gives the kind of any of Unicode's brackets, whatever its width, and whether it opens.
fn bracket(mark: char) -> Option<(char, bool)> {
    let BidiMatchedOpeningBracket { opening, is_open } =
        unicode_bidi::HardcodedBidiData.bidi_matched_opening_bracket(mark)?;
    Some((std::iter::once(opening).nfkc().next()?, is_open))
}

pub(super) fn opens(mark: char) -> bool {
    bracket(mark).is_some_and(|(_, is_open)| is_open)
}

pub(super) fn closes(mark: char) -> bool {
    bracket(mark).is_some_and(|(_, is_open)| !is_open)
}

/// The outermost bracket that is open. Only its own kind can close it, so no other mark in a note ends that early.
#[derive(Default)]
pub(super) struct Enclosure {
    kind: char,
    depth: usize,
}

impl Enclosure {
    pub(super) fn is_open(&self) -> bool {
        self.depth > 0
    }

    pub(super) fn take(&mut self, mark: char) {
        match Some(mark).filter(|mark| !mark.is_alphanumeric()).and_then(bracket) {
            Some((kind, true)) if !self.is_open() => *self = Self { kind, depth: 1 },
            Some((kind, true)) if kind == self.kind => self.depth += 1,
            Some((kind, false)) if kind == self.kind => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
    }
}

/// Whether a note that has no end begins here. A closing bracket does so only if none is open.
fn begins_note(text: &str, at: usize, mark: char) -> bool {
    let (before, after) = (&text[..at], &text[at + mark.len_utf8()..]);
    let is_spaced =
        before.ends_with(char::is_whitespace) || after.starts_with([' ', '\u{a0}', '\u{3000}', '-']);
    let sets_apart = (DASHES.contains(mark) && is_spaced) || NOTE_MARKS.contains(mark);
    closes(mark) || (at > 0 && (sets_apart || (mark == '<' && !text.starts_with('<'))))
}

/// Whether words after a bracket carry a name on, as in "Benedict (Ben) Okoro".
fn carries_on(name: &str, words: &str) -> bool {
    let is_small = |word: &str| word.starts_with(char::is_lowercase) && !is_particle(word);
    let has_capitals = name.contains(char::is_uppercase);
    let is_prose = has_capitals && words.split([' ', ',']).any(is_small);
    !is_prose && !words.contains(|mark: char| mark.is_numeric() || ":;!?".contains(mark))
}

pub(super) fn parted(text: &str) -> Parted<'_> {
    let (mut brackets, mut open, mut end) = (Vec::new(), 0, text.len());
    let mut enclosure = Enclosure::default();
    for (at, mark) in text.char_indices().filter(|(_, mark)| !mark.is_alphanumeric()) {
        let was_open = enclosure.is_open();
        if !was_open && begins_note(text, at, mark) {
            end = at;
            break;
        }
        open = if was_open { open } else { at };
        enclosure.take(mark);
        brackets.extend((was_open && !enclosure.is_open()).then(|| open..at + mark.len_utf8()));
    }
    end = if enclosure.is_open() { open } else { end };
    let mut name = text[..brackets.first().map_or(end, |first| first.start)].trim().to_owned();
    // A bracket inside a note can make the rest of that note seem to stand outside.
    let has_stray = !text[end..].starts_with(opens) && text[end..].contains(closes);
    let is_in_doubt = has_stray || (own_words(&name) > 1 && (brackets.len() > 1 || enclosure.is_open()));
    let mut notes = Vec::new();
    for (place, bracket) in brackets.iter().enumerate() {
        let words = text[bracket.end..brackets.get(place + 1).map_or(end, |next| next.start)].trim();
        notes.push(&text[bracket.clone()]);
        if name.is_empty() || (!is_in_doubt && carries_on(&name, words)) {
            name = format!("{name} {words}").trim().into();
        } else {
            notes.extend(Some(words).filter(|words| !words.is_empty()));
        }
    }
    notes.extend(Some(text[end..].trim()).filter(|note| !note.is_empty()));
    Parted {
        name: name.trim_end_matches([',', ' ']).trim_end_matches(" :").into(),
        notes,
        runs_on: end < text.len(),
    }
}

/// Whether a note is a lone letter or number, such as the B of "Sam (B)".
pub(super) fn is_a_mark(note: &str) -> bool {
    let inner = note.trim_matches(|mark: char| !mark.is_alphanumeric());
    let count = inner.chars().count();
    let frame =
        note.chars().filter(|&mark| !mark.is_whitespace() && mark != '.').count() - count.min(LONGEST_COUNT);
    frame <= 2 && (count == 1 || (count == LONGEST_COUNT && inner.chars().all(char::is_numeric)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_whole_wherever_its_notes_stand() {
        for (cell, name) in [
            ("Ada Marsh (foster care)", "Ada Marsh"),
            ("(new) Ada Marsh [mum (not dad)]", "Ada Marsh"),
            ("Benedict (Ben) Okoro (SEN)", "Benedict Okoro"),
            ("Mary Jane (MJ) Smith", "Mary Jane Smith"),
            ("Ada Marsh (mum) collects on Fridays", "Ada Marsh"),
            ("Ada Marsh (a) Secret (b)", "Ada Marsh"),
            ("Ada (a) Secret)", "Ada"),
            ("Ada Marsh (never closed", "Ada Marsh"),
            ("Ada (a] Secret [b)", "Ada"),
            ("山田(やまだ）花子", "山田 花子"),
            ("Ada Marsh :)", "Ada Marsh"),
            ("Ada Marsh -Fostered", "Ada Marsh"),
            ("Ada Marsh—Fostered", "Ada Marsh"),
            ("Ada Marsh*", "Ada Marsh"),
            ("Ada Marsh <Fostered>", "Ada Marsh"),
            ("王芳（寄养）", "王芳"),
            ("山田【要配慮】花子", "山田 花子"),
            ("Anna-Lena Smith–Jones", "Anna-Lena Smith–Jones"),
            ("<b>Al</b>", "<b>Al</b>"),
        ] {
            assert_eq!(parted(cell).name, name);
        }
    }
}
