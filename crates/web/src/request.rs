//! A request, and what every request is answered with.

use std::sync::Arc;

use jiff::civil::Date;
use mazepress_base::hash::StableHash;
use mazepress_sheets::context::Settings;
use serde::Serialize;

/// What runs the pages.
#[derive(Clone, Copy, Eq, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Host {
    Server,
    /// The browser does, from a static site.
    Site,
    /// The browser does, from one file, which has no address that a phone could open.
    File,
}

pub struct Site {
    pub settings: Settings,
    pub host: Host,
    /// What decides an answer's bytes besides its request: the release and the fonts.
    pub edition: StableHash,
}

impl Site {
    pub fn new(settings: Settings, host: Host) -> Arc<Self> {
        let edition = settings.fonts().fingerprint().text(env!("CARGO_PKG_VERSION"));
        Arc::new(Self { settings, host, edition })
    }
}

/// All of a request but its body, which is read only for a reply that asks for it.
#[derive(Clone)]
pub struct Request {
    pub site: Arc<Site>,
    pub today: Date,
    pub method: String,
    /// The path and the query are still percent-encoded.
    pub path: String,
    pub query: String,
    /// Each line of the [`HEADERS`](Self::HEADERS) that was sent is listed with its name.
    pub headers: Vec<(&'static str, String)>,
}

impl Request {
    /// No other header changes an answer.
    pub const HEADERS: [&str; 4] = ["accept", "accept-encoding", "accept-language", "if-none-match"];

    pub(crate) fn is_posted(&self) -> bool {
        self.method == "POST"
    }

    /// The routes under `/page` are the script's own, and answer in the page's words.
    pub(crate) fn is_for_the_script(&self) -> bool {
        self.path.starts_with("/page/")
    }

    pub(crate) fn settings(&self) -> Settings {
        self.site.settings.on_day(self.today)
    }
}
