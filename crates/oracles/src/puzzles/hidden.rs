//! A route that draws a picture.

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::Value;

use super::{Sheet, Verdict, demand};

/// A picture with this many cells clear of its outline has dead ends among them.
const DEEP: usize = 150;

pub(super) fn check(sheet: &Sheet, entry: &Value) -> Verdict {
    let picture = HashSet::<usize>::deserialize(&entry["picture"]).map_err(|error| error.to_string())?;
    let (squares, joined, route) =
        (sheet.squares(), sheet.joined(), HashSet::<usize>::from_iter(sheet.route.iter().copied()));
    let mut roots = Vec::from_iter(0..squares.len());
    for ends in &sheet.passages {
        let [from, to] = ends.map(|mut cell| {
            while roots[cell] != cell {
                (roots[cell], cell) = (roots[roots[cell]], roots[cell]);
            }
            cell
        });
        demand(from != to, "it has a loop")?;
        roots[from] = to;
    }
    demand(sheet.passages.len() + 1 == squares.len(), "it is in pieces")?;
    demand(
        route.len() == sheet.route.len() && sheet.route.windows(2).all(|step| joined.contains(step)),
        "its route crosses a wall",
    )?;
    demand(
        route.intersection(&picture).count() * 10 >= picture.len() * 9,
        "its route misses a tenth of the picture",
    )?;
    demand(
        route.difference(&picture).count() * 8 <= route.len(),
        "an eighth of its route is outside the picture",
    )?;
    let last_row = squares.iter().map(|square| square[1]).max();
    demand(
        squares[sheet.start][1] == 0 && Some(squares[sheet.goal][1]) == last_row,
        "its ends are not on opposite sides",
    )?;
    let pictured = HashSet::<[i32; 2]>::from_iter(picture.iter().map(|&cell| squares[cell]));
    let is_deep = |&&cell: &&usize| {
        (0..9).all(|part| {
            pictured.contains(&[squares[cell][0] + part % 3 - 1, squares[cell][1] + part / 3 - 1])
        })
    };
    let deep = Vec::from_iter(picture.iter().filter(is_deep));
    demand(
        deep.len() < DEEP || deep.iter().any(|cell| !route.contains(cell)),
        "deep in its picture there is no fork",
    )
}
