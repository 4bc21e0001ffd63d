//! The texts that a document will print, gathered and checked before any page is planned.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use mazepress_base::error::Result;
use mazepress_base::message::Quoted;
use mazepress_base::meter;
use mazepress_base::statement::Place;
use mazepress_render::draw::Weight;

use super::Wording;
use super::group::Group;
use crate::context::Context;
use crate::figure::Cast;
use crate::locale::Phrase;
use crate::messages::{PageError, PageWarning};
use crate::page::{Placeholders, Setup, Texts};
use crate::plan::{DesignId, Plan, PuzzleId};
use crate::request::Request;
use crate::spec::OptionId;

/// A book's footers have room for the number of a page as late as this.
const LATE_PAGE: u32 = 8888;
/// Every footer has room for a code of at least this length.
const USUAL_CODE: &str = "0000-0000-0000-0000";

/// A job with no title of its own is called after its kind. A list of codes goes by its first.
pub(super) fn job_title(request: &Request, plan: &Plan) -> String {
    let words = request.setup.words();
    let of_kind = if request.is_pack {
        plan.common_title(words, |_| true)
    } else {
        plan.designs[0].design.kind.titles(0, words).job
    };
    let of_mazes = words.say(if plan.sheets.len() == 1 { Phrase::Maze } else { Phrase::Mazes });
    let own = request.title.as_deref().map(|title| Placeholders::left_out_of(title, None));
    let is_all_placeholders = |text: &String| text.is_empty() && request.title.as_deref() != Some("");
    own.filter(|text| !is_all_placeholders(text))
        .unwrap_or_else(|| of_kind.unwrap_or_else(|| of_mazes.into()))
}

/// Shapes every text of the user's, so that a missing letter is found before any output.
pub(super) fn check_letters(request: &Request, plan: &Plan) -> Result<()> {
    let shape = |text: &str, field: String| {
        let in_weight = |weight| request.setup.fonts.line(text, weight).map(drop);
        in_weight(Weight::Bold).and_then(|()| in_weight(Weight::Regular)).map_err(|error| error.at(field))
    };
    let Setup { instructions, footer, .. } = &request.setup;
    for (field, text) in [("title", &request.title), ("instructions", instructions), ("footer", footer)] {
        shape(text.as_deref().unwrap_or_default(), field.into())?;
    }
    if let Some(words) = request.book.as_ref().map(|book| &book.words) {
        let (imprint, blurb) = (&words.imprint.join(" "), &words.blurb.join(" "));
        shape(
            request.book.as_ref().and_then(|book| book.ages.as_deref()).unwrap_or_default(),
            "ages".into(),
        )?;
        for (field, text) in
            [("subtitle", &words.subtitle), ("author", &words.author), ("imprint", imprint), ("blurb", blurb)]
        {
            shape(text, field.into())?;
        }
    }
    for (index, part) in plan.parts.iter().enumerate() {
        for text in [&part.label, &part.title].into_iter().flatten() {
            shape(text, format!("parts[{index}].title"))?;
        }
        let instructions = request.setups[index].instructions.as_deref();
        shape(instructions.unwrap_or_default(), format!("parts[{index}].instructions"))?;
    }
    for (name, text) in request.setup.words().own {
        shape(text, format!("phrases.{}", name.replace('-', "_")))?;
    }
    for (index, pupil) in plan.pupils.iter().enumerate().filter(|(_, pupil)| !pupil.is_blank) {
        meter::check_in();
        shape(&pupil.name, format!("pupils[{index}].name"))
            .map_err(|error| error.within(Place::Name { name: Quoted::new(&pupil.name) }))?;
    }
    Ok(())
}

pub(super) fn warn_of_blanks(request: &Request, plan: &Plan, context: &Context) {
    let wording = Wording { plan, setup: &request.setup };
    let lacks_date = || plan.puzzles.iter().any(|puzzle| wording.date(puzzle.first_sheet).is_none());
    let of_parts =
        request.setups.iter().filter_map(|setup| Some(("instructions", setup.instructions.as_deref()?)));
    for (field, text) in
        wording.own_texts().chain(of_parts).chain(request.title.as_deref().map(|title| ("title", title)))
    {
        if Placeholders::has_name(text) && plan.pupils.is_empty() {
            context.warn(PageWarning::NameLeftBlank.at(field));
        } else if Placeholders::has_date(text) && lacks_date() {
            context.warn(PageWarning::DateLeftBlank.at(field));
        }
    }
}

fn widest(texts: impl Iterator<Item = String>, setup: &Setup) -> Result<Option<String>> {
    let measure = |text: String| Ok((setup.fonts.label(&text, Weight::Regular)?.width, text));
    let measured = texts.collect::<BTreeSet<_>>().into_iter().map(measure).collect::<Result<Vec<_>>>()?;
    Ok(measured.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, text)| text))
}

