//! Books: their order, the printer's rules as the pages show them, and their covers.

use hayro::kurbo::Rect;
use mazepress::{Job, Spec};
use serde_json::{Value, json};

use crate::support::pdf::{Page, Picture, pages};
use crate::support::program::{BINARY, Folder, Outcome};
use crate::support::{make, manifest, refusal, try_job, warnings};

const INCH: f64 = 72.0;

fn every_kind(more: Value) -> String {
    let mut book = json!({
        "seed": 1, "book": "interior", "paper": "7x10in", "title": "All Sorts", "subtitle": "For a rainy day", "author": "Class 4",
        "imprint": "First edition\nPrinted on demand", "blurb": "Get thoroughly lost.",
        "parts": [
            {"title": "Pictures", "outline": "mixed", "grid": "mixed", "count": 5},
            {"title": "Bridges", "weave": 1, "count": 2},
            {"title": "Sums", "skill": "times 6", "count": 2},
            {"title": "Secrets", "secret": "well done"},
            {"title": "Search", "lesson": "bfs"},
            {"title": "Days", "daily": "2027-01-04", "count": 2},
            {"title": "Tiles", "tile_puzzle": "small"},
        ],
    });
    book.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    book.to_string()
}

fn has_line(page: &Page, line: &str) -> bool {
    page.texts.iter().any(|mark| mark.text == line)
}

/// Checks the rules that hold on every page. The margins are measured on the pixels of `measured` pages.
#[track_caller]
fn check_rules(pdf: &[u8], gutter_inches: f64, measured: usize) -> Vec<Page> {
    let read = pages(pdf);
    assert!(read.len().is_multiple_of(2));
    for (number, page) in (1..).zip(&read) {
        assert!(page.texts.iter().all(|mark| mark.size > 6.99), "page {number}: {:?}", page.texts);
        assert!(page.lines.iter().all(|mark| mark.size >= 0.75), "page {number}: {:?}", page.lines);
        let is_too_pale = |colour: [u8; 3]| colour != [255; 3] && colour.iter().all(|&level| level > 229);
        assert!(!page.marks().any(|mark| is_too_pale(mark.colour)), "page {number}");
        let Some(ink) = (number <= measured).then(|| Picture::of(pdf, number, 2.0).ink()).flatten() else {
            continue;
        };
        let (left, right) = (ink.x0, page.paper.x1 - ink.x1);
        let (inside, outside) = if number % 2 == 1 { (left, right) } else { (right, left) };
        assert!(inside >= gutter_inches * INCH, "page {number}: {inside}");
        assert!(outside.min(ink.y0).min(page.paper.y1 - ink.y1) >= 0.25 * INCH, "page {number}: {ink:?}");
    }
    let document = lopdf::Document::load_mem(pdf).unwrap();
    let dictionaries = || {
        document
            .objects
            .values()
            .filter_map(|object| object.as_dict().ok().or(object.as_stream().ok().map(|stream| &stream.dict)))
    };
    for banned in ["Outlines", "Annots", "SMask", "ExtGState", "Group"] {
        assert!(!dictionaries().any(|found| found.has(banned.as_bytes())), "{banned}");
    }
    read
}

#[test]
fn a_book_of_every_kind_is_in_order_and_keeps_the_rules_at_their_very_limits() {
    for more in [
        json!({}),
        json!({"style": "paths", "look": "classic", "keys_per_page": 9, "margin": "0.25in", "gutter": "0.375in"}),
    ] {
        let request = every_kind(more);
        let (read, described) = (check_rules(&make(&request), 0.375, usize::MAX), manifest(&request));
        assert!(["All Sorts", "For a rainy day", "Class 4"].iter().all(|line| has_line(&read[0], line)));
        assert!(has_line(&read[1], "Printed on demand") && has_line(&read[2], "Contents"));
        for title in ["Pictures", "Bridges", "Sums", "Secrets", "Search", "Days", "Tiles", "Solutions"] {
            let row = read[2].texts.iter().position(|mark| mark.text == title).unwrap();
            let page: usize = read[2].texts[row - 1].text.parse().unwrap();
            assert!(
                page % 2 == 1
                    && has_line(&read[page - 1], title)
                    && has_line(&read[page - 1], &page.to_string()),
                "{title}"
            );
        }
        for (number, sheet) in (1..).zip(described["sheets"].as_array().unwrap()) {
            let [page, key] = ["page", "key_page"].map(|field| sheet[field].as_u64().unwrap() as usize);
            let heading =
                &read[page - 1].texts.iter().max_by(|a, b| b.bounds.y0.total_cmp(&a.bounds.y0)).unwrap().text;
            assert!(
                heading.starts_with(&format!("{number}. ")) || *heading == format!("Maze {number}"),
                "{heading}"
            );
            assert!(has_line(&read[page - 1], &format!("Solution on page {key}")));
            assert!(
                has_line(&read[key - 1], &format!("Solution {number}")) && !has_line(&read[page - 1], "Name")
            );
            let is_guide =
                |line: &crate::support::pdf::Mark| line.colour == [166; 3] && line.bounds.height() > 550.0;
            assert!(!read[key - 1].lines.iter().any(is_guide));
        }
    }
}

