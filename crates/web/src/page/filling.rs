//! Puts values into a form's HTML, so that an address or a refused form opens as it was, with no script.
//!
//! It reads only the page's own templates, whose attributes are in double quotes with `name` before `value`.

use crate::fields::Fields;
use crate::html::escape;

pub(super) fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    let tag = tag.split('>').next()?;
    tag.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

/// Gives a tag with an attribute that has no value, such as `checked`, or without it.
fn marked(tag: &str, mark: &str, is_on: bool) -> String {
    let bare = tag.trim_end_matches('>').trim_end_matches(mark).trim_end();
    if is_on { format!("{bare} {mark}>") } else { format!("{bare}>") }
}

pub(super) struct Filled {
    pub(super) html: String,
    /// A browser would send these, but for the empty ones and the list of names.
    pub(super) values: Fields,
}

struct Filler<'a> {
    form: &'a str,
    given: &'a Fields,
    filled: Filled,
    /// This is the name of the menu that is being read, and whether it has offered the value that was given.
    menu: Option<(&'a str, bool)>,
}

impl<'a> Filler<'a> {
    fn input(&mut self, tag: &str, name: &str) -> String {
        let (own, given) = (attribute(tag, "value"), self.given.get(name));
        let kind = attribute(tag, "type").unwrap_or_default();
        if kind != "radio" && kind != "checkbox" {
            let value = given.or(own).unwrap_or_default();
            self.filled.values.set(name, value);
            let bare = own.map_or(tag.to_owned(), |own| tag.replacen(&format!(" value=\"{own}\""), "", 1));
            return format!("{} value=\"{}\">", bare.trim_end_matches('>'), escape(value));
        }
        let is_offered =
            |value: &&str| self.form.contains(&format!("name=\"{name}\" value=\"{}\"", escape(value)));
        let is_on = given.filter(is_offered).map_or(tag.ends_with(" checked>"), |given| Some(given) == own);
        if is_on {
            self.filled.values.set(name, own.unwrap_or_default());
        }
        marked(tag, "checked", is_on)
    }

    fn chosen(&self, menu: &str) -> Option<&'a str> {
        self.given.get(menu).filter(|value| !value.is_empty())
    }

    fn option(&mut self, tag: &str, menu: &'a str) -> String {
        let own = attribute(tag, "value").unwrap_or_default();
        let is_on = self.chosen(menu).map_or(tag.ends_with(" selected>"), |given| given == own);
        if is_on {
            self.menu = Some((menu, true));
        }
        if is_on || self.filled.values.get(menu).is_none() {
            self.filled.values.set(menu, own);
        }
        marked(tag, "selected", is_on)
    }

    /// A value that the menu lacks, such as a paper size of one's own, is added to it.
    fn end_of_menu(&mut self) -> String {
        let lacking =
            self.menu.take().filter(|menu| !menu.1).and_then(|(menu, _)| Some((menu, self.chosen(menu)?)));
        let Some((menu, value)) = lacking else { return "</select>".into() };
        self.filled.values.set(menu, value);
        format!("<option value=\"{0}\" selected>{0}</option></select>", escape(value))
    }

    fn tag(&mut self, tag: &'a str) -> String {
        match (tag.split([' ', '>']).next().unwrap_or_default(), attribute(tag, "name"), self.menu) {
            ("<input", Some(name), _) => self.input(tag, name),
            ("<textarea", Some(name), _) => {
                format!("{tag}{}", escape(self.given.get(name).unwrap_or_default()))
            }
            ("<select", Some(name), _) => {
                self.menu = Some((name, false));
                tag.into()
            }
            ("<option", _, Some((menu, _))) => self.option(tag, menu),
            ("</select", ..) => self.end_of_menu(),
            _ => tag.into(),
        }
    }
}

pub(super) fn fill_in(form: &str, given: &Fields) -> Filled {
    let filled = Filled { html: String::with_capacity(form.len()), values: Fields(Vec::new()) };
    let mut filler = Filler { form, given, filled, menu: None };
    for piece in form.split_inclusive('>') {
        let (text, tag) = piece.split_at(piece.find('<').unwrap_or(piece.len()));
        let tag = filler.tag(tag);
        filler.filled.html.extend([text, &tag]);
    }
    filler.filled.values.0.retain(|(_, value)| !value.is_empty());
    filler.filled
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORM: &str = r#"<input type="radio" name="a" value="1" checked><input type="radio" name="a" value="2"><input name="b" value="x"><input type="checkbox" name="c" value="true"><select name="d"><option value="">no</option><option value="4" selected>4</option></select><textarea name="e"></textarea>"#;

    fn filled(query: &str) -> Filled {
        fill_in(FORM, &Fields::parse(query.as_bytes()).unwrap())
    }

    #[test]
    fn each_kind_of_control_takes_its_value_as_text() {
        assert_eq!(
            (filled("").html.as_str(), filled("a=9&z=1").values.encoded().as_str()),
            (FORM, "a=1&b=x&d=4")
        );
        let Filled { html, values } = filled("a=2&b=%22%3E&c=true&d=%3C5&e=%3C/textarea%3E");
        assert_eq!(values.encoded(), "a=2&b=%22%3E&c=true&d=%3C5");
        let expected = r#"<input type="radio" name="a" value="1"><input type="radio" name="a" value="2" checked><input name="b" value="&quot;&gt;"><input type="checkbox" name="c" value="true" checked><select name="d"><option value="">no</option><option value="4">4</option><option value="&lt;5" selected>&lt;5</option></select><textarea name="e">&lt;/textarea&gt;</textarea>"#;
        assert_eq!(html, expected);
    }
}
