//! A lesson in a way to solve mazes: pages that teach it, then mazes to practise on.

mod captions;
mod examples;
mod pages;
mod practice;
mod questions;

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::keyword::Keyword;
use mazepress_base::message::Message;
use mazepress_render::draw::Layer;
use practice::PracticeMazes;
pub(in crate::kinds) use practice::of_code;

use crate::context::{Context, Settings};
use crate::figure::KeyStyle;
use crate::kinds::maze::MazeOrder;
use crate::kinds::maze::messages::MazePhrase;
use crate::kinds::{Constraints, Design, Order, Seed, Shaping, Treatment, Turn, Variant};
use crate::locale::Language;
use crate::page::Setup;
use crate::spec::{Lesson, OptionId, Options, Preset};

/// From this level up, which is `hard`, a search is also taught as a program.
const PROGRAMMERS_LEVEL: u8 = 5;
pub(in crate::kinds) const OPTION: OptionId = OptionId::Lesson;

fn title(lesson: Lesson, language: Language) -> &'static str {
    let words = language.lesson_words();
    lesson.method().map_or(words.text("compare-title"), |method| words.text(method.name()))
}

struct LessonOrder {
    lesson: Lesson,
    mazes: MazeOrder,
    is_for_programmers: bool,
}

pub(in crate::kinds) fn order(options: &Options, _: &Settings) -> Option<Box<dyn Order>> {
    let lesson = options.lesson?;
    let of_pupils = options.pupils.iter().flat_map(|pupils| pupils.0.iter().map(|pupil| &pupil.preset));
    let is_high = |preset: &Arc<Preset>| preset.level >= PROGRAMMERS_LEVEL;
    Some(Box::new(LessonOrder {
        lesson,
        is_for_programmers: of_pupils.chain([&options.preset]).flatten().any(is_high),
        mazes: MazeOrder::new(options).for_practice(examples::practice(lesson.method())),
    }))
}

impl Order for LessonOrder {
    fn treatment(&self) -> Treatment {
        Treatment { option: OPTION, is_themed: false, can_be_listed: false, ..self.mazes.treatment() }
    }

    fn ignores(&self, option: OptionId, options: &Options) -> Option<Message> {
        if option == OptionId::Scene {
            return Some(MazePhrase::NotAScene.into());
        }
        let is_plain_key = option == OptionId::KeyStyle && options.key_style == Some(KeyStyle::Route);
        is_plain_key.then(|| MazePhrase::LessonHasItsKey.into())
    }

    fn shaping(&self, turn: &Turn<'_>, context: &Context) -> Result<Shaping> {
        self.mazes.shaping(turn, context)
    }

    fn design(&self, variant: &Variant, constraints: &Constraints<'_>) -> Result<Design> {
        let mut shortfalls = Vec::new();
        let mut design = self.mazes.design_as(variant, constraints, |mut mazes| {
            mazes.name_lesson(self.lesson);
            let practice = PracticeMazes::new(self.lesson, mazes, constraints.setup);
            shortfalls = practice.shortfalls();
            practice
        })?;
        design.shortfalls.extend(shortfalls);
        Ok(design)
    }

    fn seed(&self, drawn: u32, place: u32) -> Result<Seed> {
        self.mazes.seed(drawn, place)
    }

    fn introduction(&self, setup: &Setup, own_title: Option<&str>) -> Result<Vec<Arc<Layer>>> {
        let title = own_title.unwrap_or(title(self.lesson, setup.language));
        let Some(method) = self.lesson.method() else {
            return pages::compare_pages(setup, title, &examples::for_comparing()?);
        };
        let example = examples::worked(method)?;
        let mut pages =
            pages::method_pages(setup, title, method, &example, examples::trap(method)?.as_ref())?;
        if self.is_for_programmers {
            pages.extend(pages::program_pages(setup, method, &example)?);
        }
        Ok(pages)
    }
}
