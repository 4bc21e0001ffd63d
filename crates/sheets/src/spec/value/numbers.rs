//! Counts, shares, sizes and lengths.

use mazepress_base::error::{Error, Result};
use mazepress_base::excerpt::excerpt;
use mazepress_base::keyword;
use mazepress_base::message::Quoted;
use mazepress_base::text::in_ascii;
use serde_json::Value;

use super::{OptionValue, Takes, scalar};
use crate::messages::ValueError;
use crate::spec::paper::{Length, Paper, decimal};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Whole<const LEAST: u32, const MOST: u32>(pub u32);

impl<const LEAST: u32, const MOST: u32> OptionValue for Whole<LEAST, MOST> {
    const TAKES: Takes = Takes::Whole(LEAST, MOST);

    fn read(value: &Value) -> Result<Self> {
        let text = scalar(value)?;
        match in_ascii(&text).parse() {
            Ok(number) if (LEAST..=MOST).contains(&number) => Ok(Self(number)),
            parsed
                if parsed != Ok(0)
                    && text.bytes().all(|byte| byte.is_ascii_digit())
                    && !parsed.as_ref().is_ok_and(|&number| number < LEAST) =>
            {
                Err(ValueError::NumberTooLarge { text: excerpt(&text), most: MOST, least: LEAST }.into())
            }
            _ => {
                Err(ValueError::NotAWholeNumber { text: Quoted::new(&text), least: LEAST, most: MOST }.into())
            }
        }
    }

    fn write(&self) -> Value {
        self.0.into()
    }
}

/// The number of cards on a page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PerPage(pub u32);

impl PerPage {
    pub const ALL: [u32; 5] = [1, 2, 4, 6, 9];
    const NAMES: &[&str] = &["1", "2", "4", "6", "9"];
}

impl OptionValue for PerPage {
    const TAKES: Takes = Takes::Choice(Self::NAMES);

    fn read(value: &Value) -> Result<Self> {
        keyword::position(&scalar(value)?, Self::NAMES).map(|index| Self(Self::ALL[index]))
    }

    fn write(&self) -> Value {
        self.0.into()
    }
}

/// A number from 0 to 1, held in thousandths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share(pub u16);

impl Share {
    pub(crate) fn fraction(self) -> f64 {
        f64::from(self.0) / 1000.0
    }
}

impl OptionValue for Share {
    const TAKES: Takes = Takes::Share;

    fn read(value: &Value) -> Result<Self> {
        let text = scalar(value)?;
        let share =
            text.strip_suffix('%').map_or_else(|| decimal(&text), |percent| Some(decimal(percent)? / 100.0));
        let share = share
            .filter(|share| (0.0..=1.0).contains(share))
            .map(|share| Self((share * 1000.0).round() as u16));
        share.ok_or_else(|| Error::from(ValueError::NotAShare { text: Quoted::new(&text) }))
    }

    fn write(&self) -> Value {
        self.fraction().into()
    }
}

/// A size in cells.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct Dimensions {
    pub(crate) columns: u32,
    pub rows: u32,
}

impl OptionValue for Dimensions {
    const TAKES: Takes = Takes::Text("WxH");

    fn read(value: &Value) -> Result<Self> {
        let text = scalar(value)?;
        let ascii = in_ascii(&text);
        let (columns, rows) = ascii.split_once(['x', 'X', '×', '*']).unwrap_or((&ascii, &ascii));
        let side = |side: &str| match side.trim().parse::<u32>() {
            Ok(cells) if cells > 0 => Ok(cells),
            Err(cause) if *cause.kind() == std::num::IntErrorKind::PosOverflow => Ok(u32::MAX),
            _ => Err(Error::from(ValueError::NotASize { text: Quoted::new(&text) })),
        };
        Ok(Self { columns: side(columns)?, rows: side(rows)? })
    }

    fn write(&self) -> Value {
        format!("{}x{}", self.columns, self.rows).into()
    }
}

impl OptionValue for Length {
    const TAKES: Takes = Takes::Text("LENGTH");

    fn read(value: &Value) -> Result<Self> {
        Self::parse(&scalar(value)?)
    }

    fn write(&self) -> Value {
        self.spelling().into()
    }
}

impl OptionValue for Paper {
    const TAKES: Takes = Takes::Text("PAPER");

    fn read(value: &Value) -> Result<Self> {
        Self::parse(&scalar(value)?)
    }

    fn write(&self) -> Value {
        self.spelling().into()
    }
}
