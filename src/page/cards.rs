//! The cards of a job's sheets and keys. A kind of puzzle has its card framed here, and draws inside it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::card::{Card, GUTTER, Heading, Texts};
use super::entry::Entry;
use super::furniture::{Furniture, HAIRLINE};
use super::legend::{KeyMarks, Legend};
use super::qr;
use super::setup::{Omitted, Setup};
use crate::draw::{Canvas, Cap, Layer, Pen, Weight};
use crate::error::Result;
use crate::figure::{Footprint, Icon, Markers, Placement, Scene};
use crate::geom::{Affine, Point, Rect, Vec2, polyline};
use crate::locale::Phrase;

/// Words beside the puzzle take the first of these shares of the width in which they fit.
const SHARES_BESIDE: [f64; 3] = [0.27, 0.4, 0.55];
/// Words go beside the puzzle, and a puzzle is turned, only if that makes it this many times as large.
const WORTH_MOVING: f64 = 1.08;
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
    if above.as_ref().is_ok_and(|card| card.size.width <= card.size.height || largest.is_word) {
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
    Card::new(setup, frame, setup.keys_per_page, Heading::Brief, texts, legends)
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
            Some((labels, card.body_size())),
            pictures,
        );
        made.is_sparing = setup.omitted.large_pictures;
        Ok(markers.entry(pictures).or_insert(Arc::new(made)).clone())
    }

    /// Gives the room for a puzzle, and the room that it keeps free below.
    fn divide_area(&self, side: Side, footprint: Footprint, slot: usize) -> (Rect, Rect) {
        let card = &self.of(side).card;
        let area = card.area_in(slot);
        let top = area.y1 - (footprint.foot[side as usize] * card.body_size()).min(area.height() / 2.0);
        (Rect { y1: top, ..area }, Rect { y0: top, ..area })
    }

    /// Gives the room that a puzzle keeps free at its foot, and the size of the type there.
    pub(crate) fn foot(&self, side: Side, footprint: Footprint, slot: usize) -> (Rect, f64) {
        (self.divide_area(side, footprint, slot).1, self.of(side).card.body_size())
    }

    /// Gives where a puzzle lies in one of the slots of a page. A key is turned just if its sheet is.
    pub(crate) fn placement(
        &self,
        side: Side,
        footprint: Footprint,
        scene: Scene,
        slot: usize,
    ) -> Result<Placement> {
        let is_turned = footprint.may_turn && self.setup.is_sideways() && {
            let (markers, area) =
                (self.markers(Side::Sheet, scene)?, self.divide_area(Side::Sheet, footprint, 0).0);
            markers.place_turned(footprint, area).scale > markers.place(footprint, area).scale * WORTH_MOVING
        };
        let (markers, area) = (self.markers(side, scene)?, self.divide_area(side, footprint, slot).0);
        Ok(if is_turned { markers.place_turned(footprint, area) } else { markers.place(footprint, area) })
    }

    fn draw_common(&self, common: &Common, card: &Card) -> Result<Canvas> {
        let mut canvas = Canvas::default();
        let mut furniture = Furniture { setup: &self.setup, card, canvas: &mut canvas, origin: Vec2::ZERO };
        let (Common::Sheet { level, .. } | Common::Key { level, .. }) = common;
        furniture.level_symbol(*level);
        match common {
            Common::Sheet { title, instruction, .. } => {
                let Omitted { title: has_no_title, instruction: has_no_instruction, .. } = self.setup.omitted;
                (!has_no_title).then(|| furniture.title(title)).transpose()?;
                furniture.name_and_date_lines()?;
                (!has_no_instruction).then(|| furniture.instruction(instruction)).transpose()?;
            }
            Common::Key { .. } if card.heading == Heading::Brief => {}
            Common::Key { subtitle, marks, .. } => {
                furniture.subtitle(subtitle)?;
                Legend::new(&self.setup, *marks).draw(
                    &mut canvas,
                    &self.setup,
                    card.body_size(),
                    card.header.note,
                )?;
            }
        }
        Ok(canvas)
    }

    fn place_common(&self, canvas: &mut Canvas, common: Common, card: &Card, slot: usize) -> Result<()> {
        let mut layers = self.common.lock().unwrap_or_else(PoisonError::into_inner);
        let layer = match layers.get(&common) {
            Some(layer) => layer,
            None => {
                let layer = self
                    .draw_common(&common, card)?
                    .into_layer(card.size.to_rect().inflate(OVERHANG, OVERHANG));
                layers.entry(common).or_insert(layer)
            }
        };
        canvas.place(layer.clone(), Affine::translate(card.origins[slot]));
        Ok(())
    }

    /// Draws all of a sheet's card but the puzzle and its markers.
    pub(crate) fn frame_sheet(
        &self,
        canvas: &mut Canvas,
        entry: &Entry<'_>,
        instruction: String,
        date: Option<&str>,
    ) -> Result<()> {
        let card = &self.sheets.card;
        let common = Common::Sheet { level: entry.level, title: entry.title.clone(), instruction };
        self.place_common(canvas, common, card, entry.slot)?;
        let mut furniture = Furniture::new(&self.setup, card, entry.slot, canvas);
        entry.name.map_or(Ok(()), |name| furniture.fill_in_name(name))?;
        date.map_or(Ok(()), |date| furniture.fill_in_date(date))?;
        furniture.number_and_code(entry)?;
        if let (Some(link), Some(frame), Some(code)) = (&self.setup.link, card.qr, entry.code) {
            qr::draw(canvas, link, code, frame + card.origins[entry.slot])?;
        }
        Ok(())
    }

    /// Draws all of a key's card but the puzzle and its markers. A key is known by its pupil's name, or else
    /// by its date, or else by its sheet's title.
    pub(crate) fn frame_key(&self, canvas: &mut Canvas, entry: &Entry<'_>, date: Option<&str>) -> Result<()> {
        let (card, owner) = (&self.of(Side::Key).card, entry.name.or(date));
        let has_subtitle = !self.is_brief(Side::Key) && owner.is_none() && entry.shared_with.is_none();
        let subtitle = if has_subtitle { entry.title.clone() } else { String::new() };
        self.place_common(
            canvas,
            Common::Key { level: entry.level, subtitle, marks: entry.marks },
            card,
            entry.slot,
        )?;
        let mut furniture = Furniture::new(&self.setup, card, entry.slot, canvas);
        furniture.key_heading(entry, owner)?;
        furniture.number_and_code(entry)
    }

    /// Adds what a page's cards share: the legend of brief keys, and the guides for cutting.
    pub(crate) fn finish_page(&self, canvas: &mut Canvas, side: Side, marks: KeyMarks) -> Result<()> {
        let (setup, card) = (&self.setup, &self.of(side).card);
        if self.is_brief(side) {
            let (frame, top) =
                (setup.frame(), card.origins[card.origins.len() - 1].y + card.size.height + LEGEND_GAP);
            Legend::new(setup, marks).draw(
                canvas,
                setup,
                setup.type_sizes(frame.size()).small,
                Rect { y0: top, ..frame },
            )?;
        }
        self.draw_cutting_guides(canvas, card);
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
