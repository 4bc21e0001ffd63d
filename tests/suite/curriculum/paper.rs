//! Quizzes as they are printed, read back from the PDF.

use kurbo::{Point, Rect};
use mazepress::Language;

use super::{phrases, sheets};
use crate::layout::check_tidy;
use crate::support::pdf::{Mark, Page, Picture, pages};
use crate::support::{MM, PRESETS, make, refusal, sample, warnings};

fn check_tidy_pages(request: &str) -> Vec<Page> {
    check_tidy(request, 12.0 * MM)
}

/// Gives the outline of the box that has this centre.
fn frame(page: &Page, [x, y]: [f64; 2]) -> Rect {
    let round = page
        .lines
        .iter()
        .map(|line| line.bounds)
        .filter(|bounds| bounds.center().distance(Point::new(x, y)) < 1.5);
    round.filter(|bounds| bounds.height() < 150.0).max_by(|a, b| a.area().total_cmp(&b.area())).unwrap()
}

/// Writes some marks as a manifest would, with no spaces. A small one is a power if it is raised, and else a box's letter.
pub(super) fn read(mut marks: Vec<&Mark>) -> String {
    let size = marks.iter().fold(0.0, |most, mark| mark.size.max(most));
    let full = marks.iter().filter(|mark| mark.size > 0.9 * size).map(|mark| mark.bounds);
    let middle = full.reduce(|all, one| all.union(one)).unwrap().center().y;
    let height = |mark: &Mark| (middle - mark.bounds.center().y) / size;
    marks.retain(|mark| mark.size > 0.9 * size || height(mark) > 0.25);
    marks.sort_by(|a, b| {
        (a.bounds.center().x - 3.0 * height(a)).total_cmp(&(b.bounds.center().x - 3.0 * height(b)))
    });
    let written = marks.iter().map(|mark| match height(mark) {
        _ if mark.size < 0.9 * size => format!("^{}", mark.text),
        0.4.. => format!("{}/", mark.text),
        _ => mark.text.clone(),
    });
    written.collect::<String>().replace(' ', "")
}

pub(super) fn in_box(page: &Page, cell: [f64; 2]) -> Vec<&Mark> {
    let frame = frame(page, cell);
    page.texts.iter().filter(|mark| frame.contains(mark.bounds.center())).collect()
}

#[test]
fn fractions_are_stacked_and_powers_raised_on_one_line_in_every_box_and_on_every_path() {
    for phrase in [
        "add fractions",
        "divide fractions",
        "fractions of",
        "powers",
        "order of operations",
        "equations",
        "subtract integers",
    ] {
        for preset in ["medium", "hard", "master"] {
            let request = format!("skill={phrase}&preset={preset}&theme=plain&keys=none");
            let (page, sheet) = (&pages(&make(&request))[0], &sheets(&request)[0]);
            assert!(!page.text().contains(['/', '^']), "{request}");
            for (&cell, label) in sheet
                .cells
                .iter()
                .zip(&sheet.labels)
                .filter_map(|(cell, label)| Some((cell, label.as_ref()?)))
            {
                assert_eq!(read(in_box(page, cell)), label.replace(' ', ""), "{request}");
            }
            let frames = Vec::from_iter(sheet.cells.iter().map(|&cell| frame(page, cell)));
            let middle = |ends: &[usize; 2]| frames[ends[0]].center().midpoint(frames[ends[1]].center());
            for (ends, answer) in sheet.passages.iter().zip(&sheet.answers) {
                let is_on_path = |mark: &&Mark| {
                    let at = mark.bounds.center();
                    at.distance(middle(ends)) < 1.6 * mark.size
                        && !frames.iter().any(|frame| frame.contains(at))
                };
                assert_eq!(
                    read(page.texts.iter().filter(is_on_path).collect()),
                    answer.replace(' ', ""),
                    "{request}"
                );
            }
        }
    }
}

#[test]
fn a_clock_is_22_mm_across_with_its_hands_where_its_time_puts_them() {
    for (preset, paper) in PRESETS.into_iter().flat_map(|preset| [(preset, "a4"), (preset, "letter")]) {
        let request =
            format!("skill=time 5 minutes&preset={preset}&paper={paper}&keys=none&class=Ada Lovelace");
        let (page, sheet) = (&pages(&make(&request))[0], &sheets(&request)[0]);
        for (&cell, time) in
            sheet.cells.iter().zip(&sheet.labels).filter_map(|(cell, label)| Some((cell, label.as_ref()?)))
        {
            let frame = frame(page, cell);
            let inside =
                Vec::from_iter(page.lines.iter().filter(|line| frame.inset(-0.5).contains_rect(line.bounds)));
            let [face, _ticks, hour, minute] = inside[..] else { panic!("{request}: {inside:?}") };
            assert!(
                face.bounds.size().min_side() - face.size >= 22.0 * MM && hour.size > 1.5 * minute.size,
                "{request}"
            );
            // One corner of a hand's box is the middle of the face, so the box's own middle shows the way to its tip.
            let [short, long] = [hour, minute].map(|hand| hand.bounds.center() - face.bounds.center());
            let [in_hours, in_minutes] = [(short, 720.0), (long, 60.0)].map(|(hand, turn)| {
                (hand.x.atan2(-hand.y) / std::f64::consts::TAU * turn).round().rem_euclid(turn) as u32
            });
            assert!(short.length() < 0.7 * long.length() && in_hours % 60 == in_minutes, "{request}: {time}");
            assert_eq!(&format!("{}:{in_minutes:02}", (in_hours / 60 + 11) % 12 + 1), time);
        }
    }
    let error = refusal("skill=time quarters&per_page=4&count=4");
    assert!(error.code() == "no_room" && error.hint().unwrap().contains("fewer on a page"), "{error}");
}

