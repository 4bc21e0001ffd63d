//! A skill as a teacher would type it, such as `count 3 to 36 in 3s`.

use serde_json::Value;

use super::{OptionValue, Takes, Text};
use crate::error::{Error, Result, quoted};
use crate::frozen::skill::{Alphabet, Form, Skill, Tables};
use crate::frozen::text::NAME_SLOT;
use crate::keyword::did_you_mean;

const EXAMPLES: &str = "Write a phrase such as count 1-20, count 3-36 by 3, alphabet, spell because friend, letter b, \
    number 5, even, odd, multiples 7, factors 60, primes, equals 10, equals 1/2, add 20, subtract 100, times 6 7 8 or divide 7.";

/// Each line begins with a skill's own word, and goes on with others for it.
const NAMES: [&str; 14] = [
    "count counting",
    "alphabet abc",
    "number",
    "even evens",
    "odd odds",
    "multiples multiple",
    "factors factor",
    "primes prime",
    "equals equal equivalent make",
    "bonds",
    "add adding addition plus",
    "subtract subtracting subtraction minus take",
    "times multiply multiplication x ×",
    "divide dividing division ÷",
];
const FILLERS: &str = "of the and up within away numbers table tables steps facts forwards letters case skip fraction fractions";
const NUMBER_WORDS: [&str; 13] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
];
const FRACTION_SIGNS: [(char, &str); 5] =
    [('½', "1/2"), ('⅓', "1/3"), ('⅔', "2/3"), ('¼', "1/4"), ('¾', "3/4")];
const BACKWARDS: [&str; 3] = ["back", "backwards", "down"];
const CAPITALS: [&str; 4] = ["capitals", "capital", "uppercase", "upper"];
const SMALL: [&str; 3] = ["small", "lowercase", "lower"];

/// Where a phrase gives no range, each level has its own.
const COUNT_TO: [u32; 7] = [10, 20, 30, 40, 50, 50, 50];
const EVEN_TO: [u32; 7] = [10, 20, 50, 100, 200, 500, 1000];
const PRIMES_TO: [u32; 7] = [20, 20, 30, 50, 100, 150, 200];
const SUMS_TO: [u32; 7] = [5, 10, 20, 100, 500, 1000, 1000];
const USUAL_TABLES: [u32; 7] = [1 << 2, 0b100_0010_0100, 0b100_0011_1100, 0x1ffc, 0x1ffc, 0x1ffc, 0x1ffc];
/// A count in steps that gives no end has this many numbers.
const USUAL_STEPS: u32 = 12;
const MOST_REPEATS: usize = 20;

/// A phrase that is known to mean a skill, at some level and for some name.
#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub(crate) struct SkillPhrase(pub(crate) String);

/// The words of a phrase, sorted out.
#[derive(Default)]
struct Parsed {
    name: Option<&'static str>,
    /// Each number is listed with what came before it, as `<` for from, `-` for to, `+` for a step or `/`.
    numbers: Vec<(char, u32)>,
    is_backwards: bool,
    are_capitals: Option<bool>,
}

fn not_understood(phrase: &str, word: &str) -> Error {
    let names = NAMES.map(|line| line.split(' ').next().unwrap_or_default());
    let near = if word.is_empty() {
        String::new()
    } else {
        did_you_mean(word, &[&names[..], &["spell", "letter"]].concat())
    };
    Error::invalid(format!("{} is not a skill that is known", quoted(phrase)), format!("{near}{EXAMPLES}"))
}

/// Splits a phrase into numbers, words and single marks. A comma before three digits only marks the thousands.
fn tokens(phrase: &str) -> Vec<String> {
    let phrase =
        FRACTION_SIGNS.iter().fold(phrase.to_owned(), |phrase, (sign, typed)| phrase.replace(*sign, typed));
    let marks: Vec<char> = phrase.to_lowercase().replace("..", "-").trim_end_matches('.').chars().collect();
    let (mut tokens, mut last) = (Vec::<String>::new(), ' ');
    for (place, &mark) in marks.iter().enumerate() {
        let digits = marks[place + 1..].iter().take_while(|next| next.is_ascii_digit()).count();
        if mark == ',' && last.is_ascii_digit() && digits == 3 {
            continue;
        }
        let goes_on = (mark.is_ascii_digit() && last.is_ascii_digit())
            || (mark.is_alphabetic() && last.is_alphabetic());
        match tokens.last_mut() {
            Some(token) if goes_on => token.push(mark),
            _ if " ,;&'’:".contains(mark) => {}
            _ => tokens.push(mark.into()),
        }
        last = mark;
    }
    tokens
}

