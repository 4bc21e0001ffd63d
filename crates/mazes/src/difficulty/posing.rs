//! Shifts a drawing about on its lattice, to find where it makes the most even cells and the best doors.

use std::collections::HashSet;

use mazepress_base::error::{Error, Result};
use mazepress_base::meter;
use mazepress_base::plane::length;

use crate::boards::Boards;
use crate::frozen::carve::Algorithm;
use crate::frozen::grid::{End, Placement, Tiling};
use crate::frozen::shape::{Board, Smooth};
use crate::frozen::{Goal, Rules};

/// Poses are tried until about this many slots have been cut. They matter most where cells are few.
const SLOTS_TO_CUT: u64 = 1_500;
const MOST_POSES: u64 = 32;
/// A word's strokes run every way, so one placement is much like another, and a class has thirty words to place.
const MOST_POSES_FOR_A_WORD: u64 = 3;
/// A word must be whole, so this many placements are tried while it is not.
const POSES_FOR_A_BROKEN_WORD: u64 = 8;
/// A board with too few mazes would have to grow, and so get harder. It first gets this many times the placements.
const MORE_POSES_FOR_VARIETY: u64 = 8;
const MOST_POSES_FOR_VARIETY: u64 = 128;
/// These are enough different mazes for a class, or for one child's year.
const ENOUGH_MAZES: usize = 40;
/// With this many spare walls a board is sure to make enough. With fewer, this many are carved to find out.
const PLENTY_OF_WALLS: usize = 6;
const SAMPLES: u32 = 256;

/// A board's blemish is the sum of these weights, each times a share. They are for floor that is not maze, for cells of
/// odd sizes, for ends that are near each other and for a want of choice in the doors.
const LOST: f64 = 3.0;
const UNEVEN: f64 = 0.6;
const NEAR_ENDS: f64 = 3.0;
const FEW_DOORS: f64 = 0.1;
/// Having too few mazes counts for less than losing a letter.
const FEW_MAZES: f64 = 1.5;
/// This is taken off for each spare wall that a cell has, since those make the forks.
const CHOICE: f64 = 0.8;
/// Ends are far enough apart at this share of the picture's longer side.
const FAR_APART: f64 = 0.62;

/// The shifts are spread evenly however many are taken. The first keep a symmetrical picture so.
fn shift(index: u8) -> [u8; 2] {
    const SYMMETRICAL: u8 = 12;
    const ROUND: u8 = 2 * Placement::STEPS;
    let down = (index / 2).reverse_bits() >> Placement::BITS;
    // The pattern would repeat, so each later round of it is moved along.
    let spread = (index % ROUND * 5 + 3 + index / ROUND * 3) % Placement::STEPS;
    let right = if index < SYMMETRICAL { index % 2 * Placement::STEPS / 2 } else { spread };
    [right, (down + index % 2 * 5) % Placement::STEPS]
}

/// Gives the least distance between an entrance and an exit, as a share of the longer side.
fn separation(board: &Board) -> f64 {
    let gate = |end: &End| board.grid.gate(end.cell, end.door.unwrap_or_default()).0;
    let to_exits = |entrance| board.doors.exits.iter().map(move |exit| length(gate(entrance) - gate(exit)));
    board.doors.entrances.iter().flat_map(to_exits).fold(f64::MAX, f64::min)
        / board.grid.bounds.size().max_side()
}

/// Whether every letter of a word has a cell. A picture has no letters.
pub(super) fn has_every_letter(board: &Board) -> bool {
    let mut letters = board.grid.cut.iter().flat_map(|cut| cut.letter_boxes());
    letters.all(|letter| board.grid.centres().iter().any(|&centre| letter.contains(centre)))
}

/// Whether a word's way begins in its first letter and ends in its last.
fn spans_word(board: &Board) -> bool {
    let letters = board.grid.cut.as_ref().map(|cut| cut.letter_boxes()).unwrap_or_default();
    let ends = [(letters.first(), board.doors.entrances[0]), (letters.last(), board.doors.exits[0])];
    letters.len() < 2
        || ends
            .iter()
            .all(|(letter, end)| letter.is_some_and(|area| area.contains(board.grid.centre(end.cell))))
}

