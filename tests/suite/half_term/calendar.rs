//! Holidays, and one week or one day of a job.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{class, each, sheets, weekday};
use crate::support::pdf::pages;
use crate::support::{make, refusal, seeded, warnings};

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_dates_are_the_school_days_that_no_holiday_holds(first in 1..9usize, holidays in prop::collection::vec((1..24usize, 0..6usize), 1..4)) {
        let date = |day: usize| if day > 31 { format!("2027-02-{:02}", day - 31) } else { format!("2027-01-{day:02}") };
        let skip = Vec::from_iter(holidays.iter().map(|&(from, length)| format!("{}..{}", date(from), date(from + length))));
        let is_free = |day: &usize| holidays.iter().all(|&(from, length)| !(from..=from + length).contains(day));
        let wanted = Vec::from_iter((first..59).filter(is_free).map(date).filter(|day| weekday(day) < 5).take(12));
        let request = json!({"count": 12, "size": 4, "fair": false, "dates": date(first), "skip": skip});
        prop_assert_eq!(each(&sheets(&request.to_string()), "date"), wanted);
    }
}

#[test]
fn a_week_or_a_day_is_just_as_the_whole_has_it() {
    let plan = |mut more: Value| {
        more["plan"] = "ages-6-7".into();
        more["skip"] = json!(["2027-01-11", "2027-01-18..2027-01-22"]);
        class(more)
    };
    let whole = sheets(&plan(json!({})));
    let picks = [
        (json!({"week": 2}), "2027-01-12"..="2027-01-15"),
        (json!({"week": "3"}), "2027-01-25"..="2027-01-29"),
        (json!({"week": "6.."}), "2027-02-15"..="2027-02-22"),
        (json!({"day": "2027-01-26"}), "2027-01-26"..="2027-01-26"),
        (json!({"day": 10}), "2027-01-25"..="2027-01-25"),
        (json!({"week": 4, "day": "friday"}), "2027-02-05"..="2027-02-05"),
    ];
    for (pick, days) in picks {
        let wanted = Vec::from_iter(
            whole.iter().filter(|sheet| days.contains(&sheet["date"].as_str().unwrap())).cloned(),
        );
        let picked = sheets(&plan(pick.clone()));
        for field in ["code", "name", "date", "round", "number", "word", "cells"] {
            assert!(!wanted.is_empty() && each(&picked, field) == each(&wanted, field), "{field} of {pick}");
        }
    }
    let page = whole.iter().find(|sheet| sheet["name"] == "Bo" && sheet["round"] == 9).unwrap()["page"]
        .as_u64()
        .unwrap();
    let (all, one) = (pages(&make(&plan(json!({})))), pages(&make(&plan(json!({"only": "Bo", "day": 9})))));
    assert_eq!((one.len(), format!("{:?}", one[0])), (2, format!("{:?}", all[page as usize - 1])));
}

#[test]
fn what_cannot_be_dated_or_picked_is_refused_by_name() {
    let faults = [
        ("skip=2027-02-30", "skip", "is not a date"),
        ("skip=15/02/2027", "skip", "is not a date"),
        ("skip=2027-02-19..2027-02-15", "skip", "ends before"),
        ("skip=2027-01-01..9999-12-31", "skip", "no school day"),
        ("skip=2027-01-06..2072-01-06", "skip", "no school day"),
        ("week=0", "week", "not a week"),
        ("week=3", "week", "the job has 2"),
        ("day=2027-01-09", "day", "no sheets for 2027-01-09"),
        ("day=11", "day", "no sheets for round 11"),
        ("day=someday", "day", "not a day"),
        ("week=1&book=interior", "week", "printed whole"),
    ];
    for (more, field, said) in faults {
        let error = refusal(&format!("count=10&dates=2027-01-04&{more}"));
        assert!(error.field() == Some(field) && error.message().contains(said), "{more}: {error}");
    }
    assert_eq!(refusal("count=10&day=2027-01-05").field(), Some("day"));
    for idle in ["skip=2027-01-05", "dates=2027-01-04&skip=2026-01-04", "weekday=friday"] {
        assert_eq!(warnings(idle), ["no_effect"], "{idle}");
    }
}
