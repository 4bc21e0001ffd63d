//! Large type takes more room, but a child who needs it must not get a smaller maze. So the page gives up what it can
//! best spare, a step at a time.

use crate::geom::MM;
use crate::page::{Omitted, Setup};
use crate::plan::Plan;
use crate::request::Request;

/// Printers can reach this near to the edge of the paper.
const SLIM_MARGIN: f64 = 7.0 * MM;
/// Between heavy walls, a narrower corridor than this is hard to follow with poor sight.
pub(super) const COMFORTABLE: f64 = 6.0 * MM;

/// Lists the request's setup, and then leaner and leaner ones. Nothing that was asked for is given up, and a lesson or a
/// daily keeps all its words.
pub(super) fn setups(request: &Request, plan: &Plan) -> Vec<Setup> {
    let asked = &request.setup;
    let margin = if request.is_margin_given { asked.margin } else { asked.margin.min(SLIM_MARGIN) };
    let is_of_mazes = plan.designs.iter().all(|planned| {
        let titles = planned.design.kind.titles(0, asked.language);
        titles.sheet.is_none() && titles.job.is_none()
    });
    // A key with a page to itself needs the rows of the title and the instruction.
    let shares_page = is_of_mazes && asked.per_page > 1;
    let date = is_of_mazes;
    let title = shares_page && request.parts.iter().all(|part| part.title.is_none());
    let instruction = shares_page && asked.instructions.is_none();
    let leanest = Omitted { large_pictures: true, date, title, instruction, large_footer: false };
    let steps = [
        (asked.margin, Omitted::default()),
        (asked.margin, Omitted { large_pictures: true, ..Omitted::default() }),
        (asked.margin, Omitted { title: false, instruction: false, ..leanest }),
        (margin, Omitted { title: false, instruction: false, ..leanest }),
        (margin, Omitted { instruction: false, ..leanest }),
        (margin, leanest),
        (margin, Omitted { large_footer: shares_page, ..leanest }),
    ];
    steps.map(|(margin, omitted)| Setup { margin, omitted, ..asked.clone() }).into()
}
