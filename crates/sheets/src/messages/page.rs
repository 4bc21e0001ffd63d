//! What is said of the room on a page, and of what is printed there.

use mazepress_base::message::LevelName;

mazepress_base::errors! {
    pub(crate) enum PageError {
        GutterTooWide = NoRoom, "the gutter leaves nothing of the page", "Use a smaller one." => "gutter-too-wide";
        WordsCannotBeBare [hide] = Conflict,
            "a lesson or a tile puzzle has pages of words, so it cannot be bare",
            "Use {hide}, or ask for a maze." => "bare-lesson";
        LinkRefused = Conflict,
            "a link needs a maze that can be played from its code alone",
            "Leave out the link, or the mask, word, secret, skill, rule, coding task or tile puzzle." => "link-refused";
        ImprintTooLong = OverLimit, "the imprint does not fit on its page", "Shorten it." => "does-not-fit";
        BlurbTooLong { letters: usize, fitting: usize } = OverLimit,
            "the blurb does not fit on the back cover",
            "Cut it from {letters} characters to about {fitting}, or use a larger trim." => "does-not-fit";
        CorridorsTooNarrow { columns: u32, rows: u32, width: f64, least: f64 } = OverLimit,
            "at {columns}x{rows} the corridors would be about {width:.2} mm wide, under the limit of {least} mm"
            => "corridors-too-narrow";
        NoRoom { what: String } = NoRoom, "the page has no room for {what}" => "no-room";
    }
}

mazepress_base::warnings! {
    pub(crate) enum PageWarning {
        CoarseCover { dpi: f64, width: u32, height: u32 } = PrintRule,
            "the cover's picture has {dpi:.0} pixels to the inch, and will print blurred; make it {width} by {height} pixels"
            => "coarse-cover"(width, height);
        CoarseCoverOfAnotherShape { dpi: f64, percent: f64, width: u32, height: u32 } = PrintRule,
            "the cover's picture has {dpi:.0} pixels to the inch, and will print blurred, and {percent:.1}% of it is cut \
             off; make it {width} by {height} pixels" => "coarse-cover"(width, height);
        CoverOfAnotherShape { percent: f64, width: u32, height: u32 } = PrintRule,
            "the cover's picture is not the shape of the cover with its bleed, so {percent:.1}% of it is cut off, and the \
             printer trims 0.125 in more from each outer edge; make it {width} by {height} pixels"
            => "cover-of-another-shape"(width, height);
        CoarseLogo { dpi: f64, least: f64 } = PrintRule,
            "the logo prints at {dpi:.0} dpi, and KDP needs at least {least}; use a larger picture or an SVG"
            => "coarse-logo"(dpi);
        TrimRefused { narrowest: f64, widest: f64, shortest: f64, tallest: f64 } = PrintRule,
            "KDP takes a trim of {narrowest} to {widest}in wide and {shortest} to {tallest}in tall"
            => "trim-refused";
        BookTooThin { pages: u32, least: u32 } = PrintRule,
            "the book has {pages} pages, and KDP needs at least {least}; add mazes"
            => "book-too-thin"(pages, least);
        BookTooThick { pages: u32, most: u32 } = PrintRule,
            "the book has {pages} pages, and KDP takes at most {most} of this trim and stock; split it"
            => "book-too-thick"(pages, most);
        NarrowGutter { pages: u32, length: String } = PrintRule,
            "for {pages} pages, KDP needs a gutter of at least {length}" => "narrow-gutter"(length);
        NarrowMargin { length: String } = PrintRule,
            "KDP needs a margin of at least {length}" => "narrow-margin"(length);
        FewerKeys { asked: u32, given: u32 } = KeysReduced,
            "{asked} keys to a page would be too small to read, so they go {given} to a page"
            => "fewer-keys"(asked, given);
        LargePrintShrinks { percent: f64 } = SmallCorridor,
            "large type takes room from the maze, which is {percent}% smaller" => "large-print-shrinks"(percent);
        SmallKeyMarks = SmallCorridor,
            "the marks on a key are small, and any numbers that would not fit are left out" => "small-key-marks";
        SmallLabels { points: f64, level: LevelName } = SmallCorridor,
            "the labels are of {points:.0} points, which is small for {level}" => "small-labels"(level);
        NarrowCorridors { width: f64, level: LevelName } = SmallCorridor,
            "the corridors are {width:.1} mm wide, which is narrow for {level}"
            => "narrow-corridors"(width, level);
        SparePaper { own: usize, shared: usize } [order] = SparePaper,
            "each pupil has pages of their own, which takes {own}; with {order} round they would share {shared}, \
             to be cut apart" => "spare-paper"(own, shared);
        NameLeftBlank = BlankLeft, "{{name}} is left as a blank, since there are no pupils" => "name-left-blank";
        DateLeftBlank [dates] = BlankLeft, "{{date}} is left as a blank; give {dates} to fill it in" => "date-left-blank";
    }
}

mazepress_base::phrases! {
    pub(crate) enum PagePhrase {
        TakesLargerPaper { largest: String, size: String },
            "{largest} That takes larger paper: about {size} would fit on this page." => "size-would-fit"(size);
        SizeOrChanges { size: String, changes: String },
            "About {size} would fit. Or {changes}." => "size-would-fit"(size);
        SizeOrPaper { size: String },
            "About {size} would fit. Or use much larger paper." => "size-would-fit"(size);
        MarginIsNotEnough { changes: String }, "{changes}. A smaller margin would not be enough.";
        Changes { changes: String }, "{changes}.";
    }
}
