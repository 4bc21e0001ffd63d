//! Many mazes, put to the tests' own oracle and pencil.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::oracle::Maze;
use crate::pencil::Pencil;
use crate::{quantile, route};

pub const PRESETS: [&str; 7] = ["starter", "easy", "medium", "tricky", "hard", "expert", "master"];

/// Gives the name of every outline but the rectangle.
pub fn outlines() -> Vec<String> {
    let listed = Command::new("mazepress").args(["outlines", "--format", "json"]).output().unwrap().stdout;
    let listed: serde_json::Value = serde_json::from_slice(&listed).unwrap();
    let names =
        listed["outlines"].as_array().unwrap().iter().map(|outline| outline["name"].as_str().unwrap());
    names.filter(|&name| name != "rectangle").map(String::from).collect()
}

/// The manifest has one sheet to a line, so it can be read as it comes. In the flags, ~ stands for a space.
pub fn each_sheet<T: serde::de::DeserializeOwned>(flags: &str, visit: impl FnMut(T)) {
    let mut command = Command::new("mazepress");
    let mut child = command
        .args(
            format!("make --format json -o - {flags}").split_whitespace().map(|word| word.replace('~', " ")),
        )
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap)
        .filter(|line| line.starts_with("{\"number\""));
    lines.map(|line| serde_json::from_str(line.trim_end_matches(',')).unwrap()).for_each(visit);
    assert!(child.wait().unwrap().success(), "{flags} failed");
}

pub fn each_maze(flags: &str, visit: impl FnMut(Maze)) {
    each_sheet(flags, visit);
}

/// Each level has its medians on squares, and for each measure the widest p95/p5 of the four grids.
pub fn difficulty() {
    println!("| Preset | Route | p95/p5 | Forks | p95/p5 | Turns | p95/p5 | Effort | p95/p5 |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (level, preset) in PRESETS.into_iter().enumerate() {
        let grids = route::GRIDS.map(|(grid, sides)| {
            let mut measures = Vec::new();
            each_maze(&format!("--preset {preset} --grid {grid} --count 60 --seed 1"), |maze| {
                let mut pencil = Pencil::new(&maze);
                let [steps, forks, turns] =
                    [route::steps, route::forks, route::turns].map(|count| count(&maze) as f64);
                measures.push([steps, forks, turns, pencil.effort(4000)]);
                assert!(level < 2 || pencil.greedy_share(4000) <= 0.05, "{} is a giveaway", maze.code);
                assert!(route::share_along_border(&maze, sides) <= 2.0 / 3.0);
                assert!(route::long_wrong_turns(&maze, (level + 2).min(4)) >= 2);
            });
            [0, 1, 2, 3].map(|measure| {
                [0.05, 0.5, 0.95].map(|share| quantile(measures.iter().map(|all| all[measure]), share))
            })
        });
        let columns = [0, 1, 2, 3].map(|measure| {
            let wide = grids
                .iter()
                .map(|grid| grid[measure])
                .filter(|[low, _, high]| measure == 3 || high - low > 2.0);
            let widest = wide.map(|[low, _, high]| high / low).reduce(f64::max);
            format!(
                "{:.0} | {}",
                grids[0][measure][1],
                widest.map_or("±1".into(), |ratio| format!("{ratio:.2}"))
            )
        });
        println!("| `{preset}` | {} |", columns.join(" | "));
    }
}
