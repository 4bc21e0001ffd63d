//! The room that a maze needs, and where it lies on a page. Lengths here are in points.

use kurbo::Insets;
use mazepress_base::geom::{Affine, Point, Rect, Vec2};
use mazepress_mazes::frozen::Maze;

/// Up, right, down and left.
pub(super) const HEADINGS: [Vec2; 4] =
    [Vec2::new(0.0, -1.0), Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0), Vec2::new(-1.0, 0.0)];
/// A picture inside a cell smaller than this is a blot, so the goal gets a star.
const SMALLEST_PICTURE_CELL: f64 = 20.0;
/// The half of the border that lies outside the cells takes up to this many corridors.
pub(super) const BORDER: f64 = 0.14;

/// What layout needs to know of a maze before it is carved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footprint {
    /// The box round the cells, in corridors.
    pub bounds: Rect,
    /// Whether a door may face up, right, down and left.
    pub(crate) doors: [bool; 4],
    /// A plain block has no right way up, so it may lie on its side to suit the paper.
    pub may_turn: bool,
    /// A word is read across the page, so nothing is put beside it.
    pub(crate) is_word: bool,
    /// A picture for a child of under seven has roads by default, and large pictures at its ends.
    pub(crate) is_for_beginners: bool,
    /// The pictures at its ends take only the room that it leaves.
    pub(crate) spares_pictures: bool,
    /// No door is nearer than this to the top and to the bottom, so its picture needs that much less room beyond them.
    pub(crate) door_depths: [f64; 2],
    /// This many ems are kept free at the foot of its sheet, and of its key.
    pub(crate) foot: [f64; 2],
}

impl Footprint {
    pub fn new(bounds: Rect, facing: impl IntoIterator<Item = Vec2>) -> Self {
        let mut doors = [false; 4];
        for outward in facing {
            doors.iter_mut().zip(HEADINGS).for_each(|(door, heading)| *door |= heading.dot(outward) > 0.8);
        }
        Self {
            bounds,
            doors,
            may_turn: false,
            is_word: false,
            spares_pictures: false,
            door_depths: [0.0; 2],
            is_for_beginners: false,
            foot: [0.0; 2],
        }
    }

    /// For a square maze whose doors are where they are.
    pub fn of(maze: &Maze) -> Self {
        Self::new(
            maze.grid.bounds,
            [maze.start, maze.goal].iter().filter_map(|end| Some(maze.grid.gate(end.cell, end.door?).1)),
        )
    }
}

/// Where a maze lies on a page.
#[derive(Clone, Copy)]
pub struct Placement {
    /// From corridors to points.
    pub transform: Affine,
    pub scale: f64,
    pub area: Rect,
    /// This is what the markers leave of the area.
    pub(crate) room: Rect,
    pub(super) doors: [bool; 4],
    pub(super) picture: f64,
    pub(super) is_for_beginners: bool,
    /// This is the box round the cells.
    pub(super) bounds: Rect,
}

impl Placement {
    pub fn is_turned(&self) -> bool {
        self.transform.as_coeffs()[0] == 0.0
    }

    pub(crate) fn moved(self, shift: Vec2) -> Self {
        let [area, room, bounds] = [self.area, self.room, self.bounds].map(|rect| rect + shift);
        Self { transform: Affine::translate(shift) * self.transform, area, room, bounds, ..self }
    }

    pub(crate) fn has_room_for_picture(&self) -> bool {
        self.scale >= SMALLEST_PICTURE_CELL
    }

    /// Shrinks the area to the maze and its markers, and moves its top left corner to `corner`.
    pub(crate) fn cropped(self, corner: Point) -> Self {
        let (Self { area, room: roomy, .. }, border) = (self, BORDER * self.scale);
        let walls = self.bounds.inflate(border, border);
        let room = walls.union(Rect::from_center_size(walls.center(), (self.picture, self.picture)));
        let bands = [roomy.y0 - area.y0, area.x1 - roomy.x1, area.y1 - roomy.y1, roomy.x0 - area.x0];
        let [up, right, down, left] =
            [0, 1, 2, 3].map(|side| if self.doors[side] { bands[side] } else { 0.0 });
        let area = room + Insets::new(left, up, right, down);
        Self { area, room, ..self }.moved(corner - area.origin())
    }
}

pub(super) fn keep_within(rect: Rect, area: Rect) -> Rect {
    let shift = |low: f64, high: f64| low.max(0.0) + high.min(0.0);
    rect + Vec2::new(shift(area.x0 - rect.x0, area.x1 - rect.x1), shift(area.y0 - rect.y0, area.y1 - rect.y1))
}
