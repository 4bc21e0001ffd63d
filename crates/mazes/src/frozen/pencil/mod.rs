//! Roads with no forks, for pencil control. Lengths are in the millimetres of an A4 page.

mod blocks;
mod rows;
mod turtle;

use std::ops::RangeInclusive;

use mazepress_base::geom::{Point, Size, Vec2};
use mazepress_base::hash::StableHash;
use mazepress_base::keyword::keywords;
use mazepress_base::plane::unit;

use super::rng::Rng;

/// A page's roads and their pictures lie in a field of this size.
pub const FIELD: Size = Size::new(185.7, 212.0);
/// A picture at the end of a road is this large, and one in the middle of a spiral is the second size.
pub const PICTURE: f64 = 26.0;
const SMALL_PICTURE: f64 = 18.0;
/// A road across the page begins this far in, and has this width to cross.
const INDENT: f64 = PICTURE + 1.0;
const SPAN: f64 = FIELD.width - 2.0 * INDENT;
pub const HALF_MILLIMETRES: RangeInclusive<u32> = 10..=40;

keywords!(
    /// The movements of a pencil, in the order in which a child learns them. A code holds a place in this list.
    Stroke {
        Down = "down", Across = "across", Waves = "waves", Bumps = "bumps", Slants = "slants",
        Zigzags = "zigzags", Steps = "steps", Loops = "loops", Spirals = "spirals",
    }
);

/// All that decides a page of roads, but for its seed.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct PencilRecipe {
    pub stroke: Stroke,
    /// This is the clear width of each road.
    pub half_millimetres: u32,
}

/// What a code holds of a text that is to be written.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum WritingId {
    Letter(char),
    Hash(u32),
}

impl WritingId {
    pub fn of(text: &str) -> Self {
        let hash = || Self::Hash(StableHash::of("write").text(text).finish() as u32);
        text.parse().map_or_else(|_| hash(), Self::Letter)
    }
}

pub struct Road {
    /// This is its middle, in the order of travel.
    pub points: Vec<Point>,
    /// The pictures at its start and its finish lie this way from its ends, and have these sizes.
    pub pictures: [(Vec2, f64); 2],
}

impl Road {
    fn new(points: Vec<Point>) -> Self {
        let ends = [[0, 1], [points.len() - 1, points.len() - 2]];
        Self { pictures: ends.map(|[end, next]| (unit(points[end] - points[next]), PICTURE)), points }
    }
}

/// One page that is being made.
struct Page {
    width: f64,
    rng: Rng,
}

impl Page {
    fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * f64::from(self.rng.below(1001)) / 1000.0
    }

    /// Gives 1 or -1.
    fn hand(&mut self) -> f64 {
        self.rng.pick(&[1.0, -1.0])
    }

    /// Gives the radius of the tightest turn whose inner edge is still round.
    fn tightest(&self) -> f64 {
        self.width / 2.0 + 2.5
    }
}

impl PencilRecipe {
    pub fn width(&self) -> f64 {
        f64::from(self.half_millimetres) / 2.0
    }

    pub fn roads(&self, seed: u32) -> Vec<Road> {
        let mut page =
            Page { width: self.width(), rng: Rng::new(StableHash::of("pencil").number(seed).finish()) };
        match self.stroke {
            Stroke::Down => page.straight_lines(Vec2::new(0.0, 1.0)),
            Stroke::Across => page.straight_lines(Vec2::new(1.0, 0.0)),
            Stroke::Waves => page.rows(Page::wave),
            Stroke::Bumps => page.rows(Page::bumps),
            Stroke::Slants => page.slants(),
            Stroke::Zigzags => page.rows(Page::zigzag),
            Stroke::Steps if page.rng.chance(1, 3) => page.rows(Page::battlements),
            Stroke::Steps => page.stairs(),
            Stroke::Loops => page.loops(),
            Stroke::Spirals => page.spirals(),
        }
    }
}
