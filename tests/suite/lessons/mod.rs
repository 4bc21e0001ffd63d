//! Lessons: the printed rules give the printed keys, and a lesson's code gives its sheet again.

mod pupil;

use std::collections::BTreeMap;

use hayro::kurbo::Rect;
use pupil::{Paper, Work};

use crate::layout::check_tidy;
use crate::support::oracle::Maze;
use crate::support::pdf::{Page, Picture, pages};
use crate::support::program::Folder;
use crate::support::tags::tags;
use crate::support::{MM, choices, make, manifest, maze, mazes, refusal};

fn work(lesson: &str, paper: &Paper, sheet: &Page) -> Work {
    match lesson {
        "left-hand" | "right-hand" => paper.hand(lesson == "left-hand"),
        "dead-end-filling" => paper.filling(),
        "tremaux" => paper.tremaux(),
        "pledge" => paper.pledge(),
        "bfs" => {
            let asked = sheet
                .text()
                .split("get the number ")
                .nth(1)
                .and_then(|rest| rest.split('?').next()?.parse().ok());
            paper.breadth_first(asked.unwrap())
        }
        "two-fronts" => paper.two_fronts(),
        "astar" => paper.a_star(),
        "flood-fill" => paper.flood_fill(),
        _ => Work {
            answers: vec![paper.dead_ends(&BTreeMap::new()).len(), paper.shortest()],
            ..Work::default()
        },
    }
}

fn answers(key: &Page, maze: &Maze) -> Vec<usize> {
    let foot = maze.cells.iter().map(|at| at[1]).fold(0.0, f64::max) + maze.corridor() / 2.0;
    key.texts.iter().filter(|mark| mark.bounds.y0 > foot).filter_map(|mark| mark.text.parse().ok()).collect()
}

#[track_caller]
fn check_key(work: &Work, maze: &Maze, key: &Page, picture: &Picture, request: &str) {
    let side = maze.corridor();
    assert_eq!(answers(key, maze), work.answers, "{request}");
    for (cell, &[x, y]) in maze.cells.iter().enumerate() {
        let frame = Rect::from_center_size((x, y), (side, side));
        let mut printed: Vec<String> = Vec::new();
        for mark in key.texts.iter().filter(|mark| frame.contains(mark.bounds.center())) {
            match printed.last_mut().filter(|_| mark.text.starts_with('+')) {
                Some(first_line) => *first_line += &mark.text,
                None => printed.push(mark.text.clone()),
            }
        }
        assert_eq!(printed, work.written.get(&cell).cloned().unwrap_or_default(), "{request}: cell {cell}");
        if [maze.start, maze.goal].contains(&cell) {
            continue;
        }
        let at = |across: f64, down: f64| picture.at([x + across * side, y + down * side]);
        if let Some(shaded) = &work.shaded {
            let corners =
                [-0.41, 0.41].into_iter().flat_map(|across| [-0.41, 0.41].map(|down| at(across, down)));
            assert_eq!(corners.max().unwrap() < 240, shaded.contains(&cell), "{request}: cell {cell}");
        }
        if let Some(walked) = &work.walked {
            let shares = || (-15..=15).map(|step| f64::from(step) / 50.0);
            let darkest = shares()
                .flat_map(|across| shares().map(move |down| (across, down)))
                .map(|(a, d)| at(a, d))
                .min();
            assert_eq!(darkest.unwrap() < 200, walked.contains(&cell), "{request}: cell {cell}");
        }
    }
    for (&[junction, next], &dots) in &work.dots {
        let mouth = [0, 1].map(|axis| (maze.cells[junction][axis] + maze.cells[next][axis]) / 2.0);
        assert_eq!(picture.at(mouth) < 60, dots == 1, "{request}: from {junction} to {next}");
    }
}

