//! Finds the middles of a letter's strokes, and joins those that stand apart by the shortest links.

use std::cmp::Reverse;

use mazepress_base::geom::Point;
use mazepress_base::meter;

use super::letter::{Letter, set_pixels, square};
use crate::frozen::drawing::bitmap::{Bitmap, Pieces};
use crate::frozen::drawing::rings::Segment;

/// A link ends within this many pixels of half a stem deep, so that it enters a letter with its whole width.
const CORE_SLACK: f64 = 0.3;
/// In a stroke that may be thinner than a stem, it ends this many times as deep as the average pixel.
const CORE_PER_MEAN_DEPTH: f64 = 1.7;
/// One possible end of a link between strokes is kept in each square of this many stems.
const SPACING: f64 = 0.3;

pub(super) struct Strokes {
    /// A link may end at any of these pixels. Every piece of the body has some.
    pub(super) core: Bitmap,
    /// Each piece, and each letter of a joined run, has its deepest pixel here.
    pub(super) hearts: Vec<Point>,
    pub(super) links: Vec<Segment>,
}

/// What is known of the depths in one piece. A depth is the square of a pixel's distance from the outside.
#[derive(Clone, Copy, Default)]
struct Sounding {
    deepest: u32,
    heart: Point,
    sum_of_distances: f64,
}

/// `is_even` says that every stroke is a stem wide.
pub(super) fn survey(letter: &Letter, stem: f64, is_even: bool) -> Strokes {
    let (body, depths) = (&letter.body, letter.body.inverted().distances_squared());
    let pieces = body.pieces();
    let soundings = sound(body, &pieces, &depths);
    let least_depth = |(sounding, &size): (&Sounding, &usize)| {
        let usual = CORE_PER_MEAN_DEPTH * sounding.sum_of_distances / size as f64;
        let distance = (stem / 2.0 - CORE_SLACK).min(if is_even { stem } else { usual });
        ((distance * distance) as u32).min(sounding.deepest)
    };
    let least: Vec<u32> = soundings.iter().zip(&pieces.sizes).map(least_depth).collect();
    let is_core =
        |(&label, depth): (&u32, &u32)| least.get(label as usize).is_some_and(|least| depth >= least);
    let core = body.with_pixels(pieces.labels.iter().zip(&depths).map(is_core));
    let links =
        if soundings.len() > 1 { shortest_tree(ends(&core, &pieces, &depths, stem)) } else { Vec::new() };
    let hearts = soundings.iter().map(|sounding| sounding.heart).chain(letter.hearts_of_run(&depths));
    Strokes { core, hearts: hearts.collect(), links }
}

fn sound(body: &Bitmap, pieces: &Pieces, depths: &[u32]) -> Vec<Sounding> {
    let mut soundings = vec![Sounding::default(); pieces.sizes.len()];
    for (x, y) in set_pixels(body) {
        let at = y * body.width + x;
        let sounding = &mut soundings[pieces.labels[at] as usize];
        sounding.sum_of_distances += f64::from(depths[at]).sqrt();
        if depths[at] > sounding.deepest {
            (sounding.deepest, sounding.heart) = (depths[at], square(x, y).center());
        }
    }
    soundings
}

/// Thins the core to its deepest pixel in each square. Each comes with the number of its piece.
fn ends(core: &Bitmap, pieces: &Pieces, depths: &[u32], stem: f64) -> impl Iterator<Item = (u32, Point)> {
    let step = (SPACING * stem).ceil() as usize;
    let keyed = |(x, y): (usize, usize)| {
        let at = y * core.width + x;
        ((pieces.labels[at], x / step, y / step), Reverse(depths[at]), x, y)
    };
    let mut ends: Vec<_> = set_pixels(core).map(keyed).collect();
    ends.sort_unstable();
    ends.dedup_by_key(|end| end.0);
    ends.into_iter().map(|((piece, ..), _, x, y)| (piece, square(x, y).center()))
}

/// Grows a tree from the first piece by Prim's method.
fn shortest_tree(ends: impl Iterator<Item = (u32, Point)>) -> Vec<Segment> {
    // Each end that is not yet joined has the nearest that is, and the square of its distance.
    let mut apart: Vec<_> = ends.map(|(piece, at)| (piece, at, at, f64::INFINITY)).collect();
    let (mut links, mut newest) = (Vec::new(), 0);
    loop {
        let joined: Vec<Point> = apart.extract_if(.., |end| end.0 == newest).map(|end| end.1).collect();
        for from in joined {
            meter::check_in();
            for (_, at, nearest, distance) in &mut apart {
                if (*at - from).hypot2() < *distance {
                    (*nearest, *distance) = (from, (*at - from).hypot2());
                }
            }
        }
        let Some(&(piece, at, nearest, _)) = apart.iter().min_by(|a, b| a.3.total_cmp(&b.3)) else {
            return links;
        };
        links.push([nearest, at]);
        newest = piece;
    }
}
