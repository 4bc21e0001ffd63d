//! The styles, scripts and font of the web pages, which are inside the program.

use super::problem::Problem;
use crate::client::{Fixed, Reply};
use crate::request::Request;

macro_rules! embedded {
    ($($file:literal)+) => { &[$(($file, include_bytes!(concat!("assets/", $file)))),+] };
}

const FILES: &[(&str, &[u8])] = embedded! {
    "icon.svg" "font.css" "style.css" "gallery.css" "maker.css" "form.css" "rows.css" "play.css" "docs.css"
    "host.js" "dom.js" "store.js" "words.js" "docs.js" "gallery.js"
    "maker.js" "api.js" "settings.js" "order.js" "problems.js" "preview.js" "thumbnails.js" "output.js" "progress.js" "folds.js"
    "pupils.js" "identity.js" "pupil-rows.js" "only.js" "columns.js" "class-file.js" "file-choices.js"
    "shapes.js" "picture.js" "files.js" "drop.js" "skills.js" "curriculum.js" "days.js" "questions.js"
    "pack.js" "rows.js" "row.js" "row-pictures.js" "job-file.js" "calendar.js"
    "play.js" "game.js" "ways.js" "gestures.js" "zoom.js" "ask.js"
};

pub(super) fn asset(_: &Request, parts: Vec<String>) -> Result<Reply, Problem> {
    let name = &parts[0];
    let embedded = FILES.iter().find(|file| file.0 == name).map(|file| file.1);
    let font = || (name == "andika-bold.ttf").then(|| mazepress_fonts::ANDIKA_BOLD.bytes());
    let bytes = embedded.or_else(font).ok_or_else(Problem::not_found)?;
    let media_type = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "font/ttf",
    };
    Ok(Reply::Fixed(Fixed::new(name, media_type, move || Ok(bytes))))
}
