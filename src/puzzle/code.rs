//! A recipe as a short code. Frozen; docs/codes.md gives the layout.

use std::fmt;

use jiff::civil::Date;

use super::tile::TileSize;
use super::{Daily, Recipe, Rules};
use crate::error::{Error, Result, quoted};
use crate::grid::{GridKind, Tiling};
use crate::keyword::Keyword;
use crate::shape::Shape;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const VERSION: u32 = 1;
const CHECK_BITS: usize = 15;
const HASH_BITS: u32 = 30;
/// Codes are filled out with zeros to whole groups of four characters.
const GROUP_BITS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Code {
    pub(crate) recipe: Recipe,
    /// 1 to 7, or 0 for none. A label only.
    pub(crate) level: u8,
}

/// The mask or word given with a code, which holds only its hash.
#[derive(Default)]
pub(crate) struct Shapes {
    pub(crate) mask: Option<Shape>,
    pub(crate) word: Option<Shape>,
}

fn short_hash(shape: &Shape) -> u32 {
    let hash = match shape {
        Shape::Outline(_) => 0,
        Shape::Mask(mask) => mask.hash(),
        Shape::Word(word) => word.hash(),
    };
    (hash >> (64 - HASH_BITS)) as u32
}

/// CRC-15/CAN from all ones. It catches any damage within 15 bits, so any wrong character or swap.
fn checksum(bits: &[bool]) -> u32 {
    bits.iter()
        .fold(0x7FFF, |sum, &bit| ((sum << 1) ^ if (sum >> 14 == 1) != bit { 0x4599 } else { 0 }) & 0x7FFF)
}

fn value_of(bits: &[bool]) -> u32 {
    bits.iter().fold(0, |value, &bit| value << 1 | u32::from(bit))
}

#[derive(Default)]
struct Writer(Vec<bool>);

impl Writer {
    fn number(&mut self, value: impl Into<u32>, bits: u32) {
        let value = value.into();
        self.0.extend((0..bits).rev().map(|place| value >> place & 1 == 1));
    }

    fn keyword(&mut self, keyword: impl Keyword, bits: u32) {
        self.number(keyword.index() as u32, bits);
    }

    fn side(&mut self, cells: u32) {
        self.number(cells >= 64, 1);
        self.number(cells, if cells >= 64 { 20 } else { 6 });
    }

    fn share(&mut self, thousandths: u16) {
        if thousandths.is_multiple_of(100) {
            return self.number(thousandths / 100, 4);
        }
        self.number(15u32, 4);
        self.number(thousandths, 10);
    }
}

struct Reader<'a>(&'a [bool]);

impl Reader<'_> {
    fn number(&mut self, bits: u32) -> Option<u32> {
        self.0.split_off(..bits as usize).map(value_of)
    }

    fn keyword<K: Keyword>(&mut self, bits: u32) -> Option<K> {
        K::ALL.get(self.number(bits)? as usize).copied()
    }

    fn side(&mut self) -> Option<u32> {
        let bits = if self.number(1)? == 1 { 20 } else { 6 };
        self.number(bits).filter(|&cells| cells > 0)
    }

    fn share(&mut self) -> Option<u16> {
        let tenths = self.number(4)?;
        Some(if tenths == 15 { self.number(10)? } else { tenths * 100 } as u16).filter(|&share| share <= 1000)
    }

    /// `None` for bits that spell no recipe; an error for a recipe whose mask or word is not at hand.
    fn code(&mut self, shapes: &Shapes) -> Option<Result<Code>> {
        if self.number(3)? != VERSION {
            return None;
        }
        let (kind, level) = (self.number(2)?, self.number(3)? as u8);
        let recipe = match kind {
            0 => return Some(self.maze(shapes)?.map(|recipe| Code { recipe, level })),
            1 => Recipe::Daily(Daily(
                Date::new(self.number(14)? as i16, self.number(4)? as i8, self.number(5)? as i8).ok()?,
            )),
            2 => Recipe::Tiles { seed: self.number(32)?, size: self.keyword::<TileSize>(4)? },
            _ => return None,
        };
        Some(Ok(Code { recipe, level }))
    }

    fn maze(&mut self, shapes: &Shapes) -> Option<Result<Recipe>> {
        let seed = self.number(32)?;
        let mut rules =
            Rules { algorithm: self.keyword(4)?, goal: self.keyword(2)?, braid: self.share()?, weave: 0 };
        let mut tiling = Tiling { kind: GridKind::Square, columns: self.side()?, rows: self.side()? };
        let mut shape = Shape::RECTANGLE;
        if self.number(1)? == 1 {
            (tiling.kind, rules.weave) = (self.keyword(3)?, self.share()?);
            shape = match self.number(2)? {
                0 => Shape::Outline(self.keyword(7)?),
                kind @ (1 | 2) => {
                    let (given, field) =
                        if kind == 1 { (&shapes.mask, "mask") } else { (&shapes.word, "word") };
                    match matching(given.as_ref(), self.number(HASH_BITS)?, field) {
                        Ok(shape) => shape,
                        Err(error) => return Some(Err(error)),
                    }
                }
                _ => return None,
            };
        }
        let square = tiling.kind == GridKind::Square;
        let possible = (square || rules.weave == 0)
            && (!rules.algorithm.needs_rows() || (square && shape.is_rectangle()))
            && (tiling.kind != GridKind::Circle || (shape.is_rectangle() && tiling.columns == tiling.rows));
        possible.then_some(Ok(Recipe::Maze { tiling, shape, rules, seed }))
    }
}

