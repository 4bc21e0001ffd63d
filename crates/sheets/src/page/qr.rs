//! A QR code as vector squares.

use mazepress_base::error::{Error, Result};
use mazepress_base::geom::{Affine, BezPath, MM, Rect, rectangle};
use mazepress_render::draw::{Canvas, Colour};
use qrcode::{Color, EcLevel, QrCode};

/// A module of this side can be scanned from a copy made at 150 dpi.
const MODULE: f64 = 0.56 * MM;
const MOST_MODULES: usize = 177;

fn encode(text: &[u8]) -> Result<QrCode> {
    QrCode::with_error_correction_level(text, EcLevel::M)
        .map_err(|cause| Error::internal(format!("no QR code: {cause}")))
}

/// The link opens the maze to play, with its key hidden, and lying as it does on the sheet.
fn address(link: &str, code: &str, is_turned: bool) -> String {
    format!("{link}{code}?key=no{}", if is_turned { "&turned=yes" } else { "" })
}

/// Gives the side that is needed for the address of any code of this length.
pub(super) fn side(link: &str, code_length: usize, may_turn: bool) -> f64 {
    // Small letters take the most room.
    let dearest = "a".repeat(address(link, "", may_turn).len() + code_length);
    encode(dearest.as_bytes()).map_or(MOST_MODULES, |code| code.width()) as f64 * MODULE
}

pub(super) fn draw(canvas: &mut Canvas, link: &str, code: &str, is_turned: bool, frame: Rect) -> Result<()> {
    let code = encode(address(link, code, is_turned).as_bytes())?;
    let mut path = BezPath::new();
    for (row, colours) in (0..).zip(code.to_colors().chunks(code.width())) {
        let mut column = 0.0;
        for run in colours.chunk_by(|a, b| a == b) {
            if run[0] == Color::Dark {
                path.extend(rectangle(Rect::from_origin_size(
                    (column, f64::from(row)),
                    (run.len() as f64, 1.0),
                )));
            }
            column += run.len() as f64;
        }
    }
    let (mut squares, side) = (Canvas::default(), code.width() as f64);
    squares.fill(path, Colour::BLACK);
    canvas.place(
        squares.into_layer(Rect::new(0.0, 0.0, side, side)),
        Affine::translate(frame.origin().to_vec2()) * Affine::scale(frame.width() / side),
    );
    Ok(())
}