#[test]
fn the_manifest_follows_a_maze_across_the_gutter() {
    let request = "book=interior&count=2&gutter=1.5in&keys=none";
    let (pdf, made) = (make(request), crate::support::mazes(request));
    assert!(
        (made[0].cells[0][0] - made[1].cells[0][0] - (1.5 * INCH - 12.0 * crate::support::MM)).abs() < 0.02
    );
    for maze in made {
        let picture = Picture::of(&pdf, maze.page.unwrap(), 2.0);
        let beside_first_cell = [maze.cells[0][0] - maze.corridor() / 2.0, maze.cells[0][1]];
        assert!(picture.at(beside_first_cell) < 60 && maze.cells.iter().all(|&cell| picture.at(cell) == 255));
    }
}

#[test]
fn the_gutter_grows_with_the_pages_and_too_few_or_too_many_are_warned_of() {
    for (count, pages, gutter) in
        [(146, 150, 0.375), (147, 152, 0.5), (297, 302, 0.625), (497, 502, 0.75), (697, 702, 0.875)]
    {
        let request = format!("book=interior&keys=none&size=9x4&fair=false&paper=6x9in&count={count}");
        let pdf = make(&request);
        // The usual gutter has a quarter of an inch to spare.
        assert_eq!(check_rules(&pdf, gutter + 0.25, 6).len(), pages);
        assert!(Picture::of(&pdf, 5, 2.0).ink().unwrap().x0 < (gutter + 0.3) * INCH);
    }
    let warns = |more: &str| {
        let job = try_job(&format!("book=interior&keys=none&{more}")).unwrap();
        job.warnings()
            .iter()
            .filter(|warning| warning.code() == "print_rule")
            .map(|warning| warning.field().unwrap().to_owned())
            .collect::<String>()
    };
    let requests = [
        "count=18",
        "count=19",
        "count=824&paper=6x9in",
        "count=825&paper=6x9in",
        "count=200&gutter=0.4in",
        "count=30&margin=5mm",
    ];
    assert_eq!(requests.map(warns), ["count", "", "", "count", "gutter", "margin"]);
    for (most, more) in [(780, "paper=a4"), (776, "paper=6x9in&stock=cream"), (590, "paper=8.5x11in")] {
        assert_eq!([4, 3].map(|less| warns(&format!("{more}&count={}", most - less))), ["", "count"]);
    }
    let trims = ["4x6in", "8.5x11.69in", "3.9x6in", "4x5.9in", "8.6x11in", "legal"];
    let warned = trims.map(|trim| warns(&format!("count=30&preset=starter&paper={trim}")));
    assert_eq!(warned, ["", "", "paper", "paper", "paper", "paper"]);
}

#[test]
fn a_logo_of_too_few_pixels_is_warned_of_and_a_fine_one_stays_fine() {
    for book in ["interior", "cover"] {
        let is_warned = |width: u32| {
            let mut png = std::io::Cursor::new(Vec::new());
            image::GrayImage::new(width, width / 3).write_to(&mut png, image::ImageFormat::Png).unwrap();
            let mut spec = mazepress::Spec::new();
            spec.set("book", book).unwrap().set("count", "30").unwrap().set_logo_file(png.get_ref()).unwrap();
            mazepress::Job::new(&spec)
                .unwrap()
                .warnings()
                .iter()
                .any(|warning| warning.field() == Some("logo"))
        };
        assert_eq!([150, 1401, 1801].map(is_warned), [true, false, false], "{book}");
    }
}