fn parse(phrase: &str) -> Result<Parsed> {
    let (mut parsed, mut before) = (Parsed::default(), ' ');
    for token in tokens(phrase) {
        let named = NAMES.iter().find(|line| line.split(' ').any(|word| word == token));
        let name = named.and_then(|line| line.split(' ').next());
        match token.as_str() {
            digits if digits.starts_with(|mark: char| mark.is_ascii_digit()) => {
                let too_long =
                    |_| Error::invalid(format!("{} is too large a number", quoted(digits)), EXAMPLES);
                parsed.numbers.push((std::mem::replace(&mut before, ' '), digits.parse().map_err(too_long)?));
            }
            word if let Some(number) =
                NUMBER_WORDS.iter().position(|own| [word, word.trim_end_matches('s')].contains(own)) =>
            {
                let mark = std::mem::replace(&mut before, ' ');
                parsed.numbers.push((if word.ends_with('s') { '+' } else { mark }, number as u32));
            }
            "from" => before = '<',
            "-" | "–" | "−" if parsed.numbers.is_empty() || before == '-' => {
                return Err(Error::invalid("a skill has no numbers below 0", EXAMPLES));
            }
            "-" | "–" | "−" | "to" | "under" | "below" => before = '-',
            "by" | "in" => before = '+',
            "/" => before = '/',
            "s" if let Some(last) = parsed.numbers.last_mut() => {
                last.0 = if last.0 == '-' { '-' } else { '+' }
            }
            word if BACKWARDS.contains(&word) => parsed.is_backwards = true,
            word if CAPITALS.contains(&word) || SMALL.contains(&word) => {
                parsed.are_capitals = Some(CAPITALS.contains(&word))
            }
            word if FILLERS.split(' ').any(|filler| filler == word) => {}
            // The word is only a filler in "number bonds" and "prime number".
            "number" if parsed.name.is_some() => {}
            _ if name.is_some() && parsed.name.is_none_or(|own| Some(own) == name || own == "number") => {
                parsed.name = name
            }
            word => return Err(not_understood(phrase, if name.is_some() { "" } else { word })),
        }
    }
    Ok(parsed)
}

impl Parsed {
    fn count(&self, level: usize) -> Option<Skill> {
        let with_step =
            |wanted: bool| self.numbers.iter().filter(move |own| (own.0 == '+') == wanted).map(|own| own.1);
        let (steps, ends): (Vec<u32>, Vec<u32>) = (with_step(true).collect(), with_step(false).collect());
        let step = (steps.len() < 2).then(|| steps.first().copied().unwrap_or(1))?;
        let [first, last] = match ends[..] {
            [] if step == 1 => [1, COUNT_TO[level]],
            [] => [step, step.saturating_mul(USUAL_STEPS)],
            [first] if !self.is_backwards && self.numbers.contains(&('<', first)) => {
                [first, first.saturating_add(step.saturating_mul(USUAL_STEPS - 1))]
            }
            [last] => [step, last],
            [first, last] => [first, last],
            _ => return None,
        };
        let [first, last] =
            if self.is_backwards { [first.max(last), first.min(last)] } else { [first, last] };
        Some(Skill::Count { first, last, step })
    }

    fn tables(&self, level: usize) -> Tables {
        let (mut tables, mut earlier) = (0, 2);
        for &(before, number) in &self.numbers {
            // A table that is past the last is kept as one, so that the check refuses it.
            let number = number.min(Tables::LARGEST + 1);
            let from = if before == '-' { earlier } else { number };
            tables |= (from.min(number)..=from.max(number)).fold(0, |tables, table| tables | 1 << table);
            earlier = number;
        }
        Tables(if self.numbers.is_empty() { USUAL_TABLES[level] } else { tables })
    }

