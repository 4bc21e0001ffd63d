//! A rendered sheet, as a crayon meets it. All that is known here comes from its pixels and its manifest.

use std::collections::{BTreeSet, VecDeque};

use crate::support::oracle::{Maze, distance};
use crate::support::pdf::Picture;
use crate::support::{make, maze, try_job};

/// The darkest tint is lighter than this, and the edge of the thinnest line is darker.
const INK: u8 = 190;
pub(super) const NOWHERE: usize = usize::MAX;

pub(super) struct Paper {
    pub(super) pdf: Vec<u8>,
    pub(super) maze: Maze,
    /// This many pixels make a point.
    pub(super) scale: f64,
    pub(super) greys: Vec<u8>,
    width: usize,
    doors: [usize; 2],
    /// Each cell has the pixel where a crayon passes its centre.
    middles: Vec<usize>,
    /// These pixels are ink, or lie on a line that shuts a door.
    pub(super) is_shut: Vec<bool>,
    /// Each pixel has the cell that it is nearest to, going round the ink, or `NOWHERE`.
    pub(super) owners: Vec<usize>,
}

impl Paper {
    /// The maze must have no loops, so that any loop on paper is a leak.
    pub(super) fn new(request: &str) -> Self {
        let (pdf, maze) = (make(request), maze(request));
        let (dpi, has_roads) =
            ((72.0 * 30.0 / maze.corridor()).max(90.0).round(), request.contains("style=paths"));
        let scale = dpi / 72.0;
        // hayro puts spikes on a broad line that turns tightly, which poppler does not, so roads are read from a PNG.
        let image = if has_roads {
            image::load_from_memory(&make(&format!("{request}&format=png&dpi={dpi}"))).unwrap().into_luma8()
        } else {
            Picture::of(&pdf, 1, scale).image
        };
        let (width, is_shut) = (image.width() as usize, image.iter().map(|&grey| grey < INK).collect());
        let mut paper = Self {
            pdf,
            maze,
            scale,
            greys: image.into_raw(),
            width,
            doors: [0; 2],
            middles: Vec::new(),
            is_shut,
            owners: Vec::new(),
        };
        paper.find_middles(has_roads);
        paper.shut_doors(request);
        paper.share_out();
        paper
    }

