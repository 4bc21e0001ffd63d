//! Flags and the files that they name, read into a `Spec`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ArgMatches;
use mazepress_base::decode::check_size;
use mazepress_base::error::{Error, Result};
use mazepress_base::excerpt::excerpt;
use mazepress_base::limits::Limits;
use mazepress_sheets::read::READING_OPTIONS;
use mazepress_sheets::spec::value::{OwnItems, Takes};
use mazepress_sheets::spec::{OptionId, Parts};

use super::console::{say, shown, warn};
use super::flags::{all_given, given, negation};
use super::job_file::{JobFile, Reading, names_a_file};
use crate::cli::messages::{CommandError, CommandPhrase};
use crate::{ItemsOptions, Roster, RosterOptions, Settings, Spec, Warning};

#[derive(Default)]
pub(super) struct Inputs {
    pub(super) spec: Spec,
    pub(super) settings: Settings,
    /// The files that were read, which the output must not replace.
    pub(super) files: Vec<PathBuf>,
}

fn items_options(reading: &Reading, is_shared: bool) -> Result<ItemsOptions> {
    let mut options = ItemsOptions::new();
    options.share(is_shared);
    reading.iter().try_for_each(|(name, value)| options.set(name, value)).map(|()| options)
}

impl Inputs {
    /// `-` is standard input.
    pub(super) fn read_file(&mut self, path: &Path) -> Result<Vec<u8>> {
        let is_standard_input = path == Path::new("-");
        if is_standard_input && self.files.iter().any(|earlier| earlier == path) {
            return Err(CommandError::StandardInputTwice.into());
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
            Error::from(CommandError::Unreadable { path: shown(path), cause: cause.to_string() })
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

    fn read_items(&mut self, path: &Path, options: &ItemsOptions) -> Result<Option<OwnItems>> {
        let mut spec = Spec::new();
        spec.options_mut().language = self.spec.options().language;
        warn(&self.load("items", path, |_, bytes| spec.set_items_file_with(&bytes, options))?);
        Ok(spec.options_mut().items.take())
    }

    /// Reads the files of items that a pack's parts name. What a part says of its file overrules `usual`.
    fn set_items_of_parts(&mut self, job: &JobFile, usual: &Reading, is_shared: bool) -> Result<()> {
        for (place, path, of_part) in &job.items_of_parts {
            let reading = usual.clone().into_iter().chain(of_part.clone()).collect();
            let items = items_options(&reading, is_shared && of_part.is_empty())
                .and_then(|options| self.read_items(path, &options))
                .map_err(|error| error.at(format!("parts[{place}]")))?;
            if let Some(Parts(parts)) = &mut self.spec.options_mut().parts {
                Arc::make_mut(parts)[*place].items = items;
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
        job.preset.iter().try_for_each(|file| self.set_preset(file)).map(|()| job)
    }

    /// Reads the class list and the items. A list from a flag replaces the job file's, and what that says of how to read it.
    fn read_lists(&mut self, job: &JobFile, matches: &ArgMatches) -> Result<()> {
        let [own_roster, own_items] = ["roster", "items"].map(|name| given::<PathBuf>(matches, name));
        let names: Vec<&String> = all_given(matches, "pupil").collect();
        let replaces_pupils = own_roster.is_some() || !names.is_empty();
        let roster = if replaces_pupils { own_roster } else { job.roster.as_ref() };
        let items = own_items.or(job.items.as_ref());
        let lists_of_items = usize::from(items.is_some()) + job.items_of_parts.len();
        let is_shared = usize::from(roster.is_some()) + lists_of_items > 1;

        let (mut of_roster, mut of_items) = (RosterOptions::new(), Reading::new());
        of_roster.share(is_shared);
        self.spec.options().language.into_iter().for_each(|language| _ = of_roster.set_language(language));
        for option in &READING_OPTIONS {
            let flags: Vec<&str> = all_given::<String>(matches, option.name).map(String::as_str).collect();
            let value = |is_replaced: bool| match flags[..] {
                [] => job.reading.get(option.name).filter(|_| !is_replaced).cloned(),
                [one] => Some(one.into()),
                _ => Some(flags.clone().into()),
            };
            let for_roster = value(replaces_pupils).filter(|_| option.is_for_roster);
            // A row's number can be true of only one of the lists.
            let is_the_rosters = option.name == "header_row" && roster.is_some();
            let for_items = value(own_items.is_some()).filter(|_| option.is_for_items && !is_the_rosters);
            let is_used =
                (for_roster.is_some() && roster.is_some()) || (for_items.is_some() && lists_of_items > 0);
            if !is_used && (!flags.is_empty() || (job.reading.contains_key(option.name) && !replaces_pupils))
            {
                let why = if option.is_for_roster {
                    CommandPhrase::NoClassList
                } else {
                    CommandPhrase::NoFileOfItems
                };
                warn(&[Warning::no_effect(option.name, why)]);
            }
            for_roster.iter().try_for_each(|value| of_roster.set(option.name, value))?;
            of_items.extend(for_items.map(|value| (option.name.into(), value)));
        }

        if replaces_pupils {
            self.spec.options_mut().pupils = None;
        }
        roster.into_iter().try_for_each(|path| self.add_roster(path, &of_roster))?;
        self.spec.add_pupils(names.into_iter().map(|name| (name.as_str(), None)))?;
        if let Some(path) = items {
            self.spec.options_mut().items = self.read_items(path, &items_options(&of_items, is_shared)?)?;
        }
        self.set_items_of_parts(job, &of_items, is_shared)
    }

    /// Reads a job file, if there is one, and then the flags over it.
    pub(super) fn fill(&mut self, job: Option<(&Path, &[u8])>, matches: &ArgMatches) -> Result<()> {
        let job = job.map(|(path, bytes)| self.read_job(path, bytes)).transpose()?.unwrap_or_default();
        for option in OptionId::ALL.iter().copied().filter(|&option| {
            !matches!(option.takes(), Takes::Items | Takes::Names) && option != OptionId::Skip
        }) {
            match given::<String>(matches, option.name()) {
                Some(preset) if option == OptionId::Preset && names_a_file(preset) => {
                    self.set_preset(Path::new(preset))?
                }
                Some(file) if option == OptionId::Book && names_a_file(file) => {
                    return Err(
                        CommandError::BookTookAFile { path: shown(Path::new(file)) }.at(OptionId::Book)
                    );
                }
                Some(value) => _ = self.spec.set(option.name(), value)?,
                None if given(matches, &negation(option.name())) == Some(&true) => {
                    _ = self.spec.set(option.name(), false)?
                }
                None => {}
            }
        }
        // A code that was typed with spaces for its hyphens arrives as several arguments, which the option puts together.
        let codes: Vec<&str> = all_given::<String>(matches, "code").map(String::as_str).collect();
        if !codes.is_empty() {
            self.spec.set("codes", codes.join(" ") + ",")?;
        }
        self.read_lists(&job, matches)?;
        for name in [OptionId::Only, OptionId::Skip].map(OptionId::name) {
            let repeated: Vec<&str> = all_given::<String>(matches, name).map(String::as_str).collect();
            if !repeated.is_empty() {
                self.spec.set(name, repeated.join(","))?;
            }
        }
        given::<PathBuf>(matches, "logo")
            .or(job.logo.as_ref())
            .map(|path| self.set_logo(path))
            .transpose()?;
        if let Some(path) = given::<PathBuf>(matches, "cover_picture").or(job.cover_picture.as_ref()) {
            self.load("cover_picture", path, |inputs, bytes| {
                inputs.spec.set_cover_picture_file(&bytes).map(drop)
            })?;
        }
        given::<PathBuf>(matches, "mask").map(|path| self.set_mask(path)).transpose()?;
        all_given::<PathBuf>(matches, "font").chain(&job.fonts).try_for_each(|path| self.add_font(path))
    }

    /// Takes `MAZEPRESS_PAPER`, where nothing else gave the paper.
    pub(super) fn use_default_paper(&mut self) -> Result<()> {
        if let Some(paper) =
            std::env::var_os("MAZEPRESS_PAPER").filter(|_| self.spec.options().paper.is_none())
        {
            let paper = paper.to_string_lossy();
            self.spec
                .set("paper", &paper)
                .map_err(|error| error.within(format!("MAZEPRESS_PAPER={}", excerpt(&paper))))?;
        }
        Ok(())
    }
}
