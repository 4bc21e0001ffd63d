//! A teacher's own picture, from the file to the reprint.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use mazepress::{Error, Job, Spec};
use serde_json::Value;

use crate::support::oracle::{Maze, distance};
use crate::support::pdf::pages;
use crate::support::server::Server;
use crate::support::{try_spec, written};

/// A yellow disc with a dark eye, which the first release made into a maze of the eye.
fn chick(paper: [u8; 4], format: ImageFormat) -> Vec<u8> {
    let picture = DynamicImage::from(RgbaImage::from_fn(300, 300, |x, y| {
        let is_within = |centre, radius| distance([x.into(), y.into()], centre) < radius;
        Rgba(match (is_within([180.0, 110.0], 12.0), is_within([150.0, 150.0], 120.0)) {
            (true, _) => [20, 20, 20, 255],
            (_, true) => [255, 220, 60, 255],
            _ => paper,
        })
    }));
    let mut bytes = Cursor::new(Vec::new());
    let picture = if format == ImageFormat::Jpeg { picture.into_rgb8().into() } else { picture };
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

const SVG_CHICK: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 300">
<circle cx="150" cy="150" r="120" fill="#ffdc3c"/><circle cx="180" cy="110" r="12"/></svg>"##;

fn of_spec(spec: &mut Spec) -> Result<Maze, Error> {
    let manifest: Value = serde_json::from_slice(&written(&Job::new(spec.set("format", "json")?)?)).unwrap();
    Ok(serde_json::from_value(manifest["sheets"][0].clone()).unwrap())
}

fn traced(file: &[u8], request: &str) -> Result<Maze, Error> {
    of_spec(try_spec(request)?.set_mask_file(file)?)
}

/// Whether the cells fill a disc, but for a hole where the eye is.
fn is_chick(made: &Maze) -> bool {
    let range = |axis: usize| {
        [f64::min, f64::max].map(|pick| made.cells.iter().map(|cell| cell[axis]).reduce(pick).unwrap())
    };
    let ([left, right], [top, bottom]) = (range(0), range(1));
    let (middle, radius) =
        ([left.midpoint(right), top.midpoint(bottom)], (right - left + made.corridor()) / 2.0);
    let eye = [middle[0] + radius / 4.0, middle[1] - radius / 3.0];
    made.cells.iter().all(|&cell| distance(cell, middle) < radius && distance(cell, eye) > radius * 0.09)
        && made.cells.len() as f64 > 2.8 * (radius / made.corridor()).powi(2)
}

#[test]
fn a_pale_figure_is_the_maze_in_every_format_and_on_every_ground() {
    let (clear, white, navy) = ([0; 4], [255; 4], [20, 30, 70, 255]);
    let files = [
        (clear, ImageFormat::Png),
        (navy, ImageFormat::Png),
        (white, ImageFormat::Jpeg),
        (clear, ImageFormat::WebP),
        (white, ImageFormat::Gif),
    ];
    for (index, file) in
        files.map(|(paper, format)| chick(paper, format)).into_iter().chain([SVG_CHICK.into()]).enumerate()
    {
        let made = traced(&file, "preset=hard").unwrap();
        assert!(made.check().is_ok() && is_chick(&made), "file {index}");
    }
    assert!(!is_chick(&traced(SVG_CHICK.as_bytes(), "preset=hard&trace=filled").unwrap()));
}

#[test]
fn a_code_reprints_from_its_file_alone_however_that_was_traced() {
    let file = chick([255; 4], ImageFormat::Png);
    for request in ["", "trace=filled", "trace=dark", "edge=stepped", "edge=stepped&trace=filled"] {
        let made = traced(&file, request).unwrap();
        let code = format!("codes={}", made.code);
        assert_eq!(traced(&file, &code).unwrap().passages, made.passages, "{request}");
        assert_eq!(traced(b"##", &code).unwrap_err().code(), "missing_shape");
    }
}

#[test]
fn a_picture_goes_through_json_whole() {
    let mut spec = try_spec("preset=easy").unwrap();
    let json = spec.set_mask_file(SVG_CHICK.as_bytes()).unwrap().to_json();
    assert_eq!(of_spec(&mut Spec::from_json(&json).unwrap()).unwrap().code, of_spec(&mut spec).unwrap().code);
    assert_eq!(try_spec("mask=data:image/png;base64,!").unwrap_err().field(), Some("mask"));
}

#[test]
fn a_plain_dark_block_of_any_size_is_a_rectangle_and_a_white_one_is_blank() {
    let plain = |side: u32, grey: u8| {
        let mut bytes = Cursor::new(Vec::new());
        let picture = RgbaImage::from_pixel(side, side, Rgba([grey, grey, grey, 255]));
        picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
        traced(bytes.get_ref(), "--seed 1")
    };
    for side in [12, 600] {
        assert!(plain(side, 0).unwrap().cells.len() >= 100);
        assert!(plain(side, 255).is_err());
    }
}

#[test]
fn heic_is_named_in_its_error() {
    let error = traced(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "").unwrap_err();
    assert!(error.message().contains("HEIC") && error.field() == Some("mask"), "{error}");
}

#[test]
fn the_service_shows_the_traced_shape_whether_or_not_a_trace_is_named() {
    let (server, file) = (Server::start(""), chick([255; 4], ImageFormat::Png));
    let [unnamed, auto] = ["/v1/mask", "/v1/mask?trace=auto"].map(|path| server.post(path, &file).json());
    let has_hole = |answer: &Value| {
        answer["mask"]
            .as_array()
            .unwrap()
            .iter()
            .any(|row| row.as_str().unwrap().trim_matches('.').contains('.'))
    };
    assert!(unnamed == auto && has_hole(&auto) && auto["svg"].as_str().unwrap().contains("<svg"));
    assert_eq!(
        server.get("/v1/outlines").json()["outlines"][1],
        serde_json::json!({"name": "oval", "topics": ["shapes"]})
    );
}

#[test]
fn a_teachers_picture_tells_no_story_of_ours_unless_it_is_asked_for() {
    let title = |request: &str| {
        let job = Job::new(try_spec(request).unwrap().set_mask_file(SVG_CHICK.as_bytes()).unwrap()).unwrap();
        crate::support::pdf::pages(&written(&job))[0].texts[0].text.clone()
    };
    assert_eq!([title("preset=medium"), title("theme=bee")], ["Maze", "The busy bee"]);
}

/// The arms hide the head from below, so that alone can have no smooth exit.
const STICK_FIGURE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 600" fill="none" stroke="black"
stroke-width="6"><circle cx="300" cy="105" r="57"/><path d="M300 162V390L203 560M300 390L397 560M172 247H428"/></svg>"#;

fn reach(maze: &Maze, axis: usize) -> f64 {
    let along = || maze.cells.iter().map(|cell| cell[axis]);
    along().fold(f64::MIN, f64::max) - along().fold(f64::MAX, f64::min)
}

#[test]
fn a_stick_figure_keeps_its_limbs_in_any_colours() {
    for figure in [STICK_FIGURE.into(), STICK_FIGURE.replace("<path", r#"<path stroke="gold""#)] {
        let made = traced(figure.as_bytes(), "preset=starter").unwrap();
        assert!(made.settings.edge == "smooth" && reach(&made, 1) > 1.5 * reach(&made, 0), "{figure}");
        let again = traced(figure.as_bytes(), &format!("codes={}", made.code)).unwrap();
        assert_eq!(again.passages, made.passages);
    }
}

#[test]
fn a_stick_animal_is_maze_from_its_head_to_its_tail() {
    let dog = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 400" fill="none" stroke="black" stroke-width="6">
<circle cx="90" cy="110" r="55"/><path d="M140 135L200 190H470L560 110M220 190L180 350M450 190L490 350"/></svg>"#;
    let made = traced(dog.as_bytes(), "preset=medium").unwrap();
    assert!(reach(&made, 0) > 1.4 * reach(&made, 1));
    assert_eq!(traced(dog.as_bytes(), "preset=medium&trace=auto").unwrap().cells, made.cells);
    assert_eq!(traced(dog.as_bytes(), &format!("codes={}", made.code)).unwrap().passages, made.passages);
}

#[test]
fn a_picture_that_must_be_in_whole_cells_is_still_at_its_level() {
    let mut spec = try_spec("format=json&trace=filled").unwrap();
    let job = Job::new(spec.set_mask_file(STICK_FIGURE.as_bytes()).unwrap()).unwrap();
    let made: Value = serde_json::from_slice(&written(&job)).unwrap();
    assert!(crate::fairness::warning(&made, "small_shape").contains("thin parts"));
    let plain = crate::support::maze("preset=medium").cells.len();
    assert!(made["sheets"][0]["cells"].as_array().unwrap().len() < 2 * plain);
}

#[test]
fn a_drawing_on_ruled_paper_is_a_maze_of_the_drawing_alone() {
    // The fish is 330 pixels by 180, on a page of 480 by 400.
    let fish = include_bytes!("../../pinned/masks/ruled.png");
    for request in ["preset=hard", "preset=hard&trace=filled", "preset=hard&edge=stepped"] {
        let made = traced(fish, request).unwrap();
        assert!((1.7..2.0).contains(&(reach(&made, 0) / reach(&made, 1))), "{request}");
        assert_eq!(traced(fish, &format!("codes={}", made.code)).unwrap().passages, made.passages);
    }
}

#[test]
fn the_word_at_a_door_between_close_legs_stands_outside_them() {
    let robot = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 900"><path d="M300 20L520 560H80Z"/>
<path d="M262 550V880M338 550V880M186 550V880M414 550V880" stroke="black" stroke-width="12"/></svg>"#;
    let mut spec = try_spec("count=6&seed=1&keys=none").unwrap();
    let sheets = pages(&written(&Job::new(spec.set_mask_file(robot.as_bytes()).unwrap()).unwrap()));
    let made = of_spec(&mut spec).unwrap();
    let half_of_legs = (reach(&made, 0) + made.corridor()) * 120.0 / 440.0;
    for page in &sheets {
        let word = page.texts.iter().find(|mark| mark.text == "Finish").unwrap().bounds;
        let from_middle = (word.center().x - page.paper.center().x).abs();
        assert!(from_middle - word.width() / 2.0 > half_of_legs, "{word:?}");
    }
}
