//! What each puzzle promises, as a second solver finds it.

use std::collections::HashSet;

use rayon::prelude::*;
use serde_json::{Value, json};

use super::{boards, every_sort, sheets};
use crate::support::{PRESETS, puzzles, sample, share_of};

fn assert_sound(request: &str) -> Vec<Value> {
    let all = sheets(request);
    let fault = all.par_iter().find_map_any(|sheet| Some((&sheet["code"], puzzles::check(sheet).err()?)));
    assert_eq!(fault, None, "{request}");
    all
}

/// The lower levels are the cheaper, and have the least room to keep their promises in.
#[test]
fn twenty_thousand_sheets_keep_their_promises() {
    let mut total = 0;
    for sort in every_sort() {
        let counts = if sort.starts_with("reveal") {
            [100, 200, 200, 100, 60, 40, 40]
        } else {
            [210, 800, 700, 400, 180, 80, 40]
        };
        for (preset, count) in PRESETS.iter().zip(counts.map(share_of)) {
            // A job has no two alike, and the smallest boards are too few for a large one.
            for done in (0..count).step_by(100) {
                total += assert_sound(&format!(
                    "{sort}&preset={preset}&count={}&seed={done}",
                    (count - done).min(100)
                ))
                .len();
            }
        }
    }
    assert!(total >= share_of(20_000), "{total}");
}

#[test]
fn the_second_solver_fails_a_spoiled_sheet() {
    for sort in every_sort() {
        for sheet in sheets(&format!("{sort}&preset=tricky&count=3")) {
            let route: Vec<usize> = serde_json::from_value(sheet["route"].clone()).unwrap();
            let is_refused = |spoil: &dyn Fn(&mut Value)| {
                let mut spoiled = sheet.clone();
                spoil(&mut spoiled);
                puzzles::check(&spoiled).is_err()
            };
            assert!(!is_refused(&|_| {}), "{sort}");
            assert!(is_refused(&|own| _ = own["route"].as_array_mut().unwrap().remove(2)), "{sort}");
            let on_the_route =
                |ends: &Value| route[1..3].iter().all(|&cell| ends[0] == cell || ends[1] == cell);
            let blocked = |own: &mut Value| match own["passages"].as_array_mut() {
                Some(passages) => {
                    *passages.iter_mut().find(|ends| on_the_route(ends)).unwrap() =
                        json!([route[0], route[0]])
                }
                None => own["labels"][route[1]] = Value::Null,
            };
            assert!(is_refused(&blocked), "{sort}");
            let broken_promise = |own: &mut Value| match sort.split_once('=').unwrap() {
                ("reveal", _) => own["picture"] = json!(route[..route.len() * 3 / 4]),
                ("rule", _) => own["stats"]["choices"] = json!(0),
                (_, "follow") => own["pictures"][route[1]] = own["pictures"][route[route.len() - 1]].clone(),
                (_, "debug") => own["printed"] = own["program"].clone(),
                _ => own["printed"].as_array_mut().unwrap().push(Value::Null),
            };
            assert!(is_refused(&broken_promise), "{sort}");
        }
    }
}

#[test]
fn the_second_solver_finds_a_rival_route_and_an_easy_one() {
    let board = |labels: &str, route: &[usize]| {
        let (cells, labels) = (
            Vec::from_iter((0..9).map(|cell| [cell % 3 * 10, cell / 3 * 10])),
            Vec::from_iter(labels.chars().map(String::from)),
        );
        puzzles::check(
            &json!({"kind": "rule", "rule": "jump", "preset": "easy", "cells": cells, "labels": labels, "start": 0, "goal": 8, "route": route}),
        )
    };
    assert_eq!(board("21211121*", &[0, 2, 8]).unwrap_err(), "it has a shorter route, or another as short");
    assert_eq!(board("21299999*", &[0, 2, 8]).unwrap_err(), "too few of its moves are choices");
    let mut open = sheets("coding=write&preset=medium").remove(0);
    open["passages"] = sheets("coding=follow&preset=medium")[0]["passages"].clone();
    assert_eq!(puzzles::check(&open).unwrap_err(), "not exactly one program fits");
    let easy = sheets("rule=jump&preset=easy&count=40").into_iter().filter_map(|mut sheet| {
        sheet["preset"] = json!("tricky");
        puzzles::check(&sheet).err()
    });
    assert_eq!(HashSet::from_iter(easy), HashSet::from(["heading for the finish solves it".to_owned()]));
}

#[test]
fn a_class_has_different_puzzles_of_one_length_and_the_levels_rise() {
    for sort in sample(boards()) {
        let measure = |preset: &&str| {
            let class = sheets(&format!("{sort}&preset={preset}&count=36"));
            let looks = class.iter().map(|sheet| {
                ["labels", "passages", "marks", "pictures", "start", "goal"]
                    .map(|field| sheet[field].to_string())
            });
            assert_eq!(looks.collect::<HashSet<_>>().len(), 36, "{sort} {preset}");
            let length = |sheet: &Value| {
                sheet["stats"]["route"]
                    .as_u64()
                    .unwrap_or_else(|| sheet["printed"].to_string().matches(',').count() as u64)
            };
            assert!(class.iter().all(|sheet| length(sheet) == length(&class[0])), "{sort} {preset}");
            [length(&class[0]), class.iter().filter_map(|sheet| sheet["stats"]["choices"].as_u64()).sum()]
        };
        let levels = Vec::from_iter(PRESETS.iter().map(measure));
        assert!(
            levels.windows(2).all(
                |pair| pair[0][0] < pair[1][0] && (pair[0][1] < pair[1][1] || sort.starts_with("coding"))
            ),
            "{sort}: {levels:?}"
        );
    }
}

#[test]
fn every_step_of_a_climb_can_be_made_and_its_code_gives_it_again() {
    for sort in every_sort() {
        let count = if sort.starts_with("reveal") { 14 } else { share_of(90) };
        let all = assert_sound(&format!("{sort}&preset=starter&rise_to=master&count={count}"));
        let codes = Vec::from_iter(all.iter().map(|sheet| &sheet["code"]));
        for (sheet, again) in all.iter().zip(sheets(&json!({ "codes": codes }).to_string())) {
            assert!(
                ["labels", "passages", "route", "printed", "pictures"]
                    .iter()
                    .all(|&field| sheet[field] == again[field]),
                "{}",
                sheet["code"]
            );
        }
    }
}
