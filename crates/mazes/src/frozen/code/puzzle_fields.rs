//! The fields of a hidden picture, of a rule maze and of a coding task.

use mazepress_base::keyword::Keyword;

use super::SEED_BITS;
use super::bits::{Overflow, Reader, Writer};
use crate::frozen::coding::CodingRecipe;
use crate::frozen::reveal::{Hidden, RevealRecipe};
use crate::frozen::rule::RuleRecipe;
use crate::frozen::{Recipe, ShapeId};

const MAZE_SIDE_BITS: u32 = 7;
/// The sort of a hidden picture is an outline, a mask, a word or a letter, and each has a field of its own width.
const SORT_BITS: u32 = 2;
const HIDDEN_BITS: [u32; 4] = [9, ShapeId::HASH_BITS, ShapeId::HASH_BITS, 21];
/// A board has its rule or its task, its side, its moves or its boxes, and a switch.
const BOARD_BITS: [u32; 4] = [4, 4, 7, 1];

pub(super) fn write_reveal(maze: RevealRecipe, seed: u32, mut bits: Writer) -> Result<Writer, Overflow> {
    let (sort, field) = match maze.hidden {
        Hidden::Shape(ShapeId::Outline(outline)) => (0u8, outline.index() as u32),
        Hidden::Shape(ShapeId::Mask(hash)) => (1, hash),
        Hidden::Shape(ShapeId::Word(hash)) => (2, hash),
        Hidden::Letter(letter) => (3, letter.into()),
    };
    bits.number(seed, SEED_BITS)?;
    maze.most.into_iter().try_for_each(|side| bits.number(side, MAZE_SIDE_BITS))?;
    bits.number(sort, SORT_BITS)?;
    bits.number(field, HIDDEN_BITS[sort as usize]).map(|()| bits)
}

pub(super) fn read_reveal(bits: &mut Reader) -> Option<Recipe> {
    let (seed, most) =
        (bits.number(SEED_BITS)?, [bits.number(MAZE_SIDE_BITS)?, bits.number(MAZE_SIDE_BITS)?]);
    let sort = bits.number(SORT_BITS)?;
    let field = bits.number(HIDDEN_BITS[sort as usize])?;
    let hidden = match sort {
        0 => Hidden::Shape(ShapeId::Outline(Keyword::at_index(field)?)),
        1 => Hidden::Shape(ShapeId::Mask(field)),
        2 => Hidden::Shape(ShapeId::Word(field)),
        _ => Hidden::Letter(char::from_u32(field)?),
    };
    let maze = RevealRecipe { most, hidden };
    maze.is_possible().then_some(Recipe::Reveal { maze, seed })
}

fn write_board(fields: [u8; 4], seed: u32, mut bits: Writer) -> Result<Writer, Overflow> {
    bits.number(seed, SEED_BITS)?;
    fields.into_iter().zip(BOARD_BITS).try_for_each(|(field, width)| bits.number(field, width)).map(|()| bits)
}

fn read_board<K: Keyword>(bits: &mut Reader) -> Option<(u32, K, u8, u8, bool)> {
    let seed = bits.number(SEED_BITS)?;
    let [sort, side, length, switch] = BOARD_BITS.map(|width| bits.number(width));
    Some((seed, K::at_index(sort?)?, side? as u8, length? as u8, switch? == 1))
}

pub(super) fn write_rule(maze: RuleRecipe, seed: u32, bits: Writer) -> Result<Writer, Overflow> {
    write_board([maze.rule.index() as u8, maze.side, maze.moves, maze.is_cunning.into()], seed, bits)
}

pub(super) fn read_rule(bits: &mut Reader) -> Option<Recipe> {
    let (seed, rule, side, moves, is_cunning) = read_board(bits)?;
    let maze = RuleRecipe { rule, side, moves, is_cunning };
    maze.is_possible().then_some(Recipe::Rule { maze, seed })
}

pub(super) fn write_coding(task: CodingRecipe, seed: u32, bits: Writer) -> Result<Writer, Overflow> {
    write_board([task.task.index() as u8, task.side, task.boxes, task.turns.into()], seed, bits)
}

pub(super) fn read_coding(bits: &mut Reader) -> Option<Recipe> {
    let (seed, task, side, boxes, turns) = read_board(bits)?;
    let task = CodingRecipe { task, side, boxes, turns };
    task.is_possible().then_some(Recipe::Coding { task, seed })
}
