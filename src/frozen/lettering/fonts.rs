//! The fonts that word mazes are cut from. Pages use the same files, so they are in the program once.

pub(crate) static ANDIKA_BOLD: &[u8] = include_bytes!("../../../fonts/Andika-Bold.ttf");
pub(crate) static ANDIKA: &[u8] = include_bytes!("../../../fonts/Andika-Regular.ttf");
pub(crate) static NOTO_SANS: &[u8] = include_bytes!("../../../fonts/NotoSans-Regular.ttf");
pub(crate) static ARABIC: &[u8] = include_bytes!("../../../fonts/NotoSansArabic-Regular.ttf");
pub(crate) static HEBREW: &[u8] = include_bytes!("../../../fonts/NotoSansHebrew-Regular.ttf");
pub(crate) static DEVANAGARI: &[u8] = include_bytes!("../../../fonts/NotoSansDevanagari-Regular.ttf");
pub(crate) static THAI: &[u8] = include_bytes!("../../../fonts/NotoSansThai-Regular.ttf");
pub(crate) static BENGALI: &[u8] = include_bytes!("../../../fonts/NotoSansBengali-Regular.ttf");
pub(crate) static TAMIL: &[u8] = include_bytes!("../../../fonts/NotoSansTamil-Regular.ttf");
pub(crate) static GURMUKHI: &[u8] = include_bytes!("../../../fonts/NotoSansGurmukhi-Regular.ttf");
pub(crate) static GUJARATI: &[u8] = include_bytes!("../../../fonts/NotoSansGujarati-Regular.ttf");
pub(crate) static ETHIOPIC: &[u8] = include_bytes!("../../../fonts/NotoSansEthiopic-Regular.ttf");
pub(crate) static ARMENIAN: &[u8] = include_bytes!("../../../fonts/NotoSansArmenian-Regular.ttf");
pub(crate) static GEORGIAN: &[u8] = include_bytes!("../../../fonts/NotoSansGeorgian-Regular.ttf");
pub(crate) static MICRO_HEI: &[u8] = include_bytes!("../../../fonts/wqy-microhei.ttc");
pub(crate) static EMOJI: &[u8] = include_bytes!("../../../fonts/NotoEmoji-Regular.ttf");

/// The first font that has all of a run of text is used for it, so even a font added at the end could
/// change a word that two of these now share.
pub(super) static LETTERING: [&[u8]; 16] = [
    ANDIKA_BOLD,
    ANDIKA,
    NOTO_SANS,
    ARABIC,
    HEBREW,
    DEVANAGARI,
    THAI,
    BENGALI,
    TAMIL,
    GURMUKHI,
    GUJARATI,
    ETHIOPIC,
    ARMENIAN,
    GEORGIAN,
    MICRO_HEI,
    EMOJI,
];

#[cfg(test)]
mod tests {
    use crate::frozen::rng::StableHash;

    #[test]
    fn the_fonts_and_their_order_are_those_of_the_first_release() {
        let hash = super::LETTERING.iter().fold(StableHash::of("fonts"), |hash, font| hash.bytes(font));
        assert_eq!(hash.finish(), 0x7A33_E379_02FF_A268);
    }
}
