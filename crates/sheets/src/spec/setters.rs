//! A typed setter for each option. Each does just what [`Spec::set`] does with the same value as text.

use mazepress_base::error::Error;
use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::carve::Algorithm;
use mazepress_mazes::frozen::coding::CodingTask;
use mazepress_mazes::frozen::grid::GridKind;
use mazepress_mazes::frozen::photo::Trace;
use mazepress_mazes::frozen::rule::Rule;
use mazepress_mazes::frozen::shape::Outline;
use mazepress_mazes::frozen::tile::TileSize;
use mazepress_mazes::frozen::{Code, Goal};
use serde_json::Value;

use super::paper::Paper;
use super::value::{Day, OrMixed};
use super::{
    Book, CoverDesign, Edge, Format, Keys, Lesson, Level, Look, Order, OwnLevels, PaperSize, Pencil, Piece,
    Preset, ReadyPlan, SchoolDay, Spec, Stock, ZipBy, ZipFormat,
};
use crate::figure::{KeyStyle, Style, Theme, Topic};
use crate::locale::Language;
use crate::spec::OptionId;

/// Writes a doc example, which makes a call and checks the JSON of the option that it sets.
macro_rules! example {
    ($call:expr, $option:ident, $json:expr) => {
        concat!(
            "\n```\n# use mazepress::*;\nlet mut spec = Spec::new();\nspec.",
            $call,
            ";\nassert_eq!(spec.to_json(), r#\"{\"",
            stringify!($option),
            "\":",
            $json,
            "}\"#);\n# Ok::<(), Error>(())\n```"
        )
    };
}

