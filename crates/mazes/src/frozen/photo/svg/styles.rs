//! Applies an SVG's style sheets. It knows selectors of tags, classes and ids, and of their descendants.

use std::collections::BTreeMap;

use mazepress_base::error::Result;
use mazepress_base::meter;
use usvg::roxmltree::{Document, Node};

use super::Allowance;

const MOST_RULES: usize = 10_000;
const LONGEST_SELECTOR: usize = 200;
/// So many bytes may be compared, in matching every rule with every element and in reading their styles.
const MOST_STEPS: usize = 150_000_000;
/// These are all that change what is drawn. Dashes, markers and filters are left out, with all that they can cost.
const PROPERTIES: [&str; 21] = [
    "clip-path",
    "clip-rule",
    "color",
    "display",
    "fill",
    "fill-opacity",
    "fill-rule",
    "mask",
    "mask-type",
    "opacity",
    "overflow",
    "paint-order",
    "stop-color",
    "stop-opacity",
    "stroke",
    "stroke-linecap",
    "stroke-linejoin",
    "stroke-miterlimit",
    "stroke-opacity",
    "stroke-width",
    "visibility",
];

pub(super) type Style<'a> = BTreeMap<&'a str, &'a str>;

pub(super) struct Styles<'a> {
    /// Each rule is a selector and its declarations. The most specific are last.
    rules: Vec<(&'a str, &'a str)>,
    steps: Allowance,
}

impl<'a> Styles<'a> {
    pub(super) fn of(document: &'a Document) -> Result<Self> {
        let sheets = document.descendants().filter(|node| node.tag_name().name() == "style");
        let texts =
            sheets.flat_map(|sheet| sheet.children()).filter(Node::is_text).filter_map(|node| node.text());
        let (mut rules, mut allowance) = (Vec::new(), Allowance::new(MOST_RULES, "many style rules"));
        for (selectors, declarations) in texts.flat_map(rules_in) {
            for selector in selectors
                .split(',')
                .map(str::trim)
                .filter(|selector| (1..=LONGEST_SELECTOR).contains(&selector.len()))
            {
                allowance.spend(1)?;
                rules.push((selector, declarations));
            }
        }
        rules.sort_by_cached_key(|(selector, _)| {
            (selector.matches('#').count(), selector.matches('.').count(), *selector != "*")
        });
        Ok(Self { rules, steps: Allowance::new(MOST_STEPS, "many style rules for its elements") })
    }

    /// Gives the properties that an element sets itself, by its attributes, the rules and its own style.
    pub(super) fn of_element(&mut self, node: Node<'a, '_>) -> Result<Style<'a>> {
        meter::check_in();
        let mut blocks = Vec::new();
        for &(selector, declarations) in &self.rules {
            if selects(selector, node, &mut self.steps)? {
                blocks.push(declarations);
            }
        }
        blocks.extend(node.attribute("style"));
        self.steps.spend(
            node.attributes().map(|attribute| 16 + attribute.value().len().min(LONGEST_SELECTOR)).sum(),
        )?;
        blocks.iter().try_for_each(|block| self.steps.spend(4 * block.len()))?;
        let attributes = node
            .attributes()
            .filter(|attribute| attribute.namespace().is_none())
            .map(|attribute| (attribute.name(), attribute.value()));
        let declared = blocks
            .into_iter()
            .flat_map(|block| block.split(';'))
            .filter_map(|declaration| declaration.split_once(':'));
        let tidied = declared.map(|(name, value)| {
            (after_comments(name), value.trim().trim_end_matches("!important").trim_end())
        });
        let mut style = Style::new();
        style.extend(attributes.chain(tidied).filter(|(name, _)| PROPERTIES.contains(name)));
        Ok(style)
    }
}

/// Rules inside a block such as `@media` are left out, since they are for other screens.
fn rules_in(sheet: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut depth = 0;
    sheet.split('}').filter_map(move |rule| {
        let is_outermost = depth == 0;
        depth = (depth + rule.matches('{').count()).saturating_sub(1);
        let (selectors, declarations) = rule.split_once('{').filter(|_| is_outermost && depth == 0)?;
        Some((after_comments(selectors).rsplit(';').next()?, declarations))
    })
}

fn after_comments(text: &str) -> &str {
    text.rsplit("*/").next().unwrap_or(text).trim()
}

/// A child is taken for any descendant, so that one walk up the tree settles a selector.
fn selects(selector: &str, node: Node, steps: &mut Allowance) -> Result<bool> {
    let mut parts = selector.rsplit([' ', '>']).filter(|part| !part.is_empty()).peekable();
    for element in node.ancestors().filter(Node::is_element) {
        let Some(part) = parts.peek() else { break };
        let names = ["class", "id"].map(|name| element.attribute(name).unwrap_or_default());
        steps.spend(
            selector.len()
                + element.attributes().len()
                + names[0].len().saturating_mul(part.len().div_ceil(8)),
        )?;
        if fits(part, element.tag_name().name(), names) {
            parts.next();
        } else if element == node {
            return Ok(false);
        }
    }
    Ok(parts.peek().is_none())
}

fn fits(part: &str, tag: &str, [classes, id]: [&str; 2]) -> bool {
    let mut names = part.split('.');
    let first = names.next().unwrap_or_default();
    let (wanted_tag, wanted_id) = first.split_once('#').unwrap_or((first, id));
    ["", "*", tag].contains(&wanted_tag)
        && wanted_id == id
        && names.all(|name| classes.split_ascii_whitespace().any(|class| class == name))
}
