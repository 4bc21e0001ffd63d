//! Errors as RFC 9457 problems. This is the one place that gives an error its status.

use mazepress_base::error::{Error, ErrorKind};
use mazepress_base::limits::{Limits, MOST_SHEETS};
use mazepress_base::meter::Stop;
use serde::Serialize;

use crate::answer::Head;

/// A status is a number and its name.
type Status = (u16, &'static str);
const BAD_REQUEST: Status = (400, "Bad Request");

#[derive(Debug)]
pub struct Problem(pub(crate) Box<Members>);

/// What went wrong, as `application/problem+json`.
#[derive(Debug, Serialize, utoipa::ToSchema)]
#[schema(as = Problem)]
pub struct Members {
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
    header: Option<(&'static str, &'static str)>,
}

impl Problem {
    fn new((status, title): Status, code: &str, detail: impl Into<String>, hint: Option<&str>) -> Self {
        let hint = hint.map(str::to_owned);
        Self(Box::new(Members {
            kind: "about:blank",
            title,
            status,
            detail: detail.into(),
            code: code.into(),
            field: None,
            hint,
            header: None,
        }))
    }

    fn with_header(mut self, name: &'static str, value: &'static str) -> Self {
        self.0.header = Some((name, value));
        self
    }

    pub(super) fn not_found() -> Self {
        Self::new(
            (404, "Not Found"),
            "not_found",
            "there is nothing at this address",
            Some("/docs lists the routes."),
        )
    }

    pub fn method_not_allowed(allowed: &'static str) -> Self {
        let problem = Self::new(
            (405, "Method Not Allowed"),
            "method_not_allowed",
            "this route does not take that method",
            Some(&format!("Use {allowed}.")),
        );
        problem.with_header("allow", allowed)
    }

    pub fn too_large(most: usize) -> Self {
        Self::new(
            (413, "Payload Too Large"),
            "too_large",
            format!("the body is over the limit of {most} bytes"),
            Some("Send a smaller one."),
        )
    }

    pub fn timed_out() -> Self {
        Self::new(
            (408, "Request Timeout"),
            "timeout",
            "the body did not arrive in time",
            Some("Send it again."),
        )
    }

    pub(super) fn precondition_failed() -> Self {
        Self::new(
            (412, "Precondition Failed"),
            "precondition_failed",
            "If-None-Match is *, and there is an answer to this request",
            Some("Leave out the header."),
        )
    }

    pub fn busy() -> Self {
        let problem = Self::new(
            (503, "Service Unavailable"),
            "busy",
            "the server is full",
            Some("Try again in a moment."),
        );
        problem.with_header("retry-after", "1")
    }

    /// A count is read before any limit is known, so its error offers the most that any job may have.
    pub fn within(mut self, limits: Limits) -> Self {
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
        self.0.status == BAD_REQUEST.0
    }

    pub fn code(&self) -> &str {
        &self.0.code
    }

    /// The status and the headers, for a body in any form.
    pub fn head(&self) -> Head {
        let head = Head::new(self.0.status).with("cache-control", "no-store");
        self.0.header.into_iter().fold(head, |head, (name, value)| head.with(name, value))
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
        let status =
            if error.kind() == ErrorKind::Request { BAD_REQUEST } else { (500, "Internal Server Error") };
        let mut problem = Self::new(status, error.code(), error.message(), error.hint());
        problem.0.field = error.field().map(str::to_owned);
        problem
    }
}
