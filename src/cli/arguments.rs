//! The commands and their flags. Those of a request come from the table of options.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, Command, value_parser};
use mazepress_base::keyword::Keyword;
use mazepress_mazes::solve::Method;
use mazepress_sheets::read::{READING_OPTIONS, ReadingOption};
use mazepress_sheets::spec::value::Takes;
use mazepress_sheets::spec::{OptionId, ReadyPlan, Section};

use super::flags::{GOAL_CELL, flag, font, negation, switch, takes_file};

const EXAMPLES: &str = "Examples:
  mazepress make --preset medium --count 30 -o mazes.pdf
  mazepress print --roster class.xlsx --keys-per-page 4
  mazepress serve

Exit status: 0 done, 1 the system failed, 2 the request is wrong, 3 solve did not reach the goal.";

const MAKE_EXAMPLES: &str = "Examples:
  mazepress make --preset easy --count 30 -o mazes.pdf    30 sheets, then their keys
  mazepress make --roster class.csv --keys-per-page 4     a sheet for each pupil
  mazepress make --roster class.csv --word '{name}'       in the shape of their names
  mazepress make --topic christmas --preset starter --count 5
  mazepress make --mask chick.svg --preset easy           in the shape of your own picture
  mazepress make --roster class.csv --skill 'times 6 7 8'
  mazepress make --items capitals.xlsx --count 30         your own questions
  mazepress make --secret 'well done' --outline star
  mazepress make --outline heart --grid hex -o heart.svg
  mazepress make --daily 2027-01-04 --count 5             a school week
  mazepress make --lesson left-hand --count 4
  mazepress make --tile-puzzle small
  mazepress make --roster class.csv --count 5 --order round --dates 2027-01-04 --seed 7
  mazepress make --roster class.csv --plan ages-7-8 --dates 2027-01-04 --seed 7 --week 1
  mazepress make --bare --width 800 --keys none -o maze.png
  mazepress make --book --count 40 --seed 7 --title 'Rainy day mazes' -o interior.pdf
  mazepress make pack.toml --paper letter                 flags beat the job file";

const REPRINT_EXAMPLES: &str = "Examples:
  mazepress reprint 4C8N-X2HB-402R-T6XG
  mazepress reprint 4C8N-X2HB-402R-T6XG --keys only -o key.pdf";

const PRINT_EXAMPLES: &str = "Examples:
  mazepress print --roster class.xlsx --keys-per-page 4 --printer Staffroom
  mazepress print mazes.pdf --copies 2 --printer ipp://printer.local/ipp/print --wait
  mazepress print pack.toml --booklet --dry-run";

const SOLVE_EXAMPLES: &str = "Examples:
  mazepress solve contest.txt --format json
  mazepress solve contest.txt --method flood-fill -o contest.pdf";

/// Offers words to help and to completion, but leaves the checking to the library, which forgives more.
#[derive(Clone)]
struct Offer(&'static [&'static str]);

impl TypedValueParser for Offer {
    type Value = String;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}

fn pupil_flags() -> Vec<Arg> {
    let roster =
        takes_file(flag("roster", "A class list: plain text, CSV, xlsx or ods; - for standard input"));
    let pupil = flag("pupil", "A pupil to make a sheet for; may be repeated")
        .value_name("NAME")
        .action(ArgAction::Append);
    [roster].into_iter().chain(reading_flags(|option| option.is_for_roster)).chain([pupil]).collect()
}

fn reading_flags(is_wanted: fn(&&ReadingOption) -> bool) -> impl Iterator<Item = Arg> {
    READING_OPTIONS.iter().filter(is_wanted).map(|option| {
        let arg = flag(option.name, option.help).value_name(option.takes);
        match option.takes {
            "BOOL" => arg.num_args(0..=1).require_equals(true).default_missing_value("true"),
            _ => arg.action(ArgAction::Append).allow_negative_numbers(true),
        }
    })
}

