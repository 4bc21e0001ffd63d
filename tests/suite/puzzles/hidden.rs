//! What a route may draw, and what happens where it cannot.

use std::collections::HashSet;

use mazepress::Outline;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::sheets;
use crate::support::pdf::pages;
use crate::support::{PRESETS, make, puzzles, refusal, try_job, try_manifest};

/// Gives the last words above the foot of each key.
fn answers(mut request: Value) -> Vec<String> {
    (request["reveal"], request["keys"], request["hide"]) =
        (json!(true), json!("only"), json!(["code", "number", "level"]));
    pages(&make(&request.to_string())).iter().map(|page| page.texts.last().unwrap().text.clone()).collect()
}

#[test]
fn an_outline_is_drawn_from_the_level_that_its_refusal_names() {
    let drawn = Outline::all()[1..].par_iter().filter(|outline| {
        let at =
            |preset: &str| try_manifest(&format!("reveal=true&outline={outline}&preset={preset}&count=2"));
        let refused = at("easy").unwrap_err();
        let Some(least) = PRESETS.iter().position(|preset| refused.hint().unwrap().contains(preset)) else {
            assert_eq!(refused.field(), Some("outline"));
            return false;
        };
        assert!(at(PRESETS[least - 1]).is_err(), "{outline}");
        for preset in &PRESETS[least..] {
            let made = at(preset).unwrap_or_else(|error| panic!("{outline} at {preset}: {error}"));
            assert_eq!(puzzles::check(&made["sheets"][1]), Ok(()), "{outline} at {preset}");
        }
        true
    });
    assert!(drawn.count() >= 60);
    assert_eq!(sheets("reveal=true&outline=dinosaur&preset=expert")[0]["settings"]["outline"], "dinosaur");
}

#[test]
fn a_mixture_repeats_nothing_early_and_has_only_what_reads() {
    let outlines = |request: &str| {
        Vec::from_iter(
            sheets(request).iter().map(|sheet| sheet["settings"]["outline"].as_str().unwrap().to_owned()),
        )
    };
    assert_eq!(HashSet::<String>::from_iter(outlines("reveal=true&preset=hard&count=30")).len(), 30);
    assert_eq!(HashSet::<String>::from_iter(outlines("reveal=true&rise_to=master&count=30")).len(), 30);
    assert!(
        outlines("reveal=true&count=30")
            .iter()
            .all(|outline| try_manifest(&format!("reveal=true&outline={outline}")).is_ok())
    );
    assert_eq!(refusal("reveal=true&topic=sea&preset=easy").field(), Some("preset"));
    assert!(answers(json!({"preset": "easy", "count": 3})).iter().all(|answer| answer.parse::<u8>().is_ok()));
}

#[test]
fn a_pupil_whose_level_is_too_small_has_their_initial() {
    let at = |name: &str, preset: &str| json!({"name": name, "preset": preset});
    let pupils = json!([
        "Ada Marsh",
        at("Bilal Khan", "easy"),
        at("Émile", "starter"),
        at("明", "easy"),
        "Wolfeschlegelsteinhausen",
        "Олена",
        "محمد"
    ]);
    let names = json!({"pupils": pupils, "word": "{name}", "preset": "master"});
    let said = answers(names.clone());
    assert_eq!([&said[..3], &said[4..6]].concat(), ["ADA", "B", "E", "W", "ОЛЕНА"]);
    assert!(said[3].parse::<u8>().is_ok());
    let pictures = json!({"pupils": ["Ada", at("Bilal", "easy")], "outline": "dinosaur", "preset": "expert", "reveal": true});
    assert_eq!(answers(pictures.clone()), ["Dinosaur", "B"]);
    let said = try_job(&pictures.to_string()).unwrap().warnings();
    assert!(matches!(&said[..], [warning] if warning.to_string().contains("needs tricky")));
    assert!(refusal("reveal=true&word=Oliver&preset=medium").hint().unwrap().contains("tricky"));
    assert_eq!(refusal("reveal=true&word=Wolfeschlegelsteinhausen&preset=master").field(), Some("word"));
}

#[test]
fn short_names_are_drawn_whole_from_tricky_and_most_others_from_hard() {
    let short = ["Ava", "Max", "Sam", "Amy", "Jo", "Mia", "Leo", "Noah"];
    let longer = ["Zoë", "Oliver", "William", "Émile", "Muhammad", "Charlotte"];
    for (level, preset) in PRESETS.iter().enumerate().skip(3) {
        let names = [&short[..], if level > 3 { &longer } else { &[] }].concat();
        let said = answers(json!({"pupils": names, "word": "{name}", "preset": preset}));
        assert_eq!(said, Vec::from_iter(names.iter().map(|name| name.to_uppercase())), "{preset}");
    }
}

