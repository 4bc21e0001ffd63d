//! The things that stand on a scene's empty ground. They are all lighter than the road's edge.

use std::sync::Arc;

use mazepress_base::geom::{Affine, BezPath, Point, Rect, Vec2};
use mazepress_base::plane::length;
use mazepress_mazes::frozen::rng::Rng;
use mazepress_render::draw::shapes::circle;
use mazepress_render::draw::{Canvas, Colour, Paint, Pen};

use super::Stage;
use super::space::Space;
use crate::figure::{Icon, Stance, Sticker, THINNEST_LINE};

/// These radii are shares of the scene's longer side. A large thing has at most the first and at least the second,
/// and a small one at least the third.
const RADII: [f64; 3] = [0.085, 0.036, 0.021];
const MOST_THINGS: usize = 18;
/// A mark of the ground's texture has this radius, and the marks lie this far apart.
const MARK: [f64; 2] = [0.0085, 0.05];
/// The colours of things on a colour sheet. Any other has the last.
const BODIES: [(&str, [u8; 3]); 7] = [
    ("🌳🌲🌴🌵🌿🌱🎄🐸🎋🐢", [168, 216, 150]),
    ("🌻🌾⭐✨☀🌙🌽🍌🔔🍋🐠🐥⚡🪙", [255, 226, 130]),
    ("🍄🌷🌸🌺🍓🍁🎈🐖🪸🐚🦀🏮🍭🍬🧁🪷🍩🐞🎁", [250, 180, 176]),
    ("🪵🍂🏠🏡🛖🎃🥕🍊🪔🧺🐪🐴🦌🛷⛺", [240, 204, 160]),
    ("🐟🫧🧊🐬🐳⛲🛰🏢❄💧", [184, 220, 244]),
    ("☁⛄🐑🐄🐔🦆🏔", [255, 255, 255]),
    ("", [226, 222, 232]),
];

/// Deals out a list in a shuffled order, again and again.
fn deck(icons: impl Iterator<Item = Icon>, rng: &mut Rng) -> impl Iterator<Item = Icon> + 'static {
    let mut icons: Vec<Icon> = icons.collect();
    rng.shuffle(&mut icons);
    icons.into_iter().cycle()
}

pub(super) fn share(rng: &mut Rng) -> f64 {
    f64::from(rng.below(1001)) / 1000.0
}

impl Stage<'_> {
    pub(super) fn sticker(&self, icon: Icon) -> Arc<Sticker> {
        let (palette, ink) = (self.look.palette, self.scenery_ink());
        let listed = |(names, _): &&(&str, _)| matches!(icon, Icon::Emoji(emoji) if names.contains(emoji));
        let colour = Colour(BODIES.iter().find(listed).unwrap_or(&BODIES[BODIES.len() - 1]).1);
        let body = if palette.is_grey() && colour != Colour::WHITE { Colour::grey(226) } else { colour };
        Sticker::of(icon, crate::figure::Palette { ink, ..palette }, ink, body)
    }

    /// It is just dark enough for a copier to keep.
    pub(super) fn scenery_ink(&self) -> Colour {
        if self.look.palette.is_grey() { Colour::grey(112) } else { Colour([98, 112, 134]) }
    }

    fn space(&self, frame: Rect, most: f64) -> Space {
        let (winding, mut space) = (&self.scene.winding, Space::new(frame, most));
        let (scale, beyond) = (self.placement.scale, self.figure().wall_width() + 0.05);
        let reach = (self.figure().room() / 2.0 + beyond) * scale;
        winding.roads.points().iter().for_each(|&at| space.take(self.placement.transform * at, reach));
        winding
            .clearings
            .iter()
            .for_each(|&(cell, radius)| space.take(self.on_page(cell), (radius + beyond) * scale));
        space
    }

    /// The largest empty places are filled first, and what is nearer the foot of the page stands in front.
    pub(super) fn draw_scenery(&self, canvas: &mut Canvas, rng: &mut Rng) {
        let (story, side) = (self.scene.story, self.frame().size().max_side());
        let [most, least_large, least] = RADII.map(|share| share * side);
        // A tall thing on the horizon reaches into the sky.
        let frame =
            Rect { y0: self.placement.area.y0 - self.sky * 0.3, ..self.placement.area }.inflate(-2.0, -2.0);
        let props = story.props.iter().map(|&outline| Icon::Outline(outline));
        let mut large = deck(story.large.chars().map(Icon::Emoji).chain(props), rng);
        let mut small = deck(story.small.chars().map(Icon::Emoji), rng);
        let (mut space, mut things) = (self.space(frame, most * 1.3), Vec::new());
        while let Some((centre, room)) = space.emptiest().filter(|spot| spot.1 >= least) {
            let is_large = room >= least_large && things.len() < MOST_THINGS / 2;
            let icon = if is_large { large.next() } else { small.next() };
            let Some(icon) = icon.filter(|_| self.ends.is_some() && things.len() < MOST_THINGS) else {
                break;
            };
            let radius = room.min(if is_large { most } else { least_large } * (0.72 + 0.28 * share(rng)));
            let sticker = self.sticker(icon);
            let is_mirrored = matches!(icon, Icon::Emoji(_)) && rng.chance(1, 2) && !is_large;
            things.push((Stance { centre, size: sticker.size_within(radius), is_mirrored }, sticker));
            space.take(centre, radius * if is_large { 1.12 } else { 1.8 });
        }
        self.draw_texture(canvas, &space, rng);
        let foot = |(stance, sticker): &(Stance, Arc<Sticker>)| {
            stance.centre.y + sticker.reach(*stance, Vec2::new(0.0, 1.0))
        };
        things.sort_by(|a, b| foot(a).total_cmp(&foot(b)));
        let shadow = |thing: &(Stance, Arc<Sticker>)| {
            let Stance { centre, size, .. } = thing.0;
            let squash = Affine::scale_non_uniform(size * 0.4, size * 0.075);
            Affine::translate((centre.x, foot(thing) - size * 0.04)) * squash * circle(Point::ZERO, 1.0)
        };
        let shadows: BezPath = things.iter().filter(|_| story.land.has_shadows()).flat_map(shadow).collect();
        canvas.paint(shadows, Paint::Glyph(story.land.colours(self.look.palette).verge));
        things.iter().for_each(|(stance, sticker)| sticker.draw(canvas, *stance));
    }

    /// Where a copier has dropped the tints, these marks still tell the ground from the road.
    fn draw_texture(&self, canvas: &mut Canvas, space: &Space, rng: &mut Rng) {
        let [radius, apart] = MARK.map(|share| share * self.frame().size().max_side());
        let is_free =
            |&(at, room): &(Point, f64)| room >= radius * 1.1 && at.y > self.placement.area.y0 + radius;
        let mut spots: Vec<Point> = space.spots().filter(is_free).map(|spot| spot.0).collect();
        rng.shuffle(&mut spots);
        let (mut marked, mut marks) = (Vec::<Point>::new(), BezPath::new());
        for at in spots {
            if marked.iter().all(|&other| length(other - at) >= apart) {
                let place =
                    Affine::translate(at.to_vec2()) * Affine::scale(radius * (0.75 + 0.25 * share(rng)));
                marks.extend(place * self.scene.story.land.mark(rng));
                marked.push(at);
            }
        }
        canvas.stroke(marks, Pen::new(self.scenery_ink(), (radius * 0.2).max(THINNEST_LINE)));
    }
}
