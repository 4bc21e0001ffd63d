//! The request: what every entrance fills in.

pub(crate) mod document;
mod options;
mod preset;
#[cfg(feature = "cli")]
mod preset_list;
pub(crate) mod value;

use std::sync::Arc;

#[cfg(feature = "server")]
pub(crate) use options::given_twice;
pub(crate) use options::{Format, Keys, MOST_SHEETS, Options, Parts, Pupil, Pupils, Topic, ZipFormat};
#[cfg(feature = "cli")]
pub(crate) use options::{OPTIONS, OptionInfo};
pub(crate) use preset::Preset;
#[cfg(feature = "cli")]
pub(crate) use preset_list::PresetList;
use serde_json::json;

use crate::error::Error;
use crate::shape::Mask;

/// A request for sheets. It has the same options as the command line, a job file and the HTTP API, and
/// holds contents, never paths.
///
/// Each value is checked as it is set. Whether they work together is checked by [`Job::new`](crate::Job::new).
///
/// ```
/// let mut spec = mazepress::Spec::from_toml("preset = 'easy'")?;
/// spec.set("count", 3)?.set("outline", "heart")?;
///
/// let error = spec.set("grid", "hexx").unwrap_err();
/// assert_eq!(error.field(), Some("grid"));
/// assert!(error.hint().unwrap().starts_with("Did you mean hex?"));
/// # Ok::<(), mazepress::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spec {
    pub(crate) options: Options,
}

impl Spec {
    /// One `medium` maze and its key, on A4.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads a JSON object of options.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Self::from_table(&document::json(text)?)
    }

    /// Reads a TOML table of options.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        Self::from_table(&document::toml(text)?)
    }

    pub(crate) fn from_table(table: &serde_json::Value) -> Result<Self, Error> {
        Options::from_table(table, |_| true).map(|options| Self { options })
    }

    /// Sets an option as a query string would. An empty value unsets it.
    pub fn set(&mut self, option: &str, value: impl ToString) -> Result<&mut Self, Error> {
        self.options.set(option, &value.to_string().into())?;
        Ok(self)
    }

    /// Adds pupils, each a name with the name of a preset, or with `None` for the job's.
    /// [`Roster::pupils`](crate::Roster::pupils) gives them in this form.
    pub fn add_pupils<'a>(
        &mut self,
        pupils: impl IntoIterator<Item = (&'a str, Option<&'a str>)>,
    ) -> Result<&mut Self, Error> {
        let mut all = self.options.pupils.as_ref().map_or(Vec::new(), |Pupils(earlier)| earlier.to_vec());
        for (name, preset) in pupils {
            let pupil = Pupil::read(&json!({ "name": name, "preset": preset }));
            all.push(pupil.map_err(|error| error.at(format!("pupils[{}]", all.len())))?);
        }
        self.options.pupils = (!all.is_empty()).then(|| Pupils(all.into()));
        Ok(self)
    }

    /// Sets `mask` from the bytes of a text, PNG or JPEG file.
    pub fn set_mask_file(&mut self, bytes: &[u8]) -> Result<&mut Self, Error> {
        self.options.mask = Some(Arc::new(Mask::read(bytes).map_err(|error| error.at("mask"))?));
        Ok(self)
    }

    /// Sets `preset` from the bytes of a preset file, in TOML or JSON.
    pub fn set_preset_file(&mut self, bytes: &[u8]) -> Result<&mut Self, Error> {
        let preset = document::read(bytes).and_then(|table| Preset::from_table(&table));
        self.options.preset = Some(Arc::new(preset.map_err(|error| error.at("preset"))?));
        Ok(self)
    }
}
