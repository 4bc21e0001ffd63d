//! Where a printer is, and how it must be spoken to.

use std::cell::{Cell, RefCell};
use std::io::Read;
use std::sync::LazyLock;
use std::time::Duration;

use ipp::error::IppError;
use ipp::prelude::*;
use mazepress_base::error::{Error, Result};
use mazepress_base::message::Quoted;
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::{Agent, SendBody};

use super::answer;
use super::message::printable;
use super::printer::PATIENCE;
use crate::cli::messages::CommandError;

/// Every printer should know the first. Some old ones know only the second, and some new ones only the third.
const VERSIONS: [fn() -> IppVersion; 3] = [IppVersion::v1_1, IppVersion::v1_0, IppVersion::v2_0];
/// Most printers answer at the first path, and older ones at the second.
const PATHS: [&str; 2] = ["/ipp/print", "/ipp/printer"];

static SYSTEM_ROOTS: LazyLock<RootCerts> = LazyLock::new(|| {
    let found = rustls_native_certs::load_native_certs().certs;
    found.iter().map(|root| Certificate::from_der(root).to_owned()).into()
});

pub(super) struct Address {
    /// These follow the scheme. The second has no password in it.
    authority: String,
    shown: String,
    path: RefCell<String>,
    pub(super) trusted: bool,
    is_encrypted: Cell<bool>,
    version: Cell<usize>,
    /// Once it has understood one request, a bad one is not put down to the version.
    has_answered: Cell<bool>,
}

impl Address {
    pub(super) fn new(text: &str, trusted: bool) -> Result<Self> {
        let wrong = || Error::from(CommandError::NotAPrinter { text: Quoted::new(text) });
        let uri: Uri = text.parse().map_err(|_| wrong())?;
        let scheme = uri
            .scheme_str()
            .map(str::to_lowercase)
            .filter(|scheme| ["ipp", "ipps"].contains(&scheme.as_str()))
            .ok_or_else(wrong)?;
        let (authority, host) =
            uri.authority().zip(uri.host().filter(|host| !host.is_empty())).ok_or_else(wrong)?;
        // Port 631 serves both schemes.
        let port = if uri.port().is_some() { "" } else { ":631" };
        let path =
            uri.path_and_query().map(|path| path.as_str()).filter(|&path| path != "/").unwrap_or(PATHS[0]);
        Ok(Self {
            authority: format!("{authority}{port}"),
            shown: format!("{host}:{}", uri.port_u16().unwrap_or(631)),
            path: RefCell::new(path.into()),
            trusted,
            is_encrypted: Cell::new(scheme == "ipps"),
            version: Cell::new(0),
            has_answered: Cell::new(false),
        })
    }

    pub(super) fn is_encrypted(&self) -> bool {
        self.is_encrypted.get()
    }

    fn with_scheme(&self, scheme: &str, authority: &str) -> String {
        format!("{scheme}{}://{authority}{}", if self.is_encrypted() { "s" } else { "" }, self.path.borrow())
    }

    pub(super) fn name(&self) -> String {
        self.with_scheme("ipp", &self.shown)
    }

    /// The `ipp` crate's own client would parse the answer before it could be made safe.
    fn post(&self, request: IppRequestResponse, timeout: Duration) -> Result<Vec<u8>, ureq::Error> {
        let tls = TlsConfig::builder().disable_verification(self.trusted).root_certs(SYSTEM_ROOTS.clone());
        let config = Agent::config_builder().timeout_connect(Some(PATIENCE)).timeout_global(Some(timeout));
        let agent: Agent = config.tls_config(tls.build()).build().into();
        let url = self.with_scheme("http", &self.authority);
        let posting = agent.post(url).content_type("application/ipp");
        let (response, mut bytes) =
            (posting.send(SendBody::from_reader(&mut request.into_read()))?, Vec::new());
        response.into_body().into_reader().take(answer::LONGEST).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Sends what `request` makes for the printer's address. It is sent again only where the printer has turned it away
    /// unread, for want of encryption, for its path or for its version.
    pub(super) fn send(
        &self,
        request: impl Fn(Uri) -> Result<IppRequestResponse, IppError>,
        timeout: Duration,
    ) -> Result<IppRequestResponse, String> {
        let attempt = || -> Result<IppRequestResponse, Box<dyn std::error::Error>> {
            let mut request = request(self.with_scheme("ipp", &self.authority).parse()?)?;
            request.header_mut().version = VERSIONS[self.version.get()]();
            Ok(answer::read(self.post(request, timeout)?)?)
        };
        let mut preface = "";
        loop {
            let outcome = attempt().map_err(|cause| printable(&cause.to_string()));
            let has_http_status =
                |status: u16| outcome.as_ref().is_err_and(|cause| *cause == format!("http status: {status}"));
            let has_status =
                |status| outcome.as_ref().is_ok_and(|response| response.header().status_code() == status);
            let is_bad = has_http_status(400) || has_status(StatusCode::ClientErrorBadRequest);
            let is_wrong_version = has_status(StatusCode::ServerErrorVersionNotSupported)
                || (is_bad && !self.has_answered.get());
            let is_missing = has_http_status(404) || has_status(StatusCode::ClientErrorNotFound);
            if has_http_status(426) && !self.is_encrypted.replace(true) {
                preface = "it asked for ipps, and then: ";
            } else if is_missing && !self.has_answered.get() && *self.path.borrow() == PATHS[0] {
                self.path.replace(PATHS[1].into());
            } else if is_wrong_version && self.version.get() + 1 < VERSIONS.len() {
                self.version.set(self.version.get() + 1);
            } else {
                self.has_answered.set(true);
                return outcome.map_err(|cause| format!("{preface}{cause}"));
            }
        }
    }
}
