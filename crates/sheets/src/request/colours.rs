//! The colours of the page and of its ink.

use mazepress_render::draw::Colour;

use crate::context::Context;
use crate::messages::RequestWarning;
use crate::spec::value::{Background, Ink};
use crate::spec::{OptionId, Options};

/// A copier can tell two greys apart if they differ by this many of its 255 levels.
const LEAST_CONTRAST: f64 = 70.0;

/// Each is `None` where it was not given.
#[derive(Clone, Copy, Default)]
pub(crate) struct Colours {
    pub(crate) background: Option<Colour>,
    pub ink: Option<Colour>,
    pub(crate) is_transparent: bool,
}

impl Colours {
    pub(super) fn resolve(options: &Options) -> Self {
        Self {
            background: options.background.and_then(|Background(colour)| colour),
            ink: options.ink.map(|Ink(colour)| colour),
            is_transparent: options.background == Some(Background(None)),
        }
    }

    /// A book's colours are those of its cover, and its inside pages stay black on white.
    pub(crate) fn of_pages(self, is_book: bool) -> Self {
        if is_book { Self::default() } else { self }
    }

    pub(crate) fn ink(self) -> Colour {
        self.ink.unwrap_or(Colour::BLACK)
    }

    /// Tints are mixed with this. A transparent page is taken to lie on something that shows its ink.
    pub(crate) fn paper(self) -> Colour {
        self.background.unwrap_or(if self.is_transparent { self.ink().opposite() } else { Colour::WHITE })
    }

    pub(crate) fn warn_of_contrast(self, context: &Context) {
        if (self.ink().lightness() - self.paper().lightness()).abs() < LEAST_CONTRAST {
            let (ink, paper) = (self.ink().hex(), self.paper().hex());
            context.warn(
                RequestWarning::LowContrast { ink, paper, better: self.paper().opposite().hex() }
                    .at(OptionId::Ink),
            );
        }
    }
}
