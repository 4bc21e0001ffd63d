//! Rubs out the lines of ruled or squared paper, which would otherwise close the gaps in a drawing.

use std::array::from_fn;
use std::cmp::max_by_key;

use mazepress_base::meter;

use super::raster::{Pixel, Raster, brightness, difference, is_share, on_white, percentile};

/// Paper is ruled if this many lines run the same way, and lie across this share of the picture.
const FEWEST_LINES: usize = 4;
const RULED_SHARE: f64 = 0.75;
/// No gap between them is more than this many times the mean.
const WIDEST_GAP: usize = 4;
/// A page is at most this many times as long as its lines.
const LONGEST_PAGE: usize = 3;
/// A ruled line differs from the paper by at least the first amount, and dims it by at most the second.
const FAINTEST: u8 = 10;
const DARKEST: u8 = 140;
/// It has faded away within this many pixels of its middle.
const REACH: usize = 4;
/// A photo may be askew, so that a line falls by up to this many pixels from end to end.
const MOST_FALL: isize = 60;
/// A line is looked for at every so many pixels of its length.
const STRIDE: usize = 4;
/// Each end of a line is the first share of it, and each tip the second.
const END_SHARE: f64 = 0.2;
const TIP_SHARE: f64 = 0.02;
/// A drawing may hide all but these shares of a line, and of each of its ends.
const SEEN_OF_A_LINE: f64 = 0.35;
const SEEN_OF_AN_END: f64 = 0.5;
/// Ink along a line is kept if, in some channel, it dims the paper by so many times what most of the line does, and
/// by a little more for the camera's noise.
const PEN_RATIO: f64 = 1.25;
const MOST_OF_A_LINE: f64 = 0.75;
const NOISE: u8 = 12;

/// How much of the paper's light is taken in each channel, out of 255. It is the same in a shadow as in the light.
type Dimming = [u8; 3];
/// A place is given along the lines and across them.
type Place = (usize, usize);

#[derive(Clone, Copy)]
struct Line {
    start: isize,
    fall: isize,
    depth: Dimming,
}

/// One way for lines to run over a raster.
#[derive(Clone, Copy)]
struct Way {
    length: usize,
    breadth: usize,
    steps: [usize; 2],
}

impl Way {
    fn at(self, (along, across): Place) -> usize {
        along * self.steps[0] + across * self.steps[1]
    }

    /// Gives the pixels on both sides of one, the darker first. Near an edge, one side stands for both.
    fn beside(self, pixels: &[Pixel], (along, across): Place) -> [Pixel; 2] {
        let sides = [across.checked_sub(REACH), Some(across + REACH).filter(|&side| side < self.breadth)];
        let [first, second] = [sides[0].or(sides[1]), sides[1].or(sides[0])]
            .map(|side| pixels[self.at((along, side.unwrap_or(across)))]);
        if brightness(on_white(first)) <= brightness(on_white(second)) {
            [first, second]
        } else {
            [second, first]
        }
    }

    fn is_on_thin_line(self, pixels: &[Pixel], place: Place) -> bool {
        let (own, [darker, paper]) =
            (on_white(pixels[self.at(place)]), self.beside(pixels, place).map(on_white));
        let strength = difference(own, paper);
        brightness(own) < brightness(paper)
            && strength >= FAINTEST
            && difference(darker, paper) <= strength / 2
    }

    fn dimming(self, pixels: &[Pixel], place: Place) -> Dimming {
        let [own, paper] = [pixels[self.at(place)], self.beside(pixels, place)[1]].map(on_white);
        let taken = |channel: usize| u32::from(paper[channel].saturating_sub(own[channel]));
        from_fn(|channel| (255 * taken(channel) / u32::from(paper[channel]).max(1)) as u8)
    }

    fn places(self) -> impl Iterator<Item = Place> {
        (0..self.breadth).flat_map(move |across| (0..self.length).map(move |along| (along, across)))
    }

    fn with_blur(self, (along, across): Place) -> impl Iterator<Item = Place> {
        (across.saturating_sub(1)..self.breadth.min(across + 2)).map(move |across| (along, across))
    }

    /// Gives the places of a straight line that are within the raster.
    fn line(self, start: isize, fall: isize, stride: usize) -> impl Iterator<Item = Place> + Clone {
        let place =
            move |along: usize| (along, (start + fall * along as isize / self.length as isize) as usize);
        (0..self.length).step_by(stride).map(place).filter(move |&(_, across)| across < self.breadth)
    }

    /// Gives how much a line dims the paper over this share of it at each end, since a stroke may run along the rest.
    /// An end that is much the darker has a stroke too.
    fn depth(self, pixels: &[Pixel], line: &[Place], share: f64) -> Dimming {
        let darkest = |&place: &Place| {
            self.with_blur(place).map(|near| self.dimming(pixels, near)).fold([0; 3], greater)
        };
        let [first, last] = ends(line, share).map(|end| Vec::from_iter(end.iter().map(darkest)));
        from_fn(|channel| {
            let of = |end: &[Dimming]| percentile(end.iter().map(|dimming| dimming[channel]), MOST_OF_A_LINE);
            let [first, last] = [of(&first), of(&last)];
            first.max(last).min((f64::from(first.min(last)) * PEN_RATIO) as u8)
        })
    }

