//! The check word of a quiz, and the letter in each of its boxes.

use super::super::BoxGrid;
use super::super::alphabet::{fellows_of, letters_of};
use super::arrows::Arrows;
use crate::frozen::rng::Rng;
use crate::frozen::rude::{Lettering, Rudeness, StandIns, straight_lines};

/// Each line has a language's tag and its words of one length. A language has a line for each of `LENGTHS`, in order.
pub const CHECK_WORDS: &str = include_str!("../../../../wordlists/check-words.txt");
const LENGTHS: std::ops::RangeInclusive<u32> = 5..=12;
/// A line has this many words, and a sheet's lot says which is its own.
pub const LOTS: u32 = 36;
/// These make no number that children snigger at, and none is taken for a letter. Two of them tell the lot.
const DIGITS: [char; 6] = ['2', '3', '4', '5', '7', '9'];
/// While a wrong way spells the word too, one of its letters is changed, up to this many times.
const CHANGES: usize = 60;
/// Rude words are looked for along every walk of this many boxes.
const WALK: usize = 4;

/// Where the word that a quiz's route spells comes from.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Check {
    /// This is the place of a language's lists.
    Word(u32),
    Number,
    /// This is the hash of a teacher's own.
    Secret(u32),
}

fn lines() -> impl Iterator<Item = &'static str> {
    CHECK_WORDS.lines()
}

impl Check {
    pub fn of_language(tag: &str) -> Self {
        let place = lines().step_by(LENGTHS.count()).position(|line| line.split(' ').next() == Some(tag));
        place.map_or(Self::Number, |place| Self::Word(place as u32))
    }

    pub(in crate::frozen::skill) fn is_possible(self, length: u32) -> bool {
        LENGTHS.contains(&length) && (!matches!(self, Self::Word(_)) || self.words(length).next().is_some())
    }

    fn words(self, length: u32) -> impl Iterator<Item = &'static str> {
        let line = match self {
            Self::Word(place) => {
                lines().nth(place as usize * LENGTHS.count() + (length - LENGTHS.start()) as usize)
            }
            Self::Number | Self::Secret(_) => None,
        };
        line.unwrap_or_default().split(' ').skip(1)
    }

    pub(super) fn word(self, secret: &str, length: u32, lot: u32, rng: &mut Rng) -> Option<String> {
        match self {
            Self::Word(_) => self.words(length).nth(lot as usize).map(String::from),
            Self::Number => {
                let of_lot = [lot % 6, lot / 6 % 6].map(|place| DIGITS[place as usize]);
                Some(of_lot.into_iter().chain((2..length).map(|_| rng.pick(&DIGITS))).collect())
            }
            Self::Secret(_) => Some(secret.into()),
        }
    }

    /// Lists what a decoy may be. Each letter is as common as it is in the words that a route might spell.
    fn decoys(self, shares: &[String], rng: &mut Rng) -> Vec<String> {
        let mut stranger = |letter: &str| {
            let others: Vec<char> = fellows_of(letter).chars().collect();
            if others.is_empty() { letter.into() } else { rng.pick(&others).to_string() }
        };
        match self {
            Self::Word(_) => {
                self.words(shares.len() as u32).take(6).flat_map(str::chars).map(String::from).collect()
            }
            Self::Number => DIGITS.map(String::from).into(),
            Self::Secret(_) => {
                let strangers: Vec<String> =
                    shares.iter().map(|share| letters_of(share).map(&mut stranger).collect()).collect();
                [shares, &strangers].concat()
            }
        }
    }
}

impl Arrows {
    /// Carries a walk on to the finish, if it can spell the rest of a word there by some way but the route.
    fn spells_wrongly(&self, letters: &[String], walked: &mut Vec<u32>, rest: &str) -> bool {
        let cell = walked[walked.len() - 1];
        let Some(rest) = rest.strip_prefix(&letters[cell as usize]) else { return false };
        for &next in &self.ways[cell as usize] {
            if !walked.contains(&next) && walked.len() < self.route.len() {
                walked.push(next);
                if self.spells_wrongly(letters, walked, rest) {
                    return true;
                }
                walked.pop();
            }
        }
        rest.is_empty() && self.route.last() == Some(&cell) && *walked != self.route
    }

