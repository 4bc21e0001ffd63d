//! Puts a pupil's name together from the cells of their row.

use unicode_script::{Script, UnicodeScript};

use super::aside::{has_note, printable, without_bullet, without_known_notes, without_notes};
use super::name_words::{is_particle, is_suffix, own_words};
use super::notes::parted;
use super::table::Row;
use super::vocabulary::{Term, key, tokens, words};

/// Which columns hold a name, and how they go together.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Naming {
    /// One column has the whole name, which may be "Smith, John".
    Whole {
        column: usize,
        nickname: Option<usize>,
        /// This is a preferred family name.
        surname: Option<usize>,
    },
    Parts(Parts),
    /// Commas have cut "Smith, John" into these columns.
    Cut(Vec<usize>),
    /// These are printed in this order.
    InOrder(Vec<usize>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Parts {
    pub(super) given: usize,
    pub(super) preferred_given: Option<usize>,
    /// These are any particle, the family name and any second one.
    pub(super) family: Vec<usize>,
    pub(super) preferred_family: Option<usize>,
    pub(super) suffix: Option<usize>,
    pub(super) is_family_first: bool,
}

/// A name in Chinese, Japanese or Korean letters has the family name first, however its columns are headed. Katakana
/// alone is left out, since it spells names from abroad.
fn is_east_asian(text: &str) -> bool {
    text.contains(|letter: char| matches!(letter.script(), Script::Han | Script::Hiragana | Script::Hangul))
}

impl Naming {
    pub(super) fn whole(column: usize) -> Self {
        Self::Whole { column, nickname: None, surname: None }
    }

    /// Lists the columns in the order that they are printed. A preferred name comes before the one that it replaces.
    pub(super) fn columns(&self) -> Vec<usize> {
        match self {
            Self::Whole { column, nickname, surname } => {
                nickname.iter().chain(surname).chain([column]).copied().collect()
            }
            Self::Parts(parts) => {
                let given = parts.preferred_given.into_iter().chain([parts.given]).collect();
                let family = parts.preferred_family.iter().chain(&parts.family).copied().collect();
                let halves: [Vec<usize>; 2] =
                    if parts.is_family_first { [family, given] } else { [given, family] };
                halves.into_iter().flatten().chain(parts.suffix).collect()
            }
            Self::Cut(columns) | Self::InOrder(columns) => columns.clone(),
        }
    }

    /// Lists the columns that replace others where they are filled.
    pub(super) fn preferred_columns(&self) -> Vec<usize> {
        match self {
            Self::Whole { nickname, surname, .. } => nickname.iter().chain(surname).copied().collect(),
            Self::Parts(parts) => parts.preferred_given.into_iter().chain(parts.preferred_family).collect(),
            Self::Cut(_) | Self::InOrder(_) => Vec::new(),
        }
    }

    /// `cell` gives a column's text, made ready to print. The name is empty if the row has none.
    fn join(&self, cell: &dyn Fn(usize) -> String) -> String {
        let joined = |columns: &[usize], between: &str| {
            columns
                .iter()
                .map(|&column| cell(column))
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join(between)
        };
        let given_by = |column: Option<usize>| {
            column.map(|index| name_in_reply(&cell(index))).filter(|text| is_given(text))
        };
        match self {
            Self::Whole { column, nickname, surname } => {
                match (cell(*column), given_by(*nickname), given_by(*surname)) {
                    (_, Some(nickname), Some(surname)) if shares_a_word(&nickname, &surname) => nickname,
                    (_, Some(nickname), Some(surname)) => format!("{nickname} {surname}"),
                    (whole, None, Some(surname)) => {
                        format!("{} {surname}", turned_round(&whole).split(' ').next().unwrap_or_default())
                    }
                    (whole, Some(nickname), None) => with_nickname(&whole, &nickname),
                    (whole, None, None) => usual_name(&whole).unwrap_or_else(|| turned_round(&whole)),
                }
            }
            Self::Parts(parts) => {
                let given = given_by(parts.preferred_given).unwrap_or_else(|| cell(parts.given));
                let legal_family = joined(&parts.family, " ");
                // A preferred surname that only repeats part of the legal one must not cost a particle.
                let family = given_by(parts.preferred_family)
                    .filter(|preferred| !parts.family.iter().any(|&column| cell(column) == *preferred));
                let family = family.unwrap_or(legal_family);
                // A preferred name is often the whole name.
                let is_whole =
                    given != cell(parts.given) && given.contains(' ') && shares_a_word(&given, &family);
                let is_family_first =
                    parts.is_family_first || [&given, &family].iter().all(|half| is_east_asian(half));
                let halves = if is_whole {
                    [given, String::new()]
                } else if is_family_first {
                    [family, given]
                } else {
                    [given, family]
                };
                let has_no_spaces = is_family_first
                    && !halves
                        .concat()
                        .contains(|letter: char| letter.is_lowercase() || letter.is_uppercase());
                let pieces: Vec<String> = halves
                    .into_iter()
                    .chain(given_by(parts.suffix))
                    .filter(|piece| !piece.is_empty())
                    .collect();
                pieces.join(if has_no_spaces { "" } else { " " })
            }
            Self::Cut(columns) => turned_round(&without_known_notes(&joined(columns, ","))),
            Self::InOrder(columns) => joined(columns, " "),
        }
    }

    /// Gives the name as it is printed, less any list marker, address or note.
    pub(super) fn name(&self, row: &Row) -> String {
        self.join(&|column| printable(row.cell(column)))
    }

    /// Lists what stands in brackets or after a dash in the name's cells.
    pub(super) fn notes<'a>(&self, row: &'a Row) -> Vec<&'a str> {
        self.columns().into_iter().flat_map(|column| parted(without_bullet(row.cell(column))).notes).collect()
    }

    pub(super) fn name_with_notes(&self, row: &Row) -> String {
        /// This stands in for a note's commas, which would otherwise turn the name round.
        const COMMA: &str = "\u{1}";
        let with_notes = |column: usize| {
            let cell = without_bullet(row.cell(column));
            match &parted(cell).notes[..] {
                [] if has_note(cell) => printable(cell),
                [] => without_notes(cell),
                notes => notes
                    .iter()
                    .fold(cell.into(), |cell: String, note| cell.replace(note, &note.replace(',', COMMA))),
            }
        };
        self.join(&with_notes).replace(COMMA, ",")
    }
}

