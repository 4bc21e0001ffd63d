//! The typed face of the library says what the options and the manifest say.

use mazepress::{
    Code, Format, Job, Keys, Lesson, Level, Limits, Maze, MazeFile, PaperSize, Settings, Spec, TileSize,
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{MM, PRESETS, choices, make, manifest, refusal, seeded, try_job, try_spec};

/// Between them these set every option, in most of the forms that it takes.
const EVERY_OPTION: &str = r##"{
    "preset": {"size": "9x7", "name": "club", "label": "Club", "level": 4, "algorithm": "prim", "braid": 0.125,
               "goal": "centre", "effort": 40.35, "min_corridor": "0.3in", "theme": "dog"},
    "count": 3, "same": true, "seed": "007", "pupils": ["Zoë \"Z\" O'Hara", {"name": "王芳", "id": 17, "word": "Fang", "skill": "odd", "language": "zh", "blank": true, "preset": {"size": 5}}],
    "parts": [{}, {"title": "\u200b", "tile_puzzle": "full"}, {"daily": "today"}], "codes": "4c8n x2hb 402r t6xg",
    "daily": "0001-01-01", "lesson": "compare", "tile_puzzle": "small", "size": "20×30", "grid": "hex",
    "outline": "cat", "mask": ["..#.#", "..###"], "word": "{name}", "algorithm": "wilson", "braid": "12.5%",
    "weave": 1, "goal": "escape", "fair": false, "paper": "8.3inx250mm", "landscape": true, "margin": "17pt",
    "per_page": 4, "keys_per_page": 9, "keys": "after", "key_style": "hint", "style": "paths", "theme": "mixed",
    "title": "a = \"b\" # \\", "instructions": "1e3", "language": "pt", "colour": true, "large_print": false,
    "cover": true, "duplex": true, "booklet": false, "link": "https://example.org/m/", "format": "zip",
    "page": 2, "dpi": 72, "zip_format": "svg", "topic": "lunar-new-year", "trace": "filled", "edge": "stepped",
    "skill": "Count to 20", "secret": "well done", "items": [{"text": "a", "right": true}, {"text": 1, "right": "no"},
    {"text": "b", "right": false}, {"text": "c", "right": false}], "word_list": ["cat", "Mary Jane"], "start_picture": "👩‍🚀", "finish_picture": "hot-air-balloon",
    "order": "round", "first": 6, "only": "Zoë, 王芳", "dates": "2027-01-04", "footer": "{n} {{", "hide": "code, name",
    "logo": "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciPjxjaXJjbGUgY3g9IjkiIGN5PSI5IiByPSI5Ii8+PC9zdmc+",
    "bare": true, "look": "classic", "background": "transparent", "ink": "1A3C6E", "page_numbers": true, "book": "cover",
    "subtitle": "b", "author": "c", "imprint": "d\r\n\n\ne", "blurb": "f", "gutter": "0.75in", "spine": 9, "stock": "cream", "width": 800,
    "phrases": {"start": "Dechrau", "to_finish": "Dos, a=b"}, "tagged": false,
    "reveal": true, "rule": "jump", "coding": "debug", "scene": true, "pencil": "waves", "write": ["a", "Mary Jane"], "rise_to": "hard",
    "plan": "ages-4-5", "own_levels": "shift", "skip": "2027-01-05, 2027-02-15 .. 2027-02-19", "weekday": "friday", "week": "4-", "day": 3,
    "zip_by": "round", "ages": "4-8", "cover_design": "meadow", "certificate": true,
    "cover_picture": "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciPjxjaXJjbGUgY3g9IjkiIGN5PSI5IiByPSI5Ii8+PC9zdmc+"
}"##;

fn option_names() -> Vec<&'static str> {
    let lines = include_str!("snapshots/suite__promises__routes_and_options.snap").lines();
    lines.filter_map(|line| line.strip_prefix("Spec.")).filter(|line| !line.contains('=')).collect()
}

#[track_caller]
fn assert_comes_back(spec: &Spec) {
    assert_eq!(Spec::from_json(&spec.to_json()).unwrap(), *spec);
    assert_eq!(Spec::from_toml(&spec.to_toml()).unwrap(), *spec);
    assert_eq!(serde_json::from_value::<Spec>(json!(spec)).unwrap(), *spec);
    assert_eq!(toml::from_str::<Spec>(&toml::to_string(spec).unwrap()).unwrap(), *spec);
}

