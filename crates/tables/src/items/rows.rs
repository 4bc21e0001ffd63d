//! The items that a row gives, or why it gives none.

use mazepress_base::error::Result;
use mazepress_base::limits::Limits;

use super::Item;
use super::cell::{several, text};
use super::choices::{Key, Offered, is_about_the_others};
use super::clutter::{is_again, is_clutter, without_number};
use super::layout::Layout;
use super::marks::{is_bold, may_be_text, singled_out, uncrossed, unmarked};
use super::markup::hidden_answer;
use crate::messages::ItemError;
use crate::roster::table::Row;

mazepress_base::phrases! {
    /// Why a row gives no item, in words that follow "left out".
    #[derive(Copy, Eq, Ord, PartialEq, PartialOrd)]
    pub(super) enum Skipped {
        Hidden, "as hidden" => "left-out-hidden";
        NoItem, "as a total, a heading or a row with no item" => "left-out-no-item";
        Repeat, "as the same as an earlier row" => "left-out-again";
        TooLong, "as too long to fit on a sheet" => "left-out-too-long";
        NeedsMore, "as needing a picture, a formula or its other choices" => "left-out-needs-more";
    }
}

impl Layout {
    fn choice(&self, row: &Row, column: usize) -> Result<Option<String>> {
        let mark = if self.is_marked && is_bold(row.cell(column)) { "*" } else { "" };
        Ok(text(row, column)?.map(|text| text + mark))
    }

    /// Gives `None` if any of the texts cannot be printed.
    fn texts(&self, row: &Row, columns: &[usize], answer: &str) -> Result<Option<Vec<String>>> {
        let texts = columns
            .iter()
            .map(|&column| self.choice(row, column))
            .collect::<Result<Option<Vec<String>>>>()?;
        Ok(texts.map(|texts| match &texts[..] {
            [only] if self.has_several => several(only, answer).into_iter().map(String::from).collect(),
            _ => texts,
        }))
    }

    pub(super) fn offered(&self, row: &Row, answer: usize) -> Result<Option<Offered>> {
        let Some(answer) = self.choice(row, answer)? else { return Ok(None) };
        Ok(self.texts(row, &self.choices, &answer)?.map(|choices| Offered::new(answer, choices)))
    }

    pub(super) fn items(&self, row: &Row, header: Option<&Row>) -> Result<Result<Vec<Item>, Skipped>> {
        if row.is_hidden
            || (self.question.is_some() && is_clutter(row, header))
            || is_again(row, header)
            || !row.cells.iter().any(|cell| self.reads(cell.0))
        {
            return Ok(Err(if row.is_hidden { Skipped::Hidden } else { Skipped::NoItem }));
        }
        let Some([question, answer]) = self.question else {
            let Some(sides) = self.texts(row, &self.right, "")?.zip(self.texts(row, &self.wrong, "")?) else {
                return Ok(Err(Skipped::NeedsMore));
            };
            let texts =
                sides.0.iter().map(|text| (text, true)).chain(sides.1.iter().map(|text| (text, false)));
            return texts
                .filter(|entry| !entry.0.is_empty())
                .map(|(text, is_right)| Item::sorted(text, is_right))
                .collect::<Result<_>>()
                .map(Ok);
        };
        let hidden = hidden_answer(row.cell(question));
        let Some((question, offered)) = text(row, question)?.zip(self.offered(row, answer)?) else {
            return Ok(Err(Skipped::NeedsMore));
        };
        // A template has rows for polls and open questions too.
        if self.key.is_some() && offered.answer.is_empty() {
            return Ok(Err(Skipped::NoItem));
        }
        let (answer, mut wrong) = offered.settle(self.key.unwrap_or(Key::InFull))?;
        let answer = hidden.unwrap_or(answer);
        wrong.extend(self.texts(row, &self.wrong, &answer)?.unwrap_or_default());
        wrong.insert(0, answer);
        if self.is_marked {
            wrong = Offered::new(String::new(), wrong).choices;
        }
        let marked = singled_out(&wrong).filter(|&place| self.is_marked || !may_be_text(&wrong[place]));
        let answer = match marked {
            Some(place) => {
                let choice = wrong.remove(place);
                unmarked(&choice).unwrap_or(&choice).into()
            }
            _ if self.is_marked && wrong.len() > 1 => {
                return Err(ItemError::NotOneMarked.into());
            }
            _ => wrong.remove(0),
        };
        let is_too_long = |text: &String| text.chars().count() > Limits::TEXT_CHARACTERS;
        wrong.retain(|choice| !is_about_the_others(choice) && !is_too_long(choice));
        if is_too_long(&question) || is_too_long(&answer) {
            return Ok(Err(Skipped::TooLong));
        } else if is_about_the_others(&answer) {
            return Ok(Err(Skipped::NeedsMore));
        }
        let question = without_number(&question).filter(|_| self.is_numbered).unwrap_or(&question);
        Ok(Ok(vec![Item::question(
            question,
            &answer,
            &wrong.iter().map(|choice| uncrossed(choice).unwrap_or(choice)).collect::<Vec<_>>(),
        )?]))
    }
}
