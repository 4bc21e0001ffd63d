//! Parts a name from what else its cell holds: a list marker, an address, an id or a note.

use mazepress_base::limits::MOST_SHEETS;

use super::name_words::{is_particle, is_suffix, own_words};
use super::notes::parted;
use super::vocabulary::{MOST_WORDS, Term, is_just, tokens};

/// One of these may stand between a name and a note that is known by its words.
const NOTE_OPENERS: [&str; 3] = [",", ";", ": "];

/// A word with this many figures is an id, a date or a telephone number. "Pupil 1000" has fewer.
const ID_FIGURES: usize = 5;

pub(super) fn without_bullet(text: &str) -> &str {
    let after_figures = text.trim_start_matches(char::is_numeric);
    let unnumbered =
        after_figures.strip_prefix(['.', ')', '、', '．', '）']).filter(|_| after_figures.len() < text.len());
    let unlettered = || text.strip_prefix(char::is_lowercase)?.strip_prefix(") ");
    // In "10021 - Ada Marsh" the name is what follows the dash.
    let after_id = || {
        let (first, rest) =
            text.split_once(' ').filter(|(first, _)| first.starts_with(char::is_numeric) || is_id(first))?;
        ["- ", "– ", "— "].iter().find_map(|dash| rest.strip_prefix(dash)).filter(|_| !first.contains('('))
    };
    let unbulleted = || ["•", "- ", "– ", "— ", "* "].iter().find_map(|bullet| text.strip_prefix(bullet));
    let undashed = || text.strip_prefix('-').filter(|rest| rest.starts_with(char::is_uppercase));
    let unbolded = || text.strip_prefix("**").filter(|rest| rest.contains("**"));
    unnumbered
        .or_else(unbolded)
        .or_else(undashed)
        .or_else(unlettered)
        .or_else(after_id)
        .or_else(unbulleted)
        .map_or(text, str::trim_start)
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

/// A title or a footer keeps its figures, since they show that it is no name.
pub(super) fn is_like_a_whole_name(text: &str) -> bool {
    own_words(text) > 1
        && !text.contains(|mark: char| mark.is_numeric() || mark == ':')
        && text.split_whitespace().all(|word| !word.starts_with(char::is_lowercase) || is_particle(word))
        && !tokens(text).iter().any(|token| token.is(&[Term::Title, Term::Summary, Term::Other, Term::Pupil]))
}

/// Drops an id at either end, with all that lies beyond it.
fn without_ids(text: &str) -> String {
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

/// Cuts off all that stands in brackets or after a dash, any id, and a known note.
pub(super) fn without_notes(text: &str) -> String {
    without_known_notes(&without_ids(&parted(text).name))
}

/// Cuts off a note of health or needs that a comma or the like sets apart.
pub(super) fn without_known_notes(text: &str) -> String {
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

/// Cuts off the words in small letters that follow a name, as in "Ada Marsh, lives with gran".
fn without_small_words(text: &str) -> &str {
    let words: Vec<&str> = text.split(' ').take(MOST_WORDS).collect();
    let is_small = |word: &str| {
        word.chars().filter(|letter| letter.is_lowercase()).count() > 1
            && !word.contains(char::is_uppercase)
            && !is_particle(word)
            && !is_suffix(word)
    };
    // One small word is more likely a particle that is not in the list, or a name whose capital was missed.
    let is_of_the_name = |place: usize| match words.get(place + 1) {
        Some(next) => !is_small(next) && (is_particle(next) || !is_just(words[place], Term::Filler)),
        None => place == 1 || (place > 0 && is_particle(words[place - 1])),
    };
    let Some(first) = (0..words.len()).find(|&place| is_small(words[place]) && !is_of_the_name(place)) else {
        return text;
    };
    let kept =
        words[..first].iter().rposition(|word| word.contains(char::is_uppercase)).map_or(0, |last| last + 1);
    let name = text[..words[..kept].join(" ").len()].trim_end_matches([',', ';', ':', '/', '|']);
    // In "Marsh, ada jane" the given name is still to come.
    if own_words(name) > usize::from(text[name.len()..].starts_with(',')) { name } else { text }
}

/// Gives a cell of a name's column as it may be printed. A note that nothing sets apart is cut off with the small
/// words before it, as in "Ada Marsh has asthma".
pub(super) fn printable(cell: &str) -> String {
    let text = without_notes(without_bullet(cell));
    if is_spreadsheet_error(&text) {
        return String::new();
    }
    if !has_note(&text) {
        return without_small_words(&text.replace(['\n', '\t'], " ")).into();
    }
    let mut words: Vec<&str> = text.split_whitespace().take(MOST_WORDS).collect();
    let last = (0..words.len()).find(|&last| has_note(&words[..=last].join(" "))).unwrap_or(0);
    words.truncate((0..=last).rfind(|&first| has_note(&words[first..=last].join(" "))).unwrap_or(0));
    let has_capitals = words.iter().any(|word| word.contains(char::is_uppercase));
    while words.pop_if(|word| has_capitals && word.starts_with(char::is_lowercase)).is_some() {}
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
            ("Jo Kay Pupil Premium", "Jo Kay"),
            ("ben okoro foster care", "ben okoro"),
            ("Dev lives with gran", "Dev"),
            ("Tom Smith jr", "Tom Smith jr"),
            ("Di Fox at Refuge", "Di Fox"),
            ("Jack b", "Jack b"),
            ("**Ada Marsh**", "Ada Marsh"),
            ("Ada\nsits alone", "Ada"),
            ("Ella smith", "Ella smith"),
            ("Mary jane Watson", "Mary jane Watson"),
            ("Jan in 't Veld", "Jan in 't Veld"),
            ("Anna von und zu Berg", "Anna von und zu Berg"),
            ("Jan van dijk", "Jan van dijk"),
            ("Ada Marsh, lives with Gran", "Ada Marsh"),
            ("Ada Marsh / do not release", "Ada Marsh"),
            ("Jordi Puig i Soler", "Jordi Puig i Soler"),
            ("10021 - Ada Marsh - fostered", "Ada Marsh"),
        ] {
            assert_eq!(printable(cell), name);
        }
    }
}
