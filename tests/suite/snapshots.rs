//! A small picture of each kind of page. `UPDATE_PAGES=1 cargo test` redraws them; look before you commit.

use std::path::Path;

use image::{GrayImage, Luma};

use crate::support::make;
use crate::support::pdf::Picture;

#[rustfmt::skip]
const PAGES: [(&str, &str, usize); 59] = [
    ("sheet", "", 1),
    ("key", "", 2),
    ("route-key", "preset=hard&key_style=route", 2),
    ("hint", "preset=tricky&key_style=hint", 2),
    ("landscape", "landscape=true&paper=letter", 1),
    ("two", "preset=easy&count=2&per_page=2", 1),
    ("four", "preset=easy&count=4&per_page=4&theme=mixed", 1),
    ("six", "preset=starter&count=6&per_page=6", 1),
    ("nine", "preset=starter&count=9&per_page=9", 1),
    ("four-keys", r#"{"pupils": ["Zoë", "محمد", "प्रिया", "王芳"], "keys_per_page": 4}"#, 5),
    ("cover", r#"{"cover": true, "title": "Spring", "parts": [{"title": "Warm up"}, {"title": "Stretch"}]}"#, 1),
    ("booklet", "preset=easy&count=2&booklet=true", 1),
    ("large-print", "preset=easy&large_print=true&language=fr&link=https://example.org", 1),
    ("colour", "colour=true&grid=circle", 2),
    ("woven", "weave=0.8&style=paths", 2),
    ("word", "word=Zoë&landscape=true", 1),
    ("picture", "outline=snowman&preset=starter", 1),
    ("picture-key", "outline=owl&grid=hex", 2),
    ("picture-paths", "outline=whale&preset=easy&style=paths", 1),
    ("skill-order", "skill=count 1-20&preset=easy", 1),
    ("skill-match-key", "skill=equals 1/2&theme=boat", 2),
    ("skill-quiz", "skill=times 6 7 8", 1),
    ("skill-fractions", "skill=add fractions&preset=hard", 1),
    ("skill-diagnosis", "skill=add fractions&preset=hard", 2),
    ("skill-clocks", "skill=time quarters", 1),
    ("skill-coins", "skill=money gbp&preset=easy", 1),
    ("skill-measures", "skill=measures&preset=tricky", 1),
    ("secret", "secret=well done&outline=star", 1),
    ("round", r#"{"pupils": ["Al", "Bo", "Cy"], "order": "round", "count": 2, "per_page": 4, "preset": "starter", "dates": "2027-01-04", "footer": "Day {n}"}"#, 2),
    ("bare", "bare=true&outline=cat", 1),
    ("classic", "look=classic&preset=tricky", 1),
    ("book-title", "book=interior&title=Rainy Day Mazes&subtitle=For ages 7 to 9&author=Class 4", 1),
    ("book-contents", r#"{"book": "interior", "parts": [{"title": "Warm up"}, {"title": "Stretch"}]}"#, 3),
    ("book-part", r#"{"book": "interior", "parts": [{"title": "Under the sea", "outline": "whale"}]}"#, 5),
    ("book-cover", "book=cover&paper=6x9in&count=120&outline=owl&title=Night Mazes&author=Class 4&blurb=Find the way home.", 1),
    ("daily", "daily=2027-01-04", 1),
    ("lesson", "lesson=left-hand", 1),
    ("compare", "lesson=compare", 1),
    ("tile-rules", "tile_puzzle=small", 1),
    ("tile-round", "tile_puzzle=small", 2),
    ("tile-pieces", "tile_puzzle=small", 3),
    ("tile-key", "tile_puzzle=small", 4),
    ("arabic", r#"{"language": "ar", "pupils": ["ليلى"], "preset": "easy"}"#, 1),
    ("program", "lesson=astar&preset=hard", 2),
    ("pledge-key", "lesson=pledge&preset=easy", 3),
    ("scene", "scene=true&topic=sea&preset=starter", 1),
    ("scene-key", "scene=true&preset=medium", 2),
    ("pencil", "pencil=waves&preset=starter", 1),
    ("hidden-picture-key", "reveal=true&outline=rabbit&preset=tricky", 2),
    ("jump", "rule=jump", 1),
    ("no-left-key", "rule=no-left", 2),
    ("shapes", "rule=shapes", 1),
    ("follow", "coding=follow", 1),
    ("repeat-key", "coding=repeat&preset=tricky", 2),
    ("write-letter", "write=a", 1),
    ("write-word", "write=Zoë", 1),
    ("skill-pictures", "skill=starts with s&preset=starter", 1),
    ("skill-dots", "skill=dots 5&preset=easy", 1),
    ("picture-walls", "outline=turtle&preset=starter&style=walls", 1),
];

#[test]
fn every_kind_of_page_looks_as_it_did() {
    let mut differences = Vec::new();
    for (name, request, page) in PAGES {
        let (now, path) = (
            Picture::of(&make(request), page, 0.5).image,
            format!("{}/tests/pages/{name}.png", env!("CARGO_MANIFEST_DIR")),
        );
        if std::env::var_os("UPDATE_PAGES").is_some() {
            now.save(&path).unwrap();
        }
        let before = image::open(&path).unwrap().into_luma8();
        let change = |x, y| {
            before.get_pixel_checked(x, y).map_or(255, |was| was.0[0].abs_diff(now.get_pixel(x, y).0[0]))
        };
        let difference = GrayImage::from_fn(now.width(), now.height(), |x, y| Luma([255 - change(x, y)]));
        // Processors differ a little in how they smooth an edge.
        if difference.iter().any(|&level| level < 215) {
            differences.push(Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-difference.png")));
            difference.save(&differences[differences.len() - 1]).unwrap();
        }
    }
    assert!(differences.is_empty(), "pages have changed: {differences:?}");
}
