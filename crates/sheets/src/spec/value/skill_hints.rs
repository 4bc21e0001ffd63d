//! The known phrase that is nearest to one that is not.

use mazepress_base::keyword::nearest;
use mazepress_mazes::frozen::skill::Family;

use super::family_phrases::meaning;

/// Only the first words of a phrase are tried as slips.
const MOST_WORDS: usize = 8;
/// These need a number or a level, so they are not simply other names.
const OF_OTHER_SKILLS: [(&str, &str); 4] = [
    ("equivalent fractions", "equals 1/2"),
    ("column addition", "add 1000"),
    ("column subtraction", "subtract 1000"),
    ("long multiplication", "multiply 2 digits, at hard"),
];

/// Gives the phrase with one of its words mended, if it then `works`. `basic` are the words of the other skills.
pub(super) fn with_slip_mended(phrase: &str, basic: &[&str], works: impl Fn(&str) -> bool) -> Option<String> {
    let of_families: Vec<&str> =
        Family::all().flat_map(Family::names).flat_map(|name| name.split(' ')).collect();
    let small = phrase.to_lowercase();
    let words: Vec<&str> = small.split(' ').collect();
    let tries =
        (0..words.len().min(MOST_WORDS)).flat_map(|place| [basic, &of_families].map(|known| (place, known)));
    let mend = |(place, known): (usize, &[&str])| {
        let word = nearest(words[place], known).filter(|word| word.len().abs_diff(words[place].len()) < 3)?;
        Some([&words[..place], &[word], &words[place + 1..]].concat().join(" "))
    };
    tries.filter_map(mend).find(|mended| works(mended))
}

/// Gives the phrases of the families that share most of their words with it.
pub(super) fn alike(phrase: &str) -> Vec<&'static str> {
    const MOST: usize = 4;
    let words = meaning(phrase);
    if let Some((_, near)) =
        OF_OTHER_SKILLS.iter().find(|(name, _)| meaning(name).iter().all(|word| words.contains(word)))
    {
        return vec![near];
    }
    let likeness = |name: &str| {
        let name = meaning(name);
        let is_shared =
            |word: &&String| word.len() > 2 && word.parse::<f64>().is_err() && words.contains(word);
        let shared = name.iter().filter(is_shared).count();
        (shared, usize::MAX - (name.len() - shared))
    };
    let scored: Vec<_> = Family::all()
        .map(|family| (family.names().map(likeness).max().unwrap_or_default(), family))
        .collect();
    let best = scored.iter().map(|(score, _)| *score).max().filter(|best| best.0 > 0);
    scored
        .iter()
        .filter(|(score, _)| Some(*score) == best)
        .map(|(_, family)| family.phrase())
        .take(MOST)
        .collect()
}
