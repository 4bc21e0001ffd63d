//! Titles, stories and the pictures at the ends, and the look of an ordinary sheet.

use std::collections::HashSet;

use mazepress::Language;
use serde_json::json;

use super::outlines;
use crate::support::pdf::{Page, Picture, pages};
use crate::support::{make, maze, refusal, sample};

/// Gives the title and the instruction of each sheet.
fn words(request: &str) -> Vec<[String; 2]> {
    let of_page = |Page { texts, .. }: &Page| {
        let title = texts.iter().take_while(|mark| mark.size == texts[0].size).map(|mark| mark.text.as_str());
        let instruction = texts.iter().find(|mark| mark.text.ends_with('.'));
        [title.collect(), instruction.map(|mark| mark.text.clone()).unwrap_or_default()]
    };
    pages(&make(request)).iter().map(of_page).filter(|[title, _]| !title.starts_with("Answer")).collect()
}

#[test]
fn a_sheet_is_titled_by_its_story() {
    assert_eq!(words("preset=starter")[0], ["The hungry mouse", "Help the mouse find the cheese."]);
    assert_eq!(words("outline=snowman&preset=hard")[0][0], "The jolly snowman");
    assert_eq!(words("outline=snowman&theme=dog")[0], ["The jolly snowman", "Help the dog find the bone."]);
    assert_eq!([&words("theme=plain")[0][0], &words("outline=cat&title=Friday")[0][0]], ["Maze", "Friday"]);
}

#[test]
fn every_outline_has_a_title_of_its_own_in_every_language() {
    let parts: Vec<_> = outlines().map(|outline| json!({"outline": outline.to_string()})).collect();
    for language in sample(Language::all()) {
        let pack = |parts| json!({"parts": parts, "size": 9, "fair": false, "keys": "none", "language": language.to_string()});
        let sheets = parts.chunks(100).flat_map(|parts| words(&pack(parts).to_string()));
        let titles: HashSet<String> = sheets.map(|[title, _]| title).collect();
        assert_eq!(titles.len(), parts.len(), "{language}");
    }
}

#[test]
fn a_pupils_run_varies_its_theme_and_a_class_shares_each_rounds() {
    let class = words(
        &json!({"pupils": ["Al", {"name": "Bo", "preset": "hard"}], "count": 3, "goal": "edge", "keys": "none"}).to_string(),
    );
    assert!(class[..3] == class[3..] && class[..3].iter().collect::<HashSet<_>>().len() == 3, "{class:?}");
    assert_eq!(words("count=3&theme=bee&keys=none").iter().collect::<HashSet<_>>().len(), 1);
}

#[test]
fn any_picture_may_stand_at_an_end_and_then_no_story_is_told() {
    let drawn = |request: &str| Picture::of(&make(request), 1, 0.5).image.into_raw();
    let pictures = ["🐸", "🦊", "👩‍🚀", "🇫🇷", "frog", "Hot air balloon"];
    let looks: HashSet<_> =
        pictures.iter().map(|picture| drawn(&format!("start_picture={picture}"))).collect();
    assert_eq!(looks.len(), pictures.len());
    assert_eq!(drawn("finish_picture=👍🏽"), drawn("finish_picture=👍"));
    assert!(words("finish_picture=🐸")[0][1].starts_with("Draw a line from Start to Finish"));
    assert!(words("finish_picture=🐸&goal=centre")[0][1].starts_with("Draw a line from one picture"));
    for wrong in ["🐸🦊", "frgo", "x", "rectangle"] {
        assert_eq!(refusal(&format!("start_picture={wrong}")).field(), Some("start_picture"));
    }
}

#[test]
fn a_plain_maze_is_turned_on_sideways_paper_and_stays_the_same_maze() {
    let (upright, sideways) = (maze("size=9x16"), maze("size=9x16&landscape=true"));
    assert_eq!((&upright.code, &upright.passages), (&sideways.code, &sideways.passages));
    assert!(
        sideways.cells[sideways.goal][0] - sideways.cells[sideways.start][0] > 14.9 * sideways.corridor()
    );
    assert!(sideways.stats.corridor_mm > upright.stats.corridor_mm);
}

#[test]
fn a_road_is_lighter_than_its_ground() {
    let (request, made) = ("style=paths&preset=easy", maze("style=paths&preset=easy"));
    let (page, [x, y]) = (Picture::of(&make(request), 1, 2.0), made.cells[0]);
    let corner = [x - made.corridor() * 0.47, y - made.corridor() * 0.47];
    assert!((225..250).contains(&page.at(corner)) && made.cells.iter().all(|&cell| page.at(cell) == 255));
}

#[test]
fn on_a_small_key_the_route_is_far_heavier_than_the_walls() {
    for shape in ["preset=hard", "outline=cat"] {
        let page = &pages(&make(&format!("{shape}&keys=only&keys_per_page=9")))[0];
        let made = maze(&format!("{shape}&keys=only&keys_per_page=9"));
        let holds_route = |mark: &&crate::support::pdf::Mark| {
            mark.bounds.contains((made.cells[made.route[5]][0], made.cells[made.route[5]][1]))
        };
        let dark = || {
            page.lines.iter().filter(holds_route).filter(|mark| mark.colour[0] < 100).map(|mark| mark.size)
        };
        assert!(dark().fold(0.0, f64::max) > 3.0 * dark().fold(f64::MAX, f64::min), "{shape}");
    }
}
