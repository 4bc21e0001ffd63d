//! A term's work: rounds, carrying on, lost sheets, dates and placeholders.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::layout::check_tidy;
use crate::support::pdf::{Picture, pages};
use crate::support::{MM, make, manifest, refusal, seeded, try_job, warnings, written};

/// Adds options to those of a small class.
fn class(more: Value) -> String {
    let mut request =
        json!({"pupils": ["Ada Marsh", {"name": "Bo", "preset": "easy"}, "Cy Lee"], "count": 3});
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    request.to_string()
}

fn sheets(request: &str) -> Vec<Value> {
    serde_json::from_value(manifest(request)["sheets"].take()).unwrap()
}

/// Spells some fields of each sheet, with a name cut to its initial.
fn listed(request: &str, fields: &[&str]) -> Vec<String> {
    let spell = |sheet: &Value, field: &str| match &sheet[field] {
        Value::String(name) if field == "name" => name[..1].to_owned(),
        other => other.to_string().replace('"', ""),
    };
    let line = |sheet: &Value| fields.iter().map(|field| spell(sheet, field)).collect::<Vec<_>>().join(":");
    sheets(request).iter().map(line).collect()
}

fn sorted(mut lines: Vec<String>) -> Vec<String> {
    lines.sort();
    lines
}

#[test]
fn a_round_is_one_pile_and_the_order_changes_nobodys_mazes() {
    let by_round = class(json!({"order": "round", "count": 2}));
    assert_eq!(
        listed(&by_round, &["name", "round", "number", "page", "key_page"]).join(" "),
        "A:1:1:1:7 B:1:2:2:8 C:1:3:3:9 A:2:4:4:10 B:2:5:5:11 C:2:6:6:12"
    );
    for more in [
        json!({}),
        json!({"size": 3}),
        json!({"word_list": "a,b,c"}),
        json!({"parts": [{}, {"skill": "add 20"}]}),
    ] {
        let mazes = |order: &str| {
            let mut more = more.clone();
            more["order"] = order.into();
            sorted(listed(&class(more), &["name", "round", "code"]))
        };
        assert_eq!(mazes("round"), mazes("pupil"));
    }
}

#[test]
fn a_rounds_keys_are_together_and_each_round_is_bookmarked() {
    let key_pages = |more| listed(&class(more), &["key_page"]).join(" ");
    assert_eq!(key_pages(json!({"order": "round", "keys_per_page": 2})), "10 10 11 12 12 13 14 14 15");
    assert_eq!(
        key_pages(json!({"order": "round", "keys_per_page": 4, "same": true})),
        "10 10 10 10 10 10 11 11 11"
    );
    assert_eq!(
        key_pages(json!({"order": "round", "keys_per_page": 4, "keys": "after"})),
        "4 4 4 8 8 8 12 12 12"
    );

    let pdf = make(&class(json!({"order": "round", "count": 2, "dates": "2027-01-08"})));
    let outline = lopdf::Document::load_mem(&pdf).unwrap().get_toc().unwrap().toc;
    let rounds = outline.iter().filter(|entry| entry.title.starts_with("Round"));
    let (first, second) = ("Round 1: Friday 8 January 2027", "Round 2: Monday 11 January 2027");
    assert_eq!(
        rounds.map(|entry| (entry.title.as_str(), entry.page)).collect::<Vec<_>>(),
        [(first, 1), (second, 4), (first, 7), (second, 10)]
    );
    let sheets_alone = make(&class(json!({"order": "round", "keys": "none"})));
    let outline = lopdf::Document::load_mem(&sheets_alone).unwrap().get_toc().unwrap().toc;
    let top = outline.iter().filter(|entry| entry.level == 1).map(|entry| (entry.title.as_str(), entry.page));
    assert_eq!(top.collect::<Vec<_>>(), [("Round 1", 1), ("Round 2", 4), ("Round 3", 7)]);
}

