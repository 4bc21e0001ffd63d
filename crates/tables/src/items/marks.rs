//! The marks that people put beside a question's choices, to say which is right.

#[rustfmt::skip]
const RIGHT: [&str; 13] = [
    "*", "✓", "✔\u{fe0f}", "✔", "✅", "⭐", "★", "(correct)", "[correct]", "(correct answer)", " - correct", " (right)", " (x)",
];
const WRONG: [&str; 5] = ["✗", "✘", "❌", "(wrong)", "(incorrect)"];

fn without<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    let is_it = |part: &&str| part.eq_ignore_ascii_case(mark);
    let after = |text: &'a str| text.get(..mark.len()).filter(is_it).and_then(|_| text.get(mark.len()..));
    let before = |text: &'a str| {
        let end = text.trim_end_matches('.').len().checked_sub(mark.len())?;
        text.get(end..end + mark.len()).filter(is_it).and_then(|_| text.get(..end))
    };
    let rest = after(text).map(|rest| before(rest).unwrap_or(rest)).or(before(text))?.trim();
    Some(rest).filter(|rest| !rest.is_empty() && !rest.contains(mark))
}

/// Gives a choice that is marked as right without its mark.
pub(super) fn unmarked(text: &str) -> Option<&str> {
    // A root sign is a tick only where nothing follows it.
    let before_root = text.strip_suffix('√').map(str::trim).filter(|rest| !rest.is_empty());
    RIGHT.into_iter().find_map(|mark| without(text, mark)).or(before_root)
}

/// Gives a choice that is marked as wrong without its mark.
pub(super) fn uncrossed(text: &str) -> Option<&str> {
    WRONG.into_iter().find_map(|mark| without(text, mark))
}

/// Whether what looks like a mark may be part of the text, as in the grade A*.
pub(super) fn may_be_text(text: &str) -> bool {
    (text.len() == "A*".len() && text.ends_with('*')) || text.ends_with("(right)") || text.ends_with("(x)")
}

/// Bold is a mark only in a list that has one such choice in most rows.
pub(super) fn is_bold(cell: &str) -> bool {
    cell.len() > "****".len() && cell.starts_with("**") && cell.ends_with("**")
}

/// Gives the place of the one choice that is marked as right, or else of the one that is not marked as wrong.
pub(super) fn singled_out(choices: &[impl AsRef<str>]) -> Option<usize> {
    let only = |test: fn(&str) -> bool| {
        let mut places = (0..choices.len()).filter(|&place| test(choices[place].as_ref()));
        places.next().filter(|_| places.next().is_none())
    };
    let are_several = choices.iter().filter(|choice| !choice.as_ref().is_empty()).count() > 1;
    only(|choice| is_bold(choice) || unmarked(choice).is_some())
        .or(only(|choice| !choice.is_empty() && uncrossed(choice).is_none()).filter(|_| are_several))
}
