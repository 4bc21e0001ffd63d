//! What is said of a job as a whole, and of its limits.

use mazepress_base::message::{LevelName, Quoted};

mazepress_base::errors! {
    pub(crate) enum JobError {
        NoRandomNumber { cause: String } = Io, "the system gave no random number: {cause}", "Give a seed.";
        LimitTooHigh { wanted: u64, most: u64 } = OverLimit,
            "{wanted} is over the highest limit, which is {most}", "Give {most} or less.";
        NoSuchPage { page: u32, pages: u32 } = Invalid,
            "there is no page {page}: the job has {pages}",
            "Give a page from 1 to {pages}." => "no-such-page"(pages);
        TooManyPixels { megapixels: u64, most: f64, scope: String, advice: String } = OverLimit,
            "{megapixels} megapixels is over the limit of {most} {scope}", "{advice}" => "too-much-work";
        NotAMazesCode { code: String } = Invalid,
            "the code {code} is not a maze's", "Print it with a job instead.";
        TooManyEarlierRounds = OverLimit,
            "these puzzles are checked against those of every earlier round, which are too many",
            "Start again from round 1, with another seed." => "too-late";
        TooManySheets { sheets: u64, most: u64 } = OverLimit,
            "{sheets} sheets is over the limit of {most}",
            "Split it into jobs of at most {most} sheets." => "too-many-sheets"(sheets, most);
        PastTheLastNumber = OverLimit,
            "the sheets' numbers would run past nine digits", "Use another seed." => "too-late";
        TooManyDesigns { most: u64 } = OverLimit,
            "the job has more than the limit of {most} different sizes and shapes",
            "Split it into smaller jobs." => "too-much-work";
        PastTheLastDay = Invalid, "the days run past the year 9999", "Start earlier." => "too-late";
        TooManyCellsForOne { total: u64, most: u64 } = OverLimit,
            "{total} cells in all is over the limit of {most}", "Use a smaller maze." => "too-much-work";
        TooManyCells { total: u64, limit: u64, most: u64 } = OverLimit,
            "{total} cells in all is over the limit of {limit}",
            "Ask for at most {most} sheets like these at a time." => "fewer-sheets-like-these"(most);
        DoesNotRise { from: LevelName, to: LevelName } [preset] = Conflict,
            "{to} is below {from}, where the sheets begin",
            "Rise to a level above {from}, or give a lower {preset}, such as starter." => "does-not-rise"(from, to);
        NoKeysToPrint [keys] = Conflict,
            "pencil roads and letters to write have no keys", "Leave out {keys}." => "no-keys-to-print";
        CodesAndPupils { codes: usize, pupils: usize } = Conflict,
            "there are {codes} codes and {pupils} pupils, which are paired in order",
            "Give one code for each pupil, or leave out the class list." => "codes-and-pupils"(codes, pupils);
        CodeOfNamesakes { code: String } = Conflict,
            "the code {code} is of a name that several pupils have",
            "Give just the pupils whose sheets are wanted, in the order of their codes." => "code-of-namesakes";
    }
}

mazepress_base::warnings! {
    pub(crate) enum JobWarning {
        RudeRoute = RudeWord,
            "the letters on one sheet's route line up into a rude word; make a new sheet in its place"
            => "rude-route";
        AlreadyRisen { to: LevelName } = NoEffect,
            "sheets that begin at {to} or above stay at their level" => "already-risen"(to);
        OnePage { pages: u32 } [page] = OnePage,
            "an image holds one page, so this is page 1 of {pages}; choose another with {page}, or get all in a zip";
        UnevenShapes { least: u64, words: String, short: Quoted, most: u64, long: Quoted } = BandMissed,
            "different shapes cannot all have even routes and forks: a route may have as few as {least} {words} \
             for {short}, and as many as {most} for {long}";
    }
}

mazepress_base::phrases! {
    pub(crate) enum JobPhrase {
        OthersMiss { promises: String }, "Other sheets lack {promises}";
    }
}
