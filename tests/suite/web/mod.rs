//! The web pages, as far as they can be judged without a browser. `tests/browser` has the rest.

mod api_page;
mod forms;
mod games;
mod messages;

const BROWSER: (&str, &str) = ("accept", "text/html");

/// Lists each text that follows `start` in some HTML, up to `end`.
fn each_between(html: &str, start: &str, end: &str) -> Vec<String> {
    html.split(start).skip(1).map(|rest| rest.split(end).next().unwrap().replace("&amp;", "&")).collect()
}
