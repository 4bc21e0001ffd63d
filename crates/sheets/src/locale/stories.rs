//! The title and the one-line story of each theme and each outline.

use mazepress_base::keyword::{Keyword, keywords};
use mazepress_mazes::frozen::shape::Outline;

use super::language::{File, Language};

keywords!(
/// The one-line stories that go with the themes' pictures.
Story {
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

/// Whose story a sheet tells.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Tale {
    Theme(Story),
    Outline(Outline),
}

impl Tale {
    /// Gives the outline that it is about. The only dragon among those is a festival's, and not the theme's.
    pub(crate) fn outline(self) -> Option<Outline> {
        match self {
            Self::Outline(outline) => Some(outline),
            Self::Theme(story) => Outline::ALL
                .iter()
                .copied()
                .find(|outline| outline.name() == story.name() && outline.suits_any_day()),
        }
    }

    fn text(self, language: Language, attribute: &str) -> Option<&'static str> {
        let id = match self {
            Self::Theme(story) => ["theme-", story.name(), attribute],
            Self::Outline(outline) => ["outline-", outline.name(), attribute],
        };
        language.catalogue(File::Stories).find(&id.concat())
    }

    /// A rectangle has none.
    pub(super) fn title(self, language: Language) -> Option<&'static str> {
        self.text(language, "")
    }

    pub(super) fn story(self, language: Language) -> Option<&'static str> {
        self.text(language, ".story")
    }
}
