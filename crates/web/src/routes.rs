//! Which function answers at each address.

use mazepress_base::error::Error;
use mazepress_base::keyword::Keyword;
use minijinja::context;
use percent_encoding::percent_decode_str;
use serde_json::json;

use crate::client::Reply;
use crate::fields::Fields;
use crate::html::Frame;
use crate::problem::Problem;
use crate::request::Request;
use crate::words::PageWords;
use crate::{assets, files, headers, html, page, play, sheets};

const READ: &str = "GET, HEAD";
const POST: &str = "POST";
const EITHER: &str = "GET, HEAD, POST";
const ALL_FORMATS: &[&str] = &["pdf", "svg", "png", "json", "zip"];
const ALL_BUT_ZIP: &[&str] = ALL_FORMATS.split_at(4).0;
const OF_PAGES: &[&str] = ALL_FORMATS.split_at(3).0;

/// It is given what stood for each name in braces.
type Handler = fn(&Request, Vec<String>) -> Result<Reply, Problem>;

struct Route {
    pattern: &'static str,
    methods: &'static str,
    /// Unless there are none, only these may stand for `{format}`.
    formats: &'static [&'static str],
    handler: Handler,
}

const fn route(pattern: &'static str, methods: &'static str, handler: Handler) -> Route {
    Route { pattern, methods, formats: &[], handler }
}

/// The routes under `/page` are the script's own. They are no part of the API, and may change with the page.
const ROUTES: &[Route] = &[
    Route { formats: ALL_FORMATS, ..route("/v1/sheets.{format}", EITHER, sheets::sheets) },
    Route { formats: ALL_BUT_ZIP, ..route("/v1/solve.{format}", POST, files::solve) },
    route("/v1/roster", POST, files::roster),
    route("/v1/roster/table", POST, files::roster_table),
    route("/v1/items", POST, files::items),
    route("/v1/mask", POST, files::mask),
    route("/v1/presets", READ, files::presets),
    route("/v1/outlines", READ, files::outlines),
    route("/v1/plans", READ, files::plans),
    route("/v1/skills", READ, files::skills),
    route("/", EITHER, page::page),
    Route { formats: OF_PAGES, ..route("/page/sheets.{format}", EITHER, page::output::sheets) },
    route("/page/thumbnails", POST, page::output::thumbnails),
    Route { formats: ALL_BUT_ZIP, ..route("/page/solve.{format}", POST, files::solve) },
    route("/page/job", POST, page::job_file::open),
    route("/page/job.toml", POST, page::job_file::save),
    route("/page/roster", POST, files::roster_table),
    route("/page/items", POST, files::items),
    route("/page/mask", POST, files::mask),
    route("/assets/{name}", READ, assets::asset),
    route("/pictures/ideas/{name}.svg", READ, page::samples::sample),
    route("/pictures/{option}/{value}.svg", READ, page::pictures::picture),
    route("/play/{code}", EITHER, play::code),
    route("/daily", READ, play::daily),
];

impl Route {
    /// Gives what stands for each name in braces, if the path is this route's. It may end in a slash.
    fn parts_of(&self, path: &str) -> Option<Vec<String>> {
        let [pattern, path] = [self.pattern, path].map(|text| text.strip_suffix('/').unwrap_or(text));
        let (mut segments, mut parts) = (path.split('/'), Vec::new());
        for wanted in pattern.split('/') {
            let segment = percent_decode_str(segments.next()?).decode_utf8_lossy();
            match wanted.split_once('{').zip(wanted.split_once('}')) {
                Some(((before, _), (_, after))) => {
                    let part = segment.strip_prefix(before)?.strip_suffix(after)?;
                    let is_allowed =
                        !part.is_empty() && (self.formats.is_empty() || self.formats.contains(&part));
                    parts.push(is_allowed.then(|| part.to_owned())?);
                }
                None if segment == wanted => {}
                None => return None,
            }
        }
        segments.next().is_none().then_some(parts)
    }
}

fn find(path: &str) -> Option<(&'static Route, Vec<String>)> {
    ROUTES.iter().find_map(|route| Some((route, route.parts_of(path)?)))
}

/// Gives the pattern of a path's route, which holds nothing of a user's and so may be logged.
pub fn route_pattern(path: &str) -> Option<&'static str> {
    find(path).map(|(route, _)| route.pattern)
}

/// Does only what is quick, and leaves the rest to the reply.
pub fn reply(request: &Request) -> Result<Reply, Problem> {
    let (route, parts) = find(&request.path).ok_or_else(Problem::not_found)?;
    if !route.methods.split(", ").any(|method| method == request.method) {
        return Err(Problem::method_not_allowed(route.methods));
    }
    (route.handler)(request, parts)
}

/// Whoever types the API's addresses gets the API's words.
fn problem_page(request: &Request, error: &Error) -> Result<String, Error> {
    let words = PageWords::of(request);
    let values = if request.path.starts_with("/v1/") {
        context! { message => error.message(), hint => error.hint().unwrap_or_default(), said_in => "en" }
    } else {
        context! { message => words.of_error(error, |_| false).message, hint => "", said_in => words.language.name() }
    };
    Frame::of(request).page("problem.html", values)
}

/// Gives the media type and the text of a problem, for whoever asked: a person, the page's script or a program.
pub fn explain(request: &Request, problem: &Problem) -> (&'static str, String) {
    let is_for_a_person = headers::is_from_a_browser(request) || (request.is_posted() && request.path == "/");
    if let Some(Ok(page)) = is_for_a_person.then(|| problem_page(request, &problem.error)) {
        (html::MEDIA_TYPE, page)
    } else if request.is_for_the_script() {
        let form = Fields::of(request).unwrap_or(Fields(Vec::new()));
        let said = PageWords::of(request).of_error(&problem.error, |option| page::is_given(&form, option));
        ("application/json", json!(said).to_string())
    } else {
        ("application/problem+json", json!(problem.members()).to_string())
    }
}
