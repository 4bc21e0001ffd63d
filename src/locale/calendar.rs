//! Dates in words.

use jiff::civil::Date;

use super::Language;

#[derive(Clone, Copy)]
pub(crate) struct Calendar {
    pub(crate) language: Language,
    /// English puts the month first where the paper is North American.
    pub(crate) is_american: bool,
}

impl Calendar {
    fn is_month_first(self) -> bool {
        self.is_american && self.language == Language::English
    }

    pub(crate) fn date(self, date: Date) -> String {
        let locale = self.language.locale();
        let (day, month, year) = (date.day(), locale.months[date.month() as usize - 1], date.year());
        if self.is_month_first() { format!("{month} {day}, {year}") } else { (locale.date)(day, month, year) }
    }

    pub(crate) fn weekday_and_date(self, date: Date) -> String {
        let between = if self.is_month_first() { ", " } else { self.language.locale().after_weekday };
        [self.language.weekday(date.weekday()), between, &self.date(date)].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_written_as_its_readers_write_it() {
        let write = |language, is_american| {
            Calendar { language, is_american }.weekday_and_date(jiff::civil::date(2027, 3, 1))
        };
        assert_eq!(write(Language::English, false), "Monday 1 March 2027");
        assert_eq!(write(Language::English, true), "Monday, March 1, 2027");
        assert_eq!(write(Language::French, true), "lundi 1er mars 2027");
        assert_eq!(write(Language::German, false), "Montag, 1. März 2027");
    }
}
