//! A walk as a line with arrowheads. It keeps to one side, so that the way in and the way out are both seen.

use std::collections::HashSet;
use std::f64::consts::FRAC_1_SQRT_2;

use kurbo::PathEl;
use mazepress_base::geom::{BezPath, Point, Vec2, polygon, polyline};
use mazepress_base::plane::{length, turned, unit};
use mazepress_mazes::solve::wall_follower::{Hand, first_wall};
use mazepress_mazes::solve::{Outcome, Trace};
use mazepress_render::draw::shapes::circle;
use mazepress_render::draw::{Colour, Line, Pen, Weight};

use super::placement::HEADINGS;
use super::{Figure, Marks};

/// A hand's line goes this share of the way from a cell's centre to each corner.
const CLOSENESS: f64 = 0.46;
/// Its arrowheads are this many cells apart.
const HEAD_SPACING: f64 = 2.5;
/// A curve is followed to within this share of a cell.
const TOLERANCE: f64 = 0.004;
/// The end of a road is gone round in this many pieces.
const TURN_PIECES: u32 = 6;
/// The disc round a count has this radius in ems.
const DISC: f64 = 0.6;

fn left_of(way: Vec2) -> Vec2 {
    -turned(way)
}

fn arrowhead(at: Point, way: Vec2, width: f64) -> BezPath {
    let along = unit(way) * width * 2.0;
    polygon([at + along, at - along + left_of(along) * 0.9, at - along - left_of(along) * 0.9])
}

/// Moves a line to its left, or for a negative `offset` to its right. Where it turns back, it goes round the end.
fn beside(line: &[Point], offset: f64, is_round: bool) -> Vec<Point> {
    let mut points = Vec::with_capacity(line.len());
    for (index, &at) in line.iter().enumerate() {
        let before = index.checked_sub(1).map(|earlier| unit(at - line[earlier]));
        let after = line.get(index + 1).map(|&next| unit(next - at));
        let Some((before, after)) = before.or(after).zip(after.or(before)) else { continue };
        let (aside, ahead) = (left_of(before) * offset, before * offset.abs());
        if before.dot(after) > -0.9 {
            points.push(at + (aside + left_of(after) * offset) / (1.0 + before.dot(after)));
        } else if is_round {
            let angles = (0..=TURN_PIECES)
                .map(|piece| f64::from(piece) / f64::from(TURN_PIECES) * std::f64::consts::PI);
            points.extend(angles.map(|angle| at + aside * libm::cos(angle) + ahead * libm::sin(angle)));
        } else {
            points.extend([at + aside + ahead, at - aside + ahead]);
        }
    }
    points
}

