//! The size of maze at each level, and the outlines that can be named at it with no title.

use mazepress_mazes::frozen::shape::Outline;

/// A corridor may be narrower than in a plain maze of the level, since this one is coloured in and has few long wrong turns.
const SIZES: [[u32; 2]; 7] = [[12, 15], [14, 17], [20, 24], [28, 33], [36, 42], [46, 54], [58, 68]];
/// A word is wide and low, so its maze is too.
const SIZES_FOR_A_WORD: [[u32; 2]; 7] =
    [[12, 15], [14, 17], [28, 22], [38, 30], [48, 38], [59, 48], [70, 58]];
/// No outline of ours can be named below this level, so a user's own is not tried there.
pub(super) const LEAST_FOR_A_PICTURE: u8 = 3;
/// Whole cells may get this share of a user's own picture wrong.
pub(super) const MOST_LOSS: f64 = 0.08;

/// The level is from 1 to 7.
pub(super) fn size_at(level: u8) -> [u32; 2] {
    SIZES[usize::from(level) - 1]
}

pub(super) fn size_for_text(text: &str, level: u8) -> [u32; 2] {
    if text.chars().count() > 1 { SIZES_FOR_A_WORD[usize::from(level) - 1] } else { size_at(level) }
}

/// Gives the lowest level at which an outline can be named, if there is one.
pub fn least_level(outline: Outline) -> Option<u8> {
    use Outline::*;
    Some(match outline {
        Triangle | Diamond | Heart | Moon | House | Rocket | Rabbit | Tree | Duck | Mushroom | Anchor
        | Stocking | Hourglass | Bell | Doughnut => 3,
        Star | Boat | Hexagon | Cat | Fish | Snowman | Mouse | Pig | Hen | Bear | Elephant | Dinosaur
        | Whale | FlyingSaucer | Car | Bus | Train | Apple | Cake | Flower | Sun | Umbrella | Ghost | Key
        | Rook | Jug | TableLamp | Pear | Balloon => 4,
        IceCream | Owl | Robot | Teapot | Turtle | Tractor | Submarine | Sweet | Leaf | Bat | Present
        | Windmill | Tulip | Pumpkin | Alien | Cow | Dog | Diya => 5,
        Butterfly | Octopus | Crab | Violin | Guitar | Teacup | WateringCan | Castle | Crown | OakLeaf
        | Hedgehog | Frog | Aeroplane | Scallop | Acorn | Dragon | Penguin => 6,
        Planet | Vase => 7,
        _ => return None,
    })
}
