//! A user's text, made fit to stand in a message.

/// A user's text, cut short and with nothing in it that a terminal would obey.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 48;
    let mut shown = String::new();
    for (index, character) in text.chars().enumerate() {
        match character {
            _ if index == LONGEST => return shown + "…",
            _ if character.is_control() => shown.extend(character.escape_default()),
            _ => shown.push(character),
        }
    }
    shown
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}
