//! The families of questions. This is their only list: phrases, the docs' table and the page's cards all come from it.
//!
//! A family's number and its questions are frozen. Its names, its subject and its ages are not.

mod asked;
mod decimals;
mod dice;
mod equations;
mod fraction_parts;
mod fraction_sums;
mod homophones;
mod integers;
mod measures;
mod missing_numbers;
mod money;
mod operations;
mod percentages;
mod place_value;
mod problem;
mod rounding;
pub(super) mod spellings;
mod style;
pub(super) mod sums;
mod time;
mod written_methods;

use std::fmt;
use std::hash::{Hash, Hasher};

pub use asked::Asked;
pub(super) use dice::Dice;
pub use homophones::SENTENCES;
use mazepress_base::keyword::keywords;
pub use problem::{Answer, Problem};
pub use spellings::misspellings;
pub use style::Currency;

type Exact = num_rational::Rational64;

keywords!(
    /// The part of the curriculum that a skill belongs to.
    Subject {
        Number = "number", Calculation = "calculation", Fractions = "fractions", Measures = "measures",
        Algebra = "algebra", English = "english",
    }
);

const FILES: [&[Family]; 15] = [
    place_value::FAMILIES,
    rounding::FAMILIES,
    missing_numbers::FAMILIES,
    written_methods::FAMILIES,
    time::FAMILIES,
    money::FAMILIES,
    fraction_parts::FAMILIES,
    fraction_sums::FAMILIES,
    decimals::FAMILIES,
    percentages::FAMILIES,
    integers::FAMILIES,
    operations::FAMILIES,
    equations::FAMILIES,
    measures::FAMILIES,
    homophones::FAMILIES,
];

/// Gives `None` where chance has drawn numbers that make no good question.
type Ask = fn(&mut Dice<'_>) -> Option<Problem>;

pub struct Family {
    /// A code holds this.
    pub(super) number: u32,
    /// The first is its own phrase, and the others are what teachers also call it. Bars part them.
    names: &'static str,
    pub subject: Subject,
    /// It is taught from the first of these ages to the second.
    pub ages: [u8; 2],
    /// A phrase may give its largest number, within these limits.
    pub limits: Option<[u32; 2]>,
    pub(super) ask: Ask,
}

impl Family {
    const fn new(number: u32, names: &'static str, subject: Subject, ages: [u8; 2], ask: Ask) -> Self {
        Self { number, names, subject, ages, limits: None, ask }
    }

    const fn within(self, least: u32, most: u32) -> Self {
        Self { limits: Some([least, most]), ..self }
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        FILES.into_iter().flatten()
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.names.split('|')
    }

    pub fn phrase(&self) -> &'static str {
        self.names().next().unwrap_or_default()
    }
}

impl PartialEq for Family {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl Eq for Family {}

impl Hash for Family {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.number.hash(state);
    }
}

impl fmt::Debug for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.phrase())
    }
}
