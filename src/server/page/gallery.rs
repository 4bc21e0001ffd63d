//! The first page: a real sheet for each idea.

use super::ideas::{IDEAS, Idea, Visit};
use crate::server::html::{self, Frame, escape};

/// Gives the address of an idea's picture, which is the sheet that the idea opens with.
fn picture(idea: &Idea, sample: &str, visit: Visit) -> String {
    let mut fields = idea.start(visit);
    if !fields.has("paper") {
        fields.set("paper", visit.paper);
    }
    form_urlencoded::parse(sample.as_bytes()).for_each(|(name, value)| fields.set(&name, value));
    format!("page/sheets.svg?{}", fields.encoded())
}

fn card(idea: &Idea, visit: Visit) -> String {
    let picture = idea.sample.map_or(String::new(), |sample| {
        format!(
            "<span class=\"table\"><img src=\"{}\" alt=\"\"></span>",
            escape(&picture(idea, sample, visit))
        )
    });
    let class = if idea.kind == "solve" { " class=\"needs-script\"" } else { "" };
    format!(
        "<li{class} data-idea=\"{}\"><a href=\"?{}\">{picture}<b>{}</b> <span class=\"aside\">{}</span></a></li>\n",
        idea.name,
        escape(&idea.start(visit).encoded()),
        escape(visit.words.say(idea.title)),
        escape(visit.words.say(idea.blurb)),
    )
}

pub(super) fn page(visit: Visit) -> String {
    let cards = |has_picture: bool| -> String {
        let ideas = IDEAS.iter().filter(|idea| idea.sample.is_some() == has_picture);
        ideas.map(|idea| card(idea, visit)).collect()
    };
    let template = visit.words.template(include_str!("../assets/gallery.html"));
    let main = html::fill(&template, &[("ideas", &cards(true)), ("others", &cards(false))]);
    Frame::new(visit.words, "./")
        .with(&["gallery.css", "gallery.js"])
        .page(visit.words.say("Maze sheets"), &main)
}
