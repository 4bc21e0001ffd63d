//! What is on a sheet beside its puzzle, which may differ between the parts of a pack.

use super::defaults::{self, hides};
use crate::figure::KeyStyle;
use crate::page::{Omitted, OwnLook};
use crate::spec::{Options, Piece};

/// A book and the classic look have no lines to write on, but still print a name or a date that was given.
pub(super) fn omitted(options: &Options) -> Omitted {
    let hides = |piece| options.bare() || hides(options, piece);
    let has_no_lines = options.book.is_some() || defaults::is_classic(options);
    let (has_names, has_dates) =
        (options.pupils.is_some() && options.book.is_none(), options.dates.or(options.daily).is_some());
    Omitted {
        title: hides(Piece::Title),
        key_title: hides(Piece::Title),
        name: hides(Piece::Name) || (has_no_lines && !has_names),
        date: hides(Piece::Date) || (has_no_lines && !has_dates),
        instruction: hides(Piece::Instructions),
        model: hides(Piece::Instructions),
        legend: hides(Piece::Instructions),
        level: hides(Piece::Level),
        number: hides(Piece::Number),
        code: hides(Piece::Code),
        check_word: defaults::hides(options, Piece::CheckWord),
        ..Omitted::default()
    }
}

pub(super) fn look(options: &Options) -> OwnLook {
    let Omitted { name, date, .. } = omitted(options);
    OwnLook {
        instructions: defaults::text(&options.instructions),
        style: options.style,
        // What cannot be listed has its usual key.
        key_style: Some(options.key_style())
            .filter(|&style| style != KeyStyle::List)
            .unwrap_or(KeyStyle::Fill),
        is_classic: defaults::is_classic(options),
        omits_lines: [name, date],
    }
}
