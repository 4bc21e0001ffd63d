//! The page of a game, and the pages that stand in for one.

use jiff::civil::Date;
use mazepress_base::error::{Error, Result};
use mazepress_mazes::frozen::{Code, glides};
use mazepress_sheets::context::Settings;
use mazepress_sheets::figure::Palette;
use mazepress_sheets::job::Job;
use mazepress_sheets::kinds::Picture;
use mazepress_sheets::locale::{Phrase, Words};
use mazepress_sheets::page::Side;
use minijinja::value::Serde;
use minijinja::{Value, context};

use super::{Visit, board, printing};
use crate::fields::Fields;
use crate::html::safe;

impl Visit {
    /// Every link from a page with no key leads to another with none.
    fn of_day(&self, date: Option<Date>) -> Fields {
        let date = date.map(|date| ("date".into(), date.to_string()));
        Fields(date.into_iter().chain((!self.shows_key()).then(|| ("key".into(), "no".into()))).collect())
    }

    /// Gives the queries of the days on either side, and the fields of the form that picks any other.
    fn days(&self, date: Date) -> Value {
        let query =
            |day: Option<Date>| day.filter(|day| day.year() > 0).map(|day| self.of_day(Some(day)).encoded());
        context! {
            earlier => query(date.yesterday().ok()),
            later => query(date.tomorrow().ok()),
            date => date.to_string(),
            fields => Serde(self.of_day(None).0),
        }
    }

    pub(super) fn page(&self, job: &Job, settings: &Settings) -> Result<String> {
        let sheet = job.sheets().next().ok_or_else(|| Error::internal("a job has no sheet"))??;
        let code =
            sheet.code().map(Code::printable).transpose()?.map(|code| code.to_string()).unwrap_or_default();
        let (words, language, solved) =
            (self.frame.words, self.frame.words.language, sheet.maze().map(|maze| maze.solved()));
        // The words are the maze's own, since those that were typed may have other capitals.
        let mut needed = Fields(Vec::new());
        solved
            .iter()
            .flat_map(|solved| &solved.secret)
            .for_each(|secret| needed.set("secret", &*secret.text));
        solved.iter().flat_map(|solved| &solved.word).for_each(|word| needed.set("word", &**word));
        let printing = printing::buttons(self, &code, &needed, sheet.key_page().is_some(), settings);
        let Some(solved) = solved else {
            return self.frame.page("on-paper.html", context! { code, printing, kind => sheet.kind() });
        };
        let (picture, (par, par_route)) =
            (Picture::new(solved, Palette::COLOUR), glides::par(&solved.maze).unwrap_or_default());
        let picture = if self.is_turned && solved.footprint.may_turn { picture.turned() } else { picture };
        let date = solved.daily.as_ref().map(|daily| daily.date);
        let (title, subtitle) = match date {
            Some(date) => (language.say(Phrase::Daily), Words::from(language).weekday_and_date(date)),
            None => (language.say(Phrase::Maze), code.clone()),
        };
        // A code does not say which way its sheet lay.
        let turning = solved.footprint.may_turn.then(|| {
            let mut query = self.of_day(None);
            query.set("turned", if self.is_turned { "no" } else { "yes" });
            query.encoded()
        });
        self.frame.page(
            "play.html",
            context! {
                title, subtitle, code, par, printing, turning,
                today => date.filter(|_| self.follows_today).map_or(String::new(), |date| date.to_string()),
                days => date.map(|date| self.days(date)),
                maze => safe(picture.svg(Side::Sheet, words.say("the-maze"))),
                key => self.shows_key().then(|| safe(picture.key(&par_route, words.say("the-key")))),
                view => format!("0 0 {} {}", picture.size.width, picture.size.height),
                game => board::as_json(&solved.maze, &picture.placement, par)?,
            },
        )
    }

    /// Asks for what a code does not hold. Only a word can be typed here.
    pub(super) fn asking(&self, code: &str, field: &str, mut given: Fields) -> Result<String> {
        if !["word", "secret"].contains(&field) {
            return self.frame.page("of-your-own.html", context! { code });
        }
        let is_wrong = given.has(field);
        given.0.retain(|(name, _)| name != field);
        self.frame.page("ask.html", context! { code, field, is_wrong, given => Serde(given.0) })
    }
}
