//! What a program gets in a zip, and how it tells namesakes apart.

use serde_json::{Value, json};

use super::{class, each, sheets};
use crate::support::pdf::pages;
use crate::support::{make, refusal, unzipped};

fn namesakes(more: Value) -> String {
    let mut request = json!({"pupils": [{"name": "Sam Lee", "id": "s/1"}, "Bo", {"name": "Sam Lee", "id": 9042}], "count": 2});
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    class(request)
}

/// Gives each file's name and its count of pages, and checks that the manifest leads to each sheet and key.
fn zipped(mut more: Value) -> String {
    more["format"] = "zip".into();
    let mut files = unzipped(&make(&namesakes(more)));
    let manifest: Value = serde_json::from_slice(&files.pop().unwrap().1).unwrap();
    let text_of = |name: &Value| {
        let (_, pdf) = files.iter().find(|(own, _)| name == own).unwrap();
        pages(pdf).iter().map(|page| page.text()).collect::<String>()
    };
    for sheet in manifest["sheets"].as_array().unwrap() {
        let (puzzles, keys, code) =
            (text_of(&sheet["file"]), text_of(&sheet["key_file"]), sheet["code"].as_str().unwrap());
        assert!(
            puzzles.contains(code) && !puzzles.contains("Answer key") && !(puzzles + &keys).contains("9042")
        );
        assert!(keys.contains(code) || keys.contains(&format!("{}. ", sheet["number"])));
    }
    files.sort();
    Vec::from_iter(
        files.iter().map(|(name, pdf)| format!("{}:{}", name.replace(".pdf", ""), pages(pdf).len())),
    )
    .join(" ")
}

#[test]
fn a_zip_has_a_file_for_each_sheet_pupil_or_round_and_its_keys_apart() {
    assert_eq!(
        zipped(json!({"count": 1})),
        "01-Sam-Lee-s-1-2027-01-04-key:1 01-Sam-Lee-s-1-2027-01-04:1 02-Bo-2027-01-04-key:1 02-Bo-2027-01-04:1 \
         03-Sam-Lee-9042-2027-01-04-key:1 03-Sam-Lee-9042-2027-01-04:1"
    );
    for more in [json!({"zip_by": "pupil"}), json!({"zip_by": "pupil", "order": "round", "same": true})] {
        assert_eq!(
            zipped(more),
            "01-Sam-Lee-s-1-key:2 01-Sam-Lee-s-1:2 02-Bo-key:2 02-Bo:2 03-Sam-Lee-9042-key:2 03-Sam-Lee-9042:2"
        );
    }
    assert_eq!(
        zipped(json!({"zip_by": "round"})),
        "round-01-2027-01-04-key:3 round-01-2027-01-04:3 round-02-2027-01-05-key:3 round-02-2027-01-05:3"
    );
    // A list has every pupil's name, so it is in no pupil's file.
    assert_eq!(
        zipped(json!({"zip_by": "pupil", "key_style": "list", "hide": "date"})),
        "01-Sam-Lee-s-1:2 02-Bo:2 03-Sam-Lee-9042:2 round-01-2027-01-04-key:1 round-02-2027-01-05-key:1"
    );
    assert_eq!(refusal("format=zip&zip_by=round&zip_format=png").field(), Some("zip_by"));
}

#[test]
fn an_id_picks_one_of_two_namesakes_and_changes_no_sheet() {
    let (whole, one) = (sheets(&namesakes(json!({}))), sheets(&namesakes(json!({"only": [9042]}))));
    assert_eq!(each(&whole, "id"), ["s/1", "s/1", "null", "null", "9042", "9042"]);
    assert_eq!(each(&one, "code"), each(&whole, "code")[4..]);
    assert_eq!(sheets(&namesakes(json!({"only": "Sam Lee"}))).len(), 4);
    assert_eq!(
        make(&namesakes(json!({}))),
        make(&namesakes(json!({"pupils": ["Sam Lee", "Bo", "Sam Lee"]})))
    );
    let error = refusal(r#"{"pupils": [{"name": "Al", "id": 7}, "Bo", {"name": "Cy", "id": "7"}]}"#);
    assert!(error.field() == Some("pupils[2].id") && error.message().contains("pupils[0]"), "{error}");
}
