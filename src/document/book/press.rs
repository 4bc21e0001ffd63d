//! What a printer on demand asks of a book. The figures are Amazon KDP's, for a paperback with no bleed inside.

use crate::context::Context;
use crate::draw::Colour;
use crate::geom::INCH;
use crate::request::{BookOrder, OVERHANG};
use crate::spec::Stock;
use crate::warning::WarningKind;

const PAGES: std::ops::RangeInclusive<u32> = 24..=828;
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

pub(in crate::document) fn warn(book: &BookOrder, pages: u32, margin: f64, context: &Context) {
    let warn = |field, message: String| context.warn(WarningKind::PrintRule, field, message);
    if pages < *PAGES.start() {
        warn(
            "count",
            format!("the book has {pages} pages, and KDP needs at least {}; add mazes", PAGES.start()),
        );
    } else if pages > *PAGES.end() {
        warn("count", format!("the book has {pages} pages, and KDP takes at most {}; split it", PAGES.end()));
    }
    if book.gutter.is_some_and(|gutter| gutter < least_gutter(pages) - 0.01) {
        warn(
            "gutter",
            format!("for {pages} pages, KDP needs a gutter of at least {}in", least_gutter(pages) / INCH),
        );
    }
    if margin - OVERHANG < LEAST_MARGIN - 0.01 {
        warn("margin", format!("KDP needs a margin of at least {}in", LEAST_MARGIN / INCH));
    }
}
