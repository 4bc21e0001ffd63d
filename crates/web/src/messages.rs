//! What can be wrong with a request, apart from its options.

use mazepress_base::message::Quoted;

mazepress_base::errors! {
    pub(crate) enum HttpError {
        TooManyFields { most: usize } = OverLimit,
            "there are more than the limit of {most} fields", "Give each option once." => "list-too-long";
        FieldNotUtf8 = Invalid, "this is not UTF-8 text", "Percent-encode it as UTF-8." => "invisible-character";
        MazeTooLarge { cells: u64, most: u64 } = OverLimit,
            "{cells} cells is over the limit of {most}", "Solve it on the command line." => "maze-too-large";
        CodeNeeded = Needed, "there is no code" => "code-needed";
        PictureNeeded = Needed, "there is no picture" => "picture-needed";
        QuestionsNeeded = Needed, "there are no questions" => "questions-needed";
        SkillNeeded = Needed, "there is no skill" => "skill-needed";
        NamesNeeded = Needed, "there are no pupils" => "names-needed";
        JobNeedsAFile { name: Quoted } = BadFile, "this job file needs the file {name}" => "job-needs-a-file"(name);
        UnknownInJobFile { name: Quoted } = UnknownOption, "{name} is not an option" => "unknown-in-job-file"(name);
        BadJobFile { cause: String } = BadFile, "this job file cannot be read: {cause}" => "bad-job-file"(cause);
        NotFound = NotFound, "there is nothing at this address", "/docs lists the routes." => "not-found";
        WrongMethod { allowed: String } = WrongMethod, "this route does not take that method", "Use {allowed}.";
        BodyTooLarge { most: usize, bytes: f64 } = TooLarge,
            "the body is over the limit of {most} bytes", "Send a smaller one." => "body-too-large"(bytes);
        BodyTooSlow = Timeout, "the body did not arrive in time", "Send it again." => "send-again";
        AnswerExists = PreconditionFailed,
            "If-None-Match is *, and there is an answer to this request", "Leave out the header.";
        Full = Busy, "the server is full", "Try again in a moment." => "busy";
        MemoryInUse = Busy,
            "the server is full: other requests hold the memory that this one needs",
            "Try again in a moment." => "busy";
        TooMuchMemory { most: usize, budget: usize } = OverLimit,
            "this may need more memory than the limit of {most} MB for one request, of the server's {budget} MB",
            "Send a smaller file, or ask for a lower dpi, smaller mazes or fewer to a page. The command line has \
             no such limit, and the server's is set by --max-memory." => "too-much-work";
        FormatOfAnotherRoute { format: String, ending: String } = Conflict,
            "the format is {format}, but the route ends in .{ending}", "Leave out format, or change the route.";
        BodyNotUtf8 = BadFile, "the body is not UTF-8 text", "Send JSON in UTF-8.";
        NamesInAQuery = Invalid,
            "pupils' names never go in a query string, which proxies and browsers keep",
            "Give only in the JSON body of a POST.";
    }
}

mazepress_base::phrases! {
    pub(crate) enum HttpPhrase {
        NotAWayOfReading, "it does not say how such a list is read";
    }
}
