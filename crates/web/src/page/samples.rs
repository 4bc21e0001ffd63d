//! The sheet on each idea's card. It is the same for every teacher of one language and region, so it is made once.

use mazepress_base::error::Error;
use mazepress_base::hash::StableHash;
use mazepress_base::keyword::Keyword;
use mazepress_sheets::job::Job;
use mazepress_sheets::spec::Spec;

use super::ideas::{IDEAS, Idea, Visit};
use super::order::{self, Purpose};
use crate::client::{Fixed, Reply};
use crate::fields::Fields;
use crate::problem::Problem;
use crate::request::{Request, Site};

const FOR_A_WEEK: &str = "public, max-age=604800, immutable";

pub(super) struct Sample {
    idea: &'static Idea,
    fields: Fields,
    /// This changes with the release, the season and the week, and is part of its address.
    version: u64,
}

impl Sample {
    /// It is the sheet that the idea opens with.
    pub(super) fn of(idea: &'static Idea, visit: Visit, edition: StableHash) -> Option<Self> {
        let mut fields = idea.start(visit);
        if !fields.has("paper") {
            fields.set("paper", visit.paper);
        }
        form_urlencoded::parse(idea.sample?.as_bytes()).for_each(|(name, value)| fields.set(&name, value));
        Some(Self { idea, version: edition.text(&fields.encoded()).finish(), fields })
    }

    pub(super) fn address(&self) -> String {
        format!("pictures/ideas/{}.svg?{:x}", self.idea.name, self.version)
    }

    fn draw(&self, site: &Site) -> Result<Vec<u8>, Error> {
        let (mut spec, mut svg) = (order::spec(&self.fields, &Spec::new(), Purpose::Preview)?, Vec::new());
        Job::for_pages(spec.set("format", "svg")?, 1, &site.settings)?.write(&mut svg)?;
        Ok(svg)
    }
}

pub(crate) fn sample(request: &Request, parts: Vec<String>) -> Result<Reply, Problem> {
    let (visit, name, site) = (Visit::of(request), &parts[0], request.site.clone());
    let idea = IDEAS.iter().find(|idea| idea.name == name);
    let sample =
        idea.and_then(|idea| Sample::of(idea, visit, site.edition)).ok_or_else(Problem::not_found)?;
    let key = format!("ideas/{name}/{}/{}/{}", visit.words.language.name(), visit.paper, visit.is_southern);
    let is_current = request.query == format!("{:x}", sample.version);
    Ok(Reply::Fixed(Fixed {
        version: sample.version,
        cache_control: if is_current { FOR_A_WEEK } else { "no-cache" },
        is_a_sheet: true,
        ..Fixed::new(key, "image/svg+xml", move || Ok(sample.draw(&site)?))
    }))
}
