//! Printed codes: forgiving to type, hard to mistype, and pinned for ever.

use std::collections::HashMap;
use std::sync::LazyLock;

use mazepress::{Code, Door, Format, Job, Maze};
use serde_json::{Value, json};

use crate::support::{MM, PRESETS, choices, manifest, maze, refusal, try_spec, warnings, written};

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

fn fnv_1a(text: &str) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    format!("{:016x}", text.bytes().fold(0xCBF2_9CE4_8422_2325, step))
}

/// Takes only the named fields of a table, so that a field which is added later changes no fingerprint.
fn named(table: &Value, fields: &[&str]) -> Value {
    fields.iter().map(|&field| (field, table.get(field).expect(field).clone())).collect()
}

/// Gives each road's width in millimetres, and where it ends and how far it goes in halves of that width.
fn roads_in_widths(roads: &Value) -> Value {
    let of_road = |road: &Value| {
        let (points, width) = (road["points"].as_array().unwrap(), road["width_mm"].as_f64().unwrap());
        let along = |axis: usize| {
            Vec::from_iter(points.iter().map(|at| at[axis].as_f64().unwrap() / MM / width * 2.0))
        };
        let measures = [0, 1].map(along).map(|places| {
            let travelled: f64 = places.windows(2).map(|step| (step[1] - step[0]).abs()).sum();
            [places[places.len() - 1] - places[0], travelled].map(|length| (length + 0.37).floor())
        });
        json!([(width * 2.0).round(), measures])
    };
    roads.as_array().unwrap().iter().map(of_road).collect()
}

/// Hashes what the manifest says of a puzzle: a maze's settings, ends, passages and letters, a skill's labels, or the tiles and their moves.
fn fingerprint(sheet: &Value) -> String {
    let each_named = |list: &str, fields| -> Value {
        sheet[list].as_array().unwrap().iter().map(|item| named(item, fields)).collect()
    };
    let parts = if sheet["kind"] == "maze" {
        let settings = ["grid", "size", "outline", "algorithm", "braid", "weave", "goal"];
        [named(&sheet["settings"], &settings), sheet["start"].clone(), sheet["goal"].clone()]
    } else if sheet["kind"] == "skill" {
        [named(sheet, &["form", "route"]), sheet["answers"].clone(), sheet["filled"].clone()]
    } else if sheet["kind"] == "rule" {
        [named(sheet, &["rule", "start", "goal"]), sheet["route"].clone(), sheet["marks"].clone()]
    } else if sheet["kind"] == "coding" {
        [
            named(sheet, &["task", "start", "program", "printed"]),
            sheet["heading"].clone(),
            sheet["pictures"].clone(),
        ]
    } else if sheet["stroke"] == "write" {
        // The shapes of the letters are only drawing.
        [sheet["stroke"].clone(), json!(sheet["roads"].as_array().unwrap().len()), Value::Null]
    } else if sheet["kind"] == "pencil" {
        [sheet["stroke"].clone(), roads_in_widths(&sheet["roads"]), Value::Null]
    } else {
        let tiles = each_named("tiles", &["doors", "walls", "stairs", "triangles", "squares"]);
        [sheet["tokens"].clone(), tiles, each_named("solution", &["action", "token", "to"])]
    };
    let mut passages: Vec<[u32; 2]> = serde_json::from_value(sheet["passages"].clone()).unwrap_or_default();
    passages.sort_unstable();
    let letters = ["labels", "letters", "word", "mistakes"]
        .map(|field| sheet.get(field).map(Value::to_string).unwrap_or_default())
        .concat();
    fnv_1a(&format!("{}{}{}{passages:?}{letters}", parts[0], parts[1], parts[2]))
}

/// Hashes the way that each door faces, in tens of degrees, and where each cell lies from the first, in quarters
/// of a corridor. The odd offsets keep the rounding away from the angles and places that grids really have.
fn places_fingerprint(maze: &Maze) -> String {
    let facing = |door: Option<Door>| match door.map(|door| door.outward) {
        Some([x, y]) => (((y.atan2(x).to_degrees() + 363.7) / 10.0) as u32 % 36).to_string(),
        None => "none".into(),
    };
    let first = maze.cells().next().unwrap();
    let place = |cell: [f64; 2]| [0, 1].map(|axis| ((cell[axis] - first[axis]) * 4.0 + 0.37).floor() as i32);
    let places: Vec<[i32; 2]> = maze.cells().map(place).collect();
    fnv_1a(&format!("{} {}{places:?}", facing(maze.entrance()), facing(maze.exit())))
}

/// Gives each row's request and fingerprint.
fn rows(table: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    table.lines().filter(|line| !line.starts_with("# ")).map(|line| line.split_once('\t').unwrap())
}

const PUZZLES: &str = include_str!("../pinned/codes.tsv");
const PLACES: &str = include_str!("../pinned/places.tsv");

