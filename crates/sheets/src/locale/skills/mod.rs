//! The words of skill mazes. Each `{}` takes a value, in order.

pub(super) mod ar;
pub(super) mod de;
pub(super) mod en;
pub(super) mod es;
pub(super) mod fr;
pub(super) mod hi;
pub(super) mod it;
pub(super) mod pl;
pub(super) mod pt;
pub(super) mod tr;
pub(super) mod uk;
pub(super) mod zh;

use mazepress_mazes::frozen::skill::Alphabet;

/// What a sheet can ask a pupil to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Work {
    /// The title and the instruction each take the first number and the last.
    Count,
    /// They each take the step, and the instruction then the first number and the last.
    CountInSteps,
    /// The instruction takes the first letter and the last.
    Alphabet,
    /// The instruction takes the words.
    Spell,
    /// These six take their letter or their number, in the title and the instruction alike.
    Letter,
    Number,
    Multiples,
    Factors,
    Equals,
    Fraction,
    Even,
    Odd,
    Primes,
    /// The instruction takes some right texts, as examples.
    Sort,
    /// These four take their largest number or their tables, in the title.
    Add,
    Subtract,
    Times,
    Divide,
    Questions,
}

pub(crate) struct SkillWords {
    pub(crate) alphabet: Alphabet,
    /// This gives a title and an instruction.
    pub work: fn(Work) -> [&'static str; 2],
    pub(crate) by_sides: &'static str,
    /// This takes the number of boxes on the route.
    pub(crate) boxes: &'static str,
    /// On a key, this takes the answers in order.
    pub(crate) answers: &'static str,
    /// This follows the instruction of a maze with a secret.
    pub collect: &'static str,
}

/// A value may hold braces of its own, which stay as they are.
pub(crate) fn filled(template: &str, values: &[&str]) -> String {
    let mut values = values.iter().copied();
    let mut pieces = template.split("{}");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| text + values.next().unwrap_or_default() + piece)
}
