//! A drawing in ink and tints, apart from any maze that is in it.

use kurbo::{ParamCurve, Shape as _};
use mazepress_base::geom::{Affine, BezPath, Point, Rect, fit_within, polygon, polyline};
use mazepress_base::plane::length;
use mazepress_mazes::frozen::drawing::rings::{Ring, bounds, signed_area};
use mazepress_mazes::frozen::drawing::{Drawing, Patch, Role, Shade};
use mazepress_render::draw::{Canvas, Colour, Pen};

use super::Palette;

/// These are the greys of each shade, from white to dark. A tint is pale, so that a pencil shows on it.
const TINT_GREYS: [u8; 4] = [255, 238, 222, 204];
const SOLID_GREYS: [u8; 4] = [255, 228, 178, 0];
/// Beside a white road, even the palest is plainly grey.
const GROUND_GREYS: [u8; 4] = [218, 208, 194, 178];
/// A dot on the ground has this grey, and this share of the distance to the next.
const STIPPLE_GREY: f64 = 90.0;
const STIPPLE_WEIGHT: f64 = 0.22;
/// Among walls, a tint is left out if it is less than this many corridors thick, since it might pass for a wall, a route
/// or something in the way. The others are no darker than this grey.
const LEAST_THICKNESS: f64 = 2.5;
const DARKEST_AMONG_WALLS: f64 = 232.0;
/// In colour, a tint has at most this share of its own strength, and is no darker than this grey.
const TINT_STRENGTH: f64 = 0.55;
const DARKEST_TINT: f64 = 205.0;

#[derive(Clone, Copy)]
pub(super) struct Artwork<'a> {
    pub(super) drawing: &'a Drawing,
    pub(super) transform: Affine,
    pub(super) palette: Palette,
    /// These are the widths of the outline, and of the lines round its features.
    pub(super) heavy: f64,
    pub(super) light: f64,
    /// An eye or a smile is no darker than this grey.
    pub(super) darkest_feature: f64,
    /// Its tints have their whole strength, since nobody will draw on them.
    pub(super) is_vivid: bool,
}

fn paled([red, green, blue]: [u8; 3]) -> Colour {
    let darkness = 255.0 - (0.299 * f64::from(red) + 0.587 * f64::from(green) + 0.114 * f64::from(blue));
    let strength = TINT_STRENGTH.min((255.0 - DARKEST_TINT) / darkness.max(1.0));
    Colour([red, green, blue].map(|level| 255 - (f64::from(255 - level) * strength) as u8))
}

fn no_darker(colour: Colour, lightness: f64) -> Colour {
    colour.towards(
        Colour::WHITE,
        ((lightness - colour.lightness()) / (255.0 - colour.lightness()).max(1.0)).max(0.0),
    )
}

