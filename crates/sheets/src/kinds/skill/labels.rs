//! A skill's labels as type: how much room they need, and how they are drawn. Lengths are in ems.

use std::collections::HashMap;

use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect, Size, Vec2, polyline};
use mazepress_mazes::frozen::skill::{Items, Skill, sequence, words_of};
use mazepress_render::draw::{
    Align, Canvas, Cap, Colour, Fonts, LEADING, Line, Paragraph, Pen, Weight, sums,
};

const WEIGHT: Weight = Weight::Bold;
/// Texts are shaped at this many points, and scaled as they are drawn.
const SHAPED_SIZE: f64 = 100.0;
/// No letter is wider than this.
const LETTER: f64 = 0.95;
/// A picture needs a square of this side.
const PICTURE: f64 = 2.4;
/// The middles of a fraction's two numbers lie this far from its bar.
const FRACTION_RISE: f64 = 0.56;
/// A line that is measured alone may wrap a little differently, so it has this much to spare.
const WRAP_SLACK: f64 = 1.03;
/// A text has at most this many lines.
const MOST_LINES: usize = 5;
/// From here on are the scripts of China, Japan and Korea, which may break between any two characters.
const FIRST_UNSPACED: char = '\u{2e80}';

/// The texts that go in one kind of place, which is a box or a path.
#[derive(Clone, Default)]
pub(super) struct Texts {
    /// A teacher's texts are listed with their widths on one line.
    own: Vec<(String, f64)>,
    /// No text can be set narrower than this without breaking a word.
    narrowest: f64,
    widest: f64,
    is_stacked: bool,
    is_picture: bool,
}

/// Texts that have been set to one width.
#[derive(Clone, Default)]
pub(super) struct Set {
    pub(super) size: Size,
    is_stacked: bool,
    own: HashMap<String, Paragraph>,
}

fn may_break_inside(word: &str) -> bool {
    word.chars().any(|letter| letter >= FIRST_UNSPACED || ('\u{e00}'..'\u{f00}').contains(&letter))
}

impl Texts {
    fn as_wide_as(sample: &str) -> Self {
        let widest = Line::plain(&sample.replace(|mark: char| mark.is_ascii_digit(), "0"), WEIGHT).width;
        Self { narrowest: widest, widest, ..Self::default() }
    }

    /// An error comes with the place of its item.
    fn own<'a>(
        texts: impl Iterator<Item = (usize, &'a String)>,
        fonts: &Fonts,
    ) -> Result<Self, (usize, mazepress_base::error::Error)> {
        let mut all = Self::default();
        for (place, text) in texts {
            let width =
                |text: &str| fonts.line(text, WEIGHT).map(|line| line.width).map_err(|error| (place, error));
            let whole = width(text)?;
            let runs_backwards = fonts.line(text, WEIGHT).is_ok_and(|line| line.right_to_left);
            let sums = sums(text).into_iter().filter(|_| runs_backwards);
            // The mark that ends a question stays beside its sum.
            let sums = sums.map(|sum| {
                &text[sum.start..text[sum.end..].find(' ').map_or(text.len(), |more| sum.end + more)]
            });
            for word in text.split_inclusive([' ', '-']).chain(sums) {
                let word_width = width(word.trim_end())?;
                all.narrowest =
                    all.narrowest.max(if may_break_inside(word) { word_width.min(4.0) } else { word_width });
            }
            all.widest = all.widest.max(whole);
            all.own.push((text.clone(), whole));
        }
        all.own.sort_by(|a, b| b.1.total_cmp(&a.1));
        Ok(all)
    }

    /// Gives the texts of the boxes, and those of the paths.
    pub(super) fn of(
        skill: &Skill,
        skill_level: u8,
        fonts: &Fonts,
    ) -> Result<[Self; 2], (usize, mazepress_base::error::Error)> {
        let of_number = |number: u32| Self::as_wide_as(&number.to_string());
        let of_sum = |left: u32, right: u32, most: u32| {
            [Self::as_wide_as(&format!("{left} × {right}")), of_number(most)]
        };
        let multiplier = [5, 10, 10, 12, 12, 12, 12][usize::from(skill_level) - 1];
        let boxes = match *skill {
            Skill::Count { first, last, .. } => of_number(first.max(last)),
            Skill::Words(_) | Skill::Sound(_) => {
                Self::own(words_of(skill, skill_level).iter().enumerate(), fonts)?
            }
            Skill::StartsWith(_) | Skill::Dots(_) | Skill::CountDots { .. } => {
                Self { narrowest: PICTURE, widest: PICTURE, is_picture: true, ..Self::default() }
            }
            Skill::Alphabet { .. } | Skill::Letter(..) | Skill::Letters(_) => {
                Self { narrowest: LETTER, widest: LETTER, ..Self::default() }
            }
            Skill::Spell(_) => {
                let widest = Self::own(sequence(skill).iter().enumerate(), fonts)?.widest.max(LETTER);
                Self { narrowest: widest, widest, ..Self::default() }
            }
            Skill::Number(number) => of_number(number + 1),
            Skill::Even(most) | Skill::Odd(most) | Skill::Primes(most) | Skill::Factors(most) => {
                of_number(most)
            }
            Skill::Multiples(of) => of_number(of * [5, 10, 10, 12, 12, 15, 20][usize::from(skill_level) - 1]),
            Skill::Equals(total) => {
                Self::as_wide_as(&format!("{} − {total}", (total + 3) * if skill_level < 5 { 2 } else { 5 }))
            }
            Skill::Bonds(total) => Self::as_wide_as(&format!("{} + {}", total + 2, total / 2 + 2)),
            Skill::Fraction { top, bottom } => {
                Self { is_stacked: true, ..of_number(top.max(bottom) * (u32::from(skill_level) + 4) + 2) }
            }
            Skill::Add(most) => return Ok(of_sum(most - 1, most / 2, most)),
            Skill::Subtract(most) => return Ok(of_sum(most, most - 1, most)),
            Skill::Times(tables) | Skill::Divide(tables) => {
                let table = tables.each().max().unwrap_or(1);
                let [left, most] = if matches!(skill, Skill::Times(_)) { [1, table] } else { [table, 1] };
                return Ok(of_sum(multiplier * left, table, multiplier * most));
            }
            Skill::Items(ref items) => match &**items {
                Items::Sorted(texts) => Self::own(texts.iter().map(|text| &text.0).enumerate(), fonts)?,
                Items::Questions(questions) => {
                    let answers = questions.iter().enumerate().flat_map(|(place, question)| {
                        question.wrong.iter().chain([&question.answer]).map(move |answer| (place, answer))
                    });
                    let texts = questions.iter().map(|question| &question.text).enumerate();
                    return Ok([Self::own(texts, fonts)?, Self::own(answers, fonts)?]);
                }
            },
        };
        Ok([boxes, Self::default()])
    }

