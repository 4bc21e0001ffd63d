//! A rendered sheet, as a crayon meets it. All that is known here comes from its pixels and its manifest.

use std::collections::{BTreeSet, HashSet, VecDeque};

use image::GrayImage;

use crate::oracle::{Maze, distance};
use crate::pdf::{Picture, pages};

const SHADE: u8 = 222;
/// The darkest tint is lighter than this, and the edge of the thinnest line is darker.
const INK: u8 = 190;
/// A picture is within this many points of its arrow.
const NEAR_ITS_DOOR: f64 = 20.0;
pub const NOWHERE: usize = usize::MAX;

/// An opening in the border, in corridors.
pub struct Door {
    pub at: [f64; 2],
    pub outward: [f64; 2],
    pub cell_centre: [f64; 2],
}

pub struct Paper {
    pub pdf: Vec<u8>,
    pub maze: Maze,
    /// This many pixels make a point.
    pub scale: f64,
    pub greys: Vec<u8>,
    width: usize,
    doors: [usize; 2],
    /// A road has an arrow or a star on it at each door.
    has_roads: bool,
    /// Each cell has the pixel where a crayon passes its centre.
    middles: Vec<usize>,
    /// These pixels are ink, or lie on a line that shuts a door.
    pub is_shut: Vec<bool>,
    /// Each pixel has the cell that it is nearest to, going round the ink, or `NOWHERE`.
    pub owners: Vec<usize>,
}

impl Paper {
    /// The maze must have no loops, so that any loop on paper is a leak.
    pub fn new(
        pdf: Vec<u8>,
        maze: Maze,
        image: GrayImage,
        scale: f64,
        has_roads: bool,
        doors: [Door; 2],
    ) -> Self {
        let (width, is_shut) = (image.width() as usize, image.iter().map(|&grey| grey < INK).collect());
        let mut paper = Self {
            pdf,
            maze,
            scale,
            greys: image.into_raw(),
            width,
            doors: [0; 2],
            has_roads,
            middles: Vec::new(),
            is_shut,
            owners: Vec::new(),
        };
        paper.find_middles(has_roads);
        paper.shut_doors(doors);
        paper.share_out();
        paper
    }

