//! From a draw to its verified puzzle.

use std::collections::HashSet;
use std::sync::Arc;

use super::context::Context;
use super::design::MazeDesign;
use super::plan::{Kind, Plan};
use super::search::{Field, Found, SEED_SPAN};
use crate::error::{Error, Result};
use crate::keyword::Keyword;
use crate::puzzle::tile::{Played, TilePuzzle};
use crate::puzzle::{Code, Recipe, verified_route};
use crate::sheet::{Dated, Printable};
use crate::solve::glides;

pub(super) enum Content {
    Maze(Arc<Printable>),
    Tiles(TilePuzzle, Played),
}

pub(super) struct Puzzle {
    /// `None` for a maze from a file.
    pub(super) code: Option<String>,
    pub(super) content: Content,
}

fn search(
    context: &Context,
    design: &MazeDesign,
    first_seed: u32,
    taken: &HashSet<u64>,
) -> Result<Option<Found>> {
    let board = context.board(design.tiling, &design.shape)?;
    Field { board: &board, rules: design.rules, settings: &context.settings }.search(
        &design.demands,
        first_seed,
        taken,
    )
}

/// Says what the accepted maze falls short of.
fn accept(context: &Context, design: &MazeDesign, found: &Found) -> Result<()> {
    if let Some(method) = design.demands.method.filter(|_| !found.suits_lesson()) {
        return Err(Error::conflict(
            format!("{} solves no maze with these options", method.name()),
            "Leave out goal and braid, so that the lesson can choose them.",
        )
        .at("lesson"));
    }
    if found.penalty > 0 {
        context.warn("band_missed", "fair", "with these options no maze met all of the level's promises (even effort, no giveaway, an enclosed centre), so the closest was taken");
    }
    Ok(())
}

pub(super) fn make(context: &Context, plan: &Plan, index: u32) -> Result<Puzzle> {
    context.settings.check_in()?;
    let (draw, family) = (&plan.draws[index as usize], plan.design_of(index));
    let (recipe, content) = match (&family.kind, draw.date) {
        (Kind::File(printable), _) => {
            return Ok(Puzzle { code: None, content: Content::Maze(printable.clone()) });
        }
        (&Kind::Tiles(size), _) => {
            let seed = draw.accepted.get().copied().unwrap_or(draw.first_seed);
            let (puzzle, played) = TilePuzzle::generate(size, seed)?;
            (Recipe::Tiles { size, seed }, Content::Tiles(puzzle, played))
        }
        (Kind::Daily(design) | Kind::Maze(design), Some(daily)) => {
            let maze = daily.build(&*context.board(design.tiling, &design.shape)?);
            let route = verified_route(&maze, false)?;
            let (par, par_route) = glides::par(&maze).unwrap_or_default();
            let mut printable = Printable::new(maze, route, design.footprint);
            printable.daily = Some(Dated { date: daily.0, par, par_route });
            (Recipe::Daily(daily), Content::Maze(Arc::new(printable)))
        }
        (Kind::Daily(design) | Kind::Maze(design), None) => {
            let (seed, maze) = match draw.accepted.get() {
                Some(&seed) => {
                    (seed, design.rules.build(&*context.board(design.tiling, &design.shape)?, seed))
                }
                None => {
                    let found = search(context, design, draw.first_seed, &HashSet::new())?
                        .ok_or_else(|| Error::internal("the search found nothing"))?;
                    accept(context, design, &found)?;
                    (*draw.accepted.get_or_init(|| found.seed), found.maze)
                }
            };
            let route = verified_route(&maze, design.rules.braid == 0)?;
            let recipe = Recipe::Maze {
                tiling: design.tiling,
                shape: design.shape.clone(),
                rules: design.rules,
                seed,
            };
            (recipe, Content::Maze(Arc::new(Printable::new(maze, route, design.footprint))))
        }
    };
    Ok(Puzzle { code: Some(Code { recipe, level: family.level }.to_string()), content })
}

/// Searches now for every draw that could come out like another: those on small boards, and those whose
/// seeds overlap. All the rest can wait until they are printed, in any order.
pub(super) fn settle(context: &Context, plan: &Plan) -> Result<()> {
    let mut open: Vec<u32> = (0..plan.draws.len() as u32)
        .filter(|&draw| plan.draws[draw as usize].accepted.get().is_none())
        .collect();
    open.sort_by_key(|&draw| plan.draws[draw as usize].first_seed);
    let seed_at = |place: usize| plan.draws[open[place % open.len()] as usize].first_seed;
    let overlaps_next =
        |place: usize| open.len() > 1 && seed_at(place + 1).wrapping_sub(seed_at(place)) < SEED_SPAN;
    let at_risk = |&(place, &draw): &(usize, &u32)| {
        let cramped = matches!(&plan.design_of(draw).kind, Kind::Maze(design) if !design.roomy || design.demands.method.is_some());
        cramped || overlaps_next(place) || overlaps_next(place + open.len() - 1)
    };
    let mut risky: Vec<u32> = open.iter().enumerate().filter(at_risk).map(|(_, &draw)| draw).collect();
    // A larger count adds only to the end of this order, and the order of a class list plays no part in it.
    risky.sort_by_key(|&index| {
        let draw = &plan.draws[index as usize];
        (draw.place, plan.name_on(draw.first_sheet).filter(|_| draw.sheets == 1), draw.first_seed)
    });

    let (mut taken, mut tile_seeds) = (HashSet::new(), HashSet::new());
    for batch in risky.chunks(256) {
        let first_choices = context.settings.map(batch, |&index| match &plan.design_of(index).kind {
            Kind::Maze(design) => {
                search(context, design, plan.draws[index as usize].first_seed, &HashSet::new())
            }
            _ => Ok(None),
        })?;
        for (&index, first_choice) in batch.iter().zip(first_choices) {
            let draw = &plan.draws[index as usize];
            let Kind::Maze(design) = &plan.design_of(index).kind else {
                draw.accepted.get_or_init(|| {
                    (0..)
                        .map(|step| draw.first_seed.wrapping_add(step))
                        .find(|&seed| tile_seeds.insert(seed))
                        .unwrap_or_default()
                });
                continue;
            };
            let found = match first_choice.filter(|found| !taken.contains(&found.maze.fingerprint())) {
                Some(found) => found,
                None => search(context, design, draw.first_seed, &taken)?
                    .ok_or_else(|| too_few(design, taken.len(), plan))?,
            };
            accept(context, design, &found)?;
            taken.insert(found.maze.fingerprint());
            draw.accepted.get_or_init(|| found.seed);
        }
    }
    Ok(())
}

fn too_few(design: &MazeDesign, found: usize, plan: &Plan) -> Error {
    let message = format!(
        "only {found} different mazes of {}x{} could be found, and {} are needed",
        design.tiling.columns,
        design.tiling.rows,
        plan.draws.len()
    );
    Error::request(
        "too_few",
        message,
        "Ask for fewer, use a larger size, or use same for copies of one maze.",
    )
    .at("count")
}
