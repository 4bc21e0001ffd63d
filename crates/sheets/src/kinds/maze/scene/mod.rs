//! A maze that is a winding road through a landscape.

mod card;
mod order;

use std::sync::Arc;

use card::SceneOnCard;
use mazepress_base::error::{Error, Result};
use mazepress_mazes::difficulty::{Demands, FoundScene, Scenes};
use mazepress_mazes::frozen::Recipe;
use mazepress_mazes::frozen::scene::SceneRecipe;
use mazepress_mazes::roads::{SCENE_ROAD, Winding};
pub(in crate::kinds) use order::order;

use super::messages::MazeError;
use super::{SolvedMaze, fairness, verify};
use crate::context::Context;
use crate::figure::{Cast, Footprint, STORIES, Scene, SceneStory};
use crate::kinds::{CardRoom, Choice, Extent, Family, Kind, Layout, Needs, Seed, Surroundings, Taken, Unit};
use crate::locale::Language;
use crate::page::Setup;
use crate::spec::OptionId;

/// The sky is this many ems high.
const SKY: f64 = 4.6;
/// A scene's landscape takes as much work and memory as this many cells of a maze.
const LANDSCAPE_CELLS: usize = 300;
/// With fewer steps than this, two seeds might give one maze.
const FEW_STEPS: u32 = 16;

pub(in crate::kinds) struct SceneDesign {
    scenes: Scenes,
    story: &'static SceneStory,
    /// A narrower road than this many points gets a warning.
    comfortable: f64,
}

fn unknown() -> Error {
    MazeError::UnknownScene.at(OptionId::Codes)
}

impl SceneDesign {
    fn new(scenes: Scenes, comfortable: f64) -> Result<Self> {
        let story = STORIES.get(scenes.recipe.story as usize).ok_or_else(unknown)?;
        Ok(Self { scenes, story, comfortable })
    }

    /// It demands nothing, since a code holds the seed.
    pub(in crate::kinds) fn coded(recipe: SceneRecipe) -> Result<Self> {
        Self::new(Scenes { recipe, demands: Demands::default() }, 0.0)
    }

    /// The sky takes its room at the foot, and the roads are then moved down under it.
    fn footprint(&self) -> Footprint {
        let bounds = Winding::bounds(self.scenes.recipe.tiling());
        Footprint { may_turn: true, foot: [SKY, 0.0], ..Footprint::new(bounds, []) }
    }

    fn search(&self, first_seed: u32, taken: &Taken) -> Result<FoundScene> {
        let too_few =
            || MazeError::TooFewScenes { found: taken.found, needed: taken.needed }.at(OptionId::Count);
        self.scenes.search(first_seed, &taken.fingerprints).ok_or_else(too_few)
    }

    fn generate(&self, seed: &Seed) -> Result<SolvedMaze> {
        let winding = if seed.is_open() {
            let found = self.search(seed.first, &Taken::default())?;
            seed.settle(found.seed.into(), fairness::shortfall(&found.verdict));
            found.winding
        } else {
            let on_grid = self.scenes.recipe.build(seed.value() as u32).ok_or_else(unknown)?;
            Winding::new(&on_grid, seed.value() as u32)
        };
        let route = verify::verified_road(&winding.maze)?;
        let mut solved = SolvedMaze::new(winding.maze.clone(), route, self.footprint(), None);
        solved.scene = Some(Scene { winding, story: self.story, seed: seed.value() as u32 });
        Ok(solved)
    }
}

impl Family for SceneDesign {
    fn measure(&self, _: Language) -> Needs {
        let (recipe, unit) = (self.scenes.recipe, Unit::Road(SCENE_ROAD[0]));
        Needs {
            cells: recipe.tiling().slots() as usize + LANDSCAPE_CELLS,
            chooses_early: recipe.steps < FEW_STEPS,
            card: Some(CardRoom {
                footprint: self.footprint(),
                unit,
                comfortable: self.comfortable,
                legible: [0.0; 2],
            }),
            tale: Some(self.story.tale),
            is_cut: true,
            ..Needs::default()
        }
    }

    fn recipe(&self, seed: u64) -> Option<Recipe> {
        Some(Recipe::Scene { scene: self.scenes.recipe, seed: seed as u32 })
    }

    fn instructions(&self, setup: &Setup, cast: Cast) -> Vec<String> {
        vec![card::instruction(setup, cast).into()]
    }

    fn check_seed(&self, seed: u64, _: &Context) -> Result<()> {
        self.scenes.recipe.build(seed as u32).map(drop).ok_or_else(unknown)
    }

    fn choose(&self, seed: &Seed, taken: &Taken, _: &Context) -> Result<Choice> {
        let FoundScene { seed, winding, verdict } = self.search(seed.first, taken)?;
        Ok(Choice {
            seed: seed.into(),
            fingerprint: winding.maze.fingerprint(),
            verdict: Ok(fairness::shortfall(&verdict)),
        })
    }
}

impl Kind for SceneDesign {
    fn name(&self) -> &'static str {
        "maze"
    }

    fn lay_out(self: Arc<Self>, surroundings: &Surroundings<'_>) -> Result<Layout> {
        let cards = surroundings.cards()?;
        Ok(Layout::new(Extent::Card, move |seed, _| {
            Ok(SceneOnCard { solved: Arc::new(self.generate(seed)?), cards: cards.clone() })
        }))
    }
}
