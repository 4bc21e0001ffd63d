//! A recipe as a short code. docs/contributor/codes.md gives the layout.

mod bits;
mod maze_fields;
mod puzzle_fields;
mod road_fields;
mod skill_fields;

use std::fmt;
use std::str::FromStr;

use bits::{Overflow, Reader, Writer};
use jiff::civil::Date;
use maze_fields::{MazeFields, NARROW, WIDE};
use mazepress_base::error::{Error, Result};
use mazepress_base::keyword::Keyword;
use mazepress_base::message::Quoted;

use super::carving::Ends;
use super::grid::Placement;
use super::pencil::WritingId;
use super::reveal::Hidden;
use super::skill::{Check, SkillRecipe};
use super::{Daily, MazeRecipe, Recipe, ShapeId, secret};
use crate::messages::MazeError;

const VERSION: u32 = 1;
const VERSION_BITS: u32 = 3;
/// In place of the version, this says that the number of a variant follows, and then the rest of the code, scrambled.
const SCRAMBLED: u32 = 7;
const VARIANT_BITS: u32 = 4;
const KIND_BITS: u32 = 2;
const LATER_KIND_BITS: u32 = 6;
const LEVEL_BITS: u32 = 3;
const SEED_BITS: u32 = 32;
const YEAR_BITS: u32 = 14;
const MONTH_BITS: u32 = 4;
const DAY_BITS: u32 = 5;
const TILE_SIZE_BITS: u32 = 4;
const LESSON_BITS: u32 = 6;
/// A code that is copied from a sentence may have these round it.
const PUNCTUATION: &str = ".,;:!?\"'()[]“”‘’。";

const MAZE: u32 = 0;
const DAILY: u32 = 1;
const TILES: u32 = 2;
/// The field of the kind holds this for every later kind, whose distance from it follows the level.
const ESCAPE: u32 = 3;
const WIDE_MAZE: u32 = ESCAPE;
const MAZE_WITH_ENDS: u32 = ESCAPE + 1;
const SMOOTH_MAZE: u32 = ESCAPE + 2;
const SKILL: u32 = ESCAPE + 3;
/// The hash of a secret is followed by the whole code of its maze, but for the checksum.
const SECRET: u32 = ESCAPE + 4;
/// So is a lesson's place in its list.
const LESSON: u32 = ESCAPE + 5;
const SCENE: u32 = ESCAPE + 6;
const PENCIL: u32 = ESCAPE + 7;
const WRITING: u32 = ESCAPE + 8;
const QUIZ: u32 = ESCAPE + 9;
const REVEAL: u32 = ESCAPE + 10;
const RULE: u32 = ESCAPE + 11;
const CODING: u32 = ESCAPE + 12;

/// The code at the foot of a sheet, which gives the same puzzle in every release.
///
/// Parsing forgives letter case, spaces, hyphens and punctuation round it, and refuses any one wrong character.
///
/// ```
/// let code: mazepress::Code = "4c8n x2hb 4o2r t6xg".parse()?;
/// assert_eq!(code.to_string(), "4C8N-X2HB-402R-T6XG");
/// assert_eq!("4C8N-X2HB-402R-T6XH".parse::<mazepress::Code>().unwrap_err().code(), "invalid_code");
/// # Ok::<(), mazepress::Error>(())
/// ```
#[derive(Clone, Eq, Hash, PartialEq)]
pub struct Code {
    recipe: Recipe,
    level: u8,
    /// The plain spelling is variant 0. The others are for a code whose plain one is rude.
    variant: u8,
    spelling: String,
}

impl Code {
    /// `level` is from 1 to 7, or 0 for none. A number that is too large for its field is an error.
    #[doc(hidden)]
    pub fn new(recipe: Recipe, level: u8) -> Result<Self> {
        Self::in_variant(recipe, level, 0)
    }

    #[doc(hidden)]
    pub fn in_variant(recipe: Recipe, level: u8, variant: u8) -> Result<Self> {
        let bits = write_variant(&recipe, level, variant).map_err(|Overflow { value, bits }| {
            Error::internal(format!("a code cannot hold {value} in a field of {bits} bits"))
        })?;
        Ok(Self { recipe, level, variant, spelling: bits.spell() })
    }