    /// Lists every short walk, and what a pupil copies who slips once and then answers rightly.
    fn walks(&self) -> Vec<Vec<u32>> {
        let mut walks: Vec<Vec<u32>> = (0..self.ways.len() as u32).map(|cell| vec![cell]).collect();
        for _ in 1..WALK {
            let onward = |walk: &Vec<u32>| {
                let ways = &self.ways[walk[walk.len() - 1] as usize];
                let longer =
                    ways.iter().filter(|next| !walk.contains(next)).map(|&next| [walk, &[next][..]].concat());
                Vec::from_iter(longer.chain(ways.is_empty().then(|| walk.clone())))
            };
            walks = walks.iter().flat_map(onward).collect();
        }
        for (place, &cell) in self.route.iter().enumerate() {
            for &slip in self.ways[cell as usize].iter().skip(1) {
                let trail =
                    std::iter::successors(Some(slip), |&cell| self.ways[cell as usize].first().copied());
                walks.push(self.route[..=place].iter().copied().chain(trail).collect());
            }
        }
        walks
    }
}

/// Gives each box's letters. Half the slips lead to the letter that comes next, so knowing the word does not show the way.
pub(super) fn scatter(
    word: &str,
    check: Check,
    arrows: &Arrows,
    box_grid: BoxGrid,
    rng: &mut Rng,
) -> (Vec<String>, Rudeness) {
    let (route, spelt) = (&arrows.route, Vec::from_iter(letters_of(word)));
    let share = |place: usize| {
        spelt[place * spelt.len() / route.len()..(place + 1) * spelt.len() / route.len()].concat()
    };
    let shares: Vec<String> = (0..route.len()).map(share).collect();
    let decoys = check.decoys(&shares, rng);
    let decoy = |rng: &mut Rng| decoys[rng.below(decoys.len() as u32) as usize].clone();
    let mut letters: Vec<String> = (0..box_grid.boxes()).map(|_| decoy(rng)).collect();
    for (&cell, next) in route.iter().zip(&shares[1..]) {
        let slips = arrows.ways[cell as usize][1..].iter().filter(|_| rng.chance(1, 2));
        slips.for_each(|&slip| letters[slip as usize].clone_from(next));
    }
    route.iter().zip(&shares).for_each(|(&cell, share)| letters[cell as usize].clone_from(share));
    // Mending a rude word may spell the word again, so the two take turns.
    let mut mended = None;
    for _ in 0..CHANGES {
        let mut walk = vec![route[0]];
        if arrows.spells_wrongly(&letters, &mut walk, &spelt.concat()) {
            walk.retain(|cell| !route.contains(cell));
            let cell = rng.pick(&walk);
            (letters[cell as usize], mended) = (decoy(rng), None);
        } else if mended.is_none() {
            mended = Some(mend(&mut letters, &decoys, arrows, box_grid));
        } else {
            break;
        }
    }
    let rudeness = mended.unwrap_or_else(|| mend(&mut letters, &decoys, arrows, box_grid));
    (letters, rudeness)
}

fn mend(letters: &mut [String], decoys: &[String], arrows: &Arrows, box_grid: BoxGrid) -> Rudeness {
    let lettered = |cells: &[u32]| {
        Vec::from_iter(cells.iter().map(|&cell| cell as usize).filter(|&cell| !letters[cell].is_empty()))
    };
    let all = lettered(&Vec::from_iter(0..box_grid.boxes()));
    let places = Vec::from_iter(all.into_iter().map(|cell| (cell, box_grid.place(cell as u32))));
    let mut lines = straight_lines(&places);
    lines.extend(arrows.walks().iter().map(|walk| lettered(walk)));
    let own = lettered(&arrows.route);
    let stand_ins = |place: usize, _: &str| {
        let others = decoys.iter().filter(|decoy| !decoy.is_empty() && !own.contains(&place));
        StandIns { labels: others.cloned().collect(), is_last_resort: false }
    };
    Lettering::new(letters, &lines).mend(std::slice::from_ref(&own), stand_ins)
}
