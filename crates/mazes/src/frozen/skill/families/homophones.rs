//! English words that sound alike, each in a sentence that only it fits.

use std::sync::LazyLock;

use super::Subject::English;
use super::{Answer, Dice, Family, Problem};

pub(super) const FAMILIES: &[Family] =
    &[Family::new(140, "homophones|sound alike words", English, [6, 11], sentence)];

/// A line has its first level, the right word and the wrong ones, and a sentence with a gap. Bars part those three.
pub const SENTENCES: &str = include_str!("../../../../wordlists/homophones.txt");
/// A sentence is asked for this many levels after its first.
const SPAN: u8 = 2;

fn sentence(dice: &mut Dice<'_>) -> Option<Problem> {
    static LINES: LazyLock<Vec<&str>> = LazyLock::new(|| SENTENCES.lines().collect());
    let mut fields = dice.pick(&LINES).split('|');
    let (first, level) = (fields.next()?.parse::<u8>().ok()?, dice.level.clamp(2, 6));
    let mut words = fields.next().filter(|_| (first..=first + SPAN).contains(&level))?.split(' ');
    let right = Answer::of_words(words.next()?, None);
    let wrong = words.map(|word| Answer::of_words(word, Some("homophone")));
    Some(Problem::of_words(fields.next()?.into(), right, wrong))
}
