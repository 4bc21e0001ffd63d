//! Who the sheets are for.

use std::sync::Arc;

use mazepress_base::error::{Error, Result};
use mazepress_base::limits::MOST_SHEETS;
use mazepress_base::text::NAME_SLOT;
use mazepress_mazes::frozen::text::{given_name, with_name};
use serde_json::Value;

use super::choices::Level;
use super::preset::Preset;
use super::table::{each_entry, list, table_of};
use super::value::{OptionValue, SkillPhrase, Takes, Text, optional};
use crate::locale::Language;
use crate::messages::ValueError;

/// One pupil, with whatever is their own. [`Roster::iter`](crate::read::Roster::iter) gives those of a class list.
///
/// ```
/// use mazepress::{Language, Level, Pupil, Spec};
///
/// let mut olena = Pupil::new("Olena Bondar")?;
/// olena.set_preset(Level::Easy).set_language(Language::Ukrainian).set_word("Lena")?;
/// assert_eq!(
///     Spec::new().add_pupil(&olena).to_json(),
///     r#"{"pupils":[{"name":"Olena Bondar","preset":"easy","word":"Lena","language":"uk"}]}"#
/// );
/// # Ok::<(), mazepress::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub(crate) name: String,
    /// This is the caller's own, and is never printed.
    pub(crate) id: Option<Text>,
    pub(crate) preset: Option<Arc<Preset>>,
    /// This stands for `{name}` in a secret, a spelling or handwriting. Otherwise it shapes their mazes, unless the
    /// job's are pictures.
    pub(crate) word: Option<Text>,
    /// Their sheets are of this, whatever the job's skill is.
    pub(crate) skill: Option<SkillPhrase>,
    /// Their sheets are in this, and their keys in the job's.
    pub(crate) language: Option<Language>,
    /// Their name is left for them to write, as when no font has it.
    pub(crate) is_blank: bool,
}

impl Pupil {
    /// A pupil who gets what the job asks for.
    pub fn new(name: &str) -> Result<Self, Error> {
        Self::read(&name.into())
    }

    /// Gives the name that they spell, write or find hidden, which is their own word if they have one.
    pub(crate) fn known_as(&self) -> String {
        with_name(self.word.as_ref().map_or(NAME_SLOT, |Text(word)| word), given_name(&self.name))
    }

    /// Gives them your own id, which tells namesakes apart and is never printed. An empty one unsets it.
    pub fn set_id(&mut self, id: &str) -> Result<&mut Self, Error> {
        self.id = optional(&id.into()).map_err(|error| error.at("id"))?;
        Ok(self)
    }

    /// Gives them a level in place of the job's.
    pub fn set_preset(&mut self, level: Level) -> &mut Self {
        self.preset = Some(Preset::of(level).clone());
        self
    }

    /// Gives them a word of their own, in which `{name}` is their given name. It shapes their mazes, or stands for
    /// their name in a secret, a spelling or handwriting. An empty one unsets it.
    pub fn set_word(&mut self, word: &str) -> Result<&mut Self, Error> {
        self.word = optional(&word.into()).map_err(|error| error.at("word"))?;
        Ok(self)
    }

    /// Gives them a skill of their own, such as `divide 7`. An empty one unsets it.
    pub fn set_skill(&mut self, phrase: &str) -> Result<&mut Self, Error> {
        self.skill = optional(&phrase.into()).map_err(|error| error.at("skill"))?;
        Ok(self)
    }

    /// Has their sheets in a language of their own. Their keys are in the job's.
    pub fn set_language(&mut self, language: Language) -> &mut Self {
        self.language = Some(language);
        self
    }

    /// Leaves the Name line of their sheets for them to fill in.
    pub fn set_blank(&mut self, is_blank: bool) -> &mut Self {
        self.is_blank = is_blank;
        self
    }

    /// Their name, as it is printed.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The id that they were given.
    pub fn id(&self) -> Option<&str> {
        self.id.as_ref().map(|Text(id)| id.as_str())
    }

    /// The name of their own preset.
    pub fn preset(&self) -> Option<&str> {
        self.preset.as_ref().map(|preset| preset.name.as_str())
    }

    /// Their own word, which a class list gives under Maze word.
    pub fn word(&self) -> Option<&str> {
        self.word.as_ref().map(|Text(word)| word.as_str())
    }

    /// Their own skill, which a class list gives under Skill.
    pub fn skill(&self) -> Option<&str> {
        self.skill.as_ref().map(|SkillPhrase(phrase)| phrase.as_str())
    }

    /// Their own language, which a class list gives under Sheet language.
    pub fn language(&self) -> Option<Language> {
        self.language
    }

    /// Whether their Name line is left blank.
    pub fn is_blank(&self) -> bool {
        self.is_blank
    }

    fn write(&self) -> Value {
        table_of([
            ("name", Some(self.name.as_str().into())),
            ("id", self.id.as_ref().map(Text::write)),
            ("preset", self.preset.as_ref().map(Arc::write)),
            ("word", self.word.as_ref().map(Text::write)),
            ("skill", self.skill.as_ref().map(SkillPhrase::write)),
            ("language", self.language.as_ref().map(Language::write)),
            ("blank", self.is_blank.then_some(true.into())),
        ])
    }

    pub(crate) fn read(value: &Value) -> Result<Self> {
        let (mut name, mut preset, mut word, mut skill) = (None, None, None, None);
        let (mut language, mut is_blank, mut id) = (None, None, None);
        if value.is_string() {
            name = optional(value)?;
        } else {
            each_entry(
                value,
                &["name", "preset", "word", "skill", "language", "blank", "id"],
                |index, value| match index {
                    0 => optional(value).map(|read| name = read),
                    1 => optional(value).map(|read| preset = read),
                    2 => optional(value).map(|read| word = read),
                    3 => optional(value).map(|read| skill = read),
                    4 => optional(value)?
                        .map(|Text(name)| Language::from_name(&name))
                        .transpose()
                        .map(|read| language = read),
                    5 => optional(value).map(|read| is_blank = read),
                    _ => optional(value).map(|read| id = read),
                },
            )?;
        }
        match name {
            Some(Text(name)) if !name.is_empty() => {
                Ok(Self { name, id, preset, word, skill, language, is_blank: is_blank == Some(true) })
            }
            _ => Err(ValueError::PupilWithoutName.at("name")),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pupils(pub Arc<[Pupil]>);

impl OptionValue for Pupils {
    const TAKES: Takes = Takes::Pupils;

    fn read(value: &Value) -> Result<Self> {
        list(value, MOST_SHEETS as usize, r#"{"name": "Ada", "preset": "easy"}"#, Pupil::read).map(Self)
    }

    fn write(&self) -> Value {
        self.0.iter().map(Pupil::write).collect()
    }
}
