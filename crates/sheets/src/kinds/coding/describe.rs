//! A coding task in the manifest, and in words for someone who cannot see it.

use mazepress_base::geom::Rect;
use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::coding::{Command, Slip};
use serde::Serialize;

use super::check::Solution;
use super::printed::{Printed, Program};
use crate::kinds::board::Surface;
use crate::kinds::{Details, narration};
use crate::locale::Language;

/// A robot and a program. `passages`, `start`, `goal` and `route` hold places in `cells`.
#[derive(Serialize, utoipa::ToSchema)]
pub struct CodingDetails {
    /// `follow`, `write`, `debug` or `repeat`.
    task: &'static str,
    /// Centres, in points from the top left of the puzzle's page.
    cells: Vec<[f64; 2]>,
    /// Each pair of cells with no wall between them, once.
    passages: Vec<[usize; 2]>,
    /// The cell where the robot starts.
    start: usize,
    /// For a robot that turns, whether it first faces `up`, `right`, `down` or `left`.
    #[serde(skip_serializing_if = "Option::is_none")]
    heading: Option<&'static str>,
    /// The cell where a right program ends.
    goal: usize,
    /// The cells that it passes.
    route: Vec<usize>,
    /// The right program.
    program: Vec<CodingStep>,
    /// The program as the sheet shows it.
    printed: Vec<CodingStep>,
    /// For `follow`, each cell's picture or null.
    #[serde(skip_serializing_if = "Option::is_none")]
    pictures: Option<Vec<Option<CodingPicture>>>,
    /// For `follow`, where each likely slip ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    slips: Option<Vec<CodingSlip>>,
}

/// One box of a program, or a repeat.
#[derive(Serialize, utoipa::ToSchema)]
#[serde(untagged)]
enum CodingStep {
    /// `up`, `right`, `down`, `left`, `forward`, `turn-left` or `turn-right`, or null for an empty box.
    Command(Option<&'static str>),
    Repeat {
        /// How many times, or null for an empty box.
        repeat: Option<u8>,
        /// What is repeated.
        commands: Vec<Option<&'static str>>,
    },
}

/// The picture in one cell.
#[derive(Serialize, utoipa::ToSchema)]
struct CodingPicture {
    /// It is drawn in outline.
    emoji: String,
}

/// A habit, and the cell that it ends on.
#[derive(Serialize, utoipa::ToSchema)]
struct CodingSlip {
    /// `mixes-left-and-right`, `counts-the-start`, `stops-early`, `steps-on-a-turn` or `turns-as-the-reader`.
    id: &'static str,
    /// A place in `cells`.
    cell: usize,
}

fn steps(Program { commands, repeat }: &Program) -> Vec<CodingStep> {
    let names = Vec::from_iter(commands.iter().map(|command| command.map(Command::name)));
    let mut steps = Vec::from_iter(names.iter().copied().map(CodingStep::Command));
    if let Some((body, times)) = repeat.clone() {
        steps.splice(body.clone(), [CodingStep::Repeat { repeat: times, commands: names[body].into() }]);
    }
    steps
}

pub(super) fn describe(
    printed: &Printed,
    solution: &Solution,
    slips: &[(Slip, usize)],
    surface: Surface<'_>,
) -> Details {
    let (has_pictures, picture) =
        (printed.star.is_none(), |own: &Option<char>| own.map(|emoji| CodingPicture { emoji: emoji.into() }));
    Details::Coding(Box::new(CodingDetails {
        task: printed.task.name(),
        cells: (0..printed.pictures.len()).map(|cell| surface.listed(printed.centre(cell))).collect(),
        passages: printed.passages.clone(),
        start: printed.start,
        heading: printed.heading.map(Keyword::name),
        goal: solution.route.last().copied().unwrap_or(printed.start),
        route: solution.route.clone(),
        program: steps(&solution.program),
        printed: steps(&printed.program),
        pictures: has_pictures.then(|| printed.pictures.iter().map(picture).collect()),
        slips: has_pictures
            .then(|| slips.iter().map(|&(slip, cell)| CodingSlip { id: slip.name(), cell }).collect()),
    }))
}

pub(super) fn spoken(program: &Program, language: Language) -> String {
    let (words, comma) = (language.puzzle_words(), language.sheet_words().text("comma"));
    let say = |command: &Option<Command>| match command.map(|command| (command, command.way(0))) {
        Some((command, Some(way))) if command != Command::Forward => {
            language.descriptions().list("ways")[way.index()].to_owned()
        }
        Some((command, _)) => words.text(command.name()).into(),
        None => words.text("empty-box").into(),
    };
    let mut said = Vec::from_iter(program.commands.iter().map(say));
    if let Some((body, times)) = program.repeat.clone() {
        let times = times.map_or("?".into(), |times| times.to_string());
        let repeat = format!("{times} × ({})", said[body.clone()].join(comma));
        said.splice(body, [repeat]);
    }
    said.join(comma)
}

pub(super) fn narrate(printed: &Printed, program: &Program, language: Language) -> String {
    let (side, words) = (printed.side, language.puzzle_words());
    let bounds = Rect::new(0.0, 0.0, side as f64, side as f64);
    let ends = printed.star.map(|star| {
        narration::ends(
            language.descriptions(),
            bounds,
            [printed.start, star].map(|cell| printed.centre(cell)),
        )
    });
    let program = words.filled("program-described", [("program", spoken(program, language).into())]);
    language.sentences(
        [words.filled("grid-described", [("side", side.into())])].into_iter().chain(ends).chain([program]),
    )
}