    /// Gives the steps to every pixel of a disc, nearest first. The radius is in corridors.
    pub fn disc(&self, radius: f64) -> Vec<isize> {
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

    fn shut_doors(&mut self, doors: [Door; 2]) {
        let corridor = self.maze.corridor();
        for (end, (door, cell)) in doors.into_iter().zip([self.maze.start, self.maze.goal]).enumerate() {
            let (centre, on_page) = (door.cell_centre, self.maze.cells[cell]);
            let across = |aside: f64| {
                let at = [door.at[0] - door.outward[1] * aside, door.at[1] + door.outward[0] * aside];
                self.pixel([0, 1].map(|axis| on_page[axis] + (at[axis] - centre[axis]) * corridor))
            };
            let line: Vec<usize> = (-420..=420).map(|step| across(f64::from(step) / 1000.0)).collect();
            self.doors[end] = line[line.len() / 2];
            line.into_iter().for_each(|pixel| self.is_shut[pixel] = true);
        }
    }

    pub fn pixel(&self, [x, y]: [f64; 2]) -> usize {
        (y * self.scale) as usize * self.width + (x * self.scale) as usize
    }

    /// Gives the four pixels at its sides, and then the four at its corners.
    pub fn round(&self, pixel: usize) -> impl Iterator<Item = usize> + use<> {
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
    pub fn pinched(&self) -> Vec<[usize; 2]> {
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
        let places = self.middles.iter().copied().chain(self.doors.into_iter().filter(|_| !self.has_roads));
        places
            .filter(|&place| !under_disc(place).any(|pixel| is_reached[pixel]))
            .map(|place| self.in_points(place))
            .collect()
    }

    pub fn in_points(&self, pixel: usize) -> [usize; 2] {
        [pixel % self.width, pixel / self.width].map(|length| (length as f64 / self.scale) as usize)
    }

    /// Lists the places where ink stands free of the outline, so that a crayon could go right round it. An eye may do so
    /// within one cell, whose neighbours are then the only others near it.
    pub fn leaks(&self) -> Vec<[usize; 2]> {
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
    pub fn separation(&self) -> f64 {
        let cells = &self.maze.cells;
        let widest = cells
            .iter()
            .flat_map(|&cell| cells.iter().map(move |&other| distance(cell, other)))
            .fold(0.0, f64::max);
        distance(cells[self.maze.start], cells[self.maze.goal]) / widest
    }
}

pub fn faults_of_corridors(paper: &Paper) -> Vec<String> {
    let faults = [("a pinch before", paper.pinched()), ("a leak round", paper.leaks())];
    faults
        .into_iter()
        .filter_map(|(fault, places)| {
            Some(format!("{fault} {} places, as at {:?}", places.len(), places.first()?))
        })
        .collect()
}

/// The last things that a sheet fills are an arrow, a picture's body and its lines, for each end.
pub fn faults_of_ends(paper: &Paper) -> Vec<String> {
    let mut faults =
        Vec::from_iter((paper.separation() < 0.45).then(|| format!("ends {:.2} apart", paper.separation())));
    let page = &pages(&paper.pdf)[0];
    for marks in page
        .fills
        .rchunks(3)
        .take(2)
        .filter(|marks| marks[2].bounds.size().max_side() > 20.0 && marks[1].colour == [255; 3])
    {
        let (arrow, picture) = (marks[0].bounds, marks[2].bounds);
        let mut round = (0..100).map(|step| {
            let (down, across) = (f64::from(step) / 100.0 * std::f64::consts::TAU).sin_cos();
            [
                picture.center().x + across * picture.width() * 0.36,
                picture.center().y + down * picture.height() * 0.36,
            ]
        });
        faults.extend(
            round
                .any(|at| paper.owners[paper.pixel(at)] != NOWHERE)
                .then(|| "a picture is on the maze".into()),
        );
        faults.extend(
            (!picture.inflate(NEAR_ITS_DOOR, NEAR_ITS_DOOR).overlaps(arrow))
                .then(|| "a picture floats".into()),
        );
    }
    faults
}

pub fn faults_of_key(paper: &Paper) -> Vec<String> {
    let (key, neighbours) =
        (Picture::of(&paper.pdf, 2, paper.scale).image.into_raw(), paper.maze.neighbours());
    let mut is_filled = vec![false; neighbours.len()];
    paper.maze.filled.iter().for_each(|&cell| is_filled[cell] = true);
    // A cell's pixels may reach into its neighbours, and the white of the route may reach round a letter's eye.
    let is_deep: Vec<bool> = (0..neighbours.len())
        .map(|cell| is_filled[cell] && neighbours[cell].iter().all(|&next| is_filled[next]))
        .collect();
    let inside = || (0..key.len()).filter(|&pixel| paper.owners[pixel] != NOWHERE);
    let is_white = |pixel: usize| key[pixel] > SHADE + 20 && paper.owners[pixel] != NOWHERE;
    let is_at_mouth = |pixel: usize| {
        let (mut front, mut seen) = (vec![pixel], HashSet::new());
        for _ in 0..(paper.maze.corridor() * paper.scale) as usize {
            let round = front.iter().flat_map(|&pixel| paper.round(pixel));
            front = round.filter(|&next| is_white(next) && seen.insert(next)).collect();
        }
        seen.iter().any(|&near| !is_deep[paper.owners[near]])
    };
    let is_unshaded = |&pixel: &usize| is_deep[paper.owners[pixel]] && is_white(pixel) && !is_at_mouth(pixel);
    let is_on_wall = |&pixel: &usize| {
        let is_route = f64::from(key[pixel]) < f64::from(paper.greys[pixel]) * 0.7;
        is_route && paper.round(pixel).take(4).any(|next| paper.greys[next] < 100)
    };
    let faults =
        [("no shading", inside().find(is_unshaded)), ("the route on a wall", inside().find(is_on_wall))];
    faults
        .into_iter()
        .filter_map(|(fault, pixel)| Some(format!("{fault} at {:?}", paper.in_points(pixel?))))
        .collect()
}
