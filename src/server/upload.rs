//! A file that is sent as the whole body, or as one part of a form.

use std::convert::Infallible;

use actix_web::HttpRequest;
use actix_web::http::header;
use futures_util::stream;

use super::input::{Fields, MOST_FIELDS};
use crate::error::{Error, Result};

/// A part with one of these names is the file, even if it has no file name.
const FILE_FIELDS: [&str; 6] = ["file", "roster", "items", "mask", "maze", "names"];
const ONE_FILE: &str = "Send one file, as with curl -F file=@class.csv, or send its bytes as the whole body.";

/// Gives the file's bytes, and adds a form's other parts to `fields`.
pub(super) async fn file(request: &HttpRequest, body: Vec<u8>, fields: &mut Fields) -> Result<Vec<u8>> {
    let media_type = request.headers().get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let Some(boundary) = media_type.and_then(|media_type| multer::parse_boundary(media_type).ok()) else {
        return Ok(body);
    };
    // The parser's own messages may quote the body.
    let damaged = |_| Error::bad_file("the form cannot be read", ONE_FILE);
    let mut form = multer::Multipart::new(stream::iter([Ok::<_, Infallible>(body)]), boundary);
    let mut file = None;
    while let Some(part) = form.next_field().await.map_err(damaged)? {
        let name = part.name().unwrap_or_default().to_owned();
        if part.file_name().is_none() && !FILE_FIELDS.contains(&name.as_str()) {
            if fields.0.len() >= MOST_FIELDS {
                return Err(Error::over_limit(
                    format!("there are more than the limit of {MOST_FIELDS} fields"),
                    ONE_FILE,
                ));
            }
            fields.0.push((name, part.text().await.map_err(damaged)?));
        } else if file.replace(part.bytes().await.map_err(damaged)?).is_some() {
            return Err(Error::bad_file("the form holds more than one file", ONE_FILE));
        }
    }
    file.map(Vec::from).ok_or_else(|| Error::bad_file("the form holds no file", ONE_FILE))
}
