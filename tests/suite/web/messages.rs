//! What the page says of errors and warnings.

use std::collections::{BTreeMap, BTreeSet};

use mazepress::Language;
use serde_json::{Value, json};

use crate::support::server::{Answer, Server, send};

/// No control is called any of these.
const JARGON: [&str; 12] =
    ["mask", "roster", "landscape", "effort", "bytes", "--", "preset", "braid", "weave", "seed", "_", "json"];

/// Gives each id in a language's `messages.ftl`, with its text.
fn catalogue(language: &str) -> BTreeMap<String, String> {
    let path = format!("{}/crates/sheets/languages/{language}/messages.ftl", env!("CARGO_MANIFEST_DIR"));
    let file = std::fs::read_to_string(path).unwrap().replace("{ \"{", "{ ").replace("}\" }", " }");
    file.lines()
        .filter_map(|line| line.split_once(" = "))
        .map(|(id, text)| (id.into(), text.into()))
        .collect()
}

/// Gives an answer's error, or else its notes.
fn messages(answer: &Answer) -> Vec<String> {
    let said = match answer.header("mazepress-notes") {
        "" if answer.status == 200 => json!([]),
        "" => json!([answer.json()]),
        notes => serde_json::from_str(&form_urlencoded::parse(notes.as_bytes()).next().unwrap().0).unwrap(),
    };
    said.as_array().unwrap().iter().map(|one| one["message"].as_str().unwrap().into()).collect()
}

/// Gives the words of a text that stand between its arguments.
fn fixed_parts(text: &str) -> impl Iterator<Item = &str> {
    text.split(['{', '}']).step_by(2)
}

fn jargon_in(messages: Vec<String>) -> Vec<String> {
    messages.into_iter().filter(|text| JARGON.iter().any(|word| text.to_lowercase().contains(word))).collect()
}

#[test]
fn each_mistake_is_answered_in_the_pages_language() {
    let (server, mut wrong) = (Server::start(""), Vec::new());
    let mistakes = include_str!("mistakes.txt").lines().skip(1).map(|line| line.split_once(' ').unwrap());
    for ((id, settings), other) in mistakes.zip(Language::all().iter().skip(1).cycle()) {
        let path = format!("/page/sheets.svg?seed=1&{}", settings.replace('{', "%7B").replace('}', "%7D"));
        for language in ["en", &other.to_string()] {
            let said = messages(&send(&server.address, "GET", &path, &[("accept-language", language)], b""));
            let wanted = &catalogue(language)[id];
            if !said.iter().any(|text| fixed_parts(wanted).all(|part| text.contains(part.trim()))) {
                wrong.push((id, language.to_owned(), said));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn each_variant_names_a_text_and_gives_it_just_its_arguments() {
    let (english, mut named) = (catalogue("en"), 0);
    for (path, source) in crate::support::sources() {
        let tables = ["errors! {", "warnings! {", "phrases! {"].map(|start| source.split(start).skip(1));
        let tables = tables.into_iter().flatten().map(|rest| rest.split("\n}").next().unwrap());
        for row in tables.flat_map(|table| table.split("=> \"").skip(1)) {
            let (id, rest) = row.split_once('"').unwrap();
            let given =
                rest.split(';').next().unwrap().split(['(', ',', ' ', ')']).filter(|name| !name.is_empty());
            let text = english.get(id).unwrap_or_else(|| panic!("{path:?} names {id}"));
            let needed = text.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap());
            assert_eq!(BTreeSet::from_iter(given), BTreeSet::from_iter(needed), "{id}");
            named += 1;
        }
    }
    assert!(named > 250, "{named}");
}

#[test]
fn each_text_is_named_somewhere() {
    let source: String = crate::support::sources().into_iter().map(|(_, text)| text).collect();
    let unused = catalogue("en").into_keys().filter(|id| !source.contains(&format!("\"{id}\"")));
    assert_eq!(Vec::from_iter(unused), [""; 0]);
}

#[test]
fn no_value_in_any_control_brings_a_programmers_word() {
    let server = Server::start("--max-body 100k");
    let document = server.get("/openapi.json").json();
    let (form, mut said) = (server.get("/?idea=class").text(), Vec::new());
    for option in document["components"]["schemas"]["Spec"]["properties"].as_object().unwrap().keys() {
        for value in
            ["zz", "0", "99999", "true"].iter().filter(|_| form.contains(&format!(" name=\"{option}\"")))
        {
            said.extend(messages(&server.get(&format!("/page/sheets.svg?preset=starter&{option}={value}"))));
        }
    }
    for body in [&b""[..], b"\x89PNG\r\n", b"%PDF-1.7\n\0", b"PK\x03\x04", b"....", &[b'#'; 200_000]] {
        for route in ["mask", "roster", "items", "solve.svg"] {
            let answer = server.post(&format!("/page/{route}"), body).json();
            said.extend(
                [&answer["message"], &answer["problem"]["message"]]
                    .map(Value::as_str)
                    .into_iter()
                    .flatten()
                    .map(String::from),
            );
        }
    }
    said.extend(catalogue("en").values().map(|text| fixed_parts(text).collect()));
    assert!(said.len() > 200);
    assert_eq!(jargon_in(said), [""; 0]);
}

#[test]
fn a_class_lists_common_faults_are_told_in_the_pages_language() {
    let server = Server::start("");
    for (list, id) in [
        ("%PDF-1.7", "list-in-a-pdf"),
        ("Ann, eesy\nBen, hard", "not-a-level"),
        ("Name,Level\nAnn,LA\nBen,HA", "not-levels"),
        ("Ivy Tan,x\nJo Reed,y", "columns-unused"),
        ("Name,Role\nAda,student\nDee,teacher", "left-out-adult"),
        ("Name\n\"Ada\nBo", "quote-left-open"),
    ] {
        let answer =
            send(&server.address, "POST", "/page/roster", &[("accept-language", "de")], list.as_bytes())
                .json();
        let said = [&answer, &answer["problem"], &answer["list"]["warnings"][0]];
        let mut said = said.iter().filter_map(|said| said["message"].as_str());
        assert!(
            said.any(|text| fixed_parts(&catalogue("de")[id]).all(|part| text.contains(part))),
            "{answer}"
        );
    }
}

#[test]
fn an_error_names_the_servers_own_limit_and_never_blames_an_empty_control() {
    let server = Server::start("--max-sheets 40");
    for count in ["0", "41", "99999999999", "x"] {
        let said = server.get(&format!("/page/sheets.svg?count={count}")).json();
        assert!(said["message"].as_str().unwrap().contains(" 40") && said["field"] == "count", "{said}");
        assert!(server.get(&format!("/v1/sheets.pdf?count={count}")).text().contains(" 40"));
    }
    let narrow = server.get("/page/sheets.svg?preset=master&per_page=9&size=&margin=").json();
    assert_eq!(narrow["field"], "per_page");
}
