//! What a job settles about its pages before any is made.

use std::borrow::Cow;
use std::sync::Arc;

use mazepress_base::error::{Error, LackOfRoom, Result};
use mazepress_base::geom::{Rect, Size};
use mazepress_base::keyword::Keyword;
use mazepress_base::statement::Cure;
use mazepress_render::draw::{Fonts, Line, SMALLEST_TYPE, Spoken, Weight};

use crate::figure::{KeyStyle, Logo, Palette, Style};
use crate::locale::{Language, OwnPhrases, Phrase, TAG, Words};
use crate::messages::PageError;

/// No text in large print is smaller than this.
pub(crate) const LARGE_PRINT: f64 = 18.0;
/// Type has its usual sizes in a space of this area, which is A4 inside its margins.
const USUAL_AREA: f64 = 527.0 * 774.0;
/// Type grows as this power of the area, which is more slowly than the sides do.
const TYPE_GROWTH: f64 = 0.34;
/// A margin counts as wide if this many of it would not fit across the page.
const WIDE_MARGINS_ACROSS: f64 = 5.0;

#[derive(Clone)]
pub struct Setup {
    /// In a booklet, a page is half a side of the paper. It leaves out the room for a gutter and a page number.
    pub page: Size,
    pub(crate) margin: f64,
    pub(crate) per_page: u32,
    pub keys_per_page: u32,
    pub(crate) key_style: KeyStyle,
    /// Where this is `None`, each maze has the style that suits it.
    pub style: Option<Style>,
    pub palette: Palette,
    pub language: Language,
    pub(crate) phrases: OwnPhrases,
    /// Some sheets are in these other languages, so every card has room for their words.
    pub(crate) pupils_languages: Arc<[Language]>,
    /// A pupil's own language is marked in the PDF.
    pub(crate) spoken: Spoken,
    /// A PDF with no tags has no place for a maze's description.
    pub(crate) is_described: bool,
    /// Whether the paper is North American, which decides how English writes a date.
    pub(crate) is_american: bool,
    pub(crate) large_print: bool,
    pub(crate) omitted: Omitted,
    /// A bare puzzle's page is cropped to it, with this margin.
    pub(crate) bare_margin: Option<f64>,
    pub(crate) is_classic: bool,
    pub(crate) is_book: bool,
    /// Cards have guides for cutting, unless their pages are folded or bound.
    pub(crate) is_cut_up: bool,
    pub(crate) footer: Option<String>,
    /// Keys bear the job's seed, so that a teacher can make the same sheets again.
    pub(crate) set_number: Option<String>,
    pub logo: Option<Logo>,
    pub(crate) instructions: Option<String>,
    /// A QR code puts this address before a maze's code.
    pub link: Option<String>,
    pub fonts: Fonts,
}

/// Each part of a pack may have its own of these.
#[derive(Clone, PartialEq)]
pub(crate) struct OwnLook {
    pub(crate) instructions: Option<String>,
    pub(crate) style: Option<Style>,
    pub(crate) key_style: KeyStyle,
    pub(crate) is_classic: bool,
    /// Whether the Name line is left out, and the Date line.
    pub(crate) omits_lines: [bool; 2],
}

/// These parts of a sheet are left out, and the puzzle has their room.
#[derive(Clone, Copy, Default)]
pub(crate) struct Omitted {
    /// Small ones take their place.
    pub(crate) large_pictures: bool,
    /// If just one of these two lines is left, it shares the title's row where it can.
    pub name: bool,
    pub date: bool,
    pub title: bool,
    pub(crate) instruction: bool,
    /// This shows the instruction to a child who cannot read it.
    pub(crate) model: bool,
    /// A key has these two in the places of a sheet's title and instruction.
    pub(crate) key_title: bool,
    pub(crate) legend: bool,
    pub level: bool,
    pub number: bool,
    pub code: bool,
    pub(crate) check_word: bool,
    /// The number and the code, which are for the teacher, then have their usual size.
    pub(crate) large_footer: bool,
}

/// Sizes of type, in points.
#[derive(Clone, Copy)]
pub(crate) struct TypeSizes {
    pub title: f64,
    pub body: f64,
    /// This is the body's size without large print.
    pub(super) usual_body: f64,
    pub(crate) small: f64,
    /// A long text may shrink this far before it takes more lines.
    pub(super) smallest: f64,
}

impl Setup {
    pub(crate) fn with_look(&self, look: &OwnLook) -> Self {
        let OwnLook { instructions, style, key_style, is_classic, omits_lines: [name, date] } = look.clone();
        let (omitted, fonts) =
            (Omitted { name, date, ..self.omitted }, self.fonts.clone().with_book_face(is_classic));
        Self { instructions, style, key_style, is_classic, omitted, fonts, ..self.clone() }
    }

    /// Gives the page inside its margins.
    pub fn frame(&self) -> Rect {
        Rect::new(self.margin, self.margin, self.page.width - self.margin, self.page.height - self.margin)
    }

    pub fn is_sideways(&self) -> bool {
        self.page.width > self.page.height
    }

    pub(crate) fn type_sizes(&self, space: Size) -> TypeSizes {
        let scale = libm::pow(space.area().abs() / USUAL_AREA, TYPE_GROWTH).clamp(0.42, 8.0);
        let in_half_points = |usual: f64| (usual * scale * 2.0).round() / 2.0;
        let floor = |usual: f64| if self.large_print { LARGE_PRINT } else { usual };
        TypeSizes {
            title: in_half_points(26.0).max(if self.large_print { LARGE_PRINT * 1.3 } else { 11.0 }),
            body: in_half_points(13.0).max(floor(7.5)),
            usual_body: in_half_points(13.0).max(7.5),
            small: in_half_points(9.5).max(floor(SMALLEST_TYPE)),
            smallest: in_half_points(6.5).max(floor(SMALLEST_TYPE)),
        }
    }

