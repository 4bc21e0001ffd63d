//! The small worked example of each rule.

use mazepress_base::geom::Rect;
use mazepress_mazes::frozen::rule::{Rule, SHAPES};

use super::printed::Printed;

/// Gives the board, its route and its bounds.
pub(super) fn example(rule: Rule) -> (Printed, &'static [usize], Rect) {
    let two_rows = Vec::from_iter((0..8).map(|cell| [cell % 4, cell / 4]));
    let blank = Printed {
        rule,
        cells: two_rows,
        labels: vec![None; 8],
        passages: Vec::new(),
        marks: Vec::new(),
        start: 0,
        goal: 0,
        moves: 0,
    };
    let labels = |text: &str| text.chars().map(|label| (label != '*').then(|| label.into())).collect();
    let boxes = Rect::new(-0.55, -0.55, 3.55, 1.55);
    let (printed, route, bounds): (_, &[usize], _) = match rule {
        Rule::Jump => (Printed { labels: labels("31212*12"), ..blank }, &[0, 3, 7, 5], boxes),
        Rule::Arrows => (Printed { labels: labels("→→←↙*↑←↑"), ..blank }, &[0, 3, 6, 4], boxes),
        Rule::NoLeft => {
            let cells = vec![[1, 2], [1, 1], [1, 0], [2, 0], [2, 1], [0, 1]];
            let passages = vec![[0, 1], [1, 2], [2, 3], [3, 4], [4, 1], [1, 5]];
            (Printed { cells, passages, ..blank }, &[0, 1, 2, 3, 4, 1, 5], Rect::new(-0.4, -0.4, 2.4, 2.4))
        }
        _ => {
            let paths = [
                (0, 1, 0),
                (1, 5, 1),
                (5, 6, 2),
                (6, 7, 0),
                (1, 2, 2),
                (2, 3, 0),
                (0, 4, 1),
                (4, 5, 0),
                (2, 6, 1),
                (3, 7, 1),
            ];
            let (passages, marks) =
                paths.into_iter().map(|(from, to, shape)| ([from, to], SHAPES[shape])).unzip();
            (Printed { passages, marks, ..blank }, &[0, 1, 5, 6, 7], Rect::new(-0.25, -0.25, 3.25, 1.25))
        }
    };
    (Printed { goal: route[route.len() - 1], moves: route.len() - 1, ..printed }, route, bounds)
}
