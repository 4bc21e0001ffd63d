//! What a teacher's answer is worth, so that one value is never both the right answer and a wrong one.

use unicode_normalization::UnicodeNormalization;

use super::are_alike;

/// Each unit is listed by its names, with what it measures and how many of that measure's smallest unit it is.
const UNITS: [(&str, &str, i64); 26] = [
    ("month|months", "month", 1),
    ("year|years", "month", 12),
    ("°|deg|degree|degrees", "°", 1),
    ("%|percent|per cent", "", 1),
    ("p|pence|penny", "£", 1),
    ("£|pound|pounds", "£", 100),
    ("c|¢|ct|cent|cents", "$", 1),
    ("$|dollar|dollars|€|euro|euros", "$", 100),
    ("mm|millimetre|millimetres|millimeter|millimeters", "m", 1),
    ("cm|centimetre|centimetres|centimeter|centimeters", "m", 10),
    ("m|metre|metres|meter|meters", "m", 1000),
    ("km|kilometre|kilometres|kilometer|kilometers", "m", 1_000_000),
    ("in|inch|inches", "in", 1),
    ("ft|foot|feet", "in", 12),
    ("yd|yard|yards", "in", 36),
    ("mg", "g", 1),
    ("g|gram|grams", "g", 1000),
    ("kg|kilogram|kilograms", "g", 1_000_000),
    ("ml|millilitre|millilitres|milliliter|milliliters", "l", 1),
    ("cl", "l", 10),
    ("l|litre|litres|liter|liters", "l", 1000),
    ("s|sec|secs|second|seconds", "s", 1),
    ("min|mins|minute|minutes", "s", 60),
    ("h|hr|hrs|hour|hours", "s", 3600),
    ("day|days", "s", 86_400),
    ("week|weeks", "s", 604_800),
];
const NUMBER_WORDS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen \
    fifteen sixteen seventeen eighteen nineteen twenty";
/// These are the zeros of Arabic, Persian, Devanagari and Bengali. Each is followed by its other digits.
const OTHER_ZEROS: [u32; 4] = [0x660, 0x6f0, 0x966, 0x9e6];
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
/// A longer text is no number, and this bounds the ways in which one can be read.
const LONGEST: usize = 40;
const MOST_READINGS: usize = 8;

/// A top and a bottom, which is not zero.
#[derive(Clone, Copy)]
struct Ratio(i64, i64);

impl Ratio {
    fn equals(self, other: Self) -> bool {
        i128::from(self.0) * i128::from(other.1) == i128::from(other.0) * i128::from(self.1)
    }

    /// Gives `None` for a result that is too large, or that has no value.
    fn with(self, sign: char, Self(top, bottom): Self) -> Option<Self> {
        let ratio = match sign {
            '+' => Self(
                self.0.checked_mul(bottom)?.checked_add(top.checked_mul(self.1)?)?,
                self.1.checked_mul(bottom)?,
            ),
            '-' => self.with('+', Self(top.checked_neg()?, bottom))?,
            '*' => Self(self.0.checked_mul(top)?, self.1.checked_mul(bottom)?),
            '/' => self.with('*', Self(bottom, top))?,
            _ => {
                let power = u32::try_from(top.unsigned_abs()).ok().filter(|_| bottom == 1)?;
                let [over, under] = [self.0.checked_pow(power)?, self.1.checked_pow(power)?];
                if top < 0 { Self(under, over) } else { Self(over, under) }
            }
        };
        (ratio.1 != 0).then_some(ratio)
    }
}

/// Writes a text with one spelling for each digit and sign.
fn plainly(text: &str) -> String {
    let (mut plain, mut was_raised) = (String::new(), false);
    for mark in text.to_lowercase().chars() {
        let is_raised = RAISED.contains(mark);
        let digit =
            OTHER_ZEROS.iter().find_map(|zero| char::from_digit(u32::from(mark).checked_sub(*zero)?, 10));
        plain.extend((is_raised && !was_raised).then_some('^'));
        // The half in 1½ must not join the 1.
        plain.extend(matches!(mark, '¼'..='¾' | '⅐'..='⅞').then_some(' '));
        plain.extend(std::iter::once(digit.unwrap_or(mark)).nfkc().map(|mark| match mark {
            '−' | '–' => '-',
            '×' => '*',
            '÷' | '⁄' => '/',
            other => other,
        }));
        was_raised = is_raised;
    }
    plain.replace(" x ", "*")
}

