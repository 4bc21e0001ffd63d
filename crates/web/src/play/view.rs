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

use super::{Visit, board, printing};
use crate::fields::Fields;
use crate::html::{self, Frame, escape, hidden_inputs};

impl Visit {
    fn frame(&self) -> Frame<'_> {
        let frame = Frame::new(self.words, &self.root);
        if self.shows_key { frame } else { frame.for_pupils() }
    }

    /// Every link from a page with no key leads to another with none.
    fn of_day(&self, date: Option<Date>) -> Fields {
        let date = date.map(|date| ("date".into(), date.to_string()));
        Fields(date.into_iter().chain((!self.shows_key).then(|| ("key".into(), "no".into()))).collect())
    }

    /// Gives the links to the days on either side, and the form that picks any other.
    fn days(&self, date: Date) -> [String; 3] {
        let (root, words) = (&self.root, self.words);
        let [earlier, later] = if self.follows_today {
            [words.say("Yesterday"), words.say("Tomorrow")]
        } else {
            [words.say("The day before"), words.say("The day after")]
        };
        let link = |relation: &str, day: Option<Date>, text: &str| {
            day.filter(|day| day.year() > 0).map_or(String::new(), |day| {
                let query = escape(&self.of_day(Some(day)).encoded());
                format!("<a class=\"button\" rel=\"{relation}\" href=\"{root}daily?{query}\"><span>{text}</span></a>")
            })
        };
        let calendar = format!(
            "<form class=\"calendar\" action=\"{root}daily\" autocomplete=\"off\">{}<label class=\"field\">{} <input type=\"date\" name=\"date\" value=\"{date}\" required></label><button>{}</button></form>",
            hidden_inputs(&self.of_day(None)),
            words.say("Another day"),
            words.say("Go"),
        );
        [link("prev", date.yesterday().ok(), earlier), link("next", date.tomorrow().ok(), later), calendar]
    }

    fn of_paper_puzzle(&self, is_skill: bool, code: &str, printing: &str) -> String {
        let (title, tools) = if is_skill {
            (self.words.say("Skill maze"), self.words.say("This one is played with a pencil, on paper."))
        } else {
            (self.words.say("Tile puzzle"), self.words.say("This one is played with scissors, on a table."))
        };
        let main = format!(
            "<main class=\"prose\"><h1>{title} {code}</h1><p>{tools}</p><div class=\"buttons\">{printing}</div></main>"
        );
        self.frame().page(title, &main)
    }

    pub(super) fn page(&self, job: &Job, given: &Fields, settings: &Settings) -> Result<String> {
        let sheet = job.sheets().next().ok_or_else(|| Error::internal("a job has no sheet"))??;
        let code =
            sheet.code().map(Code::printable).transpose()?.map(|code| code.to_string()).unwrap_or_default();
        let (words, language, solved) =
            (self.words, self.words.language, sheet.maze().map(|maze| maze.solved()));
        let mut needed = Fields(given.0.iter().filter(|field| field.0 == "secret").cloned().collect());
        solved.iter().flat_map(|solved| &solved.word).for_each(|word| needed.set("word", &**word));
        let printing = printing::buttons(self, &code, &needed, settings);
        let Some(solved) = solved else {
            return Ok(self.of_paper_puzzle(sheet.skill_maze().is_some(), &code, &printing));
        };
        let (picture, (par, par_route)) =
            (Picture::new(solved, Palette::COLOUR), glides::par(&solved.maze).unwrap_or_default());
        let picture = if self.is_turned && solved.footprint.may_turn { picture.turned() } else { picture };
        let date = solved.daily.as_ref().map(|daily| daily.date);
        let (title, subtitle) = match date {
            Some(date) => (language.say(Phrase::Daily), Words::from(language).weekday_and_date(date)),
            None => (language.say(Phrase::Maze), code.clone()),
        };
        let [earlier, later, calendar] = date.map(|date| self.days(date)).unwrap_or_default();
        let key = self.shows_key.then(|| {
            [
                format!("<div id=\"key\" hidden>{}</div>", picture.key(&par_route, words.say("The key"))),
                format!(
                    "<button type=\"button\" id=\"show-key\" aria-pressed=\"false\">{}</button>",
                    words.say("See the key")
                ),
            ]
        });
        let [key, key_button] = key.unwrap_or_default();
        // A code does not say which way its sheet lay.
        let turning = solved.footprint.may_turn.then(|| {
            let mut query = self.of_day(None);
            query.set("turned", if self.is_turned { "no" } else { "yes" });
            let address = format!("{}play/{code}?{}", self.root, escape(&query.encoded()));
            format!("<a class=\"button\" href=\"{address}\">{}</a>", words.say("Turn it"))
        });
        let slots = [
            ("turning", &*turning.unwrap_or_default()),
            ("title", title),
            ("subtitle", &subtitle),
            ("code", &code),
            ("today", &date.filter(|_| self.follows_today).map_or(String::new(), |date| date.to_string())),
            ("earlier", &earlier),
            ("later", &later),
            ("calendar", &calendar),
            ("par", &par.to_string()),
            ("maze", &picture.svg(Side::Sheet, words.say("The maze"))),
            ("key", &key),
            ("key_button", &key_button),
            ("view", &format!("0 0 {} {}", picture.size.width, picture.size.height)),
            ("game", &escape(&board::as_json(&solved.maze, &picture.placement, par)?)),
            ("printing", &printing),
        ];
        let main = html::fill(&words.template(include_str!("../assets/play.html")), &slots);
        Ok(self.frame().with(&["play.css", "play.js"]).page(&format!("{title} · {subtitle}"), &main))
    }

    /// Asks for what a code does not hold. Only a word can be typed here.
    pub(super) fn asking(&self, code: &str, field: &str, mut given: Fields) -> String {
        let (words, code) = (self.words, escape(code));
        let question = match field {
            "word" => words.say("This maze is shaped like a word or a name. Which one?"),
            "secret" => words.say("This maze has a secret word. What is it?"),
            _ => {
                let why = words
                    .say("This one was made from a picture or a list of your own, so it is played on paper.");
                let link = format!(
                    "<p><a href=\"{}?idea=code&amp;codes={code}\">{}</a></p>",
                    self.root,
                    words.say("Print it")
                );
                let link = if self.shows_key { &link } else { "" };
                return self
                    .frame()
                    .page(&code, &format!("<main class=\"prose\"><h1>{code}</h1><p>{why}</p>{link}</main>"));
            }
        };
        let wrong = format!(
            "<p class=\"error\" role=\"alert\">{}</p>",
            words.say("That is not the one. Check its spelling.")
        );
        let error = if given.has(field) { &wrong } else { "" };
        given.0.retain(|(name, _)| name != field);
        let slots = [
            ("code", &*code),
            ("field", field),
            ("question", question),
            ("error", error),
            ("given", &hidden_inputs(&given)),
        ];
        let main = html::fill(&words.template(include_str!("../assets/ask.html")), &slots);
        self.frame().with(&["ask.js"]).page(&code, &main)
    }
}
