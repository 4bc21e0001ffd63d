//! A rule maze in the manifest, and in words for someone who cannot see it.

use std::f64::consts::FRAC_PI_4;

use mazepress_base::geom::Rect;
use mazepress_base::keyword::Keyword;
use serde::Serialize;

use super::check::Solution;
use super::printed::{ARROWS, Printed};
use crate::kinds::board::Surface;
use crate::kinds::{Details, narration};
use crate::locale::Language;

/// A maze with a rule. Every list but `cells`, `labels` and `marks` holds places in `cells`.
#[derive(Serialize, utoipa::ToSchema)]
pub struct RuleDetails {
    /// `jump`, `arrows`, `no-left` or `shapes`.
    rule: &'static str,
    /// Centres, in points from the top left of the puzzle's page.
    cells: Vec<[f64; 2]>,
    /// Each cell's number or arrow. It is null at the finish, and with the other two rules.
    labels: Vec<Option<String>>,
    /// For `no-left` and `shapes`, each pair of cells with a way between them, once.
    #[serde(skip_serializing_if = "Option::is_none")]
    passages: Option<Vec<[usize; 2]>>,
    /// For `shapes`, each passage's `circle`, `square` or `triangle`.
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<&'static str>>,
    /// The cell where it starts. For `no-left` it has one passage, which the car faces along.
    start: usize,
    /// The cell where it finishes.
    goal: usize,
    /// The one shortest route.
    route: Vec<usize>,
    /// What was measured of it.
    stats: RuleStats,
}

/// The measures of a rule maze.
#[derive(Serialize, utoipa::ToSchema)]
struct RuleStats {
    /// The moves of the route.
    route: usize,
    /// The moves that have a rival, other than going back.
    choices: usize,
    /// The same, when working back from the finish.
    choices_back: usize,
}

pub(super) fn describe(
    printed: &Printed,
    Solution { route, choices }: &Solution,
    surface: Surface<'_>,
) -> Details {
    Details::Rule(Box::new(RuleDetails {
        rule: printed.rule.name(),
        cells: (0..printed.cells.len()).map(|cell| surface.listed(printed.centre(cell))).collect(),
        labels: printed.labels.clone(),
        passages: Some(printed.passages.clone()).filter(|passages| !passages.is_empty()),
        marks: Some(printed.marks.clone()).filter(|marks| !marks.is_empty()),
        start: printed.start,
        goal: printed.goal,
        route: route.clone(),
        stats: RuleStats { route: printed.moves, choices: choices[0], choices_back: choices[1] },
    }))
}

/// A board of boxes is read out row by row. `route` is as much as is shown.
pub(super) fn narrate(printed: &Printed, route: &[usize], language: Language) -> String {
    let (words, cells) = (language.descriptions(), 0..printed.cells.len());
    let (ways, comma) = (words.list("ways"), language.sheet_words().text("comma"));
    let bounds = cells
        .map(|cell| Rect::from_center_size(printed.centre(cell), (1.0, 1.0)))
        .reduce(|all, one| all.union(one))
        .unwrap_or_default();
    let said = |label: &Option<String>| {
        let label = label.as_deref().unwrap_or("★");
        ARROWS.iter().position(|&arrow| arrow == label).map_or(label, |way| ways[way]).to_owned()
    };
    let rows = printed
        .labels
        .chunks(bounds.width() as usize)
        .map(|row| Vec::from_iter(row.iter().map(said)).join(comma));
    let rows = printed
        .passages
        .is_empty()
        .then(|| language.puzzle_words().filled("rows", [("rows", Vec::from_iter(rows).join("; ").into())]));
    let step = |step: &[usize]| {
        let along = printed.between([step[0], step[1]]);
        format!(
            "{} {}",
            ways[(libm::atan2(along.x, -along.y) / FRAC_PI_4).round().rem_euclid(8.0) as usize],
            along.x.abs().max(along.y.abs())
        )
    };
    let steps = (!route.is_empty()).then(|| {
        words.filled("route", [("steps", Vec::from_iter(route.windows(2).map(step)).join(comma).into())])
    });
    let ends = narration::ends(words, bounds, [printed.start, printed.goal].map(|cell| printed.centre(cell)));
    language.sentences(
        [language.puzzle_words().text("rule-described").into(), ends].into_iter().chain(rows).chain(steps),
    )
}
