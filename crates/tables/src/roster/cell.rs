//! What the text of a cell looks like, whatever its heading says.

use super::aside::{is_spreadsheet_error, without_bullet, without_notes};
use super::name_words::is_particle;
use super::vocabulary::{Term, Token, tokens};

/// A text of more words than this is a sentence.
const LONGEST_NAME: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Look {
    Name,
    /// It has words and figures, as "Sam 2" and "Seite 1 von 1" do.
    Numbered,
    Initial,
    Sentence,
    /// It is a title, a total, a heading or a form's field.
    Label,
    /// It is a word that describes a person, such as "Female" or "Teacher".
    Category,
    /// It speaks of health or of needs.
    Note,
    /// It is a number, a date, a login, an address or a spreadsheet's error.
    Data,
}

const LABEL_WORDS: &[Term] = &[
    Term::Name,
    Term::Given,
    Term::Family,
    Term::FamilyFirst,
    Term::Other,
    Term::Title,
    Term::Summary,
    Term::Section,
    Term::Level,
    Term::OwnLevel,
];
const CATEGORY_WORDS: &[Term] = &[Term::Category, Term::Adult, Term::Pupil];

/// Whether one word is an id or a login. "Sam2" is the second Sam.
fn is_identifier(word: &str) -> bool {
    let stem = word.strip_suffix(|last: char| last.is_ascii_digit()).unwrap_or(word);
    let is_proper = stem.starts_with(char::is_uppercase) && stem.contains(char::is_lowercase);
    let has_figures = stem.contains(char::is_numeric) || (stem.len() < word.len() && !is_proper);
    has_figures
        || (word.trim_end_matches('.').contains(['.', '_', '\\']) && word.starts_with(char::is_lowercase))
}

fn is_sentence(words: &[&str]) -> bool {
    let is_common = |word: &&&str| word.starts_with(char::is_lowercase) && !is_particle(word);
    words.len() > LONGEST_NAME
        || (words[0].starts_with(char::is_uppercase) && words.iter().filter(is_common).count() >= 2)
}

pub(super) fn look(cell: &str) -> Look {
    let text = without_notes(without_bullet(cell));
    if text.contains('@')
        || text.contains("://")
        || !text.contains(char::is_alphabetic)
        || is_spreadsheet_error(&text)
    {
        return Look::Data;
    }
    let (tokens, words): (_, Vec<&str>) = (tokens(&text), text.split_whitespace().collect());
    let has = |terms: &[Term]| tokens.iter().any(|token| token.is(terms));
    let is_all_known = tokens.iter().all(|token| token.is_known() || token.is_number);
    let begins_with = |test: fn(&Token) -> bool| tokens.first().is_some_and(test);
    if has(&[Term::Note]) {
        Look::Note
    } else if text.contains([':', '：'])
        || text.starts_with("# ")
        || begins_with(|token| token.is(&[Term::Summary]))
    {
        Look::Label
    } else if text.contains(char::is_numeric) && words.len() > 1 {
        let is_count = begins_with(|token| token.is_number || token.could_be(&[Term::Summary]));
        if (is_count && is_all_known) || has(&[Term::Title]) {
            Look::Label
        } else if begins_with(|token| token.is_number) {
            Look::Data
        } else {
            Look::Numbered
        }
    } else if words.len() == 1 && is_identifier(words[0]) {
        Look::Data
    } else if has(&[Term::Title]) || (is_all_known && has(LABEL_WORDS)) {
        Look::Label
    } else if is_all_known && has(CATEGORY_WORDS) {
        Look::Category
    } else if text.trim_end_matches('.').chars().count() == 1
        && text.starts_with(|letter: char| letter.is_uppercase() || letter.is_lowercase())
    {
        Look::Initial
    } else if is_sentence(&words) {
        Look::Sentence
    } else {
        Look::Name
    }
}

/// Who a cell such as "student" or "TeacherEnrollment" says that someone is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Person {
    Pupil,
    Adult,
}

pub(super) fn person(cell: &str) -> Option<Person> {
    let tokens = tokens(cell);
    let has = |term: Term| {
        tokens.len() <= 3
            && tokens.iter().any(|token| {
                token.is(&[term])
                    || (tokens.len() == 1 && token.could_be(&[term]) && !token.is_also_a_given_name)
            })
    };
    [(Term::Adult, Person::Adult), (Term::Pupil, Person::Pupil)]
        .into_iter()
        .find(|(term, _)| has(*term))
        .map(|(_, person)| person)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_told_from_what_stands_round_them() {
        let cases: [(Look, &[&str]); 7] = [
            (
                Look::Name,
                &[
                    "Ada",
                    "Page Turner",
                    "Given",
                    "Asma Khan",
                    "Mark House",
                    "Sam2",
                    "J. R. de la Cruz",
                    "3. Bo",
                    "王",
                    "ada marsh",
                    "Ada (asthma)",
                    "Le An",
                ],
            ),
            (Look::Numbered, &["Sam 2", "Pupil 14", "Sida 1 av 2"]),
            (
                Look::Label,
                &[
                    "Page 1 of 1",
                    "Number of pupils: 3",
                    "Printed by Dee Rowe",
                    "Oak Class",
                    "Points Possible",
                    "28 élèves",
                    "Girls",
                ],
            ),
            (Look::Category, &["Female", "None", "teacher", "männlich"]),
            (Look::Note, &["Asthma", "Severe nut allergy", "Asthma - mild"]),
            (
                Look::Data,
                &[
                    "1001",
                    "4B",
                    "am1",
                    "S10442",
                    "ada.marsh",
                    "a@example.org",
                    "#N/A",
                    "#¡REF!",
                    "01/03/2018",
                    "4 Sep 2026",
                    "---",
                ],
            ),
            (Look::Sentence, &["Must sit near the front"]),
        ];
        for (wanted, cells) in cases {
            cells.iter().for_each(|cell| assert_eq!(look(cell), wanted, "{cell}"));
        }
    }
}
