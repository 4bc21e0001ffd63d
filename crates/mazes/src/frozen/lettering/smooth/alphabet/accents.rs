//! The accents that the pen can write, in its notation. Their unit is a stem, and y grows upwards.

pub(in super::super) const DOT_ABOVE: char = '\u{307}';
/// A pen of this radius draws an accent's lines, and one of the next its dots.
const LINE_RADIUS: f64 = 0.27;
const DOT_RADIUS: f64 = 0.52;
const SMALL_DOT_RADIUS: f64 = 0.42;
const RING_RADIUS: f64 = 0.18;

#[derive(Clone, Copy, PartialEq)]
pub(in super::super) enum Side {
    Above,
    Below,
    /// It stands to the left of the letter's top.
    Before,
    /// It stands to the right of the letter's top.
    After,
}

#[derive(Clone, Copy)]
pub(in super::super) struct Accent {
    pub(in super::super) notation: &'static str,
    pub(in super::super) radius: f64,
    pub(in super::super) side: Side,
}

pub(in super::super) fn accent(mark: char, base: char) -> Option<Accent> {
    let (notation, radius, side) = match mark {
        '\u{300}' => ("0,0.6 0.8,0", LINE_RADIUS, Side::Above),
        // Greek writes the accent of a capital in front of it.
        '\u{301}' if ('Α'..='Ω').contains(&base) => ("0.2,0.7 0,0", LINE_RADIUS, Side::Before),
        '\u{301}' => ("0,0 0.8,0.6", LINE_RADIUS, Side::Above),
        '\u{302}' => ("0,0 0.65,0.6 1.3,0", LINE_RADIUS, Side::Above),
        '\u{303}' => ("0,0 0.4,0.6~ 1.2,-0.15~ 1.6,0.45", LINE_RADIUS, Side::Above),
        '\u{304}' => ("0,0 1.3,0", LINE_RADIUS, Side::Above),
        '\u{306}' => ("0,0.55 0.1,0~ 1.2,0~ 1.3,0.55", LINE_RADIUS, Side::Above),
        DOT_ABOVE => ("0,0", DOT_RADIUS, Side::Above),
        '\u{308}' => ("0,0 | 1.2,0", SMALL_DOT_RADIUS, Side::Above),
        '\u{309}' => ("0,0.85 0.7,1~ 0.7,0.35~ 0.3,0.3~ 0.3,0", RING_RADIUS, Side::Above),
        '\u{30a}' => ("0,0.45 0,0.9~ 0.9,0.9~ 0.9,0~ 0,0~ 0,0.45", RING_RADIUS, Side::Above),
        '\u{30b}' => ("0,0 0.4,0.6 | 0.95,0 1.35,0.6", LINE_RADIUS, Side::Above),
        // Czech and Slovak write the caron of a tall letter as an apostrophe.
        '\u{30c}' if "dltL".contains(base) => ("0.15,0.7 0,0", LINE_RADIUS, Side::After),
        '\u{30c}' => ("0,0.6 0.65,0 1.3,0.6", LINE_RADIUS, Side::Above),
        '\u{31b}' => ("0.4,0.7 0.45,0.1~ 0,0", LINE_RADIUS, Side::After),
        '\u{323}' => ("0,0", SMALL_DOT_RADIUS, Side::Below),
        // Latvian turns the comma of a g over, and puts it on top.
        '\u{327}' if base == 'g' => ("0,0 0.25,0.6", LINE_RADIUS, Side::Above),
        '\u{327}' if !"kKlLnNG".contains(base) => ("0.3,0.8 0.8,0.65~ 0.8,0~ 0,0", RING_RADIUS, Side::Below),
        '\u{326}' | '\u{327}' => ("0.25,0.6 0,0", LINE_RADIUS, Side::Below),
        '\u{328}' => ("0.3,0.7 -0.2,0~ 0.7,0", LINE_RADIUS, Side::Below),
        _ => return None,
    };
    Some(Accent { notation, radius, side })
}
