//! A card is one puzzle's or one key's share of a page. All the cards of a job have one plan, so that a key
//! stands exactly where its puzzle does. A card's rectangles are measured from its top left corner.

mod footer;
mod header;
mod typesetter;

use std::borrow::Cow;

use footer::Footer;
pub(super) use header::{BRIEF_TYPE, NAME_TYPE};
use header::{Header, Rows};
use mazepress_base::error::Result;
use mazepress_base::geom::{MM, Rect, Size, Vec2};
pub(super) use typesetter::{LABEL_GAP, Typesetter};

use super::legend::Legend;
use super::mirror::Mirror;
use super::qr;
use super::setup::{Setup, TypeSizes};

/// Cards are this far apart.
pub(super) const GUTTER: f64 = 9.0 * MM;
/// No text can be set in fewer ems than this.
const NARROWEST_TEXT: f64 = 6.0;
/// A column of words beside the puzzle is at least this many ems wide.
const NARROWEST_COLUMN: f64 = 9.0;
/// A puzzle needs at least this many ems each way.
const SMALLEST_AREA: f64 = 3.0;

/// A logo is at most this many ems in size, and takes at most this share of a card's width.
const LOGO: Size = Size::new(8.0, 3.4);
const LOGO_SHARE: f64 = 0.24;
/// The model of a rule is this many ems high, and takes at most this share.
const MODEL: f64 = 5.4;
const MODEL_SHARE: f64 = 0.36;
/// On a card of fewer ems it would push the words down into the puzzle.
const NARROWEST_WITH_MODEL: f64 = 24.0;

/// Every text that the job's cards may have to hold.
#[derive(Default)]
pub(crate) struct Texts<'a> {
    pub(crate) titles: Vec<String>,
    pub(crate) key_title: String,
    /// A key's owner is among these, since it stands where a name does.
    pub names: Vec<Cow<'a, str>>,
    /// This is the widest that goes on the Date line.
    pub date: String,
    pub(crate) instructions: Vec<String>,
    pub(crate) footers: Vec<String>,
    /// This is the widest that stands before the code.
    pub label: String,
    /// This counts characters, hyphens included.
    pub(crate) longest_code: usize,
    /// This is the widest model of a rule, for a height of 1.
    pub(crate) model_width: f64,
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
    /// The header's rectangles lie this far to the right, which they do only if the job's pages are mirrored.
    pub(super) header_indent: f64,
    pub(super) is_centred: bool,
    pub(super) qr: Option<Rect>,
    pub(super) logo: Option<Rect>,
    pub(super) model: Option<Rect>,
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
        legends: &[Legend<'_>],
    ) -> Result<Self> {
        let (size, origins) = divide(frame, count);
        let type_sizes = setup.type_sizes(size);
        let (setter, em) = (Typesetter { setup, sizes: type_sizes }, type_sizes.body);
        if size.min_side() < em * NARROWEST_TEXT {
            return Err(setup.no_room("a puzzle"));
        }
        let footer = Footer::new(setter, size, texts)?;
        let corner = Corner::new(setup, heading, size, texts, type_sizes);
        let width = heading.width(size, corner, em);
        if width < em * NARROWEST_TEXT {
            return Err(setup.no_room("a heading"));
        }
        let header = Rows::new(setter, width).header(heading, texts, legends)?;

        let gap = if footer.rect.y0 < size.height { em * 0.5 } else { 0.0 };
        let above_footer = Size::new(size.width, footer.rect.y0 - gap);
        let (area, corner) = heading.share_out(&header, above_footer, corner, em);
        let lowest = corner.iter().flatten().fold(header.size.height, |lowest, area| area.y1.max(lowest));
        if lowest > above_footer.height || area.width().min(area.height()) < em * SMALLEST_AREA {
            return Err(setup.no_room("the maze beside its words"));
        }
        // Lines to write on begin at the left, and so does the heading that goes with them.
        let has_lines = !(setup.omitted.name && setup.omitted.date);
        let is_centred = (setup.is_book || setup.is_classic) && !has_lines && width == size.width;
        let mirror = Mirror::of(setup, size.width);
        let [qr, logo, model] = corner.map(|area| area.map(|area| mirror.rect(area)));
        let (header_indent, area) = (mirror.rect(header.size.to_rect()).x0, mirror.rect(area));
        Ok(Self {
            heading,
            size,
            type_sizes,
            origins,
            header,
            header_indent,
            is_centred,
            qr,
            logo,
            model,
            area,
            footer,
        })
    }

    /// Gives the room for the puzzle in one slot, measured from the corner of the page.
    pub(crate) fn area_in(&self, slot: usize) -> Rect {
        self.area + self.origins[slot]
    }

    pub(crate) fn body_size(&self) -> f64 {
        self.type_sizes.body
    }
}

