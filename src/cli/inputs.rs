//! Flags and the files that they name, read into a `Spec`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use serde_json::Value;

use super::console::{say, shown, warn};
use super::flags::{all_given, given, negation};
use crate::decode::check_size;
use crate::error::{Error, Result, excerpt};
use crate::limits::Limits;
use crate::spec::{OPTIONS, document};
use crate::{Roster, Settings, Spec, keyword};

/// The characters of the shortest code, and of one of any code's groups.
const SHORTEST_CODE: usize = 12;
const CODE_GROUP: usize = 4;

#[derive(Default)]
pub(super) struct Inputs {
    pub(super) spec: Spec,
    pub(super) settings: Settings,
    /// The files that were read, which the output must not replace.
    pub(super) files: Vec<PathBuf>,
}

fn names_a_file(preset: &str) -> bool {
    preset.contains(['.', '/', '\\'])
}

/// Codes from arguments. One that was typed with spaces for its hyphens arrives as several short ones.
fn join_codes<'a>(words: impl Iterator<Item = &'a String>) -> Vec<String> {
    let words: Vec<&str> = words.map(String::as_str).collect();
    let is_group = |word: &str| word.len() <= CODE_GROUP + 1;
    let codes = words.chunk_by(|a, b| {
        !a.ends_with(',') && ((is_group(a) && is_group(b)) || a.len().min(b.len()) < SHORTEST_CODE)
    });
    codes.map(|groups| groups.join(" ")).collect()
}

