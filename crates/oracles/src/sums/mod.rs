//! Works out a question from its label alone, exactly, and what each named mistake would give for it.

mod exact;
mod mistakes;

pub use exact::Exact;
use exact::{Token, over, tokens, whole, work_out};

const RIGHTLY: &[&str] = &["^*", "×÷", "+−"];

pub struct Question<'a> {
    skill: &'a str,
    label: &'a str,
    tokens: Vec<Token>,
    numbers: Vec<Exact>,
    pub answer: Exact,
}

fn numbers_in(tokens: &[Token]) -> Vec<Exact> {
    tokens
        .iter()
        .filter_map(|token| if let Token::Number(number) = token { Some(*number) } else { None })
        .collect()
}

/// A time is in minutes. A remainder counts for a share of `divisor`.
pub fn worth(text: &str, divisor: Exact) -> Option<Exact> {
    if let Some((hours, minutes)) = text.split_once(':') {
        return Some(whole(hours.parse::<i128>().ok()? * 60 + minutes.parse::<i128>().ok()?));
    }
    match numbers_in(&tokens(text))[..] {
        [times, left] if text.contains(" r ") => Some(times + left / divisor),
        [number] => Some(number / if text.ends_with('%') { 100 } else { 1 }),
        _ => None,
    }
}

fn unit(name: &str) -> Option<Exact> {
    let prefix = name.strip_suffix(['m', 'g', 'L'])?;
    [("", 1000), ("k", 1_000_000), ("c", 10), ("m", 1)]
        .into_iter()
        .find(|known| known.0 == prefix)
        .map(|known| whole(known.1))
}

fn answer(label: &str, tokens: &[Token], numbers: &[Exact]) -> Option<Exact> {
    let words: Vec<&str> = label.split(' ').collect();
    Some(match (&words[..], numbers) {
        ([time], _) if time.contains(':') => worth(time, whole(1))?,
        ([root], [square]) if root.starts_with('√') => {
            (0..100).map(whole).find(|&root| root * root == *square)?
        }
        (["double", _], &[number]) => number * 2,
        (["half", "of", _], &[number]) => number / 2,
        ([part, "of", _], &[_, all]) => worth(part, whole(1))? * all,
        ([_, "to", "the", "nearest", _], &[number, unit]) => unit * (number / unit + over(1, 2)).floor(),
        (["the", digit, "in", number], &[worth, _]) if number.matches(digit).count() == 1 => {
            let (at, point) = (number.find(digit)? as i128, number.find('.').unwrap_or(number.len()) as i128);
            if at < point {
                worth * whole(10).power(point - at - 1)
            } else {
                worth / whole(10).power(at - point)
            }
        }
        (["change", ..], &[paid, cost]) => paid - cost,
        (["area", ..], &[width, height]) => width * height,
        (["perimeter", ..], &[width, height]) => width + height + width + height,
        ([_, from, "=", "□", to], &[amount]) => amount * unit(from)? / unit(to)?,
        _ => match tokens.split(|token| *token == Token::Sign('=')).collect::<Vec<_>>()[..] {
            [left, right] => {
                // Every equation is a straight line, so two trials find where it crosses.
                let gap = |x| Some(work_out(left, RIGHTLY, whole(x))? - work_out(right, RIGHTLY, whole(x))?);
                gap(0)? / (gap(0)? - gap(1)?)
            }
            _ => work_out(tokens, RIGHTLY, whole(0))?,
        },
    })
}

impl<'a> Question<'a> {
    pub fn read(skill: &'a str, label: &'a str) -> Option<Self> {
        let tokens = tokens(label);
        let numbers = numbers_in(&tokens);
        Some(Self { skill, label, answer: answer(label, &tokens, &numbers)?, tokens, numbers })
    }

    pub fn worth(&self, offered: &str) -> Option<Exact> {
        worth(offered, self.numbers.last().copied().unwrap_or(whole(1)))
    }

    /// A fraction must be in its lowest terms, unless it is read off a picture.
    pub fn is_right(&self, offered: &str) -> bool {
        let terms = offered.rsplit(' ').next().and_then(|part| part.split_once('/'));
        let is_lowest = terms.is_none_or(|(_, bottom)| bottom.parse() == Ok(self.answer.bottom));
        self.worth(offered) == Some(self.answer) && (is_lowest || self.skill == "fraction pictures")
    }

    /// Whether it has the marks of its skill.
    pub fn belongs(&self) -> bool {
        let has = |mark: &str| self.label.contains(mark);
        let (name, rest) = self.skill.split_once(' ').unwrap_or((self.skill, ""));
        let is_of_sort = match rest {
            "fractions" => has("/"),
            "decimals" => has("."),
            "integers" => self.numbers.iter().any(|number| number.top < 0),
            "gbp" | "usd" | "eur" => self.label.contains(match rest {
                "gbp" => ['£', 'p'],
                "usd" => ['$', '¢'],
                _ => ['€', 'c'],
            }),
            "hours" | "half" | "quarters" | "5 minutes" => {
                self.answer.top % [60, 30, 15, 5]["hour half quar 5 mi".find(&rest[..4]).unwrap_or(0) / 5]
                    == 0
            }
            _ => rest.rsplit_once("to ").is_none_or(|(_, most)| {
                self.numbers.iter().all(|number| Ok(number.top) <= most.parse().map_err(drop))
            }),
        };
        is_of_sort
            && match name {
                "add" => has(" + "),
                "subtract" => has(" − "),
                "multiply" => has(" × "),
                "divide" | "remainders" => has(" ÷ "),
                "round" => self.label.ends_with(&format!("nearest {rest}")),
                "equations" => {
                    self.label.matches('x').count() == 1 + usize::from(rest == "both sides")
                        && self.answer.bottom == 1
                }
                "area" | "perimeter" if rest.is_empty() => has(name),
                _ => true,
            }
    }
}
