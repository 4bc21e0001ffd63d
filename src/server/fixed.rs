//! Answers that change only with a release. Each is made and compressed once.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse};
use flate2::Compression;

use super::answer::{Coding, Head, gzip};
use super::problem::Problem;
use super::wishes::{self, KnownTags};
use crate::frozen::rng::StableHash;

struct Fixed {
    tag: String,
    plain: Bytes,
    compressed: Bytes,
}

/// Answers with what `make` gives, or gave before for the same key. There are only so many keys.
pub(super) fn answer(
    request: &HttpRequest,
    key: &str,
    media_type: &'static str,
    make: impl FnOnce() -> Result<Bytes, Problem>,
) -> Result<HttpResponse, Problem> {
    static MADE: Mutex<BTreeMap<String, Arc<Fixed>>> = Mutex::new(BTreeMap::new());
    let made = || MADE.lock().unwrap_or_else(PoisonError::into_inner);
    let known = made().get(key).cloned();
    let fixed = match known {
        Some(fixed) => fixed,
        None => {
            let plain = make()?;
            let tag = format!("\"{:016x}\"", StableHash::of("asset").bytes(&plain).finish());
            let fixed = Fixed { tag, compressed: gzip(&plain, Compression::default()).into(), plain };
            made().entry(key.into()).or_insert(Arc::new(fixed)).clone()
        }
    };
    let (coding, tags) = (Coding::choose(media_type, wishes::takes_gzip(request)), KnownTags::of(request));
    let start =
        |head: Head| head.with("etag", &fixed.tag).with("cache-control", "no-cache").coded(coding).response();
    if tags.has(&fixed.tag) || tags.is_any() {
        return Ok(start(Head::not_modified()).finish());
    }
    let body = if coding == Coding::Gzip { &fixed.compressed } else { &fixed.plain };
    Ok(start(Head::ok(media_type)).body(body.clone()))
}
