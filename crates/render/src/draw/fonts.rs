//! The fonts: a user's own first, then the bundled ones, then the system's.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use harfrust::{Direction, Feature, Script, ShapePlan};
use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, BezPath};
use mazepress_base::meter;
use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::{Weight, bundled};
use crate::messages::RenderError;

type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;
type PlanKey = (Option<Script>, Direction);

pub struct Face {
    /// The PostScript name, in letters, digits and hyphens.
    pub name: String,
    pub index: u32,
    /// It is the user's or the system's, so nothing is known of how it is made.
    pub is_foreign: bool,
    pub(super) is_emoji: bool,
    pub(super) units_per_em: f64,
    pub(super) shaper: harfrust::Font,
    bytes: Bytes,
    plans: Mutex<Vec<(PlanKey, Arc<ShapePlan>)>>,
}

impl Face {
    pub(super) fn read(bytes: Bytes, index: u32) -> Option<Arc<Self>> {
        let font = FontRef::from_index((*bytes).as_ref(), index).ok()?;
        font.glyf().map(drop).or(font.cff().map(drop)).ok()?;
        let names = font.localized_strings(skrifa::string::StringId::POSTSCRIPT_NAME);
        let letters =
            names.take(1).flat_map(|name| name.chars()).filter(|c| c.is_ascii_alphanumeric() || *c == '-');
        let name = Some(letters.take(60).collect())
            .filter(|name: &String| !name.is_empty())
            .unwrap_or("Font".into());
        let units_per_em = f64::from(Some(font.head().ok()?.units_per_em()).filter(|&units| units > 0)?);
        let shaper = harfrust::Font::new(bytes.clone(), index)?;
        Some(Arc::new(Self {
            is_foreign: false,
            is_emoji: name.contains("Emoji"),
            name,
            index,
            units_per_em,
            shaper,
            bytes,
            plans: Mutex::default(),
        }))
    }

    /// Like `read`, for a font that may be damaged or hold only bitmaps.
    fn read_foreign(bytes: Vec<u8>, index: u32) -> Option<Arc<Self>> {
        let mut face = Self::read(Arc::new(bytes), index)?;
        Arc::get_mut(&mut face)?.is_foreign = true;
        let embeddable = subsetter::subset(face.bytes(), index, &subsetter::GlyphRemapper::new()).is_ok();
        (embeddable && face.tables().colr().is_err()).then_some(face)
    }

    /// Reads a font that a PDF holds.
    pub(crate) fn embedded(bytes: Vec<u8>) -> Option<Arc<Self>> {
        Self::read(Arc::new(bytes), 0)
    }

    pub fn bytes(&self) -> &[u8] {
        (*self.bytes).as_ref()
    }

    fn tables(&self) -> FontRef<'_> {
        FontRef::from_index(self.bytes(), self.index).expect("it was read once already")
    }

    pub fn glyph(&self, character: char) -> Option<u16> {
        let shaper = harfrust::ShaperFont::new(&self.shaper);
        shaper.nominal_glyph(character.into()).map(|id| id.to_u32() as u16).filter(|&id| id != 0)
    }

    pub(super) fn covers(&self, text: &str) -> bool {
        let shaper = harfrust::ShaperFont::new(&self.shaper);
        let has = |character: char| shaper.nominal_glyph(character.into()).is_some_and(|id| id.to_u32() != 0);
        text.chars().all(|character| is_invisible(character) || has(character))
    }

    /// In ems.
    pub(crate) fn advance(&self, glyph: u16) -> f64 {
        f64::from(harfrust::ShaperFont::new(&self.shaper).glyph_h_advance(glyph.into())) / self.units_per_em
    }

    /// In ems.
    pub(super) fn left_bearing(&self, glyph: u16) -> Option<f64> {
        Some(f64::from(self.tables().hmtx().ok()?.side_bearing(glyph.into())?) / self.units_per_em)
    }

    /// In ems.
    pub fn outline(&self, glyph: u16) -> BezPath {
        let mut pen = Tracer(BezPath::new());
        if let Some(outline) = self.tables().outline_glyphs().get(GlyphId::from(glyph)) {
            // A damaged outline draws as far as it goes.
            let _ = outline.draw((Size::unscaled(), LocationRef::default()), &mut pen);
        }
        Affine::scale_non_uniform(1.0 / self.units_per_em, -1.0 / self.units_per_em) * pen.0
    }

    pub(super) fn plan(&self, key: PlanKey, features: &[Feature]) -> Arc<ShapePlan> {
        let mut plans = self.plans.lock().unwrap_or_else(PoisonError::into_inner);
        let known = plans.iter().position(|(other, _)| *other == key).unwrap_or_else(|| {
            plans.push((key, Arc::new(ShapePlan::new(&self.shaper, key.1, key.0, None, features))));
            plans.len() - 1
        });
        plans[known].1.clone()
    }
}

/// Joiners, direction marks and variation selectors, which need no glyph.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e0fff}')
}

struct Tracer(BezPath);

impl OutlinePen for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to((cx, cy), (x, y));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.0.curve_to((ax, ay), (bx, by), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}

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

    /// Lists the user's fonts and then the bundled ones, in order of preference.
    pub(super) fn in_order(&self, weight: Weight, is_japanese: bool) -> impl Iterator<Item = &Arc<Face>> {
        let bundled = bundled::in_order(weight, self.prefers_book_face, is_japanese);
        self.own.iter().chain(bundled.map(|face| face as &Arc<Face>))
    }

    pub(super) fn loaded_face(&self, text: &str, weight: Weight) -> Option<Arc<Face>> {
        self.in_order(weight, false).find(|face| face.covers(text)).cloned()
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
