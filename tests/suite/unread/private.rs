//! A name goes nowhere but where it was asked for.

use serde_json::{Value, json};

use crate::support::server::Server;
use crate::support::{make, manifest, unzipped};

#[test]
fn one_pupils_sheets_say_nothing_of_any_other() {
    let pupils = json!(["Ada Marsh", {"name": "Maximiliana Rowe", "preset": "expert"}, "J", "తెలుగు"]);
    let jobs = [
        json!({"word": "{name}", "preset": "easy"}),
        json!({"per_page": 4, "order": "round", "same": true}),
        json!({"skill": "spell {name} 3 times"}),
        json!({"secret": "{name}"}),
    ];
    for mut job in jobs {
        job["pupils"] = pupils.clone();
        let tells = |manifest: Value| {
            ["Maximiliana", "expert", "\\\"J\\\"", "తెలుగు"]
                .iter()
                .any(|secret| manifest.to_string().contains(secret))
        };
        assert!(tells(manifest(&job.to_string())["warnings"].take()), "{job}");
        job["only"] = "Ada".into();
        assert!(!tells(manifest(&job.to_string())), "{job}");
    }
}

#[test]
fn a_hidden_name_is_in_no_bookmark_and_no_file_name() {
    let request = |names: &[&str], more: Value| {
        let mut request = json!({"pupils": names, "hide": ["name"], "same": true});
        request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        make(&request.to_string())
    };
    // With one puzzle for all, nothing but a name could tell two classes' files apart.
    for more in [json!({}), json!({"count": 2, "order": "round"}), json!({"booklet": true, "cover": true})] {
        assert!(request(&["Ada", "Ben"], more.clone()) == request(&["Cy", "Di"], more));
    }
    assert!(request(&["Ada"], json!({"book": "interior"})) == request(&["Cy"], json!({"book": "interior"})));
    let zip = json!({"format": "zip", "same": false, "secret": "{name}", "preset": "starter"});
    let files = unzipped(&request(&["Ada Marsh", "Maximiliano-Alejandro"], zip));
    let listing = String::from_utf8_lossy(&files[4].1);
    assert!(listing.contains("name_not_shaped") && !listing.contains("Marsh") && !listing.contains("Maxi"));
    let names: Vec<&str> = files.iter().map(|file| file.0.as_str()).collect();
    assert_eq!(names.join(" "), "01-sheet.pdf 01-sheet-key.pdf 02-sheet.pdf 02-sheet-key.pdf manifest.json");
}

#[test]
fn no_answer_that_may_hold_a_name_can_be_cached() {
    let server = Server::start("");
    let is_kept = |query: &str| {
        let answer = server.get(&format!("/v1/sheets.svg?seed=1&{query}"));
        assert_eq!(answer.status, 200);
        !answer.header("cache-control").contains("no-store")
    };
    for query in ["word=Ada", "word_list=Ada,Bo", "secret=Ada", "skill=spell+Ada", "title=Ada", "footer=Ada"]
    {
        assert!(!is_kept(query), "{query}");
    }
    assert!(is_kept("outline=cat") && is_kept("skill=times+7"));
    let pack = server.post("/v1/sheets.json", json!({"seed": 1, "parts": [{"word": "Ada"}]}).to_string());
    assert!(pack.header("cache-control").contains("no-store"));
}
