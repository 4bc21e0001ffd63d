//! Answers that seldom change. Each is made and compressed once.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use actix_web::HttpResponse;
use actix_web::web::{self, Bytes};
use flate2::Compression;
use mazepress_base::error::Error;
use mazepress_base::hash::StableHash;
use mazepress_web::headers::KnownTags;
use mazepress_web::{Fixed, Head, Problem, Request};

use super::answer::{Coding, gzip, response};

struct Kept {
    version: u64,
    tag: String,
    plain: Bytes,
    compressed: Bytes,
}

fn all_kept() -> MutexGuard<'static, BTreeMap<String, Arc<Kept>>> {
    static KEPT: Mutex<BTreeMap<String, Arc<Kept>>> = Mutex::new(BTreeMap::new());
    KEPT.lock().unwrap_or_else(PoisonError::into_inner)
}

fn known(fixed: &Fixed) -> Option<Arc<Kept>> {
    all_kept().get(&fixed.key).filter(|kept| kept.version == fixed.version).cloned()
}

fn keep(Fixed { key, version, make, .. }: Fixed) -> Result<Arc<Kept>, Problem> {
    let plain = match make()? {
        Cow::Borrowed(bytes) => Bytes::from_static(bytes),
        Cow::Owned(bytes) => bytes.into(),
    };
    let tag = format!("\"{:016x}\"", StableHash::of("asset").bytes(&plain).finish());
    let kept =
        Arc::new(Kept { version, tag, compressed: gzip(&plain, Compression::default()).into(), plain });
    all_kept().insert(key, kept.clone());
    Ok(kept)
}

/// One sheet is drawn at a time, off the event loop, and whoever else wants it waits for that one.
async fn keep_in_turn(fixed: Fixed) -> Result<Arc<Kept>, Problem> {
    static DRAWING: tokio::sync::Mutex<()> = tokio::sync::Mutex::const_new(());
    let turn = DRAWING.lock().await;
    let drawn = web::block(move || {
        let _turn = turn;
        known(&fixed).map_or_else(|| keep(fixed), Ok)
    });
    drawn.await.map_err(|cause| Error::internal(cause.to_string()))?
}

pub(super) async fn answer(request: &Request, fixed: Fixed) -> Result<HttpResponse, Problem> {
    let Fixed { media_type, cache_control, is_a_sheet, .. } = fixed;
    let kept = match known(&fixed) {
        Some(kept) => kept,
        None if is_a_sheet => keep_in_turn(fixed).await?,
        None => keep(fixed)?,
    };
    let (coding, tags) = (Coding::choose(media_type, request), KnownTags::of(request));
    let start = |head: Head| {
        let head = coding.mark(head.with("etag", &kept.tag).with("cache-control", cache_control));
        response(if is_a_sheet { head.with("vary", "Accept-Language") } else { head })
    };
    if tags.has(&kept.tag) || tags.is_any() {
        return Ok(start(Head::new(Head::NOT_MODIFIED)).finish());
    }
    let body = if coding == Coding::Gzip { &kept.compressed } else { &kept.plain };
    Ok(start(Head::ok(media_type)).body(body.clone()))
}
