//! A winding road through a landscape. The roads are measured in cells, and all else in points.

mod land;
mod scenery;
mod space;
mod stories;

use std::sync::Arc;

use mazepress_base::geom::{BezPath, Point, Rect, Vec2, polyline};
use mazepress_base::plane::{length, unit};
use mazepress_mazes::frozen::rng::Rng;
use mazepress_mazes::roads::Winding;
use mazepress_render::draw::shapes::{circle, star};
use mazepress_render::draw::{Canvas, Colour, Layer, Pen, Role};
pub(crate) use stories::{STORIES, SceneStory};

use super::roads::mark_road;
use super::{Figure, Icon, Look, Marks, Paving, Placement, Stance, Sticker};

/// A picture fills this share of its clearing.
const FILL: f64 = 0.93;
/// A cross reaches this share of the road's width to each side.
const CROSS: f64 = 0.14;

pub struct Scene {
    pub(crate) winding: Winding,
    pub(crate) story: &'static SceneStory,
    pub(crate) seed: u32,
}

/// One printing of a scene.
pub(crate) struct Stage<'a> {
    pub(crate) scene: &'a Scene,
    pub(crate) look: Look,
    /// The roads lie in its area, and the sky takes this height above that.
    pub(crate) placement: Placement,
    pub(crate) sky: f64,
    /// These are the hero and the goal. With none, nothing else in the scene is a picture either.
    pub(crate) ends: Option<&'a [Arc<Sticker>; 2]>,
}

impl<'a> Stage<'a> {
    pub(crate) fn figure(&self) -> Figure<'a> {
        let winding = &self.scene.winding;
        Figure::new(&winding.maze, self.look).paved_with(Some(Paving::of_scene(winding)))
    }

    fn frame(&self) -> Rect {
        Rect { y0: self.placement.area.y0 - self.sky, ..self.placement.area }
    }

    fn on_page(&self, cell: u32) -> Point {
        self.placement.transform * self.scene.winding.maze.grid.centre(cell)
    }

    /// Draws all that lies under the roads. A key does without it, which saves toner.
    pub(crate) fn draw_landscape(&self, canvas: &mut Canvas) {
        let (rng, mut ground) = (&mut Rng::new(u64::from(self.scene.seed) | 1 << 40), Canvas::default());
        self.draw_land(canvas, rng);
        let verge = (self.scene.story.land.colours(self.look.palette).verge, land::VERGE);
        Paving::of_scene(&self.scene.winding).lay(&mut ground, |_| true, &[verge]);
        canvas.place(self.figure().layer(ground), self.placement.transform);
        self.draw_scenery(canvas, rng);
    }

    /// `roads` is the figure's bare layer.
    pub(crate) fn draw_roads(&self, canvas: &mut Canvas, roads: Arc<Layer>, marks: Marks) {
        let Winding { maze, clearings, .. } = &self.scene.winding;
        self.figure().draw(canvas, self.placement.transform, roads, marks);
        let mut route = maze.shortest_route();
        for (end, role) in [Role::Start, Role::Finish].into_iter().enumerate() {
            canvas.group(role, |canvas| self.draw_end(canvas, end, &route));
            route.reverse();
        }
        let (palette, hazards) = (self.look.palette, self.ends.map_or("", |_| self.scene.story.hazards));
        let hazards = hazards.chars().cycle().skip(self.scene.seed as usize % 6);
        for (&(cell, radius), hazard) in clearings[2..].iter().zip(hazards) {
            let sticker = Sticker::of(Icon::Emoji(hazard), palette, palette.ink, Colour::WHITE);
            let size = sticker.size_within(radius * self.placement.scale * FILL);
            sticker.draw(canvas, Stance { centre: self.on_page(cell), size, is_mirrored: false });
            self.draw_cross(canvas, cell, radius * self.placement.scale);
        }
    }

    /// A child may like the look of a fox, so a cross stands before it, as a star stands before the goal.
    fn draw_cross(&self, canvas: &mut Canvas, dead_end: u32, radius: f64) {
        let Winding { maze, roads, .. } = &self.scene.winding;
        let way_out: Vec<u32> = [dead_end].into_iter().chain(maze.exits(dead_end)).collect();
        let points: Vec<Point> =
            roads.points_along(&way_out).into_iter().map(|at| self.placement.transform * at).collect();
        let arm = self.figure().room() * self.placement.scale * CROSS;
        let (at, _) = leaving(&points, self.on_page(dead_end), radius + arm * 0.9);
        let arms = [Vec2::new(arm, arm), Vec2::new(arm, -arm)].map(|way| polyline([at - way, at + way]));
        canvas.stroke(
            arms.into_iter().flatten().collect::<BezPath>(),
            Pen::new(self.look.palette.ink, arm * 0.55),
        );
    }

    /// `route` leads away from that end.
    fn draw_end(&self, canvas: &mut Canvas, end: usize, route: &[u32]) {
        let (Winding { roads, clearings, .. }, palette) = (&self.scene.winding, self.look.palette);
        let (centre, radius) = (self.on_page(route[0]), clearings[end].1 * self.placement.scale);
        let width = self.figure().room() * self.placement.scale;
        let points: Vec<Point> =
            roads.points_along(route).into_iter().map(|at| self.placement.transform * at).collect();
        let (at, onward) = leaving(&points, centre, radius + width * 0.3);
        match self.ends.map(|ends| &ends[end]) {
            Some(sticker) => {
                let way = if end == 0 { onward } else { Vec2::ZERO };
                sticker.draw(
                    canvas,
                    Stance { centre, ..sticker.setting_off(way, sticker.size_within(radius * FILL)) },
                );
            }
            None if end == 0 => canvas.fill(circle(centre, radius * 0.4), palette.ends[end]),
            None => return canvas.fill(star(centre, radius * 0.75), palette.ends[end]),
        }
        mark_road(canvas, palette, end, (at, onward), width);
    }
}

/// Gives where a line first gets so far from a centre, and its heading there.
fn leaving(points: &[Point], centre: Point, distance: f64) -> (Point, Vec2) {
    let step = points.windows(2).find(|step| length(step[1] - centre) >= distance).unwrap_or(&points[..2]);
    let [near, far] = [step[0], step[1]].map(|at| length(at - centre));
    (step[0].lerp(step[1], (distance - near) / (far - near)), unit(step[1] - step[0]))
}