    /// Gives the pale, straight lines that run right across this way.
    fn lines(self, pixels: &[Pixel]) -> Vec<Line> {
        let (mut thin, mut lines) = (vec![false; pixels.len()], Vec::new());
        let sampled = self.places().filter(|(along, _)| along % STRIDE == 0);
        for place in sampled.filter(|&place| self.is_on_thin_line(pixels, place)) {
            self.with_blur(place).for_each(|near| thin[self.at(near)] = true);
        }
        for fall in (-MOST_FALL..=MOST_FALL).step_by(2) {
            meter::check_in();
            for start in -MOST_FALL..self.breadth as isize + MOST_FALL {
                let sampled = self.line(start, fall, STRIDE);
                if runs_right_across(sampled.clone().map(|place| thin[self.at(place)])) {
                    lines.push(Line {
                        start,
                        fall,
                        depth: self.depth(pixels, &Vec::from_iter(sampled), END_SHARE),
                    });
                }
            }
        }
        lines.retain(|line| line.depth.iter().all(|&depth| depth <= DARKEST));
        lines
    }

    /// A wide figure reaches into both ends of a line. So here a line is darker than most only if its very tips are.
    fn at_their_palest(self, pixels: &[Pixel], lines: &[Line]) -> Vec<Line> {
        let usual = from_fn(|channel| percentile(lines.iter().map(|line| line.depth[channel]), 0.5));
        let palest = |&line: &Line| {
            meter::check_in();
            let tips = self.depth(pixels, &Vec::from_iter(self.line(line.start, line.fall, 1)), TIP_SHARE);
            let most = greater(usual, tips);
            Line { depth: from_fn(|channel| line.depth[channel].min(most[channel])), ..line }
        };
        lines.iter().map(palest).collect()
    }

    /// Gives the most that a line alone could dim each pixel that it covers. A margin thus has its own.
    fn ruled(self, lines: &[Line]) -> Vec<Option<Dimming>> {
        let mut ruled = vec![None; self.length * self.breadth];
        for line in lines {
            meter::check_in();
            let deepest = line.depth.map(|depth| (f64::from(depth) * PEN_RATIO) as u8 + NOISE);
            for near in self.line(line.start, line.fall, 1).flat_map(|place| self.with_blur(place)) {
                let marked = &mut ruled[self.at(near)];
                *marked = Some(greater(marked.unwrap_or_default(), deepest));
            }
        }
        ruled
    }

    /// A figure's own stripes run right across the picture only where the figure is widest.
    fn is_of_paper(self, pixels: &[Pixel], ruled: &[Option<Dimming>]) -> bool {
        // Across a narrow strip, any short stroke would pass for a line.
        if self.breadth > LONGEST_PAGE * self.length {
            return false;
        }
        // A drawing or a crossing line may hide the lines at some places along them.
        (0..self.length).step_by(STRIDE).any(|along| {
            let is_ruled = |across: usize| {
                ruled[self.at((along, across))].is_some() && self.is_on_thin_line(pixels, (along, across))
            };
            let lines =
                Vec::from_iter((1..self.breadth).filter(|&across| is_ruled(across) && !is_ruled(across - 1)));
            let [first, .., last] = lines[..] else { return false };
            let widest_gap = WIDEST_GAP * (last - first) / lines.len();
            lines.len() >= FEWEST_LINES
                && is_share(last - first, RULED_SHARE, self.breadth)
                && lines.windows(2).all(|pair| pair[1] - pair[0] <= widest_gap)
        })
    }

    /// Each pixel of a line takes the paler colour beside it, so a stroke that crosses the line stays whole.
    fn rub_out(self, ruled: &[Option<Dimming>], pixels: &mut [Pixel]) {
        let before = pixels.to_vec();
        for place in self.places() {
            let is_line_alone = |deepest: Dimming| greater(self.dimming(&before, place), deepest) == deepest;
            if ruled[self.at(place)].is_some_and(is_line_alone) {
                let (own, paper) = (before[self.at(place)], self.beside(&before, place)[1]);
                pixels[self.at(place)] = max_by_key(own, paper, |&pixel| brightness(on_white(pixel)));
            }
        }
    }
}

fn greater(first: Dimming, second: Dimming) -> Dimming {
    from_fn(|channel| first[channel].max(second[channel]))
}

fn ends<T>(line: &[T], share: f64) -> [&[T]; 2] {
    let end = (line.len() as f64 * share) as usize;
    [&line[..end], &line[line.len() - end..]]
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
    let [first, last] = ends(&seen, END_SHARE);
    let shows =
        |part: &[bool], share| is_share(part.iter().filter(|&&is_seen| is_seen).count(), share, part.len());
    first.len() >= SHORTEST_END
        && shows(first, SEEN_OF_AN_END)
        && shows(last, SEEN_OF_AN_END)
        && shows(&seen, SEEN_OF_A_LINE)
}

/// Gives the picture rubbed firmly, which leaves fewer specks, and then gently. Gives `None` unless the paper is ruled,
/// or `was_ruled` before an earlier rubbing.
pub(super) fn unruled(raster: &Raster, was_ruled: bool) -> Option<[Raster; 2]> {
    let (width, height) = (raster.width, raster.height);
    let ways = [
        Way { length: width, breadth: height, steps: [1, width] },
        Way { length: height, breadth: width, steps: [width, 1] },
    ];
    let found = ways.map(|way| (way, way.lines(&raster.pixels)));
    let rubbed = |marked: [(Way, Vec<Option<Dimming>>); 2]| {
        let mut rubbed = raster.clone();
        marked.iter().for_each(|(way, ruled)| way.rub_out(ruled, &mut rubbed.pixels));
        rubbed
    };
    let firm = found.each_ref().map(|(way, lines)| (*way, way.ruled(lines)));
    // A margin runs the other way, and is a lone line.
    let is_ruled = was_ruled || firm.iter().any(|(way, ruled)| way.is_of_paper(&raster.pixels, ruled));
    is_ruled.then(|| {
        [
            rubbed(firm),
            rubbed(found.map(|(way, lines)| (way, way.ruled(&way.at_their_palest(&raster.pixels, &lines))))),
        ]
    })
}
