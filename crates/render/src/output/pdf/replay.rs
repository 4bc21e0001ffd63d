//! Turns a page of a PDF that mazepress wrote back into shapes, for a printer that takes only pixels. It knows just
//! the operators that `content.rs` writes, and gives up at any other, so it never leaves part of a page out.

use std::collections::HashMap;
use std::sync::Arc;

use lopdf::content::{Content, Operation};
use lopdf::{Dictionary, Document, Object, ObjectId};
use mazepress_base::geom::{Affine, BezPath, Point, Size};

use super::{PRODUCER, UPSIDE_DOWN};
use crate::draw::{Bitmap, Canvas, Cap, Colour, Face, Item, Page, Paint, Pen};

/// A page past any of these is not one that mazepress wrote.
const DEEPEST_FORM: usize = 8;
const MOST_BYTES: usize = 1 << 29;

pub struct Replay<'a> {
    document: &'a Document,
    fonts: HashMap<ObjectId, Arc<Face>>,
    /// The page in hand may unpack to this many more bytes.
    room: usize,
}

/// What `q` saves and `Q` restores.
#[derive(Clone)]
struct State {
    transform: Affine,
    fill: Colour,
    pen: Pen,
    font: Option<(Arc<Face>, f64)>,
}

/// One stream of operators, as far as it has been read.
struct Stream<'a> {
    resources: &'a Dictionary,
    depth: usize,
    state: State,
    saved: Vec<State>,
    path: BezPath,
    text_at: Affine,
}

fn numbers(objects: &[Object]) -> Option<Vec<f64>> {
    let number = |object: &Object| object.as_float().ok().map(f64::from).filter(|number| number.is_finite());
    objects.iter().map(number).collect()
}

fn colour(levels: &[f64]) -> Option<Colour> {
    let byte = |level: f64| (level * 255.0).round() as u8;
    match *levels {
        [grey] => Some(Colour::grey(byte(grey))),
        [red, green, blue] => Some(Colour([red, green, blue].map(byte))),
        _ => None,
    }
}

impl Stream<'_> {
    /// Obeys an operator that takes only numbers.
    fn obey(&mut self, operator: &str, operands: &[f64], canvas: &mut Canvas) -> Option<()> {
        let (state, is_open) = (&mut self.state, !self.path.elements().is_empty());
        let at = |x: f64, y: f64| state.transform * Point::new(x, y);
        match (operator, operands) {
            ("q", []) => self.saved.push(state.clone()),
            ("Q", []) => *state = self.saved.pop()?,
            ("cm", &[a, b, c, d, e, f]) => state.transform *= Affine::new([a, b, c, d, e, f]),
            ("Tm", &[a, b, c, d, e, f]) => self.text_at = Affine::new([a, b, c, d, e, f]),
            ("g" | "rg", levels) => state.fill = colour(levels)?,
            ("G" | "RG", levels) => state.pen.colour = colour(levels)?,
            ("w", &[width]) => state.pen.width = width,
            ("J", &[cap]) => state.pen.cap = *[Cap::Flat, Cap::Round, Cap::Square].get(cap as usize)?,
            ("m", &[x, y]) => self.path.move_to(at(x, y)),
            ("l", &[x, y]) if is_open => self.path.line_to(at(x, y)),
            ("c", &[a, b, c, d, x, y]) if is_open => self.path.curve_to(at(a, b), at(c, d), at(x, y)),
            ("h", []) if is_open => self.path.close_path(),
            ("f*", []) => canvas.paint(std::mem::take(&mut self.path), Paint::Fill(state.fill)),
            ("f", []) => canvas.paint(std::mem::take(&mut self.path), Paint::Glyph(state.fill)),
            ("S", []) => {
                let (scale, pen) = (state.transform.determinant().abs().sqrt(), state.pen);
                let dash = pen.dash.map(|lengths| lengths.map(|length| length * scale));
                canvas.stroke(std::mem::take(&mut self.path), Pen { width: pen.width * scale, dash, ..pen });
            }
            // A pen's corners follow from its ends.
            ("j" | "BT" | "ET" | "EMC", _) => {}
            _ => return None,
        }
        Some(())
    }

    /// Each item is a string of glyphs, or a step back in thousandths of an em.
    fn show(&mut self, items: &[Object], canvas: &mut Canvas) -> Option<()> {
        let ((face, size), mut outlines) = (self.state.font.as_ref()?, BezPath::new());
        for item in items {
            let Ok(codes) = item.as_str() else {
                self.text_at *= Affine::translate((-f64::from(item.as_float().ok()?) / 1000.0 * size, 0.0));
                continue;
            };
            for glyph in codes.as_chunks().0.iter().map(|&code| u16::from_be_bytes(code)) {
                let upright = Affine::scale_non_uniform(*size, -size);
                outlines.extend(self.state.transform * self.text_at * upright * face.outline(glyph));
                self.text_at *= Affine::translate((face.advance(glyph) * size, 0.0));
            }
        }
        canvas.paint(outlines, Paint::Glyph(self.state.fill));
        Some(())
    }
}

impl<'a> Replay<'a> {
    /// Gives `None` for another program's PDF, whose fonts could be read wrongly.
    pub fn new(document: &'a Document) -> Option<Self> {
        let info = document.trailer.get_deref(b"Info", document).and_then(Object::as_dict).ok()?;
        (info.get(b"Producer").and_then(Object::as_str).ok()? == PRODUCER.as_bytes()).then(|| Self {
            document,
            fonts: HashMap::new(),
            room: 0,
        })
    }

