//! One question, or one text that is right or wrong.

use mazepress_base::error::{Error, Result, quoted};
use mazepress_base::text::Text;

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
            let lack = if text.is_empty() { "an answer has no question" } else { "a question has no answer" };
            return Err(Error::invalid(lack, "Fill it in, or take the row out."));
        }
        if wrong.len() > MOST_WRONG {
            return Err(Error::over_limit(
                format!("there are over {MOST_WRONG} wrong answers"),
                "Keep the best of them.",
            ));
        }
        if let Some(both) = wrong.iter().find(|wrong| **wrong == answer) {
            let hint = "Take it out of the wrong answers.";
            return Err(Error::invalid(format!("{} is both right and wrong", quoted(both)), hint));
        }
        Ok(Self::Question { text, answer, wrong })
    }

    pub fn sorted(text: &str, is_right: bool) -> Result<Self> {
        let Text(text) = Text::new(text)?;
        if text.is_empty() {
            Err(Error::invalid("the text is empty", "Fill it in."))
        } else {
            Ok(Self::Sorted(text, is_right))
        }
    }
}

pub(super) fn check_count(count: usize) -> Result<()> {
    if count > MOST_ITEMS {
        let message = format!("the list is over the limit of {MOST_ITEMS} items");
        return Err(Error::over_limit(message, "Split it into shorter lists."));
    }
    Ok(())
}
