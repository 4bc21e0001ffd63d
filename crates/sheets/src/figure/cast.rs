//! The pictures at a maze's ends, and the title and the story that go with them.

use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::rng::Rng;
use mazepress_mazes::frozen::shape::Outline;

use super::{Icon, Theme, Topic};
use crate::locale::Tale;

/// Where only one end is given a picture and there is no theme, the other has one of these.
const LONE_PARTNERS: [char; 2] = ['✏', '🏁'];

/// Who is on one sheet, and what is told of them.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
pub(crate) struct Cast {
    /// These are the start's, then the finish's.
    pub pictures: Option<[Icon; 2]>,
    /// A story is told only beside the pictures that it names.
    pub story: Option<Tale>,
    pub title: Option<Tale>,
    /// Nobody asked for these very pictures, so a sheet that needs several pairs may have others, of this topic.
    varies: bool,
    topic: Option<Topic>,
}

/// What a part's options say about its pictures.
#[derive(Clone, Copy, Default)]
pub(crate) struct Casting {
    /// This theme was asked for, so it beats an outline's own pictures.
    pub(crate) theme: Option<Theme>,
    /// This is for a maze with no pictures of its own. Where it is `None`, each has the theme of its level.
    pub usual: Option<Theme>,
    /// Whether the usual theme is only the first of a pupil's run.
    pub(crate) varies: bool,
    /// In a class of teenagers, a child who has easier work gets no cartoon for it.
    pub(crate) is_for_teenagers: bool,
    pub topic: Option<Topic>,
    pub pictures: [Option<Icon>; 2],
}

/// What a cast depends on, besides the options.
pub(crate) struct Occasion {
    pub outline: Option<Outline>,
    /// A scene is drawn for this story, so only a theme that was named replaces it.
    pub(crate) tale: Option<Tale>,
    pub(crate) theme_of_level: Theme,
    /// Whether its ends have pictures even at a level whose mazes have none.
    pub(crate) wants_pictures: bool,
    /// It has only the pictures that somebody chose.
    pub(crate) is_for_teenagers: bool,
    /// This counts its pupil's earlier puzzles in the part.
    pub(crate) round: usize,
    /// This differs between neighbouring pupils, and between a pupil's rounds.
    pub(crate) variety: usize,
}

impl From<Theme> for Cast {
    fn from(theme: Theme) -> Self {
        let tale = theme.story().map(Tale::Theme);
        Self {
            pictures: theme.pictures().map(|pair| pair.map(Icon::Emoji)),
            story: tale,
            title: tale,
            ..Self::default()
        }
    }
}

impl Cast {
    /// Lists a pair of pictures for each of several roads. It is empty where the sheet has none.
    pub(crate) fn pairs(self, seed: u32) -> Vec<[Icon; 2]> {
        let mut pairs: Vec<[char; 2]> = match self.topic {
            _ if !self.varies || self.pictures.is_none() => return Vec::from_iter(self.pictures),
            Some(topic) => topic.outlines().filter_map(Outline::pictures).collect(),
            None => Theme::ALL.iter().filter_map(|theme| theme.pictures()).collect(),
        };
        // A star marks where a road ends, so none stands at a start.
        pairs.retain(|[hero, _]| !['⭐', '🌟'].contains(hero));
        Rng::new(seed.into()).shuffle(&mut pairs);
        pairs.into_iter().map(|pair| pair.map(Icon::Emoji)).collect()
    }

    /// Gives a drawing of whoever its story is about.
    pub(crate) fn character(self) -> Option<Outline> {
        self.title.or(self.story)?.outline().filter(|outline| outline.topics() != [Topic::Shapes])
    }

    pub(crate) fn of_tale(tale: Tale) -> Self {
        match tale {
            Tale::Outline(outline) => Self::of_outline(outline),
            Tale::Theme(story) => Theme::ALL
                .iter()
                .find(|theme| theme.story() == Some(story))
                .map_or_else(Self::default, |&theme| theme.into()),
        }
    }

    fn of_outline(outline: Outline) -> Self {
        let tale = Some(Tale::Outline(outline));
        Self {
            pictures: outline.pictures().map(|pair| pair.map(Icon::Emoji)),
            story: tale,
            title: tale,
            ..Self::default()
        }
    }
}

impl Casting {
    pub(crate) fn cast(&self, occasion: &Occasion) -> Cast {
        let own = occasion.outline.map(Cast::of_outline).filter(|cast| cast.pictures.is_some());
        let cast = self.themed(occasion, own);
        let own_title = own.and_then(|found| found.title);
        if self.pictures == [None, None] {
            let varies = self.theme.is_none_or(|theme| theme == Theme::Mixed);
            return Cast { title: own_title.or(cast.title), varies, topic: self.topic, ..cast };
        }
        let others = cast.pictures.unwrap_or(LONE_PARTNERS.map(Icon::Emoji));
        Cast {
            pictures: Some([0, 1].map(|end| self.pictures[end].unwrap_or(others[end]))),
            story: None,
            title: own_title,
            ..Cast::default()
        }
    }

    fn themed(&self, occasion: &Occasion, own: Option<Cast>) -> Cast {
        let of_theme = |theme: Theme, rounds: usize| {
            Cast::from(theme.after(if theme == Theme::Mixed { occasion.variety } else { rounds }))
        };
        if let Some(tale) = occasion.tale.filter(|_| self.theme.is_none_or(|theme| theme == Theme::Mixed)) {
            return Cast::of_tale(tale);
        }
        let is_of = |topic: Topic| occasion.outline.is_some_and(|outline| outline.topics().contains(&topic));
        // Another outline's title would name something that is not on the page.
        let borrowed = |topic: Topic| {
            let outline = topic.outlines().nth(occasion.round % topic.outlines().count())?;
            Some(Cast { title: None, ..Cast::of_outline(outline) })
        };
        let usual = || {
            let theme = self.usual.unwrap_or(occasion.theme_of_level);
            let is_chosen = !self.varies && self.usual.is_some() && theme != Theme::Plain;
            if (occasion.is_for_teenagers || self.is_for_teenagers) && !is_chosen {
                return Cast::default();
            }
            of_theme(
                if theme == Theme::Plain && occasion.wants_pictures { Theme::Rocket } else { theme },
                if self.varies { occasion.round } else { 0 },
            )
        };
        let of_topic = || self.topic.filter(|&topic| !is_of(topic)).and_then(borrowed);
        self.theme.map(|theme| of_theme(theme, 0)).or_else(of_topic).or(own).unwrap_or_else(usual)
    }
}
