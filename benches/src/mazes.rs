//! Many mazes, put to the tests' own oracle and pencil.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::oracle::Maze;
use crate::pencil::Pencil;
use crate::{quantile, route};

pub const PRESETS: [&str; 7] = ["starter", "easy", "medium", "tricky", "hard", "expert", "master"];
const OUTLINES: &str = "rectangle oval triangle hexagon diamond heart star moon house rocket cat rabbit fish butterfly egg pumpkin tree snowman";
const ALGORITHMS: &str = "backtracker hunt-and-kill growing-tree prim kruskal wilson aldous-broder eller sidewinder binary-tree division";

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

fn each_maze(flags: &str, visit: impl FnMut(Maze)) {
    each_sheet(flags, visit);
}

pub fn difficulty() {
    println!(
        "| Preset | Grid | Size | Route | p95/p5 | Forks | p95/p5 | Effort | p95/p5 | Most along the border | Giveaways |"
    );
    println!("|---|---|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (level, preset) in PRESETS.into_iter().enumerate() {
        for (grid, sides) in route::GRIDS {
            let (mut measures, mut giveaways, mut border, mut size) = (Vec::new(), 0, 0.0, String::new());
            each_maze(&format!("--preset {preset} --grid {grid} --count 60 --seed 1"), |maze| {
                let mut pencil = Pencil::new(&maze);
                measures.push([route::steps(&maze) as f64, route::forks(&maze) as f64, pencil.effort(4000)]);
                giveaways += usize::from(pencil.greedy_share(4000) > 0.05);
                border = route::share_along_border(&maze, sides).max(border);
                assert!(route::long_wrong_turns(&maze, (level + 2).min(4)) >= 2);
                size = maze.settings.size;
            });
            let columns = [0, 1, 2].map(|measure| {
                let [low, median, high] =
                    [0.05, 0.5, 0.95].map(|share| quantile(measures.iter().map(|all| all[measure]), share));
                let is_small = measure < 2 && high - low <= 2.0;
                format!(
                    "{median:.0} | {}",
                    if is_small { format!("{low} to {high}") } else { format!("{:.2}", high / low) }
                )
            });
            println!(
                "| `{preset}` | {grid} | {size} | {} | {:.0}% | {giveaways} |",
                columns.join(" | "),
                border * 100.0
            );
        }
    }
}

pub fn million() {
    let outlines = OUTLINES.split(' ').flat_map(|outline| {
        ["square", "hex", "triangle"].map(|grid| format!("--outline {outline} --grid {grid}"))
    });
    let algorithms = ALGORITHMS.split(' ').map(|algorithm| format!("--algorithm {algorithm}"));
    let others = [
        "--grid circle",
        "--weave 0.5",
        "--weave 1 --outline heart --braid 0.5",
        "--word Zoë",
        "--word محمد --grid hex",
        "--goal farthest",
        "--goal escape --braid 1",
    ];
    let shapes: Vec<String> = outlines.chain(algorithms).chain(others.map(String::from)).collect();
    let (mut mazes, mut cells, mut faults) = (0, 0, 0);
    for (preset, count) in PRESETS.into_iter().zip([3000, 4500, 4000, 1500, 600, 200, 100]) {
        // The search only chooses among mazes like these, so most of the run does without it.
        let unsearched = shapes.iter().map(|shape| format!("{shape} --no-fair --count {count}"));
        let searched =
            shapes.iter().map(|shape| format!("{shape} --count 10")).chain([format!("--count {count}")]);
        for (seed, flags) in unsearched.chain(searched).enumerate() {
            // A 4x5 block has too few mazes for thousands of different ones from the most biased carvers.
            let size = if preset == "starter" && flags.contains("--algorithm") { "--size 5x6" } else { "" };
            each_maze(&format!("--preset {preset} {flags} {size} --seed {seed}"), |maze| {
                (mazes, cells) = (mazes + 1, cells + maze.cells.len());
                if let Err(fault) = maze.check() {
                    faults += 1;
                    println!("{}: {fault}", maze.code);
                }
            });
        }
    }
    println!("{mazes} mazes of {} shapes, with {cells} cells in all: {faults} faults.", shapes.len());
    assert_eq!(faults, 0);
}