impl Inputs {
    /// `-` is standard input.
    pub(super) fn read_file(&mut self, path: &Path) -> Result<Vec<u8>> {
        let is_standard_input = path == Path::new("-");
        if is_standard_input && self.files.iter().any(|earlier| earlier == path) {
            return Err(Error::conflict("standard input is named twice", "Give one of the two as a file."));
        }
        self.files.push(path.to_owned());
        let mut bytes = Vec::new();
        let mut read =
            |source: &mut dyn Read| source.take(Limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
        let outcome = if is_standard_input {
            read(&mut std::io::stdin())
        } else {
            File::open(path).and_then(|mut file| read(&mut file))
        };
        outcome.map_err(|cause| {
            Error::bad_file(
                format!("{} cannot be read: {cause}", shown(path)),
                "Check the file's name and folder.",
            )
        })?;
        check_size(&bytes).map_err(|error| error.within(shown(path)))?;
        Ok(bytes)
    }

    /// Reads a file for an option. Any error names both.
    fn load<T>(
        &mut self,
        field: &str,
        path: &Path,
        take: impl FnOnce(&mut Self, Vec<u8>) -> Result<T>,
    ) -> Result<T> {
        let bytes = self.read_file(path).map_err(|error| error.at(field))?;
        take(self, bytes).map_err(|error| error.within(shown(path)))
    }

    fn add_roster(&mut self, path: &Path) -> Result<()> {
        let roster = self.load("roster", path, |_, bytes| Roster::read(&bytes))?;
        say(format_args!("{}: {}", shown(path), roster.summary()));
        warn(roster.warnings());
        self.spec.add_pupils(roster.pupils()).map(drop)
    }

    fn set_mask(&mut self, path: &Path) -> Result<()> {
        self.load("mask", path, |inputs, bytes| inputs.spec.set_mask_file(&bytes).map(drop))
    }

    pub(super) fn add_font(&mut self, path: &Path) -> Result<()> {
        self.load("font", path, |inputs, bytes| inputs.settings.add_font(bytes).map(drop))
    }

    fn set_preset(&mut self, path: &Path) -> Result<()> {
        self.load("preset", path, |inputs, bytes| inputs.spec.set_preset_file(&bytes).map(drop))
    }

    /// A job file's options, and the files that it names beside itself. Its fonts are given back, to come
    /// after those of the flags.
    fn read_job(&mut self, path: &Path, bytes: &[u8], matches: &ArgMatches) -> Result<Vec<PathBuf>> {
        let mut table = document::read(bytes).map_err(|error| error.within(shown(path)))?;
        let mut files: Vec<(String, PathBuf)> = Vec::new();
        let mut fault = None;
        if let Some(entries) = table.as_object_mut() {
            entries.retain(|key, value| {
                let key = keyword::normalise(key).replace('-', "_");
                if !(["roster", "mask_file", "font"].contains(&key.as_str())
                    || (key == "preset" && value.as_str().is_some_and(names_a_file)))
                {
                    return true;
                }
                for name in value
                    .as_array()
                    .filter(|_| key == "font")
                    .map_or(std::slice::from_ref(value), Vec::as_slice)
                {
                    match name {
                        Value::String(name) if !name.trim().is_empty() => {
                            files.push((key.clone(), path.with_file_name("").join(name)))
                        }
                        Value::String(_) | Value::Null => {}
                        _ => {
                            fault = Some(
                                Error::invalid("this takes the name of a file", "Write it in quotes.")
                                    .at(key.as_str()),
                            )
                        }
                    }
                }
                false
            });
        }
        self.spec =
            fault.map_or_else(|| Spec::from_table(&table), Err).map_err(|error| error.within(shown(path)))?;
        let mut fonts = Vec::new();
        for (key, file) in files {
            match key.as_str() {
                "roster" if !names_pupils(matches) => self.add_roster(&file)?,
                "mask_file" if self.spec.options.mask.is_some() => {
                    return Err(Error::conflict(
                        "mask and mask_file cannot go together",
                        "Keep one of them.",
                    )
                    .at("mask_file"));
                }
                "mask_file" => self.set_mask(&file)?,
                "preset" => self.set_preset(&file)?,
                "font" => fonts.push(file),
                _ => {}
            }
        }
        Ok(fonts)
    }

    /// A job file, if there is one, and then the flags over it.
    pub(super) fn fill(&mut self, job: Option<(&Path, &[u8])>, matches: &ArgMatches) -> Result<()> {
        let job_fonts =
            job.map(|(path, bytes)| self.read_job(path, bytes, matches)).transpose()?.unwrap_or_default();
        for info in OPTIONS {
            match given::<String>(matches, info.name) {
                Some(preset) if info.name == "preset" && names_a_file(preset) => {
                    self.set_preset(Path::new(preset))?
                }
                Some(value) => _ = self.spec.set(info.name, value)?,
                None if given(matches, &negation(info.name)) == Some(&true) => {
                    _ = self.spec.set(info.name, false)?
                }
                None => {}
            }
        }
        let codes = join_codes(all_given(matches, "code"));
        if !codes.is_empty() {
            self.spec.set("codes", codes.join(",") + ",")?;
        }
        if names_pupils(matches) {
            self.spec.options.pupils = None;
            given::<PathBuf>(matches, "roster").map(|path| self.add_roster(path)).transpose()?;
            self.spec.add_pupils(all_given::<String>(matches, "pupil").map(|name| (name.as_str(), None)))?;
        }
        given::<PathBuf>(matches, "mask").map(|path| self.set_mask(path)).transpose()?;
        all_given::<PathBuf>(matches, "font").chain(&job_fonts).try_for_each(|path| self.add_font(path))
    }

    /// Takes `MAZEPRESS_PAPER`, where nothing else gave the paper.
    pub(super) fn use_default_paper(&mut self) -> Result<()> {
        if let Some(paper) = std::env::var_os("MAZEPRESS_PAPER").filter(|_| self.spec.options.paper.is_none())
        {
            let paper = paper.to_string_lossy();
            self.spec
                .set("paper", &paper)
                .map_err(|error| error.within(format!("MAZEPRESS_PAPER={}", excerpt(&paper))))?;
        }
        Ok(())
    }
}

fn names_pupils(matches: &ArgMatches) -> bool {
    given::<PathBuf>(matches, "roster").is_some() || given::<String>(matches, "pupil").is_some()
}
