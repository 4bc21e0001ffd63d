//! What can be wrong with one option's value.

use mazepress_base::message::{Message, Quoted};

const EXAMPLES: &str = "Write a phrase such as count 1-20, letter b, spell because friend, times 6 7 8, time quarters or \
    add fractions. mazepress skills lists them all.";

mazepress_base::errors! {
    pub enum ValueError {
        NoSuchPicture { word: Quoted, near: String, example: String } = Invalid,
            "there is no picture of {word}",
            "{near}Give one emoji, such as 🐸, or the name of an outline, such as {example}. mazepress outlines \
             lists them." => "no-such-picture"(word);
        BlankLogo = Invalid,
            "the logo is blank, or all white", "Use a version of it that shows on white paper." => "logo-unseen";
        LogoNotAPicture = BadFile, "this is not a picture", "Give an SVG, a PNG or a JPEG." => "not-a-picture";
        LogoIncomplete = Invalid,
            "the SVG has text or a linked picture, which would be missing from the page",
            "Convert its text to paths and embed its pictures, or export it as PNG." => "picture-incomplete";
        WhiteLogo = Invalid,
            "the logo has white lettering or shapes on a clear ground, which would be lost on this page",
            "Use the version of it that is meant for white paper." => "logo-unseen";
        EmptyFile = BadFile, "the file is empty", "Write one option to a line, such as size = \"20x30\".";
        TooManyEntries { most: u64 } = OverLimit,
            "the request is over the limit of {most} entries", "Split it into smaller jobs." => "list-too-long";
        BadJson { cause: String, advice: String } = BadFile, "the JSON cannot be read: {cause}", "{advice}";
        BadToml { line: usize, column: usize, cause: String, advice: String } = BadFile,
            "the TOML cannot be read at line {line}, column {column}: {cause}", "{advice}";
        NotALength { text: Quoted } = Invalid,
            "{text} is not a length from 0 to 5,000 mm",
            "Write it like 12mm, 1.5cm, 0.5in or 36pt." => "not-a-length";
        NotAPaper { text: Quoted, near: String, choices: String } = Invalid,
            "{text} is not a paper size",
            "{near}Give {choices}, or a size like 200x250mm or 8x10in." => "not-a-paper";
        PaperPastLimits { text: Quoted } = OverLimit,
            "{text} is outside the limits of 25 to 5,000 mm a side",
            "Give a size like 200x250mm." => "not-a-paper";
        NotAnEffort { text: Quoted } = Invalid,
            "{text} is not an effort", "Give a number of steps, 1 or more, or leave it out.";
        PresetWithoutSize = Invalid, "a preset needs a size", "Add one, such as size = \"12x16\".";
        PupilWithoutName = Invalid, "a pupil has no name", "Give each pupil a name." => "no-names";
        UnknownOption { advice: String } = UnknownOption, "there is no such option here", "{advice}";
        NotATable { example: String } = Invalid,
            "this is not a table of options", "Give names and values, such as {{\"{example}\": ...}}.";
        GivenTwice = Conflict, "this is given twice", "Keep one of them.";
        NotAList { example: String } = Invalid,
            "this takes a list", "In a job file or a JSON body, write it like [{example}].";
        TooManyInList { count: usize, most: usize } = OverLimit,
            "{count} entries are over the limit of {most}", "Split it into several jobs." => "list-too-long";
        NotAColour { text: Quoted, others: String } = Invalid,
            "{text} is not a colour", "Write it like #1a3c6e, or give {others}." => "not-a-colour";
        NotAnItem { example: &'static str } = Invalid,
            "this is neither a question nor a text that is right or wrong",
            "Write {example}." => "half-a-question";
        TooFewQuestions { found: Message, fewest: usize } = Invalid,
            "{found}",
            "Give at least {fewest} questions, and not all with one answer." => "too-few-questions"(fewest);
        TwoSortsOfItem = Conflict,
            "questions cannot go together with texts that are right or wrong",
            "Make a sheet of each." => "two-sorts-of-item";
        AskedTwice { text: Quoted, earlier: String } = Invalid,
            "{text} is also the question of {earlier}",
            "Keep one of them, since a question has one answer." => "asked-twice"(text);
        RightAndWrong { text: Quoted, earlier: String } = Invalid,
            "{text} is both right and wrong, here and in {earlier}",
            "Keep it on one side." => "right-and-wrong"(text);
        TooFewSorted { right: usize, wrong: usize, fewest: usize } = Invalid,
            "{right} right and {wrong} wrong are too few for a maze",
            "Give at least 1 right text and {fewest} wrong ones." => "too-few-sorted"(fewest);
        ListTooLong { most: u32 } = OverLimit,
            "the list is over the limit of {most} entries", "Shorten it." => "list-too-long";
        NoCode = Invalid, "there is no code in this", "Give the code from the foot of a sheet." => "code-needed";
        NoWord = Invalid,
            "there is no word in this", "Give words with commas between them, such as cat,dog." => "no-words";
        NothingToHide = Invalid, "there is nothing to hide in this", "Give a list such as name,date.";
        NotBase64 = Invalid,
            "this is not base64",
            "Give the bytes of an SVG, a PNG or a JPEG in base64. Only a job file or --logo can name a file."
            => "not-a-picture";
        NeitherPictureNorMarks { cause: Message } = BadFile,
            "{cause}", "Give a PNG, JPEG, WebP, GIF or SVG, or text of # and . marks." => "not-a-picture";
        BadDataAddress = Invalid,
            "the data: address cannot be read",
            "Write data:image/png;base64, and then the file in base64, on one line." => "not-a-picture";
        NumberTooLong { number: String } = Invalid,
            "{number} is too long a number to read exactly", "Put it in quotes.";
        NotOneValue = Invalid, "this takes one value, not a list or a table", "Give a single word or number.";
        NotASwitch { text: Quoted } = Invalid,
            "{text} is not true or false", "Write true or false." => "not-a-choice"(text);
        NumberTooLarge { text: String, most: u32, least: u32 } = OverLimit,
            "{text} is over the limit of {most}",
            "Give a whole number from {least} to {most}." => "whole-number"(least, most);
        NotAWholeNumber { text: Quoted, least: u32, most: u32 } = Invalid,
            "{text} is not a whole number from {least} to {most}",
            "Give a whole number from {least} to {most}." => "whole-number"(least, most);
        NotAShare { text: Quoted } = Invalid,
            "{text} is not a number from 0 to 1", "Give a share, such as 0.25." => "not-a-share";
        NotASize { text: Quoted } = Invalid,
            "{text} is not a size",
            "Give the width and height in cells, such as 20x30, each 1 or more." => "not-a-size";
        PhraseWithoutName { text: Quoted } = Invalid,
            "{text} does not say which phrase it replaces",
            "Write it like start=Dechrau,finish=Diwedd, or as a table." => "phrase-refused";
        EmptyPhrase { text: Quoted } [hide] = Invalid,
            "{text} is empty", "Give the words, or use {hide} to leave them out." => "phrase-refused";
        NotALanguageTag { text: Quoted } = Invalid,
            "{text} is not a language's tag", "Give one such as cy or pt-BR.";
        PhraseWithoutPlace { text: Quoted } = Invalid,
            "{text} has no single #", "Put one # where the number or the list goes." => "phrase-refused";
        NotASkill { text: Quoted, near: String } = Invalid,
            "{text} is not a skill that is known", "{near}{EXAMPLES}" => "not-a-skill";
        NoSuchVariant { text: Quoted, phrases: String } = Invalid,
            "{text} is not a skill that is known", "Give one of {phrases}." => "no-such-variant"(phrases);
        TooFewSpellings { fewest: usize } = Invalid,
            "spellings needs at least {fewest} different words",
            "Give them after it, as in spellings because friend people school Wednesday. For a route of letters, begin with \
             spell." => "too-few-spellings"(fewest);
        CannotMisspell { text: Quoted } = Invalid,
            "no likely misspelling can be made of {text}",
            "Leave it out, and give English words of the letters a to z. For a route of letters, begin with spell."
            => "cannot-misspell"(text);
        SkillNumberTooLarge { text: Quoted } = Invalid,
            "{text} is too large a number", "{EXAMPLES}" => "skill-numbers";
        SkillNumberBelowZero = Invalid, "a skill has no numbers below 0", "{EXAMPLES}" => "skill-numbers";
        TooManyRepeats { repeats: usize, most: usize, least: u32 } = Invalid,
            "words cannot be spelt {repeats} times",
            "Give from 1 to {most}, as in spell cat 3 times." => "whole-number"(least, most);
        NotOneLetter { text: Quoted } = Invalid,
            "{text} is not one letter",
            "Give single letters, as in letter b or letters s a t p. For a sound, use sound sh." => "not-a-letter";
        NoSuchSound { text: Quoted, sounds: String } = Invalid,
            "there is no maze of the sound {text}", "Give one of {sounds}." => "no-such-sound"(sounds);
        NoLookAlikes { text: Quoted } = Invalid,
            "no words are known that look like {text}",
            "Give words of one script, or give items with Right and Wrong columns." => "no-look-alikes";
        NameCannotStand { text: Quoted } = Invalid,
            "{text} cannot be made from a pupil's name",
            "Give spell {{name}} or word {{name}}, or give each pupil a phrase in a column headed Skill.";
        NameInCapitals { text: Quoted } = Invalid,
            "{text} would spell those very letters", "Write {{name}} in small letters." => "name-in-small-letters";
        NotAnAddress { text: Quoted } = Invalid,
            "{text} is not a server's address",
            "Give one like https://mazes.example.org, with no query." => "not-an-address";
        NotAHoliday { text: Quoted } = Invalid,
            "{text} is not a date, or two with .. between them",
            "Write 2027-05-03, or 2027-02-15..2027-02-19, with commas between several." => "not-a-holiday"(text);
        HolidayBackwards { text: Quoted } = Invalid,
            "{text} ends before it begins", "Put the earlier date first." => "holiday-backwards"(text);
        NotAWeek { text: Quoted } = Invalid,
            "{text} is not a week", "Give its number, such as 4, or a run, such as 4..6, or 4.. for all from there on.";
        NotADay { text: Quoted } = Invalid,
            "{text} is not a day",
            "Give a date such as 2027-01-04, today, a round's number, or a weekday such as friday." => "not-a-day"(text);
        LaterJobFile { version: u64, known: u64 } = BadFile,
            "this job file is of version {version}, from a later release of mazepress, and this one reads version {known}",
            "Open it with the latest release." => "later-job-file";
        NotAVersion { known: u64 } = BadFile,
            "this is not a job file's version, so the file may be from a later release",
            "Open it with the latest release, or write version = {known}." => "later-job-file";
        CoverNotAPicture = BadFile, "this is not a picture", "Give an SVG, a PNG or a JPEG." => "cover-not-a-picture";
        CoverIncomplete = BadFile,
            "this SVG has text, or links to other files, which would be left out",
            "Turn its text into outlines, or export it as a PNG." => "cover-incomplete";
        NotADate { text: Quoted } = Invalid,
            "{text} is not a date", "Write today, or year-month-day, such as 2027-01-04." => "not-a-date";
    }
}

mazepress_base::phrases! {
    pub(crate) enum ValuePhrase {
        ForTheWholeJob, "Did you mean it for the whole job? Give it outside the parts.";
        AlsoGuessed { first: Message, second: Message },
            "{first} Also, {second}." => "one-after-another"(first, second);
        NoQuestions, "there are no questions";
        OneQuestion, "there is only 1 question";
        FewQuestions { count: usize }, "there are only {count} questions";
        OneAnswer { count: usize }, "all {count} questions have the same answer";
        GiveNames, "Give names with commas between them, as the class list has them.";
    }
}