/// A comma or a point may mark the thousands or the decimals, so 1,000 has two readings.
fn figures(text: &str) -> Vec<Ratio> {
    let digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?;
    let whole = |text: &str| {
        let mut groups = text.split([',', '.', ' ', '\'', '’']);
        let first = groups.next()?;
        let rest: Vec<&str> = groups.collect();
        let is_grouped = rest.last().is_none_or(|last| last.len() == 3 && !first.starts_with('0'));
        is_grouped.then(|| digits(&[first, &rest.concat()].concat()))?
    };
    let decimal = || {
        let (units, places) = text.rsplit_once([',', '.'])?;
        let units = if units.is_empty() { 0 } else { whole(units)? };
        Ratio(units, 1).with('+', Ratio(digits(places)?, 10i64.checked_pow(places.len() as u32)?))
    };
    let in_words = || NUMBER_WORDS.split(' ').position(|word| word == text).map(|number| number as i64);
    whole(text).or_else(in_words).map(|number| Ratio(number, 1)).into_iter().chain(decimal()).collect()
}

/// Gives each value that a number or a sum with no brackets could have.
fn values(text: &str) -> Vec<Ratio> {
    let text = text.trim();
    let combined = |at: usize, sign: char| {
        let right = values(&text[at + 1..]);
        let left = if at == 0 && "+-".contains(sign) { vec![Ratio(0, 1)] } else { values(&text[..at]) };
        let each =
            left.into_iter().flat_map(|left| right.iter().filter_map(move |&second| left.with(sign, second)));
        each.take(MOST_READINGS).collect()
    };
    let last_of = |signs: &str| {
        let is_between = |at: usize| !text[..at].trim_end().ends_with(['+', '-', '*', '/', '^']);
        text.char_indices().rfind(|&(at, mark)| signs.contains(mark) && is_between(at))
    };
    let of_mixed_number = || {
        let (whole, part) = text.rsplit_once(' ')?;
        let is_mixed = part.contains('/') && !part.starts_with('/') && !figures(whole.trim_end()).is_empty();
        is_mixed.then_some((whole.len(), '+'))
    };
    let split = last_of("+-").or_else(of_mixed_number).or_else(|| last_of("*/")).or_else(|| last_of("^"));
    split.map_or_else(|| figures(text), |(at, sign)| combined(at, sign))
}

/// Gives each worth that a text could have, with what it measures.
fn worths(text: &str) -> Vec<(Ratio, String)> {
    if text.len() > LONGEST {
        return Vec::new();
    }
    let plain = plainly(text);
    let text = plain.rsplit('=').next().unwrap_or_default().trim();
    let of_clock = || {
        let (hours, minutes) = text.split_once(':').filter(|(_, minutes)| minutes.len() == 2)?;
        let minutes = i64::from(hours.parse::<u8>().ok()?) * 60 + i64::from(minutes.parse::<u8>().ok()?);
        Some((Ratio(minutes, 1), ":".into()))
    };
    let of_two_units = || {
        let unit = text.find(char::is_alphabetic)?;
        let (large, small) = text.split_at(unit + text[unit..].find(|mark: char| mark.is_ascii_digit())?);
        let [(large, measure), (small, other)] =
            [in_one_unit(large.trim()).pop()?, in_one_unit(small).pop()?];
        Some((large.with('+', small).filter(|_| measure == other)?, measure))
    };
    in_one_unit(text).into_iter().chain(of_clock()).chain(of_two_units()).collect()
}

