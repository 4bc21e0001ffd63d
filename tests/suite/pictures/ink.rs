//! What the ink of a smooth maze must show. An outline or a name is tried at some level on some grid, and with
//! `ALL_PICTURES=1` at every level on every grid. With `EVERY_CASE=1` too, that takes about half an hour.

use super::{COMMON_NAMES, GRIDS, outlines};
use crate::support::paper::{Door, Paper, faults_of_corridors, faults_of_ends, faults_of_key};
use crate::support::pdf::Picture;
use crate::support::{PRESETS, make, maze, sample, try_job};

fn printed(request: &str) -> Paper {
    let (pdf, maze) = (make(request), maze(request));
    let (dpi, has_roads) =
        ((72.0 * 30.0 / maze.corridor()).max(90.0).round(), request.contains("style=paths"));
    // hayro puts spikes on a broad line that turns tightly, which poppler does not, so roads are read from a PNG.
    let image = if has_roads {
        image::load_from_memory(&make(&format!("{request}&format=png&dpi={dpi}"))).unwrap().into_luma8()
    } else {
        Picture::of(&pdf, 1, dpi / 72.0).image
    };
    let sheet = try_job(request).unwrap().sheets().next().unwrap().unwrap();
    let made = sheet.maze().unwrap();
    let doors = [(made.entrance(), maze.start), (made.exit(), maze.goal)].map(|(door, cell)| {
        let door = door.unwrap();
        Door { at: door.at, outward: door.outward, cell_centre: made.cells().nth(cell).unwrap() }
    });
    Paper::new(pdf, maze, image, dpi / 72.0, has_roads, doors)
}

/// Gives each shape with its levels and its grids.
fn requests(shapes: impl Iterator<Item = String>) -> Vec<String> {
    let wants_all = std::env::var_os("ALL_PICTURES").is_some();
    let of_shape = |(index, shape): (usize, String)| {
        let all = (0..PRESETS.len()).flat_map(|level| (0..GRIDS.len()).map(move |grid| (level, grid)));
        let pairs =
            all.filter(move |&pair| wants_all || pair == ([0, 1, 0, 2, 0, 3, 4][index % 7], index % 3));
        pairs.map(move |(level, grid)| {
            format!("{shape}&preset={}&grid={}&braid=0&seed={index}", PRESETS[level], GRIDS[grid])
        })
    };
    shapes.enumerate().flat_map(of_shape).collect()
}

fn assert_sound(requests: &[String], checks: &[fn(&Paper) -> Vec<String>]) {
    let faults_of = |request: &String| {
        let paper = printed(request);
        let faults = checks.iter().flat_map(|check| check(&paper));
        faults.map(|fault| format!("{request}: {fault}\n")).collect::<String>()
    };
    let faults: String = requests.iter().map(faults_of).collect();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn no_outline_pinches_or_leaks_and_its_ends_and_key_are_clear() {
    let requests = requests(sample(outlines()).map(|outline| format!("outline={outline}&style=walls")));
    assert_sound(&requests, &[faults_of_corridors, faults_of_ends, faults_of_key]);
}

#[test]
fn no_name_pinches_or_leaks_and_its_ends_and_key_are_clear() {
    let names = COMMON_NAMES.into_iter().chain(["Anne-Marie", "Mary Jane", "محمد", "שרה", "प्रिया", "王芳"]);
    let requests = requests(sample(names).map(|name| format!("word={name}&theme=bee")));
    assert_sound(&requests, &[faults_of_corridors, faults_of_ends, faults_of_key]);
}

#[test]
fn no_style_pinches_or_leaks() {
    let looks =
        ["style=rounded", "style=paths", "large_print=true&style=walls", "large_print=true&style=paths"];
    let shapes = outlines()
        .step_by(4)
        .zip(looks.iter().cycle())
        .map(|(outline, look)| format!("outline={outline}&{look}"));
    assert_sound(&requests(shapes), &[faults_of_corridors]);
}

#[test]
fn the_checks_find_a_loop_and_a_gap_that_is_too_narrow() {
    let mut paper = printed("outline=heart&preset=easy&braid=0.5&style=walls");
    assert!(!paper.leaks().is_empty() && paper.pinched().is_empty());
    paper.maze.stats.corridor_mm *= 2.6;
    assert!(!paper.pinched().is_empty());
}

#[test]
fn the_check_of_a_key_finds_a_dead_end_that_is_not_shaded() {
    let unshaded = faults_of_key(&printed("outline=heart&preset=easy&braid=0&style=walls&key_style=route"));
    assert!(unshaded.iter().any(|fault| fault.contains("no shading")), "{unshaded:?}");
}
