//! A shape as pixels, which is the easy form in which to fatten it, close its gaps and count its pieces.

use std::ops::Range;

use mazepress_base::meter;

use super::rings::{Ring, segments};
use crate::frozen::sets::Sets;

/// Pixel (x, y) is the square from there to (x + 1, y + 1).
#[derive(Clone, Debug, PartialEq)]
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    /// These are in rows, from the top.
    pub pixels: Vec<bool>,
}

/// A row, and some set pixels that stand side by side in it.
pub(crate) type Run = (usize, Range<usize>);

#[derive(Clone, Copy, PartialEq)]
pub enum FillRule {
    EvenOdd,
    NonZero,
}

/// The sets of pixels that are joined along their sides.
pub struct Pieces {
    /// Each pixel has its piece's place in `sizes`, or `u32::MAX` if it is not set.
    pub labels: Vec<u32>,
    pub sizes: Vec<usize>,
}

/// Lowers a row's distances to one more than those of the `last`, where that is less.
fn one_further<'a>(last: &'a mut [u32], row: &'a mut [u32]) -> &'a mut [u32] {
    row.iter_mut().zip(last).for_each(|(distance, last)| *distance = (*distance).min(*last + 1));
    row
}

/// Turns distances up and down the columns into squares of distances in any direction. Each entry of `nearest` is a column,
/// the square of its height, and the first x at which it is the nearest.
fn square_along(row: &mut [u32], nearest: &mut Vec<(i64, i64, i64)>) {
    nearest.clear();
    for (x, rise) in (0i64..).zip(row.iter().map(|&rise| i64::from(rise).pow(2))) {
        while nearest
            .last()
            .is_some_and(|&(at, squared, from)| (from - at).pow(2) + squared > (from - x).pow(2) + rise)
        {
            nearest.pop();
        }
        let from = nearest
            .last()
            .map_or(0, |&(at, squared, _)| 1 + (x * x - at * at + rise - squared) / (2 * (x - at)));
        if from < row.len() as i64 {
            nearest.push((x, rise, from));
        }
    }
    let mut end = row.len();
    for &(at, rise, from) in nearest.iter().rev() {
        (from as usize..end)
            .for_each(|x| row[x] = ((x as i64 - at).pow(2) + rise).min(u32::MAX.into()) as u32);
        end = from as usize;
    }
}

impl Bitmap {
    pub fn from_fn(width: usize, height: usize, mut is_set: impl FnMut(usize, usize) -> bool) -> Self {
        meter::check_in();
        let mut pixels = Vec::with_capacity(width * height);
        (0..height).for_each(|y| pixels.extend((0..width).map(|x| is_set(x, y))));
        Self { width, height, pixels }
    }

    /// Sets the pixels whose centres lie inside the rings.
    pub fn filled(rings: &[Ring], rule: FillRule, width: usize, height: usize) -> Self {
        let mut turns = vec![0i32; (width + 1) * height];
        let first_past = |length: f64| (length - 0.5).ceil().max(0.0) as usize;
        for [from, to] in rings.iter().flat_map(|ring| segments(ring)) {
            for row in first_past(from.y.min(to.y))..first_past(from.y.max(to.y)).min(height) {
                let x = from.x + (row as f64 + 0.5 - from.y) * (to.x - from.x) / (to.y - from.y);
                turns[row * (width + 1) + first_past(x).min(width)] += if to.y > from.y { 1 } else { -1 };
            }
        }
        meter::check_in();
        let (mut pixels, telling) =
            (vec![false; width * height], if rule == FillRule::EvenOdd { 1 } else { !0 });
        for (row, turns) in pixels.chunks_mut(width.max(1)).zip(turns.chunks(width + 1)) {
            let mut winding = 0;
            for (pixel, turn) in row.iter_mut().zip(turns) {
                winding += turn;
                *pixel = winding & telling != 0;
            }
        }
        Self { width, height, pixels }
    }

    /// Nothing is set outside the bitmap.
    pub fn at(&self, x: usize, y: usize) -> bool {
        x < self.width && y < self.height && self.pixels[y * self.width + x]
    }

