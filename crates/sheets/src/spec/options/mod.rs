//! Every option, in one table. The readers, `--help` and the OpenAPI document all come from it.

mod row;

use std::sync::Arc;

use mazepress_base::error::{ErrorCode, Result};
use mazepress_base::geom::MM;
use mazepress_base::limits::{Limits, MOST_SHEETS};
use mazepress_mazes::frozen::Goal;
use mazepress_mazes::frozen::carve::Algorithm;
use mazepress_mazes::frozen::coding::CodingTask;
use mazepress_mazes::frozen::grid::GridKind;
use mazepress_mazes::frozen::photo::Trace;
use mazepress_mazes::frozen::rule::Rule;
use mazepress_mazes::frozen::shape::Outline;
use mazepress_mazes::frozen::tile::TileSize;
use serde_json::Value;

pub use self::row::Section;
use self::row::{OptionRow, Privacy, Scope};
use super::choices::{
    Book, CoverDesign, Edge, Format, Keys, Lesson, Level, Look, Order, OwnLevels, Pencil, ReadyPlan,
    SchoolDay, Stock, ZipBy, ZipFormat,
};
use super::paper::{Length, Paper, PaperSize};
use super::preset::Preset;
use super::pupil::Pupils;
use super::table::{each_entry, list, table_of};
use super::value::{
    Background, Codes, CoverFile, Day, Dimensions, EndPicture, Hidden, Holidays, Ink, Link, LogoFile,
    MaskSource, Names, OneDay, OptionValue, OrMixed, OwnItems, PerPage, Prose, Share, SkillPhrase, Takes,
    Text, Weeks, Whole, Words, optional,
};
use crate::figure::{KeyStyle, Style, Theme, Topic};
use crate::locale::{Language, OwnPhrases};
use crate::messages::ValuePhrase;

/// Each row has an option's id, name, type, any default, scope, privacy and help. With a default it gets a method of its
/// own name. What any other means when it is unset depends on the preset or on the other options.
macro_rules! options {
    ($($section:ident {
        $($id:ident $name:ident: $kind:ty $(= $default:expr)?, $scope:ident, $privacy:expr, $help:literal;)+
    })+) => {
        /// The options that were given.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Options { $($(pub $name: Option<$kind>,)+)+ }

        #[derive(Clone, Copy, Debug, Eq, PartialEq)]
        pub enum OptionId { $($($id,)+)+ }

        impl OptionId {
            pub const ALL: &[Self] = &[$($(Self::$id,)+)+];

            pub(super) fn row(self) -> OptionRow {
                use Privacy::{Open, Private, PrivateIf};
                match self { $($(Self::$id => OptionRow {
                    name: stringify!($name),
                    section: Section::$section,
                    takes: <$kind>::TAKES,
                    scope: Scope::$scope,
                    privacy: $privacy,
                    help: $help,
                },)+)+ }
            }
        }

        impl Options {
            $($($(pub fn $name(&self) -> $kind {
                self.$name.clone().unwrap_or_else(|| $default)
            })?)+)+

            fn store(&mut self, option: OptionId, value: &Value) -> Result<()> {
                match option { $($(OptionId::$id => self.$name = optional(value)?,)+)+ }
                Ok(())
            }

            pub fn has(&self, option: OptionId) -> bool {
                match option { $($(OptionId::$id => self.$name.is_some(),)+)+ }
            }

            pub fn to_table(&self) -> Value {
                table_of([$($((stringify!($name), self.$name.as_ref().map(OptionValue::write)),)+)+])
            }

            /// Gives these options where they are set, and `under` elsewhere.
            pub fn over(&self, under: &Self) -> Self {
                Self { $($($name: self.$name.as_ref().or(under.$name.as_ref()).cloned(),)+)+ }
            }
        }
    };
}

