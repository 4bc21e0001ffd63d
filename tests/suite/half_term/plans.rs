//! The ready-made plans, and what a pupil's own level does to one.

use serde_json::{Value, json};

use super::{class, each, sheets, weekday};
use crate::support::program::{BINARY, Folder, Outcome};
use crate::support::{PRESETS, choices, refusal, sample, try_job, warnings};

fn of<'a>(all: &'a [Value], name: &'a str) -> impl Iterator<Item = &'a Value> {
    all.iter().filter(move |sheet| sheet["name"] == name)
}

#[test]
fn every_plan_is_six_weeks_with_a_puzzle_on_fridays_and_is_its_own_job_file() {
    let plans = choices("plan");
    assert_eq!(plans, Vec::from_iter((4..13).map(|age| format!("ages-{age}-{}", age + 1))));
    for plan in sample(plans) {
        // It begins on a Wednesday, and a Monday is a holiday.
        let more =
            json!({"plan": plan, "dates": "2027-01-06", "skip": "2027-01-18", "pupils": ["Ada", "Bo"]});
        let (request, all) = (class(more.clone()), sheets(&class(more.clone())));
        assert_eq!((all.len(), &each(&all, "name")[..3].join(" ")[..]), (60, "Ada Bo Ada"));
        for sheet in &all {
            let is_for_fun = ["maze", "rule", "coding"].iter().any(|&kind| sheet["kind"] == kind);
            assert_eq!(weekday(sheet["date"].as_str().unwrap()) == 4, is_for_fun, "{plan}");
        }
        assert!(try_job(&request).unwrap().pages() <= 90 && warnings(&request).is_empty(), "{plan}");

        let file =
            Outcome::of(&mut Folder::new().command(BINARY, &format!("plans {plan}"))).text().to_string();
        let mut written: Value = toml::from_str(&file).unwrap();
        written
            .as_object_mut()
            .unwrap()
            .extend(more.as_object().unwrap().clone().into_iter().filter(|(key, _)| key != "plan"));
        assert_eq!(each(&sheets(&written.to_string()), "code"), each(&all, "code"), "{plan}");
    }
}

#[test]
fn every_plan_can_be_made_in_every_language_for_pupils_at_every_level() {
    let pupils = Vec::from_iter(PRESETS.iter().map(|level| json!({"name": level, "preset": level})));
    for (plan, language) in sample(choices("plan").into_iter().cycle().zip(choices("language"))) {
        let all = sheets(
            &json!({"plan": plan, "language": language, "pupils": pupils, "day": "friday"}).to_string(),
        );
        assert_eq!(all.len(), 6 * PRESETS.len(), "{plan}");
    }
}

#[test]
fn a_pupils_own_level_moves_each_week_and_keeps_its_subject() {
    let level = |sheet: &Value| PRESETS.iter().position(|&name| sheet["preset"] == name).unwrap();
    let pupils = json!(["Ada", {"name": "Bo", "preset": "medium", "skill": "odd", "word": "Bo"}, {"name": "Cy", "preset": "master"}]);
    let all = sheets(&class(json!({"plan": "ages-10-11", "pupils": pupils})));
    for ((usual, lower), higher) in of(&all, "Ada").zip(of(&all, "Bo")).zip(of(&all, "Cy")) {
        assert_eq!([level(lower) + 1, level(higher)], [level(usual), 6]);
        assert!(
            [lower, higher].iter().all(|own| own["skill"] == usual["skill"] && own["kind"] == usual["kind"])
        );
    }
    assert!(of(&all, "Ada").any(|sheet| level(sheet) == 3) && of(&all, "Ada").any(|sheet| level(sheet) == 4));

    let young = sheets(&class(json!({"plan": "ages-4-5", "pupils": pupils, "day": "friday"})));
    assert!(young.iter().all(|sheet| sheet["settings"]["outline"] == "scene"));
    let lowered = sheets("plan=ages-10-11&preset=medium");
    assert!(lowered.iter().map(level).eq(of(&all, "Bo").map(level)));
}

#[test]
fn a_child_who_moves_up_carries_on_with_that_week_and_nobody_else_changes() {
    let from_week_four = |level: &str| {
        let pupils = json!(["Ada", {"name": "Bo", "preset": level}, "Cy"]);
        sheets(&class(json!({"plan": "ages-7-8", "pupils": pupils, "week": "4.."})))
    };
    let (before, after) = (from_week_four("easy"), from_week_four("medium"));
    assert_eq!(
        (before.len(), &after[1]["date"], &after[1]["preset"]),
        (45, &json!("2027-01-25"), &json!("medium"))
    );
    for (old, new) in before.iter().zip(&after) {
        assert!((old["code"] == new["code"]) == (old["name"] != "Bo") && old["skill"] == new["skill"]);
    }
}

#[test]
fn a_plan_is_the_whole_job_and_a_later_job_file_is_refused() {
    assert_eq!(refusal("plan=ages-7-8&skill=odd").code(), "conflict");
    assert!(refusal("plan=ages-7-9").hint().unwrap().contains("ages-7-8"));
    assert_eq!(sheets("plan=ages-7-8&same=true").len(), 30);
    for later in [r#"{"hologram": true, "version": 2}"#, r#"{"version": "0.9.0"}"#] {
        let error = refusal(later);
        assert!(error.field() == Some("version") && error.message().contains("later release"), "{error}");
    }
}

#[test]
fn a_namesake_with_an_id_keeps_their_mazes_when_the_other_moves() {
    let sam = |id: &str, preset: &str| json!({"name": "Sam Lee", "id": id, "preset": preset});
    let code_of_b = |pupils| {
        let all = sheets(&json!({"plan": "ages-7-8", "day": 5, "pupils": pupils}).to_string());
        assert_ne!(all[0]["code"], all[1]["code"]);
        all.iter().find(|sheet| sheet["id"] == "b").unwrap()["code"].clone()
    };
    let first = code_of_b([sam("a", "easy"), sam("b", "medium")]);
    assert_eq!(code_of_b([sam("a", "medium"), sam("b", "medium")]), first);
}
