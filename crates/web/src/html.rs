//! What the web pages share: templates, escaping and the frame.

use mazepress_base::keyword::Keyword;

use super::fields::Fields;
use super::headers;
use super::problem::Problem;
use super::words::PageWords;
use crate::request::Request;

pub const MEDIA_TYPE: &str = "text/html; charset=utf-8";

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Puts HTML in a template's `{{slots}}`, in one pass, so that nothing put in is read as a slot.
pub fn fill(template: &str, slots: &[(&str, &str)]) -> String {
    let mut pieces = template.split("{{");
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for (name, rest) in pieces.filter_map(|piece| piece.split_once("}}")) {
        page.extend(slots.iter().find(|slot| slot.0 == name).map(|slot| slot.1));
        page.push_str(rest);
    }
    page
}

/// Lists the texts between the tags of some HTML.
pub(super) fn texts(html: &str) -> impl Iterator<Item = &str> {
    html.split('<').filter_map(|piece| Some(piece.split_once('>')?.1.trim())).filter(|text| !text.is_empty())
}

pub(super) fn hidden_inputs(fields: &Fields) -> String {
    let input = |(name, value): &(String, String)| {
        format!("<input type=\"hidden\" name=\"{}\" value=\"{}\">", escape(name), escape(value))
    };
    fields.0.iter().map(input).collect()
}

/// What stands round a page's main part. Links are relative, so the service may stand under any path.
pub struct Frame<'a> {
    words: PageWords,
    /// This leads back to the top of the service.
    root: &'a str,
    assets: &'a [&'a str],
    is_for_pupils: bool,
}

impl<'a> Frame<'a> {
    pub fn new(words: PageWords, root: &'a str) -> Self {
        Self { words, root, assets: &[], is_for_pupils: false }
    }

    /// Adds the page's own styles and scripts.
    pub fn with(self, assets: &'a [&'a str]) -> Self {
        Self { assets, ..self }
    }

    /// Leaves out each link that leads to a key.
    pub(super) fn for_pupils(self) -> Self {
        Self { is_for_pupils: true, ..self }
    }

    pub fn page(&self, title: &str, main: &str) -> String {
        let (words, root) = (self.words, self.root);
        let asset = |name: &&str| {
            if name.ends_with(".css") {
                return format!("<link rel=\"stylesheet\" href=\"{root}assets/{name}\">\n");
            }
            let table = format!(
                "<script type=\"application/json\" id=\"translations\">{}</script>",
                words.for_script()
            );
            format!("{table}\n<script type=\"module\" src=\"{root}assets/{name}\"></script>")
        };
        let [home, daily, api] = if self.is_for_pupils {
            [String::new(), format!("{root}daily?key=no"), String::new()]
        } else {
            [format!(" href=\"{root}\""), format!("{root}daily"), format!("<a href=\"{root}docs\">API</a>")]
        };
        let slots = [
            ("language", words.language.name()),
            ("root", root),
            ("title", &escape(title)),
            ("assets", &self.assets.iter().map(asset).collect::<String>()),
            ("home", &home),
            ("daily", &daily),
            ("api", &api),
            ("main", main),
        ];
        fill(&words.template(include_str!("assets/frame.html")), &slots)
    }
}

/// Gives the way from a request's page back to the top of the service.
pub fn root(request: &Request) -> String {
    match request.path.matches('/').count() {
        0 | 1 => "./".into(),
        depth => "../".repeat(depth - 1),
    }
}

/// An error for a person, where the API would give JSON. Whoever types the API's addresses gets the API's words.
pub(super) fn problem_page(request: &Request, problem: &Problem) -> String {
    let (root, words) = (root(request), PageWords::of(request));
    let (message, hint, lang) = if request.path.starts_with("/v1/") {
        (escape(&problem.0.detail), escape(problem.0.hint.as_deref().unwrap_or_default()), "en")
    } else {
        let said = words.of_problem(problem, &Fields(Vec::new()));
        (escape(&said.message), String::new(), said.lang)
    };
    let (heading, back) = (words.say("That did not work"), words.say("Make maze sheets"));
    let (frame, back) = match Frame::new(words, &root) {
        frame if headers::is_for_pupils(request) => (frame.for_pupils(), String::new()),
        frame => (frame, format!("<p><a href=\"{root}\">{back}</a></p>")),
    };
    let main = format!(
        "<main class=\"prose\"><h1>{heading}</h1><div lang=\"{lang}\"><p class=\"error\">{message}</p><p>{hint}</p></div>{back}</main>"
    );
    frame.page(heading, &main)
}