#[test]
fn each_arrow_has_its_head_at_the_box_that_it_leads_to() {
    let request = "skill=add 20&theme=plain&keys=none";
    let (pdf, sheet) = (make(request), &sheets(request)[0]);
    let (page, picture) = (&pages(&pdf)[0], Picture::of(&pdf, 1, 4.0));
    let is_straight =
        |ends: &&[usize; 2]| (0..2).any(|axis| sheet.cells[ends[0]][axis] == sheet.cells[ends[1]][axis]);
    for ends in sheet.passages.iter().filter(is_straight) {
        let [from, to] = ends.map(|cell| frame(page, sheet.cells[cell]));
        let along = (to.center() - from.center()).normalize();
        let out = along * (along.x.abs() * to.width() + along.y.abs() * to.height()) / 2.0;
        let is_inked = |at: Point| picture.at([at.x + 2.4 * along.y, at.y + 2.4 * along.x]) < 100;
        assert!(
            is_inked(to.center() - out - along * 7.0) && !is_inked(from.center() + out + along * 2.0),
            "{ends:?}"
        );
    }
}

#[test]
fn on_either_paper_every_family_has_large_labels_that_never_touch_and_a_key_that_diagnoses() {
    let mistakes = include_str!("../../../crates/sheets/languages/en/mistakes.ftl");
    for (place, phrase) in sample(phrases().enumerate()) {
        for level in [place % 2, 2 + place % 5] {
            let request =
                format!("skill={phrase}&preset={}&paper={}", PRESETS[level], ["letter", "a4"][place % 3 / 2]);
            let (printed, sheet) = (check_tidy_pages(&request), &sheets(&request)[0]);
            let is_drawn = ["time", "money", "blocks", "fraction p", "area", "perimeter", "measures"]
                .iter()
                .any(|name| phrase.starts_with(name));
            for (&cell, _) in
                sheet.cells.iter().zip(&sheet.labels).filter(|(_, label)| label.is_some() && !is_drawn)
            {
                assert!(in_box(&printed[0], cell).iter().any(|mark| mark.size > 11.99), "{request}");
            }
            let (key, word) = (printed[1].text().replace('\n', " "), sheet.word.as_deref().unwrap());
            assert!(
                key.contains(word) && !printed[0].text().contains(word) && warnings(&request).is_empty(),
                "{request}"
            );
            let on_route =
                sheet.passages.iter().zip(&sheet.mistakes).filter(|(ends, _)| sheet.route.contains(&ends[0]));
            for id in on_route.filter_map(|(_, id)| id.as_ref()) {
                let words = mistakes.lines().find_map(|line| line.strip_prefix(&format!("{id} = "))).unwrap();
                assert!(key.contains(words), "{request}: {words}");
            }
            assert!(
                level < 4
                    || phrase.starts_with("homo")
                    || phrase.starts_with("spell")
                    || printed[0].text().contains("Working"),
                "{request}"
            );
        }
    }
}

#[test]
fn a_teenagers_sheet_has_no_cartoon_unless_one_is_asked_for() {
    let has_cartoon = |request: &str, page: usize| {
        let page = &pages(&make(&format!("{request}&keys=none")))[page];
        let start = page.texts.iter().find(|text| text.text == "Start").unwrap().bounds;
        assert!(page.text().contains("Name"));
        page.fills.iter().any(|fill| {
            fill.bounds.height() > 22.0 && (fill.bounds.y0..fill.bounds.y1).contains(&start.center().y)
        })
    };
    let mixed = r#"{"skill": "percent", "preset": "hard", "keys": "none", "pupils": [{"name": "Al", "preset": "easy"}]}"#;
    assert!(
        !pages(&make(mixed))[0]
            .fills
            .iter()
            .any(|fill| fill.bounds.height() > 22.0 && fill.bounds.y0 < 150.0)
    );
    assert!(
        has_cartoon("skill=percent&preset=tricky", 0)
            && has_cartoon("skill=percent&preset=hard&theme=rocket", 0)
    );
    for request in
        ["skill=percent&preset=hard", "skill=primes&preset=hard&class=Al", "skill=equations two step"]
    {
        assert!(!has_cartoon(request, 0), "{request}");
    }
}

#[test]
fn the_decimal_mark_and_the_words_follow_the_language() {
    let text = |language: Language, phrase: &str| {
        let [sheet, key] =
            &check_tidy_pages(&format!("skill={phrase}&language={language}&preset=tricky"))[..]
        else {
            panic!()
        };
        [sheet.text(), key.text()].concat()
    };
    let has_mark = |text: &str, mark: u8| {
        text.as_bytes()
            .windows(3)
            .any(|run| matches!(*run, [b'0'..=b'9', found, b'0'..=b'9'] if found == mark))
    };
    for &language in Language::all() {
        let is_comma = !["en", "ar", "hi", "zh"].contains(&&*language.to_string());
        for phrase in ["add decimals", "round 0.1", "change eur", "convert fractions"] {
            let text = text(language, phrase);
            assert_eq!(
                [has_mark(&text, b','), has_mark(&text, b'.')],
                [is_comma, !is_comma],
                "{language} {phrase}"
            );
            assert!(language == Language::English || !text.contains("nearest"));
        }
    }
}
