//! Rewrites an SVG with only shapes, groups, clips, masks and flat colours.
//!
//! Each reference gets its own copy of what it names, so the length of the result is the cost of drawing it, and a
//! circle of references runs into the limit on depth.

use std::collections::BTreeMap;

use mazepress_base::error::{Error, Result};
use mazepress_base::meter::Reservation;
use svgtypes::{Color, Length, LengthUnit};
use usvg::roxmltree::{Document, Node, ParsingOptions};

use super::styles::Styles;
use super::values::{is_kept, is_short, is_usable};
use super::{Allowance, damaged, too};
use crate::messages::PictureError;

const DEEPEST: usize = 64;
const MOST_ELEMENTS: usize = 60_000;
/// usvg compares each clip or mask with every other.
const MOST_STENCILS: usize = 4000;
/// A path's segment counts twice, as it is written and as it is drawn.
const MOST_POINTS: usize = 1_500_000;
const MOST_BYTES: usize = 16 << 20;
/// usvg keeps no more than this many bytes for an element, for a point, and for a byte of text.
const ELEMENT_BYTES: usize = 2000;
const POINT_BYTES: usize = 32;
const TEXT_COPIES: usize = 5;
/// A circle or a rounded corner may become so many points.
const ROUND_POINTS: usize = 16;
/// A link or a first stop is looked for among only so many attributes or children.
const MOST_SEARCHED: usize = 64;
const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";
const DRAWN: [&str; 13] = [
    "a", "circle", "ellipse", "g", "image", "line", "path", "polygon", "polyline", "rect", "svg", "switch",
    "use",
];

pub(super) struct Plain {
    pub(super) text: String,
    /// This says what was left out, in case nothing else is there.
    pub(super) omission: Option<Error>,
    pub(super) memory: Reservation,
}

struct Writer<'a, 'input> {
    by_id: BTreeMap<&'a str, Node<'a, 'input>>,
    styles: Styles<'a>,
    /// These are the copies of what is referred to. Each has its place here as its id.
    definitions: Vec<String>,
    /// Each gradient or pattern has one definition, by the id that it had.
    paints: BTreeMap<&'a str, usize>,
    elements: Allowance,
    stencils: Allowance,
    points: Allowance,
    bytes: Allowance,
    omission: Option<Error>,
    draws_every_pattern: bool,
    memory: Reservation,
}

/// Where an element is written.
#[derive(Clone, Copy, Default)]
struct Place {
    depth: usize,
    /// usvg copies an element once more for each `use` that leads to it.
    uses: usize,
    /// A pattern within a pattern is a flat grey.
    is_in_pattern: bool,
}

/// A pattern is drawn if it has a bitmap, or with `draws_every_pattern`. Any other is a flat grey.
pub(super) fn plain(text: &str, draws_every_pattern: bool) -> Result<Plain> {
    let document =
        Document::parse_with_options(text, ParsingOptions { allow_dtd: true, ..ParsingOptions::default() })
            .map_err(damaged)?;
    let root = document.root_element();
    if tag_of(root) != "svg" {
        return Err(damaged("it does not start with an svg element"));
    }
    let mut writer = Writer {
        by_id: document.descendants().rev().filter_map(|node| Some((node.attribute("id")?, node))).collect(),
        styles: Styles::of(&document)?,
        definitions: Vec::new(),
        paints: BTreeMap::new(),
        elements: Allowance::new(MOST_ELEMENTS, "many elements, once its copies are counted"),
        stencils: Allowance::new(MOST_STENCILS, "many clips and masks"),
        points: Allowance::new(MOST_POINTS, "many points"),
        bytes: Allowance::new(MOST_BYTES, "many bytes, once its copies are counted"),
        omission: None,
        draws_every_pattern,
        memory: Reservation::default(),
    };
    let mut text = String::new();
    writer.element(root, &format!(" xmlns=\"{SVG_NAMESPACE}\""), Place::default(), &mut text)?;
    text.insert_str(text.len() - "</svg>".len(), &format!("<defs>{}</defs>", writer.definitions.concat()));
    writer.reserve();
    Ok(Plain { text, omission: writer.omission, memory: writer.memory })
}

fn tag_of<'a>(node: Node<'a, '_>) -> &'a str {
    if matches!(node.tag_name().namespace(), None | Some(SVG_NAMESPACE)) {
        node.tag_name().name()
    } else {
        ""
    }
}

fn href<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    node.attributes()
        .take(MOST_SEARCHED)
        .find(|attribute| attribute.name() == "href")
        .map(|attribute| attribute.value())
}

