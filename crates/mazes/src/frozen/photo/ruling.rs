//! Rubs out the lines of ruled or squared paper, which would otherwise close the gaps in a drawing.

use mazepress_base::meter;

use super::raster::{Pixel, Raster, brightness, difference, is_share, on_white, percentile};

/// Paper is ruled if this many lines run the same way.
const FEWEST_LINES: usize = 4;
/// A ruled line differs from the paper by between these amounts.
const FAINTEST: u8 = 10;
const DARKEST: u8 = 130;
/// It has faded away within this many pixels of its middle.
const REACH: usize = 4;
/// A photo may be askew, so that a line falls by up to this many pixels from end to end.
const MOST_FALL: isize = 60;
/// A line is looked for at every so many pixels of its length.
const STRIDE: usize = 4;
/// A drawing may hide all but this share of a line, but not its ends, which are each the second share of it.
const SEEN_SHARE: f64 = 0.5;
const END_SHARE: f64 = 0.2;
/// Ink along a line is kept if it is this many times as strong as most of the line.
const PEN_RATIO: f64 = 1.3;
const MOST_OF_A_LINE: f64 = 0.9;

/// One way for lines to run over a raster. A place is given along them and across them.
#[derive(Clone, Copy)]
struct Way {
    length: usize,
    breadth: usize,
    steps: [usize; 2],
}

impl Way {
    fn at(self, along: usize, across: usize) -> usize {
        along * self.steps[0] + across * self.steps[1]
    }

    /// Gives the pixels on both sides of one, the darker first. Near an edge, one side stands for both.
    fn beside(self, pixels: &[Pixel], (along, across): (usize, usize)) -> [Pixel; 2] {
        let sides = [across.checked_sub(REACH), Some(across + REACH).filter(|&side| side < self.breadth)];
        let [first, second] = [sides[0].or(sides[1]), sides[1].or(sides[0])]
            .map(|side| pixels[self.at(along, side.unwrap_or(across))]);
        if brightness(on_white(first)) <= brightness(on_white(second)) {
            [first, second]
        } else {
            [second, first]
        }
    }

    /// Gives how far a pixel stands out from the paper beside it.
    fn strength(self, pixels: &[Pixel], place: (usize, usize)) -> u8 {
        let [own, paper] = [pixels[self.at(place.0, place.1)], self.beside(pixels, place)[1]].map(on_white);
        if brightness(own) < brightness(paper) { difference(own, paper) } else { 0 }
    }

    fn places(self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.breadth).flat_map(move |across| (0..self.length).map(move |along| (along, across)))
    }

    /// Gives the places of a straight line that are within the raster.
    fn line(self, start: isize, fall: isize, stride: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
        let place =
            move |along: usize| (along, (start + fall * along as isize / self.length as isize) as usize);
        (0..self.length).step_by(stride).map(place).filter(move |&(_, across)| across < self.breadth)
    }

    /// Marks the pixels of the ruled lines that run this way, with their blur.
    fn ruled(self, pixels: &[Pixel]) -> Vec<bool> {
        let (mut thin, mut ruled) = (vec![false; pixels.len()], vec![false; pixels.len()]);
        let mark = |marks: &mut [bool], (along, across): (usize, usize)| {
            (across.saturating_sub(1)..self.breadth.min(across + 2))
                .for_each(|across| marks[self.at(along, across)] = true);
        };
        for place in self.places().filter(|(along, _)| along % STRIDE == 0) {
            let (strength, [darker, lighter]) =
                (self.strength(pixels, place), self.beside(pixels, place).map(on_white));
            if (FAINTEST..=DARKEST).contains(&strength) && difference(darker, lighter) <= strength / 2 {
                mark(&mut thin, place);
            }
        }
        for fall in (-MOST_FALL..=MOST_FALL).step_by(2) {
            meter::check_in();
            for start in -MOST_FALL..self.breadth as isize + MOST_FALL {
                let seen = self.line(start, fall, STRIDE).map(|(along, across)| thin[self.at(along, across)]);
                if runs_right_across(seen) {
                    self.line(start, fall, 1).for_each(|place| mark(&mut ruled, place));
                }
            }
        }
        ruled
    }

    fn count(self, ruled: &[bool]) -> usize {
        let is_ruled = |across: usize| ruled[self.at(self.length / 2, across)];
        (1..self.breadth).filter(|&across| is_ruled(across) && !is_ruled(across - 1)).count()
    }

    /// Each pixel of a line takes the colour beside it, so a stroke that crosses the line stays whole.
    fn rub_out(self, ruled: &[bool], pixels: &mut [Pixel]) {
        let before = pixels.to_vec();
        let of_lines = || self.places().filter(|&(along, across)| ruled[self.at(along, across)]);
        let strengths =
            of_lines().map(|place| self.strength(&before, place)).filter(|&strength| strength >= FAINTEST);
        let pen = f64::from(percentile(strengths, MOST_OF_A_LINE)) * PEN_RATIO;
        for place in of_lines().filter(|&place| f64::from(self.strength(&before, place)) < pen) {
            pixels[self.at(place.0, place.1)] = self.beside(&before, place)[1];
        }
    }
}

/// `seen` tells at each stride whether a line shows there.
fn runs_right_across(seen: impl Iterator<Item = bool> + Clone) -> bool {
    const FIRST_STRIDES: usize = 12;
    const SHORTEST_END: usize = 2;
    // Nearly every line that is tried fails here, and so costs little.
    if !seen.clone().take(FIRST_STRIDES).any(|is_seen| is_seen) {
        return false;
    }
    let seen: Vec<bool> = seen.collect();
    let end = (seen.len() as f64 * END_SHARE) as usize;
    let shows =
        |part: &[bool]| is_share(part.iter().filter(|&&is_seen| is_seen).count(), SEEN_SHARE, part.len());
    end >= SHORTEST_END && [&seen[..end], &seen[seen.len() - end..], &seen].into_iter().all(shows)
}

/// Gives `None` unless the paper is ruled.
pub(super) fn unruled(raster: &Raster) -> Option<Raster> {
    let (width, height) = (raster.width, raster.height);
    let ways = [
        Way { length: width, breadth: height, steps: [1, width] },
        Way { length: height, breadth: width, steps: [width, 1] },
    ];
    let lines = ways.map(|way| (way, way.ruled(&raster.pixels)));
    // A margin runs the other way, and is a lone line.
    lines.iter().any(|(way, ruled)| way.count(ruled) >= FEWEST_LINES).then(|| {
        let mut pixels = raster.pixels.clone();
        lines.iter().for_each(|(way, ruled)| way.rub_out(ruled, &mut pixels));
        Raster { pixels, ..*raster }
    })
}
