//! A program with one repeat. Its sheet shows where the repeat stands, and has a box for each command and for the count.

use std::ops::{Range, RangeInclusive};

use super::robot::run;
use super::{Coding, Command};
use crate::frozen::rng::Rng;
use crate::frozen::states::Spot;

pub(super) const BOXES: RangeInclusive<u8> = 3..=13;
/// The count's box holds one digit.
const COUNTS: RangeInclusive<u8> = 1..=9;
/// A repeat holds at least and at most this many commands.
const INSIDE: [u8; 2] = [2, 4];
const INSIDE_WITH_TURNS: [u8; 2] = [3, 7];

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Repeat {
    /// This many commands stand before it, and this many inside it.
    pub before: u8,
    pub inside: u8,
    pub times: u8,
}

impl Repeat {
    pub(super) fn by_chance(boxes: u8, turns: bool, rng: &mut Rng) -> Self {
        let (commands, mut between) =
            (boxes - 1, |least: u8, most: u8| least + rng.below(u32::from(most - least) + 1) as u8);
        let [least, most] = if turns { INSIDE_WITH_TURNS } else { INSIDE }.map(|count| count.min(commands));
        let inside = between(least, most);
        Self { before: between(0, commands - inside), inside, times: between(2, 5) }
    }

    /// Gives the places in the program of the commands inside it.
    pub fn body(self) -> Range<usize> {
        self.before.into()..usize::from(self.before + self.inside)
    }
}

struct Fillings<'a> {
    coding: &'a Coding,
    repeat: Repeat,
    commands: &'static [Command],
    written: Vec<Command>,
}

impl Fillings<'_> {
    /// Counts the ways to fill the other boxes, with the robot at `spot`. There are at most 9 × 4^12, and walls stop nearly all.
    fn count(&mut self, spot: Spot) -> usize {
        let Coding { board, program, .. } = self.coding;
        if self.written.len() == program.len() {
            return usize::from(spot.place == board.goal);
        }
        let mut found = 0;
        for &command in self.commands {
            let Some(next) = command.run(board, spot) else { continue };
            self.written.push(command);
            if self.written.len() == self.repeat.body().end {
                let body = self.written[self.repeat.body()].to_vec();
                let after_each =
                    std::iter::successors(Some(next), |&spot| run(board, spot, body.iter().copied()));
                found += after_each.take(COUNTS.len()).map(|spot| self.count(spot)).sum::<usize>();
            } else {
                found += self.count(next);
            }
            self.written.pop();
            if found > 1 {
                break;
            }
        }
        found
    }
}

pub(super) fn has_one_filling(coding: &Coding, turns: bool) -> bool {
    coding.repeat.is_some_and(|repeat| {
        Fillings { coding, repeat, commands: Command::set(turns), written: Vec::new() }
            .count(coding.board.start)
            == 1
    })
}
