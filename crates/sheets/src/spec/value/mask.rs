//! A user's own shape: marks in text, or a picture.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use mazepress_base::error::{Error, Result};
use mazepress_base::{decode, meter};
use mazepress_mazes::frozen::Mask;
use serde_json::Value;

use super::{OptionValue, Takes, Upload, strings};
use crate::messages::ValueError;

/// An address that holds a picture begins so. The picture's own bytes say what kind it is.
const SCHEME: &str = "data:";
const ENCODING: &str = ";base64,";

#[derive(Clone, Debug, PartialEq)]
pub enum MaskSource {
    Marks(Arc<Mask>),
    Picture(Arc<Upload>),
}

impl MaskSource {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        decode::check_size(bytes)?;
        if let Some(upload) = Upload::read(bytes) {
            return Ok(Self::Picture(Arc::new(upload?)));
        }
        let _memory = meter::reserve(bytes.len() * decode::BYTES_PER_BYTE);
        let decoded = decode::text(bytes).map_err(|error| {
            Error::from(ValueError::NeitherPictureNorMarks { cause: error.statement().message.clone() })
        })?;
        Ok(Self::Marks(Arc::new(Mask::from_rows(decoded.text.lines())?)))
    }

    fn from_address(address: &str) -> Result<Self> {
        let _memory = meter::reserve(address.len());
        let bytes =
            address.split_once(ENCODING).and_then(|(_, letters)| STANDARD.decode(letters.trim_end()).ok());
        Self::from_bytes(&bytes.ok_or_else(|| Error::from(ValueError::BadDataAddress))?)
    }

    /// Equal sources have equal hashes.
    pub fn hash(&self) -> u64 {
        match self {
            Self::Marks(mask) => mask.hash(),
            Self::Picture(upload) => {
                mazepress_base::hash::StableHash::of("upload").bytes(&upload.bytes).finish()
            }
        }
    }
}

impl OptionValue for MaskSource {
    const TAKES: Takes = Takes::List("FILE");

    fn read(value: &Value) -> Result<Self> {
        let lone = value.as_array().filter(|items| items.len() == 1).map_or(value, |items| &items[0]);
        match lone.as_str().filter(|text| text.starts_with(SCHEME)) {
            Some(address) => Self::from_address(address),
            None => Ok(Self::Marks(Arc::new(Mask::from_rows(
                strings(value, &['\n', ',', '/'])?.iter().map(String::as_str),
            )?))),
        }
    }

    fn write(&self) -> Value {
        match self {
            Self::Marks(mask) => mask.rows().collect(),
            Self::Picture(upload) => [format!("{SCHEME}{ENCODING}{}", STANDARD.encode(&upload.bytes))].into(),
        }
    }
}
