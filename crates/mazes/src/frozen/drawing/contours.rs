//! The smooth edges of a bitmap. It is blurred, and then traced where it is half set, by marching squares.

use mazepress_base::geom::Point;
use mazepress_base::meter;

use super::bitmap::Bitmap;
use super::rings::{Ring, landmarks};

/// A traced ring may move by this many pixels to lose its needless points.
const TOLERANCE: f64 = 0.12;

/// How far each pixel is over half set. No value is zero, and those round the border are all negative.
struct Field {
    width: usize,
    values: Vec<i32>,
}

impl Field {
    fn blurred(bitmap: &Bitmap, reach: usize, margin: usize) -> Self {
        let (width, height) = (bitmap.width + 2 * margin, bitmap.height + 2 * margin);
        let mut values = vec![0; width * height];
        let rows = values[margin * width..].chunks_mut(width).zip(bitmap.pixels.chunks(bitmap.width.max(1)));
        for (padded, row) in rows {
            padded[margin..].iter_mut().zip(row).for_each(|(value, &pixel)| *value = pixel.into());
        }
        let mut sums = vec![0; values.len()];
        for step in [1, width, 1, width] {
            // The margin is wider than the blur, so a sum that runs off one row adds only zeros from the next.
            for offset in (0..=2 * reach).map(|place| place * step) {
                meter::check_in();
                sums[reach * step..].iter_mut().zip(&values[offset..]).for_each(|(sum, value)| *sum += value);
            }
            std::mem::swap(&mut values, &mut sums);
            sums.fill(0);
        }
        let whole = (2 * reach as i32 + 1).pow(4);
        Self { width, values: values.into_iter().map(|value| 2 * value - whole).collect() }
    }

    /// Follows one edge from the gap between a pixel that is inside and the one on its left, which is not.
    fn follow(&self, first: usize, is_traced: &mut [bool]) -> Ring {
        let steps = [self.width.wrapping_neg(), 1, self.width, usize::MAX];
        let centre = |at: usize| Point::new((at % self.width) as f64 + 0.5, (at / self.width) as f64 + 0.5);
        let (mut ring, mut inside, mut heading) = (Vec::new(), first, 0);
        loop {
            let outside = inside.wrapping_add(steps[(heading + 3) % 4]);
            let (over, under) = (f64::from(self.values[inside]), f64::from(self.values[outside]));
            ring.push(centre(inside).lerp(centre(outside), over / (over - under)));
            is_traced[inside] |= heading == 0;
            let [ahead, aslant] = [inside, outside].map(|at| at.wrapping_add(steps[heading]));
            (inside, heading) = match (self.values[ahead] > 0, self.values[aslant] > 0) {
                (false, _) => (inside, (heading + 1) % 4),
                (true, false) => (ahead, heading),
                (true, true) => (aslant, (heading + 3) % 4),
            };
            if (inside, heading) == (first, 0) {
                return ring;
            }
        }
    }
}

impl Bitmap {
    /// Outer rings run clockwise, and holes the other way. Details thinner than about `blur` pixels are lost.
    pub(crate) fn contours(&self, blur: usize) -> Vec<Ring> {
        let margin = 4 * blur + 2;
        let field = Field::blurred(self, blur, margin);
        let (mut rings, mut is_traced) = (Vec::new(), vec![false; field.values.len()]);
        for at in 1..field.values.len() {
            if field.values[at] > 0 && field.values[at - 1] < 0 && !is_traced[at] {
                let ring = field.follow(at, &mut is_traced);
                let unpadded = |place: usize| ring[place] - (margin as f64, margin as f64);
                rings.push(landmarks(&ring, TOLERANCE).into_iter().map(unpadded).collect());
            }
        }
        rings
    }
}

#[cfg(test)]
mod tests {
    use super::super::rings::signed_area;
    use super::*;

    #[test]
    fn a_washer_has_two_round_edges_that_run_opposite_ways() {
        let radius = |at: Point| at.distance(Point::new(40.0, 40.0));
        let washer = Bitmap::from_fn(80, 80, |x, y| {
            (20.0..40.0).contains(&radius(Point::new(x as f64 + 0.5, y as f64 + 0.5)))
        });
        let rings = washer.contours(2);
        assert_eq!(rings.iter().map(|ring| signed_area(ring) > 0.0).collect::<Vec<_>>(), [true, false]);
        for (ring, wanted) in rings.iter().zip([40.0, 20.0]) {
            assert!(ring.iter().all(|&at| (radius(at) - wanted).abs() < 0.4));
        }
    }
}
