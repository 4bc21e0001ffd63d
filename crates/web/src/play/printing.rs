//! The buttons that print a maze from its game.

use mazepress_base::keyword::Keyword;
use mazepress_sheets::context::Settings;
use mazepress_sheets::job::Job;
use mazepress_sheets::locale::Language;
use minijinja::value::Serde;
use minijinja::{Value, context};

use super::Visit;
use crate::fields::Fields;

const LARGE_PAPER: &str = "a3";

/// `words` are the word and the secret that the code needs. A maze that no paper holds has no buttons.
pub(super) fn buttons(
    visit: &Visit,
    code: &str,
    words: &Fields,
    has_key: bool,
    settings: &Settings,
) -> Value {
    let fields = |paper: &str, keys: &str| {
        let mut fields = Fields(words.0.clone());
        [("codes", code), ("paper", paper), ("keys", keys)]
            .into_iter()
            .for_each(|(name, value)| fields.set(name, value));
        if visit.is_turned {
            fields.set("landscape", "true");
        }
        if visit.frame.words.language != Language::English {
            fields.set("language", visit.frame.words.language.name());
        }
        fields
    };
    let fits = |paper: &&str| {
        fields(paper, "end").into_spec().and_then(|spec| Job::with_settings(&spec, settings)).is_ok()
    };
    let Some(paper) = [visit.paper, LARGE_PAPER].into_iter().find(fits) else {
        return Vec::<Value>::new().into();
    };
    let button = |keys: &str, text: &str| {
        let mut fields = fields(paper, keys);
        fields.set("idea", "code");
        let query = fields.encoded();
        context! { text, query, fields => Serde((!words.0.is_empty()).then_some(fields.0)) }
    };
    let sheet = if paper == visit.paper {
        visit.frame.words.say("print-it")
    } else {
        visit.frame.words.say("print-it-on-a3-paper")
    };
    let key = (visit.shows_key() && has_key).then(|| button("only", visit.frame.words.say("print-the-key")));
    [button("none", sheet)].into_iter().chain(key).collect()
}
