//! A card is one puzzle's or key's share of a page. Every card of a job has one plan, so that a key
//! stands exactly where its puzzle does.

use super::legend::Legend;
use super::setup::{Setup, Type};
use super::words;
use crate::draw::{Line, Paragraph, Weight};
use crate::error::Result;
use crate::geom::{MM, Rect, Size, Vec2};

pub(super) const GUTTER: f64 = 9.0 * MM;
/// Large enough to scan from a 150 dpi copy.
const QR_MODULE: f64 = 0.56 * MM;

/// Every text that the job's cards may have to hold.
#[derive(Default)]
pub(crate) struct Texts<'a> {
    pub(crate) titles: Vec<String>,
    pub(crate) names: Vec<&'a str>,
    pub(crate) notes: Vec<String>,
    pub(crate) longest_code: usize,
    pub(crate) last_number: u32,
}

/// Where a card's words go.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    Above,
    /// In a column at the left, of this share of the width, which leaves a tall maze the whole height.
    Beside(f64),
    /// One line, for keys that go several to a page.
    Brief,
}

/// Rectangles are relative to the card's top left corner.
pub(super) struct Card {
    pub(super) heading: Heading,
    pub(super) size: Size,
    pub(super) type_sizes: Type,
    /// The top left corner of each card on a page.
    pub(super) origins: Vec<Vec2>,
    pub(super) title: Rect,
    pub(super) name: Rect,
    pub(super) date: Rect,
    /// The instruction, or a key's legend.
    pub(super) note: Rect,
    pub(super) qr: Option<Rect>,
    pub(super) area: Rect,
    pub(super) footer: Rect,
    pub(super) footer_size: f64,
}

/// Cards in columns and rows, as near a portrait page in shape as they can be.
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

fn tallest(mut texts: impl Iterator<Item = Result<Paragraph>>) -> Result<f64> {
    texts.try_fold(0.0, |most, text| Ok(text?.height().max(most)))
}

