//! A logo, as the bytes of its file and as the picture that they hold.

use std::fmt;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD};
use mazepress_base::error::{Error, Result};
use mazepress_base::meter::Reservation;
use mazepress_base::{decode, meter};
use serde_json::Value;

use super::{OptionValue, Takes, scalar};
use crate::figure::LogoArt;
use crate::messages::ValueError;

/// A logo and the copies that a job makes of it take at most this many bytes beside its file's.
const ART_BYTES: usize = 14 << 20;

#[derive(Clone)]
pub struct LogoFile(Arc<(Vec<u8>, LogoArt, Reservation)>);

impl LogoFile {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        decode::check_size(bytes)?;
        let memory = meter::reserve(bytes.len() + ART_BYTES);
        Ok(Self(Arc::new((bytes.into(), LogoArt::read(bytes)?, memory))))
    }

    pub(crate) fn art(&self) -> &LogoArt {
        &self.0.1
    }
}

impl PartialEq for LogoFile {
    fn eq(&self, other: &Self) -> bool {
        self.0.0 == other.0.0
    }
}

impl fmt::Debug for LogoFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "LogoFile({} bytes)", self.0.0.len())
    }
}

impl OptionValue for LogoFile {
    const TAKES: Takes = Takes::Text("FILE");

    /// The base64 may be a `data:` address, and may be broken into lines.
    fn read(value: &Value) -> Result<Self> {
        let text = scalar(value)?;
        let letters = text.split_once(";base64,").map_or(text.as_str(), |(_, letters)| letters);
        let letters: String = letters.split_whitespace().collect();
        let bytes = STANDARD_NO_PAD
            .decode(letters.trim_end_matches('='))
            .map_err(|_| Error::from(ValueError::NotBase64))?;
        Self::from_bytes(&bytes)
    }

    fn write(&self) -> Value {
        STANDARD.encode(&self.0.0).into()
    }
}
