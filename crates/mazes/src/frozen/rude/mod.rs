//! Keeps letters that fall together by chance from spelling a rude word.
//!
//! The lists of all the languages apply to every sheet, so that a code gives the same sheet in each.

mod list;

use std::cmp::Reverse;
use std::collections::BTreeMap;

pub(super) use list::{LONGEST_WORD, rude_forwards, rude_stretches};
use mazepress_base::meter;
use unicode_normalization::UnicodeNormalization;

use super::rng::Rng;

/// From here on are scripts whose marks are letters in their own right, and not accents.
const FIRST_UNACCENTED: char = '\u{400}';

/// The worst that a puzzle still spells, once its decoys have been changed.
#[derive(Clone, Copy, Debug, Default, Eq, Ord, PartialEq, PartialOrd)]
pub enum Rudeness {
    #[default]
    None,
    /// The letters are a stretch of the route, and stand in that order in one of the teacher's own words.
    InOwnWord,
    /// They run from one of those words into the next.
    AcrossOwnWords,
    ByChance,
}

/// The labels that could stand in one place. With none, the place keeps its own.
#[derive(Default)]
pub(super) struct StandIns {
    pub(super) labels: Vec<String>,
    /// The place is changed only if no decoy can be.
    pub(super) is_last_resort: bool,
}

/// Groups places into lines. Each place comes with the number of its line, and with how far along that it lies.
pub(super) fn lines_by(places: impl Iterator<Item = (i32, [i32; 2], usize)>) -> Vec<Vec<usize>> {
    let mut places: Vec<_> = places.collect();
    places.sort_unstable();
    places.chunk_by(|a, b| a.0 == b.0).map(|line| line.iter().map(|entry| entry.2).collect()).collect()
}

/// Gives the rows, the columns and both diagonals of places that each have a column and a row. The eye jumps over a gap.
pub(super) fn straight_lines(places: &[(usize, [i32; 2])]) -> Vec<Vec<usize>> {
    let along = |[across, down]: [i32; 2]| {
        lines_by(places.iter().map(|&(place, at)| (at[0] * across + at[1] * down, at, place)))
    };
    [[0, 1], [1, 0], [1, 1], [1, -1]].into_iter().flat_map(along).collect()
}

/// Gives a label in small letters, and the same without its accents.
fn readings(label: &str) -> [String; 2] {
    let small = label.to_lowercase();
    let bare = |letter: char| std::iter::once(letter).nfd().next().filter(|&bare| bare < FIRST_UNACCENTED);
    let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
    let plain = small
        .chars()
        .filter(|letter| !is_accent(letter))
        .map(|letter| bare(letter).unwrap_or(letter))
        .collect();
    [small, plain]
}

/// A puzzle's labels, and the lines along which a child might read them.
pub(super) struct Lettering<'a> {
    labels: &'a mut [String],
    readings: Vec<[String; 2]>,
    lines: &'a [Vec<usize>],
    /// The way through a maze of one letter cannot help repeating it.
    pub(super) must_repeat: bool,
}

impl<'a> Lettering<'a> {
    pub(super) fn new(labels: &'a mut [String], lines: &'a [Vec<usize>]) -> Self {
        Self {
            readings: labels.iter().map(|label| readings(label)).collect(),
            labels,
            lines,
            must_repeat: false,
        }
    }

    fn words_in(&self, line: &'a [usize]) -> impl Iterator<Item = &'a [usize]> + use<'a> {
        let read = line.iter().map(|&place| self.readings[place].each_ref().map(String::as_str));
        rude_stretches(read.collect()).into_iter().map(|stretch| &line[stretch])
    }

    /// Changes a place to the first of some labels with which it is in no rude word. Gives whether there was one.
    fn change(&mut self, place: usize, mut stand_ins: Vec<String>) -> bool {
        Rng::new(place as u64).shuffle(&mut stand_ins);
        let through: Vec<&'a [usize]> =
            self.lines.iter().filter(|line| line.contains(&place)).map(Vec::as_slice).collect();
        for label in stand_ins {
            self.readings[place] = readings(&label);
            if !through.iter().flat_map(|line| self.words_in(line)).any(|word| word.contains(&place)) {
                self.labels[place] = label;
                return true;
            }
        }
        self.readings[place] = readings(&self.labels[place]);
        false
    }

    /// Changes one letter of each rude word, and no other. Each of `own_words` lists the places that spell it.
    pub(super) fn mend(
        mut self,
        own_words: &[Vec<usize>],
        stand_ins: impl Fn(usize, &str) -> StandIns,
    ) -> Rudeness {
        let words: Vec<&[usize]> = self.lines.iter().flat_map(|line| self.words_in(line)).collect();
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        if !words.is_empty() {
            self.labels.iter().for_each(|label| *counts.entry(label.clone()).or_default() += 1);
        }
        let (mut changed, mut stubborn) = (vec![false; self.labels.len()], Vec::new());
        for word in words {
            meter::check_in();
            if word.iter().any(|&place| changed[place]) {
                continue;
            }
            let mut places: Vec<(usize, StandIns)> =
                word.iter().map(|&place| (place, stand_ins(place, &self.labels[place]))).collect();
            // The commonest letter is the least missed.
            places.sort_by_key(|(place, spot)| (spot.is_last_resort, Reverse(counts[&self.labels[*place]])));
            match places
                .into_iter()
                .find_map(|(place, spot)| self.change(place, spot.labels).then_some(place))
            {
                Some(place) => changed[place] = true,
                None => stubborn.push(word),
            }
        }
        let rudeness = |word: &[usize]| {
            let is_it = |stretch: &&[usize]| *stretch == word || stretch.iter().rev().eq(word);
            let are_alike =
                |places: &[usize]| places.iter().all(|&place| self.labels[place] == self.labels[places[0]]);
            match own_words.iter().flat_map(|letters| letters.windows(word.len())).find(is_it) {
                // A route must go straight on through a double letter, or either could be the next.
                Some([_, double @ ..]) if double.len() == 2 && are_alike(double) => Rudeness::None,
                Some(_) => Rudeness::InOwnWord,
                None if self.must_repeat && are_alike(word) => Rudeness::None,
                None if own_words.concat().windows(word.len()).any(|window| is_it(&window)) => {
                    Rudeness::AcrossOwnWords
                }
                None => Rudeness::ByChance,
            }
        };
        let standing = stubborn.into_iter().filter(|word| !word.iter().any(|&place| changed[place]));
        standing.map(rudeness).max().unwrap_or_default()
    }
}
