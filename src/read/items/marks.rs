//! The marks that people put beside the right one of a question's choices.

const MARKS: [&str; 8] = ["*", "✓", "✔\u{fe0f}", "✔", "✅", "(correct)", "[correct]", "(correct answer)"];

/// Gives a marked choice without its mark.
pub(super) fn unmarked(text: &str) -> Option<&str> {
    let without = |mark: &str| {
        let is_it = |own: &&str| own.eq_ignore_ascii_case(mark);
        let end = text.len().checked_sub(mark.len())?;
        let after = text.get(..mark.len()).filter(is_it).and_then(|_| text.get(mark.len()..));
        let rest = after.or(text.get(end..).filter(is_it).and_then(|_| text.get(..end)))?.trim();
        Some(rest).filter(|rest| !rest.is_empty() && !rest.contains(mark))
    };
    MARKS.into_iter().find_map(without)
}

/// Bold is a mark only in a list that has one such choice in most rows.
pub(super) fn is_bold(cell: &str) -> bool {
    cell.len() > "****".len() && cell.starts_with("**") && cell.ends_with("**")
}
