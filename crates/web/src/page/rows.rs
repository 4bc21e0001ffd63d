//! A pack as the page edits it: a list of rows, each of which says for itself what its sheets are.

use std::collections::BTreeSet;

use mazepress_base::error::Result;
use mazepress_base::keyword::Keyword;
use mazepress_base::text::NAME_SLOT;
use mazepress_mazes::frozen::coding::CodingTask;
use mazepress_mazes::frozen::grid::GridKind;
use mazepress_mazes::frozen::rule::Rule;
use mazepress_mazes::frozen::shape::Outline;
use mazepress_mazes::frozen::skill::Subject;
use mazepress_mazes::frozen::tile::TileSize;
use mazepress_mazes::solve::Method;
use mazepress_sheets::figure::Topic;
use mazepress_sheets::kinds::{self, least_level_to_hide, title_of_phrase, title_of_skill};
use mazepress_sheets::spec::value::{MIXED, Mixable};
use mazepress_sheets::spec::{OptionId, Options, OwnLevels, Parts, Pencil, PlanList, SkillList};
use serde_json::{Map, Value, json};

use crate::words::PageWords;

/// The page has controls for these only in its rows.
const OF_A_ROW: [OptionId; 10] = {
    use OptionId::*;
    [Count, RiseTo, Codes, Outline, Scene, Reveal, Topic, Mask, Word, WordList]
};

fn is_of_a_row(option: OptionId, job: &Options) -> bool {
    OF_A_ROW.contains(&option)
        || kinds::options().any(|kind| kind == option)
        // A class has a level of its own, which its pupils' are measured from.
        || (option == OptionId::Preset && job.book.is_some())
}

/// Gives a job as a table whose `parts` are rows. Any job that is no pack has one.
pub(super) fn in_rows(job: &Options) -> Map<String, Value> {
    let table = |options: &Options| options.to_table().as_object().cloned().unwrap_or_default();
    let is_moved = |name: &str| OptionId::named(name).is_ok_and(|option| is_of_a_row(option, job));
    let row = |part: &Options| -> Value {
        let mut row = table(part);
        row.extend(table(&part.within(job)).into_iter().filter(|(name, _)| is_moved(name)));
        row.into()
    };
    let rows = job
        .parts
        .as_ref()
        .map_or_else(|| vec![row(&Options::default())], |Parts(parts)| parts.iter().map(row).collect());
    let mut whole = table(job);
    whole.retain(|name, _| !is_moved(name));
    whole.insert(OptionId::Parts.name().into(), rows.into());
    whole
}

/// One row with no title is the job that is no pack, which in a book has no page to open it.
pub(super) fn without_a_lone_row(job: Options) -> Options {
    let Some([row]) = job.parts.as_ref().map(|Parts(parts)| &parts[..]) else { return job };
    let moves_levels =
        job.own_levels() == OwnLevels::Shift && row.preset.is_some() && row.preset != job.preset;
    if row.title.is_some() || moves_levels {
        job
    } else {
        Options { parts: None, weekday: None, ..row.within(&job) }
    }
}

fn choice(options: Value, label: &str) -> Value {
    json!({ "options": options, "label": label })
}

fn group(label: &str, choices: impl IntoIterator<Item = Value>) -> Value {
    json!({ "label": label, "choices": Value::from_iter(choices) })
}

