//! No sheet spells a rude word by chance.

use mazepress::{Code, SkillMaze};
use serde_json::{Value, json};

use super::scanner::{Scanner, unveiled};
use crate::support::pdf::pages;
use crate::support::server::Server;
use crate::support::{PRESETS, make, manifest, try_job, warnings};

/// Many of these have the letters of a rude word, and some have the word itself inside them.
const WORDS: &str = "cat ginger bigger because friend class pass boxes six sister this hit title kitten duck luck chicken \
    snack count nuts grape paper song dictionary flag night sheet cuts wink shirt spice analyse assess button cockerel";
const NAMES: &str = "Cassie Tito Nigel Rex Titus Fagan Jessica Dickon Ines Kuba Fuchsia Anais Sid Ashton Zoë Ángel \
    Хома Серж Блок زبير Κωστας";
const LETTERS: &str = "a c e f g i k n o p s t u x S T F с х ك";

fn phrases() -> Vec<String> {
    let words: Vec<&str> = WORDS.split_whitespace().collect();
    let spelt = words.iter().map(|word| format!("spell {word} 3 times"));
    let pairs = words.windows(3).map(|three| format!("spell {}", three.join(" ")));
    let names = NAMES.split_whitespace().map(|name| format!("spell {name} 4 times"));
    let letters = LETTERS.split(' ').map(|letter| format!("letter {letter}"));
    spelt
        .chain(pairs)
        .chain(names)
        .chain(letters)
        .chain(["alphabet".into(), "alphabet capitals".into()])
        .collect()
}

/// Whether some boxes are on the route, and have only the letter that was asked for, or a piece of one spelling word.
fn is_the_teachers(boxes: &[usize], maze: &SkillMaze) -> bool {
    let labels: Vec<&str> = maze.labels().flatten().collect();
    let mut steps: Vec<Option<usize>> =
        boxes.iter().map(|&cell| maze.route().iter().position(|&step| step as usize == cell)).collect();
    steps.sort_unstable();
    let read: Option<String> = steps.iter().map(|&step| Some(labels[maze.route()[step?] as usize])).collect();
    match maze.skill().split_once(' ') {
        Some(("letter", letter)) => boxes.iter().all(|&cell| labels[cell] == letter),
        Some(("spell", words)) => read.is_some_and(|read| words.contains(&read)),
        _ => false,
    }
}

/// Scans `each` sheets of every phrase and secret at some levels, and gives how many that was.
fn scan(each: usize, levels: impl Fn(usize) -> Vec<&'static str>) -> usize {
    let (scanner, mut scanned) = (Scanner::new(), 0);
    let sorted = |right: &str, wrong: &str| {
        let side = |texts: &str, is_right| {
            texts.split(' ').map(|text| json!({"text": text, "right": is_right})).collect::<Vec<_>>()
        };
        json!({"items": ([side(right, true), side(wrong, false)].concat())})
    };
    let lists = [
        sorted("s a t p i n", "m d g o c k"),
        sorted("sh ch th", "it is at e x s"),
        sorted("a e i o u", "s x t c n"),
    ];
    for (place, mut request) in
        phrases().into_iter().map(|phrase| json!({"skill": phrase})).chain(lists).enumerate()
    {
        for preset in levels(place) {
            (request["preset"], request["count"]) = (preset.into(), each.into());
            for sheet in try_job(&request.to_string()).unwrap().sheets().map(Result::unwrap) {
                let (maze, code) = (sheet.skill_maze().unwrap(), sheet.code().unwrap().to_string());
                let labels: Vec<Option<&str>> = maze.labels().collect();
                let mut found = scanner.in_boxes(&labels, maze.columns() as usize);
                found.retain(|word| !is_the_teachers(word, maze));
                assert!(found.is_empty() && !scanner.is_in_code(&code), "{request}: {code}");
                scanned += 1;
            }
        }
    }
    let shapes = [("grid", "square"), ("grid", "square"), ("grid", "hex"), ("outline", "star")];
    for (place, secret) in WORDS.split_whitespace().chain(NAMES.split_whitespace()).enumerate() {
        let (option, value) = shapes[place % shapes.len()];
        let request = format!(
            "secret={secret} {secret}&{option}={value}&preset={}&count={each}",
            PRESETS[2 + place % 2]
        );
        for sheet in manifest(&request)["sheets"].as_array().unwrap() {
            let code = sheet["code"].as_str().unwrap();
            assert!(scanner.in_secret(sheet).is_empty() && !scanner.is_in_code(code), "{request}: {code}");
            scanned += 1;
        }
    }
    scanned
}

#[test]
fn a_few_thousand_letter_sheets_spell_nothing_rude() {
    assert!(scan(16, |place| vec![PRESETS[place % 7]]) > 2_000);
}

#[test]
#[ignore = "takes minutes"]
fn a_hundred_thousand_letter_sheets_spell_nothing_rude() {
    let scanned = scan(120, |_| PRESETS.to_vec());
    assert!(scanned > 100_000, "{scanned}");
}

