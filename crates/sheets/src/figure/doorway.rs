//! Finds room for a picture and a word just outside a door of a drawing. Lengths are in points.

use kurbo::Shape as _;
use mazepress_base::geom::{BezPath, Point, Rect, Size, Vec2, polygon};
use mazepress_base::plane::{bearing, length, turned, unit};
use mazepress_mazes::frozen::drawing::Role;
use mazepress_mazes::frozen::drawing::rings::{Ring, segments};
use mazepress_mazes::frozen::grid::Cut;

use super::Placement;
use super::placement::keep_within;
use super::sticker::{Stance, Sticker};

/// A drawing's edge is sampled this often, and its ink reaches this far from the samples.
const STEP: f64 = 4.0;
const INK_REACH: f64 = 3.5;
/// A picture may stand this many degrees to either side of straight out.
const ASIDE: [f64; 11] = [0.0, 15.0, -15.0, 30.0, -30.0, 45.0, -45.0, 60.0, -60.0, 75.0, -75.0];
/// A place costs its distance from the door, and so much for a degree aside, and for a point that is covered of the maze,
/// of its trim, or of the mere ground beside a road.
const COST_ASIDE: f64 = 0.04;
const COST_OF_COVERING: [f64; 3] = [12.0, 0.8, 0.8];
/// Each is a share of a picture's size, and what that costs.
const SHRINKING: [(f64, f64); 4] = [(1.0, 0.0), (0.8, 8.0), (0.62, 16.0), (0.48, 24.0)];
const MOST_STEPS_OUT: u32 = 16;
/// A word may have to go right round the tail of a letter.
const MOST_STEPS_FOR_A_WORD: u32 = 32;
/// A word on the ground between roads counts as covering this many points.
const ON_THE_GROUND: usize = 100;
/// A picture could reach a road that is this many of its widths from the door.
const ROADS_IN_REACH: f64 = 6.0;

pub(super) struct Doorway {
    /// These are the nearby points of the edges of the maze, the trim and any ground.
    ink: [Vec<Point>; 3],
    floor: BezPath,
    area: Rect,
}

impl Doorway {
    pub(super) fn new(cut: &Cut, placement: &Placement, door: Point, reach: f64) -> Self {
        let (on_page, reach) =
            (placement.transform * cut.transform, reach + STEP * f64::from(MOST_STEPS_FOR_A_WORD));
        let sample = |ring: &Ring| -> Vec<Point> {
            let points = segments(ring).flat_map(|ends| {
                let [from, to] = ends.map(|end| on_page * end);
                let steps = (length(to - from) / STEP) as u32 + 1;
                (0..steps).map(move |step| from.lerp(to, f64::from(step) / f64::from(steps)))
            });
            points.filter(|&at| (at - door).hypot2() < reach * reach).collect()
        };
        let floor =
            cut.drawing.floor.iter().flat_map(|ring| polygon(ring.iter().map(|&at| on_page * at))).collect();
        let solids = cut.drawing.patches.iter().filter(|patch| patch.role != Role::Tint);
        let trim = solids.flat_map(|patch| &patch.rings).flat_map(sample).collect();
        Self {
            ink: [cut.drawing.floor.iter().flat_map(sample).collect(), trim, Vec::new()],
            floor,
            area: placement.area,
        }
    }

    /// Where the maze is roads, only they must stay in sight. `middles` are points along them.
    pub(super) fn pave(
        &mut self,
        middles: impl Iterator<Item = Point>,
        width: f64,
        (mouth, outward): (Point, Vec2),
    ) {
        let near = middles.filter(|&at| length(at - mouth) < width * ROADS_IN_REACH);
        let round = |at: Point| {
            (0..12).map(move |hour| at + bearing((f64::from(hour) * 30.0).to_radians()) * width / 2.0)
        };
        let is_at_mouth = |at: Point| length(at - mouth) < width && (at - mouth).dot(outward) > -INK_REACH;
        self.ink[2] = std::mem::replace(
            &mut self.ink[0],
            near.flat_map(round).filter(|&at| !is_at_mouth(at)).collect(),
        );
    }

    /// Keeps other things off a line, such as an arrow.
    pub(super) fn reserve(&mut self, [from, to]: [Point; 2], half_width: f64) {
        let (aside, steps) = (turned(unit(to - from)) * half_width, (length(to - from) / STEP) as u32 + 1);
        let along = (0..=steps).map(|step| from.lerp(to, f64::from(step) / f64::from(steps)));
        self.ink[0].extend(along.flat_map(|at| [at - aside, at, at + aside]));
    }

