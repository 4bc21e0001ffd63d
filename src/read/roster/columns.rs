//! Decides which columns hold the names and the levels, and puts each name together.

use super::cells::{could_be_name, has_figure, has_title_word, is_level, is_suffix, without_bullet};
use super::header::{self, Header};
use super::{Row, Table};

const SUBHEADINGS: &[&str] = &["boys", "girls", "points possible"];

pub(super) struct Layout {
    /// The place among the rows of the first that may be a pupil.
    pub(super) first_pupil: usize,
    /// The numbers of rows that were guessed to be titles.
    pub(super) titles: Vec<usize>,
    /// The columns of the name, in the order that they are printed.
    parts: Vec<usize>,
    /// Whether the parts are one text that commas cut up, such as "Smith, John".
    cut_by_commas: bool,
    pub(super) level: Option<usize>,
    /// The header's own first part, which a long export repeats on every page.
    heading: Option<String>,
    pub(super) description: String,
    pub(super) doubt: Option<String>,
}

/// A list typed on one line, "Ann, Bo, Cy", as a row for each name.
pub(super) fn stand_upright(table: &mut Table) {
    if let [row] = &table.rows[..]
        && row.cells.len() > 2
        && header::find(&table.rows).is_none()
        && row.cells.iter().all(|(_, cell)| could_be_name(cell) && !is_level(cell) && !is_suffix(cell))
    {
        table.rows = row
            .cells
            .iter()
            .map(|(_, cell)| Row { number: row.number, cells: vec![(0, cell.clone())] })
            .collect();
    }
}

fn column_name(column: usize) -> String {
    format!("column {}", column + 1)
}

/// How many of a column's filled cells pass a test, and how many are filled.
fn tally(rows: &[Row], column: usize, test: impl Fn(&str) -> bool) -> (usize, usize) {
    let filled = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
    filled.fold((0, 0), |(passed, all), cell| (passed + usize::from(test(cell)), all + 1))
}

fn filled_columns(rows: &[Row]) -> Vec<usize> {
    let columns: std::collections::BTreeSet<usize> =
        rows.iter().flat_map(|row| &row.cells).map(|cell| cell.0).collect();
    columns.into_iter().collect()
}

fn name_columns(rows: &[Row], level: Option<usize>) -> Vec<usize> {
    let holds_names = |&column: &usize| {
        let (names, filled) = tally(rows, column, could_be_name);
        // A column of single letters holds initials or genders.
        Some(column) != level && names * 2 > filled && tally(rows, column, |cell| cell.len() > 1).0 > 0
    };
    filled_columns(rows).into_iter().filter(holds_names).collect()
}

impl Layout {
    pub(super) fn of(table: &Table) -> Self {
        let mut layout = header::find(&table.rows)
            .map_or_else(|| Self::guessed(table), |header| Self::headed(table, &header));
        let columns: Vec<String> = layout.parts.iter().map(|&column| column_name(column)).collect();
        let names = if layout.cut_by_commas && columns.len() > 1 {
            "names, with \"Last, First\" turned round".into()
        } else {
            format!("names in {}", columns.join(" then "))
        };
        let levels =
            layout.level.map_or("no levels".into(), |column| format!("levels in {}", column_name(column)));
        layout.description = format!("{}; {names}; {levels}", layout.description);
        layout
    }

    fn headed(table: &Table, header: &Header) -> Self {
        let (row, body) = (&table.rows[header.index], &table.rows[header.index + 1..]);
        // Beside "Vorname", "Name" is the surname; beside "First name" it may be the whole name.
        let includes = |full: usize, part: usize| {
            body.iter().filter(|row| row.cell(full).contains(row.cell(part))).count() * 2 > body.len()
        };
        let mut parts = match (header.full, header.given, header.family) {
            (_, Some(given), Some(family)) => vec![given, family],
            (Some(full), Some(given), None) if !includes(full, given) => vec![given, full],
            (Some(full), None, Some(family)) if !includes(full, family) => vec![full, family],
            (Some(column), ..) | (_, Some(column), _) | (.., Some(column)) => vec![column],
            _ => name_columns(body, header.level).into_iter().take(1).collect(),
        };
        let mut cut_by_commas = false;
        if table.by_commas && row.cells.len() == 1 && parts == [0] {
            (parts, cut_by_commas) = (name_columns(body, None).into_iter().take(3).collect(), true);
        }
        let heading = parts.first().map(|&column| row.cell(column).to_owned());
        let description = format!("header in row {}", row.number);
        let twin =
            row.cells.iter().find(|(column, cell)| heading.as_ref() == Some(cell) && !parts.contains(column));
        let doubt = twin.map(|&(column, _)| {
            format!(
                "{} has names too, and was not used; put all the pupils in one column",
                column_name(column)
            )
        });
        let could_be_pupil = |above: &&Row| {
            above.cells.len() == row.cells.len() && !has_title_word(above) && !has_figure(above)
        };
        let titles =
            table.rows[..header.index].iter().filter(could_be_pupil).map(|above| above.number).collect();
        Self {
            first_pupil: header.index + 1,
            titles,
            doubt,
            parts,
            cut_by_commas,
            level: header.level,
            heading,
            description,
        }
    }

