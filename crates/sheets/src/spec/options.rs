//! Every option, in one table. The readers, `--help` and the OpenAPI document all come from it.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::limits::{Limits, MOST_SHEETS};
use mazepress_mazes::frozen::Goal;
use mazepress_mazes::frozen::carve::Algorithm;
use mazepress_mazes::frozen::grid::GridKind;
use mazepress_mazes::frozen::photo::Trace;
use mazepress_mazes::frozen::shape::Outline;
use mazepress_mazes::frozen::tile::TileSize;
use serde_json::Value;

use super::choices::{Book, Edge, Format, Keys, Lesson, Look, Order, Stock, ZipFormat};
use super::paper::{Length, Paper};
use super::preset::Preset;
use super::pupil::Pupils;
use super::table::{each_entry, known_key, list, table_of};
use super::value::{
    Background, Codes, Day, Dimensions, EndPicture, Hidden, Ink, Link, LogoFile, MaskSource, Names,
    OptionValue, OrMixed, OwnItems, PerPage, Prose, Share, SkillPhrase, Takes, Text, Whole, Words, optional,
};
use crate::figure::{KeyStyle, Style, Theme, Topic};
use crate::locale::{Language, OwnPhrases};

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Section {
    Sheets,
    Maze,
    Page,
    Book,
    Output,
}

pub struct OptionInfo {
    pub name: &'static str,
    pub section: Section,
    pub takes: Takes,
    pub help: &'static str,
}

impl OptionInfo {
    pub fn belongs_in_part(&self) -> bool {
        match self.section {
            Section::Sheets => {
                !["same", "seed", "pupils", "parts", "order", "first", "only", "dates"].contains(&self.name)
            }
            Section::Maze => true,
            Section::Page => ["title", "theme", "start_picture", "finish_picture"].contains(&self.name),
            Section::Book | Section::Output => false,
        }
    }

    /// Whether it says what a maze is to be like.
    pub(crate) fn shapes_maze(&self) -> bool {
        self.section == Section::Maze || self.name == "preset"
    }
}

macro_rules! options {
    ($($section:ident { $($name:ident: $kind:ty = $help:literal,)+ })+) => {
        /// The options that were given. What an unset one means is decided in `request`.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Options { $($(pub $name: Option<$kind>,)+)+ }

        pub const OPTIONS: &[OptionInfo] = &[$($(
            OptionInfo { name: stringify!($name), section: Section::$section, takes: <$kind>::TAKES, help: $help },
        )+)+];

        impl Options {
            fn store(&mut self, name: &str, value: &Value) -> Result<()> {
                $($(if name == stringify!($name) { self.$name = optional(value)?; })+)+
                Ok(())
            }

            pub(crate) fn to_table(&self) -> Value {
                table_of([$($((stringify!($name), self.$name.as_ref().map(OptionValue::write)),)+)+])
            }

            /// Gives these options where they are set, and `under` elsewhere.
            pub fn over(&self, under: &Self) -> Self {
                Self { $($($name: self.$name.as_ref().or(under.$name.as_ref()).cloned(),)+)+ }
            }

            pub fn given(&self) -> impl Iterator<Item = &'static OptionInfo> {
                OPTIONS.iter().zip([$($(self.$name.is_some(),)+)+]).filter(|(_, given)| *given).map(|(info, _)| info)
            }
        }
    };
}

