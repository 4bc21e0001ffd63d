//! One carving, and the many mazes that it gives with different ends.

use super::grid::End;
use super::rng::Rng;
use super::shape::Board;
use super::{Goal, Maze, Rules};

/// With a goal at the edge, a choice is of this many exits and of as many entrances as the other bits allow.
const EXITS: u32 = 8;

/// A choice of an entrance and an exit.
#[derive(Clone, Copy)]
pub(crate) struct Ends(u32);

impl Ends {
    pub(super) const BITS: u32 = 7;

    pub(super) fn of_seed(seed: u64) -> Self {
        Self((seed >> u32::BITS) as u32)
    }
}

pub(crate) struct Carving<'a> {
    board: &'a Board,
    rules: Rules,
    seed: u32,
    /// This is a perfect maze with no ends.
    pub tree: Maze,
    /// Choices begin at this entrance and this exit, so that no door is favoured.
    first_doors: [u32; 2],
}

/// Gives one of `places` doors that lie evenly along the border, or simply the next if there are no more than that.
fn spread(doors: &[End], first: u32, place: u32, places: u32) -> End {
    let count = doors.len() as u32;
    doors[((first + place * count.max(places) / places) % count) as usize]
}

impl<'a> Carving<'a> {
    pub(crate) fn new(board: &'a Board, rules: Rules, seed: u32) -> Self {
        let rng = &mut Rng::new(seed.into());
        let tree = rules.carve(board, rng);
        let first_doors =
            [&board.doors.entrances, &board.doors.exits].map(|doors| rng.below(doors.len() as u32));
        Self { board, rules, seed, tree, first_doors }
    }

    /// Gives the number of entrances and of exits that a choice can tell apart.
    fn places(&self) -> [u32; 2] {
        let exits = if self.rules.goal == Goal::Edge { EXITS } else { 1 };
        [(1 << Ends::BITS) / exits, exits]
    }

    /// Lists the choices that differ, in one run for each exit.
    pub(crate) fn choices(&self) -> impl Iterator<Item = impl Iterator<Item = Ends>> {
        let ([entrances, exits], doors) = (self.places(), &self.board.doors);
        let run = move |exit: u32| {
            (0..entrances.min(doors.entrances.len() as u32))
                .map(move |entrance| Ends(exit * entrances + entrance))
        };
        (0..exits.min(doors.exits.len() as u32)).map(run)
    }

    /// Gives the entrance and the exit.
    pub(crate) fn doors(&self, Ends(choice): Ends) -> [End; 2] {
        let ([entrances, exits], doors) = (self.places(), &self.board.doors);
        [
            spread(&doors.entrances, self.first_doors[0], choice % entrances, entrances),
            spread(&doors.exits, self.first_doors[1], choice / entrances, exits),
        ]
    }

    /// Gives the seed that a code holds.
    pub(crate) fn seed(&self, Ends(choice): Ends) -> u64 {
        u64::from(choice) << u32::BITS | u64::from(self.seed)
    }

    pub(crate) fn finish(&self, ends: Ends) -> Maze {
        // The braid's draws must not be the carver's again, so its seed has a bit that no carving's has.
        let rng = &mut Rng::new(self.seed(ends) | 1 << 63);
        self.rules.finish(self.tree.clone(), self.board, self.doors(ends), rng)
    }
}
