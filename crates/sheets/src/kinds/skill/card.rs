//! Where a skill maze lies on its card. Lengths are in points.

use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect, Size, Vec2};
use mazepress_mazes::frozen::skill::{BoxGrid, Form};

use super::SkillDesign;
use super::extras::{Extra, KEY_WORD};
use crate::figure::{Cast, Footprint, Placement};
use crate::kinds::blanks;
use crate::page::{Cards, Side};

/// Where there is room, type takes only this share of the size that it could, and no more than the second figure.
const EASY_SHARE: f64 = 0.74;
const LARGEST_TYPE: f64 = 46.0;
/// A quiz has room between its boxes anyway, so its type takes more.
const QUIZ_SHARE: f64 = 0.88;
/// It does not shrink below this for the sake of that room.
const EASY_TYPE: f64 = 15.0;
/// A grid is stretched to fill its room, but no more than this much one way than the other.
const MOST_STRETCH: f64 = 2.0;
/// Boxes that share a side take this much of their spacing.
const FILL: f64 = 0.9;
/// The outline of a box lies up to this far outside it.
const HALF_A_LINE: f64 = 0.5;
/// A row of a key's list of answers holds this many ems.
const LIST_WIDTH: f64 = 34.0;
const MOST_LIST_ROWS: f64 = 6.0;

pub(super) struct Spread {
    box_grid: BoxGrid,
    pub(super) placement: Placement,
    pub(super) bounds: Rect,
    spacing: Size,
    pub(super) stone: Size,
    pub(super) type_size: f64,
    /// This is the room under the grid, and the size of the type there.
    pub(super) foot: (Rect, f64),
    pub(super) extra: Option<Extra>,
}

impl SkillDesign {
    /// Its unit is an em of the labels, so that its scale on a card is the size of the largest type that fits.
    pub(super) fn footprint(&self) -> Footprint {
        let (box_grid, lettering) = (self.recipe.box_grid, &self.lettering);
        let answer = lettering.sets[usize::from(self.skill.form() == Form::Quiz)].size;
        let listed = (answer.width * answer.height.round() + 0.5) * f64::from(box_grid.length.min(40)) + 5.0;
        let rows = (listed / LIST_WIDTH).ceil().min(MOST_LIST_ROWS);
        let doors = [Vec2::new(0.0, -1.0), Vec2::new(0.0, 1.0)];
        Footprint {
            foot: [
                blanks::FOOT * f64::from(self.is_marked),
                rows * 1.2 + 0.3 + KEY_WORD * f64::from(self.is_marked),
            ],
            spares_pictures: self.recipe.check.is_some(),
            ..Footprint::new(lettering.metrics.extent(box_grid).to_rect(), doors)
        }
    }

    pub(super) fn spread(&self, cards: &Cards, side: Side, cast: Cast, slot: usize) -> Result<Spread> {
        let (box_grid, metrics) = (self.recipe.box_grid, self.lettering.metrics);
        let (footprint, placement, extra) = self.placed(cards, side, cast, slot)?;
        let (most, room, extent) =
            (placement.scale, placement.room.inflate(-HALF_A_LINE, 0.0), metrics.extent(box_grid));
        let is_quiz = self.skill.form() == Form::Quiz;
        let type_size = (most * if is_quiz { QUIZ_SHARE } else { EASY_SHARE })
            .max(most.min(self.least_type.max(EASY_TYPE)))
            .min(LARGEST_TYPE);
        // Stones and planets that hold a letter or a number look best round.
        let is_round = !is_quiz && metrics.stone.width < metrics.stone.height * 1.55;
        let roundness = metrics.stone.width / metrics.stone.height;
        let [most_wider, most_taller] =
            if is_round { [(1.0 / roundness).max(1.0), roundness.max(1.0)] } else { [MOST_STRETCH; 2] };
        let scale = most.min(LARGEST_TYPE / EASY_SHARE * 1.2);
        let across = (room.width() / extent.width).min(scale * most_wider);
        let down = (room.height() / extent.height).min(scale * most_taller);
        let stretched = |size: Size| Size::new(size.width * across, size.height * down);
        let mut spacing = stretched(metrics.stone + metrics.gap);
        let stone = if is_quiz {
            // The boxes and the paths share what the type leaves.
            let spare = spacing - (metrics.stone + metrics.gap) * type_size;
            let (stone, most) = (metrics.stone * type_size + spare * 0.5, spacing - metrics.gap * type_size);
            Size::new(stone.width.min(stretched(metrics.stone).width), stone.height.min(most.height))
        } else {
            let gap = (spacing.min_side() * (1.0 - FILL))
                .min(spacing.min_side() - metrics.stone.min_side() * type_size + type_size * 0.1);
            spacing - Size::new(gap, gap)
        };
        // A box that has grown takes its room from the paths, and not from the markers.
        spacing.height = spacing.height.min((room.height() - stone.height) / f64::from(box_grid.rows - 1));
        let span = Size::new(
            spacing.width * f64::from(box_grid.columns - 1),
            spacing.height * f64::from(box_grid.rows - 1),
        );
        let bounds = Rect::from_center_size(room.center(), span + stone);
        Ok(Spread {
            box_grid,
            foot: cards.foot(side, footprint, &placement),
            extra,
            placement,
            bounds,
            spacing,
            stone,
            type_size: (type_size * 10.0).floor() / 10.0,
        })
    }
}

impl Spread {
    pub(super) fn centre(&self, cell: u32) -> Point {
        let [column, row] = self.box_grid.place(cell).map(f64::from);
        self.bounds.origin()
            + self.stone.to_vec2() / 2.0
            + Vec2::new(column * self.spacing.width, row * self.spacing.height)
    }

    /// Gives the two ends of a path, which lie just inside its boxes. A diagonal goes from corner to corner, and so
    /// keeps clear of the tags beside it.
    pub(super) fn path(&self, [from, to]: [u32; 2]) -> [Point; 2] {
        let [first, second] = [from, to].map(|cell| self.box_grid.place(cell));
        let [right, down] = [0, 1].map(|axis| f64::from(second[axis] - first[axis]));
        let inset = self.stone.min_side() * 0.42;
        let offset =
            Vec2::new(right * (self.stone.width / 2.0 - inset), down * (self.stone.height / 2.0 - inset));
        [self.centre(from) + offset, self.centre(to) - offset]
    }
}