options! {
    Sheets {
        Preset preset: Arc<Preset> = Preset::default_preset().clone(), Part, Open,
            "The level: starter, easy, medium (the default), tricky, hard, expert or master";
        RiseTo rise_to: Arc<Preset>, Part, Open,
            "A higher level, which the sheets climb to evenly over their count";
        Count count: Whole<1, MOST_SHEETS>, Part, Open,
            "How many puzzles, all different; with pupils, how many for each (default 1)";
        Same same: bool = false, Job, Open,
            "Everyone at one level shares a puzzle and a key; without pupils, count copies of one puzzle";
        Seed seed: Text, Job, PrivateIf(has_letters_in_seed),
            "Any number or text; the same seed gives the same sheets (default random)";
        Pupils pupils: Pupils, Job, Private,
            "Who the sheets are for, each with a level if it is not the job's";
        Parts parts: Parts, Job, Open,
            "A mixed pack, in order";
        Plan plan: ReadyPlan, Job, Open,
            "A ready-made half term, as parts; mazepress plans lists them";
        OwnLevels own_levels: OwnLevels = OwnLevels::Replace, Job, Open,
            "Whether a pupil's own level replaces each part's (the default), or shifts it as far as it is from the job's (as in a plan)";
        Codes codes: Codes, Part, Open,
            "Print again the puzzles with these codes";
        Daily daily: Day, Part, Open,
            "The daily maze of today or of a date, YYYY-MM-DD; count gives the following days";
        Lesson lesson: Lesson, Part, Open,
            "A lesson in a way to solve mazes, with count practice mazes";
        TilePuzzle tile_puzzle: TileSize, Part, Open,
            "The cut-out tile puzzle, in one of its four sizes";
        Skill skill: SkillPhrase, Part, PrivateIf(has_words_in_skill),
            "A maze that is solved by a skill, such as \"count 1-20\", \"letters s a t p\", \"spell {name}\", \"times 6 7 8\", \"time quarters\" or \"add fractions\"; mazepress skills lists them";
        Items items: OwnItems, Part, Private,
            "A maze of your own questions and answers, or of texts that are right and wrong";
        Pencil pencil: Pencil, Part, Open,
            "Roads with no forks, for pencil control; series climbs through them all over count sheets";
        Write write: Words, Part, Private,
            "Letters, digits or words as roads to write along, one to a sheet; {name} is each pupil's given name";
        Rule rule: Rule, Part, Open,
            "A maze that is hard because of its rule: jump by numbers, follow arrows, never turn left, or take shapes in order";
        Coding coding: CodingTask, Part, Open,
            "A robot and a program, for the pupil to follow, write, debug or shorten with a repeat";
        Order order: Order, Job, Open,
            "Each pupil's sheets together (the default), or everyone's first sheet and then everyone's second";
        First first: Whole<1, 1_000_000>, Job, Open,
            "The number of the first round (default 1), to carry on a seed's run with no repeat";
        Only only: Names, Job, Private,
            "Just the sheets of the pupils with these names or ids, exactly as in the whole job";
        Dates dates: Day, Job, Open,
            "Date the rounds with weekdays, from this day on: YYYY-MM-DD, or today";
        Skip skip: Holidays, Job, Open,
            "Days that dates passes over: each YYYY-MM-DD, or YYYY-MM-DD..YYYY-MM-DD";
        Weekday weekday: SchoolDay, Part, Open,
            "The day of the week that a part of a pack keeps to, among the other parts";
        Week week: Weeks, Job, Open,
            "Just this week's sheets, exactly as in the whole job: 4, 4..6, or 4.. for all from there on";
        Day day: OneDay, Job, Open,
            "Just this day's, likewise: a date, today, a round's number or a weekday";
    }
    Maze {
        Size size: Dimensions, Part, Open,
            "Columns by rows, such as 20x30; one number for a square, or a circle's rings";
        Grid grid: OrMixed<GridKind> = OrMixed::One(GridKind::Square), Part, Open,
            "The shape of the cells (default square); mixed varies it through a set";
        Outline outline: OrMixed<Outline>, Part, Open,
            "The shape of the maze (default rectangle); mixed varies it through a set";
        Scene scene: bool = false, Part, Open,
            "A winding road through a landscape, from starter to tricky; theme or topic chooses its story";
        Reveal reveal: bool = false, Part, Open,
            "The outline (default mixed), word or mask is not the maze's shape, but a picture that its route draws";
        Topic topic: Topic, Part, Open,
            "Take the outlines, the pictures and the stories from one topic";
        Mask mask: MaskSource, Part, Open,
            "A shape of your own: rows of # for maze and . for the rest, or a picture as a data: address";
        Trace trace: Trace, Part, Open,
            "What in a picture is maze: its subject (auto, the default), all that is inside its lines, the dark or the light";
        Word word: Text, Part, Private,
            "A maze in the shape of a word; {name} is each pupil's given name";
        WordList word_list: Words, Part, Private,
            "Words to be mazes, dealt out one to a sheet";
        Secret secret: Words, Part, Private,
            "Words that letters along the route of a maze or a quiz spell; several are dealt out one to a sheet";
        Edge edge: Edge, Part, Open,
            "Whether a shape has its true edge (the default), or whole cells";
        Algorithm algorithm: Algorithm, Part, Open,
            "How the passages are carved";
        Braid braid: Share, Part, Open,
            "The share of dead ends opened into loops, from 0 to 1";
        Weave weave: Share = Share(0), Part, Open,
            "How often passages cross over and under, from 0 (the default) to 1";
        Goal goal: Goal, Part, Open,
            "Where the finish is; escape starts in the centre and finishes at the edge";
        Fair fair: bool = true, Part, Open,
            "Search for mazes of equal route, forks and effort (the default), instead of taking the first";
    }
    Page {
        Paper paper: Paper = Paper::named(PaperSize::A4), Job, Open,
            "a4 (the default), letter, legal, a3, a5, or a size such as 200x250mm or 8x10in";
        Landscape landscape: bool, Job, Open,
            "Turn the paper sideways, which a word of two letters or more does by default";
        Margin margin: Length = Length(12.0 * MM), Job, Open,
            "The blank border, such as 12mm (the default) or 0.5in";
        PerPage per_page: PerPage = PerPage(1), Job, Open,
            "Puzzles on a page (default 1)";
        KeysPerPage keys_per_page: PerPage = PerPage(1), Job, Open,
            "Answer keys on a page (default 1)";
        Keys keys: Keys = Keys::End, Job, Open,
            "Where the answer keys go (default end)";
        KeyStyle key_style: KeyStyle = KeyStyle::Fill, Part, Open,
            "Dead ends shaded and the route (the default), the route alone, a partial help, or a list of each round's answers on one page";
        Style style: Style, Part, Open,
            "Plain walls, rounded walls, or white roads (default walls, but paths for a picture or one letter at starter or easy)";
        Theme theme: Theme, Part, Open,
            "Pictures for the start and the finish, with their story";
        StartPicture start_picture: EndPicture, Part, Open,
            "The picture at the start: an emoji, or an outline's name";
        FinishPicture finish_picture: EndPicture, Part, Open,
            "The picture at the finish, likewise";
        Title title: Text, Part, Private,
            "The heading of each sheet (default its story's); {N} is its round, {name} its pupil and {date} its date";
        Instructions instructions: Text, Part, Private,
            "The line under the heading, which may hold the same";
        Footer footer: Text, Job, Private,
            "A line at the foot of each sheet and key, which may hold the same";
        Logo logo: LogoFile, Job, Open,
            "A picture for the top corner: an SVG, a PNG or a JPEG, in base64";
        Hide hide: Hidden, Job, Open,
            "Leave out any of title, name, date, instructions, pictures, check-word, level, number and code";
        Bare bare: bool = false, Job, Open,
            "The maze and its two ends alone, on a page cropped to them";
        Look look: Look = Look::School, Part, Open,
            "For a school (the default), or for adults: a book face, no cartoons, no Name and Date";
        Background background: Background, Job, Open,
            "The colour of the page: white (the default), transparent or #rrggbb";
        Ink ink: Ink, Job, Open,
            "The colour of the walls and the words (default #000000)";
        PageNumbers page_numbers: bool, Job, Open,
            "Number the pages, which a book does by default";
        Language language: Language = Language::English, Job, Open,
            "The language of the fixed words (default en)";
        Phrases phrases: OwnPhrases, Job, Private,
            "Your own fixed words, for any other language, such as start=Dechrau,finish=Diwedd";
        Colour colour: bool = false, Job, Open,
            "Print in colour";
        LargePrint large_print: bool = false, Job, Open,
            "Heavy walls, and text of 18 pt or more; a long quiz answer is as large as fits";
        Cover cover: bool = false, Job, Open,
            "Add a cover page";
        Duplex duplex: bool = false, Job, Open,
            "Add blank pages for printing on both sides";
        Booklet booklet: bool = false, Job, Open,
            "Order the pages, two to a side, for folding";
        Link link: Link, Job, Open,
            "A mazepress server's address, or its static site's with # at the end; adds a QR code that opens the maze there to play";
    }
    Book {
        Book book: Book, Job, Open,
            "Make a book for print on demand, whose trim is the paper: its inside pages, or its cover";
        Subtitle subtitle: Text, Job, Private,
            "The line under a book's title";
        Author author: Text, Job, Private,
            "The name on a book's cover and title page";
        Imprint imprint: Prose, Job, Private,
            "The copyright, the publisher and the ISBN, for the back of the title page";
        Blurb blurb: Prose, Job, Private,
            "The words on the back cover";
        Ages ages: Text, Job, Private,
            "The ages on a cover's badge, such as 4-8, or none (default from the book's levels)";
        CoverDesign cover_design: CoverDesign, Job, Open,
            "How a book's cover looks (default to suit the book); plain is the cover_picture with nothing over it";
        CoverPicture cover_picture: CoverFile, Job, Open,
            "Your own picture for the front or the whole of a cover, with its bleed: an SVG, a PNG or a JPEG, in base64";
        Certificate certificate: bool = false, Job, Open,
            "End a book with a certificate";
        Gutter gutter: Length, Job, Open,
            "A book's inside margin (default from its count of pages)";
        Spine spine: Length, Job, Open,
            "The width of a cover's spine (default from the count of pages and the stock)";
        Stock stock: Stock = Stock::White, Job, Open,
            "The paper that a book is printed on (default white)";
    }
    Output {
        Format format: Format = Format::Pdf, Job, Open,
            "The kind of file (default pdf, or the file's ending)";
        Page page: Whole<1, 1_000_000> = Whole(1), Job, Open,
            "The page that an svg or a png holds (default 1)";
        Dpi dpi: Whole<36, 1200> = Whole(300), Job, Open,
            "The resolution of a png (default 300)";
        Width width: Whole<16, 20_000>, Job, Open,
            "The width of a png or an svg in pixels, in place of dpi";
        Tagged tagged: bool, Job, Open,
            "Tag a PDF for screen readers, as PDF/UA-1 (the default, but for a book)";
        ZipFormat zip_format: ZipFormat = ZipFormat::Pdf, Job, Open,
            "The kind of file in a zip (default pdf)";
        ZipBy zip_by: ZipBy = ZipBy::Sheet, Job, Open,
            "What each file in a zip holds (default sheet); keys are always in files of their own";
    }
}