#[test]
fn a_pupil_who_follows_the_printed_rule_gets_the_printed_key() {
    for lesson in choices("lesson") {
        for level in ["preset=easy&count=6", "preset=medium&count=4", "preset=hard"] {
            let request = format!("lesson={lesson}&{level}");
            let pdf = make(&request);
            let read = pages(&pdf);
            for maze in mazes(&request) {
                let (sheet, key) = (maze.page.unwrap(), maze.key_page.unwrap());
                assert_eq!(answers(&read[sheet - 1], &maze), [0; 0], "{request}");
                let work = work(&lesson, &Paper::of(&maze), &read[sheet - 1]);
                check_key(&work, &maze, &read[key - 1], &Picture::of(&pdf, key, 2.0), &request);
            }
        }
    }
}

#[test]
fn a_lessons_code_reprints_its_sheet_and_its_key() {
    for lesson in choices("lesson") {
        // A code does not hold the set number.
        let request = format!("lesson={lesson}&preset=easy&hide=number");
        let (first, maze) = (make(&request), maze(&request));
        let again = make(&format!("codes={}&hide=number", maze.code));
        for (page, reprinted) in [(maze.page, 1), (maze.key_page, 2)] {
            assert!(
                Picture::of(&first, page.unwrap(), 1.0).image == Picture::of(&again, reprinted, 1.0).image,
                "{lesson}"
            );
        }
        let other = if lesson == "bfs" { "astar" } else { "bfs" };
        assert_eq!(refusal(&format!("codes={}&lesson={other}", maze.code)).field(), Some("lesson"));
    }
}

#[test]
fn each_pinned_code_keeps_its_lesson() {
    for (code, title) in [
        ("70A0-782S-8QKS-5AG0-1RG0-00Q6", "The left-hand rule"),
        ("70A1-782S-8QKS-5AG0-1RG0-04XH", "The right-hand rule"),
        ("70A2-782S-8QKS-5AG0-1RG0-0828", "Dead-end filling"),
        ("70A3-782S-8QKS-5G04-1RG0-0K81", "Trémaux’s marks"),
        ("70A4-782S-8QKS-F0SP-1RG0-0K1F", "Pledge’s rule"),
        ("70A5-782S-8QKS-5G04-1RG0-0AQK", "Breadth-first numbering"),
        ("70A6-782S-8QKS-5G04-1RG0-068A", "Two fronts"),
        ("70A7-782S-8QKS-5G04-1RG0-022X", "A* search"),
        ("70A8-782S-8QKS-8G4M-1RG0-0259", "Flood fill"),
        ("70A9-782S-8QKS-5G04-1RG0-084E", "Nine ways to solve a maze"),
    ] {
        let sheet = pages(&make(&format!("codes={code}"))).remove(0);
        assert!(sheet.texts[0].text == title && sheet.text().contains("How many"), "{code}");
    }
}

#[test]
fn a_code_of_the_first_release_takes_its_lesson_beside_it() {
    let (request, code) = ("codes=4C8N-X2HB-402R-T6XG&lesson=bfs", "4C8N-X2HB-402R-T6XG");
    let (pdf, maze) = (make(request), maze(request));
    let read = pages(&pdf);
    assert_eq!((read.len(), maze.code.as_str()), (2, code));
    check_key(
        &work("bfs", &Paper::of(&maze), &read[0]),
        &maze,
        &read[1],
        &Picture::of(&pdf, 2, 2.0),
        request,
    );
    for unsuited in ["daily=2027-01-04", "grid=hex", "outline=cat"] {
        let code = crate::support::maze(unsuited).code;
        assert_eq!(refusal(&format!("codes={code}&lesson=pledge")).code(), "conflict");
    }
}

#[test]
fn reprint_takes_a_lesson_and_each_codes_key_has_its_own_legend() {
    Folder::new().run("reprint 4C8N-X2HB-402R-T6XG --lesson bfs -o key.pdf").expect(0, "2 pages");
    let codes =
        "codes=70A3-782S-8QKS-5G04-1RG0-0K81,70A4-782S-8QKS-F0SP-1RG0-0K1F,4C8N-X2HB-402R-T6XG&keys=only";
    for request in [codes.into(), format!("{codes}&keys_per_page=4")] {
        let read = pages(&make(&request));
        let says = |page: &Page| ["Two dots", "arrows", "dead ends"].map(|words| page.text().contains(words));
        let legends: Vec<_> = read.iter().map(says).collect();
        assert_eq!(legends, [[true, false, false], [false, true, false], [false, false, true]]);
    }
}

