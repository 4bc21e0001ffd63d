//! Writes a text with the pen, in the proportions that give it the widest strokes. Lengths are in stems.

use mazepress_base::geom::{Affine, Point, Rect, Size, Vec2};
use mazepress_base::meter;
use mazepress_base::meter::Reservation;
use unicode_normalization::UnicodeNormalization;

use super::alphabet::accents::{Accent, DOT_ABOVE, Side, accent};
use super::alphabet::{DOTTED, Form, THREE_BARRED, form};
use super::letter::{BYTES_PER_PIXEL, Block, Letter, rasterise, transform};
use super::pen::{self, Stroke};
use super::{SPACE, spacing};
use crate::frozen::drawing::rings::{Ring, bounds};

const RADIUS: f64 = 0.5;
/// Punctuation is written with a finer pen.
const MARK_RADIUS: f64 = 0.42;
/// An accent stands this far from its letter.
const ACCENT_GAP: f64 = 0.3;
/// The top of a letter is this deep.
const TOP_DEPTH: f64 = 1.5;
const MOST_ACCENTS: usize = 2;
/// The white inside an n is at least this wide. Spare width opens it, up to the next.
const NARROWEST_COUNTER: f64 = 0.25;
const WIDEST_COUNTER: f64 = 0.75;
/// Thin stems need this many millimetres of white between them, and fat ones can afford a roomy counter.
const LEAST_COUNTER_MM: f64 = 2.5;
const ROOMY_COUNTER: f64 = 0.33;
const ROOMY_STEM_MM: f64 = 22.0;
/// The white between two letters has this width, and the next share of a counter's.
const LETTER_GAP: f64 = 0.17;
const GAP_PER_COUNTER: f64 = 0.45;
/// A small x is at least this high, or the next height if a letter has three bars, and at most the last.
const LOWEST_X: f64 = 2.7;
const LOWEST_THREE_BARRED_X: f64 = 4.0;
const HIGHEST_X: f64 = 5.8;
/// A capital is this many times as high as a small x.
const CAPITAL_HEIGHT: f64 = 1.35;
/// Where a small letter has a dot or an accent, an ascender rises at least this far, so that l is not read as
/// i.
const ASCENT_BY_DOTS: f64 = 1.4;
/// A descender has this share of the height of a small x, and is long enough for the hook of a g.
const DESCENT: f64 = 0.4;
const LEAST_DESCENT: f64 = 1.3;
/// A stem has at least so many pixels that the loss of one hardly narrows it, unless the text is very long.
const PIXELS_PER_MM: f64 = 1.7;
const FEWEST_PIXELS_PER_STEM: f64 = 25.0;
const MOST_PIXELS_PER_MM: f64 = 7.0;
/// The first of each pair overhangs the second or slips under it, which saves about the most that can be
/// tucked.
const TUCKING_PAIRS: [[&str; 2]; 2] = [["ALАΑΔΛ", "vwyTVWYуνγ"], ["FPTVWYГРТУΓΡΤΥ", "AJacdegoqsuаеоαεο"]];
const HALVINGS: usize = 6;

/// A character and its accents.
struct Sign {
    base: char,
    form: Form,
    accents: Vec<Accent>,
    follows_space: bool,
}

#[derive(Clone, Copy)]
struct Style {
    counter: f64,
    x_height: f64,
    least_ascent: f64,
}

/// A sign's centre lines. The baseline is at y = 0.
struct Figure {
    body: Vec<Stroke>,
    /// Each mark has the radius of its pen.
    marks: Vec<(Stroke, f64)>,
    bounds: Rect,
}

/// Gives nothing if the pen lacks any of the characters, since a word in two styles would look wrong.
pub(super) fn write(lines: &[&str]) -> Option<Block> {
    let lines: Vec<Vec<Sign>> = lines.iter().map(|line| spell(line)).collect::<Option<_>>()?;
    let style = fit(&lines);
    let mm = stem_mm(extent(&lines, style));
    let least = (mm * MOST_PIXELS_PER_MM).clamp(FEWEST_PIXELS_PER_STEM / 2.0, FEWEST_PIXELS_PER_STEM);
    let stem = (mm * PIXELS_PER_MM).max(least);
    // A link is centred on a row of pixels, so it is an odd number of them wide.
    let stem = (stem / 2.0).floor() * 2.0 + 1.0;
    let mut memory = Reservation::default();
    let lines = lines.iter().map(|line| letters(line, style, stem, &mut memory)).collect();
    Some(Block { lines, right_to_left: false, stem, is_even: true, gap: style.gap() * stem, _memory: memory })
}

