//! Pencil roads, and letters to write.

use std::collections::HashSet;

use serde_json::json;

use super::{Road, STROKES, pencil_sheets, titles};
use crate::support::pdf::pages;
use crate::support::{PRESETS, make, manifest, refusal, warnings};

fn travel(road: &Road) -> [f64; 2] {
    [0, 1].map(|axis| road.points[road.points.len() - 1][axis] - road.points[0][axis])
}

#[test]
fn a_series_climbs_through_every_stroke_and_narrows_from_20_mm_to_5() {
    for count in [9, 20, 60] {
        let series = pencil_sheets(&format!("pencil=series&count={count}"));
        let mut strokes: Vec<&str> = series.iter().map(|sheet| sheet.stroke.as_str()).collect();
        strokes.dedup();
        assert_eq!(strokes.join(" "), "down across waves bumps slants zigzags steps loops spirals");
        let widths: Vec<f64> = series.iter().map(|sheet| sheet.roads[0].width_mm).collect();
        assert!(widths.is_sorted_by(|a, b| a >= b && a - b < 2.1), "{widths:?}");
        assert_eq!([widths[0], widths[count - 1]].map(|width| (width * 10.0).round()), [200.0, 50.0]);
        assert!(
            series
                .iter()
                .all(|sheet| sheet.kind == "pencil" && sheet.key_page.is_none() && sheet.roads.len() > 1)
        );
    }
    assert_eq!(manifest("pencil=series")["pages"], 9);
}

#[test]
fn a_level_sets_the_width_and_every_sheet_differs() {
    for stroke in STROKES {
        let width =
            |preset: &str| pencil_sheets(&format!("pencil={stroke}&preset={preset}"))[0].roads[0].width_mm;
        let widths = PRESETS.map(width);
        assert!(widths.is_sorted_by(|a, b| a > b) && widths[0] >= 16.0 && widths[1] >= 10.0, "{widths:?}");
        let set = pencil_sheets(&format!("pencil={stroke}&count=20"));
        assert_eq!(
            set.iter().map(|sheet| format!("{:?}", sheet.roads)).collect::<HashSet<_>>().len(),
            20,
            "{stroke}"
        );
    }
}

#[test]
fn roads_run_the_way_that_each_pupil_writes() {
    let class = r#"{"pencil": "series", "pupils": ["Al", {"name": "Noor", "language": "ar"}]}"#;
    for (place, sheet) in pencil_sheets(class).iter().enumerate().filter(|(_, sheet)| sheet.stroke != "down")
    {
        assert!(sheet.roads.iter().all(|road| (travel(road)[0] > 0.0) == (place < 9)), "{}", sheet.code);
    }
}

#[test]
fn every_letter_and_digit_fills_its_page_and_numbers_its_strokes() {
    let all: Vec<String> = ('a'..='z')
        .chain('A'..='Z')
        .chain('0'..='9')
        .chain("éÑçüåßøłđæŒğıąęčľőễợÐþð".chars())
        .map(String::from)
        .collect();
    let request = json!({ "write": all }).to_string();
    for ((letter, sheet), page) in all.iter().zip(pencil_sheets(&request)).zip(pages(&make(&request))) {
        let points = || sheet.roads.iter().flat_map(|road| &road.points);
        let extent = |axis: usize| {
            points().map(|at| at[axis]).fold(0.0, f64::max) - points().map(|at| at[axis]).fold(1e9, f64::min)
        };
        assert!(
            page.paper.width() < page.paper.height() && (extent(0) > 340.0 || extent(1) > 460.0),
            "{letter}"
        );
        let numbers: Vec<_> = page.texts.iter().filter(|text| text.colour == [255; 3]).collect();
        assert!(
            numbers
                .iter()
                .map(|text| text.text.clone())
                .eq((1..=sheet.roads.len()).map(|number| number.to_string())),
            "{letter}"
        );
        for (place, (number, road)) in numbers.iter().zip(&sheet.roads).enumerate() {
            assert!(
                number.bounds.center().distance((road.points[0][0], road.points[0][1]).into())
                    < 8.0 * road.width_mm,
                "{letter}"
            );
            assert!(numbers[..place].iter().all(|other| !other.bounds.overlaps(number.bounds)), "{letter}");
        }
    }
}

/// These are the habits that every school hand teaches.
#[test]
fn stems_go_down_bars_go_right_and_round_letters_go_anticlockwise() {
    let roads = |letter: char| pencil_sheets(&format!("write={letter}")).remove(0).roads;
    let first_move = |road: &Road| [0, 1].map(|axis| road.points[1][axis] - road.points[0][axis]);
    for letter in "bhijklmnprtuyBDEFHIJKLMNPRTU1".chars() {
        let [across, down] = first_move(&roads(letter)[0]);
        assert!(across.abs() < 0.1 && down > 0.0, "{letter}");
    }
    for letter in "ftAEFHT".chars() {
        let [across, down] = travel(roads(letter).last().unwrap());
        assert!(across > 0.0 && down.abs() < 0.1, "{letter}");
    }
    for letter in "acdgoqsCGOQS069".chars() {
        let [first, second, third] = roads(letter)[0].points[..3] else { panic!() };
        let turn =
            (second[0] - first[0]) * (third[1] - second[1]) - (second[1] - first[1]) * (third[0] - second[0]);
        assert!(turn < 0.0 && second[0] < first[0], "{letter}");
    }
}

