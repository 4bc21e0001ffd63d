//! Exact fractions, and the numbers and signs of a text.

use std::cmp::Ordering;
use std::ops::{Add, Div, Mul, Sub};

/// It is in its lowest terms. One with no value has a bottom of 0.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Exact {
    pub top: i128,
    pub bottom: i128,
}

pub(super) fn common_factor(first: i128, second: i128) -> i128 {
    if second == 0 { first.abs() } else { common_factor(second, first % second) }
}

pub(super) fn over(top: i128, bottom: i128) -> Exact {
    let factor = common_factor(top, bottom).max(1) * if bottom < 0 { -1 } else { 1 };
    Exact { top: top / factor, bottom: bottom / factor }
}

pub(super) fn whole(number: i128) -> Exact {
    over(number, 1)
}

macro_rules! operations {
    ($($operation:ident $method:ident |$a:ident, $b:ident| $result:expr;)+) => {$(
        impl $operation for Exact {
            type Output = Self;

            fn $method(self, $b: Self) -> Self {
                let $a = self;
                $result
            }
        }

        impl $operation<i128> for Exact {
            type Output = Self;

            fn $method(self, other: i128) -> Self {
                self.$method(whole(other))
            }
        }
    )+};
}

operations! {
    Add add |a, b| over(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom);
    Sub sub |a, b| over(a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom);
    Mul mul |a, b| over(a.top * b.top, a.bottom * b.bottom);
    Div div |a, b| over(a.top * b.bottom, a.bottom * b.top);
}

impl PartialOrd for Exact {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        (self.top * other.bottom).partial_cmp(&(other.top * self.bottom))
    }
}

impl Exact {
    pub fn floor(self) -> i128 {
        self.top.div_euclid(self.bottom)
    }

    pub fn part(self) -> Self {
        self - self.floor()
    }

    pub fn abs(self) -> Self {
        over(self.top.abs(), self.bottom)
    }

    pub fn power(self, times: i128) -> Self {
        (0..times).fold(whole(1), |product, _| product * self)
    }

    /// Counts its decimal places.
    pub fn places(self) -> i128 {
        (0..9).find(|&places| (self * whole(10).power(places)).bottom == 1).unwrap_or(9)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token {
    Number(Exact),
    Sign(char),
}

fn number(text: &str) -> Option<Exact> {
    if let Some((top, bottom)) = text.split_once('/') {
        return Some(number(top)? / number(bottom)?);
    }
    let (wholes, places) = text.split_once('.').unwrap_or((text, ""));
    Some(whole([wholes, places].concat().parse().ok()?) / whole(10).power(places.len() as i128))
}

/// Words and units are passed over. A mixed number is one token, and money is in its small coins.
pub(super) fn tokens(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    for word in
        text.replace("x/", "x ÷ ").replace('(', "( ").replace(')', " )").replace('^', " ^ ").split(' ')
    {
        let digits = word.trim_matches(|mark: char| !mark.is_ascii_digit());
        let sign = if word.starts_with('−') { -1 } else { 1 }
            * if word.starts_with(['£', '$', '€']) { 100 } else { 1 };
        match (number(digits), tokens.last_mut()) {
            (Some(part), Some(Token::Number(wholes))) if digits.contains('/') => *wholes = *wholes + part,
            (Some(number), _) => {
                tokens.push(Token::Number(number * sign));
                tokens.extend(
                    word.ends_with('x').then_some([Token::Sign('×'), Token::Sign('x')]).into_iter().flatten(),
                );
            }
            (None, _) => {
                tokens.extend(word.parse().ok().filter(|&mark| "+−×÷^()=x□".contains(mark)).map(Token::Sign))
            }
        }
    }
    tokens
}

/// Works by the shunting yard. A sign of an earlier rank binds more tightly, and `unknown` stands for x or a gap.
pub(super) fn work_out(tokens: &[Token], ranks: &[&str], unknown: Exact) -> Option<Exact> {
    let (mut numbers, mut signs) = (Vec::<Exact>::new(), Vec::new());
    let rank = |sign: char| ranks.iter().position(|rank| rank.contains(sign)).unwrap_or(ranks.len());
    for token in [Token::Sign('(')].iter().chain(tokens).chain(&[Token::Sign(')')]) {
        match *token {
            Token::Number(number) => numbers.push(number),
            Token::Sign('x' | '□') => numbers.push(unknown),
            Token::Sign('(') => signs.push('('),
            Token::Sign(sign) => {
                while let Some(last) = signs.pop_if(|last| *last != '(' && rank(*last) <= rank(sign)) {
                    let (right, left) = (numbers.pop()?, numbers.pop()?);
                    numbers.push(match last {
                        '+' => left + right,
                        '−' => left - right,
                        '÷' => left / right,
                        '^' => left.power(right.top),
                        _ => left * right,
                    });
                }
                if sign == ')' { _ = signs.pop()? } else { signs.push(sign) }
            }
        }
    }
    numbers.pop().filter(|_| numbers.is_empty() && signs.is_empty())
}
