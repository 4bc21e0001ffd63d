//! A page as SVG, in millimetres, with its text as outlines so that it needs no fonts.

use std::collections::HashMap;
use std::fmt::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use mazepress_base::geom::{Affine, BezPath, MM, PathEl};
use mazepress_base::meter;
use svg::Node;
use svg::node::Text;
use svg::node::element::{Description, Image, Path, Rectangle, Title};

use super::numbers::{push_number, push_transform};
use super::png;
use crate::draw::{Bitmap, Canvas, Cap, Colour, Item, Mark, Page, Paint, Role};

const END: &str = "</svg>";

/// What an SVG has besides its drawing.
#[derive(Clone, Copy, Default)]
pub struct Wrapping<'a> {
    pub title: &'a str,
    /// With a width in pixels, it is sized for a screen.
    pub width: Option<u32>,
    pub is_transparent: bool,
}

/// The colours that a group hands down to its shapes, so that one rule of a style sheet can change them.
#[derive(Clone, Copy, Default)]
struct Inherited {
    fill: Option<Colour>,
    stroke: Option<Colour>,
}

/// Each shape is written as it comes, since a tree of them all would take several times the memory.
struct Body {
    text: String,
    groups: Vec<Inherited>,
    /// This counts the groups of each name.
    named: HashMap<&'static str, u32>,
}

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

fn matrix(transform: Affine) -> String {
    format!("matrix({})", written(|bytes| push_transform(bytes, transform)))
}

/// Joins what the page's puzzles say of themselves.
fn description(canvas: &Canvas) -> Option<String> {
    let mut sentences: Vec<String> = Vec::new();
    canvas.any(&mut |item| {
        if let Item::Group(Role::Figure(sentence, _), _) = item
            && !sentences.contains(sentence)
        {
            sentences.push(sentence.clone());
        }
        false
    });
    Some(sentences.join(" ")).filter(|text| !text.is_empty())
}

pub fn encode(page: &Page, title: &str) -> Vec<u8> {
    encode_in(page, Wrapping { title, ..Wrapping::default() })
}

pub fn encode_in(page: &Page, wrapping: Wrapping<'_>) -> Vec<u8> {
    let (width, height) = (page.size.width, page.size.height);
    let side = |points: f64| match wrapping.width {
        Some(pixels) => number(points / width * f64::from(pixels)),
        None => number(points / MM) + "mm",
    };
    let description = description(&page.canvas).unwrap_or_else(|| wrapping.title.into());
    let mut document = svg::Document::new()
        .set("width", side(width))
        .set("height", side(height))
        .set("viewBox", format!("0 0 {} {}", number(width), number(height)))
        .set("role", "img")
        .add(Title::new(wrapping.title))
        .add(Description::new().add(Text::new(description)));
    if !wrapping.is_transparent {
        let paper = Rectangle::new().set("width", "100%").set("height", "100%").set("fill", "#fff");
        document.append(paper.set("class", "paper"));
    }
    let text = document.to_string().trim_end_matches(END).to_owned();
    let mut body = Body { text, groups: Vec::new(), named: HashMap::new() };
    page.canvas.each_mark(Affine::IDENTITY, &mut |mark| body.add(mark));
    (body.text + END + "\n").into_bytes()
}

fn name(role: &Role) -> &'static str {
    match role {
        Role::Background => "background",
        Role::Text(..) => "words",
        Role::Figure(..) => "puzzle",
        Role::Walls => "walls",
        Role::Shading => "shading",
        Role::Route => "route",
        Role::Start => "start",
        Role::Finish => "finish",
        Role::Logo => "logo",
    }
}

impl Inherited {
    /// Takes the first fill and the first stroke that are not white, since white only clears a way.
    fn of(role: &Role, group: &Canvas) -> Self {
        let mut first = Self::default();
        if !matches!(role, Role::Text(..) | Role::Figure(..) | Role::Logo) {
            group.any(&mut |item| {
                let (place, colour) = match *item {
                    Item::Shape(_, Paint::Stroke(pen)) => (&mut first.stroke, pen.colour),
                    Item::Shape(_, paint) => (&mut first.fill, paint.colour()),
                    _ => return false,
                };
                *place = place.or(Some(colour).filter(|&colour| colour != Colour::WHITE));
                false
            });
        }
        first
    }
}

impl Body {
    fn add(&mut self, mark: Mark<'_>) {
        meter::check_in();
        match mark {
            Mark::Shape(path, ..) if path.is_empty() => {}
            Mark::Shape(path, paint, transform) => {
                _ = writeln!(self.text, "{}", shape(path, paint, transform, self.groups.last().copied()));
            }
            Mark::Bitmap(bitmap, transform) => _ = writeln!(self.text, "{}", image(bitmap, transform)),
            Mark::Open(role, group) => self.open(role, group),
            Mark::Close => {
                self.groups.pop();
                self.text += "</g>\n";
            }
        }
    }

    /// An id must be unique, so a page's later groups of one name are numbered.
    fn open(&mut self, role: &Role, group: &Canvas) {
        let (name, inherited) = (name(role), Inherited::of(role, group));
        let count = *self.named.entry(name).and_modify(|count| *count += 1).or_insert(1);
        let suffix = if count > 1 { format!("-{count}") } else { String::new() };
        _ = write!(self.text, r#"<g id="{name}{suffix}" class="{name}""#);
        for (attribute, colour) in [("fill", inherited.fill), ("stroke", inherited.stroke)] {
            colour.iter().for_each(|colour| _ = write!(self.text, r#" {attribute}="{}""#, colour.hex()));
        }
        self.text += ">\n";
        self.groups.push(inherited);
    }
}

fn image(bitmap: &Bitmap, transform: Affine) -> Image {
    let to_square = Affine::scale_non_uniform(bitmap.width.into(), bitmap.height.into()).inverse();
    Image::new()
        .set("width", bitmap.width)
        .set("height", bitmap.height)
        .set("transform", matrix(transform * to_square))
        .set("href", format!("data:image/png;base64,{}", STANDARD.encode(png::of_bitmap(bitmap))))
}

fn shape(path: &BezPath, paint: Paint, transform: Affine, group: Option<Inherited>) -> Path {
    let mut element = Path::new().set("d", path_data(path));
    if transform != Affine::IDENTITY {
        element.assign("transform", matrix(transform));
    }
    let Inherited { fill, stroke } = group.unwrap_or_default();
    let (attribute, inherited) =
        if let Paint::Stroke(_) = paint { ("stroke", stroke) } else { ("fill", fill) };
    if inherited != Some(paint.colour()) {
        element.assign(attribute, paint.colour().hex());
    }
    if group.is_some() && attribute == "fill" {
        element.assign("stroke", "none");
    }
    match paint {
        Paint::Glyph(_) => element,
        Paint::Fill(_) => element.set("fill-rule", "evenodd"),
        Paint::Stroke(pen) => {
            if let Some([dash, gap]) = pen.dash {
                element.assign("stroke-dasharray", format!("{} {}", number(dash), number(gap)));
            }
            element
                .set("fill", "none")
                .set("stroke-width", number(pen.width))
                .set("stroke-linecap", ["butt", "round", "square"][pen.cap as usize])
                .set("stroke-linejoin", if pen.cap == Cap::Round { "round" } else { "miter" })
        }
    }
}
