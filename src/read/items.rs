//! A teacher's own items, from any table that a class list may be.

use super::roster::file::{self, Purpose, UNKNOWN_FORMAT};
use super::roster::table::{Row, Table, column_name, rows_in_words};
use crate::error::{Error, Result, quoted};
use crate::spec::Spec;
use crate::spec::value::{Item, OwnItems};
use crate::warning::{Warning, WarningKind};

const OPTION: &str = "items";
const HEADINGS: &str =
    "Head the columns Question and Answer, with any number of Wrong; or head them Right and Wrong.";
/// A formula that fails leaves one of these in its cell.
const FORMULA_ERRORS: [&str; 6] = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!"];

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Question,
    Answer,
    Right,
    Wrong,
}

/// A heading may be plural or numbered, as in "Wrong answer 2".
fn heading(cell: &str) -> Option<Heading> {
    let lower = cell.to_lowercase();
    let words = lower.split(|mark: char| !mark.is_alphabetic()).filter(|word| !word.is_empty());
    match words.map(|word| word.trim_end_matches('s')).take(3).collect::<Vec<_>>()[..] {
        ["question"] => Some(Heading::Question),
        ["answer"] | ["right" | "correct", "answer"] => Some(Heading::Answer),
        ["right" | "correct"] | ["right" | "correct", "word"] => Some(Heading::Right),
        ["wrong" | "incorrect"] | ["wrong" | "incorrect", "answer" | "word"] => Some(Heading::Wrong),
        _ => None,
    }
}

fn columns(header: &Row, wanted: &[Heading]) -> Vec<usize> {
    header
        .cells
        .iter()
        .filter(|cell| heading(&cell.1).is_some_and(|own| wanted.contains(&own)))
        .map(|cell| cell.0)
        .collect()
}

fn is_header(row: &Row) -> bool {
    let has = |wanted: &[Heading]| !columns(row, wanted).is_empty();
    (has(&[Heading::Question]) && has(&[Heading::Answer, Heading::Right]))
        || (has(&[Heading::Right]) && has(&[Heading::Wrong]))
}

fn text(row: &Row, column: usize) -> Result<&str> {
    let (cell, name) = (row.cell(column), column_name(column));
    if cell.starts_with(UNKNOWN_FORMAT) {
        let message = format!(
            "{name} holds a number that the spreadsheet shows as a date, a time, a fraction or money"
        );
        return Err(Error::bad_file(
            message,
            "Format the cell as text and type it again, or save the sheet as CSV.",
        ));
    }
    if FORMULA_ERRORS.contains(&cell) {
        return Err(Error::bad_file(format!("{name} holds the error {cell}"), "Mend its formula."));
    }
    Ok(cell)
}

/// The columns of a list, by what they hold.
struct Layout {
    /// Each list of questions has a column of them, and a column of their answers.
    question: Option<[usize; 2]>,
    right: Vec<usize>,
    wrong: Vec<usize>,
}

impl Layout {
    fn new(header: &Row) -> Result<Self> {
        let (right, wrong) =
            (columns(header, &[Heading::Answer, Heading::Right]), columns(header, &[Heading::Wrong]));
        match (&columns(header, &[Heading::Question])[..], &right[..]) {
            ([], _) => Ok(Self { question: None, right, wrong }),
            (&[question], &[answer]) => {
                Ok(Self { question: Some([question, answer]), right: Vec::new(), wrong })
            }
            _ => Err(Error::bad_file(
                "there are several columns of questions, or of answers",
                "Put them all in one of each.",
            )),
        }
    }

    fn reads(&self, column: usize) -> bool {
        self.question.iter().flatten().chain(&self.right).chain(&self.wrong).any(|&own| own == column)
    }

