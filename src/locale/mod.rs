//! Every word that is printed, in one file for each language, and one more each for its stories and its skills.
//!
//! A language must have every phrase and story, or it does not compile. It may leave out the lessons and the
//! tile puzzle, which are then printed in English.

mod calendar;
mod de;
mod en;
mod es;
mod fr;
mod lesson_words;
mod phrases;
mod pt;
mod skills;
mod stories;
mod tile_words;

pub(crate) use calendar::Calendar;
use jiff::civil::Weekday;
pub(crate) use lesson_words::{Caption, LessonWords, MethodWords};
pub(crate) use phrases::Phrase;
use skills::SkillWords;
pub(crate) use skills::{Work, filled};
use stories::{Stories, Told};
pub(crate) use stories::{Story, Tale};
pub(crate) use tile_words::TileWords;

use crate::keyword::keywords;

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
}

/// The contents of one language's file.
struct Locale {
    #[cfg_attr(not(feature = "server"), expect(dead_code, reason = "only the teacher's page has a menu"))]
    own_name: &'static str,
    phrase: fn(Phrase) -> &'static str,
    stories: &'static Stories,
    skills: &'static SkillWords,
    /// The week begins on Monday.
    weekdays: [&'static str; 7],
    months: [&'static str; 12],
    /// This writes a day, a month's name and a year.
    date: fn(i8, &str, i16) -> String,
    after_weekday: &'static str,
    lessons: Option<&'static LessonWords>,
    tiles: Option<&'static TileWords>,
}

impl Language {
    /// Gives what its own speakers call it.
    #[cfg(feature = "server")]
    pub(crate) fn own_name(self) -> &'static str {
        self.locale().own_name
    }

    pub(crate) fn say(self, phrase: Phrase) -> &'static str {
        (self.locale().phrase)(phrase)
    }

    fn tell(self, tale: Tale) -> Option<Told> {
        match tale {
            Tale::Theme(story) => Some((self.locale().stories.of_theme)(story)),
            Tale::Outline(outline) => (self.locale().stories.of_outline)(outline),
        }
    }

    pub(crate) fn title(self, tale: Tale) -> Option<&'static str> {
        self.tell(tale).map(|[title, _]| title)
    }

    pub(crate) fn story(self, tale: Tale) -> Option<&'static str> {
        self.tell(tale).map(|[_, story]| story)
    }

    pub(crate) fn skill_words(self) -> &'static SkillWords {
        self.locale().skills
    }

    pub(crate) fn weekday(self, day: Weekday) -> &'static str {
        self.locale().weekdays[day.to_monday_zero_offset() as usize]
    }

    pub(crate) fn has_lessons(self) -> bool {
        self.locale().lessons.is_some()
    }

    pub(crate) fn lessons(self) -> &'static LessonWords {
        self.locale().lessons.unwrap_or(&en::LESSONS)
    }

    pub(crate) fn has_tile_words(self) -> bool {
        self.locale().tiles.is_some()
    }

    pub(crate) fn tile_words(self) -> &'static TileWords {
        self.locale().tiles.unwrap_or(&en::TILES)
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
        let french = Language::French;
        assert_eq!((french.weekday(Weekday::Sunday), french.has_lessons()), ("dimanche", false));
        assert_eq!((french.lessons().rule, french.tile_words().cut_out), ("The rule", "Cut out"));
    }

    #[test]
    fn english_counts_one_in_the_singular() {
        let captions = [Caption::Steps(1), Caption::Cells(2)].map(Language::English.lessons().caption);
        assert_eq!(captions, ["1 step", "2 cells"]);
    }
}
