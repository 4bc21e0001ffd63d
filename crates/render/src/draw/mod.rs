//! The display list that every format is written from, and shaped text.

mod bitmap;
mod bundled;
pub mod emoji;
mod face;
mod flatten;
mod fonts;
mod known_lines;
mod line;
pub mod maths;
mod paragraph;
mod restyle;
mod role;
pub mod shapes;
mod sums;
mod text;

use std::sync::{Arc, OnceLock};

pub use bitmap::Bitmap;
pub(crate) use face::Face;
pub use fonts::Fonts;
pub(crate) use line::Glyph;
pub use line::{Line, Weight};
use mazepress_base::geom::{Affine, BezPath, Point, Rect, Size};
pub use paragraph::{Align, LEADING, Paragraph, SMALLEST_TYPE};
pub use restyle::Restyler;
pub use role::{Role, Spoken, Tag};
pub use sums::sums;

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const BLACK: Self = Self::grey(0);
    pub const WHITE: Self = Self::grey(255);

    pub const fn grey(level: u8) -> Self {
        Self([level; 3])
    }

    pub fn is_grey(self) -> bool {
        self == Self::grey(self.0[0])
    }

    /// Gives the grey that a copier makes of it, from 0 to 255.
    pub fn lightness(self) -> f64 {
        let [red, green, blue] = self.0.map(f64::from);
        (299.0 * red + 587.0 * green + 114.0 * blue) / 1000.0
    }

    pub fn towards(self, other: Self, share: f64) -> Self {
        let mix = |from: u8, to: u8| (f64::from(from) + (f64::from(to) - f64::from(from)) * share).round();
        Self([0, 1, 2].map(|channel| mix(self.0[channel], other.0[channel]) as u8))
    }

    /// Gives black or white, whichever shows better beside it.
    pub fn opposite(self) -> Self {
        if self.lightness() < 140.0 { Self::WHITE } else { Self::BLACK }
    }

    pub fn hex(self) -> String {
        let [red, green, blue] = self.0;
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

/// How a line ends. Round ends go with round corners, the others with sharp ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cap {
    Flat,
    Round,
    Square,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub colour: Colour,
    pub width: f64,
    pub cap: Cap,
    /// The lengths of a dash and of a gap.
    pub dash: Option<[f64; 2]>,
}

impl Pen {
    pub fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, cap: Cap::Round, dash: None }
    }

    pub fn with_cap(self, cap: Cap) -> Self {
        Self { cap, ..self }
    }

    pub fn dashed(self, dash: f64, gap: f64) -> Self {
        Self { dash: Some([dash, gap]), ..self }
    }

    /// A dash of no length is lost by some renderers, so a dot is a very short one.
    pub fn dotted(self, spacing: f64) -> Self {
        // Rounded to the places that a file keeps, or a PNG's dots would drift from a PDF's.
        self.with_cap(Cap::Round).dashed(0.002, (spacing * 1000.0).round() / 1000.0 - 0.002)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    /// By the even-odd rule, so an outline may be traced in any direction.
    Fill(Colour),
    /// By the non-zero rule, which the outlines in fonts need.
    Glyph(Colour),
    Stroke(Pen),
}

impl Paint {
    pub fn colour(self) -> Colour {
        match self {
            Self::Fill(colour) | Self::Glyph(colour) | Self::Stroke(Pen { colour, .. }) => colour,
        }
    }
}

#[derive(Clone)]
pub enum Item {
    Shape(BezPath, Paint),
    /// `at` is the left end of the baseline.
    Text {
        line: Line,
        at: Point,
        size: f64,
        colour: Colour,
    },
    Layer(Arc<Layer>, Affine),
    /// The transform places a square of side 1, which the pixels fill.
    Bitmap(Arc<Bitmap>, Affine),
    Group(Role, Canvas),
}

