//! The choices of the teacher's page, as cards and menus.

use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::carve::Algorithm;
use mazepress_mazes::frozen::coding::CodingTask;
use mazepress_mazes::frozen::grid::GridKind;
use mazepress_mazes::frozen::rule::Rule;
use mazepress_mazes::frozen::shape::Outline;
use mazepress_mazes::frozen::skill::Subject;
use mazepress_mazes::solve::Method;
use mazepress_sheets::figure::{Style, Theme, Topic};
use mazepress_sheets::kinds::least_level_to_hide;
use mazepress_sheets::locale::{Language, Tale, Words};
use mazepress_sheets::page::capitalised;
use mazepress_sheets::spec::value::{MIXED, Mixable};
use mazepress_sheets::spec::{CoverDesign, Level, PaperSize, Pencil, Preset, ReadyPlan, SchoolDay};
use minijinja::value::Serde;
use minijinja::{Value, context};
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use crate::words::PageWords;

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
#[derive(Default, Serialize)]
struct Card {
    value: &'static str,
    /// This is the option and the value whose sample it shows.
    picture: String,
    /// Only a level has these, which stand before its caption.
    ages: &'static str,
    caption: String,
    /// It is found under these topics, and by these words.
    topics: String,
    other_names: &'static str,
    /// A route can draw this outline from this level up. The mixture has the lowest.
    hides_from: Option<&'static str>,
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

fn card(option: &str, (value, caption): (&'static str, &str)) -> Card {
    Card { value, picture: format!("{option}/{value}"), caption: caption.into(), ..Card::default() }
}

fn outline_card(choice: (&'static str, &str)) -> Card {
    let topics = Outline::parse(choice.0).map_or(&[][..], Outline::topics);
    Card {
        topics: topics.iter().map(|topic| topic.name()).collect::<Vec<_>>().join(" "),
        other_names: OTHER_NAMES.iter().find(|(name, _)| *name == choice.0).map_or("", |(_, others)| others),
        hides_from: Outline::parse(choice.0)
            .map_or(Some(1), least_level_to_hide)
            .map(|level| Level::NAMES[usize::from(level) - 1]),
        ..card("outline", choice)
    }
}

/// `english` is the value of English, which is empty where that is the default.
fn languages(english: &'static str) -> Vec<[&'static str; 3]> {
    let choice = |&language: &Language| {
        [
            if language == Language::English { english } else { language.name() },
            language.own_name(),
            language.name(),
        ]
    };
    Language::ALL.iter().map(choice).collect()
}

/// Gives each list of choices, under the name that the templates know it by.
pub(super) fn all(words: PageWords) -> Value {
    let name_of = |keyword: &str| words.say(&format!("name-{keyword}"));
    let named = |keywords: &[&'static str]| {
        Vec::from_iter(keywords.iter().map(|&keyword| (keyword, name_of(keyword))))
    };
    let titled = |names: &[&'static str]| {
        Vec::from_iter(names.iter().map(|&name| (name, words.language.puzzle_words().text(name))))
    };
    let cards = |option, choices: Vec<_>| {
        Serde(Vec::from_iter(choices.into_iter().map(|choice| card(option, choice))))
    };
    // The plain rectangle and the mixture come first, and then the pictures from A to Z.
    let mut outlines = named(Outline::CHOICES);
    outlines.sort_by_cached_key(|(name, caption)| {
        (*name != Outline::Rectangle.name(), *name != MIXED, caption.nfd().collect::<String>())
    });
    let levels = || Level::NAMES.iter().map(|&level| (level, words.ages(level), words.language.level(level)));
    let level_card =
        |(level, ages, name): (_, _, &str)| Card { ages, ..card("preset", (level, &capitalised(name))) };
    let method = |&method: &&'static str| (method, words.language.lesson_words().text(method));
    let stories = Theme::ALL.iter().filter_map(|theme| {
        let story = Words::from(words.language).story(Tale::Theme(theme.story()?))?;
        Some((theme.name(), story.trim_end_matches(['.', '。', '।'])))
    });
    let season = |(topic, outline): (Topic, Outline)| Card {
        picture: format!("outline/{outline}"),
        ..card("topic", (topic.name(), name_of(topic.name())))
    };
    context! {
        papers => Serde(named(PaperSize::NAMES)),
        levels => Serde(Vec::from_iter(levels().map(level_card))),
        usual_preset => &Preset::default_preset().name,
        level_menu => Serde(Vec::from_iter(levels().map(|(level, ages, name)| (level, format!("{ages} ({name})"))))),
        grids => cards("grid", named(GridKind::CHOICES)),
        outlines => Serde(Vec::from_iter(outlines.into_iter().map(outline_card))),
        styles => cards("style", named(Style::NAMES)),
        strokes => Serde(Vec::from_iter(Pencil::NAMES.iter().map(|&name| (name, words.say(&format!("pencil-{name}")))))),
        rules => Serde(titled(Rule::NAMES)),
        tasks => Serde(titled(CodingTask::NAMES)),
        weaves => cards("weave", vec![("0", words.say("flat")), ("0.7", words.say("bridges"))]),
        topics => Serde(named(Topic::NAMES)),
        ages => Serde(Vec::from_iter((5..=14).map(|age: u8| [age.to_string(), age.to_string()]))),
        subjects => Serde(Vec::from_iter(Subject::NAMES.iter().map(|&name| (name, words.say(&format!("subject-{name}")))))),
        picture_names => Serde(named(&Outline::NAMES[1..])),
        languages => Serde(languages("")),
        pupil_languages => Serde(languages(Language::English.name())),
        themes => Serde(Vec::from_iter(stories)),
        methods => Serde(Vec::from_iter(Method::NAMES.iter().map(method))),
        plans => Serde(Vec::from_iter(ReadyPlan::ALL.iter().map(|plan| (plan.name(), plan.ages())))),
        weekdays => Serde(Vec::from_iter(SchoolDay::NAMES.iter().map(|&day| (day, words.say(day))))),
        cover_designs => Serde(Vec::from_iter(CoverDesign::NAMES.iter().map(|&name| (name, words.say(&format!("cover-{name}")))))),
        style_menu => Serde(named(Style::NAMES)),
        seasons => Serde(SEASONS.map(season)),
        algorithms => Serde(named(Algorithm::NAMES)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_season_is_shown_by_one_of_its_own_outlines() {
        assert_eq!(SEASONS.into_iter().find(|(topic, outline)| !outline.topics().contains(topic)), None);
    }
}
