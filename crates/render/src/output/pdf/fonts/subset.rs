//! A font that is cut down to the glyphs in use, as the objects of a PDF.

use printpdf::{
    Codepoint, FontId, Mm, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, PdfPage, PdfSaveOptions, Pt,
    TextItem,
};
use subsetter::GlyphRemapper;

use super::UsedFont;
use super::prewritten::Prewritten;
use super::slim::slimmed;
use crate::output::pdf::objects::stream;

pub(super) struct Subset {
    pub(super) objects: Prewritten,
    /// This is about how much memory it takes.
    pub(super) bytes: usize,
}

/// A glyph and its text take about this much memory in the cache's key.
const GLYPH_BYTES: usize = 40;

/// Has printpdf build the font's objects, by giving it the subset and a page with every glyph on it.
pub(super) fn build(font: &UsedFont) -> Option<Subset> {
    let codes = GlyphRemapper::new_from_glyphs(&font.glyphs);
    let subset = subsetter::subset(font.face.bytes(), font.face.index, &codes).ok()?;
    let subset = slimmed(&subset, font.face.is_foreign)?;
    // Left to itself, printpdf names fonts from a counter that the whole process shares.
    let id = FontId(font.name());
    let mut document = PdfDocument::new("");
    document
        .resources
        .fonts
        .map
        .insert(id.clone(), PdfFont::new(ParsedFont::from_bytes(&subset, 0, &mut Vec::new())?));
    let glyphs =
        (0..).zip(&font.texts).skip(1).map(|(code, text)| Codepoint::with_cid(code, 0.0, text.clone()));
    let operations = vec![
        Op::StartTextSection,
        Op::SetFont { font: PdfFontHandle::External(id), size: Pt(1.0) },
        Op::ShowText { items: vec![TextItem::GlyphIds(glyphs.collect())] },
        Op::EndTextSection,
    ];
    document.pages.push(PdfPage::new(Mm(10.0), Mm(10.0), operations));
    let mut document = document
        .to_lopdf_document(&PdfSaveOptions { optimize: false, ..PdfSaveOptions::default() }, &mut Vec::new());
    let dictionary =
        document.get_page_fonts(document.page_iter().next()?).ok()?.into_values().next()?.clone();
    for own in document.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()) {
        if !own.dict.has(b"Filter") {
            *own = stream(std::mem::take(&mut own.dict), &own.content);
        }
    }
    let objects = Prewritten::new(&dictionary.into(), &document).ok()?;
    Some(Subset { bytes: objects.bytes() + font.texts.len() * GLYPH_BYTES, objects })
}
