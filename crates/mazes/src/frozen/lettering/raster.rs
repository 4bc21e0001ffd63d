//! Outlines as pixels.

use mazepress_base::geom::Point;

/// The pixels whose centres the edges wind round.
pub(super) fn rasterise(edges: &[[Point; 2]], columns: usize, rows: usize) -> Vec<bool> {
    let mut turns = vec![0i8; columns * rows];
    for &[from, to] in edges {
        let first_row_below = |y: f64| (y - 0.5).ceil().max(0.0) as usize;
        for row in first_row_below(from.y.min(to.y))..first_row_below(from.y.max(to.y)).min(rows) {
            let x = from.x + (row as f64 + 0.5 - from.y) * (to.x - from.x) / (to.y - from.y);
            turns[row * columns + first_row_below(x).min(columns - 1)] += if to.y > from.y { 1 } else { -1 };
        }
    }
    let fill_row = |row: &[i8]| {
        let mut winding = 0;
        row.iter()
            .map(move |turn| {
                winding += turn;
                winding != 0
            })
            .collect::<Vec<_>>()
    };
    turns.chunks(columns).flat_map(fill_row).collect()
}

/// Makes every stroke bolder, by some pixels to the right and some downwards.
pub(super) fn spread(dark: &[bool], columns: usize, [right, down]: [usize; 2]) -> Vec<bool> {
    let is_near_ink = |index: usize| {
        let (column, row) = (index % columns, index / columns);
        (row.saturating_sub(down)..=row)
            .any(|row| dark[row * columns..][column.saturating_sub(right)..=column].contains(&true))
    };
    (0..dark.len()).map(is_near_ink).collect()
}
