//! Every word that is printed. The words themselves are data, in a folder of `languages` for each language.

mod catalogue;
mod language;
mod lessons;
mod phrases;
mod stories;
mod words;

pub use catalogue::{Argument, Catalogue};
pub use language::{Language, SUPPLIER};
pub(crate) use lessons::{Caption, Chalking, Question};
pub use phrases::Phrase;
pub use stories::{Story, Tale};
pub use words::Words;
pub(crate) use words::{MONTHS, OwnPhrases, SKILL_PHRASES, TAG, WEEKDAYS};

#[cfg(test)]
mod tests;
