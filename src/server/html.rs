//! What the web pages share: templates, escaping and the embedded assets.

use actix_web::http::header;
use actix_web::{HttpRequest, HttpResponse, web};

use super::problem::Problem;
use crate::draw::heading_font;
use crate::frozen::rng::StableHash;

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
pub(super) fn page(root: &str, title: &str, script: Option<&str>, main: &str) -> String {
    let script = script.map_or(String::new(), |name| {
        format!("<script type=\"module\" src=\"{root}assets/{name}\"></script>")
    });
    fill(
        include_str!("assets/frame.html"),
        &[("root", root), ("title", &escape(title)), ("script", &script), ("main", main)],
    )
}

/// An error for a person, where the API would give JSON.
pub(super) fn problem_page(root: &str, problem: &Problem) -> HttpResponse {
    let (detail, hint) = (escape(&problem.0.detail), escape(problem.0.hint.as_deref().unwrap_or_default()));
    let main = format!(
        "<main class=\"prose\"><h1>That did not work</h1><p class=\"error\">{detail}</p><p>{hint}</p><p><a href=\"{root}\">Make maze sheets</a></p></main>"
    );
    problem.head().content_type(MEDIA_TYPE).body(page(root, problem.0.title, None, &main))
}

/// Bytes that change only with a release.
pub(super) fn fixed(request: &HttpRequest, media_type: &str, bytes: web::Bytes) -> HttpResponse {
    let tag = format!("\"{:016x}\"", StableHash::of("asset").bytes(&bytes).finish());
    let is_known = request
        .headers()
        .get(header::IF_NONE_MATCH)
        .is_some_and(|known| known.to_str().is_ok_and(|known| known.contains(&tag)));
    let mut response = if is_known { HttpResponse::NotModified() } else { HttpResponse::Ok() };
    response.insert_header((header::ETAG, tag)).insert_header((header::CACHE_CONTROL, "no-cache"));
    if is_known { response.finish() } else { response.content_type(media_type).body(bytes) }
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
    Ok(fixed(&request, media_type, bytes.into()))
}
