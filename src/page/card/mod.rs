//! A card is one puzzle's or one key's share of a page. All the cards of a job have one plan, so that a key
//! stands exactly where its puzzle does. A card's rectangles are measured from its top left corner.

mod footer;
mod header;
mod typesetter;

use footer::Footer;
pub(super) use header::{BRIEF_TYPE, NAME_TYPE};
use header::{Header, Rows};
pub(super) use typesetter::Typesetter;

use super::legend::Legend;
use super::qr;
use super::setup::{Setup, TypeSizes};
use crate::error::Result;
use crate::geom::{MM, Rect, Size, Vec2};

/// Cards are this far apart.
pub(super) const GUTTER: f64 = 9.0 * MM;
/// No text can be set in fewer ems than this.
const NARROWEST_TEXT: f64 = 6.0;
/// A column of words beside the puzzle is at least this many ems wide.
const NARROWEST_COLUMN: f64 = 9.0;
/// A puzzle needs at least this many ems each way.
const SMALLEST_AREA: f64 = 3.0;

/// Every text that the job's cards may have to hold.
#[derive(Default)]
pub(crate) struct Texts<'a> {
    pub(crate) titles: Vec<String>,
    pub(crate) names: Vec<&'a str>,
    pub(crate) instructions: Vec<String>,
    /// This counts characters, hyphens included.
    pub(crate) longest_code: usize,
    pub(crate) last_number: u32,
}

/// Where a card's words go.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Heading {
    Above,
    /// They take this share of the width at the left, which leaves a tall maze the whole height.
    Beside(f64),
    /// They take one line, as on keys that go several to a page.
    Brief,
}

pub(crate) struct Card {
    pub(super) heading: Heading,
    pub(super) size: Size,
    pub(super) type_sizes: TypeSizes,
    /// Each card on a page has its top left corner at one of these.
    pub(super) origins: Vec<Vec2>,
    pub(super) header: Header,
    pub(super) qr: Option<Rect>,
    /// This is what is left for the puzzle.
    pub(super) area: Rect,
    pub(super) footer: Footer,
}

/// Divides a frame into columns and rows of cards, each as near a portrait page in shape as it can be. Gives
/// their size and their top left corners.
fn divide(frame: Rect, count: u32) -> (Size, Vec<Vec2>) {
    let fewer = count.isqrt();
    let (columns, rows) =
        if frame.width() > frame.height() { (count / fewer, fewer) } else { (fewer, count / fewer) };
    let share = |length: f64, parts: u32| (length + GUTTER) / f64::from(parts) - GUTTER;
    let size = Size::new(share(frame.width(), columns), share(frame.height(), rows));
    let origin = |index: u32| {
        Vec2::new(
            f64::from(index % columns) * (size.width + GUTTER),
            f64::from(index / columns) * (size.height + GUTTER),
        )
    };
    (size, (0..count).map(|index| frame.origin().to_vec2() + origin(index)).collect())
}

impl Card {
    /// Plans a card that fills its page and has no legend.
    pub(crate) fn whole_page(setup: &Setup, heading: Heading, texts: &Texts<'_>) -> Result<Self> {
        Self::new(setup, setup.frame(), 1, heading, texts, &[])
    }

    /// Plans `count` cards in `frame`, with room for any of the texts and any one of the legends.
    pub(super) fn new(
        setup: &Setup,
        frame: Rect,
        count: u32,
        heading: Heading,
        texts: &Texts<'_>,
        legends: &[Legend],
    ) -> Result<Self> {
        let (size, origins) = divide(frame, count);
        let type_sizes = setup.type_sizes(size);
        let (setter, em) = (Typesetter { setup, sizes: type_sizes }, type_sizes.body);
        if size.min_side() < em * NARROWEST_TEXT {
            return Err(setup.no_room("a puzzle"));
        }
        let footer = Footer::new(setter, size, texts)?;
        let qr_side = setup.link.as_ref().map(|link| qr::side(link, texts.longest_code));
        let width = heading.width(size, qr_side, em);
        if width < em * NARROWEST_TEXT {
            return Err(setup.no_room("a heading"));
        }
        let header = Rows::new(setter, width).header(heading, texts, legends)?;

        let above_footer = Size::new(size.width, footer.rect.y0 - em * 0.5);
        let (area, qr) = heading.area_and_qr(&header, above_footer, qr_side, em);
        let lowest = qr.map_or(header.size.height, |qr| qr.y1.max(header.size.height));
        if lowest > above_footer.height || area.width().min(area.height()) < em * SMALLEST_AREA {
            return Err(setup.no_room("the maze beside its words"));
        }
        Ok(Self { heading, size, type_sizes, origins, header, qr, area, footer })
    }

