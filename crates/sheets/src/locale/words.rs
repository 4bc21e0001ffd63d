//! A language's words, with any that a user has replaced.

use std::sync::Arc;

use jiff::civil::{Date, Weekday};
use mazepress_base::keyword::Keyword;
use unicode_segmentation::UnicodeSegmentation;

use super::{Language, Phrase, Tale};

/// From here on a character is a word or a syllable, and not a letter.
const FIRST_IDEOGRAPH: char = '\u{2e80}';
/// This entry of a user's phrases gives the tag of their language.
pub(crate) const TAG: &str = "tag";
/// The sentences that every skill maze or secret has can be replaced too.
pub(crate) const SKILL_PHRASES: [&str; 4] = ["by-sides", "boxes", "answers", "collect"];
pub(crate) const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
pub(crate) const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// Each of a user's texts is listed with the name of the phrase that it replaces.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OwnPhrases(pub Option<Arc<[(&'static str, String)]>>);

#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub language: Language,
    pub own: &'a [(&'static str, String)],
    /// English puts the month first where the paper is North American.
    pub(crate) is_american: bool,
}

impl From<Language> for Words<'_> {
    fn from(language: Language) -> Self {
        Self { language, own: &[], is_american: false }
    }
}

impl<'a> Words<'a> {
    fn own(self, name: &str) -> Option<&'a str> {
        self.own.iter().find(|phrase| phrase.0 == name).map(|phrase| phrase.1.as_str())
    }

    pub fn tag(self) -> &'a str {
        self.own(TAG).unwrap_or(self.language.name())
    }

    pub fn say(self, phrase: Phrase) -> &'a str {
        self.own(phrase.name()).unwrap_or_else(|| self.language.say(phrase))
    }

    /// The stories are not in the user's language, so their own word for a maze replaces each title.
    pub fn title(self, tale: Tale) -> Option<&'static str> {
        tale.title(self.language).filter(|_| self.own(Phrase::Maze.name()).is_none())
    }

    /// Their own instruction likewise replaces each story.
    pub fn story(self, tale: Tale) -> Option<&'static str> {
        tale.story(self.language).filter(|_| self.own(Phrase::ToFinish.name()).is_none())
    }

    /// Gives the title for a text that is one letter, or a number.
    pub(crate) fn letter_or_number(self, text: &str) -> Option<String> {
        let id = match text.graphemes(true).count() {
            _ if text.bytes().all(|byte| byte.is_ascii_digit()) => "number",
            1 if text.starts_with(|letter: char| letter.is_alphabetic() && letter < FIRST_IDEOGRAPH) => {
                "letter"
            }
            _ => return None,
        };
        Some(self.language.skill_words().filled(id, [(id, text.into())]))
    }

    /// Like a story's title, it gives way to the user's own word for a maze.
    pub(crate) fn of_word_maze(self, word: &str) -> Option<String> {
        let of_word = || self.language.sheet_words().filled("word-maze", [("word", word.into())]);
        self.own(Phrase::Maze.name()).is_none().then(|| self.letter_or_number(word).unwrap_or_else(of_word))
    }

    /// The user's own instruction for any maze serves for a road too, unless they have given one for that.
    pub(crate) fn along_the_road(self) -> &'a str {
        let own = self.own(Phrase::AlongTheRoad.name()).or(self.own(Phrase::ToFinish.name()));
        own.unwrap_or(self.language.say(Phrase::AlongTheRoad))
    }

    /// Gives the word that follows a number of mazes.
    pub(crate) fn mazes_counted(self, count: u32) -> String {
        let usual = || self.language.sheet_words().filled("mazes-counted", [("count", count.into())]);
        self.own(Phrase::Mazes.name()).map_or_else(usual, String::from)
    }

    pub(crate) fn by_sides(self) -> &'a str {
        self.own(SKILL_PHRASES[0]).unwrap_or(self.language.skill_words().text("by-sides"))
    }

    pub(crate) fn boxes(self, count: u32) -> String {
        let usual = || self.language.skill_words().filled("boxes", [("count", count.into())]);
        self.own(SKILL_PHRASES[1]).map_or_else(usual, |phrase| phrase.replace('#', &count.to_string()))
    }

    pub(crate) fn answers(self, list: &str) -> String {
        let usual = || self.language.skill_words().filled("answers", [("answers", list.into())]);
        self.own(SKILL_PHRASES[2]).map_or_else(usual, |phrase| phrase.replacen('#', list, 1))
    }

    pub fn collect(self) -> &'a str {
        self.own(SKILL_PHRASES[3]).unwrap_or(self.language.skill_words().text("collect"))
    }

    pub fn weekday(self, day: Weekday) -> &'a str {
        let index = day.to_monday_zero_offset() as usize;
        self.own(WEEKDAYS[index]).unwrap_or(self.language.sheet_words().text(WEEKDAYS[index]))
    }

    fn is_month_first(self) -> bool {
        self.is_american && self.language == Language::English
    }

    pub fn date(self, date: Date) -> String {
        let (words, month) = (self.language.sheet_words(), MONTHS[date.month() as usize - 1]);
        let (day, month, year) = (date.day(), self.own(month).unwrap_or(words.text(month)), date.year());
        if self.is_month_first() {
            return format!("{month} {day}, {year}");
        }
        words.filled("full-date", [("day", day.into()), ("month", month.into()), ("year", year.into())])
    }

    pub fn weekday_and_date(self, date: Date) -> String {
        let (weekday, date) = (self.weekday(date.weekday()), self.date(date));
        if self.is_month_first() {
            format!("{weekday}, {date}")
        } else {
            self.language
                .sheet_words()
                .filled("weekday-and-date", [("date", date.into()), ("weekday", weekday.into())])
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_written_as_its_readers_write_it() {
        let write = |language: Language, is_american| {
            Words { is_american, ..Words::from(language) }.weekday_and_date(jiff::civil::date(2027, 3, 1))
        };
        assert_eq!(write(Language::English, false), "Monday 1 March 2027");
        assert_eq!(write(Language::English, true), "Monday, March 1, 2027");
        assert_eq!(write(Language::French, true), "lundi 1er mars 2027");
        assert_eq!(write(Language::German, false), "Montag, 1. März 2027");
        assert_eq!(write(Language::Turkish, false), "1 Mart 2027 Pazartesi");
    }
}
