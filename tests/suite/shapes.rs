//! Masks from text and pictures, outlines and words.

use std::io::Cursor;

use image::{ExtendedColorType, ImageEncoder, ImageFormat, Rgba, RgbaImage};
use mazepress::{Error, Job, Spec};
use serde_json::{Value, json};

use crate::class_sets::NAMES;
use crate::support::oracle::{Maze, distance};
use crate::support::{choices, manifest, maze, mazes, sample, try_job, warnings, written};

/// A square maze's cells as rows of `#` and `.`, with commas between.
fn silhouette(maze: &Maze) -> String {
    let least = |axis: usize| maze.cells.iter().map(|cell| cell[axis]).fold(f64::MAX, f64::min);
    let places: Vec<[usize; 2]> = maze
        .cells
        .iter()
        .map(|cell| [0, 1].map(|axis| ((cell[axis] - least(axis)) / maze.corridor()).round() as usize))
        .collect();
    let most = |axis: usize| places.iter().map(|place| place[axis]).max().unwrap();
    let row = |y| (0..=most(0)).map(|x| if places.contains(&[x, y]) { '#' } else { '.' }).collect::<String>();
    (0..=most(1)).map(row).collect::<Vec<_>>().join(",")
}

fn from_file(bytes: &[u8], size: &str) -> Result<Maze, Error> {
    let job = Job::new(
        Spec::new().set_mask_file(bytes)?.set("size", size)?.set("edge", "stepped")?.set("format", "json")?,
    )?;
    Ok(serde_json::from_value(serde_json::from_slice::<Value>(&written(&job)).unwrap()["sheets"][0].take())
        .unwrap())
}

/// An L, with a blank border.
fn letter_l(ink: [u8; 4], paper: [u8; 4]) -> RgbaImage {
    RgbaImage::from_fn(400, 500, |x, y| {
        Rgba(if (50..350).contains(&x) && (50..450).contains(&y) && (x < 150 || y >= 350) {
            ink
        } else {
            paper
        })
    })
}

