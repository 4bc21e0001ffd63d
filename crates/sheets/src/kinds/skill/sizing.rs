//! The grid that a skill has at a level: as large as the level's own, or as leaves its labels large enough to read.

use mazepress_base::error::Result;
use mazepress_base::geom::Size;
use mazepress_mazes::frozen::skill::{BoxGrid, Form, Items, Skill, sequence};
use mazepress_render::draw::Fonts;

use super::labels::{Set, Texts};
use crate::page::LARGE_PRINT;

/// A full page of A4 or of Letter has at least this many points for a grid.
const PAGE: Size = Size::new(525.0, 470.0);
/// A check word's blanks take this much of its height, and from `hard` up so does the room for working.
const UNDER_THE_GRID: [f64; 2] = [26.0, 62.0];
/// From this level up a sheet is for a teenager.
pub(crate) const TEENAGE: u8 = 5;
/// Labels on it have at least this many points at each level, unless they are too long for that in any grid.
const LEAST_TYPE: [f64; 7] = [20.0, 20.0, 12.0, 12.0, 12.0, 12.0, 12.0];

/// These are each level's columns and rows, where the labels are short.
const MATCH_FIELDS: [[u32; 2]; 7] = [[5, 5], [6, 6], [7, 8], [8, 9], [9, 10], [10, 11], [11, 12]];
/// These are a quiz's columns, rows and boxes on the route. In a tighter grid its arrows take too long to find.
const QUIZ_FIELDS: [[u32; 3]; 13] = [
    [5, 7, 12],
    [5, 6, 12],
    [4, 6, 11],
    [4, 5, 10],
    [3, 7, 10],
    [4, 5, 9],
    [3, 6, 9],
    [4, 4, 9],
    [3, 5, 8],
    [3, 5, 7],
    [3, 5, 6],
    [3, 4, 6],
    [3, 4, 5],
];
/// Each level begins at one of them, and goes on if its labels do not fit.
const FIRST_QUIZ_FIELDS: [usize; 7] = [12, 10, 5, 3, 2, 1, 0];
/// An `order` maze has this many boxes for every hundred of its route, or as few as the last figure if it must.
const ORDER_BOXES: [u32; 7] = [190, 200, 220, 240, 260, 280, 300];
const FEWEST_ORDER_BOXES: u32 = 160;

/// In ems, a box is this much larger than its text, and so is the tag on a path.
const ROUND_LABEL: Size = Size::new(0.5, 0.5);
const ROUND_WORDS: Size = Size::new(0.9, 0.8);
pub(super) const ROUND_TAG: Size = Size::new(0.45, 0.3);
/// Together, the two ends of a path that show beside its tag are this long.
const STUBS: Size = Size::new(1.0, 1.2);
/// A one-way path needs more, for its arrowhead.
const ARROW_STUBS: Size = Size::new(1.4, 1.3);
const BETWEEN_TAGS: f64 = 0.2;

/// The least room that a box and the gap after it take, in ems of the labels.
#[derive(Clone, Copy)]
pub(super) struct Metrics {
    pub(super) stone: Size,
    pub(super) gap: Size,
    /// This much of a box's width is for its letter of the check word.
    pub(super) badge: f64,
}

/// The labels of the boxes and of the paths, and the room that they need.
pub(super) struct Lettering {
    pub(super) sets: [Set; 2],
    pub(super) metrics: Metrics,
}

impl Metrics {
    /// Only a one-way quiz has a `badge`.
    fn new(form: Form, [label, answer]: [Size; 2], badge: Option<f64>) -> Self {
        let (stubs, badge) = (if badge.is_some() { ARROW_STUBS } else { STUBS }, badge.unwrap_or(0.0));
        if form != Form::Quiz {
            let stone = label + if label.width > 2.5 { ROUND_WORDS } else { ROUND_LABEL };
            return Self {
                stone: Size::new(stone.width.max(stone.height * 0.9), stone.height),
                gap: Size::ZERO,
                badge,
            };
        }
        // A diagonal's tag lies in one row with those of downward paths, and in one column with those of sideways ones.
        let (stone, tag) = (label + ROUND_WORDS + Size::new(badge, 0.0), answer + ROUND_TAG);
        let beside_tags = Size::new(tag.width, tag.height + 2.0 * BETWEEN_TAGS - stubs.height);
        Self { stone: stone.max(beside_tags), gap: tag + stubs, badge }
    }

