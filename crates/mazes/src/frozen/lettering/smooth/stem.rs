//! Measures the narrowest place that a route through every letter has to pass.

use mazepress_base::geom::Point;

use crate::frozen::drawing::bitmap::Bitmap;

/// Gives the width of the largest disc that can travel between all the `hearts`. The floor has a clear
/// border.
pub(super) fn measure(floor: &Bitmap, hearts: &[Point]) -> f64 {
    let depths = floor.inverted().distances_squared();
    let mut hearts: Vec<usize> =
        hearts.iter().map(|at| at.y as usize * floor.width + at.x as usize).collect();
    let mut level = hearts.iter().map(|&heart| depths[heart]).min().unwrap_or(0) as usize;
    // The flood goes on at one depth for as long as it can. Shallower pixels wait for the level to fall to
    // theirs.
    let mut waiting: Vec<Vec<usize>> = vec![Vec::new(); level + 1];
    let (mut is_seen, mut is_flooded) = (vec![false; depths.len()], vec![false; depths.len()]);
    waiting[level].extend(hearts.first());
    while level > 1 {
        while let Some(at) = waiting[level].pop() {
            is_flooded[at] = true;
            for middle in [at - floor.width, at, at + floor.width] {
                for next in [middle - 1, middle, middle + 1] {
                    if !std::mem::replace(&mut is_seen[next], true) {
                        waiting[level.min(depths[next] as usize)].push(next);
                    }
                }
            }
        }
        hearts.retain(|&heart| !is_flooded[heart]);
        if hearts.is_empty() {
            break;
        }
        level -= 1;
    }
    // A depth runs to the centre of a pixel outside, which is half a pixel past the edge.
    2.0 * (level.max(1) as f64).sqrt() - 1.0
}
