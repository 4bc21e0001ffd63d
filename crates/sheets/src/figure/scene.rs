//! The pictures at a maze's ends, and the title and the story that go with them.

use mazepress_mazes::frozen::shape::Outline;

use super::{Icon, Theme, Topic};
use crate::locale::Tale;

/// Where only one end is given a picture and there is no theme, the other has one of these.
const LONE_PARTNERS: [char; 2] = ['✏', '🏁'];

/// What one sheet shows and tells.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
pub(crate) struct Scene {
    /// These are the start's, then the finish's.
    pub pictures: Option<[Icon; 2]>,
    /// A story is told only beside the pictures that it names.
    pub story: Option<Tale>,
    pub title: Option<Tale>,
}

/// What a part's options say about its scenes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Scenery {
    /// This theme was asked for, so it beats an outline's own pictures.
    pub(crate) theme: Option<Theme>,
    /// This is for a maze with no pictures of its own. Where it is `None`, each has the theme of its level.
    pub usual: Option<Theme>,
    /// Whether the usual theme is only the first of a pupil's run.
    pub(crate) varies: bool,
    pub topic: Option<Topic>,
    pub pictures: [Option<Icon>; 2],
}

/// What a scene depends on, besides the options.
pub(crate) struct Occasion {
    pub outline: Option<Outline>,
    pub(crate) theme_of_level: Theme,
    /// Whether its ends have pictures even at a level whose mazes have none.
    pub(crate) wants_pictures: bool,
    /// This counts its pupil's earlier puzzles in the part.
    pub(crate) round: usize,
    /// This differs between neighbouring pupils, and between a pupil's rounds.
    pub(crate) variety: usize,
}

impl From<Theme> for Scene {
    fn from(theme: Theme) -> Self {
        let tale = theme.story().map(Tale::Theme);
        Self { pictures: theme.pictures().map(|pair| pair.map(Icon::Emoji)), story: tale, title: tale }
    }
}

impl Scene {
    fn of_outline(outline: Outline) -> Self {
        let tale = Some(Tale::Outline(outline));
        Self { pictures: outline.pictures().map(|pair| pair.map(Icon::Emoji)), story: tale, title: tale }
    }
}

impl Scenery {
    pub(crate) fn scene(&self, occasion: &Occasion) -> Scene {
        let own = occasion.outline.map(Scene::of_outline).filter(|scene| scene.pictures.is_some());
        let scene = self.themed(occasion, own);
        let own_title = own.and_then(|found| found.title);
        if self.pictures == [None, None] {
            return Scene { title: own_title.or(scene.title), ..scene };
        }
        let others = scene.pictures.unwrap_or(LONE_PARTNERS.map(Icon::Emoji));
        Scene {
            pictures: Some([0, 1].map(|end| self.pictures[end].unwrap_or(others[end]))),
            story: None,
            title: own_title,
        }
    }

    fn themed(&self, occasion: &Occasion, own: Option<Scene>) -> Scene {
        let of_theme = |theme: Theme, rounds: usize| {
            Scene::from(theme.after(if theme == Theme::Mixed { occasion.variety } else { rounds }))
        };
        let is_of = |topic: Topic| occasion.outline.is_some_and(|outline| outline.topics().contains(&topic));
        // Another outline's title would name something that is not on the page.
        let borrowed = |topic: Topic| {
            let outline = topic.outlines().nth(occasion.round % topic.outlines().count())?;
            Some(Scene { title: None, ..Scene::of_outline(outline) })
        };
        let usual = || {
            let theme = self.usual.unwrap_or(occasion.theme_of_level);
            of_theme(
                if theme == Theme::Plain && occasion.wants_pictures { Theme::Rocket } else { theme },
                if self.varies { occasion.round } else { 0 },
            )
        };
        let of_topic = || self.topic.filter(|&topic| !is_of(topic)).and_then(borrowed);
        self.theme.map(|theme| of_theme(theme, 0)).or_else(of_topic).or(own).unwrap_or_else(usual)
    }
}
