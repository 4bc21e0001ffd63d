//! Decides which rows of the table are pupils, and why each of the others is not.

use std::ops::Range;

use mazepress_base::message::{Entrance, PageText, Variant};

use super::aside::{is_like_a_whole_name, printable, without_bullet};
use super::cell::{Look, Person, look, person};
use super::name::Naming;
use super::name_words::own_words;
use super::notes::parted;
use super::table::{Row, Table, follows_gap};
use super::tables::introduces_adults;
use super::vocabulary::{Term, is_just, tokens};

/// A table is wide if most of its rows have this many cells. A lone cell then stands out.
const WIDE: usize = 3;

/// Why a row of a class list was left out.
///
/// ```
/// use mazepress::{LeftOut, Roster};
///
/// let roster = Roster::read(b"Name,Role\nAda Marsh,student\nDee Rowe,teacher\n")?;
/// assert_eq!(roster.left_out(), [(3, LeftOut::Adult)]);
/// # Ok::<(), mazepress::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub enum LeftOut {
    /// It stands above the header.
    Title,
    /// It is a total, a footer or a subheading, or it has no name.
    NotAName,
    /// It is a teacher, a guardian or another adult.
    Adult,
    /// It is an account for trying things out.
    TestStudent,
    /// The spreadsheet hides it.
    Hidden,
    /// It belongs to a later table.
    OtherTable,
    /// It is a pupil who has left, by a column of status or a mark beside the name.
    HasLeft,
    /// It is a further row of a pupil above.
    Repeat,
}

impl LeftOut {
    pub(super) const ALL: [Self; 8] = [
        Self::Title,
        Self::NotAName,
        Self::Adult,
        Self::TestStudent,
        Self::Hidden,
        Self::OtherTable,
        Self::HasLeft,
        Self::Repeat,
    ];

    /// Says why, in words that follow "row 3".
    #[doc(hidden)]
    pub fn reason(self) -> &'static str {
        match self {
            Self::Title => "stands above the header",
            Self::NotAName => "did not seem to name a pupil",
            Self::Adult => "seems to be a teacher or a guardian",
            Self::TestStudent => "seems to be a test student",
            Self::Hidden => "is hidden in the spreadsheet",
            Self::OtherTable => "belongs to a second table",
            Self::HasLeft => "is marked as having left the class",
            Self::Repeat => "repeats a pupil above",
        }
    }
}

impl Variant for LeftOut {
    fn prose(&self, _: Entrance) -> String {
        self.reason().into()
    }

    fn hint(&self, _: Entrance) -> Option<String> {
        None
    }

    fn page_text(&self) -> Option<PageText> {
        let id = match self {
            Self::Title => "left-out-title",
            Self::NotAName => "left-out-not-a-name",
            Self::Adult => "left-out-adult",
            Self::TestStudent => "left-out-test-student",
            Self::Hidden => "left-out-hidden",
            Self::OtherTable => "left-out-other-table",
            Self::HasLeft => "left-out-leaver",
            Self::Repeat => "left-out-repeat",
        };
        Some(PageText { id, arguments: Vec::new() })
    }
}

/// What most of the table's rows are like, so that the odd ones can be told.
pub(super) struct Judge<'a> {
    table: &'a Table,
    body: Range<usize>,
    /// This column tells pupils from adults.
    who: Option<usize>,
    naming: &'a Naming,
    names: Vec<(String, Look)>,
    is_wide: bool,
    has_whole_names: bool,
    /// Where most names have figures or titles, or are ids that were asked for, those mark no row as odd.
    has_plain_names: bool,
    has_honorifics: bool,
    /// For each row, this says whether it is a note on the pupil above.
    are_notes: Vec<bool>,
    /// Most rows have a bullet or a number.
    is_bulleted: bool,
}

fn has_honorific(name: &str) -> bool {
    let tokens = tokens(name);
    tokens.len() > 1 && tokens[0].could_be(&[Term::Honorific])
}

fn is_test_student(name: &str) -> bool {
    let tokens = tokens(name);
    tokens.iter().any(|token| token.could_be(&[Term::Test]))
        && tokens.len() > 1
        && tokens.iter().all(|token| {
            token.is_number
                || token.could_be(&[Term::Test, Term::Pupil, Term::Filler])
                || token.is(&[Term::Other])
        })
}

fn is_dashed(row: &Row) -> bool {
    row.is_lone() && row.first().starts_with(['-', '–', '—', '*']) && !row.first().starts_with("**")
}

fn is_listed(row: &Row) -> bool {
    without_bullet(row.first()) != row.first()
}

/// Says of each row whether it is a line with a dash under a name. Names under the title of their group are not.
pub(super) fn notes_below<'r>(rows: &'r [Row]) -> Vec<bool> {
    let undashed = rows.iter().filter(|row| !is_dashed(row)).count();
    let mut above = "";
    let is_a_note = |row: &'r Row| {
        let text = without_bullet(row.first());
        if !is_dashed(row) {
            above = text;
            return false;
        }
        let is_proper = text.starts_with(char::is_uppercase) && printable(text) == text;
        let is_one_list = undashed == 1 && rows.len() > 2;
        look(above) == Look::Name && !is_one_list && (!is_proper || is_like_a_whole_name(above))
    };
    rows.iter().map(is_a_note).collect()
}