options! {
    Sheets {
        preset: Arc<Preset> = "The level: starter, easy, medium (the default), tricky, hard, expert or master",
        count: Whole<1, MOST_SHEETS> = "How many puzzles, all different; with pupils, how many for each (default 1)",
        same: bool = "Everyone at one level shares a puzzle and a key; without pupils, count copies of one puzzle",
        seed: Text = "Any number or text; the same seed gives the same sheets (default random)",
        pupils: Pupils = "Who the sheets are for, each with a level if it is not the job's",
        parts: Parts = "A mixed pack, in order",
        codes: Codes = "Print again the puzzles with these codes",
        daily: Day = "The daily maze of today or of a date, YYYY-MM-DD; count gives the following days",
        lesson: Lesson = "A lesson in a way to solve mazes, with count practice mazes",
        tile_puzzle: TileSize = "The cut-out tile puzzle, in one of its four sizes",
        skill: SkillPhrase = "A maze that is solved by a skill, such as \"count 1-20\", \"letter b\", \"spell {name}\" or \"times 6 7 8\"",
        items: OwnItems = "A maze of your own questions and answers, or of texts that are right and wrong",
        order: Order = "Each pupil's sheets together (the default), or everyone's first sheet and then everyone's second",
        first: Whole<1, 1_000_000> = "The number of the first round (default 1), to carry on a seed's run with no repeat",
        only: Names = "Just these pupils' sheets, exactly as in the whole job",
        dates: Day = "Date the rounds with weekdays, from this day on: YYYY-MM-DD, or today",
    }
    Maze {
        size: Dimensions = "Columns by rows, such as 20x30; one number for a square, or a circle's rings",
        grid: OrMixed<GridKind> = "The shape of the cells (default square); mixed varies it through a set",
        outline: OrMixed<Outline> = "The shape of the maze (default rectangle); mixed varies it through a set",
        topic: Topic = "Take the outlines, the pictures and the stories from one topic",
        mask: MaskSource = "A shape of your own: rows of # for maze and . for the rest, or a picture as a data: address",
        trace: Trace = "What in a picture is maze: its subject (auto, the default), all that is inside its lines, the dark or the light",
        word: Text = "A maze in the shape of a word; {name} is each pupil's given name",
        word_list: Words = "Words to be mazes, dealt out one to a sheet",
        secret: Words = "Words that letters along the route spell; several are dealt out one to a sheet",
        edge: Edge = "Whether a shape has its true edge (the default), or whole cells",
        algorithm: Algorithm = "How the passages are carved",
        braid: Share = "The share of dead ends opened into loops, from 0 to 1",
        weave: Share = "How often passages cross over and under, from 0 (the default) to 1",
        goal: Goal = "Where the finish is; escape starts in the centre and finishes at the edge",
        fair: bool = "Search for mazes of equal route, forks and effort (the default), instead of taking the first",
    }
    Page {
        paper: Paper = "a4 (the default), letter, legal, a3, a5, or a size such as 200x250mm or 8x10in",
        landscape: bool = "Turn the paper sideways, which a word does by default",
        margin: Length = "The blank border, such as 12mm (the default) or 0.5in",
        per_page: PerPage = "Puzzles on a page (default 1)",
        keys_per_page: PerPage = "Answer keys on a page (default 1)",
        keys: Keys = "Where the answer keys go (default end)",
        key_style: KeyStyle = "Dead ends shaded and the route (the default), the route alone, or a partial help",
        style: Style = "Plain walls (the default), rounded walls, or outlined curving paths",
        theme: Theme = "Pictures for the start and the finish, with their story",
        start_picture: EndPicture = "The picture at the start: an emoji, or an outline's name",
        finish_picture: EndPicture = "The picture at the finish, likewise",
        title: Text = "The heading of each sheet (default its story's); {n} is its round, {name} its pupil and {date} its date",
        instructions: Text = "The line under the heading, which may hold the same",
        footer: Text = "A line at the foot of each sheet and key, which may hold the same",
        logo: LogoFile = "A picture for the top corner: an SVG, a PNG or a JPEG, in base64",
        hide: Hidden = "Leave out any of title, name, date, instructions, pictures, level, number and code",
        bare: bool = "The maze and its two ends alone, on a page cropped to them",
        look: Look = "For a school (the default), or for adults: a book face, no cartoons, no Name and Date",
        background: Background = "The colour of the page: white (the default), transparent or #rrggbb",
        ink: Ink = "The colour of the walls and the words (default #000000)",
        page_numbers: bool = "Number the pages, which a book does by default",
        language: Language = "The language of the fixed words (default en)",
        phrases: OwnPhrases = "Your own fixed words, for any other language, such as start=Dechrau,finish=Diwedd",
        colour: bool = "Print in colour",
        large_print: bool = "Text of 18 pt or more, and heavy walls",
        cover: bool = "Add a cover page",
        duplex: bool = "Add blank pages for printing on both sides",
        booklet: bool = "Order the pages, two to a side, for folding",
        link: Link = "A mazepress server's address; adds a QR code that opens the maze there to play",
    }
    Book {
        book: Book = "Make a book for print on demand, whose trim is the paper: its inside pages, or its cover",
        subtitle: Text = "The line under a book's title",
        author: Text = "The name on a book's cover and title page",
        imprint: Prose = "The copyright, the publisher and the ISBN, for the back of the title page",
        blurb: Prose = "The words on the back cover",
        gutter: Length = "A book's inside margin (default from its count of pages)",
        spine: Length = "The width of a cover's spine (default from the count of pages and the stock)",
        stock: Stock = "The paper that a book is printed on (default white)",
    }
    Output {
        format: Format = "The kind of file (default pdf, or the file's ending)",
        page: Whole<1, 1_000_000> = "The page that an svg or a png holds (default 1)",
        dpi: Whole<36, 1200> = "The resolution of a png (default 300)",
        width: Whole<16, 20_000> = "The width of a png or an svg in pixels, in place of dpi",
        tagged: bool = "Tag a PDF for screen readers, as PDF/UA-1 (the default, but for a book)",
        zip_format: ZipFormat = "The kind of file in a zip (default pdf)",
    }
}

impl Options {
    /// Gives the option's proper name.
    pub fn set(&mut self, key: &str, value: &Value) -> Result<&'static str> {
        let names: Vec<&str> = OPTIONS.iter().map(|info| info.name).collect();
        let name = names[known_key(key, &names)?];
        self.store(name, value).map(|()| name).map_err(|error| error.at(name))
    }

    pub fn from_table(table: &Value, allowed: fn(&OptionInfo) -> bool) -> Result<Self> {
        let names: Vec<&str> = OPTIONS.iter().filter(|info| allowed(info)).map(|info| info.name).collect();
        let mut options = Self::default();
        each_entry(table, &names, |index, value| options.store(names[index], value)).map(|()| options)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parts(pub Arc<[Options]>);

impl OptionValue for Parts {
    const TAKES: Takes = Takes::Parts;

    fn read(value: &Value) -> Result<Self> {
        list(value, Limits::PARTS, r#"{"preset": "easy", "count": 5}"#, |part| {
            Options::from_table(part, OptionInfo::belongs_in_part)
        })
        .map(Self)
    }

    fn write(&self) -> Value {
        self.0.iter().map(Options::to_table).collect()
    }
}
