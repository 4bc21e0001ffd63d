//! The sample mazes on the page's cards.

use actix_web::{HttpRequest, HttpResponse, web};

use super::fixed;
use super::problem::Problem;
use crate::draw::{Canvas, Page};
use crate::figure::{Figure, Look, Marks, Palette, Style};
use crate::frozen::carve::Algorithm;
use crate::frozen::grid::{GridKind, Tiling};
use crate::frozen::shape::{Board, Shape};
use crate::frozen::{Goal, Rules};
use crate::geom::{Affine, Size};
use crate::keyword::Keyword;
use crate::output::svg;
use crate::spec::Preset;

const SAMPLE: Size = Size::new(96.0, 96.0);
/// A level's real size would be a grey blur on a card, so its sample only grows as the level does.
const LEVEL_SIDES: [u32; 7] = [3, 4, 6, 8, 11, 15, 20];

fn sample(option: &str, value: &str) -> Option<Vec<u8>> {
    let (mut kind, mut shape, mut style, mut weave, mut width) =
        (GridKind::Square, Shape::RECTANGLE, Style::Walls, 0, 5.0);
    match option {
        "preset" => {
            width = LEVEL_SIDES
                [usize::from(Preset::named(value).ok().filter(|preset| preset.name == value)?.level) - 1]
                .into()
        }
        "grid" => (kind, width) = (exactly(value)?, 6.0),
        "style" => (style, width) = (exactly(value)?, 4.0),
        "weave" if value == "0" => style = Style::Paths,
        "weave" if value == "0.7" => (style, weave) = (Style::Paths, 1000),
        "outline" => {
            shape = Shape::Outline(exactly(value)?);
            width = shape.smallest_width().max(11.0) * 1.3;
        }
        _ => return None,
    }
    let tallness = shape.proportions().map_or(1.0, |own| own.height / own.width);
    let mut tiling = Tiling::covering(kind, Size::new(width, width * tallness));
    tiling.columns |= u32::from(!shape.is_rectangle());
    let maze = Rules { algorithm: Algorithm::GrowingTree, braid: 0, weave, goal: Goal::Edge }
        .build(&Board::new(tiling, &shape).ok()?, 11);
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
    Some(svg::encode(&Page { size: SAMPLE, canvas }, value))
}

pub(super) async fn picture(
    request: HttpRequest,
    path: web::Path<(String, String)>,
) -> Result<HttpResponse, Problem> {
    let (option, value) = &*path;
    let make = || sample(option, value).map(Into::into).ok_or_else(Problem::not_found);
    fixed::answer(&request, &format!("{option}/{value}"), "image/svg+xml", make)
}

/// Each sample is kept once it is made, so only a value's own spelling has one.
fn exactly<K: Keyword>(value: &str) -> Option<K> {
    K::ALL.iter().copied().find(|keyword| keyword.name() == value)
}
