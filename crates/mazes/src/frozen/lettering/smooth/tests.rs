use mazepress_base::geom::{Point, Rect};

use super::alphabet::form;
use super::*;
use crate::frozen::drawing::bitmap::{Bitmap, FillRule};
use crate::frozen::drawing::rings::{Ring, bounds, signed_area};
use crate::frozen::drawing::{Letters, Role};

const MOST_EMS: f64 = 220.0;
const NAMES: [&str; 8] = ["Ava", "Oliver", "Muhammad", "Zoë", "Nguyễn", "D'Arcy", "Anne-Marie", "Дмитрий"];
const OTHER_SCRIPTS: [&str; 8] = ["فاطمة", "שרה", "आरव", "น้ำฝน", "王小明", "김민준", "Zoe😀", "..."];
const GREETING: &str = "Happy Birthday Isabella";

fn drawn(text: &str) -> (Drawing, Letters) {
    let mut drawing = draw(text, MOST_EMS).unwrap();
    let letters = drawing.letters.take().unwrap();
    (drawing, letters)
}

fn rings_of(drawing: &Drawing, role: Role) -> Vec<Ring> {
    drawing.patches.iter().filter(|patch| patch.role == role).flat_map(|patch| patch.rings.clone()).collect()
}

/// The bitmap has a clear border, so that shrinking works from every side.
fn pixels(drawing: &Drawing, rings: &[Ring]) -> Bitmap {
    let moved: Vec<Ring> =
        rings.iter().map(|ring| ring.iter().map(|&at| at + (2.0, 2.0)).collect()).collect();
    Bitmap::filled(
        &moved,
        FillRule::EvenOdd,
        drawing.size.width as usize + 5,
        drawing.size.height as usize + 5,
    )
}

#[test]
fn the_floor_is_one_piece_in_a_tight_box() {
    for text in NAMES.into_iter().chain(OTHER_SCRIPTS).chain([GREETING]) {
        let (drawing, _) = drawn(text);
        assert_eq!(drawing.floor.iter().filter(|ring| signed_area(ring) > 0.0).count(), 1, "{text}");
        let rings = [drawing.floor.clone(), rings_of(&drawing, Role::Tint), rings_of(&drawing, Role::Trim)];
        let all = bounds(rings.concat().concat());
        assert!(
            all.origin() == Point::ZERO && (all.size() - drawing.size).to_vec2().hypot2() < 1e-9,
            "{text}"
        );
    }
}

#[test]
fn a_disc_as_wide_as_the_stem_reaches_every_letter() {
    for text in NAMES.into_iter().chain(OTHER_SCRIPTS).chain([GREETING]) {
        let (drawing, letters) = drawn(text);
        let core = pixels(&drawing, &drawing.floor).shrunk(letters.stem / 2.0 - 1.0);
        let labels = core.pieces().labels;
        let centre = |at: usize| Point::new((at % core.width) as f64 - 1.5, (at / core.width) as f64 - 1.5);
        let inside = (0..labels.len()).filter(|&at| core.pixels[at]);
        let reaches = |label: u32, area: &Rect| {
            inside.clone().any(|at| labels[at] == label && area.contains(centre(at)))
        };
        let pieces = 0..core.pieces().sizes.len() as u32;
        assert!(
            pieces.into_iter().any(|label| letters.boxes.iter().all(|area| reaches(label, area))),
            "{text}"
        );
    }
}

#[test]
fn stems_are_wide_on_the_page() {
    for (name, least) in [("Ava", 28.0), ("Oliver", 18.0), ("Charlotte", 11.0), ("Muhammad", 9.5)] {
        let (drawing, letters) = drawn(name);
        let scale = (SPACE.width / drawing.size.width).min(SPACE.height / drawing.size.height);
        assert!(letters.stem * scale > least, "{name}");
    }
}

#[test]
fn one_link_joins_each_letter_to_the_next() {
    for (text, count, direction) in [("William", 7, 1.0), ("D'Arcy", 5, 1.0), ("יוסף", 4, -1.0)] {
        let (_, Letters { boxes, links, .. }) = drawn(text);
        assert_eq!((boxes.len(), links.len()), (count, count - 1));
        for (pair, link) in boxes.windows(2).zip(links) {
            let along = [pair[0], link, pair[1]].map(|area| area.center().x * direction);
            assert!(along.is_sorted(), "{text}");
        }
    }
}

#[test]
fn links_close_no_opening_and_counters_stay_open() {
    for (text, counters) in [
        ("Charlotte", 3),
        ("Muhammad", 3),
        ("Jessica", 2),
        ("BOB", 5),
        ("Grace", 2),
        ("EFFIE", 0),
        ("Carl", 1),
        ("Arnold", 3),
        ("O'Neill", 2),
    ] {
        assert_eq!(drawn(text).0.floor.len(), 1 + counters, "{text}");
    }
}

#[test]
fn links_alternate_so_that_a_plain_stem_is_walked() {
    let (_, Letters { boxes, links, stem }) = drawn("Phillippi");
    assert!(links[1..6].windows(2).all(|pair| (pair[0].y0 - pair[1].y0).abs() > 2.0 * stem));
    assert!(
        links[7].y1 < boxes[8].center().y,
        "the last i is entered at its top, since only its foot can open"
    );
}

#[test]
fn no_link_runs_under_the_arms_of_an_f() {
    let (_, Letters { links, stem, .. }) = drawn("Frank");
    assert!(links[0].width() < stem);
}

#[test]
fn dots_and_accents_stand_apart() {
    for (text, count) in
        [("Oliver", 1), ("Zoë", 2), ("Nguyễn", 2), ("François", 2), ("D'Arcy", 1), ("فاطمة", 3)]
    {
        let (drawing, _) = drawn(text);
        let marks = rings_of(&drawing, Role::Trim);
        let near = pixels(&drawing, &drawing.floor).grown(2.0);
        assert_eq!(
            (marks.len(), pixels(&drawing, &marks).combined(&near, |a, b| a && b).count()),
            (count, 0),
            "{text}"
        );
    }
}

#[test]
fn only_a_long_text_breaks_and_only_between_words() {
    assert_eq!(lines::wrap(GREETING).unwrap(), ["Happy Birthday", "Isabella"]);
    assert_eq!(lines::wrap("Maximiliana-Wilhelmina").unwrap(), ["Maximiliana-", "Wilhelmina"]);
    for text in ["Mary Jane", "Anne-Marie", "Wolfeschlegelsteinhausen"] {
        assert_eq!(lines::wrap(text).unwrap(), [text]);
    }
}

#[test]
fn the_pen_can_write_its_whole_alphabet() {
    let known: Vec<char> = ('\0'..'\u{2100}').filter(|&character| form(character).is_some()).collect();
    for some in known.chunks(40) {
        assert!(written::write(&[&format!("a{}", String::from_iter(some))]).is_some());
    }
}

#[test]
fn a_text_that_cannot_be_drawn_is_refused() {
    let code = |text: &str| draw(text, 10.0).unwrap_err().code().to_owned();
    let texts = ["", " \u{200d}", "Al త", &"m".repeat(20)];
    assert_eq!(texts.map(code), ["invalid_value", "invalid_value", "missing_glyph", "over_limit"]);
}
