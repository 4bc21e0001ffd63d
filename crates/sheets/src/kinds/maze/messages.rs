//! What is said of a maze's options.

use mazepress_base::message::{LevelName, Message, OptionName, Quoted};

mazepress_base::errors! {
    pub(super) enum MazeError {
        PastTheLastDay = Invalid,
            "the days run past the year 9999", "Start earlier, or ask for fewer." => "too-late";
        FloodFillTooLarge = OverLimit,
            "a flood-fill lesson's mazes are limited to 10,000 cells",
            "Use a size of at most 100x100." => "lesson-too-large";
        AllMazesTaken { columns: u32, rows: u32, found: usize, needed: usize } [same] = TooFew,
            "other sheets have every maze of {columns}x{rows} that could be found",
            "Ask for fewer, use a larger size, or use {same} for copies of one maze."
            => "too-few-puzzles"(found, needed);
        OnlyOneMaze { columns: u32, rows: u32, needed: usize, found: usize } [same] = TooFew,
            "only 1 maze of {columns}x{rows} could be found, and {needed} different ones are needed",
            "Ask for fewer, use a larger size, or use {same} for copies of one maze."
            => "too-few-puzzles"(found, needed);
        TooFewMazes { found: usize, columns: u32, rows: u32, needed: usize } [same] = TooFew,
            "only {found} different mazes of {columns}x{rows} could be found, and {needed} are needed",
            "Ask for fewer, use a larger size, or use {same} for copies of one maze."
            => "too-few-puzzles"(found, needed);
        TooFewScenes { found: usize, needed: usize } [same] = TooFew,
            "only {found} different scenes could be found at this level, and {needed} are needed",
            "Ask for fewer, or use {same} for copies of one." => "too-few-puzzles"(found, needed);
        SceneTooHard { least: LevelName, most: LevelName } [scene] = Conflict,
            "a scene has no room for a maze of this level",
            "Use a level from {least} to {most}, or leave out {scene}." => "scene-too-hard"(least, most);
        UnknownScene = BadCode,
            "this code is of a scene that this release does not know", "Use a newer mazepress." => "scene-unknown";
        NoDeadEnds [goal, braid, size] = Conflict,
            "these options give mazes with no dead ends to fill",
            "Leave out {goal}, {braid} and {size}, so that the lesson can choose them." => "lesson-overruled";
        MethodSolvesNone { method: String } [goal, braid, size] = Conflict,
            "{method} solves no maze with these options",
            "Leave out {goal}, {braid} and {size}, so that the lesson can choose them." => "lesson-overruled";
        FormatOfAFile = Invalid, "a maze from a file is printed only as pdf, svg or png", "Use one of those.";
        CodeNeedsSecret = MissingShape,
            "this code is right, but its maze has a secret that was not given",
            "Give the same secret again, and the same pupil if it holds their name." => "code-needs-secret";
        CodeOfAnotherWord = MissingShape,
            "this code was made from a different word or name",
            "Give the same word or pupil again, with the code." => "code-of-another-word";
        CodeOfAnotherMask = MissingShape,
            "this code was made from a different mask",
            "Give the very same file, since a picture that was cropped or saved again will not do." => "code-of-another-picture";
        CodeNeedsWord = MissingShape,
            "this code is right, but its maze was made from a word, which no code holds",
            "Give the same word again, with the code." => "code-needs-word";
        CodeNeedsMask = MissingShape,
            "this code is right, but its maze was made from a mask, which no code holds",
            "Give the same mask again, with the code." => "code-needs-picture";
        CodeOfAnotherLesson { lesson: String } [lesson] = Conflict,
            "a code is not that of a sheet of the {lesson} lesson",
            "Leave out {lesson}." => "code-of-another-lesson";
        MixedGridsWoven = Conflict,
            "only squares can be woven, so the grids cannot be mixed",
            "Use the square grid, or no weave." => "bridges-need-squares";
        CircleInAShape { shape: String } = Conflict,
            "the circle grid cannot be cut to another {shape}",
            "Use the square, hex or triangle grid." => "round-cells-in-a-shape";
        SmoothLesson [edge] = Conflict,
            "a lesson needs whole cells, so its edge cannot be smooth",
            "Leave out {edge}." => "lesson-needs-whole-cells";
        SecretInALesson { first: OptionName, second: OptionName } = Conflict,
            "{first} needs a maze with one route, so it cannot go with {second}",
            "Keep one of them." => "cannot-go-together"(first, second);
        SecretWithLoops [braid] = Conflict,
            "a secret needs a maze with one route, so it cannot go with {braid}",
            "Keep one of them." => "secret-with-loops";
        GridNotWoven { grid: String } = Conflict,
            "the {grid} grid cannot be woven", "Use the square grid, or no weave." => "bridges-need-squares";
        MethodNeedsSquares { method: String } = Conflict,
            "{method} needs square cells and no weave",
            "Use the square grid with no weave, or a lesson such as tremaux." => "lesson-needs-squares";
        CarverNeedsRows { algorithm: String, others: String } = Conflict,
            "{algorithm} needs the rows of a square grid in a rectangle",
            "Here, use {others}." => "carver-needs-rows";
        NotASecret { text: Quoted, least: usize, most: usize } = Invalid,
            "{text} cannot be a secret",
            "Give from {least} to {most} letters, such as well done." => "not-a-secret"(least, most);
        SecretTooLong { text: Quoted, letters: usize, room: usize } = Conflict,
            "{text} has {letters} letters, and the route has room for {room}",
            "Use a shorter secret, or a higher level." => "secret-too-long"(room);
        NameNeedsPupils = Conflict,
            "{{name}} needs pupils", "Add a roster or a pupil, or give the word itself." => "names-needed";
        NameInCapitals { text: Quoted } = Invalid,
            "{text} would be a maze of those very letters and braces",
            "Write {{name}} in small letters." => "name-in-small-letters";
        CircleWithSides { rings: u32 } = Conflict,
            "a circle has rings, not a width and a height", "Give one number, such as {rings}." => "rings-only";
    }
}

