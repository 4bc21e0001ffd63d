//! The texts that a document will print, gathered and checked before any page is planned.

use std::collections::BTreeSet;

use crate::draw::Weight;
use crate::error::{Error, Result, quoted};
use crate::figure::Scene;
use crate::locale::Phrase;
use crate::meter;
use crate::page::Texts;
use crate::plan::{DesignId, Plan};
use crate::request::Request;

/// Every footer has room for a code of at least this length.
const USUAL_CODE: &str = "0000-0000-0000-0000";

/// A job with no title of its own is called after its kind. A list of codes goes by its first.
pub(super) fn job_title(request: &Request, plan: &Plan) -> String {
    let language = request.setup.language;
    let of_kind = if request.is_pack {
        plan.common_title(language, |_| true)
    } else {
        plan.designs[0].design.kind.titles(0, language).job
    };
    let of_mazes = language.say(if plan.sheets.len() == 1 { Phrase::Maze } else { Phrase::Mazes });
    request.title.as_deref().or(of_kind).unwrap_or(of_mazes).to_owned()
}

/// Shapes every text of the user's, so that a missing letter is found before any output.
pub(super) fn check_letters(title: &str, request: &Request, plan: &Plan) -> Result<()> {
    let shape = |text: &str, field: String| {
        let in_weight = |weight| request.setup.fonts.line(text, weight).map(drop);
        in_weight(Weight::Bold).and_then(|()| in_weight(Weight::Regular)).map_err(|error| error.at(field))
    };
    shape(title, "title".into())?;
    shape(request.setup.instructions.as_deref().unwrap_or_default(), "instructions".into())?;
    for (index, part) in plan.parts.iter().enumerate() {
        shape(part.label.as_deref().unwrap_or_default(), format!("parts[{index}].title"))?;
    }
    for (index, pupil) in plan.pupils.iter().enumerate() {
        meter::check_in();
        shape(&pupil.name, format!("pupils[{index}].name"))
            .map_err(|error| error.within(format!("in the name {}", quoted(&pupil.name))))?;
    }
    Ok(())
}

pub(super) fn gather<'a>(
    request: &'a Request,
    plan: &Plan,
    staged: &[(DesignId, Scene)],
) -> Result<Texts<'a>> {
    let setup = &request.setup;
    if setup.link.is_some() && plan.designs.iter().any(|planned| planned.design.needs.refuses_link) {
        let message = "a link needs a maze that can be played from its code alone";
        return Err(Error::conflict(
            message,
            "Leave out the link, or the mask, word, secret, skill or tile puzzle.",
        )
        .at("link"));
    }
    let mut longest_code = USUAL_CODE.len();
    for planned in &plan.designs {
        longest_code = longest_code.max(planned.design.code(0)?.map_or(0, |code| code.as_str().len()));
    }
    let titles: BTreeSet<String> =
        plan.puzzles.iter().map(|puzzle| plan.title_on(puzzle.first_sheet, setup.language)).collect();
    let instructions: BTreeSet<String> = staged
        .iter()
        .flat_map(|&(id, scene)| plan.designs[id].design.kind.instructions(setup, scene))
        .collect();
    Ok(Texts {
        titles: titles.into_iter().collect(),
        names: request.pupils.iter().map(|pupil| pupil.name.as_str()).collect(),
        instructions: instructions.into_iter().collect(),
        longest_code,
        last_number: plan.sheets.len() as u32,
    })
}
