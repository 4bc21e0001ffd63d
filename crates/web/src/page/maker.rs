//! The page of one idea: its form, filled in, beside a preview.

use mazepress_base::error::Result;
use mazepress_sheets::request::random_seed;
use serde_json::{Map, Value};

use super::controls::{self, Control};
use super::filling::fill_in;
use super::ideas::{Idea, Visit};
use super::menus;
use crate::fields::Fields;
use crate::html::{self, Frame, escape};
use crate::voice::Said;
use crate::words::PageWords;

/// What a browser with no script sees of its sheets.
pub(super) enum Preview {
    /// The browser is to fetch the first page.
    Linked,
    /// Names never go in an address, so a form that was posted gets its picture inside the page.
    Drawn {
        svg: String,
        notes: Vec<Said>,
        sheets: usize,
        pages: u32,
    },
    Refused(Said),
}

fn said(tag: &str, attributes: &str, said: &Said) -> String {
    format!("<{tag}{attributes} lang=\"{}\">{}</{tag}>", said.lang, escape(&said.message))
}

/// Gives the steps and then the folds, with any error under the control that it is about.
fn controls(idea: &Idea, words: PageWords, refusal: Option<&Said>) -> String {
    let blames = |control: &Control| refusal.and_then(Said::option).is_some_and(|option| control.has(option));
    let group = |controls: &[&Control]| {
        let html = controls
            .iter()
            .map(|control| words.template(&control.html) + if blames(control) { "{{error}}" } else { "" });
        format!("<div class=\"fields\">{}</div>", html.collect::<String>())
    };
    let steps = idea.steps.iter().map(|(heading, names)| {
        let controls: Vec<&Control> = names.iter().map(|name| Control::named(name)).collect();
        format!(
            "<section class=\"panel\"><h2>{}</h2>{}</section>\n",
            escape(words.say(heading)),
            group(&controls)
        )
    });
    let open = |is_open: bool| if is_open { " open" } else { "" };
    let folds: String = controls::folded(idea)
        .map(|(fold, controls)| {
            let open = open(controls.iter().any(|control| blames(control)));
            format!("<details{open}>{}{}</details>\n", words.template(fold.summary), group(&controls))
        })
        .collect();
    let (more, open) = (escape(words.say("More choices")), open(folds.contains("{{error}}")));
    format!(
        "{}<details class=\"panel more\" id=\"more\"{open}><summary>{more}</summary>{folds}</details>",
        steps.collect::<String>()
    )
}

pub(super) fn page(visit: Visit, given: &Fields, preview: &Preview) -> Result<String> {
    let (idea, words) = (Idea::of(given), visit.words);
    let refusal = if let Preview::Refused(refusal) = preview { Some(refusal) } else { None };
    let mut slots = menus::slots(words, visit.paper);
    slots.push(("seed", random_seed()?));
    slots.extend(refusal.map(|refusal| ("error", said("p", " class=\"error\" id=\"field-error\"", refusal))));
    let mut slots: Vec<(&str, &str)> = slots.iter().map(|(name, html)| (*name, html.as_str())).collect();

    let empty = html::fill(&controls(idea, words, refusal), &slots);
    let usual = fill_in(&empty, &Fields(Vec::new())).values.0.into_iter();
    let usual: Map<String, Value> = usual.map(|(name, value)| (name, value.into())).collect();
    let mut form = fill_in(&empty, given);
    form.values.set("idea", idea.name);

    let (picture, notes) = match preview {
        Preview::Linked => {
            let (query, alt) =
                (escape(&form.values.encoded()), escape(words.say("A preview of the first page")));
            (format!("<img src=\"page/sheets.svg?{query}\" alt=\"{alt}\">"), String::new())
        }
        Preview::Drawn { svg, notes, .. } => {
            (svg.clone(), notes.iter().map(|note| said("li", "", note)).collect())
        }
        Preview::Refused(_) => Default::default(),
    };
    let trouble =
        refusal.map(|refusal| format!("<noscript>{}</noscript>", said("p", " class=\"error\"", refusal)));
    let (sheets, pages) =
        if let Preview::Drawn { sheets, pages, .. } = preview { (*sheets, *pages) } else { (0, 0) };
    let in_all = (sheets > 1).then(|| {
        let sentences = [
            words.say("That is {total} sheets in all."),
            words.say("With its keys, the PDF has {pages} pages."),
        ];
        sentences.join(" ").replace("{total}", &sheets.to_string()).replace("{pages}", &pages.to_string())
    });
    let own = [
        ("total", sheets.to_string()),
        ("in_all", escape(&in_all.unwrap_or_default())),
        ("idea", idea.name.into()),
        ("kind", idea.kind.into()),
        ("title", escape(words.say(idea.title))),
        ("blurb", escape(words.say(idea.blurb))),
        ("start", format!("?{}", escape(&idea.start(visit).encoded()))),
        ("usual", escape(&Value::from(usual).to_string())),
        ("controls", form.html),
        ("preview", picture),
        ("notes", notes),
        ("trouble", trouble.unwrap_or_default()),
    ];
    slots.extend(own.iter().map(|(name, html)| (*name, html.as_str())));
    let main = html::fill(&words.template(include_str!("../assets/maker.html")), &slots);
    Ok(Frame::new(words, "./")
        .with(&["maker.css", "form.css", "maker.js"])
        .page(words.say(idea.title), &main))
}