    pub(super) fn extent(self, BoxGrid { columns, rows, .. }: BoxGrid) -> Size {
        let pitch = self.stone + self.gap;
        Size::new(pitch.width * f64::from(columns), pitch.height * f64::from(rows)) - self.gap
    }

    /// Gives the points of the largest type on a full page.
    fn type_size(self, box_grid: BoxGrid, skill_level: u8) -> f64 {
        // A quiz gives up some of its room for working before it falls short of eight questions.
        let has_working = skill_level >= TEENAGE && (self.gap == Size::ZERO || box_grid.length > 9);
        let under =
            UNDER_THE_GRID[0] * f64::from(self.badge > 0.0) + UNDER_THE_GRID[1] * f64::from(has_working);
        let extent = self.extent(box_grid);
        (PAGE.width / extent.width).min((PAGE.height - under) / extent.height)
    }
}

pub(super) fn least_type(skill_level: u8, is_large_print: bool) -> f64 {
    LEAST_TYPE[usize::from(skill_level) - 1].max(if is_large_print { LARGE_PRINT } else { 0.0 })
}

pub(super) fn smallest_type(is_large_print: bool) -> f64 {
    least_type(LEAST_TYPE.len() as u8, is_large_print)
}

fn blocks(
    columns: std::ops::RangeInclusive<u32>,
    rows: std::ops::RangeInclusive<u32>,
) -> impl Iterator<Item = [u32; 2]> {
    columns.flat_map(move |columns| rows.clone().map(move |rows| [columns, rows]))
}

/// Lists the grids that would do, in groups. Any of an earlier group is better than all of a later one.
fn fields(skill: &Skill, skill_level: u8) -> Vec<Vec<BoxGrid>> {
    let level = usize::from(skill_level) - 1;
    let by_size = |mut all: Vec<BoxGrid>| {
        all.sort_by_key(|box_grid| std::cmp::Reverse(box_grid.boxes()));
        all.chunk_by(|a, b| a.boxes() == b.boxes()).map(<[BoxGrid]>::to_vec).collect()
    };
    match skill.form() {
        Form::Order => {
            let length = sequence(skill).len() as u32;
            // A route needs steps to spare, to wind on its way down.
            let most_rows = (length * 2 / 3).min(length.saturating_sub(3)).clamp(2, BoxGrid::MOST_A_SIDE);
            let with_rows = |share: u32, rows: u32| BoxGrid {
                columns: (length * share).div_ceil(100 * rows).clamp(4, BoxGrid::MOST_A_SIDE),
                rows,
                length,
            };
            let is_roomy = |box_grid: &BoxGrid| box_grid.boxes() * 100 >= length * FEWEST_ORDER_BOXES;
            let with_share =
                |share| (2..=most_rows).map(|rows| with_rows(share, rows)).filter(is_roomy).collect();
            [ORDER_BOXES[level], FEWEST_ORDER_BOXES].map(with_share).into()
        }
        Form::Match => {
            let [columns, rows] = MATCH_FIELDS[level];
            let fewest = if skill_level < 3 { [3, 4] } else { [3, 6] };
            let all = blocks(fewest[0]..=columns, fewest[1]..=rows + 3);
            let fitting = all.filter(|&[across, down]| {
                across * down <= columns * rows && down <= 2 * across + 1 && across <= down
            });
            let box_grid = |[columns, rows]: [u32; 2]| BoxGrid {
                columns,
                rows,
                length: (columns * rows * 2 / 7 + 2).max(rows + 3),
            };
            by_size(fitting.map(box_grid).collect())
        }
        _ => {
            // No question of a teacher's comes twice on a route.
            let questions = match skill {
                Skill::Items(items) if let Items::Questions(questions) = &**items => questions.len(),
                Skill::Spellings(words) => words.split(' ').count(),
                _ => usize::MAX,
            };
            let fitting = QUIZ_FIELDS[FIRST_QUIZ_FIELDS[level]..]
                .iter()
                .filter(|field| field[2] as usize - 1 <= questions.max(4));
            fitting.map(|&[columns, rows, length]| vec![BoxGrid { columns, rows, length }]).collect()
        }
    }
}

