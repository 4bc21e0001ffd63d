//! What is on each page, and where.

use hayro::kurbo::Rect;
use serde_json::json;

use crate::support::pdf::{Mark, Page, Picture, pages};
use crate::support::{MM, choices, make, manifest, mazes, sample, try_job};

fn overlaps(first: Rect, second: Rect) -> bool {
    first.intersect(second).size().min_side() > 0.3
}

/// A line of Arabic or Devanagari is drawn in pieces, whose signs reach over their neighbours.
fn are_one_line(first: &Mark, second: &Mark) -> bool {
    let is_joined = |letter: char| matches!(letter, '\u{600}'..='\u{6ff}' | '\u{900}'..='\u{97f}');
    [first, second].iter().all(|mark| mark.text.contains(is_joined))
        && first.size == second.size
        && (first.bounds.center().y - second.bounds.center().y).abs() < first.size * 0.8
}

/// No ink in the margins, no text on other text, and none on a maze.
#[track_caller]
pub(crate) fn check_tidy(request: &str, margin: f64) -> Vec<Page> {
    let pages = pages(&make(request));
    for page in &pages {
        assert!(
            page.bitmaps == 0 && page.texts.iter().all(|mark| mark.size > 6.99),
            "{request}: {:?}",
            page.texts.iter().find(|mark| mark.size <= 6.99)
        );
        for mark in page.marks().filter(|mark| mark.colour != [255; 3]) {
            assert!(
                page.paper.inflate(0.6 - margin, 0.6 - margin).contains_rect(mark.bounds),
                "{request}: {mark:?} is in the margin"
            );
        }
        for (index, mark) in page.texts.iter().enumerate() {
            let other = page.texts[..index]
                .iter()
                .filter(|other| !are_one_line(mark, other))
                .find(|other| overlaps(mark.bounds.inset(-0.06 * mark.size), other.bounds));
            assert!(other.is_none(), "{request}: {mark:?} is on {other:?}");
        }
    }
    if !["lesson", "tile_puzzle", "skill", "secret"].iter().any(|kind| request.contains(kind)) {
        for maze in mazes(request) {
            // A cell that is cut to a picture may be narrow.
            let side = maze.corridor() * if maze.settings.edge == "smooth" { 0.55 } else { 0.95 };
            let cell_box = |cell: &[f64; 2]| Rect::from_center_size((cell[0], cell[1]), (side, side));
            for mark in &pages[maze.page.or(maze.key_page).unwrap() - 1].texts {
                assert!(
                    !maze.cells.iter().any(|cell| overlaps(cell_box(cell), mark.bounds)),
                    "{request}: {mark:?} is on the maze"
                );
            }
        }
    }
    pages
}

fn long_text() -> String {
    "Wombats quietly jog by very wide mazes; ".repeat(5)
}

#[test]
fn every_paper_and_layout_is_tidy_with_the_longest_texts() {
    let layouts = [
        "per_page=1",
        "per_page=2",
        "per_page=4",
        "per_page=6",
        "per_page=9",
        "keys=only&keys_per_page=4",
        "keys=only&keys_per_page=9",
        "cover=true",
        "link=https://mazes.example.org",
        "booklet=true&cover=true",
    ];
    for paper in sample(["a4", "letter", "legal", "a3", "a5", "200x250mm", "8x10in"]) {
        for layout in layouts {
            for landscape in
                [false, true].into_iter().filter(|&landscape| !(landscape && layout.contains("booklet")))
            {
                for title in [String::new(), long_text(), "W".repeat(200)] {
                    let request = format!(
                        "preset=easy&count=3&paper={paper}&{layout}&landscape={landscape}&title={title}"
                    );
                    // A refusal takes two of these: 200 of the widest letter, the smallest paper, a crowded page.
                    // Type stops shrinking at 7 pt, so nine to a page may have no room for any title of 200 letters.
                    match try_job(&request) {
                        Err(error) => assert!(
                            [
                                title.starts_with("WW") || (layout == "per_page=9" && !title.is_empty()),
                                paper == "a5",
                                layout.ends_with(['6', '9'])
                            ]
                            .iter()
                            .filter(|&&hard| hard)
                            .count()
                                > 1
                                && error.hint().is_some(),
                            "{request}: {error}"
                        ),
                        Ok(_) => _ = check_tidy(&request, 12.0 * MM),
                    }
                }
            }
        }
    }
}

