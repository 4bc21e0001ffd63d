//! Decides which of a teacher's texts are mathematics, and rewrites what a keyboard lacks in those. One text seldom
//! shows whether 9/11 is a fraction or 8.30 a decimal, so the rest of its list is asked.

use super::notation::{Atom, atoms, is_operand, words};

const SIGNS: [char; 7] = ['=', '+', '*', '×', '÷', '^', '−'];
/// Only a program has these.
const OF_CODE: [&str; 9] = ["==", "!=", "=<", "=>", "**", "+=", "()", "];", ");"];
/// A proper fraction with one of these denominators is a fraction in any list.
const USUAL_BOTTOMS: [u32; 13] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 20, 100];

/// What a list's marks mean.
pub struct Typing<'a> {
    is_code: bool,
    is_of_fractions: bool,
    /// Its points are decimal marks, and are to be printed as this.
    decimal_mark: Option<&'a str>,
}

/// Gives the sign that a character was typed for, to judge by the rest of its word and the words on either side.
fn sign_for(mark: char, [before, after]: [&str; 2], [last, next]: [&str; 2], has_signs: bool) -> char {
    let ends_term = |text: &str| text.ends_with(|mark: char| mark.is_ascii_digit() || mark == ')');
    let opens = |text: &str| text.starts_with(|mark: char| mark.is_ascii_digit() || "(√".contains(mark));
    let is_alone = before.is_empty() && after.is_empty();
    let is_between =
        if is_alone { is_operand(last) && is_operand(next) } else { is_operand(before) && is_operand(after) };
    let number = |text: &str| text.trim_end_matches(['?', '.']).parse::<u32>().ok();
    let is_cell = [before, after]
        .iter()
        .any(|side| side.contains(char::is_uppercase) && side.contains(char::is_numeric));
    match mark {
        '*' if is_between && !is_cell && !before.ends_with('*') && !after.starts_with('*') => '×',
        'x' if is_alone && ends_term(last) && (opens(next) || next.strip_prefix('-').is_some_and(opens)) => {
            '×'
        }
        '-' | '–' if is_alone && is_between => '−',
        '-' | '–' if !after.is_empty() && is_operand(after) && !after.contains(char::is_uppercase) => {
            let is_negative = before.is_empty()
                || before.ends_with(['(', '^', '=', '+', '*', '×', '÷', '/', '<', '>', '-']);
            // A range runs upwards, unless it is of years.
            let falls =
                number(before).zip(number(after)).is_some_and(|(from, to)| (to..1000).contains(&from));
            if is_negative || falls || (is_between && has_signs) { '−' } else { mark }
        }
        _ => mark,
    }
}

fn with_real_signs(text: &str) -> String {
    let compare = |text: &str, typed: &str, sign: &str| {
        let mut pieces = text.split(typed);
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |done, next| {
            let sides = [done.split_whitespace().next_back(), next.split_whitespace().next()];
            let is_sign = sides.iter().all(|side| side.is_some_and(is_operand)) && !next.starts_with('>');
            [done.as_str(), if is_sign { sign } else { typed }, next].concat()
        })
    };
    let text = compare(&compare(text, "<=", "≤"), ">=", "≥");
    let (words, has_signs): (Vec<&str>, _) = (text.split(' ').collect(), text.contains(SIGNS));
    let rewrite = |(place, word): (usize, &&str)| {
        let beside =
            [place.wrapping_sub(1), place + 1].map(|place| words.get(place).copied().unwrap_or_default());
        let signs = word.char_indices().map(|(at, mark)| {
            sign_for(mark, [&word[..at], &word[at + mark.len_utf8()..]], beside, has_signs)
        });
        signs.collect::<String>()
    };
    words.iter().enumerate().map(rewrite).collect::<Vec<_>>().join(" ")
}

fn is_code(text: &str) -> bool {
    let assigns =
        text.split_once(": ").is_some_and(|(test, rest)| test.contains(['<', '>']) && rest.contains(" = "));
    let is_formula = text.strip_prefix('=').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    let is_statement =
        (text.ends_with(';') && text.contains('=')) || (text.ends_with(':') && text.contains(['<', '>']));
    assigns
        || is_statement
        || is_formula
        || OF_CODE.iter().any(|marks| text.replace("<=>", "").contains(marks))
}

fn fractions(text: &str) -> impl Iterator<Item = [String; 2]> {
    atoms(text)
        .into_iter()
        .filter_map(|atom| if let Atom::Fraction(terms) = atom { Some(terms) } else { None })
}

/// Lists a text's runs of digits, points and commas that have a point inside them.
fn pointed(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|mark: char| !mark.is_ascii_digit() && !".,".contains(mark));
    runs.filter(|run| run.trim_matches(['.', ',']).contains('.'))
}

