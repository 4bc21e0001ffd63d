//! The fonts: a user's own first, then the bundled ones, then the system's.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use mazepress_base::error::Result;
use mazepress_base::meter;
use skrifa::charmap::Charmap;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::face::{Face, is_invisible};
use super::{Weight, bundled};
use crate::messages::RenderError;

#[derive(Clone, Default)]
pub struct Fonts {
    own: Vec<Arc<Face>>,
    pub(super) prefers_book_face: bool,
    /// On a Chinese page, only kana show that a text is Japanese.
    pub(super) is_chinese: bool,
    /// No text of the user's will be set in them.
    pub sets_only_our_words: bool,
}

impl Fonts {
    pub fn with_book_face(self, prefers_book_face: bool) -> Self {
        Self { prefers_book_face, ..self }
    }

    pub fn for_chinese(self, is_chinese: bool) -> Self {
        Self { is_chinese, ..self }
    }

    pub fn setting_only_our_words(self, sets_only_our_words: bool) -> Self {
        Self { sets_only_our_words, ..self }
    }

    /// Whether its lines may be kept for other jobs.
    pub fn shares_lines(&self) -> bool {
        self.sets_only_our_words && self.own.is_empty()
    }

    /// The bytes that the user's fonts take.
    pub fn memory(&self) -> usize {
        self.own.iter().map(|face| face.bytes().len()).sum()
    }

    /// Differs where the user's fonts do.
    pub fn fingerprint(&self) -> mazepress_base::hash::StableHash {
        self.own
            .iter()
            .fold(mazepress_base::hash::StableHash::of("fonts"), |hash, face| hash.bytes(face.bytes()))
    }

    pub fn add(&mut self, bytes: Vec<u8>) -> Result<()> {
        mazepress_base::decode::check_size(&bytes)?;
        let unreadable = || RenderError::NotAFont.at("font");
        self.own.push(Face::read_foreign(bytes, 0).ok_or_else(unreadable)?);
        Ok(())
    }

    pub(super) fn is_japanese(&self, text: &str) -> bool {
        bundled::has_kana(text) || (!self.is_chinese && bundled::is_japanese_name(text))
    }

    /// Lists the user's fonts and then the bundled ones that may have a text, in order of preference.
    pub(super) fn in_order(
        &self,
        text: &str,
        weight: Weight,
        is_japanese: bool,
    ) -> impl Iterator<Item = &Arc<Face>> {
        let bundled = bundled::in_order(text, weight, self.prefers_book_face, is_japanese);
        self.own.iter().chain(bundled.map(|face| face as &Arc<Face>))
    }

    pub(super) fn loaded_face(&self, text: &str, weight: Weight) -> Option<Arc<Face>> {
        self.in_order(text, weight, false).find(|face| face.covers(text)).cloned()
    }

    pub(super) fn anywhere(&self, text: &str, weight: Weight) -> Option<Arc<Face>> {
        self.loaded_face(text, weight).or_else(|| system_face(text))
    }
}

/// A scan opens every font, so its answer for each first character is kept.
fn system_face(text: &str) -> Option<Arc<Face>> {
    static FOUND: Mutex<BTreeMap<char, Arc<Face>>> = Mutex::new(BTreeMap::new());
    let (first, found) = (text.chars().next()?, || FOUND.lock().unwrap_or_else(PoisonError::into_inner));
    let known = found().get(&first).cloned();
    let face = known.or_else(|| scan_system(&first.to_string()))?;
    found().insert(first, face.clone());
    if face.covers(text) { Some(face) } else { scan_system(text) }
}

/// A font of last resort, which every Mac has, gives one box to a whole block of characters. So a glyph counts only if
/// the characters next to its own have others.
fn has_own_glyph(map: &Charmap<'_>, character: char) -> bool {
    let code = u32::from(character);
    let glyph = map.map(code).filter(|&glyph| glyph != GlyphId::NOTDEF);
    let shares_it =
        |distances: [i32; 2]| distances.iter().all(|&far| map.map(code.wrapping_add_signed(far)) == glyph);
    glyph.is_some() && ![[-2, -1], [-1, 1], [1, 2]].into_iter().any(shares_it)
}

/// The system's fonts are listed only when a character is missing from ours.
fn scan_system(text: &str) -> Option<Arc<Face>> {
    type Listed = (fontdb::ID, OnceLock<Option<Arc<Face>>>);
    static SYSTEM: LazyLock<(fontdb::Database, Vec<Listed>)> = LazyLock::new(|| {
        let mut database = fontdb::Database::new();
        database.load_system_fonts();
        let mut faces: Vec<_> = database.faces().collect();
        faces.sort_by_key(|face| {
            (face.style != fontdb::Style::Normal, face.weight.0.abs_diff(400), &face.post_script_name)
        });
        let listed = faces.iter().map(|face| (face.id, OnceLock::new())).collect();
        (database, listed)
    });
    let (database, listed) = &*SYSTEM;
    listed.iter().find_map(|(id, loaded)| {
        meter::check_in();
        let found = database.with_face_data(*id, |bytes, index| {
            let map = FontRef::from_index(bytes, index).ok()?.charmap();
            let covers =
                text.chars().all(|character| is_invisible(character) || has_own_glyph(&map, character));
            let load = || {
                meter::keep(bytes.len());
                Face::read_foreign(bytes.to_vec(), index)
            };
            covers.then(|| loaded.get_or_init(load).clone())?
        });
        found.flatten()
    })
}
