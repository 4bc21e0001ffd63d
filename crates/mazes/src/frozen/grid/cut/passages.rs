//! The walls between rooms that a carver may open. A pencil must be able to go straight from one centre to the gate, and
//! straight on to the other, with every other wall standing.

use mazepress_base::geom::Point;
use mazepress_base::meter;
use mazepress_base::plane::length;

use super::clearance::{LEAST_CLEARANCE, clearance_of_line};
use super::rooms::Rooms;
use crate::frozen::sets::Sets;

/// A byte has a bit for each passage, one for the way out, and one that is never open.
const MOST_PASSAGES: u8 = 6;
/// A gate gains nothing from more clearance than this, and so stays on the straight way.
const AMPLE: f64 = 0.38;
/// A gate gives up this much clearance to save a corridor's length.
const DETOUR_COST: f64 = 0.5;
/// Places for a gate are about this far apart.
const STEP: f64 = 0.1;
/// Rooms are merged across a break at most this many times over.
const MOST_REPAIRS: usize = 4;

#[derive(Clone)]
pub(super) struct Passage {
    pub(super) rooms: [u32; 2],
    /// These edges are one unbroken wall, which opens as a whole.
    pub(super) wall: Vec<u32>,
    pub(super) gate: Point,
    /// The gate lies on this edge.
    pub(super) edge: u32,
}

/// Rooms that are all of a piece.
pub(super) struct Network<'a> {
    pub(super) rooms: Rooms<'a>,
    pub(super) passages: Vec<Passage>,
    /// This is the area, in slots, that no passage leads to.
    pub(super) lost: f64,
}

/// Splits the edges between two rooms into unbroken walls.
fn walls(rooms: &Rooms<'_>, mut edges: Vec<u32>) -> Vec<Vec<u32>> {
    let ends = |edge: u32| rooms.pieces.edges[edge as usize].ends;
    let mut walls = Vec::new();
    while let Some(first) = edges.pop() {
        let mut wall = vec![first];
        let meets = |wall: &[u32], edge: u32| {
            wall.iter().any(|&other| ends(other).iter().any(|end| ends(edge).contains(end)))
        };
        while let Some(next) = edges.iter().position(|&edge| meets(&wall, edge)) {
            wall.push(edges.remove(next));
        }
        walls.push(wall);
    }
    walls
}

/// Lists the places on an edge where a gate might be, beginning with the one on the straight way.
fn places([from, to]: [Point; 2], [near, far]: [Point; 2]) -> impl Iterator<Item = Point> {
    let straight = (near - from).cross(far - near) / (to - from).cross(far - near);
    let steps = 2 * (length(to - from) / STEP / 2.0).ceil().max(1.0) as u32;
    let shares =
        std::iter::once(straight).chain((0..=steps).map(move |step| f64::from(step) / f64::from(steps)));
    shares.filter(|share| (0.0..=1.0).contains(share)).map(move |share| from.lerp(to, share))
}

fn passage(all: &Rooms<'_>, rooms: [u32; 2]) -> Option<Passage> {
    let [first, second] = rooms.map(|room| &all.rooms[room as usize]);
    let shared: Vec<u32> =
        first.rim.iter().copied().filter(|&edge| all.across(rooms[0], edge) == rooms[1]).collect();
    let centres = [first.centre, second.centre];
    if first.is_plain && second.is_plain {
        return Some(Passage { rooms, gate: centres[0].midpoint(centres[1]), edge: shared[0], wall: shared });
    }
    let mut best: Option<(f64, Passage)> = None;
    for wall in walls(all, shared) {
        let obstacles =
            all.obstacles(first.rim.iter().chain(&second.rim).copied().filter(|edge| !wall.contains(edge)));
        for &edge in &wall {
            for gate in places(all.pieces.segment(edge), centres) {
                let cost = DETOUR_COST * (length(gate - centres[0]) + length(gate - centres[1]));
                let least =
                    best.as_ref().map_or(LEAST_CLEARANCE, |best| (best.0 + cost + 1e-9).max(LEAST_CLEARANCE));
                let clearance = centres.iter().try_fold(AMPLE, |so_far, &centre| {
                    (so_far >= least)
                        .then(|| clearance_of_line([centre, gate], &obstacles, [least, so_far]))?
                });
                if let Some(clearance) = clearance {
                    best = Some((clearance - cost, Passage { rooms, wall: wall.clone(), gate, edge }));
                }
            }
        }
    }
    best.map(|best| best.1)
}

