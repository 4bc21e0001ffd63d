//! Alphabets, and the letters that children take for each other.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// A code holds an alphabet's place in this list.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Alphabet {
    English,
    Spanish,
    Italian,
    Polish,
    Turkish,
    Russian,
    Ukrainian,
    Greek,
    Arabic,
    Hebrew,
    Devanagari,
}

/// Each has its small letters, and its capitals if it has any.
const ALPHABETS: [(Alphabet, &str, &str); 11] = [
    (Alphabet::English, "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    (Alphabet::Spanish, "abcdefghijklmnñopqrstuvwxyz", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"),
    (Alphabet::Italian, "abcdefghilmnopqrstuvz", "ABCDEFGHILMNOPQRSTUVZ"),
    (Alphabet::Polish, "aąbcćdeęfghijklłmnńoóprsśtuwyzźż", "AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ"),
    (Alphabet::Turkish, "abcçdefgğhıijklmnoöprsştuüvyz", "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ"),
    (Alphabet::Russian, "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"),
    (Alphabet::Ukrainian, "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ"),
    (Alphabet::Greek, "αβγδεζηθικλμνξοπρστυφχψω", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"),
    (Alphabet::Arabic, "ابتثجحخدذرزسشصضطظعغفقكلمنهوي", ""),
    (Alphabet::Hebrew, "אבגדהוזחטיכלמנסעפצקרשת", ""),
    (Alphabet::Devanagari, "कखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह", ""),
];

/// Russian and Ukrainian share these, so a word in one is never set among the other's own letters.
const COMMON_CYRILLIC: [&str; 2] = ["абвгдежзийклмнопрстуфхцчшщьюя", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЬЮЯ"];

/// The first letter of each word is often taken for the others.
const LOOK_ALIKES: &str = "aodeq bdpqh ceoas dbpqa ecaos ftlrj gqpyj hnbkm ijltr jigyl khxlb litfj mnwuh nmuhr oaceq \
    pqbdg qpgdb rnvmf szcex tflij unvwy vwuyx wvmun xkzyv yvgju zsxnv AVHRM BPRDE CGOQS DOBPQ EFBLH FEPTL GCOQS HNAMK ILTJH \
    JLIUT KXRYN LJITE MWNHA NMZHW OQCDG PRBFD QOGCD RPBKA SZCGB TILFY UVJWO VUWYA WMVNU XKYZV YVXTK ZNSXL";

/// These scripts have too many characters to list, so some common ones stand for each.
const UNLISTED: [(RangeInclusive<char>, &str); 4] = [
    ('\u{3041}'..='\u{3096}', "あいうえおかきくさしたなはまみやらり"),
    ('\u{30a1}'..='\u{30fa}', "アイウエオカキクサシタナハマミヤラリ"),
    ('\u{4e00}'..='\u{9fff}', "大小人山水日月木天中田文子女明花力白"),
    ('\u{ac00}'..='\u{d7a3}', "가나다라마바사아자하수지우서연호은영"),
];
const FIRST_AFTER_LATIN: char = '\u{250}';

impl Alphabet {
    pub(super) fn at_index(index: u32) -> Option<Self> {
        ALPHABETS.get(index as usize).map(|entry| entry.0)
    }

    pub fn named(name: &str) -> Option<Self> {
        ALPHABETS.iter().map(|entry| entry.0).find(|alphabet| format!("{alphabet:?}") == name)
    }

    pub fn letters(self, are_capitals: bool) -> &'static str {
        let (_, small, capitals) = ALPHABETS[self as usize];
        if are_capitals && !capitals.is_empty() { capitals } else { small }
    }

    /// Whether it has this letter, and is not the alphabet that the letter would be taken to be from.
    pub fn claims(self, letter: char) -> bool {
        let alphabet = self.letters(letter.is_uppercase());
        alphabet.contains(letter) && fellows(letter) != Some(alphabet)
    }
}

fn without_accent(letter: char) -> char {
    letter.nfd().next().unwrap_or(letter)
}

/// Gives the letters, in the same case, of the first alphabet that has a letter with or without its accent.
pub(super) fn fellows(letter: char) -> Option<&'static str> {
    let holding = |letter: char| {
        ALPHABETS.iter().flat_map(|entry| [entry.1, entry.2]).find(|letters| letters.contains(letter))
    };
    let is_latin = letter.is_alphabetic() && letter < FIRST_AFTER_LATIN;
    let of_script =
        || UNLISTED.iter().find(|(range, _)| range.contains(&letter)).map(|(_, letters)| *letters);
    let latin = || is_latin.then(|| Alphabet::English.letters(letter.is_uppercase()));
    of_script().or_else(|| holding(without_accent(letter))).or_else(|| holding(letter)).or_else(latin)
}

/// Where none are listed, a letter's neighbours among its `fellows` stand in, and in Arabic those do look like it.
pub(super) fn look_alikes(letter: char, fellows: &str) -> Vec<char> {
    let bare = without_accent(letter);
    let listed =
        LOOK_ALIKES.split(' ').find(|word| word.starts_with(bare)).map(|word| word.chars().collect());
    let neighbours = || {
        let all: Vec<char> = fellows.chars().collect();
        let place = all.iter().position(|&fellow| fellow == bare).unwrap_or(0);
        all.into_iter().skip(place.saturating_sub(2)).take(5).collect()
    };
    let mut alike: Vec<char> = listed.unwrap_or_else(neighbours);
    alike.retain(|&other| other != letter);
    alike
}

/// Splits a text into what a child would count as its letters.
pub fn letters_of(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true).filter(|letter| !letter.trim().is_empty())
}

/// Gives letters of the same alphabet and case as this one, if it is in any that is known.
pub(in crate::frozen) fn fellows_of(letter: &str) -> &'static str {
    let Some(letter) = letter.chars().next() else { return "" };
    let common = COMMON_CYRILLIC.into_iter().find(|letters| letters.contains(letter));
    common.or_else(|| fellows(letter)).unwrap_or_default()
}
