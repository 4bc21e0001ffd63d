//! Mazes as pictures for a screen: the samples on the page's cards, and the board of a game.

use actix_web::{HttpRequest, HttpResponse, web};

use super::html;
use super::problem::Problem;
use crate::carve::Algorithm;
use crate::draw::{Canvas, Page};
use crate::error::Result;
use crate::figure::{Figure, Look, Markers, Marks, Palette, Placement, Style};
use crate::geom::{Affine, Size};
use crate::grid::{GridKind, Tiling};
use crate::keyword::Keyword;
use crate::output::svg;
use crate::puzzle::{Goal, Rules};
use crate::shape::{Board, Outline, Shape};
use crate::sheet::Printable;
use crate::spec::Preset;

const SAMPLE: Size = Size::new(96.0, 96.0);
/// A level's real size would be a grey blur on a card, so its sample only grows as the level does.
const LEVEL_SIDES: [u32; 7] = [3, 4, 6, 8, 11, 15, 20];
const BOARD_SIDE: f64 = 640.0;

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

/// A maze alone, filling its picture.
pub(super) struct GameBoard<'a> {
    printable: &'a Printable,
    markers: Markers,
    pub(super) size: Size,
    pub(super) placement: Placement,
}

impl<'a> GameBoard<'a> {
    pub(super) fn new(printable: &'a Printable) -> Self {
        let (markers, extent) =
            (Markers::new(Palette::COLOUR, 17.0, None, None), printable.footprint.bounds.size());
        let size = extent * (BOARD_SIDE / extent.max_side()) + Size::new(48.0, 110.0);
        let placement = markers.place(printable.footprint, size.to_rect().inflate(-14.0, -8.0));
        Self { printable, markers, size, placement }
    }

    pub(super) fn svg(&self, as_key: bool, title: &str) -> String {
        let Printable { maze, route, daily, .. } = self.printable;
        let figure = Figure {
            maze,
            look: Look {
                style: Style::Walls,
                palette: Palette::COLOUR,
                heavy: false,
                blocks: false,
                scale: self.placement.scale,
            },
        };
        let marks = if as_key {
            figure.filled_marks(daily.as_ref().map_or(route, |daily| &daily.par_route))
        } else {
            Marks::default()
        };
        let mut canvas = Canvas::default();
        figure.draw(&mut canvas, self.placement.transform, figure.bare(), marks);
        self.markers.draw(&mut canvas, maze, &self.placement);
        String::from_utf8_lossy(&svg::encode(&Page { size: self.size, canvas }, title)).into_owned()
    }
}
