//! The order of operations, powers and roots.

use super::Subject::{Algebra, Calculation};
use super::problem::over;
use super::style::{Style, operand};
use super::{Asked, Dice, Exact, Family, Problem};

pub(super) const FAMILIES: &[Family] = &[
    Family::new(110, "order of operations|bidmas|bodmas|pemdas|bedmas", Calculation, [10, 14], order),
    Family::new(111, "powers|indices|exponents|squares cubes|squares", Algebra, [9, 14], power),
    Family::new(112, "roots|square roots", Algebra, [11, 14], root),
];

/// Each `#` is a number, and each `@` a multiple of the number after it. A level draws from a run of these.
const PATTERNS: [&str; 20] = [
    "#+#×#",
    "#+@÷#",
    "@−#×#",
    "#×(#+#)",
    "@−#+#",
    "@−@÷#",
    "#×(@−#)",
    "@÷#×#",
    "#×#+#×#",
    "#+#×#−#",
    "#+#×(@−#)",
    "@−#×(#+#)",
    "#+#^2",
    "#×#^2",
    "(#+#)^2−#",
    "@−#^2+#",
    "#+@÷#×#",
    "#×(#+#^2)",
    "#+#×#^2",
    "#×(#+#)−#×#",
];
const RUNS: [[usize; 2]; 7] = [[0, 3], [0, 3], [0, 5], [0, 9], [2, 14], [8, 18], [10, 20]];
const LARGEST_ANSWER: i64 = 200;

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Number(i64),
    Sign(char),
}

/// Each group of `ranks` is done before those that follow it. No step may leave the whole numbers.
fn work_out(tokens: &[Token], ranks: &[&str]) -> Option<i64> {
    let (mut depth, mut last) = (0, None);
    for (place, token) in tokens.iter().enumerate() {
        let Token::Sign(sign) = *token else { continue };
        depth += i32::from(sign == '(') - i32::from(sign == ')');
        let rank = ranks.iter().position(|group| depth == 0 && group.contains(sign));
        last = last.max(rank.map(|rank| (rank, place, sign)));
    }
    let Some((_, place, sign)) = last else {
        return match tokens {
            [Token::Number(number)] => Some(*number),
            [Token::Sign('('), inner @ .., Token::Sign(')')] => work_out(inner, ranks),
            _ => None,
        };
    };
    let (left, right) = (work_out(&tokens[..place], ranks)?, work_out(&tokens[place + 1..], ranks)?);
    match sign {
        '+' => Some(left + right),
        '−' => Some(left - right).filter(|&rest| rest >= 0),
        '÷' => over(left, right).filter(Exact::is_integer).map(|share| share.to_integer()),
        '^' => Some(left * left),
        _ => Some(left * right),
    }
}

fn order(dice: &mut Dice<'_>) -> Option<Problem> {
    const RIGHTLY: &[&str] = &["^*", "×÷", "+−"];
    let [first, end] = dice.by_level(RUNS);
    let (mut tokens, mut after) = (Vec::new(), 1);
    for mark in dice.pick(&PATTERNS[first..end]).chars().rev() {
        let token = match mark {
            '#' => Token::Number(dice.between(2, dice.by_level([5, 5, 6, 9, 9, 9, 9]))),
            '@' => Token::Number(after * dice.between(2, 10)),
            '2' => Token::Number(2),
            sign => Token::Sign(sign),
        };
        after = if let Token::Number(number) = token { number } else { after };
        tokens.insert(0, token);
    }
    let written = |token: &Token| match *token {
        Token::Number(number) => number.to_string(),
        Token::Sign(sign @ ('(' | ')' | '^')) => sign.into(),
        Token::Sign(sign) => format!(" {sign} "),
    };
    let with = |from: char, to: char| {
        let changed =
            tokens.iter().map(|&token| if token == Token::Sign(from) { Token::Sign(to) } else { token });
        work_out(&Vec::from_iter(changed), RIGHTLY)
    };
    let bare = tokens.iter().copied().filter(|token| !matches!(token, Token::Sign('(' | ')')));
    let answer = work_out(&tokens, RIGHTLY).filter(|&answer| answer <= LARGEST_ANSWER);
    let problem = Problem::new(Asked::Sum(tokens.iter().map(written).collect()), answer, Style::Whole)?
        .mistake("left-to-right", work_out(&tokens, &["^×÷+−"]))
        .mistake("brackets-ignored", work_out(&Vec::from_iter(bare), RIGHTLY))
        .mistake("add-before-subtract", work_out(&tokens, &["^", "×÷", "+", "−"]))
        .mistake("times-before-divide", work_out(&tokens, &["^", "×", "÷", "+−"]))
        .mistake("added-first", work_out(&tokens, &["^", "+−", "×÷"]))
        .if_telling()?
        .mistake("power-as-times", with('^', '*'))
        .mistake("step-left-out", work_out(&tokens[2..], RIGHTLY))
        .mistake("step-left-out", work_out(&tokens[..tokens.len() - 2], RIGHTLY));
    Some(problem.mistake("added", with('×', '+')).mistake("multiplied", with('+', '×')))
}

fn power(dice: &mut Dice<'_>) -> Option<Problem> {
    let times = dice.pick(&[2, 2, 3, 3, 4, 5][..dice.by_level([2, 2, 3, 4, 6, 6, 6])]);
    let size = dice.between(2, [dice.by_level([6, 8, 10, 12, 15, 15, 20]), 6, 5, 3][times as usize - 2]);
    let base = if dice.level >= 6 && dice.toss() { -size } else { size };
    let (answer, wide) = (base.pow(times), i64::from(times));
    let problem = Problem::new(Asked::Sum(format!("{}^{times}", operand(base))), answer, Style::Integer)?
        .mistake("power-as-times", base * wide)
        .mistake("wrong-sign", (base < 0).then_some(-answer))
        .mistake("one-factor-more", answer * base)
        .mistake("power-swapped", (base > 0).then(|| wide.pow(base as u32)))
        .mistake("one-factor-fewer", (times > 2).then_some(answer / base));
    Some(
        problem
            .mistake("added", base + wide)
            .mistake("next-square", (times == 2).then_some((size + 1).pow(2))),
    )
}

fn root(dice: &mut Dice<'_>) -> Option<Problem> {
    let [least, most] = dice.by_level([[2, 10], [2, 10], [2, 12], [2, 15], [4, 20], [6, 25], [11, 30]]);
    let answer = dice.between(least, most);
    let square = answer * answer;
    let problem = Problem::new(Asked::Sum(format!("√{square}")), answer, Style::Decimal)?
        .mistake("halved", Exact::new(square, 2))
        .either_side(["next-square"; 2], 1)
        .mistake("quartered", Some(Exact::new(square, 4)).filter(Exact::is_integer))
        .mistake("root-halved", Some(Exact::new(answer, 2)).filter(Exact::is_integer));
    Some(
        problem
            .mistake("squared", square * square)
            .mistake("next-square", (answer > 6).then_some(answer - 2)),
    )
}
