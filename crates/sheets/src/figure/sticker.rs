//! An icon with a solid body, which can stand in front of other things and be set just against them.

use std::collections::HashMap;
use std::f64::consts::TAU;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use kurbo::{ParamCurve, PathSeg, Shape as _};
use mazepress_base::geom::{Affine, BezPath, PathEl, Point, Vec2};
use mazepress_base::plane::{bearing, length};
use mazepress_mazes::frozen::drawing::rings::{Ring, encloses};
use mazepress_render::draw::{Canvas, Colour, Item, Layer, Paint};

use super::Palette;
use super::icon::{Icon, SIDE};

/// Its hull has its outermost point in each of this many directions.
const DIRECTIONS: u32 = 24;
/// The process keeps this many stickers of emoji that were typed, and all of our own. Each is then traced and deflated
/// once, however many jobs it makes.
const KEPT: usize = 512;

pub(crate) struct Sticker {
    pub(super) line: Arc<Layer>,
    body: Arc<Layer>,
    /// These are for a size of 1, round the origin.
    hull: Vec<Vec2>,
    /// This is 1 if it looks to the right, -1 if to the left, and 0 if that is not known.
    facing: f64,
}

/// Where a sticker stands.
#[derive(Clone, Copy)]
pub(crate) struct Stance {
    pub(crate) centre: Point,
    /// This is its longer side.
    pub(crate) size: f64,
    pub(crate) is_mirrored: bool,
}

/// Gives the closed lines of a drawing that no other goes round, all running the same way.
fn silhouette(canvas: &Canvas) -> BezPath {
    let paths = canvas
        .items
        .iter()
        .filter_map(|item| if let Item::Shape(path, _) = item { Some(path) } else { None });
    let rings = paths.flat_map(|path| path.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_))));
    let mut rings: Vec<(f64, BezPath)> =
        rings.map(|ring| (ring.area(), ring.iter().copied().collect())).collect();
    rings.sort_by(|a, b| b.0.abs().total_cmp(&a.0.abs()));
    // A curve is slow to say what lies inside it, so each line that is kept is asked as a polygon.
    let (mut whole, mut polygons) = (BezPath::new(), Vec::<Ring>::new());
    for (area, ring) in rings {
        let is_covered = |at: Point| polygons.iter().any(|polygon| encloses(polygon, at));
        if ring.segments().any(|segment| !is_covered(segment.eval(0.5))) {
            let points = |segment: PathSeg| [0.0, 0.25, 0.5, 0.75].map(|along| segment.eval(along));
            polygons.push(ring.segments().flat_map(points).collect());
            whole.extend(if area < 0.0 { ring.reverse_subpaths() } else { ring });
        }
    }
    whole
}

impl Sticker {
    /// An emoji is drawn in `ink`, and an outline in the palette's colours.
    pub(crate) fn of(icon: Icon, palette: Palette, ink: Colour, body: Colour) -> Arc<Self> {
        type Stickers = HashMap<(Icon, [[u8; 3]; 2]), Arc<Sticker>>;
        static MADE: LazyLock<Mutex<Stickers>> = LazyLock::new(Mutex::default);
        let (mut made, key) = (MADE.lock().unwrap_or_else(PoisonError::into_inner), (icon, [ink.0, body.0]));
        let sticker =
            made.get(&key).cloned().unwrap_or_else(|| Arc::new(Self::new(icon, palette, ink, body)));
        if made.len() < KEPT || !matches!(icon, Icon::Glyph(_)) {
            made.insert(key, sticker.clone());
        }
        sticker
    }

    fn new(icon: Icon, palette: Palette, ink: Colour, colour: Colour) -> Self {
        let (line, mut body) = (icon.layer(palette, ink), Canvas::default());
        let outline = silhouette(&line.canvas);
        let points: Vec<Vec2> = outline
            .segments()
            .flat_map(|segment| [0.0, 0.5].map(|along| segment.eval(along).to_vec2()))
            .collect();
        let outermost = |step: u32| {
            let way = bearing(TAU * f64::from(step) / f64::from(DIRECTIONS));
            points.iter().copied().max_by(|a, b| a.dot(way).total_cmp(&b.dot(way))).unwrap_or_default() / SIDE
        };
        let hull = (0..DIRECTIONS).map(outermost).collect();
        body.paint(outline, Paint::Glyph(colour));
        let facing = match icon {
            Icon::Emoji('🚀' | '✈') => 1.0,
            Icon::Emoji(_) => -1.0,
            Icon::Glyph(_) | Icon::Outline(_) => 0.0,
        };
        Self { body: body.into_layer(line.bounds), line, hull, facing }
    }

    /// Turns it to face the way that it is to go.
    pub(crate) fn setting_off(&self, way: Vec2, size: f64) -> Stance {
        Stance { centre: Point::ZERO, size, is_mirrored: way.x * self.facing < -0.1 }
    }

    /// Gives how far it reaches from its centre in one direction.
    pub(crate) fn reach(&self, stance: Stance, way: Vec2) -> f64 {
        let way = if stance.is_mirrored { Vec2::new(-way.x, way.y) } else { way };
        self.hull.iter().fold(0.0, |most: f64, corner| most.max(corner.dot(way))) * stance.size
    }

    /// Gives the size at which it just fits in a circle.
    pub(crate) fn size_within(&self, radius: f64) -> f64 {
        radius / self.hull.iter().fold(0.5, |most: f64, &corner| most.max(length(corner)))
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, Stance { centre, size, is_mirrored }: Stance) {
        let scale = Affine::scale_non_uniform(if is_mirrored { -size } else { size } / SIDE, size / SIDE);
        for layer in [&self.body, &self.line] {
            canvas.place(layer.clone(), Affine::translate(centre.to_vec2()) * scale);
        }
    }
}
