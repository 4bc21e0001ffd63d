//! The boxes of a skill maze, drawn to suit its story. Each lies round the origin, and lengths are in points.

use std::sync::Arc;

use mazepress_base::geom::{Affine, BezPath, Point, Rect, Size, Vec2, polygon, polyline};
use mazepress_mazes::frozen::shape::Outline;
use mazepress_render::draw::shapes::{circle, lozenge, rosette};
use mazepress_render::draw::{Canvas, Colour, Layer, Pen};

use crate::figure::{Cast, Palette, Topic};
use crate::locale::{Story, Tale};

/// Each kind of box is drawn in this many ways, so that a grid does not look stamped.
pub(super) const VARIANTS: u32 = 4;
/// A quarter of an outline is a curve with handles of one of these lengths, from an ellipse's to nearly a corner's.
const HANDLES: [f64; 5] = [0.5523, 0.65, 0.75, 0.85, 0.95];
/// No single line of a label is taller than this.
const TALL_LABEL: f64 = 47.0;

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub(super) enum Kind {
    Card,
    Stone,
    LilyPad,
    Planet,
    Honeycomb,
}

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub(super) enum Shading {
    Plain,
    /// This is for the first step on a sheet, and for dead ends on a key.
    Tinted,
    /// This is for the route on a key.
    Dark,
}

impl Kind {
    pub(super) fn of(cast: Cast) -> Self {
        match cast.story {
            Some(Tale::Theme(Story::Rocket)) => Self::Planet,
            Some(Tale::Theme(Story::Bee) | Tale::Outline(Outline::Bee)) => Self::Honeycomb,
            Some(Tale::Theme(Story::Boat | Story::Butterfly | Story::Dragon)) => Self::LilyPad,
            Some(Tale::Outline(Outline::Frog | Outline::Duck | Outline::Fish | Outline::Turtle)) => {
                Self::LilyPad
            }
            Some(Tale::Outline(outline))
                if outline.topics().contains(&Topic::Space) && outline != Outline::Star =>
            {
                Self::Planet
            }
            _ if cast.pictures.is_some() => Self::Stone,
            _ => Self::Card,
        }
    }

    /// Gives its own colour and that of its shadow, on a colour sheet.
    fn colours(self, variant: u32) -> [Colour; 2] {
        const PLANETS: [[[u8; 3]; 2]; 4] = [
            [[255, 236, 208], [246, 196, 140]],
            [[222, 238, 255], [166, 202, 242]],
            [[240, 228, 255], [204, 178, 240]],
            [[255, 228, 228], [244, 178, 178]],
        ];
        match self {
            Self::Card => [[255; 3], [208, 226, 244]],
            Self::Stone => [[247, 243, 234], [206, 196, 178]],
            Self::LilyPad => [[230, 247, 216], [160, 210, 230]],
            Self::Planet => PLANETS[variant as usize],
            Self::Honeycomb => [[255, 246, 206], [248, 208, 104]],
        }
        .map(Colour)
    }
}

/// One way to draw a box.
#[derive(Clone, Copy)]
pub(super) struct Stone {
    pub(super) kind: Kind,
    pub(super) shading: Shading,
    pub(super) variant: u32,
    pub(super) size: Size,
    /// The widest label takes this much of it.
    pub(super) label: Size,
    /// Beside a sum, a crater could be taken for a decimal point.
    pub(super) has_craters: bool,
    pub(super) line: f64,
    pub(super) palette: Palette,
}

/// Gives a rounded outline within the square from -1 to 1. Each quarter has a handle of its own.
fn blob(handles: [f64; 4], lean: f64) -> BezPath {
    let corners = [(1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)].map(Point::from);
    let tips = [(lean, -1.0), (1.0, -lean), (-lean / 2.0, 1.0), (-1.0, -lean / 2.0)].map(Point::from);
    let mut path = polyline([tips[0]]);
    for (quarter, handle) in handles.into_iter().enumerate() {
        let (from, to) = (tips[quarter], tips[(quarter + 1) % 4]);
        path.curve_to(from.lerp(corners[quarter], handle), to.lerp(corners[quarter], handle), to);
    }
    path.close_path();
    path
}

impl Stone {
    /// Gives the roundest outline that still holds the label's corners.
    fn handle(self) -> f64 {
        let shares = [self.label.width / self.size.width, self.label.height * 0.8 / self.size.height];
        let holds = |handle: &f64| {
            let power = -1.0 / libm::log2(0.5 + 0.375 * handle);
            shares.iter().map(|&share| libm::pow(share, power)).sum::<f64>() < 0.74
        };
        HANDLES.into_iter().find(holds).unwrap_or(HANDLES[HANDLES.len() - 1])
    }

