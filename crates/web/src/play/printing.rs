//! The buttons that print a maze from its game.

use mazepress_base::keyword::Keyword;
use mazepress_sheets::context::Settings;
use mazepress_sheets::job::Job;
use mazepress_sheets::locale::Language;

use super::Visit;
use crate::fields::Fields;
use crate::html::{escape, hidden_inputs};

const LARGE_PAPER: &str = "a3";

/// `words` are the word and the secret that the code needs.
pub(super) fn buttons(visit: &Visit, code: &str, words: &Fields, settings: &Settings) -> String {
    let fields = |paper: &str, keys: &str| {
        let mut fields = Fields(words.0.clone());
        [("codes", code), ("paper", paper), ("keys", keys)]
            .into_iter()
            .for_each(|(name, value)| fields.set(name, value));
        if visit.is_turned {
            fields.set("landscape", "true");
        }
        if visit.words.language != Language::English {
            fields.set("language", visit.words.language.name());
        }
        fields
    };
    let fits = |paper: &&str| {
        fields(paper, "end").into_spec().and_then(|spec| Job::with_settings(&spec, settings)).is_ok()
    };
    let Some(paper) = [visit.paper, LARGE_PAPER].into_iter().find(fits) else {
        return format!(
            "<p class=\"aside\">{}</p>",
            visit.words.say("This maze is too large to print, even on A3 paper.")
        );
    };
    let button = |keys: &str, text: &str| {
        let (root, mut fields) = (&visit.root, fields(paper, keys));
        if words.0.is_empty() {
            return format!(
                "<a class=\"button\" href=\"{root}v1/sheets.pdf?{}\">{text}</a>",
                escape(&fields.encoded())
            );
        }
        // A word may be a child's name, so it is posted.
        fields.set("idea", "code");
        format!(
            "<form method=\"post\" action=\"{root}\">{}<button>{text}</button></form>",
            hidden_inputs(&fields)
        )
    };
    let sheet = if paper == visit.paper {
        visit.words.say("Print it")
    } else {
        visit.words.say("Print it on A3 paper")
    };
    let key = if visit.shows_key { button("only", visit.words.say("Print the key")) } else { String::new() };
    button("none", sheet) + &key
}
