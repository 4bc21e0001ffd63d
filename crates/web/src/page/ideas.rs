//! The ideas that a teacher starts from. An idea is a first address, and the few controls that are not folded away.

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};
use mazepress_base::keyword::Keyword;
use mazepress_sheets::figure::Topic;
use mazepress_sheets::locale::Language;
use mazepress_sheets::spec::OptionId;

use crate::fields::Fields;
use crate::words::PageWords;

/// A heading, and the names of the controls under it.
pub(super) type Step = (&'static str, &'static [&'static str]);

pub(super) struct Idea {
    pub(super) name: &'static str,
    pub(super) title: &'static str,
    pub(super) blurb: &'static str,
    /// This is `mazes`, `solve`, or the option that asks for another kind of puzzle.
    pub(super) kind: &'static str,
    /// The settings that it opens with. A value in angle brackets depends on the visit.
    start: &'static str,
    /// These are added to `start` for its picture in the gallery. An idea with no picture is listed underneath.
    pub(super) sample: Option<&'static str>,
    pub(super) steps: &'static [Step],
    /// These controls suit its kind of puzzle, but not the idea.
    pub(super) without: &'static [&'static str],
}

const LEVEL: Step = ("How hard?", &["level"]);
const CLASS: Step = ("Who is it for?", &["class", "count"]);
const BOOK_TITLE: &str = "My Book of Mazes";
const PLAIN: Idea =
    Idea { name: "", title: "", blurb: "", kind: "mazes", start: "", sample: None, steps: &[], without: &[] };

pub(super) static IDEAS: [Idea; 13] = [
    Idea {
        name: "class",
        title: "Class set",
        blurb: "A different maze for each pupil, all equally hard.",
        sample: Some("example=true&seed=4"),
        steps: &[LEVEL, CLASS],
        ..PLAIN
    },
    Idea {
        name: "pictures",
        title: "Picture mazes",
        blurb: "Animals, rockets and dinosaurs, or a picture of your own.",
        start: "outline=owl",
        sample: Some("seed=1"),
        steps: &[("Which picture?", &["outline"]), LEVEL, CLASS],
        ..PLAIN
    },
    Idea {
        name: "names",
        title: "Name mazes",
        blurb: "Each pupil finds the way through their own name.",
        start: "preset=easy",
        sample: Some("seed=1"),
        steps: &[CLASS, LEVEL, ("Or other words?", &["word-list"])],
        without: &["outline", "word"],
        ..PLAIN
    },
    Idea {
        name: "letters",
        title: "Letters and counting",
        blurb: "Letters, numbers, sums, spellings or your own questions.",
        kind: "skill",
        start: "preset=easy&subject=counting&skill=count+1-20",
        sample: Some("seed=1"),
        steps: &[("What are they practising?", &["skills"]), LEVEL, CLASS],
        ..PLAIN
    },
    Idea {
        name: "tables",
        title: "Times tables",
        blurb: "Only the right answers lead to the finish.",
        kind: "skill",
        start: "skill=times+2+5+10",
        sample: Some("seed=1"),
        steps: &[("Which tables?", &["tables"]), LEVEL, CLASS],
        ..PLAIN
    },
    Idea {
        name: "week",
        title: "A week of morning work",
        blurb: "Five dated sheets for each pupil, in a pile for each day.",
        start: "count=5&dates=<monday>&order=round&outline=mixed",
        sample: Some("example=true&seed=3"),
        steps: &[("Which week?", &["dates", "day"]), LEVEL, CLASS],
        ..PLAIN
    },
    Idea {
        name: "season",
        title: "This season",
        blurb: "Pictures and stories for a season or a festival.",
        start: "topic=<season>",
        sample: Some("seed=2"),
        steps: &[("Which season or festival?", &["seasons"]), LEVEL, CLASS],
        ..PLAIN
    },
    Idea {
        name: "book",
        title: "A book",
        blurb: "Inside pages and a cover, ready for printing on demand.",
        start: "book=interior&title=<title>&count=24&outline=mixed&paper=8.5x11in",
        sample: Some("book=cover&outline=butterfly&seed=1"),
        steps: &[
            ("What is it called?", &["title", "author"]),
            LEVEL,
            ("How big a book?", &["book-making", "book-keys"]),
        ],
        without: &["dates", "first", "bare", "binding"],
        ..PLAIN
    },
    Idea {
        name: "daily",
        title: "Daily maze",
        blurb: "One maze a day, the same all over the world.",
        kind: "daily",
        steps: &[("Which day?", &["daily"]), CLASS],
        ..PLAIN
    },
    Idea {
        name: "lesson",
        title: "Lesson",
        blurb: "The rule, a worked example, practice mazes and their keys.",
        kind: "lesson",
        steps: &[("Which way of solving?", &["lesson"]), LEVEL, CLASS],
        ..PLAIN
    },
    Idea {
        name: "tiles",
        title: "Tile puzzle",
        blurb: "A cut-out logic puzzle for ages 12 and up, with exactly one solution.",
        kind: "tile_puzzle",
        steps: &[("How big a puzzle?", &["tiles"]), CLASS],
        ..PLAIN
    },
    Idea {
        name: "code",
        title: "From a code",
        blurb: "Get a sheet, or its key, again.",
        kind: "codes",
        steps: &[("Which sheet?", &["codes", "keys"])],
        ..PLAIN
    },
    Idea {
        name: "solve",
        title: "Solve a file",
        blurb: "Make a sheet and a key of a maze from somewhere else.",
        kind: "solve",
        steps: &[("Which maze?", &["maze-file"])],
        ..PLAIN
    },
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
                "<title>" => visit.words.say(BOOK_TITLE).into(),
                _ => value.into(),
            };
            fields.set(&name, value);
        }
        if visit.words.language != Language::English {
            fields.set("language", visit.words.language.name());
        }
        fields
    }

    #[cfg(test)]
    pub(super) fn all_texts() -> impl Iterator<Item = &'static str> {
        let texts =
            |idea: &Self| [idea.title, idea.blurb].into_iter().chain(idea.steps.iter().map(|step| step.0));
        IDEAS.iter().flat_map(texts).chain([BOOK_TITLE])
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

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
