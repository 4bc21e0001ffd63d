//! The families of questions, one-way paths, check words and keys that diagnose.

mod marking;
mod own;
mod paper;
mod phrases;
mod promises;

use crate::support::manifest;
use crate::support::skill::{QUIZZES, SkillSheet};

#[track_caller]
fn sheets(request: &str) -> Vec<SkillSheet> {
    serde_json::from_value(manifest(request)["sheets"].take()).unwrap()
}

fn phrases() -> impl Iterator<Item = &'static str> {
    QUIZZES.iter().flat_map(|row| row.1).copied()
}
