//! The cards of a job's sheets and keys. A kind of puzzle has its card framed here, and draws inside it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::card::{Card, GUTTER, Heading, Texts};
use super::entry::Entry;
use super::furniture::{Furniture, HAIRLINE};
use super::legend::{KeyMarks, Legend};
use super::qr;
use super::setup::{Omitted, Setup};
use crate::draw::{Canvas, Cap, Layer, Pen, Role, Weight};
use crate::error::{Error, Result};
use crate::figure::{Footprint, Icon, Markers, Placement, Scene};
use crate::geom::{Affine, Point, Rect, Size, Vec2, polyline};
use crate::locale::Phrase;

/// Words beside the puzzle take the first of these shares of the width in which they fit.
const SHARES_BESIDE: [f64; 3] = [0.27, 0.4, 0.55];
/// Words go beside the puzzle, and a puzzle is turned, only if that makes it this many times as large.
const WORTH_MOVING: f64 = 1.08;
/// A book's card keeps its words above it until it is this many times as wide as it is tall, so a square book's do.
const BOOK_UPRIGHT: f64 = 1.15;
/// The start's and the finish's markers take about this many ems of a card's height.
const MARKERS_HEIGHT: f64 = 7.0;
/// At the sides of a maze, they take about this many of its width.
const MARKERS_WIDTH: f64 = 9.0;
/// A legend at the foot of a page is this far below the cards.
const LEGEND_GAP: f64 = 6.0;
/// Tails and accents may reach this far outside a card.
const OVERHANG: f64 = 20.0;

/// Which of a puzzle's two printings is meant.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) enum Side {
    Sheet,
    Key,
}

/// A card, with the markers that go on it for each pair of pictures.
struct MarkedCard {
    card: Card,
    markers: Mutex<HashMap<Option<[Icon; 2]>, Arc<Markers>>>,
}

impl MarkedCard {
    fn new(card: Card) -> Self {
        Self { card, markers: Mutex::default() }
    }
}

/// The furniture that many cards have in common, which a PDF then holds once.
#[derive(Clone, Eq, Hash, PartialEq)]
enum Common {
    Sheet { level: u8, title: String, instruction: String },
    Key { level: u8, subtitle: String, marks: KeyMarks },
}

pub(crate) struct Cards {
    pub(crate) setup: Setup,
    sheets: MarkedCard,
    /// Where this is `None`, a key has the same card as its sheet.
    brief_keys: Option<MarkedCard>,
    common: Mutex<HashMap<Common, Arc<Layer>>>,
}

/// Puts the words above the puzzle, or beside it if that serves the `largest` one better.
fn sheet_card(setup: &Setup, texts: &Texts<'_>, largest: Footprint, legends: &[Legend]) -> Result<Card> {
    let plan = |heading| Card::new(setup, setup.frame(), setup.per_page, heading, texts, legends);
    let scale = |card: &Card| {
        let height = card.area.height() - card.type_sizes.usual_body * MARKERS_HEIGHT;
        let size = largest.bounds.size();
        let turned = ((card.area.width() - card.body_size() * MARKERS_WIDTH) / size.height)
            .min(card.area.height() / size.width);
        (card.area.width() / size.width)
            .min(height / size.height)
            .max(if largest.may_turn && setup.is_sideways() { turned } else { 0.0 })
    };
    let above = plan(Heading::Above);
    let is_upright =
        |card: &Card| card.size.width <= card.size.height * if setup.is_book { BOOK_UPRIGHT } else { 1.0 };
    if above.as_ref().is_ok_and(|card| is_upright(card) || largest.is_word || card.area.y0 == 0.0) {
        return above;
    }
    let beside = SHARES_BESIDE.into_iter().find_map(|share| plan(Heading::Beside(share)).ok());
    let is_better =
        |beside: &Card| above.as_ref().map_or(true, |above| scale(beside) > scale(above) * WORTH_MOVING);
    beside.filter(is_better).map_or(above, Ok)
}

/// Brief keys share one legend, at the foot of their page.
fn brief_key_card(setup: &Setup, texts: &Texts<'_>, legends: &[Legend]) -> Result<Card> {
    let frame = setup.frame();
    let legend = Legend::tallest(legends, setup, setup.type_sizes(frame.size()).small, frame.width())?;
    let frame = Rect { y1: frame.y1 - legend - LEGEND_GAP, ..frame };
    // A book's solution has its number in its heading alone.
    let omitted = Omitted { number: setup.omitted.number || setup.is_book, ..setup.omitted };
    Card::new(&Setup { omitted, ..setup.clone() }, frame, setup.keys_per_page, Heading::Brief, texts, legends)
}

/// Makes each text a sentence of a puzzle's description.
fn described<'a>(texts: impl IntoIterator<Item = &'a str>) -> Role {
    let mut description = String::new();
    for text in texts.into_iter().filter(|text| !text.is_empty()) {
        description.extend([text, if text.ends_with(char::is_alphanumeric) { ". " } else { " " }]);
    }
    description.pop();
    Role::Puzzle(description)
}

