//! `/play/{code}` and `/daily`: a maze to play on a screen.

mod board;
mod printing;
mod view;

use actix_web::{HttpRequest, HttpResponse, web};
use serde_json::json;

use super::input::{self, Fields};
use super::problem::Problem;
use super::stream::Client;
use super::words::PageWords;
use super::{State, html, stream, wishes};
use crate::error::Result;
use crate::page::capitalised;
use crate::spec::value::optional;
use crate::{Job, Spec, meter};

/// A page takes at most this many bytes for each cell, as two drawings and a game are copied into it.
const CELL_BYTES: usize = 4_000;

struct Visit {
    root: String,
    words: PageWords,
    paper: &'static str,
    shows_key: bool,
    is_turned: bool,
    /// Whether the maze is today's, whose date the script corrects to the browser's.
    follows_today: bool,
    is_from_a_browser: bool,
}

impl Visit {
    fn of(request: &HttpRequest, query: &mut Fields, follows_today: bool) -> Result<Self> {
        let mut flag = |name: &str| -> Result<Option<bool>> {
            query.take(name)?.map_or(Ok(None), |text| optional(&text.into())).map_err(|error| error.at(name))
        };
        Ok(Self {
            root: html::root(request),
            words: PageWords::of(request),
            paper: wishes::paper(request),
            shows_key: flag("key")?.unwrap_or(!wishes::is_for_pupils(request)),
            is_turned: flag("turned")?.unwrap_or(false),
            follows_today,
            is_from_a_browser: wishes::is_from_a_browser(request),
        })
    }

    fn send(&self, client: &Client, job: &Job, given: &Fields) -> Result<(), Problem> {
        let cells: usize = job.document.plan.designs.iter().map(|planned| planned.design.needs.cells).sum();
        let mut memory = meter::reserve(cells * CELL_BYTES);
        let page = self.page(job, given, &client.settings())?;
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
        spec.options.set("word_list", &json!([word.trim()]))?;
    }
    if let Some(word) = given.get("secret").map(str::trim) {
        let small = word.to_lowercase();
        spec.options.set("secret", &json!([word, capitalised(&small), word.to_uppercase(), small]))?;
    }
    Ok(spec)
}

/// Links that are shared pick up fields of others' making, so those are let be.
pub(super) async fn code(
    request: HttpRequest,
    code: web::Path<String>,
    payload: web::Payload,
    state: State,
) -> Result<HttpResponse, Problem> {
    let (mut given, mut admission) = (Fields::of(&request)?, state.workers.admit()?);
    let visit = Visit::of(&request, &mut given, false)?;
    let body =
        input::posted_body(&request, payload, &state.config, &mut admission).await?.unwrap_or_default();
    stream::respond(&request, state, admission, move |client| {
        let _memory = input::reserve_for_options(&body);
        let mut given = Fields([given.0.clone(), Fields::parse(&body)?.0].concat());
        given
            .0
            .retain(|(name, value)| ["word", "secret"].contains(&name.as_str()) && !value.trim().is_empty());
        match job(client, spec_of_code(&code, &given)?) {
            Err(error) if error.code() == "missing_shape" && visit.is_from_a_browser => {
                client.refuse_with_page(&visit.asking(&code, error.field().unwrap_or_default(), given))
            }
            job => visit.send(client, &job?, &given),
        }
    })
    .await
}

/// `today` is the browser's own date, which the script sends where it is not the server's.
pub(super) async fn daily(request: HttpRequest, state: State) -> Result<HttpResponse, Problem> {
    let (mut query, mut spec) = (Fields::of(&request)?, Spec::new());
    let (date, today) = (query.take("date")?, query.take("today")?);
    let visit = Visit::of(&request, &mut query, date.is_none())?;
    spec.set("daily", date.or(today).as_deref().unwrap_or("today"))?;
    let admission = state.workers.admit()?;
    stream::respond(&request, state, admission, move |client| {
        visit.send(client, &job(client, spec.clone())?, &Fields(Vec::new()))
    })
    .await
}