    /// Gives the same puzzle's code, in a spelling that has no rude word in it.
    #[doc(hidden)]
    pub fn printable(&self) -> Result<Self> {
        let mut code = self.clone();
        for variant in 1..1 << VARIANT_BITS {
            if !bits::is_rude(&code.spelling) {
                break;
            }
            code = Self::in_variant(self.recipe, self.level, variant)?;
        }
        Ok(code)
    }

    /// Gives the characters that its longest spelling has.
    #[doc(hidden)]
    pub fn most_characters(&self) -> Result<usize> {
        Ok(Self::in_variant(self.recipe, self.level, 1)?.spelling.len())
    }

    #[doc(hidden)]
    pub fn variant(&self) -> u8 {
        self.variant
    }

    #[doc(hidden)]
    pub fn recipe(&self) -> Recipe {
        self.recipe
    }

    #[doc(hidden)]
    pub fn as_str(&self) -> &str {
        &self.spelling
    }

    /// The level of the preset that made the puzzle, from 1 to 7, if it had one.
    ///
    /// ```
    /// assert_eq!("4C8N-X2HB-402R-T6XG".parse::<mazepress::Code>()?.level(), Some(3));
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn level(&self) -> Option<u8> {
        (self.level > 0).then_some(self.level)
    }

    /// The option that must be given again to reprint it, which is `mask`, `word`, `secret`, `skill`, `items` or `write`. Most codes
    /// need none. One that needs a secret as well as one of the others gives that other.
    ///
    /// ```
    /// assert_eq!("4D0S-GZ31-4081-505P-YT92-CV9P".parse::<mazepress::Code>()?.needs(), Some("word"));
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn needs(&self) -> Option<&'static str> {
        match self.recipe {
            Recipe::Maze { maze, .. } => match maze.shape {
                ShapeId::Outline(_) => maze.secret.map(|_| "secret"),
                ShapeId::Mask(_) => Some("mask"),
                ShapeId::Word(_) => Some("word"),
            },
            Recipe::Skill { skill, .. } => skill.skill.needs().or(self.has_secret().then_some("secret")),
            Recipe::Writing(id) => matches!(id, WritingId::Hash(_)).then_some("write"),
            Recipe::Reveal { maze, .. } => match maze.hidden {
                Hidden::Shape(ShapeId::Outline(_)) | Hidden::Letter(_) => None,
                Hidden::Shape(shape) => Some(shape.name()),
            },
            Recipe::Daily(_)
            | Recipe::Tiles { .. }
            | Recipe::Scene { .. }
            | Recipe::Pencil { .. }
            | Recipe::Rule { .. }
            | Recipe::Coding { .. } => None,
        }
    }

    #[doc(hidden)]
    pub fn has_secret(&self) -> bool {
        matches!(self.recipe, Recipe::Maze { maze, .. } if maze.secret.is_some())
            || matches!(
                self.recipe,
                Recipe::Skill { skill: SkillRecipe { check: Some(Check::Secret(_)), .. }, .. }
            )
    }
}

fn begin(kind: u32, level: u8) -> Result<Writer, Overflow> {
    let mut bits = Writer::default();
    bits.number(VERSION, VERSION_BITS)?;
    bits.number(kind.min(ESCAPE), KIND_BITS)?;
    bits.number(level, LEVEL_BITS)?;
    if let Some(later) = kind.checked_sub(ESCAPE) {
        bits.number(later, LATER_KIND_BITS)?;
    }
    Ok(bits)
}

fn write_variant(recipe: &Recipe, level: u8, variant: u8) -> Result<Writer, Overflow> {
    let (plain, mut bits) = (write(recipe, level)?, Writer::default());
    if variant == 0 {
        return Ok(plain);
    }
    bits.number(SCRAMBLED, VERSION_BITS)?;
    bits.number(variant, VARIANT_BITS)?;
    Ok(bits.then_scrambled(&plain, VERSION_BITS, variant))
}

