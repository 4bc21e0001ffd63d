//! What is said of a file that should hold a table.

use mazepress_base::message::Quoted;

const COPY_OUT: &str = "Copy the list into a spreadsheet or a text file, or paste it.";
const UNLOCK: &str = "Save it as xlsx, ods or CSV, with no password.";
const SAVE_AS: &str = "Save it as xlsx or CSV.";

mazepress_base::errors! {
    pub(crate) enum FileError {
        NotAnEncoding { text: Quoted } = Invalid,
            "{text} is not an encoding",
            "Give its WHATWG label, such as windows-1252, macintosh, shift_jis or utf-16le."
            => "not-a-choice"(text);
        FormattedDocument { kind: String } = BadFile,
            "this is a formatted document ({kind}), not a list",
            "Open it, and save it as plain text, CSV, xlsx or ods." => "not-a-list";
        DamagedWorkbook { cause: String } = BadFile,
            "the workbook cannot be read: {cause}", "Save it again as xlsx, ods or CSV." => "list-damaged";
        UnpacksTooLarge = OverLimit,
            "the workbook unpacks to more than the limit of 100 MiB",
            "Save only the sheet of names, as CSV." => "file-too-large";
        RepeatsTooMuch = OverLimit,
            "the workbook repeats its cells past the limit for a file of its size",
            "Save only the names and levels, as CSV." => "file-too-large";
        NoSuchSheet { text: Quoted, listed: String } = Invalid,
            "there is no sheet {text} that is shown and has something in it",
            "The sheets are {listed}." => "not-in-the-list";
        DamagedText { cause: String } = BadFile, "{cause}", "Save it again as CSV." => "list-damaged";
        QuoteLeftOpen = BadFile,
            "a quotation mark is opened and never closed", "Close it, or take it out." => "quote-left-open";
        Pdf = BadFile, "this is a PDF, which cannot be read as a list", "{COPY_OUT}" => "list-in-a-pdf";
        LockedOfficeFile = BadFile, "this Office file is locked with a password", "{UNLOCK}" => "list-locked";
        OldWorkbook = BadFile,
            "this is an old Excel workbook (.xls), which cannot be read", "{SAVE_AS}" => "not-a-list";
        OldWordFile = BadFile,
            "this is a Word document (.doc), which cannot be read", "{COPY_OUT}" => "not-a-list";
        OldOfficeFile = BadFile,
            "this is an old Office file, such as an .xls, or one with a password", "{UNLOCK}" => "not-a-list";
        LockedOds = BadFile,
            "this OpenDocument file (.ods) is locked with a password", "{UNLOCK}" => "list-locked";
        BinaryWorkbook = BadFile,
            "this is a binary Excel workbook (.xlsb), which cannot be read", "{SAVE_AS}" => "not-a-list";
        AppleFile = BadFile,
            "this is an Apple Numbers or Pages file, which cannot be read", "{SAVE_AS}" => "not-a-list";
        WordProcessorFile = BadFile,
            "this is a word processor's document, which cannot be read", "{COPY_OUT}" => "not-a-list";
        TooManyRows = OverLimit,
            "the list is over the limit of 100,000 rows or 64 MiB of cells",
            "Split it, or keep only the names and levels." => "list-too-long";
        NoSuchRow { number: usize } = Invalid,
            "row {number} is blank, or past the end",
            "Give the number of the row that has the headings, or 0 for none." => "not-in-the-list";
    }
}

mazepress_base::warnings! {
    pub(crate) enum FileWarning {
        HiddenColumns { column: usize } = RosterGuess,
            "hidden columns were not read, of which column {column} is the first" => "hidden-columns";
        OtherSheets { name: Quoted, listed: String } [sheet] = RosterGuess,
            "the workbook has other sheets, and only {name} was read; {sheet} chooses among {listed}"
            => "other-sheets"(name);
        SideBySide = RosterGuess,
            "several lists stand side by side, and were read across as one" => "lists-side-by-side";
    }
}

mazepress_base::phrases! {
    pub(crate) enum FilePhrase {
        WorkbookHasEncoding, "a workbook says its own";
        GiveAList [encoding],
            "Give an xlsx or ods workbook, or text or CSV in UTF-8. {encoding} names another encoding, such as \
             macintosh or utf-16le.";
        NotAWorkbook, "the list is not a workbook";
    }
}
