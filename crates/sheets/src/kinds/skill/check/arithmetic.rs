//! Works a question out exactly from its label, as the manifest has that.

use num_rational::Rational64 as Exact;

/// Each is worth so many of the smallest of its sort. A longer name comes before any that begins it.
const UNITS: [(&str, i64); 12] = [
    ("cm²", 1),
    ("mm", 1),
    ("cm", 10),
    ("km", 1_000_000),
    ("mL", 1),
    ("kg", 1000),
    ("m", 1000),
    ("g", 1),
    ("L", 1000),
    ("p", 1),
    ("c", 1),
    ("¢", 1),
];

struct Reader<'a> {
    rest: &'a str,
    /// This stands in for x, and for a gap.
    unknown: Exact,
}

impl Reader<'_> {
    fn takes(&mut self, mark: &str) -> bool {
        self.rest.trim_start().strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn sum(&mut self) -> Option<Exact> {
        let mut total = self.product()?;
        while let Some(sign) = [("+", 1), ("−", -1)].into_iter().find(|(sign, _)| self.takes(sign)) {
            total += self.product()? * sign.1;
        }
        Some(total)
    }

    fn product(&mut self) -> Option<Exact> {
        let mut total = self.term()?;
        loop {
            if self.takes("×") || self.takes("of") {
                total *= self.term()?;
            } else if self.takes("÷") {
                total /= self.term().filter(|by| *by.numer() != 0)?;
            } else {
                return Some(total);
            }
        }
    }

    /// Reads a number with all that binds to it.
    fn term(&mut self) -> Option<Exact> {
        if let Some((_, by)) = [("−", -1), ("£", 100), ("$", 100), ("€", 100), ("double", 2)]
            .into_iter()
            .find(|(mark, _)| self.takes(mark))
        {
            return Some(self.term()? * by);
        }
        let mut value = self.number()?;
        if self
            .rest
            .strip_prefix(' ')
            .is_some_and(|rest| rest.starts_with(|mark: char| mark.is_ascii_digit()))
        {
            value += self.term()?;
        } else if self.takes("/") {
            value /= self.number().filter(|by| *by.numer() != 0)?;
        } else if self.takes("^") {
            value = value.pow(self.number()?.to_integer() as i32);
        } else if self.takes("x") {
            value *= self.unknown;
        } else if self.takes("%") {
            value /= 100;
        }
        Some(value * UNITS.into_iter().find(|(unit, _)| self.takes(unit)).map_or(1, |(_, worth)| worth))
    }

    fn number(&mut self) -> Option<Exact> {
        if self.takes("(") {
            return self.sum().filter(|_| self.takes(")"));
        } else if self.takes("x") || self.takes("□") {
            return Some(self.unknown);
        } else if self.takes("half") {
            return Some(Exact::new(1, 2));
        } else if self.takes("√") {
            let square = self.number()?.to_integer();
            return Some(square.isqrt()).filter(|root| root * root == square).map(Exact::from);
        }
        let text = self.rest.trim_start();
        let (digits, rest) = text
            .split_at(text.find(|mark: char| !mark.is_ascii_digit() && mark != '.').unwrap_or(text.len()));
        let places = digits.split_once('.').map_or(0, |(_, places)| places.len());
        self.rest = rest;
        Some(Exact::new(digits.replace('.', "").parse().ok()?, 10i64.pow(places as u32)))
    }
}

fn value_with(text: &str, unknown: Exact) -> Option<Exact> {
    let mut reader = Reader { rest: text, unknown };
    reader.sum().filter(|_| reader.rest.is_empty())
}

fn value(text: &str) -> Option<Exact> {
    value_with(text, 0.into())
}

fn answer(question: &str) -> Option<Exact> {
    Some(match question.split(' ').collect::<Vec<_>>()[..] {
        [number, "to", "the", "nearest", unit] => (value(number)? / value(unit)?).round() * value(unit)?,
        ["the", digit, "in", number] => {
            value(&number.replace(|mark: char| mark != '.' && !digit.contains(mark), "0"))?
        }
        [fraction, "as", "a", _] => value(fraction)?,
        ["change", "from", paid, "for", cost] => value(paid)? - value(cost)?,
        ["area", "of", width, "cm", "by", height, "cm"] => value(width)? * value(height)?,
        ["perimeter", "of", width, "cm", "by", height, "cm"] => {
            value(&format!("2 × ({width} cm + {height} cm)"))?
        }
        _ => value(question)?,
    })
}

/// Where an answer `must_be_lowest`, one of the right value in larger terms is wrong.
pub(super) fn is_right(question: &str, offered: &str, must_be_lowest: bool) -> Option<bool> {
    if question.contains(':') {
        return Some(question == offered);
    }
    if let Some((left, right)) = question.split_once(" = ") {
        return Some(value_with(left, value(offered)?)? == value_with(right, value(offered)?)?);
    }
    let given = match offered.split_once(" r ") {
        Some((times, left)) => value(times)? + value(left)? / value(question.split_once('÷')?.1)?,
        None => value(offered)?,
    };
    Some(given == answer(question)? && (!must_be_lowest || given.to_string() == offered))
}
