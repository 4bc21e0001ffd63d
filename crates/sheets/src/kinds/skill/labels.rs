//! A skill's labels as type: how much room they need, and how they are drawn. Lengths are in ems.

use std::collections::{BTreeSet, HashMap};

use mazepress_base::error::{Error, Result};
use mazepress_base::geom::{Point, Rect, Size, Vec2};
use mazepress_mazes::frozen::skill::{Items, Skill, misspellings, sample_problems, sequence, words_of};
use mazepress_render::draw::maths::{Formula, Setter, Typing};
use mazepress_render::draw::{Align, Canvas, Colour, Fonts, LEADING, Line, Paragraph, Weight};

use super::{diagrams, questions};
use crate::page::Setup;

const WEIGHT: Weight = Weight::Bold;
/// Texts are shaped at this many points, and scaled as they are drawn.
const SHAPED_SIZE: f64 = 100.0;
/// No letter is wider than this.
const LETTER: f64 = 0.95;
/// A picture needs a square of this side.
const PICTURE: f64 = 2.4;
/// The ends of a word to be spelt, with the gap between them, take at most this.
const SPELLING: f64 = 4.6;
/// This many of a family's questions are measured. A rare longer one takes some of the margin in its box.
const SAMPLED: usize = 120;
/// A line that is measured alone may wrap a little differently, so it has this much to spare.
const WRAP_SLACK: f64 = 1.03;
/// A text has at most this many lines.
const MOST_LINES: usize = 5;
/// From here on are the scripts of China, Japan and Korea, which may break between any two characters.
const FIRST_UNSPACED: char = '\u{2e80}';

/// The texts that go in one kind of place, which is a box or a path.
#[derive(Clone, Default)]
pub(super) struct Texts {
    /// These may be wrapped. The widest comes first.
    own: Vec<Text>,
    /// No text can be set narrower than this without breaking a word or an expression.
    narrowest: f64,
    widest: f64,
    /// However wide they are set, they need this height.
    lowest: f64,
    is_ours: bool,
}

#[derive(Clone)]
struct Text {
    given: String,
    printed: String,
    is_maths: bool,
    /// This is on one line.
    width: f64,
}

/// Texts that have been set to one width.
#[derive(Clone, Default)]
pub(super) struct Set {
    pub(super) size: Size,
    /// Each of a teacher's texts is here as it is printed, and as it is set.
    own: HashMap<String, (String, Label)>,
}

#[derive(Clone)]
pub(super) enum Label {
    Prose(Paragraph),
    Maths(Formula),
}

pub(super) fn setter(fonts: &Fonts, is_ours: bool) -> Setter<'_> {
    Setter { fonts, weight: WEIGHT, is_ours }
}

fn may_break_inside(word: &str) -> bool {
    word.chars().any(|letter| letter >= FIRST_UNSPACED || ('\u{e00}'..'\u{f00}').contains(&letter))
}

impl Texts {
    fn as_wide_as(sample: &str) -> Self {
        let widest = Line::plain(&sample.replace(|mark: char| mark.is_ascii_digit(), "0"), WEIGHT).width;
        Self { narrowest: widest, widest, ..Self::default() }
    }

    fn add(&mut self, given: &str, (printed, is_maths): (String, bool), fonts: &Fonts) -> Result<()> {
        let (setter, width) =
            (setter(fonts, self.is_ours), |text: &str| fonts.line(text, WEIGHT).map(|line| line.width));
        let (whole, narrowest) = if is_maths {
            let whole = setter.set(&printed, f64::MAX)?.size;
            self.lowest = self.lowest.max(whole.height);
            (whole.width, setter.narrowest(&printed)?)
        } else {
            let widen = |most: f64, word: &str| {
                width(word.trim_end())
                    .map(|width| most.max(if may_break_inside(word) { width.min(4.0) } else { width }))
            };
            (width(&printed)?, printed.split_inclusive([' ', '-']).try_fold(0.0, widen)?)
        };
        (self.widest, self.narrowest) = (self.widest.max(whole), self.narrowest.max(narrowest));
        let place = self.own.partition_point(|known| known.width >= whole);
        self.own.insert(place, Text { given: given.into(), printed, is_maths, width: whole });
        Ok(())
    }

