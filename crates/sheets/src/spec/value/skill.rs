//! A skill as a teacher would type it, such as `count 3 to 36 in 3s`.

use std::mem::discriminant;

use mazepress_base::error::{Error, Result};
use mazepress_base::message::Quoted;
use mazepress_base::text::{NAME_SLOT, in_ascii};
use mazepress_mazes::frozen::skill::{Alphabet, Family, Skill, Tables, spelling_lists};
use serde_json::Value;

use super::{OptionValue, Takes, Text, family_phrases, first_skills, skill_hints};
use crate::locale::Language;
use crate::messages::ValueError;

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
/// These words add nothing to the skills that are listed beside them, and would change the meaning of any other.
const FILLERS: [(&str, &str); 12] = [
    ("the and", ANY_SKILL),
    ("of", "count alphabet multiples factors equals bonds times"),
    ("up", "count even odd primes bonds add subtract times divide"),
    ("within", "count even odd primes add subtract"),
    ("away", "subtract"),
    ("number", "even odd primes bonds"),
    ("numbers", "count even odd primes equals add subtract"),
    ("table tables", "times divide"),
    ("facts", "bonds add subtract times divide"),
    ("steps skip forwards", "count"),
    ("letters case", "alphabet"),
    ("fraction fractions", FRACTION),
];
const ANY_SKILL: &str = "*";
const FRACTION: &str = "fraction";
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
const DOTS_TO: [u32; 7] = [6, 10, 10, 15, 20, 20, 20];
const EVEN_TO: [u32; 7] = [10, 20, 50, 100, 200, 500, 1000];
const PRIMES_TO: [u32; 7] = [20, 20, 30, 50, 100, 150, 200];
const SUMS_TO: [u32; 7] = [5, 10, 20, 100, 500, 1000, 1000];
const USUAL_TABLES: [u32; 7] = [1 << 2, 0b100_0010_0100, 0b100_0011_1100, 0x1ffc, 0x1ffc, 0x1ffc, 0x1ffc];
/// A count in steps that gives no end has this many numbers.
const USUAL_STEPS: u32 = 12;
const MOST_REPEATS: usize = 20;
/// A phrase may hold a term's spelling words.
const LONGEST_PHRASE: usize = 1000;

/// A phrase that is known to mean a skill, at some level and for some name.
#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub struct SkillPhrase(pub String);

/// What a number is, by the word or the mark before it.
#[derive(Clone, Copy, Default, PartialEq)]
enum Role {
    #[default]
    Plain,
    From,
    To,
    /// It follows "by" or "in".
    Step,
    /// It has an s, as in "5s".
    Plural,
    Denominator,
}

/// The words of a phrase, sorted out.
#[derive(Default)]
struct Parsed {
    name: Option<&'static str>,
    numbers: Vec<(Role, u32)>,
    /// This many numbers come before the last word for the skill.
    leading: usize,
    fillers: Vec<String>,
    is_backwards: bool,
    is_in_dots: bool,
    are_capitals: Option<bool>,
}

/// Gives the error for a phrase that means no skill, with the nearest that does.
fn not_understood(phrase: &str) -> Error {
    let others = ["spell", "spellings", "letter", "letters", "sound", "word", "words", "dots"];
    let basic: Vec<&str> = NAMES.iter().flat_map(|line| line.split(' ')).chain(others).collect();
    let works = |mended: &str| read(mended, 1, Language::English).is_ok_and(|skills| skills.is_some());
    let mended = skill_hints::with_slip_mended(phrase, &basic, works);
    if let Some(error) = family_phrases::unknown_variant(phrase).filter(|_| mended.is_none()) {
        return error;
    }
    let near = mended.unwrap_or_else(|| skill_hints::alike(phrase).join(" or "));
    let near = if near.is_empty() { near } else { format!("Did you mean {near}? ") };
    ValueError::NotASkill { text: Quoted::new(phrase), near }.into()
}

