//! The templates of the web pages, and what each of them may call.

use std::sync::LazyLock;

use mazepress_base::error::{Error, Result};
use mazepress_base::keyword::Keyword;
use mazepress_sheets::locale::Language;
use minijinja::value::{Kwargs, Serde};
use minijinja::{Environment, ErrorKind, State, UndefinedBehavior, Value, context};

use crate::headers;
use crate::request::{Host, Request};
use crate::words::PageWords;

pub const MEDIA_TYPE: &str = "text/html; charset=utf-8";

macro_rules! embedded {
    ($($file:literal)+) => { [$(($file, include_str!(concat!("templates/", $file)))),+] };
}

static TEMPLATES: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let files = embedded! {
        "frame.html" "script.html" "fields.html" "problem.html" "docs.html" "gallery.html" "maker.html" "controls.html"
        "play.html" "printing.html" "ask.html" "on-paper.html" "of-your-own.html"
        "parts/class.html" "parts/picture.html" "parts/questions.html"
        "controls/main.html" "controls/again.html" "controls/shape.html" "controls/look.html" "controls/paper.html"
        "controls/pack.html" "controls/term.html" "controls/book.html" "controls/bare.html" "controls/tuning.html"
    };
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    // The usual escaping also spells out each slash, of which addresses are full.
    templates.set_formatter(|out, _, value| {
        Ok(if value.is_safe() { write!(out, "{value}") } else { out.write_str(&escape(&value.to_string())) }?)
    });
    templates.add_function("say", say);
    templates
        .add_function("script_words", |state: &State| words_of(state).map(|words| safe(words.for_script())));
    crate::form::add_functions(&mut templates);
    files
        .into_iter()
        .for_each(|(name, file)| templates.add_template(name, file).expect("a test has shown each page"));
    templates
});

pub fn escape(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(text).into_owned()
}

/// Marks HTML or SVG of our own making, which a template then leaves as it is.
pub(crate) fn safe(markup: String) -> Value {
    Value::from_safe_string(markup)
}

fn words_of(state: &State) -> Result<PageWords, minijinja::Error> {
    let language = state.lookup("language").and_then(|tag| Language::parse(tag.as_str()?).ok());
    language.map(|language| PageWords { language }).ok_or_else(|| ErrorKind::UndefinedError.into())
}

fn say(state: &State, id: &str, named: Kwargs) -> Result<String, minijinja::Error> {
    let argument = |name| {
        let value: Value = named.get(name)?;
        Ok((name, value.as_usize().map_or_else(|| value.to_string().into(), Into::into)))
    };
    let arguments = named.args().map(argument).collect::<Result<Vec<_>, minijinja::Error>>()?;
    let words = words_of(state)?.language.page_words();
    Ok(if arguments.is_empty() { words.text(id).into() } else { words.filled(id, arguments) })
}

/// The cause is left out, since it may quote what a user typed.
fn failed(cause: minijinja::Error) -> Error {
    let causes =
        std::iter::successors(Some(&cause), |&cause| std::error::Error::source(cause)?.downcast_ref());
    let cause = causes.last().unwrap_or(&cause);
    let (name, line) = (cause.name().unwrap_or_default(), cause.line().unwrap_or_default());
    Error::internal(format!("a page cannot be made: {} in {name}, line {line}", cause.kind()))
}

/// What every page is told.
#[derive(Clone)]
pub(crate) struct Frame {
    pub(crate) words: PageWords,
    pub(crate) host: Host,
    /// This leads back to the top of the service.
    pub(crate) root: String,
    pub(crate) is_for_pupils: bool,
}

impl Frame {
    pub(crate) fn of(request: &Request) -> Self {
        let host = request.site.host;
        let root = match request.path.matches('/').count() {
            // A browser sends no fragment, so a static site's host never sees what an address holds.
            _ if host != Host::Server => "#/".into(),
            0 | 1 => "./".into(),
            depth => "../".repeat(depth - 1),
        };
        Self { words: PageWords::of(request), host, root, is_for_pupils: headers::is_for_pupils(request) }
    }

    fn context(&self, values: Value) -> Value {
        let Self { words: PageWords { language }, host, root, is_for_pupils } = self.clone();
        let (is_right_to_left, host) = (language.is_right_to_left(), Serde(host));
        context! { language => language.name(), is_right_to_left, host, root, is_for_pupils, ..values }
    }

    pub(crate) fn page(&self, template: &str, values: Value) -> Result<String> {
        TEMPLATES
            .get_template(template)
            .and_then(|template| template.render(self.context(values)))
            .map_err(failed)
    }

    /// Runs a template for what its functions leave behind.
    pub(crate) fn gather<T: Default + Send + 'static>(&self, template: &str, values: Value) -> Result<T> {
        let run = TEMPLATES
            .get_template(template)
            .and_then(|template| template.render_captured(self.context(values)));
        Ok(run
            .map_err(failed)?
            .with_state_mut(|state| state.get_extension_mut().map(std::mem::take).unwrap_or_default()))
    }
}

/// Gives the page about the API, whose contents only a server knows.
pub fn api_page(request: &Request, contents: &serde_json::Value) -> Result<String> {
    Frame { words: PageWords::english(), is_for_pupils: false, ..Frame::of(request) }
        .page("docs.html", Serde(contents).into())
}
