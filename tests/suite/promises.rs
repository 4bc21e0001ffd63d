//! What programs and saved files rely on. A snapshot here may gain lines, but never lose or change one.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use mazepress::{Error, ErrorKind, Job, MazeFile, Progress, Roster, Settings, Solution, Spec, Warning};
use serde_json::Value;

use crate::support::program::{BINARY, Folder, Outcome};
use crate::support::server::Server;
use crate::support::{make, manifest, unzipped};

fn lines(set: BTreeSet<String>) -> String {
    Vec::from_iter(set).join("\n")
}

/// Every path in a document that leads to a plain value, with that value's type.
fn leaves(value: &Value, path: &str, found: &mut BTreeSet<String>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| leaves(field, &format!("{path}.{key}"), found))
        }
        Value::Array(items) => items.iter().for_each(|item| leaves(item, &format!("{path}[]"), found)),
        _ => {
            _ = found.insert(format!(
                "{path}: {}",
                if value.is_number() {
                    "number"
                } else if value.is_string() {
                    "text"
                } else {
                    "null"
                }
            ))
        }
    }
}

#[test]
fn commands_and_flags() {
    let (folder, mut found) = (Folder::new(), BTreeSet::new());
    for command in ["make", "reprint", "print", "solve", "serve", "presets", "printers", "completions", "man"]
    {
        let help = folder.run(&format!("{command} --help")).expect(0, "").text();
        let flags = help
            .lines()
            .map(str::trim)
            .filter(|line| line.starts_with('-'))
            .map(|line| line.split("  ").next().unwrap());
        found.extend(flags.map(|flag| format!("{command} {flag}")));
    }
    insta::assert_snapshot!(lines(found));
}

#[test]
fn routes_and_options() {
    let (document, mut found) = (Server::start("").get("/openapi.json").json(), BTreeSet::new());
    for (path, methods) in document["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let statuses = operation["responses"].as_object().unwrap().keys();
            found.extend(statuses.map(|status| format!("{method} {path}: {status}")));
            found.extend(
                operation["responses"]["200"]["headers"]
                    .as_object()
                    .into_iter()
                    .flatten()
                    .map(|(name, _)| format!("header {name}")),
            );
        }
    }
    for (name, schema) in document["components"]["schemas"].as_object().unwrap() {
        for (field, takes) in schema["properties"].as_object().into_iter().flatten() {
            let words = takes["enum"].as_array().filter(|_| name == "Spec").into_iter().flatten();
            found.extend(
                words.map(|word| format!("{name}.{field} = {word}")).chain([format!("{name}.{field}")]),
            );
        }
    }
    insta::assert_snapshot!(lines(found));
}

#[test]
fn manifest_fields() {
    let in_zip = serde_json::from_slice(&unzipped(&make("format=zip")).pop().unwrap().1).unwrap();
    let others = [
        "dpi=99",
        "daily=2027-01-04&keys=none",
        "tile_puzzle=full",
        "skill=add 20",
        "skill=even",
        "secret=hello",
        "bare=true&dates=2027-01-04",
        r#"{"pupils": ["Al"], "keys": "only"}"#,
    ]
    .map(manifest);
    let mut found = BTreeSet::new();
    others.iter().chain([&in_zip]).for_each(|manifest| leaves(manifest, "", &mut found));
    insta::assert_snapshot!(lines(found));
}

