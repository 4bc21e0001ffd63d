//! A document for a printer that cannot take PDF: the kind of pixels that it lists, and the pages in them.

use std::fs::File;
use std::io::{self, BufWriter, Cursor, Read, Seek, Write};

use mazepress_base::error::Result;
use mazepress_base::geom::Size;
use mazepress_render::draw::{Canvas, Page};
use mazepress_render::output::raster::{Back, Dialect, Raster, Sides, Space};
use mazepress_sheets::request::Flip;

use super::description::Description;
use super::printer::{Printable, from_start, spooled};
use super::ticket::Ticket;
use crate::cli::console::say;

pub(super) const ATTRIBUTES: [&str; 4] = [
    "urf-supported",
    "pwg-raster-document-resolution-supported",
    "pwg-raster-document-type-supported",
    "pwg-raster-document-sheet-back",
];
/// Thin walls print cleanly at this resolution, and a finer one is only slower.
const BEST_DPI: u32 = 600;
const USABLE_DPI: std::ops::RangeInclusive<u32> = 72..=2400;

/// These are each dialect's words, the best first.
const URF_SPACES: [(&str, &str, Space); 5] = [
    ("W", "8", Space::Grey),
    ("DEVW", "8", Space::DeviceGrey),
    ("SRGB", "24", Space::Srgb),
    ("DEVRGB", "24", Space::DeviceRgb),
    ("ADOBERGB", "24", Space::AdobeRgb),
];
const PWG_SPACES: [(&str, Space); 7] = [
    ("sgray_8", Space::Grey),
    ("black_8", Space::Black),
    ("srgb_8", Space::Srgb),
    ("rgb_8", Space::DeviceRgb),
    ("adobe-rgb_8", Space::AdobeRgb),
    ("black_1", Space::BlackBit),
    ("sgray_1", Space::GreyBit),
];
const BACKS: [(&str, &str, Back); 3] = [
    ("2", "flipped", Back::Flipped),
    ("3", "rotated", Back::Rotated),
    ("4", "manual-tumble", Back::ManualTumble),
];

/// Gives the values of one of the printer's attributes.
type Says<'a> = &'a dyn Fn(&str) -> Vec<String>;

/// What a printer takes of one dialect. It has at least one space.
#[derive(Debug, PartialEq)]
pub(super) struct Offer {
    dialect: Dialect,
    dpi: [u32; 2],
    spaces: Vec<Space>,
    back: Back,
}

impl Offer {
    /// URF comes first, since more printers have been tested with it.
    pub(super) fn of(says: Says<'_>) -> Option<Self> {
        let takes = |dialect: Dialect| {
            says("document-format-supported").iter().any(|format| format == dialect.media_type())
        };
        Self::urf(says)
            .filter(|_| takes(Dialect::Urf))
            .or_else(|| Self::pwg(says).filter(|_| takes(Dialect::Pwg)))
    }

