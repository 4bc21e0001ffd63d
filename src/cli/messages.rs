//! What can be wrong with a command, its files or its printer.

use mazepress_base::message::Quoted;

const NO_LP: &str = "Install CUPS (Debian's cups-client), give --printer an ipp:// address, or print the PDF from a viewer at actual size.";
pub(super) const SEE_QUEUES: &str =
    "mazepress printers lists the queues. Give one of them, or an ipp:// address, with --printer.";

mazepress_base::errors! {
    pub(super) enum CommandError {
        IsAFolder = Invalid, "this is a folder", "Give a file's name, such as mazes.pdf.";
        NoFolder = Io, "its folder does not exist", "Make the folder first, or choose another.";
        OpenElsewhere = Io,
            "it is open in another program, and was not changed", "Close it there, or give the output another name.";
        OutputIsAnInput { path: String } = Conflict,
            "{path} is one of the files being read", "Give the output another name.";
        FormatOfAnotherEnding { format: String, ending: String } = Conflict,
            "the format is {format}, but the file's name ends in .{ending}",
            "Leave out --format, or change the name.";
        UnknownEnding { path: String } = Invalid,
            "{path} does not end in a format that mazepress writes",
            "End it in .pdf, .svg, .png, .json or .zip, or give --format.";
        WouldGarble { format: String } = Invalid,
            "a {format} would garble this terminal", "Send it to a file or a pipe.";
        StandardInputTwice = Conflict, "standard input is named twice", "Give one of the two as a file.";
        Unreadable { path: String, cause: String } = BadFile,
            "{path} cannot be read: {cause}", "Check the file's name and folder.";
        BookTookAFile { path: String } = Invalid,
            "--book is interior or cover, and took {path} for that", "Put the job file before --book.";
        TwoMasks = Conflict, "mask and mask_file cannot go together", "Keep one of them.";
        NotAFileName = Invalid, "this takes the name of a file", "Write it in quotes.";
        GivenTwice = Conflict, "this is given twice", "Keep one of them.";
        NotAPrinter { text: Quoted } = Invalid,
            "{text} is not a printer's address",
            "Give a queue's name, or an address like ipp://printer.local/ipp/print.";
        BareOnPaper = Conflict,
            "a bare maze's page is not the size of any paper", "Use hide to print just the maze, or make a file.";
        OutcomeUnknown { job: String, reason: String } = Printer,
            "{job} was sent, but its outcome is unknown: {reason}",
            "It may well have printed. Look at the printer before you retry.";
        JobFailed { job: String, how: String } = Printer,
            "{job} {how}", "Look at the printer to see how much was printed.";
        NoSuchProgram { program: String } = Printer,
            "this system has no lp printing: {program} was not found", "{NO_LP}";
        ProgramCannotRun { program: String, cause: String } = Printer,
            "{program} cannot be run: {cause}", "{NO_LP}";
        NotAQueue { text: Quoted } = Invalid, "{text} is not a queue's name", "{SEE_QUEUES}";
        NotAPdf = BadFile, "this is not a PDF that can be read", "Make it again, or print it from a PDF viewer.";
        NotAnOrigin { text: Quoted } = Invalid,
            "{text} is not an origin", "Give one like https://school.example.org, or *.";
    }
}

mazepress_base::phrases! {
    pub(super) enum CommandPhrase {
        CheckTheDisk, "Check that the disk has room, and that you may write there.";
        NoClassList, "there is no class list";
        NoFileOfItems, "there is no file of items";
        NoTemporaryFile, "no temporary file can be made";
    }
}