#[test]
fn a_word_turns_the_page_and_a_list_is_written_in_order_by_everyone() {
    let size = &manifest("write=Oliver")["page_size"];
    assert!(size[0].as_f64() > size[1].as_f64());
    assert_eq!(titles("write=s,a,7&class=Al,Bo"), ["The letter s", "The letter a", "The number 7"].repeat(2));
    assert_eq!(titles("write={name}&class=Zoë Adams"), ["Write “Zoë”"]);
    assert_eq!(warnings("write=s,a,t&count=2"), ["no_effect"]);
}

#[test]
fn what_cannot_be_written_is_refused_but_a_name_gets_roads() {
    for (text, code) in [
        (&"a".repeat(50)[..], "over_limit"),
        ("ж", "missing_glyph"),
        ("Hi {name} ☀", "missing_glyph"),
        ("!", "invalid_value"),
        ("{Name}", "invalid_value"),
    ] {
        let error = refusal(&format!("write={text}&class=Al"));
        assert_eq!(
            (error.code(), error.field(), error.hint().is_some()),
            (code, Some("write"), true),
            "{text}"
        );
    }
    let class = "write={name}&class=Al,Дима,王芳,محمد";
    assert_eq!(
        Vec::from_iter(pencil_sheets(class).into_iter().map(|sheet| sheet.stroke)),
        ["write", "waves", "waves", "waves"]
    );
    assert_eq!(warnings(class), ["name_not_shaped"]);
    let crowded = pencil_sheets("write={name}&class=Al,Oluwadamilolaoluwa&per_page=9&order=round");
    assert_eq!((crowded[0].stroke.as_str(), crowded[1].stroke.as_str()), ("write", "waves"));
}

#[test]
fn a_code_gives_its_roads_and_needs_only_a_word_again() {
    for (request, again) in [
        ("pencil=loops&preset=easy", ""),
        ("write=g&preset=starter", ""),
        ("write=cat", "&write=cat"),
        ("write={name}&class=Ava Li", "&class=Bo,Ava Li"),
    ] {
        let sheet = pencil_sheets(request).remove(0);
        assert_eq!(pencil_sheets(&format!("codes={}{again}", sheet.code))[0].roads, sheet.roads, "{request}");
        if !again.is_empty() {
            assert_eq!(refusal(&format!("codes={}", sheet.code)).field(), Some("write"));
        }
    }
}

#[test]
fn they_have_no_keys_alone_or_in_a_pack() {
    assert_eq!(refusal("pencil=waves&keys=only").field(), Some("keys"));
    let pack = |more: &str| {
        manifest(&format!(r#"{{"parts": [{{"count": 1}}, {{"pencil": "waves"}}, {{"count": 1}}]{more}}}"#))
    };
    let key_pages =
        |more: &str| Vec::from_iter((0..3).map(|sheet| pack(more)["sheets"][sheet]["key_page"].as_u64()));
    assert_eq!(key_pages(""), [Some(4), None, Some(5)]);
    assert_eq!(key_pages(r#", "keys": "after""#), [Some(2), None, Some(5)]);
    assert_eq!(key_pages(r#", "keys": "only""#), [Some(1), None, Some(2)]);
    assert_eq!(key_pages(r#", "keys_per_page": 4"#), [Some(4), None, Some(4)]);
    assert!(pages(&make("pencil=series&book=interior")).iter().all(|page| !page.text().contains("Solution")));
}

#[test]
fn the_level_narrows_a_letters_road_and_a_long_name_gets_a_warning() {
    let widths =
        PRESETS.map(|preset| pencil_sheets(&format!("write=s&preset={preset}"))[0].roads[0].width_mm);
    assert!(widths.is_sorted_by(|wide, narrow| wide > narrow), "{widths:?}");
    assert_eq!(warnings("write=Christopher&preset=starter"), ["small_corridor"]);
    let speaks_of_more = |text: &str| pages(&make(&format!("write={text}")))[0].text().contains("next dot");
    assert_eq!(["s", "t"].map(speaks_of_more), [false, true]);
}

#[test]
fn a_range_gives_a_sheet_for_each_and_a_hyphen_in_a_name_stays() {
    assert_eq!(
        titles("write=x-z,9-10"),
        ["The letter x", "The letter y", "The letter z", "The number 9", "The number 10"]
    );
    assert_eq!(titles("write=Jo-Jo,z-a,a-Z"), ["Write “Jo-Jo”", "Write “z-a”", "Write “a-Z”"]);
}

#[test]
fn a_name_that_cannot_be_written_takes_no_room_from_the_others() {
    let width = |others: &str| {
        pencil_sheets(&format!(r#"{{"write": "{{name}}", "pupils": ["Oluwadamilola"{others}]}}"#))[0].roads[0]
            .width_mm
    };
    assert!((width("") - width(r#", "محمد""#)).abs() < 0.1);
}
