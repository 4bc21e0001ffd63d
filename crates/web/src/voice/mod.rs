//! Errors and warnings in the pages' own words. The library's speak of options and flags, which no teacher has seen.

mod fallback;
mod rules;

use mazepress_base::error::Error;
use mazepress_base::keyword::Keyword;
use mazepress_base::warning::Warning;
use mazepress_sheets::locale::Language;
use mazepress_sheets::spec::Preset;
use minijinja::context;
use serde::Serialize;
use serde_json::{Value, json};

use self::rules::{RULES, Rule};
use super::fields::Fields;
use super::page;
use super::problem::Problem;
use super::words::PageWords;
use crate::headers;
use crate::html::{self, Frame};
use crate::request::Request;

/// An error with this code asks for something that has not been given yet, and is in the page's words already.
pub(super) const NEEDED: &str = "needed";

/// A message for a teacher. It is in English where the page has no words of its own for it.
#[derive(Serialize)]
pub(super) struct Said {
    pub(super) message: String,
    pub(super) lang: &'static str,
    /// It belongs beside the control for this field, such as `size` or `pupils[3].name`.
    field: Option<String>,
    code: String,
}

impl Said {
    pub(super) fn option(&self) -> Option<&str> {
        self.field.as_deref().map(option_of)
    }
}

fn option_of(field: &str) -> &str {
    field.split(['[', '.']).next().unwrap_or_default()
}

/// Lists the changes to the page that a message offers, each with the option that it changes.
fn cures(words: PageWords, text: &str) -> Vec<(&'static str, &'static str)> {
    let text = text.to_lowercase().replace("a smaller margin would not", "");
    let known = [
        (&["fewer on a page", "fewer to a page"][..], "per_page", words.tell("fewer-mazes-on-a-page")),
        (&["smaller margin"], "margin", words.tell("a-smaller-margin")),
        (&["leave out large_print"], "large_print", words.tell("no-large-print")),
        (&["leave out booklet"], "booklet", words.tell("no-folded-booklet")),
        (&["landscape or"], "landscape", words.tell("the-paper-turned-sideways")),
        (&["larger paper"], "", words.tell("larger-paper")),
        (&["shorter texts"], "", words.tell("shorter-texts")),
    ];
    let offered =
        known.into_iter().filter(|(phrases, ..)| phrases.iter().any(|phrase| text.contains(phrase)));
    offered.map(|(_, option, cure)| (option, cure)).collect()
}

