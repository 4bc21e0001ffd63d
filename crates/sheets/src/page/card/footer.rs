//! The foot of a card: the level's symbol, the sheet's number and the code, and under them any line of the user's.

use mazepress_base::error::Result;
use mazepress_base::geom::{Rect, Size};
use mazepress_render::draw::{LEADING, Weight};

use super::{Texts, Typesetter};
use crate::page::Setup;

/// The symbol and the gaps round the number take this many ems.
const SYMBOL_ROOM: f64 = 2.5;
/// A character of a code is allowed this many ems.
const CODE_CHARACTER: f64 = 0.66;
/// Neither half of a broken code is more than this share of it.
const LONGER_HALF: f64 = 0.63;
/// The type may shrink to this share of its size to stay on one line.
const MOST_SHRINKING: f64 = 0.8;

pub(in crate::page) struct Footer {
    pub(in crate::page) rect: Rect,
    pub(in crate::page) own_line: Rect,
    pub(in crate::page) type_size: f64,
    /// The code is too long for one line of the smallest type, so it is broken at its middle hyphen.
    pub(in crate::page) breaks_code: bool,
}

impl Footer {
    /// The number and the code share one line if they can, and otherwise take two or three.
    pub(super) fn new(
        Typesetter { setup, sizes }: Typesetter<'_>,
        card: Size,
        texts: &Texts<'_>,
    ) -> Result<Self> {
        let usual = || Setup { large_print: false, ..setup.clone() }.type_sizes(card);
        let sizes = if setup.omitted.large_footer { usual() } else { sizes };
        let omitted = setup.omitted;
        let label = if omitted.number { "" } else { &texts.label };
        let number = setup.fonts.label(label, Weight::Regular)?.width + SYMBOL_ROOM;
        let code = if omitted.code { 0.0 } else { texts.longest_code as f64 * CODE_CHARACTER };
        let on_one_line = sizes.small.min(card.width / (number + code));
        let breaks_code = card.width / code < sizes.smallest;
        let (type_size, lines) = if on_one_line >= sizes.smallest.max(sizes.small * MOST_SHRINKING) {
            (on_one_line, 1.0)
        } else if breaks_code {
            // The first half is the shorter, and shares the number's line if it can.
            let type_size = sizes.small.min(card.width / (code * LONGER_HALF).max(number));
            (
                type_size,
                if (number + (code + CODE_CHARACTER) / 2.0) * type_size <= card.width { 2.0 } else { 3.0 },
            )
        } else {
            (sizes.small.min(card.width / code.max(number)), 2.0)
        };
        if type_size < sizes.smallest {
            return Err(setup.no_room("the code"));
        }
        let heights = Typesetter { setup, sizes }.tallest(
            &texts.footers,
            (Weight::Regular, type_size),
            card.width,
            1.0,
        )?;
        let own_line = Rect::new(0.0, card.height - heights, card.width, card.height);
        let lines = if omitted.level && omitted.number && omitted.code { 0.0 } else { lines };
        let rect = Rect::new(0.0, own_line.y0 - type_size * LEADING * lines, card.width, own_line.y0);
        Ok(Self { rect, own_line, type_size, breaks_code })
    }
}
