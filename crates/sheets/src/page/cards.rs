//! The cards of a job's sheets and keys. A kind of puzzle has its card framed here, and draws inside it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect, Size, Vec2, polyline};
use mazepress_render::draw::{Canvas, Cap, Pen, Role, Weight};

use super::card::{Card, GUTTER, Heading, Texts};
use super::common::{Common, Commons};
use super::entry::Entry;
use super::header_and_footer::{HAIRLINE, HeaderAndFooter};
use super::legend::{KeyMarks, Legend};
use super::qr;
use super::setup::{Omitted, Setup};
use crate::figure::{Cast, Footprint, Icon, Markers, Placement};
use crate::locale::{Language, Phrase};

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

/// Which of a puzzle's two printings is meant.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Side {
    Sheet,
    Key,
}

type Pictures = Option<[Icon; 2]>;

/// A card, with the markers that go on it for each pair of pictures and each language.
struct MarkedCard {
    card: Card,
    markers: Mutex<HashMap<(Pictures, Language), Arc<Markers>>>,
}

impl MarkedCard {
    fn new(card: Card) -> Self {
        Self { card, markers: Mutex::default() }
    }
}

pub(crate) struct Cards {
    pub setup: Setup,
    sheets: MarkedCard,
    /// Where this is `None`, a key has the same card as its sheet.
    brief_keys: Option<MarkedCard>,
    commons: Commons,
}

/// Puts the words above the puzzle, or beside it if that serves the `largest` one better.
fn sheet_card(setup: &Setup, texts: &Texts<'_>, largest: Footprint, legends: &[Legend<'_>]) -> Result<Card> {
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
fn brief_key_card(setup: &Setup, texts: &Texts<'_>, legends: &[Legend<'_>]) -> Result<Card> {
    let frame = setup.frame();
    let legend = Legend::tallest(legends, setup, setup.type_sizes(frame.size()).small, frame.width())?;
    let frame = Rect { y1: frame.y1 - legend - LEGEND_GAP, ..frame };
    // A book's solution has its number in its heading alone.
    let omitted = Omitted { number: setup.omitted.number || setup.is_book, ..setup.omitted };
    Card::new(&Setup { omitted, ..setup.clone() }, frame, setup.keys_per_page, Heading::Brief, texts, legends)
}

impl Cards {
    /// `largest` is the puzzle that most needs the room, and `marks` are those of all the keys.
    pub(crate) fn new(
        setup: Setup,
        texts: &Texts<'_>,
        largest: Footprint,
        marks: &[KeyMarks],
    ) -> Result<Self> {
        let are_keys_brief = setup.per_page > 1 || setup.keys_per_page > 1;
        let legend = if are_keys_brief { Legend::of_page } else { Legend::new };
        let legends: Vec<Legend<'_>> = marks.iter().map(|&marks| legend(&setup, marks)).collect();
        let sheets =
            MarkedCard::new(sheet_card(&setup, texts, largest, if are_keys_brief { &[] } else { &legends })?);
        let brief_keys = are_keys_brief.then(|| brief_key_card(&setup, texts, &legends)).transpose()?;
        Ok(Self { setup, sheets, brief_keys: brief_keys.map(MarkedCard::new), commons: Commons::default() })
    }

    /// Whether this side has a smaller card and heading than the sheet.
    pub(crate) fn is_brief(&self, side: Side) -> bool {
        side == Side::Key && self.brief_keys.is_some()
    }

    fn of(&self, side: Side) -> &MarkedCard {
        self.brief_keys.as_ref().filter(|_| side == Side::Key).unwrap_or(&self.sheets)
    }

    pub(crate) fn markers(&self, side: Side, cast: Cast, language: Language) -> Result<Arc<Markers>> {
        let MarkedCard { card, markers } = self.of(side);
        let pictures = cast.pictures.filter(|_| !self.is_brief(side));
        let mut markers = markers.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = markers.get(&(pictures, language)) {
            return Ok(known.clone());
        }
        let setup = self.setup.speaking(language);
        let label = |phrase| setup.fonts.line(setup.say(phrase), Weight::Bold);
        let labels = [label(Phrase::Start)?, label(Phrase::Finish)?];
        let mut made = Markers::new(
            setup.palette,
            card.type_sizes.usual_body,
            Some((labels, card.body_size())).filter(|_| !setup.is_bare()),
            pictures,
        );
        made.keep_room_for(
            self.setup
                .widest(Phrase::Start, Weight::Bold)?
                .max(self.setup.widest(Phrase::Finish, Weight::Bold)?)
                * card.body_size(),
        );
        made.is_sparing = setup.omitted.large_pictures;
        Ok(markers.entry((pictures, language)).or_insert(Arc::new(made)).clone())
    }

