//! A maze's passages as smooth roads. Only the drawing depends on them, so they are free to get better.

mod picture;
mod relax;
mod winding;

use std::ops::Range;

use mazepress_base::geom::{BezPath, Point, Vec2, polyline};
use mazepress_base::plane::{length, unit};
pub use picture::PICTURE_ROAD;
pub(crate) use picture::PORCH;
pub use winding::{SCENE_ROAD, Winding};

/// A road's points are about this far apart, in cells.
const SPACING: f64 = 0.25;
/// A fillet needs this many pieces of each road that it joins.
const FEWEST_PIECES: u32 = 4;
/// Two roads from a fork get a fillet if the cosine between them is over this.
const NEARLY_STRAIGHT: f64 = -0.97;

/// The middle lines of some roads, which run between places. The first places are the maze's cells.
pub struct Roads {
    /// These are the places, and then the points between them.
    points: Vec<Point>,
    links: Vec<Link>,
    /// Each place has these links.
    meeting: Vec<Vec<u32>>,
    /// The start and the goal may each have a place outside the maze, where the road is open.
    mouths: [Option<u32>; 2],
}

struct Link {
    ends: [u32; 2],
    between: Range<u32>,
}

/// Some of the roads, ready for a pen.
#[derive(Default)]
pub struct Stretches {
    /// These are to be drawn with flat ends, so that a mouth stays open.
    pub lines: BezPath,
    /// Each of these is a dot, which rounds off an end or a fork.
    pub tips: BezPath,
}

/// Adds a curve that has no corners, from the first point to the last.
fn add_curve(path: &mut BezPath, points: &[Point]) {
    let [first, .., last] = *points else { return };
    path.move_to(first);
    path.line_to(first.midpoint(points[1]));
    points.windows(2).skip(1).for_each(|pair| path.quad_to(pair[0], pair[0].midpoint(pair[1])));
    path.line_to(last);
}

impl Roads {
    /// Each way goes straight from one place to its gate, and straight on to the other.
    fn new(places: Vec<Point>, ways: impl Iterator<Item = ([u32; 2], Point)>) -> Self {
        let meeting = vec![Vec::new(); places.len()];
        let mut roads = Self { points: places, links: Vec::new(), meeting, mouths: [None; 2] };
        for (ends, gate) in ways {
            let [from, to] = ends.map(|end| roads.points[end as usize]);
            let [near, far] = [length(gate - from), length(to - gate)];
            let pieces = (((near + far) / SPACING).round() as u32).max(FEWEST_PIECES);
            let at = |piece: u32| match (near + far) * f64::from(piece) / f64::from(pieces) {
                along if along < near => from.lerp(gate, along / near),
                along => gate.lerp(to, (along - near) / far),
            };
            let first = roads.points.len() as u32;
            roads.points.extend((1..pieces).map(at));
            ends.iter().for_each(|&end| roads.meeting[end as usize].push(roads.links.len() as u32));
            roads.links.push(Link { ends, between: first..first + pieces - 1 });
        }
        roads
    }

    fn point(&self, number: u32) -> Point {
        self.points[number as usize]
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }

    fn far_end(&self, link: u32, from: u32) -> u32 {
        let [first, second] = self.links[link as usize].ends;
        if first == from { second } else { first }
    }

    /// Lists the points of a link that come after the place at one of its ends.
    fn along(&self, link: u32, from: u32) -> impl Iterator<Item = u32> + use<> {
        let Link { ends, between: Range { start, end } } = self.links[link as usize];
        let is_forwards = ends[0] == from;
        let between =
            (0..end - start).map(move |step| if is_forwards { start + step } else { end - 1 - step });
        between.chain([self.far_end(link, from)])
    }

    fn link(&self, from: u32, to: u32) -> Option<u32> {
        self.meeting[from as usize].iter().copied().find(|&link| self.far_end(link, from) == to)
    }

    fn beside(&self, link: u32, place: u32) -> u32 {
        self.along(link, place).next().unwrap_or(place)
    }

