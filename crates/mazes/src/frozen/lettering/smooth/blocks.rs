//! Capitals in whole cells, for a route to draw. The pen is square and its points are snapped, so every stroke is as thick
//! as the next, however few cells a letter has.

use mazepress_base::geom::Point;
use unicode_normalization::UnicodeNormalization;

use super::alphabet::accents::{Accent, Side, accent};
use super::alphabet::{Form, form};
use super::pen;
use crate::frozen::drawing::bitmap::Bitmap;
use crate::frozen::rude::rude_forwards;

/// From the largest down, these are the cells of the pen, and those that it travels across an H and down it.
#[rustfmt::skip]
const STYLES: [[i32; 3]; 20] = [
    [10, 28, 40], [8, 22, 32], [7, 18, 24], [6, 14, 30], [6, 14, 24], [5, 12, 28], [5, 12, 19], [4, 10, 26], [4, 8, 24], [4, 8, 18],
    [4, 9, 14], [3, 7, 22], [3, 6, 20], [3, 6, 14], [3, 6, 11], [2, 6, 14], [2, 5, 15], [2, 5, 10], [2, 4, 12], [2, 4, 8],
];
/// An H has this many units of the notation across, and no letter may have more than the next.
const H_UNITS: f64 = 12.0;
const MOST_UNITS: f64 = 25.0;
const MOST_LINES: usize = 3;
const MOST_SIGNS: usize = 16;
const MOST_ACCENTS: usize = 2;

type Cell = [i32; 2];

/// A capital with its accents. A space has no form.
struct Sign {
    letter: String,
    form: Option<Form>,
    accents: Vec<Accent>,
}

/// A text in cells.
pub(in crate::frozen) struct Blocks {
    pub(in crate::frozen) cells: Bitmap,
    /// Each line but the first begins at one of these rows.
    pub(in crate::frozen) breaks: Vec<usize>,
}

pub(in crate::frozen) struct Capitals(Vec<Sign>);

