//! The first page: a real sheet for each idea.

use mazepress_base::error::Result;
use minijinja::{Value, context};

use super::ideas::{IDEAS, Idea, Visit};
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
    Frame::of(request).page("gallery.html", context! { ideas => Value::from_iter(IDEAS.iter().map(card)) })
}