    /// Its words are a key and numbers, such as `RS300-600`.
    fn urf(says: Says<'_>) -> Option<Self> {
        let words = says(ATTRIBUTES[0]).join(",");
        let numbers = |key: &'static str| {
            words
                .split(',')
                .filter_map(move |word| word.trim().strip_prefix(key))
                .flat_map(|rest| rest.split('-'))
        };
        let resolutions = numbers("RS").filter_map(|dpi| Some([dpi.parse().ok()?; 2]));
        let spaces =
            URF_SPACES.into_iter().filter(|(key, bits, _)| numbers(key).any(|listed| listed == *bits));
        let back = BACKS.into_iter().find(|back| numbers("DM").any(|listed| listed == back.0));
        Self::new(Dialect::Urf, resolutions, spaces.map(|space| space.2).collect(), back.map(|back| back.2))
    }

    fn pwg(says: Says<'_>) -> Option<Self> {
        let [_, resolutions, types, back] = ATTRIBUTES.map(says);
        let dpi = |text: &String| {
            let (across, along) = text.strip_suffix("in")?.split_once('x')?;
            Some([across.parse().ok()?, along.parse().ok()?])
        };
        let spaces = PWG_SPACES.into_iter().filter(|space| types.iter().any(|listed| listed == space.0));
        let back = BACKS.into_iter().find(|known| back == [known.1]);
        Self::new(
            Dialect::Pwg,
            resolutions.iter().filter_map(dpi),
            spaces.map(|space| space.1).collect(),
            back.map(|back| back.2),
        )
    }

    fn new(
        dialect: Dialect,
        resolutions: impl Iterator<Item = [u32; 2]>,
        spaces: Vec<Space>,
        back: Option<Back>,
    ) -> Option<Self> {
        let usable = resolutions.filter(|dpi| dpi.iter().all(|dpi| USABLE_DPI.contains(dpi)));
        let dpi = usable.min_by_key(|dpi| dpi[0].abs_diff(BEST_DPI) + dpi[1].abs_diff(BEST_DPI))?;
        (!spaces.is_empty()).then(|| Self { dialect, dpi, spaces, back: back.unwrap_or(Back::Normal) })
    }

    /// Draws one copy into a temporary file, so that a page which fails does so before anything is sent.
    pub(super) fn draw(
        &self,
        document: &Printable<'_>,
        ticket: &Ticket,
        media: &str,
        printer: &Description,
    ) -> Result<Pixels> {
        let (paper, wants_colour) = (ticket.paper.0, !(document.page)(0)?.canvas.is_grey());
        say("the printer cannot take PDF, so the pages are being drawn for it");
        // Where each sheet lands face up on the one before, the last page must go first.
        let is_backwards = printer.stacks_face_up();
        let needs_whole_sheets = ticket.flip.is_some() && (ticket.copies > 1 || is_backwards);
        let pages = ticket.pages.next_multiple_of(if needs_whole_sheets { 2 } else { 1 });
        let raster = Raster {
            dialect: self.dialect,
            space: *self
                .spaces
                .iter()
                .find(|space| wants_colour && space.has_colour())
                .unwrap_or(&self.spaces[0]),
            dpi: self.dpi,
            back: self.back,
            sides: match ticket.flip {
                None => Sides::One,
                Some(Flip::LongEdge) => Sides::LongEdge,
                Some(Flip::ShortEdge) => Sides::ShortEdge,
            },
            paper: Size::new(paper.min_side(), paper.max_side()),
            turns_clockwise: printer.turns_clockwise(),
            media_name: media.into(),
            total_pages: pages * ticket.copies,
        };
        let one_copy = spooled(|out| {
            let mut out = BufWriter::new(out);
            for index in 0..pages {
                let blank = || Ok(Page { size: paper, canvas: Canvas::default() });
                let place = if is_backwards { pages - 1 - index } else { index };
                let page = if place < ticket.pages { (document.page)(place) } else { blank() };
                raster.write_page(index, &page?, &mut out)?;
            }
            Ok(out.flush()?)
        })?;
        Ok(Pixels { raster, one_copy, copies: ticket.copies })
    }
}

/// Such a printer cannot keep a job to print it again, so every copy is sent.
pub(super) struct Pixels {
    pub(super) raster: Raster,
    one_copy: File,
    copies: u32,
}

impl Pixels {
    pub(super) fn bytes(&self) -> io::Result<u64> {
        Ok(self.one_copy.metadata()?.len() * u64::from(self.copies))
    }

    pub(super) fn reader(&self) -> io::Result<impl Read + Send + 'static> {
        Ok(Cursor::new(self.raster.opening())
            .chain(Repeated { file: from_start(&self.one_copy)?, more: self.copies - 1 }))
    }
}

struct Repeated {
    file: File,
    more: u32,
}

impl Read for Repeated {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.file.read(buffer)? {
            0 if self.more > 0 && !buffer.is_empty() => {
                self.more -= 1;
                self.file.rewind().and_then(|()| self.file.read(buffer))
            }
            count => Ok(count),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn offer(formats: &str, attributes: [&str; 4]) -> Option<Offer> {
        Offer::of(&|name| {
            let listed =
                ATTRIBUTES.iter().position(|known| *known == name).map_or(formats, |place| attributes[place]);
            listed.split_whitespace().map(String::from).collect()
        })
    }

    #[test]
    fn only_what_the_printer_lists_is_chosen() {
        let both = "image/pwg-raster image/urf";
        let pwg = |urf| [urf, "300x300in 1200x600in 600x300in", "black_1 cmyk_8", "manual-tumble"];
        let spaces = vec![Space::Grey, Space::DeviceRgb];
        assert_eq!(
            offer(both, pwg("CP1 RS360-720 DEVRGB24-48 W8-16 DM3")),
            Some(Offer { dialect: Dialect::Urf, dpi: [720; 2], spaces, back: Back::Rotated })
        );
        assert_eq!(
            offer(both, pwg("RS600 W16")),
            Some(Offer {
                dialect: Dialect::Pwg,
                dpi: [600, 300],
                spaces: vec![Space::BlackBit],
                back: Back::ManualTumble
            })
        );
        assert_eq!(offer("image/urf", pwg("RS0-99999 W8")), None);
    }
}
