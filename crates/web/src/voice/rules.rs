//! The table that gives the page's words for a message of the library's.

use std::sync::LazyLock;

use serde::Deserialize;

#[derive(Deserialize)]
pub(super) struct Rule {
    /// The message and its hint, with ` | ` between them. A slot in angle brackets stands for any text.
    when: String,
    /// This is an id in the catalogue of messages, whose arguments are the slots.
    pub(super) say: String,
    /// Whether the changes to the page that the library offers are listed after it.
    #[serde(default)]
    pub(super) cures: bool,
}

pub(super) static RULES: LazyLock<Vec<Rule>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        rule: Vec<Rule>,
    }
    toml::from_str::<File>(include_str!("rules.toml")).expect("a test has tried each rule").rule
});

impl Rule {
    /// Gives each slot's name and text, if the message starts as the pattern does.
    pub(super) fn catches<'a>(&self, message: &'a str) -> Option<Vec<(&str, &'a str)>> {
        let mut pieces = self.when.split('<');
        let (mut rest, mut caught) = (message.strip_prefix(pieces.next()?)?, Vec::new());
        for piece in pieces {
            let (name, after) = piece.split_once('>')?;
            let (text, later) = if after.is_empty() { (rest, "") } else { rest.split_once(after)? };
            caught.push((name, text));
            rest = later;
        }
        Some(caught)
    }
}
