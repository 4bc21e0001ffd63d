//! The tile puzzle as a job. Its proofs are tested beside its search.

use serde_json::json;

use crate::support::pdf::pages;
use crate::support::{MM, choices, make, manifest};

#[test]
fn the_manifest_lists_the_pieces_and_the_solution() {
    let made = manifest("tile_puzzle=full&count=3");
    let sheet = &made["sheets"][0];
    let count = |field: &str| sheet[field].as_array().unwrap().len();
    assert_eq!(
        (&sheet["kind"], count("tokens"), count("tiles"), count("solution")),
        (&json!("tile_puzzle"), 4, 10, 57)
    );
    assert_eq!(
        [0, 1, 2, 3, 4, 5, 6].map(|step| sheet["solution"][step]["action"].as_str().unwrap()),
        ["stairs", "north", "east", "search", "south", "west", "stairs"]
    );
    assert!(
        sheet["tiles"].as_array().unwrap()[1..]
            .iter()
            .all(|tile| tile["doors"].as_array().unwrap().contains(&json!("S")))
    );
    assert_ne!(sheet["tiles"], made["sheets"][1]["tiles"]);
    assert_eq!(
        manifest(&format!("codes={}", sheet["code"].as_str().unwrap()))["sheets"][0]["tiles"],
        sheet["tiles"]
    );
}

#[test]
fn the_rules_take_one_page_and_every_tile_has_cells_of_14_mm() {
    for (size, tiles) in choices("tile_puzzle").iter().zip([3, 5, 7, 10]) {
        for paper in ["a4", "letter"] {
            let pages = pages(&make(&format!("tile_puzzle={size}&paper={paper}&keys=none")));
            assert!(
                pages[0].text().contains("Search: lay")
                    && pages[1].text().contains("A worked first round")
                    && pages[2..]
                        .iter()
                        .all(|page| page.text().starts_with("Sheet 1") && page.text().contains("Cut out"))
            );
            let rims = pages[2..]
                .iter()
                .flat_map(|page| &page.lines)
                .filter(|line| line.colour == [0; 3] && line.size > 3.5);
            assert_eq!(
                rims.filter(|rim| rim.bounds.width() - rim.size > 4.0 * 13.99 * MM).count(),
                tiles,
                "{size} on {paper}"
            );
        }
    }
}

#[test]
fn a_key_lists_every_move_and_a_hint_only_two_cycles() {
    let last_move = |key_style| {
        let key = pages(&make(&format!("tile_puzzle=medium&keys=only&key_style={key_style}")))[0].text();
        key.lines().filter_map(|line| line.strip_suffix('.')?.parse::<u32>().ok()).max()
    };
    assert_eq!((last_move("fill"), last_move("hint")), (Some(27), Some(12)));
}