#[test]
fn a_practice_sheet_is_in_its_pupils_language() {
    let pdf = make(r#"{"lesson": "left-hand", "pupils": [{"name": "Ola", "language": "pl"}]}"#);
    let [lesson, sheet] = [0, 1].map(|page| pages(&pdf)[page].text());
    assert!(
        lesson.contains("put your left hand") && sheet.contains("lewą") && !sheet.contains("hand"),
        "{sheet}"
    );
    assert!(tags(&pdf)[1].iter().any(|tag| tag.language == "pl"));
}

#[test]
fn only_a_walk_that_ends_at_the_finish_is_told_to_stop_there() {
    for lesson in choices("lesson") {
        let is_told =
            pages(&make(&format!("lesson={lesson}&preset=starter")))[0].text().contains("shuts behind you");
        assert_eq!(
            is_told,
            ["left-hand", "right-hand", "tremaux", "pledge"].contains(&lesson.as_str()),
            "{lesson}"
        );
    }
}

#[test]
fn filling_with_no_dead_ends_is_a_conflict() {
    for request in ["braid=1", "size=4x1"] {
        let error = refusal(&format!("lesson=dead-end-filling&{request}"));
        assert_eq!((error.code(), error.to_string().contains("no dead ends")), ("conflict", true), "{error}");
    }
}

#[test]
fn a_search_is_also_a_program_from_hard_up() {
    for (request, is_taught) in [
        ("astar&preset=hard", true),
        ("bfs&preset=expert", true),
        ("two-fronts&preset=hard", true),
        ("astar&preset=tricky", false),
        ("tremaux&preset=hard", false),
    ] {
        let text = pages(&make(&format!("lesson={request}&keys=none")))[1].text().to_lowercase();
        assert_eq!(
            ["pseudocode", "queue", "frontier", "heuristic"].map(|word| text.contains(word)),
            [is_taught; 4]
        );
    }
}

#[test]
fn keys_go_fewer_to_a_page_rather_than_lose_their_numbers() {
    for lesson in ["bfs", "two-fronts", "astar", "flood-fill", "dead-end-filling", "pledge"] {
        let read =
            check_tidy(&format!("lesson={lesson}&preset=hard&count=4&keys=only&keys_per_page=4"), 12.0 * MM);
        assert!(read.iter().map(|page| page.texts.len()).sum::<usize>() > 130, "{lesson}");
    }
}

#[test]
fn questions_fit_every_card_in_every_language_or_are_left_out_with_a_warning() {
    let layouts = ["per_page=1", "per_page=2", "per_page=4", "per_page=6", "large_print=true", "paper=a5"];
    for (index, lesson) in choices("lesson").iter().enumerate() {
        for (place, language) in ["en", "es", "fr", "de", "pt"].iter().enumerate() {
            let request = format!(
                "lesson={lesson}&preset=easy&language={language}&{}",
                layouts[(index + place) % layouts.len()]
            );
            let read = check_tidy(&request, if request.contains("large") { 7.0 } else { 12.0 } * MM);
            assert!(read[maze(&request).page.unwrap() - 1].text().contains('?'), "{request}");
        }
    }
    let crowded = manifest("lesson=bfs&preset=starter&per_page=9")["warnings"].to_string();
    assert!(crowded.contains("questions are left out"), "{crowded}");
}

#[test]
fn each_lesson_takes_one_page_in_each_language() {
    for lesson in choices("lesson").iter().filter(|name| *name != "compare") {
        for language in ["en", "es", "fr", "de", "pt"] {
            let request = format!("lesson={lesson}&preset=starter&language={language}&paper=letter");
            assert_eq!(maze(&request).page, Some(2), "{request}");
        }
    }
}
