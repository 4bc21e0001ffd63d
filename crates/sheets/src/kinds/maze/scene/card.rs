//! A scene and its key on their cards.

use std::sync::Arc;

use mazepress_base::error::{Error, Result};
use mazepress_base::geom::Vec2;
use mazepress_mazes::roads::SCENE_ROAD;
use mazepress_render::draw::Canvas;

use crate::figure::{Cast, Marks, Placement, Scene, Stage};
use crate::kinds::maze::describe::{MazeDetails, MazeSettings};
use crate::kinds::maze::{SolvedMaze, card};
use crate::kinds::{Details, Position, Puzzle};
use crate::page::{Brief, Cards, Entry, Setup, Side};

pub(super) struct SceneOnCard {
    pub(super) solved: Arc<SolvedMaze>,
    pub(super) cards: Arc<Cards>,
}

pub(super) fn instruction(setup: &Setup, cast: Cast) -> &str {
    let story = || cast.story.filter(|_| cast.pictures.is_some()).and_then(|tale| setup.words().story(tale));
    setup.instructions.as_deref().or_else(story).unwrap_or(setup.words().along_the_road())
}

impl SceneOnCard {
    fn scene(&self) -> Result<&Scene> {
        self.solved.scene.as_ref().ok_or_else(|| Error::internal("a scene has no landscape"))
    }

    /// Gives where the roads lie, and the height of the sky over them.
    fn placement(&self, side: Side, cast: Cast, slot: usize) -> Result<(Placement, f64)> {
        let placement = self.cards.placement(side, self.solved.footprint, cast, slot)?;
        let sky = self.cards.foot(side, self.solved.footprint, &placement).0.height();
        Ok((placement.moved(Vec2::new(0.0, sky)), sky))
    }
}

impl Puzzle for SceneOnCard {
    fn draw(&self, side: Side, entry: &Entry<'_>, canvas: &mut Canvas) -> Result<()> {
        let (Self { solved, cards }, (placement, sky)) =
            (self, self.placement(side, entry.cast, entry.slot)?);
        let scene = self.scene()?;
        let (setup, markers) =
            (cards.setup.speaking(entry.language), cards.markers(side, entry.cast, entry.language)?);
        match side {
            Side::Sheet => cards.frame_sheet(
                canvas,
                entry,
                instruction(&setup, entry.cast),
                &setup,
                placement.is_turned(),
            )?,
            Side::Key => cards.frame_key(canvas, entry)?,
        }
        let look = card::look(&setup, solved, &placement);
        let stage = Stage { scene, look, placement, sky, ends: markers.pictures.as_ref() };
        let figure = stage.figure();
        canvas.group(card::role(&setup, solved, &placement, side), |canvas| {
            let roads = if cards.is_brief(side) { figure.bare() } else { solved.shared_walls(figure) };
            if side == Side::Key {
                return stage.draw_roads(canvas, roads, card::answer(figure, solved, setup.key_style));
            }
            stage.draw_landscape(canvas);
            stage.draw_roads(canvas, roads, Marks::default());
        });
        Ok(())
    }

    fn describe(&self, Position { side, slot, cast, shift, .. }: Position) -> Result<Details> {
        let placement = self.placement(side, cast, slot)?.0.moved(shift);
        let settings = MazeSettings::of_scene(self.solved.maze.grid.tiling);
        Ok(MazeDetails::of(&self.solved, settings, &placement, SCENE_ROAD[0]))
    }

    fn brief(&self, cast: Cast) -> Result<Brief<'_>> {
        let (solved, setup, (placement, sky)) =
            (&*self.solved, &self.cards.setup, self.placement(Side::Sheet, cast, 0)?);
        let stage = Stage {
            scene: self.scene()?,
            look: card::look(setup, solved, &placement),
            placement,
            sky,
            ends: None,
        };
        Ok(card::brief(setup, solved, stage.figure(), placement))
    }

    fn as_maze(&self) -> Option<&Arc<SolvedMaze>> {
        Some(&self.solved)
    }
}
