//! A PDF's tags, as a screen reader would go through them.

use lopdf::{Dictionary, Document, Object};

#[derive(Debug)]
pub(crate) struct Tag {
    pub(crate) kind: String,
    /// This is its own language, or else the nearest one above it.
    pub(crate) language: String,
    pub(crate) description: String,
}

fn text(dictionary: &Dictionary, key: &str) -> Option<String> {
    lopdf::decode_text_string(dictionary.get(key.as_bytes()).ok()?).ok()
}

fn walk(document: &Document, object: &Object, above: &str, tags: &mut Vec<Tag>) {
    match document.dereference(object).unwrap().1 {
        Object::Array(children) => children.iter().for_each(|child| walk(document, child, above, tags)),
        Object::Dictionary(element) if element.has(b"S") => {
            let language = text(element, "Lang").unwrap_or(above.into());
            let kind = String::from_utf8_lossy(element.get(b"S").unwrap().as_name().unwrap()).into();
            tags.push(Tag {
                kind,
                language: language.clone(),
                description: text(element, "Alt").unwrap_or_default(),
            });
            walk(document, element.get(b"K").unwrap(), &language, tags);
        }
        _ => {}
    }
}

/// Lists each page's tags in the order of reading. An untagged file has none.
pub(crate) fn tags(pdf: &[u8]) -> Vec<Vec<Tag>> {
    let (document, mut all) = (Document::load_mem(pdf).unwrap(), Vec::new());
    let catalogue = document.catalog().unwrap();
    if let Ok(root) = document.get_dict_in_dict(catalogue, b"StructTreeRoot") {
        walk(&document, root.get(b"K").unwrap(), &text(catalogue, "Lang").unwrap(), &mut all);
    }
    let mut pages: Vec<Vec<Tag>> = Vec::new();
    for tag in all.into_iter().skip(1) {
        if tag.kind == "Sect" { pages.push(Vec::new()) } else { pages.last_mut().unwrap().push(tag) }
    }
    pages
}

pub(crate) fn descriptions(page: &[Tag]) -> String {
    page.iter().map(|tag| tag.description.as_str()).collect()
}