/// Declares setters whose type allows only sound values.
macro_rules! setters {
    ($($(#[$doc:meta])+ $setter:ident($option:ident: $kind:ty), $example:expr => $json:literal;)+) => {
        impl Spec {$(
            $(#[$doc])+
            #[doc = example!(stringify!($setter($example)), $option, stringify!($json))]
            pub fn $setter(&mut self, $option: $kind) -> &mut Self {
                self.options.$option = Some($option.into());
                self
            }
        )+}
    };
}

/// Declares setters that check their value.
macro_rules! checked_setters {
    ($($(#[$doc:meta])+ $setter:ident($option:ident: $kind:ty), $example:expr => $json:literal;)+) => {
        impl Spec {$(
            $(#[$doc])+
            #[doc = example!(stringify!($setter($example)?), $option, stringify!($json))]
            pub fn $setter(&mut self, $option: $kind) -> Result<&mut Self, Error> {
                self.set(stringify!($option), $option)
            }
        )+}
    };
}

setters! {
    /// Teaches a way to solve mazes, with `count` mazes to practise on.
    set_lesson(lesson: Lesson), Lesson::Tremaux => "tremaux";
    /// Makes the cut-out tile puzzle in place of a maze.
    set_tile_puzzle(tile_puzzle: TileSize), TileSize::Small => "small";
    /// Sets the shape of the cells.
    set_grid(grid: GridKind), GridKind::Hex => "hex";
    /// Sets the shape of the maze.
    set_outline(outline: Outline), Outline::Cat => "cat";
    /// Makes roads with no forks, for pencil control.
    set_pencil(pencil: Pencil), Pencil::Waves => "waves";
    /// Makes mazes that are hard because of a rule.
    set_rule(rule: Rule), Rule::NoLeft => "no-left";
    /// Makes tasks with a robot and a program.
    set_coding(coding: CodingTask), CodingTask::Debug => "debug";
    /// Hides the outline, the word or the mask, as a picture that the route draws.
    set_reveal(reveal: bool), true => true;
    /// Makes each maze a winding road through a landscape.
    set_scene(scene: bool), true => true;
    /// Takes the outlines, the pictures and the stories from one topic.
    set_topic(topic: Topic), Topic::Christmas => "christmas";
    /// Sets whether a shape has its true edge, which is the default, or whole cells.
    set_edge(edge: Edge), Edge::Stepped => "stepped";
    /// Sets what part of a picture becomes the maze.
    set_trace(trace: Trace), Trace::Filled => "filled";
    /// Sets how the passages are carved.
    set_algorithm(algorithm: Algorithm), Algorithm::Wilson => "wilson";
    /// Sets where the finish is.
    set_goal(goal: Goal), Goal::Centre => "centre";
    /// Sets where the answer keys go.
    set_keys(keys: Keys), Keys::After => "after";
    /// Sets what the keys show.
    set_key_style(key_style: KeyStyle), KeyStyle::Hint => "hint";
    /// Sets how the mazes are drawn.
    set_style(style: Style), Style::Rounded => "rounded";
    /// Sets the pictures at the start and the finish, with their story.
    set_theme(theme: Theme), Theme::Dragon => "dragon";
    /// Sets the language of the fixed words.
    set_language(language: Language), Language::French => "fr";
    /// Sets the kind of file that is written.
    set_format(format: Format), Format::Svg => "svg";
    /// Sets the kind of file in a zip.
    set_zip_format(zip_format: ZipFormat), ZipFormat::Png => "png";
    /// Sets what each file in a zip holds.
    set_zip_by(zip_by: ZipBy), ZipBy::Pupil => "pupil";
    /// Makes the job a ready-made half term.
    set_plan(plan: ReadyPlan), ReadyPlan::Ages7To8 => "ages-7-8";
    /// Sets what a pupil's own level does to each part's.
    set_own_levels(own_levels: OwnLevels), OwnLevels::Shift => "shift";
    /// Keeps a part of a pack to one day of the week.
    set_weekday(weekday: SchoolDay), SchoolDay::Friday => "friday";
    /// Sets how a book's cover looks.
    set_cover_design(cover_design: CoverDesign), CoverDesign::Meadow => "meadow";
    /// Ends a book with a certificate.
    set_certificate(certificate: bool), true => true;
    /// Gives everyone at one level the same puzzle, or without pupils makes `count` copies of one.
    set_same(same: bool), true => true;
    /// Searches for mazes of equal effort, which is the default, or takes the first that comes.
    set_fair(fair: bool), false => false;
    /// Turns the paper sideways.
    set_landscape(landscape: bool), true => true;
    /// Prints in colour.
    set_colour(colour: bool), true => true;
    /// Prints text of 18 pt or more, and heavy walls.
    set_large_print(large_print: bool), true => true;
    /// Adds a cover page.
    set_cover(cover: bool), true => true;
    /// Adds blank pages for printing on both sides.
    set_duplex(duplex: bool), true => true;
    /// Orders the pages, two to a side, for folding.
    set_booklet(booklet: bool), true => true;
    /// Prints each pupil's sheets together, which is the default, or each round's.
    set_order(order: Order), Order::Round => "round";
    /// Draws the maze and its two ends alone, on a page that is cropped to them.
    set_bare(bare: bool), true => true;
    /// Sets whether the pages are for a school or for adults.
    set_look(look: Look), Look::Classic => "classic";
    /// Numbers the pages, which a book does by default.
    set_page_numbers(page_numbers: bool), true => true;
    /// Tags a PDF for screen readers, which is the default for all but a book.
    set_tagged(tagged: bool), false => false;
    /// Makes the inside pages of a book, or its cover.
    set_book(book: Book), Book::Cover => "cover";
    /// Sets the paper that a book is printed on.
    set_stock(stock: Stock), Stock::Cream => "cream";
}

checked_setters! {
    /// Sets the ages on a cover's badge, or `none`.
    set_ages(ages: &str), "4-8" => "4-8";
    /// Prints just one week, such as `4`, or a run of them, such as `4..6`, exactly as the whole job has it.
    set_week(week: &str), "4..6" => "4..6";
    /// Prints just one day: a date, `today`, a round's number or a weekday.
    set_day(day: &str), "2027-01-26" => "2027-01-26";
    /// Sets how many puzzles there are, or with pupils how many each has.
    set_count(count: u32), 30 => 30;
    /// Sets the seed, which is any number or text. The same seed gives the same sheets.
    set_seed(seed: impl ToString), 7 => "7";
    /// Makes the maze in the shape of a word. `{name}` is each pupil's given name.
    set_word(word: &str), "{name}" => "{name}";
    /// Sets the share of dead ends that are opened into loops, from 0 to 1.
    set_braid(braid: f64), 0.25 => 0.25;
    /// Sets how often passages cross over and under, from 0 to 1.
    set_weave(weave: f64), 0.5 => 0.5;
    /// Sets how many puzzles go on a page: 1, 2, 4, 6 or 9.
    set_per_page(per_page: u32), 4 => 4;
    /// Sets how many keys go on a page: 1, 2, 4, 6 or 9.
    set_keys_per_page(keys_per_page: u32), 6 => 6;
    /// Sets the heading of each sheet.
    set_title(title: &str), "Spring" => "Spring";
    /// Makes mazes that are solved by a skill, which is a phrase such as `times 6 7 8`.
    set_skill(skill: &str), "count 1-20" => "count 1-20";
    /// Sets the picture at the start, which is an emoji or the name of an outline.
    set_start_picture(start_picture: &str), "🐸" => "🐸";
    /// Sets the picture at the finish, likewise.
    set_finish_picture(finish_picture: &str), "house" => "house";
    /// Sets the line under the heading.
    set_instructions(instructions: &str), "Go!" => "Go!";
    /// Adds a QR code that opens each maze on the mazepress server at this address.
    set_link(link: &str), "https://example.org" => "https://example.org";
    /// Sets which page an SVG or a PNG holds, counting from 1.
    set_page(page: u32), 2 => 2;
    /// Sets the resolution of a PNG.
    set_dpi(dpi: u32), 150 => 150;
    /// Sets the width of a PNG or an SVG in pixels, in place of a resolution.
    set_width(width: u32), 800 => 800;
    /// Sets the number of the first round, to carry on a seed's run with no repeat.
    set_first(first: u32), 6 => 6;
    /// Sets a line for the foot of each sheet and key.
    set_footer(footer: &str), "Week {n}" => "Week {n}";
    /// Sets the colour of the page, which is `white`, `transparent` or `#rrggbb`.
    set_background(background: &str), "transparent" => "transparent";
    /// Sets the line under a book's title.
    set_subtitle(subtitle: &str), "For rainy days" => "For rainy days";
    /// Sets the name on a book's cover and title page.
    set_author(author: &str), "Class 4" => "Class 4";
    /// Sets the lines on the back of a book's title page.
    set_imprint(imprint: &str), "First edition" => "First edition";
    /// Sets the words on a book's back cover.
    set_blurb(blurb: &str), "Get lost!" => "Get lost!";
}

impl Spec {
    /// Chooses a built-in preset. [`set_preset_file`](Self::set_preset_file) takes one of your own.
    #[doc = example!("set_preset(Level::Tricky)", preset, r#""tricky""#)]
    pub fn set_preset(&mut self, level: Level) -> &mut Self {
        self.options.preset = Some(Preset::of(level).clone());
        self
    }

    /// Has the sheets climb evenly from their preset to this level.
    #[doc = example!("set_rise_to(Level::Tricky)", rise_to, r#""tricky""#)]
    pub fn set_rise_to(&mut self, level: Level) -> &mut Self {
        self.options.rise_to = Some(Preset::of(level).clone());
        self
    }

    /// Makes roads in the shape of these texts, one to a sheet. `{name}` is each pupil's given name, and none unsets them.
    #[doc = example!(r#"set_write(["s", "a"])?"#, write, r#"["s","a"]"#)]
    pub fn set_write<'a>(&mut self, texts: impl IntoIterator<Item = &'a str>) -> Result<&mut Self, Error> {
        self.options.set(OptionId::Write, &texts.into_iter().collect())?;
        Ok(self)
    }

    /// Varies the outline through a set, among those that suit the level and the topic.
    #[doc = example!("set_mixed_outlines()", outline, r#""mixed""#)]
    pub fn set_mixed_outlines(&mut self) -> &mut Self {
        self.options.outline = Some(OrMixed::Mixed);
        self
    }

    /// Varies the shape of the cells through a set.
    #[doc = example!("set_mixed_grids()", grid, r#""mixed""#)]
    pub fn set_mixed_grids(&mut self) -> &mut Self {
        self.options.grid = Some(OrMixed::Mixed);
        self
    }

    /// Has letters along each route spell a secret. Several are dealt out one to a sheet, and none unsets them.
    #[doc = example!(r#"set_secret(["well done"])?"#, secret, r#"["well done"]"#)]
    pub fn set_secret<'a>(&mut self, secrets: impl IntoIterator<Item = &'a str>) -> Result<&mut Self, Error> {
        self.options.set(OptionId::Secret, &secrets.into_iter().collect())?;
        Ok(self)
    }

    /// Deals out these words, one to a sheet, as the shapes of the mazes. An empty list unsets them.
    #[doc = example!(r#"set_word_list(["cat", "dog"])?"#, word_list, r#"["cat","dog"]"#)]
    pub fn set_word_list<'a>(
        &mut self,
        words: impl IntoIterator<Item = &'a str>,
    ) -> Result<&mut Self, Error> {
        self.options.set(OptionId::WordList, &words.into_iter().collect())?;
        Ok(self)
    }

    /// Sets the size in cells. For a circle, give its rings as both numbers.
    #[doc = example!("set_size(20, 30)?", size, r#""20x30""#)]
    pub fn set_size(&mut self, columns: u32, rows: u32) -> Result<&mut Self, Error> {
        self.set("size", format_args!("{columns}x{rows}"))
    }

    /// Chooses a size of paper that has a name.
    #[doc = example!("set_paper(PaperSize::Letter)", paper, r#""letter""#)]
    pub fn set_paper(&mut self, size: PaperSize) -> &mut Self {
        self.options.paper = Some(Paper::named(size));
        self
    }

    /// Sets any size of paper, in millimetres.
    #[doc = example!("set_paper_mm(200.0, 250.0)?", paper, r#""200x250mm""#)]
    pub fn set_paper_mm(&mut self, width: f64, height: f64) -> Result<&mut Self, Error> {
        self.set("paper", format_args!("{width}x{height}mm"))
    }

    /// Sets the blank border, in millimetres.
    #[doc = example!("set_margin_mm(7.5)?", margin, r#""7.5mm""#)]
    pub fn set_margin_mm(&mut self, margin: f64) -> Result<&mut Self, Error> {
        self.set("margin", format_args!("{margin}mm"))
    }

    /// Sets a book's inside margin, in millimetres.
    #[doc = example!("set_gutter_mm(20.0)?", gutter, r#""20mm""#)]
    pub fn set_gutter_mm(&mut self, gutter: f64) -> Result<&mut Self, Error> {
        self.set("gutter", format_args!("{gutter}mm"))
    }

    /// Sets the width of a cover's spine, in millimetres.
    #[doc = example!("set_spine_mm(9.5)?", spine, r#""9.5mm""#)]
    pub fn set_spine_mm(&mut self, spine: f64) -> Result<&mut Self, Error> {
        self.set("spine", format_args!("{spine}mm"))
    }

    /// Sets the colour of the walls and the words, which is written `#rrggbb`.
    ///
    /// ```
    /// assert_eq!(mazepress::Spec::new().set_ink("#1A3C6E")?.to_json(), r##"{"ink":"#1a3c6e"}"##);
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn set_ink(&mut self, ink: &str) -> Result<&mut Self, Error> {
        self.set("ink", ink)
    }

    /// Leaves these pieces off each sheet, and gives the maze their room. An empty list unsets them.
    #[doc = example!("set_hide([Piece::Name, Piece::Date])?", hide, r#"["name","date"]"#)]
    pub fn set_hide(&mut self, pieces: impl IntoIterator<Item = Piece>) -> Result<&mut Self, Error> {
        self.options.set(OptionId::Hide, &pieces.into_iter().map(Piece::name).collect())?;
        Ok(self)
    }

    /// Prints just these pupils' sheets, exactly as the whole job has them. An empty list unsets them.
    #[doc = example!(r#"set_only(["Ada"])?"#, only, r#"["Ada"]"#)]
    pub fn set_only<'a>(&mut self, names: impl IntoIterator<Item = &'a str>) -> Result<&mut Self, Error> {
        self.options.set(OptionId::Only, &names.into_iter().collect())?;
        Ok(self)
    }

    /// Replaces fixed words with your own. Each is the name of a phrase, and then its text.
    #[doc = example!(r#"set_phrases([("start", "Dechrau")])?"#, phrases, r#"{"start":"Dechrau"}"#)]
    pub fn set_phrases<'a>(
        &mut self,
        phrases: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<&mut Self, Error> {
        self.options.set(OptionId::Phrases, &phrases.into_iter().collect())?;
        Ok(self)
    }

    /// Dates the rounds with weekdays, from this day on.
    #[doc = example!("set_dates(2027, 1, 4)?", dates, r#""2027-01-04""#)]
    pub fn set_dates(&mut self, year: u16, month: u8, day: u8) -> Result<&mut Self, Error> {
        self.set("dates", format_args!("{year:04}-{month:02}-{day:02}"))
    }

    /// Has the dates pass over these days. Each is a date, or two with `..` between them. An empty list unsets them.
    #[doc = example!(r#"set_skip(["2027-02-15..2027-02-19"])?"#, skip, r#"["2027-02-15..2027-02-19"]"#)]
    pub fn set_skip<'a>(&mut self, days: impl IntoIterator<Item = &'a str>) -> Result<&mut Self, Error> {
        self.options.set(OptionId::Skip, &days.into_iter().collect())?;
        Ok(self)
    }

    /// Makes the daily maze of a date. `count` adds the following days.
    #[doc = example!("set_daily(2027, 1, 4)?", daily, r#""2027-01-04""#)]
    pub fn set_daily(&mut self, year: u16, month: u8, day: u8) -> Result<&mut Self, Error> {
        self.set("daily", format_args!("{year:04}-{month:02}-{day:02}"))
    }

    /// Makes the daily maze of the local date on which the job is made.
    #[doc = example!("set_daily_today()", daily, r#""today""#)]
    pub fn set_daily_today(&mut self) -> &mut Self {
        self.options.daily = Some(Day::Today);
        self
    }

    /// Prints the puzzles of these codes again. An empty list unsets them.
    #[doc = example!(r#"set_codes(&["4c8n x2hb 402r t6xg".parse()?])?"#, codes, r#"["4C8N-X2HB-402R-T6XG"]"#)]
    pub fn set_codes<'a>(&mut self, codes: impl IntoIterator<Item = &'a Code>) -> Result<&mut Self, Error> {
        self.options.set(OptionId::Codes, &codes.into_iter().map(Code::as_str).collect())?;
        Ok(self)
    }

    /// Makes the job a pack of these parts, in order. A part may set its `title`, `count`, `preset`, `theme`,
    /// `weekday`, `instructions`, `style`, `look` and `key_style`, its kind of puzzle, and the options of its maze.
    #[doc = example!(
        "set_parts([&*Spec::new().set_count(2)?, Spec::new().set_tile_puzzle(TileSize::Small)])?",
        parts,
        r#"[{"count":2},{"tile_puzzle":"small"}]"#
    )]
    pub fn set_parts<'a>(&mut self, parts: impl IntoIterator<Item = &'a Self>) -> Result<&mut Self, Error> {
        let tables: Value = parts.into_iter().map(|part| part.options.to_table()).collect();
        self.options.set(OptionId::Parts, &tables)?;
        Ok(self)
    }
}