#[test]
fn kept_job_and_preset_files_still_open() {
    let open = |arguments: &str| {
        let mut command = Folder::new().command(BINARY, &format!("make {arguments} --format json -o -"));
        let outcome = Outcome::of(command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pinned")))
            .expect(0, "");
        let made: Value = serde_json::from_slice(&outcome.bytes).unwrap();
        let describe = |sheet: &Value| {
            ["/name", "/preset", "/settings/outline", "/page"]
                .map(|field| sheet.pointer(field).unwrap().to_string().replace('"', ""))
                .join(" ")
        };
        made["sheets"].as_array().unwrap().iter().map(describe).collect::<Vec<_>>().join("; ")
    };
    assert_eq!(
        open("job.toml"),
        "Ada easy rectangle 3; Ada easy heart 4; Sam medium rectangle 5; Sam tricky heart 6"
    );
    assert_eq!(open("job.json"), "Zoë hard mask 1");
    assert_eq!(open("--preset preset.toml"), "null club rectangle 1");
}

/// This stops compiling if a public name goes, or changes its type.
#[test]
fn the_public_api() {
    fn is_shared<T: Send + Sync + std::fmt::Debug + 'static>() {}
    fn is_cloned<T: Clone>() {}
    is_shared::<(Error, ErrorKind, Job, MazeFile, Progress, Roster, Settings, Solution, Spec, Warning)>();
    is_cloned::<(ErrorKind, MazeFile, Progress, Roster, Settings, Solution, Spec, Warning)>();

    type Outcome<T> = Result<T, Error>;
    type Loader = for<'a> fn(&'a mut Spec, &[u8]) -> Outcome<&'a mut Spec>;
    let _: [fn(&str) -> Outcome<Spec>; 2] = [Spec::from_json, Spec::from_toml];
    let _: [Loader; 2] = [Spec::set_mask_file, Spec::set_preset_file];
    let _: fn(&mut Settings, Vec<u8>) -> Outcome<&mut Settings> = Settings::add_font;
    let _: fn(&MazeFile, &str, &Spec, &Settings) -> Outcome<Job> = Job::for_maze_file;
    let _: fn() -> std::process::ExitCode = mazepress::run_command_line;

    let roster: Roster = Roster::read(b"Al,9").unwrap();
    let _: Vec<Option<&str>> = roster.iter().flat_map(|pupil| [pupil.word(), pupil.skill()]).collect();
    let _: fn(&mut Spec, &[u8]) -> Outcome<Vec<Warning>> = Spec::set_items_file;
    let sheet = Job::new(Spec::new().set_skill("add 20").unwrap()).unwrap().sheets().next().unwrap().unwrap();
    let quiz: &mazepress::SkillMaze = sheet.skill_maze().unwrap();
    let _: (mazepress::Form, &str, u32, &[u32]) = (quiz.form(), quiz.skill(), quiz.columns(), quiz.route());
    let _: Vec<Option<&str>> = quiz.passages().map(|([_, _], answer)| answer).chain(quiz.labels()).collect();
    let _: for<'a> fn(&'a mut Spec, &Roster) -> Outcome<&'a mut Spec> = Spec::add_roster;
    let _: [for<'a> fn(&'a mut Spec, &str) -> Outcome<&'a mut Spec>; 2] =
        [Spec::set_start_picture, Spec::set_finish_picture];
    let _: [fn(&mut Spec) -> &mut Spec; 2] = [Spec::set_mixed_outlines, Spec::set_mixed_grids];
    Spec::new()
        .set_topic(mazepress::Topic::Sea)
        .set_edge(mazepress::Edge::Smooth)
        .set_trace(mazepress::Trace::Dark);
    let _: (&str, &[Warning]) = (roster.summary(), roster.warnings());
    let mut of_roster = mazepress::RosterOptions::new();
    of_roster
        .set_keep_notes(true)
        .set_sheet("4B")
        .set_language(mazepress::Language::Polish)
        .set_encoding("mac")
        .unwrap();
    let mut of_items = mazepress::ItemsOptions::new();
    of_items
        .set_question_column(2)
        .set_answer_column("French")
        .set_header_row(1)
        .set_sheet("4B")
        .set_encoding("mac")
        .unwrap();
    assert!(Spec::new().set_items_file_with(b"", &of_items).is_err() && roster.class_language().is_none());
    let solution: Solution = MazeFile::read(b"####\n#SG#\n####").unwrap().solve("bfs").unwrap();
    let _: (&str, &str, Option<&str>, usize, usize, &[[u32; 2]]) = (
        solution.outcome(),
        solution.method(),
        solution.reason(),
        solution.steps(),
        solution.walked(),
        solution.route(),
    );

    let mut spec = Spec::new();
    spec.set("count", 4).unwrap().set("dpi", "99").unwrap().add_pupils(roster.pupils()).unwrap();
    let job: Job = Job::with_settings(&spec, Settings::new().use_one_thread()).and(Job::new(&spec)).unwrap();
    let warnings: Vec<Warning> = job.warnings();
    let _: (Option<&str>, &str, &str, Option<&str>) =
        (job.seed(), warnings[0].code(), warnings[0].message(), warnings[0].field());
    assert_eq!(
        (job.pages(), job.media_type(), job.write(std::io::sink()).is_ok()),
        (8u32, "application/pdf", true)
    );

    let mut steps: Vec<(u64, u64)> = Vec::new();
    let stop_early = |progress: Progress| {
        steps.push((progress.done, progress.total));
        if progress.done < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let error: Error = job.write_with_progress(Vec::new(), stop_early).unwrap_err();
    let _: (&str, &str, Option<&str>, Option<&str>, &dyn std::error::Error) =
        (error.code(), error.message(), error.field(), error.hint(), &error);
    assert_eq!((error.kind(), steps), (ErrorKind::Cancelled, vec![(1, 8), (2, 8)]));
    assert_eq!(job.write(&mut [0u8; 10][..]).unwrap_err().kind(), ErrorKind::System);
}
