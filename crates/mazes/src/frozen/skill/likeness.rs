//! Chooses, from a teacher's other answers, those that are most like a right one.

use super::worth::amount;
use super::{Question, are_alike, are_worth_the_same};
use crate::frozen::rng::Rng;

/// With this many others of an answer's own kind, no other kind is offered.
const ENOUGH_OF_A_KIND: usize = 5;
/// Nor is one that is more than this many times as unlike it as the last of those.
const FARTHEST: f64 = 4.0;
/// An answer of at most this many letters, such as B or Co, is another answer in other capitals.
const LONGEST_SYMBOL: usize = 2;
/// In a word's unlikeness, these count for as much as so many letters of length.
const OTHER_CAPITALS: f64 = 6.0;
const OTHER_COUNT_OF_WORDS: f64 = 3.0;

/// Whether a child who gave one answer could rightly give the other.
pub fn are_one_answer(first: &str, second: &str) -> bool {
    let are_symbols = first != second && first.chars().count() <= LONGEST_SYMBOL && are_alike(first, second);
    !are_symbols && are_worth_the_same(first, second)
}

/// What is compared of an answer.
struct Look<'a> {
    text: &'a str,
    /// This is its worth and what that measures, if it has one.
    amount: Option<(f64, String)>,
}

impl<'a> Look<'a> {
    fn of(text: &'a str) -> Self {
        Self { text, amount: amount(text) }
    }

    /// Gives 0 for the same kind, and more for a stranger one. Then it gives the distance within that kind.
    fn unlikeness(&self, other: &Self) -> (u8, f64) {
        let shape = |text: &str| text.replace(char::is_numeric, "");
        let script = |text: &str| {
            text.chars().find(|letter| letter.is_alphabetic()).map(|letter| u32::from(letter).max(0x200) >> 8)
        };
        let apart = |count: fn(&str) -> usize| count(self.text).abs_diff(count(other.text)) as f64;
        match (&self.amount, &other.amount) {
            (Some(own), Some(their)) => {
                let kind = 2 * u8::from(own.1 != their.1)
                    + u8::from(
                        shape(self.text).replace([',', ' ', '-', '−'], "")
                            != shape(other.text).replace([',', ' ', '-', '−'], ""),
                    );
                (kind, (own.0 - their.0).abs())
            }
            (None, None) => {
                let capitals =
                    apart(|text| usize::from(text.starts_with(char::is_uppercase))) * OTHER_CAPITALS;
                let words = apart(|text| text.split(' ').count()).min(1.0) * OTHER_COUNT_OF_WORDS;
                (
                    u8::from(script(self.text) != script(other.text)),
                    apart(|text| text.chars().count()) + capitals + words,
                )
            }
            _ => (4, 0.0),
        }
    }
}

/// The different answers of a list.
pub(super) struct Answers<'a>(Vec<Look<'a>>);

impl<'a> Answers<'a> {
    pub(super) fn of(questions: &'a [Question]) -> Self {
        let mut texts: Vec<&str> = questions.iter().map(|question| question.answer.as_str()).collect();
        texts.sort_unstable();
        texts.dedup();
        Self(texts.into_iter().map(Look::of).collect())
    }

    /// Lists at most `count` of the others, the most like `answer` first. Chance orders those that are equally so.
    pub(super) fn most_like(&self, answer: &str, count: usize, rng: &mut Rng) -> Vec<String> {
        let wanted = Look::of(answer);
        let others = self.0.iter().filter(|other| other.text != answer);
        let mut ranked: Vec<((u8, f64), &str)> =
            others.map(|other| (wanted.unlikeness(other), other.text)).collect();
        rng.shuffle(&mut ranked);
        ranked.sort_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let of_its_kind = ranked.partition_point(|(unlikeness, _)| unlikeness.0 == 0);
        let count = if of_its_kind >= ENOUGH_OF_A_KIND {
            let (_, near) = ranked[ENOUGH_OF_A_KIND - 1].0;
            count
                .min(ranked[..of_its_kind].partition_point(|(unlikeness, _)| unlikeness.1 <= near * FARTHEST))
        } else {
            count
        };
        ranked.into_iter().take(count).map(|(_, text)| text.into()).collect()
    }
}
