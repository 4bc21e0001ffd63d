//! Puzzles and traces as drawings. A maze is drawn in corridors, and a tile in cells.

mod artwork;
mod cast;
mod doorway;
mod icon;
mod logo;
mod markers;
mod marks;
mod method;
mod numbers;
mod placement;
mod ribbons;
mod roads;
mod scene;
mod sketch;
mod smooth;
mod sticker;
mod surround;
mod theme;
mod thread;
pub(crate) mod tiles;
mod walk;
mod walls;

use std::sync::Arc;

pub use artwork::draw_alone;
pub(crate) use artwork::draw_vividly;
pub(crate) use cast::{Cast, Casting, Occasion};
pub(crate) use icon::Icon;
pub(crate) use logo::{CoverArt, Logo, LogoArt};
pub(crate) use markers::Markers;
pub use marks::Marks;
use mazepress_base::geom::Affine;
use mazepress_base::keyword::keywords;
use mazepress_mazes::frozen::Maze;
use mazepress_mazes::frozen::grid::GridKind;
pub use mazepress_mazes::topics::Topic;
use mazepress_render::draw::{Canvas, Colour, Layer, Pen, Role};
pub(crate) use placement::Footprint;
pub use placement::Placement;
pub(crate) use roads::{Paving, mark_road};
pub use scene::Scene;
pub(crate) use scene::{STORIES, SceneStory, Stage};
pub(crate) use sticker::{Stance, Sticker};
pub use theme::Theme;

keywords!(
    /// How a maze is drawn. `Paths` has outlined, curving corridors in place of walls.
    pub Style { Walls = "walls", Rounded = "rounded", Paths = "paths" }
);
keywords!(
    /// What a key shows: the dead ends shaded and the route, the route alone, or a partial help. `List` has the
    /// answers of a whole round on one page.
    pub KeyStyle { Fill = "fill", Route = "route", Hint = "hint", List = "list" }
);

/// The colours differ in lightness as the greys do, so a colour sheet still copies well.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub ink: Colour,
    pub(crate) quiet: Colour,
    pub(crate) faint: Colour,
    /// This lies round the road in the `paths` style.
    pub(crate) ground: Colour,
    pub(crate) shade: Colour,
    pub(crate) deep_shade: Colour,
    pub route: Colour,
    /// In small corridors, the route has this darker band.
    pub(crate) bold_route: Colour,
    pub(crate) dots: Colour,
    /// The start's, then the finish's.
    pub(crate) ends: [Colour; 2],
}

impl Palette {
    pub(crate) fn is_grey(self) -> bool {
        self.shade.is_grey()
    }

    pub(crate) const GREY: Self = Self {
        ink: Colour::BLACK,
        quiet: Colour::grey(77),
        faint: Colour::grey(166),
        ground: Colour::grey(238),
        shade: Colour::grey(222),
        deep_shade: Colour::grey(189),
        route: Colour::grey(166),
        bold_route: Colour::grey(72),
        dots: Colour::BLACK,
        ends: [Colour::BLACK; 2],
    };

    pub const COLOUR: Self = Self {
        ink: Colour([16, 38, 84]),
        quiet: Colour([66, 80, 110]),
        faint: Colour([156, 168, 190]),
        ground: Colour([228, 243, 220]),
        shade: Colour([208, 226, 244]),
        deep_shade: Colour([160, 198, 232]),
        route: Colour([250, 146, 84]),
        bold_route: Colour([204, 52, 24]),
        dots: Colour([122, 14, 14]),
        ends: [Colour([0, 98, 48]), Colour([164, 20, 28])],
    };
}

/// How a maze is drawn.
#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub style: Style,
    pub palette: Palette,
    pub heavy: bool,
    /// Whether cells that nothing leads to are solid, as the walls of a block maze are.
    pub blocks: bool,
    /// Points to a corridor.
    pub scale: f64,
}

#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub maze: &'a Maze,
    pub look: Look,
    /// Where it has these roads, they are drawn whatever the style.
    paving: Option<Paving<'a>>,
}

/// A thinner line than this many points would be lost in print.
const THINNEST_LINE: f64 = 0.751;
/// A shape's outline is this many times as heavy as its walls, which must never look slight beside it.
const OUTLINE_WEIGHT: f64 = 1.36;
/// Most of its corridors are at least this wide, though a few are narrower.
const USUAL_CUT_LANE: f64 = 0.85;
/// Its passages are sure to stay open between walls of up to this share of a corridor.
const WIDEST_IN_A_PICTURE: f64 = 0.14;