fn write(recipe: &Recipe, level: u8) -> Result<Writer, Overflow> {
    match *recipe {
        Recipe::Maze { maze: maze @ MazeRecipe { secret: Some(hash), .. }, seed } => {
            let mut bits = begin(SECRET, 0)?;
            bits.number(hash, secret::HASH_BITS)?;
            Ok(bits.then(write(&Recipe::Maze { maze: MazeRecipe { secret: None, ..maze }, seed }, level)?))
        }
        Recipe::Maze { maze: maze @ MazeRecipe { lesson: Some(lesson), .. }, seed } => {
            let mut bits = begin(LESSON, 0)?;
            bits.number(lesson.index() as u32, LESSON_BITS)?;
            Ok(bits.then(write(&Recipe::Maze { maze: MazeRecipe { lesson: None, ..maze }, seed }, level)?))
        }
        Recipe::Maze {
            maze: maze @ MazeRecipe { placement: Some(Placement { shrink, shift }), .. },
            seed,
        } => {
            let mut bits = begin(SMOOTH_MAZE, level)?;
            [shrink, shift[0], shift[1]]
                .into_iter()
                .try_for_each(|steps| bits.number(steps, Placement::BITS))?;
            bits.number(maze.chooses_ends, 1)?;
            write_with_ends(&maze, seed, bits)
        }
        Recipe::Skill { skill, seed } => skill_fields::write(skill, seed, level),
        Recipe::Maze { maze, seed } if maze.chooses_ends => {
            write_with_ends(&maze, seed, begin(MAZE_WITH_ENDS, level)?)
        }
        Recipe::Maze { maze, seed } => write_maze(&MazeFields::of(&maze), seed as u32, level),
        Recipe::Scene { scene, seed } => road_fields::write_scene(&scene, seed, begin(SCENE, level)?),
        Recipe::Pencil { roads, seed } => road_fields::write_pencil(roads, seed, begin(PENCIL, level)?),
        Recipe::Writing(id) => road_fields::write_writing(id, begin(WRITING, level)?),
        Recipe::Reveal { maze, seed } => puzzle_fields::write_reveal(maze, seed, begin(REVEAL, level)?),
        Recipe::Rule { maze, seed } => puzzle_fields::write_rule(maze, seed, begin(RULE, level)?),
        Recipe::Coding { task, seed } => puzzle_fields::write_coding(task, seed, begin(CODING, level)?),
        Recipe::Daily(Daily(date)) => {
            let mut bits = begin(DAILY, level)?;
            bits.number(date.year() as u16, YEAR_BITS)?;
            bits.number(date.month() as u8, MONTH_BITS)?;
            bits.number(date.day() as u8, DAY_BITS)?;
            Ok(bits)
        }
        Recipe::Tiles { size, seed } => {
            let mut bits = begin(TILES, level)?;
            bits.number(seed, SEED_BITS)?;
            bits.number(size.index() as u32, TILE_SIZE_BITS)?;
            Ok(bits)
        }
    }
}

fn write_with_ends(maze: &MazeRecipe, seed: u64, mut bits: Writer) -> Result<Writer, Overflow> {
    bits.number(seed as u32, SEED_BITS)?;
    bits.number(if maze.chooses_ends { (seed >> SEED_BITS) as u32 } else { 0 }, Ends::BITS)?;
    MazeFields::of(maze).write_tightly(&mut bits).map(|()| bits)
}

fn read_with_ends(bits: &mut Reader, placement: Option<Placement>, chooses_ends: bool) -> Option<Recipe> {
    let seed = u64::from(bits.number(SEED_BITS)?) | u64::from(bits.number(Ends::BITS)?) << SEED_BITS;
    let maze = MazeRecipe { placement, chooses_ends, ..MazeFields::read_tightly(bits)?.recipe()? };
    maze.is_possible().then_some(Recipe::Maze { maze, seed })
}

/// A maze takes the wide fields only if the narrow ones cannot hold it.
fn write_maze(fields: &MazeFields, seed: u32, level: u8) -> Result<Writer, Overflow> {
    let attempt = |kind, widths| {
        let mut bits = begin(kind, level)?;
        bits.number(seed, SEED_BITS)?;
        fields.write(&mut bits, widths).map(|()| bits)
    };
    attempt(MAZE, &NARROW).or_else(|_| attempt(WIDE_MAZE, &WIDE))
}

