//! What a printer on demand asks of a book. The figures are Amazon KDP's, for a paperback with no bleed inside.

use mazepress_base::geom::{INCH, Size};
use mazepress_render::draw::{Canvas, Colour};

use crate::context::Context;
use crate::messages::PageWarning;
use crate::request::{BookOrder, OVERHANG};
use crate::spec::{OptionId, Stock};

const FEWEST_PAGES: u32 = 24;
/// These are the least and the greatest trim, in inches.
const TRIMS: [Size; 2] = [Size::new(4.0, 6.0), Size::new(8.5, 11.69)];
/// From each width in inches, a book has at most so many pages of white paper, or of cream.
const MOST_PAGES: [(f64, [u32; 2]); 4] =
    [(8.5, [590, 550]), (8.26, [780, 730]), (8.25, [800, 750]), (0.0, [828, 776])];
/// A4 is a little over the inches by which KDP knows it.
const ROUNDING: f64 = 0.005;
const LEAST_DPI: f64 = 300.0;
/// Up to each count of pages, the inside margin is at least so many inches.
const LEAST_GUTTERS: [(u32, f64); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (u32::MAX, 0.875)];
/// A pencil cannot reach into the binding, so the usual gutter is wider than the least by this much.
const ROOM_FOR_A_PENCIL: f64 = 0.25 * INCH;
const LEAST_MARGIN: f64 = 0.25 * INCH;
pub(in crate::document) const THINNEST_LINE: f64 = 0.751;
/// This grey has a tenth of the ink.
const PALEST_GREY: f64 = 229.0;
pub(super) const FEWEST_PAGES_FOR_SPINE_TEXT: u32 = 80;

fn least_gutter(pages: u32) -> f64 {
    LEAST_GUTTERS.iter().find(|&&(most, _)| pages <= most).map_or(0.0, |(_, inches)| inches * INCH)
}

pub(in crate::document) fn gutter(book: &BookOrder, pages: u32) -> f64 {
    book.gutter.unwrap_or(least_gutter(pages) + ROOM_FOR_A_PENCIL) + OVERHANG
}

pub(super) fn spine(book: &BookOrder, pages: u32) -> f64 {
    let inches = match book.stock {
        Stock::White => 0.002252,
        Stock::Cream => 0.0025,
        Stock::PremiumColour => 0.002347,
    };
    book.spine.unwrap_or(f64::from(pages) * inches * INCH)
}

/// Darkens a tint that would be too pale to print. White stays white.
pub(in crate::document) fn printable(colour: Colour) -> Colour {
    let lightness = colour.lightness();
    if colour == Colour::WHITE || lightness <= PALEST_GREY {
        return colour;
    }
    Colour(colour.0.map(|level| (f64::from(level) * PALEST_GREY / lightness + 1e-6) as u8))
}

/// A logo is the only thing on a page that can be pixels.
pub(in crate::document) fn warn_of_pixels(page: &Canvas, context: &Context) {
    if let Some(dpi) = page.coarsest_dpi().filter(|&dpi| dpi.round() < LEAST_DPI) {
        context.warn(PageWarning::CoarseLogo { dpi, least: LEAST_DPI }.at(OptionId::Logo));
    }
}

pub(in crate::document) fn warn(book: &BookOrder, trim: Size, pages: u32, margin: f64, context: &Context) {
    let (inches, [least, greatest]) = (trim / INCH, TRIMS);
    if (inches - least).min_side().min((greatest - inches).min_side()) < -ROUNDING {
        context.warn(
            PageWarning::TrimRefused {
                narrowest: least.width,
                widest: greatest.width,
                shortest: least.height,
                tallest: greatest.height,
            }
            .at(OptionId::Paper),
        );
    }
    let most = MOST_PAGES.iter().find(|(width, _)| inches.width + ROUNDING >= *width);
    let most = most.map_or(0, |(_, most)| most[usize::from(book.stock == Stock::Cream)]);
    if pages < FEWEST_PAGES {
        context.warn(PageWarning::BookTooThin { pages, least: FEWEST_PAGES }.at(OptionId::Count));
    } else if pages > most {
        context.warn(PageWarning::BookTooThick { pages, most }.at(OptionId::Count));
    }
    if book.gutter.is_some_and(|gutter| gutter < least_gutter(pages) - 0.01) {
        context.warn(
            PageWarning::NarrowGutter { pages, length: format!("{}in", least_gutter(pages) / INCH) }
                .at(OptionId::Gutter),
        );
    }
    if margin - OVERHANG < LEAST_MARGIN - 0.01 {
        context.warn(
            PageWarning::NarrowMargin { length: format!("{}in", LEAST_MARGIN / INCH) }.at(OptionId::Margin),
        );
    }
}