#[test]
fn a_turkish_name_keeps_its_dot_and_its_code_finds_it_again() {
    let request =
        json!({"reveal": true, "word": "{name}", "pupils": ["Selin"], "language": "tr", "preset": "master"});
    assert_eq!(answers(request.clone()), ["SELİN"]);
    let made = sheets(&request.to_string()).remove(0);
    assert_eq!(
        sheets(&json!({"codes": [made["code"]], "word": "Selin"}).to_string())[0]["route"],
        made["route"]
    );
}

#[test]
fn every_letter_can_be_drawn_in_the_smallest_mazes() {
    let letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789БГЖЗИЛПФЧШЮЯΓΔΘΛΠΣΦΨΩ";
    let fails = |&(letter, preset): &(char, &str)| {
        try_manifest(&json!({"reveal": true, "word": letter, "preset": preset}).to_string()).is_err()
    };
    let failed = Vec::from_iter(
        letters
            .chars()
            .flat_map(|letter| PRESETS[..4].iter().map(move |&preset| (letter, preset)))
            .filter(fails),
    );
    assert_eq!(failed, []);
}

#[test]
fn a_teachers_own_picture_is_drawn_and_its_code_needs_it_again() {
    let cross =
        Vec::from_iter((0..9).map(|row| if (3..6).contains(&row) { "#########" } else { "...###..." }));
    let made = sheets(&json!({"reveal": true, "mask": cross, "preset": "tricky"}).to_string()).remove(0);
    assert_eq!(puzzles::check(&made), Ok(()));
    // The route is judged by the mask itself, and not by the picture that the manifest makes of it.
    let columns: usize =
        made["settings"]["size"].as_str().unwrap().split('x').next().unwrap().parse().unwrap();
    let route: Vec<usize> = serde_json::from_value(made["route"].clone()).unwrap();
    let widths = (0..=route.iter().max().unwrap() / columns)
        .map(|row| route.iter().filter(|&&cell| cell / columns == row).count());
    let bands = Vec::from_iter(widths.filter(|&width| width > 3).map(|width| width > 16));
    assert_eq!(
        Vec::from_iter(bands.chunk_by(|a, b| a == b).map(|band| (band[0], band.len()))),
        [(false, 8), (true, 8), (false, 8)]
    );
    assert_eq!(refusal(&format!("codes={}", made["code"].as_str().unwrap())).field(), Some("mask"));
    assert_eq!(
        sheets(&json!({"codes": [made["code"]], "mask": cross}).to_string())[0]["route"],
        made["route"]
    );
    let ring = Vec::from_iter(
        (0..90).map(|row| if row % 89 == 0 { "#".repeat(90) } else { format!("#{}#", ".".repeat(88)) }),
    );
    assert_eq!(refusal(&json!({"reveal": true, "mask": ring}).to_string()).field(), Some("mask"));
}

#[test]
fn a_names_code_is_reprinted_from_the_class_list_on_upright_paper() {
    let made = sheets(r#"{"reveal": true, "word": "{name}", "preset": "master", "pupils": ["Ada Marsh"]}"#)
        .remove(0);
    let again =
        sheets(&json!({"codes": [made["code"]], "pupils": ["Bo", "Ada Marsh"]}).to_string()).remove(0);
    assert!(["name", "cells", "route"].iter().all(|&field| again[field] == made[field]));
    assert_eq!(refusal(&format!("codes={}", made["code"].as_str().unwrap())).field(), Some("word"));
}

#[test]
fn nothing_on_a_sheet_or_in_its_file_gives_the_picture_away() {
    for (request, secret) in [
        ("outline=rocket&theme=rocket", "rocket"),
        ("topic=sea&outline=whale", "whale"),
        ("word=Zebu", "zebu"),
    ] {
        let svg =
            String::from_utf8(make(&format!("reveal=true&preset=expert&keys=none&format=svg&{request}")))
                .unwrap();
        assert!(svg.contains("<desc>A maze") && !svg.to_lowercase().contains(secret), "{request}");
    }
    let with = |more: &str| make(&format!("reveal=true&outline=rocket&{more}"));
    assert_eq!(with("theme=rocket"), with("theme=plain"));
    assert_eq!(refusal("reveal=true&rule=jump").code(), "conflict");
}
