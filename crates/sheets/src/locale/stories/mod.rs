//! The title and the one-line story of each theme and each outline.

pub(super) mod ar;
pub(super) mod de;
pub(super) mod en;
pub(super) mod es;
pub(super) mod fr;
pub(super) mod hi;
pub(super) mod it;
pub(super) mod pl;
pub(super) mod pt;
pub(super) mod tr;
pub(super) mod uk;
pub(super) mod zh;

use mazepress_mazes::frozen::shape::Outline;

/// This is a title, and then its story.
pub(crate) type Told = [&'static str; 2];

pub(super) struct Stories {
    pub(super) of_theme: fn(Story) -> Told,
    pub(super) of_outline: fn(Outline) -> Option<Told>,
}

/// Whose story a sheet tells.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Tale {
    Theme(Story),
    Outline(Outline),
}

/// The one-line stories that go with the themes' pictures.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Story {
    Mouse,
    Bee,
    Rocket,
    Rabbit,
    Dog,
    Cat,
    Monkey,
    Penguin,
    Car,
    Boat,
    Butterfly,
    Football,
    Dragon,
    Dinosaur,
}