fn flags_of(option: OptionId) -> Vec<Arg> {
    let arg = flag(option.name(), option.help());
    // A value such as -1 must reach the library, whose error names the option and what it takes.
    let valued = |word: &'static str| arg.clone().value_name(word).allow_hyphen_values(true);
    match (option, option.takes()) {
        (name, Takes::Switch) => {
            let on =
                arg.value_name("BOOL").num_args(0..=1).require_equals(true).default_missing_value("true");
            let off = switch(&negation(name.name()), "Take the first solvable maze, with no search for an even set")
                .conflicts_with(name.name());
            let on = if name == OptionId::Colour { on.alias("color") } else { on };
            let off = if name == OptionId::Tagged { off.help("Leave out the tags for screen readers, for a smaller PDF") } else { off };
            let is_usually_on = [OptionId::Fair, OptionId::Tagged].contains(&name);
            vec![on.hide(is_usually_on), off.hide(!is_usually_on)]
        }
        (_, Takes::Pupils) => pupil_flags(),
        (_, Takes::Parts) | (OptionId::Weekday, _) => Vec::new(),
        (OptionId::Skip, Takes::List(word)) => vec![valued(word).action(ArgAction::Append)],
        (_, Takes::Items) => {
            let help = "Your own questions and answers: CSV, xlsx, ods, or a text from Quizlet, Anki or Moodle";
            [takes_file(arg.help(help))].into_iter().chain(reading_flags(|option| !option.is_for_roster)).collect()
        }
        (OptionId::Mask, _) => vec![takes_file(
            arg.help("A shape of your own: a picture in PNG, JPEG, WebP, GIF or SVG, or text of # for maze and . for the rest"),
        )],
        (OptionId::Logo, _) => vec![takes_file(arg.help("A picture for the top corner: an SVG, a PNG or a JPEG"))],
        (OptionId::CoverPicture, _) => {
            vec![takes_file(arg.help("Your own picture for the front or the whole of a cover, with its bleed: an SVG, a PNG or a JPEG"))]
        }
        (OptionId::Book, Takes::Choice(words)) => {
            vec![arg.value_name("NAME").value_parser(Offer(words)).num_args(0..=1).default_missing_value(words[0])]
        }
        (_, Takes::Phrases) => vec![valued("NAME=TEXT,...")],
        (_, Takes::Names) => vec![arg.value_name("NAME,...").action(ArgAction::Append)],
        (OptionId::Outline, Takes::Choice(words)) => {
            let help = format!("{}; mazepress outlines lists them", option.help());
            vec![valued("NAME").value_parser(Offer(words)).hide_possible_values(true).help(help)]
        }
        (OptionId::Daily, _) => vec![arg.value_name("DATE").num_args(0..=1).default_missing_value("today")],
        (OptionId::Paper, _) => {
            vec![valued("PAPER").help(format!("{}; MAZEPRESS_PAPER changes the default", option.help()))]
        }
        (_, Takes::Preset) => vec![valued("NAME|FILE").help(format!("{}; or a preset file", option.help()))],
        (_, Takes::Whole(..)) => vec![valued("N")],
        (_, Takes::Share) => vec![valued("SHARE")],
        (_, Takes::Choice(words)) => {
            vec![valued(if words[0] == "1" { "N" } else { "NAME" }).value_parser(Offer(words))]
        }
        (_, Takes::Text("TEXT")) => vec![arg.value_name("TEXT").allow_negative_numbers(true)],
        (_, Takes::Text(word) | Takes::List(word)) => vec![valued(word)],
    }
}

fn request_flags(wanted: impl Fn(OptionId) -> bool) -> Vec<Arg> {
    let under_heading = |option: OptionId| {
        let heading = ["Sheets", "Maze", "Page", "Book", "Output"][option.section() as usize];
        flags_of(option).into_iter().map(move |arg| arg.help_heading(heading))
    };
    let (output, rest): (Vec<_>, Vec<_>) = OptionId::ALL
        .iter()
        .copied()
        .filter(|&option| wanted(option))
        .partition(|&option| option.section() == Section::Output);
    rest.into_iter()
        .flat_map(under_heading)
        .chain([font().help_heading("Page")])
        .chain(output.into_iter().flat_map(under_heading))
        .collect()
}

fn output(help: &'static str) -> Arg {
    takes_file(flag("output", help)).short('o').help_heading("Output")
}

fn print() -> Command {
    let copies = flag("copies", "Copies of the whole job, collated (default 1)")
        .value_name("N")
        .allow_hyphen_values(true);
    let printing = [
        flag("printer", "A system queue, or an ipp:// or ipps:// address (default: the default queue)")
            .value_name("QUEUE|URI"),
        copies,
        switch("dry_run", "Only say how many sheets of paper it would use"),
        switch("wait", "Follow the job to its end"),
        switch("trust_printer", "Accept an ipps:// printer's own, unsigned certificate"),
    ];
    Command::new("print")
        .about("Make sheets, or take a PDF, and send it to a printer")
        .arg(
            takes_file(Arg::new("job"))
                .value_name("JOB|FILE.pdf")
                .help("A job file in TOML or JSON, or a PDF"),
        )
        .args(printing.map(|arg| arg.help_heading("Printing")))
        .args(request_flags(|option| option.section() != Section::Output && option != OptionId::Bare))
        .after_help(PRINT_EXAMPLES)
}

