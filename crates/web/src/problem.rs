//! Errors as RFC 9457 problems. This is the one place that gives an error its status.

use mazepress_base::error::{Error, ErrorCode, ErrorKind};
use mazepress_base::limits::Limits;
use mazepress_base::meter::Stop;
use mazepress_sheets::messages::ValueError;
use mazepress_sheets::spec::OptionId;
use serde::Serialize;

use crate::head::Head;
use crate::messages::HttpError;

#[derive(Debug)]
pub struct Problem {
    pub(crate) error: Error,
    header: Option<(&'static str, &'static str)>,
}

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
}

const STATUSES: [(ErrorCode, u16, &str); 6] = [
    (ErrorCode::NotFound, 404, "Not Found"),
    (ErrorCode::WrongMethod, 405, "Method Not Allowed"),
    (ErrorCode::Timeout, 408, "Request Timeout"),
    (ErrorCode::PreconditionFailed, 412, "Precondition Failed"),
    (ErrorCode::TooLarge, 413, "Payload Too Large"),
    (ErrorCode::Busy, 503, "Service Unavailable"),
];

impl Problem {
    fn status(&self) -> (u16, &'static str) {
        match STATUSES.into_iter().find(|&(code, ..)| self.error.is(code)) {
            Some((_, status, title)) => (status, title),
            None if self.error.kind() == ErrorKind::Request => (400, "Bad Request"),
            None => (500, "Internal Server Error"),
        }
    }

    pub(crate) fn members(&self) -> Members {
        let (error, (status, title)) = (&self.error, self.status());
        let (field, hint) = (error.field().map(String::from), error.hint().map(String::from));
        Members {
            kind: "about:blank",
            title,
            status,
            detail: error.message().into(),
            code: error.code().into(),
            field,
            hint,
        }
    }

    pub(super) fn not_found() -> Self {
        Error::from(HttpError::NotFound).into()
    }

    pub fn method_not_allowed(allowed: &'static str) -> Self {
        Self {
            error: Error::from(HttpError::WrongMethod { allowed: allowed.into() }),
            header: Some(("allow", allowed)),
        }
    }

    pub fn too_large(most: usize) -> Self {
        let bytes = (most as f64 / 1e5).floor() / 10.0;
        Error::from(HttpError::BodyTooLarge { most, bytes }).into()
    }

    pub fn timed_out() -> Self {
        Error::from(HttpError::BodyTooSlow).into()
    }

    pub(super) fn precondition_failed() -> Self {
        Error::from(HttpError::AnswerExists).into()
    }

    pub fn busy() -> Self {
        Error::from(HttpError::Full).into()
    }

    /// A count is read before any limit is known, so its error offers the most that any job may have.
    pub fn within(self, limits: Limits) -> Self {
        let is_a_count =
            self.error.field().and_then(|field| field.rsplit('.').next()) == Some(OptionId::Count.name());
        let mut lowered =
            self.error.statement().message.variant::<ValueError>().filter(|_| is_a_count).cloned();
        let Some(ValueError::NumberTooLarge { most, .. } | ValueError::NotAWholeNumber { most, .. }) =
            &mut lowered
        else {
            return self;
        };
        *most = limits.sheets as u32;
        Self {
            error: self
                .error
                .restated(|statement| lowered.into_iter().for_each(|error| statement.message = error.into())),
            ..self
        }
    }

    pub(super) fn is_of_the_request(&self) -> bool {
        self.status().0 == 400
    }

    pub fn code(&self) -> &str {
        self.error.code()
    }

    /// The status and the headers, for a body in any form.
    pub fn head(&self) -> Head {
        let head = Head::new(self.status().0).with("cache-control", "no-store");
        self.header.into_iter().fold(head, |head, (name, value)| head.with(name, value))
    }
}

impl From<Stop> for Problem {
    fn from(stop: Stop) -> Self {
        let error = match stop {
            Stop::ClientLeft => Error::cancelled(),
            Stop::Busy => Error::from(HttpError::MemoryInUse),
            Stop::TooLarge { most, budget } => {
                let [most, budget] = [most, budget].map(|bytes| bytes / 1_000_000);
                Error::from(HttpError::TooMuchMemory { most, budget })
            }
        };
        error.into()
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        Self { header: error.is(ErrorCode::Busy).then_some(("retry-after", "1")), error }
    }
}
