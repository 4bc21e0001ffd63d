//! Large type takes more room, but a child who needs it must not get a smaller maze. So the page gives up what it can
//! best spare, a step at a time.

use mazepress_base::geom::MM;

use super::group::Group;
use crate::page::{Omitted, Setup};
use crate::request::Request;

/// Printers can reach this near to the edge of the paper.
const SLIM_MARGIN: f64 = 7.0 * MM;
/// Between heavy walls, a narrower corridor than this is hard to follow with poor sight.
pub(super) const COMFORTABLE: f64 = 6.0 * MM;

/// Lists the setup that was asked for, and then leaner and leaner ones. Nothing that was asked for is given up, and a lesson or a
/// daily keeps all its words.
pub(super) fn setups(request: &Request, asked: &Setup, group: Group<'_>) -> Vec<Setup> {
    let margin = if request.may_trim_margin { asked.margin.min(SLIM_MARGIN) } else { asked.margin };
    let is_of_mazes = group.designs().all(|planned| {
        let titles = planned.design.kind.titles(0, asked.words());
        titles.is_of_a_maze || (titles.sheet.is_none() && titles.job.is_none())
    });
    // A key with a page to itself needs the rows of the title and the instruction.
    let shares_page = is_of_mazes && asked.per_page > 1;
    let given = asked.omitted;
    let date = given.date || (is_of_mazes && !request.term.calendar.is_dated());
    let title = given.title
        || (shares_page && !asked.is_book && request.parts.iter().all(|part| part.title.is_none()));
    let instruction = given.instruction || (shares_page && asked.instructions.is_none());
    let lean = Omitted { large_pictures: true, date, ..given };
    let steps = [
        (asked.margin, given),
        (asked.margin, Omitted { large_pictures: true, ..given }),
        (asked.margin, lean),
        (margin, lean),
        (margin, Omitted { title, ..lean }),
        (margin, Omitted { title, instruction, ..lean }),
        (margin, Omitted { title, instruction, large_footer: shares_page, ..lean }),
    ];
    steps.map(|(margin, omitted)| Setup { margin, omitted, ..asked.clone() }).into()
}
