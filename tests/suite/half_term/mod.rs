//! A half term: its plans, its calendar, its lists of answers and its files.

mod calendar;
mod files;
mod lists;
mod parts;
mod plans;

use serde_json::{Value, json};

use crate::support::manifest;

/// Adds options to those of a small class that begins on Monday 4 January.
fn class(more: Value) -> String {
    let pupils =
        json!(["Ada Marsh", {"name": "Bo", "preset": "easy"}, {"name": "Cy Lee", "preset": "tricky"}]);
    let mut request = json!({"pupils": pupils, "dates": "2027-01-04"});
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    request.to_string()
}

fn sheets(request: &str) -> Vec<Value> {
    serde_json::from_value(manifest(request)["sheets"].take()).unwrap()
}

fn each(sheets: &[Value], field: &str) -> Vec<String> {
    sheets.iter().map(|sheet| sheet[field].to_string().replace('"', "")).collect()
}

/// Gives the days since Monday of a date in 2027, which began on a Friday.
fn weekday(date: &str) -> usize {
    let [month, day] = [5..7, 8..10].map(|place| date[place].parse::<usize>().unwrap());
    ([31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30][..month - 1].iter().sum::<usize>() + day + 3) % 7
}
