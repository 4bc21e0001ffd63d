//! A lesson in a way to solve mazes: pages that teach it, then mazes to practise on.

mod captions;
mod examples;
mod pages;

use std::sync::Arc;

use super::maze::{MazeDesign, MazeOrder, card, describe};
use super::{
    Choice, Constraints, Design, Details, Extent, Habits, Kind, Needs, Order, Position, Seed, Shaping,
    SolvedMaze, Surroundings, Taken, Titles, Turn, Variant,
};
use crate::context::{Context, Settings};
use crate::draw::{Canvas, Layer};
use crate::error::Result;
use crate::figure::{KeyStyle, Scene};
use crate::frozen::Recipe;
use crate::locale::Language;
use crate::page::{Cards, Entry, Setup};
use crate::spec::{Lesson, OptionInfo, Options};

pub(super) const OPTION: &str = "lesson";

fn title(lesson: Lesson, language: Language) -> &'static str {
    lesson.method().map_or(language.lessons().compare_title, |method| method.words(language).title)
}

struct LessonOrder {
    lesson: Lesson,
    mazes: MazeOrder,
}

pub(super) fn order(options: &Options, _: &Settings) -> Option<Box<dyn Order>> {
    let lesson = options.lesson?;
    Some(Box::new(LessonOrder {
        lesson,
        mazes: MazeOrder::new(options).for_practice(examples::practice(lesson.method())),
    }))
}

impl Order for LessonOrder {
    fn habits(&self) -> Habits {
        Habits {
            option: OPTION,
            is_themed: false,
            is_translated: Language::has_lessons,
            ..self.mazes.habits()
        }
    }

    fn ignores(&self, option: &OptionInfo, options: &Options) -> Option<String> {
        let is_plain_key = option.name == "key_style" && options.key_style == Some(KeyStyle::Route);
        is_plain_key.then(|| format!("a {OPTION} has its own kind of key"))
    }

    fn shaping(&self, turn: &Turn<'_>, context: &Context) -> Result<Shaping> {
        self.mazes.shaping(turn, context)
    }

    fn design(&self, variant: &Variant, constraints: &Constraints<'_>) -> Result<Design> {
        self.mazes.design_as(variant, constraints, |mazes| PracticeMazes { lesson: self.lesson, mazes })
    }

    fn seed(&self, drawn: u32, place: u32) -> Result<Seed> {
        self.mazes.seed(drawn, place)
    }

    fn introduction(&self, setup: &Setup, own_title: Option<&str>) -> Result<Vec<Arc<Layer>>> {
        let title = own_title.unwrap_or(title(self.lesson, setup.language));
        match self.lesson.method() {
            Some(method) => pages::method_pages(
                setup,
                title,
                method,
                &examples::worked(method)?,
                examples::trap(method)?.as_ref(),
            ),
            None => pages::compare_pages(setup, title, &examples::for_comparing()?),
        }
    }
}

/// These are ordinary mazes that carry the lesson's title.
struct PracticeMazes {
    lesson: Lesson,
    mazes: MazeDesign,
}

impl Kind for PracticeMazes {
    const NAME: &'static str = "maze";

    type Puzzle = Arc<SolvedMaze>;
    type Pages = Arc<Cards>;

    fn measure(&self, language: Language) -> Needs {
        self.mazes.measure(language)
    }

    fn recipe(&self, seed: u64) -> Option<Recipe> {
        self.mazes.recipe(seed)
    }

    fn titles(&self, seed: u32, language: Language) -> Titles {
        let of_method = self.lesson.method().map(|method| method.words(language).title.into());
        Titles {
            sheet: of_method.or_else(|| self.mazes.titles(seed, language).sheet),
            job: Some(title(self.lesson, language)),
            day: None,
        }
    }

    fn instructions(&self, setup: &Setup, scene: Scene) -> Vec<String> {
        self.mazes.instructions(setup, scene)
    }

    fn choose(&self, first_seed: u32, taken: &Taken, context: &Context) -> Result<Choice> {
        self.mazes.choose(first_seed, taken, context)
    }

    fn generate(&self, seed: &Seed, context: &Context) -> Result<Arc<SolvedMaze>> {
        self.mazes.generate(seed, context)
    }

    fn lay_out(&self, surroundings: &Surroundings<'_>) -> Result<(Arc<Cards>, Extent)> {
        card::lay_out(surroundings)
    }

    fn draw_sheet(
        cards: &Arc<Cards>,
        maze: &Arc<SolvedMaze>,
        entry: &Entry<'_>,
        canvas: &mut Canvas,
    ) -> Result<()> {
        card::draw_sheet(cards, maze, entry, canvas)
    }

    fn draw_key(
        cards: &Arc<Cards>,
        maze: &Arc<SolvedMaze>,
        entry: &Entry<'_>,
        canvas: &mut Canvas,
    ) -> Result<()> {
        card::draw_key(cards, maze, entry, canvas)
    }

    fn describe(cards: &Arc<Cards>, maze: &Arc<SolvedMaze>, position: Position) -> Result<Details> {
        describe(cards, maze, position)
    }

    fn as_maze(maze: &Arc<SolvedMaze>) -> Option<Arc<SolvedMaze>> {
        Some(maze.clone())
    }
}
