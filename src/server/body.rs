//! A request's body, which may be a file or a form that holds one.

use std::convert::Infallible;

use actix_web::http::header;
use actix_web::{HttpRequest, web};
use futures_util::{StreamExt, stream};
use mazepress_base::error::{Error, Result};
use mazepress_web::{Body, MOST_FIELDS, Problem};
use tokio::time::{Instant, timeout_at};

use super::Config;
use super::workers::Admission;
use crate::server::messages::ServerError;

/// The slowest that a body may arrive, in bytes a second.
const SLOWEST: u64 = 10_000;
/// A body is copied as it grows, and again if it is a form.
const BODY_COPIES: usize = 2;
/// A part with one of these names is the file, even if it has no file name.
const FILE_FIELDS: [&str; 6] = ["file", "roster", "items", "mask", "maze", "names"];

/// A body is counted as it arrives, and not by the length that it declares, so that a slow sender holds little.
pub(super) async fn read(
    request: &HttpRequest,
    mut payload: web::Payload,
    config: &Config,
    admission: &mut Admission,
) -> Result<Vec<u8>, Problem> {
    let declared = request
        .headers()
        .get(header::CONTENT_LENGTH)
        .and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
    if declared.is_some_and(|length| length > config.max_body as u64) {
        return Err(Problem::too_large(config.max_body));
    }
    let (started, mut bytes) = (Instant::now(), Vec::new());
    loop {
        let earned = started + std::time::Duration::from_secs(bytes.len() as u64 / SLOWEST);
        match timeout_at(earned.min(Instant::now()) + config.stall_timeout, payload.next())
            .await
            .map_err(|_| Problem::timed_out())?
        {
            None => {
                // actix stops watching a connection whose buffer was full, and would then miss the client's leaving.
                // This has it look again.
                tokio::task::yield_now().await;
                return Ok(bytes);
            }
            Some(Ok(chunk)) if bytes.len() + chunk.len() > config.max_body => {
                return Err(Problem::too_large(config.max_body));
            }
            Some(Ok(chunk)) => {
                admission.share.grow(chunk.len() * BODY_COPIES)?;
                bytes.extend_from_slice(&chunk);
            }
            Some(Err(cause)) => {
                return Err(Error::from(ServerError::BodyBroken { cause: cause.to_string() }).into());
            }
        }
    }
}

/// Gives the file's bytes, with a form's other parts.
pub(super) async fn file(request: &HttpRequest, body: Vec<u8>) -> Result<Body> {
    let media_type = request.headers().get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let Some(boundary) = media_type.and_then(|media_type| multer::parse_boundary(media_type).ok()) else {
        return Ok(Body { bytes: body, fields: Vec::new() });
    };
    // The parser's own messages may quote the body.
    let damaged = |_| Error::from(ServerError::DamagedForm);
    let mut form = multer::Multipart::new(stream::iter([Ok::<_, Infallible>(body)]), boundary);
    let (mut file, mut fields) = (None, Vec::new());
    while let Some(part) = form.next_field().await.map_err(damaged)? {
        let name = part.name().unwrap_or_default().to_owned();
        if part.file_name().is_none() && !FILE_FIELDS.contains(&name.as_str()) {
            if fields.len() >= MOST_FIELDS {
                return Err(ServerError::TooManyFields { most: MOST_FIELDS }.into());
            }
            fields.push((name, part.text().await.map_err(damaged)?));
        } else if file.replace(part.bytes().await.map_err(damaged)?).is_some() {
            return Err(ServerError::SeveralFiles.into());
        }
    }
    let file = file.ok_or_else(|| Error::from(ServerError::NoFile))?;
    Ok(Body { bytes: file.into(), fields })
}
