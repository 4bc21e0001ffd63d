//! Reads a cell as the words of `vocabulary.toml`.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use mazepress_base::keyword::{Keyword, keywords};
use mazepress_base::meter;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::trie::Trie;

keywords!(
    /// What a word can mean. Each is a table of the vocabulary, which explains it.
    Term {
        Name = "name",
        Given = "given",
        Family = "family",
        FamilyFirst = "family_first",
        First = "first",
        Last = "last",
        SecondFamily = "second_family",
        ParticleHeading = "particle_heading",
        SuffixHeading = "suffix_heading",
        Preferred = "preferred",
        Pupil = "pupil",
        Adult = "adult",
        Teacher = "teacher",
        Other = "other",
        Id = "id",
        Status = "status",
        Active = "active",
        Departed = "departed",
        Role = "role",
        Level = "level",
        OwnLevel = "own_level",
        Filler = "filler",
        Title = "title",
        Summary = "summary",
        Section = "section",
        Category = "category",
        Note = "note",
        Honorific = "honorific",
        Test = "test",
        SchoolYear = "school_year",
        Particle = "particle",
        Suffix = "suffix",
    }
);

/// No entry has more words than this.
const LONGEST_PHRASE: usize = 4;
/// A cell's later words are not read, since no heading or name has so many.
pub(super) const MOST_WORDS: usize = 24;
/// A word of more bytes than this is not taken apart.
const LONGEST_COMPOUND: usize = 48;
/// A shorter piece of a compound could be part of any name. One Chinese character has three bytes.
const SHORTEST_PIECE: usize = 4;

struct Vocabulary {
    /// Each entry, with its words run together, has a bit for each of its terms.
    entries: Trie,
    /// These are the entries as they are written, accents and all.
    spellings: HashSet<String>,
    given_names: HashSet<String>,
    family_names: HashSet<String>,
}

static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let tables: HashMap<String, HashMap<String, String>> =
        toml::from_str(include_str!("vocabulary.toml")).expect("the vocabulary is sound");
    let listed = |table: &str| tables[table].values().flat_map(|list| list.split(", "));
    let mut entries = Trie::default();
    for &term in Term::ALL {
        listed(term.name()).for_each(|entry| entries.add(&key(entry), term.bit()));
    }
    let names = |kind: &str| tables["also_a_name"][kind].split(", ").map(spelling).collect();
    let spellings = Term::ALL.iter().flat_map(|term| listed(term.name())).map(spelling).collect();
    Vocabulary { entries, spellings, given_names: names("given"), family_names: names("family") }
});

impl Term {
    fn bit(self) -> u32 {
        1 << self.index()
    }
}

/// A word of a cell, or several that are one entry.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    terms: u32,
    pub(super) is_number: bool,
    pub(super) is_in_brackets: bool,
    pub(super) is_also_a_name: bool,
    /// It could be all that a list gives of someone's name.
    pub(super) is_also_a_given_name: bool,
}

impl Token {
    pub(super) fn is_known(self) -> bool {
        self.terms != 0
    }

    pub(super) fn could_be(self, terms: &[Term]) -> bool {
        terms.iter().any(|term| self.terms & term.bit() != 0)
    }

    /// Whether it has one of these meanings, and is no one's name.
    pub(super) fn is(self, terms: &[Term]) -> bool {
        self.could_be(terms) && !self.is_also_a_name
    }
}

/// Drops letter case, and with it the dot that Turkish İ leaves behind.
fn spelling(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_lowercase();
    }
    word.to_lowercase().nfd().filter(|&mark| mark != '\u{307}').collect()
}

/// Drops letter case and accents, and the strokes that Unicode does not count as accents.
fn fold_onto(folded: &mut String, word: &str) {
    if word.is_ascii() {
        return folded.extend(word.chars().map(|letter| letter.to_ascii_lowercase()));
    }
    let letters = word.nfkd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase);
    let plain = |letter: char| match letter {
        'ı' => 'i',
        'ł' => 'l',
        'ø' => 'o',
        'đ' => 'd',
        'ς' => 'σ',
        other => other,
    };
    folded.extend(letters.map(plain));
}

/// Splits at punctuation, between letters and digits, and before the capital in "givenName". Each word comes with
/// whether it is in brackets.
fn split(text: &str) -> Vec<(&str, bool)> {
    let is_sign = |letter: char| matches!(letter, '#' | '№');
    let (mut words, mut start, mut depth, mut last) = (Vec::new(), None, 0u32, ' ');
    for (offset, letter) in text.char_indices().chain([(text.len(), ' ')]) {
        let is_inside =
            letter.is_alphanumeric() || (!letter.is_ascii() && is_combining_mark(letter)) || is_sign(letter);
        let begins_anew = (letter.is_uppercase() && last.is_lowercase())
            || letter.is_numeric() != last.is_numeric()
            || is_sign(letter)
            || is_sign(last);
        if let Some(from) = start.take_if(|_| !is_inside || begins_anew) {
            words.push((&text[from..offset], depth > 0));
        }
        match letter {
            _ if words.len() == MOST_WORDS => break,
            '(' | '[' | '（' => depth += 1,
            ')' | ']' | '）' => depth = depth.saturating_sub(1),
            _ if is_inside => _ = start.get_or_insert(offset),
            _ => {}
        }
        last = letter;
    }
    words
}

