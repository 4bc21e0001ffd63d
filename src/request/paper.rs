//! The paper, and the look of a page on it.

use super::Part;
use super::binding::Binding;
use super::defaults::{self, is_on};
use crate::context::Settings;
use crate::error::{Error, LackOfRoom, Result};
use crate::figure::Palette;
use crate::geom::{MM, Size};
use crate::page::{Omitted, Setup};
use crate::spec::Options;
use crate::spec::paper::{Length, Paper};
use crate::spec::value::Link;

/// Words are wide, so they turn the page if they have it to themselves.
pub(super) fn paper(options: &Options, binding: &Binding, parts: &[Part]) -> Size {
    let Paper(given) = options.paper.unwrap_or(Paper::named(defaults::PAPER));
    let is_of_words = || binding.per_page == 1 && parts.iter().all(|part| part.is_of_words);
    if binding.booklet || options.landscape.unwrap_or_else(is_of_words) {
        Size::new(given.max_side(), given.min_side())
    } else {
        given
    }
}

pub(super) fn setup(options: &Options, binding: &Binding, paper: Size, settings: &Settings) -> Result<Setup> {
    let page = if binding.booklet { Size::new(paper.width / 2.0, paper.height) } else { paper };
    let Length(margin) = options.margin.unwrap_or(defaults::MARGIN);
    if 2.0 * margin >= page.min_side() {
        let message = format!(
            "a margin of {:.0} mm leaves nothing of a page {:.0} mm across",
            margin / MM,
            page.min_side() / MM
        );
        return Err(Error::request("no_room", message, "Use a smaller margin, or larger paper.")
            .at("margin")
            .lacking(LackOfRoom::default()));
    }
    Ok(Setup {
        page,
        margin,
        per_page: binding.per_page,
        keys_per_page: binding.keys_per_page,
        key_style: options.key_style.unwrap_or(defaults::KEY_STYLE),
        style: options.style.unwrap_or(defaults::STYLE),
        palette: if is_on(options.colour) { Palette::COLOUR } else { Palette::GREY },
        language: options.language.unwrap_or(defaults::LANGUAGE),
        large_print: is_on(options.large_print),
        omitted: Omitted::default(),
        instructions: defaults::text(&options.instructions),
        link: options.link.as_ref().map(|Link(base)| format!("{base}/play/")),
        fonts: settings.fonts.clone(),
    })
}
