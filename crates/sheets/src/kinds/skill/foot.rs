//! What stands under a grid: the blanks of its check word, room for working, and a key's answers.

use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect, Vec2};
use mazepress_mazes::frozen::skill::SkillPuzzle;
use mazepress_render::draw::maths::Setter;
use mazepress_render::draw::shapes::lozenge;
use mazepress_render::draw::{Align, Canvas, Pen, Role, SMALLEST_TYPE, Tag, Weight};

use super::card::Spread;
use super::extras::{Extra, KEY_WORD};
use super::{SkillDesign, words};
use crate::figure::KeyStyle;
use crate::kinds::blanks;
use crate::locale::Phrase;
use crate::page::Setup;

impl SkillDesign {
    pub(super) fn word<'a>(&self, puzzle: &'a SkillPuzzle) -> Option<&'a str> {
        puzzle.one_way.as_ref().filter(|_| self.is_marked).map(|one_way| &*one_way.word)
    }

    pub(super) fn draw_under_sheet(
        &self,
        canvas: &mut Canvas,
        puzzle: &SkillPuzzle,
        spread: &Spread,
        setup: &Setup,
    ) -> Result<()> {
        let (mut frame, em) = spread.foot;
        if let Some(Extra::Working(height)) = spread.extra {
            let room = Rect { y0: frame.y1 - (height - 0.6) * em, ..frame }.inflate(-0.5, -0.5);
            canvas.stroke(lozenge(room, em * 0.4), Pen::new(setup.palette.faint, 0.8));
            let label = setup.fonts.wrapped(
                setup.language.family_words().text("working"),
                Weight::Regular,
                if setup.large_print { em } else { em * 0.75 }.max(SMALLEST_TYPE),
                room.width(),
            )?;
            let align = if setup.language.is_right_to_left() { Align::Right } else { Align::Left };
            canvas.group(Role::Text(Tag::Paragraph, setup.spoken_by_us()), |canvas| {
                label.draw(canvas, room.inflate(-em * 0.5, -em * 0.25), align, setup.palette.quiet)
            });
            frame.y1 -= height * em;
        }
        self.word(puzzle).map_or(Ok(()), |word| blanks::draw(canvas, word, (frame, em), false, setup))
    }

    /// Gives the check word, and then the list of answers if there is room for that and none for a diagnosis.
    pub(super) fn draw_under_key(
        &self,
        canvas: &mut Canvas,
        puzzle: &SkillPuzzle,
        spread: &Spread,
        setup: &Setup,
    ) -> Result<()> {
        let (mut frame, em) = spread.foot;
        if let Some(word) = self.word(puzzle) {
            let line = setup.fonts.label(word, Weight::Bold)?;
            let size = (em * 1.35).min(frame.width() / line.width);
            canvas.centred_text(
                line,
                Point::new(frame.center().x, frame.y0) + Vec2::new(0.0, em * 0.9),
                size,
                setup.palette.ink,
            );
            frame.y0 += KEY_WORD * em;
        }
        if spread.extra == Some(Extra::Diagnosis) {
            return Ok(());
        }
        let (mut text, is_maths) = words::answers(self, puzzle, setup.words());
        if setup.key_style == KeyStyle::Fill && !puzzle.dead_ends.is_empty() {
            text = format!("{text}. {}.", setup.say(Phrase::DeadEnds));
        }
        let setter = Setter { fonts: &setup.fonts, weight: Weight::Regular, is_ours: false };
        for size in [1.0, 0.85, 0.72, 0.6]
            .map(|share| (em * share).max(SMALLEST_TYPE))
            .into_iter()
            .filter(|_| is_maths)
        {
            let formula = setter.set(&text, frame.width() / size)?;
            if formula.size.height * size <= frame.height() {
                formula.draw(canvas, frame.center(), size, setup.palette.ink);
                return Ok(());
            }
        }
        let paragraph = setup.fonts.paragraph(&text, Weight::Regular, em, SMALLEST_TYPE, frame.size())?;
        let top = frame.y1 - paragraph.height();
        if top > frame.y0 - em * 0.3 {
            paragraph.draw(
                canvas,
                Rect { y0: top.min(frame.y0 + em * 0.3), ..frame },
                Align::Centre,
                setup.palette.ink,
            );
        }
        Ok(())
    }
}