fn png(image: &RgbaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn a_text_mask_keeps_every_row_and_column() {
    for rows in ["#####,#...#,#####", "..#..,#####,..#..,..#..", "#,#,#", "##", "#..,###,..#"] {
        assert_eq!(silhouette(&maze(&format!("mask={rows}"))), rows);
    }
    let saved = "\u{feff}.....\r\n.##  \r\n.###\r\n\r\n";
    assert_eq!(silhouette(&from_file(saved.as_bytes(), "").unwrap()), "##.,###");
    assert!(from_file(b"##\n#x\n", "").unwrap_err().message().starts_with("line 2, column 2"));
}

#[test]
fn a_figure_is_maze_and_its_background_is_not() {
    for (ink, paper) in [
        ([0, 0, 0, 255], [255; 4]),
        ([0, 0, 0, 255], [0; 4]),
        ([90, 20, 20, 255], [170, 170, 160, 255]),
        ([255; 4], [0; 4]),
    ] {
        assert_eq!(silhouette(&from_file(&png(&letter_l(ink, paper)), "3x4").unwrap()), "#..,#..,#..,###");
    }
    assert_eq!(from_file(&png(&letter_l([255; 4], [255; 4])), "").unwrap_err().field(), Some("mask"));
}

#[test]
fn a_photos_orientation_tag_is_honoured() {
    let mut jpeg = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut jpeg);
    // One TIFF entry: orientation 6, a quarter turn clockwise.
    encoder
        .set_exif_metadata(b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".to_vec())
        .unwrap();
    let grey = image::DynamicImage::from(letter_l([0, 0, 0, 255], [255; 4])).into_luma8();
    encoder.write_image(&grey, 400, 500, ExtendedColorType::L8).unwrap();
    assert_eq!(silhouette(&from_file(&jpeg, "4x3").unwrap()), "####,#...,#...");
}

#[test]
fn a_damaged_or_huge_picture_is_refused() {
    let whole = png(&letter_l([0, 0, 0, 255], [255; 4]));
    assert_eq!(from_file(&whole[..whole.len() / 2], "").unwrap_err().code(), "invalid_file");
    assert!(from_file(b"GIF89a....", "").unwrap_err().hint().unwrap().contains("PNG"));
    let mut huge = Vec::new();
    png::Encoder::new(&mut huge, 30_000, 30_000)
        .write_header()
        .unwrap()
        .write_chunk(png::chunk::IDAT, &[0x78, 1])
        .unwrap();
    assert_eq!(from_file(&huge, "").unwrap_err().code(), "over_limit");
}

#[test]
fn specks_go_and_islands_are_bridged_with_a_warning() {
    let request = "mask=####..####...#,####..####....,####..####....";
    let made = maze(request);
    assert_eq!((made.check(), made.cells.len()), (Ok(()), 26));
    assert!(warnings(request).contains(&"mask_mended".into()));
}

#[test]
fn doors_never_open_into_a_hole() {
    for made in mazes("mask=#######,#######,##...##,##...##,#######,#######&count=40") {
        assert!(made.start < 7 && made.goal >= made.cells.len() - 7);
    }
}

#[test]
fn every_stepped_outline_prints_on_every_grid_at_the_easiest_and_hardest_levels() {
    for outline in sample(choices("outline")).map(|outline| outline + "&edge=stepped") {
        for grid in ["square", "hex", "triangle"] {
            assert_eq!(maze(&format!("outline={outline}&grid={grid}&preset=starter")).check(), Ok(()));
            let request = format!("outline={outline}&grid={grid}&preset=master&paper=letter&fair=false");
            assert!(try_job(&request).is_ok(), "{request}");
        }
    }
}

#[test]
fn a_word_runs_from_its_first_letter_to_its_last() {
    for (word, leftwards) in [("Zoë", false), ("Hi", false), ("שרה", true)] {
        for made in mazes(&format!("word={word}&count=5")) {
            let across = |cell: usize| made.cells[cell][0] - 841.89 / 2.0;
            assert_eq!((across(made.start) > 0.0, across(made.goal) < 0.0), (leftwards, leftwards), "{word}");
            assert!(distance(made.cells[made.start], made.cells[made.goal]) > 200.0);
        }
    }
}

#[test]
fn no_name_fails_the_class() {
    let long = "Wolfeschlegelsteinhausenbergerdorff".repeat(5);
    let pupils = [&NAMES[..], &["I", "-", "Mary-Kate Smith", "Oluwadamilolamiwa", &long]].concat();
    let made = manifest(&json!({"pupils": pupils, "word": "{name}", "preset": "easy"}).to_string());
    for sheet in made["sheets"].as_array().unwrap() {
        let maze: Maze = serde_json::from_value(sheet.clone()).unwrap();
        assert_eq!(
            (maze.check(), &sheet["settings"]["outline"]),
            (Ok(()), &json!(if sheet["name"] == *long { "rectangle" } else { "word" })),
            "{}",
            sheet["name"]
        );
        assert!(
            maze.stats.corridor_mm >= 2.0,
            "{}: {} at {}",
            sheet["name"],
            maze.stats.corridor_mm,
            maze.settings.size
        );
    }
}

#[test]
fn every_pupil_whose_name_is_no_maze_is_named() {
    let pupils = ["Al", "Jean-Christophe Martin", "Bo", "Oluwadamilola Adeyemi"];
    let request = json!({"pupils": pupils, "word": "{name}", "preset": "hard", "per_page": 4, "seed": 7});
    let made = manifest(&request.to_string());
    let said = crate::fairness::warning(&made, "name_not_shaped");
    for (pupil, sheet) in pupils.iter().zip(made["sheets"].as_array().unwrap()) {
        assert_eq!(
            [said.contains(pupil), sheet["settings"]["outline"] != "word"],
            [pupil.len() > 2; 2],
            "{said}"
        );
    }
}

#[test]
fn a_name_too_long_for_a_small_page_gets_a_rectangle() {
    let request = json!({"pupils": ["DUPONT Léa", "Mohammed-Abdulrahman"], "word": "{name}", "paper": "80x130mm", "landscape": false})
        .to_string();
    assert!(warnings(&request).contains(&"name_not_shaped".into()));
    let set = mazes(&request);
    assert_eq!(maze(&format!("codes={}&word=Léa", set[0].code)).passages, set[0].passages);
    assert_eq!(set[1].settings.size, "11x13");
}
