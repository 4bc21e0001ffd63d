//! How a hand writes each letter: its strokes, in their order and their direction. They are plain print forms, and a small
//! letter is made without lifting the pencil wherever it can be.
//!
//! Strokes are parted by `|`. A stroke goes through points `x,y` and along arcs `x,y,across,up,from,to`, which have a centre,
//! two radii and two angles in degrees, anticlockwise from the right. The baseline is at 0, and y grows upwards.

use mazepress_base::geom::{Point, Vec2};

pub(super) const X_HEIGHT: f64 = 10.0;
pub(super) const ASCENDER: f64 = 19.0;
/// No piece of an arc turns by more than this many degrees.
const STEP: f64 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Above,
    Below,
    /// It joins the foot of the letter, at its right or in its middle.
    Tail,
    Hanging,
    /// It stands to the right of the letter's top.
    After,
}

pub(super) fn strokes(notation: &str) -> Vec<Vec<Point>> {
    let piece = |word: &str| -> Vec<Point> {
        match word.split(',').map(str::parse).collect::<Result<Vec<f64>, _>>().as_deref() {
            Ok(&[x, y]) => vec![Point::new(x, y)],
            Ok(&[x, y, across, up, from, to]) => {
                let steps = ((to - from).abs() / STEP).ceil();
                let angles = (0..=steps as u32)
                    .map(|step| (from + (to - from) * f64::from(step) / steps).to_radians());
                angles
                    .map(|angle| Point::new(x + across * libm::cos(angle), y + up * libm::sin(angle)))
                    .collect()
            }
            _ => unreachable!("a test reads every letter"),
        }
    };
    let stroke = |words: &str| {
        let mut points: Vec<Point> = words.split_whitespace().flat_map(piece).collect();
        points.dedup_by(|a, b| (*a - *b).hypot2() < 1e-4);
        // A dot is a stroke too short to see.
        points.extend((points.len() == 1).then(|| points[0] - Vec2::new(0.0, 0.02)));
        points
    };
    notation.split('|').map(stroke).collect()
}

