//! Paper sizes and lengths, as people write them.

use crate::error::{Error, Result, quoted};
use crate::geom::{MM, Size};
use crate::keyword;

const LONGEST_MM: f64 = 5000.0;
const SHORTEST_MM: f64 = 25.0;
const UNITS: [(&str, f64); 5] = [("mm", MM), ("cm", 10.0 * MM), ("in", 72.0), ("\"", 72.0), ("pt", 1.0)];

/// Each name with its size in millimetres, and its name in the Internet Printing Protocol.
const NAMED: [(&str, f64, f64, &str); 5] = [
    ("a4", 210.0, 297.0, "iso_a4_210x297mm"),
    ("letter", 215.9, 279.4, "na_letter_8.5x11in"),
    ("legal", 215.9, 355.6, "na_legal_8.5x14in"),
    ("a3", 297.0, 420.0, "iso_a3_297x420mm"),
    ("a5", 148.0, 210.0, "iso_a5_148x210mm"),
];

/// A number with a point or a comma, and nothing that only a computer would write.
pub(crate) fn decimal(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

fn split_unit(text: &str) -> (&str, Option<f64>) {
    UNITS
        .iter()
        .find_map(|&(name, points)| Some((text.trim().strip_suffix(name)?, Some(points))))
        .unwrap_or((text, None))
}

/// In points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Length(pub(crate) f64);

impl Length {
    /// A bare number is in millimetres.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let lower = text.to_lowercase();
        let (number, unit) = split_unit(&lower);
        let points = decimal(number)
            .map(|number| number * unit.unwrap_or(MM))
            .filter(|points| (0.0..=LONGEST_MM * MM).contains(points));
        points.map(Self).ok_or_else(|| {
            Error::invalid(
                format!("{} is not a length from 0 to 5,000 mm", quoted(text)),
                "Write it like 12mm, 1.5cm, 0.5in or 36pt.",
            )
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Paper(pub(crate) Size);

impl Paper {
    pub(crate) const A4: Self = Self(Size::new(210.0 * MM, 297.0 * MM));
    pub(crate) const NAMES: [&str; 5] = [NAMED[0].0, NAMED[1].0, NAMED[2].0, NAMED[3].0, NAMED[4].0];

    pub(crate) fn parse(text: &str) -> Result<Self> {
        let lower = text.trim().to_lowercase();
        if let Some(&(_, width, height, _)) = NAMED.iter().find(|named| named.0 == lower) {
            return Ok(Self(Size::new(width, height) * MM));
        }
        let measured = lower.split_once(['x', '×']).and_then(|(width, height)| {
            let ((width, own_unit), (height, unit)) = (split_unit(width), split_unit(height));
            Some(Size::new(decimal(width)? * own_unit.or(unit)?, decimal(height)? * unit?))
        });
        let size = measured.ok_or_else(|| {
            let hint = format!(
                "Did you mean {}? Give {}, or a size like 200x250mm or 8x10in.",
                keyword::nearest(&lower, &Self::NAMES),
                Self::NAMES.join(", ")
            );
            Error::invalid(format!("{} is not a paper size", quoted(text)), hint)
        })?;
        if size.min_side() < SHORTEST_MM * MM || size.max_side() > LONGEST_MM * MM + 1e-6 {
            return Err(Error::over_limit(
                format!("{} is outside the limits of 25 to 5,000 mm a side", quoted(text)),
                "Give a size like 200x250mm.",
            ));
        }
        Ok(Self(size))
    }

    /// The size that ends a printer's name for it, such as `na_letter_8.5x11in`.
    #[cfg(feature = "cli")]
    pub(crate) fn from_media_name(name: &str) -> Option<Self> {
        Self::parse(name.rsplit_once('_')?.1).ok()
    }

    /// The name by which a printer knows a sheet of this size, whichever way up.
    #[cfg(feature = "cli")]
    pub(crate) fn media_name(self) -> String {
        let (short, long) = (self.0.min_side() / MM, self.0.max_side() / MM);
        let named = NAMED.iter().find(|named| (named.1 - short).abs() < 1.0 && (named.2 - long).abs() < 1.0);
        let [short, long] = [short, long].map(|side| (side * 10.0).round() / 10.0);
        named.map_or_else(|| format!("custom_{short}x{long}mm_{short}x{long}mm"), |named| named.3.into())
    }
}
