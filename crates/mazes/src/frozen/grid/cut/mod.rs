//! A grid that is cut to a smooth drawing.
//!
//! A lattice is laid over the drawing's floor, and cuts it into pieces. Pieces that are too small for a crayon are
//! merged into rooms. Two rooms are neighbours only if a pencil has space to pass between them, and every other wall
//! always stands. The result is a graph like any other grid's.

mod clearance;
mod crossings;
mod ends;
mod openings;
mod passages;
mod pieces;
mod placement;
mod rooms;
mod sides;

use std::sync::Arc;

use mazepress_base::geom::{Affine, Point, Rect, Size};
use mazepress_base::meter;
use mazepress_base::plane::{turned, unit};
pub use openings::ARROW_ROOM;
pub(crate) use openings::Opening;
use openings::{Skyline, opening};
use passages::Network;
use pieces::Pieces;
pub(crate) use placement::Placement;
use rooms::Rooms;
use sides::Side;

use super::mesh::Line;
use super::{End, Grid, GridKind, NONE, Tiling};
use crate::frozen::drawing::rings::{Ring, landmarks, signed_area};
use crate::frozen::drawing::{Drawing, Role};

/// Cells are cut to an edge that strays this far from the true one, which the ink hides.
const TOLERANCE: f64 = 0.012;
/// A cell has room for this many sides. The wall of any other number, such as this one, never opens.
const STRIDE: usize = 7;
/// A cell is on the border if it has this length of the floor's outer edge.
const BORDER_LENGTH: f64 = 0.4;

/// What a cut grid has beyond its graph.
pub struct Cut {
    pub drawing: Arc<Drawing>,
    /// This takes the drawing's points to the grid's.
    pub transform: Affine,
    /// These are in the order of their cells.
    pub(crate) openings: Vec<(End, Opening)>,
    pub cells: Vec<CutCell>,
    /// These are the areas, in slots, of the whole floor and of what no passage leads to.
    pub floor: f64,
    lost: f64,
    pub(super) points: Vec<Point>,
    pub(super) lines: Vec<Line>,
}

pub struct CutCell {
    /// This is in slots.
    pub area: f64,
    /// It is one whole slot.
    pub is_plain: bool,
    pub(crate) is_on_border: bool,
}

impl Cut {
    pub(crate) fn letter_boxes(&self) -> Vec<Rect> {
        let boxes = self.drawing.letters.iter().flat_map(|letters| &letters.boxes);
        boxes.map(|&letter| self.transform.transform_rect_bbox(letter)).collect()
    }

    /// Gives the share of the floor that no passage leads to.
    pub fn lost_share(&self) -> f64 {
        self.lost / self.floor
    }

    pub fn opening(&self, end: End) -> Option<Opening> {
        self.openings.iter().find(|(known, _)| *known == end).map(|(_, opening)| *opening)
    }
}

fn laid(rings: &[Ring], transform: Affine) -> impl Iterator<Item = Ring> {
    rings.iter().map(move |ring| {
        meter::check_in();
        let moved: Ring = ring.iter().map(|&at| transform * at).collect();
        landmarks(&moved, TOLERANCE).into_iter().map(|place| moved[place]).collect()
    })
}

impl Grid {
    /// `size` is the drawing's, in corridors. The grid may have no cells at all.
    pub(crate) fn cut_to(drawing: &Arc<Drawing>, kind: GridKind, size: Size, placement: Placement) -> Self {
        let (lattice, transform) = placement.lay(kind, drawing.size, size);
        let floor: Vec<Ring> = laid(&drawing.floor, transform).collect();
        let pieces = Pieces::new(&Self::full(lattice), &floor);
        let network = Network::new(Rooms::new(&pieces, lattice));

        let bounds = transform.transform_rect_bbox(drawing.size.to_rect());
        let [features, trim]: [Vec<Ring>; 2] = [Role::Feature, Role::Trim].map(|role| {
            let patches = drawing.patches.iter().filter(|patch| patch.role == role);
            patches.flat_map(|patch| laid(&patch.rings, transform)).collect()
        });
        let skyline = Skyline::new(bounds, &floor, &features, &trim);
        let is_outer: Vec<bool> = floor.iter().map(|ring| signed_area(ring) > 0.0).collect();

        let (openings, cells, lines) = Default::default();
        let (drawing, points) = (drawing.clone(), pieces.points.clone());
        let cut = Cut {
            drawing,
            transform,
            openings,
            cells,
            floor: network.rooms.rooms.iter().map(|room| room.area).sum(),
            lost: network.lost,
            points,
            lines,
        };
        Assembly::new(&network, lattice, cut).finish(bounds, &is_outer, &skyline)
    }
}

/// A network of rooms on its way to being a grid.
struct Assembly<'a> {
    network: &'a Network<'a>,
    lattice: Tiling,
    cut: Cut,
    /// Each room has these passages. One that has any is a cell.
    sides: Vec<Vec<Side>>,
}

