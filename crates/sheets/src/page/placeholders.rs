//! `{n}`, `{name}` and `{date}` in a title, an instruction or a footer. `{{` is a brace, and any other stays as typed.

use mazepress_mazes::frozen::text::given_name;
use unicode_bidi::{BidiClass, bidi_class};

/// This stands for a name or a date that the job does not have, and can be written on.
const BLANK: &str = "__________";
/// Each of these ends a clause of a title, when it ends a word.
const CLAUSE_ENDS: [char; 8] = [',', ':', ';', '·', '|', '-', '–', '—'];
/// These mean nothing once the placeholder that follows them has gone.
const LEAD_INS: [&str; 15] =
    ["for", "of", "on", "by", "no.", "#", "de", "del", "du", "do", "para", "pour", "für", "von", "vom"];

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
    pub name: Option<String>,
    pub date: Option<String>,
}

fn tokens(mut rest: &str) -> impl Iterator<Item = Token<'_>> {
    let spellings = [("n", Token::Round), ("name", Token::Name), ("date", Token::Date)];
    std::iter::from_fn(move || {
        let first = rest.chars().next()?.len_utf8();
        let plain = rest[first..].find('{').map_or(rest.len(), |brace| first + brace);
        let known = || {
            let (inner, _) = rest[..plain].strip_prefix('{')?.split_once('}')?;
            let (_, token) =
                spellings.iter().find(|spelling| spelling.0.eq_ignore_ascii_case(inner.trim()))?;
            Some((inner.len() + 2, *token))
        };
        let (length, token) = match rest.starts_with("{{") {
            true => (2, Token::Text("{")),
            false => known().unwrap_or((plain, Token::Text(&rest[..plain]))),
        };
        rest = &rest[length..];
        Some(token)
    })
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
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

    /// Gives a text as a title for many sheets, without the words that differ between them. If they are all one
    /// pupil's, the name stays.
    pub(crate) fn left_out_of(text: &str, name: Option<&str>) -> String {
        let differs = |word: &&str| {
            Self::has_round(word) || Self::has_date(word) || (name.is_none() && Self::has_name(word))
        };
        let filler = Self { round: String::new(), name: name.map(String::from), date: None };
        let words: Vec<&str> = text.split(' ').collect();
        if !words.iter().any(differs) {
            return filler.fill(text);
        }
        let clauses = || words.split_inclusive(|word| word.ends_with(CLAUSE_ENDS));
        let mut kept: Vec<&str> =
            clauses().filter(|clause| !clause.iter().any(differs)).flatten().copied().collect();
        if kept.is_empty() {
            let first = clauses().find(|clause| !clause.iter().all(differs)).unwrap_or_default();
            let leads_in =
                |at: usize| LEAD_INS.contains(&first[at]) && first.get(at + 1).is_some_and(differs);
            kept.extend(
                (0..first.len()).filter(|&at| !differs(&first[at]) && !leads_in(at)).map(|at| first[at]),
            );
        }
        let title =
            filler.fill(kept.join(" ").trim_matches(|mark| mark == ' ' || CLAUSE_ENDS.contains(&mark)));
        if kept.first() == words.first() { title } else { capitalised(&title) }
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
        assert_eq!(sheet.fill("é{n}: {name} {{n} {x} }} {"), "é12: {n} {n} {x} }} {");
        assert_eq!(sheet.fill("{{{n}} {date}"), format!("{{12}} {BLANK}"));
    }

    #[test]
    fn a_job_is_called_by_the_words_that_all_its_sheets_share() {
        for (title, of_a_class, of_one) in [
            ("Morning work: {date}", "Morning work", "Morning work"),
            ("{name}'s maze, day {n}", "Maze", "Ada's maze"),
            ("Week {n} - mazes for {name}", "Week", "Mazes for Ada"),
            ("Mazes for {name}", "Mazes", "Mazes for Ada"),
            ("Sums {n}", "Sums", "Sums"),
            ("{n}", "", ""),
            ("- {{a} -", "- {a} -", "- {a} -"),
        ] {
            let titles = [None, Some("Ada Marsh")].map(|name| Placeholders::left_out_of(title, name));
            assert_eq!(titles, [of_a_class, of_one]);
        }
    }

    #[test]
    fn capitals_and_spaces_in_a_placeholder_do_not_matter() {
        let filler = Placeholders { round: "3".into(), name: Some("Ada Marsh".into()), date: None };
        assert_eq!(filler.fill("{x} {Name} { N } {{N} {{{n} {"), "{x} Ada 3 {N} {3 {");
    }
}
