//! Fills rings on a box of pixels, with smooth edges.

use mazepress_base::error::Result;
use mazepress_base::geom::Rect;
use mazepress_base::meter;
use mazepress_base::meter::Reservation;

use super::super::raster::Pixel;
use super::{Allowance, too};
use crate::frozen::drawing::bitmap::FillRule;
use crate::frozen::drawing::rings::{Ring, segments};

/// A row of pixels is sampled along so many lines, and a pixel has so many parts along each.
const LINES: usize = 4;
const PARTS: usize = 16;
const MOST_CROSSINGS: usize = 3_000_000;
/// Finding and sorting a crossing is as much work as painting this many pixels.
const CROSSING_WORK: usize = 10;

pub(super) struct Canvas {
    pub(super) left: usize,
    pub(super) top: usize,
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) pixels: Vec<Pixel>,
    _memory: Reservation,
}

/// An edge crosses a line of samples, so many parts along it, going down or up.
#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
struct Crossing(u32);

impl Crossing {
    fn new(line: usize, part: usize, is_downward: bool) -> Self {
        Self((line as u32) << 16 | (part as u32) << 1 | u32::from(is_downward))
    }

    fn row(self) -> usize {
        (self.0 >> 16) as usize / LINES
    }

    fn part(self) -> usize {
        usize::from(self.0 as u16 >> 1)
    }

    fn turn(self) -> i32 {
        if self.0 & 1 == 1 { 1 } else { -1 }
    }
}

impl Canvas {
    /// The box is in whole pixels of the raster.
    pub(super) fn new(bounds: Rect) -> Self {
        let [left, top, width, height] =
            [bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|length| length as usize);
        let memory = meter::reserve(width * height * size_of::<Pixel>());
        Self { left, top, width, height, pixels: vec![[0; 4]; width * height], _memory: memory }
    }

    pub(super) fn bounds(&self) -> Rect {
        Rect::from_origin_size((self.left as f64, self.top as f64), (self.width as f64, self.height as f64))
    }

    fn opacity_at(&self, x: usize, y: usize) -> u8 {
        let (x, y) = (x.wrapping_sub(self.left), y.wrapping_sub(self.top));
        if x < self.width && y < self.height { self.pixels[y * self.width + x][3] } else { 0 }
    }

    /// Paints inside the rings, as far as the stencil is opaque. `ink` gives the paint at a pixel of the raster.
    pub(super) fn fill(
        &mut self,
        (rings, rule): (&[Ring], FillRule),
        ink: impl Fn(usize, usize) -> Pixel,
        stencil: Option<&Self>,
        work: &mut Allowance,
    ) -> Result<()> {
        let (crossings, _memory) = self.crossings(rings, work)?;
        let mut changes = vec![0; self.width + 2];
        for row in crossings.chunk_by(|a, b| a.row() == b.row()) {
            let (first, last) = add_spans(row, rule, &mut changes);
            work.spend(last.saturating_sub(first))?;
            let (y, mut covered) = (row[0].row(), 0);
            for (x, change) in changes.iter_mut().enumerate().take(last).skip(first) {
                covered += std::mem::take(change);
                if covered > 0 {
                    let at = (self.left + x, self.top + y);
                    let allowed = stencil.map_or(255, |stencil| stencil.opacity_at(at.0, at.1));
                    let share = covered as usize * usize::from(allowed) / (LINES * PARTS);
                    let pixel = &mut self.pixels[y * self.width + x];
                    *pixel = over(faded(ink(at.0, at.1), share as u8), *pixel);
                }
            }
        }
        Ok(())
    }

    fn crossings(&self, rings: &[Ring], work: &mut Allowance) -> Result<(Vec<Crossing>, Reservation)> {
        meter::check_in();
        let first_past =
            |y: f64| (((y - self.top as f64) * LINES as f64 - 0.5).ceil() as usize).min(self.height * LINES);
        let edges = || {
            let edges = rings.iter().flat_map(|ring| segments(ring));
            edges.map(|[from, to]| (from, to, first_past(from.y.min(to.y))..first_past(from.y.max(to.y))))
        };
        let count = edges().map(|(.., lines)| lines.len()).fold(0, usize::saturating_add);
        if count > MOST_CROSSINGS {
            return Err(too("many points in one path"));
        }
        work.spend(count * CROSSING_WORK)?;
        let memory = meter::reserve(count * size_of::<Crossing>());
        let mut crossings = Vec::with_capacity(count);
        for (from, to, lines) in edges() {
            let slope = (to.x - from.x) / (to.y - from.y);
            crossings.extend(lines.map(|line| {
                let x = from.x + (self.top as f64 + (line as f64 + 0.5) / LINES as f64 - from.y) * slope;
                let part = ((x - self.left as f64) * PARTS as f64 + 0.5) as usize;
                Crossing::new(line, part.min(self.width * PARTS), to.y > from.y)
            }));
        }
        // Crossings that tie are the same in every way.
        crossings.sort_unstable();
        Ok((crossings, memory))
    }
}

/// Notes how the cover changes from each pixel of a row to the next, and gives the range of the changes.
fn add_spans(row: &[Crossing], rule: FillRule, changes: &mut [i32]) -> (usize, usize) {
    let is_inside =
        |winding: i32| i32::from(if rule == FillRule::EvenOdd { winding % 2 != 0 } else { winding != 0 });
    let (mut winding, mut first, mut last) = (0, usize::MAX, 0);
    for crossing in row {
        let step = is_inside(winding + crossing.turn()) - is_inside(winding);
        let (x, parts) = (crossing.part() / PARTS, (crossing.part() % PARTS) as i32);
        changes[x] += step * (PARTS as i32 - parts);
        changes[x + 1] += step * parts;
        (winding, first, last) = (winding + crossing.turn(), first.min(x), last.max(x + 2));
    }
    (first, last)
}

pub(super) fn faded(pixel: Pixel, opacity: u8) -> Pixel {
    if opacity == u8::MAX {
        pixel
    } else {
        pixel.map(|channel| ((u32::from(channel) * u32::from(opacity) + 127) / 255) as u8)
    }
}

fn over(upper: Pixel, lower: Pixel) -> Pixel {
    if upper[3] == u8::MAX {
        return upper;
    }
    let lower = faded(lower, u8::MAX - upper[3]);
    std::array::from_fn(|channel| upper[channel].saturating_add(lower[channel]))
}