    /// Gives the steps to every pixel of a disc, nearest first. The radius is in corridors.
    pub(super) fn disc(&self, radius: f64) -> Vec<isize> {
        // The edge of a line may darken a pixel that it barely enters.
        let radius = radius * self.maze.corridor() * self.scale - 0.5;
        let reach = radius as isize;
        let square = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| (x, y)));
        let mut within: Vec<_> = square.filter(|&(x, y)| (x as f64).hypot(y as f64) < radius).collect();
        within.sort_by_key(|&(x, y)| x * x + y * y);
        within.into_iter().map(|(x, y)| y * self.width as isize + x).collect()
    }

    /// A curving road passes to one side of a cell's centre, and is white all across.
    fn find_middles(&mut self, has_roads: bool) {
        let (near, across) = (self.disc(0.4), self.disc(0.18));
        let is_on_road =
            |&pixel: &usize| across.iter().all(|&step| self.greys[pixel.wrapping_add_signed(step)] > 245);
        let middle = |centre: usize| {
            let mut places = near.iter().filter(|_| has_roads).map(|&step| centre.wrapping_add_signed(step));
            places.find(is_on_road).unwrap_or(centre)
        };
        self.middles = self.maze.cells.iter().map(|&at| middle(self.pixel(at))).collect();
    }

    fn shut_doors(&mut self, request: &str) {
        let sheet = try_job(request).unwrap().sheets().next().unwrap().unwrap();
        let (made, corridor) = (sheet.maze().unwrap(), self.maze.corridor());
        for (end, (door, cell)) in
            [(made.entrance(), self.maze.start), (made.exit(), self.maze.goal)].into_iter().enumerate()
        {
            let (door, centre, on_page) =
                (door.unwrap(), made.cells().nth(cell).unwrap(), self.maze.cells[cell]);
            let across = |aside: f64| {
                let at = [door.at[0] - door.outward[1] * aside, door.at[1] + door.outward[0] * aside];
                self.pixel([0, 1].map(|axis| on_page[axis] + (at[axis] - centre[axis]) * corridor))
            };
            let line: Vec<usize> = (-420..=420).map(|step| across(f64::from(step) / 1000.0)).collect();
            self.doors[end] = line[line.len() / 2];
            line.into_iter().for_each(|pixel| self.is_shut[pixel] = true);
        }
    }

    pub(super) fn pixel(&self, [x, y]: [f64; 2]) -> usize {
        (y * self.scale) as usize * self.width + (x * self.scale) as usize
    }

    /// Gives the four pixels at its sides, and then the four at its corners.
    pub(super) fn round(&self, pixel: usize) -> impl Iterator<Item = usize> + use<> {
        let (row, pixels) = (self.width as isize, self.greys.len());
        let steps = [1, -1, row, -row, row + 1, row - 1, 1 - row, -1 - row];
        steps.into_iter().map(move |step| pixel.wrapping_add_signed(step)).filter(move |&next| next < pixels)
    }

    /// Every cell spreads at one speed. Every other step may be aslant, which makes the fronts nearly round.
    fn share_out(&mut self) {
        self.owners = vec![NOWHERE; self.greys.len()];
        let mut waiting: VecDeque<_> =
            (0..).zip(&self.middles).map(|(cell, &pixel)| (pixel, cell, 0)).collect();
        while let Some((pixel, owner, steps)) = waiting.pop_front() {
            if self.owners[pixel] == NOWHERE && !self.is_shut[pixel] {
                self.owners[pixel] = owner;
                let may_slant = steps % 2 == 1 && self.round(pixel).take(4).all(|next| !self.is_shut[next]);
                let free = self
                    .round(pixel)
                    .take(if may_slant { 8 } else { 4 })
                    .filter(|&next| self.owners[next] == NOWHERE);
                waiting.extend(free.map(|next| (next, owner, steps + 1)));
            }
        }
    }

    /// Lists the pixels that are joined to the first through `ways` sides and corners, and takes them out of `is_free`.
    fn flood(&self, first: usize, ways: usize, is_free: &mut [bool]) -> Vec<usize> {
        let (mut found, mut waiting) = (Vec::new(), vec![first]);
        while let Some(pixel) = waiting.pop() {
            if std::mem::take(&mut is_free[pixel]) {
                found.push(pixel);
                waiting.extend(self.round(pixel).take(ways).filter(|&next| is_free[next]));
            }
        }
        found
    }

    /// Lists the cells and the doors that a disc of 0.4 of a corridor cannot get to from the start.
    pub(super) fn pinched(&self) -> Vec<[usize; 2]> {
        let disc = self.disc(0.2);
        let under_disc = |centre: usize| disc.iter().map(move |&offset| centre.wrapping_add_signed(offset));
        let mut is_free: Vec<bool> = self.owners.iter().map(|&owner| owner != NOWHERE).collect();
        for pixel in (0..self.greys.len()).filter(|&pixel| self.greys[pixel] < INK) {
            if self.round(pixel).any(|next| self.owners[next] != NOWHERE) {
                under_disc(pixel).for_each(|near| is_free[near] = false);
            }
        }
        let mut is_reached = vec![false; is_free.len()];
        let first = under_disc(self.middles[self.maze.start]).find(|&pixel| is_free[pixel]).unwrap_or(0);
        self.flood(first, 8, &mut is_free).into_iter().for_each(|pixel| is_reached[pixel] = true);
        let places = self.middles.iter().copied().chain(self.doors);
        places
            .filter(|&place| !under_disc(place).any(|pixel| is_reached[pixel]))
            .map(|place| self.in_points(place))
            .collect()
    }

    pub(super) fn in_points(&self, pixel: usize) -> [usize; 2] {
        [pixel % self.width, pixel / self.width].map(|length| (length as f64 / self.scale) as usize)
    }

    /// Lists the places where ink stands free of the outline, so that a crayon could go right round it. An eye may do so
    /// within one cell, whose neighbours are then the only others near it.
    pub(super) fn leaks(&self) -> Vec<[usize; 2]> {
        if self.owners[0] != NOWHERE {
            return vec![[0, 0]];
        }
        let (neighbours, mut is_free) =
            (self.maze.neighbours(), self.owners.iter().map(|&owner| owner == NOWHERE).collect::<Vec<_>>());
        self.flood(0, 8, &mut is_free);
        let is_loose_wall = |&first: &usize| {
            let island = self.flood(first, 8, &mut is_free);
            let near: BTreeSet<usize> = island
                .iter()
                .flat_map(|&pixel| self.round(pixel))
                .map(|next| self.owners[next])
                .filter(|&owner| owner != NOWHERE)
                .collect();
            let is_hub =
                |&hub: &usize| near.iter().all(|&cell| cell == hub || neighbours[hub].contains(&cell));
            !island.is_empty() && !near.iter().any(is_hub)
        };
        (0..self.owners.len()).filter(is_loose_wall).map(|pixel| self.in_points(pixel)).collect()
    }

    /// Gives the distance between the two ends, as a share of that between the two cells that are furthest apart.
    pub(super) fn separation(&self) -> f64 {
        let cells = &self.maze.cells;
        let widest = cells
            .iter()
            .flat_map(|&own| cells.iter().map(move |&other| distance(own, other)))
            .fold(0.0, f64::max);
        distance(cells[self.maze.start], cells[self.maze.goal]) / widest
    }
}
