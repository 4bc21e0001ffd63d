//! Words that are learnt by sight, among common ones that look like them. The lists decide what codes give, so they never change.

use std::cmp::Reverse;
use std::sync::Arc;

use super::are_alike;

/// Each line has a language's tag, and then its words. A code holds a line's place.
const COMMON_WORDS: &str = include_str!("../../../wordlists/common.txt");
/// Each right word brings this many near misses, and this many wrong words in all.
const LOOK_ALIKES: [usize; 2] = [5, 12];
/// Each of these begins a block of scripts. They are Latin, Greek, Cyrillic, Armenian and Hebrew, Arabic, and so on.
const SCRIPTS: [char; 9] =
    ['\u{370}', '\u{400}', '\u{530}', '\u{600}', '\u{700}', '\u{900}', '\u{980}', '\u{4e00}', '\u{a000}'];

#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub struct SightWords {
    /// These have single spaces between them.
    pub words: Arc<str>,
    pub(super) list: u32,
}

fn script(word: &str) -> usize {
    let first = word.chars().find(|letter| letter.is_alphabetic()).unwrap_or('a');
    SCRIPTS.partition_point(|&start| start <= first)
}

/// Counts the ways in which two words look alike to a child who takes in their ends and their length.
fn likeness(word: &str, other: &str) -> i32 {
    let [word, other]: [Vec<char>; 2] = [word, other].map(|text| text.to_lowercase().chars().collect());
    let is_same = |(first, second): &(&char, &char)| first == second;
    let beginning = word.iter().zip(&other).take_while(is_same).count();
    let ending = word.iter().rev().zip(other.iter().rev()).take_while(is_same).count();
    let shared = word.iter().filter(|letter| other.contains(letter)).count();
    (3 * beginning + 2 * ending + 2 * shared) as i32 - 3 * word.len().abs_diff(other.len()) as i32
}

impl SightWords {
    /// The wrong words are of the language with this tag, or else of the first that has their script. Gives `None` if none has.
    pub fn new(words: &[&str], tag: &str) -> Option<Self> {
        let has_script = |line: &&str| words.iter().all(|word| script(word) == script(&line[3..]));
        let lists = || (0..).zip(COMMON_WORDS.lines()).filter(|(_, line)| has_script(line));
        let (list, _) = lists().find(|(_, line)| line.starts_with(tag)).or_else(|| lists().next())?;
        Some(Self { words: words.join(" ").into(), list })
    }

    /// Words with capitals get wrong ones with capitals, so that those give nothing away.
    fn in_their_case(&self, word: &str) -> String {
        let long = || self.words.split(' ').filter(|own| own.chars().count() > 1);
        let all = |test: fn(&str) -> bool| long().next().is_some() && long().all(test);
        let mut letters = word.chars();
        if all(|own| own.contains(char::is_uppercase) && !own.contains(char::is_lowercase)) {
            word.to_uppercase()
        } else if all(|own| own.starts_with(char::is_uppercase)) {
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        } else {
            word.into()
        }
    }

    /// Gives the right words, the near misses and the wrong words.
    pub(super) fn pools(&self) -> [Vec<String>; 3] {
        let common: Vec<&str> =
            COMMON_WORDS.lines().nth(self.list as usize).unwrap_or_default().split(' ').skip(1).collect();
        let is_wrong = |word: &String| self.words.split(' ').all(|own| !are_alike(own, word));
        let most_like = |count: usize| {
            let of_one = |own: &str| {
                // Chinese characters share no letters, so their list has those that look alike side by side.
                let place = common.iter().position(|&word| word == own).unwrap_or(0);
                let mut ranked: Vec<(usize, &str)> = common.iter().copied().enumerate().collect();
                ranked.sort_by_key(|&(other, word)| (Reverse(likeness(own, word)), other.abs_diff(place)));
                ranked
                    .into_iter()
                    .map(|(_, word)| self.in_their_case(word))
                    .filter(is_wrong)
                    .take(count)
                    .collect::<Vec<_>>()
            };
            let mut words: Vec<String> = self.words.split(' ').flat_map(of_one).collect();
            words.sort_unstable();
            words.dedup();
            words
        };
        let [near, far] = LOOK_ALIKES.map(most_like);
        [self.words.split(' ').map(String::from).collect(), near, far]
    }
}
