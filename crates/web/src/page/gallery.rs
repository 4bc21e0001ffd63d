//! The first page: a real sheet for each idea.

use mazepress_base::hash::StableHash;

use super::ideas::{IDEAS, Idea, Visit};
use super::samples::Sample;
use crate::html::{self, Frame, escape};

fn card(idea: &'static Idea, visit: Visit, edition: StableHash) -> String {
    let picture = Sample::of(idea, visit, edition).map_or(String::new(), |sample| {
        format!("<span class=\"table\"><img src=\"{}\" alt=\"\"></span>", sample.address())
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

pub(super) fn page(visit: Visit, edition: StableHash) -> String {
    let cards = |has_picture: bool| -> String {
        let ideas = IDEAS.iter().filter(|idea| idea.sample.is_some() == has_picture);
        ideas.map(|idea| card(idea, visit, edition)).collect()
    };
    let template = visit.words.template(include_str!("../assets/gallery.html"));
    let main = html::fill(&template, &[("ideas", &cards(true)), ("others", &cards(false))]);
    Frame::new(visit.words, "./")
        .with(&["gallery.css", "gallery.js"])
        .page(visit.words.say("Maze sheets"), &main)
}
