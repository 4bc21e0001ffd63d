//! What is said of hidden pictures.

use mazepress_base::message::LevelName;

mazepress_base::errors! {
    pub(super) enum RevealError {
        LevelTooSmall { level: LevelName } = Conflict,
            "at this level the maze has too few cells for its route to draw that", "Use {level} or above."
            => "too-small-to-hide"(level);
        TextTooLong = Invalid,
            "no route can draw that text, even at master",
            "Give at most about twelve digits or Latin, Greek or Cyrillic letters, or two of another script, with no other signs." => "text-cannot-be-hidden";
        PictureTooFine = Invalid,
            "no route can draw that picture, even at master", "Use one solid shape, with no thin lines and no pieces far apart." => "picture-cannot-be-hidden";
        CannotBeNamed { outline: String } = Invalid,
            "{outline} cannot be recognised from a route alone", "Use another outline, such as dinosaur, or mixed."
            => "outline-cannot-be-hidden";
    }
}

mazepress_base::warnings! {
    pub(super) enum RevealWarning {
        InitialInstead = NameNotShaped,
            "some pupils' levels are too small for their names, so their routes draw their initials" => "initial-instead";
        PictureNeedsMore { level: LevelName } = NameNotShaped,
            "the picture needs {level} or above, so pupils at a lower level have their initials or a number" => "picture-needs-a-level"(level);
        NumberInstead = NameNotShaped,
            "some pupils' levels are too small even for their initials, so their routes draw a number" => "number-instead";
    }
}

mazepress_base::phrases! {
    pub(super) enum RevealPhrase {
        HasItsOwnMaze, "a hidden picture decides its own maze";
        GivesNothingAway, "a picture at the ends might give the hidden one away";
    }
}
