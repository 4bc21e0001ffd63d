//! A page as SVG, in millimetres, with its text as outlines so that it needs no fonts.

use std::fmt::Write;

use svg::Node;
use svg::node::element::{Path, Rectangle, Title};

use super::{push_number, push_transform};
use crate::draw::{Cap, Colour, Page, Paint};
use crate::geom::{Affine, BezPath, MM, PathEl};
use crate::meter;

const END: &str = "</svg>";

fn written(write: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes);
    String::from_utf8_lossy(bytes.trim_ascii()).into_owned()
}

fn number(value: f64) -> String {
    written(|bytes| push_number(bytes, value))
}

fn path_data(path: &BezPath) -> String {
    written(|bytes| {
        for element in path.elements() {
            let (letter, points): (u8, &[_]) = match *element {
                PathEl::MoveTo(to) => (b'M', &[to]),
                PathEl::LineTo(to) => (b'L', &[to]),
                PathEl::QuadTo(control, to) => (b'Q', &[control, to]),
                PathEl::CurveTo(first, second, to) => (b'C', &[first, second, to]),
                PathEl::ClosePath => (b'Z', &[]),
            };
            bytes.push(letter);
            for (index, value) in points.iter().flat_map(|point| [point.x, point.y]).enumerate() {
                if index > 0 {
                    bytes.push(b' ');
                }
                push_number(bytes, value);
            }
        }
    })
}

pub(crate) fn encode(page: &Page, title: &str) -> Vec<u8> {
    let (width, height) = (page.size.width, page.size.height);
    let document = svg::Document::new()
        .set("width", number(width / MM) + "mm")
        .set("height", number(height / MM) + "mm")
        .set("viewBox", format!("0 0 {} {}", number(width), number(height)))
        .set("role", "img")
        .add(Title::new(title))
        .add(Rectangle::new().set("width", "100%").set("height", "100%").set("fill", "#fff"));
    // Each shape is written as it comes, since a tree of them all would take several times the memory.
    let mut text = document.to_string().trim_end_matches(END).to_owned();
    page.canvas.each_shape(Affine::IDENTITY, &mut |path, paint, transform| {
        meter::check_in();
        if !path.is_empty() {
            _ = writeln!(text, "{}", element(path, paint, transform));
        }
    });
    (text + END + "\n").into_bytes()
}

fn element(path: &BezPath, paint: Paint, transform: Affine) -> Path {
    let Colour([red, green, blue]) = paint.colour();
    let colour = format!("#{red:02x}{green:02x}{blue:02x}");
    let mut element = Path::new().set("d", path_data(path));
    if transform != Affine::IDENTITY {
        element.assign("transform", format!("matrix({})", written(|bytes| push_transform(bytes, transform))));
    }
    match paint {
        Paint::Glyph(_) => element.set("fill", colour),
        Paint::Fill(_) => element.set("fill", colour).set("fill-rule", "evenodd"),
        Paint::Stroke(pen) => {
            if let Some([dash, gap]) = pen.dash {
                element.assign("stroke-dasharray", format!("{} {}", number(dash), number(gap)));
            }
            element
                .set("fill", "none")
                .set("stroke", colour)
                .set("stroke-width", number(pen.width))
                .set("stroke-linecap", ["butt", "round", "square"][pen.cap as usize])
                .set("stroke-linejoin", if pen.cap == Cap::Round { "round" } else { "miter" })
        }
    }
}
