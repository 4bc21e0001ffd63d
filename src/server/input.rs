//! Query strings, forms and bodies.

use actix_web::http::Method;
use actix_web::http::header;
use actix_web::{HttpRequest, web};
use futures_util::StreamExt;
use tokio::time::{Instant, timeout_at};

use super::Config;
use super::problem::Problem;
use super::workers::Admission;
use crate::Spec;
use crate::error::{Error, Result, excerpt};
use crate::meter::{self, Reservation};
use crate::spec::given_twice;

/// The slowest that a body may arrive, in bytes a second.
const SLOWEST: u64 = 10_000;
pub(super) const MOST_FIELDS: usize = 200;

/// A body is copied as it grows, and again if it is a form.
const BODY_COPIES: usize = 2;
/// Options take at most this many bytes for each of their text, as when a list has entries of one letter.
const OPTION_BYTES: usize = 36;

/// Reserves what it takes to read options from a text, and to hold them.
pub(super) fn reserve_for_options(text: &[u8]) -> Reservation {
    meter::reserve(text.len() * OPTION_BYTES)
}

/// Reads the body of a route that also answers a GET, which has none.
pub(super) async fn posted_body(
    request: &HttpRequest,
    payload: web::Payload,
    config: &Config,
    admission: &mut Admission,
) -> Result<Option<Vec<u8>>, Problem> {
    if request.method() != Method::POST {
        return Ok(None);
    }
    body(request, payload, config, admission).await.map(Some)
}

/// A body is counted as it arrives, and not by the length that it declares, so that a slow sender holds little.
pub(super) async fn body(
    request: &HttpRequest,
    mut payload: web::Payload,
    config: &Config,
    admission: &mut Admission,
) -> Result<Vec<u8>, Problem> {
    let declared = request
        .headers()
        .get(header::CONTENT_LENGTH)
        .and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
    if declared.is_some_and(|length| length > config.max_body as u64) {
        return Err(Problem::too_large(config.max_body));
    }
    let (started, mut bytes) = (Instant::now(), Vec::new());
    loop {
        let earned = started + std::time::Duration::from_secs(bytes.len() as u64 / SLOWEST);
        match timeout_at(earned.min(Instant::now()) + config.stall_timeout, payload.next())
            .await
            .map_err(|_| Problem::timed_out())?
        {
            None => {
                // actix stops watching a connection whose buffer was full, and would then miss the client's leaving.
                // This has it look again.
                tokio::task::yield_now().await;
                return Ok(bytes);
            }
            Some(Ok(chunk)) if bytes.len() + chunk.len() > config.max_body => {
                return Err(Problem::too_large(config.max_body));
            }
            Some(Ok(chunk)) => {
                admission.share.grow(chunk.len() * BODY_COPIES)?;
                bytes.extend_from_slice(&chunk);
            }
            Some(Err(cause)) => {
                return Err(
                    Error::bad_file(format!("the body cannot be read: {cause}"), "Send it again.").into()
                );
            }
        }
    }
}

/// The names and values of a query string or a form, in order.
#[derive(Clone)]
pub(super) struct Fields(pub(super) Vec<(String, String)>);

impl Fields {
    pub(super) fn parse(encoded: &[u8]) -> Result<Self> {
        let fields: Vec<(String, String)> =
            form_urlencoded::parse(encoded).into_owned().take(MOST_FIELDS + 1).collect();
        if fields.len() > MOST_FIELDS {
            return Err(Error::over_limit(
                format!("there are more than the limit of {MOST_FIELDS} fields"),
                "Give each option once.",
            ));
        }
        match fields.iter().find(|(_, value)| value.contains(char::REPLACEMENT_CHARACTER)) {
            Some((name, _)) => {
                Err(Error::invalid("this is not UTF-8 text", "Percent-encode it as UTF-8.").at(excerpt(name)))
            }
            None => Ok(Self(fields)),
        }
    }

    pub(super) fn of(request: &HttpRequest) -> Result<Self> {
        Self::parse(request.query_string().as_bytes())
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
            let name = spec.options.set(&name, &value.into())?;
            if seen.contains(&name) {
                return Err(given_twice(name));
            }
            seen.push(name);
        }
        Ok(spec)
    }
}
