//! Puts the letters and their links on one bitmap, and traces the drawing from it.

use mazepress_base::geom::{Point, Rect, Vec2};

use super::letter::{Block, rasterise, row, set_pixels, square};
use super::links::{Hand, Sides, Way};
use super::pen::{capsule, length};
use super::spacing::{self, Placed};
use super::{route, strokes};
use crate::frozen::drawing::bitmap::Bitmap;
use crate::frozen::drawing::rings::{Ring, Segment, bounds};

/// A link's box reaches this many pixels past its free edges.
const BOX_MARGIN: f64 = 1.5;
/// A mark that a link cannot avoid is cut back by this many stems.
const MARK_CLEARANCE: f64 = 0.15;

/// All that has been drawn so far, in pixels.
pub(super) struct Canvas {
    pub(super) floor: Bitmap,
    pub(super) marks: Bitmap,
    /// These are in the order of reading.
    pub(super) links: Vec<Rect>,
    /// Each stroke that the route must be able to reach has a point here.
    pub(super) hearts: Vec<Point>,
    /// Links are this wide.
    pub(super) stem: f64,
    pub(super) is_even: bool,
}

/// Gives the box round a line, along whose sides the links to other lines run.
pub(super) fn frame(line: &[Placed<'_>], block: &Block) -> Rect {
    let corners = line.iter().flat_map(|at| [square(at.x, at.y), square(at.right() - 1, at.bottom() - 1)]);
    let distance = spacing::return_distance(block.stem, block.gap).ceil();
    bounds(corners.map(|corner| corner.center())).inflate(distance, distance)
}

impl Canvas {
    pub(super) fn stamp(&mut self, placed: &Placed<'_>) {
        for (canvas, part) in
            [(&mut self.floor, &placed.letter.body), (&mut self.marks, &placed.letter.marks)]
        {
            for y in 0..part.height {
                let under = &mut canvas.pixels[(placed.y + y) * canvas.width + placed.x..];
                under.iter_mut().zip(row(part, y)).for_each(|(under, pixel)| *under |= pixel);
            }
        }
    }

    pub(super) fn link_lines(&mut self, lines: &[Vec<Placed<'_>>], frames: &[Rect], right_to_left: bool) {
        let mut last_exit: Option<Point> = None;
        for (index, (line, frame)) in lines.iter().zip(frames).enumerate() {
            let mut is_linked_out = [index > 0, index + 1 < lines.len()];
            let mut links = Vec::new();
            if right_to_left {
                is_linked_out.reverse();
            }
            let mut ends = self.plan_line(line, *frame, is_linked_out, &mut links);
            if right_to_left {
                ends.reverse();
                links.reverse();
            }
            if let Some(exit) = last_exit.replace(ends[1]) {
                let above = frames[index - 1];
                let [out, back] = if right_to_left { [above.x0, frame.x1] } else { [above.x1, frame.x0] };
                let turns = [(out, exit.y), (out, above.y1), (back, above.y1), (back, ends[0].y)];
                self.draw_return(exit, turns.map(Point::from), ends[0]);
            }
            links.into_iter().for_each(|link| self.draw_link(link));
        }
    }

    /// Adds the line's links to `links` from left to right, and gives the places where its two ends are left.
    fn plan_line(
        &mut self,
        line: &[Placed<'_>],
        frame: Rect,
        is_linked_out: [bool; 2],
        links: &mut Vec<Segment>,
    ) -> [Point; 2] {
        let (sides, inner): (Vec<Sides<'_>>, Vec<Vec<Segment>>) =
            line.iter().map(|&placed| self.survey(placed)).unzip();
        let end = |sides: &Sides<'_>, hand: Hand| -> Vec<Way> {
            match (is_linked_out[hand as usize], is_linked_out.contains(&true)) {
                (true, _) => sides.links_out(hand, [frame.x0, frame.x1][hand as usize], &self.marks),
                // The first line of several is open only above, and the last only below.
                (false, true) => sides.doors(frame.center().y < self.floor.height as f64 / 2.0),
                (false, false) => [sides.doors(true), sides.doors(false)].concat(),
            }
        };
        let mut choices = vec![end(&sides[0], Hand::Left)];
        choices.extend(sides.windows(2).map(|pair| pair[0].links_to(&pair[1], &self.marks)));
        choices.push(end(&sides[sides.len() - 1], Hand::Right));
        let ways = route::choose(line, &choices, self.stem);
        for (index, inner) in inner.into_iter().enumerate() {
            links.extend((index > 0).then_some(ways[index].ends).into_iter().chain(inner));
        }
        [ways[0].ends[0], ways[line.len()].ends[0]]
    }

    /// Notes a letter's strokes, and gives its sides and the links that its own strokes need.
    fn survey<'a>(&mut self, placed: Placed<'a>) -> (Sides<'a>, Vec<Segment>) {
        let strokes = strokes::survey(placed.letter, self.stem, self.is_even);
        self.hearts.extend(strokes.hearts.iter().map(|&heart| heart + placed.offset()));
        let links = strokes.links.iter().map(|link| link.map(|end| end + placed.offset()));
        (Sides::new(placed, &strokes.core, self.stem), links.collect())
    }

    /// A link has flat ends, which stay hidden inside the letters.
    fn draw_link(&mut self, [from, to]: Segment) {
        let across = Vec2::new(from.y - to.y, to.x - from.x) * (self.stem / 2.0 / length(to - from));
        let area = self.paint([from, to], vec![from - across, to - across, to + across, from + across]);
        // The free edges of a level link are its top and its foot, so its box need be no wider than it is.
        let sideways = if from.y == to.y { 0.0 } else { BOX_MARGIN };
        self.links.extend(area.map(|area| area.inflate(sideways, BOX_MARGIN)));
    }

    fn draw_return(&mut self, exit: Point, turns: [Point; 4], entry: Point) {
        self.draw_link([exit, turns[0]]);
        for ends in turns.windows(2) {
            let area = self.paint([ends[0], ends[1]], capsule(ends[0], ends[1], self.stem / 2.0));
            self.links.extend(area.map(|area| area.inflate(BOX_MARGIN, BOX_MARGIN)));
        }
        self.draw_link([turns[3], entry]);
    }

    /// Adds a link's ring to the floor, and gives the box round what was not floor before.
    fn paint(&mut self, [from, to]: Segment, ring: Ring) -> Option<Rect> {
        let width = self.floor.width;
        for (x, y) in self.pixels_in(capsule(from, to, (0.5 + MARK_CLEARANCE) * self.stem)) {
            self.marks.pixels[y * width + x] = false;
        }
        let pixels = self.pixels_in(ring).into_iter();
        let fresh = pixels.filter(|(x, y)| !std::mem::replace(&mut self.floor.pixels[y * width + x], true));
        fresh.map(|(x, y)| square(x, y)).reduce(|a, b| a.union(b))
    }

    /// The canvas's border is never painted.
    fn pixels_in(&self, ring: Ring) -> Vec<(usize, usize)> {
        let inside = Rect::new(1.0, 1.0, self.floor.width as f64 - 1.0, self.floor.height as f64 - 1.0);
        let frame = bounds(ring.iter().copied()).expand().intersect(inside);
        let pixels = rasterise(&[ring], frame);
        set_pixels(&pixels).map(|(x, y)| (x + frame.x0 as usize, y + frame.y0 as usize)).collect()
    }
}
