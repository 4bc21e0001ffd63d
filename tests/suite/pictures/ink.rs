//! What the ink of a smooth maze must show. Each outline and name is tried at some level on some grid, and with
//! `ALL_PICTURES=1` at every level on every grid, which takes about half an hour.

use std::collections::HashSet;

use super::paper::{NOWHERE, Paper};
use super::{COMMON_NAMES, GRIDS, outlines};
use crate::support::PRESETS;
use crate::support::pdf::{Picture, pages};

const SHADE: u8 = 222;

/// Gives each shape with its levels and its grids.
fn requests(shapes: impl Iterator<Item = String>) -> Vec<String> {
    let wants_all = std::env::var_os("ALL_PICTURES").is_some();
    let of_shape = |(index, shape): (usize, String)| {
        let all = (0..PRESETS.len()).flat_map(|level| (0..GRIDS.len()).map(move |grid| (level, grid)));
        let own = all.filter(move |&pair| wants_all || pair == ([0, 1, 0, 2, 0, 3, 4][index % 7], index % 3));
        own.map(move |(level, grid)| {
            format!("{shape}&preset={}&grid={}&braid=0&seed={index}", PRESETS[level], GRIDS[grid])
        })
    };
    shapes.enumerate().flat_map(of_shape).collect()
}

fn faults_of_corridors(paper: &Paper) -> Vec<String> {
    let faults = [("a pinch before", paper.pinched()), ("a leak round", paper.leaks())];
    faults
        .into_iter()
        .filter_map(|(fault, places)| {
            Some(format!("{fault} {} places, as at {:?}", places.len(), places.first()?))
        })
        .collect()
}

/// The last things that a sheet fills are an arrow and a picture for each end.
fn faults_of_ends(paper: &Paper) -> Vec<String> {
    let mut faults =
        Vec::from_iter((paper.separation() < 0.45).then(|| format!("ends {:.2} apart", paper.separation())));
    let page = &pages(&paper.pdf)[0];
    for picture in
        page.fills.iter().rev().step_by(2).take(2).filter(|mark| mark.bounds.size().max_side() > 24.0)
    {
        let frame = picture.bounds.inflate(1.5, 1.5);
        let along = (0..=100).map(|step| f64::from(step) / 100.0);
        let mut round = along.flat_map(|share| {
            let [x, y] = [frame.x0 + frame.width() * share, frame.y0 + frame.height() * share];
            [[x, frame.y0], [x, frame.y1], [frame.x0, y], [frame.x1, y]]
        });
        let arrows =
            || page.fills.iter().rev().skip(1).step_by(2).take(2).map(|arrow| arrow.bounds.inflate(1.5, 1.5));
        let is_clear = |at: [f64; 2]| {
            (paper.owners[paper.pixel(at)] == NOWHERE && !paper.is_shut[paper.pixel(at)])
                || arrows().any(|arrow| arrow.contains((at[0], at[1])))
        };
        faults.extend((!round.all(is_clear)).then(|| "a picture touches the ink".into()));
    }
    faults
}

fn faults_of_key(paper: &Paper) -> Vec<String> {
    let (key, neighbours) =
        (Picture::of(&paper.pdf, 2, paper.scale).image.into_raw(), paper.maze.neighbours());
    let mut is_filled = vec![false; neighbours.len()];
    paper.maze.filled.iter().for_each(|&cell| is_filled[cell] = true);
    // A cell's pixels may reach into its neighbours, and a little way beyond them at the mouth of a dead end.
    let is_deep: Vec<bool> = (0..neighbours.len())
        .map(|cell| is_filled[cell] && neighbours[cell].iter().all(|&next| is_filled[next]))
        .collect();
    let inside = || (0..key.len()).filter(|&pixel| paper.owners[pixel] != NOWHERE);
    let is_at_mouth = |pixel: usize| {
        let (mut front, mut seen) = (vec![pixel], HashSet::new());
        for _ in 0..(0.5 * paper.maze.corridor() * paper.scale) as usize {
            let round = front.iter().flat_map(|&pixel| paper.round(pixel).take(4));
            front = round.filter(|&next| paper.owners[next] != NOWHERE && seen.insert(next)).collect();
        }
        seen.iter().any(|&near| !is_deep[paper.owners[near]])
    };
    let is_unshaded =
        |&pixel: &usize| is_deep[paper.owners[pixel]] && key[pixel] > SHADE + 20 && !is_at_mouth(pixel);
    let is_on_wall = |&pixel: &usize| {
        let is_route = f64::from(key[pixel]) < f64::from(paper.greys[pixel]) * 0.7;
        is_route && paper.round(pixel).take(4).any(|next| paper.greys[next] < 100)
    };
    let faults =
        [("no shading", inside().find(is_unshaded)), ("the route on a wall", inside().find(is_on_wall))];
    faults
        .into_iter()
        .filter_map(|(fault, pixel)| Some(format!("{fault} at {:?}", paper.in_points(pixel?))))
        .collect()
}

fn assert_sound(requests: &[String], checks: &[fn(&Paper) -> Vec<String>]) {
    let faults_of = |request: &String| {
        let paper = Paper::new(request);
        let faults = checks.iter().flat_map(|check| check(&paper));
        faults.map(|fault| format!("{request}: {fault}\n")).collect::<String>()
    };
    let faults: String = requests.iter().map(faults_of).collect();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn no_outline_pinches_or_leaks_and_its_ends_and_key_are_clear() {
    let requests = requests(outlines().map(|outline| format!("outline={outline}")));
    assert_sound(&requests, &[faults_of_corridors, faults_of_ends, faults_of_key]);
}

#[test]
fn no_name_pinches_or_leaks_and_its_ends_and_key_are_clear() {
    let names = COMMON_NAMES.into_iter().chain(["Anne-Marie", "Mary Jane", "محمد", "שרה", "प्रिया", "王芳"]);
    let requests = requests(names.map(|name| format!("word={name}&theme=bee")));
    assert_sound(&requests, &[faults_of_corridors, faults_of_ends, faults_of_key]);
}

#[test]
fn no_style_pinches_or_leaks() {
    let looks = ["style=rounded", "style=paths", "large_print=true", "large_print=true&style=paths"];
    let shapes = outlines()
        .step_by(4)
        .zip(looks.iter().cycle())
        .map(|(outline, look)| format!("outline={outline}&{look}"));
    assert_sound(&requests(shapes), &[faults_of_corridors]);
}

#[test]
fn the_checks_find_a_loop_and_a_gap_that_is_too_narrow() {
    let mut paper = Paper::new("outline=heart&preset=easy&braid=0.5");
    assert!(!paper.leaks().is_empty() && paper.pinched().is_empty());
    paper.maze.stats.corridor_mm *= 2.6;
    assert!(!paper.pinched().is_empty());
}
