//! A question or an answer of ours, as it is written in a sheet's language.

use mazepress_mazes::frozen::skill::{Asked, Skill};
use mazepress_render::draw::maths::UNDERLINE;

use crate::locale::Language;

pub(super) fn is_ours(skill: &Skill) -> bool {
    !matches!(skill, Skill::Items(_) | Skill::Spellings(_))
}

/// Our answers are written one way, so their marks and their signs can simply be replaced.
pub(super) fn answer(text: &str, language: Language) -> String {
    let words = language.family_words();
    let number = text.replace('.', words.text("decimal-mark"));
    let in_cents = || number.strip_suffix('c').filter(|amount| amount.parse::<u32>().is_ok());
    match (number.strip_prefix('€'), in_cents()) {
        (Some(amount), _) => words.filled("euros", [("amount", amount.into())]),
        (_, Some(amount)) => words.filled("euro-cents", [("amount", amount.into())]),
        _ if number.contains(char::is_alphabetic) && !number.starts_with(char::is_alphabetic) => {
            let in_language = |word: &str| {
                let (bare, symbols) = (
                    word.trim_end_matches('²'),
                    Language::English.family_words().text("unit-symbols").split(' '),
                );
                let own = symbols
                    .zip(words.text("unit-symbols").split(' '))
                    .chain([("r", words.text("remainder"))])
                    .find(|pair| pair.0 == bare);
                own.map_or_else(|| word.into(), |(_, own)| word.replace(bare, own))
            };
            Vec::<String>::from_iter(number.split(' ').map(in_language)).join(" ")
        }
        _ => number,
    }
}

/// Gives `None` for a question that is drawn.
pub(super) fn question(asked: &Asked, language: Language) -> Option<String> {
    let filled = |id: &str, values: &[(&str, &str)]| {
        language
            .family_words()
            .filled(id, values.iter().map(|&(name, value)| (name, answer(value, language).into())))
    };
    Some(match asked {
        Asked::Sum(text) => answer(text, language),
        Asked::Words(text) => text.clone(),
        Asked::Of(part, whole) => filled("ask-of", &[("part", part), ("whole", &whole.to_string())]),
        Asked::Nearest { number, unit } if unit == "1" => filled("ask-nearest-whole", &[("number", number)]),
        Asked::Nearest { number, unit } => filled("ask-nearest", &[("number", number), ("unit", unit)]),
        Asked::Double(number) => filled("ask-double", &[("number", &number.to_string())]),
        Asked::Half(number) => filled("ask-half", &[("number", &number.to_string())]),
        Asked::Digit { number, at } => {
            answer(&format!("{}{UNDERLINE}{}", &number[..=*at], &number[at + 1..]), language)
        }
        Asked::Convert { fraction, to_percent } => {
            filled(if *to_percent { "ask-percent" } else { "ask-decimal" }, &[("fraction", fraction)])
        }
        Asked::Change { paid, cost } => filled("ask-change", &[("paid", paid), ("cost", cost)]),
        Asked::Clock { .. }
        | Asked::Coins(..)
        | Asked::Shaded { .. }
        | Asked::Blocks(_)
        | Asked::Rectangle { .. } => {
            return None;
        }
    })
}

/// Any other question is an expression, though it may have a word in it.
pub(super) fn may_wrap(asked: &Asked) -> bool {
    matches!(
        asked,
        Asked::Words(_) | Asked::Nearest { .. } | Asked::Convert { .. } | Asked::Double(_) | Asked::Half(_)
    )
}
