//! A pack may hold any kind of puzzle, and each comes out as it does alone.

use serde_json::{Value, json};

use crate::support::pdf::pages;
use crate::support::server::Server;
use crate::support::{make, manifest, refusal, unzipped, warnings};

const CODE: &str = "4C8N-X2HB-402R-T6XG";

fn every_kind() -> Value {
    json!({"seed": 1, "parts": [
        {"preset": "easy"},
        {"lesson": "bfs"},
        {"daily": "2027-01-04", "count": 2},
        {"tile_puzzle": "small"},
        {"codes": [CODE], "title": "Again"},
    ]})
}

fn with(mut request: Value, more: Value) -> String {
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    request.to_string()
}

#[test]
fn a_pack_of_one_part_prints_the_pages_of_that_part_alone() {
    for part in every_kind()["parts"].as_array().unwrap() {
        let page = json!({"seed": 1, "format": "zip", "zip_format": "png", "dpi": 40, "theme": "bee", "pupils": ["Al"]});
        let pictures = |request: String| {
            let mut files = unzipped(&make(&request));
            files.retain(|(name, _)| name != "manifest.json");
            files
        };
        assert!(
            pictures(with(page.clone(), json!({"parts": [part]}))) == pictures(with(page, part.clone())),
            "{part}"
        );
    }
}

#[test]
fn each_sheet_and_key_is_on_the_page_that_the_manifest_gives() {
    for binding in [
        json!({}),
        json!({"keys": "after", "duplex": true, "cover": true}),
        json!({"pupils": ["Al", "Bo"], "per_page": 2, "keys_per_page": 4}),
        json!({"pupils": ["Al", "Bo"], "booklet": true, "cover": true, "keys": "after"}),
    ] {
        let request = with(every_kind(), binding);
        let pdf = pages(&make(&request));
        for sheet in manifest(&request)["sheets"].as_array().unwrap() {
            let [page, key] =
                ["page", "key_page"].map(|field| pdf[sheet[field].as_u64().unwrap() as usize - 1].text());
            let code = sheet["code"].as_str().unwrap();
            assert!(
                page.contains(code) && page.contains(sheet["name"].as_str().unwrap_or("Name")),
                "{request}: {page}"
            );
            assert!(key.contains(code) && key.contains("Answer key"), "{request}: {key}");
        }
    }
}

#[test]
fn each_key_has_the_legend_of_its_own_kind() {
    for keys_per_page in [1, 4] {
        let request = with(every_kind(), json!({"keys_per_page": keys_per_page}));
        let (pdf, manifest) = (pages(&make(&request)), manifest(&request));
        for (sheet, legend) in [
            (0, "Dotted: a shortest"),
            (1, "steps from the start"),
            (2, "fewest moves"),
            (5, "Dotted: a shortest"),
        ] {
            let text = pdf[manifest["sheets"][sheet]["key_page"].as_u64().unwrap() as usize - 1].text();
            assert!(text.contains(legend), "{sheet}: {text}");
        }
    }
}

#[test]
fn faults_and_unused_options_are_named_with_their_part() {
    for (part, field) in [
        (json!({"codes": "4C8N-X2HB-402R-T6XH"}), "parts[1].codes"),
        (json!({"lesson": "pledge", "grid": "hex"}), "parts[1].lesson"),
        (json!({"daily": "9999-12-31", "count": 2}), "parts[1].count"),
        (json!({"daily": "today", "tile_puzzle": "small"}), "parts[1].tile_puzzle"),
    ] {
        assert_eq!(refusal(&json!({"parts": [{}, part]}).to_string()).field(), Some(field));
    }
    assert_eq!(warnings(&every_kind().to_string()), [""; 0]);
    assert_eq!(warnings(&with(every_kind(), json!({"language": "pl"}))), [""; 0]);
    assert_eq!(
        manifest(r#"{"parts": [{"tile_puzzle": "small", "grid": "hex"}]}"#)["warnings"][0]["field"],
        "parts[0].grid"
    );
}

#[test]
fn the_service_makes_the_same_pack() {
    let request = every_kind().to_string();
    assert!(Server::start("").post("/v1/sheets.pdf", &request).body == make(&request));
}