/// The ways in which a skill's labels could be set.
pub(super) struct Sizing<'a> {
    form: Form,
    skill_level: u8,
    badge: Option<f64>,
    texts: &'a [Texts; 2],
    choices: Vec<[Size; 2]>,
    fonts: &'a Fonts,
}

impl<'a> Sizing<'a> {
    pub(super) fn new(
        form: Form,
        (skill_level, badge): (u8, Option<f64>),
        texts: &'a [Texts; 2],
        fonts: &'a Fonts,
    ) -> Result<Self> {
        let (labels, answers) = (texts[0].sizes(fonts)?, texts[1].sizes(fonts)?);
        let choices =
            labels.iter().flat_map(|&label| answers.iter().map(move |&answer| [label, answer])).collect();
        Ok(Self { form, skill_level, badge, texts, choices, fonts })
    }

    /// Gives the largest type that a grid allows, and the sizes of text that give it.
    pub(super) fn best(&self, box_grid: BoxGrid) -> (f64, [Size; 2]) {
        let sized = self.choices.iter().map(|&sizes| {
            (Metrics::new(self.form, sizes, self.badge).type_size(box_grid, self.skill_level), sizes)
        });
        sized.reduce(|best, next| if next.0 > best.0 { next } else { best }).unwrap_or_default()
    }

    pub(super) fn lettering(&self, box_grid: BoxGrid) -> Result<Lettering> {
        let (_, [label, answer]) = self.best(box_grid);
        let sets =
            [self.texts[0].set(label.width, self.fonts)?, self.texts[1].set(answer.width, self.fonts)?];
        Ok(Lettering { metrics: Metrics::new(self.form, [sets[0].size, sets[1].size], self.badge), sets })
    }

    /// Gives the grid that allows the largest type, if that has `least` points.
    pub(super) fn roomiest_box_grid(&self, skill: &Skill, least: f64) -> Option<BoxGrid> {
        let sized = fields(skill, self.skill_level)
            .into_iter()
            .flatten()
            .rev()
            .map(|box_grid| (self.best(box_grid).0, box_grid));
        sized.filter(|sized| sized.0 >= least).max_by(|a, b| a.0.total_cmp(&b.0)).map(|sized| sized.1)
    }

    /// Gives `None` if no grid leaves the labels `least` points.
    pub(super) fn box_grid(&self, skill: &Skill, least: f64) -> Option<BoxGrid> {
        fields(skill, self.skill_level).into_iter().find_map(|group| {
            let sized = group.into_iter().map(|box_grid| (self.best(box_grid).0, box_grid));
            sized.filter(|sized| sized.0 >= least).max_by(|a, b| a.0.total_cmp(&b.0)).map(|sized| sized.1)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_half_a_step_apart_never_touch() {
        for (lines, width) in [(1.0, 1.0), (2.0, 9.0), (5.0, 3.0)] {
            let answer = Size::new(width, lines * 1.25);
            let Metrics { stone, gap, .. } =
                Metrics::new(Form::Quiz, [Size::new(2.0, 1.0), answer], (lines > 1.0).then_some(1.0));
            let spare = (stone + gap) / 2.0 - (answer + ROUND_TAG);
            assert!(spare.min_side() > 0.1, "{spare:?}");
        }
    }
}
