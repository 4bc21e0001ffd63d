//! Flags and the files that they name, read into a `Spec`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ArgMatches;

use super::console::{say, shown, warn};
use super::flags::{all_given, given, negation};
use super::job_file::{JobFile, names_a_file};
use crate::decode::check_size;
use crate::error::{Error, Result, excerpt};
use crate::limits::Limits;
use crate::spec::value::Takes;
use crate::spec::{OPTIONS, Parts};
use crate::{Roster, RosterOptions, Settings, Spec, Warning};

#[derive(Default)]
pub(super) struct Inputs {
    pub(super) spec: Spec,
    pub(super) settings: Settings,
    /// The files that were read, which the output must not replace.
    pub(super) files: Vec<PathBuf>,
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

    fn add_roster(&mut self, path: &Path, options: &RosterOptions) -> Result<()> {
        let roster = self.load("roster", path, |_, bytes| Roster::read_with(&bytes, options))?;
        say(format_args!("{}: {}", shown(path), roster.summary()));
        warn(roster.warnings());
        self.spec.add_roster(&roster).map(drop)
    }

    fn set_mask(&mut self, path: &Path) -> Result<()> {
        self.load("mask", path, |inputs, bytes| inputs.spec.set_mask_file(&bytes).map(drop))
    }

    fn set_logo(&mut self, path: &Path) -> Result<()> {
        self.load("logo", path, |inputs, bytes| inputs.spec.set_logo_file(&bytes).map(drop))
    }

    fn set_items(&mut self, path: &Path) -> Result<()> {
        self.load("items", path, |inputs, bytes| inputs.spec.set_items_file(&bytes))
            .map(|warnings| warn(&warnings))
    }

    /// Reads the files of items that a pack's parts name.
    fn set_items_of_parts(&mut self, job: &JobFile) -> Result<()> {
        for (place, path) in &job.items_of_parts {
            let (mut part, at_part) = (Spec::new(), |error: Error| error.at(format!("parts[{place}]")));
            warn(&self.load("items", path, |_, bytes| part.set_items_file(&bytes)).map_err(at_part)?);
            if let Some(Parts(parts)) = &mut self.spec.options.parts {
                Arc::make_mut(parts)[*place].items = part.options.items;
            }
        }
        Ok(())
    }

    pub(super) fn add_font(&mut self, path: &Path) -> Result<()> {
        self.load("font", path, |inputs, bytes| inputs.settings.add_font(bytes).map(drop))
    }

    fn set_preset(&mut self, path: &Path) -> Result<()> {
        self.load("preset", path, |inputs, bytes| inputs.spec.set_preset_file(&bytes).map(drop))
    }

    /// Reads a job file's options, and its mask and preset. Flags may still change how its other files are used.
    fn read_job(&mut self, path: &Path, bytes: &[u8]) -> Result<JobFile> {
        let job = JobFile::read(path, bytes).map_err(|error| error.within(shown(path)))?;
        warn(job.warning.as_slice());
        self.spec = job.spec.clone();
        job.mask.iter().try_for_each(|file| self.set_mask(file))?;
        job.preset.iter().try_for_each(|file| self.set_preset(file))?;
        self.set_items_of_parts(&job).map(|()| job)
    }

    /// Pupils from flags replace the job file's, and so do the flags that say how a class list is read.
    fn read_pupils(&mut self, job: &JobFile, matches: &ArgMatches) -> Result<()> {
        let (own_roster, names) =
            (given::<PathBuf>(matches, "roster"), all_given::<String>(matches, "pupil").collect::<Vec<_>>());
        let replaces_job = own_roster.is_some() || !names.is_empty();
        let roster = if replaces_job { own_roster } else { job.roster.as_ref() };
        let mut options = RosterOptions::new();
        for (name, _) in RosterOptions::HELP {
            let flags: Vec<&str> = all_given::<String>(matches, name).map(String::as_str).collect();
            let in_job = job.roster_options.get(name).filter(|_| !replaces_job).cloned();
            let given = match flags[..] {
                [] => None,
                [one] => Some(one.into()),
                _ => Some(flags.into()),
            };
            let Some(value) = given.or(in_job) else { continue };
            options.set(name, &value)?;
            if roster.is_none() {
                warn(&[Warning::no_effect(name, "there is no class list")]);
            }
        }
        if replaces_job {
            self.spec.options.pupils = None;
        }
        roster.into_iter().try_for_each(|path| self.add_roster(path, &options))?;
        self.spec.add_pupils(names.into_iter().map(|name| (name.as_str(), None))).map(drop)
    }

    /// Reads a job file, if there is one, and then the flags over it.
    pub(super) fn fill(&mut self, job: Option<(&Path, &[u8])>, matches: &ArgMatches) -> Result<()> {
        let job = job.map(|(path, bytes)| self.read_job(path, bytes)).transpose()?.unwrap_or_default();
        for info in OPTIONS.iter().filter(|info| !matches!(info.takes, Takes::Items | Takes::Names)) {
            match given::<String>(matches, info.name) {
                Some(preset) if info.name == "preset" && names_a_file(preset) => {
                    self.set_preset(Path::new(preset))?
                }
                Some(file) if info.name == "book" && names_a_file(file) => {
                    let message =
                        format!("--book is interior or cover, and took {} for that", shown(Path::new(file)));
                    return Err(Error::invalid(message, "Put the job file before --book.").at("book"));
                }
                Some(value) => _ = self.spec.set(info.name, value)?,
                None if given(matches, &negation(info.name)) == Some(&true) => {
                    _ = self.spec.set(info.name, false)?
                }
                None => {}
            }
        }
        // A code that was typed with spaces for its hyphens arrives as several arguments, which the option puts together.
        let codes: Vec<&str> = all_given::<String>(matches, "code").map(String::as_str).collect();
        if !codes.is_empty() {
            self.spec.set("codes", codes.join(" ") + ",")?;
        }
        self.read_pupils(&job, matches)?;
        let only: Vec<&str> = all_given::<String>(matches, "only").map(String::as_str).collect();
        if !only.is_empty() {
            self.spec.set("only", only.join(","))?;
        }
        given::<PathBuf>(matches, "logo")
            .or(job.logo.as_ref())
            .map(|path| self.set_logo(path))
            .transpose()?;
        given::<PathBuf>(matches, "mask").map(|path| self.set_mask(path)).transpose()?;
        let items = given::<PathBuf>(matches, "items").or(job.items.as_ref());
        items.map(|path| self.set_items(path)).transpose()?;
        all_given::<PathBuf>(matches, "font").chain(&job.fonts).try_for_each(|path| self.add_font(path))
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
