//! Skill mazes, a teacher's own items, and secret words.

mod classes;
mod item_files;
mod items;
mod paper;
mod phrases;
mod promises;
mod secrets;

use serde_json::{Value, json};

use crate::support::manifest;
use crate::support::skill::SkillSheet;

const CAPITALS: [(&str, &str); 7] = [
    ("What is the capital of France?", "Paris"),
    ("Denmark", "Copenhagen"),
    ("日本", "東京"),
    ("مصر", "القاهرة"),
    ("Peru", "Lima"),
    ("<b>Italy</b> {}", "Rome"),
    ("Kenya", "Nairobi"),
];

fn capitals() -> Value {
    CAPITALS.iter().map(|(question, answer)| json!({ "question": question, "answer": answer })).collect()
}

#[track_caller]
fn sheets(request: &str) -> Vec<SkillSheet> {
    serde_json::from_value(manifest(request)["sheets"].take()).unwrap()
}
