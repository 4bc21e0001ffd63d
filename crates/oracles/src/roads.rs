//! White roads on a rendered page, as a crayon and a photocopier meet them. Lengths are in points.

use image::GrayImage;

use crate::oracle::{Maze, distance};

const MM: f64 = 72.0 / 25.4;
/// Anything darker than this is not road, and a copier keeps only what is darker than the second.
const WHITE: u8 = 250;
const THRESHOLD: u8 = 128;
/// A lone pixel as pale as this comes from the smoothing of a broad line, and is not ink.
const SPECK: u8 = 239;
const MOST_COVER: f64 = 0.15;

type Place = [f64; 2];

pub struct RoadPage {
    pub image: GrayImage,
    /// This many pixels make a point.
    scale: f64,
}

/// For each pixel, how far it is to the nearest that is darker than some grey.
struct Clearances<'a> {
    page: &'a RoadPage,
    pixels: Vec<f32>,
}

fn between(from: Place, to: Place, share: f64) -> Place {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

impl Clearances<'_> {
    /// Gives the pixel within `reach` of a place that has most room, and the width of the gap there.
    fn widest_near(&self, at: Place, reach: f64) -> (usize, f64) {
        let (centre, width, reach) =
            (self.page.pixel(at), self.page.image.width() as isize, (reach * self.page.scale) as isize);
        let square = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| (x, y)));
        let disc = square
            .filter(|(x, y)| x * x + y * y <= reach * reach)
            .map(|(x, y)| centre.wrapping_add_signed(y * width + x));
        let best = disc.max_by(|&a, &b| self.pixels[a].total_cmp(&self.pixels[b])).unwrap();
        (best, (2.0 * f64::from(self.pixels[best]) - 0.5) / self.page.scale)
    }

    /// Marks all that a disc of this diameter can get to.
    fn reached(&self, mut waiting: Vec<usize>, diameter: f64) -> Vec<bool> {
        let mut is_reached = vec![false; self.pixels.len()];
        let (radius, width) = ((diameter * self.page.scale / 2.0) as f32, self.page.image.width() as usize);
        while let Some(pixel) = waiting.pop() {
            if self.pixels.get(pixel).is_some_and(|&room| room >= radius)
                && !std::mem::replace(&mut is_reached[pixel], true)
            {
                waiting.extend([pixel + 1, pixel.wrapping_sub(1), pixel + width, pixel.wrapping_sub(width)]);
            }
        }
        is_reached
    }
}

impl RoadPage {
    pub fn new(png: &[u8], dpi: f64) -> Self {
        Self { image: image::load_from_memory(png).unwrap().into_luma8(), scale: dpi / 72.0 }
    }

    fn pixel(&self, [x, y]: Place) -> usize {
        (y * self.scale) as usize * self.image.width() as usize + (x * self.scale) as usize
    }

    fn grey(&self, at: Place) -> u8 {
        self.image.as_raw()[self.pixel(at)]
    }

    /// Paints a disc, to spoil a page or to shut an open end.
    pub fn blot(&mut self, at: Place, radius: f64, grey: u8) {
        let scale = self.scale;
        let span = |along: f64| ((along - radius) * scale) as u32..=((along + radius) * scale) as u32;
        for (x, y) in span(at[1]).flat_map(|y| span(at[0]).map(move |x| (x, y))) {
            let is_on_the_page = x < self.image.width() && y < self.image.height();
            if is_on_the_page && distance([f64::from(x) / scale, f64::from(y) / scale], at) <= radius {
                self.image.put_pixel(x, y, [grey].into());
            }
        }
    }

