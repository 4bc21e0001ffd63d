//! One of a language's files, in Fluent's syntax. Each is read when it is first needed.

use std::collections::{BTreeSet, HashMap};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Pattern};

/// A value for a message, with the name that the message knows it by.
pub type Argument<'a> = (&'a str, FluentValue<'a>);

/// An id is a message's, or `message.attribute`. Tests hold every language to the ids that the code uses.
pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    source: &'static str,
    ids: Vec<String>,
    /// These are the texts that take no arguments.
    plain: HashMap<String, String>,
}

impl Catalogue {
    pub(super) fn new(tag: &str, source: &'static str) -> Self {
        let resource = FluentResource::try_new(source.into())
            .map_err(|(_, errors)| errors)
            .expect("a test has read each file");
        let ids = ids_of(&resource);
        let mut bundle =
            FluentBundle::new_concurrent(vec![tag.parse().expect("each language has a sound tag")]);
        // A page isolates what needs it by itself.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).expect("a test has found no id twice");
        let mut catalogue = Self { bundle, source, ids, plain: HashMap::new() };
        catalogue.plain =
            catalogue.ids.iter().filter_map(|id| Some((id.clone(), catalogue.format(id, [])?))).collect();
        catalogue
    }

    fn pattern(&self, id: &str) -> Option<&Pattern<&str>> {
        match id.split_once('.') {
            Some((message, attribute)) => {
                Some(self.bundle.get_message(message)?.get_attribute(attribute)?.value())
            }
            None => self.bundle.get_message(id)?.value(),
        }
    }

    /// Gives `None` if there is no such text, or if it needs another argument.
    pub(super) fn format<'a>(
        &self,
        id: &str,
        arguments: impl IntoIterator<Item = Argument<'a>>,
    ) -> Option<String> {
        let (arguments, mut errors) = (FluentArgs::from_iter(arguments), Vec::new());
        let text = self.bundle.format_pattern(self.pattern(id)?, Some(&arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    pub fn find(&self, id: &str) -> Option<&str> {
        self.plain.get(id).map(String::as_str)
    }

    pub fn text(&self, id: &str) -> &str {
        self.find(id).unwrap_or_else(|| panic!("the catalogue has no plain text {id}"))
    }

    /// Lists each id with its text, in which each argument is its own name in braces.
    pub fn with_slots(&self) -> impl Iterator<Item = (String, String)> {
        let names = argument_names(self.source);
        let slots = move || Vec::from_iter(names.iter().map(|&name| (name, format!("{{{name}}}").into())));
        self.ids.iter().filter_map(move |id| Some((id.clone(), self.format(id, slots())?)))
    }

    /// A list has one item on each line.
    pub(crate) fn list(&self, id: &str) -> Vec<&str> {
        self.text(id).lines().collect()
    }

    pub fn filled<'a>(&self, id: &str, arguments: impl IntoIterator<Item = Argument<'a>>) -> String {
        self.format(id, arguments)
            .unwrap_or_else(|| panic!("the catalogue has no text {id} for these arguments"))
    }
}

pub(super) fn argument_names(source: &str) -> BTreeSet<&str> {
    source.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next()).collect()
}

pub(super) fn ids_of(resource: &FluentResource) -> Vec<String> {
    let mut ids = Vec::new();
    for entry in resource.entries() {
        if let Entry::Message(message) = entry {
            ids.push(message.id.name.into());
            ids.extend(
                message
                    .attributes
                    .iter()
                    .map(|attribute| format!("{}.{}", message.id.name, attribute.id.name)),
            );
        }
    }
    ids
}
