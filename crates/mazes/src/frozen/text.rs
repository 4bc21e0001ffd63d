//! The text of a word maze. Its code holds a hash of this text, so the same input must always give it.

use mazepress_base::text::{NAME_SLOT, tidy};
use unicode_segmentation::UnicodeSegmentation;

/// A printed code may be of a name that was cut to this many letters.
const LONGEST_NAME_IN_OLDER_CODES: usize = 20;

/// The first word, unless that is a surname in capitals, as in "DUPONT Léa".
pub fn given_name(name: &str) -> &str {
    let is_surname = |word: &str| {
        word.chars().filter(|letter| letter.is_uppercase()).count() > 2 && !word.contains(char::is_lowercase)
    };
    name.split(' ').find(|word| !is_surname(word)).or(name.split(' ').next()).unwrap_or_default()
}

pub fn with_name(word: &str, name: &str) -> String {
    tidy(&word.replace(NAME_SLOT, name))
}

/// Whoever types a name again cannot know which apostrophe the register had.
pub fn with_either_apostrophe(typed: &str) -> Vec<String> {
    let others = [typed.replace('\'', "’"), typed.replace('’', "'")];
    [typed.into()].into_iter().chain(others.into_iter().filter(|other| other != typed)).collect()
}

/// Gives a name cut short, if a printed code may have had it so.
pub fn as_once_cut(name: &str) -> Option<&str> {
    name.grapheme_indices(true).nth(LONGEST_NAME_IN_OLDER_CODES).map(|(end, _)| &name[..end])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_given_name_skips_a_surname_in_capitals() {
        for (name, given) in
            [("Ada Lovelace", "Ada"), ("DUPONT Léa", "Léa"), ("JO SMITH", "JO"), ("ANNA MARIA", "ANNA")]
        {
            assert_eq!(with_name("Go {name}!", given_name(name)), format!("Go {given}!"));
        }
    }

    #[test]
    fn a_long_name_was_cut_between_letters() {
        assert_eq!(as_once_cut(&"g\u{308}".repeat(21)), Some(&*"g\u{308}".repeat(20)));
        assert_eq!(as_once_cut(&"g\u{308}".repeat(20)), None);
    }
}
