//! `/page/sheets` and `/page/thumbnails`: the form's fields are the query, and what the script holds is the body.

use mazepress_base::meter;
use mazepress_sheets::job::Job;
use mazepress_sheets::spec::Spec;

use super::order::{self, Purpose};
use crate::client::{Client, Reply};
use crate::fields::{self, Fields};
use crate::problem::Problem;
use crate::request::Request;
use crate::sheets;

/// The script asks for thumbnails this many at a time, as they come into view.
const THUMBNAILS: u32 = 8;
const THUMBNAIL_WIDTH: &str = "160";
const THUMBNAILS_TYPE: &str = "multipart/form-data; boundary=next-page-of-mazepress";
const BOUNDARY: &str = "--next-page-of-mazepress";

pub(super) fn with_spec(
    request: &Request,
    purpose: Purpose,
    work: impl Fn(&Client, Spec) -> Result<(), Problem> + Send + 'static,
) -> Result<Reply, Problem> {
    let mut form = Fields::of(request)?;
    form.forget_names();
    Ok(Reply::work(move |client| {
        let _memory = (form.reserve(), client.posted().map(fields::reserve_for_options));
        let posted = client.posted().map(|body| sheets::read_body(body, &client.settings())).transpose()?;
        work(client, order::spec(&form, &posted.unwrap_or_default(), purpose)?)
    }))
}

pub(crate) fn sheets(request: &Request, parts: Vec<String>) -> Result<Reply, Problem> {
    let purpose = if parts[0] == "svg" { Purpose::Preview } else { Purpose::Paper };
    with_spec(request, purpose, move |client, spec| sheets::answer(client, spec, &parts[0]))
}

/// Sends small pictures from `page` on, as a form's files. They share one plan, which can cost more than they do.
pub(crate) fn thumbnails(request: &Request, _: Vec<String>) -> Result<Reply, Problem> {
    with_spec(request, Purpose::Preview, |client, mut spec| {
        spec.set("format", "png")?.set("width", THUMBNAIL_WIDTH)?;
        let mut job = Job::for_pages(&spec, THUMBNAILS, &client.settings())?;
        let pages = (job.image_page().unwrap_or(1)..=job.pages()).take(THUMBNAILS as usize);
        // They are all made before any is sent, so that the request can still wait for memory and begin again.
        let mut parts = Vec::new();
        for page in pages {
            job.turn_to(page)?;
            let _memory = meter::reserve(job.memory());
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
}
