//! The ideas that a teacher starts from. An idea is a first address, and the few controls that are not folded away.

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};
use mazepress_base::keyword::Keyword;
use mazepress_sheets::figure::Topic;
use mazepress_sheets::locale::Language;
use mazepress_sheets::spec::OptionId;

use super::rows;
use crate::fields::Fields;
use crate::headers;
use crate::request::Request;
use crate::words::PageWords;

/// The id of a heading, and the names of the controls under it.
pub(super) type Step = (&'static str, &'static [&'static str]);

pub(super) struct Idea {
    pub(super) name: &'static str,
    /// This is `mazes`, `scene`, `reveal`, `pack`, `solve`, or the option that asks for another kind of puzzle.
    pub(super) kind: &'static str,
    /// The settings that it opens with. A value in angle brackets depends on the visit.
    start: &'static str,
    /// These are added to `start` for its picture in the gallery. A few have none.
    pub(super) sample: Option<&'static str>,
    pub(super) steps: &'static [Step],
    /// These controls suit its kind of puzzle, but not the idea.
    pub(super) without: &'static [&'static str],
}

const LEVEL: Step = ("how-hard", &["level"]);
const CLASS: Step = ("who-is-it-for", &["class", "count"]);
const PLAIN: Idea = Idea { name: "", kind: "mazes", start: "", sample: None, steps: &[], without: &[] };

pub(super) static IDEAS: [Idea; 20] = [
    Idea {
        name: "class",
        start: "scene=young",
        sample: Some("example=true&seed=4"),
        steps: &[LEVEL, CLASS],
        ..PLAIN
    },
    Idea {
        name: "first",
        kind: "scene",
        start: "preset=starter",
        sample: Some("theme=mouse&seed=7"),
        steps: &[("which-story", &["story"]), ("how-hard", &["scene-level", "scene-rise"]), CLASS],
        ..PLAIN
    },
    Idea {
        name: "pencil",
        kind: "pencil",
        start: "pencil=waves&preset=starter",
        sample: Some("pencil=bumps&seed=1"),
        steps: &[("which-strokes", &["pencil"]), LEVEL, CLASS],
        without: &["keys"],
    },
    Idea {
        name: "pictures",
        start: "outline=owl",
        sample: Some("seed=1"),
        steps: &[("which-picture", &["outline"]), LEVEL, CLASS],
        ..PLAIN
    },
    Idea {
        name: "names",
        start: "preset=easy",
        sample: Some("seed=1"),
        steps: &[CLASS, LEVEL, ("or-other-words", &["word-list"])],
        without: &["outline", "word", "scene"],
        ..PLAIN
    },
    Idea {
        name: "letters",
        kind: "skill",
        start: "preset=easy&subject=counting&skill=count+1-20",
        sample: Some("seed=1"),
        steps: &[("what-are-they-practising", &["skills"]), LEVEL, CLASS],
        ..PLAIN
    },
    Idea {
        name: "tables",
        kind: "skill",
        start: "skill=times+2+5+10",
        sample: Some("seed=1"),
        steps: &[("which-tables", &["tables"]), LEVEL, CLASS],
        ..PLAIN
    },
    Idea {
        name: "curriculum",
        kind: "skill",
        start: "skill=time+quarters",
        sample: Some("seed=1"),
        steps: &[("what-are-they-practising", &["curriculum", "secret"]), LEVEL, CLASS],
        ..PLAIN
    },
    Idea {
        name: "week",
        start: "count=5&dates=<monday>&order=round&outline=mixed",
        sample: Some("example=true&seed=3"),
        steps: &[("which-week", &["dates", "day"]), LEVEL, CLASS],
        without: &["rise"],
        ..PLAIN
    },
    Idea {
        name: "term",
        kind: "pack",
        start: "plan=ages-7-8&dates=<monday>",
        sample: Some("example=true&seed=1"),
        steps: &[
            ("start-from-a-plan", &["plan", "job-file"]),
            ("the-weeks", &["rows"]),
            ("which-dates", &["term-dates"]),
            ("who-is-it-for", &["class", "class-level"]),
            ("what-to-print", &["pick", "term-keys"]),
        ],
        ..PLAIN
    },
    Idea {
        name: "season",
        start: "topic=<season>",
        sample: Some("seed=2"),
        steps: &[("which-season-or-festival", &["seasons"]), LEVEL, CLASS],
        ..PLAIN
    },
    Idea {
        name: "book",
        start: "book=interior&title=<title>&paper=8.5x11in&certificate=true&pack=<rows>",
        sample: Some("book=cover&seed=1"),
        steps: &[
            ("what-is-it-called", &["title", "author", "job-file"]),
            ("the-sections", &["rows"]),
            ("how-big-a-book", &["book-making", "book-keys", "book-cover"]),
        ],
        without: &["dates", "first", "bare", "binding", "scene", "outline", "word", "word-list", "rise"],
        ..PLAIN
    },
    Idea {
        name: "reveal",
        kind: "reveal",
        start: "outline=mixed&preset=tricky",
        sample: Some("outline=dinosaur&seed=1&keys=only"),
        steps: &[("what-to-hide", &["outline", "word"]), LEVEL, CLASS],
        ..PLAIN
    },
    Idea {
        name: "rule",
        kind: "rule",
        start: "rule=no-left&preset=tricky",
        sample: Some("seed=1"),
        steps: &[("which-rule", &["rule"]), LEVEL, CLASS],
        ..PLAIN
    },
    Idea {
        name: "coding",
        kind: "coding",
        start: "coding=debug",
        sample: Some("seed=1"),
        steps: &[("which-task", &["coding"]), LEVEL, CLASS],
        ..PLAIN
    },
    Idea { name: "daily", kind: "daily", steps: &[("which-day", &["daily"]), CLASS], ..PLAIN },
    Idea {
        name: "lesson",
        kind: "lesson",
        steps: &[("which-way-of-solving", &["lesson"]), LEVEL, CLASS],
        ..PLAIN
    },
    Idea { name: "tiles", kind: "tile_puzzle", steps: &[("how-big-a-puzzle", &["tiles"]), CLASS], ..PLAIN },
    Idea { name: "code", kind: "codes", steps: &[("which-sheet", &["codes", "keys"])], ..PLAIN },
    Idea { name: "solve", kind: "solve", steps: &[("which-maze", &["maze-file"])], ..PLAIN },
];

/// The first page lists the ideas by what a teacher came for. Each group has the id of its heading.
pub(super) const GROUPS: [(&str, &[&str]); 6] = [
    ("mazes-for-any-day", &["class", "pictures", "names", "season"]),
    ("to-practise-a-skill", &["tables", "curriculum"]),
    ("for-the-youngest", &["first", "pencil", "letters"]),
    ("puzzles-and-coding", &["reveal", "rule", "coding"]),
    ("more-than-one-day", &["week", "term", "book"]),
    ("more-to-make", &["daily", "lesson", "tiles", "code", "solve"]),
];

/// What an idea's first settings depend on.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub(super) words: PageWords,
    pub(super) paper: &'static str,
    pub(super) today: Date,
    pub(super) is_southern: bool,
}