fn matching(given: Option<&Shape>, hash: u32, field: &str) -> Result<Shape> {
    let message = match given {
        Some(shape) if short_hash(shape) == hash => return Ok(shape.clone()),
        Some(_) => format!("this code was made from a different {field}"),
        None => format!("this code was made from a {field}, which it is too short to hold"),
    };
    Err(Error::request("missing_shape", message, format!("Give the same {field} again, with the code."))
        .at(field))
}

impl Code {
    pub(crate) fn parse(text: &str, shapes: &Shapes) -> Result<Self> {
        let refuse = |why: &str, hint: &str| {
            Error::request("invalid_code", format!("the code {} {why}", quoted(text)), hint).at("codes")
        };
        let mistyped = || refuse("is mistyped", "Check each character against the foot of the sheet.");
        let mut bits = Writer::default();
        for character in text
            .chars()
            .filter(|&c| !c.is_whitespace() && !matches!(c, '-' | '\u{2010}'..='\u{2015}'))
            .take(100)
        {
            let character = match character.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            bits.number(
                ALPHABET.iter().position(|&known| char::from(known) == character).ok_or_else(mistyped)?
                    as u32,
                5,
            );
        }
        let (body, check) = bits.0.split_at(bits.0.len().saturating_sub(CHECK_BITS));
        if !bits.0.len().is_multiple_of(GROUP_BITS) || checksum(body) != value_of(check) {
            return Err(mistyped());
        }
        let unknown = || refuse("is not one that this release knows", "Check it, or use a newer mazepress.");
        let code = Reader(body).code(shapes).ok_or_else(unknown)??;
        // One spelling for each recipe leaves the unused ones free for later releases.
        if code.bits() == bits.0 { Ok(code) } else { Err(unknown()) }
    }

    /// Whether the code is enough to make the puzzle again.
    pub(crate) fn stands_alone(&self) -> bool {
        !matches!(self.recipe, Recipe::Maze { shape: Shape::Mask(_) | Shape::Word(_), .. })
    }

    fn bits(&self) -> Vec<bool> {
        let mut bits = Writer(Vec::with_capacity(80));
        let kind: u32 = match self.recipe {
            Recipe::Maze { .. } => 0,
            Recipe::Daily(_) => 1,
            Recipe::Tiles { .. } => 2,
        };
        bits.number(VERSION, 3);
        bits.number(kind, 2);
        bits.number(self.level, 3);
        match &self.recipe {
            Recipe::Maze { tiling, shape, rules, seed } => {
                bits.number(*seed, 32);
                bits.keyword(rules.algorithm, 4);
                bits.keyword(rules.goal, 2);
                bits.share(rules.braid);
                bits.side(tiling.columns);
                bits.side(tiling.rows);
                let plain = tiling.kind == GridKind::Square && rules.weave == 0 && shape.is_rectangle();
                bits.number(!plain, 1);
                if !plain {
                    bits.keyword(tiling.kind, 3);
                    bits.share(rules.weave);
                    match shape {
                        Shape::Outline(outline) => bits.keyword(*outline, 2 + 7),
                        Shape::Mask(_) => bits.number(1 << HASH_BITS | short_hash(shape), 2 + HASH_BITS),
                        Shape::Word(_) => bits.number(2 << HASH_BITS | short_hash(shape), 2 + HASH_BITS),
                    }
                }
            }
            Recipe::Daily(Daily(date)) => {
                bits.number(date.year() as u16, 14);
                bits.number(date.month() as u8, 4);
                bits.number(date.day() as u8, 5);
            }
            Recipe::Tiles { size, seed } => {
                bits.number(*seed, 32);
                bits.keyword(*size, 4);
            }
        }
        bits.0.resize((bits.0.len() + CHECK_BITS).next_multiple_of(GROUP_BITS) - CHECK_BITS, false);
        bits.number(checksum(&bits.0), CHECK_BITS as u32);
        bits.0
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |group: &[bool]| {
            group.chunks(5).map(|bits| char::from(ALPHABET[value_of(bits) as usize])).collect()
        };
        f.write_str(&self.bits().chunks(GROUP_BITS).map(spell).collect::<Vec<String>>().join("-"))
    }
}
