//! What is said of options that cannot go together, or that do nothing.

use mazepress_base::message::{Message, OptionName, Quoted};

mazepress_base::errors! {
    pub(crate) enum RequestError {
        Rivals { first: OptionName, second: OptionName } = Conflict,
            "{first} and {second} cannot go together", "Keep one of them." => "cannot-go-together"(first, second);
        SpareBesideCodes { first: OptionName, second: OptionName } = Conflict,
            "{second} asks for new puzzles, since none of these codes needs it",
            "Leave it out to make the codes' own puzzles." => "cannot-go-together"(first, second);
        SidewaysBooklet [landscape] = Conflict,
            "a booklet's pages are upright, two to a sideways sheet", "Leave out {landscape}." => "booklet-sideways";
        BareBook [hide, book] = Conflict,
            "a book's mazes have numbers and margins, so they cannot be bare",
            "Use {hide}, or leave out {book}." => "bare-book";
        BookAndBooklet = Conflict,
            "a book is bound, and a booklet is folded", "Keep one of them." => "book-or-booklet";
        KeysInABook = Conflict,
            "a book has its mazes first, and its solutions at the back", "Use end or none." => "keys-in-a-book";
        ZippedBook = Conflict, "a book is one file, and a zip has a file for each maze", "Use pdf.";
        BookForAClass [booklet] = Conflict,
            "a book has one reader",
            "Give one pupil, or use {booklet} to give each pupil their own." => "book-for-a-class";
        PlainCoverWithoutPicture [cover_picture] = Conflict,
            "a plain cover is only its picture, and there is none", "Give a {cover_picture}, or another design." => "cover-needs-picture";
        PieceOfABook = Conflict, "a book is printed whole", "Leave this out.";
        BareList = Conflict,
            "a list of answers has words, so it cannot be bare", "Use fill, route or hint." => "bare-list";
        ImageOfSeveralSheets [zip_format] = Conflict,
            "an image holds one page, and a pupil or a round may have several", "Use sheet, or leave out {zip_format}.";
        SharedId { id: Quoted, other: usize } = Conflict,
            "pupils[{other}] has the id {id} too", "Give each pupil an id of their own." => "shared-id"(id);
        NoDaysLeft { from: String } = Invalid,
            "this leaves no school day in the year from {from}", "Check the years of its dates." => "no-days-left"(from);
        NoSuchWeek { week: u32, weeks: u32 } = Invalid,
            "there is no week {week}: the job has {weeks}", "Give a week from 1 to {weeks}." => "no-such-week"(weeks);
        DayWithoutDates [dates] = Conflict,
            "the sheets have no dates", "Give {dates} as the whole job has it, or a round's number here." => "day-without-dates";
        NoSuchDay { day: String, first: String, last: String } = Invalid,
            "there are no sheets for {day}", "Give a school day from {first} to {last}." => "no-such-day"(first, last);
        MarginTooWide { margin: f64, across: f64 } = NoRoom,
            "a margin of {margin:.0} mm leaves nothing of a page {across:.0} mm across",
            "Use a smaller margin, or larger paper." => "margin-too-wide";
        OnlyWithoutPupils = Conflict,
            "this picks from the pupils, and there are none", "Give the whole class list too." => "names-needed";
        NoSuchPupil { text: Quoted, near: String } = Invalid,
            "no pupil is called {text}, or has that id", "{near}Spell it as the class list does." => "no-such-pupil"(text);
        WhichPupil { text: Quoted, one: Quoted, other: Quoted } = Invalid,
            "{text} could be {one} or {other}", "Give the whole name." => "which-pupil"(text, one, other);
    }
}

mazepress_base::warnings! {
    pub(crate) enum RequestWarning {
        NotNeededByCodes { option: OptionName, reason: Message } = NoEffect,
            "{option} has no effect: {reason}" => "code-needs-less";
        LowContrast { ink: String, paper: String, better: String } = LowContrast,
            "ink of {ink} is hard to see on {paper}; try {better}" => "low-contrast";
        BookWithoutSeed { seed: String } = NoSeed,
            "the interior and the cover need the same seed, and this book has none; give both the seed {seed}"
            => "book-without-number"(seed);
        LaterRunWithoutSeed = NoSeed,
            "with no seed these are new puzzles, which belong to no earlier run; give that run's seed"
            => "set-without-number";
        LevelsUnused { reason: Message } = NoEffect,
            "the pupils' levels have no effect: {reason}" => "pupil-levels-unused";
        WordsUnused { reason: Message } = NoEffect,
            "the pupils' words have no effect: {reason}" => "pupil-words-unused";
        SkillsUnused = NoEffect,
            "the pupils' skills have no effect: no sheet is a skill maze" => "pupil-skills-unused";
        SkillInNoPart = NoEffect,
            "a pupil's own skill has no effect where no part is of that skill" => "pupil-skills-unused";
        WordsLeftOver { used: usize, count: usize, things: String } = NoEffect,
            "only the first {used} of the {count} {things} are used, since there are no more puzzles"
            => "words-left-over"(used, count);
    }
}

mazepress_base::phrases! {
    pub(crate) enum RequestPhrase {
        DecidesAlone { option: OptionName }, "{option} alone decides the puzzle";
        CodeDecidesAlone, "a code alone decides its puzzle";
        NoCodeNeedsIt, "no code needs it";
        OneSheetForEachCode, "each code gives one sheet";
        EachPartHasItsOwn, "each part has its own";
        NoKeys, "no keys are printed" => "no-keys";
        KeysFollowEachPage, "each page of puzzles is followed by its own keys";
        OnlyKeys, "only keys are printed" => "only-keys";
        ZipHoldsFiles, "a zip holds a file for each puzzle and each key";
        NotASinglePage { format: String }, "only svg and png hold a single page, and this is {format}";
        NotPng, "only png has a resolution";
        NotAnImage, "only png and svg have a width in pixels; size sets the cells";
        NotPdf, "only a PDF has tags";
        OtherFormat { format: String }, "the format is {format}";
        NotABook [book], "this is not a book; add {book}" => "not-a-book";
        BookHasItsOwn, "a book has its own title page, and is printed on both sides";
        Bare, "a bare maze has its page to itself";
        PicturesHidden, "the pictures are hidden";
        InstructionsHidden, "the instructions are hidden";
        OneRound, "there is only one puzzle to climb over, so give a count" => "one-round";
        CopiesOfOne, "without pupils, same makes copies of one puzzle" => "one-round";
        NoDates, "the sheets have no dates" => "no-dates";
        NoDayIsSkipped, "none of those is a school day among the sheets' dates" => "no-day-is-skipped";
        NotAPack, "only the parts of a pack have their own";
        BookKeepsItsOrder, "a book has its parts in their order";
        TooLongForAList, "these keys are too long for a list";
        ListHasItsPage, "a list of answers has a page for each round";
        NoPupils, "there are no pupils";
        CodesKeepTheirOrder, "codes are printed in the order that they are given in";
        BoundByPupil, "each pupil's sheets are bound together";
        DailyHasADate, "a daily maze has its own date";
    }
}
