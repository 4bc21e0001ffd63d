//! Finds the places at which a letter could be linked to its neighbour, or opened to the outside.

use mazepress_base::geom::{Point, Rect};

use super::letter::{row, set_pixels, span, spans, square};
use super::pen::length;
use super::spacing::{Placed, WORD_SPACE};
use crate::frozen::drawing::bitmap::Bitmap;

/// A link keeps this many stems from marks, and from the strokes that it does not join.
const CLEARANCE: f64 = 0.22;
/// A link is tried for what it crosses at these stems from its middle.
const TESTED_ROWS: [f64; 5] = [-0.48, -0.24, 0.0, 0.24, 0.48];
/// A dent of fewer stems than this is not an opening that a link could close.
const SHALLOW_DENT: f64 = 0.15;
/// A link that closes an opening or touches a mark counts as this many stems longer.
const BLEMISH: f64 = 8.0;
/// A link of more stems than this could pass for a stroke, and make an F an E, so its excess costs more.
const SHORT: f64 = 0.75;
const EXCESS_COST: f64 = 5.0;
/// A link that slopes counts as this many stems longer.
const SLOPE: f64 = 4.0;
/// A link between two words pays this much for each stem of its height, since it could be read as a hyphen.
const LIFT_IN_SPACE: f64 = 0.5;
/// Only the best link is kept in each band of this many stems.
const BAND: f64 = 0.5;
/// A way in may open this many stems short of a letter's top or foot.
const DOOR_DEPTH: f64 = 0.3;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hand {
    Left,
    Right,
}

/// A way from one letter to the next, or between a letter and the outside.
#[derive(Clone, Copy)]
pub(super) struct Way {
    /// These are its left end and its right. They are one point if it leads outside.
    pub(super) ends: [Point; 2],
    /// The cost is about its length in stems.
    pub(super) cost: f64,
}

/// The two sides of a letter's body, row by row.
pub(super) struct Sides<'a> {
    pub(super) placed: Placed<'a>,
    edges: Vec<Option<[usize; 2]>>,
    core: Vec<Option<[usize; 2]>>,
    stem: f64,
}

impl<'a> Sides<'a> {
    /// A link may end anywhere in `core`, which is the middle of the body's strokes.
    pub(super) fn new(placed: Placed<'a>, core: &Bitmap, stem: f64) -> Self {
        Self { placed, edges: spans(&placed.letter.body), core: spans(core), stem }
    }

    /// Gives where a level link in this row would end, and what its part up to the letter's box would cost.
    fn port(&self, y: usize, hand: Hand) -> Option<(Point, f64)> {
        let x = self.core[y]?[hand as usize];
        let reach = |row: usize| {
            let edge = self.edges.get(row).copied().flatten().map_or(x, |edge| edge[hand as usize]);
            (if hand == Hand::Right { edge.saturating_sub(x) } else { x.saturating_sub(edge) }) as f64
                / self.stem
        };
        let rows =
            |stems: f64| y.saturating_sub((stems * self.stem) as usize)..=y + (stems * self.stem) as usize;
        let covered = rows(0.5).map(reach).sum::<f64>() / self.stem;
        let is_dented = deepest_dent(&rows(0.5 + CLEARANCE).map(reach).collect::<Vec<_>>()) > SHALLOW_DENT;
        let blemish = if is_dented || self.crosses_white(x, y, hand) { BLEMISH } else { 0.0 };
        Some((square(x, y).center() + self.placed.offset(), blemish - covered))
    }

    /// Says whether a link from this pixel would leave the letter and meet it again, as across the legs of an
    /// A.
    fn crosses_white(&self, x: usize, y: usize, hand: Hand) -> bool {
        let body = &self.placed.letter.body;
        let rows = TESTED_ROWS.map(|stems| (y as f64 + stems * self.stem).round() as usize);
        rows.into_iter().filter(|&y| y < body.height).any(|y| {
            let outwards = if hand == Hand::Right { &row(body, y)[x..] } else { &row(body, y)[..=x] };
            span(outwards).is_some_and(|[first, last]| outwards[first..last].contains(&false))
        })
    }

    fn ports(&self, hand: Hand) -> Vec<Option<(Point, f64)>> {
        (0..self.core.len()).map(|y| self.port(y, hand)).collect()
    }

