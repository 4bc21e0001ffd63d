//! A lesson's practice mazes: ordinary ones, with its title and its questions.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::keyword::Keyword;
use mazepress_base::statement::Cure;
use mazepress_mazes::frozen::grid::GridKind;
use mazepress_mazes::frozen::{MazeRecipe, Recipe};
use mazepress_mazes::solve::{Method, Outcome};
use mazepress_render::draw::Canvas;

use super::questions::{self, Showing};
use super::{OPTION, title};
use crate::context::{Context, Shortfall};
use crate::figure::{Cast, KeyStyle};
use crate::kinds::maze::messages::{MazeError, MazeWarning};
use crate::kinds::maze::{MazeDesign, MazeFamily, coded_design};
use crate::kinds::{Choice, CodeInputs, Constraints, Family, Needs, Seed, SolvedMaze, Taken, Titles};
use crate::locale::{Language, Words};
use crate::page::{Cards, Entry, Setup, Side};
use crate::spec::Lesson;

pub(in crate::kinds) struct PracticeMazes {
    lesson: Lesson,
    mazes: MazeDesign,
    lacks_room_for_questions: bool,
    /// The lesson was given beside the code, so its method may not suit the maze.
    is_unproven: bool,
}

/// Gives the mazes of a code's lesson, if it holds one or one was given beside it.
pub(in crate::kinds) fn of_code(
    recipe: Recipe,
    inputs: &CodeInputs,
    constraints: &Constraints<'_>,
) -> Result<Option<PracticeMazes>> {
    let maze = if let Recipe::Maze { maze, .. } = recipe { Some(maze) } else { None };
    let Some(lesson) = inputs.lesson.or(maze.and_then(|maze| maze.lesson)) else { return Ok(None) };
    let suits = |maze: &MazeRecipe| {
        let is_flat = maze.tiling.kind == GridKind::Square && maze.rules.weave == 0;
        MazeRecipe { lesson: Some(lesson), ..*maze }.is_possible()
            && maze.lesson.is_none_or(|coded| coded == lesson)
            && (is_flat || !lesson.method().is_some_and(Method::needs_flat_squares))
    };
    let Some(maze) = maze.filter(suits) else {
        return Err(MazeError::CodeOfAnotherLesson { lesson: lesson.to_string() }.at(OPTION));
    };
    let mazes = coded_design(maze, lesson.method(), &inputs.shapes, constraints)?;
    Ok(Some(PracticeMazes {
        is_unproven: maze.lesson.is_none(),
        ..PracticeMazes::new(lesson, mazes, constraints.setup)
    }))
}

impl PracticeMazes {
    pub(super) fn new(lesson: Lesson, mut mazes: MazeDesign, setup: &Setup) -> Self {
        let foot = questions::foot(lesson.method(), setup);
        mazes.keep_foot(foot.filter(|_| !setup.is_bare()).unwrap_or_default());
        Self {
            lesson,
            mazes,
            lacks_room_for_questions: foot.is_none() && !setup.is_bare(),
            is_unproven: false,
        }
    }

    pub(in crate::kinds) fn shortfalls(&self) -> Vec<Shortfall> {
        let warning = MazeWarning::QuestionsLeftOut.at(OPTION);
        self.lacks_room_for_questions
            .then(|| Shortfall::new(warning.cured_by([Cure::FewerOnAPage, Cure::LargerPaper]), 0))
            .into_iter()
            .collect()
    }
}

impl Family for PracticeMazes {
    fn measure(&self, language: Language) -> Needs {
        Needs { is_plain: true, ..self.mazes.measure(language) }
    }

    fn recipe(&self, seed: u64) -> Option<Recipe> {
        self.mazes.recipe(seed)
    }

    fn titles(&self, _: u32, words: Words<'_>) -> Titles {
        let title = Some(title(self.lesson, words.language).to_owned());
        Titles { sheet: title.clone(), job: title, ..Titles::default() }
    }

    fn instructions(&self, setup: &Setup, cast: Cast) -> Vec<String> {
        self.mazes.instructions(setup, cast)
    }

    fn choose(&self, seed: &Seed, taken: &Taken, context: &Context) -> Result<Choice> {
        self.mazes.choose(seed, taken, context)
    }
}

impl MazeFamily for PracticeMazes {
    fn generate(&self, seed: &Seed, context: &Context) -> Result<Arc<SolvedMaze>> {
        let solved = self.mazes.generate(seed, context)?;
        let fails =
            |method: &Method| self.is_unproven && method.solve(&solved.maze).outcome != Outcome::Solved;
        if let Some(method) = solved.method.filter(fails) {
            context.warn(MazeWarning::MethodFailsCode { method: method.name().into() }.at(OPTION));
        }
        Ok(solved)
    }

    fn draw_foot(
        cards: &Cards,
        solved: &SolvedMaze,
        side: Side,
        entry: &Entry<'_>,
        canvas: &mut Canvas,
    ) -> Result<()> {
        let showing = match (side, cards.setup.key_style == KeyStyle::Hint, cards.is_brief(side)) {
            _ if solved.footprint.foot[0] == 0.0 => return Ok(()),
            (Side::Key, true, true) => return Ok(()),
            (Side::Sheet, ..) | (Side::Key, true, false) => Showing::Questions,
            (Side::Key, false, true) => Showing::Answers,
            (Side::Key, false, false) => Showing::Both,
        };
        let foot = cards.foot(
            side,
            solved.footprint,
            &cards.placement(side, solved.footprint, entry.cast, entry.slot)?,
        );
        questions::draw(canvas, &cards.setup.speaking(entry.language), solved, showing, foot)
    }
}
