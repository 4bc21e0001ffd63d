//! A QR code as vector squares.

use qrcode::{Color, EcLevel, QrCode};

use crate::draw::{Canvas, Colour};
use crate::error::{Error, Result};
use crate::geom::{Affine, BezPath, Rect, rectangle};

fn encode(text: &[u8]) -> Result<QrCode> {
    QrCode::with_error_correction_level(text, EcLevel::M)
        .map_err(|cause| Error::internal(format!("no QR code: {cause}")))
}

/// The most modules a side that an address of this many bytes needs.
pub(super) fn modules(bytes: usize) -> usize {
    encode(&vec![b'a'; bytes]).map_or(177, |code| code.width())
}

pub(super) fn draw(canvas: &mut Canvas, address: &str, frame: Rect) -> Result<()> {
    let code = encode(address.as_bytes())?;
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
