//! Pieces grouped into rooms, each of which has space for a crayon. A room that can be reached becomes a cell.

use mazepress_base::geom::{Point, Vec2};
use mazepress_base::meter;
use mazepress_base::plane::length;

use super::clearance::{DOUBT, LEAST_ROOM, Obstacle, clearance_of_point, crowds};
use super::pieces::Pieces;
use crate::frozen::drawing::rings::bounds;
use crate::frozen::grid::{NONE, Tiling};

/// A room with less than this share of a slot's area is merged.
const LEAST_SHARE: f64 = 0.45;
/// A centre gains nothing from more space than this, and so stays in line with its neighbours'.
const AMPLE: f64 = 0.42;
/// A centre gives up this much space to be a corridor nearer its slot's.
const PULL: f64 = 0.12;
/// Places for a centre are this far apart, and at most this many steps from its slot's.
const STEP: f64 = 0.08;
const MOST_STEPS: i32 = 14;
/// A room with more edges than this is a long thin tail, in which no new centre is sought.
const MOST_EDGES: usize = 60;

#[derive(Clone, Default)]
pub(super) struct Room {
    /// These are the edges that part it from other rooms and from the ink. A room that has been merged has none.
    pub(super) rim: Vec<u32>,
    members: Vec<u32>,
    /// This is in slots.
    pub(super) area: f64,
    pub(super) centre: Point,
    space: f64,
    /// It is one whole slot.
    pub(super) is_plain: bool,
}

/// A room has the number of one of its pieces.
#[derive(Clone)]
pub(super) struct Rooms<'a> {
    pub(super) pieces: &'a Pieces,
    lattice: Tiling,
    owners: Vec<u32>,
    pub(super) rooms: Vec<Room>,
}

impl Room {
    fn is_cramped(&self) -> bool {
        self.area < LEAST_SHARE || self.space < LEAST_ROOM
    }
}

impl<'a> Rooms<'a> {
    pub(super) fn new(pieces: &'a Pieces, lattice: Tiling) -> Self {
        let owners: Vec<u32> = (0..pieces.pieces.len() as u32).collect();
        let mut all = Self { pieces, lattice, owners, rooms: Vec::new() };
        for piece in 0..pieces.pieces.len() as u32 {
            all.rooms.push(all.room_of_piece(piece));
            if !all.rooms[piece as usize].is_plain {
                all.find_centre(piece, lattice.centroid(pieces.pieces[piece as usize].slot));
            }
        }
        all.merge_cramped();
        all
    }

    fn room_of_piece(&self, piece: u32) -> Room {
        let (all, this_piece) = (self.pieces, &self.pieces.pieces[piece as usize]);
        let centre = self.lattice.centroid(this_piece.slot);
        let swept = |&edge: &u32| {
            let [from, to] = all.segment(edge);
            (from - centre).cross(to - centre)
                * if all.edges[edge as usize].pieces[0] == piece { 0.5 } else { -0.5 }
        };
        let is_plain = this_piece.edges.iter().all(|&edge| !all.edges[edge as usize].is_shore());
        let area = this_piece.edges.iter().map(swept).sum::<f64>() / self.lattice.slot_area();
        let space = if is_plain { AMPLE } else { 0.0 };
        Room { rim: this_piece.edges.clone(), members: vec![piece], area, centre, space, is_plain }
    }

