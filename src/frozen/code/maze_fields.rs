//! A maze's recipe as numbers, and those numbers as fields of either width.

use super::bits::{Overflow, Reader, Writer};
use crate::frozen::grid::Tiling;
use crate::frozen::{MazeRecipe, Rules, ShapeId};
use crate::keyword::Keyword;

/// The bits that each keyword takes.
pub(super) struct Widths {
    algorithm: u32,
    goal: u32,
    grid: u32,
    shape: u32,
    outline: u32,
}

pub(super) const NARROW: Widths = Widths { algorithm: 4, goal: 2, grid: 3, shape: 2, outline: 7 };
/// These are for a maze with a keyword that its narrow field cannot hold.
pub(super) const WIDE: Widths = Widths { algorithm: 6, goal: 4, grid: 5, shape: 4, outline: 12 };

const OUTLINE: u32 = 0;
const MASK: u32 = 1;
const WORD: u32 = 2;

const SHORT_SIDE_BITS: u32 = 6;
const LONG_SIDE_BITS: u32 = 20;
const TENTHS_BITS: u32 = 4;
/// In place of a share's tenths, this says that its thousandths follow.
const THOUSANDTHS_FOLLOW: u32 = 15;
const THOUSANDTHS_BITS: u32 = 10;

/// Each keyword is its place in its list, and each share is in thousandths.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct MazeFields {
    pub(super) algorithm: u32,
    pub(super) goal: u32,
    pub(super) braid: u32,
    pub(super) columns: u32,
    pub(super) rows: u32,
    pub(super) extras: Extras,
}

/// A flat rectangle of squares has only zeros here, and its code leaves them out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Extras {
    pub(super) grid: u32,
    pub(super) weave: u32,
    pub(super) shape: u32,
    /// This is an outline's place, or else a hash.
    pub(super) which: u32,
}

impl Widths {
    fn which(&self, shape: u32) -> u32 {
        if shape == OUTLINE { self.outline } else { ShapeId::HASH_BITS }
    }
}

impl MazeFields {
    pub(super) fn of(&MazeRecipe { tiling, shape, rules }: &MazeRecipe) -> Self {
        let (shape, which) = match shape {
            ShapeId::Outline(outline) => (OUTLINE, outline.index() as u32),
            ShapeId::Mask(hash) => (MASK, hash),
            ShapeId::Word(hash) => (WORD, hash),
        };
        Self {
            algorithm: rules.algorithm.index() as u32,
            goal: rules.goal.index() as u32,
            braid: rules.braid.into(),
            columns: tiling.columns,
            rows: tiling.rows,
            extras: Extras { grid: tiling.kind.index() as u32, weave: rules.weave.into(), shape, which },
        }
    }

    /// Gives `None` for numbers that mean no maze in this release.
    pub(super) fn recipe(&self) -> Option<MazeRecipe> {
        let share = |thousandths: u32| (thousandths <= 1000).then_some(thousandths as u16);
        let Extras { grid, weave, shape, which } = self.extras;
        let recipe = MazeRecipe {
            tiling: Tiling { kind: Keyword::at_index(grid)?, columns: self.columns, rows: self.rows },
            shape: match shape {
                OUTLINE => ShapeId::Outline(Keyword::at_index(which)?),
                MASK => ShapeId::Mask(which),
                WORD => ShapeId::Word(which),
                _ => return None,
            },
            rules: Rules {
                algorithm: Keyword::at_index(self.algorithm)?,
                goal: Keyword::at_index(self.goal)?,
                braid: share(self.braid)?,
                weave: share(weave)?,
            },
        };
        (self.columns > 0 && self.rows > 0 && recipe.is_possible()).then_some(recipe)
    }

    pub(super) fn write(&self, bits: &mut Writer, widths: &Widths) -> Result<(), Overflow> {
        bits.number(self.algorithm, widths.algorithm)?;
        bits.number(self.goal, widths.goal)?;
        write_share(bits, self.braid)?;
        write_side(bits, self.columns)?;
        write_side(bits, self.rows)?;
        let has_extras = self.extras != Extras::default();
        bits.number(has_extras, 1)?;
        if has_extras {
            let Extras { grid, weave, shape, which } = self.extras;
            bits.number(grid, widths.grid)?;
            write_share(bits, weave)?;
            bits.number(shape, widths.shape)?;
            bits.number(which, widths.which(shape))?;
        }
        Ok(())
    }

    pub(super) fn read(bits: &mut Reader, widths: &Widths) -> Option<Self> {
        let mut fields = Self {
            algorithm: bits.number(widths.algorithm)?,
            goal: bits.number(widths.goal)?,
            braid: read_share(bits)?,
            columns: read_side(bits)?,
            rows: read_side(bits)?,
            extras: Extras::default(),
        };
        if bits.number(1)? == 1 {
            let (grid, weave, shape) =
                (bits.number(widths.grid)?, read_share(bits)?, bits.number(widths.shape)?);
            fields.extras = Extras { grid, weave, shape, which: bits.number(widths.which(shape))? };
        }
        Some(fields)
    }
}

fn write_side(bits: &mut Writer, cells: u32) -> Result<(), Overflow> {
    let is_long = cells >> SHORT_SIDE_BITS != 0;
    bits.number(is_long, 1)?;
    bits.number(cells, if is_long { LONG_SIDE_BITS } else { SHORT_SIDE_BITS })
}

fn read_side(bits: &mut Reader) -> Option<u32> {
    let is_long = bits.number(1)? == 1;
    bits.number(if is_long { LONG_SIDE_BITS } else { SHORT_SIDE_BITS })
}

fn write_share(bits: &mut Writer, thousandths: u32) -> Result<(), Overflow> {
    if thousandths.is_multiple_of(100) && thousandths / 100 < THOUSANDTHS_FOLLOW {
        return bits.number(thousandths / 100, TENTHS_BITS);
    }
    bits.number(THOUSANDTHS_FOLLOW, TENTHS_BITS)?;
    bits.number(thousandths, THOUSANDTHS_BITS)
}

fn read_share(bits: &mut Reader) -> Option<u32> {
    let tenths = bits.number(TENTHS_BITS)?;
    if tenths == THOUSANDTHS_FOLLOW { bits.number(THOUSANDTHS_BITS) } else { Some(tenths * 100) }
}
