//! Whether corridors come out wide enough on paper: to print at all, to read a key, and to suit a level.

use super::context::Context;
use super::plan::{Design, Kind, Plan};
use crate::error::{Error, Result};
use crate::figure::{Footprint, Placement};
use crate::geom::{MM, Vec2};
use crate::grid::{GridKind, Tiling};
use crate::keyword::Keyword;
use crate::shape::Shape;
use crate::sheet::{MazePages, Setup, Texts, Theme};
use crate::spec::Keys;
use crate::spec::value::PerPage;

const NARROWEST: f64 = 1.5 * MM;
/// In narrower ones, a key's route is lost among the walls.
const NARROWEST_ON_KEY: f64 = 2.0 * MM;

/// The error for a maze that `scale` points to a corridor would be too fine to print.
fn too_fine(tiling: Tiling, scale: f64, setup: &Setup) -> Error {
    let Tiling { kind, columns, rows } = tiling;
    let fits = |cells: u32| (f64::from(cells) * scale / NARROWEST * 0.95) as u32;
    if setup.has_wide_margin() || fits(columns).max(fits(rows)) < 3 {
        return setup.no_room("the maze");
    }
    let message = format!(
        "at {columns}x{rows} the corridors would be about {:.2} mm wide, under the limit of 1.5 mm",
        (scale / MM * 100.0).floor() / 100.0
    );
    let fewer = if setup.per_page > 1 { ", fewer to a page" } else { "" };
    let (columns, rows) = (fits(columns).max(1 + u32::from(kind == GridKind::Triangle)), fits(rows).max(1));
    let hint = format!(
        "About {columns}x{rows} would fit. Or use larger paper{fewer}, a smaller margin or shorter texts."
    );
    Error::over_limit(message, hint).at("size")
}

/// Refuses a far too large maze before its grid is built. `maze_pages` has the last word on the rest.
pub(super) fn check_roughly(tiling: Tiling, setup: &Setup, title: Option<String>) -> Result<()> {
    let (extent, margins) = (tiling.extent(), 2.0 * setup.margin);
    if ((setup.page.width - margins) / extent.width).min((setup.page.height - margins) / extent.height)
        > NARROWEST * 0.7
    {
        return Ok(());
    }
    // The size that the error offers is for the roomiest markers and words that the job might have.
    let heading = if extent.width > extent.height * 1.25 { Vec2::new(1.0, 0.0) } else { Vec2::new(0.0, 1.0) };
    let footprint = Footprint::new(extent.to_rect(), [heading, -heading]);
    let notes = MazePages::possible_notes(setup, Theme::Plain, [false; 2], false, false).into();
    let texts =
        Texts { titles: Vec::from_iter(title), notes, longest_code: 29, last_number: 99, names: Vec::new() };
    let pages =
        MazePages::new(&Setup { keys_per_page: 1, ..setup.clone() }, &texts, footprint, false, false)?;
    Err(too_fine(tiling, pages.placement(footprint, Theme::Mouse, 0)?.scale, setup))
}

type Placer = fn(&MazePages, Footprint, Theme, usize) -> Result<Placement>;

/// Lays out the mazes' pages, with as many keys to a page as stay legible. A manifest is not `printed`.
pub(super) fn maze_pages(
    context: &Context,
    plan: &Plan,
    setup: &mut Setup,
    texts: &Texts<'_>,
    keys: Keys,
    printed: bool,
) -> Result<Option<MazePages>> {
    let footprints = plan.designs.iter().filter_map(|design| design.footprint());
    let Some(largest) = footprints.max_by(|a, b| a.bounds.area().total_cmp(&b.bounds.area())) else {
        return Ok(None);
    };
    let daily = plan.designs.iter().all(|design| matches!(design.kind, Kind::Daily(_)));
    let loops =
        plan.designs.iter().any(|design| !matches!(&design.kind, Kind::Maze(maze) if maze.rules.braid == 0));
    let pairings = plan.pairings();
    let scales = |pages: &MazePages, place: Placer| -> Result<Vec<(f64, &Design)>> {
        let scale = |&(design, theme): &(u32, usize)| {
            let design = &plan.designs[design as usize];
            Some(
                place(pages, design.footprint()?, Theme::ALL[theme], 0)
                    .map(|placement| (placement.scale, design)),
            )
        };
        pairings.iter().filter_map(scale).collect()
    };

    let asked = setup.keys_per_page;
    let pages = loop {
        let pages = MazePages::new(setup, texts, largest, daily, loops);
        let key_scales = pages.as_ref().ok().and_then(|pages| scales(pages, MazePages::key_placement).ok());
        let legible =
            key_scales.is_some_and(|scales| scales.iter().all(|&(scale, _)| scale >= NARROWEST_ON_KEY));
        match PerPage::ALL.into_iter().rfind(|&fewer| fewer < setup.keys_per_page) {
            Some(fewer) if !legible => setup.keys_per_page = fewer,
            _ => break pages?,
        }
    };
    let scales =
        scales(&pages, if keys == Keys::Only { MazePages::key_placement } else { MazePages::placement })?;
    check_printable(context, &scales, setup, printed)?;
    if setup.keys_per_page < asked {
        let message = format!(
            "{asked} keys to a page would be too small to read, so they go {} to a page",
            setup.keys_per_page
        );
        context.warn("keys_reduced", "keys_per_page", message);
    }
    scales
        .into_iter()
        .filter(|_| keys != Keys::Only)
        .for_each(|(scale, design)| warn_if_narrow(context, scale, design, setup));
    Ok(Some(pages))
}

/// Notes every word that is too fine, so that a second plan can do without those that are names.
fn check_printable(context: &Context, scales: &[(f64, &Design)], setup: &Setup, printed: bool) -> Result<()> {
    let mut outcome = Ok(());
    for &(scale, design) in scales.iter().filter(|&&(scale, _)| scale < NARROWEST) {
        let (tiling, shape) = match &design.kind {
            Kind::Maze(maze) | Kind::Daily(maze) => (maze.tiling, &maze.shape),
            Kind::File(printable) => (printable.maze.grid.tiling, &Shape::RECTANGLE),
            Kind::Tiles(_) => continue,
        };
        if let Shape::Word(word) = shape {
            context.note_too_fine(word);
        }
        if printed || scale <= 0.0 {
            outcome = outcome.and(Err(too_fine(tiling, scale, setup)));
        }
    }
    outcome
}

fn warn_if_narrow(context: &Context, scale: f64, design: &Design, setup: &Setup) {
    let (Kind::Maze(maze), Some(preset)) = (&design.kind, &design.preset) else { return };
    if scale < maze.comfortable {
        let is_crosswise =
            maze.footprint.bounds.aspect_ratio_width() > 1.3 && setup.page.width < setup.page.height;
        let cure = if setup.per_page > 1 {
            "fewer to a page or "
        } else if is_crosswise {
            "landscape or "
        } else {
            ""
        };
        let message = format!(
            "the corridors are {:.1} mm wide, which is narrow for {preset}; use {cure}larger paper",
            scale / MM
        );
        context.warn("small_corridor", "preset", message);
    }
}
