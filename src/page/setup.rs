//! What a job settles about its pages before any is made.

use crate::draw::Fonts;
use crate::error::{Error, LackOfRoom};
use crate::figure::{KeyStyle, Palette, Style};
use crate::geom::{Rect, Size};
use crate::locale::{Language, Phrase};

/// No text in large print is smaller than this.
pub(crate) const LARGE_PRINT: f64 = 18.0;
/// Type has its usual sizes in a space of this area, which is A4 inside its margins.
const USUAL_AREA: f64 = 527.0 * 774.0;
/// Type grows as this power of the area, which is more slowly than the sides do.
const TYPE_GROWTH: f64 = 0.34;
/// A margin counts as wide if this many of it would not fit across the page.
const WIDE_MARGINS_ACROSS: f64 = 5.0;

#[derive(Clone)]
pub(crate) struct Setup {
    /// In a booklet, a page is half a side of the paper.
    pub(crate) page: Size,
    pub(crate) margin: f64,
    pub(crate) per_page: u32,
    pub(crate) keys_per_page: u32,
    pub(crate) key_style: KeyStyle,
    pub(crate) style: Style,
    pub(crate) palette: Palette,
    pub(crate) language: Language,
    pub(crate) large_print: bool,
    pub(crate) omitted: Omitted,
    pub(crate) instructions: Option<String>,
    /// A QR code puts this address before a maze's code.
    pub(crate) link: Option<String>,
    pub(crate) fonts: Fonts,
}

/// These parts of a sheet are left out, and the puzzle has their room.
#[derive(Clone, Copy, Default)]
pub(crate) struct Omitted {
    /// Small ones take their place.
    pub(crate) large_pictures: bool,
    /// The title then shares the Name line's row, if it can.
    pub(crate) date: bool,
    pub(crate) title: bool,
    pub(crate) instruction: bool,
    /// The number and the code, which are for the teacher, then have their usual size.
    pub(crate) large_footer: bool,
}

/// Sizes of type, in points.
#[derive(Clone, Copy)]
pub(crate) struct TypeSizes {
    pub(crate) title: f64,
    pub(crate) body: f64,
    /// This is the body's size without large print.
    pub(super) usual_body: f64,
    pub(crate) small: f64,
    /// A long text may shrink this far before it takes more lines.
    pub(super) smallest: f64,
}

impl Setup {
    /// Gives the page inside its margins.
    pub(crate) fn frame(&self) -> Rect {
        Rect::new(self.margin, self.margin, self.page.width - self.margin, self.page.height - self.margin)
    }

    pub(crate) fn is_sideways(&self) -> bool {
        self.page.width > self.page.height
    }

    pub(crate) fn type_sizes(&self, space: Size) -> TypeSizes {
        let scale = libm::pow(space.area().abs() / USUAL_AREA, TYPE_GROWTH).clamp(0.42, 8.0);
        let in_half_points = |usual: f64| (usual * scale * 2.0).round() / 2.0;
        let floor = |usual: f64| if self.large_print { LARGE_PRINT } else { usual };
        TypeSizes {
            title: in_half_points(26.0).max(if self.large_print { LARGE_PRINT * 1.3 } else { 11.0 }),
            body: in_half_points(13.0).max(floor(7.5)),
            usual_body: in_half_points(13.0).max(7.5),
            small: in_half_points(9.5).max(floor(6.5)),
            smallest: in_half_points(6.5).max(floor(4.5)),
        }
    }

    pub(crate) fn say(&self, phrase: Phrase) -> &'static str {
        self.language.say(phrase)
    }

    pub(super) fn key_word(&self) -> &'static str {
        self.say(if self.key_style == KeyStyle::Hint { Phrase::Hint } else { Phrase::Key })
    }

    pub(super) fn key_label(&self, number: u32) -> String {
        format!("{} {number}", self.key_word())
    }

    pub(crate) fn sheet_label(&self, number: u32) -> String {
        format!("{} {number}", self.say(Phrase::Sheet))
    }

    pub(crate) fn has_wide_margin(&self) -> bool {
        self.margin > self.page.min_side() / WIDE_MARGINS_ACROSS
    }

    /// Gives the error for a page with no room on it. The job that fails finds out what would cure it.
    pub(crate) fn no_room(&self, what: &str) -> Error {
        let fewer = if self.per_page > 1 { ", fewer to a page" } else { "" };
        let margin = if self.has_wide_margin() { ", a smaller margin" } else { "" };
        let hint = format!("Use larger paper{margin}{fewer} or shorter texts.");
        Error::request("no_room", format!("the page has no room for {what}"), hint)
            .at(if self.has_wide_margin() { "margin" } else { "paper" })
            .lacking(LackOfRoom::default())
    }
}

#[cfg(test)]
impl Setup {
    /// Gives an A4 page with nothing out of the ordinary.
    pub(crate) fn a4() -> Self {
        Self {
            page: Size::new(595.0, 842.0),
            margin: 34.0,
            per_page: 1,
            keys_per_page: 1,
            key_style: KeyStyle::Fill,
            style: Style::Walls,
            palette: Palette::GREY,
            language: Language::English,
            large_print: false,
            omitted: Omitted::default(),
            instructions: None,
            link: None,
            fonts: Fonts::default(),
        }
    }
}
