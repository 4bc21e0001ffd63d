//! An SVG logo as filled shapes.

use kurbo::Shape as _;
use mazepress_base::geom::{Affine, BezPath, Point, Rect, fit_within};
use mazepress_render::draw::{Canvas, Colour, Paint};
use usvg::tiny_skia_path::{self as skia, PathSegment};
use usvg::{FillRule, Group, Node, PaintOrder, Path, Transform, Tree};

/// A logo of more segments than this would slow every page, so it is drawn as pixels.
const MOST_SEGMENTS: usize = 30_000;
/// The shapes are scaled to this box, in which a file's three decimal places are plenty.
const BOX: Rect = Rect::new(0.0, 0.0, 100.0, 100.0);

pub(crate) struct Outlines {
    /// Each has its opacity.
    shapes: Vec<(BezPath, Paint, f32)>,
    segments: usize,
}

fn affine(own: Transform) -> Affine {
    Affine::new([own.sx, own.ky, own.kx, own.sy, own.tx, own.ty].map(f64::from))
}

fn bezier(path: &skia::Path) -> BezPath {
    let at = |point: skia::Point| Point::new(point.x.into(), point.y.into());
    let mut piece = BezPath::new();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => piece.move_to(at(to)),
            PathSegment::LineTo(to) => piece.line_to(at(to)),
            PathSegment::QuadTo(pull, to) => piece.quad_to(at(pull), at(to)),
            PathSegment::CubicTo(first, second, to) => piece.curve_to(at(first), at(second), at(to)),
            PathSegment::Close => piece.close_path(),
        }
    }
    piece
}

/// Drawing programs often wrap a logo in a rectangular clip that cuts nothing off.
fn is_uncut(group: &Group) -> bool {
    let Some(clip) = group.clip_path() else { return group.mask().is_none() };
    let mut inner = Outlines { shapes: Vec::new(), segments: 0 };
    let window = inner.add_group(clip.root(), affine(clip.transform()), 1.0).and(inner.shapes.first());
    let Some(((window, ..), ink)) = window.zip(group.stroke_bounding_box()) else { return false };
    let ink = Rect::new(ink.left().into(), ink.top().into(), ink.right().into(), ink.bottom().into());
    let frame = window.bounding_box();
    group.mask().is_none()
        && clip.clip_path().is_none()
        && window.area().abs() > frame.area() * 0.999
        && frame.inflate(frame.width() / 100.0, frame.height() / 100.0).contains_rect(ink)
}

impl Outlines {
    /// Gives `None` for a drawing that needs clips, masks, dashes or bitmaps, or that has no ink.
    pub(super) fn of(tree: &Tree) -> Option<Self> {
        let mut outlines = Self { shapes: Vec::new(), segments: 0 };
        outlines.add_group(tree.root(), Affine::IDENTITY, 1.0)?;
        // A white ground is not part of the mark, and would show on tinted paper.
        let ground = outlines.shapes.iter().take_while(|shape| shape.1.colour() == Colour::WHITE).count();
        let ink = outlines.bounds(ground)?;
        let page = Rect::new(0.0, 0.0, tree.size().width().into(), tree.size().height().into());
        let is_on_page = page.inflate(page.width() / 50.0, page.height() / 50.0).contains_rect(ink);
        let is_ground = |shape: &(BezPath, Paint, f32)| {
            shape.1.colour() == Colour::WHITE && shape.0.area().abs() > page.area() * 0.99
        };
        let grounds = outlines.shapes.iter().take_while(|shape| is_ground(shape)).count();
        outlines.shapes.drain(..grounds);
        let to_box = fit_within(outlines.bounds(0)?, BOX);
        outlines.shapes.iter_mut().for_each(|(path, ..)| path.apply_affine(to_box));
        (is_on_page && ink.size().min_side() > 0.0 && to_box.is_finite()).then_some(outlines)
    }

    /// Keeps every shape where the page has it.
    pub(super) fn uncropped(tree: &Tree) -> Option<Self> {
        let mut outlines = Self { shapes: Vec::new(), segments: 0 };
        outlines.add_group(tree.root(), Affine::IDENTITY, 1.0).map(|()| outlines)
    }

    fn bounds(&self, skipped: usize) -> Option<Rect> {
        self.shapes[skipped..].iter().map(|(path, ..)| path.bounding_box()).reduce(|all, one| all.union(one))
    }

    fn add_group(&mut self, group: &Group, outer: Affine, opacity: f32) -> Option<()> {
        let (transform, opacity) = (outer * affine(group.transform()), opacity * group.opacity().get());
        is_uncut(group).then_some(())?;
        group.children().iter().try_for_each(|child| match child {
            Node::Group(inner) => self.add_group(inner, transform, opacity),
            Node::Path(path) if path.is_visible() => self.add_path(path, transform, opacity),
            Node::Path(_) => Some(()),
            _ => None,
        })
    }

    fn count(&mut self, path: &skia::Path) -> Option<()> {
        self.segments += path.len();
        (self.segments <= MOST_SEGMENTS).then_some(())
    }

    fn add_path(&mut self, path: &Path, transform: Affine, opacity: f32) -> Option<()> {
        let colour = |paint: &usvg::Paint| match paint {
            usvg::Paint::Color(colour) => Some(Colour([colour.red, colour.green, colour.blue])),
            _ => None,
        };
        self.count(path.data())?;
        let first = self.shapes.len();
        if let Some(fill) = path.fill() {
            let paint = if fill.rule() == FillRule::EvenOdd { Paint::Fill } else { Paint::Glyph };
            let opacity = opacity * fill.opacity().get();
            self.shapes.push((transform * bezier(path.data()), paint(colour(fill.paint())?), opacity));
        }
        if let Some(stroke) = path.stroke() {
            let outline =
                path.data().stroke(&stroke.to_tiny_skia(), 1.0).filter(|_| stroke.dasharray().is_none())?;
            self.count(&outline)?;
            let opacity = opacity * stroke.opacity().get();
            self.shapes.push((transform * bezier(&outline), Paint::Glyph(colour(stroke.paint())?), opacity));
        }
        if path.paint_order() == PaintOrder::StrokeAndFill {
            self.shapes[first..].reverse();
        }
        // Only pixels can show one shape through another.
        let is_over_ink = first > 0 && self.shapes[first..].iter().any(|shape| shape.2 < 1.0);
        (!is_over_ink).then_some(())
    }

    pub(super) fn on(&self, paper: Colour) -> (Canvas, Rect) {
        let mut canvas = Canvas::default();
        for (path, paint, opacity) in &self.shapes {
            let colour = paper.towards(paint.colour(), f64::from(*opacity));
            let paint = if let Paint::Fill(_) = paint { Paint::Fill(colour) } else { Paint::Glyph(colour) };
            canvas.paint(path.clone(), paint);
        }
        (canvas, self.bounds(0).unwrap_or(BOX))
    }
}
