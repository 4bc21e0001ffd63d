//! The pieces into which a lattice cuts a floor, and the straight edges round them.

use mazepress_base::geom::Point;
use mazepress_base::meter;

use super::crossings::Walk;
use crate::frozen::drawing::rings::{Ring, Segment, is_enclosed};
use crate::frozen::grid::{Grid, NONE};
use crate::frozen::sets::Sets;

/// A stretch of a slot's side that lies on the floor, or else a shore, which is a stretch of the floor's own edge.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) ends: [u32; 2],
    /// The first is on its right. A shore has `NONE` on its left.
    pub(super) pieces: [u32; 2],
    /// This is a shore's ring, or else the side's number in the slot on its right.
    pub(super) origin: u32,
}

pub(super) struct SlotPiece {
    pub(super) slot: u32,
    pub(super) edges: Vec<u32>,
}

pub(super) struct Pieces {
    pub(super) points: Vec<Point>,
    /// The shores come first, in the order of their rings.
    pub(super) edges: Vec<Edge>,
    /// These are in the order of their slots.
    pub(super) pieces: Vec<SlotPiece>,
}

impl Edge {
    pub(super) fn is_shore(&self) -> bool {
        self.pieces[1] == NONE
    }
}

impl Pieces {
    pub(super) fn new(lattice: &Grid, floor: &[Ring]) -> Self {
        let walk = Walk::new(lattice, floor);
        // Until the pieces are known, each edge holds the slots beside it.
        let shores = walk.shores.iter().map(|shore| Edge {
            ends: shore.ends,
            pieces: [shore.slot, NONE],
            origin: shore.ring,
        });
        let mut all = Self { points: walk.points.clone(), edges: shores.collect(), pieces: Vec::new() };
        all.add_sides(lattice, &walk);
        all.gather(lattice.len());
        all
    }

    pub(super) fn segment(&self, edge: u32) -> Segment {
        self.edges[edge as usize].ends.map(|end| self.points[end as usize])
    }

    /// A side passes on and off the floor at each crossing. The first corner is off it, and that settles all the others.
    fn add_sides(&mut self, lattice: &Grid, walk: &Walk) {
        let stride = 3 * lattice.tiling.columns + 2;
        let mut on_floor = vec![NONE; stride as usize * (2 * lattice.tiling.rows as usize + 2)];
        let mut crossings = &walk.crossings[..];
        for slot in lattice.cells() {
            if slot.is_multiple_of(lattice.tiling.columns) {
                meter::check_in();
            }
            let (corners, sides) = (lattice.corners(slot), lattice.side_count(slot));
            let place = |side: u8| {
                let (x, y) = corners[usize::from(side % sides)];
                (y * stride + x) as usize
            };
            // The sides with later slots are one run, which begins at a corner of an earlier slot or of the border.
            for side in (0..sides).filter(|&side| (slot..NONE).contains(&lattice.across(slot, side))) {
                let count = crossings
                    .iter()
                    .take_while(|crossing| crossing.side == lattice.side_index(slot, side))
                    .count();
                let (first_few, later) = crossings.split_at(count);
                crossings = later;
                let mut stops: Vec<u32> = first_few.iter().map(|crossing| crossing.point).collect();
                if on_floor[place(side)] != NONE {
                    stops.insert(0, on_floor[place(side)]);
                }
                if stops.len() % 2 == 1 {
                    let end = &mut on_floor[place(side + 1)];
                    if *end == NONE {
                        *end = self.points.len() as u32;
                        self.points.push(lattice.side_ends(slot, side).1);
                    }
                    stops.push(*end);
                }
                let pieces = [slot, lattice.across(slot, side)];
                self.edges.extend(stops.as_chunks::<2>().0.iter().map(|&ends| Edge {
                    ends,
                    pieces,
                    origin: side.into(),
                }));
            }
        }
    }

    /// In one slot, edges that meet belong to one piece.
    fn gather(&mut self, slots: usize) {
        let mut by_slot: Vec<Vec<(u32, usize)>> = vec![Vec::new(); slots];
        for (edge, Edge { pieces, .. }) in (0..).zip(&self.edges) {
            for hand in (0..2).filter(|&hand| pieces[hand] != NONE) {
                by_slot[pieces[hand] as usize].push((edge, hand));
            }
        }
        let mut met_at = vec![(NONE, 0); self.points.len()];
        for (slot, in_slot) in (0..).zip(&by_slot).filter(|(_, members)| !members.is_empty()) {
            meter::check_in();
            let mut loops = Sets::new(in_slot.len());
            for (place, &(edge, _)) in (0..).zip(in_slot) {
                for end in self.edges[edge as usize].ends {
                    let (earlier_slot, earlier) = std::mem::replace(&mut met_at[end as usize], (slot, place));
                    _ = earlier_slot == slot && loops.unite(place, earlier);
                }
            }
            self.add_pieces(slot, in_slot, loops);
        }
    }

    /// A loop with no side in it is a whole ring, such as a small eye. It belongs to the piece round it, if there is one.
    fn add_pieces(&mut self, slot: u32, own: &[(u32, usize)], mut loops: Sets) {
        let (first, mut piece_of) = (self.pieces.len(), vec![NONE; own.len()]);
        for (place, &(edge, _)) in (0..).zip(own) {
            let piece = &mut piece_of[loops.root(place) as usize];
            if *piece == NONE && !self.edges[edge as usize].is_shore() {
                *piece = self.pieces.len() as u32;
                self.pieces.push(SlotPiece { slot, edges: Vec::with_capacity(own.len()) });
            }
        }
        for is_lone_ring in [false, true] {
            let are_lone: Vec<bool> = piece_of.iter().map(|&piece| piece == NONE).collect();
            for (place, &(edge, hand)) in (0..).zip(own) {
                let root = loops.root(place) as usize;
                if are_lone[root] != is_lone_ring {
                    continue;
                }
                if is_lone_ring && root == place as usize {
                    let holds =
                        |&piece: &usize| self.is_inside(&self.pieces[piece].edges, self.segment(edge)[0]);
                    piece_of[root] =
                        (first..self.pieces.len()).find(holds).map_or(NONE, |piece| piece as u32);
                }
                self.edges[edge as usize].pieces[hand] = piece_of[root];
                self.pieces
                    .get_mut(piece_of[root] as usize)
                    .into_iter()
                    .for_each(|piece| piece.edges.push(edge));
            }
        }
    }

    pub(super) fn is_inside(&self, edges: &[u32], at: Point) -> bool {
        is_enclosed(at, edges.iter().map(|&edge| self.segment(edge)))
    }
}
