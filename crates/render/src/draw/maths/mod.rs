//! A text set as a textbook would set it, with fractions stacked and powers raised. Lengths are in ems.

mod notation;
mod typed;

use mazepress_base::error::Result;
use mazepress_base::geom::{Affine, BezPath, Point, Rect, Size, Vec2, polyline, rectangle};
pub use notation::UNDERLINE;
use notation::{Atom, Word, atoms, words};
pub use typed::Typing;
use unicode_bidi::{Direction, get_base_direction};

use super::{Canvas, Cap, Colour, Fonts, LEADING, Line, Pen, SMALLEST_TYPE, Weight};

/// The middles of a fraction's two numbers lie this far from its bar.
const FRACTION_RISE: f64 = 0.56;
/// A power has this size, and its middle is this far above the others'.
const POWER: [f64; 2] = [0.68, 0.36];
const RULE: f64 = 0.075;
/// The gap between a mixed number's two parts, and on each side of a fraction.
const THIN: f64 = 0.07;

/// It lies round its own centre.
#[derive(Clone, Default)]
pub struct Formula {
    /// Each line comes with its centre and its size.
    lines: Vec<(Line, Vec2, f64)>,
    rules: BezPath,
    pub size: Size,
}

/// How the pieces of a formula are shaped.
#[derive(Clone, Copy)]
pub struct Setter<'a> {
    pub fonts: &'a Fonts,
    pub weight: Weight,
    /// Our own sums and English words take a quick way, with no shaping.
    pub is_ours: bool,
}

