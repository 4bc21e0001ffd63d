//! Every word that is printed, in one file for each language, and one more each for its stories, its skills and its
//! descriptions.
//!
//! A language must have every phrase and story, or it does not compile. It may leave out the lessons and the
//! tile puzzle, which are then printed in English.

mod ar;
mod de;
mod descriptions;
mod en;
mod es;
mod fr;
mod hi;
mod it;
mod lessons;
mod phrases;
mod pl;
mod pt;
mod punctuation;
mod skills;
mod stories;
mod tiles;
mod tr;
mod uk;
mod words;
mod zh;

pub(crate) use descriptions::DescriptionWords;
pub(crate) use lessons::{Caption, Chalking, LessonWords, Question};
use mazepress_base::error::Result;
use mazepress_base::keyword::{Keyword, keywords};
pub use phrases::Phrase;
use punctuation::Punctuation;
use skills::SkillWords;
pub(crate) use skills::{Work, filled};
pub(crate) use stories::Story;
pub use stories::Tale;
use stories::{Stories, Told};
pub(crate) use tiles::TileWords;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
pub use words::Words;
pub(crate) use words::{MONTHS, OwnPhrases, SKILL_PHRASES, TAG, WEEKDAYS};

macro_rules! languages {
    ($($variant:ident = $tag:literal in $file:ident,)+) => {
        keywords!(
            /// The language of the fixed words on a page.
            pub Language { $($variant = $tag),+ }
        );

        impl Language {
            fn locale(self) -> &'static Locale {
                match self { $(Self::$variant => &$file::LOCALE),+ }
            }
        }
    };
}

languages! {
    English = "en" in en,
    Spanish = "es" in es,
    French = "fr" in fr,
    German = "de" in de,
    Portuguese = "pt" in pt,
    Arabic = "ar" in ar,
    Hindi = "hi" in hi,
    Italian = "it" in it,
    Polish = "pl" in pl,
    Turkish = "tr" in tr,
    Ukrainian = "uk" in uk,
    Chinese = "zh" in zh,
}

const OTHER_NAMES: [(&str, Language); 6] = [
    ("mandarin", Language::Chinese),
    ("mandarin chinese", Language::Chinese),
    ("simplified chinese", Language::Chinese),
    ("中文", Language::Chinese),
    ("brazilian portuguese", Language::Portuguese),
    ("castellano", Language::Spanish),
];

/// The contents of one language's file.
struct Locale {
    own_name: &'static str,
    phrase: fn(Phrase) -> &'static str,
    stories: &'static Stories,
    skills: &'static SkillWords,
    descriptions: &'static DescriptionWords,
    /// The week begins on Monday.
    weekdays: [&'static str; 7],
    months: [&'static str; 12],
    /// This writes a day, a month's name and a year.
    date: fn(i8, &str, i16) -> String,
    with_weekday: fn(date: &str, weekday: &str) -> String,
    /// These are the names of the built-in presets.
    levels: [&'static str; 7],
    punctuation: Punctuation,
    lessons: Option<&'static LessonWords>,
    tiles: Option<&'static TileWords>,
}

impl Language {
    /// Gives what its own speakers call it.
    #[doc(hidden)]
    pub fn own_name(self) -> &'static str {
        self.locale().own_name
    }

    #[doc(hidden)]
    pub fn say(self, phrase: Phrase) -> &'static str {
        (self.locale().phrase)(phrase)
    }

    fn tell(self, tale: Tale) -> Option<Told> {
        match tale {
            Tale::Theme(story) => Some((self.locale().stories.of_theme)(story)),
            Tale::Outline(outline) => (self.locale().stories.of_outline)(outline),
        }
    }

    pub(crate) fn skill_words(self) -> &'static SkillWords {
        self.locale().skills
    }

    pub(crate) fn descriptions(self) -> &'static DescriptionWords {
        self.locale().descriptions
    }

    pub(crate) fn is_right_to_left(self) -> bool {
        self == Self::Arabic
    }

    /// Reads a tag, with or without its region, or a name in English or in the language itself, with or without its accents.
    #[doc(hidden)]
    pub fn from_name(text: &str) -> Result<Self> {
        let plain = |text: &str| {
            text.to_lowercase().nfd().filter(|&letter| !is_combining_mark(letter)).collect::<String>()
        };
        let name = plain(text.split('(').next().unwrap_or_default().trim());
        let is_named =
            |own: &Self| [format!("{own:?}").as_str(), own.own_name()].iter().any(|own| plain(own) == name);
        let other = OTHER_NAMES.iter().find(|other| other.0 == name).map(|other| other.1);
        let by_tag =
            || Self::parse(name.split(['-', '_']).next().unwrap_or_default()).or_else(|_| Self::parse(text));
        Self::ALL.iter().copied().find(is_named).or(other).map_or_else(by_tag, Ok)
    }

    /// Gives a built-in preset's name in this language. Any other keeps its own.
    #[doc(hidden)]
    pub fn level(self, preset: &str) -> &str {
        let place = Self::English.locale().levels.iter().position(|own| own.eq_ignore_ascii_case(preset));
        place.filter(|_| self != Self::English).map_or(preset, |place| self.locale().levels[place])
    }

    pub(crate) fn in_capitals(self, text: &str) -> String {
        if self == Self::Turkish { text.replace('i', "İ").to_uppercase() } else { text.to_uppercase() }
    }

    pub(crate) fn has_lessons(self) -> bool {
        self.locale().lessons.is_some()
    }

    pub(crate) fn lessons(self) -> &'static LessonWords {
        self.locale().lessons.unwrap_or(&lessons::en::WORDS)
    }

    pub(crate) fn has_tile_words(self) -> bool {
        self.locale().tiles.is_some()
    }

    pub(crate) fn tile_words(self) -> &'static TileWords {
        self.locale().tiles.unwrap_or(&tiles::en::WORDS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_one_place_for_par_and_words_of_its_own() {
        let mut instructions = std::collections::HashSet::new();
        for &language in Language::all() {
            assert_eq!(language.say(Phrase::Par).matches('#').count(), 1, "{language}");
            assert!(instructions.insert(language.say(Phrase::ToFinish)), "{language}");
        }
    }

    #[test]
    fn what_a_language_lacks_is_said_in_english() {
        let polish = Language::Polish;
        assert_eq!((polish.say(Phrase::Maze), polish.has_lessons()), ("Labirynt", false));
        assert_eq!((polish.lessons().rule, polish.tile_words().cut_out), ("The rule", "Cut out"));
    }

    #[test]
    fn english_counts_one_in_the_singular() {
        let captions = [Caption::Steps(1), Caption::Cells(2)].map(Language::English.lessons().caption);
        assert_eq!(captions, ["1 step", "2 cells"]);
    }
}
