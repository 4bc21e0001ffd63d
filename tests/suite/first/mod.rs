//! First mazes: scenes, white roads, pencil control, small steps, and skills that need no reading.

mod everywhere;
mod ink;
mod pencil;
mod rising;
mod scenes;
mod skills;

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::support::pdf::pages;
use crate::support::{choices, make, manifest};

const STROKES: [&str; 7] = ["lines", "waves", "zigzags", "bumps", "steps", "loops", "spirals"];

#[derive(Debug, Deserialize, PartialEq)]
struct Road {
    points: Vec<[f64; 2]>,
    width_mm: f64,
}

#[derive(Debug, Deserialize)]
struct PencilSheet {
    kind: String,
    code: String,
    stroke: String,
    key_page: Option<u32>,
    roads: Vec<Road>,
}

#[track_caller]
fn pencil_sheets(request: &str) -> Vec<PencilSheet> {
    serde_json::from_value(manifest(request)["sheets"].take()).unwrap()
}

/// Gives the largest text on each page.
fn titles(request: &str) -> Vec<String> {
    let title = |page: crate::support::pdf::Page| {
        let largest = page.texts.iter().filter(|text| text.bounds.x0 < 60.0 && text.bounds.y0 < 70.0);
        largest.max_by(|a, b| a.size.total_cmp(&b.size)).unwrap().text.clone()
    };
    pages(&make(&format!("{request}&keys=none"))).into_iter().map(title).collect()
}

/// Gives the code of one scene of each story, by its title.
fn every_story(preset: &str) -> BTreeMap<String, String> {
    let topics = choices("topic").into_iter().map(|topic| format!("topic={topic}&count=2"));
    let of_request = |which: String| {
        let request = format!("scene=true&preset={preset}&{which}");
        titles(&request).into_iter().zip(crate::support::mazes(&request).into_iter().map(|maze| maze.code))
    };
    topics.chain(["count=26".into()]).flat_map(of_request).collect()
}

#[test]
fn a_scene_whose_last_step_crosses_a_wide_clearing_is_sound() {
    assert_eq!(crate::support::maze("codes=7CCT-SX0S-Y675-14ZM-ACXK").check(), Ok(()));
}
