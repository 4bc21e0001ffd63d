//! What the page says of errors and warnings.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::server::{Answer, Server, send};

/// No control is called any of these.
const JARGON: [&str; 12] =
    ["mask", "roster", "landscape", "effort", "bytes", "--", "preset", "braid", "weave", "seed", "_", "json"];

#[derive(Deserialize)]
struct Rule {
    when: String,
    say: String,
    example: Option<String>,
}

fn rules() -> Vec<Rule> {
    #[derive(Deserialize)]
    struct File {
        rule: Vec<Rule>,
    }
    let english = include_str!("../../../crates/sheets/languages/en/messages.ftl");
    let in_english = |rule: Rule| {
        let text = english.lines().find_map(|line| line.strip_prefix(&format!("{} = ", rule.say)));
        assert_eq!(text.is_none(), rule.say.is_empty(), "{}", rule.say);
        Rule { say: text.unwrap_or_default().into(), ..rule }
    };
    let file: File = toml::from_str(include_str!("../../../crates/web/src/voice/rules.toml")).unwrap();
    file.rule.into_iter().map(in_english).collect()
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

/// Gives the words of a pattern that stand between its slots.
fn fixed_parts(pattern: &str, marks: [char; 2]) -> impl Iterator<Item = &str> {
    pattern.split(marks).step_by(2)
}

fn jargon_in(messages: Vec<String>) -> Vec<String> {
    messages.into_iter().filter(|text| JARGON.iter().any(|word| text.to_lowercase().contains(word))).collect()
}

#[test]
fn each_rules_example_is_answered_in_the_rules_words() {
    let (server, mut wrong) = (Server::start(""), Vec::new());
    for Rule { say, example, .. } in rules() {
        let Some(example) = example else { continue };
        let query = example.replace('{', "%7B").replace('}', "%7D");
        let said = messages(&server.get(&format!("/page/sheets.svg?seed=1&{query}")));
        let is_said = |text: &String| fixed_parts(&say, ['{', '}']).all(|part| text.contains(part.trim()));
        if said.iter().any(is_said) == say.is_empty() {
            wrong.push((example, said));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_rule_with_no_example_has_words_that_the_library_still_says() {
    let source: String = crate::support::sources().into_iter().map(|(_, text)| text).collect();
    // The library has one sentence for a word and for a mask.
    let source = ["word", "mask"].map(|field| source.replace("{field}", field)).concat();
    let rules: Vec<Rule> = rules().into_iter().filter(|rule| rule.example.is_none()).collect();
    let is_gone = |rule: &&Rule| {
        let mut parts = fixed_parts(&rule.when, ['<', '>']).flat_map(|part| part.split('|'));
        parts.any(|part| !source.contains(part.trim()))
    };
    assert_eq!(rules.iter().filter(is_gone).map(|rule| &rule.when).collect::<Vec<_>>(), [""; 0]);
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
    said.extend(rules().iter().map(|rule| fixed_parts(&rule.say, ['{', '}']).collect()));
    assert!(said.len() > 200);
    assert_eq!(jargon_in(said), [""; 0]);
}

#[test]
fn a_class_lists_common_faults_are_told_in_the_pages_language() {
    let server = Server::start("");
    for list in ["%PDF-1.7", "Ann, eesy\nBen, hard", "Name,Level\nAnn,LA\nBen,HA", "Ivy Tan,x\nJo Reed,y"] {
        let answer =
            send(&server.address, "POST", "/page/roster", &[("accept-language", "de")], list.as_bytes())
                .json();
        let said = [&answer, &answer["problem"], &answer["list"]["warnings"][0]];
        assert!(said.iter().any(|said| said["lang"] == "de"), "{answer}");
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