    /// Gives the height that a puzzle keeps free at its foot. A bare key has just what its sheet has.
    fn foot_height(&self, side: Side, footprint: Footprint) -> f64 {
        let (card, side) = (&self.of(side).card, if self.setup.is_bare() { Side::Sheet } else { side });
        // A key on its sheet's card keeps at least the same room, so that it lies over the sheet.
        let foot = footprint.foot[side as usize];
        let ems = if self.is_brief(side) { foot } else { foot.max(footprint.foot[Side::Sheet as usize]) };
        (ems * card.body_size()).min(card.area.height() / 2.0)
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

    /// Gives the room beside a sheet's title, for a model of its rule.
    pub(crate) fn model_room(&self, slot: usize) -> Option<Rect> {
        self.sheets.card.model.map(|room| room + self.sheets.card.origins[slot])
    }

    /// Gives the size of a bare puzzle's page, which is also that of its key.
    pub(crate) fn cropped_size(&self, footprint: Footprint, cast: Cast) -> Result<Size> {
        let placement = self.placement(Side::Sheet, footprint, cast, 0)?;
        let (foot, _) = self.foot(Side::Sheet, footprint, &placement);
        Ok(Size::new(foot.x1 + placement.area.x0, foot.y1 + placement.area.y0))
    }

    /// Gives where a puzzle lies in one of the slots of a page. A key is turned just if its sheet is.
    pub(crate) fn placement(
        &self,
        side: Side,
        footprint: Footprint,
        cast: Cast,
        slot: usize,
    ) -> Result<Placement> {
        let is_turned = footprint.may_turn && self.setup.is_sideways() && !self.setup.is_book && {
            let (markers, area) =
                (self.markers(Side::Sheet, cast, self.setup.language)?, self.area(Side::Sheet, footprint, 0));
            markers.place_turned(footprint, area).scale > markers.place(footprint, area).scale * WORTH_MOVING
        };
        let (markers, area) =
            (self.markers(side, cast, self.setup.language)?, self.area(side, footprint, slot));
        let placement =
            if is_turned { markers.place_turned(footprint, area) } else { markers.place(footprint, area) };
        Ok(self.setup.bare_margin.map_or(placement, |margin| placement.cropped(Point::new(margin, margin))))
    }

    /// Draws all of a sheet's card but the puzzle and its markers. The instruction is in the language of `voice`.
    pub(crate) fn frame_sheet(
        &self,
        canvas: &mut Canvas,
        entry: &Entry<'_>,
        instruction: &str,
        voice: &Setup,
        is_turned: bool,
    ) -> Result<()> {
        let (setup, card) = (self.setup.speaking(entry.language), &self.sheets.card);
        let header_and_footer = &mut HeaderAndFooter::new(&setup, card, entry.slot, canvas);
        let head =
            Common::Head { level: entry.level, title: entry.title.clone(), spoken: entry.title_spoken };
        self.commons.place(header_and_footer, head, entry)?;
        header_and_footer.fill_in_lines(entry)?;
        self.commons.place(
            header_and_footer,
            Common::Instruction(entry.filled(instruction), voice.spoken_in_instruction(instruction)),
            entry,
        )?;
        header_and_footer.footer(entry)?;
        if let (Some(link), Some(frame), Some(code)) = (&setup.link, card.qr, entry.code) {
            let role =
                Role::Figure(setup.language.descriptions().text("qr-code").into(), setup.spoken_by_us());
            canvas.group(role, |canvas| {
                qr::draw(canvas, link, code, is_turned, frame + card.origins[entry.slot])
            })?;
        }
        Ok(())
    }

    /// This does the same for a key. One with no owner is known by its sheet's title.
    pub(crate) fn frame_key(&self, canvas: &mut Canvas, entry: &Entry<'_>) -> Result<()> {
        let (card, &Entry { level, marks, title_spoken: spoken, .. }) = (&self.of(Side::Key).card, entry);
        let header_and_footer = &mut HeaderAndFooter::new(&self.setup, card, entry.slot, canvas);
        header_and_footer.key_heading(entry)?;
        let subtitle = if entry.owner.is_none() { entry.title.clone() } else { String::new() };
        let common = if self.is_brief(Side::Key) {
            Common::BriefKey { level }
        } else {
            Common::Key { level, subtitle, spoken, marks }
        };
        self.commons.place(header_and_footer, common, entry)?;
        // Brief keys share one set number, at the foot of their page.
        if self.is_brief(Side::Key) {
            return header_and_footer.footer(&Entry { set: None, ..entry.clone() });
        }
        header_and_footer.footer(entry)
    }

    /// Adds what a page's cards share: the legend of brief keys, and the guides for cutting.
    pub(crate) fn finish_page(&self, canvas: &mut Canvas, side: Side, marks: KeyMarks) -> Result<()> {
        let (setup, card) = (&self.setup, &self.of(side).card);
        if self.is_brief(side) {
            let (frame, top) =
                (setup.frame(), card.origins[card.origins.len() - 1].y + card.size.height + LEGEND_GAP);
            let size = setup.type_sizes(frame.size()).small;
            Legend::of_page(setup, marks).draw_aligned(
                canvas,
                setup,
                size,
                Rect { y0: top, ..frame },
                card.is_centred,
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
