//! The table on a key that gives each question of the route, with the mistake behind each of its wrong answers.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect, Size, polyline};
use mazepress_mazes::frozen::skill::{OneWay, Path, SkillPuzzle};
use mazepress_render::draw::maths::Setter;
use mazepress_render::draw::{Align, Canvas, Cap, Paragraph, Pen, Role, SMALLEST_TYPE, Tag, Weight};

use super::{SkillDesign, questions};
use crate::page::Setup;

/// A row is this many ems of the card's type, and its own type is the second figure.
pub(super) const ROW: f64 = 1.62;
const TYPE: f64 = 0.66;
/// The table needs this many points across.
pub(super) const NARROWEST: f64 = 440.0;
/// In ems of its own type, columns are this far apart, and a question is wrapped to the second figure.
const GAP: f64 = 0.9;
const WIDEST_QUESTION: f64 = 10.0;

/// It keeps the words of each mistake, since every key of a design gives them the same room.
#[derive(Default)]
pub(super) struct Diagnosis(Mutex<HashMap<&'static str, Paragraph>>);

/// Takes one cell after another from a row, in the direction of its language.
struct Cells {
    rest: Rect,
    is_backwards: bool,
}

impl Cells {
    fn take(&mut self, width: f64, gap: f64) -> Rect {
        let Rect { x0, x1, .. } = self.rest;
        let (cell, rest) = if self.is_backwards {
            ([x1 - width, x1], [x0, x1 - width - gap])
        } else {
            ([x0, x0 + width], [x0 + width + gap, x1])
        };
        (self.rest.x0, self.rest.x1) = (rest[0], rest[1]);
        Rect { x0: cell[0], x1: cell[1], ..self.rest }
    }
}

impl Diagnosis {
    fn words(&self, id: &'static str, size: f64, room: Size, setup: &Setup) -> Result<Paragraph> {
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(paragraph) = known().get(id) {
            return Ok(paragraph.clone());
        }
        let paragraph = setup.fonts.paragraph(
            setup.language.mistake_words().text(id),
            Weight::Regular,
            size,
            SMALLEST_TYPE,
            room,
        )?;
        Ok(known().entry(id).or_insert(paragraph).clone())
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        design: &SkillDesign,
        (puzzle, one_way): (&SkillPuzzle, &OneWay),
        (frame, em): (Rect, f64),
        setup: &Setup,
    ) -> Result<()> {
        let (language, ink, is_backwards) =
            (setup.language, setup.palette.ink, setup.language.is_right_to_left());
        let (size, questions) =
            ((em * TYPE).clamp(SMALLEST_TYPE, frame.width() / 58.0), &puzzle.route[..puzzle.route.len() - 1]);
        let [bold, regular] = [Weight::Bold, Weight::Regular].map(|weight| Setter {
            fonts: &setup.fonts,
            weight,
            is_ours: true,
        });
        let is_drawn =
            one_way.asked.iter().flatten().all(|asked| questions::question(asked, language).is_none());
        let [question, answer] = design.lettering.sets.each_ref().map(|set| set.size);
        let question = if is_drawn {
            0.0
        } else {
            (question.width * question.height.ceil()).min(WIDEST_QUESTION).max(question.width)
        };
        // Rounded, so that each slot of a page gives its words the same room.
        let [question, answer] = [question, answer.width + 0.3].map(|ems| (ems * size).round());
        for (row, &cell) in (0..).zip(questions) {
            let top = frame.y1 - ROW * em * (questions.len() - row) as f64;
            let mut cells = Cells { rest: Rect { y0: top, y1: top + ROW * em, ..frame }, is_backwards };
            canvas.stroke(
                polyline([frame.x0, frame.x1].map(|x| Point::new(x, top))),
                Pen::new(setup.palette.faint, 0.751).with_cap(Cap::Flat),
            );
            let (right, wrong): (Vec<&Path>, Vec<&Path>) = puzzle
                .paths
                .iter()
                .filter(|path| path.ends[0] == cell)
                .partition(|path| path.mistake.is_none());
            canvas.group(Role::Text(Tag::Paragraph, setup.spoken_by_us()), |canvas| -> Result<()> {
                // A text lies against the cell before it, or else against the next.
                let put =
                    |canvas: &mut Canvas, setter: Setter<'_>, text: &str, cell: Rect, is_leading: bool| {
                        let formula = setter.set(text, cell.width() / size)?;
                        let inset = (cell.width() - formula.size.width * size) / 2.0
                            * if is_leading == is_backwards { 1.0 } else { -1.0 };
                        formula.draw(canvas, Point::new(cell.center().x + inset, cell.center().y), size, ink);
                        Result::<()>::Ok(())
                    };
                if design.is_marked {
                    put(
                        canvas,
                        bold,
                        &one_way.letters[cell as usize],
                        cells.take(size * 1.4, GAP * size),
                        true,
                    )?;
                }
                let asked = one_way.asked[cell as usize]
                    .as_ref()
                    .and_then(|asked| questions::question(asked, language));
                put(canvas, regular, &asked.unwrap_or_default(), cells.take(question, GAP * size), true)?;
                put(
                    canvas,
                    bold,
                    &questions::answer(&right[0].answer, language),
                    cells.take(answer, GAP * size),
                    true,
                )?;
                let width = (cells.rest.width() / 2.0 - answer - GAP * size).round();
                for (path, id) in wrong.iter().filter_map(|path| Some((path, path.mistake?))) {
                    let colon = if is_backwards || path.answer.contains(':') { "" } else { ":" };
                    put(
                        canvas,
                        regular,
                        &(questions::answer(&path.answer, language) + colon),
                        cells.take(answer, size * 0.4),
                        false,
                    )?;
                    let cell = cells.take(width, size * 0.5);
                    let words = self.words(id, size, Size::new(width, ROW * em), setup)?;
                    let top = cell.center().y - words.height() / 2.0;
                    words.draw(
                        canvas,
                        Rect { y0: top, ..cell },
                        if is_backwards { Align::Right } else { Align::Left },
                        ink,
                    );
                }
                Ok(())
            })?;
        }
        Ok(())
    }
}