mazepress_base::warnings! {
    pub(super) enum MazeWarning {
        PromisesMissed { promises: String } = BandMissed,
            "these mazes can be used, but may be uneven, since with these options even the best lacks {promises}"
            => "uneven-mazes";
        PresetOverruled { measures: String } = BandMissed,
            "hardly any maze with these options is as the preset asks, so each has {measures}" => "unlike-level";
        QuestionsLeftOut = QuestionsLeftOut,
            "the lesson's questions are left out for lack of room" => "questions-left-out";
        MethodFailsCode { method: String } = NoEffect,
            "{method} does not solve a code's maze, so its sheet was not from that lesson"
            => "code-of-another-lesson";
        NameNotShaped = NameNotShaped,
            "a name needs more room than it has at its level, or has letters that cannot be a maze, so that pupil's \
             maze is a rectangle; fewer to a page, a lower level or a shorter Maze word may help" => "name-not-shaped";
        NameNotASecret = NameNotShaped,
            "a name has too many letters for its route, or only one, so that pupil's route does not spell it; a \
             higher level or another Maze word may help" => "name-not-a-secret";
        LevelPastScenes = NoEffect,
            "a scene goes up to tricky, so pupils at a higher level have an ordinary maze" => "level-past-scenes";
        PupilsWordsUnused = NoEffect,
            "the pupils' words have no effect: the mazes are pictures" => "pupil-words-unused";
        LargestPiece { pieces: usize } = MaskMended,
            "the picture is in {pieces} pieces, and only the largest is maze" => "largest-piece";
        HarderForItsLetters { level: LevelName, effort: u64, wanted: u64 } = EffortOutOfReach,
            "since the route goes through every letter, the maze is harder than {level}: an effort of about \
             {effort} against {wanted}" => "harder-for-its-letters"(level);
        Harder { cause: Message, level: LevelName, effort: u64, wanted: u64 } = EffortOutOfReach,
            "{cause}, the maze is harder than {level}: an effort of about {effort} against {wanted}"
            => "harder-than-level"(level);
        Easier { cause: Message, level: LevelName, effort: u64, wanted: u64 } = EffortOutOfReach,
            "{cause}, the maze is easier than {level}: an effort of about {effort} against {wanted}"
            => "easier-than-level"(level);
        TooThin { percent: u64, shape: String } = SmallShape,
            "{percent}% of the {shape} is too thin for corridors of this size, so it has no maze in it"
            => "shape-too-thin";
        ThinPartsLeftOut = SmallShape,
            "the picture's thin parts leave no room for a door, so they are left out; a chunky figure works best"
            => "shape-too-thin";
        PiecesJoined { specks: usize, bridges: usize } = MaskMended,
            "the mask is in pieces: specks dropped, {specks}; bridges added to join islands, {bridges}. One \
             solid dark shape works best" => "pieces-joined";
        TooCoarse { shape: String, size: String } = SmallShape,
            "at this size the {shape} will be hard to recognise; it needs about {size}"
            => "shape-too-coarse"(size);
    }
}

mazepress_base::phrases! {
    pub(super) enum MazePhrase {
        NoRoomForABridge, "a maze of this size and shape has no room for a bridge" => "no-room-for-bridges";
        NoSceneOfThatTopic, "no scene is of that topic";
        SceneWindsItsOwn, "a scene winds its own roads, which its level decides";
        NotAScene, "a lesson is in a block of cells";
        ComesFromAFile, "the maze comes from the file";
        LessonHasItsKey, "a lesson has its own kind of key";
        NotAPicture, "only a picture is traced";
        MaskOfWholeCells, "a mask in text is of whole cells";
        OnlyARectangle, "a rectangle has only one kind of edge" => "only-a-rectangle";
        WithThisCarver, "with this grid and algorithm";
        AtTheMasksSize, "at the mask's own size (give a size to scale it)";
        WhereRecognisable { shape: String }, "at a size where the {shape} can be recognised";
    }
}