/// Gives the cells that a square pen covers. It never slips through a corner, so the route can follow it.
fn stamped(notation: &str, pen: i32, place: impl Fn(f64, f64) -> [f64; 2]) -> Vec<Cell> {
    let mut cells = Vec::new();
    for stroke in pen::strokes(notation, |x, y| Point::from(<(f64, f64)>::from(place(x, y))).round()) {
        let mut last = stroke[0];
        for (index, &from) in stroke.iter().enumerate() {
            let to = stroke[(index + 1).min(stroke.len() - 1)];
            let steps = (pen::length(to - from) * 3.0) as i32 + 1;
            for at in (0..=steps).map(|step| from.lerp(to, f64::from(step) / f64::from(steps)).round()) {
                let between = if at.y > last.y { Point::new(at.x, last.y) } else { Point::new(last.x, at.y) };
                for Point { x, y } in [between, at] {
                    cells.extend((0..pen * pen).map(|part| [x as i32 + part % pen, y as i32 + part / pen]));
                }
                last = at;
            }
        }
    }
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// Gives the first column and row of some cells, and those just past the last.
fn bounds<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> [i32; 4] {
    let widen =
        |[x0, y0, x1, y1]: [i32; 4], &[x, y]: &Cell| [x.min(x0), y.min(y0), x1.max(x + 1), y1.max(y + 1)];
    cells.into_iter().fold([i32::MAX, i32::MAX, i32::MIN, i32::MIN], widen)
}

fn moved(cells: Vec<Cell>, [right, down]: Cell) -> impl Iterator<Item = Cell> {
    cells.into_iter().map(move |[x, y]| [x + right, y + down])
}

impl Sign {
    fn cells(&self, form: Form, [pen, across, down]: [i32; 3]) -> Vec<Cell> {
        let units =
            pen::strokes(form.body, Point::new).iter().flatten().fold(MOST_UNITS, |most, at| at.x.max(most));
        let scale = f64::from(across) / H_UNITS * MOST_UNITS / units;
        let place = |x: f64, y: f64| [x * scale, (1.0 - y / 10.0) * f64::from(down)];
        let mut cells = [form.body, form.mark].map(|notation| stamped(notation, pen, place)).concat();
        let (fine, [left, _, right, _]) = ((pen * 2 / 3).max(2), bounds(&cells));
        for accent in &self.accents {
            // The two halves of a diaeresis stand over the two stems of a U.
            let (stem, is_double) = (f64::from(fine) * 1.5, accent.notation.contains('|'));
            let wide = if is_double { f64::from(across) / 1.25 } else { stem };
            let mark = stamped(accent.notation, fine, |x, y| [x * wide, -y * stem]);
            let ([x0, y0, x1, y1], [_, top, _, bottom]) = (bounds(&mark), bounds(&cells));
            let middle = (left + right - x0 - x1) / 2;
            let shift = match accent.side {
                Side::Above => [middle, top - y1],
                Side::Below => [middle, bottom - y0],
                Side::Before => [left - 1 - x1, -y0],
                Side::After => [right - x0, -y0],
            };
            let mark = Vec::from_iter(moved(mark, shift));
            // An accent stands on its letter where it can, so that the route need not leap to it.
            let stalk = |&[x, y]: &Cell| {
                let depth = (1..=pen).find(|depth| cells.contains(&[x, y + depth])).unwrap_or(0);
                (1..depth).map(move |depth| [x, y + depth])
            };
            let stalks = Vec::from_iter(mark.iter().filter(|cell| cell[1] + 1 == top).flat_map(stalk));
            cells.extend([mark, stalks].concat());
        }
        cells
    }
}

fn line(signs: &[Sign], style: [i32; 3]) -> Vec<Cell> {
    let (mut cells, mut next) = (Vec::new(), 0);
    for sign in signs {
        let Some(form) = sign.form else {
            next += style[1] * 2 / 3;
            continue;
        };
        let own = sign.cells(form, style);
        let [left, _, right, _] = bounds(&own);
        cells.extend(moved(own, [next - left, 0]));
        next += right - left + (style[0] / 2).max(2);
    }
    cells
}

impl Capitals {
    /// Gives `None` if the pen lacks any of the text's characters.
    pub(in crate::frozen) fn spell(text: &str) -> Option<Self> {
        let (mut signs, mut base) = (Vec::<Sign>::new(), ' ');
        for character in text.to_uppercase().nfd() {
            if character == ' ' || form(character).is_some() {
                signs.push(Sign {
                    letter: character.to_lowercase().collect(),
                    form: form(character),
                    accents: Vec::new(),
                });
                base = character;
            } else {
                let sign = signs
                    .last_mut()
                    .filter(|sign| base.is_alphabetic() && sign.accents.len() < MOST_ACCENTS)?;
                sign.accents.push(accent(character, base)?);
            }
        }
        signs.iter().any(|sign| sign.form.is_some_and(|form| !form.body.is_empty())).then_some(Self(signs))
    }

    /// Whether a break before this sign would end a line, or begin one, with a rude word.
    fn bares_a_rude_word(&self, end: usize) -> bool {
        let letters = Vec::from_iter(self.0.iter().map(|sign| [sign.letter.as_str(); 2]));
        rude_forwards(&letters).iter().any(|word| word.start == end || word.end == end)
    }

    /// The lines are about equal, and break after a space or a hyphen where one is near.
    fn lines(&self, count: usize) -> Option<Vec<&[Sign]>> {
        let (mut start, mut lines) = (0, Vec::new());
        for left in (2..=count).rev() {
            let even = start + (self.0.len() - start).div_ceil(left);
            let is_gap = |end: usize| self.0[end - 1].form.is_none_or(|form| !form.is_capital);
            let is_sound = |&end: &usize| {
                if is_gap(end) {
                    end.abs_diff(even) <= 2
                } else {
                    end.abs_diff(even) <= 1 && !self.bares_a_rude_word(end)
                }
            };
            let ends = (start + 1..self.0.len()).filter(is_sound);
            let end = ends.min_by_key(|&end| (!is_gap(end), end.abs_diff(even)))?;
            lines.push(&self.0[start..end]);
            start = end;
        }
        lines.push(&self.0[start..]);
        Some(lines)
    }

    fn set(&self, count: usize, style: [i32; 3], [columns, rows]: [usize; 2]) -> Option<Blocks> {
        let (mut cells, mut tops, mut top) = (Vec::new(), Vec::new(), 0);
        for signs in self.lines(count)? {
            let own = Some(line(signs, style)).filter(|own| !own.is_empty())?;
            let [x0, y0, x1, y1] = bounds(&own);
            cells.extend(moved(own, [-(x0 + x1) / 2, top - y0]));
            tops.push(top as usize);
            top += y1 - y0 + style[0].max(3);
        }
        let [x0, _, x1, y1] = bounds(&cells);
        let (width, height) = ((x1 - x0) as usize, y1 as usize);
        (width <= columns && height <= rows).then(|| {
            let mut bitmap = Bitmap::from_fn(width, height, |_, _| false);
            cells.iter().for_each(|&[x, y]| bitmap.pixels[y as usize * width + (x - x0) as usize] = true);
            Blocks { cells: bitmap, breaks: tops.split_off(1) }
        })
    }

    /// Gives the ways to set it in this many columns and rows, best first. The fewest lines are best, and then the largest
    /// letters that take at most `area` cells, so that a short name is not much harder than a long one.
    pub(in crate::frozen) fn settings(&self, room: [usize; 2], area: usize) -> impl Iterator<Item = Blocks> {
        // No letter takes fewer than three columns, and a line of one or two would not read as part of a word.
        let counts = (1..=if self.0.len() <= MOST_SIGNS { MOST_LINES } else { 0 })
            .filter(move |count| self.0.len() * 3 <= count * room[0] && self.0.len() > (count - 1) * 3);
        counts.flat_map(move |count| {
            let capitals = self.0.iter().filter(|sign| sign.form.is_some_and(|form| form.is_capital));
            let letters = capitals.count().div_ceil(count);
            let might_fit = move |&[pen, across, down]: &[i32; 3]| {
                (pen + down) as usize * count <= room[1] && (pen + across / 2) as usize * letters <= room[0]
            };
            STYLES.into_iter().filter(might_fit).filter_map(move |style| {
                let is_smallest = Some(&style) == STYLES.last();
                self.set(count, style, room).filter(|blocks| blocks.cells.count() <= area || is_smallest)
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_breaks_at_a_space_or_else_where_it_bares_no_rude_word() {
        let lengths = |text| {
            Vec::from_iter(Capitals::spell(text).unwrap().lines(2).unwrap().iter().map(|line| line.len()))
        };
        assert_eq!(["Oliver", "Ann Marie"].map(lengths), [[3, 3], [4, 5]]);
        for (name, middle) in [("Analise", 4), ("Assane", 3), ("Dickson", 4), ("Hancock", 3)] {
            assert_ne!(lengths(name)[0], middle, "{name}");
        }
    }
}
