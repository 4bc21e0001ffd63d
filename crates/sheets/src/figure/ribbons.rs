//! Corridors as outlined ribbons: a broad line of ink, with a narrower white one on top.

use mazepress_base::geom::{BezPath, Vec2, polyline};
use mazepress_base::plane::{turned, unit};
use mazepress_mazes::frozen::grid::{GridKind, Line, NORTH, sides_in};
use mazepress_render::draw::shapes::circle;
use mazepress_render::draw::{Canvas, Cap, Colour, Pen};

use super::{Figure, Style};

/// The space between a bridge and the corridor that passes under it.
const SHADOW: f64 = 0.08;

/// In a woven picture, a road of this clear width never runs into another.
const CUT_ROAD: f64 = 0.46;
/// There it runs on this far through a gap in the outline.
const PORCH: f64 = 0.12;

impl Figure<'_> {
    pub(super) fn ribbon_width(self) -> f64 {
        if self.cut().is_some() {
            return CUT_ROAD + 2.0 * self.wall_width();
        }
        self.maze.grid.tiling.lane() * if self.maze.is_woven() { 0.66 } else { 0.76 }
    }

    fn cap(self) -> Cap {
        if self.look.style == Style::Walls && self.cut().is_none() { Cap::Square } else { Cap::Round }
    }

    pub(super) fn ribbons(self) -> Canvas {
        let mut canvas = Canvas::default();
        self.ground(&mut canvas);
        let [inside, doorways] = self.middles(self.maze.grid.cells(), 0.0);
        let hub = (self.maze.grid.tiling.kind == GridKind::Circle).then(|| self.maze.grid.centre(0));
        for (colour, width) in [(self.look.palette.ink, self.ribbon_width()), (Colour::WHITE, self.room())] {
            let pen = Pen::new(colour, width);
            canvas.stroke(inside.clone(), pen.with_cap(self.cap()));
            canvas.stroke(doorways.clone(), pen.with_cap(Cap::Flat));
            if let Some(hub) = hub {
                canvas.fill(circle(hub, 0.55 + width / 2.0), colour);
            }
        }
        // Two flat ends in one place would leave a hairline of ink across the doorway.
        for end in [self.maze.start, self.maze.goal] {
            if let Some((gate, outward)) = end.door.map(|side| self.maze.grid.gate(end.cell, side)) {
                let at = gate + outward * self.porch();
                canvas.stroke(
                    polyline([at - outward * 0.02, at + outward * 0.04]),
                    Pen::new(Colour::WHITE, self.room()).with_cap(Cap::Flat),
                );
            }
        }
        self.bridges(&mut canvas, |_| Colour::WHITE);
        self.cut()
            .into_iter()
            .for_each(|cut| self.draw_picture(&mut canvas, cut, &[self.maze.start, self.maze.goal]));
        canvas
    }

    fn porch(self) -> f64 {
        if self.cut().is_some() { PORCH } else { 0.0 }
    }

    fn ground_colour(self) -> Colour {
        if self.look.style == Style::Paths || self.cut().is_some() {
            self.look.palette.ground
        } else {
            Colour::WHITE
        }
    }

    /// A tint round the road tells it from the gaps between roads, which are as white as it is otherwise.
    fn ground(self, canvas: &mut Canvas) {
        let colour = self.ground_colour();
        if let Some(cut) = self.cut() {
            self.artwork(cut).ground(canvas);
        } else if colour != Colour::WHITE {
            canvas.fill(self.edges(Line::on_border), colour);
        }
    }

    pub(super) fn shade_ribbons(self, canvas: &mut Canvas, shades: &[(Vec<u32>, Colour)]) {
        let mut colours = vec![Colour::WHITE; self.maze.len()];
        for (cells, colour) in shades {
            // The usual shade is too like the tints of a picture.
            let colour = if self.cut().is_some() { &self.look.palette.deep_shade } else { colour };
            cells.iter().for_each(|&cell| colours[cell as usize] = *colour);
            // Cut short, so that a square end stays out of the unshaded corridor that it meets.
            let [inside, doorways] = self.middles(cells.iter().copied(), (self.room() - 0.5).max(0.0) + 0.06);
            canvas.stroke(inside, Pen::new(*colour, self.room()).with_cap(self.cap()));
            canvas.stroke(doorways, Pen::new(*colour, self.room()).with_cap(Cap::Flat));
            if self.maze.grid.tiling.kind == GridKind::Circle && colours[0] == *colour {
                canvas.fill(circle(self.maze.grid.centre(0), 0.55 + self.room() / 2.0), *colour);
            }
        }
        if !shades.is_empty() {
            self.bridges(canvas, |cell| colours[cell as usize]);
        }
    }

    /// The middle lines of the cells' corridors, then of those that end at a door.
    fn middles(self, cells: impl Iterator<Item = u32>, short_by: f64) -> [BezPath; 2] {
        let (maze, mut paths) = (self.maze, [BezPath::new(), BezPath::new()]);
        for cell in cells {
            let door = [maze.start, maze.goal].iter().find(|end| end.cell == cell).and_then(|end| end.door);
            let sides: Vec<u8> =
                sides_in(maze.open[cell as usize] | door.map_or(0, |side| 1 << side)).collect();
            let needs_spokes =
                !self.has_curves() || sides.len() != 2 || (maze.is_end(cell) && door.is_none());
            for (index, &side) in sides.iter().enumerate() {
                let ((gate, outward), is_door) = (maze.grid.gate(cell, side), Some(side) == door);
                if needs_spokes {
                    let end = if is_door || self.has_curves() { gate } else { gate - outward * short_by };
                    paths[usize::from(is_door)].extend(polyline([maze.grid.centre(cell), end]));
                }
                if is_door && self.porch() > 0.0 {
                    let inward = unit(maze.grid.centre(cell) - gate) * self.porch();
                    paths[1].extend(polyline([gate + inward, gate, gate + outward * self.porch()]));
                }
                if maze.is_tunnel(cell, side) {
                    paths[0].extend(polyline([gate, gate + outward * 0.3]));
                }
                let next = sides[(index + 1) % sides.len()];
                if self.has_curves() && (sides.len() > 2 || index + 1 < sides.len()) {
                    self.curve_through(
                        &mut paths[usize::from(is_door || Some(next) == door)],
                        cell,
                        Some(side),
                        Some(next),
                    );
                }
            }
        }
        paths
    }

    /// Draws each bridge again, over the corridor that passes under it.
    fn bridges(self, canvas: &mut Canvas, colour_of: impl Fn(u32) -> Colour) {
        let (mut shadows, mut rails, mut decks) =
            (BezPath::new(), BezPath::new(), Vec::<(Colour, BezPath)>::new());
        for cell in self.maze.grid.cells().filter(|&cell| self.maze.is_bridge(cell)) {
            let centre = self.maze.grid.centre(cell);
            let along =
                if self.maze.is_open(cell, NORTH) { Vec2::new(0.0, 1.0) } else { Vec2::new(1.0, 0.0) };
            let span = |aside: f64, half: f64| {
                polyline([-half, half].map(|end| centre + along * end + turned(along) * aside))
            };
            shadows.extend(span(0.0, self.ribbon_width() / 2.0 + 0.03));
            let aside = (self.ribbon_width() - self.wall_width()) / 2.0;
            rails.extend(span(aside, 0.48).into_iter().chain(span(-aside, 0.48)));
            match decks.iter_mut().find(|(colour, _)| *colour == colour_of(cell)) {
                Some((_, deck)) => deck.extend(span(0.0, 0.44)),
                None => decks.push((colour_of(cell), span(0.0, 0.44))),
            }
        }
        canvas.stroke(
            shadows,
            Pen::new(self.ground_colour(), self.ribbon_width() + 2.0 * SHADOW).with_cap(Cap::Flat),
        );
        for (colour, deck) in decks {
            canvas.stroke(deck, Pen::new(colour, self.room()).with_cap(Cap::Flat));
        }
        canvas.stroke(rails, self.ink(self.wall_width()).with_cap(Cap::Flat));
    }
}
