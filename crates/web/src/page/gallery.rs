//! The first page: a real sheet for each idea.

use mazepress_base::error::Result;
use minijinja::{Value, context};

use super::ideas::{GROUPS, IDEAS, Idea, Visit};
use super::samples::Sample;
use crate::html::Frame;
use crate::request::Request;

pub(super) fn page(request: &Request) -> Result<String> {
    let (visit, edition) = (Visit::of(request), request.site.edition);
    let card = |idea: &'static Idea| {
        let [title, blurb] = idea.texts(visit.words);
        context! {
            title, blurb,
            name => idea.name,
            start => idea.start(visit).encoded(),
            picture => Sample::of(idea, visit, edition).map(|sample| sample.address()),
            needs_script => idea.kind == "solve",
        }
    };
    let group = |&(heading, names): &(&str, &[&str])| {
        let ideas = names.iter().filter_map(|&name| IDEAS.iter().find(|idea| idea.name == name));
        context! { heading => visit.words.say(heading), ideas => Value::from_iter(ideas.map(card)) }
    };
    Frame::of(request).page("gallery.html", context! { groups => Value::from_iter(GROUPS.iter().map(group)) })
}