impl<'a> Figure<'a> {
    pub fn new(maze: &'a Maze, look: Look) -> Self {
        Self { maze, look, paving: None }
    }

    pub(crate) fn paved_with(self, paving: Option<Paving<'a>>) -> Self {
        Self { paving, ..self }
    }

    /// Walls grow more slowly than corridors, which keeps a large maze light on ink.
    fn wall_width(self) -> f64 {
        let scale = self.look.scale;
        let usual = 0.27 * libm::pow(scale, 0.6);
        let points = if self.look.heavy { (usual * 1.8).max(2.0).min(scale * 0.24) } else { usual };
        let points = match self.paving {
            Some(paving) => paving.edge(scale, self.look.heavy),
            None if self.cut().is_some() => points.min(scale * WIDEST_IN_A_PICTURE),
            None => points,
        };
        // Rounded up to the places that a file keeps.
        (points.max(THINNEST_LINE) / scale * 1000.0).ceil() / 1000.0
    }

    fn ink(self, width: f64) -> Pen {
        Pen::new(self.look.palette.ink, width)
    }

    /// A bridge needs room beside it to be seen, so a woven maze is always drawn as outlined corridors.
    fn has_ribbons(self) -> bool {
        self.look.style == Style::Paths || self.maze.is_woven() || self.paving.is_some()
    }

    fn has_curves(self) -> bool {
        self.look.style == Style::Paths || self.maze.grid.tiling.kind == GridKind::Circle
    }

    /// The clear width of a corridor.
    pub(crate) fn room(self) -> f64 {
        if let Some(paving) = self.paving {
            paving.width
        } else if self.has_ribbons() {
            self.ribbon_width() - 2.0 * self.wall_width()
        } else {
            self.maze.grid.tiling.lane().min(if self.cut().is_some() { USUAL_CUT_LANE } else { 1.0 })
                - self.wall_width()
        }
    }

    fn layer(self, canvas: Canvas) -> Arc<Layer> {
        canvas.into_layer(self.maze.grid.bounds.inflate(1.0, 1.0).expand())
    }

    /// The maze with no marks, which a sheet and its key can share.
    pub fn bare(self) -> Arc<Layer> {
        self.layer(match self.paving {
            Some(paving) => self.paved(paving),
            None if self.has_ribbons() => self.ribbons(),
            None => self.walls(),
        })
    }

    pub(crate) fn draw_with_ends(
        self,
        canvas: &mut Canvas,
        placement: &Placement,
        bare: Arc<Layer>,
        mut marks: Marks,
        ends: &Markers,
    ) {
        let uppermost = std::mem::take(&mut marks.uppermost);
        self.draw(canvas, placement.transform, bare, marks);
        ends.draw(canvas, self, placement);
        if !uppermost.items.is_empty() {
            canvas.place(self.layer(uppermost), placement.transform);
        }
    }

    pub fn draw(self, canvas: &mut Canvas, transform: Affine, bare: Arc<Layer>, marks: Marks) {
        let Marks { shades, washes, lines, hides_tints, seen, .. } = marks;
        let (mut marked, mut shading) = (Canvas::default(), Canvas::default());
        let walls =
            seen.filter(|_| !self.has_ribbons()).map_or(bare, |seen| self.layer(self.known_walls(&seen)));
        let draw_walls =
            |canvas: &mut Canvas| canvas.group(Role::Walls, |group| group.place(walls.clone(), transform));
        if self.has_ribbons() {
            draw_walls(canvas);
            match self.paving {
                Some(paving) => self.shade_roads(&mut shading, paving, &shades),
                None => self.shade_ribbons(&mut shading, &shades),
            }
        } else {
            self.cut()
                .filter(|_| !hides_tints)
                .iter()
                .for_each(|cut| self.artwork(cut).broad_tints(&mut marked));
            shades.iter().for_each(|(cells, colour)| shading.fill(self.region(cells), *colour));
        }
        shading.items.extend(washes.items);
        marked.add_group(Role::Shading, shading);
        marked.add_group(Role::Route, lines);
        canvas.place(self.layer(marked), transform);
        if !self.has_ribbons() {
            draw_walls(canvas);
        }
    }
}
