//! What can go wrong with a font or a PDF.

mazepress_base::errors! {
    pub(crate) enum RenderError {
        NotAFont = BadFile, "this is not a font with outlines", "Give a .ttf, .otf or .ttc file.";
        MissingLetter { letter: char, code_point: u32 } = MissingGlyph,
            "no font has the character \"{letter}\" (U+{code_point:04X})",
            "Add a font that has it with --font FILE, or spell it another way." => "missing-letter"(letter);
        Unshapeable { cause: String } = Invalid,
            "the text could not be shaped: {cause}", "Spell it more simply." => "cannot-be-written";
        NotEmbedded { name: String } = Font, "the font {name} could not be embedded", "Use another font.";
        PdfTooLarge = OverLimit,
            "the PDF is over the format's limit of 10 GB", "Ask for fewer sheets." => "too-much-work";
    }
}
