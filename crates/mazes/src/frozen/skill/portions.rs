//! The parts of a long list that a sheet may have. A code knows its part by a hash, so each must be found again.

use super::kinds::MOST_LETTERS;
use super::{Items, letters_of};

/// In hundredths of an em, the widest words that a box and a path can hold are about this wide.
const BOX_WIDTH: u32 = 1000;
const PATH_WIDTH: u32 = 720;
/// Lines are seldom full, so a text fills about this many of its five.
const FULL_LINES: u32 = 4;

/// Deals words out in their order, into as few lists as can each be spelt `repeats` times on a sheet, and as evenly.
pub fn spelling_lists<'w>(words: &'w [&'w str], repeats: usize) -> Vec<&'w [&'w str]> {
    let with_at_most = |most: usize| {
        let (mut lists, mut first, mut letters) = (Vec::new(), 0, 0);
        for (place, word) in words.iter().enumerate() {
            let added = letters_of(word).count() * repeats;
            if letters + added > most && place > first {
                lists.push(&words[std::mem::replace(&mut first, place)..place]);
                letters = 0;
            }
            letters += added;
        }
        lists.push(&words[first..]);
        lists
    };
    let fewest = with_at_most(MOST_LETTERS).len();
    (1..=MOST_LETTERS).map(with_at_most).find(|lists| lists.len() == fewest).unwrap_or_default()
}

/// Guesses a text's width in hundredths of an em, without a font, since fonts may change.
fn width(text: &str) -> u32 {
    let of_letter = |letter: char| match letter {
        ' ' | 'i' | 'l' | 'j' | 'I' | '.' | ',' | '\'' | '!' | ':' => 29,
        'f' | 'r' | 't' | '(' | ')' | '-' => 42,
        'm' | 'w' | 'M' | 'W' => 86,
        'A'..='Z' => 68,
        '\u{2e80}'.. => 100,
        _ => 57,
    };
    text.chars().map(of_letter).sum()
}

/// Gives the thousandths of its room that a text would take.
fn bulk(text: &str, room: u32) -> u32 {
    let words = text.split([' ', '-']).filter(|word| !word.contains(|letter| letter >= '\u{2e80}'));
    words.map(width).chain([width(text) / FULL_LINES]).max().unwrap_or(0) * 1000 / room
}

impl Items {
    /// Lists the places of the items, from the one that takes most room.
    pub fn by_bulk(&self) -> Vec<usize> {
        let bulks: Vec<u32> = match self {
            Self::Sorted(texts) => texts.iter().map(|(text, _)| bulk(text, BOX_WIDTH)).collect(),
            Self::Questions(questions) => {
                let of_question = |question: &super::Question| {
                    let answers = question
                        .wrong
                        .iter()
                        .chain([&question.answer])
                        .map(|answer| bulk(answer, PATH_WIDTH));
                    answers.fold(bulk(&question.text, BOX_WIDTH), u32::max)
                };
                questions.iter().map(of_question).collect()
            }
        };
        let mut places: Vec<usize> = (0..bulks.len()).collect();
        places.sort_by_key(|&place| std::cmp::Reverse(bulks[place]));
        places
    }

    pub fn without(&self, places: &[usize]) -> Self {
        fn kept<T: Clone>(all: &[T], places: &[usize]) -> Vec<T> {
            let mut is_kept = vec![true; all.len()];
            places.iter().for_each(|&place| is_kept[place] = false);
            all.iter().zip(is_kept).filter(|(_, is_kept)| *is_kept).map(|(item, _)| item.clone()).collect()
        }
        match self {
            Self::Questions(questions) => Self::Questions(kept(questions, places)),
            Self::Sorted(texts) => Self::Sorted(kept(texts, places)),
        }
    }
}
