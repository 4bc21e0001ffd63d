//! Closed sets of words, read forgivingly.

use crate::error::{Error, Result};
use crate::message::Quoted;
use crate::text_messages::TextError;

pub trait Keyword: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    const NAMES: &'static [&'static str];

    /// The place in `ALL`. Codes hold it, so a set that they use may only grow at its end.
    fn index(self) -> usize;

    fn at_index(index: u32) -> Option<Self> {
        Self::ALL.get(index as usize).copied()
    }

    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    fn parse(text: &str) -> Result<Self> {
        position(text, Self::NAMES).map(|index| Self::ALL[index])
    }
}

/// Declares an enum whose values are words. With `pub` it is part of the library, and free to grow.
#[macro_export]
macro_rules! keywords {
    ($(#[$meta:meta])* pub $name:ident { $first:ident = $first_word:literal $(, $variant:ident = $word:literal)* $(,)? }) => {
        $(#[$meta])*
        ///
        /// ```
        #[doc = concat!("use mazepress::", stringify!($name), ";\n")]
        #[doc = concat!("let value: ", stringify!($name), " = \"", $first_word, "\".parse()?;")]
        #[doc = concat!("assert_eq!(value, ", stringify!($name), "::", stringify!($first), ");")]
        #[doc = concat!("assert_eq!(", stringify!($name), "::all()[0].to_string(), \"", $first_word, "\");")]
        /// # Ok::<(), mazepress::Error>(())
        /// ```
        #[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
        #[non_exhaustive]
        pub enum $name {
            #[doc = concat!("It is written `", $first_word, "`.")]
            $first,
            $(#[doc = concat!("It is written `", $word, "`.")] $variant),*
        }

        $crate::keywords!(@words $name { $first = $first_word $(, $variant = $word)* });

        impl $name {
            /// Every value that this release knows.
            pub fn all() -> &'static [Self] {
                <Self as $crate::keyword::Keyword>::ALL
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::error::Error;

            fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
                $crate::keyword::Keyword::parse(text)
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad($crate::keyword::Keyword::name(*self))
            }
        }
    };
    ($(#[$meta:meta])* $name:ident { $($variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
        pub enum $name { $($variant),+ }

        $crate::keywords!(@words $name { $($variant = $word),+ });
    };
    (@words $name:ident { $($variant:ident = $word:literal),+ }) => {
        impl $crate::keyword::Keyword for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($word),+];

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}
pub use keywords;

/// Lower case, hyphens between words, and one spelling.
pub fn normalise(text: &str) -> String {
    let word = text.trim().to_lowercase().replace(['_', ' '], "-");
    match word.as_str() {
        "center" => "centre".into(),
        "color" => "colour".into(),
        "premium-color" => "premium-colour".into(),
        "trémaux" => "tremaux".into(),
        "a*" => "astar".into(),
        _ => word,
    }
}

pub fn position(text: &str, names: &[&str]) -> Result<usize> {
    let word = normalise(text);
    names.iter().position(|name| *name == word).ok_or_else(|| {
        Error::from(TextError::NotAChoice {
            text: Quoted::new(text),
            near: did_you_mean(&word, names),
            choices: names.join(", "),
        })
    })
}

/// Gives a question that ends in a space, or nothing if no name is near.
pub fn did_you_mean(word: &str, names: &[&str]) -> String {
    nearest(word, names).map_or(String::new(), |name| format!("Did you mean {name}? "))
}

/// Finds the name that `word` is a slip for, or that begins it, or that it is a beginning or a whole part of.
pub fn nearest<'a>(word: &str, names: &[&'a str]) -> Option<&'a str> {
    /// Anything is one slip away from a word shorter than this.
    const SHORTEST: usize = 3;
    /// A word may have one slip, and one more for every so many letters.
    const LETTERS_PER_SLIP: usize = 6;
    const LONGEST: usize = 40;
    let word: String = word.chars().take(LONGEST).collect();
    let length = word.chars().count();
    let has_part = |whole: &str, part: &str| whole.split(['-', '_']).any(|word| word == part);
    let distance = |name: &'a str| {
        let slips = strsim::damerau_levenshtein(&word, name);
        let is_slip = length >= SHORTEST && slips <= 1 + length / LETTERS_PER_SLIP;
        let is_part = (length >= SHORTEST && (name.starts_with(&word) || has_part(name, &word)))
            || has_part(&word, name)
            || (name.len() >= SHORTEST && word.starts_with(name));
        (is_slip || is_part).then_some((if is_slip { slips } else { 2 }, name))
    };
    names.iter().filter_map(|&name| distance(name)).min_by_key(|&(slips, _)| slips).map(|(_, name)| name)
}