/// A dash or "n/a" in an optional column means that nothing is given.
pub(super) fn is_given(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && key(text) != "no"
        && !tokens(text).iter().all(|token| token.is(&[Term::Category]))
}

/// A form's reply may be a sentence, such as "She likes Ada". Its last run of capitalised words is the name.
fn name_in_reply(reply: &str) -> String {
    let words: Vec<&str> = reply.split(' ').collect();
    let mut runs = words.rsplit(|word| word.chars().all(char::is_lowercase) && !is_particle(word));
    let name =
        runs.find(|run| !run.is_empty()).filter(|_| reply.contains(char::is_uppercase) && is_given(reply));
    name.map_or_else(|| reply.into(), |run| run.join(" "))
}

/// Gives "Ada Marsh" for `Adam "Ada" Marsh` or `Adam Marsh aka Ada`.
fn usual_name(whole: &str) -> Option<String> {
    if let Some((legal, usual)) =
        [" aka ", " AKA ", " a.k.a. "].into_iter().find_map(|mark| whole.split_once(mark))
    {
        return Some(with_nickname(legal.trim_end_matches(','), usual));
    }
    let turned = turned_round(whole);
    let [given, usual, family] = turned.split(['"', '“', '”']).collect::<Vec<_>>()[..] else {
        return None;
    };
    let is_between =
        given.ends_with(' ') && family.starts_with(' ') && own_words(usual) == 1 && usual.len() > 1;
    is_between.then(|| format!("{usual}{family}"))
}

pub(super) fn shares_a_word(one: &str, other: &str) -> bool {
    let others = words(other);
    words(one).iter().any(|word| word.len() > 1 && !is_particle(word) && others.contains(word))
}

/// Makes "Okoro, Jr., Ben" into "Ben Okoro Jr.". A third piece is a middle name, and is left out.
fn turned_round(name: &str) -> String {
    let pieces = name.split([',', '，']).map(str::trim).filter(|piece| !piece.is_empty());
    let (suffixes, mut pieces): (Vec<&str>, Vec<&str>) =
        pieces.partition(|piece| is_suffix(piece) && *piece != name);
    if matches!(pieces.len(), 2 | 3) {
        pieces.truncate(2);
        pieces.swap(0, 1);
    }
    [pieces, suffixes].concat().join(" ")
}

/// Puts a nickname before the family name, where it is plain which words those are. Otherwise it stands alone.
fn with_nickname(whole: &str, nickname: &str) -> String {
    let turned = turned_round(whole);
    // It may have a family name of its own, in place of the legal one.
    if own_words(nickname) > 1 {
        return turned_round(nickname);
    }
    let family = match (whole.split_once(','), turned.split_once(' ')) {
        (Some((family, _)), _) => family,
        _ if words(&turned).first() == Some(&key(nickname)) => return turned,
        // A first word in capitals is a family name, as in "DUPONT Léa".
        (None, Some((given, family))) if own_words(family) == 1 && given.contains(char::is_lowercase) => {
            family
        }
        (None, _) => "",
    };
    if family.is_empty() || shares_a_word(nickname, family) {
        nickname.into()
    } else {
        format!("{nickname} {family}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_nickname_is_never_put_before_a_middle_name() {
        for (whole, nickname, name) in [
            ("Adaline Marsh", "Ada", "Ada Marsh"),
            ("Adaline de Wit", "Ada", "Ada de Wit"),
            ("García López, Ana María", "Anita", "Anita García López"),
            ("Mary Jane Smith", "MJ", "MJ"),
            ("Ana García López", "Ana", "Ana García López"),
            ("Adaline Marsh", "Ada Marsh", "Ada Marsh"),
        ] {
            assert_eq!(with_nickname(whole, nickname), name);
        }
    }
}
