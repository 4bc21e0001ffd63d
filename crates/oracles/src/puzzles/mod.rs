//! A second solver for hidden pictures, rule mazes and coding tasks. It goes by where the cells lie on the page.

mod coding;
mod hidden;
mod rule;

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::Value;

type Verdict = Result<(), String>;

#[derive(Deserialize)]
struct Sheet {
    preset: String,
    cells: Vec<[f64; 2]>,
    #[serde(default)]
    passages: Vec<[usize; 2]>,
    start: usize,
    goal: usize,
    route: Vec<usize>,
}

impl Sheet {
    /// The levels from `tricky` up make more promises.
    fn is_advanced(&self) -> bool {
        !["starter", "easy", "medium"].contains(&&*self.preset)
    }

    /// Gives each cell's column and row.
    fn squares(&self) -> Vec<[i32; 2]> {
        let least = |axis: usize| self.cells.iter().map(|cell| cell[axis]).fold(f64::MAX, f64::min);
        let corner = [least(0), least(1)];
        let pitch = self
            .cells
            .iter()
            .map(|cell| cell[0] - corner[0])
            .filter(|&gap| gap > 0.1)
            .fold(f64::MAX, f64::min);
        self.cells
            .iter()
            .map(|cell| [0, 1].map(|axis| ((cell[axis] - corner[axis]) / pitch).round() as i32))
            .collect()
    }

    fn joined(&self) -> HashSet<[usize; 2]> {
        self.passages.iter().flat_map(|&[from, to]| [[from, to], [to, from]]).collect()
    }
}

fn demand(holds: bool, fault: &str) -> Verdict {
    if holds { Ok(()) } else { Err(fault.into()) }
}

/// Says which promise a sheet of the manifest breaks, if any.
pub fn check(entry: &Value) -> Verdict {
    let sheet = Sheet::deserialize(entry).map_err(|error| error.to_string())?;
    demand(
        [sheet.route.first(), sheet.route.last()] == [Some(&sheet.start), Some(&sheet.goal)],
        "its route has other ends",
    )?;
    match entry["kind"].as_str() {
        Some("rule") => rule::check(&sheet, entry),
        Some("coding") => coding::check(&sheet, entry),
        _ => hidden::check(&sheet, entry),
    }
}
