//! Parts a name from what else its cell holds: a list marker, an address, an id or a note.

use super::name::{is_particle, own_words};
use super::vocabulary::{MOST_WORDS, Term, tokens};
use crate::limits::MOST_SHEETS;

/// One of these may stand between a name and a note about it.
const NOTE_OPENERS: [&str; 9] = ["(", "[", "（", " - ", " – ", " — ", ",", ";", ": "];

/// A word with this many figures is an id, a date or a telephone number. "Pupil 1000" has fewer.
const ID_FIGURES: usize = 5;

pub(super) fn without_bullet(text: &str) -> &str {
    let after_figures = text.trim_start_matches(|mark: char| mark.is_ascii_digit());
    let unnumbered = after_figures.strip_prefix(['.', ')']).filter(|rest| rest.len() + 1 < text.len());
    let bare = unnumbered.or_else(|| ["•", "- ", "* "].iter().find_map(|bullet| text.strip_prefix(bullet)));
    bare.map_or(text, str::trim_start)
}

/// Whether it is "#N/A", "#NAME?", "Err:502" or the like, in any language.
pub(super) fn is_spreadsheet_error(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|rest| !rest.contains(char::is_lowercase) && !rest.contains(' '))
        || text.starts_with("Err:")
}

pub(super) fn has_note(text: &str) -> bool {
    tokens(text).iter().any(|token| token.is(&[Term::Note]))
}

fn is_id(text: &str) -> bool {
    let figures = text.chars().filter(char::is_ascii_digit).count();
    let is_login = figures > 0 && text.starts_with(char::is_lowercase) && !text.contains(' ');
    figures >= ID_FIGURES || is_login || text.contains('@')
}

/// Whether it is "10021", "mum: May Tan" or "SEN, PP", and not "4B" or "Ivy", which tell namesakes apart.
fn is_private(aside: &str) -> bool {
    let is_code = !aside.contains(char::is_lowercase)
        && tokens(aside).iter().any(|token| token.could_be(&[Term::Other]));
    is_id(aside) || aside.contains(':') || is_code
}

/// A title or a footer keeps its figures, since they show that it is no name.
fn is_like_a_whole_name(text: &str) -> bool {
    own_words(text) > 1
        && !text.contains(|mark: char| mark.is_numeric() || mark == ':')
        && text.split_whitespace().all(|word| !word.starts_with(char::is_lowercase) || is_particle(word))
        && !tokens(text).iter().any(|token| token.is(&[Term::Title, Term::Summary, Term::Other, Term::Pupil]))
}

/// Drops a private aside in brackets, and an id at either end with all that lies beyond it.
fn without_ids(text: &str) -> String {
    let bracketed =
        text.split_once(['(', '[']).and_then(|(name, rest)| Some((name, rest.split_once([')', ']'])?)));
    if let Some((name, (aside, rest))) =
        bracketed.filter(|(name, (aside, _))| !name.is_empty() && is_private(aside))
    {
        let kept = format!("{}{rest}", name.trim_end());
        if is_like_a_whole_name(name) || (aside.chars().all(char::is_alphanumeric) && is_id(aside)) {
            return kept;
        }
    }
    if !text.contains(|mark: char| mark.is_ascii_digit() || mark == '@') {
        return text.into();
    }
    let words: Vec<&str> = text.split_whitespace().collect();
    let first = usize::from(is_id(words[0]));
    let end = (first..words.len()).find(|&place| is_id(words[place])).unwrap_or(words.len());
    // A program may number its pupils, as far as a list can be long.
    let is_a_count =
        matches!(words[end..], [last] if last.parse::<u32>().is_ok_and(|count| count <= MOST_SHEETS));
    if first == 0 && is_a_count && !words[end - 1].ends_with(['-', '–']) {
        return text.into();
    }
    let kept = words[first..end].join(" ");
    let kept = kept.trim_matches([' ', '-', '–', ',']);
    if is_like_a_whole_name(kept) { kept.into() } else { text.into() }
}

/// Cuts off an address in angle brackets, an id, and a note that a bracket, a dash or a comma sets apart.
pub(super) fn without_notes(text: &str) -> String {
    let text = text
        .split_once('<')
        .filter(|(name, rest)| !name.is_empty() && rest.contains('@'))
        .map_or(text, |(name, _)| name);
    let text = &without_ids(text);
    if !has_note(text) {
        return text.trim().into();
    }
    let mut openers: Vec<usize> =
        NOTE_OPENERS.iter().flat_map(|opener| text.match_indices(opener)).map(|(at, _)| at).collect();
    openers.sort_unstable();
    // The first comma may part a family name from a given one, but all that follows any other opener is the note.
    let keeps_a_name = |at: usize| {
        text[at..].starts_with(',')
            && openers.get(1).is_some_and(|&next| at == openers[0] && !has_note(&text[..next]))
    };
    let cut = openers.iter().copied().find(|&at| at > 0 && !keeps_a_name(at));
    text[..cut.unwrap_or(text.len())].trim().into()
}

/// Gives a cell of a name's column as it may be printed. A note that nothing sets apart is cut off with the small
/// words before it, as in "Ada Marsh has asthma".
pub(super) fn printable(cell: &str) -> String {
    let text = without_notes(without_bullet(cell));
    if is_spreadsheet_error(&text) {
        return String::new();
    }
    if !has_note(&text) {
        return text;
    }
    let mut words: Vec<&str> = text.split_whitespace().take(MOST_WORDS).collect();
    while has_note(&words.join(" ")) || words.last().is_some_and(|word| word.starts_with(char::is_lowercase))
    {
        words.pop();
    }
    words.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_is_cut_off_and_the_name_is_kept_whole() {
        for (cell, name) in [
            ("Ada Marsh (asthma)", "Ada Marsh"),
            ("Ada Marsh - Severe, nut allergy", "Ada Marsh"),
            ("Marsh, Ada, Epilepsy", "Marsh, Ada"),
            ("Marsh, Ada [EpiPen]", "Marsh, Ada"),
            ("Ada Marsh has hay fever", "Ada Marsh"),
            ("Asthma", ""),
            ("Benedict (Ben) Okoro", "Benedict (Ben) Okoro"),
        ] {
            assert_eq!(printable(cell), name);
        }
    }
}
