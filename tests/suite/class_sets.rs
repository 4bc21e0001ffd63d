//! Each pupil's own maze, name and key.

use std::collections::{BTreeMap, HashSet};

use serde_json::{Value, json};

use crate::support::pdf::pages;
use crate::support::{make, manifest, refusal, unzipped};

pub(crate) const NAMES: [&str; 11] =
    ["Zoë", "Nguyễn", "Łukasz", "Дмитрий", "Σοφία", "محمد", "שרה", "प्रिया", "น้ำฝน", "王芳", "민준"];

fn class(pupils: Value, mut options: Value) -> String {
    options["pupils"] = pupils;
    options.to_string()
}

fn codes_by_name(pupils: Value, options: Value) -> BTreeMap<String, Vec<String>> {
    let mut codes = BTreeMap::<_, Vec<_>>::new();
    for sheet in manifest(&class(pupils, options))["sheets"].as_array().unwrap() {
        codes
            .entry(sheet["name"].as_str().unwrap().to_owned())
            .or_default()
            .push(sheet["code"].as_str().unwrap().to_owned());
    }
    codes
}

#[test]
fn reordering_the_list_or_dropping_someone_changes_nobody_elses_maze() {
    for options in
        [json!({}), json!({"preset": "starter"}), json!({"count": 3}), json!({"tile_puzzle": "small"})]
    {
        let all = codes_by_name(json!(["Ada", "Sam", "Zoë", "Sam", "Bo"]), options.clone());
        assert_ne!(all["Sam"][0], *all["Sam"].last().unwrap());
        let fewer = codes_by_name(json!(["Sam", "Zoe\u{308}", "Sam", "Ada"]), options);
        assert!(fewer.iter().all(|(name, codes)| all[name] == *codes));
    }
}

#[test]
fn collisions_are_settled_the_same_way_in_any_order() {
    let mut names: Vec<String> = (0..12).map(|number| format!("Pupil {number}")).collect();
    let forwards = codes_by_name(json!(names), json!({"size": "2x2"}));
    names.reverse();
    assert_eq!(codes_by_name(json!(names), json!({"size": "2x2"})), forwards);
    let sheets = manifest(&class(json!(names), json!({"size": "2x2"})))["sheets"].take();
    let looks = |sheet: &Value| format!("{} {} {}", sheet["passages"], sheet["start"], sheet["goal"]);
    assert_eq!(sheets.as_array().unwrap().iter().map(looks).collect::<HashSet<_>>().len(), 12);
}

#[test]
fn a_level_changes_the_maze_and_no_word_on_the_page() {
    let request = class(
        json!([{"name": "Al", "preset": "starter"}, {"name": "Bo", "preset": 4}, {"name": "Cy"}]),
        json!({"preset": "easy"}),
    );
    let sheets = manifest(&request)["sheets"].take();
    assert_eq!(
        [0, 1, 2].map(|index| sheets[index]["preset"].as_str().unwrap()),
        ["starter", "tricky", "easy"]
    );
    let pages = pages(&make(&request));
    let common = |page: usize| {
        let is_own = |line: &&str| line.len() == 2 || line.contains(|c: char| c.is_ascii_digit());
        pages[page].text().lines().filter(|line| !is_own(line)).collect::<String>()
    };
    assert!(common(0).contains("bee") && common(0) == common(1) && common(1) == common(2));
    for (index, name) in ["Al", "Bo", "Cy"].into_iter().enumerate() {
        for page in [index, index + 3] {
            let text = pages[page].text();
            assert!(
                text.lines().any(|line| line == name)
                    && text.contains(sheets[index]["code"].as_str().unwrap()),
                "{text}"
            );
        }
    }
}