    /// Lists the links to the letter on the right.
    pub(super) fn links_to(&self, next: &Self, marks: &Bitmap) -> Vec<Way> {
        let (exits, entries) = (self.ports(Hand::Right), next.ports(Hand::Left));
        let foot = (next.placed.y + next.core.iter().rposition(Option::is_some).unwrap_or(0)) as f64;
        let (short, lift) =
            if next.placed.letter.follows_space { (SHORT + WORD_SPACE, LIFT_IN_SPACE) } else { (SHORT, 0.0) };
        let link = |from: (Point, f64), to: (Point, f64)| {
            let bare = length(to.0 - from.0) / self.stem + from.1 + to.1;
            let excess = EXCESS_COST * (bare - short).max(0.0);
            Way { ends: [from.0, to.0], cost: bare + excess + lift * (foot - to.0.y) / self.stem }
        };
        let level: Vec<_> =
            exits.iter().zip(&entries).map(|(from, to)| Some(link((*from)?, (*to)?))).collect();
        let mut ways = self.best_of_bands(&level, marks);
        if ways.iter().all(|way| way.cost > SLOPE) {
            let all =
                exits.iter().flatten().flat_map(|from| entries.iter().flatten().map(|to| link(*from, *to)));
            let sloping = cheapest(all).map(|way| Way { cost: way.cost + SLOPE, ..way });
            ways.extend(self.best_of_bands(&[sloping], marks));
        }
        ways
    }

    /// Lists the level links to an upright at `x`, which leads to another line.
    pub(super) fn links_out(&self, hand: Hand, x: f64, marks: &Bitmap) -> Vec<Way> {
        let link = |(at, cost): (Point, f64)| Way {
            ends: [at, Point::new(x, at.y)],
            cost: (x - at.x).abs() / self.stem + cost,
        };
        let level: Vec<_> = self.ports(hand).into_iter().map(|port| port.map(link)).collect();
        self.best_of_bands(&level, marks)
            .into_iter()
            .map(|way| Way { ends: [way.ends[0]; 2], ..way })
            .collect()
    }

    fn best_of_bands(&self, rows: &[Option<Way>], marks: &Bitmap) -> Vec<Way> {
        let best = rows
            .chunks((BAND * self.stem).ceil() as usize)
            .filter_map(|band| cheapest(band.iter().flatten().copied()));
        let blemish = |way: &Way| if self.nears_mark(way, marks) { BLEMISH } else { 0.0 };
        best.map(|way| Way { cost: way.cost + blemish(&way), ..way }).collect()
    }

    fn nears_mark(&self, way: &Way, marks: &Bitmap) -> bool {
        let area = Rect::from_points(way.ends[0], way.ends[1]);
        let area = area.inflate(0.0, (0.5 + CLEARANCE) * self.stem);
        let mut rows = area.y0 as usize..(area.y1 as usize).min(marks.height);
        rows.any(|y| row(marks, y)[area.x0 as usize..(area.x1 as usize).min(marks.width)].contains(&true))
    }

    /// Lists the places at the letter's top, or at its foot, where a way in could open. Those that a mark
    /// covers cost more.
    pub(super) fn doors(&self, faces_up: bool) -> Vec<Way> {
        let letter = self.placed.letter;
        let inked: Vec<usize> = (0..self.edges.len()).filter(|&y| self.edges[y].is_some()).collect();
        let depth = ((DOOR_DEPTH * self.stem) as usize).min(inked.len() - 1);
        let y = inked[if faces_up { depth } else { inked.len() - 1 - depth }];
        let mut is_covered = vec![false; letter.body.width];
        set_pixels(&letter.marks)
            .filter(|mark| (mark.1 < y) == faces_up)
            .for_each(|(x, _)| is_covered[x] = true);
        let door = |x: usize| Way {
            ends: [square(x, y).center() + self.placed.offset(); 2],
            cost: if is_covered[x] { BLEMISH } else { 0.0 },
        };
        let columns: Vec<usize> = (0..letter.body.width).filter(|&x| letter.body.at(x, y)).collect();
        columns.chunks(self.stem.ceil() as usize).map(|run| door(run[run.len() / 2])).collect()
    }
}

fn cheapest(ways: impl Iterator<Item = Way>) -> Option<Way> {
    ways.min_by(|a, b| a.cost.total_cmp(&b.cost))
}

/// Measures how far a profile falls between two higher places.
fn deepest_dent(profile: &[f64]) -> f64 {
    let (mut highest, mut lowest, mut dent) = (0.0_f64, f64::INFINITY, 0.0_f64);
    for &reach in profile {
        lowest = lowest.min(reach);
        dent = dent.max(highest.min(reach) - lowest);
        if reach >= highest {
            (highest, lowest) = (reach, reach);
        }
    }
    dent
}