#[test]
fn a_later_first_round_carries_the_run_on_with_no_repeat() {
    let kinds = [
        json!({}),
        json!({"size": 3, "fair": false, "pupils": ["Al", "Bo"]}),
        json!({"size": 3, "same": true}),
        json!({"outline": "mixed", "pupils": null}),
        json!({"word_list": "a,b,c"}),
        json!({"skill": "count 1-5"}),
    ];
    for kind in kinds {
        let run = |first: u32, count: u32| {
            let mut more = kind.clone();
            (more["order"], more["first"], more["count"]) = ("round".into(), first.into(), count.into());
            listed(&class(more), &["name", "round", "number", "code", "passages", "route", "labels"])
        };
        let whole = run(1, 12);
        assert_eq!([run(1, 5), run(6, 4), run(10, 3)].concat(), whole, "{kind}");
        let puzzle = |line: &String| {
            let fields: Vec<&str> = line.splitn(5, ':').collect();
            (fields[0].to_owned(), fields[4].to_owned())
        };
        assert_eq!(whole.iter().map(puzzle).collect::<HashSet<_>>().len(), whole.len(), "{kind}");
    }
    let unseeded = mazepress::Job::new(mazepress::Spec::new().set_first(2).unwrap()).unwrap();
    assert_eq!(unseeded.warnings()[0].code(), "no_seed");
    assert_eq!(refusal("size=3&first=1000000").field(), Some("first"));
}

#[test]
fn a_list_is_dealt_so_that_each_pupil_gets_all_of_it() {
    for pupils in [json!(["Al"]), json!(["Al", "Bo"]), json!(["Al", "Bo", "Cy"]), json!(["A", "B", "C", "D"])]
    {
        let request =
            json!({"pupils": pupils, "count": 4, "secret": "aa,bb,cc,dd", "keys": "only"}).to_string();
        for round in sheets(&request).chunks(4) {
            let on_route = |sheet: &Value| {
                let cells = sheet["route"].as_array().unwrap().iter();
                cells.filter_map(|cell| sheet["labels"][cell.as_u64().unwrap() as usize].as_str()).collect()
            };
            assert_eq!(sorted(round.iter().map(on_route).collect()), ["aa", "bb", "cc", "dd"]);
        }
    }
}

#[test]
fn a_lost_sheet_is_printed_again_exactly() {
    let long_name = json!(["Ada Marsh", "Bo", "Wolfeschlegel ".repeat(9).trim()]);
    for more in [
        json!({"order": "round", "dates": "2027-01-04", "title": "{name} {n}", "theme": "mixed"}),
        json!({"size": 3, "count": 9, "pupils": long_name}),
        json!({"same": true, "first": 4}),
        json!({"word": "{name}", "count": 1}),
    ] {
        let mut part = more.clone();
        part["only"] = json!(["bo"]);
        let (whole, part) = (class(more), class(part));
        let (whole_pdf, part_pdf, found) = (make(&whole), make(&part), sheets(&part));
        let wanted: Vec<Value> = sheets(&whole).into_iter().filter(|sheet| sheet["name"] == "Bo").collect();
        assert_eq!(found.len(), wanted.len());
        for (found, wanted) in found.iter().zip(&wanted) {
            assert_eq!((&found["number"], &found["code"]), (&wanted["number"], &wanted["code"]));
            for page in ["page", "key_page"] {
                let picture =
                    |pdf, sheet: &Value| Picture::of(pdf, sheet[page].as_u64().unwrap() as usize, 1.0).image;
                assert!(picture(&part_pdf, found) == picture(&whole_pdf, wanted), "{part}: {page}");
            }
        }
    }
}