    /// Gives the room for the puzzle in one slot, measured from the corner of the page.
    pub(crate) fn area_in(&self, slot: usize) -> Rect {
        self.area + self.origins[slot]
    }

    pub(crate) fn body_size(&self) -> f64 {
        self.type_sizes.body
    }
}

impl Heading {
    /// Gives the width that the words have on a card.
    fn width(self, card: Size, qr_side: Option<f64>, em: f64) -> f64 {
        match self {
            Self::Above => card.width - qr_side.map_or(0.0, |side| side + em),
            Self::Beside(share) => {
                (card.width * share).max(qr_side.unwrap_or(0.0)).max(em * NARROWEST_COLUMN)
            }
            Self::Brief => card.width,
        }
    }

    /// Shares what the header leaves of `room` between the puzzle and the QR code.
    fn area_and_qr(self, header: &Header, room: Size, qr_side: Option<f64>, em: f64) -> (Rect, Option<Rect>) {
        let square = |x: f64, y: f64, side: f64| Rect::from_origin_size((x, y), (side, side));
        let below = Rect::new(0.0, header.size.height + em * 0.5, room.width, room.height);
        match (self, qr_side) {
            (Self::Beside(_), _) => (
                Rect::new(header.size.width + em * 1.5, 0.0, room.width, room.height),
                qr_side.map(|side| square(0.0, header.size.height + em, side)),
            ),
            (Self::Above, Some(side)) => {
                (Rect { y0: below.y0.max(side + em), ..below }, Some(square(room.width - side, 0.0, side)))
            }
            (Self::Above, None) | (Self::Brief, _) => (below, None),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(name: &str) -> Texts<'_> {
        Texts {
            titles: vec!["Maze".into()],
            names: vec![name],
            instructions: vec!["Find the way out.".into()],
            longest_code: 19,
            last_number: 30,
        }
    }

    #[test]
    fn the_parts_of_a_card_lie_inside_it_and_clear_of_each_other() {
        let setup = Setup { link: Some("https://example.org/play/".into()), ..Setup::a4() };
        for (heading, count) in
            [Heading::Above, Heading::Beside(0.4), Heading::Brief].into_iter().zip([4, 2, 9])
        {
            let card = Card::new(&setup, setup.frame(), count, heading, &texts("Ada Lovelace"), &[]).unwrap();
            let Header { title, name, date, note, .. } = card.header;
            let parts = [title, name, date, note, card.qr.unwrap_or_default(), card.area, card.footer.rect];
            for (index, part) in parts.iter().enumerate() {
                assert!(card.size.to_rect().inflate(1e-6, 1e-6).contains_rect(*part));
                assert!(parts[..index].iter().all(|other| other.intersect(*part).area() < 1e-6));
            }
            assert_eq!((card.origins.len() as u32, card.qr.is_some()), (count, heading != Heading::Brief));
        }
    }

    #[test]
    fn a_long_name_takes_its_room_from_the_puzzle() {
        let setup = Setup::a4();
        let height = |name| {
            Card::new(&setup, setup.frame(), 9, Heading::Above, &texts(name), &[]).unwrap().area.height()
        };
        assert!(height(&"Wolfeschlegel ".repeat(14)) < height("Al"));
    }
}
