//! Smooth white roads with one heavy edge.

use mazepress_base::geom::{BezPath, Point, Vec2, polyline};
use mazepress_mazes::roads::{PICTURE_ROAD, Roads, SCENE_ROAD, Stretches, Winding};
use mazepress_render::draw::shapes::{arrow, circle, star};
use mazepress_render::draw::{Canvas, Cap, Colour, Paint, Pen};

use super::{Figure, Palette, THINNEST_LINE};

/// The ground has dots this many points apart, where a cell has room for several.
const STIPPLE_POINTS: f64 = 6.0;
const LEAST_STIPPLED_CELL: f64 = 24.0;

/// In points, an edge is no heavier than the first, or in large print than the second.
const HEAVIEST_EDGE: [f64; 2] = [2.8, 4.0];

/// A maze's roads, and how wide they are. Lengths are in cells.
#[derive(Clone, Copy)]
pub(crate) struct Paving<'a> {
    pub(super) roads: &'a Roads,
    pub(super) width: f64,
    most_edge: f64,
    /// Each is a cell and a radius.
    pub(super) clearings: &'a [(u32, f64)],
}

impl<'a> Paving<'a> {
    pub(crate) fn of_picture(roads: &'a Roads) -> Self {
        Self { roads, width: PICTURE_ROAD[0], most_edge: PICTURE_ROAD[1], clearings: &[] }
    }

    pub(crate) fn of_scene(Winding { roads, clearings, .. }: &'a Winding) -> Self {
        Self { roads, width: SCENE_ROAD[0], most_edge: SCENE_ROAD[1], clearings }
    }

    /// Gives the width of its edge in points.
    pub(super) fn edge(self, scale: f64, is_heavy: bool) -> f64 {
        let most = self.most_edge * scale * if is_heavy { 1.3 } else { 1.0 };
        most.min(HEAVIEST_EDGE[usize::from(is_heavy)]).max(THINNEST_LINE)
    }

    /// Covers the roads between the kept cells with each coat in turn, which is a colour and how far it reaches past them.
    pub(super) fn lay(self, canvas: &mut Canvas, is_kept: impl Fn(u32) -> bool, coats: &[(Colour, f64)]) {
        let Stretches { lines, tips } = self.roads.stretches(&is_kept);
        for &(colour, beyond) in coats {
            let pen = Pen::new(colour, self.width + 2.0 * beyond);
            canvas.stroke(lines.clone(), pen.with_cap(Cap::Flat));
            canvas.stroke(tips.clone(), pen);
            let clearings = self.clearings.iter().filter(|clearing| is_kept(clearing.0));
            let discs: BezPath = clearings
                .flat_map(|&(cell, radius)| circle(self.roads.middle(cell), radius + beyond))
                .collect();
            canvas.paint(discs, Paint::Glyph(colour));
        }
    }
}

impl Figure<'_> {
    /// The roads go over the picture, so nothing of it is ever on them.
    pub(super) fn paved(self, paving: Paving<'_>) -> Canvas {
        let mut canvas = Canvas::default();
        if let Some(cut) = self.cut() {
            self.artwork(cut).ground(&mut canvas);
            if self.look.scale >= LEAST_STIPPLED_CELL {
                self.artwork(cut).stipple(&mut canvas, STIPPLE_POINTS / self.look.scale);
            }
            self.draw_picture(&mut canvas, cut, &[]);
        }
        paving.lay(
            &mut canvas,
            |_| true,
            &[(self.look.palette.ink, self.wall_width()), (Colour::WHITE, 0.0)],
        );
        // Two flat ends in one place would leave a hairline of ink across a mouth.
        for (mouth, outward) in [0, 1].into_iter().filter_map(|end| paving.roads.mouth(end)) {
            let across = polyline([mouth - outward * 0.03, mouth + outward * 0.03]);
            canvas.stroke(across, Pen::new(Colour::WHITE, paving.width).with_cap(Cap::Flat));
        }
        canvas
    }

    pub(super) fn shade_roads(self, canvas: &mut Canvas, paving: Paving<'_>, shades: &[(Vec<u32>, Colour)]) {
        let shaded = self.flags(&shades.iter().flat_map(|shade| &shade.0).copied().collect::<Vec<_>>());
        if shaded.contains(&true) {
            // The usual shade is too like the ground of a picture.
            let colour =
                if self.cut().is_some() { self.look.palette.deep_shade } else { self.look.palette.shade };
            paving.lay(canvas, |_| true, &[(colour, 0.0)]);
            paving.lay(canvas, |cell| !shaded[cell as usize], &[(Colour::WHITE, 0.0)]);
        }
    }
}

/// Puts an arrow on a road at its start, or a star at its finish. `end` is 0 for the start.
pub(crate) fn mark_road(
    canvas: &mut Canvas,
    palette: Palette,
    end: usize,
    (at, onward): (Point, Vec2),
    width: f64,
) {
    let half = width * 0.36;
    let shape =
        if end == 0 { arrow(at - onward * half, at + onward * half, half * 1.45) } else { star(at, half) };
    canvas.fill(shape, palette.ends[end]);
}
