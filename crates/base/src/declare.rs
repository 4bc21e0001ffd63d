//! The macros that declare errors, warnings and the phrases that go into them.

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