/// Each of these options gives a maze its shape.
pub(crate) const SHAPES: [OptionId; 4] =
    [OptionId::Outline, OptionId::Mask, OptionId::Word, OptionId::WordList];

fn has_letters_in_seed(options: &Options) -> bool {
    options.seed.as_ref().is_some_and(|Text(seed)| seed.contains(char::is_alphabetic))
}

fn has_words_in_skill(options: &Options) -> bool {
    options.skill.as_ref().is_some_and(SkillPhrase::has_own_words)
}

impl Options {
    pub fn given(&self) -> impl Iterator<Item = OptionId> {
        OptionId::ALL.iter().copied().filter(|&option| self.has(option))
    }

    /// Nothing of such a job may outlive it, in a cache of ours or of anyone else's.
    pub fn may_hold_names(&self) -> bool {
        let is_private = |option: OptionId| match option.row().privacy {
            Privacy::Open => false,
            Privacy::Private => true,
            Privacy::PrivateIf(test) => test(self),
        };
        self.given().any(is_private)
            || self.parts.iter().any(|Parts(parts)| parts.iter().any(Self::may_hold_names))
    }

    /// Beyond `tricky`, a scene's roads would leave no room for a landscape.
    pub(crate) fn highest_level(&self) -> Level {
        if self.scene() { Level::Tricky } else { Level::Master }
    }

