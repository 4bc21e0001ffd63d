//! The glyphs that a file uses, and the subset fonts that hold them.

use std::sync::Arc;

use lopdf::{Dictionary, Object};
use printpdf::{
    Codepoint, FontId, Mm, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, PdfPage, PdfSaveOptions, Pt,
    TextItem,
};
use subsetter::GlyphRemapper;

use super::objects::{Objects, reference, stream};
use crate::draw::Face;
use crate::error::{Error, Result};
use crate::frozen::rng::StableHash;

#[derive(Default)]
pub(super) struct UsedFonts(Vec<UsedFont>);

pub(super) struct UsedFont {
    face: Arc<Face>,
    codes: GlyphRemapper,
    /// By code, the text that each glyph first stood for.
    texts: Vec<String>,
}

impl UsedFont {
    /// A glyph's number in the subset, and the text that a reader will extract for it.
    pub(super) fn code(&mut self, glyph: u16, text: &str) -> (u16, &str) {
        let code = self.codes.remap(glyph);
        if usize::from(code) == self.texts.len() {
            self.texts.push(text.to_owned());
        }
        (code, &self.texts[usize::from(code)])
    }

    /// Six capitals that tell this subset from another, then the font's name.
    fn name(&self) -> String {
        let hash =
            self.codes.remapped_gids().fold(StableHash::of(&self.face.name), StableHash::number).finish();
        let tag: String = hash.to_le_bytes()[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
        format!("{tag}+{}", self.face.name)
    }
}

impl UsedFonts {
    pub(super) fn entry(&mut self, face: &Arc<Face>) -> (usize, &mut UsedFont) {
        let number = self.0.iter().position(|font| Arc::ptr_eq(&font.face, face)).unwrap_or_else(|| {
            self.0.push(UsedFont {
                face: face.clone(),
                codes: GlyphRemapper::new(),
                texts: vec![String::new()],
            });
            self.0.len() - 1
        });
        (number, &mut self.0[number])
    }

    /// Writes the fonts, and gives the dictionary that names them.
    pub(super) fn write(&self, objects: &mut Objects<'_>) -> Result<Dictionary> {
        let mut names = Dictionary::new();
        for (number, font) in self.0.iter().enumerate() {
            let failed = || {
                Error::system("font", format!("the font {} could not be embedded", font.face.name))
                    .with_hint("Use another font.")
            };
            let (document, dictionary) = describe(font).ok_or_else(failed)?;
            let dictionary = copy(dictionary, &document, objects)?;
            names.set(format!("F{number}"), reference(objects.add(dictionary)?));
        }
        Ok(names)
    }
}

/// A font without its `name` table, which a PDF has no use for, and which can be half of a subset.
fn without_names(font: &[u8]) -> Option<Vec<u8>> {
    let tables = skrifa::FontRef::new(font).ok()?;
    let kept: Vec<_> =
        tables.table_directory().table_records().iter().filter(|table| table.tag() != "name").collect();
    let (count, power) = (kept.len() as u16, kept.len().checked_ilog2()? as u16);
    let mut directory = font[..4].to_vec();
    directory.extend([count, 16 << power, power, count * 16 - (16 << power)].map(u16::to_be_bytes).concat());
    let mut body = Vec::new();
    for table in &kept {
        let offset = (12 + 16 * kept.len() + body.len()) as u32;
        directory.extend(
            [
                table.tag().to_be_bytes(),
                table.checksum().to_be_bytes(),
                offset.to_be_bytes(),
                table.length().to_be_bytes(),
            ]
            .concat(),
        );
        body.extend(tables.table_data(table.tag())?.as_bytes());
        body.resize(body.len().next_multiple_of(4), 0);
    }
    Some([directory, body].concat())
}

/// Has printpdf build the font's objects, by giving it the subset and a page with every glyph on it.
fn describe(font: &UsedFont) -> Option<(lopdf::Document, Object)> {
    let subset = without_names(&subsetter::subset(font.face.bytes(), font.face.index, &font.codes).ok()?)?;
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
    let document = document
        .to_lopdf_document(&PdfSaveOptions { optimize: false, ..PdfSaveOptions::default() }, &mut Vec::new());
    let dictionary =
        document.get_page_fonts(document.page_iter().next()?).ok()?.into_values().next()?.clone();
    Some((document, dictionary.into()))
}

/// Writes out everything that `object` refers to, and gives it back with the new numbers.
fn copy(object: Object, source: &lopdf::Document, objects: &mut Objects<'_>) -> Result<Object> {
    Ok(match object {
        Object::Reference(id) => {
            let target = copy(source.get_object(id).cloned().unwrap_or(Object::Null), source, objects)?;
            reference(objects.add(target)?)
        }
        Object::Array(items) => {
            items.into_iter().map(|item| copy(item, source, objects)).collect::<Result<Vec<_>>>()?.into()
        }
        Object::Dictionary(entries) => {
            let copied = entries.into_iter().map(|(key, value)| Ok((key, copy(value, source, objects)?)));
            copied.collect::<Result<Dictionary>>()?.into()
        }
        Object::Stream(plain) if !plain.dict.has(b"Filter") => stream(plain.dict, plain.content).into(),
        other => other,
    })
}