#[test]
fn with_same_a_level_shares_one_maze_and_one_key() {
    let pupils = json!(["Al", {"name": "Bo", "preset": "hard"}, "Cy"]);
    let made = manifest(&class(pupils, json!({"same": true})));
    let of = |field: &str| [0, 1, 2].map(|index| made["sheets"][index][field].clone());
    assert!(of("code")[0] == of("code")[2] && of("code")[0] != of("code")[1]);
    assert_eq!((of("key_page"), &made["pages"]), ([4, 5, 4].map(Value::from), &json!(5)));
    assert_eq!(manifest("same=true&count=4")["pages"], 5);
}

#[test]
fn names_in_any_script_print_with_the_bundled_fonts() {
    let pdf = make(&class(json!(NAMES), json!({"keys": "none"})));
    let pages = pages(&pdf);
    for (page, name) in pages.iter().zip(NAMES) {
        let shown: String =
            page.texts.iter().filter(|mark| !mark.text.is_ascii()).map(|mark| mark.text.as_str()).collect();
        match name {
            // Glyphs are drawn from the left.
            "محمد" | "שרה" => assert_eq!(shown, name.chars().rev().collect::<String>()),
            // The vowel sign is drawn before the letters that it follows, so its cluster is listed whole.
            "प्रिया" | "น้ำฝน" => {
                assert!(name.chars().all(|letter| shown.contains(letter)), "{shown}")
            }
            _ => assert_eq!(shown, name),
        }
    }
    assert!(pdf.len() < 120_000, "the fonts are subset");
}

#[test]
fn a_letter_that_no_font_has_names_itself_and_its_pupil() {
    let error = refusal(&class(json!(["Al", "Bo\u{10fffd}"]), json!({})));
    assert_eq!((error.code(), error.field()), ("missing_glyph", Some("pupils[1].name")));
    assert!(error.message().contains("U+10FFFD") && error.message().contains("\"Bo"));
}

#[test]
fn codes_and_pupils_pair_in_order() {
    let first = codes_by_name(json!(["Al", "Bo"]), json!({"word": "{name}"}));
    let again = codes_by_name(
        json!(["Bo", "Al"]),
        json!({"word": "{name}", "codes": [first["Bo"][0], first["Al"][0]]}),
    );
    assert_eq!(first, again);
    assert_eq!(
        refusal(&class(json!(["Al", "Bo"]), json!({"codes": ["4C8N-X2HB-402R-T6XG"]}))).field(),
        Some("pupils")
    );
}

#[test]
fn names_in_a_zip_are_safe_everywhere() {
    let request = class(
        json!(["../../etc/passwd", "CON", "a:b*c?", "Sam", "sam", "...", "王".repeat(200), "tail. "]),
        json!({"format": "zip"}),
    );
    let files = unzipped(&make(&request));
    assert_eq!(files.iter().map(|file| file.0.to_lowercase()).collect::<HashSet<_>>().len(), 17);
    for (name, bytes) in &files[..16] {
        let stem = name.strip_suffix(".pdf").unwrap();
        assert!(
            name.len() < 100
                && stem.starts_with('0')
                && stem.chars().all(|c| c.is_alphanumeric() || c == '-'),
            "{name}"
        );
        assert_eq!(pages(bytes).len(), 1);
    }
    let listed: Value = serde_json::from_slice(&files[16].1).unwrap();
    for sheet in listed["sheets"].as_array().unwrap() {
        for field in ["file", "key_file"] {
            let (_, bytes) = files.iter().find(|file| sheet[field] == file.0).unwrap();
            assert!(pages(bytes)[0].text().contains(sheet["code"].as_str().unwrap()));
        }
    }
}

#[test]
fn a_users_text_stays_text() {
    let title = r#"</title><script>a</script> ) \ ( & "q""#;
    let pdf = make(&json!({"title": title}).to_string());
    assert!(pages(&pdf)[0].text().contains(title));
    let svg = String::from_utf8(make(&json!({"title": title, "format": "svg"}).to_string())).unwrap();
    assert!(!svg.contains("<script") && svg.contains("&lt;script"));
}
