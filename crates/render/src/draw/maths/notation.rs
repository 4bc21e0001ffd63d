//! Finds the mathematics in a text as it is typed: its signs, its expressions, and what is stacked or raised in them.

use unicode_normalization::UnicodeNormalization;

const OPERATORS: [&str; 13] = ["+", "−", "×", "÷", "·", "=", "<", ">", "≤", "≥", "≠", "≈", "±"];
const UNITS: [&str; 14] = ["mm", "cm", "m", "km", "mg", "g", "kg", "ml", "mL", "l", "L", "cm²", "m²", "€"];
const BLANKS: [char; 2] = ['□', '☐'];
/// This follows a digit that is to be underlined.
pub const UNDERLINE: char = '\u{332}';
/// From here on are the scripts of China, Japan and Korea, which may break between any two characters.
const FIRST_UNSPACED: char = '\u{2e80}';

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Atom {
    Plain(String),
    Fraction([String; 2]),
    Raised(String),
    Root(String),
    Underlined(String),
    Blank,
}

/// A word or a whole expression, which is never broken over lines.
#[derive(Debug)]
pub(super) struct Word {
    pub(super) text: String,
    pub(super) follows_space: bool,
}

/// Whether a word could stand beside a sign: a number, a letter that stands for one, or a gap.
fn is_operand(word: &str) -> bool {
    let bare = word.trim_matches(|mark: char| "()[].,?!:;؟-−".contains(mark));
    bare.contains(|mark: char| mark.is_numeric() || mark == '_' || BLANKS.contains(&mark))
        || bare
            .split(['/', '^', '*'])
            .all(|piece| piece.chars().count() == 1 && (piece.is_ascii() || piece == "π"))
        || UNITS.contains(&bare)
        || word == "?"
}

