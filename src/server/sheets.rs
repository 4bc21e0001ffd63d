//! `/v1/sheets`, and the headers of every answer that is a job.

use actix_web::{HttpRequest, HttpResponse, web};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::answer::Head;
use super::input::{self, Fields};
use super::problem::Problem;
use super::stream::{self, Client};
use super::wishes::KnownTags;
use super::{State, file_name};
use crate::error::{Error, Result};
use crate::frozen::rng::StableHash;
use crate::keyword::Keyword;
use crate::page::Side;
use crate::request::may_hold_names;
use crate::spec::value::Day;
use crate::spec::value::MaskSource;
use crate::spec::{Format, Options, Parts, document, given_twice};
use crate::{Job, Settings, Spec, export, meter};

pub(super) const HEADERS: [(&str, &str); 7] = [
    ("Mazepress-Seed", "The seed, percent-encoded. Absent for codes and dailies."),
    ("Mazepress-Pages", "The pages of the PDF, whatever the format."),
    ("Mazepress-Warnings", "The codes of the warnings known before the first byte, with commas between."),
    ("Mazepress-Page", "For an image, the page that it holds."),
    ("Mazepress-Key-Page", "For an image of puzzles, the page of the first one's key."),
    ("Mazepress-Puzzle-Page", "For an image of keys, the page of the first one's puzzle."),
    ("Mazepress-Notes", "For an image, its warnings in full, as percent-encoded JSON."),
];

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
/// Proxies refuse an answer whose headers pass 4 KB.
const LONGEST_NOTES: usize = 1500;
/// A job of more pages than this is a batch.
const BATCH_PAGES: u32 = 100;

pub(super) fn encoded(text: &str) -> String {
    utf8_percent_encode(text, RESERVED).to_string()
}

fn head_of(job: &Job, disposition: &str, client: &Client) -> Head {
    let [seed, pages, codes, page, key_page, puzzle_page, notes] = HEADERS.map(|(name, _)| name);
    let warnings = job.warnings();
    let mut head = Head::ok(job.output.format.media_type())
        .with(pages, job.pages())
        .with("content-disposition", file_name::header(disposition, job, client.file_words));
    let mut words: Vec<&str> = warnings.iter().map(|warning| warning.code()).collect();
    words.dedup();
    for (name, value) in
        [(seed, job.seed().map(encoded)), (codes, Some(words.join(", ")).filter(|words| !words.is_empty()))]
    {
        head = value.into_iter().fold(head, |head, value| head.with(name, value));
    }
    if !job.output.format.holds_one_page() {
        return head;
    }
    if let Some((side, other)) = job.counterpart() {
        head = head.with(if side == Side::Key { key_page } else { puzzle_page }, other);
    }
    let mut warnings: Vec<Value> = match client.page_words {
        Some(words) => words.of_warnings(&warnings).iter().map(|note| json!(note)).collect(),
        None => warnings.iter().map(|warning| json!(warning)).collect(),
    };
    while !warnings.is_empty() {
        match serde_json::to_string(&warnings).map(|json| encoded(&json)) {
            Ok(text) if text.len() <= LONGEST_NOTES => {
                return head.with(notes, text).with(page, job.output.page);
            }
            _ => _ = warnings.pop(),
        }
    }
    head.with(page, job.output.page)
}

/// A mask goes by its own hash, since a few short rows can stand for megabytes of them.
fn fingerprint(options: &Options, hash: StableHash) -> StableHash {
    let others = Spec { options: Options { mask: None, parts: None, ..options.clone() } };
    let hash = hash.text(&others.to_json()).number(options.mask.as_ref().map_or(0, MaskSource::hash));
    options
        .parts
        .iter()
        .flat_map(|Parts(parts)| parts.iter())
        .fold(hash, |hash, part| fingerprint(part, hash))
}

/// How a job's answer may be kept.
pub(super) struct Caching {
    /// `None` where the seed is drawn afresh.
    pub(super) tag: Option<String>,
    pub(super) holds_names: bool,
}

impl Caching {
    pub(super) const NEVER: Self = Self { tag: None, holds_names: false };

    fn of(spec: &Spec, client: &Client, settings: &Settings) -> Self {
        let options = &spec.options;
        let parts = options.parts.iter().flat_map(|Parts(parts)| parts.iter());
        let today = settings.today.filter(|_| {
            parts.chain([options]).any(|part| [part.daily, part.dates].contains(&Some(Day::Today)))
        });
        let repeats = options.seed.is_some() || options.codes.is_some() || options.daily.is_some();
        let tag = || {
            let request = fingerprint(options, client.state.edition);
            format!("\"{:016x}\"", today.map_or(request, |today| request.text(&today.to_string())).finish())
        };
        Self { tag: repeats.then(tag), holds_names: may_hold_names(options) }
    }

