//! The one error type.

use std::{fmt, io};

use crate::message::{Entrance, Message};
use crate::statement::{Cure, Statement};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Whose fault an [`Error`] is.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The request is wrong, and will fail the same way until it is changed.
    Request,
    /// The system failed: a disk, a pipe, a printer, or a check of our own work.
    System,
    /// The progress callback asked to stop.
    Cancelled,
}

macro_rules! error_codes {
    ($($kind:ident: $($variant:ident = $name:literal),+;)+) => {
        /// A stable word for programs. Many variants share each.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum ErrorCode { $($($variant),+),+ }

        impl ErrorCode {
            fn facts(self) -> (ErrorKind, &'static str) {
                match self { $($(Self::$variant => (ErrorKind::$kind, $name)),+),+ }
            }
        }
    };
}

error_codes! {
    Request: Invalid = "invalid_value", BadFile = "invalid_file", AmbiguousFile = "ambiguous_file", BadCode = "invalid_code",
        UnknownOption = "unknown_option", OverLimit = "over_limit", Conflict = "conflict", NoRoom = "no_room", TooFew = "too_few",
        MissingGlyph = "missing_glyph", MissingShape = "missing_shape", Needed = "needed";
    Request: NotFound = "not_found", WrongMethod = "method_not_allowed", TooLarge = "too_large", Timeout = "timeout",
        PreconditionFailed = "precondition_failed";
    System: Io = "io", Font = "font", Printer = "printer", Busy = "busy", Internal = "internal";
    Cancelled: Cancelled = "cancelled";
}

crate::errors! {
    enum Halt {
        Fault { cause: String } = Internal, "{cause}", "This is a fault in mazepress. Please report it.";
        Stopped = Cancelled, "the job was stopped";
    }
}

/// What went wrong, in which option, and what to do about it.
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    code: ErrorCode,
    statement: Statement,
    /// These two are the statement's prose for a program.
    message: String,
    hint: Option<String>,
    field: Option<String>,
    source: Option<io::Error>,
    lack: Option<LackOfRoom>,
}

/// An error that another size or another page might cure. A job tries the cures, and offers those that work.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LackOfRoom {
    /// A maze of these columns and rows is worth trying.
    pub size: Option<[u32; 2]>,
    /// The maze is in this part of a pack.
    pub part: Option<usize>,
    /// It is past the limit of cells, so no page could help.
    pub is_past_limit: bool,
}

impl Error {
    #[doc(hidden)]
    pub fn new(code: ErrorCode, message: impl Into<Message>) -> Self {
        let statement = Statement::new(message.into());
        Self(Box::new(Details {
            code,
            statement,
            message: String::new(),
            hint: None,
            field: None,
            source: None,
            lack: None,
        }))
        .restated(|_| ())
    }

    #[doc(hidden)]
    pub fn restated(mut self, change: impl FnOnce(&mut Statement)) -> Self {
        change(&mut self.0.statement);
        self.0.message = self.0.statement.prose(Entrance::Program);
        self.0.hint = self.0.statement.hint(Entrance::Program);
        self
    }

    #[doc(hidden)]
    pub fn statement(&self) -> &Statement {
        &self.0.statement
    }

    #[doc(hidden)]
    pub fn is(&self, code: ErrorCode) -> bool {
        self.0.code == code
    }

    /// Gives the same error again, less any cause from the system, which cannot be copied.
    #[doc(hidden)]
    pub fn copy(&self) -> Self {
        let Details { code, statement, message, hint, field, lack, .. } = &*self.0;
        let (statement, message, hint, field) =
            (statement.clone(), message.clone(), hint.clone(), field.clone());
        Self(Box::new(Details { code: *code, statement, message, hint, field, source: None, lack: *lack }))
    }

    #[doc(hidden)]
    pub fn internal(cause: impl Into<String>) -> Self {
        Halt::Fault { cause: cause.into() }.into()
    }

    #[doc(hidden)]
    pub fn cancelled() -> Self {
        Halt::Stopped.into()
    }

    /// Names the option at fault. A field named earlier is taken to lie inside this one.
    #[doc(hidden)]
    pub fn at(mut self, field: impl Into<String>) -> Self {
        let outer = field.into();
        self.0.field = Some(match self.0.field.take() {
            Some(inner) if inner.starts_with('[') => format!("{outer}{inner}"),
            Some(inner) => format!("{outer}.{inner}"),
            None => outer,
        });
        self
    }

    /// Names another option as the one at fault.
    #[doc(hidden)]
    pub fn blaming(mut self, field: &str) -> Self {
        self.0.field = Some(field.into());
        self
    }

    #[doc(hidden)]
    pub fn in_part(mut self, part: usize) -> Self {
        self.0.lack = self.0.lack.map(|lack| LackOfRoom { part: Some(part), ..lack });
        self.at(format!("parts[{part}]"))
    }

    #[doc(hidden)]
    pub fn lacking(mut self, lack: LackOfRoom) -> Self {
        self.0.lack = Some(lack);
        self
    }

    #[doc(hidden)]
    pub fn lack(&self) -> Option<LackOfRoom> {
        self.0.lack
    }

    #[doc(hidden)]
    pub fn with_hint(self, advice: impl Into<Message>) -> Self {
        self.restated(|statement| statement.advice = Some(advice.into()))
    }

    #[doc(hidden)]
    pub fn cured_by(self, cures: impl IntoIterator<Item = Cure>) -> Self {
        self.restated(|statement| statement.cures = cures.into_iter().collect())
    }

    /// Says where it happened, such as a file's name or a row.
    #[doc(hidden)]
    pub fn within(self, place: impl Into<Message>) -> Self {
        self.restated(|statement| statement.places.insert(0, place.into()))
    }

    /// Whose fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.code.facts().0
    }

    /// A stable word for programs, such as `invalid_value` or `over_limit`.
    pub fn code(&self) -> &str {
        self.0.code.facts().1
    }

    /// What went wrong, for people.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The option at fault, such as `size` or `pupils[3].name`.
    pub fn field(&self) -> Option<&str> {
        self.0.field.as_deref()
    }

    /// What to do about it.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.field() {
            Some(field) => write!(f, "{field}: {}", self.message()),
            None => f.write_str(self.message()),
        }
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.source.as_ref().map(|source| source as _)
    }
}

impl From<io::Error> for Error {
    fn from(source: io::Error) -> Self {
        let mut error = Self::new(ErrorCode::Io, source.to_string());
        error.0.source = Some(source);
        error
    }
}
