//! The kinds of land: their ground, their horizon and their sky.

use mazepress_base::geom::{Affine, BezPath, Point, Rect, Vec2, polygon, polyline, rectangle};
use mazepress_base::plane::bearing;
use mazepress_mazes::frozen::rng::Rng;
use mazepress_render::draw::shapes::{circle, lozenge};
use mazepress_render::draw::{Canvas, Colour, Pen};

use super::Stage;
use super::scenery::share;
use crate::figure::{Icon, Palette, Stance, THINNEST_LINE};

/// A band of this many cells along the road's edge is darker than the rest of the ground, which can then be pale.
pub(super) const VERGE: f64 = 0.16;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Land {
    Meadow,
    Mountains,
    Snow,
    Sand,
    Town,
    Sea,
    SeaBed,
    Space,
    /// It has bunting overhead.
    Party,
}

pub(super) struct Colours {
    ground: Colour,
    pub(super) verge: Colour,
    /// This is for what stands on the horizon.
    distance: Colour,
}

impl Land {
    pub(super) fn colours(self, palette: Palette) -> Colours {
        let [ground, verge, distance] = match self {
            _ if palette.is_grey() => [[243; 3], [216; 3], [228; 3]],
            Self::Meadow => [[234, 247, 220], [196, 228, 170], [206, 232, 196]],
            Self::Mountains => [[238, 246, 224], [206, 226, 178], [216, 212, 230]],
            Self::Snow => [[234, 243, 252], [196, 218, 242], [218, 230, 246]],
            Self::Sand => [[253, 244, 216], [240, 216, 160], [246, 228, 186]],
            Self::Town => [[238, 245, 230], [210, 216, 214], [218, 224, 238]],
            Self::Sea | Self::SeaBed => [[226, 243, 251], [180, 218, 240], [202, 230, 246]],
            Self::Space => [[234, 232, 248], [204, 200, 236], [234, 232, 248]],
            Self::Party => [[254, 242, 232], [248, 210, 200], [250, 196, 190]],
        }
        .map(Colour);
        Colours { ground, verge, distance }
    }

    pub(super) fn has_shadows(self) -> bool {
        !matches!(self, Self::SeaBed | Self::Space)
    }

    /// Gives one mark of its texture, within a circle of radius 1.
    pub(super) fn mark(self, rng: &mut Rng) -> BezPath {
        let lines = |lines: &[[(f64, f64); 2]]| {
            lines.iter().flat_map(|ends| polyline(ends.map(Point::from))).collect()
        };
        match self {
            Self::Meadow | Self::Mountains | Self::Town => {
                lines(&[[(-0.3, 0.5), (-0.8, -0.3)], [(0.0, 0.5), (0.0, -0.7)], [(0.3, 0.5), (0.8, -0.3)]])
            }
            Self::Sand => [(-0.6, 0.3), (0.1, -0.4), (0.6, 0.35)]
                .into_iter()
                .flat_map(|at| circle(at.into(), 0.08))
                .collect(),
            Self::Snow => (0..3)
                .map(|arm| bearing(f64::from(arm) * 1.047) * 0.8)
                .flat_map(|arm| polyline([arm, -arm].map(Vec2::to_point)))
                .collect(),
            Self::Sea => {
                let mut wave = polyline([Point::new(-1.0, -0.2)]);
                [0.0, 1.0].into_iter().for_each(|end| wave.quad_to((end - 0.5, 0.6), (end, -0.2)));
                wave
            }
            Self::SeaBed => circle(Point::ZERO, 0.35 + 0.35 * share(rng)),
            Self::Space => lines(&[[(-0.7, 0.0), (0.7, 0.0)], [(0.0, -0.7), (0.0, 0.7)]]),
            Self::Party if rng.chance(1, 2) => circle(Point::ZERO, 0.4),
            Self::Party => {
                let half = bearing(3.0 * share(rng)) * 0.7;
                polyline([half, -half].map(Vec2::to_point))
            }
        }
    }
}

/// The strip over a scene's ground. Its own units run from 0 to `across` along it, and from 0 at the horizon to -1 at the top.
struct Horizon {
    on_page: Affine,
    across: f64,
}

impl Horizon {
    /// Gives the places that cut it into stretches of about this length.
    fn cuts(&self, stretch: f64, rng: &mut Rng) -> Vec<f64> {
        let count = (self.across / stretch).round().max(2.0) as u32;
        let mut place = |cut: u32| {
            f64::from(cut) + if cut.is_multiple_of(count) { 0.0 } else { (share(rng) - 0.5) * 0.4 }
        };
        (0..=count).map(|cut| place(cut) * self.across / f64::from(count)).collect()
    }

    /// Gives a rolling line between two heights.
    fn hills(&self, [low, high]: [f64; 2], stretch: f64, rng: &mut Rng) -> BezPath {
        let (cuts, first) = (self.cuts(stretch, rng), rng.below(2));
        let height = |(cut, &x): (u32, &f64)| {
            Point::new(x, -low - (high - low) * if cut % 2 == first { 0.0 } else { 0.7 + 0.3 * share(rng) })
        };
        let tops: Vec<Point> = (0..).zip(&cuts).map(height).collect();
        let mut line = polyline([tops[0]]);
        for pair in tops.windows(2) {
            let handle = Vec2::new((pair[1].x - pair[0].x) * 0.4, 0.0);
            line.curve_to(pair[0] + handle, pair[1] - handle, pair[1]);
        }
        line
    }

    fn peaks(&self, rng: &mut Rng) -> BezPath {
        let cuts = self.cuts(0.75, rng);
        let height =
            |(cut, x): (u32, f64)| Point::new(x, if cut % 2 == 0 { -0.12 } else { -0.45 - 0.3 * share(rng) });
        polyline((0..).zip(cuts).map(height))
    }