fn spell(line: &str) -> Option<Vec<Sign>> {
    let (mut signs, mut follows_space) = (Vec::<Sign>::new(), false);
    for character in line.nfd() {
        if let Some(form) = form(character) {
            signs.push(Sign { base: character, form, accents: Vec::new(), follows_space });
        } else if character != ' ' {
            let sign = signs.last_mut().filter(|sign| !follows_space && sign.base.is_alphabetic())?;
            sign.accents.push(accent(character, sign.base).filter(|_| sign.accents.len() < MOST_ACCENTS)?);
        }
        follows_space = character == ' ';
    }
    for sign in signs.iter_mut().filter(|sign| DOTTED.contains(sign.base)) {
        if sign.accents.iter().all(|accent| accent.side != Side::Above) {
            sign.accents.extend(accent(DOT_ABOVE, sign.base));
        }
    }
    signs.iter().any(|sign| !sign.form.body.is_empty()).then_some(signs)
}

/// Starts from the most compact letters, and spends the spare height or width on opening them.
fn fit(lines: &[Vec<Sign>]) -> Style {
    let is_barred = lines.iter().flatten().any(|sign| THREE_BARRED.contains(sign.base));
    let lowest = if is_barred { LOWEST_THREE_BARRED_X } else { LOWEST_X };
    let is_dotted =
        |sign: &Sign| !sign.form.is_capital && sign.accents.iter().any(|mark| mark.side == Side::Above);
    let least_ascent = if lines.iter().flatten().any(is_dotted) { ASCENT_BY_DOTS } else { 0.0 };
    let mut compact = Style { counter: NARROWEST_COUNTER, x_height: lowest, least_ascent };
    let widest = stem_mm(extent(lines, compact));
    let wanted = (LEAST_COUNTER_MM / widest).max(ROOMY_COUNTER * widest / ROOMY_STEM_MM);
    compact.counter = wanted.clamp(NARROWEST_COUNTER, ROOMY_COUNTER);
    let stem = stem_mm(extent(lines, compact));
    let fits = |style: Style| stem_mm(extent(lines, style)) >= stem;
    let x_height = largest([lowest, HIGHEST_X], |x_height| fits(Style { x_height, ..compact }));
    let tall = Style { x_height, ..compact };
    Style {
        counter: largest([tall.counter, WIDEST_COUNTER], |counter| fits(Style { counter, ..tall })),
        ..tall
    }
}

fn largest([mut low, mut high]: [f64; 2], fits: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..HALVINGS {
        meter::check_in();
        let middle = low.midpoint(high);
        *(if fits(middle) { &mut low } else { &mut high }) = middle;
    }
    low
}

fn stem_mm(extent: Size) -> f64 {
    (SPACE.width / extent.width).min(SPACE.height / extent.height)
}

/// Estimates the size of the whole text.
fn extent(lines: &[Vec<Sign>], style: Style) -> Size {
    let line = |signs: &Vec<Sign>| {
        let boxes: Vec<Rect> = signs.iter().map(|sign| figure(sign, style).bounds).collect();
        let spaces = signs.iter().filter(|sign| sign.follows_space).count() as f64 * spacing::WORD_SPACE;
        let width = boxes.iter().map(|bounds| bounds.width() + style.gap()).sum::<f64>() - style.gap();
        let tucks = signs.windows(2).filter(|pair| tucks(&pair[0], &pair[1])).count() as f64;
        let width = width + spaces - tucks * (spacing::MOST_TUCK + style.gap());
        Size::new(width, boxes.iter().fold(boxes[0], |all, one| all.union(*one)).height())
    };
    let sizes: Vec<Size> = lines.iter().map(line).collect();
    spacing::stacked(&sizes, 1.0, style.gap())
}

fn tucks(left: &Sign, right: &Sign) -> bool {
    let is_pair = |[lefts, rights]: &[&str; 2]| lefts.contains(left.base) && rights.contains(right.base);
    !right.follows_space && TUCKING_PAIRS.iter().any(is_pair)
}

impl Style {
    fn gap(self) -> f64 {
        LETTER_GAP + GAP_PER_COUNTER * self.counter
    }

