//! Finds the one piece of a figure that is wide enough to walk on, and what is left over.
//!
//! Lengths here are shares of the figure's span.

use mazepress_base::geom::{Point, Rect};
use mazepress_base::meter;

use super::figure::Figure;
use super::pieces::{PixelGroup, closed, grown, holes, less, opened, painted, pieces};
use super::raster::is_share;
use crate::frozen::drawing::bitmap::Bitmap;
use crate::frozen::drawing::rings::{Segment, distance_squared};

/// A crack is filled if a disc of this radius does not fit in it.
const CRACK_RADIUS: f64 = 0.008;
/// A limb is too thin for any corridor if a disc of this radius does not fit in it.
const LIMB_RADIUS: f64 = 0.016;
/// A figure is fattened if less than this share of it is wide enough.
const WALKABLE_SHARE: f64 = 0.4;
const FATTENING: f64 = 0.025;
/// A hole is filled if it is smaller than a square of this side.
const SMALLEST_HOLE: f64 = 0.03;
/// A piece is of some size if it has this share of the largest one's pixels.
const SIZEABLE_SHARE: f64 = 0.02;
/// A bridge crosses an empty gap of the first length, or the second where a thin neck already does.
const LONGEST_GAP: f64 = 0.04;
const LONGEST_NECK: f64 = 0.12;
const BRIDGE_RADIUS: f64 = 0.03;
const MOST_BRIDGES: usize = 12;
/// A limb is not drawn if it is shorter than this, and nor is a separate piece that is shorter than the second.
const SHORTEST_LIMB: f64 = 0.03;
const SHORTEST_ISLAND: f64 = 0.06;
const MOST_TRIMS: usize = 32;

pub(super) struct Floor {
    pub(super) bitmap: Bitmap,
    pub(super) piece: PixelGroup,
    /// These are the thin limbs and the separate pieces.
    pub(super) trims: Vec<PixelGroup>,
    pub(super) left_out: usize,
    pub(super) span: f64,
}

impl Floor {
    /// A figure from a coarse picture has a large `grain`, and its steps are not taken for limbs.
    pub(super) fn of(figure: &Figure, grain: usize) -> Option<Self> {
        let span = figure.span;
        let (body, wide) = walkable(&figure.body, span);
        let core = bridged(&wide, &body, span)?;
        let piece = pieces(&with_tips(core, &body, span, grain)).into_iter().next()?;
        let mut bitmap = painted(&body, [&piece]);
        fill_pinholes(&mut bitmap, span);
        let piece = pieces(&bitmap).into_iter().next()?;
        let (trims, left_out) = leftovers(figure, &bitmap, piece.size);
        Some(Self { bitmap, piece, trims, left_out, span })
    }
}

/// A speck that was too short to be drawn does not grow into an island.
pub(super) fn thickened(figure: Figure) -> Figure {
    let fat = grown(&figure.body, FATTENING * figure.span);
    let shortest = (SHORTEST_ISLAND + 2.0 * FATTENING) * figure.span;
    let body = painted(&fat, pieces(&fat).iter().filter(|piece| piece.length() >= shortest));
    Figure { bold: body.clone(), body, ..figure }
}

/// Gives the body with its cracks filled, and the parts of that which are wide enough.
fn walkable(body: &Bitmap, span: f64) -> (Bitmap, Bitmap) {
    let mended = |body: &Bitmap| {
        let mut body = closed(body, CRACK_RADIUS * span);
        fill_pinholes(&mut body, span);
        let wide = opened(&body, LIMB_RADIUS * span);
        (body, wide)
    };
    let (body, wide) = mended(body);
    if is_share(wide.count(), WALKABLE_SHARE, body.count()) {
        (body, wide)
    } else {
        mended(&grown(&body, FATTENING * span))
    }
}

fn fill_pinholes(bitmap: &mut Bitmap, span: f64) {
    let is_small = |hole: &&PixelGroup| (hole.size as f64).sqrt() < SMALLEST_HOLE * span;
    holes(bitmap).iter().filter(is_small).for_each(|hole| hole.paint(bitmap, true));
}