    pub fn count(&self) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel).count()
    }

    pub(crate) fn with_pixels(&self, pixels: impl IntoIterator<Item = bool>) -> Self {
        Self { width: self.width, height: self.height, pixels: pixels.into_iter().collect() }
    }

    pub(crate) fn inverted(&self) -> Self {
        self.with_pixels(self.pixels.iter().map(|pixel| !pixel))
    }

    /// `other` has the same size.
    pub(crate) fn combined(&self, other: &Self, rule: impl Fn(bool, bool) -> bool) -> Self {
        self.with_pixels(self.pixels.iter().zip(&other.pixels).map(|(&ours, &others)| rule(ours, others)))
    }

    /// Gives the square of each pixel's distance from the nearest that is set, by Meijster's two passes.
    pub(crate) fn distances_squared(&self) -> Vec<u32> {
        meter::check_in();
        let (width, far) = (self.width, (self.width + self.height) as u32);
        let mut distances: Vec<u32> = self.pixels.iter().map(|&pixel| if pixel { 0 } else { far }).collect();
        distances.chunks_mut(width.max(1)).reduce(one_further);
        distances.rchunks_mut(width.max(1)).reduce(one_further);
        let mut nearest = Vec::new();
        for row in distances.chunks_mut(width.max(1)) {
            // Nothing beyond a set pixel can be nearer than it, so each clear stretch is worked alone.
            let mut done = 0;
            while let Some(first) = (done..width).find(|&x| row[x] > 0) {
                done = (first..width).find(|&x| row[x] == 0).unwrap_or(width);
                square_along(&mut row[first.saturating_sub(1)..width.min(done + 1)], &mut nearest);
            }
        }
        distances
    }

    pub(crate) fn grown(&self, radius: f64) -> Self {
        self.with_pixels(
            self.distances_squared().into_iter().map(|square| f64::from(square) <= radius * radius),
        )
    }

    pub(crate) fn shrunk(&self, radius: f64) -> Self {
        self.inverted().grown(radius).inverted()
    }

    /// Gives the runs from the top down, and each one's piece. Pieces are numbered in the order of their first
    /// pixels. Before each row, `growing` is told how many runs there are so far.
    pub(crate) fn runs(&self, mut growing: impl FnMut(usize)) -> impl Iterator<Item = (Run, usize)> {
        meter::check_in();
        let (mut runs, mut sets, mut above) = (Vec::<Run>::new(), Sets::new(0), 0..0);
        for (y, row) in self.pixels.chunks(self.width.max(1)).enumerate() {
            let first = runs.len();
            growing(first);
            for run in runs_in(row) {
                let member = sets.add();
                above.start +=
                    runs[above.clone()].iter().take_while(|(_, other)| other.end <= run.start).count();
                for other in above.clone().take_while(|&other| runs[other].1.start < run.end) {
                    sets.unite(member, other as u32);
                }
                runs.push((y, run));
            }
            above = first..runs.len();
        }
        runs.into_iter().zip(sets.numbered().into_iter().map(|piece| piece as usize))
    }

    pub fn pieces(&self) -> Pieces {
        let (mut labels, mut sizes) = (vec![u32::MAX; self.pixels.len()], Vec::new());
        for ((y, run), piece) in self.runs(drop) {
            sizes.resize(sizes.len().max(piece + 1), 0);
            sizes[piece] += run.len();
            labels[y * self.width..][run].fill(piece as u32);
        }
        Pieces { labels, sizes }
    }
}

pub(crate) fn runs_in(row: &[bool]) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + row[end..].iter().position(|&pixel| pixel)?;
        end = row[start..].iter().position(|&pixel| !pixel).map_or(row.len(), |length| start + length);
        Some(start..end)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distances_are_those_that_trying_every_pixel_gives() {
        let bitmap = Bitmap::from_fn(23, 17, |x, y| (x * x * 7 + y * 13 + x * y) % 61 == 5);
        let set = || (0..23 * 17).filter(|&at| bitmap.pixels[at]);
        let square =
            |a: usize, b: usize| ((a % 23).abs_diff(b % 23).pow(2) + (a / 23).abs_diff(b / 23).pow(2)) as u32;
        let slow: Vec<u32> =
            (0..23 * 17).map(|at| set().map(|other| square(at, other)).min().unwrap()).collect();
        assert_eq!(bitmap.distances_squared(), slow);
    }

    #[test]
    fn pieces_are_those_that_spreading_the_lowest_number_gives() {
        for (width, sparseness) in [(1, 3), (7, 2), (23, 3), (40, 2)] {
            let rng = &mut crate::frozen::rng::Rng::new(width as u64);
            let bitmap = Bitmap::from_fn(width, 30, |_, _| !rng.chance(1, sparseness));
            let set: Vec<usize> = (0..width * 30).filter(|&at| bitmap.pixels[at]).collect();
            let mut firsts: Vec<usize> = (0..width * 30).collect();
            for &at in set.iter().cycle().take(set.len() * 200) {
                let left = (at % width > 0).then(|| at - 1);
                for other in
                    left.into_iter().chain(at.checked_sub(width)).filter(|&other| bitmap.pixels[other])
                {
                    (firsts[at], firsts[other]) =
                        (firsts[at].min(firsts[other]), firsts[at].min(firsts[other]));
                }
            }
            let roots: Vec<usize> = set.iter().copied().filter(|&at| firsts[at] == at).collect();
            let Pieces { labels, sizes } = bitmap.pieces();
            assert!(set.iter().all(|&at| roots[labels[at] as usize] == firsts[at]));
            assert_eq!((sizes.len(), sizes.iter().sum()), (roots.len(), set.len()));
        }
    }

    #[test]
    fn pixels_that_touch_only_at_a_corner_are_two_pieces() {
        assert_eq!(Bitmap::from_fn(3, 3, |x, y| (x == 0) == (y == 0)).pieces().sizes, [1, 4]);
    }
}