    fn items(&self, row: &Row) -> Result<Vec<Item>> {
        let filled = |columns: &[usize]| {
            columns
                .iter()
                .filter(|&&column| !row.cell(column).is_empty())
                .map(|&column| text(row, column))
                .collect::<Result<Vec<_>>>()
        };
        let (right, wrong) = (filled(&self.right)?, filled(&self.wrong)?);
        match self.question {
            Some([question, answer]) => {
                Ok(vec![Item::question(text(row, question)?, text(row, answer)?, &wrong)?])
            }
            None => [(right, true), (wrong, false)]
                .into_iter()
                .flat_map(|(texts, is_right)| texts.into_iter().map(move |text| Item::sorted(text, is_right)))
                .collect(),
        }
    }
}

fn no_headings(table: &Table) -> Error {
    let Some(first) = table.rows.first() else { return Error::bad_file("the list is empty", HEADINGS) };
    let cells: Vec<String> = first.cells.iter().take(3).map(|cell| quoted(&cell.1)).collect();
    Error::bad_file(
        format!("no row has the headings that are needed; row {} has {}", first.number, cells.join(", ")),
        HEADINGS,
    )
}

fn read(bytes: &[u8]) -> Result<(OwnItems, Vec<Warning>)> {
    let table = file::open_for(bytes, Purpose::Items(is_header))?;
    let place = table.rows.iter().position(is_header).ok_or_else(|| no_headings(&table))?;
    let (header, body) = (&table.rows[place], &table.rows[place + 1..]);
    let layout = Layout::new(header)?;
    let (mut items, mut rows, mut skipped) = (Vec::new(), Vec::new(), Vec::new());
    for row in body {
        let in_row = |error: Error| error.within(format!("row {}", row.number));
        // An unquoted comma in a question would otherwise make the rest of it the answer.
        if let Some((column, _)) = row.cells.iter().find(|cell| header.cells.iter().all(|own| own.0 < cell.0))
        {
            let hint = "Give that column a heading, or put a text that has a comma in quotes.";
            return Err(in_row(Error::bad_file(format!("{} has no heading", column_name(*column)), hint)));
        }
        let is_fence = row.cells[0].1.starts_with("```");
        if row.is_hidden || is_fence || is_header(row) || !row.cells.iter().any(|cell| layout.reads(cell.0)) {
            skipped.push(row.number);
            continue;
        }
        items.extend(layout.items(row).map_err(in_row)?);
        rows.resize(items.len(), row.number);
    }
    let mut warnings = table.warnings.clone();
    if !skipped.is_empty() {
        let message = format!(
            "left out as hidden, as headings again or as holding no item: {}",
            rows_in_words(&skipped)
        );
        warnings.push(Warning::new(WarningKind::RowSkipped, OPTION, message));
    }
    let unread: Vec<String> = header
        .cells
        .iter()
        .filter(|cell| !layout.reads(cell.0))
        .take(5)
        .map(|cell| quoted(&cell.1))
        .collect();
    if !unread.is_empty() {
        warnings.push(Warning::new(
            WarningKind::NoEffect,
            OPTION,
            format!("nothing is read from under {}", unread.join(", ")),
        ));
    }
    Ok((OwnItems::new(items, rows)?, warnings))
}

impl Spec {
    /// Sets `items` from the bytes of a CSV file or a workbook, and says what in it was not read. Its columns are headed
    /// Question, Answer and any number of Wrong; or Right and Wrong.
    ///
    /// ```
    /// let mut spec = mazepress::Spec::new();
    /// let warnings = spec.set_items_file(b"Right,Wrong\nship,chip\nshop,sip\n,stop\n")?;
    /// assert!(warnings.is_empty() && spec.to_json().contains(r#"{"text":"chip","right":false}"#));
    /// # Ok::<(), mazepress::Error>(())
    /// ```
    pub fn set_items_file(&mut self, bytes: &[u8]) -> Result<Vec<Warning>, Error> {
        let (items, warnings) = read(bytes).map_err(|error| error.blaming(OPTION))?;
        self.options.items = Some(items);
        Ok(warnings)
    }
}
