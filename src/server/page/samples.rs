//! The sheet on each idea's card. It is the same for every teacher of one language and region, so it is made once.

use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpRequest, HttpResponse, web};
use tokio::sync::Mutex;

use super::ideas::{IDEAS, Idea, Visit};
use super::order::{self, Purpose};
use crate::error::Error;
use crate::frozen::rng::StableHash;
use crate::keyword::Keyword;
use crate::server::State;
use crate::server::fixed::Fixed;
use crate::server::input::Fields;
use crate::server::problem::Problem;
use crate::{Job, Spec};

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

    fn draw(&self, visit: Visit, state: &State) -> Result<Vec<u8>, Error> {
        let (mut spec, mut svg) =
            (order::spec(&self.fields, &Spec::new(), Purpose::Preview, visit.words)?, Vec::new());
        Job::for_pages(spec.set("format", "svg")?, 1, &state.config.settings)?.write(&mut svg)?;
        Ok(svg)
    }
}

pub(in crate::server) async fn sample(
    request: HttpRequest,
    name: web::Path<String>,
    state: State,
) -> Result<HttpResponse, Problem> {
    /// One is drawn at a time, and whoever else wants it waits for that one.
    static DRAWING: Mutex<()> = Mutex::const_new(());
    let (visit, idea) = (super::visit(&request), IDEAS.iter().find(|idea| idea.name == *name));
    let sample =
        idea.and_then(|idea| Sample::of(idea, visit, state.edition)).ok_or_else(Problem::not_found)?;
    let key = format!("ideas/{name}/{}/{}/{}", visit.words.language.name(), visit.paper, visit.is_southern);
    let is_current = request.query_string() == format!("{:x}", sample.version);
    let fixed = match Fixed::known(&key, sample.version) {
        Some(fixed) => fixed,
        None => {
            let turn = DRAWING.lock().await;
            let drawn = web::block(move || {
                let (_turn, known) = (turn, Fixed::known(&key, sample.version));
                known.map_or_else(
                    || sample.draw(visit, &state).map(|svg| Fixed::keep(&key, sample.version, svg.into())),
                    Ok,
                )
            });
            drawn.await.map_err(|cause| Error::internal(cause.to_string()))??
        }
    };
    let mut answer =
        fixed.answer(&request, "image/svg+xml", if is_current { FOR_A_WEEK } else { "no-cache" });
    answer.headers_mut().append(header::VARY, HeaderValue::from_static("Accept-Language"));
    Ok(answer)
}
