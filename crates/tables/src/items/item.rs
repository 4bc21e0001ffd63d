//! One question, or one text that is right or wrong.

use mazepress_base::error::Result;
use mazepress_base::message::Quoted;
use mazepress_base::text::Text;

use crate::messages::ItemError;

pub const MOST_ITEMS: usize = 500;
const MOST_WRONG: usize = 8;

#[derive(Clone, Eq, Hash, PartialEq)]
pub enum Item {
    Question { text: String, answer: String, wrong: Vec<String> },
    Sorted(String, bool),
}

impl Item {
    pub fn question(text: &str, answer: &str, wrong: &[&str]) -> Result<Self> {
        let tidy = |text: &str| Text::new(text).map(|Text(text)| text);
        let mut wrong = wrong.iter().map(|wrong| tidy(wrong)).collect::<Result<Vec<_>>>()?;
        wrong.retain(|wrong| !wrong.is_empty());
        let (text, answer) = (tidy(text)?, tidy(answer)?);
        if text.is_empty() || answer.is_empty() {
            let error = if text.is_empty() { ItemError::NoQuestion } else { ItemError::NoAnswer };
            return Err(error.into());
        }
        if wrong.len() > MOST_WRONG {
            return Err(ItemError::TooManyWrong { most: MOST_WRONG }.into());
        }
        if let Some(both) = wrong.iter().find(|wrong| **wrong == answer) {
            return Err(ItemError::RightAndWrong { text: Quoted::new(both) }.into());
        }
        Ok(Self::Question { text, answer, wrong })
    }

    pub fn sorted(text: &str, is_right: bool) -> Result<Self> {
        let Text(text) = Text::new(text)?;
        if text.is_empty() { Err(ItemError::EmptyText.into()) } else { Ok(Self::Sorted(text, is_right)) }
    }
}

pub(super) fn check_count(count: usize) -> Result<()> {
    if count > MOST_ITEMS {
        return Err(ItemError::TooManyItems { most: MOST_ITEMS }.into());
    }
    Ok(())
}