    /// Gives the line of some roofs, and their windows.
    fn roofs(&self, rng: &mut Rng) -> [BezPath; 2] {
        let (mut corners, mut windows) = (Vec::new(), BezPath::new());
        for (house, sides) in self.cuts(0.5, rng).windows(2).enumerate() {
            let (middle, is_house) = (sides[0].midpoint(sides[1]), house % 2 == 0);
            let eaves = if is_house { -0.26 } else { -0.42 - 0.2 * share(rng) };
            let ridge = if is_house { eaves - 0.17 } else { eaves };
            corners.extend([(sides[0], eaves), (middle, ridge), (sides[1], eaves)].map(Point::from));
            for (aside, down) in [(-0.09, 0.1), (0.09, 0.1), (-0.09, 0.25), (0.09, 0.25)]
                .into_iter()
                .take(if is_house { 2 } else { 4 })
            {
                windows
                    .extend(rectangle(Rect::from_center_size((middle + aside, eaves + down), (0.08, 0.08))));
            }
        }
        [polyline(corners), windows]
    }

    /// Gives a string, and the flags on it.
    fn bunting(&self) -> [BezPath; 2] {
        let swags = (self.across / 3.0).round().max(1.0);
        let at = |along: f64| {
            let share = (along * swags).fract();
            Point::new(along * self.across, -0.95 + 1.1 * share * (1.0 - share))
        };
        let flags = 7 * swags as u32;
        let flag = |flag: u32| {
            let [left, right] = [0.14, 0.86].map(|side| at((f64::from(flag) + side) / f64::from(flags)));
            polygon([left, right, left.midpoint(right) + Vec2::new(0.0, 0.36)])
        };
        [
            polyline((0..=flags * 4).map(|step| at(f64::from(step) / f64::from(flags * 4)))),
            (0..flags).flat_map(flag).collect(),
        ]
    }
}

impl Stage<'_> {
    fn draw_sky(&self, canvas: &mut Canvas, frame: Rect, rng: &mut Rng) {
        let mut things: Vec<char> = self.scene.story.sky.chars().filter(|_| self.ends.is_some()).collect();
        rng.shuffle(&mut things);
        for (place, &thing) in things.iter().enumerate() {
            let size = self.sky * (0.56 + 0.12 * share(rng));
            let along = (place as f64 + 0.25 + 0.5 * share(rng)) / things.len() as f64;
            let (sticker, x) =
                (self.sticker(Icon::Emoji(thing)), frame.x0 + size / 2.0 + (frame.width() - size) * along);
            let stance = Stance { centre: Point::ZERO, size, is_mirrored: false };
            let y = frame.y0 + sticker.reach(stance, Vec2::new(0.0, -1.0));
            sticker.draw(canvas, Stance { centre: Point::new(x, y), ..stance });
        }
    }

    pub(super) fn draw_land(&self, canvas: &mut Canvas, rng: &mut Rng) {
        let (land, area, frame) = (self.scene.story.land, self.placement.area, self.frame());
        let (Colours { ground, distance, .. }, corner) =
            (land.colours(self.look.palette), area.size().min_side() * 0.035);
        if land == Land::Space {
            canvas.fill(lozenge(frame, corner), ground);
            return self.draw_sky(canvas, Rect { y0: frame.y0 + corner / 2.0, ..frame }, rng);
        }
        // The hills hide the feet of the sun and the clouds.
        self.draw_sky(canvas, frame, rng);
        let on_page = Affine::translate(area.origin().to_vec2()) * Affine::scale(self.sky);
        let (horizon, pen) = (
            Horizon { on_page, across: area.width() / self.sky },
            Pen::new(self.scenery_ink(), (self.sky * 0.018).max(THINNEST_LINE)),
        );
        let mut draw = |line: BezPath, colour: Colour, foot: f64| {
            let mut shape = horizon.on_page * line.clone();
            shape.line_to((area.x1, foot - corner));
            shape.quad_to((area.x1, foot), (area.x1 - corner, foot));
            shape.line_to((area.x0 + corner, foot));
            shape.quad_to((area.x0, foot), (area.x0, foot - corner));
            shape.close_path();
            canvas.fill(shape, colour);
            canvas.stroke(horizon.on_page * line, pen);
        };
        let (far, details) = match land {
            Land::Meadow | Land::Sand => (Some(horizon.hills([0.16, 0.5], 1.7, rng)), None),
            Land::Mountains | Land::Snow => (Some(horizon.peaks(rng)), None),
            Land::Sea | Land::SeaBed => (Some(horizon.hills([0.2, 0.3], 0.4, rng)), None),
            Land::Town => {
                let [roofs, windows] = horizon.roofs(rng);
                (Some(roofs), Some([BezPath::new(), windows]))
            }
            Land::Party | Land::Space => (None, Some(horizon.bunting())),
        };
        far.into_iter().for_each(|line| draw(line, distance, area.y0 + 2.0 * corner));
        let near = match land {
            Land::Sea | Land::SeaBed => horizon.hills([0.0, 0.1], 0.4, rng),
            Land::Town | Land::Party => horizon.hills([0.04, 0.04], 9.0, rng),
            _ => horizon.hills([0.0, 0.16], 2.6, rng),
        };
        draw(near, ground, area.y1);
        if let Some([string, shapes]) = details.map(|paths| paths.map(|path| on_page * path)) {
            canvas.stroke(string, pen);
            canvas.outlined(shapes, if land == Land::Town { Colour::WHITE } else { distance }, pen);
        }
    }
}