    /// Two sweeps pass each pixel's nearest dark one on to its neighbours.
    fn clearances(&self, darker_than: u8) -> Clearances<'_> {
        let (width, count) = (self.image.width() as usize, self.image.len());
        let greys = self.image.as_raw();
        let is_dark = |pixel: usize| greys.get(pixel).is_some_and(|&grey| grey < darker_than);
        let has_company = |pixel: usize| {
            [1, width - 1, width, width + 1]
                .iter()
                .any(|&step| is_dark(pixel + step) || is_dark(pixel.wrapping_sub(step)))
        };
        let is_ink = |pixel: usize| is_dark(pixel) && (greys[pixel] < SPECK || has_company(pixel));
        let mut nearest: Vec<[i32; 2]> =
            (0..count).map(|pixel| if is_ink(pixel) { [0, 0] } else { [9999, 0] }).collect();
        let square = |[x, y]: [i32; 2]| x * x + y * y;
        for sign in [1, -1, 1, -1] {
            for step in width + 1..count - width - 1 {
                let pixel = if sign == 1 { step } else { count - 1 - step };
                for [x, y] in [[-sign, 0], [0, -sign], [-sign, -sign], [sign, -sign]] {
                    let theirs = nearest[pixel.wrapping_add_signed((y * width as i32 + x) as isize)];
                    if square([theirs[0] + x, theirs[1] + y]) < square(nearest[pixel]) {
                        nearest[pixel] = [theirs[0] + x, theirs[1] + y];
                    }
                }
            }
        }
        Clearances {
            page: self,
            pixels: nearest.into_iter().map(|offset| (square(offset) as f32).sqrt()).collect(),
        }
    }

    fn cover(&self) -> f64 {
        self.image.iter().map(|&grey| f64::from(255 - grey)).sum::<f64>() / 255.0 / self.image.len() as f64
    }

    fn fault_of_cover(&self) -> Option<String> {
        (self.cover() >= MOST_COVER).then(|| format!("an ink cover of {:.3}", self.cover()))
    }

    /// `width` is what the road should have, and `cell` is the distance from one road to the next.
    pub fn faults_of_maze(&self, maze: &Maze, [width, cell]: [f64; 2], least_mm: f64) -> Vec<String> {
        let (neighbours, white, mut faults) =
            (maze.neighbours(), self.clearances(WHITE), Vec::from_iter(self.fault_of_cover()));
        let is_near = |at: Place, other: usize, reach: f64| distance(at, maze.cells[other]) < reach;
        // The ends have marks on the road, and in a scene each end and dead end has a picture.
        let is_scene = maze.settings.outline == "scene";
        let end_reach = cell * if is_scene { 1.7 } else { 0.6 };
        let is_marked = |at: Place| {
            let near_end = [maze.start, maze.goal].iter().any(|&end| is_near(at, end, end_reach));
            near_end
                || (0..maze.cells.len())
                    .any(|other| is_scene && neighbours[other].len() == 1 && is_near(at, other, cell * 0.8))
        };
        let plain: Vec<usize> =
            (0..maze.cells.len()).filter(|&place| !is_marked(maze.cells[place])).collect();
        let middle = |place: usize| white.widest_near(maze.cells[place], cell * 0.3);
        // The arrow may stand at a fork, so the crayon sets off afresh on each road beyond it.
        let steps = maze.steps_from_start();
        let is_first = |&&place: &&usize| {
            let mut before = neighbours[place].iter().filter(|&&other| steps[other] < steps[place]);
            before.any(|&other| {
                is_near(maze.cells[other], maze.start, end_reach)
                    || is_near(maze.cells[other], maze.goal, end_reach)
            })
        };
        let reached =
            white.reached(plain.iter().filter(is_first).map(|&place| middle(place).0).collect(), width * 0.8);
        for &place in &plain {
            let (at, (pixel, found)) = (maze.cells[place], middle(place));
            let is_by_fork = (0..maze.cells.len()).any(|other| {
                let ways = neighbours[other].len()
                    + usize::from(!is_scene && [maze.start, maze.goal].contains(&other));
                ways > 2 && is_near(at, other, cell * 0.95)
            });
            faults.extend((self.grey(at) < WHITE).then(|| format!("ink on the road at {at:?}")));
            faults.extend((!reached[pixel]).then(|| format!("no white way to {at:?}")));
            let is_even = is_by_fork || (found / width - 1.0).abs() <= 0.2;
            faults.extend(
                (!is_even || found < least_mm * MM - 1.0 / self.scale)
                    .then(|| format!("a width of {:.1} mm at {at:?}", found / MM)),
            );
        }
        faults.extend(self.faults_of_ground(maze, &plain, cell));
        faults
    }

    /// Roads that are not joined have ground between them, and a copier's page still has an edge to each.
    fn faults_of_ground(&self, maze: &Maze, plain: &[usize], cell: f64) -> Vec<String> {
        let (mut faults, white) = (Vec::new(), self.clearances(WHITE));
        let middle = |place: usize| {
            let (pixel, width) =
                (white.widest_near(maze.cells[place], cell * 0.3).0, self.image.width() as usize);
            [pixel % width, pixel / width].map(|along| (along as f64 + 0.5) / self.scale)
        };
        let middles: Vec<Place> = plain.iter().map(|&place| middle(place)).collect();
        for (index, &first) in plain.iter().enumerate() {
            let steps = Maze { start: first, ..maze.clone() }.steps_from_start();
            for (other, _) in
                plain[..index].iter().enumerate().filter(|&(_, &second)| steps[second] > Some(4))
            {
                let (from, to) = (middles[index], middles[other]);
                if distance(from, to) > cell * 1.5 {
                    continue;
                }
                let greys: Vec<u8> =
                    (0..200).map(|step| self.grey(between(from, to, f64::from(step) / 200.0))).collect();
                let ground =
                    greys.iter().filter(|&&grey| grey < WHITE).count() as f64 * distance(from, to) / 200.0;
                let has_edge = greys.iter().any(|&grey| grey < THRESHOLD);
                faults.extend(
                    (ground < cell * 0.15 || !has_edge)
                        .then(|| format!("no ground between {from:?} and {to:?}")),
                );
            }
        }
        faults
    }

    /// On a copy, a crayon that keeps between the lines gets along all the route, and cannot stray off a scene's road.
    pub fn faults_of_copy(&self, maze: &Maze, [width, cell]: [f64; 2]) -> Vec<String> {
        let copy = self.clearances(THRESHOLD);
        let pixel = |place: usize| copy.widest_near(maze.cells[place], cell * 0.3).0;
        let inner = &maze.route[2..maze.route.len() - 2];
        let reached = copy.reached(vec![pixel(inner[inner.len() / 2])], width * 0.08 + 1.5 / self.scale);
        let is_cut_off = inner.iter().any(|&place| !reached[pixel(place)]);
        let leaks = maze.settings.outline == "scene" && reached[self.pixel([8.0, 8.0])];
        let faults = [(is_cut_off, "a copy's route is cut"), (leaks, "a copy's road has a gap in its edge")];
        faults.into_iter().filter(|fault| fault.0).map(|fault| fault.1.into()).collect()
    }

    /// Each road is its middle line. Where it crosses itself, as a loop does, it is wider and has an arrow.
    pub fn faults_of_pencil_roads(&self, roads: &[Vec<Place>], width: f64) -> Vec<String> {
        let (white, mut faults) = (self.clearances(WHITE), Vec::from_iter(self.fault_of_cover()));
        let lines: Vec<Vec<Place>> = roads.iter().map(|road| evenly(road, width / 4.0)).collect();
        for (number, line) in lines.iter().enumerate() {
            // The arrow and the star each take a little over a width of the road.
            for (step, &at) in line.iter().enumerate().take(line.len() - 7).skip(7) {
                let crosses = line
                    .iter()
                    .enumerate()
                    .any(|(other, &near)| other.abs_diff(step) > 12 && distance(at, near) < width * 1.1);
                let found = white.widest_near(at, 1.0 / self.scale).1;
                let is_even = crosses
                    || (width * 0.9 - 2.0 / self.scale..width * 1.1 + 1.0 / self.scale).contains(&found);
                faults.extend((!is_even).then(|| format!("a width of {:.1} mm at {at:?}", found / MM)));
                let is_kinked = distance(line[step - 2], line[step + 2]) < width * 0.82;
                faults.extend(is_kinked.then(|| format!("a kink at {at:?}")));
                let is_crowded =
                    lines[..number].iter().flatten().any(|&other| distance(at, other) < width + 4.0 * MM);
                faults.extend(is_crowded.then(|| format!("no ground beside {at:?}")));
            }
        }
        faults
    }
}

/// Gives points along a line, so far apart.
fn evenly(line: &[Place], apart: f64) -> Vec<Place> {
    let (mut points, mut ahead) = (Vec::new(), 0.0);
    for step in line.windows(2) {
        let length = distance(step[0], step[1]);
        while ahead < length {
            points.push(between(step[0], step[1], ahead / length));
            ahead += apart;
        }
        ahead -= length;
    }
    points
}
