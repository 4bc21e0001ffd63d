//! An answer as actix takes it, and the compression of its body.

use std::io::Write;

use actix_web::http::StatusCode;
use actix_web::{HttpResponse, HttpResponseBuilder};
use flate2::Compression;
use flate2::write::GzEncoder;
use mazepress_web::{Head, Problem, Request, headers};

/// Text that is made for one request is compressed at a level that costs less than making it did.
pub(super) const QUICKLY: Compression = Compression::new(2);

/// Whether and how an answer is compressed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Coding {
    /// PDF, PNG and zip are compressed already.
    Never,
    Plain,
    Gzip,
}

impl Coding {
    pub(super) fn choose(media_type: &str, request: &Request) -> Self {
        if !["text/", "font/", "json", "svg"].iter().any(|word| media_type.contains(word)) {
            Self::Never
        } else if headers::takes_gzip(request) {
            Self::Gzip
        } else {
            Self::Plain
        }
    }

    /// Says how the body is compressed. Compressed bytes are not those that a tag stands for, so it becomes weak.
    pub(super) fn mark(self, mut head: Head) -> Head {
        if self == Self::Gzip {
            head.headers
                .iter_mut()
                .filter(|(name, _)| *name == "etag")
                .for_each(|(_, tag)| tag.insert_str(0, "W/"));
            if head.status != Head::NOT_MODIFIED {
                head = head.with("content-encoding", "gzip");
            }
        }
        if self == Self::Never { head } else { head.with("vary", "Accept-Encoding") }
    }
}

pub(super) fn response(head: Head) -> HttpResponseBuilder {
    let status = StatusCode::from_u16(head.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    let mut response = HttpResponse::build(status);
    head.headers.into_iter().for_each(|header| _ = response.append_header(header));
    response
}

pub(super) fn gzip(bytes: &[u8], level: Compression) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), level);
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}

/// Answers with a page that is too quickly made to be worth a worker.
pub(super) fn short_text(request: &Request, media_type: &'static str, text: String) -> HttpResponse {
    let coding = Coding::choose(media_type, request);
    let body = if coding == Coding::Gzip { gzip(text.as_bytes(), QUICKLY) } else { text.into() };
    response(coding.mark(Head::ok(media_type).with("cache-control", "no-store"))).body(body)
}

/// The log takes only this of a problem, since its detail may quote a pupil's name.
pub(super) struct ProblemCode(pub(super) String);

pub(super) fn refusal(request: &Request, problem: &Problem) -> HttpResponse {
    let (media_type, text) = mazepress_web::explain(request, problem);
    let mut response = response(problem.head().with("content-type", media_type)).body(text);
    response.extensions_mut().insert(ProblemCode(problem.code().into()));
    response
}