/// A point may also mark thousands, a date, a time or one of a pair.
fn may_not_be_decimal(number: &str, text: &str) -> bool {
    let (wholes, places) = number.trim_end_matches('.').split_once('.').unwrap_or_default();
    let may_be_a_time =
        places.len() == 2 && text.contains(char::is_alphabetic) && !with_real_signs(text).contains(SIGNS);
    number.contains(',') || places.contains('.') || (wholes != "0" && (places.len() == 3 || may_be_a_time))
}

impl<'a> Typing<'a> {
    pub fn of(texts: &[&str], decimal_mark: &'a str) -> Self {
        let is_sure = |text: &&str| {
            pointed(text).any(|number| number.starts_with("0.") || with_real_signs(text).contains(SIGNS))
        };
        let is_in_doubt = |text: &&str| pointed(text).any(|number| may_not_be_decimal(number, text));
        Self {
            is_code: texts.iter().copied().any(is_code),
            is_of_fractions: texts.iter().filter(|text| fractions(text).next().is_some()).count() * 3
                >= texts.len(),
            decimal_mark: (texts.iter().any(is_sure) && !texts.iter().any(is_in_doubt))
                .then_some(decimal_mark),
        }
    }

    /// Gives a text as it is printed, and whether it is to be set as mathematics. What stands between backticks never is.
    pub fn printed(&self, typed: &str) -> (String, bool) {
        if typed.matches('`').count() >= 2 {
            return (typed.replace('`', ""), false);
        }
        let mut text = with_real_signs(typed);
        for number in pointed(typed).filter_map(|number| Some((number.trim_matches('.'), self.decimal_mark?)))
        {
            text = text.replace(number.0, &number.0.replace('.', number.1));
        }
        let is_alone = words(&text).len() == 1;
        let is_fraction = |[top, bottom]: [String; 2]| match (top.parse::<u32>(), bottom.parse::<u32>()) {
            (Ok(top), Ok(bottom)) => {
                top < bottom && ((is_alone && bottom < 100) || USUAL_BOTTOMS.contains(&bottom))
            }
            _ => true,
        };
        if self.is_code
            || !(self.is_of_fractions || text.contains(SIGNS) || fractions(&text).all(is_fraction))
        {
            return (typed.into(), false);
        }
        let is_maths = atoms(&text).iter().any(|atom| !matches!(atom, Atom::Plain(_)))
            || words(&text)
                .iter()
                .any(|word| word.text.contains(' ') || (word.text.contains(SIGNS) && is_operand(&word.text)));
        (text, is_maths)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_of(list: &[&str]) -> (String, bool) {
        Typing::of(&[list, &["cat", "dog", "hen"]].concat(), ",").printed(list[0])
    }

    #[test]
    fn typed_signs_become_real_ones() {
        let changed = [
            ("3*4 <= 5 * x", "3×4 ≤ 5 × x"),
            ("-3 - (-8)", "−3 − (−8)"),
            ("What is 12-4?", "What is 12−4?"),
            ("3x-1=2^-1", "3x−1=2^−1"),
            ("6 x 7", "6 × 7"),
            ("Was ist 2.5 + 0.125?", "Was ist 2,5 + 0,125?"),
            ("What is 3/4 of 20?", "What is 3/4 of 20?"),
            ("9/11", "9/11"),
        ];
        changed.into_iter().for_each(|(typed, set)| assert_eq!(first_of(&[typed]), (set.into(), true)));
        assert_eq!(first_of(&["2.62", "0.5"]).0, "2,62");
        assert!(first_of(&["Simplify 24/7", "1/2", "3/4"]).1);
    }

    #[test]
    fn what_only_looks_like_mathematics_stays() {
        let kept = [
            "ages 5-6",
            "1914-18",
            "France - Paris",
            "x-ray",
            "-ing",
            "COVID-19",
            "מ-1",
            "2 x cakes",
            "*bold*",
            "2**3",
            "1.000",
            "3.10.2027",
            "8.30",
            "a - the cat",
            "",
            "<=",
            "A <=> B",
            "=A1*B1",
            "if x <= 5: y = 3*x",
            "the 9/11 attacks",
            "24/7",
            "120/80",
            "(1.5, 2.5)",
        ];
        kept.into_iter().for_each(|text| assert_eq!(first_of(&[text]), (text.into(), false)));
        assert_eq!(first_of(&["2*3 <= 1/2", "x == 1"]), ("2*3 <= 1/2".into(), false));
        assert_eq!(first_of(&["Type `2*3`"]), ("Type 2*3".into(), false));
        ["(1.5, 2.5)", "1.500", "Uhrzeit 14.30"]
            .into_iter()
            .for_each(|other| assert_eq!(first_of(&["0.5", other]).0, "0.5"));
        ["int a = 7/2;", "if x <= 3:", "80/120"]
            .into_iter()
            .for_each(|text| assert_eq!(first_of(&[text]), (text.into(), false)));
    }
}
