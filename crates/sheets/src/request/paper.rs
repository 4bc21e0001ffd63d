//! The paper, and the look of a page on it.

use mazepress_base::error::{LackOfRoom, Result};
use mazepress_base::geom::{MM, Size};
use mazepress_render::draw::Colour;

use super::binding::Binding;
use super::look::{look, omitted};
use super::{Colours, Part, defaults};
use crate::context::Settings;
use crate::figure::Palette;
use crate::locale::Language;
use crate::messages::RequestError;
use crate::page::{OwnLook, Setup, page_number_room};
use crate::spec::paper::{Length, Paper};
use crate::spec::value::Link;
use crate::spec::{Format, OptionId, Options, PaperSize};

/// A letter's tail may reach this far past a margin, so a book's margins are wider by as much.
pub(crate) const OVERHANG: f64 = 1.0;

/// Words are wide, so they turn the page if they have it to themselves.
pub(super) fn paper(options: &Options, binding: &Binding, parts: &[Part]) -> Size {
    let Paper(given) = options.paper();
    let is_of_words =
        || binding.per_page == 1 && !binding.is_book && parts.iter().all(|part| part.is_of_words);
    if binding.booklet || options.landscape.unwrap_or_else(is_of_words) {
        Size::new(given.max_side(), given.min_side())
    } else {
        given
    }
}

/// Gives the size of a page as it is read.
pub(super) fn leaf(binding: &Binding, paper: Size) -> Size {
    if binding.booklet { Size::new(paper.width / 2.0, paper.height) } else { paper }
}

pub(super) fn setup(options: &Options, binding: &Binding, paper: Size, settings: &Settings) -> Result<Setup> {
    let (is_bare, large_print) = (options.bare(), options.large_print());
    let mut page = leaf(binding, paper);
    if binding.has_page_numbers {
        page.height -= page_number_room(page, large_print);
    }
    let Length(margin) = options.margin();
    let margin = if binding.is_book { margin + OVERHANG } else { margin };
    if 2.0 * margin >= page.min_side() {
        return Err(RequestError::MarginTooWide { margin: margin / MM, across: page.min_side() / MM }
            .at(OptionId::Margin)
            .lacking(LackOfRoom::default()));
    }
    let is_american = (Paper::named(PaperSize::Letter).0.min_side() - paper.min_side()).abs() < 1.0;
    let colours = Colours::resolve(options).of_pages(binding.is_book);
    let palette = if options.colour() { Palette::COLOUR } else { Palette::GREY };
    let (language, pupils) =
        (options.language(), options.pupils.as_ref().map_or(&[][..], |pupils| &pupils.0));
    let is_a_pupils =
        |&other: &Language| other != language && pupils.iter().any(|pupil| pupil.language == Some(other));
    let OwnLook { instructions, style, key_style, is_classic, .. } = look(options);
    Ok(Setup {
        page,
        margin,
        per_page: binding.per_page,
        keys_per_page: binding.keys_per_page,
        key_style,
        style,
        palette: if colours.is_transparent { Palette { ground: Colour::WHITE, ..palette } } else { palette },
        language,
        phrases: options.phrases.clone().unwrap_or_default(),
        pupils_languages: Language::all().iter().copied().filter(is_a_pupils).collect(),
        spoken: None,
        is_described: options.format() != Format::Pdf || options.tagged != Some(false),
        is_american,
        large_print,
        omitted: omitted(options),
        bare_margin: is_bare.then(|| options.margin.unwrap_or(defaults::BARE_MARGIN).0),
        is_classic,
        is_book: binding.is_book,
        is_cut_up: !binding.is_book && !binding.booklet,
        footer: defaults::text(&options.footer).filter(|_| !is_bare),
        set_number: None,
        logo: options
            .logo
            .as_ref()
            .filter(|_| !is_bare)
            .map(|logo| logo.art().on(colours.paper()).map_err(|error| error.at(OptionId::Logo)))
            .transpose()?,
        instructions,
        link: options.link.as_ref().filter(|_| !is_bare).map(|Link(base)| format!("{base}/play/")),
        fonts: settings
            .fonts
            .clone()
            .setting_only_our_words(!options.may_hold_names())
            .with_book_face(is_classic)
            .for_chinese(language == Language::Chinese),
    })
}
