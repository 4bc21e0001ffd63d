//! Walls of box-drawing characters: light, heavy, double or rounded.

use mazepress_base::error::Result;

use super::{Characters, Lattice, Rewritten, common_step, end_letter};

const UP: u8 = 1;
const RIGHT: u8 = 2;
const DOWN: u8 = 4;
const LEFT: u8 = 8;

/// Gives the ways in which a character has a stroke from its middle.
fn arms(mark: char) -> u8 {
    match mark {
        '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '╼' | '╾' => LEFT | RIGHT,
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '╽' | '╿' => UP | DOWN,
        '┌'..='┏' | '╒'..='╔' | '╭' => DOWN | RIGHT,
        '┐'..='┓' | '╕'..='╗' | '╮' => DOWN | LEFT,
        '└'..='┗' | '╘'..='╚' | '╰' => UP | RIGHT,
        '┘'..='┛' | '╛'..='╝' | '╯' => UP | LEFT,
        '├'..='┣' | '╞'..='╠' => UP | DOWN | RIGHT,
        '┤'..='┫' | '╡'..='╣' => UP | DOWN | LEFT,
        '┬'..='┳' | '╤'..='╦' => DOWN | LEFT | RIGHT,
        '┴'..='┻' | '╧'..='╩' => UP | LEFT | RIGHT,
        '┼'..='╋' | '╪'..='╬' => UP | DOWN | LEFT | RIGHT,
        '╴' | '╸' => LEFT,
        '╵' | '╹' => UP,
        '╶' | '╺' => RIGHT,
        '╷' | '╻' => DOWN,
        _ => 0,
    }
}

pub(super) fn rewrite(lines: &[&str]) -> Option<Result<Rewritten>> {
    let has_uprights = |line: &&str| line.contains(|mark| arms(mark) & (UP | DOWN) != 0);
    let (first, last) = (lines.iter().position(has_uprights)?, lines.iter().rposition(has_uprights)?);
    let text = Characters::new(&lines[first..=last]);
    let with_arms = |ways: u8| text.places(move |mark| arms(mark) & ways != 0);
    // Upright strokes stand only on the lines between columns of cells, and level ones on those between rows.
    let (left, right) =
        (with_arms(UP | DOWN).map(|at| at.0).min()?, with_arms(UP | DOWN).map(|at| at.0).max()?);
    let width = common_step(with_arms(UP | DOWN).map(|(x, _)| x - left));
    let height = common_step(with_arms(LEFT | RIGHT).map(|(_, y)| y).chain([last - first]));
    let (columns, rows) = ((right - left).checked_div(width)?, (last - first).checked_div(height)?);

    // A wall is known by the character after its post, which is the next post if the two touch.
    let has = |x: usize, y: usize, way: u8| arms(text.at(left + x, y)) & way != 0;
    let letter = |x: usize, y: usize| {
        let (across, down) = (width + usize::from(x + 1 == columns), height + usize::from(y + 1 == rows));
        (0..down)
            .flat_map(|line| text.stretch(left + x * width, y * height + line, across))
            .find_map(end_letter)
    };
    let lattice = Lattice {
        columns,
        rows,
        has_wall_above: &|x, y| has(x * width + 1, y * height, LEFT),
        has_wall_at_left: &|x, y| has(x * width, y * height + 1, UP),
        letter: &letter,
    };
    Some(lattice.as_posts())
}
