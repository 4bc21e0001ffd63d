//! The sample mazes on the page's cards.

use mazepress_base::geom::{Affine, Rect, Size};
use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::carve::Algorithm;
use mazepress_mazes::frozen::drawing::Drawing;
use mazepress_mazes::frozen::grid::{GridKind, Tiling};
use mazepress_mazes::frozen::shape::{Board, Outline, Shape};
use mazepress_mazes::frozen::{Goal, Rules};
use mazepress_render::draw::shapes::rosette;
use mazepress_render::draw::{Canvas, Page, Pen};
use mazepress_render::output::svg;
use mazepress_sheets::figure::{Figure, Look, Marks, Palette, Style, draw_alone};
use mazepress_sheets::spec::Preset;
use mazepress_sheets::spec::value::MIXED;

use crate::client::{Fixed, Reply};
use crate::problem::Problem;
use crate::request::Request;

const SAMPLE: Size = Size::new(96.0, 96.0);
/// A level's real size would be a grey blur on a card, so its sample only grows as the level does.
const LEVEL_SIDES: [u32; 7] = [3, 4, 6, 8, 11, 15, 20];

/// At a card's size a picture is clearer with no maze in it.
fn shape_alone(drawing: &Drawing, title: &str) -> Vec<u8> {
    let (mut canvas, frame) = (Canvas::default(), SAMPLE.to_rect().inflate(-3.0, -3.0));
    draw_alone(&mut canvas, drawing, frame, Palette::COLOUR, 2.0);
    svg::encode(&Page { size: SAMPLE, canvas }, title)
}

pub(crate) fn traced_shape(drawing: &Drawing) -> String {
    String::from_utf8_lossy(&shape_alone(drawing, "The traced shape")).into_owned()
}

/// Shows four of the choices, small.
fn mixture(option: &str) -> Vec<u8> {
    let (mut canvas, half) = (Canvas::default(), SAMPLE.width / 2.0);
    let outlines = [Outline::Cat, Outline::Rocket, Outline::Fish, Outline::Snowman];
    for (place, (outline, corners)) in (0..).zip(outlines.into_iter().zip([4, 6, 3, 24])) {
        let frame =
            Rect::from_origin_size((f64::from(place % 2) * half, f64::from(place / 2) * half), (half, half));
        if option == "outline" {
            draw_alone(&mut canvas, outline.drawing(), frame.inflate(-2.0, -2.0), Palette::COLOUR, 1.5);
        } else {
            canvas
                .stroke(rosette(frame.center(), corners, &[half * 0.4]), Pen::new(Palette::COLOUR.ink, 3.0));
        }
    }
    svg::encode(&Page { size: SAMPLE, canvas }, MIXED)
}

fn sample(option: &str, value: &str) -> Option<Vec<u8>> {
    let (mut kind, mut style, mut weave, mut width) = (GridKind::Square, Style::Walls, 0, 5.0);
    match option {
        "preset" => {
            width = LEVEL_SIDES
                [usize::from(Preset::named(value).ok().filter(|preset| preset.name == value)?.level) - 1]
                .into()
        }
        _ if let Some(tag) = option.strip_prefix("question-") => {
            return super::curriculum::picture(tag, value);
        }
        "grid" | "outline" if value == MIXED => return Some(mixture(option)),
        "grid" => (kind, width) = (exactly(value)?, 6.0),
        "style" => (style, width) = (exactly(value)?, 4.0),
        "weave" if value == "0" => style = Style::Paths,
        "weave" if value == "0.7" => (style, weave) = (Style::Paths, 1000),
        "outline" if value == Outline::Rectangle.name() => {}
        "outline" => return Some(shape_alone(exactly::<Outline>(value)?.drawing(), value)),
        _ => return None,
    }
    let tiling = Tiling::covering(kind, Size::new(width, width));
    let maze = Rules { algorithm: Algorithm::GrowingTree, braid: 0, weave, goal: Goal::Edge }
        .build(&Board::new(tiling, &Shape::RECTANGLE).ok()?, 11);
    let bounds = maze.grid.bounds;
    let scale = (SAMPLE.width - 6.0) / bounds.size().max_side();
    let transform = Affine::translate(SAMPLE.to_vec2() / 2.0)
        * Affine::scale(scale)
        * Affine::translate(-bounds.center().to_vec2());
    let figure =
        Figure::new(&maze, Look { style, palette: Palette::COLOUR, heavy: true, blocks: false, scale });
    let mut canvas = Canvas::default();
    figure.draw(&mut canvas, transform, figure.bare(), Marks::default());
    Some(svg::encode(&Page { size: SAMPLE, canvas }, value))
}

pub(crate) fn picture(_: &Request, parts: Vec<String>) -> Result<Reply, Problem> {
    let key = parts.join("/");
    let make = move || sample(&parts[0], &parts[1]).ok_or_else(Problem::not_found);
    Ok(Reply::Fixed(Fixed::new(key, "image/svg+xml", make)))
}

/// Each sample is kept once it is made, so only a value's own spelling has one.
fn exactly<K: Keyword>(value: &str) -> Option<K> {
    K::ALL.iter().copied().find(|keyword| keyword.name() == value)
}
