//! Over a million puzzles of every shape and skill, put to the tests' own oracles.

use crate::mazes::{PRESETS, each_maze, each_sheet, outlines};
use crate::puzzles;
use crate::skill::{PHRASES, QUIZZES, SkillSheet};

const ALGORITHMS: &str = "backtracker hunt-and-kill growing-tree prim kruskal wilson aldous-broder eller sidewinder binary-tree division";
const OTHERS: [&str; 11] = [
    "--outline rectangle",
    "--grid hex",
    "--grid triangle",
    "--grid circle",
    "--weave 0.5",
    "--weave 1 --outline heart --edge smooth --braid 0.5",
    "--word Zoë --edge smooth",
    "--word Zoë --edge stepped",
    "--word محمد --grid hex --edge smooth",
    "--goal farthest",
    "--goal escape --braid 1",
];
/// At each preset, a shape gets this many mazes. An outline gets a share of them, since there are so many.
const COUNTS: [usize; 7] = [3000, 4500, 4000, 1500, 600, 200, 100];
const SMOOTH_SHARE: usize = 5;
const STEPPED_SHARE: usize = 20;
/// At `starter`, a smooth shape is only sure to make enough different mazes for a class.
const OF_A_SMALL_SHAPE: usize = 35;
const SEARCHED: usize = 10;
const OF_EACH_SKILL: usize = 400;
/// A job has no two alike, and the smallest boards are too few for a large one.
const IN_A_JOB: usize = 100;
const JOBS: usize = 5;

#[derive(Default)]
struct Tally {
    puzzles: usize,
    cells: usize,
    faults: usize,
}

impl Tally {
    fn add(&mut self, cells: usize, fault: Option<String>) {
        self.puzzles += 1;
        self.cells += cells;
        self.faults += usize::from(fault.inspect(|fault| println!("{fault}")).is_some());
    }

    fn report(self, name: &str, kinds: usize) -> usize {
        println!("| {name} | {kinds} | {} | {} | {} |", self.puzzles, self.cells, self.faults);
        self.faults
    }
}

fn check(preset: &str, flags: &str, seed: usize, tally: &mut Tally) {
    // A 4x5 block has too few mazes for thousands of different ones from the most biased carvers.
    let size = if preset == "starter" && flags.contains("--algorithm") { "--size 5x6" } else { "" };
    each_maze(&format!("--preset {preset} {flags} {size} --seed {seed}"), |maze| {
        tally.add(maze.cells.len(), maze.check().err().map(|fault| format!("{}: {fault}", maze.code)));
    });
}

/// The search only chooses among mazes like the unsearched ones, so most of the run does without it.
fn mazes(name: &str, shapes: &[String], share: usize) -> usize {
    let mut tally = Tally::default();
    for (preset, count) in PRESETS.into_iter().zip(COUNTS) {
        for (seed, shape) in shapes.iter().enumerate() {
            let is_small = preset == "starter" && shape.contains("--edge smooth");
            let unsearched = if is_small { OF_A_SMALL_SHAPE } else { count / share };
            check(preset, &format!("{shape} --no-fair --count {unsearched}"), seed, &mut tally);
            check(preset, &format!("{shape} --count {}", SEARCHED.div_ceil(share)), seed, &mut tally);
        }
    }
    tally.report(name, shapes.len())
}

fn fair_sets() -> usize {
    let mut tally = Tally::default();
    for (preset, count) in PRESETS.into_iter().zip(COUNTS) {
        check(preset, &format!("--count {count}"), 0, &mut tally);
    }
    tally.report("Fair sets of the presets' own mazes", 1)
}

fn skills() -> usize {
    let (mut tally, quizzes) = (Tally::default(), QUIZZES.iter().flat_map(|row| row.1));
    let phrases = Vec::from_iter(PHRASES.iter().chain(quizzes));
    for (phrase, preset) in phrases.iter().flat_map(|phrase| PRESETS.map(|preset| (phrase, preset))) {
        let phrase = phrase.replace(' ', "~");
        let flags = format!("--skill {phrase} --preset {preset} --count {OF_EACH_SKILL} --seed million");
        each_sheet(&flags, |sheet: SkillSheet| {
            tally.add(sheet.cells.len(), sheet.check().err().map(|fault| format!("{flags}: {fault}")));
        });
    }
    tally.report("Skills", phrases.len())
}

fn scenes() -> usize {
    let mut tally = Tally::default();
    for preset in &PRESETS[..4] {
        (0..JOBS).for_each(|seed| check(preset, &format!("--scene --count {IN_A_JOB}"), seed, &mut tally));
    }
    tally.report("Scenes", 1)
}

fn for_older_solvers() -> usize {
    let rules = ["jump", "arrows", "no-left", "shapes"].map(|rule| format!("--rule {rule}"));
    let tasks = ["follow", "write", "debug", "repeat"].map(|task| format!("--coding {task}"));
    let (mut tally, kinds) = (Tally::default(), [&rules[..], &tasks, &["--reveal".into()]].concat());
    for (kind, preset) in kinds.iter().flat_map(|kind| PRESETS.map(|preset| (kind, preset))) {
        for seed in 0..JOBS {
            let flags = format!("{kind} --preset {preset} --count {IN_A_JOB} --seed million-{seed}");
            each_sheet(&flags, |sheet: serde_json::Value| {
                let fault = puzzles::check(&sheet).err().map(|fault| format!("{flags}: {fault}"));
                tally.add(sheet["cells"].as_array().unwrap().len(), fault);
            });
        }
    }
    tally.report("Hidden pictures, rules and coding", kinds.len())
}

pub fn run() {
    println!("| Puzzles | Kinds | Checked | Cells | Faults |\n|---|--:|--:|--:|--:|");
    let with_edge = |edge: &str| -> Vec<String> {
        let on_each_grid = |name| {
            ["square", "hex", "triangle"].map(|grid| format!("--outline {name} --grid {grid} --edge {edge}"))
        };
        outlines().into_iter().flat_map(on_each_grid).collect()
    };
    let algorithms = ALGORITHMS.split(' ').map(|algorithm| format!("--algorithm {algorithm}"));
    let others: Vec<String> = algorithms.chain(OTHERS.map(String::from)).collect();
    let faults = mazes("Smooth outlines", &with_edge("smooth"), SMOOTH_SHARE)
        + mazes("Stepped outlines", &with_edge("stepped"), STEPPED_SHARE)
        + mazes("Algorithms, grids, weaves, words and goals", &others, 1)
        + fair_sets()
        + skills()
        + scenes()
        + for_older_solvers();
    assert_eq!(faults, 0);
}