/// An unknown unit measures only itself.
fn in_one_unit(text: &str) -> Vec<(Ratio, String)> {
    let (number, unit) = match text.find(['£', '$', '€']) {
        Some(at) => {
            let sign = &text[at..text.ceil_char_boundary(at + 1)];
            (text.replace(sign, ""), sign)
        }
        None => {
            let is_unit = |mark: char| mark.is_alphabetic() || "%¢°".contains(mark);
            let at = text.find(is_unit).filter(|&at| at > 0).unwrap_or(text.len());
            (text[..at].to_owned(), &text[at..])
        }
    };
    let (measure, size) = match UNITS.iter().find(|known| known.0.split('|').any(|name| name == unit)) {
        Some((_, "", _)) => ("", Ratio(1, 100)),
        Some(&(_, measure, size)) => (measure, Ratio(size, 1)),
        None => (unit, Ratio(1, 1)),
    };
    values(&number).into_iter().filter_map(|value| Some((value.with('*', size)?, measure.into()))).collect()
}

/// Gives a number with its last two digits swapped, if that is another of the same length.
pub(super) fn swapped(number: u32) -> Option<u32> {
    let (tens, units) = (number / 10 % 10, number % 10);
    (number >= 10 && tens != units && (units > 0 || number >= 100))
        .then(|| number / 100 * 100 + units * 10 + tens)
}

/// Gives the likeliest worth of a text, with what it measures.
pub(super) fn amount(text: &str) -> Option<(f64, String)> {
    worths(text).into_iter().next().map(|(Ratio(top, bottom), measure)| (top as f64 / bottom as f64, measure))
}

/// Whether a child who gave one answer could rightly give the other, as with 50p and £0.50.
pub(super) fn are_worth_the_same(first: &str, second: &str) -> bool {
    let [first, second] = [first, second].map(|text| text.strip_suffix('.').unwrap_or(text));
    let is_plain = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let are_equal = || {
        let others = worths(second);
        worths(first).iter().any(|one| others.iter().any(|other| one.1 == other.1 && one.0.equals(other.0)))
    };
    are_alike(first, second) || (!(is_plain(first) && is_plain(second)) && are_equal())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_group_has_one_worth_and_no_two_groups_share_one() {
        let groups: [&[&str]; 18] = [
            &["1000", "1,000", "1 000", "1\u{a0}000", "10³", "10^3", "1 x 10^3", "١٠٠٠"],
            &["1234567.5", "1,234,567.5", "1.234.567,50", "12,34,567.5"],
            &["½", "0.5", ".5", "0,50", "1/2", "2 / 4", "50%", "50 %", "2⁻¹", "1 ÷ 2"],
            &["1 1/2", "3/2", "1½", "1 ½", "1.5", "150%"],
            &["-1 1/2", "−1.5", "-3/2"],
            &["50p", "£0.50", "50 pence", "£½"],
            &["$2", "200¢", "$2.00", "2 dollars"],
            &["1.5 m", "150cm", "1500 mm", "1½ metres", "1m 50cm"],
            &["90°", "90 degrees"],
            &["2 kg", "2000 g", "2,000g"],
            &["90 min", "1.5 hours"],
            &["14", "fourteen", "2 + 3 × 4", "x = 14", "20 - 4 - 2", "14.0"],
            &["7 cm²", "7cm^2"],
            &["-4", "− 4", "2 × -2"],
            &["50"],
            &["3:30", "03:30"],
            &["1/0"],
            &["Paris", "PARIS", "Paris."],
        ];
        for (place, group) in groups.iter().enumerate() {
            for (other_place, others) in groups.iter().enumerate() {
                for (one, other) in group.iter().flat_map(|one| others.iter().map(move |other| (one, other)))
                {
                    assert_eq!(are_worth_the_same(one, other), place == other_place, "{one} and {other}");
                }
            }
        }
    }

    #[test]
    fn no_text_overflows_or_is_cut_inside_a_character() {
        for text in
            ["9^9^9^9", "9223372036854775807+1", "-", "^", "£", "€€", "1 /", " ½ ½", "0^-1", "é1", "="]
        {
            assert!(!are_worth_the_same(text, "7"), "{text}");
        }
    }
}
