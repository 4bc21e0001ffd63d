//! The start and the finish, and the room that they need round a maze. Lengths here are in points.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use kurbo::Insets;

use super::Palette;
use crate::draw::shapes::{arrow, circle, star};
use crate::draw::{Canvas, Colour, Layer, Line, Paint, Pen, picture};
use crate::frozen::Maze;
use crate::frozen::grid::{End, GridKind};
use crate::frozen::plane::turned;
use crate::geom::{Affine, Point, Rect, Size, Vec2};

/// Up, right, down and left.
const HEADINGS: [Vec2; 4] =
    [Vec2::new(0.0, -1.0), Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0), Vec2::new(-1.0, 0.0)];
/// A picture inside a cell smaller than this is a blot, so the goal gets a star.
const SMALLEST_PICTURE_CELL: f64 = 20.0;
const SMALLEST_BARE_PICTURE: f64 = 28.0;
/// Room for the half of the border that lies outside the cells.
const BORDER: f64 = 0.14;

/// What layout needs to know of a maze before it is carved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Footprint {
    /// The box round the cells, in corridors.
    pub(crate) bounds: Rect,
    /// Whether a door may face up, right, down and left.
    pub(crate) doors: [bool; 4],
}

impl Footprint {
    pub(crate) fn new(bounds: Rect, facing: impl IntoIterator<Item = Vec2>) -> Self {
        let mut doors = [false; 4];
        for outward in facing {
            doors.iter_mut().zip(HEADINGS).for_each(|(door, heading)| *door |= heading.dot(outward) > 0.8);
        }
        Self { bounds, doors }
    }

    /// For a square maze whose doors are where they are.
    pub(crate) fn of(maze: &Maze) -> Self {
        Self::new(
            maze.grid.bounds,
            [maze.start, maze.goal].iter().filter_map(|end| Some(maze.grid.gate(end.cell, end.door?).1)),
        )
    }
}

/// Where a maze lies on a page.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    /// From corridors to points.
    pub(crate) transform: Affine,
    pub(crate) scale: f64,
    area: Rect,
    doors: [bool; 4],
    picture: f64,
}

impl Placement {
    pub(crate) fn has_room_for_picture(&self) -> bool {
        self.scale >= SMALLEST_PICTURE_CELL
    }
}

/// Each pair holds the start's, then the finish's.
pub(crate) struct Markers {
    palette: Palette,
    /// The size of the labels, which the arrows and pictures follow.
    size: f64,
    arrows: [Arc<Layer>; 2],
    labels: Option<[(Arc<Layer>, Size); 2]>,
    pictures: Option<[Arc<Layer>; 2]>,
}

/// A picture 100 points across. Each is traced and deflated once, however many jobs a process makes.
fn picture_layer(character: char, colour: Colour) -> Arc<Layer> {
    type Layers = BTreeMap<(char, [u8; 3]), Arc<Layer>>;
    static MADE: Mutex<Layers> = Mutex::new(BTreeMap::new());
    let make = || {
        let mut canvas = Canvas::default();
        canvas.paint(Affine::scale(100.0) * picture(character), Paint::Glyph(colour));
        canvas.into_layer(Rect::new(-51.0, -51.0, 51.0, 51.0))
    };
    MADE.lock()
        .unwrap_or_else(PoisonError::into_inner)
        .entry((character, colour.0))
        .or_insert_with(make)
        .clone()
}

impl Markers {
    pub(crate) fn new(
        palette: Palette,
        size: f64,
        labels: Option<[Line; 2]>,
        pictures: Option<[char; 2]>,
    ) -> Self {
        let length = Self::arrow_length(size, pictures.is_some());

        let (near, far) = (Point::ZERO, Point::new(length, 0.0));
        let arrows = [(far, near, 0), (near, far, 1)].map(|(tail, tip, end)| {
            let mut canvas = Canvas::default();
            canvas.fill(arrow(tail, tip, size * 0.95), palette.ends[end]);
            canvas.into_layer(Rect::new(-size, -size, length + size, size))
        });
        let label = |line: Line, colour: Colour| {
            let (mut canvas, extent) = (Canvas::default(), Size::new(line.width * size, size * 1.1));
            canvas.centred_text(line, Point::ZERO, size, colour);
            (canvas.into_layer(Rect::from_center_size(Point::ZERO, extent * 2.0)), extent)
        };
        let labels =
            labels.map(|[start, finish]| [label(start, palette.ends[0]), label(finish, palette.ends[1])]);
        let pictures =
            pictures.map(|characters| [0, 1].map(|end| picture_layer(characters[end], palette.ends[end])));
        Self { palette, size, arrows, labels, pictures }
    }

