//! The languages, each of which is a folder of catalogues in `languages`.

use std::sync::OnceLock;

use mazepress_base::error::Result;
use mazepress_base::keyword::{Keyword, keywords};
use mazepress_mazes::frozen::skill::Alphabet;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::catalogue::Catalogue;
use super::phrases::Phrase;

keywords!(File { Sheets = "sheets", Stories = "stories", Skills = "skills", Families = "families", Mistakes = "mistakes", Descriptions = "descriptions", Lessons = "lessons", Tiles = "tiles", Pencil = "pencil", Puzzles = "puzzles", Page = "page", Script = "script", Messages = "messages" });

macro_rules! languages {
    ($($variant:ident = $tag:literal,)+) => {
        keywords!(
            /// The language of the fixed words on a page.
            pub Language { $($variant = $tag),+ }
        );

        /// Each language has its files in the order of `File`.
        static SOURCES: [[&str; File::ALL.len()]; Language::ALL.len()] =
            [$(languages!(@files $tag: "sheets" "stories" "skills" "families" "mistakes" "descriptions" "lessons" "tiles" "pencil" "puzzles" "page" "script" "messages")),+];
    };
    (@files $tag:literal: $($file:literal)+) => {
        [$(include_str!(concat!("../../languages/", $tag, "/", $file, ".ftl"))),+]
    };
}

languages! {
    English = "en",
    Spanish = "es",
    French = "fr",
    German = "de",
    Portuguese = "pt",
    Arabic = "ar",
    Hindi = "hi",
    Italian = "it",
    Polish = "pl",
    Turkish = "tr",
    Ukrainian = "uk",
    Chinese = "zh",
}

/// A browser's first engine is cut without `SOURCES`. This gives it a file, by a name such as `de/page`.
pub static SUPPLIER: OnceLock<fn(&str) -> Option<String>> = OnceLock::new();

#[doc(hidden)]
impl Language {
    #[inline(never)]
    pub(super) fn source(self, file: File) -> &'static str {
        SOURCES[self.index()][file.index()]
    }

    pub(super) fn catalogue(self, file: File) -> &'static Catalogue {
        static READ: [[OnceLock<Catalogue>; File::ALL.len()]; Language::ALL.len()] =
            [const { [const { OnceLock::new() }; File::ALL.len()] }; Language::ALL.len()];
        READ[self.index()][file.index()].get_or_init(|| {
            let supplied = SUPPLIER.get().and_then(|supply| supply(&format!("{self}/{}", file.name())));
            Catalogue::new(self.name(), supplied.map_or_else(|| self.source(file), |source| source.leak()))
        })
    }

    pub(crate) fn sheet_words(self) -> &'static Catalogue {
        self.catalogue(File::Sheets)
    }

    pub(crate) fn skill_words(self) -> &'static Catalogue {
        self.catalogue(File::Skills)
    }

    pub(crate) fn family_words(self) -> &'static Catalogue {
        self.catalogue(File::Families)
    }

    pub(crate) fn mistake_words(self) -> &'static Catalogue {
        self.catalogue(File::Mistakes)
    }

    pub(crate) fn descriptions(self) -> &'static Catalogue {
        self.catalogue(File::Descriptions)
    }

    pub fn lesson_words(self) -> &'static Catalogue {
        self.catalogue(File::Lessons)
    }

    pub(crate) fn tile_words(self) -> &'static Catalogue {
        self.catalogue(File::Tiles)
    }

    pub(crate) fn pencil_words(self) -> &'static Catalogue {
        self.catalogue(File::Pencil)
    }

    pub fn puzzle_words(self) -> &'static Catalogue {
        self.catalogue(File::Puzzles)
    }

    pub fn page_words(self) -> &'static Catalogue {
        self.catalogue(File::Page)
    }

    pub fn script_words(self) -> &'static Catalogue {
        self.catalogue(File::Script)
    }

    pub fn message_words(self) -> &'static Catalogue {
        self.catalogue(File::Messages)
    }

    /// Gives what its own speakers call it.
    pub fn own_name(self) -> &'static str {
        self.sheet_words().text("own-name")
    }

    pub fn say(self, phrase: Phrase) -> &'static str {
        self.sheet_words().text(phrase.name())
    }

    pub fn is_right_to_left(self) -> bool {
        self.sheet_words().text("direction") == "right-to-left"
    }

    pub(crate) fn alphabet(self) -> Alphabet {
        Alphabet::named(self.sheet_words().text("alphabet"))
            .expect("a test has found each language's alphabet")
    }

    /// Reads a tag, with or without its region, or a name in English or in the language itself, with or without its accents.
    pub fn from_name(text: &str) -> Result<Self> {
        let plain = |text: &str| {
            text.to_lowercase().nfd().filter(|&letter| !is_combining_mark(letter)).collect::<String>()
        };
        let name = plain(text.split('(').next().unwrap_or_default().trim());
        let is_named = |language: &Self| {
            let (english, others) = (format!("{language:?}"), language.sheet_words().list("other-names"));
            [english.as_str(), language.own_name()]
                .into_iter()
                .chain(others)
                .any(|known| plain(known) == name)
        };
        let by_tag = Self::parse(name.split(['-', '_']).next().unwrap_or_default());
        by_tag.or_else(|_| Self::ALL.iter().copied().find(is_named).map_or_else(|| Self::parse(text), Ok))
    }

    /// Gives a built-in preset's name in this language. Any other keeps its own.
    pub fn level(self, preset: &str) -> &str {
        if self == Self::English {
            return preset;
        }
        self.sheet_words().find(&format!("level-{}", preset.to_ascii_lowercase())).unwrap_or(preset)
    }

    /// Puts in the capitals that differ from those of most languages.
    pub(crate) fn ready_for_capitals(self, text: &str) -> String {
        if self == Self::Turkish { text.replace('i', "İ") } else { text.into() }
    }

    pub(crate) fn in_capitals(self, text: &str) -> String {
        self.ready_for_capitals(text).to_uppercase()
    }

    pub(crate) fn sentences(self, sentences: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let usual = self.sheet_words().text("between-sentences");
        sentences.into_iter().fold(String::new(), |text, next| {
            // A sentence of the user's may be in another script.
            let gap = if text.ends_with(|last: char| last.is_ascii()) { " " } else { usual };
            let gap = if text.is_empty() { "" } else { gap };
            text + gap + next.as_ref()
        })
    }

    pub fn list_of_phrases(self, phrases: &[&str]) -> String {
        phrases.join(self.sheet_words().text("between-long-items"))
    }

    /// In a list that runs from right to left each item is isolated, so that a sum still reads as it does in its box.
    pub(crate) fn list(self, items: &[impl AsRef<str>]) -> String {
        let has_commas = items.iter().any(|item| item.as_ref().contains(','));
        let [open, close] = if self.is_right_to_left() { ["\u{2068}", "\u{2069}"] } else { [""; 2] };
        let items: Vec<String> = items.iter().map(|item| [open, item.as_ref(), close].concat()).collect();
        let words = self.sheet_words();
        items.join(if has_commas { words.text("between-long-items") } else { words.text("between-items") })
    }
}
