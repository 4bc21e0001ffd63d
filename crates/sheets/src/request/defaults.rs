//! What an option means when it is not given. The defaults of a maze are in its own folder, and its preset.

use std::sync::Arc;

use mazepress_base::geom::MM;

use crate::figure::{KeyStyle, Style, Theme};
use crate::locale::Language;
use crate::spec::paper::Length;
use crate::spec::value::{PerPage, Text};
use crate::spec::{Format, Keys, Look, Options, PaperSize, Preset, Stock, ZipFormat};

pub(crate) const PAPER: PaperSize = PaperSize::A4;
pub(crate) const MARGIN: Length = Length(12.0 * MM);
pub(super) const PER_PAGE: PerPage = PerPage(1);
pub(super) const KEYS_PER_PAGE_OF_A_BOOK: PerPage = PerPage(4);
/// This goes round a bare maze.
pub(super) const BARE_MARGIN: Length = Length(2.0 * MM);
pub(super) const STOCK: Stock = Stock::White;
pub(super) const KEYS: Keys = Keys::End;
pub(super) const KEY_STYLE: KeyStyle = KeyStyle::Fill;
pub(super) const STYLE: Style = Style::Walls;
/// This is for a kind that does not take its preset's theme.
pub(super) const THEME: Theme = Theme::Plain;
pub(super) const LANGUAGE: Language = Language::English;
pub(super) const FORMAT: Format = Format::Pdf;
pub(super) const PAGE: u32 = 1;
pub(super) const DPI: u32 = 300;
pub(super) const ZIP_FORMAT: ZipFormat = ZipFormat::Pdf;

pub(super) fn preset(options: &Options) -> &Arc<Preset> {
    options.preset.as_ref().unwrap_or(Preset::default_preset())
}

/// With no pupils to deal them to, each word of a list gets its sheet.
pub(super) fn count(options: &Options) -> u32 {
    let lists =
        [&options.word_list, &options.secret].into_iter().flatten().filter(|_| options.pupils.is_none());
    lists.map(|words| words.0.len() as u32).max().unwrap_or(1)
}

/// A switch is off unless it is given.
pub(crate) fn is_on(switch: Option<bool>) -> bool {
    switch == Some(true)
}

pub(super) fn is_classic(options: &Options) -> bool {
    options.look == Some(Look::Classic)
}

pub(super) fn text(text: &Option<Text>) -> Option<String> {
    text.clone().map(|Text(text)| text)
}