/// Gives the kind and the level, or `None` for another version.
fn read_beginning(bits: &mut Reader) -> Option<(u32, u8)> {
    bits.number(VERSION_BITS).filter(|&version| version == VERSION)?;
    let (kind, level) = (bits.number(KIND_BITS)?, bits.number(LEVEL_BITS)? as u8);
    Some((if kind == ESCAPE { ESCAPE + bits.number(LATER_KIND_BITS)? } else { kind }, level))
}

/// Gives a recipe and its level, or `None` for bits that spell no recipe of this release.
fn read_recipe(bits: &mut Reader) -> Option<(Recipe, u8)> {
    let (kind, level) = read_beginning(bits)?;
    let recipe = match kind {
        SKILL | QUIZ => skill_fields::read(bits, kind == QUIZ)?,
        SCENE => road_fields::read_scene(bits)?,
        PENCIL => road_fields::read_pencil(bits)?,
        WRITING => road_fields::read_writing(bits)?,
        REVEAL => puzzle_fields::read_reveal(bits)?,
        RULE => puzzle_fields::read_rule(bits)?,
        CODING => puzzle_fields::read_coding(bits)?,
        SECRET => {
            let secret = Some(bits.number(secret::HASH_BITS)?);
            let (Recipe::Maze { maze, seed }, level) = read_recipe(bits)? else { return None };
            let maze = MazeRecipe { secret, ..maze };
            return maze.is_possible().then_some((Recipe::Maze { maze, seed }, level));
        }
        LESSON => {
            let lesson = Some(Keyword::at_index(bits.number(LESSON_BITS)?)?);
            let (Recipe::Maze { maze, seed }, level) = read_recipe(bits)? else { return None };
            let maze = MazeRecipe { lesson, ..maze };
            return maze.is_possible().then_some((Recipe::Maze { maze, seed }, level));
        }
        MAZE | WIDE_MAZE => Recipe::Maze {
            seed: bits.number(SEED_BITS)?.into(),
            maze: MazeFields::read(bits, if kind == MAZE { &NARROW } else { &WIDE })?.recipe()?,
        },
        MAZE_WITH_ENDS => read_with_ends(bits, None, true)?,
        SMOOTH_MAZE => {
            let mut steps = || bits.number(Placement::BITS).map(|steps| steps as u8);
            let placement = Placement { shrink: steps()?, shift: [steps()?, steps()?] };
            let chooses_ends = bits.number(1)? == 1;
            read_with_ends(bits, Some(placement), chooses_ends)?
        }
        DAILY => {
            let (year, month, day) =
                (bits.number(YEAR_BITS)?, bits.number(MONTH_BITS)?, bits.number(DAY_BITS)?);
            Recipe::Daily(Daily(Date::new(year as i16, month as i8, day as i8).ok()?))
        }
        TILES => Recipe::Tiles {
            seed: bits.number(SEED_BITS)?,
            size: Keyword::at_index(bits.number(TILE_SIZE_BITS)?)?,
        },
        _ => return None,
    };
    Some((recipe, level))
}

fn read(bits: &mut Reader) -> Option<Code> {
    let version = bits.number(VERSION_BITS)?;
    let (version, variant) =
        if version == SCRAMBLED { (VERSION, bits.number(VARIANT_BITS)? as u8) } else { (version, 0) };
    let mut beginning = Writer::default();
    beginning.number(version, VERSION_BITS).ok()?;
    let (recipe, level) = read_recipe(&mut bits.unscrambled(beginning, variant))?;
    // Each variant of a recipe has one spelling, which leaves the others free for later releases.
    Code::in_variant(recipe, level, variant).ok().filter(|code| code.spelling == bits.spelling())
}

impl FromStr for Code {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut bits =
            Reader::new(text.trim_matches(|mark: char| mark.is_whitespace() || PUNCTUATION.contains(mark)))
                .ok_or_else(|| MazeError::MistypedCode { code: Quoted::new(text) }.at("codes"))?;
        read(&mut bits).ok_or_else(|| MazeError::UnknownCode { code: Quoted::new(text) }.at("codes"))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.spelling)
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}

#[cfg(test)]
mod tests;