pub(super) fn command() -> Command {
    const WHERE: &str =
        "The file to write, or - for standard output (default mazes.pdf, or mazes-2.pdf if that exists)";
    let is_on_paper = |option: OptionId| matches!(option.section(), Section::Page | Section::Output);
    let make = Command::new("make")
        .about("Make sheets and their keys")
        .arg(
            takes_file(Arg::new("job"))
                .value_name("JOB")
                .help("A job file in TOML or JSON; - for standard input"),
        )
        .args(request_flags(|_| true))
        .arg(output(WHERE))
        .after_help(MAKE_EXAMPLES);
    let may_be_needed = |option: OptionId| {
        use OptionId::{Items, Lesson, Mask, Pupils, Secret, Skill, Word, WordList, Write};
        is_on_paper(option)
            || option.section() == Section::Book
            || [Pupils, Mask, Word, WordList, Skill, Items, Secret, Write, Lesson].contains(&option)
    };
    // A flag that is left over from the first printing gets the library's explanation, and no guess at a typo.
    let spare = OptionId::ALL.iter().filter(|&&option| !may_be_needed(option) && option != OptionId::Codes);
    let reprint = Command::new("reprint")
        .about("Make the puzzles of printed codes again")
        .arg(
            Arg::new("code")
                .value_name("CODE")
                .num_args(1..)
                .required(true)
                .help("The code at the foot of a sheet"),
        )
        .args(request_flags(may_be_needed))
        .args(spare.copied().flat_map(flags_of).map(|arg| arg.hide(true)))
        .arg(output(WHERE))
        .after_help(REPRINT_EXAMPLES);
    let solve = Command::new("solve")
        .about("Solve a maze in a text file or a picture, or print it with its key")
        .arg(
            takes_file(Arg::new("maze"))
                .required(true)
                .help("Posts, blocks, 0 and 1, box drawing or a PNG; - for standard input"),
        )
        .arg(
            flag("method", "The way to solve it (default bfs)")
                .value_name("METHOD")
                .value_parser(Offer(Method::NAMES)),
        )
        .args(
            [
                flag("start", "The start's column and row, from 0 at the top left, in place of the file's"),
                flag(GOAL_CELL, "The goal's column and row, likewise").long("goal"),
            ]
            .map(|arg| arg.value_name("X,Y").allow_hyphen_values(true)),
        )
        .args(request_flags(|option| {
            is_on_paper(option) && ![OptionId::Link, OptionId::ZipFormat, OptionId::ZipBy].contains(&option)
        }))
        .mut_arg("format", |arg| {
            arg.help("json for the result, or a kind of worksheet")
                .value_parser(Offer(&["json", "pdf", "svg", "png"]))
        })
        .arg(output("The file to write, or - for standard output"))
        .after_help(SOLVE_EXAMPLES);
    let list_format = flag("format", "The form of the list (default text)")
        .value_name("NAME")
        .value_parser(["text", "json"])
        .ignore_case(true);
    let completions = Command::new("completions").about("Write a shell's completion script").arg(
        Arg::new("shell")
            .value_name("SHELL")
            .required(true)
            .ignore_case(true)
            .value_parser(value_parser!(clap_complete::Shell)),
    );
    let command = Command::new("mazepress")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Printable maze sheets, verified and graded, with their keys")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .max_term_width(110)
        .after_help(EXAMPLES)
        .subcommands([make, reprint, print(), solve]);
    #[cfg(feature = "server")]
    let command = command.subcommand(super::serve::command());
    command.subcommands([
        Command::new("presets").about("List the levels").arg(&list_format),
        Command::new("outlines").about("List the outlines, by topic").arg(&list_format),
        Command::new("plans")
            .about("List the ready-made half terms, or write one as a job file")
            .arg(
                Arg::new("plan")
                    .value_name("PLAN")
                    .value_parser(Offer(ReadyPlan::NAMES))
                    .help("The plan to write"),
            )
            .arg(&list_format),
        Command::new("skills").about("List the skills, by subject and age").arg(list_format),
        Command::new("printers").about("List the system's print queues"),
        completions,
        Command::new("man").about("Write the manual page"),
    ])
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_two_flags_clash() {
        super::command().debug_assert();
    }
}
