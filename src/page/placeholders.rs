//! `{n}`, `{name}` and `{date}` in a title, an instruction or a footer. `{{` is a brace, and any other stays as typed.

use unicode_bidi::{BidiClass, bidi_class};

use crate::frozen::text::given_name;

/// This stands for a name or a date that the job does not have, and can be written on.
const BLANK: &str = "__________";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Token<'a> {
    Text(&'a str),
    Round,
    Name,
    Date,
}

/// What the placeholders stand for on one sheet.
#[derive(Clone)]
pub(crate) struct Placeholders {
    pub(crate) round: String,
    /// This is the pupil's whole name, of which the given name is printed.
    pub(crate) name: Option<String>,
    pub(crate) date: Option<String>,
}

fn tokens(mut rest: &str) -> impl Iterator<Item = Token<'_>> {
    let spellings =
        [("{{", Token::Text("{")), ("{n}", Token::Round), ("{name}", Token::Name), ("{date}", Token::Date)];
    std::iter::from_fn(move || {
        let first = rest.chars().next()?.len_utf8();
        let plain = rest[first..].find('{').map_or(rest.len(), |brace| first + brace);
        let known = spellings.iter().find(|(spelling, _)| rest.starts_with(spelling));
        let (length, token) = known.map_or((plain, Token::Text(&rest[..plain])), |own| (own.0.len(), own.1));
        rest = &rest[length..];
        Some(token)
    })
}

fn runs_backwards(text: &str) -> bool {
    text.chars().any(|letter| matches!(bidi_class(letter), BidiClass::R | BidiClass::AL))
}

impl Placeholders {
    pub(crate) fn has_round(text: &str) -> bool {
        tokens(text).any(|token| token == Token::Round)
    }

    pub(crate) fn has_name(text: &str) -> bool {
        tokens(text).any(|token| token == Token::Name)
    }

    pub(crate) fn has_date(text: &str) -> bool {
        tokens(text).any(|token| token == Token::Date)
    }

    /// Gives a text as a title for the whole job, without the words that differ between its sheets.
    pub(crate) fn left_out_of(text: &str) -> String {
        let fixed = |word: &str| {
            tokens(word).map(|token| if let Token::Text(text) = token { Some(text) } else { None }).collect()
        };
        let words: Vec<Option<String>> = text.split(' ').map(fixed).collect();
        let kept = words.iter().flatten().map(String::as_str).collect::<Vec<_>>().join(" ");
        let is_loose = |mark: char| " ,:;-–—·#".contains(mark);
        if words.contains(&None) { kept.trim_matches(is_loose).into() } else { kept }
    }

    pub(crate) fn fill(&self, text: &str) -> String {
        let name = self.name.as_deref().map_or(BLANK, given_name);
        // A name from right to left is isolated, so that it cannot turn a sentence round.
        let [open, close] =
            if runs_backwards(name) && !runs_backwards(text) { ["\u{2068}", "\u{2069}"] } else { [""; 2] };
        let pieces = tokens(text).flat_map(|token| match token {
            Token::Text(text) => ["", text, ""],
            Token::Round => ["", &self.round, ""],
            Token::Name => [open, name, close],
            Token::Date => ["", self.date.as_deref().unwrap_or(BLANK), ""],
        });
        pieces.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_filled_in_once_and_other_braces_stay() {
        let sheet = Placeholders { round: "12".into(), name: Some("{n} Lee".into()), date: None };
        assert_eq!(sheet.fill("é{n}: {name} {{n} {x} }} {N} {"), "é12: {n} {n} {x} }} {N} {");
        assert_eq!(sheet.fill("{{{n}} {date}"), format!("{{12}} {BLANK}"));
    }

    #[test]
    fn a_job_is_called_by_the_words_that_all_its_sheets_share() {
        let titles =
            ["Morning work: {date}", "{name}'s maze {n}", "{n}", "- {{a} -"].map(Placeholders::left_out_of);
        assert_eq!(titles, ["Morning work", "maze", "", "- {a} -"]);
    }
}