impl PageWords {
    fn tell(self, id: &str) -> &'static str {
        self.language.message_words().text(id)
    }

    fn decimal(self, number: &str) -> String {
        number.replace('.', self.tell("decimal-mark"))
    }

    /// Puts what a pattern has caught into the page's words, by the name of its slot.
    fn slot(self, name: &str, caught: &str) -> String {
        match name {
            "level" => Preset::named(caught)
                .map_or(self.say("option-large_print"), |preset| self.ages(&preset.name))
                .into(),
            "option" => self.label(option_of(caught)).unwrap_or(caught).into(),
            "bytes" => caught.parse().map_or(caught.into(), |bytes: f64| {
                self.decimal(&((bytes / 1e5).floor() / 10.0).to_string())
            }),
            "width" => self.decimal(caught),
            "more" => self.by_rule(caught).map(|(_, text)| text).unwrap_or_default(),
            _ => caught.into(),
        }
    }

    fn by_rule(self, text: &str) -> Option<(&'static Rule, String)> {
        let (rule, caught) = RULES.iter().find_map(|rule| Some((rule, rule.catches(text)?)))?;
        let messages = self.language.message_words();
        let slots = caught.into_iter().map(|(name, text)| (name, self.slot(name, text).into()));
        // A message may show a teacher these two placeholders themselves.
        let slots = [("name", "{name}".into()), ("date", "{date}".into())].into_iter().chain(slots);
        let said = if rule.say.is_empty() { String::new() } else { messages.filled(&rule.say, slots) };
        let cures: Vec<&str> =
            cures(self, text).into_iter().filter(|_| rule.cures).map(|cure| cure.1).collect();
        let advice =
            messages.filled("what-would-help", [("cures", self.language.list_of_phrases(&cures).into())]);
        Some((rule, if cures.is_empty() { said.trim_end().into() } else { format!("{said} {advice}") }))
    }

    fn reworded(self, message: &str, hint: &str) -> (Option<&'static Rule>, String, Language) {
        if let Some((name, rest)) =
            message.strip_prefix("the worst case is \"").and_then(|rest| rest.split_once("\": "))
        {
            let (rule, said, language) = self.reworded(rest, hint);
            return (rule, if said.is_empty() { said } else { format!("{name}: {said}") }, language);
        }
        match self.by_rule(&if hint.is_empty() { message.into() } else { format!("{message} | {hint}") }) {
            Some((rule, said)) => (Some(rule), said, self.language),
            None => (None, fallback::plainer(message, hint), Language::English),
        }
    }

    /// An empty control is blamed only by a message that asks for it to be filled in.
    pub(super) fn of_problem(self, problem: &Problem, form: &Fields) -> Said {
        let (detail, hint, code) =
            (&problem.0.detail, problem.0.hint.as_deref().unwrap_or_default(), &problem.0.code);
        let (rule, message, language) =
            if code == NEEDED { (None, detail.clone(), self.language) } else { self.reworded(detail, hint) };
        let asks = [NEEDED, "missing_shape"].contains(&code.as_str());
        let curable = cures(self, hint).into_iter().filter(|_| rule.is_some_and(|rule| rule.cures));
        let mut suspects = problem.0.field.as_deref().into_iter().chain(curable.map(|cure| cure.0));
        let field = suspects.find(|field| asks || page::is_given(form, option_of(field)));
        Said { message, lang: language.name(), field: field.map(String::from), code: code.clone() }
    }

    fn of_warning(self, message: &str, code: &str) -> Option<Said> {
        let (_, message, language) = self.reworded(message, "");
        (!message.is_empty()).then(|| Said { message, lang: language.name(), field: None, code: code.into() })
    }

    pub(super) fn of_warnings(self, warnings: &[Warning]) -> Vec<Said> {
        let mut notes: Vec<Said> = Vec::new();
        for note in warnings.iter().filter_map(|warning| self.of_warning(warning.message(), warning.code())) {
            if notes.iter().all(|other| other.message != note.message) {
                notes.push(note);
            }
        }
        notes
    }

    /// Rewords the messages in what a file's reader has answered.
    pub(super) fn reword_answer(self, answer: &mut Value) {
        let text = |value: &Value, key: &str| value[key].as_str().unwrap_or_default().to_owned();
        for (key, value) in answer.as_object_mut().into_iter().flatten().filter(|(_, value)| !value.is_null())
        {
            match key.as_str() {
                "warnings" => {
                    let warnings = value.as_array().into_iter().flatten();
                    let notes =
                        warnings.filter_map(|own| self.of_warning(&text(own, "message"), &text(own, "code")));
                    *value = json!(notes.collect::<Vec<_>>());
                }
                "problem" => {
                    let (_, message, language) = self.reworded(&text(value, "detail"), &text(value, "hint"));
                    *value = json!({ "message": message, "lang": language.name(), "code": value["code"] });
                }
                "left_out" => {
                    *value = json!(self.of_warning(value.as_str().unwrap_or_default(), "row_skipped"))
                }
                "rows" => value.as_array_mut().into_iter().flatten().for_each(|row| self.reword_answer(row)),
                _ => self.reword_answer(value),
            }
        }
    }
}

/// The routes under `/page` are the script's own, and answer in the page's words.
pub(super) fn is_for_the_script(request: &Request) -> bool {
    request.path.starts_with("/page/")
}

/// Gives an error as the JSON of a `Said`.
pub(super) fn for_the_script(request: &Request, problem: &Problem) -> String {
    let form = Fields::of(request).unwrap_or(Fields(Vec::new()));
    json!(PageWords::of(request).of_problem(problem, &form)).to_string()
}

/// An error for a person, where the API would give JSON. Whoever types the API's addresses gets the API's words.
pub(super) fn problem_page(request: &Request, problem: &Problem) -> Result<String, Error> {
    let (root, words) = (&html::root(request), PageWords::of(request));
    let values = if request.path.starts_with("/v1/") {
        context! { message => &problem.0.detail, hint => problem.0.hint.as_deref().unwrap_or_default(), said_in => "en" }
    } else {
        let said = words.of_problem(problem, &Fields(Vec::new()));
        context! { message => said.message, hint => "", said_in => said.lang }
    };
    Frame { words, root, is_for_pupils: headers::is_for_pupils(request) }.page("problem.html", values)
}
