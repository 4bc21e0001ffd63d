//! `key_style = list`, read back from the page.

use serde_json::{Value, json};

use super::{class, each, sheets};
use crate::layout::check_tidy;
use crate::support::pdf::{Page, pages};
use crate::support::{MM, make, refusal, warnings};

fn of_pupils(count: usize, more: Value) -> String {
    let mut names = Vec::from_iter(
        (0..count).map(|seat| format!("Child {}{}", char::from(b'A' + seat as u8 / 6), seat % 6)),
    );
    names[3] = "Wolfeschlegelsteinhausen ".repeat(7);
    let mut request = json!({"pupils": names, "key_style": "list", "order": "round", "count": 2});
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    class(request)
}

fn texts(page: &Page) -> Vec<String> {
    page.texts.iter().map(|mark| mark.text.replace(['\u{2068}', '\u{2069}'], "")).collect()
}

#[test]
fn a_day_of_36_is_one_page_with_each_name_and_its_word_in_the_order_of_the_pile() {
    for paper in ["a4", "letter"] {
        let request = of_pupils(36, json!({"skill": "times 6 7 8", "paper": paper}));
        let (all, read) = (sheets(&request), pages(&make(&request)));
        assert_eq!(read.len(), 74);
        for (day, page) in all.chunks(36).zip(73..) {
            let said = texts(&read[page - 1]);
            let rows = day.iter().map(|sheet| {
                said.iter().position(|text| text.starts_with(&format!("{}. ", sheet["number"]))).unwrap()
            });
            let rows = Vec::from_iter(rows);
            assert!(rows.is_sorted() && each(day, "key_page") == vec![page.to_string(); 36]);
            for (sheet, row) in day.iter().zip(rows) {
                assert!(
                    said[row + 1].contains(&sheet["name"].as_str().unwrap()[..8])
                        && said[row + 2..]
                            .iter()
                            .find(|text| text.len() > 3)
                            .is_some_and(|text| sheet["word"] == *text),
                    "{}",
                    said[row]
                );
            }
        }
        assert!(read[73].text().contains("5 January 2027") || read[73].text().contains("January 5, 2027"));
    }
    assert_eq!(pages(&make(&of_pupils(37, json!({"keys": "only", "same": true})))).len(), 4);
}

#[test]
fn a_quiz_with_no_word_lists_the_answers_of_its_route() {
    let request =
        class(json!({"skill": "add 20", "hide": "check-word", "key_style": "list", "keys": "only"}));
    let said = texts(&pages(&make(&request))[0]);
    for sheet in sheets(&request) {
        let answer = |step: &[Value]| {
            let place = sheet["passages"]
                .as_array()
                .unwrap()
                .iter()
                .position(|ends| ends.as_array().unwrap() == step);
            sheet["answers"][place.unwrap()].as_str().unwrap()
        };
        let answers = Vec::from_iter(sheet["route"].as_array().unwrap().windows(2).map(answer)).join(", ");
        assert!(said.contains(&answers), "{answers} in {said:?}");
    }
}

#[test]
fn a_plain_maze_has_a_small_picture_of_its_own_route() {
    let request = of_pupils(36, json!({"count": 1, "goal": "farthest"}));
    let (all, read) = (sheets(&request), pages(&make(&request)));
    let routes = Vec::from_iter(read[36].lines.iter().filter(|mark| mark.colour == [0; 3]));
    assert_eq!((read.len(), routes.len()), (37, 36));
    for (sheet, drawn) in all.iter().zip(routes) {
        let extent = |axis: usize| {
            let along =
                |cell: &Value| sheet["cells"][cell.as_u64().unwrap() as usize][axis].as_f64().unwrap();
            let places = || sheet["route"].as_array().unwrap().iter().map(along);
            (places().fold(0.0, f64::max) - places().fold(f64::MAX, f64::min))
                / (sheet["stats"]["corridor_mm"].as_f64().unwrap() * MM)
        };
        // A route runs on a little through its doors.
        let scale = drawn.bounds.height() / (extent(1) + 1.0);
        assert!((drawn.bounds.width() / scale - extent(0)).abs() < 2.6, "{}", sheet["name"]);
    }
}

#[test]
fn a_list_keeps_inside_its_page_whatever_is_on_it() {
    let requests = [
        json!({"skill": "add fractions", "preset": "master", "language": "ar"}),
        json!({"skill": "count 1-20", "paper": "a5"}),
        json!({"secret": "well done", "outline": "mixed", "landscape": true}),
        json!({"scene": true, "preset": "easy", "language": "hi", "footer": "Class 3"}),
    ];
    for mut more in requests {
        more["count"] = 1.into();
        check_tidy(&of_pupils(36, more), 12.0 * MM);
    }
}

#[test]
fn hidden_names_stay_off_it_and_what_cannot_be_listed_keeps_its_key() {
    let said = pages(&make(&class(json!({"key_style": "list", "hide": "name", "keys": "only"}))))[0].text();
    assert!(said.contains("Sheet 3") && !said.contains("Ada"), "{said}");
    assert_eq!(make("lesson=bfs&key_style=list"), make("lesson=bfs"));
    assert_eq!(warnings("tile_puzzle=small&key_style=list"), ["no_effect"]);
    assert_eq!(refusal("bare=true&key_style=list").field(), Some("key_style"));
}