impl Cards {
    /// `largest` is the puzzle that most needs the room, and `marks` are those of all the keys.
    pub(crate) fn new(
        setup: Setup,
        texts: &Texts<'_>,
        largest: Footprint,
        marks: &[KeyMarks],
    ) -> Result<Self> {
        let legends: Vec<Legend> = marks.iter().map(|&marks| Legend::new(&setup, marks)).collect();
        let are_keys_brief = setup.per_page > 1 || setup.keys_per_page > 1;
        let sheets =
            MarkedCard::new(sheet_card(&setup, texts, largest, if are_keys_brief { &[] } else { &legends })?);
        let brief_keys = are_keys_brief.then(|| brief_key_card(&setup, texts, &legends)).transpose()?;
        Ok(Self { setup, sheets, brief_keys: brief_keys.map(MarkedCard::new), common: Mutex::default() })
    }

    /// Whether this side has a smaller card and heading than the sheet.
    pub(crate) fn is_brief(&self, side: Side) -> bool {
        side == Side::Key && self.brief_keys.is_some()
    }

    fn of(&self, side: Side) -> &MarkedCard {
        self.brief_keys.as_ref().filter(|_| side == Side::Key).unwrap_or(&self.sheets)
    }

    pub(crate) fn markers(&self, side: Side, scene: Scene) -> Result<Arc<Markers>> {
        let (MarkedCard { card, markers }, setup) = (self.of(side), &self.setup);
        let pictures = scene.pictures.filter(|_| !self.is_brief(side));
        let mut markers = markers.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = markers.get(&pictures) {
            return Ok(known.clone());
        }
        let label = |phrase| setup.fonts.line(setup.say(phrase), Weight::Bold);
        let labels = [label(Phrase::Start)?, label(Phrase::Finish)?];
        let mut made = Markers::new(
            setup.palette,
            card.type_sizes.usual_body,
            Some((labels, card.body_size())).filter(|_| !setup.is_bare()),
            pictures,
        );
        made.is_sparing = setup.omitted.large_pictures;
        Ok(markers.entry(pictures).or_insert(Arc::new(made)).clone())
    }

    /// Gives the height that a puzzle keeps free at its foot. A bare key has just what its sheet has.
    fn foot_height(&self, side: Side, footprint: Footprint) -> f64 {
        let (card, side) = (&self.of(side).card, if self.setup.is_bare() { Side::Sheet } else { side });
        (footprint.foot[side as usize] * card.body_size()).min(card.area.height() / 2.0)
    }

    fn area(&self, side: Side, footprint: Footprint, slot: usize) -> Rect {
        let area = self.of(side).card.area_in(slot);
        Rect { y1: area.y1 - self.foot_height(side, footprint), ..area }
    }

    /// Gives the room that a puzzle keeps free at its foot, and the size of the type there.
    pub(crate) fn foot(&self, side: Side, footprint: Footprint, placement: &Placement) -> (Rect, f64) {
        let Rect { x0, x1, y1, .. } = placement.area;
        (Rect::new(x0, y1, x1, y1 + self.foot_height(side, footprint)), self.of(side).card.body_size())
    }

    /// Gives the size of a bare puzzle's page, which is also that of its key.
    pub(crate) fn cropped_size(&self, footprint: Footprint, scene: Scene) -> Result<Size> {
        let placement = self.placement(Side::Sheet, footprint, scene, 0)?;
        let (foot, _) = self.foot(Side::Sheet, footprint, &placement);
        Ok(Size::new(foot.x1 + placement.area.x0, foot.y1 + placement.area.y0))
    }

    /// Gives where a puzzle lies in one of the slots of a page. A key is turned just if its sheet is.
    pub(crate) fn placement(
        &self,
        side: Side,
        footprint: Footprint,
        scene: Scene,
        slot: usize,
    ) -> Result<Placement> {
        let is_turned = footprint.may_turn && self.setup.is_sideways() && !self.setup.is_book && {
            let (markers, area) = (self.markers(Side::Sheet, scene)?, self.area(Side::Sheet, footprint, 0));
            markers.place_turned(footprint, area).scale > markers.place(footprint, area).scale * WORTH_MOVING
        };
        let (markers, area) = (self.markers(side, scene)?, self.area(side, footprint, slot));
        let placement =
            if is_turned { markers.place_turned(footprint, area) } else { markers.place(footprint, area) };
        Ok(self.setup.bare_margin.map_or(placement, |margin| placement.cropped(Point::new(margin, margin))))
    }