/// Splits a phrase into numbers, words and single marks. A comma before three digits only marks the thousands.
fn tokens(phrase: &str) -> Vec<String> {
    let phrase =
        FRACTION_SIGNS.iter().fold(in_ascii(phrase), |phrase, (sign, typed)| phrase.replace(*sign, typed));
    let marks: Vec<char> =
        phrase.to_lowercase().replace("..", "-").replace('~', "-").trim_end_matches('.').chars().collect();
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

fn skills_filled_by(word: &str) -> Option<&'static str> {
    FILLERS.iter().find(|(words, _)| words.split(' ').any(|listed| listed == word)).map(|filler| filler.1)
}

fn number_word(word: &str) -> Option<usize> {
    NUMBER_WORDS.iter().position(|listed| listed.eq_ignore_ascii_case(word))
}

/// Gives `None` for a phrase that has a word with no meaning.
fn parse(phrase: &str) -> Result<Option<Parsed>> {
    let (mut parsed, mut role, mut is_exclusive) = (Parsed::default(), Role::Plain, false);
    let (tokens, mut follows_number) = (tokens(phrase), false);
    for token in tokens.iter().map(String::as_str) {
        let named = NAMES.iter().find(|line| line.split(' ').any(|word| word == token));
        let name = named.and_then(|line| line.split(' ').next());
        let count = parsed.numbers.len();
        let mut add = |role: Role, number: u32| {
            parsed.numbers.push((role, number.saturating_sub(std::mem::take(&mut is_exclusive).into())))
        };
        match token {
            digits if digits.starts_with(|mark: char| mark.is_ascii_digit()) => {
                let too_long = |_| Error::from(ValueError::SkillNumberTooLarge { text: Quoted::new(digits) });
                add(std::mem::take(&mut role), digits.parse().map_err(too_long)?);
            }
            word if let Some(number) = number_word(word) => add(std::mem::take(&mut role), number as u32),
            word if let Some(number) = word.strip_suffix('s').and_then(number_word) => {
                role = Role::Plain;
                add(Role::Plural, number as u32);
            }
            "dots" | "dot" => parsed.is_in_dots = true,
            "from" => role = Role::From,
            "-" | "–" | "−" if !follows_number => {
                return Err(ValueError::SkillNumberBelowZero.into());
            }
            "-" | "–" | "−" | "to" => role = Role::To,
            "under" | "below" => (role, is_exclusive) = (Role::To, true),
            "by" | "in" => role = Role::Step,
            "/" => role = Role::Denominator,
            "s" if follows_number && let Some(last) = parsed.numbers.last_mut() => {
                last.0 = if last.0 == Role::To { Role::To } else { Role::Plural }
            }
            word if BACKWARDS.contains(&word) => parsed.is_backwards = true,
            word if CAPITALS.contains(&word) || SMALL.contains(&word) => {
                let are_capitals = CAPITALS.contains(&word);
                if parsed.are_capitals.replace(are_capitals) == Some(!are_capitals) {
                    return Ok(None);
                }
            }
            // In "add three numbers" the number is not the largest.
            "number" | "numbers" if follows_number => return Ok(None),
            "number" if parsed.name.is_none() => parsed.name = name,
            word if skills_filled_by(word).is_some() => parsed.fillers.push(word.into()),
            _ if name.is_some()
                && parsed.name.is_none_or(|earlier| Some(earlier) == name || earlier == "number") =>
            {
                parsed.fillers.extend(parsed.name.filter(|&earlier| earlier == "number").map(String::from));
                (parsed.name, parsed.leading) = (name, count);
            }
            _ => return Ok(None),
        }
        follows_number = parsed.numbers.len() > count || (follows_number && token == "s");
    }
    Ok((role == Role::Plain).then_some(parsed))
}

impl Parsed {
    fn has(&self, filler: &str) -> bool {
        self.fillers.iter().any(|listed| listed == filler)
    }