    fn mark(&self, head: Head) -> Head {
        match &self.tag {
            Some(tag) => head
                .with("etag", tag)
                .with("cache-control", if self.holds_names { "private, no-store" } else { "no-cache" }),
            None => head.with("cache-control", "no-store"),
        }
    }
}

pub(super) fn send_job(
    client: &Client,
    job: &Job,
    disposition: &str,
    caching: &Caching,
) -> Result<(), Problem> {
    if job.pages() > BATCH_PAGES && !job.output.format.holds_one_page() {
        client.turn.admit_batch()?;
    }
    let _memory = meter::reserve(export::memory(&job.document, job.output));
    client.stream(
        job.output.format.media_type(),
        &|| caching.mark(head_of(job, disposition, client)),
        |out| job.write(out),
    )?;
    client.state.metrics.count_pages(if job.output.format.holds_one_page() { 1 } else { job.pages() });
    Ok(())
}

/// Takes the format from a route's ending.
pub(super) fn set_format(spec: &mut Spec, ending: &str) -> Result<Format> {
    let format = Format::parse(ending)?;
    match spec.options.format.replace(format).filter(|&given| given != format) {
        Some(given) => Err(Error::conflict(
            format!("the format is {}, but the route ends in .{ending}", given.name()),
            "Leave out format, or change the route.",
        )
        .at("format")),
        None => Ok(format),
    }
}

pub(super) fn read_body(body: &[u8], settings: &Settings) -> Result<Spec> {
    let text = str::from_utf8(body)
        .map_err(|_| Error::bad_file("the body is not UTF-8 text", "Send JSON in UTF-8."))?;
    document::check_entries(text, settings.limits.sheets)?;
    Spec::from_json(text)
}

fn read_spec(query: Fields, body: Option<&[u8]>, settings: &Settings) -> Result<Spec> {
    let from_query = query.into_spec()?;
    if from_query.options.only.is_some() {
        let message = "pupils' names never go in a query string, which proxies and browsers keep";
        return Err(Error::invalid(message, "Give only in the JSON body of a POST.").at("only"));
    }
    let Some(body) = body else { return Ok(from_query) };
    let from_body = read_body(body, settings)?;
    match from_query
        .options
        .given()
        .find(|info| from_body.options.given().any(|other| other.name == info.name))
    {
        Some(info) => Err(given_twice(info.name)),
        None => Ok(Spec { options: from_query.options.over(&from_body.options) }),
    }
}

/// Sends a request's sheets in the format of its route's ending, unless the client has them already.
pub(super) fn answer(
    client: &Client,
    mut spec: Spec,
    ending: &str,
    known_tags: &KnownTags,
) -> Result<(), Problem> {
    let settings = client.settings();
    let format = set_format(&mut spec, ending)?;
    let caching = Caching::of(&spec, client, &settings);
    let confirm = || client.confirm(format.media_type(), caching.mark(Head::not_modified()));
    // A POST here only asks a question, so a tag that it was given gets 304 as a GET's does.
    if caching.tag.as_ref().is_some_and(|tag| known_tags.has(tag)) {
        return confirm();
    }
    // A wrong request has no answer for `*` to match, so the job is checked first.
    let job = if format.holds_one_page() {
        Job::for_pages(&spec, 1, &settings)
    } else {
        Job::with_settings(&spec, &settings)
    }?;
    if known_tags.is_any() {
        return if known_tags.is_posted { Err(Problem::precondition_failed()) } else { confirm() };
    }
    send_job(client, &job, if format == Format::Zip { "attachment" } else { "inline" }, &caching)
}

pub(super) async fn sheets(
    request: HttpRequest,
    ending: web::Path<String>,
    payload: web::Payload,
    state: State,
) -> Result<HttpResponse, Problem> {
    let (query, mut admission) = (Fields::of(&request)?, state.workers.admit()?);
    let body = input::posted_body(&request, payload, &state.config, &mut admission).await?;
    let known_tags = KnownTags::of(&request);
    stream::respond(&request, state, admission, move |client| {
        let _memory = (query.reserve(), body.as_deref().map(input::reserve_for_options));
        let spec = read_spec(query.clone(), body.as_deref(), &client.settings())?;
        answer(client, spec, &ending, &known_tags)
    })
    .await
}
