//! A PDF's bookmarks: each part or each round, after any lesson, and then the keys. A book has none.

use mazepress_render::output::pdf::Bookmark;

use crate::document::{Document, Leaf, LeafId, Place};
use crate::locale::Phrase;
use crate::page::Side;
use crate::plan::{PartId, Sheet, SheetId};

/// With more sheets than this, single sheets and keys have no bookmarks.
const MOST_BOOKMARKED_SHEETS: usize = 500;

/// A sheet, with the place of it or of its key.
type Member = (SheetId, Place);

pub(super) fn bookmarks(document: &Document) -> Vec<Bookmark> {
    let (plan, pagination) = (&document.plan, &document.pagination);
    if document.setup.is_book {
        return Vec::new();
    }
    let sheets = plan.sheets.indices().filter_map(|sheet| Some((sheet, pagination.sheet_places[sheet]?)));
    let keys = plan.puzzles.iter().zip(&pagination.key_places);
    let keys: Vec<Member> =
        keys.filter_map(|(puzzle, place)| Some((puzzle.first_sheet, (*place)?))).collect();
    let mut all_keys = group(document, document.setup.say(Phrase::Keys), &keys, Side::Key);
    let mut bookmarks = Vec::new();
    if document.is_by_round {
        bookmarks.extend(plan.parts.indices().filter_map(|part| lesson(document, part)));
        bookmarks.extend(rounds(document, &sheets.collect::<Vec<_>>(), Side::Sheet));
        all_keys.iter_mut().for_each(|all| all.children = rounds(document, &keys, Side::Key));
    } else {
        for (id, part) in plan.parts.iter_enumerated() {
            let members: Vec<Member> =
                sheets.clone().filter(|&(sheet, _)| plan.sheets[sheet].part == id).collect();
            bookmarks.extend(lesson(document, id));
            bookmarks.extend(group(
                document,
                part.label.as_ref().unwrap_or(&document.title),
                &members,
                Side::Sheet,
            ));
        }
    }
    bookmarks.extend(all_keys);
    bookmarks
}

fn rounds(document: &Document, members: &[Member], side: Side) -> Vec<Bookmark> {
    let (plan, setup) = (&document.plan, &document.setup);
    let of_round = |members: &[Member]| {
        let (first, _) = members[0];
        let date = plan.date_on(first).map(|date| format!(": {}", setup.words().weekday_and_date(date)));
        let title = setup.numbered(Phrase::Round, plan.sheets[first].round) + &date.unwrap_or_default();
        group(document, &title, members, side)
    };
    members.chunk_by(|a, b| plan.sheets[a.0].round == plan.sheets[b.0].round).filter_map(of_round).collect()
}

fn bookmark(document: &Document, title: String, leaf: LeafId) -> Bookmark {
    Bookmark { title, page: document.pagination.page_of(leaf), children: Vec::new() }
}

fn lesson(document: &Document, part: PartId) -> Option<Bookmark> {
    let leaf = document.pagination.leaves.position(|leaf| *leaf == Leaf::Introduction { part, page: 0 })?;
    Some(bookmark(document, document.setup.language.lesson_words().text("lesson").into(), leaf))
}

/// Gives `None` if the group has no members that are printed.
fn group(document: &Document, title: &str, members: &[Member], side: Side) -> Option<Bookmark> {
    let plan = &document.plan;
    let mut group = bookmark(document, title.into(), members.first()?.1.leaf);
    let of_member = |&(sheet, place): &Member| {
        let Sheet { number, puzzle, .. } = plan.sheets[sheet];
        let shared = document.wording().sharers(puzzle).filter(|_| side == Side::Key);
        let named = shared.or_else(|| Some(format!("{number}. {}", plan.shown_name(sheet)?)));
        bookmark(
            document,
            named.unwrap_or_else(|| document.setup.numbered(Phrase::Sheet, number)),
            place.leaf,
        )
    };
    if (2..=MOST_BOOKMARKED_SHEETS).contains(&plan.sheets.len()) {
        let has_a_card =
            |(_, place): &&Member| !matches!(document.pagination.leaves[place.leaf], Leaf::KeyList { .. });
        group.children.extend(members.iter().filter(has_a_card).map(of_member));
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
