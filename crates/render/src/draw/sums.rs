//! Finds the sums in a text. Unicode would lay one out from right to left among Hebrew or Arabic words, so that
//! 12 - 4 was drawn as 4 - 12.

use std::ops::Range;

const SIGNS: &str = "+-−–×÷*·/=<>≤≥≠≈^:";
/// Each of these stands for a number that is to be found.
const BLANKS: &str = "?؟_□☐";

fn is_part_of_a_number(mark: char) -> bool {
    mark.is_ascii_alphanumeric() || "()[]%°√π²³¹¼½¾".contains(mark) || matches!(mark, '⁰'..='₎' | '⅐'..='⅞')
}

/// Whether the character at a place can be in a sum, to judge by those on either side of it.
fn belongs(marks: &[char], place: usize) -> bool {
    let before = place.checked_sub(1).map_or(' ', |before| marks[before]);
    let after = marks.get(place + 1).copied().unwrap_or(' ');
    let is_beside_sign = || {
        let is_sign = |mark: Option<&char>| mark.is_some_and(|&mark| SIGNS.contains(mark) && mark != ':');
        let is_ink = |mark: &&char| **mark != ' ' && !BLANKS.contains(**mark);
        is_sign(marks[..place].iter().rfind(is_ink)) || is_sign(marks[place + 1..].iter().find(is_ink))
    };
    match marks[place] {
        '.' | ',' => before.is_ascii_digit() && after.is_ascii_digit(),
        // A colon after a word or a question's number is punctuation.
        ':' => (before == ' ') == (after == ' ') && (before == ' ' || before.is_ascii_digit()),
        // A hyphen ties a Hebrew prefix to its number, and a dash between two numbers makes a range.
        '-' => !before.is_alphabetic() || before.is_ascii(),
        '–' => before == ' ',
        blank if BLANKS.contains(blank) => is_beside_sign(),
        mark => matches!(mark, ' ' | '\u{a0}') || SIGNS.contains(mark) || is_part_of_a_number(mark),
    }
}

/// Gives the bytes of each sum that is written in Western digits.
pub fn sums(text: &str) -> Vec<Range<usize>> {
    let (starts, marks): (Vec<usize>, Vec<char>) = text.char_indices().unzip();
    let places: Vec<usize> = (0..marks.len()).collect();
    let runs = places.split(|&place| !belongs(&marks, place));
    let sum = |run: &[usize]| {
        let (first, last) = (*run.first()?, *run.last()?);
        let mut sum = text[starts[first]..starts[last] + marks[last].len_utf8()].trim();
        // A bracket that is not closed here belongs to the sentence.
        let opened = |sum: &str| sum.matches('(').count().cmp(&sum.matches(')').count());
        sum = if opened(sum).is_gt() { sum.trim_matches(['(', ' ']) } else { sum };
        sum = if opened(sum).is_lt() { sum.trim_matches([')', ' ']) } else { sum };
        // A dash with nothing on one side is the sentence's too.
        sum = sum
            .trim_start_matches("- ")
            .trim_start_matches("– ")
            .trim_end_matches(" -")
            .trim_end_matches(" –");
        let is_sum =
            sum.contains(|mark: char| mark.is_ascii_digit()) && sum.contains(|mark| SIGNS.contains(mark));
        let start = starts[first] + text[starts[first]..].find(sum)?;
        is_sum.then_some(start..start + sum.len())
    };
    runs.filter_map(sum).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sum_is_found_without_the_punctuation_round_it() {
        let cases: [(&str, &[&str]); 9] = [
            ("כמה זה 12 - 4?", &["12 - 4"]),
            ("שאלה 1: 12 : 4 = ?", &["12 : 4 = ?"]),
            ("ما ناتج (2 + 3) × 1.5؟", &["(2 + 3) × 1.5"]),
            ("השלם: __ + 3 = 7.", &["__ + 3 = 7"]),
            ("מה גדול: -4, או 1 1/2", &["-4", "1 1/2"]),
            ("(כמו 3x - 1)", &["3x - 1"]),
            ("מ-1 עד 10, בגיל 5–6", &[]),
            ("כיתה - 3", &[]),
            ("1, 2, 3", &[]),
        ];
        for (text, wanted) in cases {
            assert_eq!(sums(text).into_iter().map(|bytes| &text[bytes]).collect::<Vec<_>>(), wanted);
        }
    }
}