/// Fills each text in with the last round and the widest date, and with every name if it asks for one.
fn filled(texts: BTreeSet<String>, wording: Wording<'_>) -> Result<Vec<String>> {
    if !wording.fills() {
        return Ok(texts.into_iter().collect());
    }
    let (plan, mut all) = (wording.plan, BTreeSet::new());
    let dated = plan.puzzles.iter().filter(|_| texts.iter().any(|text| Placeholders::has_date(text)));
    let date =
        widest(dated.filter_map(|puzzle| wording.placeholders(puzzle.first_sheet).date), wording.setup)?;
    let sample = Placeholders { round: plan.last_round.to_string(), name: None, date };
    for text in &texts {
        let pupils = plan.pupils.iter().filter(|_| Placeholders::has_name(text));
        let names = pupils.map(|pupil| (!pupil.is_blank).then(|| pupil.name.clone()));
        all.extend(names.map(|name| Placeholders { name, ..sample.clone() }.fill(text)));
        if plan.pupils.is_empty() || !Placeholders::has_name(text) {
            all.insert(sample.fill(text));
        }
    }
    Ok(all.into_iter().collect())
}

/// Gives the widest label of a shared key. Of one design and one day, that is the last.
fn sharers(wording: Wording<'_>) -> Result<Option<String>> {
    let plan = wording.plan;
    let of_day = |id: PuzzleId| (plan.puzzles[id].design, plan.date_on(plan.puzzles[id].first_sheet));
    let last: BTreeMap<_, _> =
        plan.puzzles.indices().filter(|_| plan.has_shared_puzzles).map(|id| (of_day(id), id)).collect();
    widest(last.into_values().filter_map(|puzzle| wording.sharers(puzzle)), wording.setup)
}

pub(super) fn gather<'a>(
    request: &'a Request,
    setup: &Setup,
    group: Group<'_>,
    staged: &[(DesignId, Cast)],
) -> Result<Texts<'a>> {
    let plan = group.plan;
    let wording = Wording { plan, setup };
    if setup.link.is_some() && plan.designs.iter().any(|planned| planned.design.needs.refuses_link) {
        return Err(PageError::LinkRefused.at(OptionId::Link));
    }
    let mut longest_code = USUAL_CODE.len();
    for planned in group.designs() {
        longest_code =
            longest_code.max(planned.design.code(0)?.map_or(Ok(0), |code| code.most_characters())?);
    }
    let names = request.pupils.iter().filter(|pupil| !pupil.is_blank).map(|pupil| Cow::from(&pupil.name));
    let mut texts = Texts {
        key_title: wording.key_title(Some(plan.last_number)),
        names: names.chain(sharers(wording)?.map(Cow::from)).collect(),
        longest_code,
        model_width: group.designs().fold(0.0, |most, planned| planned.design.needs.model_width.max(most)),
        ..Texts::default()
    };
    setup
        .in_each_language()
        .try_for_each(|setup| add_language(&mut texts, Wording { plan, setup: &setup }, group, staged))?;
    Ok(texts)
}

/// Adds the texts of every sheet in the wording's language, so that all the cards can have one plan.
fn add_language(
    texts: &mut Texts<'_>,
    wording: Wording<'_>,
    group: Group<'_>,
    staged: &[(DesignId, Cast)],
) -> Result<()> {
    let Wording { plan, setup } = wording;
    let first_sheets = || group.puzzles().map(|puzzle| puzzle.first_sheet);
    let instructions =
        staged.iter().flat_map(|&(id, cast)| plan.designs[id].design.kind.instructions(setup, cast));
    texts.titles.extend(filled(first_sheets().map(|sheet| wording.title(sheet)).collect(), wording)?);
    texts.instructions.extend(filled(instructions.collect(), wording)?);
    texts.footers.extend(filled(setup.footer.iter().cloned().collect(), wording)?);
    let label = match wording.round(plan.last_round) {
        _ if setup.is_book => wording.cross_reference(LATE_PAGE),
        Some(round) => format!("{}    {round}", setup.numbered(Phrase::Sheet, plan.last_number)),
        None => setup.numbered(Phrase::Sheet, plan.last_number),
    };
    let dates = first_sheets().filter_map(|sheet| wording.date(sheet));
    texts.date = widest(dates.chain([std::mem::take(&mut texts.date)]), setup)?.unwrap_or_default();
    texts.label = widest([label, std::mem::take(&mut texts.label)].into_iter(), setup)?.unwrap_or_default();
    Ok(())
}