/// Gives the id in `url(#id)`.
fn url_id(value: &str) -> Option<&str> {
    value.trim().strip_prefix("url(")?.split(')').next()?.trim_matches([' ', '"', '\'']).strip_prefix('#')
}

impl<'a, 'input> Writer<'a, 'input> {
    /// `extra` holds attributes that the element is given.
    fn element(
        &mut self,
        node: Node<'a, 'input>,
        extra: &str,
        place: Place,
        text: &mut String,
    ) -> Result<()> {
        if place.depth > DEEPEST {
            return Err(too("many levels of groups, or refers to itself"));
        }
        let (tag, inner) = (tag_of(node), Place { depth: place.depth + 1, ..place });
        self.elements.spend(1 + place.uses)?;
        self.points.spend(if matches!(tag, "circle" | "ellipse" | "rect") { ROUND_POINTS } else { 0 })?;
        *text += &format!("<{tag}{extra}");
        self.geometry(node, text)?;
        self.style(node, inner, text)?;
        self.link(node, inner, text)?;
        *text += ">";
        for child in node.children() {
            self.bytes.spend(1)?;
            if DRAWN.contains(&tag_of(child)) {
                self.element(child, "", inner, text)?;
            } else if matches!(tag_of(child), "text" | "flowRoot") && self.has_letters(child)? {
                self.omission = Some(Error::from(PictureError::OnlyText));
            }
        }
        *text += &format!("</{tag}>");
        Ok(())
    }

    /// Drawing programs leave empty text elements behind.
    fn has_letters(&mut self, text: Node) -> Result<bool> {
        self.bytes.spend(text.descendants().count())?;
        Ok(text
            .descendants()
            .any(|node| node.is_text() && node.text().is_some_and(|content| !content.trim().is_empty())))
    }

    fn is_drawn(&mut self, paint: Node) -> Result<bool> {
        if tag_of(paint) != "pattern" {
            return Ok(false);
        }
        self.bytes.spend(MOST_SEARCHED)?;
        let is_wanted = |node: Node| {
            let used = href(node)
                .filter(|link| is_short(link))
                .and_then(|link| self.by_id.get(link.strip_prefix('#')?));
            let is_bitmap = tag_of(node) == "image" || used.is_some_and(|&used| tag_of(used) == "image");
            is_bitmap || (self.draws_every_pattern && node.is_element())
        };
        Ok(paint.descendants().skip(1).take(MOST_SEARCHED).any(is_wanted))
    }

    fn attribute(&mut self, name: &str, value: &str, text: &mut String) -> Result<()> {
        self.bytes.spend(name.len() + value.len())?;
        self.reserve();
        // No value that is kept has a use for these characters.
        *text += &format!(" {name}=\"{}\"", value.replace(['"', '&', '<'], " "));
        Ok(())
    }

    /// Memory is asked for a megabyte at a time, since a host may have to take a lock.
    fn reserve(&mut self) {
        let bytes = (MOST_ELEMENTS - self.elements.left) * ELEMENT_BYTES
            + (MOST_POINTS - self.points.left) * POINT_BYTES
            + (MOST_BYTES - self.bytes.left) * TEXT_COPIES;
        self.memory.grow_to(bytes.next_multiple_of(1 << 20));
    }

    fn geometry(&mut self, node: Node, text: &mut String) -> Result<()> {
        for attribute in node.attributes().filter(|attribute| attribute.namespace().is_none()) {
            if is_kept(tag_of(node), attribute.name(), attribute.value(), &mut self.points)? {
                self.attribute(attribute.name(), attribute.value(), text)?;
            }
        }
        Ok(())
    }

    fn style(&mut self, node: Node<'a, 'input>, place: Place, text: &mut String) -> Result<()> {
        for (name, value) in
            self.styles.of_element(node)?.into_iter().filter(|(name, value)| is_usable(name, value))
        {
            let target =
                url_id(value).and_then(|id| self.by_id.get_key_value(id)).map(|(&id, &node)| (id, node));
            let definition = match (name, target) {
                ("fill" | "stroke", Some((_, pattern)))
                    if !place.is_in_pattern && self.is_drawn(pattern)? =>
                {
                    self.stencil(pattern, Place { is_in_pattern: true, ..place })?
                }
                ("fill" | "stroke", Some((id, paint))) => self.paint(id, paint)?,
                ("clip-path", Some((_, clip))) if tag_of(clip) == "clipPath" => self.stencil(clip, place)?,
                ("mask", Some((_, mask))) if tag_of(mask) == "mask" => self.stencil(mask, place)?,
                ("clip-path" | "mask", _) => continue,
                _ => {
                    // What follows a broken reference is the colour to fall back on.
                    let fallback = value
                        .rsplit_once(')')
                        .filter(|_| value.contains("url("))
                        .map(|(_, rest)| rest.trim());
                    self.attribute(
                        name,
                        fallback.map_or(value, |colour| if colour.is_empty() { "none" } else { colour }),
                        text,
                    )?;
                    continue;
                }
            };
            self.attribute(name, &format!("url(#n{definition})"), text)?;
        }
        Ok(())
    }

