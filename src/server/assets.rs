//! The styles, scripts and font of the web pages, which are inside the program.

use actix_web::{HttpRequest, HttpResponse, web};

use super::fixed;
use super::problem::Problem;
use crate::draw::heading_font;

macro_rules! embedded {
    ($($file:literal)+) => { &[$(($file, include_bytes!(concat!("assets/", $file)))),+] };
}

const FILES: &[(&str, &[u8])] = embedded! {
    "icon.svg" "style.css" "gallery.css" "maker.css" "form.css" "play.css" "docs.css"
    "dom.js" "store.js" "words.js" "docs.js" "gallery.js"
    "maker.js" "api.js" "settings.js" "order.js" "problems.js" "preview.js" "thumbnails.js" "output.js" "folds.js"
    "pupils.js" "identity.js" "pupil-rows.js" "only.js" "columns.js" "class-file.js" "file-choices.js"
    "shapes.js" "picture.js" "files.js" "drop.js" "skills.js" "questions.js"
    "play.js" "game.js" "ways.js" "gestures.js" "zoom.js" "ask.js"
};

pub(super) async fn asset(request: HttpRequest, name: web::Path<String>) -> Result<HttpResponse, Problem> {
    let font = ("andika-bold.ttf", heading_font());
    let (_, bytes) =
        FILES.iter().copied().chain([font]).find(|file| file.0 == *name).ok_or_else(Problem::not_found)?;
    let media_type = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "font/ttf",
    };
    fixed::answer(&request, &name, media_type, || Ok(bytes.into()))
}
