//! Finds the expressions in a text, and what is stacked or raised in them.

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
pub(super) fn is_operand(word: &str) -> bool {
    let bare = word.trim_matches(|mark: char| "()[].,?!:;؟-−".contains(mark));
    bare.contains(|mark: char| mark.is_numeric() || mark == '_' || BLANKS.contains(&mark))
        || bare
            .split(['/', '^', '*'])
            .all(|piece| piece.chars().count() == 1 && (piece.is_ascii() || piece == "π"))
        || UNITS.contains(&bare)
        || word == "?"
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
        return inner.split_once(')').filter(|(term, _)| !term.is_empty() && !term.contains(['(', '^', '√']));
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
    let under = rest.strip_prefix('/')?;
    // In 1/2x the x may be under the bar or beside it.
    let is_plain =
        |bottom: &str| under.starts_with('(') || bottom.len() == 1 || !bottom.contains(char::is_alphabetic);
    let (bottom, rest) = first_term(under).filter(|(bottom, _)| {
        is_plain(bottom) && ![top, bottom].concat().contains(|mark: char| mark == '/' || mark.is_uppercase())
    })?;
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
            // The charge of an ion has its sign last.
            let charge = rest
                .strip_prefix(['+', '-'])
                .filter(|after| !after.starts_with(|mark: char| !" ),.?".contains(mark)));
            let charge = charge.map_or("", |_| &rest[..1]);
            Some((Atom::Raised([sign, term, &charge.replace('-', "−")].concat()), &rest[charge.len()..]))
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

#[cfg(test)]
mod tests {
    use super::*;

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
        for text in
            ["3/4/2027", "2026/27", "05/06", "and/or", "m/s", "km/h", "1/2^2", "1/2x", "A1/2", "/", "√", "^"]
        {
            assert_eq!(stacked(text).count(), 0, "{text}");
        }
        assert_eq!(
            [atoms("SO4^2-").pop(), atoms("27^(1/3)").pop()],
            ["2−", "1/3"].map(|text| Some(Atom::Raised(text.into())))
        );
        assert_eq!(atoms("2^3x")[1..], [Atom::Raised("3".into()), Atom::Plain("x".into())]);
    }
}
