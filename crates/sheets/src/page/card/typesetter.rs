//! Sets the texts of a card. Planning and drawing both use it, so that they agree on every size.

use mazepress_base::error::Result;
use mazepress_base::geom::Size;
use mazepress_render::draw::{LEADING, Paragraph, Weight};

use crate::locale::Phrase;
use crate::page::setup::{Setup, TypeSizes};

/// A line to write on begins this many ems after its label.
pub(in crate::page) const LABEL_GAP: f64 = 0.5;

#[derive(Clone, Copy)]
pub(in crate::page) struct Typesetter<'a> {
    pub(in crate::page) setup: &'a Setup,
    pub(in crate::page) sizes: TypeSizes,
}

impl Typesetter<'_> {
    pub(in crate::page) fn fit(self, text: &str, weight: Weight, size: f64, room: Size) -> Result<Paragraph> {
        self.setup.fonts.paragraph(text, weight, size, self.sizes.smallest, room)
    }

    /// Gives the height of the tallest text, when each is shrunk towards the height of `lines` lines.
    pub(super) fn tallest(
        self,
        texts: impl IntoIterator<Item = impl AsRef<str>>,
        (weight, size): (Weight, f64),
        width: f64,
        lines: f64,
    ) -> Result<f64> {
        let room = Size::new(width, size * LEADING * lines);
        texts
            .into_iter()
            .try_fold(0.0, |most, text| Ok(self.fit(text.as_ref(), weight, size, room)?.height().max(most)))
    }

    /// Gives the most room that "Name" or "Date" takes before its line.
    pub(super) fn label_width(self, label: Phrase) -> Result<f64> {
        Ok((self.setup.widest(label, Weight::Regular)? + LABEL_GAP) * self.sizes.body)
    }
}
