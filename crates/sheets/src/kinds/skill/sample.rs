//! A real question of a skill by itself, for a card on the teacher's page.

use mazepress_base::error::Result;
use mazepress_base::geom::Size;
use mazepress_mazes::frozen::skill::sample_problems;
use mazepress_render::draw::{Canvas, Fonts, Page};

use super::diagrams::Diagrams;
use super::{labels, questions, words};
use crate::figure::Palette;
use crate::locale::Language;
use crate::spec::ListedSkill;
use crate::spec::value::SkillPhrase;

const CARD: Size = Size::new(132.0, 72.0);
const LARGEST_TYPE: f64 = 21.0;
/// Words are wrapped to this many ems.
const WIDEST: f64 = 7.6;

pub fn title_of_skill(listed: &ListedSkill, language: Language) -> Result<String> {
    Ok(words::title(&listed.skill()?, language))
}

pub fn title_of_phrase(phrase: &str, language: Language) -> Result<String> {
    Ok(words::title(&SkillPhrase::new(phrase)?.skills(1, language)?[0], language))
}

/// Gives `None` for a skill that is no quiz.
pub fn sample_question(listed: &ListedSkill, language: Language) -> Result<Option<Page>> {
    let Some(problem) = sample_problems(&listed.skill()?, listed.level(), 3).pop() else { return Ok(None) };
    let (mut canvas, fonts, frame) =
        (Canvas::default(), Fonts::default(), CARD.to_rect().inflate(-3.0, -3.0));
    match questions::question(&problem.asked, language) {
        Some(text) => {
            let formula = labels::setter(&fonts, true).set(&text, WIDEST)?;
            let size = (frame.width() / formula.size.width)
                .min(frame.height() / formula.size.height)
                .min(LARGEST_TYPE);
            formula.draw(&mut canvas, frame.center(), size, Palette::COLOUR.ink);
        }
        None => Diagrams::new(Palette::COLOUR, fonts).draw(&mut canvas, &problem.asked, frame, language)?,
    }
    Ok(Some(Page { size: CARD, canvas }))
}