impl Card {
    pub(super) fn new(
        setup: &Setup,
        frame: Rect,
        count: u32,
        heading: Heading,
        texts: &Texts<'_>,
        legend: &Legend,
    ) -> Result<Self> {
        let (size, origins) = divide(frame, count);
        let type_sizes = setup.type_for(size);
        let Type { title, body, .. } = type_sizes;
        if size.min_side() < body * 6.0 {
            return Err(setup.no_room("a puzzle"));
        }
        let none = Rect::ZERO;
        let mut card = Self {
            heading,
            size,
            type_sizes,
            origins,
            title: none,
            name: none,
            date: none,
            note: none,
            qr: None,
            area: none,
            footer: none,
            footer_size: 0.0,
        };
        card.plan_footer(setup, texts)?;

        let qr = setup.link.as_ref().filter(|_| heading != Heading::Brief).map(|link| {
            super::qr::modules(link.len() + texts.longest_code + "?key=no".len()) as f64 * QR_MODULE
        });
        let is_beside = matches!(heading, Heading::Beside(_));
        let column = if let Heading::Beside(share) = heading {
            (size.width * share).max(qr.unwrap_or(0.0)).max(body * 9.0)
        } else {
            size.width
        };
        let width = column - qr.filter(|_| heading == Heading::Above).map_or(0.0, |side| side + body);
        if width < body * 6.0 {
            return Err(setup.no_room("a heading"));
        }
        let mut top = 0.0;
        let mut row = |width: f64, height: f64, gap: f64| {
            let rect = Rect::from_origin_size((0.0, top), (width, height));
            top = rect.y1 + gap;
            rect
        };

        if heading == Heading::Brief {
            let key =
                setup.fonts.line(&format!("{} {}", setup.key_word(), texts.last_number), Weight::Bold)?.width
                    * body
                    * 1.2
                    + body;
            let beside = width - key > body * 6.0;
            let name_width = if beside { width - key } else { width };
            let name = tallest(
                texts
                    .names
                    .iter()
                    .map(|name| card.set(setup, name, Weight::Regular, body * 1.2, name_width, 1.0)),
            )?;
            card.title =
                row(if beside { key } else { width }, body * 1.6, if beside { -body * 1.6 } else { 0.0 });
            card.name = row(name_width, if beside { name.max(body * 1.6) } else { name }, 0.0)
                + Vec2::new(width - name_width, 0.0);
        } else {
            let lines = if is_beside { 4.0 } else { 1.3 };
            let key = format!("{} {}", setup.key_word(), texts.last_number);
            let titles = texts.titles.iter().chain([&key]);
            card.title = row(
                width,
                tallest(titles.map(|text| card.set(setup, text, Weight::Bold, title, width, lines)))?,
                body * 0.5,
            );
            let stacked = width < body * 24.0;
            let name_width = if stacked { width } else { width * 0.66 };
            let blank = name_width - card.label_width(setup, words::NAME)?;
            let names =
                texts.names.iter().map(|name| card.set(setup, name, Weight::Bold, body * 1.3, blank, 1.0));
            let height = tallest(names)?.max(body * 1.7);
            card.name = row(name_width, height, body * if stacked { 0.3 } else { 0.7 });
            card.date = if stacked {
                row(width, body * 1.7, body * 0.7)
            } else {
                Rect { x0: name_width + body, x1: width, ..card.name }
            };
            let lines = if is_beside { 6.0 } else { 2.0 };
            let notes = tallest(
                texts.notes.iter().map(|text| card.set(setup, text, Weight::Regular, body, width, lines)),
            )?;
            card.note = row(width, notes.max(legend.height(setup, body, width)?), 0.0);
        }

        let bottom = card.footer.y0 - body * 0.5;
        card.area = Rect::new(0.0, top + body * 0.5, size.width, bottom);
        if is_beside {
            card.qr = qr.map(|side| Rect::from_origin_size((0.0, top + body), (side, side)));
            card.area = Rect::new(column + body * 1.5, 0.0, size.width, bottom);
        } else if let Some(side) = qr {
            card.qr = Some(Rect::from_origin_size((size.width - side, 0.0), (side, side)));
            card.area.y0 = card.area.y0.max(side + body);
        }
        let lowest = card.qr.map_or(top, |qr| qr.y1.max(top));
        if lowest > bottom || card.area.width().min(card.area.height()) < body * 3.0 {
            return Err(setup.no_room("the maze beside its words"));
        }
        Ok(card)
    }

    /// A text that takes at most about `lines` lines of its full size.
    fn set(
        &self,
        setup: &Setup,
        text: &str,
        weight: Weight,
        size: f64,
        width: f64,
        lines: f64,
    ) -> Result<Paragraph> {
        self.fitted(setup, text, weight, size, Size::new(width, size * 1.3 * lines))
    }

    pub(super) fn fitted(
        &self,
        setup: &Setup,
        text: &str,
        weight: Weight,
        size: f64,
        room: Size,
    ) -> Result<Paragraph> {
        setup.fonts.paragraph(text, weight, size, self.type_sizes.smallest, room)
    }

    /// The room that "Name" or "Date" takes before its line.
    pub(super) fn label_width(&self, setup: &Setup, label: words::Phrase) -> Result<f64> {
        Ok((setup.fonts.line(setup.language.say(label), Weight::Regular)?.width + 0.5) * self.type_sizes.body)
    }

    /// One line if the number and the code fit on it, shrinking a little; otherwise two.
    fn plan_footer(&mut self, setup: &Setup, texts: &Texts<'_>) -> Result<()> {
        let (number, code) = (
            Line::plain(&setup.sheet_label(texts.last_number), Weight::Regular).width + 2.5,
            texts.longest_code as f64 * 0.66,
        );
        let Type { small, smallest, .. } = self.type_sizes;
        let one_line = small.min(self.size.width / (number + code));
        let (size, lines) = if one_line >= smallest.max(small * 0.8) {
            (one_line, 1.0)
        } else {
            (small.min(self.size.width / code.max(number)), 2.0)
        };
        if size < smallest {
            return Err(setup.no_room("the code"));
        }
        self.footer_size = size;
        self.footer =
            Rect::new(0.0, self.size.height - size * 1.3 * lines, self.size.width, self.size.height);
        Ok(())
    }
}
