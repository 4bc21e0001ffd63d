//! Makes a table of a text of items: one with a delimiter, an export from Anki, or Moodle's Aiken format.

use csv::StringRecord;
use mazepress_base::error::{Error, Result};
use mazepress_base::statement::Place;

use super::headings::is_header;
use super::marks::unmarked;
use super::typed;
use crate::messages::ItemError;
use crate::roster::file::split::{
    DELIMITERS, SAMPLE, blank_hint, check_quotes, has_spaced_commas, plain_cells, split,
};
use crate::roster::table::{MOST_COLUMNS, Row, Table};

const ANKI_SEPARATORS: [(&str, u8); 6] =
    [("tab", b'\t'), ("comma", b','), ("semicolon", b';'), ("pipe", b'|'), ("space", b' '), ("colon", b':')];
const ANKI_SETTINGS: [&str; 8] =
    ["separator", "html", "tags", "columns", "notetype", "deck", "guid", "if matches"];

/// Gives a format that has no header of its own one, as row 0.
fn with_headings(mut table: Table, headings: impl IntoIterator<Item = (usize, String)>) -> Table {
    table.rows.insert(0, Row { cells: headings.into_iter().collect(), ..Row::default() });
    table
}

/// Gives the letter and the text of a line such as "B. foal" or "b) foal". A star before the letter goes to the text.
fn aiken_choice(line: &str) -> Option<(char, String)> {
    let (letter, text) = line.trim_start_matches(['*', ' ', '(']).split_once(['.', ')'])?;
    let letter = letter.parse::<char>().ok().filter(char::is_ascii_alphabetic)?;
    let star = if line.starts_with('*') && !line.starts_with("* ") { " *" } else { "" };
    Some((letter.to_ascii_uppercase(), [text, star].concat()))
}

fn aiken_answer(line: &str) -> Option<&str> {
    line.split_once(':')
        .filter(|(word, _)| word.trim().eq_ignore_ascii_case("answer"))
        .map(|(_, letter)| letter)
}

/// A question ends with a line that gives its answer, unless one of its choices is marked.
fn aiken(text: &str) -> Result<Table> {
    let mut table = Table::default();
    let (mut first_line, mut question, mut choices) = (0, String::new(), Vec::new());
    let mut add = |line: usize, question: String, answer: Option<&str>, choices: Vec<String>| {
        let marked = choices.iter().position(|choice| unmarked(choice.trim()).is_some());
        let letter = marked.and_then(|place| ('A'..='Z').nth(place)).map(String::from);
        let answer = answer
            .or(letter.as_deref())
            .ok_or_else(|| Error::from(ItemError::NoAnswerLine).within(Place::Row { row: line }))?;
        let mut cells =
            [question.as_str(), answer].into_iter().chain(choices.iter().map(String::as_str)).enumerate();
        cells.try_for_each(|(column, cell)| table.add(line, column, cell))
    };
    for (number, line) in (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()) {
        let is_next = |(letter, _): &(char, String)| *letter as usize == usize::from(b'A') + choices.len();
        if let Some(answer) = aiken_answer(line).filter(|_| !question.is_empty()) {
            add(first_line, std::mem::take(&mut question), Some(answer), std::mem::take(&mut choices))?;
        } else if let Some((_, choice)) = aiken_choice(line).filter(is_next).filter(|_| !question.is_empty())
        {
            choices.push(choice);
        } else {
            if !choices.is_empty() {
                add(first_line, std::mem::take(&mut question), None, std::mem::take(&mut choices))?;
            }
            // A question may have several lines, but a blank one parts it from a title.
            if number != first_line + question.matches('\n').count() {
                (first_line, question) = (number, String::new());
            }
            question.extend([line, "\n"]);
        }
    }
    if !choices.is_empty() {
        add(first_line, question, None, choices)?;
    }
    let letters = ('A'..='Z').map(|letter| format!("Choice {letter}"));
    Ok(with_headings(table, ["Question".into(), "Answer".into()].into_iter().chain(letters).enumerate()))
}

/// Gives the name and the value of a line such as `#separator:tab`.
fn anki_setting(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('#')?.split_once(':')?;
    ANKI_SETTINGS.contains(&name.trim_end_matches(" column")).then_some((name, value.trim()))
}

fn anki(text: &str) -> Result<Table> {
    let settings: Vec<(&str, &str)> = text.lines().map_while(anki_setting).take(MOST_COLUMNS).collect();
    let named = settings.iter().find(|setting| setting.0 == "separator").map_or("tab", |setting| setting.1);
    let is_it = |known: &(&str, u8)| known.0.eq_ignore_ascii_case(named) || named.as_bytes() == [known.1];
    let separator = ANKI_SEPARATORS.into_iter().find(is_it).map_or(b'\t', |known| known.1);
    let cards = text.splitn(settings.len() + 1, '\n').nth(settings.len()).unwrap_or_default();
    let mut table = split(&("\n".repeat(settings.len()) + cards), separator, plain_cells)?;
    let is_a_field = |column: &usize| {
        !settings.iter().any(|setting| setting.0.ends_with(" column") && setting.1.parse() == Ok(column + 1))
    };
    table.rows.iter_mut().for_each(|row| row.cells.retain(|cell| is_a_field(&cell.0)));
    table.rows.retain(|row| !row.cells.is_empty());
    // Its other fields need no headings.
    table.source.clear();
    Ok(with_headings(table, (0..).filter(is_a_field).zip(["Question".into(), "Answer".into()])))
}