impl<'a> Assembly<'a> {
    fn new(network: &'a Network<'a>, lattice: Tiling, cut: Cut) -> Self {
        let (all, mut sides) = (&network.rooms, vec![Vec::new(); network.rooms.rooms.len()]);
        for (passage, own) in (0..).zip(&network.passages) {
            let [from, to] = all.pieces.segment(own.edge);
            let side = all.pieces.edges[own.edge as usize].origin as usize;
            for (hand, room) in all.beside(own.edge).into_iter().enumerate() {
                let outward = turned(unit(to - from)) * if hand == 0 { -1.0 } else { 1.0 };
                let compass = (lattice.kind == GridKind::Square).then_some((side + 2 * hand) % 4);
                sides[room as usize].push(Side {
                    passage,
                    is_opening: false,
                    gate: (own.gate, outward),
                    compass,
                });
            }
        }
        Self { network, lattice, cut, sides }
    }

    fn finish(mut self, bounds: Rect, is_outer: &[bool], skyline: &Skyline) -> Grid {
        let all = &self.network.rooms;
        let rooms: Vec<u32> = all.standing().filter(|&room| !self.sides[room as usize].is_empty()).collect();
        let mut cell_of = vec![NONE; all.rooms.len()];
        for (cell, &room) in (0..).zip(&rooms) {
            cell_of[room as usize] = cell;
            self.add_cell(cell, room, is_outer, skyline);
        }
        self.add_lines(&cell_of);

        let mut grid = Grid::unlinked(
            self.lattice,
            rooms.iter().map(|&room| all.pieces.pieces[room as usize].slot).collect(),
            STRIDE,
        );
        grid.gates = vec![Default::default(); grid.across.len()];
        grid.facing = vec![0; grid.across.len()];
        for (cell, &room) in rooms.iter().enumerate() {
            grid.side_counts[cell] = self.sides[room as usize].len() as u8;
            for (side, this_side) in self.sides[room as usize].iter().enumerate() {
                grid.gates[cell * STRIDE + side] = this_side.gate;
                if let Some(passage) = self.network.passages.get(this_side.passage as usize) {
                    let other = passage.rooms[usize::from(passage.rooms[0] == room)];
                    grid.across[cell * STRIDE + side] = cell_of[other as usize];
                    grid.facing[cell * STRIDE + side] = self.side_of(other, this_side.passage);
                    grid.inner[cell] |= 1 << side;
                }
            }
        }
        let centres: Vec<Point> = rooms.iter().map(|&room| all.rooms[room as usize].centre).collect();
        Grid { bounds, centres: centres.into(), cut: Some(Box::new(self.cut)), ..grid }
    }

    fn add_cell(&mut self, cell: u32, room: u32, is_outer: &[bool], skyline: &Skyline) {
        let (all, mut sides) = (&self.network.rooms, std::mem::take(&mut self.sides[room as usize]));
        let this_room = &all.rooms[room as usize];
        let is_on_outer_ring = |&&edge: &&u32| {
            let edge = all.pieces.edges[edge as usize];
            edge.is_shore() && is_outer[edge.origin as usize]
        };
        let border: f64 = this_room.rim.iter().filter(is_on_outer_ring).map(|&edge| all.length(edge)).sum();
        let is_on_border = border >= BORDER_LENGTH;
        let opening = is_on_border.then(|| opening(all, room, is_outer, skyline)).flatten();
        sides.extend(opening.map(|opening| Side {
            passage: NONE,
            is_opening: true,
            gate: opening.gate(),
            compass: None,
        }));
        let sides = sides::in_order(sides, this_room.centre);
        let door = sides.iter().position(|side| side.is_opening).map(|side| side as u8);
        self.cut.openings.extend(opening.map(|opening| (End { cell, door }, opening)));
        self.cut.cells.push(CutCell { area: this_room.area, is_plain: this_room.is_plain, is_on_border });
        self.sides[room as usize] = sides;
    }

    fn side_of(&self, room: u32, passage: u32) -> u8 {
        self.sides[room as usize].iter().position(|side| side.passage == passage).unwrap_or(STRIDE) as u8
    }

    /// Lists the walls and the shores, for drawing.
    fn add_lines(&mut self, cell_of: &[u32]) {
        let (all, mut sides) =
            (&self.network.rooms, vec![STRIDE as u8; self.network.rooms.pieces.edges.len()]);
        for (number, passage) in (0..).zip(&self.network.passages) {
            for &edge in &passage.wall {
                sides[edge as usize] = self.side_of(all.beside(edge)[0], number);
            }
        }
        for (edge, side) in (0..).zip(sides) {
            let [cell, other] =
                all.beside(edge).map(|room| cell_of.get(room as usize).copied().unwrap_or(NONE));
            if cell != NONE && cell != other {
                self.cut.lines.push(Line { ends: all.pieces.edges[edge as usize].ends, side, cell, other });
            }
        }
    }
}
