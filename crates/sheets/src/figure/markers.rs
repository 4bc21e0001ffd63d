//! The start and the finish, and the room that they need round a maze. Lengths here are in points.

use std::sync::Arc;

use mazepress_base::geom::{Affine, Point, Rect, Size, Vec2};
use mazepress_base::plane::{turned, unit};
use mazepress_mazes::frozen::Maze;
use mazepress_mazes::frozen::grid::{ARROW_ROOM, Cut, End, Grid, GridKind};
use mazepress_render::draw::shapes::{arrow, circle, star};
use mazepress_render::draw::{Canvas, Colour, Layer, Line, Pen, Role};

use super::doorway::Doorway;
use super::icon::{Icon, SIDE};
use super::placement::{BORDER, Footprint, HEADINGS, Placement, keep_within};
use super::roads::mark_road;
use super::surround::Surround;
use super::{Figure, Palette, Sticker};

const ROLES: [Role; 2] = [Role::Start, Role::Finish];
const SMALLEST_BARE_PICTURE: f64 = 28.0;
/// A picture outside a maze is at most this many ems across.
const LARGEST_PICTURE: f64 = 5.2;
/// A beginner's is this many, which is 26 mm on A4, but takes no more than this share of the height.
const BEGINNERS_PICTURE: [f64; 2] = [5.65, 0.14];
/// A picture that gives way to large type is this many.
const SMALL_PICTURE: f64 = 1.9;
/// One that takes only spare room grows to this many.
const SPARED_PICTURE: f64 = 3.4;
/// An arrow shrinks to no less than this share of its usual size.
const SMALLEST_ARROW: f64 = 0.6;
/// A road of this width has its arrow and its star on it.
const MARKED_ROAD: f64 = 12.0;

/// Each pair holds the start's, then the finish's.
pub(crate) struct Markers {
    palette: Palette,
    /// The arrows and the pictures follow this size of type, which large print does not change.
    size: f64,
    arrows: [Arc<Layer>; 2],
    labels: Option<[(Arc<Layer>, Size); 2]>,
    /// The labels are given room of this size, which may be for those of another language.
    label_room: Size,
    pub(crate) pictures: Option<[Arc<Sticker>; 2]>,
    /// The pictures leave all the room that they can to the maze.
    pub(crate) is_sparing: bool,
}

impl Markers {
    /// Labels come with the size of their type.
    pub(crate) fn new(
        palette: Palette,
        size: f64,
        labels: Option<([Line; 2], f64)>,
        pictures: Option<[Icon; 2]>,
    ) -> Self {
        let length = Self::arrow_length(size, pictures.is_some());

        let (near, far) = (Point::ZERO, Point::new(length, 0.0));
        let arrows = [(far, near, 0), (near, far, 1)].map(|(tail, tip, end)| {
            let mut canvas = Canvas::default();
            canvas.fill(arrow(tail, tip, size * 0.95), palette.ends[end]);
            canvas.into_layer(Rect::new(-size, -size, length + size, size))
        });
        let label = |line: Line, size: f64, colour: Colour| {
            let (mut canvas, extent) = (Canvas::default(), Size::new(line.width * size, size * 1.1));
            canvas.centred_text(line, Point::ZERO, size, colour);
            (canvas.into_layer(Rect::from_center_size(Point::ZERO, extent * 2.0)), extent)
        };
        let labels = labels.map(|([start, finish], size)| {
            [label(start, size, palette.ends[0]), label(finish, size, palette.ends[1])]
        });
        let pictures = pictures.map(|icons| {
            [0, 1].map(|end| Sticker::of(icons[end], palette, palette.ends[end], Colour::WHITE))
        });
        let label_room = labels.iter().flatten().fold(Size::ZERO, |most, (_, size)| most.max(*size));
        Self { palette, size, arrows, labels, label_room, pictures, is_sparing: false }
    }

    pub(crate) fn keep_room_for(&mut self, label_width: f64) {
        if self.labels.is_some() {
            self.label_room.width = self.label_room.width.max(label_width);
        }
    }

    fn arrow_length(size: f64, with_picture: bool) -> f64 {
        size * if with_picture { 1.05 } else { 1.6 }
    }

    fn gap(&self) -> f64 {
        self.size * 0.25
    }

    /// Like `place`, but the maze lies on its side, with its top at the left.
    pub(crate) fn place_turned(&self, footprint: Footprint, area: Rect) -> Placement {
        let (turn, [up, right, down, left]) = (Affine::new([0.0, -1.0, 1.0, 0.0, 0.0, 0.0]), footprint.doors);
        let bounds = turn.transform_rect_bbox(footprint.bounds);
        let placement = self.place(Footprint { bounds, doors: [right, down, left, up], ..footprint }, area);
        Placement { transform: placement.transform * turn, ..placement }
    }