pub(crate) fn words(text: &str) -> Vec<String> {
    let fold = |(word, _)| {
        let mut folded = String::new();
        fold_onto(&mut folded, word);
        folded
    };
    split(text).into_iter().map(fold).collect()
}

/// Gives a form that is equal for texts which differ only in case, accents, spaces and punctuation.
pub(super) fn key(text: &str) -> String {
    words(text).concat()
}

/// Takes a word such as "studentname" apart into entries, the longest first. Gives `None` if any of it is left over.
fn compound(word: &str) -> Option<Vec<u32>> {
    let is_long_enough = |piece: &str| {
        piece.len() >= SHORTEST_PIECE || piece.chars().count() == 1 && piece.len() == 3 || piece == "id"
    };
    let (mut pieces, mut rest) = (Vec::new(), Some(word).filter(|word| word.len() <= LONGEST_COMPOUND)?);
    while !rest.is_empty() {
        let starts = VOCABULARY.entries.starts(rest);
        let (length, terms) = starts.filter(|&(length, _)| is_long_enough(&rest[..length])).last()?;
        pieces.push(terms);
        rest = &rest[length..];
    }
    Some(pieces)
}

/// Whether a word is like the S of "Mark S", which does not make "marks".
fn is_an_initial(first: &str, word: &str) -> bool {
    word.len() == 1 && word.starts_with(char::is_uppercase) && first.contains(char::is_lowercase)
}

/// Most rules read their cells through this, so the reading of a class list checks in here.
pub(super) fn tokens(text: &str) -> Vec<Token> {
    meter::check_in();
    let words = split(text);
    // The folded words are run together, and `edges` has the place where each begins, and then the end.
    let (mut folded, mut edges) = (String::with_capacity(text.len()), [0; MOST_WORDS + 1]);
    for (index, (word, _)) in words.iter().enumerate() {
        fold_onto(&mut folded, word);
        edges[index + 1] = folded.len();
    }
    let (mut tokens, mut next) = (Vec::with_capacity(words.len()), 0);
    while let Some(&(word, is_in_brackets)) = words.get(next) {
        let reach =
            words[next..].iter().take(LONGEST_PHRASE).take_while(|other| other.1 == is_in_brackets).count();
        let in_whole_words = |(bytes, terms): (usize, u32)| {
            (1..=reach)
                .rfind(|length| edges[next + length] == edges[next] + bytes)
                .filter(|&length| length == 1 || !is_an_initial(word, words[next + length - 1].0))
                .map(|length| (length, terms))
        };
        let entry = VOCABULARY
            .entries
            .starts(&folded[edges[next]..edges[next + reach]])
            .filter_map(in_whole_words)
            .last();
        let (length, terms) = entry.unwrap_or((1, 0));
        let pieces = if terms == 0 { compound(&folded[edges[next]..edges[next + 1]]) } else { None };
        let meanings =
            pieces.as_deref().filter(|pieces| !pieces.is_empty()).unwrap_or(std::slice::from_ref(&terms));
        let spelt = (length == 1 && meanings.len() == 1 && meanings[0] != 0).then(|| spelling(word));
        let is_in = |names: &HashSet<String>| spelt.as_ref().is_some_and(|spelt| names.contains(spelt));
        // People leave accents off, but seldom add them: "Åge" and "Márk" are not "age" and "mark".
        let is_respelt = spelt.as_ref().is_some_and(|spelt| spelt.contains(is_combining_mark))
            && !is_in(&VOCABULARY.spellings);
        let is_also_a_given_name = is_in(&VOCABULARY.given_names);
        let is_also_a_name = is_also_a_given_name || is_respelt || is_in(&VOCABULARY.family_names);
        let is_number = length == 1 && word.starts_with(char::is_numeric);
        tokens.extend(meanings.iter().map(|&terms| Token {
            terms,
            is_number,
            is_in_brackets,
            is_also_a_name,
            is_also_a_given_name,
        }));
        next += length;
    }
    tokens
}

/// Whether a text is just one word or entry, with this meaning.
pub(super) fn is_just(text: &str, term: Term) -> bool {
    matches!(tokens(text)[..], [token] if token.could_be(&[term]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_is_found_as_it_is_written() {
        let tables: HashMap<String, HashMap<String, String>> =
            toml::from_str(include_str!("vocabulary.toml")).unwrap();
        assert_eq!(tables.len(), Term::ALL.len() + 1);
        for &term in Term::ALL {
            for entry in tables[term.name()].values().flat_map(|list| list.split(", ")) {
                assert!(is_just(entry, term), "{entry} is not read as {term:?}");
            }
        }
    }

    #[test]
    fn words_that_are_run_together_come_apart_but_names_do_not() {
        for heading in ["Schülervorname", "studentFirstName", "STUDENT_FIRST_NAME", "学生姓名"] {
            let tokens = tokens(heading);
            assert!(
                tokens.len() == 2 && tokens[0].could_be(&[Term::Pupil]) && tokens[1].is_known(),
                "{heading}"
            );
        }
        for name in ["Noel", "Dean", "Ida", "Adela", "王小雨"] {
            assert!(!tokens(name)[0].is_known(), "{name}");
        }
    }
}