impl Artwork<'_> {
    pub(super) fn path<'r>(self, rings: impl IntoIterator<Item = &'r Ring>) -> BezPath {
        rings.into_iter().flat_map(|ring| polygon(ring.iter().map(|&at| self.transform * at))).collect()
    }

    fn colour(self, patch: &Patch) -> Colour {
        match (patch.colour.filter(|_| !self.palette.is_grey()), patch.role) {
            (Some(colour), Role::Tint) if !self.is_vivid => paled(colour),
            (Some(colour), _) => Colour(colour),
            (None, Role::Tint) => Colour::grey(TINT_GREYS[patch.shade as usize]),
            (None, _) if patch.shade == Shade::Dark => self.palette.ink,
            (None, _) => Colour::grey(SOLID_GREYS[patch.shade as usize]),
        }
    }

    fn patches(&self, role: Role) -> impl Iterator<Item = &Patch> {
        self.drawing.patches.iter().filter(move |patch| patch.role == role)
    }

    /// Fills the floor that lies round roads.
    pub(super) fn ground(self, canvas: &mut Canvas) {
        let is_grey = self.palette.is_grey();
        let plain = if is_grey { Colour::grey(GROUND_GREYS[0]) } else { self.palette.shade };
        canvas.fill(self.path(&self.drawing.floor), plain);
        for patch in self.patches(Role::Tint) {
            let colour = match patch.colour.filter(|_| !is_grey).map(Colour) {
                Some(own) if own.lightness() > f64::from(GROUND_GREYS[0]) + 12.0 => plain,
                Some(own) => no_darker(own, GROUND_GREYS[2].into()),
                None => Colour::grey(GROUND_GREYS[patch.shade as usize]),
            };
            canvas.fill(self.path(&patch.rings), colour);
        }
    }

    /// Covers the floor with rows of dots, so far apart. A copier that loses every grey keeps these.
    pub(super) fn stipple(self, canvas: &mut Canvas, spacing: f64) {
        let floor = self.path(&self.drawing.floor);
        let (area, mut rows) = (floor.bounding_box(), BezPath::new());
        for row in 0..(area.height() / spacing) as u32 {
            let (y, shift) = (area.y0 + (f64::from(row) + 0.5) * spacing, f64::from(row % 2) / 2.0);
            let edges = floor.segments().map(|edge| (edge.start(), edge.end()));
            let mut crossings: Vec<f64> = edges
                .filter(|(from, to)| (from.y < y) != (to.y < y))
                .map(|(from, to)| from.lerp(to, (y - from.y) / (to.y - from.y)).x)
                .collect();
            crossings.sort_by(f64::total_cmp);
            for span in crossings.chunks_exact(2) {
                let first = ((span[0] / spacing - shift).ceil() + shift) * spacing;
                if first < span[1] {
                    rows.extend(polyline([Point::new(first, y), Point::new(span[1], y)]));
                }
            }
        }
        let colour = no_darker(self.palette.ink, STIPPLE_GREY);
        canvas.stroke(rows, Pen::new(colour, spacing * STIPPLE_WEIGHT).dotted(spacing));
    }

    /// Gives a patch's mean thickness, which is a band's width and a spot's radius.
    fn thickness(self, patch: &Patch) -> f64 {
        let path = self.path(&patch.rings);
        2.0 * path.area().abs() / path.segments().map(|line| length(line.end() - line.start())).sum::<f64>()
    }

    /// Draws the tints that may lie under walls. A word's is its whole floor, which helps it to be read.
    pub(super) fn broad_tints(self, canvas: &mut Canvas) {
        let is_broad =
            |patch: &&Patch| self.drawing.letters.is_some() || self.thickness(patch) >= LEAST_THICKNESS;
        for patch in
            self.patches(Role::Tint).filter(is_broad).skip_while(|patch| self.colour(patch) == Colour::WHITE)
        {
            canvas.fill(self.path(&patch.rings), no_darker(self.colour(patch), DARKEST_AMONG_WALLS));
        }
    }

    fn tints(self, canvas: &mut Canvas) {
        for patch in self.patches(Role::Tint).skip_while(|patch| self.colour(patch) == Colour::WHITE) {
            canvas.fill(self.path(&patch.rings), self.colour(patch));
        }
    }

    /// Draws the trim or the features. A dark one is its own outline, and a white one on it is a gleam that needs none.
    pub(super) fn solids(self, canvas: &mut Canvas, role: Role) {
        let mut dark = Vec::new();
        for patch in self.patches(role) {
            let (path, colour) = (self.path(&patch.rings), self.colour(patch));
            let areas = || patch.rings.iter().map(|ring| bounds(ring.iter().copied()));
            let is_gleam = areas().all(|area| dark.iter().any(|under: &Rect| under.contains_rect(area)));
            if patch.shade == Shade::Dark {
                dark.extend(areas());
                if role == Role::Feature && colour.lightness() < self.darkest_feature {
                    let rim = Pen::new(self.palette.ink, self.light);
                    canvas.outlined(path, no_darker(colour, self.darkest_feature), rim);
                } else {
                    canvas.outlined(path, colour, Pen::new(colour, self.light / 2.0));
                }
            } else if is_gleam && role == Role::Feature {
                canvas.fill(path, colour);
            } else {
                let width = if role == Role::Trim { self.heavy.midpoint(self.light) } else { self.light };
                canvas.outlined(path, colour, Pen::new(self.palette.ink, width));
            }
        }
    }

    /// Whether a ring of the floor goes round a feature, and so is not part of the outline.
    pub(super) fn holds_feature(self, ring: &Ring) -> bool {
        let hole = bounds(ring.iter().copied());
        let mut features = self.patches(Role::Feature).flat_map(|patch| &patch.rings);
        signed_area(ring) < 0.0
            && features.any(|feature| hole.contains(bounds(feature.iter().copied()).center()))
    }
}

/// Draws a picture with no maze in it, as large as fits in a frame. Its outline is `heavy` wide.
pub fn draw_alone(canvas: &mut Canvas, drawing: &Drawing, frame: Rect, palette: Palette, heavy: f64) {
    Artwork::alone(drawing, frame, palette, heavy).draw_whole(canvas);
}

/// This does the same in full colour.
pub(crate) fn draw_vividly(canvas: &mut Canvas, drawing: &Drawing, frame: Rect, heavy: f64) {
    Artwork { is_vivid: true, ..Artwork::alone(drawing, frame, Palette::COLOUR, heavy) }.draw_whole(canvas);
}

impl<'a> Artwork<'a> {
    fn alone(drawing: &'a Drawing, frame: Rect, palette: Palette, heavy: f64) -> Self {
        let transform = fit_within(drawing.size.to_rect(), frame.inflate(-heavy / 2.0, -heavy / 2.0));
        Self { drawing, transform, palette, heavy, light: heavy / 2.0, darkest_feature: 0.0, is_vivid: false }
    }

    fn draw_whole(self, canvas: &mut Canvas) {
        self.solids(canvas, Role::Trim);
        self.tints(canvas);
        self.solids(canvas, Role::Feature);
        let outline = self.drawing.floor.iter().filter(|ring| !self.holds_feature(ring));
        canvas.stroke(self.path(outline), Pen::new(self.palette.ink, self.heavy));
    }
}
