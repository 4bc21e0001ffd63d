//! What a child would get by each mistake that a key can name.

use super::exact::{Exact, Token, common_factor, over, whole, work_out};
use super::{Question, RIGHTLY};

/// Writes two whole numbers in columns, and does each column alone.
fn in_columns(left: i128, right: i128, sign: i128) -> Exact {
    let width = left.max(right).to_string().len();
    let [left, right] = [left, right].map(|number| format!("{number:0width$}").into_bytes());
    let mut digits = left
        .iter()
        .zip(right)
        .map(|(&left, right)| (i128::from(left - b'0') + sign * i128::from(right - b'0')).abs());
    let first = digits.next().unwrap_or(0);
    whole(digits.fold(first, |number, digit| number * 10 + digit % 10))
}

fn read(text: &str) -> Exact {
    super::worth(text, whole(1)).unwrap_or(over(1, 0))
}

impl Question<'_> {
    pub fn is_given_by(&self, mistake: &str, offered: &str) -> bool {
        let Some(worth) = self.worth(offered) else { return false };
        if mistake == "not-finished" {
            return self.skill == "simplify fractions" && worth == self.answer;
        }
        let (name, label) = (self.skill.split(' ').next().unwrap_or_default(), self.label);
        let own = match name {
            "time" => self.of_clock(mistake),
            "money" | "change" => self.of_money(mistake),
            "place" | "blocks" | "round" => self.of_places(mistake),
            "equations" | "missing" => self.of_equation(mistake),
            "order" | "powers" | "roots" if self.skill != "powers of 10" => self.of_expression(mistake),
            _ if label.contains("cm by") || label.contains('□') => self.of_measures(mistake),
            _ if label.contains(" of ") && name != "half"
                || self.numbers.len() == 1 && label.contains('/') =>
            {
                self.of_part(mistake)
            }
            _ if label.contains('/') => self.of_fractions(mistake),
            _ => self.of_sum(mistake),
        };
        worth != self.answer && own.unwrap_or_else(|| self.of_any(mistake)).contains(&worth)
    }

    /// Gives its first number and its last, and -1 if it takes away.
    fn sides(&self) -> (Exact, Exact, i128) {
        (
            self.numbers[0],
            self.numbers[self.numbers.len() - 1],
            if self.label.contains(" − ") { -1 } else { 1 },
        )
    }

    fn of_any(&self, mistake: &str) -> Vec<Exact> {
        let (right, (a, b, _)) = (self.answer, self.sides());
        let divides = self.label.contains('÷') && !self.label.contains('=')
            || self.label.contains("□ ×")
            || self.label.contains("x =");
        // A step in a table is a step away from 0. In a written method it is one of the ones.
        let table = if self.skill == "multiply 2 digits" {
            whole(b.top % 10)
        } else if self.label.contains('=') {
            a
        } else {
            b.abs()
        };
        let step = if divides { whole(1) } else { table } * right.top.signum();
        let digits = format!("{:02}", right.top);
        let (front, [tens, ones]) = digits.as_bytes().split_last_chunk().unwrap();
        vec![match mistake {
            "one-under" => right - 1,
            "one-over" => right + 1,
            "two-under" => right - 2,
            "two-over" => right + 2,
            "ten-under" => right - 10,
            "ten-over" => right + 10,
            "fact-before" => right - step,
            "fact-after" => right + step,
            "two-facts-before" => right - step * 2,
            "two-facts-after" => right + step * 2,
            "point-left" | "place-too-low" => right / 10,
            "point-right" | "place-too-high" => right * 10,
            "wrong-sign" => right * -1,
            "swapped-digits" => read(str::from_utf8(&[front, &[*ones, *tens]].concat()).unwrap()),
            "added" | "added-shown" => a + b,
            "subtracted" | "subtracted-shown" => return vec![a - b, b - a],
            _ => return Vec::new(),
        }]
    }

    fn of_sum(&self, mistake: &str) -> Option<Vec<Exact>> {
        let (right, (a, b, sign)) = (self.answer, self.sides());
        let (scale, multiplies) = (whole(10).power(a.places().max(b.places())), self.label.contains('×'));
        let bare = |number: Exact| (number * whole(10).power(number.places())).top;
        let after_point = |number: Exact| (number.part() * whole(10).power(number.places())).top;
        let ([tens, ones], [b_tens, b_ones]) = ([a.top / 10, a.top % 10], [b.top / 10, b.top % 10]);
        let (carry, of_one) = (ones * b_ones / 10, |number: i128| right / a * number);
        Some(vec![match mistake {
            "dropped-carry" if multiplies => right - carry * 10,
            "dropped-carry" | "smaller-from-larger" => {
                in_columns((a * scale).top, (b * scale).top, sign) / scale
            }
            "forgot-exchange" if ones < b_ones => right + 10,
            "table-below" => a * (b - 1),
            "table-above" => a * (b + 1),
            "gave-divisor" => b,
            "carry-added-first" => {
                whole((tens + carry) * b_ones * 10 + ones * b_ones % 10 + a.top * b_tens * 10)
            }
            "carry-used-twice" => a * b_ones + (a * b_tens + carry * 10) * 10,
            "carry-written" => read(&format!("{}{}", tens * b.top, ones * b.top)),
            "tens-as-ones" if b_tens > 0 => a * b_tens + a * b_ones,
            "tens-as-ones" => b * tens + b * ones,
            "two-of-four-parts" => whole(tens * 10 * b_tens * 10 + ones * b_ones),
            "one-row" => a * b_ones,
            "only-ones" => of_one(ones) + tens * 10,
            "only-tens" => of_one(tens * 10) + ones,
            "went-past" => (b * (right.floor() + 1) - a) / b + right.floor() + 1,
            "counted-to-next" => (b * (right.floor() + 1) - a) / b + right.floor(),
            "remainder-dropped" => whole(right.floor()),
            "remainder-swapped" => whole(right.floor()) / b + a.top % b.top,
            "halved" => a / 2,
            "doubled" => a * 2,
            "added-two" => a + 2,
            "took-two" => a - 2,
            "odd-ten-lost" => whole(tens / 2 * 10 + ones / 2),
            "lined-up-right" => whole(bare(a) + sign * bare(b)).abs() / scale,
            "parts-apart" if multiplies => read(&format!("{}.{}", a.floor() * b.top, after_point(a) * b.top)),
            "parts-apart" => {
                read(&format!("{}.{}", a.floor() + sign * b.floor(), after_point(a) + sign * after_point(b)))
            }
            "point-ignored" if multiplies => whole(bare(a) * bare(b)),
            "point-ignored" => right * scale,
            "added-zeros" | "unchanged" => a,
            "only-wholes" => b * a.floor() + a.part(),
            "wrong-way" => a * a / right,
            "two-minuses" if sign < 0 && b.top < 0 => a - b.abs(),
            "wrong-direction" => a - (right - a),
            "first-sign-ignored" => a.abs() + b * sign,
            "zero-counted" if (a * right).top < 0 => right + a.top.signum(),
            _ => return None,
        }])
    }

    fn of_fractions(&self, mistake: &str) -> Option<Vec<Exact>> {
        let (right, (left, other, sign)) = (self.answer, self.sides());
        // Each is as it is written, which may not be in its lowest terms.
        let written = self.label.split(' ').filter_map(|word| word.split_once('/'));
        let written: Vec<[i128; 2]> =
            written.map(|(top, bottom)| [top, bottom].map(|term| term.parse().unwrap())).collect();
        let ([a, b], [c, d]) = (written[0], written[written.len() - 1]);
        let (common, wholes) = (b * d / common_factor(b, d), whole(left.floor() + sign * other.floor()));
        let [tops, bottoms] = [left.top * other.top, left.bottom * other.bottom];
        Some(vec![match (mistake, self.skill.split(' ').next()?) {
            ("added-bottoms", "multiply") => over(tops, left.bottom + other.bottom),
            ("added-bottoms", _) => wholes + over(a + sign * c, b + d),
            ("subtracted-bottoms", _) => wholes + over(a - c, b - d).abs(),
            ("multiplied-bottoms", _) => over(a + sign * c, b * d),
            ("multiplied-tops", _) => over(a * c, b),
            ("bottom-left-out", _) => whole(a + sign * c),
            ("smaller-from-larger", _) => wholes + (other.part() - left.part()),
            ("tops-unchanged", _) => wholes + over(a + sign * c, common).abs(),
            ("added-to-scale", _) => {
                wholes + (over(a + common - b, common) + over(c + common - d, common) * sign).abs()
            }
            ("kept-smaller-bottom", _) => wholes + over(a + sign * c, b.min(d)).abs(),
            ("wrong-tops-scaled", _) => wholes + (over(a, d) + over(c, b) * sign).abs(),
            ("wholes-left-out", _) => right - wholes,
            ("wholes-apart", "multiply") => over(a * c, b * d) + left.floor() * other.floor(),
            ("wholes-apart", _) => over(a * d, b * c) + over(left.floor(), other.floor()),
            ("cross-multiplied", _) => over(left.top * other.bottom, left.bottom * other.top),
            ("kept-bottom", _) if b == d => over(tops, b),
            ("added-tops", _) => over(left.top + other.top, bottoms),
            ("only-bottoms", _) => return Some(vec![over(left.top, bottoms), over(other.top, bottoms)]),
            ("not-inverted", _) => over(tops, bottoms),
            ("inverted-first", _) => whole(1) / right,
            ("inverted-both", _) => over(bottoms, tops),
            _ => return None,
        }])
    }

    /// These are of one fraction or percentage, alone or of a number.
    fn of_part(&self, mistake: &str) -> Option<Vec<Exact>> {
        let (right, (share, last, _)) = (self.answer, self.sides());
        let all = if self.numbers.len() == 2 { last } else { whole(1) };
        let terms = self.label.split(' ').next()?.split_once('/');
        let [top, bottom] =
            terms.map_or([0, 1], |(top, bottom)| [top, bottom].map(|term| term.parse::<i128>().unwrap()));
        let as_asked = |digits: String| {
            read(&if self.label.ends_with("percentage") { digits + "%" } else { format!("0.{digits}") })
        };
        let shared = common_factor(top, bottom);
        Some(vec![match mistake {
            "shaded-over-unshaded" => over(top, bottom - top),
            "counted-unshaded" | "other-part" => all - right,
            "counted-lines" => over(top, bottom + 1),
            "upside-down" => all / share,
            "one-part" => all / bottom,
            "divided-by-top" => all / top,
            "not-divided" => all * top,
            "gave-bottom" => whole(bottom),
            "took-bottom" => all - bottom,
            "only-top" => over(top / shared, bottom),
            "only-bottom" => over(top, bottom / shared),
            "took-same" => over(top - shared, bottom - shared),
            "different-divisors" => {
                return Some(
                    (2..bottom)
                        .filter(|by| bottom % by == 0)
                        .map(|by| over(top / shared, bottom / by))
                        .collect(),
                );
            }
            "divided-by-percent" => all / share,
            "took-percent" => all - share,
            "stopped-at-ten" => all / 10,
            "gave-percent" => share,
            "digits-copied" if self.label.ends_with("decimal") => read(&format!("{top}.{bottom}")),
            "digits-copied" => as_asked(format!("{top}{bottom}")),
            "bottom-as-answer" => as_asked(bottom.to_string()),
            "top-as-answer" => as_asked(top.to_string()),
            _ => return None,
        }])
    }

    fn of_places(&self, mistake: &str) -> Option<Vec<Exact>> {
        let (right, (a, b, _)) = (self.answer, self.sides());
        let number = self.label.rsplit(' ').next()?;
        let (down, nearest) = (b * (a / b).floor(), |unit: Exact| unit * (a / unit + over(1, 2)).floor());
        let (deciding, at) =
            (((a - down) / b * 10).floor(), number.replace('.', "").find(&a.top.to_string()));
        Some(vec![match mistake {
            "digit-itself" => a,
            "counted-from-left" => a * whole(10).power(at? as i128) / whole(10).power(b.places()),
            "rest-of-number" => b - right / a * 10 * (b / (right / a * 10)).floor(),
            "whole-number" => b,
            "counted-pieces" => whole(number.bytes().map(|digit| i128::from(digit - b'0')).sum()),
            "zero-left-out" => read(&number.replace('0', "")),
            "rounded-down" if deciding > 5 => down,
            "five-down" if deciding == 5 => down,
            "rounded-up" => down + b,
            "wrong-place" => return Some(vec![nearest(b * 10), nearest(b / 10)]),
            "lowered-digit" if deciding < 5 => down - b,
            "kept-digits" if deciding >= 5 => a + b,
            "zeros-left-off" => right / b,
            _ => return None,
        }])
    }

    fn of_clock(&self, mistake: &str) -> Option<Vec<Exact>> {
        let (hour, minute) = (self.answer.top / 60, self.answer.top % 60);
        let [hour, minute] = match mistake {
            "next-hour" => [hour + 1, minute],
            "long-hand-as-hour" => [minute / 5, 0],
            "hour-before" => [hour - 1, minute],
            "hands-swapped" => [minute / 5, (self.answer.top + 29) / 60 % 12 * 5],
            "minute-numeral" => [hour, if minute == 0 { 12 } else { minute / 5 }],
            "past-and-to" => [hour, 60 - minute],
            "half-and-oclock" => [hour, (minute + 30) % 60],
            "five-out" => [hour, minute + 5],
            _ => return Some(Vec::new()),
        };
        Some(vec![whole(if hour % 12 == 0 { 12 } else { hour % 12 } * 60 + minute)])
    }

    fn of_money(&self, mistake: &str) -> Option<Vec<Exact>> {
        let (right, (first, last, _), coins) = (self.answer, self.sides(), &self.numbers);
        let parts = last.top % 100;
        Some(vec![match mistake {
            "counted-coins" => whole(coins.len() as i128),
            "kept-step" => right - last + coins[coins.len() - 2],
            "wholes-as-small" => {
                work_out(&super::tokens(&self.label.replace(['£', '€'], "")), RIGHTLY, whole(0))?
            }
            "counted-on-in-ones" => first + (coins.len() as i128 - 1),
            "coin-twice" => return Some(coins.iter().map(|&coin| right + coin).collect()),
            "missed-coin" => return Some(coins.iter().map(|&coin| right - coin).collect()),
            "whole-too-many" => whole((first.top / 100 - last.top / 100) * 100 + 100 - parts),
            "ten-too-many" if parts % 10 > 0 => right + 10,
            "stopped-at-whole" => whole(right.top % 100),
            "smaller-from-larger" => in_columns(first.top, last.top, -1),
            "kept-parts" => whole(right.top - right.top % 100 + parts),
            "gave-price" => last,
            _ => return None,
        }])
    }

    fn of_measures(&self, mistake: &str) -> Option<Vec<Exact>> {
        let (right, (a, b, _)) = (self.answer, self.sides());
        Some(vec![match mistake {
            "factor-of-ten" => return Some(vec![right * 10, right / 10]),
            "wrong-way" => a * a / right,
            "ten-for-all" if right > a => a * 10,
            "ten-for-all" => a / 10,
            "unchanged" => a,
            "perimeter-for-area" => (a + b) * 2,
            "area-for-perimeter" => a * b,
            "two-sides" => a + b,
            "three-sides" => a + b + a,
            "one-side" if self.label.starts_with("area") => a * a,
            "one-side" => a * 4,
            "area-doubled" => right * 2,
            _ => return None,
        }])
    }

    fn of_equation(&self, mistake: &str) -> Option<Vec<Exact>> {
        // Each side is so many of the unknown, and a number.
        let mut sides = self.tokens.split(|token| *token == Token::Sign('=')).map(|side| {
            let [at_zero, at_one] = [0, 1].map(|x| work_out(side, RIGHTLY, whole(x)));
            Some((at_one? - at_zero?, at_zero?))
        });
        let ((a, b), (c, d)) = (sides.next()??, sides.next()??);
        let (first, last, _) = self.sides();
        Some(match mistake {
            "copied-number" => vec![first, last],
            "multiplied-shown" => vec![first * last],
            "divided-shown" => vec![first / last, last / first],
            "same-operation" if b.top == 0 => vec![d * a],
            "same-operation" => vec![(d + b) / (a - c)],
            "wrong-inverse" if a == whole(1) => vec![d / b],
            "wrong-inverse" if a.bottom > 1 => vec![d + a.bottom],
            "wrong-inverse" => vec![d - b - a],
            "gave-other-side" => vec![d],
            "one-step" => vec![d - b, d / a],
            "divided-first" => vec![d / a - b],
            "joined-terms" => vec![d / (a + b)],
            "x-terms-added" => vec![(d - b) / (a + c)],
            "x-term-ignored" => vec![(d - b) / a],
            "number-ignored" => vec![d / (a - c)],
            _ => return None,
        })
    }

    fn of_expression(&self, mistake: &str) -> Option<Vec<Exact>> {
        let (right, (a, b, _), all) = (self.answer, self.sides(), &self.tokens[..]);
        let by = |tokens: &[Token], ranks: &[&str]| Vec::from_iter(work_out(tokens, ranks, whole(0)));
        let with = |from: &str, to: Option<char>| {
            let change = |token: &Token| match *token {
                Token::Sign(sign) if from.contains(sign) => to.map(Token::Sign),
                token => Some(token),
            };
            by(&Vec::from_iter(all.iter().filter_map(change)), RIGHTLY)
        };
        Some(match mistake {
            "left-to-right" => by(all, &["^×÷+−"]),
            "brackets-ignored" => with("()", None),
            "add-before-subtract" => by(all, &["^", "×÷", "+", "−"]),
            "times-before-divide" => by(all, &["^", "×", "÷", "+−"]),
            "added-first" => by(all, &["^", "+−", "×÷"]),
            "power-as-times" => with("^", Some('*')),
            "step-left-out" => [by(&all[2..], RIGHTLY), by(&all[..all.len() - 2], RIGHTLY)].concat(),
            "added" if self.skill != "powers" => with("×", Some('+')),
            "multiplied" => with("+", Some('×')),
            "power-swapped" => vec![b.power(a.top)],
            "one-factor-more" => vec![a.power(b.top + 1)],
            "one-factor-fewer" => vec![a.power(b.top - 1)],
            "next-square" if self.skill == "powers" => vec![(a.abs() + 1).power(2)],
            "next-square" => vec![right - 2, right - 1, right + 1],
            "halved" => vec![a / 2],
            "quartered" => vec![a / 4],
            "root-halved" => vec![right / 2],
            "squared" => vec![a * a],
            _ => return None,
        })
    }
}
