//! Errors as RFC 9457 problems. This is the one place that gives an error its status.

use std::fmt;

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, HttpResponseBuilder, ResponseError};
use serde::Serialize;

use crate::error::{Error, ErrorKind};
use crate::limits::{Limits, MOST_SHEETS};
use crate::meter::Stop;

#[derive(Debug)]
pub(super) struct Problem(pub(super) Box<Members>);

/// What went wrong, as `application/problem+json`.
#[derive(Debug, Serialize, utoipa::ToSchema)]
#[schema(as = Problem)]
pub(super) struct Members {
    /// Always `about:blank`; `code` tells problems apart.
    #[serde(rename = "type")]
    kind: &'static str,
    /// The status's name.
    pub(super) title: &'static str,
    /// The HTTP status.
    status: u16,
    /// What went wrong, for people.
    pub(super) detail: String,
    /// A stable word, such as `invalid_value` or `over_limit`.
    pub(super) code: String,
    /// The option at fault.
    #[schema(required)]
    pub(super) field: Option<String>,
    /// What to do about it.
    #[schema(required)]
    pub(super) hint: Option<String>,
    #[serde(skip)]
    header: Option<(header::HeaderName, &'static str)>,
}

impl Problem {
    fn new(status: StatusCode, code: &str, detail: impl Into<String>, hint: Option<&str>) -> Self {
        let (title, hint) = (status.canonical_reason().unwrap_or_default(), hint.map(str::to_owned));
        Self(Box::new(Members {
            kind: "about:blank",
            title,
            status: status.as_u16(),
            detail: detail.into(),
            code: code.into(),
            field: None,
            hint,
            header: None,
        }))
    }

    fn with_header(mut self, name: header::HeaderName, value: &'static str) -> Self {
        self.0.header = Some((name, value));
        self
    }

    pub(super) fn not_found() -> Self {
        Self::new(
            StatusCode::NOT_FOUND,
            "not_found",
            "there is nothing at this address",
            Some("/docs lists the routes."),
        )
    }

    pub(super) fn method_not_allowed(allowed: &'static str) -> Self {
        let problem = Self::new(
            StatusCode::METHOD_NOT_ALLOWED,
            "method_not_allowed",
            "this route does not take that method",
            Some(&format!("Use {allowed}.")),
        );
        problem.with_header(header::ALLOW, allowed)
    }

    pub(super) fn too_large(most: usize) -> Self {
        Self::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            "too_large",
            format!("the body is over the limit of {most} bytes"),
            Some("Send a smaller one."),
        )
    }

    pub(super) fn timed_out() -> Self {
        Self::new(
            StatusCode::REQUEST_TIMEOUT,
            "timeout",
            "the body did not arrive in time",
            Some("Send it again."),
        )
    }

    pub(super) fn precondition_failed() -> Self {
        Self::new(
            StatusCode::PRECONDITION_FAILED,
            "precondition_failed",
            "If-None-Match is *, and there is an answer to this request",
            Some("Leave out the header."),
        )
    }

    pub(super) fn busy() -> Self {
        let problem = Self::new(
            StatusCode::SERVICE_UNAVAILABLE,
            "busy",
            "the server is full",
            Some("Try again in a moment."),
        );
        problem.with_header(header::RETRY_AFTER, "1")
    }

    /// A count is read before any limit is known, so its error offers the most that any job may have.
    pub(super) fn within(mut self, limits: Limits) -> Self {
        let field = self.0.field.as_deref().unwrap_or_default();
        if field == "count" || field.ends_with("].count") {
            for text in [&mut self.0.detail].into_iter().chain(&mut self.0.hint) {
                if let Some(start) = text.trim_end_matches('.').strip_suffix(&format!(" {MOST_SHEETS}")) {
                    *text =
                        format!("{start} {}{}", limits.sheets, if text.ends_with('.') { "." } else { "" });
                }
            }
        }
        self
    }

    pub(super) fn is_of_the_request(&self) -> bool {
        self.status_code() == StatusCode::BAD_REQUEST
    }

    /// The status and the headers, for a body in any form.
    pub(super) fn head(&self) -> HttpResponseBuilder {
        let mut response = HttpResponse::build(self.status_code());
        response.insert_header((header::CACHE_CONTROL, "no-store"));
        if let Some(header) = self.0.header.clone() {
            response.insert_header(header);
        }
        response
    }
}

impl From<Stop> for Problem {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::ClientLeft => Error::cancelled().into(),
            Stop::Busy => {
                let mut problem = Self::busy();
                problem.0.detail =
                    "the server is full: other requests hold the memory that this one needs".into();
                problem
            }
            Stop::TooLarge { most, budget } => {
                let [most, budget] = [most, budget].map(|bytes| bytes / 1_000_000);
                let message = format!(
                    "this may need more memory than the limit of {most} MB for one request, of the server's {budget} MB"
                );
                let hint = "Send a smaller file, or ask for a lower dpi, smaller mazes or fewer to a page. The command line has no \
                    such limit, and the server's is set by --max-memory.";
                Error::over_limit(message, hint).into()
            }
        }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let status = if error.kind() == ErrorKind::Request {
            StatusCode::BAD_REQUEST
        } else {
            StatusCode::INTERNAL_SERVER_ERROR
        };
        let mut problem = Self::new(status, error.code(), error.message(), error.hint());
        problem.0.field = error.field().map(str::to_owned);
        problem
    }
}

/// The code alone, since the detail may quote a pupil's name and this may be logged.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.code)
    }
}

impl ResponseError for Problem {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.0.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    fn error_response(&self) -> HttpResponse {
        self.head().content_type("application/problem+json").json(&self.0)
    }
}
