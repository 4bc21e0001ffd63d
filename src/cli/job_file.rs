//! A job file: its options, and the files that it names beside itself.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use mazepress_base::error::{Error, Result};
use mazepress_base::{decode, keyword};
use mazepress_sheets::read::READING_OPTIONS;
use mazepress_sheets::spec::document;
use serde_json::Value;

use crate::cli::messages::CommandError;
use crate::{Spec, Warning};

/// Each option that says how a list is read has its value here, by its name.
pub(super) type Reading = BTreeMap<String, Value>;

#[derive(Default)]
pub(super) struct JobFile {
    pub(super) spec: Spec,
    pub(super) roster: Option<PathBuf>,
    /// These say how the class list and the items are read.
    pub(super) reading: Reading,
    pub(super) mask: Option<PathBuf>,
    pub(super) logo: Option<PathBuf>,
    pub(super) cover_picture: Option<PathBuf>,
    pub(super) preset: Option<PathBuf>,
    pub(super) items: Option<PathBuf>,
    /// Each is listed with the place of its part, and with how that says to read it.
    pub(super) items_of_parts: Vec<(usize, PathBuf, Reading)>,
    pub(super) fonts: Vec<PathBuf>,
    pub(super) warning: Option<Warning>,
}

pub(super) fn names_a_file(preset: &str) -> bool {
    preset.contains(['.', '/', '\\'])
}

impl JobFile {
    pub(super) fn read(path: &Path, bytes: &[u8]) -> Result<Self> {
        let decoded = decode::text(bytes)?;
        let mut job = Self { warning: decoded.warning("job"), ..Self::default() };
        let mut options = document::either(&decoded.text)?;
        if let Some(entries) = options.as_object_mut() {
            for (key, value) in std::mem::take(entries) {
                let name = keyword::normalise(&key).replace('-', "_");
                if !job.take(&name, &value, path).map_err(|error| error.at(name))? {
                    entries.insert(key, value);
                }
            }
        }
        let parts = options.get_mut("parts").and_then(Value::as_array_mut).into_iter().flatten();
        for (place, part) in
            parts.enumerate().filter_map(|(place, part)| Some((place, part.as_object_mut()?)))
        {
            let name = part.get("items").and_then(Value::as_str).filter(|name| !name.trim().is_empty());
            let Some(file) = name.map(|name| path.with_file_name("").join(name)) else { continue };
            part.shift_remove("items");
            let names = READING_OPTIONS.iter().filter(|option| option.is_for_items).map(|option| option.name);
            let reading = names.filter_map(|name| Some((name.to_owned(), part.shift_remove(name)?)));
            job.items_of_parts.push((place, file, reading.collect()));
        }
        job.spec = Spec::from_table(&options)?;
        if job.mask.is_some() && job.spec.options().mask.is_some() {
            return Err(CommandError::TwoMasks.at("mask_file"));
        }
        Ok(job)
    }

    /// Takes an entry that only a job file has, and says whether it was one.
    fn take(&mut self, name: &str, value: &Value, job_path: &Path) -> Result<bool> {
        let file = |value: &Value| match value {
            Value::String(name) => {
                Ok((!name.trim().is_empty()).then(|| job_path.with_file_name("").join(name)))
            }
            Value::Null => Ok(None),
            _ => Err(Error::from(CommandError::NotAFileName)),
        };
        // Base64 has no dot in it, and a file's name has one.
        let is_a_file_name =
            value.as_str().is_some_and(|text| text.contains('.') && !text.starts_with("data:"));
        match name {
            "roster" => self.roster = file(value)?,
            "mask_file" => self.mask = file(value)?,
            "preset" if value.as_str().is_some_and(names_a_file) => self.preset = file(value)?,
            "logo" if is_a_file_name => self.logo = file(value)?,
            "cover_picture" if is_a_file_name => self.cover_picture = file(value)?,
            "items" if value.is_string() => self.items = file(value)?,
            "font" => {
                for font in value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice) {
                    self.fonts.extend(file(font)?);
                }
            }
            _ if READING_OPTIONS.iter().any(|option| option.name == name) => {
                if !value.is_null() && self.reading.insert(name.into(), value.clone()).is_some() {
                    return Err(CommandError::GivenTwice.into());
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}