    /// In a narrow bay a picture that `may_shrink` does so, and does not stray.
    pub(super) fn stand(
        &self,
        sticker: &Sticker,
        stance: Stance,
        door: (Point, Vec2),
        may_shrink: bool,
    ) -> Stance {
        let mut best = (f64::MAX, stance);
        for (share, cost) in SHRINKING.into_iter().take(if may_shrink { SHRINKING.len() } else { 1 }) {
            if cost < best.0 {
                let (more, stance) =
                    self.nearest(sticker, Stance { size: stance.size * share, ..stance }, door);
                best = if cost + more < best.0 { (cost + more, stance) } else { best };
            }
        }
        best.1
    }

    /// A picture stays at its door even if it must then hide a little of a wing or an ear, but keeps off the maze. Gives the
    /// cost of its place too.
    fn nearest(&self, sticker: &Sticker, stance: Stance, (mouth, outward): (Point, Vec2)) -> (f64, Stance) {
        let reach = |way: Vec2| sticker.reach(stance, way);
        let extent = Size::new(reach(Vec2::new(1.0, 0.0)), reach(Vec2::new(0.0, 1.0))) * 2.0;
        let depth = |centre: Point, points: &[Point]| {
            let near = points
                .iter()
                .map(|&at| at - centre)
                .filter(|offset| offset.hypot2() < stance.size * stance.size);
            near.map(|offset| reach(unit(offset)) + INK_REACH - length(offset)).fold(0.0, f64::max)
        };
        let mut best = (f64::MAX, mouth);
        for (steps, degrees) in (0..MOST_STEPS_OUT).flat_map(|steps| ASIDE.map(|degrees| (steps, degrees))) {
            let turn = bearing(degrees.to_radians());
            let way = turned(outward) * turn.x - outward * turn.y;
            let wanted = mouth + way * (reach(-way) + STEP * f64::from(steps));
            let centre = keep_within(Rect::from_center_size(wanted, extent), self.area).center();
            let mut cost =
                (length(mouth - centre) - reach(unit(mouth - centre))).abs() + COST_ASIDE * degrees.abs();
            if cost < best.0 {
                cost +=
                    (0..3).map(|kind| COST_OF_COVERING[kind] * depth(centre, &self.ink[kind])).sum::<f64>();
                best = if cost < best.0 && !self.floor.contains(centre) { (cost, centre) } else { best };
            }
        }
        (best.0, Stance { centre: best.1, ..stance })
    }

    /// Gives the middle of a word that stands beside something, or else above it or below it. It may cover trim or
    /// ground, but never a wall: where there is no room, the arrow must do alone.
    pub(super) fn word_beside(&self, anchor: Rect, word: Size, gap: f64) -> Option<Point> {
        let inwards = (self.area.center().x - anchor.center().x).signum();
        let places = (0..MOST_STEPS_FOR_A_WORD).flat_map(|steps| {
            let (reach, far) = ((anchor.size() + word) / 2.0, STEP * f64::from(steps));
            let beside = [[inwards, 1.0], [inwards, -1.0], [-inwards, 1.0], [-inwards, -1.0]]
                .map(|[hand, down]| Vec2::new(hand * (reach.width + gap), down * far));
            let over = [[0.0, -1.0], [0.0, 1.0], [-inwards, -1.0], [-inwards, 1.0]]
                .map(|[hand, down]| Vec2::new(hand * word.width / 3.0, down * (reach.height + gap + far)));
            // Between two legs of trim there may be no room, and so the word steps over one.
            let aside = [inwards, -inwards].map(|hand| Vec2::new(hand * (reach.width + gap + far), 0.0));
            let is_in_sight = move |&offset: &Vec2| {
                (0..=steps).all(|step| {
                    !self.floor.contains(anchor.center() + offset * f64::from(step) / f64::from(steps.max(1)))
                })
            };
            beside.into_iter().chain(over).chain(aside.into_iter().filter(is_in_sight))
        });
        let places = places
            .map(|offset| keep_within(Rect::from_center_size(anchor.center() + offset, word), self.area));
        let covered = |place: Rect, ink: &[Point]| {
            ink.iter().filter(|&&at| place.inflate(INK_REACH, INK_REACH).contains(at)).count()
        };
        let [maze, trim, ground] = &self.ink;
        let is_on_floor = |place: Rect| self.floor.contains(place.center());
        let allowed = places.filter(|&place| {
            !place.overlaps(anchor) && covered(place, maze) == 0 && !(ground.is_empty() && is_on_floor(place))
        });
        let mut best: Option<(usize, Rect)> = None;
        for place in allowed {
            let faults = covered(place, trim)
                + covered(place, ground)
                + ON_THE_GROUND * usize::from(is_on_floor(place));
            best = best.filter(|best| best.0 <= faults).or(Some((faults, place)));
            if faults == 0 {
                break;
            }
        }
        best.map(|best| best.1.center())
    }
}
