//! A teacher's English words, each among the ways in which it is often misspelt.

use std::sync::LazyLock;

use super::{Answer, Problem};
use crate::frozen::rng::Rng;
use crate::frozen::rude::rude_forwards;

/// These are real words that the rules would make of other real words. They are sorted.
const REAL_WORDS: &str = include_str!("../../../../wordlists/not-misspellings.txt");
/// A box shows at most so many letters before its gap, and so many after it.
const SHOWN: [usize; 2] = [3, 3];
/// A path has room for about this many letters, so a longer word is seldom made longer still.
const LONGEST_SLIP: usize = 12;
const VOWELS: &str = "aeiouy";

/// Each rule is `right>wrong`, where `^` is the start of the word and `$` its end.
const RULES: [(&str, &str); 4] = [
    ("letters-swapped", "ie>ei ei>ie au>ua ua>au ou>uo ai>ia ui>iu eo>oe le$>el$ ght>gth ue>eu n't>'nt"),
    (
        "silent-letter",
        "^kn>^n ^wr>^r ^wh>^w ^rh>^r mb$>m$ mn$>m$ ght>t gn>n gu>g sce>se sci>si tch>ch stl>sl sten>sen \
        dge>ge alk>ak ould>oud sch>sc ely$>ly$ ea>e eo>e ie>e eau>eu rnm>rm onm>om bru>bu dne>n swe>se isl>il ve$>v$ se$>s$",
    ),
    (
        "wrong-vowel",
        "ent$>ant$ ant$>ent$ ence>ance ance>ence able>ible ible>able er$>or$ or$>er$ ar$>er$ ary>ery ery>ary \
        ory>ery al$>le$ el$>le$ le$>al$ ite>ate ate>ite para>pera ^de>^di ^di>^de ^be>^bi en$>in$ on$>en$ et$>it$",
    ),
    (
        "as-it-sounds",
        "ph>f eau>u tion>shun sion>tion cian>tion ce>se ci>si ca>ka cu>ku ck>k ight>ite igh>i ai>ay ay>ai ee>ea ea>ee \
        oa>ow oo>u oun>own oud>owd out>owt ow>ou oi>oy oy>oi ur>er ir>ur er>ur au>o aw>or ture>cher ous$>us$ quee>kwee qui>kwi x>ks ge>je ew>oo wa>wo \
        wor>wer aid>ed ful$>full$ ies$>ys$ ied$>yed$ pped$>pt$ ped$>pt$ ked$>kt$ shed$>sht$ ched$>cht$ ssed$>st$ ed$>d$ ing$>in$ ly$>ley$ ry$>rey$ ty$>tey$ py$>pey$ dy$>dey$ ny$>ney$ ney$>ny$ key$>ky$ ley$>ly$ hey>hay ome>um ove>uv oth>uth ere$>air$ ough>uff",
    ),
];

fn is_vowel(letter: u8) -> bool {
    VOWELS.as_bytes().contains(&letter)
}

/// Lists what the rules make of a word in small letters, whether or not that is another word.
fn slips(word: &str) -> Vec<(&'static str, String)> {
    let (marked, letters, mut all) = (format!("^{word}$"), word.as_bytes(), Vec::new());
    let with = |at: usize, length: usize, new: &str| [&word[..at], new, &word[at + length..]].concat();
    for at in (1..letters.len()).filter(|&at| letters[at] == letters[at - 1]) {
        all.push(("single-letter", with(at, 1, "")));
    }
    let stem = word.strip_suffix("ing").unwrap_or_default();
    if let [.., before, vowel, last] = *stem.as_bytes()
        && !is_vowel(before)
        && is_vowel(vowel)
        && !is_vowel(last)
        && !b"wx".contains(&last)
    {
        all.push(("extra-e", format!("{stem}eing")));
    }
    for (id, rules) in RULES {
        for (right, wrong) in rules.split(' ').filter_map(|rule| rule.split_once('>')) {
            let misspelt = marked.contains(right).then(|| marked.replacen(right, wrong, 1));
            all.extend(misspelt.map(|misspelt| (id, misspelt.trim_matches(['^', '$']).into())));
        }
    }
    for at in
        (1..letters.len()).filter(|&at| b"bcdfglmnprst".contains(&letters[at]) && is_vowel(letters[at - 1]))
    {
        let is_last = letters[at] == b'l' && !letters[..at - 1].last().copied().is_some_and(is_vowel);
        if letters.get(at + 1).map_or(is_last, |&next| is_vowel(next) && at + 2 < letters.len()) {
            all.push(("doubled-letter", with(at, 0, &word[at..=at])));
        }
    }
    all.extend(word.strip_suffix('e').map(|rest| ("silent-letter", rest.into())));
    all
}

/// These are less likely, and serve only a word that has no others.
fn last_resorts(word: &str) -> [(&'static str, String); 2] {
    [("extra-e", format!("{word}e")), ("doubled-letter", format!("{word}{}", &word[word.len() - 1..]))]
}

/// Lists the likely misspellings of a word of the letters a to z. None is a word, and none is rude.
pub fn misspellings(word: &str) -> Vec<Answer> {
    static REAL: LazyLock<Vec<&str>> = LazyLock::new(|| REAL_WORDS.lines().collect());
    let rude_pieces =
        |text: &str| rude_forwards(&Vec::from_iter((0..text.len()).map(|at| [&text[at..=at]; 2]))).len();
    let (small, mut kept) = (word.to_ascii_lowercase(), Vec::<Answer>::new());
    let likely = slips(&small);
    let count = likely.len();
    for (place, (id, slip)) in likely.into_iter().chain(last_resorts(&small)).enumerate() {
        if place >= count && !kept.is_empty() {
            break;
        }
        let mut text =
            if word.contains(char::is_lowercase) { slip.clone() } else { slip.to_ascii_uppercase() };
        if let Some(first) = text.get_mut(..1).filter(|_| word.starts_with(char::is_uppercase)) {
            first.make_ascii_uppercase();
        }
        let is_new = slip.len() > 1 && slip != small && kept.iter().all(|known| known.text != text);
        let is_too_long = slip.len() > small.len().max(LONGEST_SLIP) && !kept.is_empty();
        if is_new
            && !is_too_long
            && REAL.binary_search(&&*slip).is_err()
            && rude_pieces(&slip) <= rude_pieces(&small)
        {
            kept.push(Answer::of_words(&text, Some(id)));
        }
    }
    kept
}

/// The box shows only the letters that all the spellings begin and end with.
pub(in crate::frozen::skill) fn problem(word: &str, list: &[&str], rng: &mut Rng) -> Problem {
    let mut wrong = misspellings(word);
    wrong.retain(|slip| !list.iter().any(|listed| listed.eq_ignore_ascii_case(&slip.text)));
    wrong.truncate(3);
    rng.shuffle(&mut wrong);
    wrong.truncate(2);
    let shared = |same: &dyn Fn(&Answer) -> usize| wrong.iter().map(same).min().unwrap_or(0);
    let front = shared(&|slip| word.bytes().zip(slip.text.bytes()).take_while(|(a, b)| a == b).count())
        .min(word.len() - 1)
        .min(SHOWN[0]);
    let back = shared(&|slip| {
        let same = word.bytes().rev().zip(slip.text.bytes().rev()).take_while(|(a, b)| a == b).count();
        same.min(SHOWN[1]).min(slip.text.len().min(word.len()).saturating_sub(front + 1))
    });
    Problem::of_words(
        format!("{}__{}", &word[..front], &word[word.len() - back..]),
        Answer::of_words(word, None),
        wrong,
    )
}
