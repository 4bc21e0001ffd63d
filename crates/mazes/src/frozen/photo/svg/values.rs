//! Checks the values of attributes. An arc is cut into more curves the larger it is, so no number may be vast.

use mazepress_base::error::Result;
use mazepress_base::meter;
use svgtypes::{Length, LengthUnit, NumberListParser, PathParser, PathSegment, SimplifyingPathParser};

use super::{Allowance, too};

const LARGEST_NUMBER: f64 = 1e7;
/// An inherited value is parsed again for each element, so it must be short.
const LONGEST_VALUE: usize = 400;
const LENGTHS: [&str; 13] =
    ["cx", "cy", "height", "r", "rx", "ry", "width", "x", "x1", "x2", "y", "y1", "y2"];
const WORDS: [&str; 11] = [
    "clipPathUnits",
    "maskContentUnits",
    "maskUnits",
    "patternContentUnits",
    "patternTransform",
    "patternUnits",
    "preserveAspectRatio",
    "requiredExtensions",
    "systemLanguage",
    "transform",
    "transform-origin",
];

/// usvg takes it on trust that a mitre's limit is finite.
pub(super) fn is_usable(property: &str, value: &str) -> bool {
    is_short(value)
        && (property != "stroke-miterlimit"
            || value.parse().is_ok_and(|number: f64| number.abs() <= LARGEST_NUMBER))
}

pub(super) fn is_short(value: &str) -> bool {
    value.len() <= LONGEST_VALUE
}

/// Tells whether an attribute of geometry is to be kept, and counts its points.
pub(super) fn is_kept(tag: &str, name: &str, value: &str, points: &mut Allowance) -> Result<bool> {
    match name {
        "d" => check_path(value, points).map(|()| true),
        "points" => points
            .spend(NumberListParser::from(value).map_while(|number| number.ok()).count() / 2)
            .map(|()| true),
        _ if !is_short(value) => Ok(false),
        "viewBox" => {
            check_numbers(NumberListParser::from(value).map_while(|number| number.ok())).map(|()| true)
        }
        _ if LENGTHS.contains(&name) => {
            let Ok(length) = value.trim().parse::<Length>() else { return Ok(false) };
            check_numbers([length.number])?;
            // Pages within pages would multiply their percentages.
            Ok(!(matches!(tag, "svg" | "symbol" | "use")
                && length.unit == LengthUnit::Percent
                && length.number > 100.0))
        }
        _ => Ok(WORDS.contains(&name)),
    }
}

fn check_numbers(numbers: impl IntoIterator<Item = f64>) -> Result<()> {
    if numbers.into_iter().all(|number| number.abs() <= LARGEST_NUMBER) {
        Ok(())
    } else {
        Err(too("large a number"))
    }
}

fn check_path(data: &str, points: &mut Allowance) -> Result<()> {
    for segment in PathParser::from(data).map_while(|segment| segment.ok()) {
        match segment {
            PathSegment::MoveTo { x, y, .. }
            | PathSegment::LineTo { x, y, .. }
            | PathSegment::CurveTo { x, y, .. }
            | PathSegment::SmoothCurveTo { x, y, .. }
            | PathSegment::Quadratic { x, y, .. }
            | PathSegment::SmoothQuadratic { x, y, .. } => check_numbers([x, y])?,
            PathSegment::HorizontalLineTo { x: at, .. } | PathSegment::VerticalLineTo { y: at, .. } => {
                check_numbers([at])?
            }
            PathSegment::EllipticalArc { rx, ry, x_axis_rotation, x, y, .. } => {
                check_numbers([rx, ry, x_axis_rotation, x, y])?
            }
            PathSegment::ClosePath { .. } => {}
        }
        points.spend(1)?;
    }
    meter::check_in();
    SimplifyingPathParser::from(data).map_while(|segment| segment.ok()).try_for_each(|_| points.spend(1))
}