    pub fn words(&self) -> Words<'_> {
        Words {
            language: self.language,
            own: self.phrases.0.as_deref().unwrap_or_default(),
            is_american: self.is_american,
        }
    }

    pub fn say(&self, phrase: Phrase) -> &str {
        self.words().say(phrase)
    }

    /// Gives the setup of a sheet in this language. The user's own phrases are for the job's language alone.
    pub(crate) fn speaking(&self, language: Language) -> Cow<'_, Self> {
        if language == self.language {
            return Cow::Borrowed(self);
        }
        let fonts = self.fonts.clone().for_chinese(language == Language::Chinese);
        Cow::Owned(Self {
            language,
            phrases: OwnPhrases::default(),
            spoken: Some(language.name()),
            fonts,
            ..self.clone()
        })
    }

    pub(crate) fn in_each_language(&self) -> impl Iterator<Item = Cow<'_, Self>> {
        [&self.language].into_iter().chain(&*self.pupils_languages).map(|&language| self.speaking(language))
    }

    /// Gives the most ems that a phrase takes in any of the job's languages.
    pub(super) fn widest(&self, phrase: Phrase, weight: Weight) -> Result<f64> {
        let widen = |most: f64, variant: Cow<'_, Self>| {
            Ok(variant.fonts.line(variant.say(phrase), weight)?.width.max(most))
        };
        self.in_each_language().try_fold(0.0, widen)
    }

    /// Gives the number of an item in a list, with its stop on the side of the item.
    pub(crate) fn item_number(&self, number: usize) -> Line {
        let text = if self.language.is_right_to_left() { format!(".{number}") } else { format!("{number}.") };
        self.fonts.plain(&text, Weight::Bold)
    }

    /// Gives the language of a text that no phrase of the user's can replace.
    pub(crate) fn spoken_by_us(&self) -> Spoken {
        Some(self.language.name()).filter(|&tag| self.spoken.is_some() || tag != self.words().tag())
    }

    /// Gives the language of a text that is made of fixed words. It is the user's own only if it begins as one of their phrases.
    pub(crate) fn spoken_in(&self, text: &str) -> Spoken {
        let begins = |phrase: &String| phrase.split('#').next().is_some_and(|start| text.starts_with(start));
        let is_own = self.words().own.iter().any(|(name, phrase)| *name != TAG && begins(phrase));
        if is_own { self.spoken } else { self.spoken_by_us() }
    }

    /// The user's own instruction is in the job's language, whatever the sheet's is.
    pub(super) fn spoken_in_instruction(&self, text: &str) -> Spoken {
        self.spoken_in(text).filter(|_| self.instructions.is_none())
    }

    pub(crate) fn numbered(&self, phrase: Phrase, number: u32) -> String {
        format!("{} {number}", self.say(phrase))
    }

    /// Gives the words that tell a key's set number.
    pub(crate) fn set_label(&self) -> Option<String> {
        Some(format!("{} {}", self.say(Phrase::Set), self.set_number.as_ref()?))
    }

    pub(crate) fn is_bare(&self) -> bool {
        self.bare_margin.is_some()
    }

    /// Gives the same look for a bare puzzle in a space of this size.
    pub fn bare(&self, page: Size) -> Self {
        let omitted = Omitted {
            name: true,
            date: true,
            title: true,
            instruction: true,
            model: true,
            key_title: true,
            legend: true,
            level: true,
            number: true,
            code: true,
            ..Omitted::default()
        };
        let (footer, logo, link) = Default::default();
        Self {
            page,
            margin: 0.0,
            per_page: 1,
            keys_per_page: 1,
            omitted,
            bare_margin: Some(0.0),
            footer,
            logo,
            link,
            ..self.clone()
        }
    }

    pub(crate) fn has_wide_margin(&self) -> bool {
        self.margin > self.page.min_side() / WIDE_MARGINS_ACROSS
    }

    /// Gives the error for a page with no room on it. The job that fails finds out what would cure it.
    pub(crate) fn no_room(&self, what: &str) -> Error {
        let margin = self.has_wide_margin().then_some(Cure::SmallerMargin);
        let fewer = (self.per_page > 1).then_some(Cure::FewerOnAPage);
        Error::from(PageError::NoRoom { what: what.into() })
            .cured_by(
                [Some(Cure::LargerPaper), margin, fewer, Some(Cure::ShorterTexts)].into_iter().flatten(),
            )
            .at(if self.has_wide_margin() { "margin" } else { "paper" })
            .lacking(LackOfRoom::default())
    }

    /// Lists the changes that give each puzzle more room.
    pub(crate) fn cures(&self) -> impl Iterator<Item = Cure> + use<> {
        (self.per_page > 1).then_some(Cure::FewerOnAPage).into_iter().chain([Cure::LargerPaper])
    }
}

#[cfg(test)]
impl Setup {
    /// Gives an A4 page with nothing out of the ordinary.
    pub(crate) fn a4() -> Self {
        Self {
            page: Size::new(595.0, 842.0),
            margin: 34.0,
            per_page: 1,
            keys_per_page: 1,
            key_style: KeyStyle::Fill,
            style: None,
            palette: Palette::GREY,
            language: Language::English,
            phrases: OwnPhrases::default(),
            pupils_languages: Arc::default(),
            spoken: None,
            is_described: true,
            is_american: false,
            large_print: false,
            omitted: Omitted::default(),
            bare_margin: None,
            is_classic: false,
            is_book: false,
            is_cut_up: true,
            footer: None,
            set_number: None,
            logo: None,
            instructions: None,
            link: None,
            fonts: Fonts::default(),
        }
    }
}
