//! The picture round a maze that is cut to a drawing: its outline, with gaps for the doors, and its features.

use mazepress_base::geom::{BezPath, Point, Rect, polyline};
use mazepress_base::plane::{length, unit};
use mazepress_mazes::frozen::drawing::Role;
use mazepress_mazes::frozen::drawing::rings::{Segment, distance_squared, segments};
use mazepress_mazes::frozen::grid::{Cut, End};
use mazepress_render::draw::{Canvas, Pen};

use super::artwork::Artwork;
use super::{Figure, OUTLINE_WEIGHT};

/// The outline takes no more than half of this from a corridor.
const HEAVIEST: f64 = 0.19;
/// The gap for a road is this many times its width, which leaves room for the outline's round ends.
const ROAD_GAP: f64 = 1.15;
/// The line round a feature is at most this many points wide.
const FEATURE_POINTS: f64 = 2.0;
/// A black eye or smile would be bolder than the walls. It is this grey, and has a wall round it like all that blocks the way.
const DARKEST_FEATURE_AMONG_WALLS: f64 = 116.0;

/// Gives the stretches of a closed ring that lie between its gaps.
fn between_gaps(ring: &[Point], gaps: &[Segment]) -> Vec<Vec<Point>> {
    let nearest = |at: Point| {
        let squares = segments(ring).map(|segment| distance_squared(at, segment));
        squares.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(place, _)| place)
    };
    let mut gaps: Vec<[(usize, Point); 2]> =
        gaps.iter().map(|gap| gap.map(|end| (nearest(end), end))).collect();
    let along = |(place, at): (usize, Point)| (place, (at - ring[place]).hypot2().to_bits());
    gaps.sort_by_key(|gap| along(gap[0]));
    let stretch = |index: usize| {
        let (from, to) = (gaps[index][1], gaps[(index + 1) % gaps.len()][0]);
        let last = if along(to) >= along(from) { to.0 } else { to.0 + ring.len() };
        let inner = (from.0 + 1..=last).map(|place| ring[place % ring.len()]);
        [from.1].into_iter().chain(inner).chain([to.1]).collect()
    };
    if gaps.is_empty() { vec![[ring, &ring[..1]].concat()] } else { (0..gaps.len()).map(stretch).collect() }
}

impl<'a> Figure<'a> {
    pub(super) fn cut(self) -> Option<&'a Cut> {
        self.maze.grid.cut.as_deref()
    }

    pub(super) fn artwork(self, cut: &'a Cut) -> Artwork<'a> {
        let wall = self.wall_width();
        let heavy = (wall * OUTLINE_WEIGHT).min(HEAVIEST).max(wall);
        let light = wall.min(FEATURE_POINTS / self.look.scale);
        let darkest_feature = if self.has_ribbons() { 0.0 } else { DARKEST_FEATURE_AMONG_WALLS };
        Artwork {
            drawing: &cut.drawing,
            transform: cut.transform,
            palette: self.look.palette,
            heavy,
            light,
            darkest_feature,
            is_vivid: false,
        }
    }

    /// The outline closes in to meet a road.
    fn gap(self, [from, to]: Segment) -> Segment {
        let width = if self.has_ribbons() { self.ribbon_width() * ROAD_GAP } else { length(to - from) };
        [-0.5, 0.5].map(|hand| from.midpoint(to) + unit(to - from) * width * hand)
    }

    /// Draws the trim, the features and the outline. They go over the walls, whose ends they hide.
    pub(super) fn draw_picture(self, canvas: &mut Canvas, cut: &'a Cut, doors: &[End]) {
        let (artwork, palette) = (self.artwork(cut), self.look.palette);
        let links = cut.drawing.letters.iter().flat_map(|letters| &letters.links);
        let links: Vec<Rect> = links.map(|&link| cut.transform.transform_rect_bbox(link)).collect();
        let is_link = |ends: &[Point]| links.iter().any(|link| link.contains(ends[0].midpoint(ends[1])));
        let openings: Vec<_> = doors.iter().map(|&end| cut.opening(end)).collect();

        let (mut outline, mut linking, mut holes) = (BezPath::new(), BezPath::new(), BezPath::new());
        for (number, ring) in (0..).zip(&cut.drawing.floor) {
            if artwork.holds_feature(ring) {
                holes.extend(artwork.path([ring]));
                continue;
            }
            let gaps: Vec<Segment> = openings
                .iter()
                .flatten()
                .filter(|gap| gap.ring == number)
                .map(|gap| self.gap(gap.ends))
                .collect();
            for stretch in between_gaps(&ring.iter().map(|&at| cut.transform * at).collect::<Vec<_>>(), &gaps)
            {
                let (kinds, mut first): (Vec<bool>, _) = (stretch.windows(2).map(is_link).collect(), 0);
                for run in kinds.chunk_by(PartialEq::eq) {
                    let line = &stretch[first..=first + run.len()];
                    first += run.len();
                    if run[0] { &mut linking } else { &mut outline }.extend(polyline(line.iter().copied()));
                }
            }
        }
        artwork.solids(canvas, Role::Trim);
        canvas.stroke(holes, self.ink(artwork.light));
        artwork.solids(canvas, Role::Feature);
        canvas.stroke(linking, Pen::new(palette.quiet, self.wall_width()));
        canvas.stroke(outline, self.ink(artwork.heavy));
    }
}
