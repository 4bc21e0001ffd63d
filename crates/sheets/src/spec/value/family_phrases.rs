//! The phrases of the families of questions, such as `adding fractions` and `round to the nearest 10`.

use mazepress_base::error::{Error, Result};
use mazepress_base::message::Quoted;
use mazepress_base::text::in_ascii;
use mazepress_mazes::frozen::skill::{Family, Skill, misspellings};

use crate::messages::ValueError;

/// Each line begins with a word, and goes on with others that mean the same in any phrase.
const SYNONYMS: [&str; 36] = [
    "add adding addition plus",
    "subtract subtracting subtraction minus",
    "multiply multiplying multiplication",
    "divide dividing division",
    "round rounding",
    "simplify simplifying",
    "reduce reducing",
    "cancel cancelling canceling",
    "convert converting conversion conversions",
    "double doubling",
    "half halves halving halve",
    "percent percentage percentages %",
    "time clock clocks",
    "money coin coins",
    "index indices",
    "quantity quantities",
    "gbp £ pound pounds pence sterling uk british",
    "usd $ dollar dollars us american",
    "eur € euro euros",
    "1 one",
    "2 two",
    "5 five",
    "10 ten tens",
    "100 hundred hundreds",
    "1000 thousand thousands",
    "minute min mins",
    "hour hourly",
    "side sided",
    "step stage",
    "decimal dec",
    "integer directed",
    "picture diagram diagrams",
    "place places",
    "square squared",
    "cube cubed",
    "measure measuring",
];
/// These add nothing to any of the phrases.
const FILLERS: [&str; 17] = [
    "the", "in", "a", "an", "to", "and", "with", "on", "up", "within", "nearest", "solve", "solving",
    "telling", "counting", "giving", "finding",
];
const FEWEST_SPELLINGS: usize = 5;

/// Gives the words that carry a phrase's meaning, each in one spelling and in sorted order.
pub(super) fn meaning(phrase: &str) -> Vec<String> {
    let spaced = ["£", "$", "€", "%"]
        .iter()
        .fold(phrase.into(), |text: String, sign| text.replace(sign, &format!(" {sign} ")));
    let small =
        in_ascii(&spaced).to_lowercase().replace("1,000", "1000").replace("0,", "0.").replace("0. ", "0 ");
    let words =
        small.split([' ', '-', ',', '&', '\'', '’', ':', '(', ')']).map(|word| word.trim_end_matches('.'));
    let usual = |word: &str| {
        let line = SYNONYMS.iter().find(|line| line.split(' ').any(|listed| listed == word));
        let plain =
            word.strip_suffix('s').filter(|stem| stem.len() > 2 || stem.starts_with(char::is_numeric));
        line.and_then(|line| line.split(' ').next()).or(plain).unwrap_or(word).to_owned()
    };
    let mut words: Vec<String> =
        words.filter(|word| !word.is_empty() && !FILLERS.contains(word)).map(usual).collect();
    words.sort_unstable();
    words.dedup();
    words
}

/// Gives a name's words, with all the others that mean the same.
pub(crate) fn with_synonyms(name: &str) -> String {
    let words = meaning(&name.replace("times", "multiply tables"));
    let lines =
        SYNONYMS.into_iter().filter(|line| words.iter().any(|word| line.split(' ').next() == Some(word)));
    Vec::from_iter([name].into_iter().chain(words.iter().map(String::as_str)).chain(lines)).join(" ")
}

fn named(words: &[String]) -> Option<&'static Family> {
    static NAMES: std::sync::LazyLock<Vec<(Vec<String>, &Family)>> = std::sync::LazyLock::new(|| {
        Family::all().flat_map(|family| family.names().map(move |name| (meaning(name), family))).collect()
    });
    NAMES.iter().find(|(name, _)| name == words).map(|(_, family)| *family)
}

/// Gives `None` for a phrase that names no family. A number that is no part of its name is its largest.
pub(super) fn of_family(phrase: &str) -> Option<Skill> {
    let words = meaning(phrase);
    let with_most = |place: usize| {
        let most = words[place].parse::<u32>().ok()?;
        Some(Skill::Family(named(&[&words[..place], &words[place + 1..]].concat())?, Some(most)))
    };
    named(&words).map(|family| Skill::Family(family, None)).or_else(|| (0..words.len()).find_map(with_most))
}

/// Refuses a phrase that has the first word of several families, such as `money yen`, with a list of those.
pub(super) fn unknown_variant(phrase: &str) -> Option<Error> {
    let words = meaning(phrase);
    let head = ["money", "change", "round", "time"]
        .into_iter()
        .find(|head| words.iter().any(|word| word == head))?;
    let phrases = Family::all().map(Family::phrase).filter(|phrase| phrase.starts_with(head));
    Some(
        ValueError::NoSuchVariant { text: Quoted::new(phrase), phrases: Vec::from_iter(phrases).join(", ") }
            .into(),
    )
}

pub(super) fn spellings(text: &str) -> Result<Skill> {
    let (text, mut words) = (text.replace('’', "'"), Vec::<&str>::new());
    for word in text.split([' ', ',', ';', ':', '.']).filter(|word| !word.is_empty()) {
        let is_english = word.bytes().all(|byte| byte.is_ascii_alphabetic() || b"'-".contains(&byte));
        if !is_english || misspellings(word).is_empty() {
            return Err(ValueError::CannotMisspell { text: Quoted::new(word) }.into());
        }
        words.extend((!words.iter().any(|known| known.eq_ignore_ascii_case(word))).then_some(word));
    }
    if words.len() < FEWEST_SPELLINGS {
        return Err(ValueError::TooFewSpellings { fewest: FEWEST_SPELLINGS }.into());
    }
    Ok(Skill::Spellings(words.join(" ").into()))
}
