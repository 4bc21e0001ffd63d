//! Whole processes, timed from outside.

use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

use crate::mazes::outlines;
use crate::quantile;
use crate::skill::QUIZZES;

const BASELINE: &str = "taskset -c 0 baseline out.pdf";
const PLAIN: &str =
    "mazepress make --seed 1 -o out.pdf --size 30x30 --algorithm backtracker --no-fair --no-tagged";
const GRADED: &str = "mazepress make --seed 1 -o out.pdf";
const NAMES: &str = "Ada Oliver Amelia Noah Isla George Ava Leo Mia Arthur Ivy Muhammad Lily Oscar Freya Harry Florence Archie Willow Jack Sophia Charlie Grace Theo Poppy Henry Elsie Alfie Zoë Isabella";
const CTRLGRID: &str = "version: 1\npage: {format: a4, margin: 12mm}\ngenerator: maze\ncells: {x: 30, y: 30}\nalgorithm: backtracker\nsolution: separate_page\n";

/// Milliseconds on the clock and of the processor, and peak megabytes. A `~` is a space within an argument.
fn measure(line: &str) -> [f64; 3] {
    let (mut words, started) = (line.split(' '), Instant::now());
    let child = Command::new(words.next().unwrap())
        .args(words.map(|word| word.replace('~', " ")))
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn();
    let used = child.and_then(|mut child| child.wait4()).unwrap_or_else(|cause| panic!("{line}: {cause}"));
    assert!(used.status.success(), "{line} failed");
    let processor = used.rusage.utime + used.rusage.stime;
    [started.elapsed().as_secs_f64() * 1e3, processor.as_secs_f64() * 1e3, used.rusage.maxrss as f64 / 1e6]
}

/// Runs the commands in turn, so that a slow spell of the machine falls on all alike. Gives their outputs' hashes.
fn compare(runs: usize, rows: &[(&str, &str)]) -> Vec<Vec<u8>> {
    let mut results = vec![(Vec::new(), 0, Vec::new()); rows.len()];
    for _ in 0..runs {
        for ((_, line), (samples, bytes, hash)) in rows.iter().zip(&mut results) {
            let output = if line.contains("out.zip") { "out.zip" } else { "out.pdf" };
            _ = std::fs::remove_file(output);
            samples.push(measure(line));
            *bytes = std::fs::metadata(output).map_or(0, |file| file.len());
            // Reading the file here would raise the peak memory that the next child inherits.
            *hash = Command::new("cksum").arg(output).output().unwrap().stdout;
        }
    }
    for ((name, _), (samples, bytes, _)) in rows.iter().zip(&results) {
        let [clock, processor, memory] =
            [0, 1, 2].map(|column| quantile(samples.iter().map(|sample| sample[column]), 0.5));
        let size = if *bytes == 0 { String::new() } else { format!("{:.0}", *bytes as f64 / 1e3) };
        println!("| {name} | {clock:.1} | {processor:.1} | {memory:.0} | {size} |");
    }
    results.into_iter().map(|result| result.2).collect()
}

pub fn run() {
    println!("| Job | Clock, ms | CPU, ms | Peak, MB | File, KB |\n|---|--:|--:|--:|--:|");
    let pinned = |core| format!("taskset -c {core} {} --count 1000", PLAIN.replace("out.pdf", "/dev/null"));
    std::fs::write("both.sh", format!("{} & {}; wait", pinned(0), pinned(1))).unwrap();
    let hashes = compare(
        15,
        &[
            ("1,000 of 30×30 with keys: baseline", BASELINE),
            ("mazepress, one core", &format!("taskset -c 0 {PLAIN} --count 1000")),
            ("mazepress, two cores", &format!("taskset -c 0,1 {PLAIN} --count 1000")),
            ("Control: the one-core job on both cores at once", "sh both.sh"),
            ("mazepress, two cores, 10,000", &format!("taskset -c 0,1 {PLAIN} --count 10000")),
        ],
    );
    assert_eq!(hashes[1], hashes[2], "one core and two wrote different bytes");
    std::fs::write("maze.yaml", CTRLGRID).unwrap();
    compare(
        1,
        &[("ctrlgrid, 1,000", "ctrlgrid generate --def maze.yaml --pages 1000 --seed 1 --out out.pdf")],
    );
    compare(
        9,
        &[("Carve and solve 1000×1000: amaze", "baseline carve"), ("The same carve: mazepress", "carve")],
    );
    let graded = format!("taskset -c 0 {GRADED}");
    std::fs::write("class.txt", NAMES.replace(' ', "\n")).unwrap();
    compare(
        5,
        &[
            ("The baseline, in turn with the graded sets", BASELINE),
            ("1,000 `medium`", &format!("{graded} --count 1000")),
            ("The same as a zip of PDFs", &format!("{} --count 1000", graded.replace(".pdf", ".zip"))),
            ("10,000 `medium`", &format!("{graded} --count 10000")),
            ("1,000 `hard`", &format!("{graded} --count 1000 --preset hard")),
            (
                "30 name mazes at `easy`",
                &format!("{graded} --preset easy --word {{name}} --roster class.txt"),
            ),
            ("1,000 of `times 6 7 8`", &format!("{graded} --count 1000 --skill times6,7,8")),
            ("1,000 of `multiples 7`", &format!("{graded} --count 1000 --skill multiples7")),
            ("1,000 of `count 1-30`", &format!("{graded} --count 1000 --skill count1-30")),
            ("30 `master`", &format!("{graded} --count 30 --preset master")),
        ],
    );
    compare(101, &[("One `medium` sheet", GRADED)]);

    let times: Vec<f64> = (0..500)
        .map(|seed| measure(&format!("mazepress make --tile-puzzle full --seed {seed} -o out.pdf"))[0])
        .collect();
    let [median, worst] = [0.5, 1.0].map(|share| quantile(times.iter().copied(), share));
    println!("\nA `full` tile puzzle, over 500 seeds: median {median:.0} ms, worst {worst:.0} ms.");
}

