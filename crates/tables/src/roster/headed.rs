//! Chooses the columns of the name in a table that has a header. A heading counts only if the values bear it out.

use mazepress_base::error::Result;

use super::cell::Look;
use super::columns::{Column, question};
use super::heading::{Heading, Role};
use super::name::{Naming, Parts, shares_a_word};
use super::vocabulary::key;
use crate::messages::{RosterPhrase, RosterWarning};

/// The columns of the name, and what a person should check about them.
pub(super) struct Choice {
    pub(super) naming: Naming,
    pub(super) doubts: Vec<RosterWarning>,
    /// A guess is reported with the first name as it will print.
    pub(super) guess: Option<RosterPhrase>,
}

impl From<Naming> for Choice {
    fn from(naming: Naming) -> Self {
        Self { naming, doubts: Vec::new(), guess: None }
    }
}

struct Chooser<'a> {
    columns: &'a [Column<'a>],
}

fn says(column: &Column<'_>, test: impl Fn(Heading) -> bool) -> bool {
    column.heading.is_some_and(test)
}

/// Whether the whole name has the part in it, as "Benedict Okoro" has "Ben".
fn includes(whole: &Column<'_>, part: &Column<'_>) -> bool {
    whole.mostly_with(part, |whole, part| {
        whole != part && (shares_a_word(whole, part) || key(whole).contains(&key(part)))
    })
}

pub(super) fn choose(columns: &[Column<'_>]) -> Result<Choice> {
    let chooser = Chooser { columns };
    let Some(naming) = chooser.by_headings()? else { return chooser.by_values() };
    let used = naming.columns();
    let is_twin = |column: &&Column<'_>| {
        !used.contains(&column.index)
            && column.filled() > 0
            && column.role().is_a_name()
            && columns.iter().any(|other| used.contains(&other.index) && other.title == column.title)
    };
    let doubts = columns
        .iter()
        .find(is_twin)
        .map(|twin| RosterWarning::SecondColumnOfNames { column: twin.index + 1 });
    // It may hold the family names, but it could as well hold a guardian's name or a note.
    let is_half = |column: &Column<'_>| {
        matches!(naming, Naming::Whole { column: used, .. } if used == column.index)
            && !column.holds_whole_names()
    };
    let unjoined = chooser
        .unheaded_names()
        .into_iter()
        .find(|other| other.is_nearly_full() && columns.iter().any(is_half));
    let guess = unjoined.map(|other| RosterPhrase::NotJoinedOn { column: other.index + 1 });
    Ok(Choice { naming, doubts: doubts.into_iter().collect(), guess })
}

impl<'a> Chooser<'a> {
    fn is_credible(&self, column: &Column<'_>) -> bool {
        let has_rival = |test: &dyn Fn(&Column<'_>) -> bool| {
            self.columns.iter().any(|other| {
                other.index != column.index
                    && other.role() != Role::Other
                    && other.holds_names()
                    && test(other)
            })
        };
        let is_logins = column.is_in_small_letters()
            && has_rival(&|other| !other.is_in_small_letters() && other.holds_whole_names());
        // Brothers and sisters, and whole villages, share a family name.
        let is_categories = column.role() != Role::Family
            && column.has_few_values()
            && has_rival(&|other| {
                !other.has_few_values() && !matches!(other.role(), Role::Given | Role::Family)
            });
        column.bears_out_heading() && !is_logins && !is_categories
    }

