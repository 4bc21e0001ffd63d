//! A logo or a cover's picture, as the bytes of its file and as the picture that they hold.

use std::fmt;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD};
use mazepress_base::error::{Error, Result};
use mazepress_base::meter::Reservation;
use mazepress_base::{decode, meter};
use serde_json::Value;

use super::{OptionValue, Takes, scalar};
use crate::figure::{CoverArt, LogoArt};
use crate::messages::ValueError;

pub trait Art: Sized {
    /// It and the copies that a job makes of it take at most this many bytes, beside any that it reserves itself.
    const BYTES: usize;

    fn from_bytes(bytes: &[u8]) -> Result<Self>;
}

impl Art for LogoArt {
    const BYTES: usize = 14 << 20;

    fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::read(bytes)
    }
}

impl Art for CoverArt {
    const BYTES: usize = 0;

    fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::read(bytes)
    }
}

pub struct PictureFile<A>(Arc<(Vec<u8>, A, Reservation)>);

pub(crate) type LogoFile = PictureFile<LogoArt>;
pub(crate) type CoverFile = PictureFile<CoverArt>;

impl<A: Art> PictureFile<A> {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        decode::check_size(bytes)?;
        let memory = meter::reserve(bytes.len() + A::BYTES);
        Ok(Self(Arc::new((bytes.into(), A::from_bytes(bytes)?, memory))))
    }

    pub(crate) fn art(&self) -> &A {
        &self.0.1
    }
}

impl<A> Clone for PictureFile<A> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<A> PartialEq for PictureFile<A> {
    fn eq(&self, other: &Self) -> bool {
        self.0.0 == other.0.0
    }
}

impl<A> fmt::Debug for PictureFile<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PictureFile({} bytes)", self.0.0.len())
    }
}

impl<A: Art> OptionValue for PictureFile<A> {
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
