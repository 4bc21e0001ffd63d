//! Takes the markup of flash cards and quiz sites out of a text: HTML, Anki's own, Markdown and simple TeX.

use crate::roster::file::Purpose;
use crate::roster::file::raised::Height;

/// These count as tags only in pairs, so that a question may ask what `<b>` does.
const PAIRED: &str =
    "a b big center code div em font h1 h2 h3 i li mark ol p pre s small span strong sub sup u ul";
const BREAKS: &str = "br hr div p li";
const TEX_SIGNS: [(&str, &str); 14] = [
    ("\\times", "×"),
    ("\\div", "÷"),
    ("\\cdot", "·"),
    ("\\pm", "±"),
    ("\\pi", "π"),
    ("\\sqrt", "√"),
    ("\\left", ""),
    ("\\right", ""),
    ("\\leq", "≤"),
    ("\\geq", "≥"),
    ("^\\circ", "°"),
    ("\\%", "%"),
    ("\\text", ""),
    ("\\,", " "),
];

fn at_height(height: Height, text: &str) -> String {
    height.written(text, Purpose::Items(|_| false))
}

/// Rewrites each stretch that lies between two marks, where `rewrite` gives a text for it.
fn between(text: &str, [open, close]: [&str; 2], mut rewrite: impl FnMut(&str) -> Option<String>) -> String {
    let (mut done, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once(open) {
        let written = after.split_once(close).and_then(|(inner, later)| Some((rewrite(inner)?, later)));
        let (written, later) = written.unwrap_or((open.into(), after));
        done.extend([before, &written]);
        rest = later;
    }
    done + rest
}

fn without_html(text: &str) -> String {
    let small = text.to_ascii_lowercase();
    let raised = [(["<sup>", "</sup>"], Height::Above), (["<sub>", "</sub>"], Height::Below)];
    let text = raised.into_iter().fold(text.to_owned(), |text, (tags, height)| {
        between(&text, tags, |run| Some(at_height(height, run)))
    });
    let untagged = between(&text, ["<", ">"], |tag| {
        let name = tag.trim_start_matches('/').split([' ', '/']).next()?.to_ascii_lowercase();
        let is_in = |list: &str| list.split(' ').any(|listed| listed == name);
        let is_paired =
            is_in(PAIRED) && small.contains(&format!("<{name}")) && small.contains(&format!("</{name}>"));
        (is_paired || ["br", "hr"].contains(&name.as_str()))
            .then(|| if is_in(BREAKS) { "\n" } else { "" }.into())
    });
    html_escape::decode_html_entities(&untagged).into()
}

fn without_tex(formula: &str) -> String {
    let bracketed =
        |part: &str| if part.chars().all(char::is_alphanumeric) { part.into() } else { format!("({part})") };
    let mut text = TEX_SIGNS
        .iter()
        .fold(formula.replace("\\dfrac", "\\frac"), |text, (command, sign)| text.replace(command, sign));
    text = text.replace("}{", "\0");
    text = between(&text, ["\\frac{", "}"], |parts| {
        parts.split_once('\0').map(|(top, bottom)| format!(" {}/{}", bracketed(top), bracketed(bottom)))
    });
    text = between(&text, ["^{", "}"], |run| Some(at_height(Height::Above, run)));
    text = between(&text, ["_{", "}"], |run| Some(at_height(Height::Below, run)));
    text = between(&text, ["√{", "}"], |root| Some(format!("√{}", bracketed(root))));
    text.replace(['{', '}', '\0'], "").replace("^2", "²").replace("^3", "³").trim().into()
}

/// Gives the answer that an Anki card hides in its question, as in `{{c1::Lima}} is a capital`.
pub(super) fn hidden_answer(cell: &str) -> Option<String> {
    plain(cell.split_once("{{c1::")?.1.split_once("}}")?.0.split("::").next()?)
}

/// Gives `None` for a text that has a picture, or TeX that cannot be written on one line.
pub(super) fn plain(cell: &str) -> Option<String> {
    let is_tight = |inner: &&str| !inner.is_empty() && inner.trim() == *inner;
    let mut text = between(&without_html(cell), ["[sound:", "]"], |_| Some(String::new()));
    text = between(&text, ["{{c", "}}"], |cloze| {
        cloze.split("::").nth(1).map(|hidden| if cloze.starts_with("1::") { "___" } else { hidden }.into())
    });
    for mark in ["**", "`"] {
        text = between(&text, [mark; 2], |inner| {
            let is_markup =
                is_tight(&inner) && (inner.contains(char::is_alphabetic) || super::marks::is_bold(cell));
            is_markup.then(|| inner.into())
        });
    }
    let mut is_whole = !cell.to_ascii_lowercase().contains("<img ");
    for marks in [["\\(", "\\)"], ["\\[", "\\]"], ["$$"; 2], ["$"; 2]] {
        text = between(&text, marks, |formula| {
            // A price has dollar signs too.
            let is_tex = marks[0] != "$"
                || (is_tight(&formula) && (formula.contains(['\\', '^', '=']) || formula.len() == 1));
            is_tex.then(|| without_tex(formula)).inspect(|written| is_whole &= !written.contains('\\'))
        });
    }
    is_whole.then(|| text.trim().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_goes_and_all_else_stays() {
        for (cell, text) in [
            ("<div><B>caf&eacute;</B>&nbsp;</div>[sound:a.mp3]", "café"),
            ("<span style=\"color: red\">H<sub>2</sub>O</span> is 5<sup>2</sup>&#039;", "H₂O is 5²'"),
            ("**Bold** and `code`", "Bold and code"),
            ("{{c1::Lima}} is a capital", "___ is a capital"),
            ("\\(1\\frac{1}{2} \\times 3^{4}\\) or $x^2 = \\sqrt{9}$", "1 1/2 × 3⁴ or x² = √9"),
        ] {
            assert_eq!(plain(cell).unwrap(), text);
        }
        for text in
            ["What does <b> do?", "3 < 4 > 2", "$5 + $3", "$5+$3", "2**3 + 2**4", "R&D", "__ + 3 = __"]
        {
            assert_eq!(plain(text).unwrap(), text);
        }
        assert_eq!([plain("Who is this? <img src=\"a.png\">"), plain("\\(\\int x\\)")], [None, None]);
    }
}