    /// Lists the credible columns with one of these roles, the likeliest first.
    fn with_role(&self, roles: &[Role], is_preferred: bool) -> Vec<&'a Column<'a>> {
        let fits = |column: &&Column<'_>| {
            roles.contains(&column.role())
                && says(column, |heading| heading.is_preferred == is_preferred)
                && self.is_credible(column)
        };
        let mut found: Vec<&Column<'_>> = self.columns.iter().filter(fits).collect();
        found.sort_by_key(|column| rank(column));
        found
    }

    fn best(&self, role: Role, is_preferred: bool) -> Option<&'a Column<'a>> {
        self.with_role(&[role], is_preferred).first().copied()
    }

    /// Finds a column such as that of particles, which is often nearly empty.
    fn extra(&self, role: Role) -> Option<usize> {
        let is_fit = |column: &&Column<'_>| {
            column.role() == role
                && !column.has_notes()
                && column.count(|cell| cell.contains(char::is_numeric) || cell.contains('@')) * 2
                    <= column.filled()
        };
        self.columns.iter().filter(is_fit).min_by_key(|column| rank(column)).map(|column| column.index)
    }

    fn whole(&self) -> Result<Option<&'a Column<'a>>> {
        let found = self.with_role(&[Role::Name, Role::WholeName], false);
        if let [first, second, ..] = found[..]
            && rank(first) == rank(second)
            && first.title != second.title
            && !first.mostly_with(second, shares_a_word)
        {
            return Err(self.either(first, second));
        }
        // Of "Name" and "Full name", the fuller is the better.
        let fuller = |first: &&'a Column<'a>| {
            found.iter().copied().find(|other| {
                other.title != first.title
                    && !first.holds_whole_names()
                    && other.holds_whole_names()
                    && includes(other, first)
            })
        };
        Ok(found.first().map(|first| fuller(first).unwrap_or(first)))
    }

    fn either(&self, one: &Column<'_>, other: &Column<'_>) -> mazepress_base::error::Error {
        let [one, other] = [one.index.min(other.index), one.index.max(other.index)].map(|index| index + 1);
        question(RosterPhrase::ColumnsDisagree { one, other }, self.columns)
    }

    fn by_headings(&self) -> Result<Option<Naming>> {
        let preferred_given = self.best(Role::Given, true).or(self.best(Role::Nickname, true));
        let preferred_family = self.best(Role::Family, true);
        let (whole, given) =
            (self.whole()?.or(self.best(Role::WholeName, true)), self.best(Role::Given, false));
        let family =
            self.best(Role::Family, false).or(preferred_family
                .filter(|column| column.is_nearly_full() && (whole.is_none() || given.is_some())));
        let given = given.or(preferred_given.filter(|column| {
            whole.is_none() || (column.role() == Role::Given && family.is_none() && column.is_nearly_full())
        }));
        let parts = |given: &Column<'_>, family: &Column<'_>| {
            let other_than = |column: Option<&Column<'_>>, legal: &Column<'_>| {
                column.map(|column| column.index).filter(|&index| index != legal.index)
            };
            Naming::Parts(Parts {
                given: given.index,
                preferred_given: other_than(preferred_given, given),
                family: [self.extra(Role::Particle), Some(family.index), self.extra(Role::SecondFamily)]
                    .into_iter()
                    .flatten()
                    .collect(),
                preferred_family: other_than(preferred_family, family),
                suffix: self.extra(Role::Suffix),
                is_family_first: says(family, |heading| heading.is_family_first),
            })
        };
        let alone = |column: &Column<'_>| Naming::Whole {
            column: column.index,
            nickname: preferred_given.map(|nickname| nickname.index).filter(|&index| index != column.index),
            surname: preferred_family.map(|surname| surname.index).filter(|&index| index != column.index),
        };
        let may_be_a_half =
            |column: &Column<'_>| column.role() == Role::Name && says(column, |heading| heading.says_name);
        // A family name may have two words.
        let are_a_pair = |name: &Column<'_>, given: &Column<'_>| {
            name.index.abs_diff(given.index) == 1 && !says(given, |heading| heading.is_preferred)
        };
        Ok(Some(match (whole, given, family) {
            (Some(whole), Some(given), _) | (Some(whole), None, Some(given))
                if rank(whole) < rank(given) && says(given, |heading| heading.has_unknown_aside) =>
            {
                alone(whole)
            }
            (Some(whole), Some(given), Some(_))
                if whole.holds_whole_names()
                    && !includes(whole, given)
                    && !preferred_given.is_some_and(|preferred| includes(whole, preferred)) =>
            {
                return Err(self.either(whole, given));
            }
            (_, Some(given), Some(family)) => parts(given, family),
            (Some(whole), Some(part), None) | (Some(whole), None, Some(part)) if includes(whole, part) => {
                alone(whole)
            }
            // Beside "Vorname", "Name" is the family name, and beside "Apellidos", "Nombre" is the given one.
            (Some(name), Some(given), None)
                if may_be_a_half(name) && (!name.holds_whole_names() || are_a_pair(name, given)) =>
            {
                parts(given, name)
            }
            (Some(name), None, Some(family)) if may_be_a_half(name) => parts(name, family),
            (Some(whole), Some(part), None) if says(part, |heading| heading.is_preferred) => alone(whole),
            (Some(whole), Some(part), None) | (Some(whole), None, Some(part)) => {
                return Err(self.either(whole, part));
            }
            (Some(column), None, None) | (None, Some(column), None) => alone(column),
            (None, None, Some(family)) => match self.unheaded_names().first() {
                Some(other) => return Err(self.either(family, other)),
                None => alone(family),
            },
            (None, None, None) => return Ok(None),
        }))
    }

    /// Lists the columns that could be names, and whose headings say nothing sure.
    fn unheaded_names(&self) -> Vec<&'a Column<'a>> {
        let is_open = |column: &&Column<'_>| {
            column.role() == Role::Unknown && column.holds_names() && !column.has_few_values()
        };
        self.columns.iter().filter(is_open).collect()
    }

    /// With no heading to go by, one column must be the only one that could be names.
    fn by_values(&self) -> Result<Choice> {
        let is_belied = |column: &Column<'_>| {
            column.role().is_a_name() && says(column, |heading| heading.says_name) && column.filled() > 0
        };
        let is_clear = |column: &Column<'_>| {
            column.is_nearly_full() && column.looking(&[Look::Name]) * 4 >= column.filled() * 3
        };
        match (self.columns.iter().find(|column| is_belied(column)), &self.unheaded_names()[..]) {
            (Some(belied), _) => {
                Err(question(RosterPhrase::HeadingBelied { column: belied.index + 1 }, self.columns))
            }
            (None, [only]) if is_clear(only) => Ok(Choice {
                naming: Naming::whole(only.index),
                doubts: Vec::new(),
                guess: Some(RosterPhrase::NoKnownHeading { column: only.index + 1 }),
            }),
            (None, [] | [_]) => Err(question(RosterPhrase::NoColumnOfNames, self.columns)),
            (None, _) => Err(question(RosterPhrase::SeveralHeadedColumns, self.columns)),
        }
    }
}

/// A heading that is understood whole comes first, and then one that names the pupil.
fn rank(column: &Column<'_>) -> (bool, bool) {
    (says(column, |heading| heading.has_unknown_aside), !says(column, |heading| heading.names_pupil))
}
