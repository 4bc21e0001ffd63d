//! The gallery, and each idea's form as the server lays it out.

use std::collections::BTreeSet;

use serde_json::json;

use super::each_between;
use crate::support::server::Server;
use crate::support::{make, manifest};

#[test]
fn each_picture_in_the_gallery_is_a_sheet_that_a_browser_may_keep() {
    let server = Server::start("");
    for language in ["en-US", "de-DE", "es-AR"] {
        let get = |path: &str| server.get_with(path, &[("accept-language", language)]);
        let pictures = each_between(&get("/").text(), "<img src=\"pictures/ideas/", "\"");
        assert_eq!(pictures.len(), 15);
        for picture in pictures {
            let (sheet, stale) =
                (get(&format!("/pictures/ideas/{picture}")), get(&format!("/pictures/ideas/{picture}0")));
            assert!(
                sheet.text().contains("<svg") && sheet.header("cache-control").contains("immutable"),
                "{picture}"
            );
            assert!(stale.body == sheet.body && stale.header("cache-control") == "no-cache");
        }
    }
}

#[test]
fn no_idea_has_a_control_twice_or_a_slot_left_empty() {
    let server = Server::start("");
    let addresses = each_between(&server.get("/").text(), "<a href=\"./?", "\"");
    assert_eq!(addresses.len(), 20);
    for address in addresses {
        let page = server.get(&format!("/?{address}")).text();
        assert!(!page.contains("{{") && !page.contains("id=\"field-error\""), "{address}");
        let tags = ["<input", "<select", "<textarea"].map(|tag| each_between(&page, tag, ">")).concat();
        let single = tags.iter().filter(|tag| !tag.contains("type=\"radio\""));
        let names = single.flat_map(|tag| each_between(tag, " name=\"", "\"")).collect();
        for marks in [names, each_between(&page, " id=\"", "\"")] {
            let mut seen = BTreeSet::new();
            assert_eq!(marks.iter().find(|mark| !seen.insert(*mark)), None, "{address}");
        }
    }
}

#[test]
fn the_first_releases_form_still_gives_its_pdf() {
    let form = "kind=mazes&daily=&lesson=left-hand&tile_puzzle=small&codes=&method=bfs&preset=easy&names=Al%0D%0ABo&count=1&outline=rectangle&word=&grid=square&weave=0&seed=1";
    let wanted = make(r#"{"preset": "easy", "pupils": ["Al", "Bo"], "keys_per_page": 4}"#);
    assert!(Server::start("").post("/", form).body == wanted);
}

#[test]
fn a_refused_form_comes_back_as_it_was_and_as_text() {
    let refused =
        Server::start("").post("/", "idea=class&size=%22%3E%3Cscript%3E&names=%3C/textarea%3EAl&grid=hex");
    let page = refused.text();
    assert_eq!(refused.status, 400);
    for kept in
        ["value=\"&quot;&gt;&lt;script&gt;\"", "&lt;/textarea&gt;Al</textarea>", "value=\"hex\" checked"]
    {
        assert!(page.contains(kept), "{kept}");
    }
}

#[test]
fn the_paper_is_the_browsers_unless_the_address_has_one_and_names_in_an_address_are_dropped() {
    let server = Server::start("");
    for (query, paper) in [("seed=1", "letter"), ("paper=a4&names=Zebedee", "a4")] {
        let page = server.get_with(&format!("/?{query}"), &[("accept-language", "en-US,en;q=0.9")]);
        assert!(
            page.text().contains(&format!("value=\"{paper}\" selected")) && !page.text().contains("Zebedee")
        );
        assert!(page.header("content-security-policy").starts_with("default-src 'none'"));
    }
}

#[test]
fn each_download_has_a_name_of_its_own() {
    let server = Server::start("");
    let name =
        |form: &str| server.post("/", format!("seed=7&{form}")).header("content-disposition").to_owned();
    for (form, wanted) in [
        ("idea=book&title=Ours&book=interior", "Ours-The inside pages-Set 7"),
        ("idea=book&title=Ours&book=cover", "Ours-The cover-Set 7"),
        ("idea=class&names=Al%0ABo&preset=easy&keys=only", "Mazes-easy-Answer keys-Set 7"),
        ("idea=week&count=5&dates=2027-01-04&day=friday", "Maze-medium-2027-01-08-Set 7-2027-01-04"),
    ] {
        assert_eq!(name(form), format!("attachment; filename=\"{}.pdf\"", wanted.replace(' ', "-")));
    }
}

#[test]
fn one_day_of_a_week_is_dated_and_drawn_as_in_the_whole() {
    let server = Server::start("");
    let page = |more: &str| {
        let address = format!("/page/sheets.svg?idea=week&seed=1&order=round&outline=mixed&{more}");
        let sheet = server.post(&address, r#"{"pupils": ["Al", "Bo"]}"#).text();
        sheet.split_once("</title>").unwrap().1.to_owned()
    };
    let wednesday = page("dates=2027-01-04&count=5&page=6");
    assert!(page("dates=2027-01-04&count=5&day=wednesday&page=2") == wednesday);
    assert!(page("dates=2027-01-06&count=1&page=2") == wednesday);
    assert!(page("count=5&day=friday&page=2") == page("count=5&page=10"));
    assert!(page("dates=2027-01-04&count=1&first=3&page=2") == wednesday);
    assert!(page("dates=2027-01-07&count=5&day=monday") == page("dates=2027-01-07&count=5&page=5"));
}

#[test]
fn with_no_script_a_great_many_sheets_are_counted_before_they_are_made() {
    let (server, form) =
        (Server::start(""), "idea=class&preset=starter&fair=false&size=8&names=Al%0ABo%0ACy&count=70");
    let asked = server.post("/", format!("{form}&total=0")).text();
    assert!(
        asked.contains("That is 210 sheets in all. With its keys, the PDF has 263 pages.")
            && asked.contains("name=\"total\" value=\"210\"")
    );
    assert!(server.post("/", format!("{form}&total=210")).body.starts_with(b"%PDF"));
}

#[test]
fn a_book_offers_only_choices_that_it_can_make() {
    let server = Server::start("");
    for menu in each_between(&server.get("/?idea=book").text(), "<select name=\"", "</select>") {
        let name = menu.split('"').next().unwrap();
        for value in each_between(&menu, "<option value=\"", "\"").iter().take(6) {
            let answer = server.get(&format!(
                "/page/sheets.svg?idea=book&book=interior&count=2&preset=starter&{name}={value}"
            ));
            assert!(answer.status == 200 || answer.json()["code"] != "conflict", "{name}={value}");
        }
    }
}

#[test]
fn a_names_code_comes_back_beside_a_plain_one_and_without_its_capital() {
    let code = |request: &str| manifest(request)["sheets"][0]["code"].as_str().unwrap().to_owned();
    let codes = [code("word=Oliver&preset=easy"), code("preset=easy")];
    let again = manifest(&json!({"codes": codes, "pupils": ["Ada", "Oliver Reed", "Sam"]}).to_string());
    assert_eq!([0, 1].map(|place| again["sheets"][place]["name"].as_str()), [Some("Oliver Reed"), None]);
    for word in ["oliver", "OLIVER", "oliver reed"] {
        assert_eq!(code(&json!({"codes": codes, "word": word}).to_string()), codes[0]);
    }
}