impl Figure<'_> {
    /// Gives the lines beside the middle of a walk's corridors. A new one begins after each tunnel.
    fn lanes(self, walk: &[u32], offset: f64) -> Vec<Vec<Point>> {
        let mut lines: Vec<Vec<Point>> = Vec::new();
        kurbo::flatten(self.thread(walk), TOLERANCE, |element| match (element, lines.last_mut()) {
            (PathEl::MoveTo(at), _) => lines.push(vec![at]),
            (PathEl::LineTo(at), Some(line)) if line.last().is_some_and(|&last| length(at - last) > 1e-6) => {
                line.push(at)
            }
            _ => {}
        });
        lines.iter().map(|line| beside(line, offset, self.has_curves())).collect()
    }

    /// Gives a line that passes each corner that the hand touches.
    fn corners(self, walk: &[u32], hand: Hand) -> Vec<Point> {
        let (maze, grid) = (self.maze, &self.maze.grid);
        let (mut line, mut side) = (Vec::new(), first_wall(maze));
        for (index, &cell) in walk.iter().enumerate() {
            let door = maze.goal.door.filter(|_| maze.is_goal(cell));
            let leave = walk.get(index + 1).map_or(door, |&next| maze.side_towards(cell, next));
            loop {
                let (first, second) = grid.side_ends(cell, side);
                line.push(grid.centre(cell).lerp(if hand == Hand::Left { second } else { first }, CLOSENESS));
                side = hand.next_side(side, grid.side_count(cell));
                if leave.is_none_or(|leave| leave == side) {
                    break;
                }
            }
            side = grid.facing(cell, side);
        }
        line
    }

    fn walk_width(self) -> f64 {
        (self.room() * 0.1).min(2.2 / self.look.scale)
    }

    pub(super) fn hug_wall(self, marks: &mut Marks, walk: &[u32], hand: Hand) {
        let (width, palette) = (self.walk_width(), self.look.palette);
        let offset = (self.room() * 0.5 - width * 2.3) * if hand == Hand::Left { 1.0 } else { -1.0 };
        let lines =
            if self.has_ribbons() { self.lanes(walk, offset) } else { vec![self.corners(walk, hand)] };
        let (mut heads, mut since_head) = (BezPath::new(), 0.0);
        for piece in lines.iter().flat_map(|line| line.windows(2)) {
            since_head += length(piece[1] - piece[0]);
            if since_head > HEAD_SPACING {
                heads.extend(arrowhead(piece[0].midpoint(piece[1]), piece[1] - piece[0], width));
                since_head = 0.0;
            }
        }
        let line: BezPath = lines.into_iter().flat_map(polyline).collect();
        marks.lines.stroke(line.clone(), Pen::new(palette.route, width));
        marks.lines.stroke(line, Pen::new(palette.dots, width).dotted(width * 2.5));
        marks.lines.fill(heads, palette.dots);
    }

    /// Draws Pledge's walk with an arrowhead at each step. Each count has a quarter of its cell, where the line turns.
    pub(super) fn count_turns(self, marks: &mut Marks, trace: &Trace, moment: usize) {
        let (walk, width, palette) = (&trace.visits[..moment], self.walk_width(), self.look.palette);
        let size = (self.room() * 0.37).min(14.0 / self.look.scale).max(self.least_type());
        // A walk that goes round and round would pile its counts on each other.
        let has_counts = trace.outcome == Outcome::Solved && size * DISC * 3.4 <= self.room();
        let offset =
            if has_counts { (self.room() * 0.49 - size * DISC).min(0.23) } else { self.room() * 0.22 };
        let heading = |count: i32| HEADINGS[count.rem_euclid(4) as usize];
        marks.lines.stroke(
            self.lanes(walk, offset).into_iter().flat_map(polyline).collect(),
            Pen::new(palette.route, width),
        );
        let heads = walk.windows(2).zip(&trace.numbers).flat_map(|(step, &count)| {
            let gate = self.maze.grid.centre(step[0]).midpoint(self.maze.grid.centre(step[1]));
            arrowhead(gate + left_of(heading(count)) * offset, heading(count), width * 0.9)
        });
        marks.lines.fill(heads.collect(), palette.dots);
        let (mut taken, mut previous) = (HashSet::new(), 0);
        for (&cell, &count) in walk.iter().zip(&trace.numbers).filter(|_| has_counts) {
            let turn = count - std::mem::replace(&mut previous, count);
            // Each quarter lies between a heading and the one to its left.
            let first_quarter = if turn < 0 { count } else { count - 1 };
            let Some(quarter) = (first_quarter..first_quarter + 4)
                .find(|tried| turn != 0 && taken.insert((cell, tried.rem_euclid(4))))
            else {
                continue;
            };
            // A road has no corners, so there a count keeps as near to its middle as the line does.
            let reach = if self.has_ribbons() { offset * FRAC_1_SQRT_2 } else { offset };
            let at = self.middle(cell) + (heading(quarter) + left_of(heading(quarter))) * reach;
            marks.uppermost.outlined(
                circle(at, size * DISC),
                Colour::WHITE,
                Pen::new(palette.quiet, 0.75 / self.look.scale),
            );
            marks.uppermost.centred_text(
                Line::plain(&count.to_string(), Weight::Bold),
                at,
                size,
                palette.ink,
            );
        }
    }
}
