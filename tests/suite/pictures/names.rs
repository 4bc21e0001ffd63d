//! Mazes in the shape of names and words.

use serde_json::{Value, json};

use super::{COMMON_NAMES, EFFORTS};
use crate::layout::check_tidy;
use crate::support::pdf::pages;
use crate::support::{PRESETS, make, manifest, maze, mazes, refusal, warnings};

/// Gives the one of `words` with which each code can be reprinted.
fn words_of<'a>(request: &str, words: &[&'a str]) -> Vec<&'a str> {
    let fits = |code: &str, word: &str| crate::support::try_job(&format!("codes={code}&word={word}")).is_ok();
    mazes(request)
        .iter()
        .map(|made| words.iter().copied().find(|word| fits(&made.code, word)).unwrap_or(""))
        .collect()
}

#[test]
fn a_name_has_wide_corridors_at_the_first_level_on_either_paper() {
    for (name, paper) in
        COMMON_NAMES.into_iter().chain(["Mohammed", "Emmanuel"]).zip(["a4", "letter"].iter().cycle())
    {
        let made = maze(&format!("word={name}&preset=starter&paper={paper}"));
        assert!(made.check().is_ok() && made.stats.corridor_mm >= 8.0, "{name}: {}", made.stats.corridor_mm);
    }
}

#[test]
fn a_name_is_as_hard_as_its_level_from_tricky_up() {
    for (name, level) in COMMON_NAMES.into_iter().zip([3, 4, 3, 3, 4, 5, 3, 4, 3, 6].into_iter().cycle()) {
        let effort = maze(&format!("word={name}&preset={}", PRESETS[level])).stats.effort;
        assert!((effort / EFFORTS[level] - 1.0).abs() <= 0.3, "{name}: {effort}");
    }
}

#[test]
fn the_route_runs_along_one_line_from_the_first_letter_to_the_last() {
    for name in COMMON_NAMES {
        let made = maze(&format!("word={name}&preset=easy"));
        let across: Vec<f64> = made.route.iter().map(|&cell| made.cells[cell][0]).collect();
        let [left, right] =
            [f64::min, f64::max].map(|pick| made.cells.iter().map(|cell| cell[0]).reduce(pick).unwrap());
        // A wide letter takes about twice its share.
        let letter = 2.0 * (right - left) / name.chars().count() as f64;
        assert!(across[0] < left + letter && across[across.len() - 1] > right - letter, "{name}");
        let turns_back = |place: usize| across[place..].iter().any(|&later| later < across[place] - letter);
        assert!(!(0..across.len()).any(turns_back), "{name}");
    }
}

#[test]
fn a_word_turns_the_page_unless_something_else_decides() {
    let is_sideways = |request: &str| pages(&make(request))[0].paper.size().aspect_ratio_width() > 1.0;
    let code = maze("word=Bo").code;
    assert!(["word=Bo", "word_list=a,be", &format!("codes={code}&word=Bo")].into_iter().all(is_sideways));
    assert!(
        !["word=Bo&landscape=false", "word=Bo&per_page=2", r#"{"parts": [{"word": "Bo"}, {}]}"#]
            .into_iter()
            .any(is_sideways)
    );
    let (page, made) = (&pages(&make("word=Al"))[0], maze("word=Al"));
    let name_line = page.texts.iter().find(|text| text.text == "Name").unwrap().bounds;
    assert!(made.cells.iter().all(|cell| cell[1] > name_line.y1));
}

#[test]
fn a_list_is_dealt_out_one_word_to_a_sheet() {
    let words = ["cat", "dog", "hen"];
    assert_eq!(words_of("word_list=cat, dog,hen,", &words), words);
    assert_eq!(words_of("word_list=cat、dog،hen，", &words), words);
    assert_eq!(words_of("word_list=cat,dog&count=3", &words), ["cat", "dog", "cat"]);
    assert_eq!(
        words_of(&json!({"word_list": words, "pupils": ["Al", "Bo"], "count": 2}).to_string(), &words),
        ["cat", "hen", "dog", "cat"]
    );
    assert!(warnings("word_list=cat,dog&count=1").contains(&"no_effect".into()));
    assert_eq!(refusal("word_list=cat&word=dog").field(), Some("word_list"));
}

#[test]
fn a_pupils_own_word_beats_the_jobs() {
    let request =
        json!({"word": "{name}", "pupils": [{"name": "Alexander Rowe", "word": "Xander"}, "Ada Marsh"]});
    assert_eq!(words_of(&request.to_string(), &["Alexander", "Xander", "Ada"]), ["Xander", "Ada"]);
}

#[test]
fn several_names_reprint_together_and_each_goes_to_its_own_child() {
    let pupils = json!(["Ada Marsh", {"name": "Alexander Rowe", "word": "Xander"}, "Bo Lee", "Ada Rowe"]);
    let made = mazes(&json!({"word": "{name}", "pupils": pupils}).to_string());
    let reprint = |places: &[usize], more: Value| {
        let mut request = more;
        request["codes"] = places.iter().map(|&place| made[place].code.as_str()).collect();
        request.to_string()
    };
    let names = |request: &str| {
        manifest(request)["sheets"]
            .as_array()
            .unwrap()
            .iter()
            .map(|sheet| sheet["name"].clone())
            .collect::<Value>()
    };
    assert_eq!(names(&reprint(&[2, 1], json!({"pupils": pupils}))), json!(["Bo Lee", "Alexander Rowe"]));
    assert_eq!(names(&reprint(&[0, 1, 2, 3], json!({"pupils": pupils})))[3], "Ada Rowe");
    assert!(refusal(&reprint(&[3], json!({"pupils": pupils}))).message().contains("several pupils"));
    let again = mazes(&reprint(&[2, 0], json!({"word_list": ["Ada", "Bo"]})));
    assert_eq!([&again[0].passages, &again[1].passages], [&made[2].passages, &made[0].passages]);
}

#[test]
fn a_pupils_word_gives_way_to_pictures_and_a_mistyped_slot_is_refused() {
    let pupils = json!([{"name": "Alexander", "word": "Xander"}]);
    let request = json!({"pupils": pupils, "outline": "cat"}).to_string();
    assert_eq!(manifest(&request)["sheets"][0]["settings"]["outline"], "cat");
    assert_eq!(warnings(&request), ["no_effect"]);
    let error = refusal(r#"{"pupils": ["Ann"], "word": "{Name}"}"#);
    assert_eq!(error.hint(), Some("Write {name} in small letters."));
}

#[test]
fn a_word_too_long_for_any_line_is_broken_in_whole_cells() {
    let request = format!("word={}&paper=1000x1000mm&fair=false", "W".repeat(120));
    assert_eq!(crate::support::maze(&request).settings.edge, "stepped");
}

#[test]
fn the_words_at_the_ends_keep_off_every_name() {
    // Large print may leave a word no room at all, and then the arrow does alone.
    let layouts =
        [("theme=bee", 0), ("per_page=2", 0), ("per_page=4&paper=letter", 0), ("large_print=true", 1)];
    for (preset, (layout, most_left_out)) in ["starter", "easy", "medium", "tricky"].iter().zip(layouts) {
        let request = format!(
            "word_list={}&language=pt&preset={preset}&{layout}&keys=none&seed=0",
            COMMON_NAMES.join(",")
        );
        let texts = check_tidy(&request, 20.0).into_iter().flat_map(|page| page.texts);
        let finishes = texts.filter(|mark| mark.text == "Chegada").count();
        assert!(finishes + most_left_out >= COMMON_NAMES.len(), "{request}: {finishes}");
    }
}
