//! The fields of a scene, of pencil roads and of writing.

use mazepress_base::keyword::Keyword;

use super::SEED_BITS;
use super::bits::{Overflow, Reader, Writer};
use crate::frozen::Recipe;
use crate::frozen::pencil::{HALF_MILLIMETRES, PencilRecipe, WritingId};
use crate::frozen::scene::SceneRecipe;

/// A scene's columns, rows, steps, forks, wrong cells, clearing and story take these.
const SCENE_BITS: [u32; 7] = [5, 5, 7, 5, 8, 2, 7];
const STROKE_BITS: u32 = 6;
const WIDTH_BITS: u32 = 6;
const LETTER_BITS: u32 = 21;

pub(super) fn write_scene(scene: &SceneRecipe, seed: u32, mut bits: Writer) -> Result<Writer, Overflow> {
    let SceneRecipe { columns, rows, steps, forks, wrong, clearing, story } = *scene;
    bits.number(seed, SEED_BITS)?;
    let mut fields = [columns, rows, steps, forks, wrong, clearing, story].into_iter().zip(SCENE_BITS);
    fields.try_for_each(|(field, width)| bits.number(field, width)).map(|()| bits)
}

pub(super) fn read_scene(bits: &mut Reader) -> Option<Recipe> {
    let seed = bits.number(SEED_BITS)?;
    let [Some(columns), Some(rows), Some(steps), Some(forks), Some(wrong), Some(clearing), Some(story)] =
        SCENE_BITS.map(|width| bits.number(width))
    else {
        return None;
    };
    let scene = SceneRecipe { columns, rows, steps, forks, wrong, clearing, story };
    scene.is_possible().then_some(Recipe::Scene { scene, seed })
}

pub(super) fn write_pencil(roads: PencilRecipe, seed: u32, mut bits: Writer) -> Result<Writer, Overflow> {
    bits.number(seed, SEED_BITS)?;
    bits.number(roads.stroke.index() as u32, STROKE_BITS)?;
    bits.number(roads.half_millimetres, WIDTH_BITS).map(|()| bits)
}

pub(super) fn read_pencil(bits: &mut Reader) -> Option<Recipe> {
    let (seed, stroke) = (bits.number(SEED_BITS)?, Keyword::at_index(bits.number(STROKE_BITS)?)?);
    let half_millimetres = bits.number(WIDTH_BITS).filter(|width| HALF_MILLIMETRES.contains(width))?;
    Some(Recipe::Pencil { roads: PencilRecipe { stroke, half_millimetres }, seed })
}

pub(super) fn write_writing(id: WritingId, mut bits: Writer) -> Result<Writer, Overflow> {
    let (is_hash, field, width) = match id {
        WritingId::Letter(letter) => (false, letter.into(), LETTER_BITS),
        WritingId::Hash(hash) => (true, hash, u32::BITS),
    };
    bits.number(is_hash, 1)?;
    bits.number(field, width).map(|()| bits)
}

pub(super) fn read_writing(bits: &mut Reader) -> Option<Recipe> {
    Some(Recipe::Writing(match bits.number(1)? {
        0 => WritingId::Letter(char::from_u32(bits.number(LETTER_BITS)?)?),
        _ => WritingId::Hash(bits.number(u32::BITS)?),
    }))
}