    fn count(&self, level: usize) -> Option<Skill> {
        let (steps, ends): (Vec<_>, Vec<_>) =
            self.numbers.iter().copied().partition(|number| matches!(number.0, Role::Step | Role::Plural));
        let step = (steps.len() < 2).then(|| steps.first().map_or(1, |first| first.1))?;
        let [first, last] = match ends[..] {
            [] if step == 1 => [1, COUNT_TO[level]],
            [] => [step, step.saturating_mul(USUAL_STEPS)],
            [(Role::From, first)] if !self.is_backwards => {
                [first, first.saturating_add(step.saturating_mul(USUAL_STEPS - 1))]
            }
            // "Count back to 5" does not say where to begin.
            [(Role::To, _)] if self.is_backwards => return None,
            [(Role::Plain | Role::From | Role::To, last)] => [step, last],
            [(Role::Plain | Role::From, first), (Role::Plain | Role::To, last)]
            | [(Role::To, last), (Role::From, first)] => [first, last],
            _ => return None,
        };
        let [first, last] =
            if self.is_backwards { [first.max(last), first.min(last)] } else { [first, last] };
        let is_said_to_rise = self.has("forwards") || self.has("up");
        (first < last || !is_said_to_rise).then_some(Skill::Count { first, last, step })
    }

    fn tables(&self, level: usize) -> Option<Tables> {
        let (mut tables, mut earlier) = (0, 2);
        for (place, &(role, number)) in self.numbers.iter().enumerate() {
            // "12 by 3" and "6 x 7" are sums, and not two tables.
            let is_a_sum = place > 0 && (role == Role::Step || place == self.leading);
            let is_open_ended =
                role == Role::From && self.numbers.get(place + 1).is_none_or(|next| next.0 != Role::To);
            if is_a_sum || is_open_ended || role == Role::Denominator {
                return None;
            }
            // A table that is past the last is kept as one, so that the check refuses it.
            let number = number.min(Tables::LARGEST + 1);
            let from = if role == Role::To { earlier } else { number };
            tables |= (from.min(number)..=from.max(number)).fold(0, |tables, table| tables | 1 << table);
            earlier = number;
        }
        Some(Tables(if self.numbers.is_empty() { USUAL_TABLES[level] } else { tables }))
    }

