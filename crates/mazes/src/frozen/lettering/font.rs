//! One of the lettering's fonts: what it covers, and the outlines of its glyphs.

use std::sync::{Arc, OnceLock};

use mazepress_base::geom::{Affine, BezPath};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::fonts::LETTERING;

pub(super) struct Font {
    pub(super) shaper: harfrust::Font,
    /// Only the first font is bold.
    pub(super) is_bold: bool,
    tables: FontRef<'static>,
    units_per_em: f64,
}

impl Font {
    fn read(index: usize) -> Option<Self> {
        let tables = FontRef::from_index(LETTERING[index].bytes(), 0).ok()?;
        let bytes: Arc<dyn AsRef<[u8]> + Send + Sync> = Arc::new(LETTERING[index].bytes());
        Some(Self {
            shaper: harfrust::Font::new(bytes, 0)?,
            is_bold: index == 0,
            units_per_em: tables.head().ok()?.units_per_em().into(),
            tables,
        })
    }

    /// Finds the first font that has all of `text`. A font is read only if it may have the text.
    pub(super) fn covering(text: &str) -> Option<&'static Self> {
        static FONTS: [OnceLock<Font>; LETTERING.len()] = [const { OnceLock::new() }; LETTERING.len()];
        let font =
            |index: usize| FONTS[index].get_or_init(|| Self::read(index).expect("the fonts are sound"));
        let may_cover =
            |&index: &usize| text.chars().all(|own| is_invisible(own) || LETTERING[index].may_have(own));
        (0..FONTS.len()).filter(may_cover).map(font).find(|font| font.covers(text))
    }

    pub(super) fn covers(&self, text: &str) -> bool {
        let shaper = harfrust::ShaperFont::new(&self.shaper);
        let has = |character: char| shaper.nominal_glyph(character.into()).is_some_and(|id| id.to_u32() != 0);
        text.chars().all(|character| is_invisible(character) || has(character))
    }

    pub(super) fn ems(&self, units: impl Into<f64>) -> f64 {
        units.into() / self.units_per_em
    }

    /// Gives how far the glyph reaches to the left of its origin, in ems.
    pub(super) fn overhang(&self, glyph: u16) -> f64 {
        let bearing = self.tables.hmtx().ok().and_then(|metrics| metrics.side_bearing(glyph.into()));
        bearing.map_or(0.0, |bearing| -self.ems(bearing).min(0.0))
    }

    /// Gives the outline in ems, with y growing downwards.
    pub(super) fn outline(&self, glyph: u16) -> BezPath {
        let mut pen = Tracer(BezPath::new());
        if let Some(outline) = self.tables.outline_glyphs().get(GlyphId::from(glyph)) {
            _ = outline.draw((Size::unscaled(), LocationRef::default()), &mut pen);
        }
        Affine::scale_non_uniform(1.0 / self.units_per_em, -1.0 / self.units_per_em) * pen.0
    }
}

/// Joiners, direction marks and variation selectors need no glyph.
fn is_invisible(character: char) -> bool {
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
