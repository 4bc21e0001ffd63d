//! The skills, their limits, and the two numbers that a code knows each by.

use std::ops::RangeInclusive;
use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::hash::StableHash;
use mazepress_base::message::Quoted;

use super::alphabet::{Alphabet, fellows, letters_of};
use super::{Family, Form, SightWords, Sound, are_alike};
use crate::messages::SkillError;

const LARGEST_NUMBER: u32 = 10_000;
const LARGEST_STEP: u32 = 1000;
const NUMBERS_IN_A_COUNT: RangeInclusive<u32> = 3..=101;
pub(super) const MOST_LETTERS: usize = 40;
const LETTERS_IN_A_SPELLING: RangeInclusive<usize> = 2..=MOST_LETTERS;

/// A count's first number, its step, its length and its direction take these bits of an argument.
const COUNT_BITS: [u32; 4] = [14, 10, 7, 1];
const LETTER_BITS: u32 = 21;
/// These are the kinds that are known by the hash of their words.
const SPELL: u32 = 2;
const ITEMS: u32 = 16;
/// Questions of this kind borrow the wrong answers that are most like the right one. Those of `ITEMS` borrow any.
const QUESTIONS: u32 = 19;
/// A few letters from a to z are held whole, and any others as a hash.
const FEW_LETTERS: u32 = 20;
const LETTERS: u32 = 21;
/// The place of their list of common words takes the top bits of the hash.
const WORDS: u32 = 22;
const LIST_BITS: u32 = 5;
/// The argument has the family's number, over any largest number that its phrase gave.
const FAMILY: u32 = 27;
const SPELLINGS: u32 = 28;
const MOST_DOTS: u32 = 20;
const MOST_TO_LOOK_FOR: usize = 10;

#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub enum Skill {
    Count {
        first: u32,
        last: u32,
        step: u32,
    },
    Alphabet {
        alphabet: Alphabet,
        are_capitals: bool,
    },
    /// The words have single spaces between them.
    Spell(Arc<str>),
    /// The wrong letters are from this alphabet, or else from the first that has the letter.
    Letter(char, Option<Alphabet>),
    Number(u32),
    /// Each of these three holds the largest number on the field.
    Even(u32),
    Odd(u32),
    Primes(u32),
    Multiples(u32),
    Factors(u32),
    Equals(u32),
    /// These sums only ever add.
    Bonds(u32),
    Fraction {
        top: u32,
        bottom: u32,
    },
    /// Each of these two holds the largest number in any sum.
    Add(u32),
    Subtract(u32),
    Times(Tables),
    Divide(Tables),
    Items(Arc<Items>),
    /// There are at least two, and they differ.
    Letters(Arc<str>),
    Words(SightWords),
    Sound(Sound),
    StartsWith(Sound),
    Dots(u32),
    CountDots {
        first: u32,
        last: u32,
    },
    /// Its phrase may have given a largest number.
    Family(&'static Family, Option<u32>),
    /// The words are of the letters a to z, and have single spaces between them.
    Spellings(Arc<str>),
}

/// Each table is a bit, with the lowest unused.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct Tables(pub u32);

/// A teacher's own content.
#[derive(Debug, Eq, Hash, PartialEq)]
pub enum Items {
    Questions(Vec<Question>),
    /// Each text is listed with whether it is right.
    Sorted(Vec<(String, bool)>),
}

#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub struct Question {
    pub text: String,
    pub answer: String,
    pub wrong: Vec<String>,
}

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct SkillId {
    pub(in crate::frozen) kind: u32,
    pub(in crate::frozen) argument: u32,
}

impl Tables {
    pub const LARGEST: u32 = 20;

    pub fn each(self) -> impl Iterator<Item = u32> {
        (1..=Self::LARGEST).filter(move |table| self.0 >> table & 1 == 1)
    }
}

impl Items {
    fn hash(&self) -> StableHash {
        match self {
            Self::Questions(questions) => {
                questions.iter().fold(StableHash::of("questions"), |hash, question| {
                    let hash =
                        hash.text(&question.text).text(&question.answer).number(question.wrong.len() as u64);
                    question.wrong.iter().fold(hash, |hash, wrong| hash.text(wrong))
                })
            }
            Self::Sorted(texts) => texts
                .iter()
                .fold(StableHash::of("sorted"), |hash, (text, is_right)| hash.text(text).number(*is_right)),
        }
    }
}

