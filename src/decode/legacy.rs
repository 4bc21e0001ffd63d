//! Guesses the encoding of text that is not Unicode.
//!
//! The detector is always asked. It was made for web pages, so a few names can mislead it, and it does not know Mac
//! Roman. For Latin letters its answer is therefore weighed against the usual rivals, by how oddly each would spell.

use std::collections::BTreeSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, ISO_8859_2, ISO_8859_4, ISO_8859_13, MACINTOSH, WINDOWS_1250, WINDOWS_1252, WINDOWS_1254,
    WINDOWS_1257, WINDOWS_1258,
};
use unicode_normalization::UnicodeNormalization;

const SAMPLE: usize = 1 << 16;
/// With this many bytes beyond ASCII, the detector is trusted about a script that is not Latin.
const ENOUGH_BYTES: usize = 24;
/// A fault costs this much, and a misplaced letter this much, where an awkward run of letters costs 1.
const FAULT: usize = 3;
const MISPLACED: usize = 2;

/// These are the accented letters of the languages that each encoding is used for.
const WESTERN: &[&str] = &[
    "àâæçéèêëîïôœùûü",
    "áéíñóúü",
    "áàâãçéêíóôõú",
    "äöüßé",
    "àèéìòù",
    "æøåé",
    "åäöé",
    "áéëïíóöúü",
    "àçèéíïòóúü",
];
const ICELANDIC: &str = "áéíóúýþæöð";
const CENTRAL: &[&str] =
    &["áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "ąćęłńóśźż", "áéíóöőúüű", "ăâîşţ", "čćđšž"];
const TURKISH: &[&str] = &["çğıöşüâîûi̇"];
const BALTIC: &[&str] = &["ąčęėįšųūž", "āčēģīķļņšūž", "äöõüšž"];

pub(super) struct Guess {
    pub(super) encoding: &'static Encoding,
    pub(super) is_safe: bool,
}

/// The sample as one encoding would have it.
struct Reading {
    encoding: &'static Encoding,
    text: String,
    oddness: usize,
    /// All its accented letters belong to one language.
    is_one_language: bool,
}

fn is_vowel(letter: char) -> bool {
    letter.to_lowercase().nfd().next().is_some_and(|base| "aeiouyæøœı".contains(base))
}

/// Whether a letter stands where its languages hardly ever have it. Each of these is what some other encoding's common
/// letter becomes.
fn is_misplaced(word: &[char], place: usize) -> bool {
    let (before, after) = (word[..place].last().copied(), word.get(place + 1).copied());
    let is_consonant =
        |letter: Option<char>| letter.is_some_and(|letter| letter.is_alphabetic() && !is_vowel(letter));
    match word[place] {
        'ñ' => !after.is_some_and(is_vowel),
        'ì' => is_consonant(after),
        'ø' | 'Ø' => matches!(word[place + 1..], ['í', ..] | ['e', 'j' | 'k', ..]),
        'õ' => after != Some('e'),
        'ç' => before.is_none() && is_consonant(after),
        'š' => is_consonant(before) && before != Some('r') && is_consonant(after),
        _ => false,
    }
}

/// Scores how unlike a name or a word some letters are.
fn oddness(word: &[char]) -> usize {
    let is_letter = |place: Option<usize>| {
        place.and_then(|place| word.get(place)).is_some_and(|letter| letter.is_alphabetic())
    };
    let of_mark = |(place, &mark): (usize, &char)| {
        let (is_after_letter, is_before_letter) =
            (is_letter(place.checked_sub(1)), is_letter(Some(place + 1)));
        let rest = &word[place + 1..];
        let is_fault = match mark {
            _ if mark.is_ascii() => false,
            _ if mark.is_control() || mark == char::REPLACEMENT_CHARACTER => true,
            // An apostrophe comes early, as in O’Neil and Ra’ed, or before a capital or a last s.
            '’' | '´' => {
                let is_early = place < 2 || (place == 2 && is_vowel(word[1]));
                is_after_letter && !is_early && !matches!(rest, [] | ['s']) && !rest[0].is_uppercase()
            }
            '–' | '—' => is_before_letter && rest[0].is_lowercase() || is_after_letter && rest.is_empty(),
            '‘' | '“' | '„' | '«' | '¿' | '¡' | '•' => is_after_letter,
            '”' | '»' | '…' | '°' | 'º' | 'ª' => is_before_letter,
            _ if mark.is_uppercase() => {
                is_after_letter
                    && (word[place - 1].is_lowercase()
                        || rest.first().is_some_and(|next| next.is_lowercase()))
            }
            _ if mark.is_lowercase() => {
                mark == 'ƒ' || (!is_after_letter && rest.first().is_some_and(|next| next.is_uppercase()))
            }
            _ => is_after_letter || is_before_letter,
        };
        FAULT * usize::from(is_fault) + MISPLACED * usize::from(is_misplaced(word, place))
    };
    let is_awkward = |run: &&[char]| {
        let is_accented =
            run.iter().all(|letter| letter.is_alphabetic()) && run.iter().any(|letter| !letter.is_ascii());
        is_accented && run.len() >= if is_vowel(run[0]) { 3 } else { 4 }
    };
    let runs = word.chunk_by(|a, b| a.is_alphabetic() && b.is_alphabetic() && is_vowel(*a) == is_vowel(*b));
    word.iter().enumerate().map(of_mark).sum::<usize>() + runs.filter(is_awkward).count()
}

impl Reading {
    fn new(encoding: &'static Encoding, sample: &[u8]) -> Self {
        let text = encoding.decode_without_bom_handling(sample).0.into_owned();
        let words =
            text.split(|mark: char| mark.is_ascii() && !mark.is_ascii_alphabetic() || mark == '\u{a0}');
        let oddness = words
            .filter(|word| !word.is_ascii())
            .map(|word| oddness(&word.chars().collect::<Vec<_>>()))
            .sum();
        let accented = text
            .chars()
            .filter(|letter| !letter.is_ascii() && letter.is_alphabetic() && !"ºª".contains(*letter));
        let letters: BTreeSet<char> = accented.flat_map(char::to_lowercase).collect();
        let alphabets = match encoding {
            _ if [WINDOWS_1250, ISO_8859_2].contains(&encoding) => CENTRAL,
            _ if [WINDOWS_1257, ISO_8859_4, ISO_8859_13].contains(&encoding) => BALTIC,
            _ if encoding == WINDOWS_1254 => TURKISH,
            _ => WESTERN,
        };
        let fits = |alphabet: &&str| letters.iter().all(|&letter| alphabet.contains(letter));
        // Turkish that is read as Western has the letters of Icelandic, but seldom its á, é, í, ó and ú.
        let is_icelandic = encoding == WINDOWS_1252
            && fits(&ICELANDIC)
            && letters.iter().any(|&letter| "áéíóúæ".contains(letter))
            && letters.iter().any(|&letter| "þð".contains(letter));
        Self { encoding, text, oddness, is_one_language: alphabets.iter().any(fits) || is_icelandic }
    }
}

pub(super) fn guess(bytes: &[u8]) -> Guess {
    // The sample begins at the first line that tells anything.
    let first = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
    let rest = &bytes[bytes[..first]
        .iter()
        .rposition(|&byte| byte == b'\n')
        .map_or(first.saturating_sub(SAMPLE / 2), |end| end.max(first.saturating_sub(SAMPLE / 2)))..];
    let sample = &rest[..rest.len().min(SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == rest.len());
    let detected = detector.guess(None, Utf8Detection::Deny);

    let latin = [WINDOWS_1252, WINDOWS_1250, ISO_8859_2, WINDOWS_1254, WINDOWS_1257, ISO_8859_4, ISO_8859_13];
    // Other scripts, and Vietnamese, have runs of such bytes. Western names hardly ever do.
    let has_runs = sample
        .windows(if detected.is_single_byte() { 3 } else { 2 })
        .any(|run| run.iter().all(|byte| !byte.is_ascii()));
    if !latin.contains(&detected)
        && (has_runs || (detected == WINDOWS_1258 && Reading::new(WINDOWS_1252, sample).oddness > FAULT))
    {
        return Guess {
            encoding: detected,
            is_safe: sample.iter().filter(|byte| !byte.is_ascii()).count() >= ENOUGH_BYTES,
        };
    }
    let detected = if latin.contains(&detected) { detected } else { WINDOWS_1252 };
    let readings = [WINDOWS_1252, detected, WINDOWS_1250, WINDOWS_1254, MACINTOSH, ISO_8859_2, WINDOWS_1257]
        .map(|encoding| Reading::new(encoding, sample));
    weigh(&readings)
}

/// The first reading is the Western one, and the second is the detector's. The last can only raise a doubt.
fn weigh(readings: &[Reading]) -> Guess {
    let [western, detected, .., _] = readings else {
        return Guess { encoding: WINDOWS_1252, is_safe: false };
    };
    // A class may have names from many Western languages, but the other encodings each serve one at a time.
    let cost = |reading: &Reading| {
        let mixture = match reading.encoding {
            _ if reading.is_one_language => 0,
            encoding if encoding == WINDOWS_1252 || encoding == MACINTOSH => 2,
            _ => 5,
        };
        let unlikeliness =
            if reading.text == detected.text || reading.encoding == WINDOWS_1252 { 0 } else { 2 };
        reading.oddness * 2 + mixture + unlikeliness
    };
    let best = readings[..readings.len() - 1].iter().min_by_key(|reading| cost(reading)).unwrap_or(western);
    let has_rival = readings.iter().any(|other| {
        other.text != best.text && other.is_one_language && other.oddness < best.oddness + FAULT
    });
    // The detector takes any Zoë for a Lithuanian, so only its other doubts count.
    let is_disputed = [WINDOWS_1250, WINDOWS_1254].contains(&detected.encoding)
        && detected.text != best.text
        && detected.is_one_language
        && detected.oddness <= best.oddness;
    let is_agreed = best.text == western.text
        && !is_disputed
        && ((western.is_one_language && western.oddness == 0) || !has_rival)
        && best.oddness < FAULT;
    Guess { encoding: best.encoding, is_safe: is_agreed }
}
