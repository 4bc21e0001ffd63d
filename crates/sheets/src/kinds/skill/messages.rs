//! What is said of a skill maze's options.

use mazepress_base::message::Quoted;

mazepress_base::errors! {
    pub(super) enum SkillError {
        DoesNotFit { phrase: String, least: f64, cure: String } = OverLimit,
            "{phrase} does not fit on the page in type of {least} points",
            "Use fewer or smaller numbers{cure}." => "skill-too-large";
        WordTooLong { text: Quoted, least: f64 } = OverLimit,
 "{text} is too long to fit on a path in type of {least} points", "Leave it out." => "too-long-for-a-path"(text);
        ItemTooLong { text: Quoted, least: f64, names: String, cure: String } [question_column, answer_column] = OverLimit,
            "{text} is too long to fit on the page in type of {least} points, and too few items are left without \
             {names}",
            "Shorten them{cure}, or give more. Long answers fit better as questions: swap {question_column} and \
             {answer_column}." => "item-too-long"(text);
        CodeNeedsItems = MissingShape,
            "this code is right, but its maze was made from a teacher's own items that were not given",
            "Give the same items again, unchanged and in the same order, with the code." => "code-needs-questions";
        CodeNeedsSpelling = MissingShape,
            "this code is right, but its maze was made from spelling words that were not given",
            "Give the same skill again, such as spell cat dog, with the code." => "code-needs-spelling";
        NoSingleWay = TooFew,
            "no maze with just one way could be made of these labels",
            "Give more items with different answers, or words with more different letters." => "no-single-way";
        TooFewSheets { found: usize, needed: usize } [same] = TooFew,
            "only {found} different sheets of this could be found, and {needed} are needed",
            "Ask for fewer, give a longer way, or use {same} for copies of one." => "too-few-puzzles"(found, needed);
        SoundsAreEnglish [language] = Conflict,
            "the words of a sound are in English only",
            "Leave out {language}, use letters or words, or give items with Right and Wrong columns." => "sounds-are-english";
        EnglishOnly [language] = Conflict,
            "that skill is of English words only",
            "Leave out {language}, or give items with your own questions and wrong answers." => "english-only";
        NameNeedsPupils = Conflict,
            "{{name}} needs pupils", "Add a class list, or give the word itself." => "names-needed";
    }
}

mazepress_base::warnings! {
    pub(super) enum SkillWarning {
        ItemsLeftOut { names: String, texts: String, more: String } = RowSkipped,
            "left out as too long to fit on a sheet: {names}, with {texts}{more}" => "items-left-out"(texts);
        WordsAreEnglish = NoEffect,
            "the sheet goes by English words, whatever its language, and says so" => "words-are-english";
        NoRoomForCheckWord = SmallCorridor,
 "the texts leave no room for a check word, so the sheet has none" => "no-room-for-check-word";
        ShortWay { length: u32, cure: String } = EffortOutOfReach,
            "a way of only {length} boxes can be guessed; {cure}" => "short-way";
        NameNotSpelt = NameNotShaped,
            "a name or a Maze word is too short or too long to spell, so that pupil's maze is of the alphabet"
            => "name-not-spelt";
    }
}

mazepress_base::phrases! {
    pub(super) enum UnusedPhrase {
        CheckWordHidden, "the check word is hidden";
        NotAQuiz, "of the skill mazes, only a quiz has a check word";
        FieldOfBoxes, "a skill maze is a field of boxes, which its level and its labels decide";
    }
}
