//! Many teachers at once, each of whom costs only the page that they look at.

use mazepress::{Job, Limits, Settings};
use serde_json::{Value, json};

use crate::support::server::Server;
use crate::support::{make, manifest, try_spec};

const NAMES: [&str; 9] = ["Al", "Maximilian", "Ivy", "Ivy", "王芳", "Thị", "Jo", "Christabel", "Jo"];

fn class(more: Value) -> Value {
    let level = |place: usize| ["starter", "easy", "easy", "hard"][place % 4];
    let pupils = NAMES
        .iter()
        .enumerate()
        .map(|(place, name)| json!({"name": format!("{name} {place}"), "preset": level(place)}));
    let mut request = json!({"seed": "1", "pupils": pupils.collect::<Vec<_>>(), "keys_per_page": 4});
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    request
}

#[test]
fn a_preview_is_the_page_of_the_whole_job() {
    let server = Server::start("");
    for more in [
        json!({"word": "{name}", "count": 2, "first": 2}),
        json!({"word": "{name}", "paper": "a5", "per_page": 2, "order": "round"}),
        json!({"outline": "mixed", "count": 2}),
    ] {
        let mut request = class(more);
        request["format"] = "svg".into();
        let pages = Job::new(&try_spec(&request.to_string()).unwrap()).unwrap().pages();
        for page in (1..=pages).rev().step_by(3) {
            request["page"] = page.into();
            let preview = server.post("/v1/sheets.svg", request.to_string());
            assert_eq!(preview.header("mazepress-pages"), pages.to_string(), "{}", preview.text());
            assert!(preview.body == make(&request.to_string()), "{request}");
        }
    }
}

#[test]
fn one_pupils_name_maze_is_as_it_was_in_the_class() {
    let whole = manifest(&class(json!({"word": "{name}", "count": 3})).to_string());
    for name in ["Al 0", "Ivy 2", "Jo 8"] {
        let codes = |manifest: &Value| -> Vec<Value> {
            let sheets = manifest["sheets"].as_array().unwrap().iter();
            sheets.filter(|sheet| sheet["name"] == name).map(|sheet| sheet["code"].clone()).collect()
        };
        let alone = codes(&manifest(&class(json!({"word": "{name}", "count": 3, "only": name})).to_string()));
        assert!(alone.len() == 3 && alone == codes(&whole), "{name}");
    }
}

/// The cells of a maze count towards the limit once it is fitted, so the limit shows which were.
#[test]
fn only_the_mazes_that_are_wanted_are_fitted_and_none_of_a_job_that_is_too_large() {
    let names =
        |count: u8| (0..count).map(|place| format!("Ad{}", char::from(b'a' + place))).collect::<Vec<_>>();
    let refusal = |request: Value, change: fn(&mut Limits)| {
        let (mut limits, mut settings) = (Limits::default(), Settings::new());
        change(&mut limits);
        let job = Job::with_settings(
            &try_spec(&request.to_string()).unwrap(),
            settings.set_limits(limits).unwrap(),
        );
        job.err().map(|error| error.message().to_owned()).unwrap_or_default()
    };
    let few_cells = |limits: &mut Limits| limits.total_cells = 1500;
    let request = json!({"word": "{name}", "preset": "easy", "pupils": names(26)});
    assert!(refusal(request.clone(), few_cells).contains("cells in all"));
    assert_eq!(
        refusal(json!({"word": "{name}", "preset": "easy", "pupils": names(26), "only": "Adb"}), few_cells),
        ""
    );
    let server = Server::start("--max-total-cells 1500");
    assert_eq!(
        ["svg", "pdf"].map(|ending| server.post(&format!("/v1/sheets.{ending}"), request.to_string()).status),
        [200, 400]
    );
    // The first of these would be refused for its own cells, if it were ever begun.
    let said = refusal(json!({"word_list": names(26), "count": 26}), |limits| {
        (limits.designs, limits.cells) = (25, 4)
    });
    assert!(said.contains("25 different sizes and shapes"), "{said}");
}

#[test]
fn a_room_that_opens_the_page_and_previews_together_is_all_served() {
    // With this little memory most of them must wait, and some must begin again.
    let server = Server::start("--workers 2 --max-memory 128MB");
    let page = server.get("/").text();
    let pictures: Vec<&str> =
        page.split("<img src=\"").filter_map(|rest| rest.split_once('"')).map(|parts| parts.0).collect();
    let pictures = pictures.into_iter().filter(|address| address.starts_with("pictures/ideas/"));
    std::thread::scope(|scope| {
        for teacher in 0..60 {
            let (server, pictures) = (&server, pictures.clone());
            scope.spawn(move || {
                for picture in pictures.map(|address| server.get(&format!("/{address}"))) {
                    assert!(picture.status == 200 && picture.header("cache-control").contains("max-age=6"));
                }
                let shape = if teacher % 2 == 0 { "outline=mixed" } else { "word={name}" };
                let pupils: Vec<String> =
                    (b'a'..=b'z').map(|byte| format!("Ad{}", char::from(byte))).collect();
                let address = format!("/page/sheets.svg?idea=class&seed={teacher}&{shape}")
                    .replace('{', "%7B")
                    .replace('}', "%7D");
                let preview = server.post(&address, json!({"pupils": pupils}).to_string());
                assert_eq!(preview.status, 200, "{}", preview.text());
                let small = address.replace("sheets.svg", "thumbnails");
                assert!(
                    teacher % 4 > 0
                        || server.post(&small, json!({"pupils": pupils}).to_string()).status == 200
                );
            });
        }
    });
    assert!(server.memory("peak") <= 128e6);
}

#[test]
fn a_room_that_downloads_together_gets_whole_files() {
    let server = Server::start("--workers 2 --max-memory 128MB");
    let request = json!({"seed": "1", "outline": "mixed", "count": 24, "keys_per_page": 4}).to_string();
    let wanted = make(&request);
    std::thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(|| assert!(server.post("/v1/sheets.pdf", &request).body == wanted));
        }
    });
}
