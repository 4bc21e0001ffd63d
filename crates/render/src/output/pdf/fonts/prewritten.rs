//! A font's objects, written out once. Each file that uses them has only to fill in their numbers.

use std::io::{self, Write};

use lopdf::{Document, Object};
use mazepress_base::error::Result;

use crate::output::pdf::objects::Objects;

#[derive(Default)]
struct Text {
    bytes: Vec<u8>,
    /// Each is a place in the bytes, and the index of the object that is referred to there.
    gaps: Vec<(usize, u32)>,
}

/// Each object comes after all that it refers to.
#[derive(Default)]
pub(super) struct Prewritten(Vec<Text>);

impl Prewritten {
    /// Spells `root`, and everything in `source` that it leads to.
    pub(super) fn new(root: &Object, source: &Document) -> io::Result<Self> {
        let mut prewritten = Self::default();
        prewritten.add(root, source).map(|_| prewritten)
    }

    fn add(&mut self, object: &Object, source: &Document) -> io::Result<u32> {
        let mut text = Text::default();
        self.spell(object, source, &mut text)?;
        text.bytes.shrink_to_fit();
        self.0.push(text);
        Ok(self.0.len() as u32 - 1)
    }

    fn spell(&mut self, object: &Object, source: &Document, text: &mut Text) -> io::Result<()> {
        match object {
            Object::Reference(id) => {
                let index = self.add(source.get_object(*id).unwrap_or(&Object::Null), source)?;
                text.gaps.push((text.bytes.len(), index));
            }
            Object::Array(items) => {
                text.bytes.push(b'[');
                for (place, item) in items.iter().enumerate() {
                    text.bytes.extend((place > 0).then_some(b' '));
                    self.spell(item, source, text)?;
                }
                text.bytes.push(b']');
            }
            Object::Dictionary(entries) => {
                text.bytes.extend(b"<<");
                for (key, value) in entries {
                    lopdf::Writer::write_object(&mut text.bytes, &Object::Name(key.clone()))?;
                    text.bytes.push(b' ');
                    self.spell(value, source, text)?;
                }
                text.bytes.extend(b">>");
            }
            other => lopdf::Writer::write_object(&mut text.bytes, other)?,
        }
        Ok(())
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.iter().map(|text| text.bytes.len()).sum()
    }

    /// Writes every object, and gives the number of the root.
    pub(super) fn write(&self, objects: &mut Objects<'_>) -> Result<u32> {
        let first = objects.reserve(self.0.len() as u32);
        for (id, text) in (first..).zip(&self.0) {
            objects.put_written(id, |out| {
                let mut done = 0;
                for &(place, index) in &text.gaps {
                    out.extend_from_slice(&text.bytes[done..place]);
                    write!(out, "{} 0 R", first + index)?;
                    done = place;
                }
                out.write_all(&text.bytes[done..])
            })?;
        }
        Ok(first + self.0.len() as u32 - 1)
    }
}
