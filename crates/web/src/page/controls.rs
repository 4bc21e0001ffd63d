//! The form's controls. Each file of `assets/controls` is a fold, and each `<template>` in it a control that stays whole.

use std::sync::LazyLock;

use super::filling::attribute;
use super::ideas::Idea;
use crate::html;

pub(super) struct Control {
    name: &'static str,
    /// It suits only these kinds of puzzle, or all of them.
    kinds: Option<&'static str>,
    pub(super) html: String,
}

pub(super) struct Fold {
    /// Pieces with no summary over them are shown only by an idea that asks for them.
    pub(super) summary: &'static str,
    controls: Vec<Control>,
}

const FILES: [&str; 9] = [
    include_str!("../assets/controls/main.html"),
    include_str!("../assets/controls/again.html"),
    include_str!("../assets/controls/shape.html"),
    include_str!("../assets/controls/look.html"),
    include_str!("../assets/controls/paper.html"),
    include_str!("../assets/controls/term.html"),
    include_str!("../assets/controls/book.html"),
    include_str!("../assets/controls/bare.html"),
    include_str!("../assets/controls/tuning.html"),
];
/// More than one control holds each of these.
const PARTS: [(&str, &str); 3] = [
    ("{{class}}", include_str!("../assets/parts/class.html")),
    ("{{picture}}", include_str!("../assets/parts/picture.html")),
    ("{{questions}}", include_str!("../assets/parts/questions.html")),
];

static FOLDS: LazyLock<[Fold; FILES.len()]> = LazyLock::new(|| {
    let control = |text: &'static str| {
        let (tag, rest) = text.split_once('>')?;
        let html = rest.split_once("</template>")?.0.to_owned();
        let html = PARTS.iter().fold(html, |html, (slot, part)| html.replace(slot, part));
        Some(Control { name: attribute(tag, "id")?, kinds: attribute(tag, "data-kinds"), html })
    };
    FILES.map(|file| {
        let mut texts = file.split("<template");
        Fold {
            summary: texts.next().unwrap_or_default().trim(),
            controls: texts.filter_map(control).collect(),
        }
    })
});

fn all() -> impl DoubleEndedIterator<Item = &'static Control> {
    FOLDS.iter().flat_map(|fold| &fold.controls)
}

impl Control {
    pub(super) fn named(name: &str) -> &'static Self {
        all().find(|control| control.name == name).expect("a test has opened each idea")
    }

    /// Lists the fields whose errors belong here: its controls' own, and any that it answers for.
    fn fields(&self) -> impl Iterator<Item = &str> {
        let tags = self.html.split('<');
        tags.flat_map(|tag| [attribute(tag, "name"), attribute(tag, "data-field")])
            .flatten()
            .flat_map(|names| names.split(' '))
    }

    pub(super) fn has(&self, field: &str) -> bool {
        self.fields().any(|own| own == field)
    }
}

/// Gives each fold that an idea has, with those of its controls that the idea does not show already.
pub(super) fn folded(idea: &Idea) -> impl Iterator<Item = (&'static Fold, Vec<&'static Control>)> {
    let shown: Vec<&Control> =
        idea.steps.iter().flat_map(|step| step.1).map(|name| Control::named(name)).collect();
    let belongs = move |control: &&Control| {
        control.kinds.is_none_or(|kinds| kinds.split(' ').any(|kind| kind == idea.kind))
            && !idea.without.contains(&control.name)
            && !control.fields().any(|field| shown.iter().any(|other| other.has(field)))
    };
    let folds = FOLDS.iter().filter(|fold| !fold.summary.is_empty());
    folds
        .map(move |fold| (fold, fold.controls.iter().filter(&belongs).collect::<Vec<_>>()))
        .filter(|(_, controls)| !controls.is_empty())
}

/// Gives the English words of the control for an option. Of several controls, the last is the general one.
pub(crate) fn label(option: &str) -> Option<&'static str> {
    let marks = [format!(" name=\"{option}\""), format!(" data-field=\"{option}\"")];
    all().rev().find_map(|control| {
        let at = marks.iter().find_map(|mark| control.html.find(mark))?;
        let start =
            ["<label", "<fieldset", "<div"].iter().filter_map(|tag| control.html[..at].rfind(tag)).max()?;
        html::texts(&control.html[start..]).next()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_option_is_called_what_its_control_is() {
        let labels = ["landscape", "booklet", "grid", "count", "logo", "dpi"].map(label);
        let expected =
            ["Way round", "A folded booklet", "Cells", "How many mazes", "Add your logo"].map(Some);
        assert_eq!((&labels[..5], labels[5]), (&expected[..], None));
    }
}