/// Lists what a row can be. A row is of the first kind that it has one of the `keys` of, or else of the last.
pub(super) fn row_kinds(words: PageWords) -> Result<Value> {
    let name_of = |keyword: &str| words.say(&format!("name-{keyword}"));
    let named = |option: &'static str, names: &'static [&'static str]| {
        names.iter().map(move |name| choice(json!({ option: name }), name_of(name)))
    };
    let mut outlines = Vec::from_iter(named("outline", &Outline::NAMES[1..]));
    outlines.sort_by_cached_key(|outline| outline["label"].to_string());
    let can_hide = |outline: &&Outline| least_level_to_hide(**outline).is_some();
    let hide = |outline: &Outline| {
        choice(json!({ "reveal": true, "outline": outline.name() }), name_of(outline.name()))
    };
    let mut hidden = Vec::from_iter(Outline::ALL.iter().filter(can_hide).map(hide));
    hidden.sort_by_cached_key(|outline| outline["label"].to_string());
    let titled = |option: &'static str, names: &'static [&'static str]| {
        names
            .iter()
            .map(move |name| choice(json!({ option: name }), words.language.puzzle_words().text(name)))
    };
    let stories = Topic::ALL.iter().filter(|&&topic| topic != Topic::Classic);
    let stories =
        stories.map(|topic| choice(json!({ "scene": true, "topic": topic.name() }), name_of(topic.name())));
    let (listed, mut skills) = (SkillList::built_in().skills, Vec::new());
    for &subject in Subject::NAMES {
        let of_subject = listed.iter().filter(|skill| skill.subject == subject).map(|skill| {
            let [from, to] = skill.ages;
            let title = title_of_skill(skill, words.language)?;
            Ok(choice(json!({ "skill": skill.phrase }), &format!("{title} (\u{2066}{from}–{to}\u{2069})")))
        });
        skills.push(group(words.say(&format!("subject-{subject}")), of_subject.collect::<Result<Vec<_>>>()?));
    }
    let mut of_plans = BTreeSet::new();
    for plan in PlanList::built_in()?.plans {
        let phrases =
            plan.job["parts"].as_array().into_iter().flatten().filter_map(|part| part["skill"].as_str());
        of_plans.extend(
            phrases.filter(|&phrase| listed.iter().all(|skill| skill.phrase != phrase)).map(String::from),
        );
    }
    let of_plans = of_plans
        .iter()
        .map(|phrase| Ok(choice(json!({ "skill": phrase }), &title_of_phrase(phrase, words.language)?)));
    skills.push(group(words.say("more-choices"), of_plans.collect::<Result<Vec<_>>>()?));
    let strokes = Pencil::NAMES
        .iter()
        .map(|name| choice(json!({ "pencil": name }), words.say(&format!("pencil-{name}"))));
    let methods = Method::NAMES
        .iter()
        .map(|name| choice(json!({ "lesson": name }), words.language.lesson_words().text(name)));
    let sizes = [
        "small-3-tiles-15-moves",
        "medium-5-tiles-27-moves",
        "large-7-tiles-39-moves",
        "full-10-tiles-57-moves",
    ];
    let sizes = TileSize::NAMES
        .iter()
        .zip(sizes)
        .map(|(name, id)| choice(json!({ "tile_puzzle": name }), words.say(id)));
    let kind = |label: &str, keys: &[&str], groups: Vec<Value>| json!({ "label": label, "keys": keys, "groups": groups });
    let typed = |label: &str, keys: &[&str], example: &str| json!({ "label": label, "keys": keys, "groups": [], "example": example });
    let any = |options: Value| group("", [choice(options, words.say("a-mixture"))]);
    Ok(json!([
        kind(words.say("option-skill"), &["skill"], skills),
        kind(words.say("idea-pencil"), &["pencil"], vec![group("", strokes)]),
        typed(words.say("letters-to-write"), &["write"], "s, a, t, p"),
        kind(words.say("idea-rule"), &["rule"], vec![group("", titled("rule", Rule::NAMES))]),
        kind(words.say("idea-coding"), &["coding"], vec![group("", titled("coding", CodingTask::NAMES))]),
        kind(words.say("idea-lesson"), &["lesson"], vec![group("", methods)]),
        kind(words.say("idea-tiles"), &["tile_puzzle"], vec![group("", sizes)]),
        kind(words.say("from-the-job-file"), &["items", "codes", "daily", "mask"], Vec::new()),
        kind(
            words.say("scenes"),
            &["scene"],
            vec![any(json!({ "scene": true })), group(words.say("option-topic"), stories)]
        ),
        kind(
            words.say("idea-reveal"),
            &["reveal"],
            vec![
                group(
                    "",
                    [
                        choice(json!({ "reveal": true }), words.say("a-mixture")),
                        choice(
                            json!({ "reveal": true, "word": NAME_SLOT }),
                            words.say("each-pupils-own-name")
                        )
                    ]
                ),
                group(words.say("option-outline"), hidden),
            ]
        ),
        typed(words.say("mazes-of-words"), &["word_list", "word"], words.say("cat-dog-hen")),
        kind(
            words.say("idea-pictures"),
            &["outline", "topic"],
            vec![
                any(json!({ "outline": MIXED })),
                group(words.say("option-topic"), named("topic", Topic::NAMES)),
                group(words.say("option-outline"), outlines),
            ],
        ),
        kind(words.say("plain-mazes"), &["grid"], vec![group("", named("grid", GridKind::CHOICES))]),
    ]))
}

/// Gives the rows that a children's book begins with. It opens on scenes, and climbs a little on each page.
pub(super) fn first_book(words: PageWords) -> Value {
    json!({ "parts": [
        { "title": words.say("follow-the-road"), "scene": true, "preset": "starter", "rise_to": "easy", "count": 12 },
        { "title": words.say("idea-pictures"), "outline": MIXED, "preset": "easy", "rise_to": "medium", "count": 18 },
        { "title": words.say("twists-and-turns"), "outline": MIXED, "preset": "medium", "count": 10 },
    ] })
}