    fn guessed(table: &Table) -> Self {
        let titles = title_rows(&table.rows);
        let body = &table.rows[titles..];
        let columns = filled_columns(body);
        // Numbers are levels only in the second field, and only if all are. Named levels may stand further
        // right, and a column that is half of them is one with a slip in it, which is then reported.
        let holds_levels = |&(place, &column): &(usize, &usize)| {
            let (levels, filled) = tally(body, column, is_level);
            let (named, _) = tally(body, column, |cell| is_level(cell) && cell.contains(char::is_alphabetic));
            (place == 1 && levels == filled) || (place > 0 && named > 0 && levels * 2 >= filled)
        };
        let level = columns.iter().enumerate().find(holds_levels).map(|(_, &column)| column);
        let mut parts = name_columns(body, level);
        let is_suffix_column = |column: usize| tally(body, column, |cell| !is_suffix(cell)).0 == 0;
        let kept = if parts.get(2).is_some_and(|&third| is_suffix_column(third)) { 3 } else { 2 };
        parts.truncate(kept);
        if parts.is_empty() {
            parts.extend(
                columns.first().filter(|&&column| tally(body, column, |cell| cell.contains('@')).0 == 0),
            );
        }
        let unused: Vec<String> = columns
            .iter()
            .filter(|&&column| Some(column) != level && !parts.contains(&column))
            .map(|&column| column_name(column))
            .collect();
        let doubt = (!unused.is_empty()).then(|| {
            format!(
                "the list has no header, and {} was not used; head the columns Name and Level to be sure",
                unused.join(", ")
            )
        });
        let is_whole_name = |&column: &usize| tally(body, column, |cell| !cell.contains(' ')).0 == 0;
        let doubt = doubt.or_else(|| {
            (parts.len() > 1 && parts.iter().all(is_whole_name))
                .then(|| "each row was read as one name; if it holds two pupils, give each a row".into())
        });
        let titles = table.rows[..titles].iter().map(|row| row.number).collect::<Vec<_>>();
        Self {
            first_pupil: titles.len(),
            titles,
            parts,
            cut_by_commas: table.by_commas,
            level,
            description: "no header".into(),
            doubt,
            heading: None,
        }
    }

    /// `None` for a row that is not a pupil.
    pub(super) fn name(&self, row: &Row) -> Option<String> {
        let parts: Vec<&str> =
            self.parts.iter().map(|&column| row.cell(column)).filter(|part| !part.is_empty()).collect();
        let first = *parts.first()?;
        let words = header::words(first);
        let is_heading = words.first().is_some_and(|word| word == "total")
            || (parts.len() == 1 && SUBHEADINGS.contains(&words.join(" ").as_str()));
        let is_rule = first.chars().all(|mark| mark.is_ascii_punctuation()) && parts.len() == 1;
        if is_heading || is_rule || self.heading.as_deref() == Some(first) || first.starts_with("# ") {
            return None;
        }
        let name = parts.join(if self.cut_by_commas { "," } else { " " });
        let name = without_bullet(&name);
        if parts.len() > 1 && !self.cut_by_commas {
            return Some(name.to_owned());
        }
        let (suffixes, mut pieces): (Vec<&str>, Vec<&str>) =
            name.split(',').map(str::trim).partition(|piece| is_suffix(piece) && *piece != name);
        if pieces.len() == 2 {
            pieces.swap(0, 1);
        }
        Some([pieces, suffixes].concat().join(" "))
    }
}

/// How many rows at the top of a list with no header are its title: they have a word or a figure that
/// titles have, and that the last rows do not.
fn title_rows(rows: &[Row]) -> usize {
    let Some(last) = rows.last() else { return 0 };
    let most_cells = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let is_title = |pair: &[Row]| {
        let set_apart = pair[1].number > pair[0].number + 1 || pair[0].cells.len() < most_cells;
        (has_title_word(&pair[0]) && !has_title_word(last))
            || (set_apart && has_figure(&pair[0]) && !has_figure(last))
    };
    rows.windows(2).take(5).take_while(|pair| is_title(pair)).count()
}
