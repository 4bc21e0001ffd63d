//! Hidden pictures, mazes with a rule, and coding.

mod hidden;
mod pages;
mod promises;

use serde_json::Value;

use crate::support::{choices, manifest};

fn sheets(request: &str) -> Vec<Value> {
    serde_json::from_value(manifest(request)["sheets"].take()).unwrap()
}

/// Gives a request for each rule and each task.
fn boards() -> Vec<String> {
    ["rule", "coding"]
        .iter()
        .flat_map(|option| choices(option).into_iter().map(move |name| format!("{option}={name}")))
        .collect()
}

fn every_sort() -> Vec<String> {
    [boards(), vec!["reveal=true".into()]].concat()
}