/// Finds the passages that the `changed` rooms have, and adds those for which both rooms have a side to spare.
fn add_passages(all: &Rooms<'_>, changed: &[bool], passages: &mut Vec<Passage>) {
    passages.retain(|passage| passage.rooms.iter().all(|&room| !changed[room as usize]));
    let mut counts = vec![0u8; all.rooms.len()];
    passages.iter().flat_map(|passage| passage.rooms).for_each(|room| counts[room as usize] += 1);
    for room in all.standing().filter(|&room| changed[room as usize] && all.has_centre(room)) {
        meter::check_in();
        for (other, _) in all.neighbours(room) {
            let is_new = (other > room || !changed[other as usize]) && all.has_centre(other);
            if is_new
                && counts[room as usize].max(counts[other as usize]) < MOST_PASSAGES
                && let Some(found) = passage(all, [room, other])
            {
                found.rooms.iter().for_each(|&room| counts[room as usize] += 1);
                passages.push(found);
            }
        }
    }
}

/// Gives each room's group, which is the lowest room that it is joined to, and the area of each group.
fn groups(all: &Rooms<'_>, passages: &[Passage]) -> (Vec<u32>, Vec<f64>) {
    let mut sets = Sets::new(all.rooms.len());
    passages.iter().for_each(|passage| _ = sets.unite(passage.rooms[0], passage.rooms[1]));
    let groups: Vec<u32> = (0..all.rooms.len() as u32).map(|room| sets.root(room)).collect();
    let mut areas = vec![0.0; groups.len()];
    for room in all.standing().filter(|&room| all.has_centre(room)) {
        areas[groups[room as usize] as usize] += all.rooms[room as usize].area;
    }
    (groups, areas)
}

fn largest(areas: &[f64]) -> u32 {
    (0..).zip(areas).max_by(|a, b| a.1.total_cmp(b.1)).map_or(0, |(group, _)| group)
}

impl<'a> Network<'a> {
    pub(super) fn new(rooms: Rooms<'a>) -> Self {
        let mut network = Self { rooms, passages: Vec::new(), lost: 0.0 };
        add_passages(&network.rooms, &vec![true; network.rooms.rooms.len()], &mut network.passages);
        for _ in 0..MOST_REPAIRS {
            if !network.repair() {
                break;
            }
        }
        network.keep_largest();
        network
    }

    /// Where a group is cut off, the two rooms that share most across the break become one, with a centre between theirs.
    fn repair(&mut self) -> bool {
        let ((groups, areas), all) = (groups(&self.rooms, &self.passages), &mut self.rooms);
        let (main, mut breaks) = (largest(&areas), Vec::new());
        for room in all.standing().filter(|&room| groups[room as usize] != main && all.has_centre(room)) {
            let is_apart =
                |other: u32| groups[other as usize] != groups[room as usize] && all.has_centre(other);
            breaks.extend(all.closest(room, is_apart).map(|(other, shared)| (shared, [room, other])));
        }
        breaks.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (mut changed, mut joined) = (vec![false; groups.len()], Sets::new(groups.len()));
        for (shared, [room, into]) in breaks {
            let is_free =
                shared >= 2.0 * LEAST_CLEARANCE && !changed[room as usize] && !changed[into as usize];
            if is_free && joined.unite(groups[room as usize], groups[into as usize]) {
                let between = all.rooms[room as usize].centre.midpoint(all.rooms[into as usize].centre);
                all.merge(room, into);
                all.find_centre(into, between);
                (changed[room as usize], changed[into as usize]) = (true, true);
            }
        }
        add_passages(all, &changed, &mut self.passages);
        changed.contains(&true)
    }

    /// What cannot be reached, such as a thin tail, becomes a nook of the room beside it.
    fn keep_largest(&mut self) {
        let ((groups, areas), all) = (groups(&self.rooms, &self.passages), &mut self.rooms);
        let main = largest(&areas);
        let is_kept = |room: u32| groups[room as usize] == main;
        self.passages.retain(|passage| is_kept(passage.rooms[0]));
        let strays: Vec<u32> = all.standing().filter(|&room| !is_kept(room)).collect();
        self.lost = strays.iter().map(|&room| all.rooms[room as usize].area).sum();
        let mut waiting = std::collections::VecDeque::from(strays);
        while let Some(room) = waiting.pop_front() {
            meter::check_in();
            if let Some((into, _)) = all.closest(room, is_kept) {
                waiting.extend(
                    all.neighbours(room).into_iter().map(|other| other.0).filter(|&other| !is_kept(other)),
                );
                all.merge(room, into);
            }
        }
    }
}
