//! What an unset option means where that depends on the others. Every plain default is in the table of options.

use mazepress_base::geom::MM;

use crate::spec::paper::Length;
use crate::spec::value::{Hidden, PerPage, Text};
use crate::spec::{Look, Options, Piece};

pub(super) const KEYS_PER_PAGE_OF_A_BOOK: PerPage = PerPage(4);
/// This goes round a bare maze.
pub(super) const BARE_MARGIN: Length = Length(2.0 * MM);

/// With no pupils to deal them to, each word of a list gets its sheet.
pub(super) fn count(options: &Options) -> u32 {
    let lists =
        [&options.word_list, &options.secret].into_iter().flatten().filter(|_| options.pupils.is_none());
    lists.map(|words| words.0.len() as u32).max().unwrap_or(1)
}

/// A switch is off unless it is given.
pub(crate) fn is_on(switch: Option<bool>) -> bool {
    switch == Some(true)
}

pub(super) fn is_classic(options: &Options) -> bool {
    options.look() == Look::Classic
}

pub(super) fn text(text: &Option<Text>) -> Option<String> {
    text.clone().map(|Text(text)| text)
}

pub(crate) fn hides(options: &Options, piece: Piece) -> bool {
    options.hide.as_ref().is_some_and(|Hidden(pieces)| pieces.contains(&piece))
}