#[test]
fn every_option_is_written_and_read_back() {
    let spec = Spec::from_json(EVERY_OPTION).unwrap();
    assert!(option_names().iter().all(|name| json!(spec).get(name).is_some()));
    assert_comes_back(&spec);
    assert_comes_back(&Spec::new());
    let dated = "daily = 2027-01-04\npaper = \"8x10in\"";
    assert_eq!(
        toml::from_str::<Spec>(dated).unwrap().to_json(),
        r#"{"daily":"2027-01-04","paper":"8x10in"}"#
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn measures_and_texts_come_back_exactly(
        sides in [26.0..190.0f64, 26.0..190.0f64],
        unit in prop::sample::select(&["mm", "cm", "in"][..]),
        effort in 100..100_000u32,
        share in 0.0..=1.0f64,
        title in "\\PC{1,30}",
    ) {
        let preset = json!({"size": 5, "effort": f64::from(effort) / 100.0 + 0.001, "min_corridor": format!("{share}in")});
        let paper = format!("{:.3}x{}{unit}", sides[0], sides[1]);
        let options = json!({"preset": preset, "paper": paper, "margin": sides[0], "braid": share, "title": title});
        assert_comes_back(&Spec::from_json(&options.to_string()).unwrap());
    }
}

#[test]
fn serde_refuses_what_from_json_refuses() {
    for (text, words) in [
        (r#"{"grid": "hexx"}"#, "Did you mean hex?"),
        (r#"{"count": 1, "count": 2}"#, "given twice"),
        (r#"{"parts": [{"paper": "a4"}]}"#, "parts[0].paper"),
    ] {
        let error = serde_json::from_str::<Spec>(text).unwrap_err().to_string();
        assert!(error.contains(words) && Spec::from_json(text).is_err(), "{error}");
    }
}

#[test]
fn every_option_has_a_typed_setter() {
    let source: String = crate::support::sources().into_iter().map(|(_, source)| source).collect();
    for name in option_names() {
        let setters = [
            format!("set_{name}("),
            format!("set_{name}<"),
            format!("set_{name}_mm("),
            format!("set_{name}_file("),
            format!("add_{name}<"),
        ];
        assert!(setters.iter().any(|setter| source.contains(setter)), "{name}");
    }
}

#[test]
fn typed_values_are_the_words_of_the_options() {
    fn words<T: ToString>(all: &[T]) -> Vec<String> {
        all.iter().map(T::to_string).collect()
    }
    assert_eq!((words(Level::all()), words(Lesson::all())), (words(&PRESETS), choices("lesson")));
    for &level in Level::all() {
        assert_eq!(json!(Spec::new().set_preset(level)), json!({"preset": level.to_string()}));
    }
    for &size in PaperSize::all() {
        assert_eq!(Spec::new().set_paper(size), Spec::new().set("paper", size).unwrap());
    }
}

#[test]
fn a_typed_setter_names_the_option_at_fault_and_changes_nothing() {
    let mut spec = Spec::new();
    let errors = [
        spec.set_count(0).err(),
        spec.set_braid(f64::NAN).err(),
        spec.set_size(0, 3).err(),
        spec.set_paper_mm(1.0, f64::INFINITY).err(),
        spec.set_margin_mm(-1.0).err(),
        spec.set_daily(2027, 2, 29).err(),
        spec.set_per_page(3).err(),
        spec.set_parts([&*Spec::new().set_keys(Keys::None)]).err(),
    ];
    let fields: Vec<&str> = errors.iter().flatten().filter_map(|error| error.field()).collect();
    assert_eq!(fields, ["count", "braid", "size", "paper", "margin", "daily", "per_page", "parts[0].keys"]);
    assert_eq!(spec, Spec::new());
}

#[test]
fn the_defaults_are_those_that_the_docs_give() {
    let spelt_out = "preset=medium&count=1&grid=square&outline=rectangle&weave=0&fair=true&paper=a4&margin=12mm&per_page=1\
        &keys_per_page=1&keys=end&key_style=fill&style=walls&language=en&same=false&colour=false&cover=false";
    assert!(make("") == make(&format!("{spelt_out}&format=pdf")));
    assert!(make("format=png") == make(&format!("{spelt_out}&format=png&page=1&dpi=300")));
    assert!(make("format=zip") == make(&format!("{spelt_out}&format=zip&zip_format=pdf")));
}

#[test]
fn sheets_agree_with_the_manifest() {
    let pack = r#"{"pupils": ["Al", {"name": "Bo", "preset": "easy"}], "booklet": true, "parts": [{"grid": "circle"},
        {"weave": 1, "braid": 0.3}, {"tile_puzzle": "small"}, {"daily": "2027-01-04"}], "seed": 1}"#;
    for request in
        [pack, "count=5&same=true&keys=none", "count=3&keys=only&keys_per_page=2&outline=cat&grid=hex"]
    {
        let (job, manifest) = (try_job(request).unwrap(), manifest(request));
        let listed = manifest["sheets"].as_array().unwrap();
        assert_eq!(job.sheets().len(), listed.len());
        for (sheet, listed) in job.sheets().map(Result::unwrap).zip(listed) {
            let said = json!({"number": sheet.number(), "kind": sheet.kind(), "name": sheet.name(), "preset": sheet.preset(),
                "page": sheet.page(), "key_page": sheet.key_page(), "code": sheet.code().map(Code::to_string)});
            said.as_object()
                .unwrap()
                .iter()
                .for_each(|(field, value)| assert_eq!(listed[field], *value, "{field}"));
            assert_eq!(sheet.maze().is_some(), listed["kind"] == "maze");
            sheet.maze().inspect(|maze| assert_is_listed(maze, listed));
            sheet
                .maze()
                .inspect(|_| assert_is_listed(&Maze::from_code(sheet.code().unwrap()).unwrap(), listed));
        }
    }
}

fn assert_is_listed(maze: &Maze, listed: &Value) {
    let (measures, stats) = (maze.measures(), &listed["stats"]);
    assert_eq!(
        json!([maze.passages().collect::<Vec<_>>(), maze.start(), maze.goal(), maze.route()]),
        json!([listed["passages"], listed["start"], listed["goal"], listed["route"]])
    );
    assert_eq!(
        json!([measures.effort, measures.dead_ends, measures.loops, measures.par]),
        json!([stats["effort"], stats["dead_ends"], stats["loops"], stats["par"]])
    );
    let on_page: Vec<[f64; 2]> = serde_json::from_value(listed["cells"].clone()).unwrap();
    let (first, scale) = (maze.cells().next().unwrap(), stats["corridor_mm"].as_f64().unwrap() * MM);
    assert_eq!(maze.cells().len(), on_page.len());
    for (cell, at) in maze.cells().zip(&on_page) {
        assert!((0..2).all(|axis| ((at[axis] - on_page[0][axis]) / scale - (cell[axis] - first[axis])).abs() < 0.05));
    }
}

#[test]
fn reading_the_sheets_changes_no_byte_and_skipping_reaches_the_same_puzzle() {
    let job = try_job("count=40").unwrap();
    let last = job.sheets().last().unwrap().unwrap();
    assert_eq!(json!(last.code().unwrap().to_string()), manifest("count=40")["sheets"][39]["code"]);
    assert!(crate::support::written(&job) == make("count=40") && job.sheets().nth(40).is_none());
}

#[test]
fn what_is_no_maze_says_so() {
    let tiles =
        Job::new(Spec::new().set_tile_puzzle(TileSize::Small)).unwrap().sheets().next().unwrap().unwrap();
    assert_eq!(Maze::from_code(tiles.code().unwrap()).unwrap_err().field(), Some("codes"));
    let word = "4D0S-GZ31-4081-505P-YT92-CV9P".parse().unwrap();
    assert_eq!(Maze::from_code(&word).unwrap_err().code(), "missing_shape");

    let walled_off = MazeFile::read(b"#####\n#S#G#\n#####\n").unwrap();
    let job = Job::for_maze_file(&walled_off, "bfs", &Spec::new(), &Settings::new()).unwrap();
    let sheet = job.sheets().next().unwrap().unwrap();
    assert!(sheet.code().is_none() && sheet.maze().is_none());
}

#[test]
fn the_public_limits_are_the_ones_that_are_enforced() {
    let title = |length: usize| Spec::new().set_title(&"a".repeat(length)).is_ok();
    assert!(title(Limits::TEXT_CHARACTERS) && !title(Limits::TEXT_CHARACTERS + 1));
    let parts = |count: usize| Spec::new().set_parts(&vec![Spec::new(); count]).is_ok();
    assert!(parts(Limits::PARTS) && !parts(Limits::PARTS + 1));
    assert_eq!(
        Spec::new().set_mask_file(&vec![b' '; Limits::FILE_BYTES + 1]).unwrap_err().code(),
        "over_limit"
    );
    assert!(refusal("size=200").message().ends_with(&format!("limit of {} mm", Limits::CORRIDOR_MM)));

    type Lower = fn(&mut Limits);
    let cases: [(Lower, &str); 6] = [
        (|limits| limits.cells = 142, "parts[0].size"),
        (|limits| limits.sheets = 1, "count"),
        (|limits| limits.total_cells = 285, "count"),
        (|limits| limits.designs = 1, "parts[1].preset"),
        (|limits| limits.pixels = 1_000_000, "dpi"),
        (|limits| limits.total_pixels = 1_000_000, "dpi"),
    ];
    let mut spec = try_spec(r#"{"parts": [{}, {}]}"#).unwrap();
    for (lower, field) in cases {
        let mut limits = Limits::default();
        lower(&mut limits);
        let error =
            Job::with_settings(spec.set_format(Format::Png), Settings::new().set_limits(limits).unwrap())
                .unwrap_err();
        assert_eq!((error.code(), error.field()), ("over_limit", Some(field)));
    }
}
