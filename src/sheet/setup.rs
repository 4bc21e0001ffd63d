//! What a job settles about its pages before any is made.

use super::words::{self, Language};
use crate::draw::Fonts;
use crate::error::Error;
use crate::figure::{Palette, Style};
use crate::geom::{Rect, Size};
use crate::keyword::keywords;
use crate::solve::Method;

keywords!(KeyStyle { Fill = "fill", Route = "route", Hint = "hint" });

/// The least size of any text in large print.
pub(super) const LARGE_PRINT: f64 = 18.0;

#[derive(Clone)]
pub(crate) struct Setup {
    /// One page, which in a booklet is half a side of the paper.
    pub(crate) page: Size,
    pub(crate) margin: f64,
    pub(crate) per_page: u32,
    pub(crate) keys_per_page: u32,
    pub(crate) key_style: KeyStyle,
    /// Keys show this method's own marks, unless they are hints.
    pub(crate) method: Option<Method>,
    pub(crate) style: Style,
    pub(crate) palette: Palette,
    pub(crate) language: Language,
    pub(crate) large_print: bool,
    pub(crate) instructions: Option<String>,
    /// The address that a QR code puts before a maze's code.
    pub(crate) link: Option<String>,
    pub(crate) fonts: Fonts,
}

/// Sizes of type, in points.
#[derive(Clone, Copy)]
pub(super) struct Type {
    pub(super) title: f64,
    pub(super) body: f64,
    pub(super) small: f64,
    /// How far a long text may shrink before it takes more lines.
    pub(super) smallest: f64,
}

impl Setup {
    /// The page inside its margins.
    pub(super) fn frame(&self) -> Rect {
        Rect::new(self.margin, self.margin, self.page.width - self.margin, self.page.height - self.margin)
    }

    /// Type grows with the space, but more slowly.
    pub(super) fn type_for(&self, space: Size) -> Type {
        const A4_FRAME: f64 = 527.0 * 774.0;
        let scale = libm::pow(space.area().abs() / A4_FRAME, 0.34).clamp(0.42, 8.0);
        let least = |size: f64, floor: f64| {
            ((size * scale * 2.0).round() / 2.0).max(if self.large_print { LARGE_PRINT } else { floor })
        };
        Type {
            title: least(26.0, 11.0).max(least(0.0, 0.0) * 1.3),
            body: least(13.0, 7.5),
            small: least(9.5, 6.5),
            smallest: least(6.5, 4.5),
        }
    }

    pub(crate) fn key_word(&self) -> &'static str {
        self.language.say(if self.key_style == KeyStyle::Hint { words::HINT } else { words::KEY })
    }

    pub(crate) fn sheet_label(&self, number: u32) -> String {
        format!("{} {number}", self.language.say(words::SHEET))
    }

    pub(crate) fn has_wide_margin(&self) -> bool {
        self.margin > self.page.min_side() / 5.0
    }

    /// The error for a page with no room on it, blaming the likeliest cause.
    pub(crate) fn no_room(&self, what: &str) -> Error {
        let (field, hint) = if self.has_wide_margin() {
            ("margin", "Use a smaller margin, such as 12mm.")
        } else if self.per_page > 1 {
            ("per_page", "Put fewer on a page, or use larger paper.")
        } else {
            ("paper", "Use larger paper, a smaller margin or shorter texts.")
        };
        Error::request("no_room", format!("the page has no room for {what}"), hint).at(field)
    }
}
