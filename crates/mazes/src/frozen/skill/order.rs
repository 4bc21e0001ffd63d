//! The form in which a pupil moves to the box that comes next.

use super::alphabet::{fellows_of, letters_of, look_alikes};
use super::box_grid::{ALL_ROUND, SIDES};
use super::{Attempt, Skill, SkillPuzzle, are_alike};

/// A near miss lies this far along the sequence from the box beside it.
const SLIPS: [isize; 6] = [2, 2, -1, 3, 0, -2];
const STOPGAP: &str = "?";
const VOWELS: &str = "aeiou";
/// A box gets this many draws for a label that is not the next one of any box round it.
const DRAWS: usize = 24;

/// Gives the labels of the route, in order. Skills of the other forms have none.
pub fn sequence(skill: &Skill) -> Vec<String> {
    match *skill {
        Skill::Count { first, last, step } => {
            let number = |steps: u32| if first < last { first + steps * step } else { first - steps * step };
            (0..=first.abs_diff(last) / step).map(|steps| number(steps).to_string()).collect()
        }
        Skill::CountDots { first, last } => sequence(&Skill::Count { first, last, step: 1 }),
        Skill::Alphabet { alphabet, are_capitals } => {
            alphabet.letters(are_capitals).chars().map(String::from).collect()
        }
        Skill::Spell(ref words) => letters_of(words).map(String::from).collect(),
        _ => Vec::new(),
    }
}

impl Attempt<'_> {
    pub(super) fn order(mut self, skill: &Skill, sequence: &[String]) -> Option<SkillPuzzle> {
        let box_grid = self.box_grid;
        // A later box of the route must not be mistaken for the next one.
        let is_unmistakable = |route: &[u32], cell: u32| {
            let mut earlier = (0..route.len() - 1).filter(|&place| box_grid.touch(route[place], cell));
            !earlier.any(|place| are_alike(&sequence[place + 1], &sequence[route.len()]))
        };
        let route =
            (sequence.len() as u32 == box_grid.length).then(|| self.route(&SIDES, &is_unmistakable))??;
        // A route that is too short to turn back is a giveaway whatever is tried.
        if box_grid.length >= box_grid.rows + 3 && self.is_giveaway_by_sides(&route) {
            return None;
        }
        let label = |cell: u32| {
            let place_of = |cell: u32| route.iter().position(|&step| step == cell);
            if let Some(place) = place_of(cell) {
                return Some(Some(sequence[place].clone()));
            }
            let beside: Vec<usize> = box_grid.round(cell, &ALL_ROUND).filter_map(place_of).collect();
            let is_wrong = |label: &String| {
                beside.iter().all(|place| sequence.get(place + 1).is_none_or(|next| !are_alike(next, label)))
            };
            let drawn = (0..DRAWS).filter_map(|_| self.decoy(skill, sequence, &beside)).find(is_wrong);
            // A word of few letters, in a script that is not known, may leave nothing of its own to put here.
            drawn
                .or_else(|| matches!(skill, Skill::Spell(_)).then(|| STOPGAP.to_owned()).filter(is_wrong))
                .map(Some)
        };
        let labels = (0..box_grid.boxes()).map(label).collect::<Option<_>>()?;
        Some(SkillPuzzle { labels, route, ..SkillPuzzle::default() })
    }

    /// `beside` holds the places in the sequence of the boxes round this one.
    fn decoy(&mut self, skill: &Skill, sequence: &[String], beside: &[usize]) -> Option<String> {
        let is_near = self.wants_near_miss() && !beside.is_empty();
        let place =
            if is_near { self.rng.pick(beside) } else { self.rng.below(sequence.len() as u32) as usize };
        if !matches!(skill, Skill::Spell(_)) || self.rng.chance(1, 2) {
            let slip = if is_near { self.rng.pick(&SLIPS) } else { 0 };
            return sequence.get(place.checked_add_signed(slip)?).cloned();
        }
        let next = sequence.get(place + usize::from(is_near))?;
        let letters: Vec<char> = match next.chars().next()? {
            vowel if is_near && VOWELS.contains(vowel) => VOWELS.chars().collect(),
            letter if is_near => look_alikes(letter, fellows_of(next)),
            _ => fellows_of(next).chars().collect(),
        };
        (!letters.is_empty()).then(|| self.rng.pick(&letters).into())
    }
}
