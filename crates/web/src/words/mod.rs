//! The web pages' words in the browser's language. Each language's file gives its text for each English one.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use mazepress_sheets::locale::Language;

use super::headers;
use super::html::escape;
use crate::request::Request;

const FILES: [(Language, &str); 5] = [
    (Language::English, "{}"),
    (Language::Spanish, include_str!("es.json")),
    (Language::French, include_str!("fr.json")),
    (Language::German, include_str!("de.json")),
    (Language::Portuguese, include_str!("pt.json")),
];
/// A person reads these attributes, as they do the text between tags.
const READ_ATTRIBUTES: [&str; 3] = [" placeholder=", " aria-label=", " alt="];
const NEW_LINE: &str = "&#10;";

type Table = BTreeMap<String, String>;

static TABLES: LazyLock<[Table; FILES.len()]> =
    LazyLock::new(|| FILES.map(|(_, file)| serde_json::from_str(file).expect("a test has read each file")));

#[derive(Clone, Copy)]
pub struct PageWords {
    pub(super) language: Language,
    table: &'static Table,
}

/// Replaces each text of a template that a person reads. A text that holds a slot is left to whoever fills it.
fn with_texts(template: &str, mut replace: impl FnMut(&str) -> String) -> String {
    let mut replaced = |raw: &str| {
        let text = raw.trim();
        let has_words = text.contains(char::is_lowercase)
            && (text.starts_with(char::is_alphabetic) || text.contains(' '));
        if !has_words || text.contains("{{") || text == "mazepress" {
            return raw.to_owned();
        }
        raw.replacen(text, &escape(&replace(&text.replace(NEW_LINE, "\n"))).replace('\n', NEW_LINE), 1)
    };
    let mut page = String::with_capacity(template.len());
    for piece in template.split_inclusive('>') {
        let (text, tag) = piece.split_at(piece.find('<').unwrap_or(piece.len()));
        page += &replaced(text);
        for (index, part) in tag.split('"').enumerate() {
            let is_read = index % 2 == 1 && READ_ATTRIBUTES.iter().any(|name| page.ends_with(name));
            page.extend((index > 0).then_some('"'));
            page += &if is_read { replaced(part) } else { part.into() };
        }
    }
    page
}

impl PageWords {
    pub fn english() -> Self {
        Self { language: Language::English, table: &TABLES[0] }
    }

    /// Takes the first of the browser's languages that the pages come in.
    pub(super) fn of(request: &Request) -> Self {
        let place = |tag: &str| {
            let language = Language::from_name(tag).ok()?;
            FILES.iter().position(|file| file.0 == language)
        };
        let place = headers::languages(request).into_iter().find_map(place).unwrap_or(0);
        Self { language: FILES[place].0, table: &TABLES[place] }
    }

    pub(super) fn say(self, english: &str) -> &str {
        self.table.get(english).map_or(english, String::as_str)
    }

    pub(super) fn template(self, html: &str) -> String {
        if self.table.is_empty() { html.into() } else { with_texts(html, |text| self.say(text).into()) }
    }

    /// Gives the table as JSON that can stand inside a page, for its script.
    pub(super) fn for_script(self) -> String {
        serde_json::to_string(self.table).unwrap_or_default().replace('<', "\\u003c")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use super::*;

    /// Gathers the texts of the templates, those that the scripts and the server say, and the names of choices.
    fn messages() -> BTreeSet<String> {
        let (mut paths, mut all) = (vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src")], BTreeSet::new());
        while let Some(path) = paths.pop() {
            if path.is_dir() {
                let inside = path.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
                paths.extend(inside.filter(|path| !path.ends_with("words")));
                continue;
            }
            let source = std::fs::read_to_string(&path).unwrap();
            if path.extension().is_some_and(|ending| ending == "html") {
                with_texts(&source, |text| all.replace(text.to_owned()).unwrap_or_default());
            }
            let said = source
                .split("say(")
                .skip(1)
                .filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
            all.extend(said.map(String::from));
        }
        all.extend(crate::page::all_texts().chain(crate::voice::all_texts()));
        all
    }

    fn slots(text: &str) -> BTreeSet<&str> {
        text.split('{').skip(1).filter_map(|rest| rest.split('}').next()).collect()
    }

    #[test]
    fn every_language_has_every_message_with_its_slots_and_no_other() {
        let messages = messages();
        assert!(messages.len() > 300);
        for ((language, _), table) in FILES.iter().zip(&*TABLES).skip(1) {
            let lacking: Vec<_> = messages.iter().filter(|text| !table.contains_key(*text)).collect();
            assert!(lacking.is_empty(), "{language} lacks {}", serde_json::json!(lacking));
            let stale: Vec<_> = table.keys().filter(|text| !messages.contains(*text)).collect();
            assert!(stale.is_empty(), "{language} no longer needs {}", serde_json::json!(stale));
            for (english, own) in table {
                assert!(!own.is_empty() && slots(english) == slots(own), "{language}: {english:?}");
            }
        }
    }

    #[test]
    fn only_what_a_person_reads_is_replaced() {
        let template = r#"<p class="a b" aria-label="One">  Two <b>{{three}}</b>12mm<input value="four" placeholder="x&#10;y">"#;
        let expected = r#"<p class="a b" aria-label="&lt;One">  &lt;Two <b>{{three}}</b>12mm<input value="four" placeholder="&lt;x&#10;y">"#;
        assert_eq!(with_texts(template, |text| format!("<{text}")), expected);
    }
}