    /// Gives the middle of the road at a place.
    pub fn middle(&self, place: u32) -> Point {
        let [first, second] = self.meeting[place as usize][..] else { return self.point(place) };
        let [before, after] = [first, second].map(|link| self.point(self.beside(link, place)));
        self.point(place).lerp(before.midpoint(after), 0.25)
    }

    /// Gives the open end of the road at the start or at the goal, and the way out of it.
    pub fn mouth(&self, end: usize) -> Option<(Point, Vec2)> {
        let place = self.mouths[end]?;
        let inside = self.beside(self.meeting[place as usize][0], place);
        Some((self.point(place), unit(self.point(place) - self.point(inside))))
    }

    /// Lists the points along some cells, out to any mouth that their ends have.
    pub fn points_along(&self, cells: &[u32]) -> Vec<Point> {
        let mouth = |end: usize, cell: Option<&u32>| {
            self.mouths[end].filter(|&mouth| cell.is_some_and(|&cell| self.link(cell, mouth).is_some()))
        };
        let places = mouth(0, cells.first()).into_iter().chain(cells.iter().copied());
        let places: Vec<u32> = places.chain(mouth(1, cells.last())).collect();
        let steps =
            places.windows(2).filter_map(|step| Some(self.along(self.link(step[0], step[1])?, step[0])));
        places.first().copied().into_iter().chain(steps.flatten()).map(|point| self.point(point)).collect()
    }

    pub fn thread(&self, cells: &[u32]) -> BezPath {
        let mut path = BezPath::new();
        add_curve(&mut path, &self.points_along(cells));
        path
    }

    /// Gives the roads between the cells for which `is_kept` is true.
    pub fn stretches(&self, is_kept: impl Fn(u32) -> bool) -> Stretches {
        let is_mouth = |place: u32| self.mouths.contains(&Some(place));
        let has =
            |link: &u32| self.links[*link as usize].ends.iter().all(|&end| is_mouth(end) || is_kept(end));
        let runs_on = |place: u32| {
            self.meeting[place as usize].len() == 2 && self.meeting[place as usize].iter().all(has)
        };
        let (mut stretches, mut is_drawn) = (Stretches::default(), vec![false; self.links.len()]);
        for place in (0..self.meeting.len() as u32).filter(|&place| !runs_on(place)) {
            let links: Vec<u32> = self.meeting[place as usize].iter().copied().filter(has).collect();
            for &first in &links {
                let (mut points, mut at, mut link) = (vec![self.point(place)], place, first);
                while !std::mem::replace(&mut is_drawn[link as usize], true) {
                    points.extend(self.along(link, at).map(|point| self.point(point)));
                    at = self.far_end(link, at);
                    let mut others = self.meeting[at as usize].iter().filter(|&&other| other != link);
                    link = others.next().copied().filter(|_| runs_on(at)).unwrap_or(link);
                }
                add_curve(&mut stretches.lines, &points);
            }
            if !links.is_empty() && !is_mouth(place) {
                stretches
                    .tips
                    .extend(polyline([self.point(place), self.point(place) + Vec2::new(0.002, 0.0)]));
                self.add_fillets(&mut stretches.lines, place, &links);
            }
        }
        stretches
    }

    /// A curve from each road to the next rounds the corner between their edges.
    fn add_fillets(&self, path: &mut BezPath, place: u32, links: &[u32]) {
        let shoulder = |&link: &u32| {
            let mut points = self.along(link, place).map(|point| self.point(point));
            let (near, middle, far) = (points.next()?, points.next()?, points.next()?);
            Some((middle.lerp(near.midpoint(far), 0.25), unit(far - near)))
        };
        let shoulders: Vec<(Point, Vec2)> = links.iter().filter_map(shoulder).collect();
        for (index, &(from, outward)) in shoulders.iter().enumerate() {
            let away = |at: Point| unit(at - self.point(place));
            for &(to, onward) in
                shoulders[..index].iter().filter(|to| away(from).dot(away(to.0)) > NEARLY_STRAIGHT)
            {
                let handle = length(to - from) * 0.39;
                path.move_to(from);
                path.curve_to(from - outward * handle, to - onward * handle, to);
            }
        }
    }
}
