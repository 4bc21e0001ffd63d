//! Reads the drawings in `outlines/`. Each is an SVG of a strict form, with one path of whole numbers to a line.
//! A ring is its first point and then the steps from it, which pack into far less room than the points would.

use mazepress_base::geom::{Point, Size};

use super::rings::Ring;
use super::{Drawing, Patch, Role, Shade};

fn attribute<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    line.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

fn numbers(text: &str) -> Option<Vec<f64>> {
    text.split(' ').map(|number| number.parse::<i16>().ok().map(f64::from)).collect()
}

fn rings(path: &str) -> Option<Vec<Ring>> {
    let ring = |text: &str| {
        let (first, steps) = text.strip_prefix('M')?.split_once('l')?;
        let mut at = Point::ZERO;
        let step = |&[right, down]: &[f64; 2]| {
            at += (right, down);
            at
        };
        Some([numbers(first)?, numbers(steps)?].concat().as_chunks().0.iter().map(step).collect())
    };
    attribute(path, "d")?.split_terminator('Z').map(ring).collect()
}

fn patch(path: &str) -> Option<Patch> {
    let (role, shade) = attribute(path, "class")?.split_once(' ')?;
    let roles = [("tint", Role::Tint), ("feature", Role::Feature), ("trim", Role::Trim)];
    let shades =
        [("white", Shade::White), ("light", Shade::Light), ("mid", Shade::Mid), ("dark", Shade::Dark)];
    let [_, colour @ ..] =
        u32::from_str_radix(attribute(path, "fill")?.strip_prefix('#')?, 16).ok()?.to_be_bytes();
    Some(Patch {
        role: roles.into_iter().find(|known| known.0 == role)?.1,
        shade: shades.into_iter().find(|known| known.0 == shade)?.1,
        colour: Some(colour),
        rings: rings(path)?,
    })
}

impl Drawing {
    /// The floor is the last path, and its outer ring comes first.
    pub(in crate::frozen) fn from_art(svg: &str) -> Option<Self> {
        let [_, _, width, height] = numbers(attribute(svg, "viewBox")?)?[..] else { return None };
        let mut paths = svg.lines().filter(|line| line.starts_with("<path"));
        let mut floor = rings(paths.next_back()?)?;
        for (place, ring) in floor.iter_mut().enumerate() {
            if (super::rings::signed_area(ring) > 0.0) != (place == 0) {
                ring.reverse();
            }
        }
        Some(Self {
            size: Size::new(width, height),
            floor,
            patches: paths.map(patch).collect::<Option<_>>()?,
            letters: None,
        })
    }
}