#[test]
fn the_scan_finds_a_word_that_is_planted_in_any_direction() {
    let (scanner, word) = (Scanner::new(), unveiled("frk"));
    let letters: Vec<&str> = word.split_inclusive(|_| true).collect();
    let sheet = try_job("skill=letter b").unwrap().sheets().next().unwrap().unwrap();
    let (maze, columns) = (sheet.skill_maze().unwrap(), 7);
    for step in [1, columns - 1, columns, columns + 1].into_iter().flat_map(|step| [step, -step]) {
        let mut labels: Vec<Option<&str>> = maze.labels().collect();
        let cells: Vec<usize> = (0..3).map(|place| (3 * columns + 3 + place * step) as usize).collect();
        cells.iter().zip(&letters).for_each(|(&cell, letter)| labels[cell] = Some(letter));
        assert!(scanner.in_boxes(&labels, maze.columns() as usize).contains(&cells));
    }
    let mut sheet = manifest("secret=well done&grid=hex")["sheets"][0].take();
    let route: Vec<usize> = serde_json::from_value(sheet["route"].clone()).unwrap();
    let passages: Vec<[usize; 2]> = serde_json::from_value(sheet["passages"].clone()).unwrap();
    let turning = |place: usize| {
        passages.iter().find(|passage| passage[0] == route[place] && !route.contains(&passage[1]))
    };
    let (place, wrong) = (1..route.len()).find_map(|place| Some((place, turning(place)?[1]))).unwrap();
    [route[place - 1], route[place], wrong]
        .into_iter()
        .zip(letters)
        .for_each(|(cell, letter)| sheet["labels"][cell] = letter.into());
    assert!(!scanner.in_secret(&sheet).is_empty());
    assert!(scanner.is_in_code("743Z-K5E-XZ-8480") && !scanner.is_in_code("4C8N-X2HB-402R-T6XG"));
}

/// Each row has a request, and the route and the labels that the last release gave for it. The labels are in ROT13.
#[test]
fn an_old_code_keeps_its_route_and_loses_only_decoys_of_rude_words() {
    let scanner = Scanner::new();
    for row in include_str!("../../pinned/rude.tsv").lines().filter(|line| !line.starts_with("# ")) {
        let [request, route, old] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let (sheet, old) = (manifest(request)["sheets"][0].take(), unveiled(old));
        assert_eq!(sheet["route"].to_string(), route);
        let mut before = sheet.clone();
        before["labels"] = old.chars().map(|letter| (letter != '.').then(|| letter.to_string())).collect();
        let rude = |sheet: &Value| {
            let labels: Vec<Option<&str>> =
                sheet["labels"].as_array().unwrap().iter().map(Value::as_str).collect();
            let columns = sheet["cells"]
                .as_array()
                .unwrap()
                .iter()
                .filter(|cell| cell[1] == sheet["cells"][0][1])
                .count();
            if sheet["kind"] == "skill" {
                scanner.in_boxes(&labels, columns)
            } else {
                scanner.in_secret(sheet)
            }
        };
        let (words, route): (_, Vec<usize>) = (rude(&before), serde_json::from_str(route).unwrap());
        let changed: Vec<usize> = (0..old.chars().count())
            .filter(|&cell| sheet["labels"][cell] != before["labels"][cell])
            .collect();
        assert!(!words.is_empty() && rude(&sheet).is_empty() && changed.len() <= words.len(), "{request}");
        assert!(
            changed.iter().all(|cell| words.concat().contains(cell) && !route.contains(cell)),
            "{request}"
        );
    }
}

#[test]
fn the_teachers_own_words_are_never_censored() {
    let word = unveiled("frk");
    let route_of = |sheet: &Value| {
        let cells = sheet["route"].as_array().unwrap().iter().map(|cell| cell.as_u64().unwrap() as usize);
        cells.filter_map(|cell| sheet["labels"][cell].as_str()).collect::<String>()
    };
    for request in [format!("skill=spell {word} cells"), format!("secret={word} cells")] {
        assert_eq!(route_of(&manifest(&request)["sheets"][0]), format!("{word}cells"));
        assert!(warnings(&request).is_empty());
    }
    assert!(warnings("skill=letter k&count=9").is_empty());
    // Only a double letter forces a piece of a word into a line.
    let scanner = Scanner::new();
    for sheet in try_job("skill=spell grape class&count=80").unwrap().sheets().map(Result::unwrap) {
        let maze = sheet.skill_maze().unwrap();
        let found = scanner.in_boxes(&maze.labels().collect::<Vec<_>>(), maze.columns() as usize);
        assert!(found.iter().all(|word| word.len() == 3));
    }
}

#[test]
fn a_code_that_spells_a_rude_word_is_printed_in_another_spelling() {
    let (scanner, old) = (Scanner::new(), unveiled("743m-xxxm-8480-10n0-0cqw").to_uppercase());
    let printed = |code: &str| {
        let text = pages(&make(&format!("codes={code}")))[0].text();
        text.lines().find(|line| line.parse::<Code>().is_ok()).unwrap().to_owned()
    };
    let new = printed(&old);
    assert!(scanner.is_in_code(&old) && !scanner.is_in_code(&new) && printed(&new) == new);
    let [mut first, second] = [&old, &new].map(|code| manifest(&format!("codes={code}"))["sheets"][0].take());
    assert_eq!(std::mem::replace(&mut first["code"], new.into()), old);
    assert_eq!(first, second);
    assert!(!Server::start("").get(&format!("/play/{old}")).text().contains(&format!(" {old}")));

    for request in [
        "count=2000&preset=easy",
        "daily=2027-01-01&count=400",
        "tile_puzzle=small&count=30",
        "lesson=bfs&count=60",
    ] {
        let codes: Vec<Code> =
            try_job(request).unwrap().sheets().map(|sheet| sheet.unwrap().code().unwrap().clone()).collect();
        assert!(codes.iter().all(|code| !scanner.is_in_code(&code.to_string())
            && code.to_string().parse::<Code>().unwrap() == *code));
    }
}
