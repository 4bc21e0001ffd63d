//! The built-in outlines. A code holds an outline's place in this list, so the list may grow only at its end, and a
//! drawing's floor may never change.

use std::sync::{Arc, OnceLock};

use mazepress_base::keyword::{Keyword, keywords};
use mazepress_base::meter;

use crate::frozen::drawing::Drawing;

/// A drawing that has been read takes at most this many bytes for each byte of its file.
const BYTES_PER_BYTE: usize = 4;

macro_rules! outlines {
    ($($variant:ident = $name:literal,)+) => {
        keywords!(
            /// The shape of a whole maze.
            pub Outline { Rectangle = "rectangle", $($variant = $name),+ }
        );

        /// The rectangle is a drawing like the others, though no maze is cut to it.
        static ART: [&str; Outline::ALL.len()] = [
            "<svg viewBox=\"0 0 1 1\">\n<path d=\"M0 0 1 0 1 1 0 1Z\"/>",
            $(include_str!(concat!("../../../outlines/", $name, ".svg"))),+
        ];
    };
}

outlines! {
    Oval = "oval",
    Triangle = "triangle",
    Hexagon = "hexagon",
    Diamond = "diamond",
    Heart = "heart",
    Star = "star",
    Moon = "moon",
    House = "house",
    Rocket = "rocket",
    Cat = "cat",
    Rabbit = "rabbit",
    Fish = "fish",
    Butterfly = "butterfly",
    Egg = "egg",
    Pumpkin = "pumpkin",
    Tree = "tree",
    Snowman = "snowman",
    Dog = "dog",
    Mouse = "mouse",
    Pig = "pig",
    Cow = "cow",
    Sheep = "sheep",
    Hen = "hen",
    Chick = "chick",
    Duck = "duck",
    Bear = "bear",
    Lion = "lion",
    Elephant = "elephant",
    Frog = "frog",
    Owl = "owl",
    Hedgehog = "hedgehog",
    Penguin = "penguin",
    Dinosaur = "dinosaur",
    Dragon = "dragon",
    Bee = "bee",
    Ladybird = "ladybird",
    Snail = "snail",
    Whale = "whale",
    Octopus = "octopus",
    Crab = "crab",
    Turtle = "turtle",
    Planet = "planet",
    FlyingSaucer = "flying-saucer",
    Alien = "alien",
    Robot = "robot",
    Car = "car",
    Bus = "bus",
    Train = "train",
    Tractor = "tractor",
    Boat = "boat",
    Submarine = "submarine",
    Aeroplane = "aeroplane",
    HotAirBalloon = "hot-air-balloon",
    Apple = "apple",
    Strawberry = "strawberry",
    Orange = "orange",
    IceCream = "ice-cream",
    Cupcake = "cupcake",
    Cake = "cake",
    Doughnut = "doughnut",
    Sweet = "sweet",
    Teapot = "teapot",
    Flower = "flower",
    Sun = "sun",
    Umbrella = "umbrella",
    Mushroom = "mushroom",
    Leaf = "leaf",
    Ghost = "ghost",
    Bat = "bat",
    Spider = "spider",
    Mitten = "mitten",
    Stocking = "stocking",
    Present = "present",
    Candle = "candle",
    Diya = "diya",
    Lantern = "lantern",
    Dreidel = "dreidel",
    Jug = "jug",
    PaperLantern = "paper-lantern",
    Balloon = "balloon",
    Lighthouse = "lighthouse",
    Windmill = "windmill",
    Anchor = "anchor",
    SailingShip = "sailing-ship",
    Key = "key",
    Crown = "crown",
    Violin = "violin",
    Guitar = "guitar",
    Rook = "rook",
    Teacup = "teacup",
    Vase = "vase",
    Tulip = "tulip",
    OakLeaf = "oak-leaf",
    Acorn = "acorn",
    Scallop = "scallop",
    Fan = "fan",
    Bell = "bell",
    Hourglass = "hourglass",
    Pear = "pear",
    Castle = "castle",
    WateringCan = "watering-can",
    TableLamp = "table-lamp",
    OpenBook = "open-book",
    CompassRose = "compass-rose",
}

impl Outline {
    #[doc(hidden)]
    pub fn drawing(self) -> &'static Arc<Drawing> {
        static READ: [OnceLock<Arc<Drawing>>; ART.len()] = [const { OnceLock::new() }; ART.len()];
        READ[self.index()].get_or_init(|| {
            meter::keep(ART[self.index()].len() * BYTES_PER_BYTE);
            Arc::new(Drawing::from_art(ART[self.index()]).expect("the built-in drawings are sound"))
        })
    }

    /// Whether it takes the proportions of any size that it is given.
    pub(super) fn stretches(self) -> bool {
        matches!(self, Self::Rectangle | Self::Oval)
    }
}