#[test]
fn only_never_guesses_between_children() {
    let request = |only: &str| {
        json!({"pupils": ["Ada Marsh", "Ada Lee", "Ada", "Zoë Lee", "Smith, Jo"], "only": only}).to_string()
    };
    let names =
        |only| sheets(&request(only)).iter().map(|sheet| sheet["name"].to_string()).collect::<String>();
    assert_eq!(names("ada"), r#""Ada""#);
    assert_eq!(names("Smith, Jo, ZOE\u{308}, marsh"), r#""Ada Marsh""Zoë Lee""Smith, Jo""#);
    assert_eq!(refusal(&request("Lee")).message(), r#""Lee" could be "Ada Lee" or "Zoë Lee""#);
    assert!(refusal(&request("Ada Marhs")).hint().unwrap().starts_with("Did you mean Ada Marsh?"));
    assert_eq!(refusal("only=Ada").field(), Some("only"));
}

#[test]
fn rounds_are_dated_with_weekdays() {
    let dates = |request: &str| listed(request, &["date"]).join(" ");
    assert_eq!(dates("dates=2027-12-30&count=4"), "2027-12-30 2027-12-31 2028-01-03 2028-01-04");
    assert_eq!(dates("dates=2027-01-03&count=2&first=6"), "2027-01-04 2027-01-05");
    assert_eq!(
        dates(r#"{"dates": "2027-01-02", "parts": [{}, {"daily": "2030-05-05"}]}"#),
        "2027-01-04 2030-05-05"
    );
    assert!(sheets("")[0].get("date").is_none());
    assert_eq!(refusal("dates=9999-12-30&count=5").field(), Some("dates"));
    for (more, date) in [("", "30 September 2027"), ("&paper=letter", "September 30, 2027")] {
        for layout in
            ["per_page=1", "per_page=4", "per_page=9&preset=easy", "hide=name", "large_print=true&margin=12"]
        {
            let request = format!("dates=2027-09-30&{layout}{more}");
            assert!(check_tidy(&request, 12.0 * MM)[0].text().contains(date), "{request}");
        }
    }
}

#[test]
fn placeholders_are_each_sheets_own() {
    let texts = json!({"title": "{name}, day {n}", "instructions": "{{n} {x} {n}", "footer": "{date}", "dates": "2027-01-04"});
    let text = check_tidy(&class(texts), 12.0 * MM)[7].text();
    for line in ["Cy, day 2\n", "{n} {x} 2\n", "Tuesday 5 January 2027\n", "Cy Lee\n", "Sheet 8\nRound 2\n"] {
        assert!(text.contains(line), "{line} is not in {text}");
    }
    assert_eq!(warnings("title={name}&footer={date}"), ["blank_left", "blank_left"]);
    let shared = pages(&make(&class(json!({"same": true, "footer": "For {name}", "keys": "only"}))));
    assert!(!shared[0].text().contains("Ada"));
}

#[test]
fn a_shared_key_is_labelled_by_its_round_and_level() {
    let pupils: Vec<String> = (0..30).map(|number| format!("Pupil {number}")).collect();
    let request = json!({"pupils": pupils, "count": 12, "same": true, "keys": "only", "keys_per_page": 9});
    let text = check_tidy(&request.to_string(), 12.0 * MM)[1].text();
    assert!(text.contains("Round 12 · Medium") && !text.contains("Sheet"), "{text}");
}

#[test]
fn cards_of_one_round_share_a_page_and_the_other_order_says_so() {
    let request = |order: &str, count: u32| {
        class(
            json!({"order": order, "per_page": 4, "count": count, "preset": "starter", "pupils": ["A", "B", "C", "D", "E"]}),
        )
    };
    assert_eq!(listed(&request("round", 2), &["page"]).join(""), "1111233334");
    let says_so = |order, count| warnings(&request(order, count)).contains(&"spare_paper".to_owned());
    assert_eq!([says_so("pupil", 1), says_so("round", 1), says_so("pupil", 4)], [true, false, false]);
    let duplex = class(json!({"order": "round", "duplex": true, "count": 2, "keys": "none"}));
    assert_eq!(listed(&duplex, &["page"]).join(" "), "1 3 5 7 9 11");
}

#[test]
fn a_booklet_has_no_cutting_guides() {
    let guides = |more: &str| {
        let pages = pages(&make(&format!("preset=starter&count=4&per_page=2&keys=none{more}")));
        pages.iter().flat_map(|page| &page.lines).filter(|line| line.colour == [166; 3]).count()
    };
    assert_eq!((guides(""), guides("&booklet=true")), (2, 0));
}

/// Each group gives one of its options, or none.
fn any_request() -> impl Strategy<Value = Value> {
    let groups = [
        vec![
            json!({"word": "{name}"}),
            json!({"word": "{name}"}),
            json!({"word": "{name}", "edge": "stepped"}),
            json!({"outline": "mixed"}),
            json!({"skill": "times 6"}),
            json!({"secret": "yes"}),
            json!({"lesson": "bfs"}),
            json!({"tile_puzzle": "small"}),
            json!({"size": 4}),
            json!({"topic": "sea"}),
            json!({"parts": [{"word": "{name}"}, {"daily": "2027-01-04"}]}),
        ],
        vec![json!({"per_page": 2}), json!({"per_page": 4}), json!({"per_page": 6}), json!({"per_page": 9})],
        vec![json!({"preset": "easy"}), json!({"preset": "hard"}), json!({"grid": "mixed", "count": 2})],
        vec![json!({"keys_per_page": 4}), json!({"keys_per_page": 9}), json!({"key_style": "hint"})],
        vec![
            json!({"paper": "a5"}),
            json!({"landscape": true}),
            json!({"booklet": true}),
            json!({"margin": 30}),
        ],
        vec![
            json!({"large_print": true}),
            json!({"look": "classic"}),
            json!({"hide": "title,name"}),
            json!({"instructions": "Go {name} go! ".repeat(9)}),
            json!({"footer": "Oak"}),
        ],
        vec![
            json!({"order": "round"}),
            json!({"same": true}),
            json!({"first": 3}),
            json!({"only": "Christopher"}),
            json!({"dates": "2027-01-04"}),
        ],
    ];
    groups.map(|group| prop::option::weighted(0.7, select(group))).prop_map(|chosen| {
        let mut request = json!({"pupils": ["Christopher", "Al"], "seed": 1});
        chosen
            .iter()
            .flatten()
            .for_each(|more| request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone()));
        request
    })
}

fn is_for_lack_of_room(error: &mazepress::Error) -> bool {
    error.code() == "no_room"
        || (error.code() == "over_limit"
            && error.field().is_some_and(|field| ["size", "per_page", "margin"].contains(&field)))
}

/// Reads the codes off the paper, since a manifest could be right where the page is wrong. Gives `None` if the page has no room.
fn printed_codes(request: &Value, keys: &str) -> Option<HashSet<String>> {
    let mut request = request.clone();
    request["keys"] = keys.into();
    let job = match try_job(&request.to_string()) {
        Err(error) if is_for_lack_of_room(&error) => return None,
        job => job.unwrap_or_else(|error| panic!("{request}: {} {error}", error.code())),
    };
    let pages = pages(&written(&job));
    let texts = || pages.iter().flat_map(|page| &page.texts);
    assert!(texts().all(|mark| mark.size > 6.99), "{request}: {:?}", texts().find(|mark| mark.size <= 6.99));
    let is_of_a_code =
        |text: &&str| text.contains('-') && text.split('-').all(|group| group.len() == 4 || group.is_empty());
    let pieces: String =
        texts().map(|mark| mark.text.as_str()).filter(is_of_a_code).map(|text| format!("{text} ")).collect();
    Some(pieces.replace("- ", "-").split_whitespace().map(String::from).collect())
}

proptest! {
    #![proptest_config(seeded(70))]

    #[test]
    fn a_key_is_always_that_of_the_sheet_which_the_same_request_gives(request in any_request()) {
        let Some(sheets) = printed_codes(&request, "none") else { return Ok(()) };
        prop_assert!(!sheets.is_empty());
        for keys in ["only", "end", "after"] {
            prop_assert_eq!(printed_codes(&request, keys), Some(sheets.clone()), "{}: {}", keys, request);
        }
    }
}

#[test]
fn a_name_that_is_too_fine_for_its_card_has_a_rectangles_key() {
    let request = json!({"pupils": ["Christopher"], "word": "{name}", "per_page": 9, "preset": "hard"});
    assert!(warnings(&request.to_string()).contains(&"name_not_shaped".to_owned()));
    assert_eq!(printed_codes(&request, "only").unwrap(), printed_codes(&request, "none").unwrap());
}

#[test]
fn a_cover_keeps_the_words_of_a_title_that_all_its_sheets_share() {
    let covers = |more: Value| pages(&make(&class(more))).iter().map(|page| page.text()).collect::<String>();
    let title = "{name}'s maze, day {n}";
    let booklets =
        covers(json!({"title": title, "booklet": true, "cover": true, "count": 1, "keys": "none"}));
    assert_eq!((booklets.matches("Ada's maze").count(), booklets.matches("Ada's maze, day").count()), (2, 1));
    let of_the_class = pages(&make(&class(json!({"title": title, "cover": true}))));
    assert!(of_the_class[0].texts.iter().any(|mark| mark.text == "Maze"));
}

#[test]
fn every_shared_key_has_its_round_its_level_and_its_date() {
    let keys = pages(&make(&class(json!({"same": true, "keys": "only", "count": 1, "dates": "2027-01-04"}))));
    for (key, level) in keys.iter().zip(["Medium", "Easy"]) {
        assert!(key.text().contains(&format!("Round 1 · {level} · 4 January 2027")), "{}", key.text());
    }
}

#[test]
fn a_lost_sheet_is_found_without_its_accents_or_by_one_character() {
    for (typed, name) in [("zoe", "Zoë Brandt"), ("王", "王小明"), ("BRANDT", "Zoë Brandt")] {
        let request = json!({"pupils": ["Zoë Brandt", "王小明", "Zoey"], "only": [typed]}).to_string();
        assert_eq!(sheets(&request).iter().map(|sheet| &sheet["name"]).collect::<Vec<_>>(), [name]);
    }
}

#[test]
fn a_count_that_every_part_replaces_and_a_mistyped_placeholder_get_warnings() {
    for (request, field) in
        [(json!({"count": 1, "parts": [{"count": 2}]}), "count"), (json!({"footer": "For {Name}"}), "footer")]
    {
        let job = try_job(&request.to_string()).unwrap();
        assert_eq!(job.warnings().iter().map(|warning| warning.field()).collect::<Vec<_>>(), [Some(field)]);
    }
}