/// A pinned request may end with the name of a picture in `tests/pinned/masks`, or of a file of items beside that.
fn pinned_job(row: &str) -> Job {
    let (request, picture) =
        row.split_once("&mask_file=").map_or((row, None), |(rest, name)| (rest, Some(name)));
    let (request, items) =
        request.split_once("&items_file=").map_or((request, None), |(rest, name)| (rest, Some(name)));
    let mut spec = try_spec(request).unwrap();
    if let Some(name) = items {
        spec.set_items_file(
            &std::fs::read(format!("{}/tests/pinned/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap(),
        )
        .unwrap();
    }
    if let Some(name) = picture {
        let path = format!("{}/tests/pinned/masks/{name}", env!("CARGO_MANIFEST_DIR"));
        spec.set_mask_file(&std::fs::read(path).unwrap()).unwrap();
    }
    Job::new(spec.set_format(Format::Json)).unwrap_or_else(|error| panic!("{row}: {error}"))
}

fn pinned_sheet(row: &str) -> Value {
    serde_json::from_slice::<Value>(&written(&pinned_job(row))).unwrap()["sheets"][0].take()
}

/// Each row's fingerprint and its sheet, less the long lists. They are slow to make, so the tests share them.
static MADE: LazyLock<Vec<(String, Value)>> = LazyLock::new(|| {
    let make = |(request, _)| {
        let mut sheet = pinned_sheet(request);
        let found = fingerprint(&sheet);
        sheet
            .as_object_mut()
            .unwrap()
            .retain(|field, _| !["cells", "passages", "roads"].contains(&field.as_str()));
        (found, sheet)
    };
    rows(PUZZLES).map(make).collect()
});

#[test]
fn every_pinned_code_and_date_gives_its_puzzle() {
    for ((request, pinned), (found, _)) in rows(PUZZLES).zip(&*MADE) {
        assert_eq!(found, pinned, "{request}");
    }
}

#[test]
fn every_pinned_maze_has_its_cells_and_doors_in_their_places() {
    let places: HashMap<&str, &str> = rows(PLACES).collect();
    let fault = |(request, _)| {
        let found = pinned_job(request).sheets().next().unwrap().unwrap().maze().map(places_fingerprint);
        (found.as_deref() != places.get(request).copied())
            .then(|| format!("{request}\t{}\n", found.unwrap_or_default()))
    };
    // How a scene's roads are bent only decides how it is drawn.
    let placed = rows(PUZZLES).zip(&*MADE).filter(|(_, (_, sheet))| sheet["settings"]["outline"] != "scene");
    let faults: String = placed.filter_map(|(row, _)| fault(row)).collect();
    assert!(faults.is_empty(), "these are not as they were pinned:\n{faults}");
}

#[test]
fn a_fingerprint_ignores_new_fields_and_notices_changed_ones() {
    let sheet = pinned_sheet("codes=4C8N-X2HB-402R-T6XG");
    let with = |field: &str| {
        let mut sheet = sheet.clone();
        sheet["settings"][field] = "other".into();
        fingerprint(&sheet)
    };
    assert_eq!(with("a_later_field"), fingerprint(&sheet));
    assert_ne!(with("goal"), fingerprint(&sheet));
}

#[test]
fn every_pinned_code_is_spelt_again_as_it_was_printed() {
    for code in rows(PUZZLES).filter_map(|(request, _)| request.strip_prefix("codes=")?.split('&').next()) {
        assert_eq!(code.parse::<Code>().unwrap().to_string(), code);
    }
}

#[test]
fn the_pinned_table_covers_everything_that_a_code_can_say() {
    let sheets = Vec::from_iter(MADE.iter().map(|(_, sheet)| sheet));
    let covers =
        |pointer: &str, word: &str| sheets.iter().any(|sheet| sheet.pointer(pointer) == Some(&json!(word)));
    for option in ["grid", "outline", "algorithm", "goal"] {
        for word in choices(option) {
            assert!(covers(&format!("/settings/{option}"), &word), "add a row with {option} {word}");
        }
    }
    assert!(
        choices("rule").iter().all(|rule| covers("/rule", rule))
            && choices("coding").iter().all(|task| covers("/task", task))
    );
    assert!(covers("/settings/algorithm", "reveal"));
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
        assert!(code.replace('-', "").len() <= 20, "{code}");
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
            let error = Job::new(&try_spec(&request).unwrap()).unwrap_err();
            assert_eq!((error.code(), error.field()), ("missing_shape", Some(field)));
        }
        assert_eq!(maze(&format!("codes={}&{field}={right}", made.code)).passages, made.passages);
    }
}

#[test]
fn what_no_code_needs_is_named() {
    let shapes = ["word=Zoë", "mask=####,#..#,####"];
    for shape in shapes {
        let request = format!("codes={}&{shape}", maze(shape).code);
        let is_warned = |request: &str| warnings(request).contains(&"no_effect".into());
        assert!(!is_warned(&request), "{shape}");
        let other = shapes.iter().find(|&&other| other != shape).unwrap();
        assert!(is_warned(&format!("{request}&{other}")), "{shape}");
        let error = refusal(&format!("{request}&skill=times 3"));
        assert_eq!((error.code(), error.field()), ("conflict", Some("skill")));
        assert!(error.message().contains("none of these codes needs it"), "{error}");
    }
}

#[test]
fn among_several_codes_the_one_that_lacks_its_shape_is_named() {
    let [own, other] = ["word=Zoë", "word=Sam"].map(|request| maze(request).code.to_string());
    let error = refusal(&format!("codes={own},{other}&word=Zoë"));
    assert!(error.message().contains(&other) && !error.message().contains(&own), "{error}");
}

#[test]
fn a_code_with_a_sound_checksum_and_no_puzzle_is_refused_before_any_output() {
    assert_eq!(refusal("codes=7WRY-PRNG-PJGZ-8KME").code(), "invalid_code");
}
