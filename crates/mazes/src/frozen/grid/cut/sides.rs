//! Numbers a cell's passages and its opening as its sides, clockwise.

use mazepress_base::geom::{Point, Vec2};

use crate::frozen::grid::NONE;

#[derive(Clone, Copy)]
pub(super) struct Side {
    /// This is the passage's place in its list, or `NONE` for an opening or a blank wall.
    pub(super) passage: u32,
    pub(super) is_opening: bool,
    pub(super) gate: (Point, Vec2),
    /// On the square grid, a passage leads this way.
    pub(super) compass: Option<usize>,
}

const BLANK: Side = Side { passage: NONE, is_opening: false, gate: (Point::ZERO, Vec2::ZERO), compass: None };

/// Gives a number that grows clockwise with the direction, from straight up, with no call for trigonometry.
fn clockwise(direction: Vec2) -> f64 {
    let fall = direction.y / (direction.x.abs() + direction.y.abs());
    if direction.x >= 0.0 { 1.0 + fall } else { 3.0 - fall }
}

/// A cell of squares keeps its north, east, south and west where it can, since a tunnel needs them.
pub(super) fn in_order(mut sides: Vec<Side>, centre: Point) -> Vec<Side> {
    sides.sort_by(|a, b| clockwise(a.gate.0 - centre).total_cmp(&clockwise(b.gate.0 - centre)));
    by_compass(&sides).unwrap_or(sides)
}

fn by_compass(sides: &[Side]) -> Option<Vec<Side>> {
    let (first, start) = sides.iter().enumerate().find_map(|(place, side)| Some((place, side.compass?)))?;
    let (mut placed, mut next) = (vec![BLANK; 4], 0);
    for &side in sides[first..].iter().chain(&sides[..first]) {
        let quarter = side.compass.map_or(next, |compass| (compass + 4 - start) % 4);
        if !(next..4).contains(&quarter) {
            return None;
        }
        (placed[(start + quarter) % 4], next) = (side, quarter + 1);
    }
    Some(placed)
}
