//! The ways in which an answer is written.

use super::Exact;

const MOST_PLACES: u32 = 5;
const MINUTES_ON_A_CLOCK: i64 = 720;

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Currency {
    Pounds,
    Dollars,
    Euros,
}

impl Currency {
    /// `amount` is in pence or in cents.
    pub fn write(self, amount: i64) -> String {
        let [whole, part] = [["£", "p"], ["$", "¢"], ["€", "c"]][self as usize];
        match (amount / 100, amount % 100) {
            (0, parts) => format!("{parts}{part}"),
            (wholes, 0) => format!("{whole}{wholes}"),
            (wholes, parts) => format!("{whole}{wholes}.{parts:02}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Style {
    /// A whole number that is not below 0.
    Whole,
    Integer,
    Decimal,
    /// A fraction in its lowest terms, with any whole part before it.
    Mixed,
    Percent,
    Money(Currency),
    /// Minutes from twelve o'clock.
    Time,
    Unit(&'static str),
    Words,
}

pub(super) fn signed(number: i64) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, number.abs())
}

/// A negative number that follows a sign has brackets.
pub(super) fn operand(number: i64) -> String {
    if number < 0 { format!("({})", signed(number)) } else { signed(number) }
}

/// Writes a number of tenths, hundredths or the like, with any zeros at its end.
pub(super) fn with_places(parts: i64, places: u32) -> String {
    let (one, width) = (10i64.pow(places), places as usize);
    if places == 0 { parts.to_string() } else { format!("{}.{:0width$}", parts / one, parts % one) }
}

/// Gives `None` for a number that has too many places.
pub(super) fn decimal(number: Exact) -> Option<String> {
    let places = (0..=MOST_PLACES).find(|&places| 10i64.pow(places) % number.denom() == 0)?;
    Some(with_places((number * 10i64.pow(places)).to_integer(), places))
}

pub(super) fn mixed(number: Exact) -> String {
    match (number.to_integer(), number.fract()) {
        (wholes, _) if number.is_integer() => wholes.to_string(),
        (0, part) => part.to_string(),
        (wholes, part) => format!("{wholes} {part}"),
    }
}

impl Style {
    /// Gives `None` for a number that would stand out among the others, as a fraction would among whole numbers.
    pub(super) fn write(self, number: Exact) -> Option<String> {
        let whole = number.is_integer().then(|| number.to_integer());
        match self {
            Self::Integer => whole.map(signed),
            Self::Whole => whole.filter(|&whole| whole >= 0).map(signed),
            Self::Time => whole.map(|minutes| {
                let minutes = (minutes - 60).rem_euclid(MINUTES_ON_A_CLOCK);
                format!("{}:{:02}", minutes / 60 + 1, minutes % 60)
            }),
            _ if *number.numer() <= 0 => None,
            Self::Decimal => decimal(number),
            Self::Mixed => Some(mixed(number)),
            Self::Percent => Some(decimal(number * 100)? + "%"),
            Self::Money(currency) => Some(currency.write(whole?)),
            Self::Unit(unit) => Some(format!("{} {unit}", whole?)),
            Self::Words => None,
        }
    }
}
