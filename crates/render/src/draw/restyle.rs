//! Copies a finished canvas in other colours, and with no line under a given width. A logo is left as it is.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::{Canvas, Colour, Item, Layer, Paint, Pen, Role};

/// A layer is known by its address and by the bits of its thinnest line.
type Copies = HashMap<(usize, u64), (Weak<Layer>, Arc<Layer>)>;

pub struct Restyler {
    /// This is in points.
    thinnest: f64,
    recolour: Box<dyn Fn(Colour) -> Colour + Send + Sync>,
    /// A layer that many pages share has one copy, so that a PDF still holds it once.
    copies: Mutex<Copies>,
}

impl Restyler {
    pub fn new(thinnest: f64, recolour: impl Fn(Colour) -> Colour + Send + Sync + 'static) -> Self {
        Self { thinnest, recolour: Box::new(recolour), copies: Mutex::default() }
    }

    pub fn restyle(&self, page: &Canvas) -> Canvas {
        let mut copies = self.copies.lock().unwrap_or_else(PoisonError::into_inner);
        copies.retain(|_, (original, _)| original.strong_count() > 0);
        self.copy(page, 1.0, &mut copies)
    }

    /// `scale` gives the points in one of the canvas's units.
    fn copy(&self, canvas: &Canvas, scale: f64, copies: &mut Copies) -> Canvas {
        let copy = |item: &Item| match item {
            Item::Shape(path, paint) => Item::Shape(path.clone(), self.paint(*paint, scale)),
            Item::Text { line, at, size, colour } => {
                Item::Text { line: line.clone(), at: *at, size: *size, colour: (self.recolour)(*colour) }
            }
            Item::Layer(layer, place) => {
                Item::Layer(self.layer(layer, scale * place.determinant().abs().sqrt(), copies), *place)
            }
            Item::Bitmap(..) | Item::Group(Role::Logo, _) => item.clone(),
            Item::Group(role, group) => Item::Group(role.clone(), self.copy(group, scale, copies)),
        };
        Canvas { items: canvas.items.iter().map(copy).collect() }
    }

    fn layer(&self, layer: &Arc<Layer>, scale: f64, copies: &mut Copies) -> Arc<Layer> {
        let key = (Arc::as_ptr(layer).addr(), self.least_width(scale).to_bits());
        if let Some((_, known)) = copies.get(&key) {
            return known.clone();
        }
        let copy = self.copy(&layer.canvas, scale, copies).into_layer(layer.bounds);
        copies.insert(key, (Arc::downgrade(layer), copy.clone()));
        copy
    }

    /// The width is rounded up to the places that a file keeps.
    fn least_width(&self, scale: f64) -> f64 {
        (self.thinnest / scale * 1000.0).ceil() / 1000.0
    }

    fn paint(&self, paint: Paint, scale: f64) -> Paint {
        let colour = (self.recolour)(paint.colour());
        match paint {
            Paint::Fill(_) => Paint::Fill(colour),
            Paint::Glyph(_) => Paint::Glyph(colour),
            Paint::Stroke(pen) => {
                Paint::Stroke(Pen { colour, width: pen.width.max(self.least_width(scale)), ..pen })
            }
        }
    }
}
