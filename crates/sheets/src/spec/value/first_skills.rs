//! The phrases of the skills for children who cannot read yet, such as `letters s a t p` and `starts with s`.

use mazepress_base::error::Result;
use mazepress_base::keyword::Keyword;
use mazepress_base::message::Quoted;
use mazepress_mazes::frozen::skill::{SightWords, Skill, Sound};

use crate::locale::Language;
use crate::messages::ValueError;

const QUOTES: [char; 7] = ['"', '\'', '“', '”', '‘', '’', '/'];
const STARTS: [&str; 6] = ["starts", "start", "starting", "begins", "begin", "beginning"];
const SIGHT: [&str; 5] = ["sight", "tricky", "common", "key", "high-frequency"];

fn sound(spelling: &str, has_enough: fn(Sound) -> bool) -> Result<Sound> {
    let spelling = spelling.to_lowercase();
    let known = || Sound::all().filter(|&sound| has_enough(sound));
    let spelling = if spelling == "q" { "qu" } else { &spelling };
    known().find(|sound| sound.spelling() == spelling).ok_or_else(|| {
        let sounds = known().map(Sound::spelling).collect::<Vec<_>>().join(", ");
        ValueError::NoSuchSound { text: Quoted::new(spelling), sounds }.into()
    })
}

fn letters(words: &[&str], language: Language) -> Result<Skill> {
    let mut letters = Vec::new();
    for word in words.iter().filter(|&&word| word != "and") {
        let letter =
            word.parse::<char>().map_err(|_| ValueError::NotOneLetter { text: Quoted::new(word) })?;
        letters.extend((!letters.contains(&letter)).then_some(letter));
    }
    let alphabet = language.alphabet();
    Ok(match letters[..] {
        [] => return Err(ValueError::NotOneLetter { text: Quoted::new("") }.into()),
        [letter] => Skill::Letter(letter, alphabet.claims(letter).then_some(alphabet)),
        _ => Skill::Letters(String::from_iter(letters).into()),
    })
}

fn sight_words(words: &[&str], language: Language) -> Result<Skill> {
    let once: Vec<&str> = (0..words.len())
        .filter(|&place| !words[..place].contains(&words[place]))
        .map(|place| words[place])
        .collect();
    let known = SightWords::new(&once, language.name()).map(Skill::Words);
    known.ok_or_else(|| ValueError::NoLookAlikes { text: Quoted::new(&words.join(" ")) }.into())
}

/// Gives `None` for a phrase that is not about letters, sounds or words.
pub(super) fn of_reading(phrase: &str, language: Language) -> Option<Result<Skill>> {
    let words = phrase
        .split([' ', ',', ';', ':', '،', '，'])
        .map(|word| if word.len() > 1 { word.trim_matches(QUOTES) } else { word });
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let small: Vec<String> = words.iter().map(|word| word.to_lowercase()).collect();
    let is_letter = |word: &&str| word.parse().is_ok_and(char::is_alphabetic);
    Some(match small.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["letter" | "letters", ..] => letters(&words[1..], language),
        [_, _, ..] if words.iter().all(is_letter) => letters(&words, language),
        ["initial" | "first" | "beginning", "sound" | "sounds", spelling] => {
            sound(spelling, |sound| !sound.pictures().is_empty()).map(Skill::StartsWith)
        }
        [verb, "with", spelling] | ["words" | "pictures" | "things", verb, "with", spelling]
            if STARTS.contains(&verb) =>
        {
            sound(spelling, |sound| !sound.pictures().is_empty()).map(Skill::StartsWith)
        }
        ["sound" | "sounds" | "phonics", spelling] | ["words", "with", spelling] => {
            sound(spelling, |_| true).map(Skill::Sound)
        }
        ["word" | "words", _, ..] => sight_words(&words[1..], language),
        [sort, "word" | "words", _, ..] if SIGHT.contains(&sort) => sight_words(&words[2..], language),
        [spelling, "sound" | "words"] if spelling.chars().count() <= 3 && !SIGHT.contains(&spelling) => {
            sound(spelling, |_| true).map(Skill::Sound)
        }
        _ => return None,
    })
}
