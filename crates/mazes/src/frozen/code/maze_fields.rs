//! A maze's recipe as numbers, and those numbers as fields of either width.

use mazepress_base::keyword::Keyword;

use super::bits::{Overflow, Reader, Writer};
use crate::frozen::grid::Tiling;
use crate::frozen::{MazeRecipe, Rules, ShapeId};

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

/// In the tight fields, the goal, the grid and the kind of shape each take this many bits.
const TIGHT_BITS: u32 = 2;
const TIGHT_SIDE_BITS: u32 = 7;
/// There, one of the first outlines is a kind of shape of its own.
const EARLY_OUTLINE: u32 = 3;
const EARLY_OUTLINE_BITS: u32 = 5;
/// This is the place of the growing tree.
const USUAL_ALGORITHM: u32 = 2;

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
    pub(super) fn of(&MazeRecipe { tiling, shape, rules, .. }: &MazeRecipe) -> Self {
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
            placement: None,
            chooses_ends: false,
            secret: None,
            lesson: None,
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

/// A maze with chosen ends spends fewer bits on what is usual, so that its code stays within 20 characters.
impl MazeFields {
    pub(super) fn write_tightly(&self, bits: &mut Writer) -> Result<(), Overflow> {
        let Extras { grid, weave, shape, which } = self.extras;
        write_unless(bits, self.algorithm == USUAL_ALGORITHM, |bits| {
            bits.number(self.algorithm, WIDE.algorithm)
        })?;
        bits.number(self.goal, TIGHT_BITS)?;
        write_share(bits, self.braid)?;
        for side in [self.columns, self.rows] {
            let is_long = side >> TIGHT_SIDE_BITS != 0;
            bits.number(if is_long { 0 } else { side }, TIGHT_SIDE_BITS)?;
            is_long.then(|| bits.number(side, LONG_SIDE_BITS)).transpose()?;
        }
        bits.number(grid, TIGHT_BITS)?;
        write_unless(bits, weave == 0, |bits| write_share(bits, weave))?;
        write_unless(bits, (shape, which) == (OUTLINE, 0), |bits| {
            let shape =
                if shape == OUTLINE && which >> EARLY_OUTLINE_BITS == 0 { EARLY_OUTLINE } else { shape };
            bits.number(shape, TIGHT_BITS).and_then(|()| bits.number(which, tight_which(shape)))
        })
    }

    pub(super) fn read_tightly(bits: &mut Reader) -> Option<Self> {
        let side = |bits: &mut Reader| match bits.number(TIGHT_SIDE_BITS)? {
            0 => bits.number(LONG_SIDE_BITS),
            side => Some(side),
        };
        let algorithm = read_unless(bits, USUAL_ALGORITHM, |bits| bits.number(WIDE.algorithm))?;
        let (goal, braid, columns, rows) =
            (bits.number(TIGHT_BITS)?, read_share(bits)?, side(bits)?, side(bits)?);
        let (grid, weave) = (bits.number(TIGHT_BITS)?, read_unless(bits, 0, read_share)?);
        let (shape, which) = read_unless(bits, (OUTLINE, 0), |bits| {
            let shape = bits.number(TIGHT_BITS)?;
            Some((if shape == EARLY_OUTLINE { OUTLINE } else { shape }, bits.number(tight_which(shape))?))
        })?;
        Some(Self { algorithm, goal, braid, columns, rows, extras: Extras { grid, weave, shape, which } })
    }
}

fn tight_which(shape: u32) -> u32 {
    if shape == EARLY_OUTLINE { EARLY_OUTLINE_BITS } else { WIDE.which(shape) }
}

/// Writes a bit that says whether the field follows.
fn write_unless(
    bits: &mut Writer,
    is_usual: bool,
    write: impl FnOnce(&mut Writer) -> Result<(), Overflow>,
) -> Result<(), Overflow> {
    bits.number(!is_usual, 1)?;
    if is_usual { Ok(()) } else { write(bits) }
}

fn read_unless<T>(bits: &mut Reader, usual: T, read: impl FnOnce(&mut Reader) -> Option<T>) -> Option<T> {
    if bits.number(1)? == 0 { Some(usual) } else { read(bits) }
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
