//! Query strings and forms.

use mazepress_base::error::Result;
use mazepress_base::excerpt::excerpt;
use mazepress_base::meter::{self, Reservation};
use mazepress_sheets::spec::{OptionId, Spec, given_twice};

use crate::messages::HttpError;
use crate::request::Request;

pub const MOST_FIELDS: usize = 200;
/// Options take at most this many bytes for each of their text, as when a list has entries of one letter.
const OPTION_BYTES: usize = 36;

/// Reserves what it takes to read options from a text, and to hold them.
pub(super) fn reserve_for_options(text: &[u8]) -> Reservation {
    meter::reserve(text.len() * OPTION_BYTES)
}

/// The names and values of a query string or a form, in order.
#[derive(Clone)]
pub(super) struct Fields(pub(super) Vec<(String, String)>);

impl Fields {
    pub(super) fn parse(encoded: &[u8]) -> Result<Self> {
        let fields: Vec<(String, String)> =
            form_urlencoded::parse(encoded).into_owned().take(MOST_FIELDS + 1).collect();
        if fields.len() > MOST_FIELDS {
            return Err(HttpError::TooManyFields { most: MOST_FIELDS }.into());
        }
        match fields.iter().find(|(_, value)| value.contains(char::REPLACEMENT_CHARACTER)) {
            Some((name, _)) => Err(HttpError::FieldNotUtf8.at(excerpt(name))),
            None => Ok(Self(fields)),
        }
    }

    pub(super) fn of(request: &Request) -> Result<Self> {
        Self::parse(request.query.as_bytes())
    }

    /// Of a field that is given twice, this gives the last.
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|field| field.0 == name).map(|field| field.1.as_str())
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.get(name).is_some_and(|value| !value.trim().is_empty())
    }

    pub(super) fn set(&mut self, name: &str, value: impl Into<String>) {
        self.0.retain(|field| field.0 != name);
        self.0.push((name.into(), value.into()));
    }

    /// Pupils' names are never taken from an address, so that nobody comes to put them in one.
    pub(super) fn forget_names(&mut self) {
        self.0.retain(|field| !["names", "only", "pupils"].contains(&field.0.as_str()));
    }

    pub(super) fn encoded(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish()
    }

    /// Takes out a field that is not an option of the `Spec`. An empty one is unset.
    pub(super) fn take(&mut self, name: &str) -> Result<Option<String>> {
        let mut values = self.0.extract_if(.., |field| field.0 == name).map(|field| field.1);
        match (values.next(), values.next()) {
            (_, Some(_)) => Err(given_twice(name)),
            (value, None) => Ok(value.filter(|value| !value.trim().is_empty())),
        }
    }

    /// Reserves what it takes to hold them as options.
    pub(super) fn reserve(&self) -> Reservation {
        meter::reserve(self.0.iter().map(|(_, value)| value.len() * OPTION_BYTES).sum())
    }

    pub(super) fn into_spec(self) -> Result<Spec> {
        let (mut spec, mut seen) = (Spec::new(), Vec::new());
        for (name, value) in self.0 {
            let option = OptionId::named(&name)?;
            spec.options_mut().set(option, &value.into())?;
            if seen.contains(&option) {
                return Err(given_twice(option.name()));
            }
            seen.push(option);
        }
        Ok(spec)
    }
}
