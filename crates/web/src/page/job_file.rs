//! `/page/job` and `/page/job.toml`: a job file that is opened on the page, or saved from it.

use mazepress_base::error::{Error, ErrorCode, Result};
use mazepress_base::keyword;
use mazepress_base::message::Quoted;
use mazepress_sheets::context::Settings;
use mazepress_sheets::job::Job;
use mazepress_sheets::read::READING_OPTIONS;
use mazepress_sheets::spec::{Options, Order, Spec, document};
use serde_json::{Value, json};

use super::order::Purpose;
use super::{output, rows};
use crate::client::Reply;
use crate::fields;
use crate::messages::HttpError;
use crate::problem::Problem;
use crate::request::Request;

/// Gives the name of the file that an entry stands for. Base64 has no dot in it, and a file's name has one.
fn file_named(key: &str, value: &Value) -> Option<String> {
    let text = value.as_str().or(value.get(0).and_then(Value::as_str).filter(|_| key == "font"))?;
    let has_a_dot = text.contains('.') && !text.starts_with("data:");
    let is_a_file = match key {
        "roster" | "mask_file" | "font" | "items" => true,
        "logo" | "cover_picture" | "preset" => has_a_dot,
        _ => false,
    };
    is_a_file.then(|| text.into())
}

/// Takes out the files that it names beside itself, which a page cannot reach. Those that decide its puzzles are refused.
fn take_files(table: &mut Value) -> Result<Vec<String>> {
    let mut files = Vec::new();
    let parts = table.get("parts").and_then(Value::as_array).into_iter().flatten();
    for (key, value) in parts.chain([&*table]).filter_map(Value::as_object).flatten() {
        let key = keyword::normalise(key).replace('-', "_");
        match file_named(&key, value) {
            Some(name) if ["mask_file", "items", "preset"].contains(&&*key) => {
                return Err(HttpError::JobNeedsAFile { name: Quoted::new(&name) }.into());
            }
            name => files.extend(name),
        }
    }
    if let Some(entries) = table.as_object_mut() {
        entries.retain(|key, value| {
            let key = keyword::normalise(key).replace('-', "_");
            file_named(&key, value).is_none() && READING_OPTIONS.iter().all(|option| option.name != key)
        });
    }
    Ok(files)
}

/// No control is to blame for a fault in a file, so the page must say where it is, unless the message does.
fn explained(error: Error) -> Error {
    let field = error.field().unwrap_or_default().to_owned();
    let speaks_for_itself = ["", "version", "skip"].contains(&&*field) || field.ends_with("].id");
    match error.statement().message.page_text() {
        _ if error.is(ErrorCode::UnknownOption) => {
            HttpError::UnknownInJobFile { name: Quoted::new(&field) }.into()
        }
        Some(_) if speaks_for_itself => error,
        _ => HttpError::BadJobFile { cause: error.to_string() }.into(),
    }
}

fn read(bytes: &[u8], settings: &Settings) -> Result<Value> {
    let mut table = document::read(bytes)?;
    let files = take_files(&mut table)?;
    let given = Spec::from_table(&table)?;
    Job::check_options(&Spec::from_options(Options { only: None, ..given.options().clone() }), settings)?;
    let mut job = given.options().with_plan()?;
    // The page has other defaults than a job file has.
    if job.book.is_none() {
        (job.order, job.own_levels) = (job.order.or(Some(Order::Pupil)), Some(job.own_levels()));
        (job.key_style, job.keys_per_page) = (Some(job.key_style()), Some(job.keys_per_page()));
    }
    job.paper = Some(job.paper());
    Ok(json!({ "job": rows::in_rows(&job), "files": files }))
}

pub(crate) fn open(request: &Request, _: Vec<String>) -> Result<Reply, Problem> {
    Reply::work_on_file(request, |client, bytes, _| {
        let _memory = fields::reserve_for_options(bytes);
        client.answer_json(&read(bytes, &client.settings()).map_err(explained)?)
    })
}

/// The file is of the whole job, whatever piece of it is being printed.
pub(crate) fn save(request: &Request, _: Vec<String>) -> Result<Reply, Problem> {
    output::with_spec(request, Purpose::JobFile, |client, spec| {
        let whole =
            Spec::from_options(Options { only: None, week: None, day: None, ..spec.options().clone() });
        Job::check_options(&whole, &client.settings())?;
        client.answer_text(
            "application/toml",
            format!("version = {}\n{}", document::VERSION, whole.to_toml()).as_bytes(),
        )
    })
}
