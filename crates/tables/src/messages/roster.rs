//! What is said of a class list.

use mazepress_base::message::{Message, Quoted};

mazepress_base::errors! {
    pub(crate) enum RosterError {
        WhichNames { doubt: Message, columns: String } [name_column, header_row] = AmbiguousFile,
            "{doubt}. The columns are {columns}",
            "Say which holds the names with {name_column}, by its heading or its number. Repeat that for a name \
             in several columns. {header_row} says which row has the headings, or 0 for none." => "which-names";
        ColumnTwice { most: usize } = Conflict,
            "a column is given twice, or there are too many",
            "Give each column once, and at most {most}." => "which-names";
        NoSuchColumn { text: Quoted, columns: String } = Invalid,
            "there is no column {text}", "The columns are {columns}." => "not-in-the-list";
        NotALevel { row: usize, text: Quoted, choices: String } [level_column] = Invalid,
            "row {row}: {text} is not a level",
            "{choices} A level may also be 1 to 7, or blank. If that column means something else, give it \
             another heading, or give {level_column} none." => "not-a-level"(text, row);
        NoNames = BadFile,
            "there are no names in this file", "Put one pupil in each row, in a column headed Name." => "no-names";
        NothingToPrint { number: usize, columns: String } = Invalid,
            "row {number} has nothing to print in {columns}",
            "Give the number of a row that has a name." => "not-in-the-list";
        SeveralLists = BadFile,
            "each column is a list of its own", "Put all the names in one column." => "several-lists";
    }
}

mazepress_base::warnings! {
    pub(crate) enum RosterWarning {
        SecondColumnOfNames { column: usize } = RosterGuess,
            "column {column} has names too, and was not used; put all the pupils in one column"
            => "other-column-of-names";
        NotSkills { column: usize } = RosterGuess,
            "column {column} is headed Skill, but holds no phrase such as times 6 7 8, and was not read"
            => "not-skills"(column);
        OtherLanguage { first: Message, second: Message, choices: String } = RosterGuess,
            "the Sheet language in {first} is {second}; the choices are {choices}"
            => "one-after-another"(first, second);
        NamesGuessed { guess: Message, name: Quoted } = RosterGuess,
            "{guess}; the first name will print as {name}" => "names-guessed"(name);
        HeadingOrPupil { row: usize, name: Quoted } = RosterGuess,
            "row {row} could be a heading, and was read as a pupil called {name}" => "heading-or-pupil"(row, name);
        IdsLeftOff { rows: Message } = RosterGuess,
            "a note or an id beside the name was left off in {rows}" => "notes-left-off";
        NotesLeftOff { rows: Message } [keep_notes] = RosterGuess,
            "a note or an id beside the name was left off in {rows}; {keep_notes} prints what is in brackets or \
             after a dash" => "notes-left-off";
        SchoolYears { column: usize } = RosterGuess,
            "column {column} seems to hold school years or groups, not levels of maze, and was ignored"
            => "not-levels"(column);
        RowsLeftOut { each: String, first: Message, second: Message } = RowSkipped,
            "{each}{first} {second}, and was left out" => "one-after-another"(first, second);
        ColumnsUnused { columns: String, were: String } [level_column] = RosterGuess,
            "the list has no header, and {columns} {were} not used; to use numbers as levels, head the columns \
             Name and Level, or give {level_column}" => "columns-unused";
    }
}

mazepress_base::phrases! {
    pub(crate) enum RosterPhrase {
        NotJoinedOn { column: usize }, "the heading of column {column} is not known, so it was not joined on";
        ColumnsDisagree { one: usize, other: usize },
            "column {one} and column {other} both seem to name the pupils, and they disagree";
        HeadingBelied { column: usize }, "column {column} is headed as names, but does not seem to hold them";
        NoKnownHeading { column: usize }, "no heading for names is known, so column {column} was used";
        NoColumnOfNames, "no column seems to hold the pupils' names";
        SeveralHeadedColumns, "no heading for names is known, and several columns could hold them";
        TakenForAHeader { row: usize }, "row {row} was taken for a header";
        Both { first: Message, second: Message }, "{first}, and {second}";
        MayHaveAHeader, "it is not clear whether the first row is a header";
        NamesAmongNotes, "the list has no header, and a column mixes names with notes";
        SeveralUnheadedColumns, "the list has no header, and several columns could hold names";
        TakenForWholeName { column: usize },
            "the list has no header, so column {column} was taken for the whole name";
        ReadAsOneName { columns: String }, "the list has no header, so {columns} were read as one name";
        NotOurLanguage, "not one that sheets come in, so the class's is used" => "unknown-language";
    }
}
