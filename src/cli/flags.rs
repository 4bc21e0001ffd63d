//! Declaring a flag, and reading its value.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, ValueHint, value_parser};

/// `solve --goal` has this id, since `goal` is that of a maze's option.
pub(super) const GOAL_CELL: &str = "goal_cell";

pub(super) fn flag(name: &str, help: &'static str) -> Arg {
    Arg::new(name.to_owned()).long(name.replace('_', "-")).help(help)
}

pub(super) fn switch(name: &str, help: &'static str) -> Arg {
    flag(name, help).action(ArgAction::SetTrue)
}

pub(super) fn takes_file(arg: Arg) -> Arg {
    arg.value_name("FILE").value_parser(value_parser!(PathBuf)).value_hint(ValueHint::FilePath)
}

pub(super) fn font() -> Arg {
    takes_file(flag("font", "A TrueType or OpenType font to prefer; may be repeated"))
        .action(ArgAction::Append)
}

/// Gives the id of the flag that turns a switch off.
pub(super) fn negation(name: &str) -> String {
    format!("no_{name}")
}

/// Gives a flag's value, if this command has that flag and it was given.
pub(super) fn given<'a, T: Clone + Send + Sync + 'static>(
    matches: &'a ArgMatches,
    id: &str,
) -> Option<&'a T> {
    matches.try_get_one(id).ok().flatten()
}

pub(super) fn all_given<'a, T: Clone + Send + Sync + 'static>(
    matches: &'a ArgMatches,
    id: &str,
) -> impl Iterator<Item = &'a T> + use<'a, T> {
    matches.try_get_many(id).ok().flatten().into_iter().flatten()
}
