//! What the tests share. None of it uses the product's code, except through its public face.

pub(crate) mod program;
mod sample;
pub(crate) mod server;
pub(crate) mod tags;

use std::fs;
use std::path::{Path, PathBuf};

use mazepress::{Error, Job, Spec};
pub(crate) use mazepress_oracles::{costly, oracle, paper, pdf, pencil, puzzles, roads, route, skill};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

pub(crate) use self::costly::zipped;
use self::oracle::Maze;
pub(crate) use self::sample::{sample, share_of};

pub(crate) const MM: f64 = 72.0 / 25.4;
pub(crate) const PRESETS: [&str; 7] = ["starter", "easy", "medium", "tricky", "hard", "expert", "master"];

/// A request, written as JSON or as `name=value&name=value`. It has seed 1 unless it says otherwise, and `class`
/// lists its pupils' names.
pub(crate) fn try_spec(request: &str) -> Result<Spec, Error> {
    let mut spec = if request.starts_with('{') { Spec::from_json(request)? } else { Spec::new() };
    for (name, value) in
        request.split('&').filter(|_| !request.starts_with('{')).filter_map(|pair| pair.split_once('='))
    {
        match name {
            "class" => spec.add_pupils(value.split(',').map(|name| (name, None::<&str>)))?,
            _ => spec.set(name, value)?,
        };
    }
    if !["seed", "codes", "daily"].iter().any(|name| request.contains(name)) {
        spec.set("seed", 1)?;
    }
    Ok(spec)
}

pub(crate) fn try_job(request: &str) -> Result<Job, Error> {
    Job::new(&try_spec(request)?)
}

pub(crate) fn written(job: &Job) -> Vec<u8> {
    let mut bytes = Vec::new();
    job.write(&mut bytes).unwrap();
    bytes
}

#[track_caller]
pub(crate) fn make(request: &str) -> Vec<u8> {
    written(&try_job(request).unwrap_or_else(|error| panic!("{request}: {error}")))
}

#[track_caller]
pub(crate) fn refusal(request: &str) -> Error {
    let Err(error) = try_job(request) else { panic!("{request} should be refused") };
    error
}

/// The codes of a job's warnings, once it has been written.
pub(crate) fn warnings(request: &str) -> Vec<String> {
    let job = try_job(request).unwrap_or_else(|error| panic!("{request}: {error}"));
    written(&job);
    job.warnings().iter().map(|warning| warning.code().to_owned()).collect()
}

pub(crate) fn try_manifest(request: &str) -> Result<Value, Error> {
    Ok(serde_json::from_slice(&written(&Job::new(try_spec(request)?.set("format", "json")?)?)).unwrap())
}

#[track_caller]
pub(crate) fn manifest(request: &str) -> Value {
    try_manifest(request).unwrap_or_else(|error| panic!("{request}: {error}"))
}

#[track_caller]
pub(crate) fn mazes(request: &str) -> Vec<Maze> {
    serde_json::from_value(manifest(request)["sheets"].take()).unwrap()
}

#[track_caller]
pub(crate) fn maze(request: &str) -> Maze {
    mazes(request).swap_remove(0)
}

/// The words that an option takes, as the error for a wrong one lists them.
pub(crate) fn choices(option: &str) -> Vec<String> {
    let error = Spec::new().set(option, "?").unwrap_err();
    let (_, list) = error.hint().unwrap().split_once("The choices are ").unwrap();
    // A mixture of grids or outlines is no shape of its own.
    let words = list.trim_end_matches('.').split(", ").filter(|&word| option == "theme" || word != "mixed");
    words.map(str::to_owned).collect()
}

/// A property test that tries the same cases on every run.
pub(crate) fn seeded(cases: usize) -> Config {
    let cases = share_of(cases) as u32;
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub(crate) fn unzipped(bytes: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
    let read = |index| {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        std::io::Read::read_to_end(&mut file, &mut bytes).unwrap();
        (String::from_utf8(file.name_raw().to_vec()).unwrap(), bytes)
    };
    (0..zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap().len()).map(read).collect()
}

/// Reads every file with this ending in a folder of the project, and in the folders under it.
pub(crate) fn files(folder: &Path, ending: &str) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.extension() {
        None if path.is_dir() => files(&path, ending),
        Some(found) if found == ending => vec![(path.clone(), fs::read_to_string(path).unwrap())],
        _ => Vec::new(),
    };
    paths.flat_map(read).collect()
}

/// Reads the source of every crate.
pub(crate) fn sources() -> Vec<(PathBuf, String)> {
    ["src", "crates", "presets"].into_iter().flat_map(|folder| files(folder.as_ref(), "rs")).collect()
}
