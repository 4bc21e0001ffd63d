//! What an error or a warning says. Each is a variant with its arguments, and becomes prose only for an entrance.

use std::any::Any;
use std::fmt::{self, Debug, Display};
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::excerpt::excerpt;

/// These two speak English. The page has each language's `messages.ftl`.
#[derive(Clone, Copy, PartialEq)]
pub enum Entrance {
    /// The library and the API have fields.
    Program,
    /// The command line has flags.
    Terminal,
}

impl Entrance {
    pub fn option(self, name: &str) -> String {
        match self {
            Self::Program => name.into(),
            Self::Terminal => format!("--{}", name.replace('_', "-")),
        }
    }
}

/// An id in `messages.ftl`, with the values that its text needs.
pub struct PageText {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

pub enum Argument {
    Text(String),
    Number(f64),
    /// The page shows a preset by its ages.
    Level(String),
    /// The page shows an option by its control's label.
    Control(String),
    Nested(Option<PageText>),
}

/// The macros `errors!`, `warnings!` and `phrases!` implement this.
pub trait Variant: Any + Debug + RefUnwindSafe + Send + Sync {
    fn prose(&self, entrance: Entrance) -> String;

    fn hint(&self, entrance: Entrance) -> Option<String>;

    /// Gives `None` for what only a program can bring about, or needs to know.
    fn page_text(&self) -> Option<PageText>;
}

/// Any crate's variant.
#[derive(Clone, Debug)]
pub struct Message(Arc<dyn Variant>);

impl Message {
    pub fn variant<V: Variant>(&self) -> Option<&V> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl<V: Variant> From<V> for Message {
    fn from(variant: V) -> Self {
        Self(Arc::new(variant))
    }
}

impl std::ops::Deref for Message {
    type Target = dyn Variant;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

/// These are words that stay as they are, such as a file's name or what the system said.
impl Variant for String {
    fn prose(&self, _: Entrance) -> String {
        self.clone()
    }

    fn hint(&self, _: Entrance) -> Option<String> {
        None
    }

    fn page_text(&self) -> Option<PageText> {
        None
    }
}

/// A value that a variant may hold.
pub trait Field {
    type Prose: Display;

    fn in_prose(&self, entrance: Entrance) -> Self::Prose;

    fn on_page(&self) -> Argument;
}

macro_rules! fields {
    ($($($kind:ty)|+: $value:ident => $argument:expr;)+) => {$($(
        impl Field for $kind {
            type Prose = Self;

            fn in_prose(&self, _: Entrance) -> Self {
                self.to_owned()
            }

            fn on_page(&self) -> Argument {
                let $value = self;
                $argument
            }
        }
    )+)+};
}

fields! {
    u8 | u32 | u64 | usize: count => Argument::Number(*count as f64);
    f64: number => Argument::Number(*number);
    char | String | &'static str: text => Argument::Text(text.to_string());
    Quoted: text => Argument::Text(text.0.clone());
    LevelName: name => Argument::Level(name.0.clone());
}

impl Field for Message {
    type Prose = String;

    fn in_prose(&self, entrance: Entrance) -> String {
        self.prose(entrance)
    }

    fn on_page(&self) -> Argument {
        Argument::Nested(self.page_text())
    }
}

/// A user's text, which prose puts in quotation marks.
#[derive(Clone, Debug)]
pub struct Quoted(String);

impl Quoted {
    pub fn new(text: &str) -> Self {
        Self(excerpt(text))
    }
}

impl Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}

#[derive(Clone, Debug)]
pub struct LevelName(pub String);

impl Display for LevelName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Debug)]
pub struct OptionName(pub String);

impl Field for OptionName {
    type Prose = String;

    /// An option within a part has no flag.
    fn in_prose(&self, entrance: Entrance) -> String {
        if self.0.contains('.') { self.0.clone() } else { entrance.option(&self.0) }
    }

    fn on_page(&self) -> Argument {
        Argument::Control(self.0.clone())
    }
}
