//! One face of a font, ready for shaping and for outlines.

use std::sync::{Arc, Mutex, PoisonError};

use harfrust::{Direction, Feature, Script, ShapePlan};
use mazepress_base::geom::{Affine, BezPath};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider};

pub(super) type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

pub(super) type PlanKey = (Option<Script>, Direction);

pub struct Face {
    /// The PostScript name, in letters, digits and hyphens.
    pub name: String,
    pub index: u32,
    /// It is the user's or the system's, so nothing is known of how it is made.
    pub is_foreign: bool,
    pub(super) is_emoji: bool,
    pub(super) units_per_em: f64,
    pub(super) shaper: harfrust::Font,
    pub(super) bytes: Bytes,
    pub(super) plans: Mutex<Vec<(PlanKey, Arc<ShapePlan>)>>,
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
    pub(super) fn read_foreign(bytes: Vec<u8>, index: u32) -> Option<Arc<Self>> {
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

pub(super) struct Tracer(BezPath);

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
