//! The fields of a skill maze's code, and of a one-way quiz's.

use super::bits::{Overflow, Reader, Writer};
use super::{SEED_BITS, begin};
use crate::frozen::skill::{BoxGrid, Check, LOTS, SkillId, SkillRecipe};
use crate::frozen::{Recipe, secret};

/// A skill's kind and argument, its level, and its grid's columns, rows and length each take so many bits, and are
/// counted from the second figure.
type Widths = [[u32; 2]; 6];
const OF_SKILL: Widths = [[6, 0], [32, 0], [3, 0], [5, 0], [5, 0], [7, 0]];
const OF_QUIZ: Widths = [[6, 0], [32, 0], [3, 0], [2, 3], [3, 3], [3, 5]];
const LIST_BITS: u32 = 4;
const LOT_BITS: u32 = 6;
/// In place of a list of words, these stand for a check number and for a secret.
const NUMBER: u32 = 14;
const SECRET: u32 = 15;

pub(super) fn write(recipe: SkillRecipe, seed: u64, level: u8) -> Result<Writer, Overflow> {
    let SkillRecipe { skill, box_grid: BoxGrid { columns, rows, length }, skill_level, check } = recipe;
    let (kind, widths) = if check.is_some() { (super::QUIZ, OF_QUIZ) } else { (super::SKILL, OF_SKILL) };
    let mut bits = begin(kind, level)?;
    bits.number(seed as u32, SEED_BITS)?;
    for (field, [width, least]) in
        [skill.kind, skill.argument, skill_level.into(), columns, rows, length].into_iter().zip(widths)
    {
        bits.number(field.wrapping_sub(least), width)?;
    }
    let lot = (seed >> SEED_BITS) as u32;
    let (list, more, width) = match check {
        None => return Ok(bits),
        Some(Check::Word(list)) => (list, lot, LOT_BITS),
        Some(Check::Number) => (NUMBER, lot, LOT_BITS),
        Some(Check::Secret(hash)) => (SECRET, hash, secret::HASH_BITS),
    };
    bits.number(list, LIST_BITS)?;
    bits.number(more, width).map(|()| bits)
}

pub(super) fn read(bits: &mut Reader, is_one_way: bool) -> Option<Recipe> {
    let seed = u64::from(bits.number(SEED_BITS)?);
    let [kind, argument, skill_level, columns, rows, length] =
        if is_one_way { OF_QUIZ } else { OF_SKILL }.map(|[width, least]| Some(bits.number(width)? + least));
    let (check, lot) = match is_one_way.then(|| bits.number(LIST_BITS)) {
        None => (None, 0),
        Some(Some(SECRET)) => (Some(Check::Secret(bits.number(secret::HASH_BITS)?)), 0),
        Some(Some(NUMBER)) => (Some(Check::Number), bits.number(LOT_BITS)?),
        Some(list) => (Some(Check::Word(list?)), bits.number(LOT_BITS)?),
    };
    let skill = SkillRecipe {
        skill: SkillId { kind: kind?, argument: argument? },
        box_grid: BoxGrid { columns: columns?, rows: rows?, length: length? },
        skill_level: skill_level? as u8,
        check,
    };
    (skill.is_possible() && lot < LOTS)
        .then_some(Recipe::Skill { skill, seed: seed | u64::from(lot) << SEED_BITS })
}
