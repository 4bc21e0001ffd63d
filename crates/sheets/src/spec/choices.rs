//! The choices of options that belong to no lower module.

use mazepress_base::keyword::keywords;
pub use mazepress_mazes::frozen::Lesson;
pub use mazepress_presets::Level;

keywords!(
    /// Whether a shape keeps its true edge, or is a staircase of whole cells.
    pub Edge { Smooth = "smooth", Stepped = "stepped" }
);
keywords!(
    /// The stroke that pencil roads practise. `Series` climbs through them all.
    pub Pencil {
        Series = "series", Lines = "lines", Waves = "waves", Zigzags = "zigzags", Bumps = "bumps",
        Steps = "steps", Loops = "loops", Spirals = "spirals",
    }
);
keywords!(
    /// Where the answer keys go.
    pub Keys { End = "end", After = "after", Only = "only", None = "none" }
);
keywords!(
    /// Whether each pupil's sheets are together, or each round's.
    pub Order { Pupil = "pupil", Round = "round" }
);
keywords!(
    /// A piece of a sheet that can be left out.
    pub Piece {
        Title = "title", Name = "name", Date = "date", Instructions = "instructions",
        Pictures = "pictures", Level = "level", Number = "number", Code = "code", CheckWord = "check-word",
    }
);
keywords!(
    /// Who the pages are for. `Classic` suits adults.
    pub Look { School = "school", Classic = "classic" }
);
keywords!(
    /// Which of a book's two files is made.
    pub Book { Interior = "interior", Cover = "cover" }
);
keywords!(
    /// The paper that a book is printed on, which decides the width of its spine.
    pub Stock { White = "white", Cream = "cream", PremiumColour = "premium-colour" }
);
keywords!(
    /// The kind of file that a job writes. `Json` is the manifest.
    pub Format { Pdf = "pdf", Svg = "svg", Png = "png", Json = "json", Zip = "zip" }
);
keywords!(
    /// The kind of file in a zip.
    pub ZipFormat { Pdf = "pdf", Svg = "svg", Png = "png" }
);

impl Format {
    #[doc(hidden)]
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Pdf => "application/pdf",
            Self::Svg => "image/svg+xml",
            Self::Png => "image/png",
            Self::Json => "application/json",
            Self::Zip => "application/zip",
        }
    }

    #[doc(hidden)]
    pub fn holds_one_page(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }
}
