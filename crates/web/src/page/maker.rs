//! The page of one idea: its form, filled in, beside a preview.

use mazepress_base::error::{Error, Result};
use mazepress_sheets::spec::PlanList;
use minijinja::value::Serde;
use minijinja::{Value, context};

use super::ideas::{Idea, Visit};
use super::{curriculum, menus, rows};
use crate::fields::Fields;
use crate::form::{Control, FieldValue, Form};
use crate::html::{Frame, safe};
use crate::request::Request;
use crate::said::Said;

/// What a browser with no script sees of its sheets.
pub(super) enum Preview {
    /// The browser is to fetch the first page.
    Linked,
    /// Names never go in an address, so a form that was posted gets its picture inside the page.
    Drawn {
        svg: String,
        notes: Vec<Said>,
        sheets: usize,
        pages: u32,
    },
    Refused(Said),
}

/// Gives the controls of each of an idea's steps.
fn in_steps<'a>(idea: &Idea, form: &'a Form) -> Result<Vec<Vec<&'a Control>>> {
    let named = |name: &&str| {
        let found = form.controls.iter().find(|control| control.name == *name);
        found.ok_or_else(|| Error::internal(format!("the page has no control {name}")))
    };
    idea.steps.iter().map(|(_, names)| names.iter().map(named).collect()).collect()
}

/// Lists the controls that suit an idea, and that it does not show already.
fn in_folds<'a>(idea: &Idea, form: &'a Form, shown: &[&Control]) -> Vec<&'a Control> {
    let belongs = |control: &&Control| {
        control.fold.is_some()
            && control.kinds.as_ref().is_none_or(|kinds| kinds.split(' ').any(|kind| kind == idea.kind))
            && !idea.without.contains(&control.name.as_str())
            && !control.fields.iter().any(|field| shown.iter().any(|other| other.fields.contains(field)))
    };
    form.controls.iter().filter(belongs).collect()
}

fn values(controls: &[&Control], which: fn(&FieldValue) -> &String) -> Fields {
    let all = controls.iter().flat_map(|control| &control.values).filter(|field| !which(field).is_empty());
    Fields(all.map(|field| (field.name.clone(), which(field).clone())).collect())
}

pub(super) fn page(request: &Request, given: &Fields, preview: &Preview) -> Result<String> {
    let (visit, settings) = (Visit::of(request), &request.site.settings);
    let (idea, words, frame) = (Idea::of(given), visit.words, Frame::of(request));
    let refusal = if let Preview::Refused(refusal) = preview { Some(refusal) } else { None };
    let menus = menus::all(words);
    let given = Value::from_pairs(given.0.iter().cloned());
    let skills =
        Serde(if idea.name == "curriculum" { curriculum::cards(words.language)? } else { Vec::new() });
    let for_rows = if idea.has_rows() {
        serde_json::json!({ "kinds": rows::row_kinds(words)?, "plans": PlanList::built_in()?.plans })
            .to_string()
    } else {
        String::new()
    };
    let form: Form = frame.gather(
        "controls.html",
        context! { given, skills, for_rows, idea => idea.name, kind => idea.kind, seed => settings.draw_seed()?, paper => visit.paper, ..menus.clone() },
    )?;

    let steps = in_steps(idea, &form)?;
    let folded = in_folds(idea, &form, &steps.concat());
    let all = [&steps.concat()[..], &folded].concat();
    let is_blamed = |control: &&Control| {
        refusal
            .and_then(Said::option)
            .is_some_and(|option| control.fields.iter().any(|field| field == option))
    };
    let group = |controls: &[&Control]| -> Value {
        controls
            .iter()
            .map(|control| context! { html => control.html.clone(), is_blamed => is_blamed(control) })
            .collect()
    };
    let step = |((heading, _), controls): (&(&str, _), &Vec<&Control>)| context! { heading => words.say(heading), controls => group(controls) };
    let fold = |controls: &[&Control]| {
        let id = format!("fold-{}", controls[0].fold.as_deref().unwrap_or_default());
        let (title, aside) = (words.say(&id), words.say(&format!("{id}.aside")));
        context! { title, aside, is_open => controls.iter().any(is_blamed), controls => group(controls) }
    };
    let usual = serde_json::Value::from_iter(values(&all, |field| &field.usual).0);
    let mut now = values(&all, |field| &field.now);
    now.set("idea", idea.name);
    let (drawing, notes, total, pages) = match preview {
        Preview::Drawn { svg, notes, sheets, pages } => {
            (Some(safe(svg.clone())), &notes[..], *sheets, *pages)
        }
        Preview::Linked | Preview::Refused(_) => Default::default(),
    };
    let [title, blurb] = idea.texts(words);
    frame.page(
        "maker.html",
        context! {
            title, blurb, drawing, total, pages,
            idea => idea.name,
            kind => idea.kind,
            has_rows => idea.has_rows(),
            start => idea.start(visit).encoded(),
            usual => usual.to_string(),
            values => now.encoded(),
            steps => Value::from_iter(idea.steps.iter().zip(&steps).map(step)),
            folds => Value::from_iter(folded.chunk_by(|one, other| one.fold == other.fold).map(fold)),
            refusal => Serde(refusal),
            notes => Serde(notes),
            ..menus
        },
    )
}
