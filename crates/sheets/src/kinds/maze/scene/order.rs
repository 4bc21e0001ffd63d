//! What a part asks for when it has `scene`.

use mazepress_base::error::Result;
use mazepress_base::message::{LevelName, Message};
use mazepress_mazes::difficulty::Scenes;
use mazepress_mazes::frozen::rng::Rng;

use super::SceneDesign;
use crate::context::Context;
use crate::figure::{STORIES, Theme, Topic};
use crate::kinds::maze::MazeOrder;
use crate::kinds::maze::fairness::at_level;
use crate::kinds::maze::messages::{MazeError, MazePhrase, MazeWarning};
use crate::kinds::{Constraints, Design, Order, Shaping, Treatment, Turn, Variant};
use crate::locale::Tale;
use crate::spec::{Level, OptionId, Options, Preset, Section};

/// A road is narrower than a corridor between walls, so it needs only this share of what its preset asks.
const ROAD_SHARE: f64 = 0.42;

struct SceneOrder {
    theme: Option<Theme>,
    topic: Option<Topic>,
    rises: bool,
    /// A pupil whose own level is too high for a scene gets these.
    mazes: MazeOrder,
}

pub(in crate::kinds) fn order(options: &Options) -> Option<Box<dyn Order>> {
    let (theme, topic, rises) =
        (options.theme, options.topic.filter(|&topic| has_stories(topic)), options.rise_to.is_some());
    let plain = || MazeOrder::new(&Options::default());
    options.scene().then(|| Box::new(SceneOrder { theme, topic, rises, mazes: plain() }) as _)
}

fn has_stories(topic: Topic) -> bool {
    STORIES.iter().any(|story| story.topics.contains(&topic))
}

/// Beyond `tricky` the roads would leave no room for a landscape.
fn is_too_hard(preset: &Preset) -> bool {
    let most = Preset::of(Level::Tricky);
    preset.level > most.level
        || preset.tiling().slots() > most.tiling().slots()
        || [preset.route, preset.forks]
            .into_iter()
            .zip([most.route, most.forks])
            .any(|(own, most)| own > most)
        || preset.effort > most.effort
}

impl SceneOrder {
    /// A run goes through all the stories before any comes again. With a topic alone, a class shares each round's.
    fn story_for(&self, turn: &Turn<'_>) -> u32 {
        let chosen = self.theme.and_then(Theme::story).map(Tale::Theme);
        let suits = |&place: &usize| match (chosen, self.topic) {
            (Some(tale), _) => STORIES[place].tale == tale,
            (None, Some(topic)) => STORIES[place].topics.contains(&topic),
            (None, None) => STORIES[place].is_for_any_day(),
        };
        let mut places: Vec<usize> = (0..STORIES.len()).filter(suits).collect();
        let is_shared = self.topic.is_some() && self.theme != Some(Theme::Mixed);
        Rng::new(if is_shared { turn.class_seed } else { turn.own_seed }.into()).shuffle(&mut places);
        places.sort_by_key(|&place| turn.shown.staleness_of_story(place));
        places.get(turn.round as usize % places.len().max(1)).map_or(0, |&place| place as u32)
    }
}

impl Order for SceneOrder {
    fn treatment(&self) -> Treatment {
        Treatment::of(OptionId::Scene)
    }

    fn ignores(&self, option: OptionId, _: &Options) -> Option<Message> {
        if option == OptionId::Topic && self.topic.is_none() {
            return Some(MazePhrase::NoSceneOfThatTopic.into());
        }
        let is_for_walls =
            option.section() == Section::Maze && ![OptionId::Scene, OptionId::Topic].contains(&option);
        (is_for_walls || option == OptionId::Style).then(|| MazePhrase::SceneWindsItsOwn.into())
    }

    fn shaping(&self, turn: &Turn<'_>, context: &Context) -> Result<Shaping> {
        if turn.pupil.is_some_and(|pupil| pupil.word.is_some()) {
            context.warn(MazeWarning::PupilsWordsUnused.at(OptionId::Pupils));
        }
        if turn.pupil.and_then(|pupil| pupil.preset.as_deref()).is_some_and(is_too_hard)
            && is_too_hard(turn.preset)
        {
            context.warn(MazeWarning::LevelPastScenes.at(OptionId::Pupils));
            return Ok(Shaping::default());
        }
        if is_too_hard(turn.preset) {
            let field = if self.rises { OptionId::RiseTo } else { OptionId::Preset };
            let [least, most] = [Level::Starter, Level::Tricky].map(|level| LevelName(level.to_string()));
            return Err(MazeError::SceneTooHard { least, most }.at(field));
        }
        Ok(Shaping { story: Some(self.story_for(turn)), ..Shaping::default() })
    }

    fn design(&self, variant: &Variant, constraints: &Constraints<'_>) -> Result<Design> {
        let Some(story) = variant.shaping.story else { return self.mazes.design(variant, constraints) };
        let preset = &*variant.preset;
        let targets = preset.targets(&constraints.context.boards)?;
        let mut scenes = Scenes::new(targets, preset.refuses_giveaways(), story);
        let promises = scenes
            .demands
            .promises
            .map(|all| if preset.is_step { all.of_a_step(targets) } else { at_level(all, preset) });
        scenes.demands.promises = promises;
        let design = SceneDesign::new(scenes, preset.min_corridor.map_or(0.0, |least| least.0 * ROAD_SHARE))?;
        Ok(Design { promises, ..Design::new(design, Some(preset), constraints.setup.language) })
    }
}