fn within(name: &str, number: u32, range: RangeInclusive<u32>, example: u32) -> Result<()> {
    if range.contains(&number) {
        return Ok(());
    }
    Err(SkillError::OutOfRange {
        name: name.into(),
        number,
        least: *range.start(),
        most: *range.end(),
        example,
    }
    .into())
}

fn check_count(first: u32, last: u32, step: u32) -> Result<()> {
    within("count to", first.max(last), 0..=LARGEST_NUMBER, 20)?;
    within("count by", step, 1..=LARGEST_STEP, 5)?;
    let (span, (fewest, most)) = (first.abs_diff(last), NUMBERS_IN_A_COUNT.into_inner());
    let reaching =
        |steps: u32| if first < last { first + steps * step } else { first.saturating_sub(steps * step) };
    let (numbers, by) = (span / step + 1, if step == 1 { String::new() } else { format!(" by {step}") });
    if numbers > most {
        Err(SkillError::CountTooLong { numbers, most, first, landing: reaching(19), by }.into())
    } else if numbers < fewest {
        Err(SkillError::CountTooShort { fewest }.into())
    } else if span % step != 0 {
        Err(SkillError::CountMissesEnd { first, by, last, landing: reaching(numbers - 1) }.into())
    } else {
        Ok(())
    }
}

fn check_few(count: usize) -> Result<()> {
    if count > MOST_TO_LOOK_FOR {
        Err(SkillError::TooManyToLookFor { count, most: MOST_TO_LOOK_FOR }.into())
    } else {
        Ok(())
    }
}

/// Each letter takes five bits, under one that says whether they are capitals.
fn packed_letters(letters: &str) -> Option<u32> {
    let are_all = |test: fn(&u8) -> bool| letters.len() <= 6 && letters.as_bytes().iter().all(test);
    let are_capitals = are_all(u8::is_ascii_uppercase);
    let packed = letters.bytes().fold(0, |packed, letter| packed << 5 | u32::from(letter & 31));
    (are_capitals || are_all(u8::is_ascii_lowercase)).then(|| u32::from(are_capitals) << 30 | packed)
}

fn unpacked_letters(argument: u32) -> Option<Skill> {
    let before_a = if argument >> 30 == 1 { b'@' } else { b'`' };
    let places =
        (0..6).rev().map(|place| (argument >> (5 * place) & 31) as u8).skip_while(|&place| place == 0);
    let letters: String = places.map(|place| char::from(before_a + place)).collect();
    (letters.len() > 1 && packed_letters(&letters) == Some(argument)).then(|| Skill::Letters(letters.into()))
}

fn check_spelling(words: &str) -> Result<()> {
    let (letters, (fewest, most)) =
        (letters_of(words).collect::<Vec<_>>(), LETTERS_IN_A_SPELLING.into_inner());
    if letters.len() > most {
        return Err(SkillError::SpellingTooLong { letters: letters.len(), most }.into());
    }
    if letters.len() < fewest || letters.iter().all(|letter| are_alike(letter, letters[0])) {
        return Err(SkillError::SpellingTooShort { text: Quoted::new(words) }.into());
    }
    Ok(())
}

impl Skill {
    pub fn form(&self) -> Form {
        match self {
            Self::Count { .. } | Self::CountDots { .. } | Self::Alphabet { .. } | Self::Spell(_) => {
                Form::Order
            }
            Self::Add(_) | Self::Subtract(_) | Self::Times(_) | Self::Divide(_) => Form::Quiz,
            Self::Family(..) | Self::Spellings(_) => Form::Quiz,
            Self::Items(items) if matches!(**items, Items::Questions(_)) => Form::Quiz,
            _ => Form::Match,
        }
    }

