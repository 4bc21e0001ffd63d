//! Answers that seldom change. Each is made and compressed once.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse};
use flate2::Compression;

use super::answer::{Coding, Head, gzip};
use super::problem::Problem;
use super::wishes::{self, KnownTags};
use crate::frozen::rng::StableHash;

pub(super) struct Fixed {
    /// A later version takes this one's place.
    version: u64,
    tag: String,
    plain: Bytes,
    compressed: Bytes,
}

/// There are only so many keys.
fn made() -> MutexGuard<'static, BTreeMap<String, Arc<Fixed>>> {
    static MADE: Mutex<BTreeMap<String, Arc<Fixed>>> = Mutex::new(BTreeMap::new());
    MADE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Fixed {
    pub(super) fn known(key: &str, version: u64) -> Option<Arc<Self>> {
        made().get(key).filter(|fixed| fixed.version == version).cloned()
    }

    pub(super) fn keep(key: &str, version: u64, plain: Bytes) -> Arc<Self> {
        let tag = format!("\"{:016x}\"", StableHash::of("asset").bytes(&plain).finish());
        let fixed =
            Arc::new(Self { version, tag, compressed: gzip(&plain, Compression::default()).into(), plain });
        made().insert(key.into(), fixed.clone());
        fixed
    }

    pub(super) fn answer(
        &self,
        request: &HttpRequest,
        media_type: &'static str,
        caching: &str,
    ) -> HttpResponse {
        let (coding, tags) =
            (Coding::choose(media_type, wishes::takes_gzip(request)), KnownTags::of(request));
        let start =
            |head: Head| head.with("etag", &self.tag).with("cache-control", caching).coded(coding).response();
        if tags.has(&self.tag) || tags.is_any() {
            return start(Head::not_modified()).finish();
        }
        let body = if coding == Coding::Gzip { &self.compressed } else { &self.plain };
        start(Head::ok(media_type)).body(body.clone())
    }
}

/// Answers with what `make` gives, or gave before for the same key. It changes only with a release.
pub(super) fn answer(
    request: &HttpRequest,
    key: &str,
    media_type: &'static str,
    make: impl FnOnce() -> Result<Bytes, Problem>,
) -> Result<HttpResponse, Problem> {
    let fixed = Fixed::known(key, 0).map_or_else(|| make().map(|plain| Fixed::keep(key, 0, plain)), Ok)?;
    Ok(fixed.answer(request, media_type, "no-cache"))
}