/// Gives a record's cells. A typed comma parts nothing inside a number, or before the question has reached its mark.
fn typed_cells(record: &StringRecord, are_commas_spaced: bool) -> Vec<String> {
    let fields = plain_cells(record, b',');
    let mark = fields
        .iter()
        .position(|field| field.trim_end().ends_with('?'))
        .filter(|mark| mark + 1 < fields.len());
    let mut cells: Vec<String> = Vec::new();
    for (place, field) in fields.into_iter().enumerate() {
        let continues = |last: &&mut String| {
            let is_in_number = last.ends_with(char::is_numeric) && field.starts_with(char::is_numeric);
            let is_in_sentence =
                field.strip_prefix(' ').is_some_and(|rest| !rest.starts_with(char::is_uppercase));
            (are_commas_spaced && is_in_number)
                || (is_in_sentence && Some(place) <= mark && last.contains(char::is_alphabetic))
        };
        match cells.last_mut().filter(continues) {
            Some(last) => last.extend([",", &field]),
            None => cells.push(field),
        }
    }
    cells
}

/// Takes the delimiter that gives a header, or else the one that parts most rows. Gives `None` if none parts half.
fn delimiter(sample: &str) -> Option<u8> {
    let merit = |&delimiter: &u8| {
        let rows = split(sample, delimiter, plain_cells).map_or(Vec::new(), |table| table.rows);
        let parted = rows.iter().filter(|row| row.cells.iter().any(|cell| cell.0 > 0)).count();
        // A semicolon may part only the wrong answers, in the last cell of a row with commas.
        let is_within_cells = delimiter != b'\t'
            && delimiter != b','
            && rows.iter().all(|row| {
                row.first().split(',').skip(1).filter(|piece| piece.starts_with(char::is_alphabetic)).count()
                    > 1
            });
        let has_header = rows.iter().any(is_header);
        (
            has_header || parted * 2 >= rows.len().max(1),
            has_header,
            !is_within_cells,
            delimiter == b'\t',
            parted,
        )
    };
    let merits = DELIMITERS.iter().rev().map(|delimiter| (merit(delimiter), *delimiter));
    merits.max_by_key(|entry| entry.0).filter(|(merit, _)| merit.0).map(|(_, delimiter)| delimiter)
}

/// Gives what follows "Q:" or "Question:", or the like for another word.
fn after_label<'a>(line: &'a str, word: &str) -> Option<&'a str> {
    let (label, rest) = line.split_once(':')?;
    let label = label.trim_end_matches(|mark: char| mark.is_numeric() || mark == ' ').trim_start();
    [word, &word[..1]].iter().any(|label_word| label_word.eq_ignore_ascii_case(label)).then_some(rest)
}

/// Reads questions and answers that take turns, each on a line with its label.
fn by_turns(text: &str) -> Result<Table> {
    let (mut table, mut asked) = (Table::default(), 0);
    for (number, line) in (1..).zip(text.lines()) {
        match (after_label(line, "question"), after_label(line, "answer")) {
            (_, Some(answer)) if asked > 0 => table.add(std::mem::take(&mut asked), 1, answer)?,
            (Some(question), _) => table.add(number, 0, question).map(|()| asked = number)?,
            _ => table.add(number, 2, line).map(|()| asked *= usize::from(line.trim().is_empty()))?,
        }
    }
    Ok(with_headings(table, (0..).zip(["Question".into(), "Answer".into()])))
}

pub(super) fn read(mut text: String) -> Result<Table> {
    blank_hint(&mut text);
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    let lines = || sample.lines().map(str::trim);
    let choices = || lines().filter_map(aiken_choice);
    let has_answers = lines().filter_map(aiken_answer).any(|answer| answer.trim().len() == 1);
    let begin_again = choices().filter(|(letter, _)| *letter == 'A').count() > 1;
    let are_marked = begin_again && choices().any(|(_, choice)| unmarked(choice.trim()).is_some());
    if (has_answers && choices().next().is_some()) || are_marked {
        return aiken(&text);
    }
    if lines().filter_map(|line| after_label(line, "question").or(after_label(line, "answer"))).count() * 2
        > lines().filter(|line| !line.is_empty()).count()
    {
        return by_turns(&text);
    }
    if sample.contains('}')
        && lines().filter(|line| line.contains("{=") || line.contains("{~") || line.starts_with("::")).count()
            > 1
    {
        return Err(ItemError::Gift.into());
    }
    if lines().next().and_then(anki_setting).is_some() {
        return anki(&text);
    }
    let are_commas_spaced = has_spaced_commas(sample);
    let table = match delimiter(&html_escape::decode_html_entities(&sample.replace("&quot;", ""))) {
        Some(b',') if typed::has_marks_before_commas(sample) => typed::read(&text, true)?,
        Some(b',') => split(&text, b',', |record, _| typed_cells(record, are_commas_spaced))?,
        Some(delimiter) => split(&text, delimiter, plain_cells)?,
        None => typed::read(&text, false)?,
    };
    check_quotes(&text, &table).map(|()| table)
}
