//! Tells a name's own words from those such as "van" and "Jr".

use super::vocabulary::{Term, is_just};

pub(super) fn is_particle(word: &str) -> bool {
    is_just(word, Term::Particle)
}

pub(super) fn is_suffix(text: &str) -> bool {
    is_just(text, Term::Suffix)
}

/// Counts the words that are names by themselves, so "van der Berg Jr." has one.
pub(super) fn own_words(text: &str) -> usize {
    let words = text.split([' ', ',', '\u{3000}']).filter(|word| word.contains(char::is_alphabetic));
    words.filter(|word| !is_particle(word) && !is_suffix(word)).count()
}
