//! The line that tells a pupil what to do with a maze.

use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::{Goal, Maze, Rules};
use mazepress_mazes::solve::Method;

use crate::figure::Cast;
use crate::locale::Phrase;
use crate::page::Setup;

/// What the instruction of a maze depends on, besides the page.
#[derive(Clone, Copy, Default)]
pub(in crate::kinds) struct Task {
    /// An end that is inside the maze has a mark in its cell, in place of a door.
    pub(in crate::kinds) starts_inside: bool,
    pub(in crate::kinds) ends_inside: bool,
    pub(in crate::kinds) has_bridge: bool,
    pub(in crate::kinds) has_secret: bool,
    pub(in crate::kinds) method: Option<Method>,
    pub(in crate::kinds) par: Option<u32>,
}

impl Task {
    pub(super) fn of_rules(rules: Rules) -> Self {
        Self {
            starts_inside: rules.goal == Goal::Escape,
            ends_inside: matches!(rules.goal, Goal::Centre | Goal::Farthest),
            has_bridge: rules.weave > 0,
            ..Self::default()
        }
    }

    pub(in crate::kinds) fn of_maze(maze: &Maze) -> Self {
        Self {
            starts_inside: maze.start.door.is_none(),
            ends_inside: maze.goal.door.is_none(),
            has_bridge: maze.has_bridge(),
            ..Self::default()
        }
    }

    /// Lists the instructions that it may get, since its cells may or may not have room for a picture.
    pub(in crate::kinds) fn instructions(self, setup: &Setup, cast: Cast) -> Vec<String> {
        [true, false].map(|pictures_fit| self.instruction(setup, cast, pictures_fit)).into()
    }

    pub(super) fn instruction(self, setup: &Setup, cast: Cast, pictures_fit: bool) -> String {
        let mut sentences = Vec::new();
        if let Some(given) = &setup.instructions {
            sentences.push(given.as_str());
        } else {
            sentences.push(self.aim(setup, cast, pictures_fit));
            sentences.extend(self.has_bridge.then(|| setup.say(Phrase::Bridges)));
            sentences.extend(self.has_secret.then_some(setup.words().collect()));
            sentences.extend(
                self.method
                    .map(|method| setup.language.lesson_words().text(&format!("{}.task", method.name()))),
            );
        }
        let par = self.par.map(|par| setup.say(Phrase::Par).replace('#', &par.to_string()));
        sentences.extend(par.as_deref());
        setup.language.sentences(sentences)
    }

    /// The cast's story is told only if both of its pictures are on the page.
    fn aim(self, setup: &Setup, cast: Cast, pictures_fit: bool) -> &str {
        let has_inner_end = self.starts_inside || self.ends_inside;
        let shows_pictures = cast.pictures.is_some() && (pictures_fit || !has_inner_end);
        if let Some(story) = cast.story.filter(|_| shows_pictures).and_then(|tale| setup.words().story(tale))
        {
            return story;
        }
        setup.say(match (self.starts_inside, self.ends_inside) {
            _ if shows_pictures && has_inner_end => Phrase::ToPicture,
            (false, false) => Phrase::ToFinish,
            (false, true) => Phrase::ToStar,
            (true, false) => Phrase::FromDot,
            (true, true) => Phrase::DotToStar,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::Theme;

    #[test]
    fn a_story_gives_way_to_the_star_where_its_picture_cannot_fit() {
        assert_eq!(
            Task { ends_inside: true, ..Task::default() }.instructions(&Setup::a4(), Theme::Mouse.into()),
            [
                "Help the mouse find the cheese.",
                "Draw a line from Start to the star without crossing a wall."
            ]
        );
    }

    #[test]
    fn a_teachers_own_instruction_replaces_all_but_par() {
        let task = Task { has_bridge: true, method: Some(Method::Bfs), par: Some(12), ..Task::default() };
        let setup = Setup { instructions: Some("Go!".into()), ..Setup::a4() };
        assert!(task.instruction(&setup, Theme::Mouse.into(), true).starts_with("Go! Par is 12:"));
    }
}
