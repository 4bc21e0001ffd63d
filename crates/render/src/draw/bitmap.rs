//! A picture made of pixels, such as a school's logo.

use std::sync::OnceLock;

use mazepress_base::geom::INCH;

use super::{Canvas, Item};

pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    /// Each has its red, green and blue, and the rows run from the top. None is see-through.
    pub pixels: Vec<[u8; 3]>,
    /// Its PNG file is kept, since every SVG of a job holds it.
    pub png: OnceLock<Vec<u8>>,
}

impl Bitmap {
    pub fn new(width: u32, height: u32, pixels: Vec<[u8; 3]>) -> Self {
        Self { width, height, pixels, png: OnceLock::new() }
    }

    pub fn is_grey(&self) -> bool {
        self.pixels.iter().all(|&[red, green, blue]| red == green && green == blue)
    }
}

impl Canvas {
    /// Gives the pixels to an inch of its coarsest bitmap, if it has one.
    pub fn coarsest_dpi(&self) -> Option<f64> {
        let dpi = |item: &Item| match item {
            Item::Bitmap(bitmap, place) => Some(
                INCH * (f64::from(bitmap.width) * f64::from(bitmap.height) / place.determinant().abs())
                    .sqrt(),
            ),
            Item::Layer(layer, place) => {
                Some(layer.canvas.coarsest_dpi()? / place.determinant().abs().sqrt())
            }
            Item::Group(_, group) => group.coarsest_dpi(),
            Item::Shape(..) | Item::Text { .. } => None,
        };
        self.items.iter().filter_map(dpi).min_by(f64::total_cmp)
    }
}
