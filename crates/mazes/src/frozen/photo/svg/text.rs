//! Decodes an SVG's text, and refuses what would cost the XML parser too much.

use std::collections::BTreeSet;

use mazepress_base::error::Result;
use mazepress_base::meter;
use mazepress_base::meter::Reservation;

use super::{Allowance, too};

const MOST_BYTES: usize = 12 << 20;
/// The first element starts within this many bytes.
const LONGEST_PROLOG: usize = 128 << 10;
const MOST_TAGS: usize = 200_000;
const MOST_ATTRIBUTES: usize = 600_000;
/// The parser compares each attribute of a tag with every other, and each reference with every entity.
const MOST_COMPARISONS: usize = 40_000_000;
const MOST_PREFIXES: usize = 64;
const MOST_NAMESPACES: usize = 20_000;
const MOST_ENTITIES: usize = 2000;
const MOST_REFERENCES: usize = 100_000;
/// The parser keeps no more than this many bytes for a tag and the text after it, or for an attribute.
const TAG_BYTES: usize = 400;
const ATTRIBUTE_BYTES: usize = 160;

/// A text mask never starts with a tag.
pub(super) fn is_svg(bytes: &[u8]) -> bool {
    let head = decoded(&bytes[..bytes.len().min(LONGEST_PROLOG)]);
    head.starts_with('<') && ["<svg", ":svg", "<!DOCTYPE svg"].iter().any(|tag| head.contains(tag))
}

/// Letters beyond ASCII never shape a picture, so it does no harm to misread an old encoding.
fn decoded(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.trim_start().trim_end_matches('\0').to_owned()
}

/// Gives the text, and the memory for it and for its parsed tree.
pub(super) fn checked(bytes: &[u8]) -> Result<(String, Reservation)> {
    /// A stray byte becomes three, and the text is copied once as it is trimmed and once as it is parsed.
    const COPIES: usize = 6;
    if bytes.len() > MOST_BYTES {
        return Err(too("many bytes, over the limit of 12 MB"));
    }
    let mut memory = meter::reserve(COPIES * bytes.len());
    let text = decoded(bytes);
    check_namespaces(&text)?;
    memory.grow_by(tree_bytes(&text)? + entity_bytes(&text)?);
    Ok((text, memory))
}

fn tree_bytes(text: &str) -> Result<usize> {
    let mut tags = Allowance::new(MOST_TAGS, "many elements");
    let mut attributes = Allowance::new(MOST_ATTRIBUTES, "many attributes");
    let mut comparisons = Allowance::new(MOST_COMPARISONS, "many attributes");
    for tag in text.split('<') {
        let count = tag.bytes().filter(|&byte| byte == b'=').count();
        tags.spend(1)?;
        attributes.spend(count)?;
        comparisons.spend(count.saturating_mul(count))?;
    }
    meter::check_in();
    Ok((MOST_TAGS - tags.left) * TAG_BYTES + (MOST_ATTRIBUTES - attributes.left) * ATTRIBUTE_BYTES)
}

fn check_namespaces(text: &str) -> Result<()> {
    let (mut namespaces, mut prefixes) =
        (Allowance::new(MOST_NAMESPACES, "many namespaces"), BTreeSet::new());
    for declaration in text.split("xmlns").skip(1) {
        namespaces.spend(1)?;
        prefixes.insert(declaration.split('=').next());
    }
    if prefixes.len() > MOST_PREFIXES { Err(too("many namespaces")) } else { Ok(()) }
}

/// Illustrator uses entities for addresses and styles. Only one that holds tags or other entities can multiply.
fn entity_bytes(text: &str) -> Result<usize> {
    let (mut count, mut longest) = (0, 0);
    for declaration in text.split("<!ENTITY").skip(1) {
        let value = declaration.find(['"', '\'']).and_then(|start| {
            let (quote, rest) = declaration[start..].split_at(1);
            Some(rest.split_once(quote)?.0)
        });
        let value =
            value.filter(|value| !value.contains(['&', '<'])).ok_or_else(|| too("deeply nested entities"))?;
        (count, longest) = (count + 1, value.len().max(longest));
    }
    let references = text.matches('&').count() - text.matches("&#").count();
    let bytes = references.saturating_mul(longest);
    if count > MOST_ENTITIES
        || references > MOST_REFERENCES
        || bytes > MOST_BYTES
        || references.saturating_mul(count) > MOST_COMPARISONS
    {
        return Err(too("many entities"));
    }
    Ok(2 * bytes + references * ATTRIBUTE_BYTES)
}
