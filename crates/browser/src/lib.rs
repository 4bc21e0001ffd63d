//! The crate `web`, for a browser's worker to call. `scripts/worker.js` is the other side.

#![cfg(target_family = "wasm")]

mod outlet;

use mazepress_base::limits::Limits;
use mazepress_sheets::context::Settings;
use mazepress_sheets::locale::Language;
use mazepress_web::{Body, Head, Host, Problem, Reply, Request, Site, html};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::outlet::Answer;

/// A browser holds the whole of a file before it saves it.
const MOST_SHEETS: u64 = 5_000;

#[wasm_bindgen]
extern "C" {
    /// It throws if the font has not come yet. The work then begins again in a new worker.
    #[wasm_bindgen(js_namespace = worker)]
    fn font(file: &str) -> Vec<u8>;

    /// It gives nothing for a catalogue that the engine is to take from itself.
    #[wasm_bindgen(js_namespace = worker)]
    fn catalogue(name: &str) -> Option<String>;

    /// A panic and a lack of memory both end in the same trap, so this tells them apart.
    #[wasm_bindgen(js_namespace = worker)]
    fn panicked(place: &str);
}

#[wasm_bindgen(start)]
fn start() {
    _ = mazepress_fonts::SUPPLIER.set(font);
    _ = mazepress_sheets::locale::SUPPLIER.set(catalogue);
    // The message is left out, since it may quote a pupil's name.
    std::panic::set_hook(Box::new(|panic| {
        panicked(&panic.location().map(ToString::to_string).unwrap_or_default())
    }));
}

/// Gives the script's words as JSON, for `dist/build` to take those that are said before this crate can run.
#[wasm_bindgen]
pub fn script_words(language: &str) -> Option<String> {
    let words = Language::from_name(language).ok()?.script_words();
    Some(serde_json::Value::from_iter(words.with_slots()).to_string())
}

fn settings() -> Settings {
    let (mut settings, mut limits) = (Settings::new(), Limits::default());
    limits.sheets = MOST_SHEETS;
    settings.use_one_thread().set_limits(limits).expect("it is below the default");
    settings
}

fn carry_out(request: &Request, body: Vec<u8>, answer: &Answer) -> Result<(), Problem> {
    if body.len() > Limits::FILE_BYTES {
        return Err(Problem::too_large(Limits::FILE_BYTES));
    }
    match mazepress_web::reply(request)? {
        Reply::Page(page) => answer.whole(Head::ok(html::MEDIA_TYPE), page.as_bytes()),
        Reply::Fixed(fixed) => answer.whole(Head::ok(fixed.media_type), &(fixed.make)()?),
        Reply::Work(work) => work.run(request, &Body { bytes: body, fields: Vec::new() }, answer)?,
    }
    Ok(())
}

/// Answers one request, which is posted if it has a body. `address` is a path with any query.
#[wasm_bindgen]
pub fn answer(
    address: &str,
    body: Option<Vec<u8>>,
    accept: String,
    languages: String,
    today: &str,
    is_one_file: bool,
    answer: &Answer,
) {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let request = Request {
        site: Site::new(settings(), if is_one_file { Host::File } else { Host::Site }),
        today: today.parse().expect("the script gives a date"),
        method: if body.is_some() { "POST" } else { "GET" }.into(),
        path: path.into(),
        query: query.into(),
        headers: vec![("accept", accept), ("accept-language", languages)],
    };
    if let Err(problem) = carry_out(&request, body.unwrap_or_default(), answer) {
        let problem = problem.within(request.site.settings.limits());
        let (media_type, text) = mazepress_web::explain(&request, &problem);
        answer.whole(problem.head().with("content-type", media_type), text.as_bytes());
    }
}
