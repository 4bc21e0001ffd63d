//! What belongs with each outline: the pictures at its ends, and its topics.

use mazepress_base::keyword::{Keyword, keywords};

use crate::frozen::shape::Outline;

keywords!(
/// A family of outlines, each with its pictures and its story.
pub Topic {
    Animals = "animals",
    Farm = "farm",
    Sea = "sea",
    Space = "space",
    Transport = "transport",
    Food = "food",
    Shapes = "shapes",
    Spring = "spring",
    Summer = "summer",
    Autumn = "autumn",
    Winter = "winter",
    Birthday = "birthday",
    Christmas = "christmas",
    Diwali = "diwali",
    Easter = "easter",
    Eid = "eid",
    Halloween = "halloween",
    Hanukkah = "hanukkah",
    LunarNewYear = "lunar-new-year",
    Classic = "classic",
});

impl Topic {
    /// The outlines that belong to it.
    ///
    /// ```
    /// use mazepress::{Outline, Topic};
    ///
    /// assert!(Topic::Winter.outlines().any(|outline| outline == Outline::Snowman));
    /// ```
    pub fn outlines(self) -> impl Iterator<Item = Outline> {
        Outline::ALL.iter().copied().filter(move |outline| outline.topics().contains(&self))
    }
}

impl Outline {
    /// The topics that it belongs to.
    ///
    /// ```
    /// assert!(mazepress::Outline::Pumpkin.topics().contains(&mazepress::Topic::Halloween));
    /// ```
    pub fn topics(self) -> &'static [Topic] {
        self.entry().map_or(&[], |(_, topics)| topics)
    }

    /// Whether its mazes keep the promises of a level, from 1 to 7. At the first, the dragon is too thin for a route to
    /// leave its edge.
    #[doc(hidden)]
    pub fn suits(self, level: u8) -> bool {
        (self, level) != (Self::Dragon, 1)
    }

    /// Whether it is only a figure of geometry.
    #[doc(hidden)]
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Rectangle | Self::Oval | Self::Triangle | Self::Hexagon | Self::Diamond)
    }

    /// Whether a child's mixture may have it. A festival's own symbol comes only with a topic that has it.
    #[doc(hidden)]
    pub fn suits_any_day(self) -> bool {
        use Outline::*;
        let is_festive = matches!(
            self,
            Egg | Pumpkin | Tree | Dragon | Ghost | Stocking | Diya | Lantern | Dreidel | Jug | PaperLantern
        );
        !is_festive && !self.is_plain()
    }

    /// Whether it has no face, and is not drawn as a toy.
    #[doc(hidden)]
    pub fn suits_adults(self) -> bool {
        use Outline::*;
        matches!(self, Oval | Triangle | Hexagon | Diamond | House | Boat | HotAirBalloon)
            || self.topics() == [Topic::Classic]
    }

    /// Gives the start's picture, then the finish's.
    #[doc(hidden)]
    pub fn pictures(self) -> Option<[char; 2]> {
        self.entry().map(|(pictures, _)| pictures)
    }

    #[rustfmt::skip]
    fn entry(self) -> Option<([char; 2], &'static [Topic])> {
        use Topic::*;
        Some(match self {
            Self::Rectangle => return None,
            Self::Oval => (['🐜', '🍉'], &[Shapes]),
            Self::Triangle => (['🐁', '🧀'], &[Shapes]),
            Self::Hexagon => (['🐝', '🍯'], &[Shapes]),
            Self::Diamond => (['🧒', '🪁'], &[Shapes]),
            Self::Heart => (['💌', '📫'], &[Shapes]),
            Self::Star => (['⭐', '✨'], &[Space, Shapes, Christmas, Eid]),
            Self::Moon => (['⭐', '🌙'], &[Space, Eid, Shapes]),
            Self::House => (['🧒', '🧸'], &[Shapes]),
            Self::Rocket => (['🚀', '🪐'], &[Space, Transport]),
            Self::Cat => (['🐈', '🧶'], &[Animals, Farm, Halloween]),
            Self::Rabbit => (['🐇', '🥕'], &[Animals, Farm, Spring, Easter]),
            Self::Fish => (['🐟', '🐠'], &[Animals, Sea, LunarNewYear]),
            Self::Butterfly => (['🦋', '🌷'], &[Animals, Spring, Summer]),
            Self::Egg => (['🐇', '🧺'], &[Easter, Spring]),
            Self::Pumpkin => (['🕯', '🎃'], &[Autumn, Halloween]),
            Self::Tree => (['⭐', '🎄'], &[Christmas, Winter]),
            Self::Snowman => (['🐧', '🧣'], &[Winter, Christmas]),
            Self::Dog => (['🐕', '🦴'], &[Animals, Farm]),
            Self::Mouse => (['🐁', '🧀'], &[Animals]),
            Self::Pig => (['🐖', '🍏'], &[Animals, Farm]),
            Self::Cow => (['🐄', '🍀'], &[Animals, Farm]),
            Self::Sheep => (['🐑', '🌼'], &[Animals, Farm, Spring, Easter]),
            Self::Hen => (['🐔', '🥚'], &[Animals, Farm, Easter]),
            Self::Chick => (['🐤', '🐔'], &[Animals, Farm, Spring, Easter]),
            Self::Duck => (['🦆', '🐥'], &[Animals, Farm, Spring]),
            Self::Bear => (['🐻', '🍯'], &[Animals]),
            Self::Lion => (['🦁', '🌳'], &[Animals]),
            Self::Elephant => (['🐘', '🍉'], &[Animals]),
            Self::Frog => (['🐸', '🪰'], &[Animals, Spring]),
            Self::Owl => (['🦉', '🌳'], &[Animals, Autumn, Halloween]),
            Self::Hedgehog => (['🦔', '🍂'], &[Animals, Autumn]),
            Self::Penguin => (['🐧', '🐟'], &[Animals, Sea, Winter]),
            Self::Dinosaur => (['🦕', '🥚'], &[Animals]),
            Self::Dragon => (['🐉', '🏮'], &[LunarNewYear]),
            Self::Bee => (['🐝', '🌻'], &[Animals, Spring, Summer]),
            Self::Ladybird => (['🐞', '🌼'], &[Animals, Spring, Summer]),
            Self::Snail => (['🐌', '🥬'], &[Animals, Spring, Autumn]),
            Self::Whale => (['🐳', '🌊'], &[Animals, Sea]),
            Self::Octopus => (['🐙', '🐚'], &[Animals, Sea]),
            Self::Crab => (['🦀', '🌊'], &[Animals, Sea, Summer]),
            Self::Turtle => (['🐢', '🏝'], &[Animals, Sea]),
            Self::Planet => (['🚀', '🌍'], &[Space]),
            Self::FlyingSaucer => (['🛸', '🪐'], &[Space]),
            Self::Alien => (['👽', '🛸'], &[Space]),
            Self::Robot => (['🤖', '🚀'], &[Space]),
            Self::Car => (['🚗', '🏠'], &[Transport]),
            Self::Bus => (['🚌', '🏫'], &[Transport]),
            Self::Train => (['🚂', '🏔'], &[Transport]),
            Self::Tractor => (['🚜', '🌽'], &[Transport, Farm]),
            Self::Boat => (['⛵', '🏝'], &[Transport, Sea, Summer]),
            Self::Submarine => (['🐬', '⚓'], &[Transport, Sea]),
            Self::Aeroplane => (['✈', '🏝'], &[Transport]),
            Self::HotAirBalloon => (['🐦', '🌈'], &[Transport]),
            Self::Apple => (['🐛', '🍏'], &[Food, Autumn]),
            Self::Strawberry => (['🐌', '🍓'], &[Food, Summer]),
            Self::Orange => (['🍊', '🧺'], &[Food, LunarNewYear]),
            Self::IceCream => (['🧒', '🍦'], &[Food, Summer, Birthday]),
            Self::Cupcake => (['🍒', '🧁'], &[Food, Birthday]),
            Self::Cake => (['🕯', '🎂'], &[Food, Birthday]),
            Self::Doughnut => (['🧒', '🍩'], &[Food, Hanukkah]),
            Self::Sweet => (['🍬', '👧'], &[Food, Birthday, Halloween, Diwali, Eid, LunarNewYear]),
            Self::Teapot => (['🫖', '☕'], &[Food, Eid]),
            Self::Flower => (['🦋', '🌼'], &[Spring, Summer, Diwali]),
            Self::Sun => (['☀', '🌻'], &[Summer, Space]),
            Self::Umbrella => (['🌧', '🌈'], &[Spring, Autumn]),
            Self::Mushroom => (['🐌', '🍄'], &[Autumn]),
            Self::Leaf => (['🐿', '🌰'], &[Autumn]),
            Self::Ghost => (['👻', '🏰'], &[Halloween]),
            Self::Bat => (['🦇', '🌙'], &[Animals, Halloween]),
            Self::Spider => (['🕷', '🕸'], &[Animals, Halloween]),
            Self::Mitten => (['🧤', '⛄'], &[Winter]),
            Self::Stocking => (['🎅', '🎁'], &[Christmas, Winter]),
            Self::Present => (['🎁', '👦'], &[Birthday, Christmas, Diwali, Eid, Hanukkah]),
            Self::Candle => (['🕯', '🏠'], &[Winter, Christmas, Diwali, Hanukkah, Birthday]),
            Self::Diya => (['🪔', '🏠'], &[Diwali]),
            Self::Lantern => (['🌙', '🏠'], &[Eid]),
            Self::Dreidel => (['🧒', '🪙'], &[Hanukkah]),
            Self::Jug => (['🫒', '🫙'], &[Hanukkah]),
            Self::PaperLantern => (['🧒', '🧧'], &[LunarNewYear]),
            Self::Balloon => (['🎈', '🎂'], &[Birthday]),
            Self::Lighthouse => (['⛵', '🏠'], &[Classic]),
            Self::Windmill => (['🌾', '🍞'], &[Classic]),
            Self::Anchor => (['🚢', '⚓'], &[Classic]),
            Self::SailingShip => (['⚓', '🌴'], &[Classic]),
            Self::Key => (['🔑', '🚪'], &[Classic]),
            Self::Crown => (['💎', '👑'], &[Classic]),
            Self::Violin => (['🎻', '🎶'], &[Classic]),
            Self::Guitar => (['🎸', '🎶'], &[Classic]),
            Self::Rook => (['🏰', '🏆'], &[Classic]),
            Self::Teacup => (['🍋', '☕'], &[Classic]),
            Self::Vase => (['🌹', '💐'], &[Classic]),
            Self::Tulip => (['🌱', '🌷'], &[Classic]),
            Self::OakLeaf => (['🌳', '🍂'], &[Classic]),
            Self::Acorn => (['🌱', '🌳'], &[Classic]),
            Self::Scallop => (['🌊', '🐚'], &[Classic]),
            Self::Fan => (['👒', '🌸'], &[Classic]),
            Self::Bell => (['🔔', '🏠'], &[Classic]),
            Self::Hourglass => (['⏳', '☕'], &[Classic]),
            Self::Pear => (['🌳', '🍐'], &[Classic]),
            Self::Castle => (['🔑', '🏰'], &[Classic]),
            Self::WateringCan => (['💧', '🌻'], &[Classic]),
            Self::TableLamp => (['💡', '📖'], &[Classic]),
            Self::OpenBook => (['👓', '📖'], &[Classic]),
            Self::CompassRose => (['🧭', '⛺'], &[Classic]),
        })
    }
}