    fn make_room_for(&mut self, size: Size) {
        (self.narrowest, self.widest) = (self.narrowest.max(size.width), self.widest.max(size.width));
        self.lowest = self.lowest.max(size.height);
    }

    /// An error comes with the place of its item.
    fn own<'a>(
        texts: impl Iterator<Item = (usize, &'a String)>,
        typing: &Typing<'_>,
        setup: &Setup,
    ) -> Result<Self, (usize, Error)> {
        let mut all = Self::default();
        for (place, text) in texts {
            all.add(text, typing.printed(text), &setup.fonts).map_err(|error| (place, error))?;
        }
        Ok(all)
    }

    /// Measures a sample of our questions and their answers, in each language of the job. Digits are all one width.
    fn sampled(skill: &Skill, skill_level: u8, setup: &Setup) -> Result<[Self; 2]> {
        let (mut both, mut shapes) =
            ([0; 2].map(|_| Self { is_ours: true, ..Self::default() }), BTreeSet::new());
        for problem in sample_problems(skill, skill_level, SAMPLED) {
            both[0].make_room_for(diagrams::room(&problem.asked, skill_level).unwrap_or_default());
            for setup in setup.in_each_language() {
                let asked = questions::question(&problem.asked, setup.language)
                    .map(|text| (0, questions::may_wrap(&problem.asked), text));
                let answers = problem.wrong.iter().chain([&problem.right]);
                let answers =
                    answers.map(|answer| (1, false, questions::answer(&answer.text, setup.language)));
                let shape = |text: String| text.replace(|mark: char| matches!(mark, '1'..='9'), "8");
                shapes.extend(
                    answers.chain(asked).map(|(place, may_wrap, text)| (place, may_wrap, shape(text))),
                );
            }
        }
        for (place, may_wrap, text) in shapes {
            if may_wrap {
                both[place].add("", (text, true), &setup.fonts)?;
            } else {
                both[place].make_room_for(setter(&setup.fonts, true).set(&text, f64::MAX)?.size);
            }
        }
        Ok(both)
    }

