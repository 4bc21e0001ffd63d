//! The text of a word maze. Its code holds a hash of this text, so the same input must always give it.

use mazepress_base::text::{NAME_SLOT, tidy};
use unicode_segmentation::UnicodeSegmentation;

/// A maze shows at most this many letters of a given name, which is more than even a double name has.
pub const LONGEST_NAME: usize = 32;
/// A printed code may be of a name that was cut to this many.
pub const LONGEST_NAME_IN_OLDER_CODES: usize = 20;

/// The first word, unless that is a surname in capitals, as in "DUPONT Léa".
pub fn given_name(name: &str) -> &str {
    let is_surname = |word: &str| {
        word.chars().filter(|letter| letter.is_uppercase()).count() > 2 && !word.contains(char::is_lowercase)
    };
    name.split(' ').find(|word| !is_surname(word)).or(name.split(' ').next()).unwrap_or_default()
}

/// A word with a pupil's given name in it.
pub struct NamedWord {
    pub text: String,
    pub is_shortened: bool,
}

pub fn with_given_name(word: &str, name: &str) -> NamedWord {
    with_name_cut_to(LONGEST_NAME, word, name)
}

pub fn with_name_cut_to(longest: usize, word: &str, name: &str) -> NamedWord {
    let letters: Vec<&str> = given_name(name).graphemes(true).collect();
    let shown = letters[..letters.len().min(longest)].concat();
    NamedWord { text: tidy(&word.replace(NAME_SLOT, &shown)), is_shortened: letters.len() > longest }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_given_name_skips_a_surname_in_capitals() {
        for (name, given) in
            [("Ada Lovelace", "Ada"), ("DUPONT Léa", "Léa"), ("JO SMITH", "JO"), ("ANNA MARIA", "ANNA")]
        {
            assert_eq!(with_given_name("Go {name}!", name).text, format!("Go {given}!"));
        }
    }

    #[test]
    fn a_long_name_is_cut_between_letters() {
        let word = with_given_name("{name}", &"g\u{308}".repeat(33));
        assert_eq!((word.text, word.is_shortened), ("g\u{308}".repeat(32), true));
        assert!(!with_given_name("{name}", &"g\u{308}".repeat(32)).is_shortened);
    }
}
