//! Printed codes: forgiving to type, hard to mistype, and pinned for ever.

use serde_json::{Value, json};

use crate::support::{PRESETS, choices, manifest, maze, refusal, try_spec};

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// FNV-1a of what makes a puzzle the one that was printed. Cells count by their places in a box of their own.
fn fingerprint(sheet: &Value) -> String {
    let fields: &[&str] = if sheet["kind"] == "maze" {
        &["settings", "start", "goal"]
    } else {
        &["tokens", "tiles", "solution"]
    };
    let mut passages: Vec<[u32; 2]> = serde_json::from_value(sheet["passages"].clone()).unwrap_or_default();
    passages.sort_unstable();
    let text =
        fields.iter().map(|field| sheet[field].to_string()).collect::<String>() + &format!("{passages:?}");
    format!(
        "{:016x}",
        text.bytes().fold(0xCBF2_9CE4_8422_2325u64, |hash, byte| (hash ^ u64::from(byte))
            .wrapping_mul(0x100_0000_01B3))
    )
}

/// Each row's request and fingerprint. Rows are only ever added.
fn pinned() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../pinned/codes.tsv")
        .lines()
        .filter(|line| !line.starts_with("# "))
        .map(|line| line.split_once('\t').unwrap())
}

#[test]
fn every_pinned_code_and_date_gives_its_puzzle() {
    for (request, pinned) in pinned() {
        assert_eq!(fingerprint(&manifest(request)["sheets"][0]), pinned, "{request}");
    }
}

#[test]
fn the_pinned_table_covers_everything_that_a_code_can_say() {
    let sheets: Vec<Value> = pinned().map(|(request, _)| manifest(request)["sheets"][0].take()).collect();
    let covers =
        |pointer: &str, word: &str| sheets.iter().any(|sheet| sheet.pointer(pointer) == Some(&json!(word)));
    for option in ["grid", "outline", "algorithm", "goal"] {
        for word in choices(option) {
            assert!(covers(&format!("/settings/{option}"), &word), "add a row with {option} {word}");
        }
    }
    assert!(choices("tile_puzzle").iter().all(|size| covers("/size", size)));
    assert!(
        covers("/settings/outline", "mask")
            && covers("/settings/outline", "word")
            && covers("/date", "2027-01-04")
    );
}

#[test]
fn a_presets_code_is_short_and_gives_its_maze_on_any_paper() {
    for preset in PRESETS {
        let made = manifest(&format!("preset={preset}"))["sheets"][0].take();
        let code = made["code"].as_str().unwrap();
        assert!(code.len() <= 20, "{code}");
        let again = manifest(&format!("codes={code}&paper=a3&landscape=true"))["sheets"][0].take();
        assert_eq!(
            (fingerprint(&again), &again["preset"], &again["code"]),
            (fingerprint(&made), &made["preset"], &made["code"])
        );
    }
}

#[test]
fn case_spaces_and_look_alike_letters_are_forgiven() {
    let code = (0..)
        .map(|seed| maze(&format!("seed={seed}")).code)
        .find(|code| code.contains('0') && code.contains('1'))
        .unwrap();
    for typed in [
        code.to_lowercase(),
        code.replace('-', ""),
        code.replace('-', " "),
        code.replace('0', "O").replace('1', "l"),
        code.replace('-', "–"),
    ] {
        assert_eq!(maze(&format!("codes= {typed} ")).code, code);
    }
}

#[test]
fn every_wrong_character_swap_and_omission_is_refused() {
    for request in
        ["preset=medium", "grid=hex&outline=cat&braid=0.123", "daily=2027-01-04", "tile_puzzle=small"]
    {
        let code: Vec<char> =
            manifest(request)["sheets"][0]["code"].as_str().unwrap().replace('-', "").chars().collect();
        for place in 0..code.len() {
            let (mut swapped, mut short) = (code.clone(), code.clone());
            swapped.swap(place, (place + 1).min(code.len() - 1));
            short.remove(place);
            let wrong =
                ALPHABET.chars().map(|letter| [&code[..place], &[letter], &code[place + 1..]].concat());
            for typed in wrong.chain([swapped, short]).filter(|typed| *typed != code) {
                let error = refusal(&format!("codes={}", String::from_iter(typed)));
                assert!(error.code() == "invalid_code" && error.message().contains("mistyped"), "{error}");
            }
        }
    }
}

#[test]
fn a_mask_or_a_word_is_asked_for_again_by_name() {
    for (field, right, wrong) in [("word", "Zoë", "Zoe"), ("mask", "####,#..#,####", "####,#.##,####")] {
        let made = maze(&format!("{field}={right}"));
        for request in [format!("codes={}", made.code), format!("codes={}&{field}={wrong}", made.code)] {
            let error = mazepress::Job::new(&try_spec(&request).unwrap()).unwrap_err();
            assert_eq!((error.code(), error.field()), ("missing_shape", Some(field)));
        }
        assert_eq!(maze(&format!("codes={}&{field}={right}", made.code)).passages, made.passages);
    }
}
