//! A font that is cut down to the glyphs in use, as the objects of a PDF.

use lopdf::Object;
use printpdf::{
    Codepoint, FontId, Mm, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, PdfPage, PdfSaveOptions, Pt,
    TextItem,
};

use super::UsedFont;
use super::slim::slimmed;
use crate::output::pdf::objects::stream;

pub(super) struct Subset {
    /// This holds what the dictionary refers to, with its streams deflated.
    pub(super) objects: lopdf::Document,
    pub(super) dictionary: Object,
    /// This is about how much memory it takes.
    pub(super) bytes: usize,
}

/// A glyph's width, its text and their objects take about this much memory.
const GLYPH_BYTES: usize = 400;

/// Has printpdf build the font's objects, by giving it the subset and a page with every glyph on it.
pub(super) fn build(font: &UsedFont) -> Option<Subset> {
    let subset = subsetter::subset(font.face.bytes(), font.face.index, &font.codes).ok()?;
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
    let mut bytes = font.texts.len() * GLYPH_BYTES;
    for own in document.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()) {
        if !own.dict.has(b"Filter") {
            *own = stream(std::mem::take(&mut own.dict), std::mem::take(&mut own.content));
        }
        bytes += own.content.capacity();
    }
    Some(Subset { objects: document, dictionary: dictionary.into(), bytes })
}
