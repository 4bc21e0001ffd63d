//! Maze files. The methods that cannot fail must agree, and any key must print.
#![no_main]

use mazepress::{Job, MazeFile, Settings, Spec};
use mazepress_fuzz::{or_refused, write};

const METHODS: [&str; 9] = [
    "bfs",
    "astar",
    "two-fronts",
    "dead-end-filling",
    "flood-fill",
    "tremaux",
    "pledge",
    "left-hand",
    "right-hand",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(file) = or_refused(MazeFile::read(bytes)) else { return };
    let solutions = METHODS.map(|method| file.solve(method).unwrap());
    for solution in solutions[..6].iter().filter(|solution| solution.reason().is_none()) {
        assert_eq!(solution.outcome(), solutions[0].outcome());
        assert!(solution.method() == "tremaux" || solution.steps() == solutions[0].steps());
    }
    let mut spec = Spec::new();
    spec.set("key_style", ["fill", "hint"][bytes.len() % 2])
        .unwrap()
        .set("style", ["walls", "rounded", "paths"][bytes.len() / 18 % 3])
        .unwrap();
    or_refused(Job::for_maze_file(&file, METHODS[bytes.len() % 9], &spec, &Settings::new())).inspect(write);
});
