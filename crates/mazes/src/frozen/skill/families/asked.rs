//! What a box asks. A sheet sets it in its own language, and a manifest has it as plain English.

use std::fmt;

use super::Currency;

#[derive(Clone, Debug, PartialEq)]
pub enum Asked {
    /// It is the same in every language, but for its decimal mark.
    Sum(String),
    /// These are a teacher's words, or English ones that are the subject.
    Words(String),
    /// A fraction or a percentage of a number.
    Of(String, i64),
    Nearest {
        number: String,
        unit: String,
    },
    Double(i64),
    Half(i64),
    /// The worth of the digit that is this many bytes into a number.
    Digit {
        number: String,
        at: usize,
    },
    Convert {
        fraction: String,
        to_percent: bool,
    },
    Change {
        paid: String,
        cost: String,
    },
    Clock {
        hour: i64,
        minute: i64,
    },
    Coins(Currency, Vec<i64>),
    Shaded {
        parts: i64,
        of: i64,
    },
    Blocks(i64),
    /// Its sides are in centimetres, and it asks for the perimeter if not for the area.
    Rectangle {
        sides: [i64; 2],
        is_area: bool,
    },
}

impl fmt::Display for Asked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sum(text) | Self::Words(text) => f.write_str(text),
            Self::Of(part, whole) => write!(f, "{part} of {whole}"),
            Self::Nearest { number, unit } => write!(f, "{number} to the nearest {unit}"),
            Self::Double(number) => write!(f, "double {number}"),
            Self::Half(number) => write!(f, "half of {number}"),
            Self::Digit { number, at } => write!(f, "the {} in {number}", &number[*at..=*at]),
            Self::Convert { fraction, to_percent } => {
                write!(f, "{fraction} as a {}", if *to_percent { "percentage" } else { "decimal" })
            }
            Self::Change { paid, cost } => write!(f, "change from {paid} for {cost}"),
            Self::Clock { hour, minute } => write!(f, "{hour}:{minute:02}"),
            Self::Coins(currency, coins) => {
                f.write_str(&Vec::from_iter(coins.iter().map(|&coin| currency.write(coin))).join(" + "))
            }
            Self::Shaded { parts, of } => write!(f, "{parts}/{of}"),
            Self::Blocks(number) => write!(f, "{number}"),
            Self::Rectangle { sides: [width, height], is_area } => {
                write!(f, "{} of {width} cm by {height} cm", if *is_area { "area" } else { "perimeter" })
            }
        }
    }
}
