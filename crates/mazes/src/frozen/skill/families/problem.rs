//! One question with its answer, and the wrong answers that children give to it.

use super::style::Style;
use super::{Asked, Exact};

/// A wrong answer that has more characters than this over the right one's is too plainly wrong, and too wide.
const MOST_LONGER: usize = 2;

#[derive(Clone, Debug)]
pub struct Answer {
    pub text: String,
    /// Words have no worth.
    pub(in crate::frozen::skill) worth: Option<Exact>,
    /// This is the id of the mistake that gives it, or `None` if it is right.
    pub mistake: Option<&'static str>,
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub asked: Asked,
    pub right: Answer,
    /// The likeliest comes first.
    pub wrong: Vec<Answer>,
    style: Style,
}

/// What a mistake comes to, if it can be made with these numbers.
pub(super) trait Outcome {
    fn worth(self) -> Option<Exact>;
}

impl Outcome for i64 {
    fn worth(self) -> Option<Exact> {
        Some(self.into())
    }
}

impl Outcome for Exact {
    fn worth(self) -> Option<Exact> {
        Some(self)
    }
}

impl<T: Outcome> Outcome for Option<T> {
    fn worth(self) -> Option<Exact> {
        self?.worth()
    }
}

/// Gives `None` where the bottom is 0.
pub(super) fn over(top: i64, bottom: i64) -> Option<Exact> {
    (bottom != 0).then(|| Exact::new(top, bottom))
}

impl Problem {
    pub(super) fn new(asked: Asked, right: impl Outcome, style: Style) -> Option<Self> {
        let worth = right.worth()?;
        Some(Self::written(asked, worth, style.write(worth)?, style))
    }

    pub(super) fn written(asked: Asked, worth: Exact, text: String, style: Style) -> Self {
        Self { asked, right: Answer { text, worth: Some(worth), mistake: None }, wrong: Vec::new(), style }
    }

    pub(in crate::frozen::skill) fn of_words(
        question: String,
        right: Answer,
        wrong: impl IntoIterator<Item = Answer>,
    ) -> Self {
        Self { asked: Asked::Words(question), right, wrong: wrong.into_iter().collect(), style: Style::Words }
    }

    /// The first mistake that gives a value names it, and one that gives the right value is no mistake.
    pub(super) fn mistake(self, id: &'static str, outcome: impl Outcome) -> Self {
        match outcome.worth().and_then(|worth| Some((worth, self.style.write(worth)?))) {
            Some((worth, text)) => self.mistake_as(id, worth, text),
            None => self,
        }
    }

    pub(super) fn mistake_as(mut self, id: &'static str, worth: Exact, text: String) -> Self {
        let is_new = self.wrong.iter().chain([&self.right]).all(|known| known.worth != Some(worth));
        if is_new && text.chars().count() <= self.right.text.chars().count().max(2) + MOST_LONGER {
            self.wrong.push(Answer { text, worth: Some(worth), mistake: Some(id) });
        }
        self
    }

    /// It is written as the child would leave it, which may not be in its lowest terms.
    pub(super) fn mistaken_fraction(self, id: &'static str, top: i64, bottom: i64) -> Self {
        if top > 0 && bottom > 0 {
            self.mistake_as(id, Exact::new(top, bottom), format!("{top}/{bottom}"))
        } else {
            self
        }
    }

    /// Adds the two mistakes that are so much too low, and so much too high.
    pub(super) fn either_side(self, [under, above]: [&'static str; 2], by: i64) -> Self {
        let right = self.right.worth;
        self.mistake(under, right.map(|right| right - by)).mistake(above, right.map(|right| right + by))
    }

    /// Adds the two that are a tenth of the right answer, and ten times it.
    pub(super) fn one_place_out(self, [under, above]: [&'static str; 2]) -> Self {
        let right = self.right.worth;
        self.mistake(under, right.map(|right| right / 10)).mistake(above, right.map(|right| right * 10))
    }

    /// Gives it only if some mistake that has been added can be made in it.
    pub(super) fn if_telling(self) -> Option<Self> {
        (!self.wrong.is_empty()).then_some(self)
    }
}

impl Answer {
    pub(in crate::frozen::skill) fn of_words(text: &str, mistake: Option<&'static str>) -> Self {
        Self { text: text.into(), worth: None, mistake }
    }
}

pub(super) const BY_ONE: [&str; 2] = ["one-under", "one-over"];
pub(super) const BY_TWO: [&str; 2] = ["two-under", "two-over"];
pub(super) const BY_TEN: [&str; 2] = ["ten-under", "ten-over"];
pub(super) const NEXT_FACT: [&str; 2] = ["fact-before", "fact-after"];
pub(super) const POINT: [&str; 2] = ["point-left", "point-right"];
pub(super) const PLACE: [&str; 2] = ["place-too-low", "place-too-high"];

/// Works each column by itself, as a child does who neither carries nor exchanges. The last has room for two digits.
pub(super) fn by_columns(left: i64, right: i64, work: impl Fn(i64, i64) -> i64) -> i64 {
    let last = left.max(right).max(1).ilog10();
    let column = |place: u32| {
        let worth = 10i64.pow(place);
        work(left / worth % 10, right / worth % 10).abs() % if place == last { 100 } else { 10 } * worth
    };
    (0..=last).map(column).sum()
}

/// Gives a number with its last two digits swapped, if that is another of the same length.
pub(super) fn swapped(number: i64) -> Option<i64> {
    crate::frozen::skill::worth::swapped(u32::try_from(number).ok()?).map(i64::from)
}