    /// As large as the area allows, and centred in it.
    pub(crate) fn place(&self, footprint: Footprint, area: Rect) -> Placement {
        let cells = footprint.bounds.size() + Size::new(2.0 * BORDER, 2.0 * BORDER);
        let fit = |room: Rect| (room.width() / cells.width).min(room.height() / cells.height).max(0.0);
        let picture = if self.pictures.is_some() && (self.is_sparing || footprint.spares_pictures) {
            self.size * SMALL_PICTURE
        } else if self.pictures.is_some() && footprint.is_for_beginners {
            (self.size * BEGINNERS_PICTURE[0]).min(area.height() * BEGINNERS_PICTURE[1])
        } else if self.pictures.is_some() {
            (fit(area) * 0.6)
                .clamp(self.size * 2.9, self.size * 5.0)
                .min((area.height() * 0.11).max(self.size * SMALL_PICTURE))
        } else {
            0.0
        };
        let band = |heading: usize| {
            let label = HEADINGS[heading].dot(self.label_room.to_vec2()).abs();
            // A beginner's arrow is on the road.
            let arrow = Self::arrow_length(self.size, picture > 0.0)
                * if footprint.is_for_beginners && picture > 0.0 { 0.3 } else { 1.0 };
            let depth = 2.0 * self.gap() + label.max(arrow + picture);
            if footprint.doors[heading] { depth } else { 0.0 }
        };
        let room = Rect::new(area.x0 + band(3), area.y0 + band(0), area.x1 - band(1), area.y1 - band(2));
        let spared = |end: usize| (footprint.door_depths[end] * fit(room)).min(band(2 * end));
        let room = if footprint.is_for_beginners {
            Rect { y0: room.y0 - spared(0), y1: room.y1 + spared(1), ..room }
        } else {
            room
        };
        // Rounded to the places that a file keeps. Only a manifest's maze can be finer than those.
        let scale = if fit(room) < 0.001 { fit(room) } else { (fit(room) * 1000.0).floor() / 1000.0 };
        let shift = room.center().to_vec2() - footprint.bounds.center().to_vec2() * scale;
        // A wide maze leaves room above it and below, which goes to the pictures.
        let spare =
            if footprint.doors[1] || footprint.doors[3] { 0.0 } else { room.height() - cells.height * scale };
        let largest = if footprint.spares_pictures { SPARED_PICTURE } else { LARGEST_PICTURE };
        let grown = (picture + spare.max(0.0) / 2.0).min(self.size * largest).max(picture);
        Placement {
            transform: Affine::translate(shift) * Affine::scale(scale),
            scale,
            area,
            room: room.inflate(0.0, if picture > 0.0 { picture - grown } else { 0.0 }),
            doors: footprint.doors,
            is_for_beginners: footprint.is_for_beginners,
            picture: grown,
            bounds: footprint.bounds.scale_from_origin(scale) + shift,
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, figure: Figure<'_>, placement: &Placement) {
        let maze = figure.maze;
        let others = maze.more_goals.iter().map(|&cell| (1, End { cell, door: None }));
        for (index, end) in [(0, maze.start), (1, maze.goal)].into_iter().chain(others) {
            canvas.group(ROLES[index].clone(), |canvas| match end.door {
                Some(side) => {
                    let (gate, normal) = maze.grid.gate(end.cell, side);
                    let door = placement.transform * gate;
                    let normal = unit(placement.transform * (gate + normal) - door);
                    match figure.cut() {
                        Some(cut) => {
                            self.draw_at_picture(canvas, (figure, cut), placement, index, (door, normal))
                        }
                        None => self.draw_outside(canvas, Some(&maze.grid), placement, index, (door, normal)),
                    }
                }
                None => self.draw_inside(canvas, maze, placement, index, end.cell),
            });
        }
    }

    /// Marks the ends of a puzzle that has no walls. Each gate is a point on the page, and the way out from it.
    pub(crate) fn draw_at_gates(
        &self,
        canvas: &mut Canvas,
        placement: &Placement,
        gates: [(Point, Vec2); 2],
    ) {
        for (index, gate) in gates.into_iter().enumerate() {
            canvas.group(ROLES[index].clone(), |canvas| {
                self.draw_outside(canvas, None, placement, index, gate)
            });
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
                    pictures[index].line.clone(),
                    Affine::translate(centre.to_vec2()) * Affine::scale(side / SIDE),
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

    /// Gives the box round the arrow's middle.
    fn draw_arrow(
        &self,
        canvas: &mut Canvas,
        placement: &Placement,
        index: usize,
        (door, normal): (Point, Vec2),
        shrink: f64,
    ) -> Rect {
        let half = normal * Self::arrow_length(self.size, self.pictures.is_some()) * shrink / 2.0;
        let turn = Affine::new([normal.x, normal.y, -normal.y, normal.x, 0.0, 0.0]) * Affine::scale(shrink);
        let head = keep_within(
            Rect::from_center_size(door + half, Size::new(self.size, self.size) * shrink),
            placement.area,
        );
        canvas.place(self.arrows[index].clone(), Affine::translate(head.center().to_vec2() - half) * turn);
        head
    }

    /// Marks an end that is a door in a drawing, with its picture as near as can be.
    fn draw_at_picture(
        &self,
        canvas: &mut Canvas,
        (figure, cut): (Figure<'_>, &Cut),
        placement: &Placement,
        index: usize,
        (gate, normal): (Point, Vec2),
    ) {
        let reach = 2.0 * placement.picture + self.label_room.width + 12.0 * self.size;
        let (mut doorway, width) =
            (Doorway::new(cut, placement, gate, reach), figure.room() * placement.scale);
        let mouth = figure
            .paving
            .and_then(|paving| paving.roads.mouth(index))
            .map(|(at, _)| placement.transform * at);
        if let Some((paving, mouth)) = figure.paving.zip(mouth).filter(|_| placement.is_for_beginners) {
            doorway.pave(
                paving.roads.points().iter().map(|&at| placement.transform * at),
                width,
                (mouth, normal),
            );
        }
        let (mut anchor, tip) = match mouth.filter(|_| width >= MARKED_ROAD) {
            Some(mouth) => {
                mark_road(canvas, self.palette, index, (mouth - normal * width * 0.46, -normal), width);
                (Rect::from_center_size(mouth, (width, width)), mouth)
            }
            None => {
                // A drawing leaves only so much room before a door, which on a small card is less than the usual arrow.
                let room =
                    figure.maze.grid.bounds.size().max_side() * placement.scale * ARROW_ROOM[0] - self.gap();
                let usual = Self::arrow_length(self.size, self.pictures.is_some());
                let (shrink, door) =
                    ((room / usual).clamp(SMALLEST_ARROW, 1.0), mouth.unwrap_or(gate) + normal * self.gap());
                let head = self.draw_arrow(canvas, placement, index, (door, normal), shrink);
                (head, door + normal * (usual * shrink + self.gap() / 2.0))
            }
        };
        let half_width = anchor.width() / 2.0;
        if let Some(sticker) = self.pictures.as_ref().map(|pictures| &pictures[index]) {
            let stance =
                sticker.setting_off(if index == 0 { -normal } else { Vec2::ZERO }, placement.picture);
            let stance = doorway.stand(sticker, stance, (tip, normal), !placement.is_for_beginners);
            sticker.draw(canvas, stance);
            let extent = [(1.0, 0.0), (0.0, 1.0)].map(|way| 2.0 * sticker.reach(stance, way.into()));
            anchor = Rect::from_center_size(stance.centre, (extent[0], extent[1]));
        }
        if let Some((layer, size)) = self.labels.as_ref().map(|labels| &labels[index]) {
            doorway.reserve([gate, tip], half_width);
            if let Some(middle) = doorway.word_beside(anchor, *size, 1.5 * self.gap()) {
                canvas.place(layer.clone(), Affine::translate(middle.to_vec2()));
            }
        }
    }

    fn draw_outside(
        &self,
        canvas: &mut Canvas,
        grid: Option<&Grid>,
        placement: &Placement,
        index: usize,
        (gate, normal): (Point, Vec2),
    ) {
        let facing = (0..4).filter(|&heading| placement.doors[heading]).map(|heading| HEADINGS[heading]);
        let outward = facing.max_by(|a, b| a.dot(normal).total_cmp(&b.dot(normal))).unwrap_or(normal);
        let (length, door) =
            (Self::arrow_length(self.size, self.pictures.is_some()), gate + normal * self.gap());
        let mut anchor = self.draw_arrow(canvas, placement, index, (door, normal), 1.0);
        let surround = grid.map(|grid| Surround::new(grid, placement, self.gap()));
        let cleared = |wanted: Rect| {
            let within = keep_within(wanted, placement.area);
            surround.as_ref().map_or(within, |surround| surround.cleared(within, outward))
        };
        if let Some(pictures) = &self.pictures {
            let centre = door + normal * (length + self.gap() + placement.picture / 2.0);
            anchor = cleared(Rect::from_center_size(centre, (placement.picture, placement.picture)));
            canvas.place(
                pictures[index].line.clone(),
                Affine::translate(anchor.center().to_vec2()) * Affine::scale(placement.picture / SIDE),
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
