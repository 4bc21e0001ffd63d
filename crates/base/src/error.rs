//! The one error type.

use std::{fmt, io};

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

/// What went wrong, in which option, and what to do about it.
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    code: &'static str,
    message: String,
    field: Option<String>,
    hint: Option<String>,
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
    fn new(kind: ErrorKind, code: &'static str, message: String) -> Self {
        Self(Box::new(Details { kind, code, message, field: None, hint: None, source: None, lack: None }))
    }

    /// Gives the same error again, less any cause from the system, which cannot be copied.
    #[doc(hidden)]
    pub fn copy(&self) -> Self {
        let Details { kind, code, message, field, hint, lack, .. } = &*self.0;
        let (field, hint) = (field.clone(), hint.clone());
        Self(Box::new(Details { field, hint, lack: *lack, ..*Self::new(*kind, code, message.clone()).0 }))
    }

    #[doc(hidden)]
    pub fn request(code: &'static str, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self::new(ErrorKind::Request, code, message.into()).with_hint(hint)
    }

    #[doc(hidden)]
    pub fn invalid(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self::request("invalid_value", message, hint)
    }

    #[doc(hidden)]
    pub fn bad_file(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self::request("invalid_file", message, hint)
    }

    #[doc(hidden)]
    pub fn over_limit(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self::request("over_limit", message, hint)
    }

    #[doc(hidden)]
    pub fn conflict(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self::request("conflict", message, hint)
    }

    #[doc(hidden)]
    pub fn missing_glyph(character: char, hint: &str) -> Self {
        let message = format!("no font has the character \"{character}\" (U+{:04X})", u32::from(character));
        Self::request("missing_glyph", message, hint)
    }

    #[doc(hidden)]
    pub fn system(code: &'static str, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::System, code, message.into())
    }

    #[doc(hidden)]
    pub fn internal(message: impl Into<String>) -> Self {
        Self::system("internal", message).with_hint("This is a fault in mazepress. Please report it.")
    }

    #[doc(hidden)]
    pub fn cancelled() -> Self {
        Self::new(ErrorKind::Cancelled, "cancelled", "the job was stopped".into())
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
    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    /// Says where it happened, such as a file's name or a row.
    #[doc(hidden)]
    pub fn within(mut self, place: impl fmt::Display) -> Self {
        self.0.message = format!("{place}: {}", self.0.message);
        self
    }

    /// Whose fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// A stable word for programs, such as `invalid_value` or `over_limit`.
    pub fn code(&self) -> &str {
        self.0.code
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
        let mut error = Self::system("io", source.to_string());
        error.0.source = Some(source);
        error
    }
}

/// A user's text, cut short and with nothing in it that a terminal would obey.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 48;
    let mut shown = String::new();
    for (index, character) in text.chars().enumerate() {
        match character {
            _ if index == LONGEST => return shown + "…",
            _ if character.is_control() => shown.extend(character.escape_default()),
            _ => shown.push(character),
        }
    }
    shown
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}