#[test]
fn every_shape_theme_and_language_is_tidy() {
    let shapes = choices("outline").into_iter().map(|outline| format!("outline={outline}"));
    let others = [
        "grid=hex",
        "grid=triangle",
        "grid=circle",
        "grid=circle&goal=edge",
        "size=30x4",
        "size=2x9",
        "size=3x2",
        "word=Zoë",
        "weave=1",
        "goal=escape",
        "daily=2027-01-06",
    ];
    for (index, shape) in sample(shapes).chain(others.map(String::from)).enumerate() {
        for theme in ["plain", "mixed"] {
            let (language, margin) = (&choices("language")[index % 12], [0.0, 5.0, 12.0, 30.0][index % 4]);
            check_tidy(
                &format!("{shape}&theme={theme}&language={language}&margin={margin}&count=4&fair=false"),
                margin * MM,
            );
        }
    }
    let name = long_text();
    check_tidy(
        &json!({"pupils": [name, "Al"], "instructions": name, "keys_per_page": 4}).to_string(),
        12.0 * MM,
    );
}

#[test]
fn lessons_and_tile_puzzles_are_tidy() {
    let lessons = choices("lesson").into_iter().map(|lesson| format!("lesson={lesson}"));
    for kind in lessons.chain(choices("tile_puzzle").into_iter().map(|size| format!("tile_puzzle={size}"))) {
        for page in ["paper=a4", "paper=letter&landscape=true", "paper=a5", "large_print=true&margin=12mm"] {
            check_tidy(&format!("{kind}&{page}"), 12.0 * MM);
        }
    }
}

#[test]
fn large_print_has_no_small_text_and_heavier_walls() {
    for request in [
        "count=2&cover=true",
        "per_page=2&keys_per_page=2&count=2&language=fr",
        &format!("title={}", long_text()),
        "daily=2027-01-06&key_style=hint",
    ] {
        for page in check_tidy(&format!("{request}&large_print=true"), 7.0 * MM) {
            assert!(page.texts.iter().all(|mark| mark.size > 17.99), "{request}: {:?}", page.texts);
        }
    }
    let wall = |request| pages(&make(request))[0].lines.iter().map(|mark| mark.size).fold(0.0, f64::max);
    assert!(wall("large_print=true") > 1.4 * wall(""));
}

#[test]
fn walls_are_never_under_three_quarters_of_a_point() {
    for request in [
        "size=105x120&fair=false",
        "preset=master&keys_per_page=4",
        "size=60x60&grid=hex&per_page=2&fair=false",
    ] {
        for page in pages(&make(request)) {
            let wall = page
                .lines
                .iter()
                .rfind(|mark| mark.colour == [0; 3] && mark.bounds.area() > 20_000.0)
                .unwrap();
            assert!(wall.size >= 0.75, "{request}: {wall:?}");
        }
    }
}

#[test]
fn a_sheet_is_grey_and_light_on_ink_and_colour_copies_well() {
    let is_grey =
        |page: &Page| page.marks().all(|mark| mark.colour.iter().all(|&level| level == mark.colour[0]));
    assert!(pages(&make("")).iter().all(is_grey) && !pages(&make("colour=true")).iter().any(is_grey));
    for preset in ["starter", "medium", "master"] {
        let picture = Picture::of(&make(&format!("preset={preset}")), 1, 1.0).image;
        let ink =
            picture.iter().map(|&level| f64::from(255 - level)).sum::<f64>() / 255.0 / picture.len() as f64;
        assert!((0.01..0.1).contains(&ink), "{preset}: {ink}");
    }
    let (made, key) = (crate::support::maze(""), Picture::of(&make("colour=true"), 2, 2.0));
    assert!(made.filled.iter().all(|&cell| (205..235).contains(&key.at(made.cells[cell]))));
}

/// Each page as the sheets (`1`), keys (`k1`) and covers (`c`) on it, or `-` for a blank.
fn order(request: serde_json::Value) -> String {
    let describe = |page: &Page| {
        let mut footers: Vec<_> = page
            .texts
            .iter()
            .filter(|mark| mark.text.starts_with("Sheet ") && !mark.text.contains(['–', ',']))
            .collect();
        footers.sort_by_key(|mark| (mark.bounds.y0 as i32 / 50, mark.bounds.x0 as i32));
        let numbers: String = footers.iter().map(|mark| &mark.text[6..]).collect();
        match (page.text().contains("Answer key"), numbers.is_empty()) {
            (true, _) => format!("k{numbers}"),
            (_, false) => numbers,
            _ => if page.texts.is_empty() { "-" } else { "c" }.into(),
        }
    };
    pages(&make(&request.to_string())).iter().map(describe).collect::<Vec<_>>().join(" ")
}

