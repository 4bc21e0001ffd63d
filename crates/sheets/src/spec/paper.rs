//! Paper sizes and lengths, as people write them.

use mazepress_base::error::{Error, Result};
use mazepress_base::geom::{MM, Size};
use mazepress_base::keyword;
use mazepress_base::keyword::{Keyword, keywords};
use mazepress_base::message::Quoted;
use mazepress_base::text::in_ascii;

use crate::messages::ValueError;

const LONGEST_MM: f64 = 5000.0;
const SHORTEST_MM: f64 = 25.0;
const UNITS: [(&str, f64); 5] = [("mm", MM), ("cm", 10.0 * MM), ("in", 72.0), ("\"", 72.0), ("pt", 1.0)];
/// These are read, and never written.
const UNITS_IN_OTHER_SCRIPTS: [(&str, f64); 2] =
    [("мм مم मिमी मि.मी. 毫米", MM), ("см سم सेमी से.मी. 厘米", 10.0 * MM)];

keywords!(
    /// The sizes of paper that have names.
    pub PaperSize { A4 = "a4", Letter = "letter", Legal = "legal", A3 = "a3", A5 = "a5" }
);

impl PaperSize {
    fn millimetres(self) -> Size {
        match self {
            Self::A4 => Size::new(210.0, 297.0),
            Self::Letter => Size::new(215.9, 279.4),
            Self::Legal => Size::new(215.9, 355.6),
            Self::A3 => Size::new(297.0, 420.0),
            Self::A5 => Size::new(148.0, 210.0),
        }
    }

    /// Gives its name in the Internet Printing Protocol.
    fn media_name(self) -> &'static str {
        match self {
            Self::A4 => "iso_a4_210x297mm",
            Self::Letter => "na_letter_8.5x11in",
            Self::Legal => "na_legal_8.5x14in",
            Self::A3 => "iso_a3_297x420mm",
            Self::A5 => "iso_a5_148x210mm",
        }
    }
}

/// A number with a point or a comma, and nothing that only a computer would write.
pub(crate) fn decimal(text: &str) -> Option<f64> {
    in_ascii(text.trim()).replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

fn split_unit(text: &str) -> (&str, Option<f64>) {
    let units = UNITS.into_iter().chain(UNITS_IN_OTHER_SCRIPTS);
    units
        .flat_map(|(names, points)| names.split(' ').map(move |name| (name, points)))
        .find_map(|(name, points)| Some((text.trim().strip_suffix(name)?, Some(points))))
        .unwrap_or((text, None))
}

/// Finds the first unit in which short numbers give these lengths back exactly. Points always do.
fn in_one_unit<const N: usize>(lengths: [f64; N]) -> ([f64; N], &'static str) {
    let in_unit = |&(name, points): &(&'static str, f64)| {
        let numbers = lengths.map(|length| (length / points * 1e4).round() / 1e4);
        (numbers.map(|number| number * points) == lengths).then_some((numbers, name))
    };
    UNITS.iter().find_map(in_unit).unwrap_or((lengths, "pt"))
}

/// Whether Letter is the usual paper in a region, such as `US`.
pub fn uses_letter(region: &str) -> bool {
    const REGIONS: [&str; 14] =
        ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];
    REGIONS.iter().any(|known| known.eq_ignore_ascii_case(region))
}

/// A length in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length(pub f64);

/// A length is always a number, so it always equals itself.
impl Eq for Length {}

impl std::hash::Hash for Length {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        // Adding zero gives -0 the bits of 0, which it equals.
        (self.0 + 0.0).to_bits().hash(state);
    }
}

impl Length {
    pub fn spelling(self) -> String {
        let ([number], unit) = in_one_unit([self.0]);
        format!("{number}{unit}")
    }

    /// A bare number is in millimetres.
    pub fn parse(text: &str) -> Result<Self> {
        let lower = text.to_lowercase();
        let (number, unit) = split_unit(&lower);
        let points = decimal(number)
            .map(|number| number * unit.unwrap_or(MM))
            .filter(|points| (0.0..=LONGEST_MM * MM).contains(points));
        points.map(Self).ok_or_else(|| Error::from(ValueError::NotALength { text: Quoted::new(text) }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper(pub Size);

impl Paper {
    pub fn named(size: PaperSize) -> Self {
        Self(size.millimetres() * MM)
    }

    pub fn spelling(self) -> String {
        let ([width, height], unit) = in_one_unit([self.0.width, self.0.height]);
        let measured = || format!("{width}x{height}{unit}");
        PaperSize::ALL
            .iter()
            .find(|&&size| Self::named(size) == self)
            .map_or_else(measured, PaperSize::to_string)
    }

    pub fn parse(text: &str) -> Result<Self> {
        let lower = text.trim().to_lowercase();
        if let Some(&size) = PaperSize::ALL.iter().find(|size| size.name() == in_ascii(&lower)) {
            return Ok(Self::named(size));
        }
        let measured = lower.split_once(['x', '×']).and_then(|(width, height)| {
            let ((width, own_unit), (height, unit)) = (split_unit(width), split_unit(height));
            Some(Size::new(decimal(width)? * own_unit.or(unit)?, decimal(height)? * unit?))
        });
        let size = measured.ok_or_else(|| {
            Error::from(ValueError::NotAPaper {
                text: Quoted::new(text),
                near: keyword::did_you_mean(&lower, PaperSize::NAMES),
                choices: PaperSize::NAMES.join(", "),
            })
        })?;
        if size.min_side() < SHORTEST_MM * MM || size.max_side() > LONGEST_MM * MM + 1e-6 {
            return Err(ValueError::PaperPastLimits { text: Quoted::new(text) }.into());
        }
        Ok(Self(size))
    }

    /// The size that ends a printer's name for it, such as `na_letter_8.5x11in`.
    pub fn from_media_name(name: &str) -> Option<Self> {
        Self::parse(name.rsplit_once('_')?.1).ok()
    }

    /// Whether two sheets are of one size, whichever way up, as nearly as printers round it.
    pub fn is_like(self, Self(other): Self) -> bool {
        (self.0.min_side() - other.min_side()).abs().max((self.0.max_side() - other.max_side()).abs()) < MM
    }

    /// The name by which a printer knows a sheet of this size, whichever way up.
    pub fn media_name(self) -> String {
        let (short, long) = (self.0.min_side() / MM, self.0.max_side() / MM);
        let named = PaperSize::ALL.iter().find(|&&named| Self::named(named).is_like(self));
        let [short, long] = [short, long].map(|side| (side * 10.0).round() / 10.0);
        named.map_or_else(
            || format!("custom_{short}x{long}mm_{short}x{long}mm"),
            |named| named.media_name().into(),
        )
    }
}
