//! A list of email addresses with their names, as copied from the head of a message.

use mazepress_base::error::Result;

use crate::roster::notes::parted;
use crate::roster::table::Table;

/// Gives a row for each of "Ada Marsh <a@example.org>; Ben Okoro <b@example.org>", or `None` for any other text.
pub(super) fn read(text: &str) -> Option<Result<Table>> {
    let is_separator = |mark: char| mark.is_whitespace() || matches!(mark, ',' | ';');
    let entries = text.trim_end_matches(is_separator).strip_suffix('>')?.split('>');
    let mut names = Vec::new();
    for entry in entries {
        let (name, _) = entry.split_once('<').filter(|(_, address)| address.contains('@'))?;
        // Addresses with no names may come first, and each is a row that will be reported.
        let name = name.trim_matches(is_separator).trim_start_matches("To:").trim_start();
        let after_bare = name
            .rfind('@')
            .filter(|&at| !parted(&name[..at]).runs_on)
            .and_then(|at| Some(at + name[at..].find(is_separator)?));
        let (bare, name) = name.split_at(after_bare.unwrap_or(0));
        if name.trim_matches(is_separator).contains(['\n', '\t']) {
            return None;
        }
        names.extend(bare.split(is_separator).filter(|address| address.contains('@')));
        names.push(
            Some(name.trim_matches(is_separator).trim_matches(['"', '\'']))
                .filter(|name| !name.is_empty())
                .unwrap_or("@"),
        );
    }
    let mut table = Table::default();
    Some((1..).zip(names).try_for_each(|(number, name)| table.add(number, 0, name)).map(|()| table))
}