#[test]
fn pages_come_in_the_order_asked_for() {
    let pupils = json!(["Al", "Bo"]);
    let cases = [
        (json!({"count": 2}), "1 2 k1 k2"),
        (json!({"count": 2, "keys": "after"}), "1 k1 2 k2"),
        (json!({"count": 2, "keys": "only"}), "k1 k2"),
        (json!({"count": 2, "keys": "none", "cover": true}), "c 1 2"),
        (json!({"count": 5, "per_page": 2, "keys_per_page": 4}), "12 34 5 k1234 k5"),
        (json!({"count": 3, "per_page": 2, "keys": "none", "pupils": pupils}), "12 3 45 6"),
        (json!({"count": 3, "duplex": true}), "1 2 3 - k1 k2 k3"),
        (json!({"duplex": true, "pupils": pupils}), "1 - 2 - k1 k2"),
        (json!({"duplex": true, "keys": "after", "pupils": pupils}), "1 - k1 - 2 - k2"),
        (json!({"duplex": true, "count": 2, "cover": true, "keys": "none", "pupils": pupils}), "c - 1 2 3 4"),
        (json!({"duplex": true, "count": 2, "same": true}), "1 - 2 - k1"),
        (json!({"duplex": true, "tile_puzzle": "small"}), "1 1 1 - k1"),
        (json!({"booklet": true, "count": 8, "keys": "none"}), "81 27 63 45"),
        (json!({"booklet": true, "count": 5, "keys": "none"}), "1 2 3 45"),
        (json!({"booklet": true, "count": 4, "keys": "none", "pupils": pupils}), "41 23 85 67"),
    ];
    for (request, wanted) in cases {
        assert_eq!(order(request.clone()), wanted, "{request}");
    }
}

#[test]
fn a_key_stands_exactly_where_its_puzzle_does() {
    for request in ["", "grid=circle&landscape=true", "outline=heart&language=de&link=http://example.org"] {
        let pages = pages(&make(request));
        let walls =
            |page: &Page| page.lines.iter().rfind(|mark| mark.bounds.area() > 50_000.0).unwrap().bounds;
        assert_eq!(walls(&pages[0]), walls(&pages[1]));
    }
}

#[test]
fn a_pdf_has_its_title_language_bookmarks_and_no_scaling() {
    let request = json!({"title": "Löwen", "language": "de", "parts": [{"title": "Erst", "preset": "easy", "count": 2}, {"preset": "hard"}]}).to_string();
    let document = lopdf::Document::load_mem(&make(&request)).unwrap();
    let (catalogue, info) = (
        document.catalog().unwrap(),
        document.trailer.get_deref(b"Info", &document).unwrap().as_dict().unwrap(),
    );
    assert_eq!(lopdf::decode_text_string(info.get(b"Title").unwrap()).unwrap(), "Löwen");
    assert_eq!(catalogue.get(b"Lang").unwrap().as_str().unwrap(), b"de");
    assert_eq!(
        catalogue
            .get(b"ViewerPreferences")
            .unwrap()
            .as_dict()
            .unwrap()
            .get(b"PrintScaling")
            .unwrap()
            .as_name()
            .unwrap(),
        b"None"
    );
    let contents = document.get_toc().unwrap().toc;
    let sections: Vec<_> = contents
        .iter()
        .filter(|entry| entry.level == 1)
        .map(|entry| (entry.title.as_str(), entry.page))
        .collect();
    assert_eq!(sections, [("Erst", 1), ("Schwer", 3), ("Lösungen", 4)]);
}

#[test]
fn a_long_job_keeps_its_pages_in_order() {
    let pages = pages(&make("preset=easy&count=600"));
    for (index, sheet) in manifest("preset=easy&count=600")["sheets"].as_array().unwrap().iter().enumerate() {
        assert!(
            [index, index + 600]
                .iter()
                .all(|&page| pages[page].text().contains(sheet["code"].as_str().unwrap()))
        );
    }
}

#[test]
fn a_png_and_an_svg_are_the_pdfs_page_at_its_real_size() {
    for (request, page) in [("grid=circle&style=rounded", 1), ("weave=1", 1), ("colour=true", 2)] {
        let image = image::load_from_memory(&make(&format!("{request}&format=png&page={page}&dpi=144")))
            .unwrap()
            .into_luma8();
        let rendered = Picture::of(&make(request), page, 2.0).image;
        assert_eq!(image.dimensions(), (1191, 1684));
        // The maze alone, and softened, since hayro moves text to whole pixels and smooths edges its own way.
        let [image, rendered] = [image, rendered].map(|picture| image::imageops::fast_blur(&picture, 1.5));
        let differing = rendered
            .enumerate_pixels()
            .filter(|&(x, y, pixel)| {
                (400..1450).contains(&y) && pixel.0[0].abs_diff(image.get_pixel(x, y).0[0]) > 80
            })
            .count();
        assert!(differing < 50, "{request}: {differing}");
    }
    let svg = String::from_utf8(make("format=svg&paper=letter")).unwrap();
    assert!(svg.contains(r#"width="215.9mm""#) && svg.contains(r#"height="279.4mm""#));
}
