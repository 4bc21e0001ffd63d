//! What a route replies with, and the client that its work answers.

use std::borrow::Cow;

use mazepress_base::error::{Error, Result};
use mazepress_sheets::context::Settings;
use serde::Serialize;
use serde_json::{Value, json};

use crate::answer::Outlet;
use crate::fields::Fields;
use crate::head::Head;
use crate::html;
use crate::problem::Problem;
use crate::request::Request;
use crate::words::PageWords;

pub enum Reply {
    /// This is a page of HTML that was quickly made.
    Page(String),
    Fixed(Fixed),
    Work(Work),
}

type Make = dyn FnOnce() -> Result<Cow<'static, [u8]>, Problem> + Send;

/// An answer that is the same for many requests, so that a host can make it once.
pub struct Fixed {
    /// There are only so many keys. A later version takes the place of an earlier one.
    pub key: String,
    pub version: u64,
    pub media_type: &'static str,
    pub cache_control: &'static str,
    /// It takes as long to make as a sheet does, and depends on the browser's language.
    pub is_a_sheet: bool,
    pub make: Box<Make>,
}

impl Fixed {
    /// It changes only with a release.
    pub fn new<B: Into<Cow<'static, [u8]>>>(
        key: impl Into<String>,
        media_type: &'static str,
        make: impl FnOnce() -> Result<B, Problem> + Send + 'static,
    ) -> Self {
        let make = Box::new(|| make().map(Into::into));
        Self { key: key.into(), version: 0, media_type, cache_control: "no-cache", is_a_sheet: false, make }
    }
}

type Run = dyn Fn(&Client<'_>) -> Result<(), Problem> + Send;

/// Work that may be long. A host may stop it, and run it again if none of its answer has gone.
pub struct Work {
    /// The body is a file, which may come as one part of a form.
    pub takes_file: bool,
    run: Box<Run>,
}

/// What was posted. A form that held a file has other fields too.
#[derive(Default)]
pub struct Body {
    pub bytes: Vec<u8>,
    pub fields: Vec<(String, String)>,
}

impl Work {
    pub fn run(&self, request: &Request, body: &Body, outlet: &dyn Outlet) -> Result<(), Problem> {
        let page_words = request.is_for_the_script().then(|| PageWords::of(request));
        let client = Client { request, body, outlet, page_words };
        (self.run)(&client)
    }
}

impl Reply {
    pub(crate) fn work(run: impl Fn(&Client<'_>) -> Result<(), Problem> + Send + 'static) -> Self {
        Self::Work(Work { takes_file: false, run: Box::new(run) })
    }

    /// Runs `run` on the file that is sent, with the fields of the query and of any form.
    pub(crate) fn work_on_file(
        request: &Request,
        run: impl Fn(&Client<'_>, &[u8], Fields) -> Result<(), Problem> + Send + 'static,
    ) -> Result<Self, Problem> {
        let query = Fields::of(request)?;
        let run = move |client: &Client<'_>| {
            let fields = Fields([&query.0[..], &client.body.fields].concat());
            let _memory = fields.reserve();
            run(client, &client.body.bytes, fields)
        };
        Ok(Self::Work(Work { takes_file: true, run: Box::new(run) }))
    }
}

pub struct Client<'a> {
    pub(crate) request: &'a Request,
    body: &'a Body,
    pub(crate) outlet: &'a dyn Outlet,
    /// A route of the page's own answers in these.
    pub(crate) page_words: Option<PageWords>,
}

impl Client<'_> {
    pub(crate) fn settings(&self) -> Settings {
        self.request.settings()
    }

    pub(crate) fn posted(&self) -> Option<&[u8]> {
        self.request.is_posted().then_some(&self.body.bytes)
    }

    /// The teacher's page names its files in its own words, with or without its script.
    pub(crate) fn file_words(&self) -> Option<PageWords> {
        self.page_words.or_else(|| (self.request.path == "/").then(|| PageWords::of(self.request)))
    }

    fn answer(&self, status: u16, media_type: &str, text: &[u8]) -> Result<(), Problem> {
        let head = || Head { status, ..Head::ok(media_type) }.with("cache-control", "no-store");
        self.outlet.stream(media_type, &head, &mut |out| Ok(out.write_all(text)?))
    }

    pub(crate) fn answer_text(&self, media_type: &str, text: &[u8]) -> Result<(), Problem> {
        self.answer(200, media_type, text)
    }

    /// Answers with a page that says what is wrong, and lets it be mended.
    pub(crate) fn refuse_with_page(&self, page: &str) -> Result<(), Problem> {
        self.answer(400, html::MEDIA_TYPE, page.as_bytes())
    }

    pub(crate) fn answer_json(&self, value: &impl Serialize) -> Result<(), Problem> {
        let body = serde_json::to_vec(value).map_err(|cause| Error::internal(cause.to_string()))?;
        self.answer_text("application/json", &body)
    }

    /// For the page's script, `reword` puts the page's words in place of the API's.
    pub(crate) fn answer_with_messages(
        &self,
        value: &impl Serialize,
        reword: impl FnOnce(PageWords, &mut Value),
    ) -> Result<(), Problem> {
        let Some(words) = self.page_words else { return self.answer_json(value) };
        let mut answer = json!(value);
        reword(words, &mut answer);
        self.answer_json(&answer)
    }
}