    /// Gives the texts of the boxes, and those of the paths.
    pub(super) fn of(skill: &Skill, skill_level: u8, setup: &Setup) -> Result<[Self; 2], (usize, Error)> {
        let listed: Vec<&str> = match skill {
            Skill::Items(items) => match &**items {
                Items::Sorted(texts) => texts.iter().map(|text| &*text.0).collect(),
                Items::Questions(all) => all
                    .iter()
                    .flat_map(|one| one.wrong.iter().chain([&one.text, &one.answer]))
                    .map(String::as_str)
                    .collect(),
            },
            _ => Vec::new(),
        };
        let typing = Typing::of(&listed, setup.language.family_words().text("decimal-mark"));
        let of_number = |number: u32| Self::as_wide_as(&number.to_string());
        let boxes = match *skill {
            Skill::Count { first, last, .. } => of_number(first.max(last)),
            Skill::Words(_) | Skill::Sound(_) => {
                Self::own(words_of(skill, skill_level).iter().enumerate(), &typing, setup)?
            }
            Skill::StartsWith(_) | Skill::Dots(_) | Skill::CountDots { .. } => {
                Self { narrowest: PICTURE, widest: PICTURE, lowest: PICTURE, ..Self::default() }
            }
            Skill::Alphabet { .. } | Skill::Letter(..) | Skill::Letters(_) => {
                Self { narrowest: LETTER, widest: LETTER, ..Self::default() }
            }
            Skill::Spell(_) => {
                let widest =
                    Self::own(sequence(skill).iter().enumerate(), &typing, setup)?.widest.max(LETTER);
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
                let (mut texts, largest) =
                    (Self::default(), top.max(bottom) * (u32::from(skill_level) + 4) + 2);
                let fraction = setter(&setup.fonts, true).set(&format!("{largest}/1"), f64::MAX);
                texts.make_room_for(fraction.map_err(|error| (0, error))?.size - Size::new(0.28, 0.0));
                texts
            }
            Skill::Add(_) | Skill::Subtract(_) | Skill::Times(_) | Skill::Divide(_) | Skill::Family(..) => {
                return Self::sampled(skill, skill_level, setup).map_err(|error| (0, error));
            }
            Skill::Spellings(ref words) => {
                let slips = words.split(' ').flat_map(misspellings).map(|slip| slip.text);
                let all: Vec<String> = words.split(' ').map(String::from).chain(slips).collect();
                let answers = Self::own(all.iter().enumerate(), &typing, setup)?;
                let widest = (answers.widest + 0.4).min(SPELLING);
                return Ok([Self { narrowest: widest, widest, ..Self::default() }, answers]);
            }
            Skill::Items(ref items) => match &**items {
                Items::Sorted(texts) => {
                    Self::own(texts.iter().map(|text| &text.0).enumerate(), &typing, setup)?
                }
                Items::Questions(questions) => {
                    let answers = questions.iter().enumerate().flat_map(|(place, question)| {
                        question.wrong.iter().chain([&question.answer]).map(move |answer| (place, answer))
                    });
                    let texts = questions.iter().map(|question| &question.text).enumerate();
                    return Ok([Self::own(texts, &typing, setup)?, Self::own(answers, &typing, setup)?]);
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
        sizes.retain(|size| {
            size.height <= MOST_LINES as f64 * LEADING + (self.lowest - 1.0).max(0.0) || *size == one_line
        });
        Ok(sizes)
    }

    pub(super) fn set(&self, width: f64, fonts: &Fonts) -> Result<Set> {
        self.set_some(width, usize::MAX, fonts)
    }

    fn set_some(&self, width: f64, count: usize, fonts: &Fonts) -> Result<Set> {
        let mut set = Set { size: Size::new(width, self.lowest.max(1.0)), own: HashMap::new() };
        for Text { given, printed, is_maths, .. } in self.own.iter().take(count) {
            let label = if *is_maths {
                Label::Maths(setter(fonts, self.is_ours).set(printed, width * WRAP_SLACK)?)
            } else {
                Label::Prose(fonts.wrapped(printed, WEIGHT, SHAPED_SIZE, width * WRAP_SLACK * SHAPED_SIZE)?)
            };
            set.size.height = set.size.height.max(label.size().height);
            set.own.extend((!self.is_ours).then(|| (given.clone(), (printed.clone(), label))));
        }
        Ok(set)
    }
}

impl Set {
    /// Gives a teacher's text as it is printed, and whether it is mathematics.
    pub(super) fn printed(&self, text: &str) -> Option<(&str, bool)> {
        self.own.get(text).map(|(printed, label)| (&**printed, matches!(label, Label::Maths(_))))
    }

    pub(super) fn has_own_maths(&self) -> bool {
        self.own.values().any(|(_, label)| matches!(label, Label::Maths(_)))
    }

    /// A teacher's text has been set already. Any other is ours, and is wrapped only if it `may_wrap`.
    pub(super) fn label(&self, text: &str, may_wrap: bool, fonts: &Fonts) -> Result<Label> {
        let width = if may_wrap { self.size.width * WRAP_SLACK } else { f64::MAX };
        self.own
            .get(text)
            .map(|own| own.1.clone())
            .map_or_else(|| setter(fonts, true).set(text, width).map(Label::Maths), Ok)
    }

    /// Draws a label of a maze that is no quiz. `size` is in points.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        text: &str,
        how: (Point, f64, Colour),
        fonts: &Fonts,
    ) -> Result<()> {
        let (centre, size, colour) = how;
        if self.own.contains_key(text) || text.contains([' ', '/']) {
            self.label(text, false, fonts)?.draw(canvas, how);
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

impl Label {
    pub(super) fn size(&self) -> Size {
        match self {
            Self::Prose(paragraph) => {
                Size::new(paragraph.width(), paragraph.height()) / SHAPED_SIZE - Size::new(0.0, LEADING - 1.0)
            }
            Self::Maths(formula) => formula.size,
        }
    }

    /// `size` is in points.
    pub(super) fn draw(self, canvas: &mut Canvas, (centre, size, colour): (Point, f64, Colour)) {
        match self {
            Self::Prose(paragraph) => {
                let paragraph = paragraph.scaled(size / SHAPED_SIZE);
                let frame = Rect::from_center_size(centre, (paragraph.width(), paragraph.height()));
                paragraph.draw(canvas, frame - Vec2::new(0.0, size * 0.03), Align::Centre, colour);
            }
            Self::Maths(formula) => formula.draw(canvas, centre, size, colour),
        }
    }
}
