//! A message that no rule covers keeps its English, less whatever is meant for a programmer.

use mazepress_sheets::page::capitalised;

use crate::words::PageWords;

/// A sentence that holds one of these is advice for another entrance.
const NOT_FOR_THE_PAGE: [&str; 7] =
    [" --", "command line", "job file", "JSON", "/v1/", "base64", "mazepress "];
const PLAINER: [(&str, &str); 9] = [
    ("mask", "picture"),
    ("roster", "class list"),
    ("preset", "level"),
    ("seed", "set number"),
    ("landscape", "sideways"),
    ("braid", "loops"),
    ("weave", "bridges"),
    ("effort", "difficulty"),
    ("items", "questions"),
];

fn plainer_word(word: &str) -> String {
    let core = word.trim_matches(|mark: char| !mark.is_alphanumeric());
    let known = PLAINER.iter().find(|(own, _)| *own == core).map(|(_, plain)| (*plain).to_owned());
    let label =
        || PageWords::english().label(core).filter(|_| core.contains('_')).map(|label| format!("“{label}”"));
    known.or_else(label).map_or(word.into(), |plain| word.replacen(core, &plain, 1))
}

/// What stands in quotation marks is the user's own, and is left alone.
fn plainer_text(text: &str) -> String {
    let part = |(place, part): (usize, &str)| -> String {
        if place % 2 == 1 { part.into() } else { part.split_inclusive(' ').map(plainer_word).collect() }
    };
    text.split('"').enumerate().map(part).collect::<Vec<_>>().join("\"")
}

pub(super) fn plainer(message: &str, hint: &str) -> String {
    let is_for_the_page =
        |text: &&str| !NOT_FOR_THE_PAGE.iter().any(|mark| format!(" {text}").contains(mark));
    let mut clauses = message.split("; ");
    let message: Vec<&str> = clauses.next().into_iter().chain(clauses.filter(is_for_the_page)).collect();
    let mut said = capitalised(&plainer_text(&message.join("; ")));
    if !said.ends_with(['.', '?', '!']) {
        said.push('.');
    }
    let advice: String = hint.split_inclusive(". ").filter(is_for_the_page).collect();
    format!("{said} {}", plainer_text(&advice)).trim_end().into()
}

#[cfg(test)]
mod tests {
    use super::plainer;

    #[test]
    fn options_get_their_controls_names_and_flags_are_left_out() {
        assert_eq!(
            plainer("the mask \"my mask\" is odd; --font helps", "Leave out large_print. Or give --size 3."),
            "The picture \"my mask\" is odd. Leave out “Large print”."
        );
    }
}
