//! The sample mazes on the page's cards.

use actix_web::{HttpRequest, HttpResponse, web};

use super::html;
use super::problem::Problem;
use crate::draw::{Canvas, Page};
use crate::error::Result;
use crate::figure::{Figure, Look, Marks, Palette, Style};
use crate::frozen::carve::Algorithm;
use crate::frozen::grid::{GridKind, Tiling};
use crate::frozen::shape::{Board, Outline, Shape};
use crate::frozen::{Goal, Rules};
use crate::geom::{Affine, Size};
use crate::keyword::Keyword;
use crate::output::svg;
use crate::spec::Preset;

const SAMPLE: Size = Size::new(96.0, 96.0);
/// A level's real size would be a grey blur on a card, so its sample only grows as the level does.
const LEVEL_SIDES: [u32; 7] = [3, 4, 6, 8, 11, 15, 20];

fn sample(option: &str, value: &str) -> Result<Option<Vec<u8>>> {
    let (mut kind, mut shape, mut style, mut weave, mut width) =
        (GridKind::Square, Shape::RECTANGLE, Style::Walls, 0, 5.0);
    match option {
        "preset" => width = LEVEL_SIDES[usize::from(Preset::named(value)?.level) - 1].into(),
        "grid" => (kind, width) = (GridKind::parse(value)?, 6.0),
        "style" => (style, width) = (Style::parse(value)?, 4.0),
        "weave" => (style, weave) = (Style::Paths, if value == "0" { 0 } else { 1000 }),
        "outline" => {
            shape = Shape::Outline(Outline::parse(value)?);
            width = shape.smallest_width().max(11.0) * 1.3;
        }
        _ => return Ok(None),
    }
    let tallness = shape.proportions().map_or(1.0, |own| own.height / own.width);
    let mut tiling = Tiling::covering(kind, Size::new(width, width * tallness));
    tiling.columns |= u32::from(!shape.is_rectangle());
    let maze = Rules { algorithm: Algorithm::GrowingTree, braid: 0, weave, goal: Goal::Edge }
        .build(&Board::new(tiling, &shape)?, 11);
    let bounds = maze.grid.bounds;
    let scale = (SAMPLE.width - 6.0) / bounds.size().max_side();
    let transform = Affine::translate(SAMPLE.to_vec2() / 2.0)
        * Affine::scale(scale)
        * Affine::translate(-bounds.center().to_vec2());
    let figure = Figure {
        maze: &maze,
        look: Look { style, palette: Palette::COLOUR, heavy: true, blocks: false, scale },
    };
    let mut canvas = Canvas::default();
    figure.draw(&mut canvas, transform, figure.bare(), Marks::default());
    Ok(Some(svg::encode(&Page { size: SAMPLE, canvas }, value)))
}

pub(super) async fn picture(
    request: HttpRequest,
    path: web::Path<(String, String)>,
) -> Result<HttpResponse, Problem> {
    let bytes = sample(&path.0, &path.1).ok().flatten().ok_or_else(Problem::not_found)?;
    Ok(html::fixed(&request, "image/svg+xml", bytes.into()))
}
