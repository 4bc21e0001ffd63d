//! The glyphs that a file uses, and the subset fonts that hold them.

mod cache;
mod prewritten;
mod slim;
mod subset;

use std::sync::Arc;

use lopdf::Dictionary;
use mazepress_base::error::{Error, Result};
use mazepress_base::hash::StableHash;

pub use self::cache::FontCache;
use super::objects::{Objects, reference};
use crate::draw::Face;
use crate::messages::RenderError;

const DIGITS: &str = "0123456789";
const REST_OF_A_CODE: &str = "ABCDEFGHJKMNPQRSTVWXYZ-";
/// This many characters tell a code from a number or a date.
const SHORTEST_CODE: usize = 11;

#[derive(Default)]
pub(super) struct UsedFonts(Vec<UsedFont>);

pub(super) struct UsedFont {
    face: Arc<Face>,
    /// A glyph's place here is its code. The commonest come early, so a search of the list is quicker than a hash.
    glyphs: Vec<u16>,
    /// By code, the text that each glyph first stood for.
    texts: Vec<String>,
    has_all_digits: bool,
    has_all_of_a_code: bool,
}

impl UsedFont {
    /// A glyph's number in the subset, and the text that a reader will extract for it.
    pub(super) fn code(&mut self, glyph: u16, text: &str) -> (u16, &str) {
        let code = self.glyphs.iter().position(|&known| known == glyph).unwrap_or_else(|| {
            self.glyphs.push(glyph);
            self.texts.push(text.to_owned());
            self.glyphs.len() - 1
        });
        (code as u16, &self.texts[code])
    }

    /// Numbers and codes are often all that differs between two files. If the subset takes every character that
    /// they could have, in one order, the files can share it.
    pub(super) fn take_all_digits_for(&mut self, line: &str) {
        if self.has_all_of_a_code || !line.bytes().any(|byte| byte.is_ascii_digit()) {
            return;
        }
        let is_a_code = line.len() >= SHORTEST_CODE
            && line.chars().all(|letter| DIGITS.contains(letter) || REST_OF_A_CODE.contains(letter));
        let wanted = [(DIGITS, !self.has_all_digits), (REST_OF_A_CODE, is_a_code)];
        (self.has_all_digits, self.has_all_of_a_code) = (true, is_a_code);
        for character in wanted.into_iter().filter(|group| group.1).flat_map(|group| group.0.chars()) {
            if let Some(glyph) = self.face.glyph(character) {
                self.code(glyph, character.encode_utf8(&mut [0; 4]));
            }
        }
    }

    /// Six capitals that tell this subset from another, then the font's name.
    fn name(&self) -> String {
        let hash =
            self.glyphs.iter().copied().fold(StableHash::of(&self.face.name), StableHash::number).finish();
        let tag: String = hash.to_le_bytes()[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
        format!("{tag}+{}", self.face.name)
    }
}

impl UsedFonts {
    pub(super) fn entry(&mut self, face: &Arc<Face>) -> (usize, &mut UsedFont) {
        let number = self.0.iter().position(|font| Arc::ptr_eq(&font.face, face)).unwrap_or_else(|| {
            self.0.push(UsedFont {
                face: face.clone(),
                glyphs: vec![0],
                texts: vec![String::new()],
                has_all_digits: false,
                has_all_of_a_code: false,
            });
            self.0.len() - 1
        });
        (number, &mut self.0[number])
    }

    /// Writes the fonts, and gives the dictionary that names them.
    pub(super) fn write(&self, objects: &mut Objects<'_>, cache: &FontCache) -> Result<Dictionary> {
        let mut names = Dictionary::new();
        for (number, font) in self.0.iter().enumerate() {
            let failed = || Error::from(RenderError::NotEmbedded { name: font.face.name.clone() });
            let subset = cache.subset(font).ok_or_else(failed)?;
            names.set(format!("F{number}"), reference(subset.objects.write(objects)?));
        }
        Ok(names)
    }
}
