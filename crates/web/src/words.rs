//! The web pages' words in the browser's language.

use mazepress_sheets::locale::Language;

use crate::headers;
use crate::request::Request;

#[derive(Clone, Copy)]
pub(crate) struct PageWords {
    pub(crate) language: Language,
}

impl PageWords {
    pub(crate) fn english() -> Self {
        Self { language: Language::English }
    }

    /// Takes the first of the browser's languages that the pages come in.
    pub(crate) fn of(request: &Request) -> Self {
        let known = headers::languages(request).into_iter().find_map(|tag| Language::from_name(tag).ok());
        known.map_or(Self::english(), |language| Self { language })
    }

    pub(crate) fn say(self, id: &str) -> &'static str {
        self.language.page_words().text(id)
    }

    /// Gives the words that say whom a built-in level is for.
    pub(crate) fn ages(self, level: &str) -> &'static str {
        self.say(&format!("ages-{level}"))
    }

    /// Gives the words of an option's control, if the page has one.
    pub(crate) fn label(self, option: &str) -> Option<&'static str> {
        self.language.page_words().find(&format!("option-{option}"))
    }

    /// Gives the script's words as JSON that can stand inside a page.
    pub(crate) fn for_script(self) -> String {
        serde_json::Value::from_iter(self.language.script_words().with_slots())
            .to_string()
            .replace('<', "\\u003c")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use mazepress_sheets::locale::Catalogue;

    use super::*;

    fn sources(folder: &Path, ending: &str) -> String {
        let read = |path: &Path| match path.extension() {
            None => sources(path, ending),
            Some(found) if found == ending => std::fs::read_to_string(path).unwrap(),
            Some(_) => String::new(),
        };
        folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
    }

    /// Checks that each id after `call` is in the catalogue, and that each in the catalogue is quoted somewhere.
    fn check(catalogue: &Catalogue, endings: &[&str], call: &str) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let code: String = endings.iter().map(|ending| sources(&folder, ending)).collect();
        let code: String = code.split_whitespace().collect();
        let known: BTreeSet<String> = catalogue.with_slots().map(|(id, _)| id).collect();
        let named = Vec::from_iter(
            code.split(&format!("{call}(\"")).skip(1).filter_map(|rest| rest.split('"').next()),
        );
        assert!(named.len() > 5);
        assert_eq!(Vec::from_iter(named.into_iter().filter(|&id| !known.contains(id))), [""; 0]);
        let is_made_up = |id: &str| {
            ["ages-", "cover-", "fold-", "idea-", "launch-", "name-", "option-", "pencil-", "subject-"]
                .iter()
                .any(|start| id.starts_with(start))
        };
        assert_eq!(
            Vec::from_iter(known.iter().filter(|id| !is_made_up(id) && !code.contains(&format!("\"{id}\"")))),
            [""; 0]
        );
    }

    #[test]
    fn english_has_each_text_that_is_said_and_no_other() {
        check(Language::English.page_words(), &["html", "rs"], "say");
        check(Language::English.script_words(), &["js"], "say");
    }
}
