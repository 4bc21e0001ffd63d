//! The form's controls, filled in, so that an address or a refused form opens as it was with no script.
//!
//! The templates in `controls` call these functions, which give each field its value and note which control has it.

use minijinja::{Environment, State, Value};

/// One or more fields that always stay together.
#[derive(Default)]
pub(crate) struct Control {
    pub(crate) name: String,
    /// A control that is in no fold is shown only by an idea that asks for it.
    pub(crate) fold: Option<String>,
    /// It suits only these kinds of puzzle, or all of them.
    pub(crate) kinds: Option<String>,
    pub(crate) html: Value,
    /// Errors in these belong here: its own fields, and any that it answers for.
    pub(crate) fields: Vec<String>,
    /// A browser would send these, but for the list of names.
    pub(crate) values: Vec<FieldValue>,
}

pub(crate) struct FieldValue {
    pub(crate) name: String,
    pub(crate) now: String,
    pub(crate) usual: String,
}

#[derive(Default)]
pub(crate) struct Form {
    pub(crate) controls: Vec<Control>,
    unfinished: Control,
    fold: Option<String>,
}

fn form<'a>(state: &'a mut State<'_, '_>) -> &'a mut Form {
    state.get_or_insert_extension_with(Form::default)
}

fn given(state: &State, name: &str) -> Option<String> {
    state.lookup("given")?.get_attr(name).ok()?.as_str().map(String::from)
}

fn answers_for(state: &mut State, fields: &str) -> String {
    form(state).unfinished.fields.extend(fields.split(' ').map(String::from));
    fields.into()
}

/// Gives the value that was given, if the field takes it, or else the usual one.
fn settle(state: &mut State, name: &str, usual: &str, takes: impl Fn(&String) -> bool) -> String {
    let now = given(state, name).filter(takes).unwrap_or(usual.into());
    let name = answers_for(state, name);
    form(state).unfinished.values.push(FieldValue { name, now: now.clone(), usual: usual.into() });
    now
}

pub(crate) fn add_functions(templates: &mut Environment<'_>) {
    templates.add_function("answers_for", answers_for);
    templates.add_function("value_of", |state: &mut State, name: &str, usual: &str| {
        settle(state, name, usual, |_| true)
    });
    templates.add_function("menu_value", |state: &mut State, name: &str, usual: &str| {
        settle(state, name, usual, |value| !value.is_empty())
    });
    templates.add_function(
        "choice_of",
        |state: &mut State, name: &str, offered: Vec<String>, usual: &str| {
            settle(state, name, usual, |value| offered.contains(value))
        },
    );
    templates.add_function("given_text", |state: &mut State, name: &str| {
        answers_for(state, name);
        given(state, name).unwrap_or_default()
    });
    templates.add_function("begin_fold", |state: &mut State, name: String| {
        form(state).fold = Some(name);
        ""
    });
    templates.add_function(
        "keep_control",
        |state: &mut State, name: String, kinds: Option<String>, html: Value| {
            let form = form(state);
            form.controls.push(Control {
                name,
                kinds,
                html,
                fold: form.fold.clone(),
                ..std::mem::take(&mut form.unfinished)
            });
            ""
        },
    );
}
