//! The gallery, and each idea's form as the server lays it out.

use std::collections::BTreeSet;

use super::each_between;
use crate::support::make;
use crate::support::server::Server;

#[test]
fn each_picture_in_the_gallery_is_a_sheet_with_nothing_to_warn_of() {
    let server = Server::start("");
    for language in ["en-US", "de-DE", "es-AR"] {
        let get = |path: &str| server.get_with(path, &[("accept-language", language)]);
        let pictures = each_between(&get("/").text(), "<img src=\"page/", "\"");
        assert_eq!(pictures.len(), 8);
        for picture in pictures {
            let sheet = get(&format!("/page/{picture}"));
            assert_eq!((sheet.status, sheet.header("mazepress-notes")), (200, ""), "{picture}");
        }
    }
}

#[test]
fn no_idea_has_a_control_twice_or_a_slot_left_empty() {
    let server = Server::start("");
    let addresses = each_between(&server.get("/").text(), "<a href=\"?", "\"");
    assert_eq!(addresses.len(), 13);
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