impl<'a> Judge<'a> {
    pub(super) fn new(table: &'a Table, body: Range<usize>, naming: &'a Naming, who: Option<usize>) -> Self {
        let rows = &table.rows[body.clone()];
        let named = |row: &Row| {
            let name = naming.name(row);
            let is_cut_short = own_words(&name) == 1 && row.first().starts_with(&format!("{name} "));
            let whole = (row.is_lone() || is_cut_short).then(|| look(row.first()));
            // A title or a footer may look like a name once its small words have gone.
            let look = whole
                .filter(|look| matches!(look, Look::Label | Look::Sentence))
                .unwrap_or_else(|| look(&name));
            (name, look)
        };
        let names: Vec<(String, Look)> = rows.iter().map(named).collect();
        let count = |test: &dyn Fn(&str, Look) -> bool| {
            names.iter().filter(|(name, look)| !name.is_empty() && test(name, *look)).count()
        };
        let plain = count(&|_, look| look == Look::Name);
        Self {
            is_wide: rows.iter().filter(|row| row.cells.len() >= WIDE).count() * 2 >= plain.max(1),
            has_whole_names: count(&|name, look| look == Look::Name && own_words(name) > 1) * 2 > plain,
            has_plain_names: plain > 0 && plain * 3 >= count(&|_, look| look != Look::Label),
            has_honorifics: count(&|name, _| has_honorific(name)) * 2 > plain,
            are_notes: notes_below(rows),
            is_bulleted: rows.iter().filter(|row| is_listed(row)).count() * 2 >= rows.len(),
            table,
            body,
            who,
            naming,
            names,
        }
    }

    /// Gives each row of the body its name, or the reason why it has none.
    pub(super) fn verdicts(&self) -> Vec<Result<&str, LeftOut>> {
        let mut is_among_adults = false;
        let verdict = |(index, (name, look)): (usize, &'_ (String, Look))| {
            let row = &self.table.rows[index];
            // "Staff" begins a run of adults, and "Pupils" or "Girls" ends it.
            if introduces_adults(row) && self.has_plain_names {
                is_among_adults = index > self.body.start
                    || !follows_gap(&self.table.rows, (index + 1).min(self.table.rows.len() - 1));
            } else if row.is_lone()
                && tokens(row.first())
                    .iter()
                    .any(|token| token.is(&[Term::Pupil, Term::Section, Term::Title]))
            {
                is_among_adults = false;
            }
            match self.fault(index, row, name, *look) {
                None if is_among_adults => Some(LeftOut::Adult),
                fault => fault,
            }
        };
        let faults: Vec<Option<LeftOut>> = self.body.clone().zip(&self.names).map(verdict).collect();
        faults
            .into_iter()
            .zip(&self.names)
            .map(|(fault, (name, _))| fault.map_or(Ok(name.as_str()), Err))
            .collect()
    }

    fn fault(&self, index: usize, row: &Row, name: &str, look: Look) -> Option<LeftOut> {
        let role = self.who.map(|column| row.cell(column)).filter(|role| !role.is_empty());
        if row.is_hidden {
            Some(LeftOut::Hidden)
        } else if is_test_student(name) && self.has_plain_names {
            Some(LeftOut::TestStudent)
        } else if name.is_empty() || self.is_clutter(index, row, name, look) {
            Some(LeftOut::NotAName)
        } else if role.is_some_and(|role| person(role) != Some(Person::Pupil))
            || self.naming.notes(row).iter().any(|note| is_just(note, Term::Teacher))
            || (has_honorific(name) && !self.has_honorifics)
        {
            Some(LeftOut::Adult)
        } else {
            None
        }
    }

    /// Whether the row is one of the titles, totals and footers that stand among and round the pupils.
    fn is_clutter(&self, index: usize, row: &Row, name: &str, look: Look) -> bool {
        let rows = &self.table.rows;
        let is_first = index == self.body.start && index + 1 < rows.len();
        let is_set_apart = row.is_lone()
            && (follows_gap(rows, index)
                || (is_first && (follows_gap(rows, index + 1) || !rows[index + 1].is_lone())));
        // In "Teacher:, Dee Rowe" and "Total, three", the label is in another column than the name.
        let is_a_fields_value =
            !row.is_lone() && row.first().ends_with([':', '：']) && !parted(row.first()).runs_on;
        let has_long_figures = || {
            name.split(|mark: char| !mark.is_numeric())
                .map(str::len)
                .filter(|&figures| figures > 0)
                .map(|figures| figures.div_ceil(2))
                .sum::<usize>()
                > 1
        };
        let is_a_note = |index: usize| self.are_notes[index - self.body.start];
        let heads_a_list = self.is_bulleted
            && row.is_lone()
            && !is_listed(row)
            && index + 1 < self.body.end
            && is_listed(&rows[index + 1])
            && !is_a_note(index + 1)
            && !(is_like_a_whole_name(row.first()) && is_dashed(&rows[index + 1]));
        is_a_fields_value
            || heads_a_list
            || is_a_note(index)
            || match look {
                Look::Label | Look::Note => true,
                Look::Category => self.has_plain_names || self.names.len() == 1,
                Look::Data => self.has_plain_names || !name.contains(char::is_alphanumeric),
                Look::Numbered => {
                    self.has_plain_names
                        && (is_set_apart || has_long_figures() || (self.is_wide && row.is_lone()))
                }
                Look::Sentence => self.has_plain_names && (is_set_apart || (self.is_wide && row.is_lone())),
                Look::Name | Look::Initial => {
                    (self.is_wide || !self.naming.notes(row).is_empty())
                        && is_set_apart
                        && self.has_whole_names
                        && own_words(name) < 2
                }
            }
    }
}

/// Whether a text is like "Total" or "Page 1 of 2".
pub(crate) fn is_a_total_or_footer(text: &str) -> bool {
    !text.contains('?')
        && look(text) == Look::Label
        && tokens(text).first().is_some_and(|token| token.could_be(&[Term::Summary]))
}

/// What becomes of one row.
#[derive(Clone, PartialEq)]
pub(super) enum Verdict {
    Header,
    Pupil(String),
    LeftOut(LeftOut),
}
