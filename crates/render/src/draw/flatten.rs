//! Copies of a canvas as plain shapes.

use mazepress_base::geom::Affine;

use super::{Canvas, Colour, Item, Mark, Paint, Pen};

impl Canvas {
    /// Gives a picture of it, which has no text to be read out or to be too small.
    pub fn as_picture(&self) -> Self {
        let mut picture = Self::default();
        for item in &self.items {
            match item {
                Item::Text { line, at, size, colour } => {
                    let placed = Affine::translate(at.to_vec2()) * Affine::scale(*size);
                    picture.paint(placed * line.outline(), Paint::Glyph(*colour));
                }
                Item::Layer(layer, place) => {
                    picture.place(layer.canvas.as_picture().into_layer(layer.bounds), *place)
                }
                Item::Group(_, group) => picture.items.extend(group.as_picture().items),
                Item::Shape(..) | Item::Bitmap(..) => picture.items.push(item.clone()),
            }
        }
        picture
    }

    /// Gives a border that is so wide all round everything in it, to be put under it.
    pub fn halo(&self, colour: Colour, width: f64) -> Self {
        let mut halo = Self::default();
        self.each_mark(Affine::IDENTITY, &mut |mark| {
            let Mark::Shape(path, paint, transform) = mark else { return };
            let own = if let Paint::Stroke(pen) = paint {
                pen.width * transform.determinant().abs().sqrt()
            } else {
                0.0
            };
            halo.paint(transform * path.clone(), Paint::Glyph(colour));
            halo.stroke(transform * path.clone(), Pen::new(colour, own + 2.0 * width));
        });
        halo
    }
}
