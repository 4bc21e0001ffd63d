//! What each scene shows. A code holds a story's place in this list, so the list grows only at its end.

use mazepress_mazes::frozen::shape::Outline;

use super::land::Land;
use crate::figure::Topic;
use crate::locale::{Story, Tale};

pub(crate) struct SceneStory {
    /// This gives the hero, the goal, the title and the instruction.
    pub(crate) tale: Tale,
    pub(crate) topics: &'static [Topic],
    pub(super) land: Land,
    /// Each dead end has one of these, which a child would know to turn back from.
    pub(super) hazards: &'static str,
    /// Nothing in the scenery looks like the hero, the goal or a hazard.
    pub(super) sky: &'static str,
    pub(super) large: &'static str,
    pub(super) small: &'static str,
    pub(super) props: &'static [Outline],
}

const DAY: &str = "☀☁☁";
const NIGHT: &str = "🌙⭐⭐";

/// The pictures are the hazards, the sky, the large scenery and the small.
const fn story(tale: Tale, topics: &'static [Topic], land: Land, pictures: [&'static str; 4]) -> SceneStory {
    let [hazards, sky, large, small] = pictures;
    SceneStory { tale, topics, land, hazards, sky, large, small, props: &[] }
}

impl SceneStory {
    const fn with(self, props: &'static [Outline]) -> Self {
        Self { props, ..self }
    }

    /// A festival's story is told only where its topic is asked for.
    pub(crate) fn is_for_any_day(&self) -> bool {
        use Topic::*;
        let is_festival = |topic: &Topic| {
            matches!(
                topic,
                Birthday | Christmas | Diwali | Easter | Eid | Halloween | Hanukkah | LunarNewYear
            )
        };
        !self.topics.iter().all(is_festival) || self.topics.is_empty()
    }
}