/// Gives the largest wide piece, with every other sizeable one that a short bridge can reach.
fn bridged(wide: &Bitmap, body: &Bitmap, span: f64) -> Option<Bitmap> {
    let all = pieces(wide);
    let (main, others) = all.split_first()?;
    let sizeable =
        others.iter().take(MOST_BRIDGES).filter(|other| is_share(other.size, SIZEABLE_SHARE, main.size));
    let (mut floor, mut waiting, mut joined) =
        (painted(wide, [main]), sizeable.collect::<Vec<_>>(), vec![main]);
    while let Some(shore) = joined.pop() {
        waiting.retain(|&other| {
            let bridge = nearest_points(shore, other);
            let is_neck = (1..4)
                .map(|quarter| bridge[0].lerp(bridge[1], f64::from(quarter) / 4.0))
                .all(|at| body.at(at.x as usize, at.y as usize));
            let longest = span * if is_neck { LONGEST_NECK } else { LONGEST_GAP };
            let is_near = bridge[0].distance_squared(bridge[1]) <= longest * longest;
            if is_near {
                other.paint(&mut floor, true);
                draw_bridge(&mut floor, bridge, BRIDGE_RADIUS * span);
                joined.push(other);
            }
            !is_near
        });
    }
    Some(floor)
}

fn nearest_points(a: &PixelGroup, b: &PixelGroup) -> Segment {
    /// So many points stand for a piece's edge, at the most.
    const SAMPLES: usize = 600;
    meter::check_in();
    let [first, others] = [a, b].map(|piece| -> Vec<Point> {
        // The middle of a run stands for a level edge, whose ends may be far from the other piece.
        let middles = piece.runs.iter().map(|(y, run)| (run.start.midpoint(run.end), *y));
        let points = piece.rim().chain(middles).step_by((3 * piece.runs.len()).div_ceil(SAMPLES) | 1);
        points.map(|(x, y)| Point::new(x as f64, y as f64)).collect()
    });
    let pairs =
        first.iter().flat_map(|&from| others.iter().map(move |&to| (from.distance_squared(to), [from, to])));
    pairs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or([Point::ZERO; 2], |(_, pair)| pair)
}

fn draw_bridge(floor: &mut Bitmap, bridge: Segment, radius: f64) {
    let bounds = Rect::from_points(bridge[0], bridge[1]).inflate(radius, radius);
    for y in bounds.y0 as usize..floor.height.min(bounds.y1 as usize + 1) {
        for x in bounds.x0 as usize..floor.width.min(bounds.x1 as usize + 1) {
            floor.pixels[y * floor.width + x] |=
                distance_squared(Point::new(x as f64, y as f64), bridge) <= radius * radius;
        }
    }
}

/// Gives back the corners that were rounded off with the limbs, such as the points of a star.
fn with_tips(mut core: Bitmap, body: &Bitmap, span: f64, grain: usize) -> Bitmap {
    const TIP_LENGTH: f64 = 2.5 * LIMB_RADIUS;
    let near = grown(&core, (TIP_LENGTH * span).max(grain as f64));
    for tip in pieces(&less(body, &core)).iter().filter(|tip| tip.count_in(&near) == tip.size) {
        tip.paint(&mut core, true);
    }
    core
}

/// Gives the pieces that are drawn but are not floor, and the number of sizeable ones, drawn or not, that stand apart.
fn leftovers(figure: &Figure, floor: &Bitmap, floor_size: usize) -> (Vec<PixelGroup>, usize) {
    const BOLD_SHARE: f64 = 0.2;
    const TOUCHING: f64 = 2.0;
    /// A long, straight line of no more than this many pixels across is the edge of a page.
    const RULE_WIDTH: f64 = 6.0;
    let shore = grown(floor, TOUCHING);
    let (mut trims, mut left_out) = (Vec::new(), 0);
    for piece in pieces(&less(&grown(&less(&figure.body, floor), 1.0), floor)) {
        let on_shore = piece.count_in(&shore);
        let is_sizeable = is_share(piece.size, SIZEABLE_SHARE, floor_size);
        let shortest = figure.span * if on_shore > 0 { SHORTEST_LIMB } else { SHORTEST_ISLAND };
        let bold = piece.count_in(&figure.bold);
        let (is_bold, is_outlined) = (is_share(bold, BOLD_SHARE, piece.size), bold as f64 >= piece.length());
        let is_rule = on_shore == 0
            && piece.bounds.size().min_side() <= RULE_WIDTH
            && piece.length() > figure.span / 2.0;
        if piece.length() >= shortest && !is_rule && on_shore < piece.size {
            left_out += usize::from(is_sizeable && on_shore == 0 && (is_bold || is_outlined));
            if is_bold || is_sizeable && on_shore > 0 {
                trims.push(piece);
            }
        }
    }
    trims.truncate(MOST_TRIMS);
    (trims, left_out)
}