pub(super) fn letter(character: char) -> Option<&'static str> {
    Some(match character {
        'a' => "5,5,5,5,24,360 10,10 10,0",
        'b' => "0,19 0,0 5,5,5,5,180,-180",
        'c' => "5,5,5,5,42,318",
        'd' => "5,5,5,5,24,360 10,19 10,0",
        'e' => "0.6,5 5,5,5,5,0,315",
        'f' => "6.5,15.5,3.5,3.5,30,180 3,0 | -1,10 7.5,10",
        'g' => "5,5,5,5,24,360 10,10 5,-4.5,5,4.5,0,-150",
        'h' => "0,19 0,0 4.5,5.5,4.5,4.5,180,0 9,0",
        'i' | 'ı' => "0,10 0,0",
        'j' => "4,10 0.5,-5.5,3.5,3.5,0,-140",
        'k' => "0,19 0,0 | 8,10 0.8,4.8 8.5,0",
        'l' => "0,19 0,0",
        'm' => "0,10 0,0 4,6,4,4,180,0 8,0 12,6,4,4,180,0 16,0",
        'n' => "0,10 0,0 4.5,5.5,4.5,4.5,180,0 9,0",
        'o' => "5,5,5,5,70,430",
        'p' => "0,10 0,-9 5,5,5,5,180,-180",
        'q' => "5,5,5,5,24,360 10,10 10,-9",
        'r' => "0,10 0,0 4.5,5.5,4.5,4.5,180,50",
        's' => "4,7.5,3.7,2.5,25,270 4,2.5,3.9,2.5,90,-155",
        't' => "3,16 6,3,3,3,180,300 | -1,10 7,10",
        'u' => "0,10 4.5,4.5,4.5,4.5,180,360 9,10 9,0",
        'v' => "0,10 4.7,0 9.4,10",
        'w' => "0,10 4,0 8,10 12,0 16,10",
        'x' => "0,10 9,0 | 9,10 0,0",
        'y' => "0,10 4.5,4.5,4.5,4.5,180,360 9,10 4.5,-4.5,4.5,4.5,0,-150",
        'z' => "0,10 9,10 0,0 9,0",
        'ß' => "0,0 4.3,14.7,4.3,4.3,180,-85 4.7,5.2,5.3,5.2,90,-95",
        'æ' => "5,5,5,5,24,360 10,10 10,0 | 10.6,5 15,5,5,5,0,315",
        'œ' => "5,5,5,5,70,430 | 10.6,5 15,5,5,5,0,315",
        'ø' => "5.5,5,5.5,5,100,460 | 10.5,11.5 0.5,-1.5",
        'đ' => "5,5,5,5,24,360 10,19 10,0 | 5.5,14.7 13.5,14.7",
        'ð' => "3,19 0,5,10,15,62,0 5,5,5,5,0,-360 | 2,13.5 10,17.5",
        'þ' => "0,19 0,-9 5,5,5,5,180,-180",
        'ł' => "3.5,19 3.5,0 | 0,7.5 7,12.5",
        'A' => "7,19 0,0 | 7,19 14,0 | 2.4,6.5 11.6,6.5",
        'B' => "0,19 0,0 | 0,19 5.5,14.5,4.5,4.5,90,-90 0,10 6,5,5,5,90,-90 0,0",
        'C' => "9,9.5,9,9.5,45,315",
        'D' => "0,19 0,0 | 0,19 4,9.5,9.5,9.5,90,-90 0,0",
        'E' => "0,19 0,0 | 0,19 10,19 | 0,9.8 9,9.8 | 0,0 10,0",
        'F' => "0,19 0,0 | 0,19 10,19 | 0,9.8 9,9.8",
        'G' => "9,9.5,9,9.5,45,352 10.5,8.18",
        'H' => "0,19 0,0 | 12,19 12,0 | 0,9.5 12,9.5",
        'I' => "4.5,19 4.5,0 | 0,19 9,19 | 0,0 9,0",
        'J' => "9,19 4.5,4.5,4.5,4.5,0,-180",
        'K' => "0,19 0,0 | 11,19 0.8,9.5 11.5,0",
        'L' => "0,19 0,0 10,0",
        'M' => "0,19 0,0 | 0,19 8.5,4 17,19 17,0",
        'N' => "0,19 0,0 | 0,19 13,0 13,19",
        'O' => "9,9.5,9,9.5,90,450",
        'P' => "0,19 0,0 | 0,19 5.5,14,5,5,90,-90 0,9",
        'Q' => "9,9.5,9,9.5,90,450 | 10.5,6.5 18,-1",
        'R' => "0,19 0,0 | 0,19 5.5,14,5,5,90,-90 0,9 4,9 11,0",
        'S' => "6,14.25,5.6,4.75,30,270 6,4.75,6,4.75,90,-150",
        'T' => "6.5,19 6.5,0 | 0,19 13,19",
        'U' => "0,19 6.5,6.5,6.5,6.5,180,360 13,19",
        'V' => "0,19 7,0 14,19",
        'W' => "0,19 5.5,0 11,19 16.5,0 22,19",
        'X' => "0,19 13,0 | 13,19 0,0",
        'Y' => "0,19 6.5,9.5 | 13,19 6.5,9.5 6.5,0",
        'Z' => "0,19 12,19 0,0 12,0",
        'Æ' => "11,19 0,0 | 11,19 11,0 | 11,19 20,19 | 4.6,8 19,8 | 11,0 20,0",
        'Œ' => "12,19 9,9.5,9,9.5,90,270 12,0 | 12,19 12,0 | 12,19 22,19 | 12,9.8 21,9.8 | 12,0 22,0",
        'Ø' => "9,9.5,9,9.5,90,450 | 17,20.5 1,-1.5",
        'Đ' | 'Ð' => "3.5,19 3.5,0 | 3.5,19 7.5,9.5,9.5,9.5,90,-90 3.5,0 | 0,9.5 8.5,9.5",
        'Þ' => "0,19 0,0 | 0,14.5 5.5,9.5,5,5,90,-90 0,4.5",
        'Ł' => "3.5,19 3.5,0 13.5,0 | 0,7.5 8,12.5",
        '0' => "6,9.5,6,9.5,90,450",
        '1' => "0,19 0,0",
        '2' => "5.5,13.5,5.5,5.5,160,-44 0,0 11,0",
        '3' => "5.2,14.4,5,4.6,155,-90 4,9.8 5.2,4.9,5.6,4.9,90,-155",
        '4' => "3,19 0,6.5 13.5,6.5 | 9.5,14 9.5,0",
        '5' => "1.5,19 5.2,6,6,6,134,-145 | 1.5,19 10.5,19",
        '6' => "9,8,9,11,85,180 5.7,5.7,5.7,5.7,180,530",
        '7' => "0,19 11,19 3.5,0",
        '8' => "5.5,14.5,4.7,4.5,30,270 5.5,5,5.5,5,90,-270 5.5,14.5,4.7,4.5,270,390",
        '9' => "5.3,13.7,5.3,5.3,24,360 10.6,19 10.6,0",
        '-' | '\u{2010}' | '\u{2011}' => "0,5.5 6,5.5",
        '\'' | '’' | 'ʼ' | 'ʻ' | '‘' => "0.6,19 0,14.5",
        '.' => "0,0",
        '!' => "0,19 0,5.5 | 0,0",
        '?' => "4.5,14.5,4.5,4.5,170,-70 4.5,9 4.5,5.5 | 4.5,0",
        _ => return None,
    })
}

