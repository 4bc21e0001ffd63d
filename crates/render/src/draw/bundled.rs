//! The fonts that ship with the program, and the order in which they are tried. Word mazes have a list of their own,
//! so this one may change.

use std::sync::{Arc, OnceLock};

use mazepress_fonts as files;
use unicode_script::{Script, UnicodeScript};

use super::face::is_invisible;
use super::{Face, Weight};

/// A Japanese name has at most this many characters, and one that has the second figure is seldom Chinese.
const LONGEST_NAME: usize = 7;
const LONG_NAME: usize = 4;

struct Bundled(&'static files::Font, OnceLock<Arc<Face>>);

impl Bundled {
    const fn new(font: &'static files::Font) -> Self {
        Self(font, OnceLock::new())
    }

    fn may_cover(&self, text: &str) -> bool {
        text.chars().all(|character| is_invisible(character) || self.0.may_have(character))
    }

    fn face(&self) -> &Arc<Face> {
        self.1.get_or_init(|| Face::read(Arc::new(self.0.bytes()), 0).expect("the bundled fonts are sound"))
    }
}

/// The classic look prefers these, which are in the order of the weights.
static BOOK: [Bundled; 2] = [Bundled::new(&files::CHARIS), Bundled::new(&files::CHARIS_BOLD)];
static BOLD: [Bundled; 3] = [
    Bundled::new(&files::ANDIKA_BOLD),
    Bundled::new(&files::ARABIC_BOLD),
    Bundled::new(&files::DEVANAGARI_BOLD),
];
static REGULAR: [Bundled; 19] = [
    Bundled::new(&files::ANDIKA),
    Bundled::new(&files::NOTO_SANS),
    Bundled::new(&files::ARABIC),
    Bundled::new(&files::HEBREW),
    Bundled::new(&files::DEVANAGARI),
    Bundled::new(&files::THAI),
    Bundled::new(&files::BENGALI),
    Bundled::new(&files::TAMIL),
    Bundled::new(&files::GURMUKHI),
    Bundled::new(&files::GUJARATI),
    Bundled::new(&files::ETHIOPIC),
    Bundled::new(&files::ARMENIAN),
    Bundled::new(&files::GEORGIAN),
    Bundled::new(&files::TELUGU),
    Bundled::new(&files::KANNADA),
    Bundled::new(&files::MALAYALAM),
    Bundled::new(&files::SINHALA),
    Bundled::new(&files::KHMER),
    Bundled::new(&files::MYANMAR),
];
static CHINESE: Bundled = Bundled::new(&files::MICRO_HEI);
static JAPANESE: Bundled = Bundled::new(&files::MOTOYA);
static EMOJI: Bundled = Bundled::new(&files::EMOJI);

pub(super) fn emoji_face() -> &'static Arc<Face> {
    EMOJI.face()
}

/// Lists those that may have all of a text. No other is read.
pub(super) fn in_order(
    text: &str,
    weight: Weight,
    is_book: bool,
    is_japanese: bool,
) -> impl Iterator<Item = &'static Arc<Face>> {
    let book = is_book.then_some(&BOOK[weight as usize]);
    let bold = BOLD.iter().filter(move |_| weight == Weight::Bold);
    let last = if is_japanese { [&JAPANESE, &CHINESE, &EMOJI] } else { [&CHINESE, &EMOJI, &JAPANESE] };
    book.into_iter()
        .chain(bold)
        .chain(&REGULAR)
        .chain(last)
        .filter(|font| font.may_cover(text))
        .map(Bundled::face)
}

pub(super) fn has_kana(text: &str) -> bool {
    !text.is_ascii()
        && text.chars().any(|letter| matches!(letter.script(), Script::Hiragana | Script::Katakana))
}

/// Japan and China draw many of the same characters differently. A name with no kana is taken for Japanese if it is
/// longer than Chinese names are, if its surname is, or if it has a character that only Japan uses.
pub(super) fn is_japanese_name(text: &str) -> bool {
    let letters = || text.chars().filter(|&letter| letter != ' ');
    if !letters().all(|letter| letter.script() == Script::Han)
        || !(2..=LONGEST_NAME).contains(&letters().count())
    {
        return false;
    }
    let has_long_surname = text.split_once(' ').is_some_and(|(surname, _)| surname.chars().count() > 1);
    let is_only_japanese = |letter: char| !is_common_in_chinese(letter);
    (letters().count() >= LONG_NAME || has_long_surname || letters().any(is_only_japanese))
        && JAPANESE.face().covers(text)
}

/// Whether it is among the everyday characters of GB 2312 or of Big5, which their later extensions surround.
fn is_common_in_chinese(letter: char) -> bool {
    let text = letter.to_string();
    let bytes = |encoding: &'static encoding_rs::Encoding| encoding.encode(&text).0.into_owned();
    matches!(bytes(encoding_rs::GBK)[..], [0xB0..=0xF7, 0xA1..=0xFE])
        || matches!(bytes(encoding_rs::BIG5)[..], [0xA4..=0xC5 | 0xC9..=0xF9, _])
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use skrifa::{FontRef, MetadataProvider};

    use crate::draw::{Fonts, Weight};

    #[test]
    fn each_font_lists_just_the_pages_that_it_has() {
        let page = |code: u32| code >> 8;
        for font in mazepress_fonts::ALL {
            let map = FontRef::from_index(font.bytes(), 0).unwrap().charmap();
            let real: BTreeSet<u32> =
                map.mappings().filter(|pair| pair.1.to_u32() != 0).map(|pair| page(pair.0)).collect();
            let listed = ('\0'..=char::MAX).step_by(256).filter(|&own| font.may_have(own));
            assert_eq!(BTreeSet::from_iter(listed.map(u32::from).map(page)), real, "{}", font.file);
        }
    }

    #[test]
    fn names_of_south_and_south_east_asia_need_no_font_of_the_system() {
        for name in ["శ్రీనివాస్", "ನಂದಿನಿ", "അഞ്ജലി", "නිමාලි", "សុខា", "အောင်"]
        {
            assert!(Fonts::default().loaded_face(name, Weight::Bold).is_some(), "{name}");
        }
    }

    #[test]
    fn a_japanese_name_has_japanese_forms_and_a_chinese_one_does_not() {
        let is_japanese = |name: &str, fonts: &Fonts| {
            let line = fonts.line(name, Weight::Bold).unwrap();
            line.runs.iter().filter(|run| run.glyphs.len() > 1).all(|run| run.face.name.starts_with("Motoya"))
        };
        let (usual, chinese) = (Fonts::default(), Fonts::default().for_chinese(true));
        assert!(
            ["佐藤直子", "山田 直", "渡辺 さくら", "中沢桜"].iter().all(|name| is_japanese(name, &usual))
        );
        assert!(!["王芳", "李小明", "陳美玲", "欧阳娜娜"].iter().any(|name| is_japanese(name, &usual)));
        assert!(!is_japanese("小小火箭", &chinese) && is_japanese("田中あい", &chinese));
    }
}