    fn skill(&self, level: usize, alphabet: Alphabet) -> Option<Skill> {
        let name = self.name.or(matches!(self.numbers[..], [_, ('-', _)] | [('-', _)]).then_some("count"))?;
        let is_fraction = self.numbers.iter().any(|own| own.0 == '/');
        if (self.is_backwards && name != "count") || (self.are_capitals.is_some() && name != "alphabet") {
            return None;
        }
        let largest = |usual: [u32; 7]| match self.numbers[..] {
            [] => Some(usual[level]),
            [(_, most)] | [(_, 0 | 1), ('-', most)] => Some(most),
            _ => None,
        };
        Some(match (name, &self.numbers[..]) {
            ("equals", &[(_, top), ('/', bottom)]) => Skill::Fraction { top, bottom },
            _ if is_fraction => return None,
            ("count", _) => self.count(level)?,
            ("alphabet", []) => Skill::Alphabet { alphabet, are_capitals: self.are_capitals == Some(true) },
            ("number", &[(_, number)]) => Skill::Number(number),
            ("even", _) => Skill::Even(largest(EVEN_TO)?),
            ("odd", _) => Skill::Odd(largest(EVEN_TO)?),
            ("primes", _) => Skill::Primes(largest(PRIMES_TO)?),
            ("multiples", &[(_, number)]) => Skill::Multiples(number),
            ("factors", &[(_, number)]) => Skill::Factors(number),
            ("equals", &[(_, total)]) => Skill::Equals(total),
            ("bonds", &[(_, total)]) => Skill::Bonds(total),
            ("add", _) => Skill::Add(largest(SUMS_TO)?),
            ("subtract", _) => Skill::Subtract(largest(SUMS_TO)?),
            ("times", _) => Skill::Times(self.tables(level)),
            ("divide", _) => Skill::Divide(self.tables(level)),
            _ => return None,
        })
    }
}

/// The words may end with how often they are to be spelt, as in `cat 3 times`.
fn spelling(text: &str) -> Skill {
    let words: Vec<&str> = text.split([' ', ',', ';', '،', '，']).filter(|word| !word.is_empty()).collect();
    let (words, repeats) = match &words[..] {
        [words @ .., number, "times"] if let Ok(repeats @ 1..=MOST_REPEATS) = number.parse() => {
            (words, repeats)
        }
        [words @ .., last]
            if let Some(Ok(repeats @ 1..=MOST_REPEATS)) = last.strip_prefix(['x', '×']).map(str::parse) =>
        {
            (words, repeats)
        }
        words => (words, 1),
    };
    Skill::Spell(words.repeat(repeats).join(" ").into())
}

fn letter(text: &str, alphabet: Alphabet) -> Result<Skill> {
    match text.trim_matches(['"', '\'', '“', '”', '‘', '’']).chars().collect::<Vec<_>>()[..] {
        [letter] => Ok(Skill::Letter(letter, alphabet.claims(letter).then_some(alphabet))),
        _ => Err(Error::invalid(
            format!("{} is not one letter", quoted(text)),
            "Give one, as in letter b or letter B. For sounds such as sh, give items with Right and Wrong columns.",
        )),
    }
}

impl SkillPhrase {
    pub(crate) fn new(text: &str) -> Result<Self> {
        let Text(text) = Text::new(text)?;
        if ["my name", "their name", "their names", "own name"]
            .iter()
            .any(|words| text.to_lowercase() == format!("spell {words}"))
        {
            return Ok(Self(format!("spell {NAME_SLOT}")));
        }
        if text.to_lowercase().contains(NAME_SLOT) && !text.contains(NAME_SLOT) {
            return Err(Error::invalid(
                format!("{} would spell those very letters", quoted(&text)),
                "Write {name} in small letters.",
            ));
        }
        Self(text.replace(NAME_SLOT, "Jo")).skill(1, Alphabet::English).map(|_| Self(text))
    }

    pub(crate) fn form(&self) -> Option<Form> {
        Self(self.0.replace(NAME_SLOT, "Jo")).skill(1, Alphabet::English).ok().map(|skill| skill.form())
    }

    /// `level` is from 1 to 7. Any name has been filled in.
    pub(crate) fn skill(&self, level: u8, alphabet: Alphabet) -> Result<Skill> {
        let phrase = ["the ", "The "].iter().find_map(|the| self.0.strip_prefix(the)).unwrap_or(&self.0);
        let (first, rest) = phrase.split_once(' ').unwrap_or((phrase, ""));
        let skill = match first.to_lowercase().trim_end_matches(':') {
            "spell" | "spelling" | "spellings" => spelling(rest.strip_prefix("words:").unwrap_or(rest)),
            "letter" => letter(rest, alphabet)?,
            _ => parse(&self.0)?
                .skill(usize::from(level) - 1, alphabet)
                .ok_or_else(|| not_understood(&self.0, ""))?,
        };
        skill.check().map(|()| skill)
    }
}

impl OptionValue for SkillPhrase {
    const TAKES: Takes = Takes::Text("PHRASE");

    fn read(value: &Value) -> Result<Self> {
        Self::new(&super::scalar(value)?)
    }

    fn write(&self) -> Value {
        self.0.as_str().into()
    }
}
