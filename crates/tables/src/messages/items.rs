//! What is said of a list of questions.

use mazepress_base::message::{Message, Quoted};

mazepress_base::errors! {
    pub(crate) enum ItemError {
        DateForAFraction { column: usize, shown: String } = BadFile,
            "column {column} holds the date {shown}, which is what a spreadsheet makes of a fraction such as \
             1/2",
            "Format the cell as text and type it again. Write a true date in words, such as 2 January."
            => "date-for-a-fraction"(column);
        FailedFormula { column: usize, error: String } = BadFile,
            "column {column} holds the error {error}", "Mend its formula." => "failed-formula"(column);
        AnswerNotOffered { text: Quoted, place: String } = BadFile,
            "the answer {text} is not {place}one of the choices",
            "Correct it, or fill in that choice." => "answer-not-offered"(text);
        PlacesOrAnswers = AmbiguousFile,
            "each answer could be the place of a choice, or that choice itself",
            "Head the column Answer number if they are places. If not, head the choices Wrong and take the right \
             one out of them." => "places-or-answers";
        Empty = BadFile,
            "the list is empty",
            "Put a question and its answer in each row, with a comma or a tab between them." => "no-questions";
        OneColumn = BadFile,
            "the list has only one column",
            "Put a question and its answer in each row, with a comma or a tab between them. For spelling words, \
             use a skill such as spell cat dog." => "no-questions";
        NoQuestion = Invalid, "an answer has no question", "Fill it in, or take the row out." => "half-a-question";
        NoAnswer = Invalid, "a question has no answer", "Fill it in, or take the row out." => "half-a-question";
        TooManyWrong { most: usize } = OverLimit,
            "there are over {most} wrong answers", "Keep the best of them." => "too-many-wrong"(most);
        RightAndWrong { text: Quoted } = Invalid,
            "{text} is both right and wrong", "Take it out of the wrong answers." => "right-and-wrong"(text);
        EmptyText = Invalid, "the text is empty", "Fill it in." => "half-a-question";
        TooManyItems { most: usize } = OverLimit,
            "the list is over the limit of {most} items", "Split it into shorter lists." => "list-too-long";
        NoSuchColumn { text: Quoted, columns: String } = Invalid,
            "there is no column {text}", "The columns are {columns}." => "not-in-the-list";
        SameColumn = Conflict, "the questions and the answers are one column", "Give two." => "which-questions";
        SeveralColumns [question_column, answer_column] = AmbiguousFile,
            "there are several columns of questions, or of answers",
            "Say which they are with {question_column} and {answer_column}, by their headings or their numbers."
            => "which-questions";
        NoLikelyColumn [question_column, answer_column] = AmbiguousFile,
            "no column seems to hold the questions, or their right answers",
            "Say which they are with {question_column} and {answer_column}, by their headings or their numbers."
            => "which-questions";
        CannotBeSwapped = Conflict,
            "a multiple choice whose answers are letters, numbers or marks cannot be asked the other way round",
            "Leave its columns as they are." => "cannot-be-swapped";
        NoKeyToLetters = AmbiguousFile,
            "nothing says which of the lettered choices are right",
            "Put a star after each right one, or add a column of their letters." => "which-answer";
        NoHeading { column: usize } = BadFile,
            "column {column} has no heading",
            "Give that column a heading, or put a text that has a comma in quotes."
            => "column-without-heading"(column);
        NotOneMarked = BadFile,
            "it is not clear which choice is right",
            "Mark just one of its choices, as the other rows do." => "which-answer";
        NoAnswerLine = BadFile,
            "a question has no answer",
            "End it with a line such as ANSWER: B, or put a star after the right choice." => "which-answer";
        Gift = BadFile,
            "this is Moodle's GIFT format, which cannot be read",
            "Export the questions in the Aiken format." => "gift-format";
    }
}

mazepress_base::warnings! {
    pub(crate) enum ItemWarning {
        TakenForHeadings { row: usize, titles: String } [header_row] = RosterGuess,
            "row {row} was taken for headings{titles}; if it is a question, give {header_row} 0"
            => "taken-for-headings"(row);
        TakenForAQuestion { row: usize, titles: String } [header_row] = RosterGuess,
            "row {row} was taken for a question{titles}; if it has headings, give {header_row} {row}"
            => "taken-for-an-item"(row);
        UnreadColumns { columns: String, numbers: String } = NoEffect,
            "nothing is read from {columns}" => "columns-not-read"(numbers);
        RowsLeftOut { second: Message, first: Message } = RowSkipped,
            "left out {second}: {first}" => "one-after-another"(first, second);
        FirstAnswerTaken = RosterGuess,
            "the first answer in each row was taken for the right one; to choose another, put a star after it"
            => "first-answer-taken";
    }
}
