//! What a user can say about the file of a class list or of a list of items.

use encoding_rs::Encoding;
use mazepress_base::decode::Clues;
use mazepress_base::error::Result;
use mazepress_base::message::Quoted;

use crate::messages::FileError;

/// What both kinds of list can be told about their file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FileDirections {
    pub encoding: Option<&'static Encoding>,
    pub sheet: Option<String>,
    /// This is the tag of the job's language, such as `pl`.
    pub language: Option<&'static str>,
    /// The job has another list too, so the sheet or the encoding may have been meant for that one.
    pub is_shared: bool,
}

impl FileDirections {
    pub fn set_encoding(&mut self, label: &str) -> Result<()> {
        self.encoding = Some(
            Encoding::for_label_no_replacement(label.as_bytes())
                .ok_or_else(|| FileError::NotAnEncoding { text: Quoted::new(label) }.at("encoding"))?,
        );
        Ok(())
    }

    pub(crate) fn clues(&self, bytes: &[u8]) -> Clues {
        let is_for_the_other = self.is_shared && !bytes.contains(&0) && str::from_utf8(bytes).is_ok();
        // The detector takes its hint as a country's domain. English is used in too many countries to be one.
        let domain = self.language.and_then(|language| match language {
            "en" | "hi" => None,
            "ar" => Some("eg"),
            "uk" => Some("ua"),
            "zh" => Some("cn"),
            other => Some(other),
        });
        Clues { encoding: self.encoding.filter(|_| !is_for_the_other), domain }
    }
}
