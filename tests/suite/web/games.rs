//! The page of a game.

use serde_json::Value;

use super::{BROWSER, each_between};
use crate::support::oracle::distance;
use crate::support::server::Server;
use crate::support::{manifest, maze};

#[test]
fn a_page_with_no_key_leads_to_none() {
    let (server, code) = (Server::start(""), maze("").code);
    assert!(server.get(&format!("/play/{code}")).text().contains("See the key"));
    for path in [format!("/play/{code}?key=no"), "/daily?key=no".into()] {
        let page = server.get(&path).text();
        let shown = page.split_once("<body>").unwrap().1;
        assert!(shown.contains("Print it") && !shown.contains("he key"));
        let links =
            each_between(&page, "<a ", ">").into_iter().flat_map(|tag| each_between(&tag, "href=\"", "\""));
        let leads_to_none = |link: &String| link.contains("key=no") || link.contains("keys=none");
        assert_eq!(links.filter(|link| !leads_to_none(link)).collect::<Vec<_>>(), [""; 0]);
    }
}

/// Lists the cells that the route of a page's key is drawn through. The maze has square cells.
fn walk_of_key(page: &str) -> Vec<usize> {
    let game: Value =
        serde_json::from_str(&each_between(page, "data-maze=\"", "\"")[0].replace("&quot;", "\"")).unwrap();
    let centre = |cell: &Value| [0, 1].map(|axis| cell["at"][axis].as_f64().unwrap());
    let centres: Vec<[f64; 2]> = game["cells"].as_array().unwrap().iter().map(centre).collect();
    let route = each_between(page, "<g id=\"route\"", "</g>").swap_remove(0);
    let numbers = |start: &str, end: &str| -> Vec<f64> {
        each_between(&route, start, end)[0].split(['L', ' ']).map(|text| text.parse().unwrap()).collect()
    };
    let [scale, .., left, top] = numbers("matrix(", ")")[..] else { panic!("{route}") };
    let corners: Vec<[f64; 2]> =
        numbers(" d=\"M", "\"").chunks(2).map(|at| [at[0] * scale + left, at[1] * scale + top]).collect();
    let mut walk = Vec::new();
    for line in corners.windows(2) {
        let from = |end: usize, cell: usize| distance(line[end], centres[cell]);
        let is_on = |&cell: &usize| from(0, cell) + from(1, cell) < distance(line[0], line[1]) + 0.1;
        let mut passed: Vec<usize> = (0..centres.len()).filter(is_on).collect();
        passed.sort_by(|&one, &other| from(0, one).total_cmp(&from(0, other)));
        walk.extend(passed);
    }
    walk.dedup();
    walk
}

#[test]
fn the_key_on_screen_is_drawn_through_a_way_in_par() {
    let (server, hard) = (Server::start(""), manifest("preset=hard&count=6"));
    let codes = hard["sheets"].as_array().unwrap().iter().map(|sheet| sheet["code"].as_str().unwrap());
    let mut shortest_is_over_par = false;
    for code in codes.chain(["4NBN-B3HB-4J5S-JBF3"]) {
        let maze = maze(&format!("codes={code}"));
        let (walk, neighbours) =
            (walk_of_key(&server.get(&format!("/play/{code}")).text()), maze.neighbours());
        assert!(walk.windows(2).all(|step| neighbours[step[0]].contains(&step[1])), "{code}");
        assert_eq!((walk[0], walk[walk.len() - 1]), (maze.start, maze.goal));
        assert_eq!(maze.glides_in(&walk), maze.stats.par, "{code}");
        shortest_is_over_par |= maze.glides_in(&maze.route) > maze.stats.par;
    }
    assert!(shortest_is_over_par, "these mazes would pass with a sheet's key too");
}

#[test]
fn a_large_maze_is_printed_on_paper_that_it_fits_or_says_that_none_does() {
    let server = Server::start("");
    let page = |size: &str| server.get(&format!("/play/{}", maze(&format!("size={size}")).code)).text();
    let large = page("140x190");
    let link = each_between(&large, "href=\"../page/", "\"").swap_remove(0);
    assert!(
        large.contains("Print it on A3 paper")
            && server.get(&format!("/page/{link}")).body.starts_with(b"%PDF")
    );
    let larger = page("1000x4");
    assert!(larger.contains("too large to print") && !larger.contains("page/sheets"));
}

#[test]
fn a_browser_is_asked_for_a_codes_word_and_a_program_gets_the_problem() {
    let (server, path) = (Server::start(""), format!("/play/{}", maze("word=Ada").code));
    assert!(server.get_with(&path, &[BROWSER]).text().contains("<input name=\"word\""));
    assert_eq!(server.get(&path).json()["code"], "missing_shape");
    assert!(server.post(&path, "word=ADA").text().contains("data-maze"));
}

#[test]
fn a_pupils_address_leads_to_no_key_however_it_is_mistyped() {
    let (server, code) = (Server::start(""), "4C8N-X2HB-402R-T6XG");
    let page = |address: &str| server.get_with(address, &[("accept", "text/html")]).text();
    for address in [
        "/play/4C8N-X2HB?key=no",
        "/paly/CODE?key=no",
        "/play/CODE?key=n0",
        "/play/CODE?Key=no",
        "/play/CODE?kye=no",
        "/play/CODE&key=no",
        "/daily?date=x&key=no",
    ] {
        let page = page(&address.replace("CODE", code));
        let links =
            super::each_between(&page, "<a ", "</a>").into_iter().filter(|link| link.contains("href"));
        let is_safe = |link: &String| link.contains("key=no") || link.contains("keys=none");
        assert_eq!(links.filter(|link| !is_safe(link)).collect::<Vec<_>>(), [""; 0], "{address}");
        assert!(!page.contains("show-key"), "{address}");
    }
    assert!(page(&format!("/play/{code}?turned=no")).contains("show-key"));
}

#[test]
fn a_secret_that_was_typed_with_other_capitals_can_be_printed() {
    let code = maze("secret=well done&preset=easy").code;
    let page = Server::start("").post(&format!("/play/{code}"), "secret=Well+Done").text();
    assert!(page.contains(r#"name="secret" value="well done""#) && page.contains("Print it"));
}
