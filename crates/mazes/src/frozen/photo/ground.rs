//! Finds a picture's background, from the pixels round its edge.

use super::raster::{Colour, HALF_OPAQUE, Raster, difference, is_share, on_white, percentile};

/// A picture has a clear background if this share of it is see-through.
const CLEAR_SHARE: f64 = 0.01;
/// The edge is sampled this many pixels in, past the line that a scan or a screenshot leaves.
const INSET: usize = 3;
/// A computer's flat colour varies by no more than this, even in a JPEG.
const FLAT_NOISE: u8 = 3;
/// A flat colour is the background if it has this share of the edge, or the smaller share and three corners.
const FLAT_SHARE: f64 = 0.7;
const CORNERED_SHARE: f64 = 0.25;
/// The light on paper is fitted again and again, to the samples that are this near the last fit.
const TOLERANCES: [u8; 5] = [70, 45, 30, 20, 14];
const PAPER_NOISE: u8 = 14;
const PAPER_SHARE: f64 = 0.75;
/// A fit has the terms 1, x, y, xx, xy and yy.
const TERMS: usize = 6;

pub(super) enum Ground {
    Clear,
    Flat(Colour),
    /// It was photographed, so its light varies and things cast shadows on it.
    Paper(Lighting),
}

/// For each channel, the factor of each term.
pub(super) struct Lighting([[f64; TERMS]; 3]);

#[derive(Clone, Copy)]
struct Sample {
    terms: [f64; TERMS],
    colour: Colour,
}

impl Ground {
    /// Gives `None` if the background is not plain.
    pub(super) fn of(raster: &Raster) -> Option<Self> {
        let clear = raster.pixels.iter().filter(|pixel| pixel[3] < HALF_OPAQUE).count();
        if is_share(clear, CLEAR_SHARE, raster.pixels.len()) {
            return Some(Self::Clear);
        }
        let inset = INSET.min((raster.width.min(raster.height) - 1) / 2);
        let (right, bottom) = (raster.width - 1 - inset, raster.height - 1 - inset);
        let across = (inset..=right).flat_map(|x| [(x, inset), (x, bottom)]);
        let down = (inset..=bottom).flat_map(|y| [(inset, y), (right, y)]);
        let sample = |(x, y)| Sample { terms: terms(raster, x, y), colour: on_white(raster.at(x, y)) };
        let edge: Vec<Sample> = across.chain(down).map(sample).collect();
        let corners =
            [(0, 0), (raster.width - 1, 0), (0, raster.height - 1), (raster.width - 1, raster.height - 1)];
        let flat = flat_colour(&edge, corners.map(|corner| sample(corner).colour));
        flat.map(Self::Flat).or_else(|| Lighting::of(&edge).map(Self::Paper))
    }

    /// Gives the background's colour behind each pixel. A clear one has none.
    pub(super) fn colours(&self, raster: &Raster) -> Option<Vec<Colour>> {
        match self {
            Self::Clear => None,
            Self::Flat(colour) => Some(vec![*colour; raster.pixels.len()]),
            Self::Paper(lighting) => {
                let row = |y| (0..raster.width).map(move |x| lighting.at(terms(raster, x, y)));
                Some((0..raster.height).flat_map(row).collect())
            }
        }
    }
}

fn terms(raster: &Raster, x: usize, y: usize) -> [f64; TERMS] {
    let (x, y) = (x as f64 / raster.width as f64 - 0.5, y as f64 / raster.height as f64 - 0.5);
    [1.0, x, y, x * x, x * y, y * y]
}

fn median(samples: &[Sample]) -> Colour {
    [0, 1, 2].map(|channel| percentile(samples.iter().map(|sample| sample.colour[channel]), 0.5))
}

/// Clip art is often cropped so tightly that it touches much of the edge, but it seldom reaches the corners.
fn flat_colour(edge: &[Sample], corners: [Colour; 4]) -> Option<Colour> {
    [median(edge), corners[0], corners[1]].into_iter().find(|&colour| {
        let is_same = |other: Colour| difference(colour, other) <= FLAT_NOISE;
        let is_cornered = corners.into_iter().filter(|&corner| is_same(corner)).count() >= 3;
        let same = edge.iter().filter(|sample| is_same(sample.colour)).count();
        is_share(same, if is_cornered { CORNERED_SHARE } else { FLAT_SHARE }, edge.len())
    })
}

impl Lighting {
    fn of(edge: &[Sample]) -> Option<Self> {
        let mut lighting = Self(median(edge).map(|level| [level.into(), 0.0, 0.0, 0.0, 0.0, 0.0]));
        for tolerance in TOLERANCES {
            let near = lighting.near(edge, tolerance);
            lighting = Self([0, 1, 2].map(|channel| least_squares(&near, channel)));
        }
        is_share(lighting.near(edge, PAPER_NOISE).len(), PAPER_SHARE, edge.len()).then_some(lighting)
    }

    fn near(&self, samples: &[Sample], tolerance: u8) -> Vec<Sample> {
        samples
            .iter()
            .copied()
            .filter(|sample| difference(self.at(sample.terms), sample.colour) <= tolerance)
            .collect()
    }

    fn at(&self, terms: [f64; TERMS]) -> Colour {
        self.0.map(|factors| {
            (factors.iter().zip(terms).map(|(factor, term)| factor * term).sum::<f64>() + 0.5) as u8
        })
    }
}

fn least_squares(samples: &[Sample], channel: usize) -> [f64; TERMS] {
    /// This pull towards zero keeps every pivot positive, however few the samples.
    const DAMPING: f64 = 0.01;
    let mut rows = [[0.0; TERMS + 1]; TERMS];
    for (index, row) in rows.iter_mut().enumerate() {
        row[index] = DAMPING;
        for Sample { terms, colour } in samples {
            let values = terms.iter().copied().chain([colour[channel].into()]);
            row.iter_mut().zip(values).for_each(|(sum, value)| *sum += terms[index] * value);
        }
    }
    for index in 0..TERMS {
        let pivot = rows[index].map(|value| value / rows[index][index]);
        rows = rows.map(|row| std::array::from_fn(|column| row[column] - row[index] * pivot[column]));
        rows[index] = pivot;
    }
    rows.map(|row| row[TERMS])
}