impl Visit {
    pub(super) fn of(request: &Request) -> Self {
        Self {
            words: PageWords::of(request),
            paper: headers::paper(request),
            today: request.today,
            is_southern: headers::is_southern(request),
        }
    }

    fn season(self) -> Topic {
        let seasons = [Topic::Winter, Topic::Spring, Topic::Summer, Topic::Autumn];
        seasons[(self.today.month() as usize / 3 + if self.is_southern { 2 } else { 0 }) % seasons.len()]
    }

    /// On a Monday this is today.
    fn next_monday(self) -> Date {
        self.today.saturating_add(self.today.weekday().until(Weekday::Monday).days())
    }
}

impl Idea {
    /// The first release's addresses have settings and perhaps a `kind`, but no idea.
    pub(super) fn of(fields: &Fields) -> &'static Self {
        let named = IDEAS.iter().find(|idea| fields.get("idea") == Some(idea.name));
        named.or(IDEAS.iter().find(|idea| fields.get("kind") == Some(idea.kind))).unwrap_or(&IDEAS[0])
    }

    pub(super) fn has_rows(&self) -> bool {
        self.steps.iter().any(|(_, controls)| controls.contains(&"rows"))
    }

    /// Links that are shared pick up fields of others' making, which ask for nothing.
    pub(super) fn is_asked_for(fields: &Fields) -> bool {
        ["idea", "kind"]
            .into_iter()
            .chain(OptionId::ALL.iter().copied().map(OptionId::name))
            .any(|name| fields.has(name))
    }

    pub(super) fn start(&self, visit: Visit) -> Fields {
        let mut fields = Fields(vec![("idea".into(), self.name.into())]);
        for (name, value) in form_urlencoded::parse(self.start.as_bytes()) {
            let value = match &*value {
                "<monday>" => visit.next_monday().to_string(),
                "<season>" => visit.season().name().into(),
                "<rows>" => rows::first_book(visit.words).to_string(),
                "<title>" => visit.words.say("my-book-of-mazes").into(),
                _ => value.into(),
            };
            fields.set(&name, value);
        }
        if visit.words.language != Language::English {
            fields.set("language", visit.words.language.name());
        }
        fields
    }

    /// Gives its title, and the line under that.
    pub(super) fn texts(&self, words: PageWords) -> [&'static str; 2] {
        ["", ".blurb"].map(|attribute| words.say(&format!("idea-{}{attribute}", self.name)))
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn each_idea_is_in_one_group() {
        let grouped = Vec::from_iter(GROUPS.iter().flat_map(|(_, names)| *names));
        assert!(grouped.len() == IDEAS.len() && IDEAS.iter().all(|idea| grouped.contains(&&idea.name)));
    }

    #[test]
    fn the_season_and_the_week_follow_the_day_and_the_hemisphere() {
        let visit =
            |today, is_southern| Visit { words: PageWords::english(), paper: "a4", today, is_southern };
        let seasons = [(2, false), (3, false), (8, false), (11, false), (12, false), (12, true), (4, true)]
            .map(|(month, is_southern)| visit(date(2027, month, 1), is_southern).season().name());
        assert_eq!(seasons, ["winter", "spring", "summer", "autumn", "winter", "summer", "autumn"]);
        let mondays = [3, 4, 5].map(|day| visit(date(2027, 1, day), false).next_monday().day());
        assert_eq!(mondays, [4, 4, 11]);
    }
}
