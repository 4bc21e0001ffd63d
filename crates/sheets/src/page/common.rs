//! The header and footer that many cards have in common, which is drawn once and which a PDF holds once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, Vec2};
use mazepress_render::draw::{Canvas, Item, Layer, Role, Spoken};

use super::card::Card;
use super::legend::Legend;
use super::{Entry, HeaderAndFooter, KeyMarks, Setup};
use crate::locale::Language;

/// Tails and accents may reach this far outside a card.
const OVERHANG: f64 = 20.0;

/// A sheet has two pieces, since its name is read between them.
#[derive(Clone, Eq, Hash, PartialEq)]
pub(super) enum Common {
    Head { level: u8, title: String, spoken: Spoken },
    Instruction(String, Spoken),
    BriefKey { level: u8 },
    Key { level: u8, subtitle: String, spoken: Spoken, marks: KeyMarks },
}

/// Each text is a layer of its own with its role, since a shared layer can hold no tags.
type Layers = Arc<[(Option<Role>, Arc<Layer>)]>;

#[derive(Default)]
pub(super) struct Commons(Mutex<HashMap<(Common, Language), Layers>>);

impl Common {
    fn draw(&self, setup: &Setup, card: &Card) -> Result<Layers> {
        let mut canvas = Canvas::default();
        let mut header_and_footer = HeaderAndFooter { setup, card, canvas: &mut canvas, origin: Vec2::ZERO };
        if let Self::Head { level, .. } | Self::BriefKey { level } | Self::Key { level, .. } = self {
            header_and_footer.level_symbol(*level);
            header_and_footer.logo();
        }
        match self {
            Self::Head { title, spoken, .. } => {
                header_and_footer.name_and_date_lines()?;
                header_and_footer.title(title, *spoken)?;
            }
            Self::Instruction(instruction, spoken) => header_and_footer.instruction(instruction, *spoken)?,
            Self::BriefKey { .. } => {}
            Self::Key { subtitle, spoken, marks, .. } => {
                header_and_footer.subtitle(subtitle, *spoken)?;
                header_and_footer.legend(&Legend::new(setup, *marks))?;
            }
        }
        let (bounds, mut texts, mut rest) =
            (card.size.to_rect().inflate(OVERHANG, OVERHANG), Vec::new(), Canvas::default());
        for item in canvas.items {
            match item {
                Item::Group(role @ Role::Text(..), text) => texts.push((Some(role), text.into_layer(bounds))),
                other => rest.items.push(other),
            }
        }
        Ok(texts.into_iter().chain([(None, rest.into_layer(bounds))]).collect())
    }
}

impl Commons {
    pub(super) fn place(
        &self,
        header_and_footer: &mut HeaderAndFooter<'_>,
        common: Common,
        entry: &Entry<'_>,
    ) -> Result<()> {
        let (setup, card) = (header_and_footer.setup, header_and_footer.card);
        // Headings that differ on every sheet are not kept, so that memory stays flat.
        let layers = if entry.placeholders.is_some() {
            common.draw(setup, card)?
        } else {
            let (mut kept, key) =
                (self.0.lock().unwrap_or_else(PoisonError::into_inner), (common, setup.language));
            let layers = kept.get(&key).cloned().map_or_else(|| key.0.draw(setup, card), Ok)?;
            kept.entry(key).or_insert(layers).clone()
        };
        for (role, layer) in layers.iter() {
            let place = |canvas: &mut Canvas| {
                canvas.place(layer.clone(), Affine::translate(header_and_footer.origin))
            };
            match role {
                Some(role) => header_and_footer.canvas.group(role.clone(), place),
                None => place(header_and_footer.canvas),
            }
        }
        Ok(())
    }
}