    /// Turns a point of the alphabet into stems.
    fn place(self, x: f64, y: f64, is_capital: bool) -> Point {
        let capital = (self.x_height * CAPITAL_HEIGHT).max(self.x_height + self.least_ascent);
        let top = if is_capital { capital } else { self.x_height };
        let rise = match y / 10.0 {
            share if share < 0.0 => share * (self.x_height * DESCENT).max(LEAST_DESCENT),
            share if share > 1.0 && !is_capital => top - 1.0 + (share - 1.0) * (capital - top),
            share => share * (top - 1.0),
        };
        Point::new(x / 10.0 * (1.0 + self.counter), -RADIUS - rise)
    }
}

fn figure(sign: &Sign, style: Style) -> Figure {
    let strokes = |notation| pen::strokes(notation, |x, y| style.place(x, y, sign.form.is_capital));
    let body = strokes(sign.form.body);
    let marks: Vec<_> = strokes(sign.form.mark).into_iter().map(|stroke| (stroke, MARK_RADIUS)).collect();
    let points = body.iter().chain(marks.iter().map(|mark| &mark.0)).flatten();
    let base = bounds(points.copied()).inflate(RADIUS, RADIUS);
    let mut figure = Figure { body, marks, bounds: base };
    // The dot of a j belongs over its stem.
    let axis = if DOTTED.contains(sign.base) { base.x1 - RADIUS } else { base.center().x };
    sign.accents.iter().for_each(|&accent| figure.add(accent, axis));
    figure
}

impl Figure {
    fn add(&mut self, Accent { notation, radius, side }: Accent, axis: f64) {
        let strokes = pen::strokes(notation, |x, y| Point::new(x, -y));
        let stroke_bounds = bounds(strokes.iter().flatten().copied()).inflate(radius, radius);
        let shift = match side {
            Side::Above => {
                Vec2::new(axis - stroke_bounds.center().x, self.bounds.y0 - ACCENT_GAP - stroke_bounds.y1)
            }
            Side::Below => {
                Vec2::new(axis - stroke_bounds.center().x, self.bounds.y1 + ACCENT_GAP - stroke_bounds.y0)
            }
            Side::Before => {
                Vec2::new(self.bounds.x0 - ACCENT_GAP - stroke_bounds.x1, self.bounds.y0 - stroke_bounds.y0)
            }
            Side::After => Vec2::new(
                self.right_of_top() + ACCENT_GAP - stroke_bounds.x0,
                self.bounds.y0 - stroke_bounds.center().y,
            ),
        };
        self.marks
            .extend(strokes.iter().map(|stroke| (stroke.iter().map(|&at| at + shift).collect(), radius)));
        self.bounds = self.bounds.union(stroke_bounds + shift);
    }

    /// An apostrophe follows the top of an L, and not its foot.
    fn right_of_top(&self) -> f64 {
        let top = bounds(self.body.iter().flatten().copied()).y0;
        bounds(self.body.iter().flatten().copied().filter(|at| at.y < top + TOP_DEPTH)).x1 + RADIUS
    }

    fn ink(&self) -> [Vec<Ring>; 2] {
        let body =
            self.body.iter().flat_map(|line| pen::ink(line, RADIUS).chain(pen::square_ends(line, RADIUS)));
        [body.collect(), self.marks.iter().flat_map(|(line, radius)| pen::ink(line, *radius)).collect()]
    }
}

fn letters(signs: &[Sign], style: Style, stem: f64, memory: &mut Reservation) -> Vec<Letter> {
    let figures: Vec<Figure> = signs.iter().map(|sign| figure(sign, style)).collect();
    let line = figures.iter().fold(figures[0].bounds, |all, figure| all.union(figure.bounds));
    let letter = |(sign, figure): (&Sign, &Figure)| {
        let frame = Rect { y0: line.y0, y1: line.y1, ..figure.bounds };
        let frame = frame.scale_from_origin(stem).expand().inflate(1.0, 1.0);
        memory.grow_by(frame.area() as usize * BYTES_PER_PIXEL);
        let [body, marks] = figure.ink().map(|mut rings| {
            transform(&mut rings, Affine::scale(stem));
            rasterise(&rings, frame)
        });
        Letter { body, marks, joins: Vec::new(), follows_space: sign.follows_space }
    };
    signs.iter().zip(&figures).map(letter).collect()
}
