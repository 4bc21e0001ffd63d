//! Closed sets of words, read forgivingly.

use crate::error::{Error, Result, quoted};

pub(crate) trait Keyword: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    const NAMES: &'static [&'static str];

    /// The place in `ALL`. Codes hold it, so a set that they use may only grow at its end.
    fn index(self) -> usize;

    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    fn parse(text: &str) -> Result<Self> {
        position(text, Self::NAMES).map(|index| Self::ALL[index])
    }
}

macro_rules! keywords {
    ($(#[$meta:meta])* $name:ident { $($variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
        pub(crate) enum $name { $($variant),+ }

        impl $crate::keyword::Keyword for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($word),+];

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}
pub(crate) use keywords;

/// Lower case, hyphens between words, and one spelling.
pub(crate) fn normalise(text: &str) -> String {
    let word = text.trim().to_lowercase().replace(['_', ' '], "-");
    match word.as_str() {
        "center" => "centre".into(),
        "color" => "colour".into(),
        "trémaux" => "tremaux".into(),
        "a*" => "astar".into(),
        _ => word,
    }
}

pub(crate) fn position(text: &str, names: &[&str]) -> Result<usize> {
    let word = normalise(text);
    names.iter().position(|name| *name == word).ok_or_else(|| {
        let hint = format!("Did you mean {}? The choices are {}.", nearest(&word, names), names.join(", "));
        Error::invalid(format!("{} is not one of the choices", quoted(text)), hint)
    })
}

pub(crate) fn nearest<'a>(word: &str, names: &[&'a str]) -> &'a str {
    let word: String = word.chars().take(40).collect();
    let distance = |name: &&&str| {
        let edits = strsim::damerau_levenshtein(&word, name);
        if word.len() > 2 && (name.contains(&word) || word.contains(**name)) { edits.min(2) } else { edits }
    };
    names.iter().min_by_key(distance).copied().unwrap_or_default()
}
