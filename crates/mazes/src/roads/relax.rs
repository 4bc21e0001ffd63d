//! Lets roads settle, as springy wires would that push each other apart.

use std::collections::HashMap;

use mazepress_base::geom::{Point, Rect, Vec2};
use mazepress_base::meter;
use mazepress_base::plane::{length, unit};

use super::Roads;

const ROUNDS: usize = 60;
/// In each round a point takes these shares of the move that would straighten it, and of the one that would free it.
const STIFFNESS: f64 = 0.075;
const REPULSION: f64 = 0.4;
/// A point also goes on by this share of its last move, which settles long curves in far fewer rounds.
const MOMENTUM: f64 = 0.65;
/// Two points may come this much nearer than they began, so any that are so near are watched.
const SLACK: f64 = 0.45;
/// Points that are near along the road need lie only this share of that far apart. A half circle has 0.64.
const BEND: f64 = 0.62;
/// A road leaves a clearing nearly straight.
const BEND_AT_A_CLEARING: f64 = 0.93;
/// Two roads go on through a fork as one if the cosine between them is under this.
const THROUGH: f64 = -0.75;

/// What roads must keep to. Lengths are in cells.
pub(super) struct Terms {
    /// A road and its edge reach this far from its middle, and ground of the second width lies between two.
    pub(super) reach: f64,
    pub(super) gap: f64,
    /// These places reach further.
    pub(super) clearings: Vec<(u32, f64)>,
    /// In each round a point goes this share of the way back to where it began.
    pub(super) homing: f64,
    /// These points never stray further than so far.
    pub(super) leashes: Vec<(u32, f64)>,
    /// Roads keep this far from the fence, but for those that `may_cross` it.
    pub(super) fence: Vec<Point>,
    pub(super) clearance: f64,
    pub(super) may_cross: Vec<u32>,
    pub(super) frame: Option<Rect>,
}

/// Points, by the unit square that each lies in.
struct Buckets(HashMap<[i32; 2], Vec<u32>>);

impl Buckets {
    fn square(at: Point) -> [i32; 2] {
        [at.x, at.y].map(|along| along.floor() as i32)
    }

    fn new(points: &[Point]) -> Self {
        let mut buckets = HashMap::<_, Vec<u32>>::new();
        (0..).zip(points).for_each(|(number, &at)| buckets.entry(Self::square(at)).or_default().push(number));
        Self(buckets)
    }

    fn round(&self, at: Point, reach: f64) -> impl Iterator<Item = u32> {
        let [[left, top], [right, bottom]] =
            [-reach, reach].map(|offset| Self::square(at + Vec2::new(offset, offset)));
        let squares = (top..=bottom).flat_map(move |row| (left..=right).map(move |column| [column, row]));
        squares.filter_map(|square| self.0.get(&square)).flatten().copied()
    }
}

/// Two points that must keep a distance.
struct Pair {
    points: [usize; 2],
    apart: f64,
}

/// All that presses on one point. The deepest overlaps count most.
#[derive(Clone, Copy, Default)]
struct Pressure {
    push: Vec2,
    weight: f64,
}

impl Pressure {
    /// `offset` leads from what is in the way to the point.
    fn of(offset: Vec2, apart: f64) -> Option<Self> {
        (offset.hypot2() < apart * apart).then(|| {
            let distance = length(offset).max(1e-6);
            Self {
                push: offset * ((apart - distance) * (apart - distance) / distance),
                weight: apart - distance,
            }
        })
    }

    fn add(&mut self, other: Self, sign: f64) {
        (self.push, self.weight) = (self.push + other.push * sign, self.weight + other.weight);
    }

    fn relief(self) -> Vec2 {
        if self.weight > 0.0 { self.push / self.weight } else { Vec2::ZERO }
    }
}

impl Roads {
    fn neighbours(&self) -> Vec<Vec<u32>> {
        let mut neighbours = vec![Vec::new(); self.points.len()];
        for (link, ends) in (0..).zip(self.links.iter().map(|link| link.ends)) {
            self.along(link, ends[0]).fold(ends[0], |last, next| {
                neighbours[last as usize].push(next);
                neighbours[next as usize].push(last);
                next
            });
        }
        neighbours
    }

    /// Lists the runs of three points that are to be kept from bending.
    fn joints(&self, neighbours: &[Vec<u32>]) -> Vec<[usize; 3]> {
        let mut joints = Vec::new();
        for (middle, beside) in neighbours.iter().enumerate() {
            let away = |point: u32| unit(self.point(point) - self.points[middle]);
            let cosine = |&[first, second]: &[u32; 2]| away(first).dot(away(second));
            let pairs =
                (0..beside.len()).flat_map(|last| (0..last).map(move |first| [beside[first], beside[last]]));
            let straightest = pairs.min_by(|a, b| cosine(a).total_cmp(&cosine(b)));
            let joint = straightest.filter(|pair| beside.len() == 2 || cosine(pair) < THROUGH);
            joints.extend(joint.map(|[before, after]| [before as usize, middle, after as usize]));
        }
        joints
    }

