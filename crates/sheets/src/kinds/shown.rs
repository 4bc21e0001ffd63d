//! The pictures that some parts of a pack have, which its other parts keep for last.

use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::shape::Outline;

use crate::figure::STORIES;

/// Each has a bit for every place in its list.
#[derive(Clone, Copy, Default)]
pub(crate) struct Shown {
    outlines: u128,
    stories: u128,
}

const _: () = assert!(Outline::ALL.len() <= Shown::MOST);

impl Shown {
    /// A run that is this long has had every picture that it can.
    pub(crate) const MOST: usize = u128::BITS as usize;

    pub(crate) fn add(&mut self, outline: Option<Outline>, story: Option<u32>) {
        self.outlines |= outline.map_or(0, |outline| 1 << outline.index());
        self.stories |= story.map_or(0, |story| 1 << story);
    }

    fn has_outline(self, outline: Outline) -> bool {
        self.outlines >> outline.index() & 1 == 1
    }

    fn has_story(self, place: usize) -> bool {
        self.stories >> place & 1 == 1
    }

    /// The lowest is the freshest. A scene may be about an outline, and have the same title.
    pub(super) fn staleness_of_outline(self, outline: Outline) -> [bool; 2] {
        let is_told = |place: usize| self.has_story(place) && STORIES[place].tale.outline() == Some(outline);
        [self.has_outline(outline), (0..STORIES.len()).any(is_told)]
    }

    pub(super) fn staleness_of_story(self, place: usize) -> [bool; 2] {
        [
            self.has_story(place),
            self.outlines != 0
                && STORIES[place].tale.outline().is_some_and(|outline| self.has_outline(outline)),
        ]
    }
}
