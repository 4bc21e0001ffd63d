//! The green spot and the red one that mark a picture's start and its goal.

use mazepress_base::meter;

/// A spot fills at least one part in this many of the box round it, where a route that is drawn in fills less.
const DENSITY: u64 = 4;

/// The first and the last pixel of a colour, across and down.
#[derive(Clone, Copy)]
struct Spot([[u32; 2]; 2]);

/// The green spot, and then the red one.
pub(super) struct Marks([Option<Spot>; 2]);

/// Gives 0 for green and 1 for red.
fn kind([red, green, blue]: [u32; 3]) -> Option<usize> {
    [green > 80 && green * 2 > red.max(blue) * 3, red > 110 && red > green.max(blue) * 2]
        .iter()
        .position(|&is_it| is_it)
}

impl Marks {
    pub(super) fn find(size: [u32; 2], colour: impl Fn(u32, u32) -> [u32; 3]) -> Self {
        let mut found = [(0, [[u32::MAX, 0]; 2]); 2];
        for y in (0..size[1]).inspect(|_| meter::check_in()) {
            for (x, kind) in (0..size[0]).filter_map(|x| Some((x, kind(colour(x, y))?))) {
                let (count, spans) = &mut found[kind];
                *count += 1;
                spans
                    .iter_mut()
                    .zip([x, y])
                    .for_each(|(span, at)| *span = [span[0].min(at), span[1].max(at)]);
            }
        }
        Self(found.map(|(count, spans)| {
            let sides = (count > 0).then(|| spans.map(|[first, last]| last - first + 1))?;
            let is_small = sides.iter().all(|&side| side * 2 <= size[0].max(size[1]));
            (is_small && count * DENSITY >= u64::from(sides[0]) * u64::from(sides[1])).then_some(Spot(spans))
        }))
    }

    /// Whether a pixel belongs to a spot, which may be as dark as a wall.
    pub(super) fn covers(&self, at: [u32; 2], colour: [u32; 3]) -> bool {
        let has_it =
            |Spot(spans): Spot| spans.iter().zip(at).all(|(span, at)| (span[0]..=span[1]).contains(&at));
        kind(colour).and_then(|kind| self.0[kind]).is_some_and(has_it)
    }

    pub(super) fn measured_from(&self, corner: [u32; 2]) -> Self {
        let moved =
            |Spot(spans)| Spot([0, 1].map(|axis| spans[axis].map(|at: u32| at.saturating_sub(corner[axis]))));
        Self(self.0.map(|spot| spot.map(moved)))
    }

    /// Gives the letter of any cell, from where each column and each row begins. A spot outside marks the nearest cell.
    pub(super) fn letters(
        &self,
        lefts: &[usize],
        tops: &[usize],
    ) -> impl Fn(usize, usize) -> Option<char> + use<> {
        let along = |[first, last]: [u32; 2], edges: &[usize]| {
            let cell =
                edges.partition_point(|&edge| edge <= (first + last) as usize / 2).clamp(1, edges.len() - 1);
            ((last - first) as usize * 2 < (edges[cell] - edges[cell - 1]) * 3).then_some(cell - 1)
        };
        let cells = self
            .0
            .map(|spot| spot.and_then(|Spot([across, down])| along(across, lefts).zip(along(down, tops))));
        move |x, y| cells.iter().zip(['S', 'G']).find(|end| *end.0 == Some((x, y))).map(|end| end.1)
    }
}