#[rustfmt::skip]
pub(crate) static STORIES: [SceneStory; 34] = {
    use Tale::{Outline as Of, Theme};
    use Topic::*;
    [
        story(Theme(Story::Mouse), &[Animals, Food], Land::Meadow, ["🐱🦉🐍", DAY, "🌳🏡🌳🌻", "🌷🍄🌱"]),
        story(Theme(Story::Bee), &[Spring, Summer], Land::Meadow, ["🕸🐸🕷", DAY, "🌳🌲🏡🌳", "🍄🌱🌿"]),
        story(Theme(Story::Rocket), &[Space, Transport], Land::Space, ["☄👾", "⭐✨⭐", "🌙🛰🛸🌟", "⭐✨"]),
        story(Theme(Story::Rabbit), &[Animals, Farm, Spring], Land::Meadow, ["🦊🐺", DAY, "🌳🚜🏡🐑", "🌷🌱🌼"]),
        story(Theme(Story::Dog), &[Animals], Land::Town, ["🚧🦔🛁", DAY, "🌳🏠⛲🌳", "🌷🌼🌱"]),
        story(Theme(Story::Cat), &[Animals], Land::Town, ["🐕🛁", DAY, "🏡🌳🌻🌳", "🌷🌼🍄"]),
        story(Theme(Story::Monkey), &[Animals, Food], Land::Mountains, ["🐊🐍🐯", DAY, "🌴🌳🌴🐘", "🌺🌿🌱"]),
        story(Theme(Story::Penguin), &[Animals, Winter], Land::Snow, ["🦈🕳", "☁☀☁", "🏔⛄🏔", "🧊❄"]),
        story(Theme(Story::Car), &[Transport], Land::Town, ["🚧⛔", DAY, "🌳🏢⛲🌳🎡", "🌷🌼🌲"]),
        story(Theme(Story::Boat), &[Sea, Transport, Summer], Land::Sea, ["🪨🦈⛈", DAY, "🐳🐬🚢", "🐟🐠"]),
        story(Theme(Story::Butterfly), &[Spring, Summer], Land::Meadow, ["🕸🐸🌧", DAY, "🌳🏡🌲🌳", "🍄🌿🐌"]),
        story(Theme(Story::Football), &[], Land::Town, ["🚧🕳🐕", DAY, "🌳🏫🌳🌲", "🌼🌱🚩"]),
        story(Theme(Story::Dragon), &[], Land::Mountains, ["⛈🪨🕸", DAY, "🌲🛖🌲⛺", "🍄🌿🌼"]),
        story(Theme(Story::Dinosaur), &[Animals], Land::Mountains, ["🌋🦖", DAY, "🌴🌳🌴⛰", "🌿🌱🌺"]),
        story(Of(Outline::Turtle), &[Sea, Animals], Land::SeaBed, ["🦈🐡🪼", DAY, "🪸🐬🐠🐳", "🐟🐚🌿"]),
        story(Of(Outline::Fish), &[Sea], Land::SeaBed, ["🦈🪝🪼", DAY, "🪸🐢⚓🪸", "🐚🦀🌿"]),
        story(Of(Outline::Octopus), &[Sea], Land::SeaBed, ["🦈🐡🪝", DAY, "🪸🐢🐬⚓", "🐟🐠🌿"]),
        story(Of(Outline::Crab), &[Sea, Summer], Land::Sand, ["🪨🐕🕳", DAY, "🌴⛱🏰🌴", "🐚🪣🩴"]),
        story(Of(Outline::Tractor), &[Farm, Transport, Autumn], Land::Meadow, ["🚧🪨🪵", DAY, "🐄🏡🌳🐑🐖", "🐔🌼🌱"]),
        story(Of(Outline::Chick), &[Farm, Spring, Easter], Land::Meadow, ["🦊🐱", DAY, "🐄🚜🌳🐑", "🌷🌱🌼"]),
        story(Of(Outline::Alien), &[Space], Land::Space, ["☄🕳", "⭐✨⭐", "🪐🌙🛰🌍", "⭐✨"]),
        story(Of(Outline::Bus), &[Transport], Land::Town, ["🚧⛔", DAY, "🌳⛲🌲🎡", "🌷🌼🌱"]),
        story(Of(Outline::Apple), &[Food, Autumn], Land::Meadow, ["🐦🐸🕸", DAY, "🌳🌻🌳🏡", "🍄🌿🌼"]),
        story(Of(Outline::Leaf), &[Autumn], Land::Mountains, ["🦊🦉", "☁☁☀", "🌳🌲🌳🪵", "🍁🍂🍄"]),
        story(Of(Outline::Snowman), &[Winter], Land::Snow, ["🕳🐺", "☁🌨☁", "⛄🌲🛷🌲", "❄🧊"]),
        story(Of(Outline::Heart), &[Shapes], Land::Party, ["🚧⛔", "", "", "⭐⚪"])
            .with(&[Outline::Heart, Outline::Triangle, Outline::Hexagon, Outline::Diamond, Outline::Oval]),
        story(Of(Outline::Balloon), &[Birthday], Land::Party, ["🌵🦔📌", "", "🎁🧸🎉🎁", "🍭🍬⭐"]),
        story(Of(Outline::Stocking), &[Christmas], Land::Snow, ["🚧🕳", NIGHT, "🎄🏠🦌⛄", "🔔❄"]).with(&[Outline::Stocking]),
        story(Of(Outline::Diya), &[Diwali], Land::Town, ["🌧💨", "✨⭐✨", "🌴🐘🌳", "🪷🌼✨"]),
        story(Of(Outline::Egg), &[Easter], Land::Meadow, ["🦊🌧", DAY, "🌳🐑🌳", "🌷🐣🌼"]).with(&[Outline::Egg]),
        story(Of(Outline::Lantern), &[Eid], Land::Sand, ["🌧⛈", "⭐✨⭐", "🌴🐪🌴", "⭐🌿"]).with(&[Outline::Lantern]),
        story(Of(Outline::Ghost), &[Halloween], Land::Mountains, ["🕸🕷🧙", "🌙🦇🦇", "🌳🎃🌲", "🍄🍬🍂"]),
        story(Of(Outline::Dreidel), &[Hanukkah], Land::Party, ["🚧⛔", "", "🎁", "🍩🕯⭐"]).with(&[Outline::Dreidel, Outline::Jug]),
        story(Of(Outline::PaperLantern), &[LunarNewYear], Land::Party, ["🚧⛔", "", "🐉🎋", "🍊🌸🥟"]).with(&[Outline::PaperLantern]),
    ]
};
