//! Takes out of a subset what a PDF has no use for, which can be more than half of it.

use skrifa::FontRef;
use skrifa::raw::TableProvider;
use skrifa::raw::tables::compute_checksum;
use skrifa::raw::types::Tag;

/// These tables hold the programs that fit outlines to the pixels of a screen.
const HINTS: [&[u8; 4]; 3] = [b"cvt ", b"fpgm", b"prep"];
const GLYPH_HEADER: usize = 10;

/// These are the flags of a composite glyph's component.
const WIDE_ARGUMENTS: u16 = 0x1;
const MORE_COMPONENTS: u16 = 0x20;
const HAS_INSTRUCTIONS: u16 = 0x100;
/// Each of these flags adds a scale of so many bytes.
const SCALES: [(u16, usize); 3] = [(0x8, 2), (0x40, 4), (0x80, 8)];

fn number_at(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_be_bytes(*bytes.get(at..)?.first_chunk()?))
}

/// Gives one entry of the `glyf` table with no instructions.
fn unhinted(glyph: &[u8]) -> Option<Vec<u8>> {
    let Some(contours) = number_at(glyph, 0) else { return Some(Vec::new()) };
    if contours.cast_signed() >= 0 {
        let length_at = GLYPH_HEADER + 2 * usize::from(contours);
        let points = glyph.get(length_at + 2 + usize::from(number_at(glyph, length_at)?)..)?;
        return Some([&glyph[..length_at], &[0, 0], points].concat());
    }
    let mut kept = glyph.get(..GLYPH_HEADER)?.to_vec();
    loop {
        let (at, flags) = (kept.len(), number_at(glyph, kept.len())?);
        let scale = SCALES.iter().find(|scale| flags & scale.0 != 0).map_or(0, |scale| scale.1);
        let length = if flags & WIDE_ARGUMENTS == 0 { 6 } else { 8 } + scale;
        kept.extend((flags & !HAS_INSTRUCTIONS).to_be_bytes());
        kept.extend(glyph.get(at + 2..at + length)?);
        if flags & MORE_COMPONENTS == 0 {
            return Some(kept);
        }
    }
}

/// Gives new `glyf` and `loca` tables. A font with outlines of another format has none.
fn unhinted_glyphs(font: &FontRef<'_>) -> Option<[Vec<u8>; 2]> {
    let (places, glyphs) = (font.loca(None).ok()?, font.table_data(Tag::new(b"glyf"))?);
    let has_short_places = font.head().ok()?.index_to_loc_format() == 0;
    let (mut glyf, mut loca) = (Vec::new(), Vec::new());
    for index in 0..=places.len() {
        if has_short_places {
            loca.extend(((glyf.len() / 2) as u16).to_be_bytes());
        } else {
            loca.extend((glyf.len() as u32).to_be_bytes());
        }
        if let Some((start, end)) = places.get_raw(index).zip(places.get_raw(index + 1)) {
            glyf.extend(unhinted(glyphs.as_bytes().get(start as usize..end as usize)?)?);
            glyf.resize(glyf.len().next_multiple_of(2), 0);
        }
    }
    Some([glyf, loca])
}

fn assembled(version: &[u8], tables: &[(Tag, &[u8])]) -> Option<Vec<u8>> {
    let (count, power) = (tables.len() as u16, tables.len().checked_ilog2()? as u16);
    let (mut directory, mut body) = (version.to_vec(), Vec::new());
    directory.extend([count, 16 << power, power, count * 16 - (16 << power)].map(u16::to_be_bytes).concat());
    for &(tag, table) in tables {
        let offset = 12 + 16 * tables.len() + body.len();
        directory.extend(tag.to_be_bytes());
        directory.extend(
            [compute_checksum(table), offset as u32, table.len() as u32].map(u32::to_be_bytes).concat(),
        );
        body.extend(table);
        body.resize(body.len().next_multiple_of(4), 0);
    }
    Some([directory, body].concat())
}

/// Leaves out a font's names, and its hints unless it keeps them. A few fonts build their letters with their hints.
pub(super) fn slimmed(bytes: &[u8], keeps_hints: bool) -> Option<Vec<u8>> {
    let font = FontRef::new(bytes).ok()?;
    let glyphs = if keeps_hints { None } else { unhinted_glyphs(&font) };
    let table = |tag: Tag| match (&tag.to_be_bytes(), &glyphs) {
        (b"name", _) => None,
        (b"glyf", Some([glyf, _])) => Some((tag, &glyf[..])),
        (b"loca", Some([_, loca])) => Some((tag, &loca[..])),
        (name, Some(_)) if HINTS.contains(&name) => None,
        _ => Some((tag, font.table_data(tag)?.as_bytes())),
    };
    let tags = font.table_directory().table_records().iter().map(|record| record.tag());
    assembled(&bytes[..4], &tags.filter_map(table).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Face;

    #[test]
    fn every_glyph_keeps_its_outline() {
        let (mut folders, mut saved) =
            (vec![std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fonts")], 0);
        while let Some(path) = folders.pop() {
            folders.extend(path.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()));
            if path.extension().is_none_or(|ending| ending != "ttf") {
                continue;
            }
            let whole = std::fs::read(&path).unwrap();
            let [hinted, slim] = [true, false].map(|keeps_hints| slimmed(&whole, keeps_hints).unwrap());
            saved += hinted.len().saturating_sub(slim.len());
            let glyphs = FontRef::new(&whole).unwrap().maxp().unwrap().num_glyphs();
            let [before, after] = [whole, slim].map(|bytes| Face::embedded(bytes).unwrap());
            assert!((0..glyphs).all(|glyph| before.outline(glyph) == after.outline(glyph)), "{path:?}");
        }
        assert!(saved > 100_000);
    }
}