    pub fn page(&mut self, id: ObjectId, size: Size) -> Option<Page> {
        let page = self.document.get_dictionary(id).ok().filter(|page| !page.has(b"Rotate"))?;
        let transform = Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, size.height]);
        let state = State { transform, fill: Colour::BLACK, pen: Pen::new(Colour::BLACK, 1.0), font: None };
        let (content, mut canvas) = (self.entry(page, b"Contents")?.as_stream().ok()?, Canvas::default());
        self.room = MOST_BYTES;
        self.play(content, page, state, 0, &mut canvas).map(|()| Page { size, canvas })
    }

    fn entry(&self, dictionary: &'a Dictionary, key: &[u8]) -> Option<&'a Object> {
        dictionary.get_deref(key, self.document).ok()
    }

    fn resource(&self, stream: &Stream<'a>, kind: &[u8], name: &Object) -> Option<ObjectId> {
        self.entry(stream.resources, kind)?
            .as_dict()
            .ok()?
            .get(name.as_name().ok()?)
            .ok()?
            .as_reference()
            .ok()
    }

    fn font(&mut self, id: ObjectId) -> Option<Arc<Face>> {
        if !self.fonts.contains_key(&id) {
            let inner = self
                .entry(self.document.get_dictionary(id).ok()?, b"DescendantFonts")?
                .as_array()
                .ok()?
                .first()?;
            let inner = self.document.dereference(inner).ok()?.1.as_dict().ok()?;
            let description = self.entry(inner, b"FontDescriptor")?.as_dict().ok()?;
            let file = self.entry(description, b"FontFile2").or(self.entry(description, b"FontFile3"))?;
            let bytes = file.as_stream().ok()?.get_plain_content_with_limit(MOST_BYTES).ok()?;
            self.fonts.insert(id, Face::embedded(bytes)?);
        }
        self.fonts.get(&id).cloned()
    }

    fn bitmap(&mut self, image: &lopdf::Stream) -> Option<Arc<Bitmap>> {
        let side = |key: &[u8]| u32::try_from(image.dict.get(key).ok()?.as_i64().ok()?).ok();
        let (width, height) = (side(b"Width")?, side(b"Height")?);
        let bytes = image.get_plain_content_with_limit(self.room).ok()?;
        self.room = self.room.checked_sub(bytes.len())?;
        let is_whole = bytes.len() as u128 == u128::from(width) * u128::from(height) * 3;
        is_whole.then(|| Arc::new(Bitmap::new(width, height, bytes.as_chunks().0.to_vec())))
    }

    /// `owner` is the page or the form that has the content's resources.
    fn play(
        &mut self,
        content: &lopdf::Stream,
        owner: &'a Dictionary,
        state: State,
        depth: usize,
        canvas: &mut Canvas,
    ) -> Option<()> {
        let bytes = content.get_plain_content_with_limit(self.room).ok()?;
        self.room = self.room.checked_sub(bytes.len())?;
        let resources = self.entry(owner, b"Resources")?.as_dict().ok()?;
        let mut stream = Stream {
            resources,
            depth,
            state,
            saved: Vec::new(),
            path: BezPath::new(),
            text_at: Affine::IDENTITY,
        };
        Content::decode_iter(&bytes)
            .try_for_each(|operation| self.step(&operation.ok()?, &mut stream, canvas))
    }

    fn step(&mut self, operation: &Operation, stream: &mut Stream<'a>, canvas: &mut Canvas) -> Option<()> {
        match (operation.operator.as_str(), &operation.operands[..]) {
            ("Do", [name]) if stream.depth < DEEPEST_FORM => {
                let form = self
                    .document
                    .get_object(self.resource(stream, b"XObject", name)?)
                    .ok()?
                    .as_stream()
                    .ok()?;
                if form.dict.has(b"Width") {
                    canvas.items.push(Item::Bitmap(self.bitmap(form)?, stream.state.transform * UPSIDE_DOWN));
                } else {
                    self.play(form, &form.dict, stream.state.clone(), stream.depth + 1, canvas)?;
                }
            }
            ("Tf", [name, size]) => {
                let face = self.font(self.resource(stream, b"Font", name)?)?;
                stream.state.font = Some((face, size.as_float().ok()?.into()));
            }
            ("TJ", [Object::Array(items)]) => stream.show(items, canvas)?,
            ("d", [Object::Array(lengths), _]) => stream.state.pen.dash = numbers(lengths)?.try_into().ok(),
            ("BDC" | "BMC", _) => {}
            (operator, operands) => stream.obey(operator, &numbers(operands)?, canvas)?,
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Description, Writer};
    use super::*;

    #[test]
    fn a_bitmap_comes_back_in_its_place() {
        let (size, place) = (Size::new(100.0, 200.0), Affine::new([20.0, 0.0, 0.0, 40.0, 5.0, 7.0]));
        let (pixels, mut bytes) = (vec![[1, 2, 3], [4, 5, 6]], Vec::new());
        let canvas = Canvas { items: vec![Item::Bitmap(Arc::new(Bitmap::new(1, 2, pixels.clone())), place)] };
        let mut writer = Writer::new(&mut bytes, size, 1, Some(1));
        writer.page(0, &Page { size, canvas }).unwrap();
        writer
            .finish(
                &Description { title: "", language: "en", bookmarks: &[], duplex: None },
                &Default::default(),
            )
            .unwrap();
        let document = Document::load_mem(&bytes).unwrap();
        let page = Replay::new(&document).unwrap().page(document.get_pages()[&1], size).unwrap();
        assert!(
            matches!(&page.canvas.items[..], [Item::Bitmap(own, at)] if own.pixels == pixels && *at == place)
        );
    }
}