impl Setter<'_> {
    fn line(self, text: &str, right_to_left: bool) -> Result<Line> {
        let text = &text.replace('\u{a0}', " ");
        if self.is_ours && text.chars().all(|mark| mark <= 'ÿ' || "−€".contains(mark)) {
            return Ok(self.fonts.plain(text, self.weight));
        }
        self.fonts.line_running(text, self.weight, Some(right_to_left))
    }

    /// Gives the width of its widest word or expression.
    pub fn narrowest(self, text: &str) -> Result<f64> {
        let words = text.lines().flat_map(words);
        words.into_iter().try_fold(0.0, |most, word| Ok(self.row(&[word], false)?.size.width.max(most)))
    }

    /// Wraps it to a width, though never inside an expression.
    pub fn set(self, text: &str, width: f64) -> Result<Formula> {
        let (right_to_left, mut rows) = (get_base_direction(text) == Direction::Rtl, Vec::new());
        for words in text.lines().map(words) {
            let mut rest = &words[..];
            while !rest.is_empty() {
                let (mut count, mut row) = (rest.len(), self.row(rest, right_to_left)?);
                while row.size.width > width && count > 1 {
                    count -= 1;
                    row = self.row(&rest[..count], right_to_left)?;
                }
                rows.push(row);
                rest = &rest[count..];
            }
        }
        let height = rows.iter().map(|row| row.size.height + LEADING - 1.0).sum::<f64>() - (LEADING - 1.0);
        let (mut formula, mut top) = (Formula::default(), -height / 2.0);
        for row in rows {
            let (size, shift) = (row.size, Vec2::new(-row.size.width / 2.0, top + row.size.height / 2.0));
            formula.lines.extend(row.lines.into_iter().map(|(line, at, size)| (line, at + shift, size)));
            formula.rules.extend(Affine::translate(shift) * row.rules);
            formula.size = Size::new(formula.size.width.max(size.width), height);
            top += size.height + LEADING - 1.0;
        }
        Ok(formula)
    }

    /// A row begins at 0, and its middle is level with that.
    fn row(self, words: &[Word], right_to_left: bool) -> Result<Formula> {
        let joined = |words: &[Word]| {
            let spaced = words.iter().enumerate().flat_map(|(place, word)| {
                [if word.follows_space && place > 0 { " " } else { "" }, &word.text]
            });
            spaced.collect::<String>()
        };
        let mut row = Formula { size: Size::new(0.0, 1.0), ..Formula::default() };
        if !right_to_left {
            return self.add(&mut row, &joined(words), false).map(|()| row);
        }
        // Words run from the right, and each expression among them from the left.
        let is_plain = |word: &Word| matches!(atoms(&word.text)[..], [Atom::Plain(_)]);
        for run in words.chunk_by(|one, other| is_plain(one) && is_plain(other)).rev() {
            row.size.width += if row.lines.is_empty() { 0.0 } else { 0.3 };
            let text = joined(run);
            let sum = if is_plain(&run[0]) {
                &text
            } else {
                text.trim_end_matches(['?', '؟', '.', ':', ',', '،'])
            };
            self.add(&mut row, &text[sum.len()..], true)?;
            self.add(&mut row, sum, is_plain(&run[0]))?;
        }
        Ok(row)
    }

    fn add(self, row: &mut Formula, text: &str, right_to_left: bool) -> Result<()> {
        let mut atoms = atoms(text).into_iter().peekable();
        while let Some(atom) = atoms.next() {
            let left = row.size.width;
            let (width, height) = match atom {
                Atom::Plain(text) => {
                    let is_wholes = matches!(atoms.peek(), Some(Atom::Fraction(_)))
                        && text.trim_end().ends_with(char::is_numeric);
                    (
                        row.put(
                            self.line(if is_wholes { text.trim_end() } else { &text }, right_to_left)?,
                            left,
                            0.0,
                            1.0,
                        ),
                        1.0,
                    )
                }
                Atom::Fraction([top, bottom]) => {
                    let lines = [self.line(&top, false)?, self.line(&bottom, false)?];
                    let width = lines[0].width.max(lines[1].width) + 4.0 * THIN;
                    for (line, down) in lines.into_iter().zip([-FRACTION_RISE, FRACTION_RISE]) {
                        row.lines.push((line, Vec2::new(left + width / 2.0, down), 1.0));
                    }
                    row.rule([(left + THIN, 0.0), (left + width - THIN, 0.0)]);
                    (width, 1.0 + 2.0 * FRACTION_RISE)
                }
                Atom::Raised(text) => {
                    (row.put(self.line(&text, false)?, left + 0.03, -POWER[1], POWER[0]) + 0.03, 1.3)
                }
                Atom::Root(text) => {
                    let width = 0.7 + row.put(self.line(&text, false)?, left + 0.66, 0.0, 1.0);
                    row.rule(
                        [(0.03, 0.1), (0.17, 0.02), (0.34, 0.42), (0.58, -0.56), (width, -0.56)]
                            .map(|(x, y)| (left + x, y)),
                    );
                    (width, 1.25)
                }
                Atom::Underlined(digit) => {
                    let width = row.put(self.line(&digit, false)?, left, 0.0, 1.0);
                    [0.5, 0.55]
                        .into_iter()
                        .for_each(|down| row.rule([(left + 0.02, down), (left + width - 0.02, down)]));
                    (width, 1.2)
                }
                Atom::Blank => {
                    row.rules.extend(rectangle(Rect::new(left + 0.05, -0.45, left + 0.95, 0.45)));
                    (1.0, 1.0)
                }
            };
            row.size = Size::new(left + width, row.size.height.max(height));
        }
        Ok(())
    }
}

impl Formula {
    /// Gives the width that the line takes.
    fn put(&mut self, line: Line, left: f64, down: f64, size: f64) -> f64 {
        let width = line.width * size;
        self.lines.push((line, Vec2::new(left + width / 2.0, down), size));
        width
    }

    fn rule(&mut self, points: impl IntoIterator<Item = (f64, f64)>) {
        self.rules.extend(polyline(points.into_iter().map(Point::from)));
    }

    /// `size` is in points.
    pub fn draw(self, canvas: &mut Canvas, centre: Point, size: f64, colour: Colour) {
        let placed = Affine::translate(centre.to_vec2()) * Affine::scale(size);
        canvas.stroke(placed * self.rules, Pen::new(colour, (size * RULE).max(0.751)).with_cap(Cap::Flat));
        for (line, at, share) in self.lines {
            canvas.centred_text(
                line,
                centre + at * size,
                (size * share).max(size.min(SMALLEST_TYPE)),
                colour,
            );
        }
    }
}
