//! `/play/{code}` and `/daily`: a maze to play on a screen.

mod board;
mod printing;
mod view;

use mazepress_base::error::Result;
use mazepress_base::meter;
use mazepress_sheets::job::Job;
use mazepress_sheets::page::capitalised;
use mazepress_sheets::spec::value::optional;
use mazepress_sheets::spec::{OptionId, Spec};
use serde_json::json;

use super::fields::{self, Fields};
use super::problem::Problem;
use super::{headers, html};
use crate::client::{Client, Reply};
use crate::html::Frame;
use crate::request::Request;

/// A page takes at most this many bytes for each cell, as two drawings and a game are copied into it.
const CELL_BYTES: usize = 4_000;

struct Visit {
    frame: Frame,
    paper: &'static str,
    is_turned: bool,
    /// Whether the maze is today's, whose date the script corrects to the browser's.
    follows_today: bool,
    is_from_a_browser: bool,
}

impl Visit {
    fn of(request: &Request, query: &mut Fields, follows_today: bool) -> Result<Self> {
        let mut flag = |name: &str| -> Result<Option<bool>> {
            query.take(name)?.map_or(Ok(None), |text| optional(&text.into())).map_err(|error| error.at(name))
        };
        let frame = Frame::of(request);
        Ok(Self {
            frame: Frame {
                is_for_pupils: flag("key")?.map_or(frame.is_for_pupils, |shows_key| !shows_key),
                ..frame
            },
            paper: headers::paper(request),
            is_turned: flag("turned")?.unwrap_or(false),
            follows_today,
            is_from_a_browser: headers::is_from_a_browser(request),
        })
    }

    fn shows_key(&self) -> bool {
        !self.frame.is_for_pupils
    }

    fn send(&self, client: &Client, job: &Job) -> Result<(), Problem> {
        let mut memory = meter::reserve(job.design_cells() * CELL_BYTES);
        let page = self.page(job, &client.settings())?;
        memory.shrink_to(page.capacity());
        client.answer_text(html::MEDIA_TYPE, page.as_bytes())
    }
}

fn job(client: &Client, mut spec: Spec) -> Result<Job> {
    // A screen has no narrowest corridor, and nor has the manifest.
    Job::with_settings(spec.set("format", "json")?, &client.settings())
}

/// A child may type a secret without its capitals, so it is tried in the usual cases too.
fn spec_of_code(code: &str, given: &Fields) -> Result<Spec> {
    let mut spec = Spec::new();
    spec.set("codes", format!("{code},"))?;
    if let Some(word) = given.get("word") {
        spec.options_mut().set(OptionId::WordList, &json!([word.trim()]))?;
    }
    if let Some(word) = given.get("secret").map(str::trim) {
        let small = word.to_lowercase();
        spec.options_mut()
            .set(OptionId::Secret, &json!([word, capitalised(&small), word.to_uppercase(), small]))?;
    }
    Ok(spec)
}

/// Links that are shared pick up fields of others' making, so those are let be.
pub(super) fn code(request: &Request, parts: Vec<String>) -> Result<Reply, Problem> {
    let mut given = Fields::of(request)?;
    let visit = Visit::of(request, &mut given, false)?;
    Ok(Reply::work(move |client| {
        let (code, body) = (&parts[0], client.posted().unwrap_or_default());
        let _memory = fields::reserve_for_options(body);
        let mut given = Fields([given.0.clone(), Fields::parse(body)?.0].concat());
        given
            .0
            .retain(|(name, value)| ["word", "secret"].contains(&name.as_str()) && !value.trim().is_empty());
        match job(client, spec_of_code(code, &given)?) {
            Err(error) if error.code() == "missing_shape" && visit.is_from_a_browser => {
                client.refuse_with_page(&visit.asking(code, error.field().unwrap_or_default(), given)?)
            }
            job => visit.send(client, &job?),
        }
    }))
}

/// `today` is the browser's own date, which the script sends where it is not the server's.
pub(super) fn daily(request: &Request, _: Vec<String>) -> Result<Reply, Problem> {
    let (mut query, mut spec) = (Fields::of(request)?, Spec::new());
    let (date, today) = (query.take("date")?, query.take("today")?);
    let visit = Visit::of(request, &mut query, date.is_none())?;
    spec.set("daily", date.or(today).as_deref().unwrap_or("today"))?;
    Ok(Reply::work(move |client| visit.send(client, &job(client, spec.clone())?)))
}
