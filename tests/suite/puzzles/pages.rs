//! The puzzles on paper, in every setting.

use mazepress::Language;
use serde_json::{Value, json};

use super::{boards, every_sort, sheets};
use crate::support::pdf::pages;
use crate::support::{make, manifest, sample, unzipped, warnings};

fn words(request: &str, page: usize) -> String {
    Vec::from_iter(pages(&make(request))[page].texts.iter().map(|text| text.text.clone())).join(" ")
}

#[test]
fn a_rules_sheet_tells_its_moves_and_its_key_numbers_them() {
    for sort in boards().iter().filter(|sort| sort.starts_with("rule")) {
        let request = format!("{sort}&preset=hard&instructions=Go&hide=number");
        let moves = sheets(&request)[0]["route"].as_array().unwrap().len() - 1;
        assert!(words(&request, 0).contains(&format!("has {moves} moves")), "{sort}");
        let numbers = |last: usize| Vec::from_iter((1..=last).map(|number| number.to_string())).join(" ");
        assert!(
            words(&request, 1).contains(&numbers(moves)) && !words(&request, 0).contains(&numbers(moves)),
            "{sort}"
        );
        let hint = words(&format!("{request}&key_style=hint"), 1);
        assert!(hint.contains(&numbers(moves.div_ceil(3))) && !hint.contains(&numbers(moves / 2)), "{sort}");
    }
}

#[test]
fn each_sort_fits_every_language_and_layout_at_its_largest() {
    let layouts = [
        "per_page=4",
        "large_print=true",
        "paper=a5&landscape=true",
        "bare=true",
        "key_style=list&count=3",
        "colour=true&look=classic",
    ];
    let languages = Language::all().iter().map(|language| format!("language={language}"));
    let settings = Vec::from_iter(layouts.map(String::from).into_iter().chain(languages));
    for (sort, setting) in
        sample(every_sort().iter().flat_map(|sort| settings.iter().map(move |setting| (sort, setting))))
    {
        let preset =
            if setting.starts_with("language") || sort.starts_with("reveal") { "tricky" } else { "master" };
        let request = format!("{sort}&preset={preset}&{setting}");
        for page in pages(&make(&request)) {
            assert!(page.texts.iter().all(|text| text.size > 6.9), "{request}");
        }
        assert!(!setting.starts_with("language") || warnings(&request).is_empty(), "{request}");
    }
}

#[test]
fn they_share_a_pack_a_book_and_a_zip() {
    let parts = json!([{"rule": "jump"}, {"coding": "follow"}, {"reveal": true}, {"coding": "repeat", "preset": "tricky"}]);
    let job = |more: Value| {
        let mut request = json!({"parts": parts});
        request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        request.to_string()
    };
    let class = json!({"pupils": ["Ada", {"name": "Bo", "preset": "easy", "language": "ar"}], "per_page": 2});
    let kinds = Vec::from_iter(sheets(&job(class)).into_iter().take(4).map(|mut sheet| sheet["kind"].take()));
    assert_eq!(kinds, ["rule", "coding", "maze", "coding"]);
    assert_eq!(pages(&make(&job(json!({"book": "cover", "title": "Puzzles"})))).len(), 1);
    assert!(pages(&make(&job(json!({"book": "interior"})))).len() >= 12);
    assert_eq!(unzipped(&make(&job(json!({"format": "zip", "zip_format": "png", "dpi": 36})))).len(), 9);
}

#[test]
fn an_option_that_does_nothing_is_said_to() {
    for (sort, option) in every_sort()
        .iter()
        .flat_map(|sort| ["size=9", "theme=bee", "grid=hex", "secret=hello"].map(|option| (sort, option)))
    {
        assert_eq!(warnings(&format!("{sort}&{option}")).len(), 1, "{sort}&{option}");
    }
}

#[test]
fn the_plans_from_nine_up_have_each_kind() {
    for plan in ["ages-9-10", "ages-10-11", "ages-11-12", "ages-12-13"] {
        let all = manifest(&format!("plan={plan}&day=friday"))["sheets"].to_string();
        assert!(
            ["\"kind\":\"rule\"", "\"kind\":\"coding\"", "\"reveal\""].iter().all(|kind| all.contains(kind)),
            "{plan}"
        );
    }
}