/// Gives the sign that a character was typed for, to judge by the rest of its word and the words on either side.
fn sign_for(mark: char, [before, after]: [&str; 2], [last, next]: [&str; 2], has_signs: bool) -> char {
    let ends_term = |text: &str| text.ends_with(|mark: char| mark.is_ascii_digit() || mark == ')');
    let opens = |text: &str| text.starts_with(|mark: char| mark.is_ascii_digit() || "(√".contains(mark));
    let is_alone = before.is_empty() && after.is_empty();
    let is_between =
        if is_alone { is_operand(last) && is_operand(next) } else { is_operand(before) && is_operand(after) };
    let number = |text: &str| text.trim_end_matches(['?', '.']).parse::<u32>().ok();
    match mark {
        '*' if is_between && !before.ends_with('*') && !after.starts_with('*') => '×',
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

/// A point is a decimal mark only if it is the one in its number, and could not be marking thousands.
fn with_mark(word: &str, mark: &str) -> String {
    let numbers = word.split_inclusive(|mark: char| !mark.is_ascii_digit() && mark != '.');
    let rewrite = |piece: &str| {
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let is_decimal = piece.split_once('.').is_some_and(|(wholes, rest)| {
            !wholes.is_empty()
                && digits(rest) > 0
                && !rest.contains('.')
                && (digits(rest) != 3 || wholes == "0")
        });
        if is_decimal { piece.replace('.', mark) } else { piece.into() }
    };
    numbers.map(rewrite).collect()
}

/// Rewrites what a keyboard lacks. Among words a point may be in a time or a date, so it stays.
pub fn with_real_signs(text: &str, decimal_mark: &str) -> String {
    let text = text.replace("<=", "≤").replace(">=", "≥");
    let (words, has_signs): (Vec<&str>, _) =
        (text.split(' ').collect(), text.contains(['=', '+', '*', '×', '÷', '^']));
    let is_sum = words.iter().all(|word| is_operand(word) || word.chars().count() < 2);
    let rewrite = |(place, word): (usize, &&str)| {
        let beside =
            [place.wrapping_sub(1), place + 1].map(|place| words.get(place).copied().unwrap_or_default());
        let signs = word.char_indices().map(|(at, mark)| {
            sign_for(mark, [&word[..at], &word[at + mark.len_utf8()..]], beside, has_signs)
        });
        let word: String = signs.collect();
        if is_sum { with_mark(&word, decimal_mark) } else { word }
    };
    words.iter().enumerate().map(rewrite).collect::<Vec<_>>().join(" ")
}

pub(super) fn words(text: &str) -> Vec<Word> {
    let (spaced, mut words): (Vec<&str>, Vec<Word>) = (text.split(' ').collect(), Vec::new());
    for (place, &word) in spaced.iter().enumerate() {
        let at = |back: usize| spaced.get(place.wrapping_sub(back)).copied().unwrap_or_default();
        let is_whole = |word: &str| word.ends_with(|mark: char| mark.is_ascii_digit()) && !word.contains('/');
        let is_part = matches!(atoms(word).first(), Some(Atom::Fraction(_))) || UNITS.contains(&word);
        let joins = (OPERATORS.contains(&word) && is_operand(at(1)))
            || (OPERATORS.contains(&at(1)) && (is_operand(word) || OPERATORS.contains(&word)))
            || ((is_whole(at(1)) || at(1).ends_with(BLANKS)) && is_part);
        let (mut follows_space, mut joins) = (place > 0, joins && place > 0);
        for mark in word.chars() {
            let is_apart = |mark: char| mark >= FIRST_UNSPACED;
            match words.last_mut() {
                Some(last) if joins && follows_space => last.text.extend([' ', mark]),
                Some(last)
                    if joins
                        && (!mark.is_alphanumeric()
                            || !(is_apart(mark) || last.text.ends_with(is_apart))) =>
                {
                    last.text.push(mark)
                }
                _ => words.push(Word { text: mark.into(), follows_space }),
            }
            (follows_space, joins) = (false, true);
        }
    }
    words
}

/// Gives the term that a text begins with, without any brackets round it, and the rest.
fn first_term(text: &str) -> Option<(&str, &str)> {
    if let Some(inner) = text.strip_prefix('(') {
        return inner
            .split_once(')')
            .filter(|(term, _)| !term.is_empty() && !term.contains(['(', '/', '^', '√']));
    }
    let end = text.find(|mark: char| !mark.is_ascii_alphanumeric()).unwrap_or(text.len());
    let places = text[end..]
        .strip_prefix(['.', ','])
        .map_or(0, |rest| rest.bytes().take_while(u8::is_ascii_digit).count());
    let (term, rest) = text.split_at(end + places + usize::from(places > 0));
    (end > 0 && term.bytes().filter(u8::is_ascii_alphabetic).count() < 2).then_some((term, rest))
}

/// Dates, school years and words such as and/or keep their slashes.
fn fraction(text: &str) -> Option<(Atom, &str)> {
    let (top, rest) = first_term(text)?;
    let (bottom, rest) = first_term(rest.strip_prefix('/')?)?;
    let is_dated = |term: &str| term.starts_with('0') && !term.contains(['.', ',']) && term.len() > 1;
    let is_fraction = [top, bottom].concat().contains(|mark: char| mark.is_ascii_digit())
        && !(top.len() == 4 && top.parse::<u32>().is_ok())
        && !(is_dated(top) || is_dated(bottom) || rest.starts_with(['/', '^', '²', '³']));
    is_fraction.then(|| (Atom::Fraction([top.into(), bottom.into()]), rest))
}

/// Gives what a text begins with if that is not plain, and the rest. `last` is the character before it.
fn special(text: &str, last: char) -> Option<(Atom, &str)> {
    let first = text.chars().next()?;
    let rest = &text[first.len_utf8()..];
    match first {
        '^' if last.is_alphanumeric() || last == ')' => {
            let (sign, rest) = rest.split_at(if rest.starts_with('−') { '−'.len_utf8() } else { 0 });
            // In 2^3x only the 3 is raised.
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            let is_product = digits > 0 && rest[digits..].starts_with(char::is_alphabetic);
            let (term, rest) = if is_product { rest.split_at(digits) } else { first_term(rest)? };
            Some((Atom::Raised([sign, term].concat()), rest))
        }
        '√' => first_term(rest).map(|(term, rest)| (Atom::Root(term.into()), rest)),
        '¼'..='¾' | '⅐'..='⅞' => {
            let spelt: String = std::iter::once(first).nfkc().collect();
            spelt.split_once('⁄').map(|(top, bottom)| (Atom::Fraction([top.into(), bottom.into()]), rest))
        }
        _ if BLANKS.contains(&first) => Some((Atom::Blank, rest)),
        _ if let Some(rest) = rest.strip_prefix(UNDERLINE) => Some((Atom::Underlined(first.into()), rest)),
        _ if last.is_ascii_alphanumeric() || "/.,^".contains(last) => None,
        _ => fraction(text),
    }
}

pub(super) fn atoms(text: &str) -> Vec<Atom> {
    let (mut atoms, mut rest, mut last) = (Vec::new(), text, ' ');
    while let Some(first) = rest.chars().next() {
        let found = special(rest, last);
        let after = found.as_ref().map_or(&rest[first.len_utf8()..], |found| found.1);
        match (found, atoms.last_mut()) {
            (Some((atom, _)), _) => atoms.push(atom),
            (None, Some(Atom::Plain(plain))) => plain.push(first),
            (None, _) => atoms.push(Atom::Plain(first.into())),
        }
        last = rest[..rest.len() - after.len()].chars().next_back().unwrap_or(first);
        rest = after;
    }
    atoms
}

/// Whether a text needs more than a paragraph's care.
pub fn has_maths(text: &str) -> bool {
    atoms(text).iter().any(|atom| !matches!(atom, Atom::Plain(_)))
        || words(text)
            .iter()
            .any(|word| word.text.contains(' ') || word.text.contains(['+', '−', '×', '÷', '=']))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_signs_become_real_ones_and_other_marks_stay() {
        let changed = [
            ("3*4 <= 5 * x", "3×4 ≤ 5 × x"),
            ("-3 - (-8)", "−3 − (−8)"),
            ("What is 12-4?", "What is 12−4?"),
            ("3x-1=2^-1", "3x−1=2^−1"),
            ("6 x 7", "6 × 7"),
            ("0.5 + 12.25 kg", "0,5 + 12,25 kg"),
        ];
        changed.into_iter().for_each(|(typed, set)| assert_eq!(with_real_signs(typed, ","), set));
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
            "um 8.30 Uhr",
            "a - the cat",
            "",
        ];
        kept.into_iter().for_each(|text| assert_eq!(with_real_signs(text, ","), text));
    }

    #[test]
    fn an_expression_is_one_word() {
        let split = |text: &str| Vec::from_iter(words(text).into_iter().map(|word| word.text)).join("|");
        assert_eq!(split("What is 1 1/2 + 1/4?"), "What|is|1 1/2 + 1/4?");
        assert_eq!(split("So 3 m = □ cm now"), "So|3 m = □ cm|now");
        assert_eq!(split("salt + pepper"), "salt|+|pepper");
        assert_eq!(split("1/2加1/4是？"), "1/2|加|1/4|是？");
    }

    #[test]
    fn only_a_fraction_is_stacked() {
        let stacked = |text: &str| {
            atoms(text)
                .into_iter()
                .filter_map(|atom| if let Atom::Fraction(parts) = atom { Some(parts) } else { None })
        };
        assert!(stacked("1/2+x/4 (x + 1)/2 ¾").eq([["1", "2"], ["x", "4"], ["x + 1", "2"], ["3", "4"]]));
        for text in ["3/4/2027", "2026/27", "05/06", "and/or", "m/s", "km/h", "1/2^2", "/", "√", "^"] {
            assert_eq!(stacked(text).count(), 0, "{text}");
        }
        assert_eq!(atoms("2^3x")[1..], [Atom::Raised("3".into()), Atom::Plain("x".into())]);
    }
}
