//! The choices of the teacher's page, as cards and menus.

use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::carve::Algorithm;
use mazepress_mazes::frozen::grid::GridKind;
use mazepress_mazes::frozen::shape::Outline;
use mazepress_mazes::solve::Method;
use mazepress_sheets::figure::{Style, Theme, Topic};
use mazepress_sheets::locale::{Language, Tale, Words};
use mazepress_sheets::page::capitalised;
use mazepress_sheets::spec::value::{MIXED, Mixable};
use mazepress_sheets::spec::{PaperSize, Preset};
use unicode_normalization::UnicodeNormalization;

use crate::html::escape;
use crate::words::PageWords;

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

/// The season's idea offers these topics, each with the picture of one of its outlines.
const SEASONS: [(Topic, Outline); 12] = [
    (Topic::Spring, Outline::Flower),
    (Topic::Summer, Outline::Sun),
    (Topic::Autumn, Outline::Leaf),
    (Topic::Winter, Outline::Snowman),
    (Topic::Birthday, Outline::Cupcake),
    (Topic::Christmas, Outline::Tree),
    (Topic::Diwali, Outline::Diya),
    (Topic::Easter, Outline::Egg),
    (Topic::Eid, Outline::Moon),
    (Topic::Halloween, Outline::Pumpkin),
    (Topic::Hanukkah, Outline::Dreidel),
    (Topic::LunarNewYear, Outline::PaperLantern),
];

/// A radio button with a picture.
#[derive(Default)]
struct Card<'a> {
    value: &'a str,
    /// The option and the value whose sample it shows, if they are not its own.
    picture: Option<String>,
    /// This is HTML.
    caption: String,
    /// It is found under these topics.
    topics: &'a [Topic],
}

/// A search finds an outline by these words too. They are model-written.
#[rustfmt::skip]
const OTHER_NAMES: [(&str, &str); 40] = [
    ("aeroplane", "airplane jet aircraft"), ("alien", "martian monster"), ("bear", "teddy"), ("bee", "bumblebee insect bug"),
    ("boat", "sailboat ship yacht"), ("bus", "coach"), ("butterfly", "insect bug moth"), ("car", "automobile"), ("cat", "kitten kitty"),
    ("chick", "chicken bird"), ("cupcake", "muffin"), ("diamond", "rhombus gem"), ("dinosaur", "dino"), ("diya", "diva lamp"),
    ("dog", "puppy"), ("doughnut", "donut"), ("duck", "duckling bird"), ("fish", "goldfish"), ("flower", "daisy plant"),
    ("flying-saucer", "ufo spaceship"), ("frog", "toad"), ("hen", "chicken bird"), ("house", "home"), ("jug", "pitcher"),
    ("ladybird", "ladybug insect beetle"), ("leaf", "leaves fall"), ("mitten", "glove"), ("mouse", "mice rat"), ("mushroom", "toadstool"),
    ("owl", "bird"), ("penguin", "bird"), ("planet", "saturn"), ("present", "gift"), ("pumpkin", "jack-o-lantern fall"), ("rabbit", "bunny hare"),
    ("rocket", "spaceship"), ("sheep", "lamb"), ("stocking", "sock"), ("sweet", "candy lolly"), ("turtle", "tortoise"),
];

fn cards<'a>(option: &str, chosen: &str, cards: impl IntoIterator<Item = Card<'a>>) -> String {
    let html = |Card { value, picture, caption, topics }: Card<'_>| {
        let checked = if value == chosen { " checked" } else { "" };
        let picture = picture.unwrap_or_else(|| format!("{option}/{value}"));
        let topics = topics.iter().map(|topic| topic.name()).collect::<Vec<_>>().join(" ");
        let also =
            OTHER_NAMES.iter().find(|own| option == "outline" && own.0 == value).map_or("", |own| own.1);
        format!(
            "<label class=\"card\" data-topics=\"{topics}\" data-also=\"{also}\"><input type=\"radio\" name=\"{option}\" value=\"{value}\"{checked}>\
             <img src=\"pictures/{picture}.svg\" alt=\"\" width=\"64\" height=\"64\" loading=\"lazy\">{caption}</label>\n"
        )
    };
    cards.into_iter().map(html).collect()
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
fn languages(english: &str) -> String {
    let option = |&language: &Language| {
        let value = if language == Language::English { english } else { language.name() };
        format!("<option value=\"{value}\" lang=\"{language}\">{}</option>", language.own_name())
    };
    Language::ALL.iter().map(option).collect()
}

/// The script ticks these, from the skill's phrase.
fn tables() -> String {
    (2..=12)
        .map(|table| format!("<label><input type=\"checkbox\" value=\"{table}\">{table}</label>"))
        .collect()
}

/// Gives the HTML for each of the page's slots that holds choices. `paper` is the one that is chosen.
pub(super) fn slots(words: PageWords, paper: &str) -> Vec<(&'static str, String)> {
    let named = |names: &[&'static str]| -> Vec<(&str, String)> {
        names.iter().map(|&name| (name, words.say(&in_words(name)).to_owned())).collect()
    };
    let keyword_cards = |option, choices: Vec<(&str, String)>| {
        let card = |&(value, ref caption): &(_, String)| {
            let outline = Outline::parse(value).ok().filter(|_| option == "outline");
            Card {
                value,
                caption: escape(caption),
                topics: outline.map_or(&[], Outline::topics),
                picture: None,
            }
        };
        cards(option, choices[0].0, choices.iter().map(card))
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
    let methods = || {
        Method::ALL
            .iter()
            .map(|method| (method.name(), words.language.lesson_words().text(method.name()).to_owned()))
    };
    let stories = Theme::ALL.iter().filter_map(|theme| {
        let story = Words::from(words.language).story(Tale::Theme(theme.story()?))?;
        Some((theme.name(), story.trim_end_matches('.').to_owned()))
    });
    let level_cards = levels(|ages, name| format!("<b>{}</b> {}", escape(ages), capitalised(name)));
    let level_cards = level_cards.map(|(value, caption)| Card { value, caption, ..Card::default() });
    let seasons = SEASONS.map(|(topic, outline)| Card {
        value: topic.name(),
        picture: Some(format!("outline/{outline}")),
        caption: escape(words.say(&in_words(topic.name()))),
        topics: &[],
    });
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
        ("languages", languages("")),
        ("pupil_languages", languages(Language::English.name())),
        ("themes", menu("", stories)),
        ("lessons", menu("left-hand", methods())),
        ("any_lesson", menu("", methods())),
        ("seasons", cards("topic", "", seasons)),
        ("tables", tables()),
        ("methods", menu("bfs", methods())),
        ("algorithms", menu("", named(Algorithm::NAMES))),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_season_is_shown_by_one_of_its_own_outlines() {
        assert_eq!(SEASONS.into_iter().find(|(topic, outline)| !outline.topics().contains(topic)), None);
    }
}
