//! `/v1/sheets`, and the headers of every answer that is a job.

use std::ops::ControlFlow;

use mazepress_base::error::{Error, Result};
use mazepress_base::hash::StableHash;
use mazepress_base::keyword::Keyword;
use mazepress_base::meter;
use mazepress_sheets::context::Settings;
use mazepress_sheets::job::Job;
use mazepress_sheets::page::Side;
use mazepress_sheets::spec::value::{Day, MaskSource, OneDay};
use mazepress_sheets::spec::{Format, OptionId, Options, Parts, Spec, document, given_twice};
use serde_json::{Value, json};

use super::fields::{self, Fields};
use super::file_name;
use super::headers::KnownTags;
use super::problem::Problem;
use crate::client::{Client, Reply};
use crate::head::Head;
use crate::headers::encoded;
use crate::messages::HttpError;
use crate::request::Request;

pub const HEADERS: [(&str, &str); 7] = [
    ("Mazepress-Seed", "The seed, percent-encoded. Absent for codes and dailies."),
    ("Mazepress-Pages", "The pages of the PDF, whatever the format."),
    ("Mazepress-Warnings", "The codes of the warnings known before the first byte, with commas between."),
    ("Mazepress-Page", "For an image, the page that it holds."),
    ("Mazepress-Key-Page", "For an image of puzzles, the page of the first one's key."),
    ("Mazepress-Puzzle-Page", "For an image of keys, the page of the first one's puzzle."),
    ("Mazepress-Notes", "For an image, its warnings in full, as percent-encoded JSON."),
];

/// Proxies refuse an answer whose headers pass 4 KB.
const LONGEST_NOTES: usize = 1500;
/// A job of more pages than this is a batch.
const BATCH_PAGES: u32 = 100;

fn head_of(job: &Job, disposition: &str, client: &Client) -> Head {
    let [seed, pages, codes, page, key_page, puzzle_page, notes] = HEADERS.map(|(name, _)| name);
    let warnings = job.warnings();
    let mut head = Head::ok(job.format().media_type())
        .with(pages, job.pages())
        .with("content-disposition", file_name::header(disposition, job, client.file_words()));
    let mut words: Vec<&str> = warnings.iter().map(|warning| warning.code()).collect();
    words.dedup();
    for (name, value) in
        [(seed, job.seed().map(encoded)), (codes, Some(words.join(", ")).filter(|words| !words.is_empty()))]
    {
        head = value.into_iter().fold(head, |head, value| head.with(name, value));
    }
    let Some(shown) = job.image_page() else { return head };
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
                return head.with(notes, text).with(page, shown);
            }
            _ => _ = warnings.pop(),
        }
    }
    head.with(page, shown)
}

/// A mask goes by its own hash, since a few short rows can stand for megabytes of them.
fn fingerprint(options: &Options, hash: StableHash) -> StableHash {
    let others = Spec::from_options(Options { mask: None, parts: None, ..options.clone() });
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

    fn of(spec: &Spec, request: &Request) -> Self {
        let options = spec.options();
        let parts = options.parts.iter().flat_map(|Parts(parts)| parts.iter());
        let today = Some(request.today).filter(|_| {
            parts.chain([options]).any(|part| [part.daily, part.dates].contains(&Some(Day::Today)))
                || options.day == Some(OneDay::Dated(Day::Today))
        });
        let repeats = options.seed.is_some() || options.codes.is_some() || options.daily.is_some();
        let tag = || {
            let hash = fingerprint(options, request.site.edition);
            format!("\"{:016x}\"", today.map_or(hash, |today| hash.text(&today.to_string())).finish())
        };
        Self { tag: repeats.then(tag), holds_names: options.may_hold_names() }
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
    if job.pages() > BATCH_PAGES && !job.format().holds_one_page() {
        client.outlet.admit_batch()?;
    }
    let _memory = meter::reserve(job.memory());
    client.outlet.stream(
        job.format().media_type(),
        &|| caching.mark(head_of(job, disposition, client)),
        &mut |out| {
            job.write_with_progress(out, |progress| {
                client.outlet.report(progress);
                ControlFlow::Continue(())
            })
        },
    )?;
    client.outlet.count_pages(if job.format().holds_one_page() { 1 } else { job.pages() });
    Ok(())
}

/// Takes the format from a route's ending.
pub(super) fn set_format(spec: &mut Spec, ending: &str) -> Result<Format> {
    let format = Format::parse(ending)?;
    match spec.options_mut().format.replace(format).filter(|&given| given != format) {
        Some(given) => {
            Err(HttpError::FormatOfAnotherRoute { format: given.name().into(), ending: ending.into() }
                .at(OptionId::Format))
        }
        None => Ok(format),
    }
}

pub(super) fn read_body(body: &[u8], settings: &Settings) -> Result<Spec> {
    let text = str::from_utf8(body).map_err(|_| Error::from(HttpError::BodyNotUtf8))?;
    document::check_entries(text, settings.limits().sheets)?;
    Spec::from_json(text)
}

fn read_spec(query: Fields, body: Option<&[u8]>, settings: &Settings) -> Result<Spec> {
    let from_query = query.into_spec()?;
    if from_query.options().only.is_some() {
        return Err(HttpError::NamesInAQuery.at(OptionId::Only));
    }
    let Some(body) = body else { return Ok(from_query) };
    let from_body = read_body(body, settings)?;
    match from_query.options().given().find(|&option| from_body.options().has(option)) {
        Some(option) => Err(given_twice(option.name())),
        None => Ok(Spec::from_options(from_query.options().over(from_body.options()))),
    }
}

/// Sends a request's sheets in the format of its route's ending, unless the client has them already.
pub(super) fn answer(client: &Client, mut spec: Spec, ending: &str) -> Result<(), Problem> {
    let (settings, known_tags) = (client.settings(), KnownTags::of(client.request));
    let format = set_format(&mut spec, ending)?;
    let caching = Caching::of(&spec, client.request);
    let confirm = || client.outlet.confirm(format.media_type(), caching.mark(Head::new(Head::NOT_MODIFIED)));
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

pub(super) fn sheets(request: &Request, parts: Vec<String>) -> Result<Reply, Problem> {
    let query = Fields::of(request)?;
    Ok(Reply::work(move |client| {
        let _memory = (query.reserve(), client.posted().map(fields::reserve_for_options));
        answer(client, read_spec(query.clone(), client.posted(), &client.settings())?, &parts[0])
    }))
}
