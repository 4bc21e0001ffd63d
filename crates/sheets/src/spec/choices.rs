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
    /// A ready-made half term: six weeks of morning work for children of these ages.
    pub ReadyPlan {
        Ages4To5 = "ages-4-5", Ages5To6 = "ages-5-6", Ages6To7 = "ages-6-7", Ages7To8 = "ages-7-8",
        Ages8To9 = "ages-8-9", Ages9To10 = "ages-9-10", Ages10To11 = "ages-10-11", Ages11To12 = "ages-11-12",
        Ages12To13 = "ages-12-13",
    }
);
keywords!(
    /// Whether a pupil's own level replaces each part's, or moves it as far as it is from the job's.
    pub OwnLevels { Replace = "replace", Shift = "shift" }
);
keywords!(
    /// A day on which there is school.
    pub SchoolDay { Monday = "monday", Tuesday = "tuesday", Wednesday = "wednesday", Thursday = "thursday", Friday = "friday" }
);
keywords!(
    /// What each file in a zip holds.
    pub ZipBy { Sheet = "sheet", Pupil = "pupil", Round = "round" }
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
    /// How a book's cover looks. `Plain` is the author's own picture, with nothing over it.
    pub CoverDesign {
        Sunburst = "sunburst", Meadow = "meadow", Patchwork = "patchwork", Labyrinth = "labyrinth", Frame = "frame", Plain = "plain",
    }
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
