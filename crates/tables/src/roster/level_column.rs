//! Finds the column that holds the levels.

use super::columns::Column;
use super::heading::Role;
use super::level::{is_level, is_named_level};

/// Finds the column that is headed as levels. "Difficulty" beats "Level", which may be the school's.
pub(super) fn headed<'a>(columns: &'a [Column<'a>]) -> Option<&'a Column<'a>> {
    [Role::OwnLevel, Role::Level].iter().find_map(|&role| columns.iter().find(|column| column.role() == role))
}

/// With no header, bare numbers are as likely to be ages, so some level must be named. A column that is half levels is
/// one with a slip in it, which is then reported.
pub(super) fn unheaded(columns: &[Column<'_>]) -> Option<usize> {
    let holds_levels = |column: &&Column<'_>| {
        column.count(is_named_level) > 0 && column.count(is_level) * 2 >= column.filled()
    };
    columns.iter().skip(1).find(holds_levels).map(|column| column.index)
}