    fn draw_common(&self, common: &Common, card: &Card) -> Result<Canvas> {
        let mut canvas = Canvas::default();
        let mut furniture = Furniture { setup: &self.setup, card, canvas: &mut canvas, origin: Vec2::ZERO };
        let (Common::Sheet { level, .. } | Common::Key { level, .. }) = common;
        furniture.level_symbol(*level);
        furniture.logo();
        match common {
            Common::Sheet { title, instruction, .. } => {
                furniture.title(title)?;
                furniture.name_and_date_lines()?;
                furniture.instruction(instruction)?;
            }
            Common::Key { .. } if card.heading == Heading::Brief => {}
            Common::Key { subtitle, marks, .. } => {
                furniture.subtitle(subtitle)?;
                let legend = Legend::new(&self.setup, *marks);
                legend.draw_aligned(
                    &mut canvas,
                    &self.setup,
                    card.body_size(),
                    card.header.note,
                    card.align,
                )?;
            }
        }
        Ok(canvas)
    }

    fn place_common(
        &self,
        canvas: &mut Canvas,
        common: Common,
        card: &Card,
        entry: &Entry<'_>,
    ) -> Result<()> {
        let draw = || {
            Ok::<_, Error>(
                self.draw_common(&common, card)?.into_layer(card.size.to_rect().inflate(OVERHANG, OVERHANG)),
            )
        };
        // Headings that differ on every sheet are not kept, so that memory stays flat.
        let layer = if entry.placeholders.is_some() || self.setup.is_book {
            draw()?
        } else {
            let mut layers = self.common.lock().unwrap_or_else(PoisonError::into_inner);
            let layer = layers.get(&common).cloned().map_or_else(draw, Ok)?;
            layers.entry(common).or_insert(layer).clone()
        };
        canvas.place(layer, Affine::translate(card.origins[entry.slot]));
        Ok(())
    }

    /// Draws all of a sheet's card but the puzzle and its markers, and gives the role of the group for those.
    pub(crate) fn frame_sheet(
        &self,
        canvas: &mut Canvas,
        entry: &Entry<'_>,
        instruction: String,
    ) -> Result<Role> {
        let (card, instruction) = (&self.sheets.card, entry.filled(&instruction));
        let role = described([entry.title.as_str(), &instruction]);
        let common = Common::Sheet { level: entry.level, title: entry.title.clone(), instruction };
        self.place_common(canvas, common, card, entry)?;
        let mut furniture = Furniture::new(&self.setup, card, entry.slot, canvas);
        furniture.fill_in_lines(entry)?;
        furniture.footer(entry)?;
        if let (Some(link), Some(frame), Some(code)) = (&self.setup.link, card.qr, entry.code) {
            qr::draw(canvas, link, code, frame + card.origins[entry.slot])?;
        }
        Ok(role)
    }

    /// This does the same for a key. One with no owner is known by its sheet's title.
    pub(crate) fn frame_key(&self, canvas: &mut Canvas, entry: &Entry<'_>) -> Result<Role> {
        let card = &self.of(Side::Key).card;
        let has_subtitle = !self.is_brief(Side::Key) && entry.owner.is_none();
        let subtitle = if has_subtitle { entry.title.clone() } else { String::new() };
        self.place_common(
            canvas,
            Common::Key { level: entry.level, subtitle, marks: entry.marks },
            card,
            entry,
        )?;
        let mut furniture = Furniture::new(&self.setup, card, entry.slot, canvas);
        furniture.key_heading(entry)?;
        furniture.footer(entry)?;
        let legend = Legend::new(&self.setup, entry.marks);
        Ok(described([entry.key_title.as_str()].into_iter().chain(legend.words().map(|text| text as &str))))
    }

    /// Adds what a page's cards share: the legend of brief keys, and the guides for cutting.
    pub(crate) fn finish_page(&self, canvas: &mut Canvas, side: Side, marks: KeyMarks) -> Result<()> {
        let (setup, card) = (&self.setup, &self.of(side).card);
        if self.is_brief(side) {
            let (frame, top) =
                (setup.frame(), card.origins[card.origins.len() - 1].y + card.size.height + LEGEND_GAP);
            let size = setup.type_sizes(frame.size()).small;
            Legend::new(setup, marks).draw_aligned(
                canvas,
                setup,
                size,
                Rect { y0: top, ..frame },
                card.align,
            )?;
        }
        if setup.is_cut_up {
            self.draw_cutting_guides(canvas, card);
        }
        Ok(())
    }

    fn draw_cutting_guides(&self, canvas: &mut Canvas, card: &Card) {
        let (first, last) = (card.origins[0], card.origins[card.origins.len() - 1] + card.size.to_vec2());
        let half_gutter = GUTTER / 2.0;
        let guide = |origin: &Vec2| match (origin.x > first.x, origin.y > first.y) {
            (true, false) => Some([(origin.x - half_gutter, first.y), (origin.x - half_gutter, last.y)]),
            (false, true) => Some([(first.x, origin.y - half_gutter), (last.x, origin.y - half_gutter)]),
            _ => None,
        };
        let guides = card.origins.iter().filter_map(guide).flat_map(|ends| polyline(ends.map(Point::from)));
        canvas.stroke(
            guides.collect(),
            Pen::new(self.setup.palette.faint, HAIRLINE).with_cap(Cap::Flat).dashed(5.0, 4.0),
        );
    }
}