    fn pairs(&self, neighbours: &[Vec<u32>], reaches: &[f64], terms: &Terms) -> Vec<Pair> {
        let (buckets, mut pairs) = (Buckets::new(&self.points), Vec::new());
        let (mut by_road, mut visited) = (vec![f64::MAX; self.points.len()], Vec::new());
        for (first, &at) in self.points.iter().enumerate() {
            let most = 2.0 * reaches[first] + terms.gap;
            let bend = if reaches[first] > terms.reach { BEND_AT_A_CLEARING } else { BEND };
            let mut waiting = vec![(first, 0.0)];
            while let Some((point, far)) = waiting.pop() {
                if far < by_road[point].min(most / bend) {
                    by_road[point] = far;
                    visited.push(point);
                    let step =
                        |&next: &u32| (next as usize, far + length(self.point(next) - self.points[point]));
                    waiting.extend(neighbours[point].iter().map(step));
                }
            }
            for second in buckets.round(at, most + SLACK).map(|second| second as usize) {
                let apart = (reaches[first] + reaches[second] + terms.gap).min(by_road[second] * bend);
                let is_ours = (reaches[second], second) < (reaches[first], first);
                if is_ours && apart > terms.reach && length(self.points[second] - at) < apart + SLACK {
                    pairs.push(Pair { points: [first, second], apart });
                }
            }
            visited.drain(..).for_each(|point| by_road[point] = f64::MAX);
        }
        pairs
    }

    /// Lists each point with each post of the fence that it might come near.
    fn posts(&self, terms: &Terms) -> Vec<(usize, Point)> {
        let (buckets, reach) = (Buckets::new(&terms.fence), terms.clearance + SLACK / 2.0);
        let near = |(point, &at): (usize, &Point)| {
            let posts = buckets.round(at, reach).map(|post| terms.fence[post as usize]);
            posts.filter(move |&post| length(post - at) < reach).map(move |post| (point, post))
        };
        let fenced =
            self.points.iter().enumerate().filter(|point| !terms.may_cross.contains(&(point.0 as u32)));
        fenced.flat_map(near).collect()
    }

    /// Gives the most that any two roads still lack of the room that they want.
    pub(super) fn relax(&mut self, terms: &Terms) -> f64 {
        let (homes, neighbours) = (self.points.clone(), self.neighbours());
        let mut reaches = vec![terms.reach; homes.len()];
        terms.clearings.iter().for_each(|&(place, reach)| reaches[place as usize] = reach);
        let (joints, pairs) = (self.joints(&neighbours), self.pairs(&neighbours, &reaches, terms));
        let (posts, points) = (self.posts(terms), &mut self.points);
        let mut earlier = homes.clone();
        for _ in 0..ROUNDS {
            meter::check_in();
            let drift = |point: usize| {
                (homes[point] - points[point]) * terms.homing + (points[point] - earlier[point]) * MOMENTUM
            };
            let mut moves: Vec<Vec2> = (0..points.len()).map(drift).collect();
            earlier.clone_from(points);
            for &[before, middle, after] in &joints {
                let bend = (points[after] - points[middle] - (points[middle] - points[before])) * STIFFNESS;
                moves[before] -= bend;
                moves[middle] += bend * 2.0;
                moves[after] -= bend;
            }
            let mut pressures = vec![[Pressure::default(); 2]; points.len()];
            for &Pair { points: [first, second], apart } in &pairs {
                if let Some(pressure) = Pressure::of(points[first] - points[second], apart) {
                    pressures[first][0].add(pressure, 1.0);
                    pressures[second][0].add(pressure, -1.0);
                }
            }
            for &(point, post) in &posts {
                Pressure::of(points[point] - post, terms.clearance)
                    .into_iter()
                    .for_each(|pressure| pressures[point][1].add(pressure, 1.0));
            }
            for (point, [of_roads, of_fence]) in pressures.into_iter().enumerate() {
                // A road may lie against the fence, but never against another road.
                let at =
                    points[point] + moves[point] + (of_roads.relief() + of_fence.relief() / 4.0) * REPULSION;
                let inside = terms.frame.map(|frame| frame.inflate(-reaches[point], -reaches[point]));
                points[point] = inside.map_or(at, |Rect { x0, y0, x1, y1 }| {
                    Point::new(at.x.max(x0).min(x1), at.y.max(y0).min(y1))
                });
            }
            for &(point, leash) in &terms.leashes {
                let (home, at) = (homes[point as usize], &mut points[point as usize]);
                *at = home.lerp(*at, (leash / length(*at - home).max(1e-9)).min(1.0));
            }
        }
        let lack =
            |&Pair { points: [first, second], apart }: &Pair| apart - length(points[first] - points[second]);
        pairs.iter().map(lack).fold(0.0, f64::max)
    }
}
