//! The choices of the teacher's page, as cards and menus.

use unicode_normalization::UnicodeNormalization;

use super::html::escape;
use super::words::PageWords;
use crate::figure::{Style, Theme, Topic};
use crate::frozen::carve::Algorithm;
use crate::frozen::grid::GridKind;
use crate::frozen::shape::Outline;
use crate::keyword::Keyword;
use crate::locale::{Language, Tale, Words};
use crate::page::capitalised;
use crate::solve::Method;
use crate::spec::value::{MIXED, Mixable};
use crate::spec::{PaperSize, Preset};

fn in_words(name: &str) -> String {
    capitalised(&name.replace('-', " "))
}

#[cfg(test)]
pub(super) fn all_names() -> impl Iterator<Item = String> {
    let names =
        [GridKind::CHOICES, Outline::CHOICES, Style::NAMES, Topic::NAMES, Algorithm::NAMES, PaperSize::NAMES];
    names
        .concat()
        .into_iter()
        .map(in_words)
        .chain(Preset::built_in().iter().map(|preset| preset.label.clone()))
}

/// Makes radio buttons as pictures, each from its value and the HTML of its caption.
fn cards<'a>(option: &str, chosen: &str, choices: impl IntoIterator<Item = (&'a str, String)>) -> String {
    let card = |(value, caption): (&str, String)| {
        let checked = if value == chosen { " checked" } else { "" };
        let picture = format!(
            "<img src=\"pictures/{option}/{value}.svg\" alt=\"\" width=\"64\" height=\"64\" loading=\"lazy\">"
        );
        format!(
            "<label class=\"card\"><input type=\"radio\" name=\"{option}\" value=\"{value}\"{checked}>{picture}{caption}</label>\n"
        )
    };
    choices.into_iter().map(card).collect()
}

fn menu<'a>(chosen: &str, choices: impl IntoIterator<Item = (&'a str, String)>) -> String {
    let option = |(value, words): (&str, String)| {
        format!(
            "<option value=\"{value}\"{}>{}</option>",
            if value == chosen { " selected" } else { "" },
            escape(&words)
        )
    };
    choices.into_iter().map(option).collect()
}

/// `english` is the value of English, which is empty where that is the default.
fn languages(chosen: Option<Language>, english: &str) -> String {
    let option = |&language: &Language| {
        let value = if language == Language::English { english } else { language.name() };
        let selected = if chosen == Some(language) { " selected" } else { "" };
        format!("<option value=\"{value}\" lang=\"{language}\"{selected}>{}</option>", language.own_name())
    };
    Language::ALL.iter().map(option).collect()
}

/// Gives the HTML for each of the page's slots that holds choices. `paper` and `language` are those of the sheets.
pub(super) fn slots(words: PageWords, paper: &str, language: Language) -> Vec<(&'static str, String)> {
    let named = |names: &[&'static str]| -> Vec<(&str, String)> {
        names.iter().map(|&name| (name, words.say(&in_words(name)).to_owned())).collect()
    };
    let keyword_cards = |option, choices: Vec<(&str, String)>| {
        cards(option, choices[0].0, choices.iter().map(|(name, caption)| (*name, escape(caption))))
    };
    // The plain rectangle and the mixture come first, and then the pictures from A to Z.
    let mut outlines = named(Outline::CHOICES);
    outlines.sort_by_cached_key(|(name, caption)| {
        (*name != Outline::Rectangle.name(), *name != MIXED, caption.nfd().collect::<String>())
    });
    let levels = |caption: fn(&str, &str) -> String| {
        let level = move |preset: &'static std::sync::Arc<Preset>| {
            (preset.name.as_str(), caption(words.say(&preset.label), words.language.level(&preset.name)))
        };
        Preset::built_in().iter().map(level)
    };
    let methods =
        || Method::ALL.iter().map(|method| (method.name(), method.words(words.language).title.to_owned()));
    let stories = Theme::ALL.iter().filter_map(|theme| {
        let story = Words::from(words.language).story(Tale::Theme(theme.story()?))?;
        Some((theme.name(), story.trim_end_matches('.').to_owned()))
    });
    let level_cards = levels(|ages, name| format!("<b>{}</b> {}", escape(ages), capitalised(name)));
    vec![
        ("papers", menu(paper, named(PaperSize::NAMES))),
        ("levels", cards("preset", &Preset::default_preset().name, level_cards)),
        ("level_menu", menu("", levels(|ages, name| format!("{ages} ({name})")))),
        ("grids", keyword_cards("grid", named(GridKind::CHOICES))),
        ("outlines", keyword_cards("outline", outlines)),
        ("styles", keyword_cards("style", named(Style::NAMES))),
        (
            "weaves",
            keyword_cards(
                "weave",
                vec![("0", words.say("Flat").into()), ("0.7", words.say("Bridges").into())],
            ),
        ),
        ("topics", menu("", named(Topic::NAMES))),
        ("picture_names", menu("", named(&Outline::NAMES[1..]))),
        ("languages", languages(Some(language), "")),
        ("pupil_languages", languages(None, Language::English.name())),
        ("themes", menu("", stories)),
        ("lessons", menu("left-hand", methods())),
        ("methods", menu("bfs", methods())),
        ("algorithms", menu("", named(Algorithm::NAMES))),
    ]
}
