//! What an error or a warning says. Each is a variant with its arguments, and becomes prose only for an entrance.

use std::any::Any;
use std::fmt::{self, Debug, Display};
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::error::excerpt;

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
    u8 | u32 | u64 | usize | f64: number => Argument::Number(*number as f64);
    char | String | &'static str: text => Argument::Text(text.to_string());
    Quoted: text => Argument::Text(text.0.clone());
    LevelName: name => Argument::Level(name.0.clone());
    OptionName: name => Argument::Control(name.0.clone());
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

impl Display for OptionName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Declares an enum of things to say. A row has a variant and its fields, any options that its prose names in brackets,
/// its prose, any hint, and after `=>` the id and the arguments of its text on the page.
#[macro_export]
macro_rules! phrases {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident {$(
        $(#[$row_meta:meta])* $variant:ident $({ $($field:ident: $kind:ty),+ })? $([$($option:ident),+])?,
        $prose:literal $(, $hint:literal)? $(=> $id:literal $(($($argument:ident),+))?)?;
    )+}) => {
        $(#[$meta])*
        #[derive(Clone, Debug)]
        $visibility enum $name { $($(#[$row_meta])* $variant $({ $($field: $kind),+ })?),+ }

        // Each field is bound, though some are only for the prose, the hint or the page.
        #[allow(unused_variables)]
        impl $crate::message::Variant for $name {
            fn prose(&self, entrance: $crate::message::Entrance) -> String {
                match self {$(Self::$variant $({ $($field),+ })? => {
                    $($(let $field = $crate::message::Field::in_prose($field, entrance);)+)?
                    $($(let $option = entrance.option(stringify!($option));)+)?
                    format!($prose)
                })+}
            }

            fn hint(&self, entrance: $crate::message::Entrance) -> Option<String> {
                match self {$(Self::$variant $({ $($field),+ })? => {
                    $($(let $field = $crate::message::Field::in_prose($field, entrance);)+)?
                    $($(let $option = entrance.option(stringify!($option));)+)?
                    None$(.or(Some(format!($hint))))?
                })+}
            }

            fn page_text(&self) -> Option<$crate::message::PageText> {
                match self {$(Self::$variant $({ $($field),+ })? => None$(.or(Some($crate::message::PageText {
                    id: $id,
                    arguments: vec![$($((stringify!($argument), $crate::message::Field::on_page($argument))),+)?],
                })))?),+}
            }
        }
    };
}

/// Declares phrases that are errors. Each row has `= ErrorCode` before its prose.
#[macro_export]
macro_rules! errors {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident {$(
        $(#[$row_meta:meta])* $variant:ident $({ $($fields:tt)+ })? $([$($options:tt)+])? = $code:ident,
        $($text:literal),+ $(=> $id:literal $(($($arguments:tt)+))?)?;
    )+}) => {
        $crate::phrases! {$(#[$meta])* $visibility enum $name {$(
            $(#[$row_meta])* $variant $({ $($fields)+ })? $([$($options)+])?, $($text),+ $(=> $id $(($($arguments)+))?)?;
        )+}}

        impl From<$name> for $crate::error::Error {
            fn from(error: $name) -> Self {
                let code = match error { $($name::$variant { .. } => $crate::error::ErrorCode::$code),+ };
                Self::new(code, error)
            }
        }

        impl $name {
            /// Names the option at fault.
            #[allow(dead_code)]
            $visibility fn at(self, field: impl Into<String>) -> $crate::error::Error {
                $crate::error::Error::from(self).at(field)
            }
        }
    };
}

/// Declares phrases that are warnings. Each row has `= WarningKind` before its prose.
#[macro_export]
macro_rules! warnings {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident {$(
        $(#[$row_meta:meta])* $variant:ident $({ $($fields:tt)+ })? $([$($options:tt)+])? = $kind:ident,
        $prose:literal $(=> $id:literal $(($($arguments:tt)+))?)?;
    )+}) => {
        $crate::phrases! {$(#[$meta])* $visibility enum $name {$(
            $(#[$row_meta])* $variant $({ $($fields)+ })? $([$($options)+])?, $prose $(=> $id $(($($arguments)+))?)?;
        )+}}

        impl $name {
            /// Names the option that it concerns.
            $visibility fn at(self, field: impl Into<String>) -> $crate::warning::Warning {
                let kind = match self { $(Self::$variant { .. } => $crate::warning::WarningKind::$kind),+ };
                $crate::warning::Warning::new(kind, field, self)
            }
        }
    };
}
