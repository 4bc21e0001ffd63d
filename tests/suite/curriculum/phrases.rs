//! The families' phrases as people type them, and the one list that they all come from.

use serde_json::Value;

use super::{phrases, sheets};
use crate::support::program::Folder;
use crate::support::server::Server;
use crate::support::{make, refusal};

#[test]
fn a_family_is_known_by_what_teachers_call_it() {
    let spellings = [
        ("Adding Fractions", "add fractions"),
        ("fraction addition", "add fractions"),
        ("rounding to the nearest 10", "round 10"),
        ("round to the nearest 1,000", "round 1000"),
        ("round to 1 decimal place", "round 0.1"),
        ("round 0,1", "round 0.1"),
        ("telling the time: quarter past", "time quarters"),
        ("time to five minutes", "time 5 minutes"),
        ("counting coins (£)", "money gbp"),
        ("change in euros", "change eur"),
        ("solving two-step equations", "equations two step"),
        ("one step equations", "equations"),
        ("PEMDAS", "order of operations"),
        ("multiplying negative numbers", "multiply integers"),
        ("doubles to 20", "double to 20"),
        ("multiply by 10, 100 and 1000", "powers of 10"),
        ("halves", "half"),
        ("percentages of amounts", "percent"),
        ("perimeter and area", "area and perimeter"),
        (
            "Spellings: said, would, their, friend, said, because.",
            "spellings said would their friend because",
        ),
    ];
    for (typed, meant) in spellings {
        assert_eq!(sheets(&format!("skill={typed}"))[0].skill, meant);
    }
}

#[test]
fn a_near_phrase_gets_the_one_that_works_as_its_hint() {
    let hints = [
        ("add fractons", "Did you mean add fractions?"),
        ("equasions", "Did you mean equations?"),
        ("add unlike fractions", "Did you mean add fractions?"),
        ("negative numbers", "Did you mean add integers or subtract integers"),
        ("equivalent fractions", "Did you mean equals 1/2?"),
        ("time 7", "Did you mean times 7?"),
        ("money yen", "Give one of money gbp, money usd, money eur."),
        ("change", "Give one of change gbp, change usd, change eur."),
        ("round 7", "Give one of round 10, round 100, round 1000, round 1, round 0.1, round 0.01."),
        ("time 7 minutes", "time quarters, time 5 minutes."),
        ("double to 3", "Give a number from 10 to 1000, as in double to 20."),
        ("add fractions 12", "Leave the number out, as in add fractions."),
        ("spellings cat dog", "as in spellings because"),
        ("spellings said would their friend café", "Leave it out"),
    ];
    for (typed, hint) in hints {
        let error = refusal(&format!("skill={typed}"));
        assert!(
            error.field() == Some("skill") && error.hint().unwrap().contains(hint),
            "{typed}: {:?}",
            error.hint()
        );
    }
    assert_eq!(refusal("skill=homophones&language=fr").code(), "conflict");
}

#[test]
fn the_list_is_the_same_everywhere_and_each_phrase_works_as_it_stands() {
    let folder = Folder::new();
    let list: Value =
        serde_json::from_slice(&folder.run("skills --format json").expect(0, "").bytes).unwrap();
    assert_eq!(Server::start("").get("/v1/skills").json(), list);
    let (table, docs) =
        (folder.run("skills").expect(0, "").text(), include_str!("../../../docs/programmer/skills.md"));
    for skill in list["skills"].as_array().unwrap() {
        let (phrase, ages) = (skill["phrase"].as_str().unwrap(), &skill["ages"]);
        assert!(table.contains(phrase) && !make(&format!("skill={phrase}&keys=none")).is_empty());
        let is_checked = phrases().any(|checked| checked == phrase);
        let row = docs.lines().find(|line| line.starts_with('|') && line.contains(&format!("`{phrase}`")));
        assert!(
            !is_checked || row.is_some_and(|row| row.contains(&format!("| {}–{} |", ages[0], ages[1]))),
            "{phrase}"
        );
    }
    let families = mazepress_mazes::frozen::skill::Family::all();
    assert_eq!(
        families.map(|family| family.phrase()).find(|phrase| phrases().all(|checked| checked != *phrase)),
        None
    );
}
