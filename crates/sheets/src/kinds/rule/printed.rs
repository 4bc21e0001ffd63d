//! A rule maze as its sheet shows it, with nothing of its answer but the number of moves.

use mazepress_base::geom::{Point, Vec2};
use mazepress_mazes::frozen::rule::{Rule, RuleRecipe, SHAPES};
use mazepress_mazes::frozen::states::Board;

/// They go clockwise from up.
pub(super) const ARROWS: [&str; 8] = ["↑", "↗", "→", "↘", "↓", "↙", "←", "↖"];

/// Every list but `cells` holds places in `cells`.
#[derive(Clone)]
pub(super) struct Printed {
    pub(super) rule: Rule,
    /// Each has its column and its row.
    pub(super) cells: Vec<[i32; 2]>,
    pub(super) labels: Vec<Option<String>>,
    pub(super) passages: Vec<[usize; 2]>,
    /// With `shapes`, each passage has one.
    pub(super) marks: Vec<&'static str>,
    pub(super) start: usize,
    pub(super) goal: usize,
    pub(super) moves: usize,
}

impl Printed {
    /// A place with no path to it is not printed.
    pub(super) fn of(RuleRecipe { rule, moves, .. }: RuleRecipe, board: &Board) -> Self {
        let has_boxes = matches!(rule, Rule::Jump | Rule::Arrows);
        let places = Vec::from_iter(board.places().filter(|&place| has_boxes || board.degree(place) > 0));
        let cell = |place: u8| places.partition_point(|&other| other < place);
        let label = |&place: &u8| match board.label(place) {
            0 => None,
            label if rule == Rule::Arrows => Some(ARROWS[usize::from(label) - 1].into()),
            label => Some(label.to_string()),
        };
        Self {
            rule,
            cells: places.iter().map(|&place| board.column_and_row(place)).collect(),
            labels: places.iter().map(label).collect(),
            passages: board.passages().map(|(ends, _)| ends.map(cell)).collect(),
            marks: board
                .passages()
                .filter(|_| rule == Rule::Shapes)
                .map(|(_, mark)| SHAPES[usize::from(mark) - 1])
                .collect(),
            start: cell(board.start.place),
            goal: cell(board.goal),
            moves: moves.into(),
        }
    }

    pub(super) fn centre(&self, cell: usize) -> Point {
        Point::new(self.cells[cell][0].into(), self.cells[cell][1].into())
    }

    pub(super) fn between(&self, [from, to]: [usize; 2]) -> Vec2 {
        self.centre(to) - self.centre(from)
    }
}
