//! The options as they were given, which every entrance fills in.

mod choices;
pub mod document;
mod options;
mod outline_list;
pub mod paper;
mod plans;
mod preset;
mod preset_list;
mod pupil;
mod setters;
mod skill_list;
mod table;
pub mod value;

use std::sync::Arc;

pub use choices::{
    Book, CoverDesign, Edge, Format, Keys, Lesson, Level, Look, Order, OwnLevels, Pencil, Piece, ReadyPlan,
    SchoolDay, Stock, ZipBy, ZipFormat,
};
use mazepress_base::error::Error;
pub(crate) use options::SHAPES;
pub use options::{OptionId, Options, Parts, Section};
pub use outline_list::OutlineList;
pub use paper::PaperSize;
pub use plans::PlanList;
pub use preset::Preset;
pub use preset_list::PresetList;
pub use pupil::{Pupil, Pupils};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::json;
pub use skill_list::{ListedSkill, SkillList};
pub use table::given_twice;

/// A request for sheets. It has the same options as the command line, a job file and the HTTP API, and
/// holds contents, never paths.
///
/// Each value is checked as it is set. Codes, and whether the values work together, are checked by
/// [`Job::new`](crate::job::Job::new).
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

    /// Writes the options that are set, as a JSON object that [`from_json`](Self::from_json) reads back.
    /// `Spec` also implements serde's `Serialize` and `Deserialize`, with the same fields.
    ///
    /// ```
    /// use mazepress::Spec;
    ///
    /// let spec = Spec::from_toml("count = 3\npreset = 'Easy'")?;
    /// assert_eq!(spec.to_json(), r#"{"preset":"easy","count":3}"#);
    /// assert_eq!(serde_json::from_str::<Spec>(&spec.to_json()).unwrap(), spec);
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn to_json(&self) -> String {
        self.options.to_table().to_string()
    }

    /// Writes the options that are set, as a job file that [`from_toml`](Self::from_toml) reads back.
    ///
    /// ```
    /// assert_eq!(mazepress::Spec::new().set_size(20, 30)?.to_toml(), "size = \"20x30\"\n");
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("TOML can hold any table that has no nulls")
    }

    #[doc(hidden)]
    pub fn from_table(table: &serde_json::Value) -> Result<Self, Error> {
        Options::from_table(&*document::of_this_version(table)?, |_| true).map(|options| Self { options })
    }

    /// Sets an option as a query string would. An empty value unsets it.
    pub fn set(&mut self, option: &str, value: impl ToString) -> Result<&mut Self, Error> {
        self.options.set(OptionId::named(option)?, &value.to_string().into())?;
        Ok(self)
    }

    /// Adds pupils, each a name with the name of a preset, or with `None` for the job's.
    /// [`Roster::pupils`](crate::read::Roster::pupils) gives them in this form.
    pub fn add_pupils<'a>(
        &mut self,
        pupils: impl IntoIterator<Item = (&'a str, Option<&'a str>)>,
    ) -> Result<&mut Self, Error> {
        self.append_pupils(
            pupils.into_iter().map(|(name, preset)| Pupil::read(&json!({ "name": name, "preset": preset }))),
        )
    }

    /// Adds one pupil, with all that is their own. [`Pupil`] has an example.
    pub fn add_pupil(&mut self, pupil: &Pupil) -> &mut Self {
        let earlier = self.options.pupils.iter().flat_map(|Pupils(earlier)| earlier.iter());
        self.options.pupils = Some(Pupils(earlier.chain([pupil]).cloned().collect()));
        self
    }

    /// Sets `items` to questions, each with its answer and any wrong answers.
    ///
    /// ```
    /// let animals = [("chat", "cat"), ("chien", "dog"), ("vache", "cow"), ("poule", "hen"), ("ours", "bear")];
    /// let mut spec = mazepress::Spec::new();
    /// spec.set_questions(animals.map(|(french, english)| (french, english, &[][..])))?;
    /// assert_eq!(mazepress::Job::new(&spec)?.pages(), 2);
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn set_questions<'a>(
        &mut self,
        questions: impl IntoIterator<Item = (&'a str, &'a str, &'a [&'a str])>,
    ) -> Result<&mut Self, Error> {
        let item =
            |(question, answer, wrong)| json!({ "question": question, "answer": answer, "wrong": wrong });
        self.options.set(OptionId::Items, &questions.into_iter().map(item).collect())?;
        Ok(self)
    }

    /// Sets `items` to texts that a pupil may go on, and texts that they may not.
    ///
    /// ```
    /// let mut spec = mazepress::Spec::new();
    /// spec.set_right_and_wrong(&["the"], &["they", "then", "she"])?;
    /// assert_eq!(mazepress::Job::new(&spec)?.pages(), 2);
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn set_right_and_wrong(&mut self, right: &[&str], wrong: &[&str]) -> Result<&mut Self, Error> {
        let sides = [(right, true), (wrong, false)].into_iter();
        let items = sides
            .flat_map(|(texts, right)| texts.iter().map(move |text| json!({ "text": text, "right": right })));
        self.options.set(OptionId::Items, &items.collect())?;
        Ok(self)
    }

    pub(crate) fn append_pupils(
        &mut self,
        pupils: impl IntoIterator<Item = Result<Pupil, Error>>,
    ) -> Result<&mut Self, Error> {
        let mut all = self.options.pupils.as_ref().map_or(Vec::new(), |Pupils(earlier)| earlier.to_vec());
        for pupil in pupils {
            all.push(pupil.map_err(|error| error.at(format!("pupils[{}]", all.len())))?);
        }
        self.options.pupils = (!all.is_empty()).then(|| Pupils(all.into()));
        Ok(self)
    }

    /// Sets `mask` from the bytes of a picture in PNG, JPEG, WebP, GIF or SVG, or of a text of `#` and `.`.
    pub fn set_mask_file(&mut self, bytes: &[u8]) -> Result<&mut Self, Error> {
        self.options.mask =
            Some(value::MaskSource::from_bytes(bytes).map_err(|error| error.at(OptionId::Mask))?);
        Ok(self)
    }

    /// Sets `logo` from the bytes of a picture in SVG, PNG or JPEG.
    pub fn set_logo_file(&mut self, bytes: &[u8]) -> Result<&mut Self, Error> {
        self.options.logo =
            Some(value::LogoFile::from_bytes(bytes).map_err(|error| error.at(OptionId::Logo))?);
        Ok(self)
    }

    /// Sets `cover_picture` from the bytes of a picture in SVG, PNG or JPEG.
    pub fn set_cover_picture_file(&mut self, bytes: &[u8]) -> Result<&mut Self, Error> {
        self.options.cover_picture =
            Some(value::CoverFile::from_bytes(bytes).map_err(|error| error.at(OptionId::CoverPicture))?);
        Ok(self)
    }

    /// Sets `preset` from the bytes of a preset file, in TOML or JSON.
    pub fn set_preset_file(&mut self, bytes: &[u8]) -> Result<&mut Self, Error> {
        let preset = document::read(bytes).and_then(|table| Preset::from_table(&table));
        self.options.preset = Some(Arc::new(preset.map_err(|error| error.at(OptionId::Preset))?));
        Ok(self)
    }
}

/// The command line and the web page read and change options in their typed form.
#[doc(hidden)]
impl Spec {
    pub fn from_options(options: Options) -> Self {
        Self { options }
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn options_mut(&mut self) -> &mut Options {
        &mut self.options
    }
}

impl Serialize for Spec {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.options.to_table().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Spec {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let document::Tree(table) = Deserialize::deserialize(deserializer)?;
        Self::from_table(&table).map_err(|error| {
            serde::de::Error::custom(format_args!("{error}. {}", error.hint().unwrap_or_default()))
        })
    }
}