    /// Gives a part's own options over those of its job.
    pub fn within(&self, job: &Self) -> Self {
        let (mut options, has_shape) = (self.over(job), SHAPES.into_iter().any(|shape| self.has(shape)));
        // A part's own shape replaces the job's, whichever option each uses.
        if self.topic.is_some() || self.scene() || has_shape {
            (options.outline, options.mask) = (self.outline, self.mask.clone());
            (options.word, options.word_list) = (self.word.clone(), self.word_list.clone());
        }
        if has_shape {
            options.scene = self.scene;
        }
        options
    }

    pub fn set(&mut self, option: OptionId, value: &Value) -> Result<()> {
        self.store(option, value).map_err(|error| error.at(option))
    }

    pub(crate) fn from_table(table: &Value, allowed: fn(OptionId) -> bool) -> Result<Self> {
        let known: Vec<OptionId> = OptionId::ALL.iter().copied().filter(|&option| allowed(option)).collect();
        let names: Vec<&str> = known.iter().map(|option| option.name()).collect();
        let mut options = Self::default();
        each_entry(table, &names, |index, value| options.store(known[index], value)).map(|()| options)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parts(pub Arc<[Options]>);

impl OptionValue for Parts {
    const TAKES: Takes = Takes::Parts;

    fn read(value: &Value) -> Result<Self> {
        list(value, Limits::PARTS, r#"{"preset": "easy", "count": 5}"#, |part| {
            Options::from_table(part, OptionId::belongs_in_part).map_err(|error| {
                // In a part, a width is more likely to mean a size.
                let option = error
                    .field()
                    .and_then(|key| OptionId::named(key).ok())
                    .filter(|&option| option != OptionId::Width);
                if option.is_some() && error.is(ErrorCode::UnknownOption) {
                    error.with_hint(ValuePhrase::ForTheWholeJob)
                } else {
                    error
                }
            })
        })
        .map(Self)
    }

    fn write(&self) -> Value {
        self.0.iter().map(Options::to_table).collect()
    }
}
