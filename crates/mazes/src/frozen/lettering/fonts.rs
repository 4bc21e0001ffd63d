//! The fonts that word mazes are cut from.

use mazepress_fonts as fonts;

/// The first font that has all of a run of text is used for it, so even a font added at the end could
/// change a word that two of these now share.
pub(super) static LETTERING: [&fonts::Font; 16] = [
    &fonts::ANDIKA_BOLD,
    &fonts::ANDIKA,
    &fonts::NOTO_SANS,
    &fonts::ARABIC,
    &fonts::HEBREW,
    &fonts::DEVANAGARI,
    &fonts::THAI,
    &fonts::BENGALI,
    &fonts::TAMIL,
    &fonts::GURMUKHI,
    &fonts::GUJARATI,
    &fonts::ETHIOPIC,
    &fonts::ARMENIAN,
    &fonts::GEORGIAN,
    &fonts::MICRO_HEI,
    &fonts::EMOJI,
];

#[cfg(test)]
mod tests {
    use mazepress_base::hash::StableHash;

    #[test]
    fn the_fonts_and_their_order_are_those_of_the_first_release() {
        let hash =
            super::LETTERING.iter().fold(StableHash::of("fonts"), |hash, font| hash.bytes(font.bytes()));
        assert_eq!(hash.finish(), 0x7A33_E379_02FF_A268);
    }
}
