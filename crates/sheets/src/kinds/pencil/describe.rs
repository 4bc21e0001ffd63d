//! Pencil roads in the manifest.

use mazepress_base::geom::{MM, Point, Vec2, hundredths};
use serde::Serialize;

use crate::kinds::Details;

/// A sheet of pencil roads, or of letters to write.
#[derive(Serialize, utoipa::ToSchema)]
pub struct PencilDetails {
    /// What is practised: `down`, `across`, `waves`, `bumps`, `slants`, `zigzags`, `steps`, `loops`, `spirals` or `write`.
    stroke: &'static str,
    /// Each road, or each stroke of each letter, in order.
    roads: Vec<RoadDetails>,
}

/// One road with no forks.
#[derive(Serialize, utoipa::ToSchema)]
struct RoadDetails {
    /// Its middle in the order of travel, in points from the top left of its page.
    points: Vec<[f64; 2]>,
    /// Its clear width on paper.
    width_mm: f64,
}

/// The lines and the width are in points.
pub(super) fn describe(stroke: &'static str, lines: &[Vec<Point>], width: f64, shift: Vec2) -> Details {
    let road = |line: &Vec<Point>| RoadDetails {
        points: line.iter().map(|&at| at + shift).map(|at| [at.x, at.y].map(hundredths)).collect(),
        width_mm: hundredths(width / MM),
    };
    Details::Pencil(PencilDetails { stroke, roads: lines.iter().map(road).collect() })
}
