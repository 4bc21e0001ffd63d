//! Says how a class list was read, and what was left out.

use mazepress_base::statement::Place;
use mazepress_base::warning::Warning;

use super::columns::named;
use super::name::Naming;
use super::reading::Reading;
use super::rows::{LeftOut, Verdict};
use super::table::{Table, column_name};
use crate::messages::RosterWarning;

fn legal(naming: &Naming) -> Vec<usize> {
    naming.columns().into_iter().filter(|column| !naming.preferred_columns().contains(column)).collect()
}

fn preferred(naming: &Naming) -> String {
    match &naming.preferred_columns()[..] {
        [] => String::new(),
        columns => format!(", or as preferred in {}", named(columns, " and ")),
    }
}

pub(super) fn summary(table: &Table, reading: &Reading, pupils: usize) -> String {
    let header = reading
        .header
        .map_or("no header".into(), |index| format!("header in row {}", table.rows[index].number));
    let names = match &reading.naming {
        Naming::Cut(_) => "names, with \"Last, First\" turned round".into(),
        naming => format!("names in {}{}", named(&legal(naming), " then "), preferred(naming)),
    };
    let levels =
        reading.level.map_or("no levels".into(), |column| format!("levels in {}", column_name(column)));
    let extras = [("maze words", reading.word), ("skills", reading.skill), ("languages", reading.language)]
        .into_iter();
    let words: String =
        extras.filter_map(|(what, column)| Some(format!("; {what} in {}", column_name(column?)))).collect();
    format!(
        "{pupils} pupil{} from {}; {header}; {names}; {levels}{words}",
        if pupils == 1 { "" } else { "s" },
        table.source
    )
}

/// No warning quotes a cell that is not printed, since it may be private.
pub(super) fn warnings(table: &Table, reading: &Reading) -> Vec<Warning> {
    let left_out = |why: LeftOut| {
        let rows = table.rows.iter().zip(&reading.verdicts).filter(|(row, verdict)| {
            **verdict == Verdict::LeftOut(why)
                && (why != LeftOut::Title || reading.could_be_pupil(&table.rows, row))
        });
        let rows: Vec<usize> = rows.map(|(row, _)| row.number).collect();
        let each = if rows.len() > 1 { "each of " } else { "" };
        (!rows.is_empty()).then(|| {
            RosterWarning::RowsLeftOut {
                each: each.into(),
                first: Place::rows(&rows).into(),
                second: why.into(),
            }
            .at("roster")
        })
    };
    let doubts = reading.doubts.iter().map(|doubt| doubt.clone().at("roster"));
    LeftOut::ALL.into_iter().filter_map(left_out).chain(doubts).chain(table.all_warnings("roster")).collect()
}
