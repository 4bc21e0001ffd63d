//! The part that each round is of.

use std::collections::VecDeque;

use mazepress_base::keyword::Keyword;

use super::PartId;
use crate::request::Request;
use crate::spec::SchoolDay;

const ANY_DAY: usize = SchoolDay::ALL.len();

/// Gives each round's part, and how many of that part's came before it. A day goes to a part that keeps to it, or else
/// to the next that keeps to none. No day is left empty while there are sheets to come.
pub(super) fn timetable(request: &Request) -> Vec<(PartId, u32)> {
    let mut waiting: [VecDeque<(PartId, u32)>; ANY_DAY + 1] = Default::default();
    for (id, part) in (0..).map(PartId::new).zip(&request.parts) {
        let rounds = if request.is_copies(id.index()) { 1 } else { part.count };
        waiting[part.weekday.map_or(ANY_DAY, Keyword::index)].extend((0..rounds).map(|copy| (id, copy)));
    }
    let next = |place: usize| {
        let own = request.term.calendar.weekday_at(place).index();
        [own, ANY_DAY].into_iter().chain(0..ANY_DAY).find_map(|day| waiting[day].pop_front())
    };
    (0..).map_while(next).collect()
}