    pub(super) fn outline(self) -> BezPath {
        let (handle, half) = (self.handle(), self.size.to_vec2() / 2.0);
        let stretch = Affine::scale_non_uniform(half.x, half.y);
        match self.kind {
            Kind::Card => lozenge(Rect::from_center_size(Point::ZERO, self.size), self.size.min_side() * 0.2),
            Kind::LilyPad | Kind::Planet => stretch * blob([handle; 4], 0.0),
            Kind::Stone => {
                let mut bulges = [0.0, 0.17, 0.05, 0.11];
                bulges.rotate_left(self.variant as usize);
                let lean = [0.2, -0.16, 0.08, -0.26][self.variant as usize];
                stretch * blob(bulges.map(|bulge| (handle + bulge).min(0.98)), lean)
            }
            Kind::Honeycomb => {
                // One line may reach into the points, but several would have their corners cut off.
                let upright = self.label.height * if self.label.height > TALL_LABEL { 1.0 } else { 0.7 };
                let point = (half.y * 0.5).min((self.size.height - upright) / 2.0).max(half.y * 0.15);
                let side = |hand: f64| {
                    [
                        (hand * half.x, hand * (point - half.y)),
                        (hand * half.x, hand * (half.y - point)),
                        (0.0, hand * half.y),
                    ]
                };
                polygon([side(1.0), side(-1.0)].concat().into_iter().map(Point::from))
            }
        }
    }

    /// Gives a point that lies this share of the way to the rim, towards one of its corners.
    fn towards_corner(self, corner: u32, share: f64) -> Point {
        let ([x, y], reach) = (
            [[1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, 1.0]][corner as usize % 4],
            0.5 + 0.375 * self.handle(),
        );
        (Vec2::new(x * self.size.width, y * self.size.height) * reach * share / 2.0).to_point()
    }

    pub(super) fn layer(self) -> Arc<Layer> {
        let (palette, mut canvas, outline) = (self.palette, Canvas::default(), self.outline());
        let [stone, shadow] = if palette == Palette::GREY {
            [Colour::WHITE, Colour::grey(208)]
        } else {
            self.kind.colours(self.variant)
        };
        let inside = match self.shading {
            Shading::Plain => stone,
            Shading::Tinted => palette.deep_shade,
            Shading::Dark => palette.bold_route,
        };
        let (pen, depth) = (Pen::new(palette.ink, self.line), self.size.min_side() * 0.06);
        match self.kind {
            Kind::Stone => canvas.fill(Affine::translate((0.0, depth)) * outline.clone(), shadow),
            Kind::LilyPad => {
                canvas.stroke(Affine::scale(1.07) * outline.clone(), Pen::new(shadow, self.line * 0.8))
            }
            Kind::Planet if self.has_star() => {
                let centre = (self.size.to_vec2() * 0.555).to_point();
                canvas.fill(rosette(centre, 8, &[depth * 2.2, depth * 0.7]), palette.faint);
            }
            Kind::Planet | Kind::Card | Kind::Honeycomb => {}
        }
        canvas.fill(outline.clone(), inside);
        if self.shading == Shading::Plain {
            self.draw_markings(&mut canvas, &outline, [inside, shadow]);
        }
        canvas.stroke(outline, pen);
        if self.kind == Kind::LilyPad {
            self.draw_notch(&mut canvas, pen);
        }
        canvas.into_layer(Rect::from_center_size(Point::ZERO, self.size * 2.0))
    }

    /// A star shines in some of the gaps between round planets.
    fn has_star(self) -> bool {
        self.variant.is_multiple_of(2) && self.size.width < self.size.height * 1.25
    }

    fn draw_markings(self, canvas: &mut Canvas, outline: &BezPath, [inside, shadow]: [Colour; 2]) {
        match self.kind {
            Kind::Planet => {
                canvas.fill(outline.clone(), shadow);
                let lit = Affine::translate(self.size.to_vec2() * -0.035) * Affine::scale(0.89);
                canvas.fill(lit * outline.clone(), inside);
                if !self.has_craters {
                    return;
                }
                let (radius, corner) = (self.size.min_side() * 0.06, [2, 0, 1, 2][self.variant as usize]);
                let crater = self.towards_corner(corner, 0.76);
                let beside = Point::new(crater.x * 0.55, crater.y * 1.3);
                canvas.fill(
                    circle(crater, radius).into_iter().chain(circle(beside, radius * 0.55)).collect(),
                    shadow,
                );
            }
            Kind::Honeycomb => {
                canvas.stroke(Affine::scale(0.9) * outline.clone(), Pen::new(shadow, self.line))
            }
            Kind::Card | Kind::Stone | Kind::LilyPad => {}
        }
    }

    fn draw_notch(self, canvas: &mut Canvas, pen: Pen) {
        let [tip, rim, beyond] = [0.8, 0.985, 1.12].map(|share| self.towards_corner(self.variant, share));
        let aside = Vec2::new(
            -rim.y / self.size.height * self.size.width,
            rim.x / self.size.width * self.size.height,
        );
        let aside = aside * (self.size.min_side() * 0.07 / aside.length());
        canvas.fill(polygon([tip, rim + aside, beyond + aside, beyond - aside, rim - aside]), Colour::WHITE);
        canvas.stroke(polyline([rim + aside, tip, rim - aside]), pen);
    }
}