    /// Lists the sizes that the texts could be set to. Only the longest few are tried, since they decide.
    pub(super) fn sizes(&self, fonts: &Fonts) -> Result<Vec<Size>> {
        const TRIED: usize = 6;
        let mut widths = vec![self.widest];
        while let Some(width) = widths.last().filter(|&&width| width > self.narrowest) {
            widths.push((width * 0.86).max(self.narrowest));
        }
        let sizes = widths.into_iter().map(|width| Ok(self.set_some(width, TRIED, fonts)?.size));
        let mut sizes = sizes.collect::<Result<Vec<Size>>>()?;
        let one_line = sizes[0];
        sizes.retain(|size| size.height <= MOST_LINES as f64 * LEADING || *size == one_line);
        Ok(sizes)
    }

    pub(super) fn set(&self, width: f64, fonts: &Fonts) -> Result<Set> {
        self.set_some(width, usize::MAX, fonts)
    }

    fn set_some(&self, width: f64, count: usize, fonts: &Fonts) -> Result<Set> {
        let height = if self.is_stacked {
            1.0 + 2.0 * FRACTION_RISE
        } else if self.is_picture {
            PICTURE
        } else {
            1.0
        };
        let mut set =
            Set { size: Size::new(width, height), is_stacked: self.is_stacked, own: HashMap::new() };
        for (text, _) in self.own.iter().take(count) {
            let paragraph = fonts.wrapped(text, WEIGHT, SHAPED_SIZE, width * WRAP_SLACK * SHAPED_SIZE)?;
            set.size.height = set.size.height.max(paragraph.height() / SHAPED_SIZE - (LEADING - 1.0));
            set.own.insert(text.clone(), paragraph);
        }
        Ok(set)
    }
}

impl Set {
    /// Gives the room that one text takes.
    pub(super) fn size_of(&self, text: &str) -> Size {
        self.own.get(text).map_or_else(
            || Size::new(Line::plain(text, WEIGHT).width, 1.0),
            |paragraph| {
                Size::new(paragraph.width(), paragraph.height()) / SHAPED_SIZE - Size::new(0.0, LEADING - 1.0)
            },
        )
    }

    /// `size` is in points.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        text: &str,
        (centre, size, colour): (Point, f64, Colour),
        fonts: &Fonts,
    ) -> Result<()> {
        if let Some(paragraph) = self.own.get(text) {
            let paragraph = paragraph.scaled(size / SHAPED_SIZE);
            let frame = Rect::from_center_size(centre, (paragraph.width(), paragraph.height()));
            paragraph.draw(canvas, frame - Vec2::new(0.0, size * 0.03), Align::Centre, colour);
        } else if let Some((top, bottom)) = text.split_once('/').filter(|_| self.is_stacked) {
            let lines = [top, bottom].map(|part| Line::plain(part, WEIGHT));
            let half = Vec2::new(lines[0].width.max(lines[1].width) / 2.0 + 0.08, 0.0) * size;
            canvas.stroke(
                polyline([centre - half, centre + half]),
                Pen::new(colour, size * 0.08).with_cap(Cap::Flat),
            );
            for (line, rise) in lines.into_iter().zip([-FRACTION_RISE, FRACTION_RISE]) {
                canvas.centred_text(line, centre + Vec2::new(0.0, rise * size), size, colour);
            }
        } else if text.contains(' ') {
            canvas.centred_text(Line::plain(text, WEIGHT), centre, size, colour);
        } else {
            // Small letters sit lower than capitals and digits do.
            let lift = if text.starts_with(char::is_lowercase) { 0.09 } else { 0.0 };
            canvas.centred_text(
                fonts.label(text, WEIGHT)?,
                centre - Vec2::new(0.0, lift * size),
                size,
                colour,
            );
        }
        Ok(())
    }
}
