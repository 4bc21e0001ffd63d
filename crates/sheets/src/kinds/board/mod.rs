//! What hidden pictures, rule mazes and coding tasks share: their words, their seeds and their marks.

mod foot;
mod seeds;
mod surface;

pub(super) use foot::{draw_caption, draw_line};
use mazepress_base::error::Result;
use mazepress_base::message::Message;
use mazepress_render::draw::Canvas;
pub(super) use seeds::{choose, no_such_puzzle, settled};
pub(super) use surface::Surface;

use super::Titles;
use crate::locale::Words;
use crate::page::{Cards, Entry, Setup, Side};
use crate::spec::{OptionId, Section};

mazepress_base::phrases! {
    enum BoardPhrase {
        HasItsOwnBoard, "the level decides this puzzle's board";
        MarksItsOwnEnds, "this puzzle has its own marks at its ends";
    }
}

/// Gives the reason why an option does nothing to a rule maze or a coding task.
pub(super) fn ignores(option: OptionId) -> Option<Message> {
    match option {
        OptionId::Theme | OptionId::StartPicture | OptionId::FinishPicture => {
            Some(BoardPhrase::MarksItsOwnEnds.into())
        }
        _ => (option.section() == Section::Maze || option == OptionId::Style)
            .then(|| BoardPhrase::HasItsOwnBoard.into()),
    }
}

/// Each is the id of a text.
pub(super) fn titles(words: Words<'_>, sheet: &str, job: &str) -> Titles {
    let [sheet, job] = [sheet, job].map(|id| Some(words.language.puzzle_words().text(id).into()));
    Titles { sheet, job, ..Titles::default() }
}

pub(super) fn instruction(setup: &Setup, id: &str) -> String {
    setup
        .instructions
        .clone()
        .unwrap_or_else(|| setup.language.puzzle_words().text(&format!("{id}.instruction")).into())
}

/// Draws all of a card but its puzzle.
pub(super) fn frame(
    cards: &Cards,
    side: Side,
    entry: &Entry<'_>,
    id: &str,
    canvas: &mut Canvas,
) -> Result<()> {
    let setup = cards.setup.speaking(entry.language);
    match side {
        Side::Sheet => cards.frame_sheet(canvas, entry, &instruction(&setup, id), &setup, false),
        Side::Key => cards.frame_key(canvas, entry),
    }
}

/// A hint gives the first third of a route or of a program.
pub(super) fn hinted<T>(whole: &[T]) -> &[T] {
    &whole[..whole.len().div_ceil(3)]
}