    fn link(&mut self, node: Node<'a, 'input>, place: Place, text: &mut String) -> Result<()> {
        let Some(address) = href(node).filter(|_| matches!(tag_of(node), "image" | "use")) else {
            return Ok(());
        };
        if tag_of(node) == "image" && address.starts_with("data:") {
            return self.attribute("href", address, text);
        }
        self.bytes.spend(address.len())?;
        match (tag_of(node), address.strip_prefix('#').map(|id| self.by_id.get(id).copied())) {
            ("use", Some(Some(used))) if tag_of(used) == "symbol" || DRAWN.contains(&tag_of(used)) => {
                let definition = self.define(used, Place { uses: place.uses + 1, ..place })?;
                return self.attribute("href", &format!("#n{definition}"), text);
            }

            (_, None) => {
                self.omission = Some(Error::from(PictureError::OnlyALink));
            }
            _ => {}
        }
        Ok(())
    }

    fn stencil(&mut self, node: Node<'a, 'input>, place: Place) -> Result<usize> {
        self.stencils.spend(1)?;
        self.define(node, place)
    }

    fn define(&mut self, node: Node<'a, 'input>, place: Place) -> Result<usize> {
        let (definition, mut text) = (self.definitions.len(), String::new());
        self.definitions.push(String::new());
        self.element(node, &format!(" id=\"n{definition}\""), place, &mut text)?;
        self.definitions[definition] = text;
        Ok(definition)
    }

    /// Defines a gradient of one stop, which usvg takes for a flat colour.
    fn paint(&mut self, id: &'a str, node: Node<'a, 'input>) -> Result<usize> {
        if let Some(&definition) = self.paints.get(id) {
            return Ok(definition);
        }
        self.elements.spend(1)?;
        let (definition, [red, green, blue, alpha]) = (self.definitions.len(), self.mean_colour(node)?);
        let stop = format!("<stop stop-color=\"#{red:02x}{green:02x}{blue:02x}{alpha:02x}\"/>");
        self.definitions.push(format!("<linearGradient id=\"n{definition}\">{stop}</linearGradient>"));
        self.paints.insert(id, definition);
        Ok(definition)
    }

    fn mean_colour(&mut self, gradient: Node<'a, 'input>) -> Result<[u8; 4]> {
        const LONGEST_CHAIN: usize = 8;
        const PATTERN_GREY: [u8; 4] = [160, 160, 160, 255];
        let chain = std::iter::successors(Some(gradient), |&node| {
            self.by_id.get(href(node).filter(|address| is_short(address))?.strip_prefix('#')?).copied()
        });
        let Some(source) = chain
            .take(LONGEST_CHAIN)
            .find(|node| node.children().take(MOST_SEARCHED).any(|child| child.is_element()))
        else {
            return Ok([0; 4]);
        };
        let (mut sums, mut count) = ([0.0; 4], 0.0);
        for stop in source.children() {
            self.bytes.spend(1)?;
            if tag_of(stop) == "stop" {
                let (colour, opacity) = self.stop(stop)?;
                let channels =
                    [colour.red, colour.green, colour.blue, 1].map(|channel| f64::from(channel) * opacity);
                (sums, count) = (std::array::from_fn(|index| sums[index] + channels[index]), count + 1.0);
            }
        }
        let mean = [sums[0] / sums[3], sums[1] / sums[3], sums[2] / sums[3], 255.0 * sums[3] / count];
        Ok(if count == 0.0 { PATTERN_GREY } else { mean.map(|channel| channel.round() as u8) })
    }

    fn stop(&mut self, stop: Node<'a, 'input>) -> Result<(Color, f64)> {
        let style = self.styles.of_element(stop)?;
        let value = |name| style.get(name).filter(|value| is_short(value));
        let colour = value("stop-color").and_then(|text| text.parse().ok()).unwrap_or(Color::black());
        let share = |length: Length| {
            if length.unit == LengthUnit::Percent { length.number / 100.0 } else { length.number }
        };
        let opacity = value("stop-opacity").and_then(|text| text.parse().ok()).map_or(1.0, share);
        Ok((colour, opacity.clamp(0.0, 1.0) * f64::from(colour.alpha) / 255.0))
    }
}