/// These small letters have a dot, unless an accent takes its place.
pub(super) const DOTTED: &str = "ij";
pub(super) const DOT_ABOVE: char = '\u{307}';

pub(super) fn accent(mark: char, base: char) -> Option<(&'static str, Side)> {
    Some(match mark {
        '\u{300}' => ("0,3 3.6,0", Side::Above),
        '\u{301}' => ("3.6,3 0,0", Side::Above),
        '\u{302}' => ("0,0 3.5,3.3 7,0", Side::Above),
        '\u{303}' => ("2.2,0,2.2,2.2,150,40 5.57,2.83,2.2,2.2,220,330", Side::Above),
        '\u{304}' => ("0,0 7,0", Side::Above),
        '\u{306}' => ("3.5,3,3.5,3,190,350", Side::Above),
        DOT_ABOVE => ("0,0", Side::Above),
        '\u{308}' => ("0,0 | 5,0", Side::Above),
        '\u{309}' => ("0,2.3,2.3,2.3,130,-90", Side::Above),
        '\u{30a}' => ("0,2.4,2.4,2.4,90,450", Side::Above),
        '\u{30b}' => ("2,3.6 0,0 | 7,3.6 5,0", Side::Above),
        // Czech and Slovak write the caron of a tall letter as an apostrophe.
        '\u{30c}' if "dltL".contains(base) => ("5,1 4.4,-3", Side::After),
        '\u{30c}' => ("0,3.3 3.5,0 7,3.3", Side::Above),
        '\u{31b}' => ("-1,2,4,4,10,-85", Side::After),
        '\u{323}' => ("0,0", Side::Below),
        // Latvian turns the comma of a g over, and puts it on top.
        '\u{327}' if base == 'g' => ("1,4 0,0", Side::Above),
        '\u{327}' if !"kKlLnNG".contains(base) => ("0,0 0,-5.4,2.4,2.4,90,-120", Side::Hanging),
        '\u{326}' | '\u{327}' => ("1,0 0,-4", Side::Below),
        '\u{328}' => ("0,0 0,-4,2.5,2.5,140,300", Side::Tail),
        _ => return None,
    })
}
