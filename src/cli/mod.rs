//! The command line.

mod arguments;
mod console;
mod destination;
mod flags;
mod inputs;
mod job_file;
mod make;
mod messages;
mod print;
mod reference;
#[cfg(feature = "server")]
mod serve;
mod solve;
mod system_paper;

use std::error::Error as _;
use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches};
use console::say;
use mazepress_base::error::{Error, ErrorKind};
use mazepress_base::message::Entrance;

const SYSTEM_FAILED: u8 = 1;
const REQUEST_IS_WRONG: u8 = 2;
const GOAL_NOT_REACHED: u8 = 3;

/// Runs the `mazepress` program on this process's arguments, and gives its exit status.
pub fn run_command_line() -> ExitCode {
    #[cfg(all(windows, feature = "server"))]
    if let Some(arguments) = serve::on_double_click() {
        return run_arguments(arguments);
    }
    run_arguments(std::env::args_os())
}

/// The fuzz targets run the program inside their own process, where they can see which of its code an input reaches.
#[doc(hidden)]
pub fn run_arguments(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    let matches = arguments::command().get_matches_from(arguments.into_iter().map(Into::into));
    let done = |()| ExitCode::SUCCESS;
    let outcome = match matches.subcommand() {
        Some(("make" | "reprint", matches)) => make::run(matches).map(done),
        Some(("print", matches)) => print::run(matches).map(done),
        Some(("printers", _)) => print::list_queues().map(done),
        Some(("solve", matches)) => solve::run(matches)
            .map(|is_solved| if is_solved { ExitCode::SUCCESS } else { GOAL_NOT_REACHED.into() }),
        #[cfg(feature = "server")]
        Some(("serve", matches)) => serve::run(matches).map(done),
        Some(("presets", matches)) => reference::presets(matches).map(done),
        Some(("plans", matches)) => reference::plans(matches).map(done),
        Some(("skills", matches)) => reference::skills(matches).map(done),
        Some(("outlines", matches)) => reference::outlines(matches).map(done),
        Some(("completions", matches)) => reference::completions(matches).map(done),
        Some(("man", _)) => reference::man_page().map(done),
        _ => Err(Error::internal("a command has nothing to run")),
    };
    outcome.unwrap_or_else(|error| report(&error, &matches))
}

/// Gives a field's flag, unless the command has none for it or it may have come from a job file.
fn as_typed(field: &str, matches: &ArgMatches) -> Option<String> {
    let ((name, matches), flag) = (matches.subcommand()?, Entrance::Terminal.option(field));
    let command = arguments::command();
    let known = command.find_subcommand(name)?.get_arguments();
    let (job, mut flags): (Vec<&Arg>, Vec<_>) = known.partition(|argument| argument.get_id() == "job");
    flags.retain(|argument| argument.get_long() == flag.strip_prefix("--"));
    let is_given =
        |argument: &&Arg| matches.value_source(argument.get_id().as_str()) == Some(ValueSource::CommandLine);
    (is_given(flags.first()?) || !job.iter().any(is_given)).then_some(flag)
}

fn report(error: &Error, matches: &ArgMatches) -> ExitCode {
    let cause = error.source().and_then(|source| source.downcast_ref::<io::Error>());
    if cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let field =
        error.field().map_or(String::new(), |field| as_typed(field, matches).unwrap_or(field.into()) + ": ");
    say(format_args!("error: {field}{}", error.statement().prose(Entrance::Terminal)));
    if let Some(hint) = error.statement().hint(Entrance::Terminal) {
        say(format_args!("hint: {hint}"));
    }
    ExitCode::from(if error.kind() == ErrorKind::Request { REQUEST_IS_WRONG } else { SYSTEM_FAILED })
}