    fn arrow_length(size: f64, with_picture: bool) -> f64 {
        size * if with_picture { 1.05 } else { 1.6 }
    }

    fn gap(&self) -> f64 {
        self.size * 0.25
    }

    /// As large as the area allows, and centred in it.
    pub(crate) fn place(&self, footprint: Footprint, area: Rect) -> Placement {
        let cells = footprint.bounds.size() + Size::new(2.0 * BORDER, 2.0 * BORDER);
        let fit = |room: Rect| (room.width() / cells.width).min(room.height() / cells.height).max(0.0);
        let picture = if self.pictures.is_some() {
            (fit(area) * 0.6)
                .clamp(self.size * 2.9, self.size * 5.0)
                .min((area.height() * 0.11).max(self.size * 1.9))
        } else {
            0.0
        };
        let band = |heading: usize| {
            let label = self
                .labels
                .iter()
                .flatten()
                .fold(0.0, |most, (_, size)| HEADINGS[heading].dot(size.to_vec2()).abs().max(most));
            let depth = 2.0 * self.gap() + label.max(Self::arrow_length(self.size, picture > 0.0) + picture);
            if footprint.doors[heading] { depth } else { 0.0 }
        };
        let room = Rect::new(area.x0 + band(3), area.y0 + band(0), area.x1 - band(1), area.y1 - band(2));
        // Rounded to the places that a file keeps. Only a manifest's maze can be finer than those.
        let scale = if fit(room) < 0.001 { fit(room) } else { (fit(room) * 1000.0).floor() / 1000.0 };
        let shift = room.center().to_vec2() - footprint.bounds.center().to_vec2() * scale;
        Placement {
            transform: Affine::translate(shift) * Affine::scale(scale),
            scale,
            area,
            doors: footprint.doors,
            picture,
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, maze: &Maze, placement: &Placement) {
        let others = maze.more_goals.iter().map(|&cell| (1, End { cell, door: None }));
        for (index, end) in [(0, maze.start), (1, maze.goal)].into_iter().chain(others) {
            match end.door {
                Some(side) => {
                    self.draw_outside(canvas, maze, placement, index, maze.grid.gate(end.cell, side))
                }
                None => self.draw_inside(canvas, maze, placement, index, end.cell),
            }
        }
    }

    fn draw_inside(&self, canvas: &mut Canvas, maze: &Maze, placement: &Placement, index: usize, cell: u32) {
        let is_hub = maze.grid.tiling.kind == GridKind::Circle && cell == 0;
        let radius = placement.scale * if is_hub { 0.66 } else { maze.grid.tiling.lane() * 0.4 };
        let (centre, colour) = (placement.transform * maze.grid.centre(cell), self.palette.ends[index]);
        match &self.pictures {
            Some(pictures) if placement.has_room_for_picture() => {
                // A small picture would be lost among the walls without a ring round it.
                let ringed = radius < SMALLEST_BARE_PICTURE / 2.0;
                canvas.fill(circle(centre, radius * 0.9), Colour::WHITE);
                if ringed {
                    canvas.outlined(
                        circle(centre, radius * 1.06),
                        Colour::WHITE,
                        Pen::new(colour, radius * 0.2),
                    );
                }
                let side = radius * if ringed { 1.6 } else { 1.9 };
                canvas.place(
                    pictures[index].clone(),
                    Affine::translate(centre.to_vec2()) * Affine::scale(side / 100.0),
                );
            }
            _ if index == 0 => {
                canvas.outlined(circle(centre, radius * 0.8), Colour::WHITE, Pen::new(colour, radius * 0.14));
                canvas.fill(circle(centre, radius * 0.52), colour);
            }
            _ => {
                canvas.fill(circle(centre, radius), colour);
                canvas.fill(star(centre, radius * 0.86), Colour::WHITE);
            }
        }
    }

    fn draw_outside(
        &self,
        canvas: &mut Canvas,
        maze: &Maze,
        placement: &Placement,
        index: usize,
        (gate, normal): (Point, Vec2),
    ) {
        let facing = (0..4).filter(|&heading| placement.doors[heading]).map(|heading| HEADINGS[heading]);
        let outward = facing.max_by(|a, b| a.dot(normal).total_cmp(&b.dot(normal))).unwrap_or(normal);
        let length = Self::arrow_length(self.size, self.pictures.is_some());
        let door = placement.transform * gate + normal * self.gap();
        let turn = Affine::new([normal.x, normal.y, -normal.y, normal.x, 0.0, 0.0]);
        let head = Size::new(self.size, self.size);
        let middle =
            keep_within(Rect::from_center_size(door + normal * length / 2.0, head), placement.area).center();
        canvas.place(
            self.arrows[index].clone(),
            Affine::translate(middle.to_vec2() - normal * length / 2.0) * turn,
        );

        // Moves a box outwards until no cell is under it. Beside a plain rectangle none can be.
        let plain = maze.grid.is_block_of_squares();
        let cells: Vec<Point> = if plain {
            Vec::new()
        } else {
            maze.grid.border().map(|(cell, _)| placement.transform * maze.grid.centre(cell)).collect()
        };
        let cleared = |wanted: Rect| {
            let (mut rect, reach) =
                (keep_within(wanted, placement.area), placement.scale * 0.62 + self.gap() / 2.0);
            let edge = |rect: Rect| !placement.area.contains_rect(rect + outward);
            while !edge(rect) && cells.iter().any(|&cell| (rect + Insets::uniform(reach)).contains(cell)) {
                rect = rect + outward;
            }
            rect
        };
        let mut anchor = Rect::from_center_size(middle, head);
        if let Some(pictures) = &self.pictures {
            let centre = door + normal * (length + self.gap() + placement.picture / 2.0);
            anchor = cleared(Rect::from_center_size(centre, (placement.picture, placement.picture)));
            canvas.place(
                pictures[index].clone(),
                Affine::translate(anchor.center().to_vec2()) * Affine::scale(placement.picture / 100.0),
            );
        }
        if let Some((layer, size)) = self.labels.as_ref().map(|labels| &labels[index]) {
            let extent = |size: Size, along: Vec2| size.to_vec2().dot(along).abs();
            let clear_of_wall =
                (self.gap() + extent(*size, outward) / 2.0 - (anchor.center() - door).dot(outward)).max(0.0);
            let beside = |aside: Vec2| {
                let offset = (extent(anchor.size(), aside) + extent(*size, aside)) / 2.0 + 1.5 * self.gap();
                let wanted =
                    Rect::from_center_size(anchor.center() + aside * offset + outward * clear_of_wall, *size);
                let got = cleared(wanted);
                let moved = got.center() - wanted.center();
                (got, moved.dot(outward).abs() + 100.0 * moved.dot(aside).abs())
            };
            let inwards =
                turned(outward) * (placement.area.center() - anchor.center()).dot(turned(outward)).signum();
            let (near, far) = (beside(inwards), beside(-inwards));
            canvas.place(
                layer.clone(),
                Affine::translate(if near.1 <= far.1 { near.0 } else { far.0 }.center().to_vec2()),
            );
        }
    }
}

fn keep_within(rect: Rect, area: Rect) -> Rect {
    let shift = |low: f64, high: f64| low.max(0.0) + high.min(0.0);
    rect + Vec2::new(shift(area.x0 - rect.x0, area.x1 - rect.x1), shift(area.y0 - rect.y0, area.y1 - rect.y1))
}
