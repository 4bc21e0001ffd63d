//! An answer's status and headers, and the compression of its body.

use std::io::Write;

use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::wishes;

/// Text that is made for one request is compressed at a level that costs less than making it did.
pub(super) const QUICKLY: Compression = Compression::new(2);

pub(super) struct Head {
    status: StatusCode,
    headers: Vec<(HeaderName, HeaderValue)>,
}

/// Whether and how an answer is compressed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Coding {
    /// PDF, PNG and zip are compressed already.
    Never,
    Plain,
    Gzip,
}

impl Coding {
    pub(super) fn choose(media_type: &str, takes_gzip: bool) -> Self {
        if !["text/", "font/", "json", "svg"].iter().any(|word| media_type.contains(word)) {
            Self::Never
        } else if takes_gzip {
            Self::Gzip
        } else {
            Self::Plain
        }
    }
}

impl Head {
    pub(super) fn ok(media_type: &'static str) -> Self {
        Self { status: StatusCode::OK, headers: Vec::new() }.with("content-type", media_type)
    }

    pub(super) fn refused(media_type: &'static str) -> Self {
        Self { status: StatusCode::BAD_REQUEST, ..Self::ok(media_type) }
    }

    pub(super) fn not_modified() -> Self {
        Self { status: StatusCode::NOT_MODIFIED, headers: Vec::new() }
    }

    /// `value` is visible ASCII.
    pub(super) fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.headers
            .extend(HeaderName::try_from(name).ok().zip(HeaderValue::try_from(value.to_string()).ok()));
        self
    }

    /// Says how the body is compressed. Compressed bytes are not those that a tag stands for, so it becomes weak.
    pub(super) fn coded(mut self, coding: Coding) -> Self {
        if coding == Coding::Gzip {
            for (_, tag) in self.headers.iter_mut().filter(|(name, _)| name == header::ETAG) {
                *tag = HeaderValue::from_bytes(&[b"W/", tag.as_bytes()].concat()).unwrap_or(tag.clone());
            }
            if self.status != StatusCode::NOT_MODIFIED {
                self = self.with("content-encoding", "gzip");
            }
        }
        if coding == Coding::Never { self } else { self.with("vary", "Accept-Encoding") }
    }

    pub(super) fn response(self) -> HttpResponseBuilder {
        let mut response = HttpResponse::build(self.status);
        self.headers.into_iter().for_each(|header| _ = response.insert_header(header));
        response
    }
}

pub(super) fn gzip(bytes: &[u8], level: Compression) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), level);
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}

/// Answers with a page that is too quickly made to be worth a worker.
pub(super) fn short_text(request: &HttpRequest, media_type: &'static str, text: String) -> HttpResponse {
    let coding = Coding::choose(media_type, wishes::takes_gzip(request));
    let body = if coding == Coding::Gzip { gzip(text.as_bytes(), QUICKLY) } else { text.into() };
    Head::ok(media_type).with("cache-control", "no-store").coded(coding).response().body(body)
}
