//! A PDF's bookmarks: each part, after its lesson if it has one, and then the keys.

use crate::document::{Document, Leaf, LeafId, Place};
use crate::locale::Phrase;
use crate::output::pdf::Bookmark;
use crate::plan::{PartId, SheetId};

/// With more sheets than this, single sheets and keys have no bookmarks.
const MOST_BOOKMARKED_SHEETS: usize = 500;

pub(super) fn bookmarks(document: &Document) -> Vec<Bookmark> {
    let (plan, pagination) = (&document.plan, &document.pagination);
    let mut bookmarks = Vec::new();
    for (id, part) in plan.parts.iter_enumerated() {
        bookmarks.extend(lesson(document, id));
        let sheets = plan.sheets.indices().filter(|&sheet| plan.sheets[sheet].part == id);
        let title = part.label.as_ref().unwrap_or(&document.title);
        bookmarks.extend(group(
            document,
            title,
            sheets.filter_map(|sheet| Some((sheet, pagination.sheet_places[sheet]?))),
        ));
    }
    let keys = plan
        .puzzles
        .iter()
        .zip(&pagination.key_places)
        .filter_map(|(puzzle, place)| Some((puzzle.first_sheet, (*place)?)));
    bookmarks.extend(group(document, document.setup.say(Phrase::Keys), keys));
    bookmarks
}

fn bookmark(document: &Document, title: String, leaf: LeafId) -> Bookmark {
    Bookmark { title, page: document.pagination.page_of(leaf), children: Vec::new() }
}

fn lesson(document: &Document, part: PartId) -> Option<Bookmark> {
    let leaf = document.pagination.leaves.position(|leaf| *leaf == Leaf::Introduction { part, page: 0 })?;
    Some(bookmark(document, document.setup.language.lessons().lesson.into(), leaf))
}

/// Gives `None` if the group has no members that are printed.
fn group(
    document: &Document,
    title: &str,
    members: impl Iterator<Item = (SheetId, Place)>,
) -> Option<Bookmark> {
    let mut members = members.peekable();
    let mut group = bookmark(document, title.into(), members.peek()?.1.leaf);
    if (2..=MOST_BOOKMARKED_SHEETS).contains(&document.plan.sheets.len()) {
        group.children.extend(members.map(|(sheet, place)| {
            let named = document.plan.name_on(sheet).map(|name| format!("{}. {name}", sheet.number()));
            bookmark(
                document,
                named.unwrap_or_else(|| document.setup.sheet_label(sheet.number())),
                place.leaf,
            )
        }));
    }
    Some(group)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_lesson_is_bookmarked_before_its_part() {
        let document =
            Document::from_toml("parts = [{title = 'Warm up', count = 2}, {lesson = 'astar'}]").unwrap();
        let spell = |mark: &Bookmark| format!("{} {} {}", mark.title, mark.page, mark.children.len());
        assert_eq!(
            bookmarks(&document).iter().map(spell).collect::<Vec<_>>(),
            ["Warm up 0 2", "Lesson 2 0", "A* search 3 1", "Answer keys 4 3"]
        );
    }
}
