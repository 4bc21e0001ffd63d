//! What the web pages share: templates, escaping and the embedded assets.

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::middleware::Next;
use actix_web::{HttpRequest, HttpResponse, web};

use super::problem::Problem;
use super::words::PageWords;
use super::{fixed, wishes};
use crate::draw::heading_font;
use crate::keyword::Keyword;

pub(super) const MEDIA_TYPE: &str = "text/html; charset=utf-8";

pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Puts HTML in a template's `{{slots}}`, in one pass, so that nothing put in is read as a slot.
pub(super) fn fill(template: &str, slots: &[(&str, &str)]) -> String {
    let mut pieces = template.split("{{");
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for (name, rest) in pieces.filter_map(|piece| piece.split_once("}}")) {
        page.extend(slots.iter().find(|slot| slot.0 == name).map(|slot| slot.1));
        page.push_str(rest);
    }
    page
}

/// A whole page. Links are relative, so the service may stand under any path; `root` leads back to it.
pub(super) fn page(words: PageWords, root: &str, title: &str, script: Option<&str>, main: &str) -> String {
    let script = script.map_or(String::new(), |name| {
        let table = format!("<script type=\"application/json\" id=\"words\">{}</script>", words.for_script());
        format!("{table}\n<script type=\"module\" src=\"{root}assets/{name}\"></script>")
    });
    fill(
        &words.template(include_str!("assets/frame.html")),
        &[
            ("language", words.language.name()),
            ("root", root),
            ("title", &escape(title)),
            ("script", &script),
            ("main", main),
        ],
    )
}

/// Gives the way from a request's page back to the top of the service.
pub(super) fn root(request: &HttpRequest) -> String {
    match request.path().matches('/').count() {
        0 | 1 => "./".into(),
        depth => "../".repeat(depth - 1),
    }
}

/// An error for a person, where the API would give JSON.
pub(super) fn problem_page(request: &HttpRequest, problem: &Problem) -> HttpResponse {
    let (detail, hint) = (escape(&problem.0.detail), escape(problem.0.hint.as_deref().unwrap_or_default()));
    let (root, words) = (root(request), PageWords::of(request));
    let (heading, back) = (words.say("That did not work"), words.say("Make maze sheets"));
    let main = format!(
        "<main class=\"prose\"><h1>{heading}</h1><div lang=\"en\"><p class=\"error\">{detail}</p><p>{hint}</p></div><p><a href=\"{root}\">{back}</a></p></main>"
    );
    problem.head().content_type(MEDIA_TYPE).body(page(words, &root, heading, None, &main))
}

/// Gives a browser a page about any error, where a program gets the problem.
pub(super) async fn explain(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse> {
    let response = next.call(request).await?.map_into_boxed_body();
    let problem = response.response().error().and_then(|error| error.as_error::<Problem>());
    let page = problem.filter(|_| wishes::is_from_a_browser(response.request()));
    let Some(page) = page.map(|problem| problem_page(response.request(), problem)) else {
        return Ok(response);
    };
    // Only the body is changed, so that the log still finds the error's code.
    Ok(response.map_body(|head, _| {
        head.headers = page.headers().clone();
        page.into_body()
    }))
}

pub(super) async fn asset(request: HttpRequest, name: web::Path<String>) -> Result<HttpResponse, Problem> {
    macro_rules! embedded {
        ($($file:literal),+) => { [$(($file, &include_bytes!(concat!("assets/", $file))[..])),+] };
    }
    let files = embedded!(
        "style.css",
        "icon.svg",
        "maker.js",
        "api.js",
        "dom.js",
        "words.js",
        "picture.js",
        "logo.js",
        "skills.js",
        "pupils.js",
        "columns.js",
        "settings.js",
        "play.js",
        "game.js"
    );
    let font = ("andika-bold.ttf", heading_font());
    let (_, bytes) =
        files.into_iter().chain([font]).find(|file| file.0 == *name).ok_or_else(Problem::not_found)?;
    let media_type = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "font/ttf",
    };
    fixed::answer(&request, &name, media_type, || Ok(bytes.into()))
}
