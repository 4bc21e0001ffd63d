//! A maze alone, filling a picture for a screen.

use mazepress_base::geom::{Rect, Size};
use mazepress_render::draw::{Canvas, Page};
use mazepress_render::output::svg;

use super::solved::SolvedMaze;
use crate::figure::{Cast, Figure, Look, Markers, Marks, Palette, Placement, Stage, Style};
use crate::page::Side;

/// The maze's longer side is about this many units.
const LONGER_SIDE: f64 = 640.0;
const SKY: f64 = 70.0;
const MARKER_SIZE: f64 = 17.0;
/// The picture is this much larger than the maze, for the arrows and the margins.
const ROOM_ROUND: Size = Size::new(48.0, 110.0);
const MARGIN: Size = Size::new(14.0, 8.0);

pub struct Picture<'a> {
    solved: &'a SolvedMaze,
    palette: Palette,
    markers: Markers,
    pub size: Size,
    pub placement: Placement,
}

impl<'a> Picture<'a> {
    pub fn new(solved: &'a SolvedMaze, palette: Palette) -> Self {
        let (markers, extent) =
            (Markers::new(palette, MARKER_SIZE, None, None), solved.footprint.bounds.size());
        let size = extent * (LONGER_SIDE / extent.max_side()) + ROOM_ROUND;
        let placement = markers.place(solved.footprint, Self::area(solved, size, MARGIN));
        Self { solved, palette, markers, size, placement }
    }

    fn area(solved: &SolvedMaze, size: Size, margin: Size) -> Rect {
        let area = size.to_rect().inflate(-margin.width, -margin.height);
        Rect { y0: area.y0 + solved.scene.as_ref().map_or(0.0, |_| SKY), ..area }
    }

    /// Lays it on its side, as a sideways sheet does.
    pub fn turned(self) -> Self {
        let [upright, room] =
            [self.size - ROOM_ROUND, ROOM_ROUND].map(|size| Size::new(size.height, size.width));
        let area = Self::area(self.solved, upright + room, Size::new(MARGIN.height, MARGIN.width));
        Self {
            size: upright + room,
            placement: self.markers.place_turned(self.solved.footprint, area),
            ..self
        }
    }

    pub fn svg(&self, side: Side, title: &str) -> String {
        self.drawn((side == Side::Key).then(|| self.solved.key_route()), title)
    }

    /// A game counts glides, so its key may take another route than a sheet's does.
    pub fn key(&self, route: &[u32], title: &str) -> String {
        self.drawn(Some(route), title)
    }

    fn drawn(&self, route: Option<&[u32]>, title: &str) -> String {
        let (maze, palette, scale) = (&self.solved.maze, self.palette, self.placement.scale);
        let look = Look { style: Style::Walls, palette, heavy: false, blocks: false, scale };
        let marks =
            |figure: Figure<'_>| route.map_or_else(Marks::default, |route| figure.filled_marks(route));
        let mut canvas = Canvas::default();
        if let Some(scene) = &self.solved.scene {
            let markers = Markers::new(palette, MARKER_SIZE, None, Cast::of_tale(scene.story.tale).pictures);
            let stage =
                Stage { scene, look, placement: self.placement, sky: SKY, ends: markers.pictures.as_ref() };
            stage.draw_landscape(&mut canvas);
            stage.draw_roads(&mut canvas, stage.figure().bare(), marks(stage.figure()));
        } else {
            let figure = Figure::new(maze, look);
            figure.draw_with_ends(&mut canvas, &self.placement, figure.bare(), marks(figure), &self.markers);
        }
        String::from_utf8_lossy(&svg::encode(&Page { size: self.size, canvas }, title)).into_owned()
    }
}