    /// Refuses a skill that is past its limits. A later release may widen those, but never narrow them.
    pub fn check(&self) -> Result<()> {
        match *self {
            Self::Count { first, last, step } => check_count(first, last, step),
            Self::Spell(ref words) => check_spelling(words),
            Self::Letter(letter, _) if fellows(letter).is_none() => {
                Err(SkillError::UnknownLetter { text: Quoted::new(&letter.to_string()) }.into())
            }
            Self::Letters(ref letters) => {
                check_few(letters.chars().count())?;
                letters.chars().try_for_each(|letter| Self::Letter(letter, None).check())
            }
            Self::Family(family, Some(most)) => {
                let [least, largest] =
                    family.limits.ok_or(SkillError::TakesNoNumber { phrase: family.phrase() })?;
                within(&format!("{} to", family.phrase()), most, least..=largest, 20)
            }
            Self::Words(ref sight) => check_few(sight.words.split(' ').count()),
            Self::Dots(number) => within("dots", number, 1..=MOST_DOTS, 5),
            Self::CountDots { first, last } => {
                [first, last]
                    .into_iter()
                    .try_for_each(|end| within("count dots to", end, 1..=MOST_DOTS, 10))?;
                check_count(first, last, 1)
            }
            Self::Number(number) => within("number", number, 0..=LARGEST_NUMBER - 1, 5),
            Self::Even(most) => within("even to", most, 6..=LARGEST_NUMBER, 100),
            Self::Odd(most) => within("odd to", most, 6..=LARGEST_NUMBER, 100),
            Self::Primes(most) => within("primes to", most, 10..=1000, 100),
            Self::Multiples(number) => within("multiples", number, 2..=100, 7),
            Self::Factors(number)
                if (6..=1000).contains(&number) && (2..number).all(|part| !number.is_multiple_of(part)) =>
            {
                Err(SkillError::Prime { number, next: number + 1 }.into())
            }
            Self::Factors(number) => within("factors", number, 6..=1000, 60),
            Self::Bonds(total) => within("bonds", total, 3..=1000, 10),
            Self::Equals(total) => within("equals", total, 3..=1000, 10),
            Self::Fraction { top, bottom } if !(1..=20).contains(&top) || !(2..=20).contains(&bottom) => {
                Err(SkillError::OddFraction { top, bottom }.into())
            }
            Self::Add(most) => within("add", most, 5..=LARGEST_NUMBER, 20),
            Self::Subtract(most) => within("subtract", most, 5..=LARGEST_NUMBER, 20),
            Self::Times(tables) | Self::Divide(tables)
                if tables.0 == 0 || tables.each().count() != tables.0.count_ones() as usize =>
            {
                Err(SkillError::NoSuchTable { least: 1, most: Tables::LARGEST }.into())
            }
            _ => Ok(()),
        }
    }

    /// The skill has passed its check.
    pub fn id(&self) -> SkillId {
        let (kind, argument) = match *self {
            Self::Count { first, last, step } => {
                let fields = [first, step, first.abs_diff(last) / step, (first > last).into()];
                (
                    0,
                    COUNT_BITS
                        .into_iter()
                        .zip(fields)
                        .fold(0, |packed, (bits, field)| packed << bits | field),
                )
            }
            Self::Alphabet { alphabet, are_capitals } => {
                (1, (alphabet as u32) << 1 | u32::from(are_capitals))
            }
            Self::Spell(ref words) => (SPELL, StableHash::of("spell").text(words).finish() as u32),
            Self::Letter(letter, None) => (3, letter.into()),
            Self::Letter(letter, Some(alphabet)) => {
                (18, (alphabet as u32) << LETTER_BITS | u32::from(letter))
            }
            Self::Number(number) => (4, number),
            Self::Even(most) => (5, most),
            Self::Odd(most) => (6, most),
            Self::Primes(most) => (7, most),
            Self::Multiples(number) => (8, number),
            Self::Factors(number) => (9, number),
            Self::Equals(total) => (10, total),
            Self::Fraction { top, bottom } => (11, top << 16 | bottom),
            Self::Add(most) => (12, most),
            Self::Subtract(most) => (13, most),
            Self::Times(tables) => (14, tables.0),
            Self::Divide(tables) => (15, tables.0),
            Self::Bonds(total) => (17, total),
            Self::Letters(ref letters) => packed_letters(letters)
                .map_or((LETTERS, StableHash::of("letters").text(letters).finish() as u32), |packed| {
                    (FEW_LETTERS, packed)
                }),
            Self::Words(SightWords { ref words, list }) => (
                WORDS,
                list << (u32::BITS - LIST_BITS)
                    | StableHash::of("words").text(words).finish() as u32 >> LIST_BITS,
            ),
            Self::Sound(sound) => (23, sound.0),
            Self::StartsWith(sound) => (24, sound.0),
            Self::Dots(number) => (25, number),
            Self::CountDots { first, last } => (26, first << 16 | last),
            Self::Family(family, most) => (FAMILY, family.number << 16 | most.unwrap_or(0)),
            Self::Spellings(ref words) => {
                (SPELLINGS, StableHash::of("spellings").text(words).finish() as u32)
            }
            Self::Items(ref items) => {
                (if self.form() == Form::Quiz { QUESTIONS } else { ITEMS }, items.hash().finish() as u32)
            }
        };
        SkillId { kind, argument }
    }
}

