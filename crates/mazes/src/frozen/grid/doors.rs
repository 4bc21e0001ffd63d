//! Where a maze on a grid may begin and end.

use mazepress_base::geom::{Point, Rect, Size, Vec2};
use mazepress_base::plane::turned;

use super::Grid;

/// The start or the goal: a cell, and the side where the border opens for it.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct End {
    pub cell: u32,
    pub door: Option<u8>,
}

/// The way that a maze is crossed.
#[derive(Clone, Debug)]
pub struct Flow {
    pub heading: Vec2,
    /// How far behind the outermost door another may stand.
    pub depth: f64,
    /// Where the way in, then the way out, must lie.
    pub(crate) zones: [Rect; 2],
}

impl Flow {
    /// A block of cells is crossed from the left once it is this many times as wide as it is tall.
    const WIDE_BLOCK: f64 = 1.25;
    const WIDE_SHAPE: f64 = 2.0;

    fn heading(size: Size, wide: f64) -> Vec2 {
        if size.width > size.height * wide { Vec2::new(1.0, 0.0) } else { Vec2::new(0.0, 1.0) }
    }

    /// Gives the heading of a full block of cells, without the cost of building its grid.
    pub fn heading_through_block(size: Size) -> Vec2 {
        Self::heading(size, Self::WIDE_BLOCK)
    }

    /// The way runs along the longer side, where a page has room for the markers.
    pub(crate) fn lengthwise(grid: &Grid) -> Self {
        let size = grid.bounds.size();
        let heading = Self::heading(size, if grid.is_full() { Self::WIDE_BLOCK } else { Self::WIDE_SHAPE });
        let span = if heading.x > 0.0 { size.width } else { size.height };
        Self { heading, depth: span * 0.2, zones: [grid.bounds.inflate(1.0, 1.0); 2] }
    }
}

pub struct Doors {
    pub heading: Vec2,
    pub entrances: Vec<End>,
    /// No exit shares a cell with an entrance.
    pub exits: Vec<End>,
    /// The cell nearest the centre of mass that is no entrance.
    pub middle: u32,
}

impl Doors {
    /// `None` when the grid is too small to have two ends.
    pub fn find(grid: &Grid, flow: &Flow) -> Option<Self> {
        let entrances = facing(grid, -flow.heading, flow.depth, flow.zones[0]);
        Self::among(grid, flow.heading, entrances, facing(grid, flow.heading, flow.depth, flow.zones[1]))
    }

    /// Each list is in the order of its cells.
    pub(super) fn among(
        grid: &Grid,
        heading: Vec2,
        mut entrances: Vec<End>,
        mut exits: Vec<End>,
    ) -> Option<Self> {
        let holds = |ends: &[End], cell: u32| ends.binary_search_by_key(&cell, |end| end.cell).is_ok();
        if exits.iter().all(|end| holds(&entrances, end.cell)) {
            let last = exits.last()?.cell;
            entrances.retain(|end| end.cell != last);
        }
        exits.retain(|end| !holds(&entrances, end.cell));
        entrances.first()?;
        let mass = grid.cells().fold(Vec2::ZERO, |sum, cell| sum + grid.centroid(cell).to_vec2());
        let mass = (mass / grid.len() as f64).to_point();
        let (mut middle, mut least) = (exits.first()?.cell, u64::MAX);
        for cell in grid.cells() {
            let distance = u64::from(grid.is_on_border(cell)) << 62
                | ((grid.centroid(cell) - mass).hypot2() * 3000.0 + 0.5) as u64;
            if distance < least && !holds(&entrances, cell) {
                (middle, least) = (cell, distance);
            }
        }
        Some(Self { heading, entrances, exits, middle })
    }
}

/// The outermost border sides that look along `outward` with no cell in the way, so never into a hole.
fn facing(grid: &Grid, outward: Vec2, depth: f64, zone: Rect) -> Vec<End> {
    const LANES_PER_CORRIDOR: f64 = 10.0;
    const CELL_REACH: usize = 7;
    let sideways = turned(outward);
    let origin = sideways.dot(grid.bounds.center().to_vec2());
    let breadth = sideways.dot(grid.bounds.size().to_vec2()).abs();
    let lane = |at: Point| {
        ((sideways.dot(at.to_vec2()) - origin + breadth / 2.0 + 1.0) * LANES_PER_CORRIDOR).round() as usize
    };
    let ahead = |at: Point| outward.dot(at.to_vec2());

    let mut skyline = vec![f64::MIN; ((breadth + 3.0) * LANES_PER_CORRIDOR) as usize];
    for (cell, _) in grid.border() {
        let centre = grid.centroid(cell);
        for height in &mut skyline[lane(centre) - CELL_REACH..=lane(centre) + CELL_REACH] {
            *height = height.max(ahead(centre));
        }
    }
    let mut open: Vec<(End, f64, bool)> = Vec::new();
    for (cell, side) in grid.border() {
        let (at, normal) = grid.gate(cell, side);
        if normal.dot(outward) > 0.4 && skyline[lane(at)] < ahead(at) - 0.01 && zone.contains(at) {
            open.push((End { cell, door: Some(side) }, ahead(at), normal.dot(outward) > 0.6));
        }
    }
    let front = open.iter().fold(f64::MIN, |front, door| front.max(door.1));
    open.retain(|door| door.1 > front - depth.max(0.6) - 0.001);
    let any_square_on = open.iter().any(|door| door.2);
    open.into_iter().filter(|door| door.2 == any_square_on).map(|door| door.0).collect()
}
