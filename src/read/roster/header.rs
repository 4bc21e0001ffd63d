//! Finds the row that names the columns.

use unicode_normalization::UnicodeNormalization;

use super::Row;

/// A header is looked for among this many filled rows.
const DEEPEST: usize = 30;

const OWNERS: &[&str] = &[
    "student", "students", "pupil", "pupils", "child", "children", "childs", "learner", "learners", "s",
    "of", "the", "legal",
];
const FULL: &[&str] = &[
    "",
    "name",
    "names",
    "fullname",
    "displayname",
    "nombre",
    "nombrecompleto",
    "alumno",
    "alumna",
    "alumnos",
    "estudiante",
    "nom",
    "nomcomplet",
    "eleve",
    "eleves",
    "schuler",
    "schulerin",
    "nome",
    "nomecompleto",
    "aluno",
    "aluna",
    "alunos",
    "naam",
    "lastfirst",
    "lastnamefirstname",
    "surnameforename",
    "apellidosynombre",
    "nombreyapellidos",
    "nomprenom",
    "nometprenom",
];
const GIVEN: &[&str] = &[
    "first",
    "firstname",
    "firstnames",
    "forename",
    "forenames",
    "given",
    "givenname",
    "givennames",
    "fname",
    "prenom",
    "vorname",
    "primeironome",
    "voornaam",
];
const PREFERRED: &[&str] = &["preferredname", "preferredforename", "preferredfirstname"];
const FAMILY: &[&str] = &[
    "last",
    "lastname",
    "surname",
    "family",
    "familyname",
    "lname",
    "preferredsurname",
    "apellido",
    "apellidos",
    "nomdefamille",
    "nachname",
    "familienname",
    "sobrenome",
    "apelido",
    "achternaam",
];
const LEVEL: &[&str] =
    &["level", "levels", "preset", "difficulty", "mazelevel", "nivel", "niveau", "schwierigkeit"];
const OTHER: &[&str] =
    &["id", "email", "emailaddress", "year", "grade", "class", "gender", "dob", "dateofbirth", "group"];

/// Each is a column.
#[derive(Default)]
pub(super) struct Header {
    /// Its place among the rows.
    pub(super) index: usize,
    pub(super) full: Option<usize>,
    pub(super) given: Option<usize>,
    pub(super) family: Option<usize>,
    pub(super) level: Option<usize>,
    other: Option<usize>,
    cells: usize,
}

impl Header {
    /// How much of a header it is: a title such as "Students" loses to the row below it.
    pub(super) fn width(&self) -> usize {
        [self.full, self.given, self.family, self.level, self.other].iter().flatten().count() * 2
            + usize::from(self.cells > 1)
    }
}

/// The words of a text in lower case, with no accents.
pub(super) fn words(text: &str) -> Vec<String> {
    let plain: String = text
        .nfd()
        .filter(|&c| !unicode_normalization::char::is_combining_mark(c))
        .flat_map(char::to_lowercase)
        .collect();
    plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// "Student's First Name (required)" as "firstname"; `None` for a cell with no word in it.
fn key(cell: &str) -> Option<String> {
    let words = words(cell.split(['(', '[']).next().unwrap_or(cell));
    let key: String =
        words.iter().filter(|word| !OWNERS.contains(&word.as_str())).map(String::as_str).collect();
    let key = ["student", "pupil"].iter().find_map(|owner| key.strip_prefix(owner)).unwrap_or(&key);
    words.iter().any(|word| word.len() > 1 && word != "of" && word != "the").then(|| key.to_owned())
}

fn read(index: usize, row: &Row) -> Option<Header> {
    let keys: Vec<(usize, String)> =
        row.cells.iter().filter_map(|(column, cell)| Some((*column, key(cell)?))).collect();
    let column = |known: &[&str]| {
        keys.iter()
            .filter(|(_, key)| known.contains(&key.as_str()))
            .min_by_key(|(_, key)| key.is_empty())
            .map(|found| found.0)
    };
    let given = column(GIVEN).or(column(PREFERRED));
    let header = Header {
        index,
        full: column(FULL),
        given,
        family: column(FAMILY),
        level: column(LEVEL),
        other: column(OTHER),
        cells: row.cells.len(),
    };
    // "Child, Julia" and "Last, James" are pupils, unless the other word is a heading too.
    let is_surname = header.width() == 3
        && header.cells == 2
        && ["child", "last", "family"].contains(&row.cells[0].1.to_lowercase().as_str());
    let names_pupils = header.full.or(header.given).or(header.family).is_some();
    ((names_pupils && !is_surname) || header.level.is_some()).then_some(header)
}

pub(super) fn find(rows: &[Row]) -> Option<Header> {
    rows.iter()
        .take(DEEPEST)
        .enumerate()
        .filter_map(|(index, row)| read(index, row))
        .min_by_key(|header| std::cmp::Reverse(header.width()))
}