/// One step of a walk through a canvas, with its layers opened and its text as outlines.
pub(crate) enum Mark<'a> {
    Shape(&'a BezPath, Paint, Affine),
    Bitmap(&'a Bitmap, Affine),
    Open(&'a Role, &'a Canvas),
    Close,
}

/// Items that may be placed many times, and that a PDF stores once.
pub struct Layer {
    pub canvas: Canvas,
    /// Nothing is drawn outside this.
    pub bounds: Rect,
    /// An exporter's encoding of the items, so that it can be made ahead on another thread.
    pub encoded: OnceLock<Vec<u8>>,
}

/// Items, from the bottom up.
#[derive(Clone, Default)]
pub struct Canvas {
    pub items: Vec<Item>,
}

impl Canvas {
    pub fn paint(&mut self, path: BezPath, paint: Paint) {
        if !path.elements().is_empty() {
            self.items.push(Item::Shape(path, paint));
        }
    }

    pub fn fill(&mut self, path: BezPath, colour: Colour) {
        self.paint(path, Paint::Fill(colour));
    }

    pub fn stroke(&mut self, path: BezPath, pen: Pen) {
        self.paint(path, Paint::Stroke(pen));
    }

    pub fn outlined(&mut self, path: BezPath, inside: Colour, pen: Pen) {
        self.fill(path.clone(), inside);
        self.stroke(path, pen);
    }

    pub fn text(&mut self, line: Line, at: Point, size: f64, colour: Colour) {
        self.items.push(Item::Text { line, at, size, colour });
    }

    /// Capitals and digits with their middle at `centre`.
    pub fn centred_text(&mut self, line: Line, centre: Point, size: f64, colour: Colour) {
        let at = Point::new(centre.x - line.width * size / 2.0, centre.y + size * 0.355);
        self.text(line, at, size, colour);
    }

    pub fn place(&mut self, layer: Arc<Layer>, transform: Affine) {
        if !layer.canvas.items.is_empty() {
            self.items.push(Item::Layer(layer, transform));
        }
    }

    pub fn add_group(&mut self, role: Role, group: Self) {
        if !group.items.is_empty() {
            self.items.push(Item::Group(role, group));
        }
    }

    /// Puts all that `draw` draws in one group.
    pub fn group<T>(&mut self, role: Role, draw: impl FnOnce(&mut Self) -> T) -> T {
        let mut group = Self::default();
        let outcome = draw(&mut group);
        self.add_group(role, group);
        outcome
    }

    /// Like `group`, but adds to the last item if that is a group of the same role, as a list's next item must.
    pub fn carry_on<T>(&mut self, role: Role, draw: impl FnOnce(&mut Self) -> T) -> T {
        match self.items.last_mut() {
            Some(Item::Group(last, group)) if *last == role => draw(group),
            _ => self.group(role, draw),
        }
    }

    pub fn into_layer(self, bounds: Rect) -> Arc<Layer> {
        Arc::new(Layer { canvas: self, bounds, encoded: OnceLock::new() })
    }

    pub(crate) fn each_mark(&self, transform: Affine, visit: &mut dyn FnMut(Mark<'_>)) {
        for item in &self.items {
            match item {
                Item::Shape(path, paint) => visit(Mark::Shape(path, *paint, transform)),
                Item::Layer(layer, inner) => layer.canvas.each_mark(transform * *inner, visit),
                Item::Bitmap(bitmap, inner) => visit(Mark::Bitmap(bitmap, transform * *inner)),
                Item::Text { line, at, size, colour } => {
                    let placed = transform * Affine::translate(at.to_vec2()) * Affine::scale(*size);
                    visit(Mark::Shape(&(placed * line.outline()), Paint::Glyph(*colour), Affine::IDENTITY));
                }
                Item::Group(role, group) => {
                    visit(Mark::Open(role, group));
                    group.each_mark(transform, visit);
                    visit(Mark::Close);
                }
            }
        }
    }

    /// Whether `test` holds for any item, in a group or a layer or not.
    pub fn any(&self, test: &mut dyn FnMut(&Item) -> bool) -> bool {
        self.items.iter().any(|item| {
            test(item)
                || match item {
                    Item::Layer(layer, _) => layer.canvas.any(test),
                    Item::Group(_, group) => group.any(test),
                    Item::Shape(..) | Item::Text { .. } | Item::Bitmap(..) => false,
                }
        })
    }

    pub fn is_grey(&self) -> bool {
        !self.any(&mut |item| match item {
            Item::Shape(_, paint) => !paint.colour().is_grey(),
            Item::Text { colour, .. } => !colour.is_grey(),
            Item::Bitmap(bitmap, _) => !bitmap.is_grey(),
            Item::Layer(..) | Item::Group(..) => false,
        })
    }
}

pub struct Page {
    pub size: Size,
    pub canvas: Canvas,
}