    pub(super) fn standing(&self) -> impl Iterator<Item = u32> + '_ {
        (0..self.rooms.len() as u32).filter(|&room| self.owners[room as usize] == room)
    }

    /// Gives the rooms on an edge's right and left, or `NONE`.
    pub(super) fn beside(&self, edge: u32) -> [u32; 2] {
        self.pieces.edges[edge as usize]
            .pieces
            .map(|piece| self.owners.get(piece as usize).copied().unwrap_or(NONE))
    }

    pub(super) fn across(&self, room: u32, edge: u32) -> u32 {
        let [right, left] = self.beside(edge);
        if right == room { left } else { right }
    }

    pub(super) fn length(&self, edge: u32) -> f64 {
        let [from, to] = self.pieces.segment(edge);
        length(to - from)
    }

    /// Gives each neighbour once, with the length of the walls that it shares.
    pub(super) fn neighbours(&self, room: u32) -> Vec<(u32, f64)> {
        let mut shared: Vec<(u32, f64)> = Vec::new();
        for &edge in &self.rooms[room as usize].rim {
            let other = self.across(room, edge);
            match shared.iter_mut().find(|known| known.0 == other) {
                Some(known) => known.1 += self.length(edge),
                None if other == NONE => {}
                None => shared.push((other, self.length(edge))),
            }
        }
        shared
    }

    /// Gives the neighbour that shares most with a room, among those that are `allowed`.
    pub(super) fn closest(&self, room: u32, allowed: impl Fn(u32) -> bool) -> Option<(u32, f64)> {
        self.neighbours(room).into_iter().filter(|other| allowed(other.0)).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    pub(super) fn obstacles(&self, edges: impl IntoIterator<Item = u32>) -> Vec<Obstacle> {
        let obstacle = |edge: u32| Obstacle {
            segment: self.pieces.segment(edge),
            is_ink: self.pieces.edges[edge as usize].is_shore(),
        };
        edges.into_iter().map(obstacle).collect()
    }

    /// Moves a room's centre to the most spacious place near `home`.
    pub(super) fn find_centre(&mut self, room: u32, home: Point) {
        let Room { rim, area, .. } = &self.rooms[room as usize];
        if *area < LEAST_SHARE || rim.len() > MOST_EDGES {
            return;
        }
        meter::check_in();
        let obstacles = self.obstacles(rim.iter().copied());
        let inner =
            bounds(obstacles.iter().flat_map(|obstacle| obstacle.segment)).inflate(-LEAST_ROOM, -LEAST_ROOM);
        let steps = |low: f64, high: f64| {
            ((low / STEP).ceil() as i32).max(-MOST_STEPS)..=((high / STEP).floor() as i32).min(MOST_STEPS)
        };
        let (rows, columns) =
            (steps(inner.y0 - home.y, inner.y1 - home.y), steps(inner.x0 - home.x, inner.x1 - home.x));
        let place = |right: i32, down: i32| {
            let offset = Vec2::new(right.into(), down.into()) * STEP;
            (home + offset, PULL * length(offset))
        };
        let merit = |(at, cost): (Point, f64), to_beat: f64| {
            let space = clearance_of_point(at, &obstacles).min(AMPLE);
            (space >= LEAST_ROOM && space - cost > to_beat && self.pieces.is_inside(rim, at)).then_some((
                space - cost,
                at,
                space,
            ))
        };
        // The middle is usually near the best, so it rules out most places before they are measured.
        let middle = place((columns.start() + columns.end()) / 2, (rows.start() + rows.end()) / 2);
        let bar = merit(middle, f64::MIN).map_or(f64::MIN, |found| found.0 - DOUBT);
        // What ruled out the last place usually rules out the next.
        let (mut best, mut culprit) = ((bar, home, 0.0), 0);
        for down in rows {
            for (at, cost) in columns.clone().map(|right| place(right, down)) {
                let least = (best.0 + cost).max(LEAST_ROOM);
                if least > AMPLE + DOUBT || crowds(&obstacles[culprit], at, least) {
                    continue;
                }
                match obstacles.iter().position(|obstacle| crowds(obstacle, at, least)) {
                    Some(found) => culprit = found,
                    None => best = merit((at, cost), best.0).unwrap_or(best),
                }
            }
        }
        let room = &mut self.rooms[room as usize];
        if best.2 > 0.0 {
            (_, room.centre, room.space) = best;
        }
    }

    /// Takes down the walls between two rooms. The one that stays keeps its centre.
    pub(super) fn merge(&mut self, room: u32, into: u32) {
        let gone = std::mem::take(&mut self.rooms[room as usize]);
        gone.members.iter().for_each(|&piece| self.owners[piece as usize] = into);
        let mut kept = std::mem::take(&mut self.rooms[into as usize]);
        kept.rim.extend(gone.rim);
        kept.rim.retain(|&edge| self.beside(edge) != [into; 2]);
        kept.members.extend(gone.members);
        self.rooms[into as usize] = Room { area: kept.area + gone.area, is_plain: false, ..kept };
    }

    /// The smallest go first, so that two scraps may make a room before either is given to a whole slot.
    fn merge_cramped(&mut self) {
        let mut cramped: Vec<u32> =
            self.standing().filter(|&room| self.rooms[room as usize].is_cramped()).collect();
        cramped.sort_by(|&a, &b| self.rooms[a as usize].area.total_cmp(&self.rooms[b as usize].area));
        for room in cramped {
            meter::check_in();
            if let Some((into, _)) =
                self.closest(room, |_| true).filter(|_| self.rooms[room as usize].is_cramped())
            {
                self.merge(room, into);
                if self.rooms[into as usize].space < AMPLE {
                    self.find_centre(into, self.lattice.centroid(self.pieces.pieces[into as usize].slot));
                }
            }
        }
    }

    pub(super) fn has_centre(&self, room: u32) -> bool {
        self.rooms[room as usize].space >= LEAST_ROOM
    }
}
