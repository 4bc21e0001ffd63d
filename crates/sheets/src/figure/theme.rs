//! Pairs of pictures for the start and the finish, each with its story.

use mazepress_base::keyword::{Keyword, keywords};

use crate::locale::Story;

keywords!(
/// The pictures at a maze's start and finish. `Mixed` varies them through a set.
pub Theme {
    Plain = "plain",
    Mixed = "mixed",
    Mouse = "mouse",
    Bee = "bee",
    Rocket = "rocket",
    Rabbit = "rabbit",
    Dog = "dog",
    Cat = "cat",
    Monkey = "monkey",
    Penguin = "penguin",
    Car = "car",
    Boat = "boat",
    Butterfly = "butterfly",
    Football = "football",
    Dragon = "dragon",
    Dinosaur = "dinosaur",
});

/// The themes from this one on have pictures.
const FIRST_PICTURED: Theme = Theme::Mouse;

impl Theme {
    fn pictures_and_story(self) -> Option<([char; 2], Story)> {
        Some(match self {
            Self::Plain | Self::Mixed => return None,
            Self::Mouse => (['🐭', '🧀'], Story::Mouse),
            Self::Bee => (['🐝', '🌼'], Story::Bee),
            Self::Rocket => (['🚀', '🪐'], Story::Rocket),
            Self::Rabbit => (['🐰', '🥕'], Story::Rabbit),
            Self::Dog => (['🐶', '🦴'], Story::Dog),
            Self::Cat => (['🐱', '🧶'], Story::Cat),
            Self::Monkey => (['🐒', '🍌'], Story::Monkey),
            Self::Penguin => (['🐧', '🐟'], Story::Penguin),
            Self::Car => (['🚗', '🏠'], Story::Car),
            Self::Boat => (['⛵', '🏝'], Story::Boat),
            Self::Butterfly => (['🦋', '🌷'], Story::Butterfly),
            Self::Football => (['⚽', '🥅'], Story::Football),
            Self::Dragon => (['🐉', '🏰'], Story::Dragon),
            Self::Dinosaur => (['🦕', '🥚'], Story::Dinosaur),
        })
    }

    /// Gives the start's picture, then the finish's.
    #[doc(hidden)]
    pub fn pictures(self) -> Option<[char; 2]> {
        self.pictures_and_story().map(|(pictures, _)| pictures)
    }

    #[doc(hidden)]
    pub fn story(self) -> Option<Story> {
        self.pictures_and_story().map(|(_, story)| story)
    }

    /// Gives the theme that comes this many after it, going round those that have pictures. `Plain` stays as it is.
    pub(super) fn after(self, places: usize) -> Self {
        let pictured = &Self::ALL[FIRST_PICTURED.index()..];
        let first = self.index().saturating_sub(FIRST_PICTURED.index());
        if self == Self::Plain { self } else { pictured[(first + places) % pictured.len()] }
    }
}