fn unpacked_count(argument: u32) -> Option<Skill> {
    let mut below = u32::BITS;
    let [first, step, steps, is_falling] = COUNT_BITS.map(|bits| {
        below -= bits;
        argument >> below & ((1 << bits) - 1)
    });
    let last = if is_falling == 1 { first.checked_sub(steps * step)? } else { first + steps * step };
    Some(Skill::Count { first, last, step })
}

impl SkillId {
    /// Gives the option that must be given again, since this holds only its hash.
    pub fn needs(self) -> Option<&'static str> {
        match self.kind {
            SPELL | LETTERS | WORDS | SPELLINGS => Some("skill"),
            ITEMS | QUESTIONS => Some("items"),
            _ => None,
        }
    }

    /// Whether it is the hash of these items, in either kind.
    pub fn is_of(self, items: &Items) -> bool {
        let is_its_kind =
            self.kind == ITEMS || (self.kind == QUESTIONS && matches!(items, Items::Questions(_)));
        is_its_kind && self.argument == items.hash().finish() as u32
    }

    pub(super) fn borrows_like_answers(self) -> bool {
        self.kind == QUESTIONS
    }

    /// The later quizzes are always one-way, and no other form is.
    pub(super) fn may_run(self, one_way: bool) -> bool {
        match self.kind {
            12..=15 | QUESTIONS => true,
            FAMILY | SPELLINGS => one_way,
            _ => !one_way,
        }
    }

    pub(super) fn is_possible(self) -> bool {
        self.needs().is_some() || self.skill().is_some()
    }

    /// Gives `None` for a hash, and for numbers that mean no skill.
    pub fn skill(self) -> Option<Skill> {
        let number = self.argument;
        let skill = match self.kind {
            0 => unpacked_count(number)?,
            1 => {
                Skill::Alphabet { alphabet: Alphabet::at_index(number >> 1)?, are_capitals: number & 1 == 1 }
            }
            3 => Skill::Letter(char::from_u32(number)?, None),
            4 => Skill::Number(number),
            5 => Skill::Even(number),
            6 => Skill::Odd(number),
            7 => Skill::Primes(number),
            8 => Skill::Multiples(number),
            9 => Skill::Factors(number),
            10 => Skill::Equals(number),
            11 => Skill::Fraction { top: number >> 16, bottom: number & 0xffff },
            12 => Skill::Add(number),
            13 => Skill::Subtract(number),
            14 => Skill::Times(Tables(number)),
            15 => Skill::Divide(Tables(number)),
            17 => Skill::Bonds(number),
            18 => {
                let letter = char::from_u32(number & ((1 << LETTER_BITS) - 1))?;
                Skill::Letter(
                    letter,
                    Some(
                        Alphabet::at_index(number >> LETTER_BITS)
                            .filter(|alphabet| alphabet.claims(letter))?,
                    ),
                )
            }
            FEW_LETTERS => unpacked_letters(number)?,
            23 => Skill::Sound(Sound::all().nth(number as usize)?),
            24 => Skill::StartsWith(
                Sound::all().nth(number as usize).filter(|sound| !sound.pictures().is_empty())?,
            ),
            25 => Skill::Dots(number),
            26 => Skill::CountDots { first: number >> 16, last: number & 0xffff },
            FAMILY => {
                let family = Family::all().find(|family| family.number == number >> 16)?;
                Skill::Family(family, Some(number & 0xffff).filter(|&most| most > 0))
            }
            _ => return None,
        };
        skill.check().ok().map(|()| skill)
    }
}