pub fn tags_and_books() {
    println!("| Job | Clock, ms | CPU, ms | Peak, MB | File, KB |\n|---|--:|--:|--:|--:|");
    for (name, flags, runs) in [
        ("1,000 `medium`", "--count 1000", 21),
        ("10,000 `medium`", "--count 10000", 5),
        ("1,000 `starter`", "--count 1000 --preset starter", 21),
        ("One `medium` sheet", "--count 1", 101),
    ] {
        let line = format!("taskset -c 0 {GRADED} {flags}");
        compare(runs, &[(name, &line), ("With no tags", &format!("{line} --no-tagged"))]);
    }
    let book = format!("{GRADED} --book interior --count 236");
    compare(
        5,
        &[
            ("A book of `hard` mazes", &format!("{book} --preset hard")),
            ("With mixed grids", &format!("{book} --preset hard --grid mixed")),
            ("With mixed outlines", &format!("{book} --preset hard --outline mixed")),
        ],
    );
}

/// Times one sheet and thirty of every outline, each as the median of three runs.
pub fn pictures() {
    let names = outlines();
    println!("| Preset | One sheet, ms | Slowest | 30 sheets, ms | Slowest |\n|---|--:|--:|--:|--:|");
    for preset in ["starter", "easy", "medium", "tricky", "hard", "expert", "master"] {
        let [one, thirty] = [1, 30].map(|count| {
            let time = |name: &String| {
                let line = format!("{GRADED} --preset {preset} --outline {name} --count {count}");
                quantile((0..3).map(|_| measure(&line)[0]), 0.5)
            };
            let times: Vec<f64> = names.iter().map(time).collect();
            let [median, worst] = [0.5, 1.0].map(|share| quantile(times.iter().copied(), share));
            let slowest = &names[times.iter().position(|&time| time == worst).unwrap()];
            format!("{median:.0} | {worst:.0}, `{slowest}`")
        });
        println!("| `{preset}` | {one} | {thirty} |");
    }
}

/// Times thirty of each sort of first maze, on one core.
pub fn first_mazes() {
    println!("| 30 sheets | Clock, ms | CPU, ms | Peak, MB | File, KB |\n|---|--:|--:|--:|--:|");
    let scenes = ["starter", "easy", "medium", "tricky"].map(|level| format!("--scene --preset {level}"));
    let others = ["--scene --preset starter --rise-to medium", "--pencil series", "--write Oliver"];
    for flags in scenes.into_iter().chain(others.map(String::from)) {
        compare(9, &[(&format!("`{flags}`"), &format!("taskset -c 0 {GRADED} --count 30 {flags}"))]);
    }
    compare(
        9,
        &[(
            "`--scene --preset tricky`, on two cores",
            &format!("{GRADED} --count 30 --scene --preset tricky"),
        )],
    );
}

/// Times one sheet of each puzzle at `master` with its key, as a whole command on one core, over 100 seeds.
pub fn puzzles() {
    println!("| One sheet at `master` | Median, ms | Worst, ms |\n|---|--:|--:|");
    let rules = ["jump", "arrows", "no-left", "shapes"].map(|rule| format!("--rule {rule}"));
    let tasks = ["follow", "write", "debug", "repeat"].map(|task| format!("--coding {task}"));
    let hidden = ["--reveal", "--reveal --word Amy", "--reveal --word Oliver", "--reveal --word Christopher"]
        .map(String::from);
    for flags in [rules, tasks, hidden].concat() {
        let time = |seed| {
            measure(&format!("taskset -c 0 mazepress make {flags} --preset master --seed {seed} -o out.pdf"))
                [0]
        };
        let times = Vec::from_iter((0..100).map(time));
        let [median, worst] = [0.5, 1.0].map(|share| quantile(times.iter().copied(), share));
        println!("| `{flags}` | {median:.0} | {worst:.0} |");
    }
}

/// Times 1,000 sheets with their keys, for each family at three levels.
pub fn families() {
    let phrases = QUIZZES.iter().flat_map(|row| row.1);
    let runs = phrases.flat_map(|phrase| ["medium", "tricky", "master"].map(|preset| (phrase, preset))).map(
        |(phrase, preset)| {
            let skill = phrase.replace(' ', "~");
            let [time, cpu, ..] = measure(&format!(
                "mazepress make --skill {skill} --preset {preset} --count 1000 --seed 1 -o out.pdf"
            ));
            (time, cpu, phrase, preset)
        },
    );
    let runs: Vec<_> = runs.collect();
    let (time, cpu, phrase, preset) = runs.iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    let median = quantile(runs.iter().map(|run| run.0), 0.5);
    println!(
        "\n1,000 sheets of a family: median {median:.0} ms, and at worst {time:.0} ms with {cpu:.0} ms of CPU, for `{phrase}` at `{preset}`."
    );
}
