//! The entries that every page and form has, spelt out directly. A dictionary for each would take longer than its maze.

use std::fmt::{self, Display, Formatter};

use mazepress_base::geom::Rect;

use super::FONTS;

/// What a stream of content refers to.
#[derive(Default)]
pub(super) struct Resources {
    /// A form that is placed several times is listed as often.
    pub(super) forms: Vec<u32>,
    pub(super) has_text: bool,
}

impl Display for Resources {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str("/Resources<<")?;
        if self.has_text {
            write!(out, "/Font {FONTS} 0 R")?;
        }
        if !self.forms.is_empty() {
            let mut forms = self.forms.clone();
            forms.sort_unstable();
            forms.dedup();
            out.write_str("/XObject<<")?;
            forms.iter().try_for_each(|id| write!(out, "/X{id} {id} 0 R"))?;
            out.write_str(">>")?;
        }
        out.write_str(">>")
    }
}

/// An entry's name and its rectangle, to a hundredth of a point.
pub(super) struct Area(pub(super) &'static str, pub(super) Rect);

impl Display for Area {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let [x0, y0, x1, y1] = hundredths(self.1);
        write!(out, "/{}[{x0} {y0} {x1} {y1}]", self.0)
    }
}

pub(super) fn hundredths(rect: Rect) -> [f32; 4] {
    [rect.x0, rect.y0, rect.x1, rect.y1].map(|value| ((value * 100.0).round() / 100.0) as f32)
}
