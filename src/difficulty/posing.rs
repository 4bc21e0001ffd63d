//! Shifts a drawing about on its lattice, to find where it makes the most even cells and the best doors.

use crate::context::Context;
use crate::error::{Error, Result};
use crate::frozen::grid::{End, Pose, Tiling};
use crate::frozen::plane::length;
use crate::frozen::shape::{Board, Smooth};
use crate::meter;

/// Poses are tried until about this many slots have been cut. They matter most where cells are few.
const SLOTS_TO_CUT: u64 = 1_500;
const MOST_POSES: u64 = 32;
/// A word must be whole, so more poses are tried while it is not.
const POSES_FOR_A_WORD: u64 = 8;

/// A board's blemish is the sum of these weights, each times a share. They are for floor that is not maze, for cells of
/// odd sizes, for ends that are near each other and for a want of choice in the doors.
const LOST: f64 = 3.0;
const UNEVEN: f64 = 0.6;
const NEAR_ENDS: f64 = 3.0;
const FEW_DOORS: f64 = 0.1;
/// This is taken off for each spare wall that a cell has, since those make the forks.
const CHOICE: f64 = 0.8;
/// Ends are far enough apart at this share of the picture's longer side.
const FAR_APART: f64 = 0.62;

/// The shifts are spread evenly however many are taken. The first keep a symmetrical picture so.
fn shift(index: u8) -> [u8; 2] {
    const SYMMETRICAL: u8 = 12;
    let down = (index / 2).reverse_bits() >> Pose::BITS;
    let right = if index < SYMMETRICAL { index % 2 * Pose::STEPS / 2 } else { (index * 5 + 3) % Pose::STEPS };
    [right, (down + index % 2 * 5) % Pose::STEPS]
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

fn blemish(board: &Board) -> f64 {
    let Some(cut) = &board.grid.cut else { return 0.0 };
    let uneven =
        cut.cells.iter().map(|cell| (cell.area - 1.0) * (cell.area - 1.0)).map(|square| square.min(2.0));
    let doors = [&board.doors.entrances, &board.doors.exits].map(|doors| 1.0 / doors.len() as f64);
    LOST * (cut.lost_share() + f64::from(!has_every_letter(board)))
        + (UNEVEN * uneven.sum::<f64>() - CHOICE * board.grid.spare_walls() as f64) / cut.floor
        + NEAR_ENDS * (FAR_APART - separation(board)).max(0.0)
        + FEW_DOORS * (doors[0] + doors[1])
}

pub(crate) fn best_posed(smooth: &Smooth, tiling: Tiling, shrink: u8, context: &Context) -> Result<Board> {
    context.check_cells(tiling)?;
    let _memory = meter::reserve(2 * Context::board_bytes(tiling, &smooth.posed(Pose::default())));
    let tries = (SLOTS_TO_CUT / tiling.slots()).clamp(1, MOST_POSES);
    let (mut best, mut failure): (Option<(f64, Board)>, _) = (None, None);
    for index in 0..tries.max(POSES_FOR_A_WORD) {
        if index >= tries && best.as_ref().is_some_and(|(_, board)| has_every_letter(board)) {
            break;
        }
        match Board::new(tiling, &smooth.posed(Pose { shrink, shift: shift(index as u8) })) {
            Ok(board) => {
                let own = blemish(&board);
                best = best.filter(|best| best.0 <= own).or(Some((own, board)));
            }
            Err(error) => failure = Some(error),
        }
    }
    best.map(|(_, board)| board)
        .ok_or_else(|| failure.unwrap_or_else(|| Error::internal("no pose was tried")))
}