/// The sizes of the QR code, of the logo and of a rule's model, which stand beside the words or under them.
#[derive(Clone, Copy)]
struct Corner([Option<Size>; 3]);

impl Corner {
    fn new(setup: &Setup, heading: Heading, card: Size, texts: &Texts<'_>, sizes: TypeSizes) -> Self {
        let em = sizes.usual_body;
        let qr = setup.link.as_ref().map(|link| qr::side(link, texts.longest_code, setup.is_sideways()));
        let most = Size::new((LOGO.width * em).min(card.width * LOGO_SHARE), LOGO.height * em);
        let is_full = heading != Heading::Brief;
        let logo = setup.logo.as_ref().filter(|_| is_full || setup.keys_per_page == 1);
        let has_model = is_full
            && texts.model_width > 0.0
            && !setup.omitted.model
            && card.width >= sizes.body * NARROWEST_WITH_MODEL;
        Self([
            qr.filter(|_| is_full).map(|side| Size::new(side, side)),
            logo.map(|logo| logo.size_within(most)),
            has_model.then(|| {
                Size::new((texts.model_width * MODEL * em).min(card.width * MODEL_SHARE), MODEL * em)
            }),
        ])
    }

    fn widths(self) -> impl Iterator<Item = f64> {
        self.0.into_iter().flatten().map(|size| size.width)
    }
}

impl Heading {
    /// Gives the width that the words have on a card.
    fn width(self, card: Size, corner: Corner, em: f64) -> f64 {
        match self {
            Self::Above | Self::Brief => card.width - corner.widths().map(|width| width + em).sum::<f64>(),
            Self::Beside(share) => {
                corner.widths().fold(card.width * share, f64::max).max(em * NARROWEST_COLUMN)
            }
        }
    }

    /// Shares what the header leaves of `room` between the puzzle and the things of the corner.
    fn share_out(self, header: &Header, room: Size, corner: Corner, em: f64) -> (Rect, [Option<Rect>; 3]) {
        let (mut right, mut bottom) = (room.width, header.size.height);
        if let Self::Beside(_) = self {
            let mut under = |size: Size| {
                bottom += em + size.height;
                Rect::from_origin_size((0.0, bottom - size.height), size)
            };
            return (
                Rect::new(header.size.width + em * 1.5, 0.0, room.width, room.height),
                corner.0.map(|size| size.map(&mut under)),
            );
        }
        let mut beside = |size: Size| {
            right -= size.width + em;
            Rect::from_origin_size((right + em, 0.0), size)
        };
        let frames = corner.0.map(|size| size.map(&mut beside));
        let top = if bottom > 0.0 { bottom + em * 0.5 } else { 0.0 };
        let top = frames.iter().flatten().fold(top, |top, frame| top.max(frame.y1 + em));
        (Rect::new(0.0, top, room.width, room.height), frames)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(name: &str) -> Texts<'_> {
        Texts {
            titles: vec!["Maze".into()],
            names: vec![name.into()],
            instructions: vec!["Find the way out.".into()],
            longest_code: 19,
            label: "Sheet 30".into(),
            key_title: "Answer key 30".into(),
            ..Texts::default()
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