    fn in_dots(&self, level: usize) -> Option<Skill> {
        let is_plain = self.are_capitals.is_none()
            && self.fillers.iter().all(|word| ["the", "up", "of"].contains(&word.as_str()));
        match (self.name, &self.numbers[..]) {
            _ if !is_plain => None,
            (None | Some("number"), &[(Role::Plain, number)]) if !self.is_backwards => {
                Some(Skill::Dots(number))
            }
            (None | Some("count"), numbers) => match self.count(level)? {
                Skill::Count { first, last, step: 1 } => {
                    let [first, last] = [first, last]
                        .map(|end| if numbers.is_empty() { end.min(DOTS_TO[level]) } else { end });
                    Some(Skill::CountDots { first, last })
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// Gives `None` unless every word and number has a meaning in the skill.
    fn skill(&self, level: usize, alphabet: Alphabet) -> Option<Skill> {
        use Role::{Denominator, From, Plain, Plural, To};
        if self.is_in_dots {
            return self.in_dots(level);
        }
        let name = self.name.or(matches!(self.numbers[..], [_, (To, _)] | [(To, _)]).then_some("count"))?;
        let is_fraction = name == "equals" && self.numbers.len() == 2;
        let suits = |skill: &str| [name, ANY_SKILL].contains(&skill) || (is_fraction && skill == FRACTION);
        let is_idle =
            |word: &String| skills_filled_by(word).is_some_and(|skills| skills.split(' ').any(suits));
        let may_lead = ["times", "divide", "count"].contains(&name);
        if !self.fillers.iter().all(is_idle)
            || (self.leading > 0 && !may_lead)
            || (self.is_backwards && name != "count")
            || (self.are_capitals.is_some() && name != "alphabet")
        {
            return None;
        }
        let largest = |usual: [u32; 7]| match self.numbers[..] {
            [] => Some(usual[level]),
            [(Plain | To, most)] | [(Plain | From, 0 | 1), (To, most)] => Some(most),
            _ => None,
        };
        Some(match (name, &self.numbers[..]) {
            ("equals", &[(Plain | To, top), (Denominator, bottom)]) => Skill::Fraction { top, bottom },
            ("count", _) => self.count(level)?,
            ("alphabet", []) => Skill::Alphabet { alphabet, are_capitals: self.are_capitals == Some(true) },
            ("number", &[(Plain | Plural, number)]) => Skill::Number(number),
            ("even", _) => Skill::Even(largest(EVEN_TO)?),
            ("odd", _) => Skill::Odd(largest(EVEN_TO)?),
            ("primes", _) => Skill::Primes(largest(PRIMES_TO)?),
            ("multiples", &[(Plain | Plural, number)]) => Skill::Multiples(number),
            ("factors", &[(Plain, number)]) => Skill::Factors(number),
            ("equals", &[(Plain | To, total)]) => Skill::Equals(total),
            ("bonds", &[(Plain | To, total)]) => Skill::Bonds(total),
            ("add", _) => Skill::Add(largest(SUMS_TO)?),
            ("subtract", _) => Skill::Subtract(largest(SUMS_TO)?),
            ("times", _) => Skill::Times(self.tables(level)?),
            ("divide", _) => Skill::Divide(self.tables(level)?),
            _ => return None,
        })
    }
}

/// The words may end with how often they are to be spelt, as in `cat 3 times`. Too many for a sheet make several skills.
fn spelling(text: &str) -> Result<Vec<Skill>> {
    let lead_in = ["the word ", "the words ", "the words:", "these words", "words:"]
        .into_iter()
        .find(|lead| text.get(..lead.len()).is_some_and(|start| start.eq_ignore_ascii_case(lead)));
    let text = text[lead_in.map_or(0, str::len)..].trim_start_matches(':');
    let words: Vec<&str> = text.split([' ', ',', ';', '،', '，']).filter(|word| !word.is_empty()).collect();
    let number = |word: &str| word.parse().ok().or_else(|| number_word(word));
    let times = |word: &str| word.strip_prefix(['x', '×']).or(word.strip_suffix(['x', '×']))?.parse().ok();
    let (words, repeats) = match words[..] {
        [ref words @ .., count, last] | [ref words @ .., last, count]
            if ["times", "time", "x", "×"].contains(&last.trim_end_matches('.').to_lowercase().as_str())
                && !words.is_empty()
                && let Some(repeats) = number(count) =>
        {
            (words, repeats)
        }
        [ref words @ .., last] if let Some(repeats) = times(last) => (words, repeats),
        // In a longer list, this is as likely to be one of the words.
        [_, "twice"] => (&words[..1], 2),
        _ => (&words[..], 1),
    };
    if !(1..=MOST_REPEATS).contains(&repeats) {
        return Err(ValueError::TooManyRepeats { repeats, most: MOST_REPEATS, least: 1 }.into());
    }
    Ok(spelling_lists(words, repeats)
        .iter()
        .map(|list| Skill::Spell(list.repeat(repeats).join(" ").into()))
        .collect())
}

/// Gives what follows "spell their name" or the like.
fn after_name_in_words(phrase: &str) -> Option<String> {
    let small = phrase.to_lowercase();
    let words: Vec<&str> = small.strip_prefix("spell ")?.split(' ').collect();
    let whose =
        words.iter().take_while(|word| ["my", "your", "their", "own", "first"].contains(word)).count();
    let rest =
        words[whose..].split_first().filter(|(word, _)| whose > 0 && ["name", "names"].contains(word))?.1;
    Some(rest.iter().map(|word| format!(" {word}")).collect())
}

impl SkillPhrase {
    pub fn new(text: &str) -> Result<Self> {
        let Text(text) = Text::of_at_most(text, LONGEST_PHRASE)?;
        if let Some(rest) = after_name_in_words(&text) {
            return Self::new(&format!("spell {NAME_SLOT}{rest}"));
        }
        if text.to_lowercase().contains(NAME_SLOT) && !text.contains(NAME_SLOT) {
            return Err(ValueError::NameInCapitals { text: Quoted::new(&text) }.into());
        }
        let sample = Self(text.replace(NAME_SLOT, "Jo")).skills(1, Language::English);
        let takes_a_letter = || Self(text.replace(NAME_SLOT, "s")).skills(1, Language::English).is_ok();
        if sample.is_err()
            && text.contains(NAME_SLOT)
            && !text.to_lowercase().contains("spell")
            && takes_a_letter()
        {
            return Err(ValueError::NameCannotStand { text: Quoted::new(&text) }.into());
        }
        sample.map(|_| Self(text))
    }

    pub(crate) fn sample(&self) -> Option<Skill> {
        Self(self.0.replace(NAME_SLOT, "Jo")).skills(1, Language::English).ok()?.pop()
    }

    /// Gives the number of sheets that its words are dealt out over.
    pub fn sheets(&self) -> usize {
        self.skills(1, Language::English).map_or(1, |skills| skills.len())
    }

    /// Whether two phrases differ only in their numbers, letters or words.
    pub(crate) fn is_same_skill(&self, other: &Self) -> bool {
        self.sample().zip(other.sample()).is_some_and(|skills| match skills {
            (Skill::Family(one, _), Skill::Family(other, _)) => one == other,
            (one, other) => discriminant(&one) == discriminant(&other),
        })
    }

    /// Whether a title has a number, or one of the words or letters after the skill's name. It may then be untrue of
    /// the same skill with others.
    pub(crate) fn is_quoted_by(&self, title: &str) -> bool {
        let written = tokens(&self.0.replace(NAME_SLOT, ""));
        let is_quoted = |word: &String| {
            let stem = word.trim_end_matches('s');
            let is_own = written.iter().skip(1).any(|word| word.trim_end_matches('s') == stem);
            word.starts_with(char::is_numeric)
                || number_word(stem).is_some()
                || BACKWARDS.contains(&word.as_str())
                || (is_own && word.starts_with(char::is_alphabetic))
        };
        tokens(title).iter().any(is_quoted)
    }

    /// Whether it holds words of the user's, which may be a child's name.
    pub(crate) fn has_own_words(&self) -> bool {
        matches!(
            self.sample(),
            None | Some(Skill::Spell(_) | Skill::Spellings(_) | Skill::Words(_) | Skill::Letters(_))
        )
    }

    /// Gives its skill, or one for each sheet of a long spelling list. `level` is from 1 to 7. Any name has been filled in.
    pub(crate) fn skills(&self, level: u8, language: Language) -> Result<Vec<Skill>> {
        read(&self.0, level, language)?.ok_or_else(|| not_understood(&self.0))
    }
}

/// Gives `None` for a phrase that means no skill.
fn read(whole: &str, level: u8, language: Language) -> Result<Option<Vec<Skill>>> {
    let phrase = ["the ", "The "].iter().find_map(|the| whole.strip_prefix(the)).unwrap_or(whole);
    let (first, rest) = phrase.split_once(' ').unwrap_or((phrase, ""));
    let skills = match first.to_lowercase().trim_end_matches(':') {
        "spell" | "spelling" => spelling(rest)?,
        "spellings" => vec![family_phrases::spellings(rest)?],
        _ if let Some(skill) = first_skills::of_reading(phrase, language) => vec![skill?],
        _ => {
            let basic = parse(whole).map(|parsed| parsed?.skill(usize::from(level) - 1, language.alphabet()));
            match (basic, family_phrases::of_family(phrase)) {
                (Ok(Some(skill)), family) if family.is_none() || skill.check().is_ok() => vec![skill],
                // `round 7` is a rounding that is not known, and no known one with a number too many.
                (_, Some(Skill::Family(Family { limits: None, .. }, Some(_))))
                    if family_phrases::unknown_variant(phrase).is_some() =>
                {
                    return Ok(None);
                }
                (_, Some(skill)) => vec![skill],
                (basic, None) => return basic.map(|_| None),
            }
        }
    };
    skills.iter().try_for_each(Skill::check).map(|()| Some(skills))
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
