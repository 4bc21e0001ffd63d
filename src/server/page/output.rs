//! `/page/sheets` and `/page/thumbnails`: the form's fields are the query, and what the script holds is the body.

use actix_web::{HttpRequest, HttpResponse, web};

use super::order::{self, Purpose};
use crate::server::State;
use crate::server::input::{self, Fields};
use crate::server::problem::Problem;
use crate::server::sheets;
use crate::server::stream::{self, Client};
use crate::server::wishes::KnownTags;
use crate::server::words::PageWords;
use crate::{Job, Spec, export, meter};

/// The script asks for thumbnails this many at a time, as they come into view.
const THUMBNAILS: u32 = 8;
const THUMBNAIL_WIDTH: &str = "160";
const THUMBNAILS_TYPE: &str = "multipart/form-data; boundary=next-page-of-mazepress";
const BOUNDARY: &str = "--next-page-of-mazepress";

async fn with_spec(
    request: HttpRequest,
    payload: web::Payload,
    state: State,
    purpose: Purpose,
    work: impl Fn(&Client, Spec) -> Result<(), Problem> + Send + 'static,
) -> Result<HttpResponse, Problem> {
    let (mut form, mut admission) = (Fields::of(&request)?, state.workers.admit()?);
    form.forget_names();
    let body = input::posted_body(&request, payload, &state.config, &mut admission).await?;
    let words = PageWords::of(&request);
    stream::respond(&request, state, admission, move |client| {
        let _memory = (form.reserve(), body.as_deref().map(input::reserve_for_options));
        let brought = body.as_ref().map(|body| sheets::read_body(body, &client.settings())).transpose()?;
        work(client, order::spec(&form, &brought.unwrap_or_default(), purpose, words)?)
    })
    .await
}

pub(in crate::server) async fn sheets(
    request: HttpRequest,
    ending: web::Path<String>,
    payload: web::Payload,
    state: State,
) -> Result<HttpResponse, Problem> {
    let purpose = if *ending == "svg" { Purpose::Preview } else { Purpose::Paper };
    let known_tags = KnownTags::of(&request);
    with_spec(request, payload, state, purpose, move |client, spec| {
        sheets::answer(client, spec, &ending, &known_tags)
    })
    .await
}

/// Sends small pictures from `page` on, as a form's files. They share one plan, which can cost more than they do.
pub(in crate::server) async fn thumbnails(
    request: HttpRequest,
    payload: web::Payload,
    state: State,
) -> Result<HttpResponse, Problem> {
    with_spec(request, payload, state, Purpose::Preview, |client, mut spec| {
        spec.set("format", "png")?.set("width", THUMBNAIL_WIDTH)?;
        let mut job = Job::for_pages(&spec, THUMBNAILS, &client.settings())?;
        let pages = (job.output.page..=job.pages()).take(THUMBNAILS as usize);
        // They are all made before any is sent, so that the request can still wait for memory and begin again.
        let mut parts = Vec::new();
        for page in pages {
            job.output.page = page;
            export::check(&job.document, job.output)?;
            let _memory = meter::reserve(export::memory(&job.document, job.output));
            let head = format!(
                "{BOUNDARY}\r\nContent-Disposition: form-data; name=\"{page}\"; filename=\"{page}.png\"\r\nContent-Type: image/png\r\n\r\n"
            );
            parts.extend(head.as_bytes());
            job.write(&mut parts)?;
            parts.extend(b"\r\n");
        }
        parts.extend(format!("{BOUNDARY}--\r\n").as_bytes());
        client.answer_text(THUMBNAILS_TYPE, &parts)
    })
    .await
}