#[test]
fn a_cover_fits_its_interior() {
    let cases = [
        ("count=74", 78.0 * 0.002252, false),
        ("count=116", 120.0 * 0.002252, true),
        ("count=296&stock=cream&look=classic", 0.75, true),
        ("count=30&stock=premium-colour", 34.0 * 0.002347, false),
        ("count=30&spine=1in", 1.0, false),
    ];
    for (more, spine, is_lettered) in cases {
        let request = format!("keys=none&paper=6x9in&title=Twists&author=Class 4&blurb=Get lost.&{more}");
        let cover = format!("book=cover&{request}");
        let (pdf, codes) = (make(&cover), manifest(&format!("book=interior&{request}")).to_string());
        let ([page], picture) = (<[Page; 1]>::try_from(pages(&pdf)).unwrap(), Picture::of(&pdf, 1, 2.0));
        assert!(
            (page.paper.width() - (12.25 + spine) * INCH).abs() < 0.01 && page.paper.height() == 9.25 * INCH
        );
        let back = Rect::new(0.125 * INCH, 0.125 * INCH, 6.125 * INCH, 9.125 * INCH);
        let (front, fold) = (
            back + hayro::kurbo::Vec2::new((6.0 + spine) * INCH, 0.0),
            Rect { x0: back.x1, x1: back.x1 + spine * INCH, ..back },
        );
        let count = more["count=".len()..].split('&').next().unwrap();
        let badges = if more.contains("classic") {
            vec![count, "mazes"]
        } else {
            vec!["Ages", "7–8", count, "mazes"]
        };
        let within = |panel: Rect, inset: f64| {
            let inside =
                page.texts.iter().filter(|mark| panel.inflate(-inset, -inset).contains_rect(mark.bounds));
            inside.map(|mark| mark.text.as_str()).collect::<Vec<_>>()
        };
        assert_eq!(
            [within(front, 18.0), within(back, 18.0)],
            [[&["Twists", "Class 4"][..], &badges].concat(), vec!["Twists", "Get lost."]]
        );
        assert_eq!(
            (within(fold, 0.0625 * INCH).len(), page.texts.len()),
            (usize::from(is_lettered), 4 + badges.len() + usize::from(is_lettered))
        );
        let barcode = (0..145).flat_map(|x| {
            (0..87).map(move |y| [back.x1 - 18.0 - f64::from(x), back.y1 - 18.0 - f64::from(y)])
        });
        assert!(barcode.into_iter().all(|at| picture.at(at) == 255));
        assert!(
            [[0.5, 0.5], [page.paper.x1 - 1.0, page.paper.y1 - 1.0]].iter().all(|&at| picture.at(at) < 128)
        );

        let shown = crate::support::maze(&cover);
        assert!(codes.contains(manifest(&cover)["sheets"][0]["code"].as_str().unwrap()));
        assert!(shown.cells.iter().all(|&[x, y]| front.contains((x, y)) && picture.at([x, y]) == 255));
        let on_a_wall = [shown.cells[0][0] - shown.corridor() / 2.0, shown.cells[0][1]];
        assert!(picture.at(on_a_wall) < 128);
    }
}

#[test]
fn a_book_says_what_it_lacks_and_what_it_cannot_be() {
    let job = Job::new(Spec::new().set_book(mazepress::Book::Cover).set_count(30).unwrap()).unwrap();
    assert!(
        job.warnings()[0].code() == "no_seed" && job.warnings()[0].message().contains(job.seed().unwrap())
    );
    assert_eq!(warnings("author=Me"), ["no_effect"]);
    let long = "Far too many words. ".repeat(100);
    let faults = [
        ("booklet=true", "booklet"),
        ("keys=only", "keys"),
        ("format=zip", "format"),
        ("gutter=9in", "gutter"),
        (&format!("paper=4x6in&preset=easy&blurb={long}"), "blurb"),
        ("author=\u{10ffff}", "author"),
    ];
    for (more, field) in faults {
        assert_eq!(refusal(&format!("book=cover&{more}")).field(), Some(field));
    }
    assert_eq!(pages(&make("book=cover&tile_puzzle=small")).len(), 1);
    let gift = pages(&make(r#"{"book": "interior", "pupils": ["Ada Marsh"], "title": "{name}'s mazes"}"#));
    assert!(has_line(&gift[0], "Ada's mazes") && has_line(&gift[0], "Ada Marsh"));
}

#[test]
fn long_contents_run_on_to_more_pages() {
    let parts: Vec<Value> = (1..=40).map(|number| json!({"title": format!("Chapter {number}")})).collect();
    let read = check_rules(
        &make(&json!({"book": "interior", "preset": "easy", "parts": parts}).to_string()),
        0.5,
        6,
    );
    let last = read.iter().find(|page| has_line(page, "Chapter 40")).unwrap();
    let row = last.texts.iter().position(|mark| mark.text == "Chapter 40").unwrap();
    assert!(
        !has_line(last, "Contents")
            && has_line(&read[last.texts[row - 1].text.parse::<usize>().unwrap() - 1], "Part 40")
    );
}

#[test]
fn the_example_job_files_run_with_no_warning() {
    let run = |arguments: &str| {
        let mut command = Folder::new().command(BINARY, &format!("make {arguments} -o -"));
        let outcome = Outcome::of(command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples")));
        assert!(outcome.status == 0 && !outcome.said.contains("warning"), "{arguments}: {}", outcome.said);
        outcome.bytes
    };
    let term = pages(&run("half-term.toml"));
    assert!(
        term.len() == 270
            && has_line(&term[239], "22 February 2027")
            && has_line(&term[269], "Answer keys · Monday 22 February 2027")
    );
    assert_eq!(pages(&run("half-term.toml --only Ada --day 2027-01-26")).len(), 2);
    for book in ["picture-book.toml", "large-print-book.toml"] {
        let interior = check_rules(&run(book), 0.375, usize::MAX);
        assert!(
            !book.starts_with("large")
                || interior.iter().flat_map(|page| &page.texts).all(|mark| mark.size > 17.99)
        );
        assert_eq!(pages(&run(&format!("{book} --book cover"))).len(), 1);
    }
}