/// How many different mazes a board must make. Thin letters and small pictures may make only one or two.
#[derive(Clone, Copy, PartialEq)]
pub enum Variety {
    Any,
    ForAClass,
}

impl Variety {
    pub(super) fn is_met_by(self, board: &Board) -> bool {
        if self == Self::Any || board.grid.spare_walls() >= PLENTY_OF_WALLS {
            return true;
        }
        let rules = Rules { algorithm: Algorithm::GrowingTree, braid: 0, weave: 0, goal: Goal::Edge };
        let mut seen = HashSet::new();
        let mut different = (0..SAMPLES).filter(|&seed| seen.insert(rules.build(board, seed).fingerprint()));
        different.nth(ENOUGH_MAZES - 1).is_some()
    }
}

fn blemish(board: &Board) -> f64 {
    let Some(cut) = &board.grid.cut else { return 0.0 };
    let uneven =
        cut.cells.iter().map(|cell| (cell.area - 1.0) * (cell.area - 1.0)).map(|square| square.min(2.0));
    let doors = [&board.doors.entrances, &board.doors.exits].map(|doors| 1.0 / doors.len() as f64);
    LOST * (cut.lost_share() + f64::from(!has_every_letter(board)) + f64::from(!spans_word(board)))
        + (UNEVEN * uneven.sum::<f64>() - CHOICE * board.grid.spare_walls() as f64) / cut.floor
        + NEAR_ENDS * (FAR_APART - separation(board)).max(0.0)
        + FEW_DOORS * (doors[0] + doors[1])
}

struct Placed {
    board: Board,
    has_variety: bool,
    blemish: f64,
}

impl Placed {
    fn new(board: Board, variety: Variety) -> Self {
        let has_variety = variety.is_met_by(&board);
        Self { blemish: blemish(&board) + FEW_MAZES * f64::from(!has_variety), has_variety, board }
    }

    /// Gives how many placements to try in all while this is the best, where `usual` would do for a sound one.
    fn tries(&self, usual: u64) -> u64 {
        match (has_every_letter(&self.board) && spans_word(&self.board), self.has_variety) {
            (true, true) => usual,
            (true, false) => (usual * MORE_POSES_FOR_VARIETY).min(MOST_POSES_FOR_VARIETY),
            (false, _) => usual.max(POSES_FOR_A_BROKEN_WORD),
        }
    }
}

pub fn best_posed(
    smooth: &Smooth,
    tiling: Tiling,
    shrink: u8,
    variety: Variety,
    boards: &Boards,
) -> Result<Board> {
    boards.check_cells(tiling)?;
    let _memory = meter::reserve(2 * Boards::bytes(tiling, &smooth.placed(Placement::default())));
    let is_word = smooth.drawing.letters.as_ref().is_some_and(|letters| letters.boxes.len() > 1);
    let tries =
        (SLOTS_TO_CUT / tiling.slots()).clamp(1, if is_word { MOST_POSES_FOR_A_WORD } else { MOST_POSES });
    let (mut best, mut failure): (Option<Placed>, _) = (None, None);
    for index in 0.. {
        if index >= best.as_ref().map_or(tries.max(POSES_FOR_A_BROKEN_WORD), |best| best.tries(tries)) {
            break;
        }
        match Board::new(tiling, &smooth.placed(Placement { shrink, shift: shift(index as u8) })) {
            Ok(board) => {
                let placed = Placed::new(board, variety);
                best = best.filter(|best| best.blemish <= placed.blemish).or(Some(placed));
            }
            Err(error) => failure = Some(error),
        }
    }
    best.map(|best| best.board).ok_or_else(|| failure.unwrap_or_else(|| Error::internal("no pose was tried")))
}
