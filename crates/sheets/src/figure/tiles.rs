//! The tile puzzle's tiles, symbols and solved layout, measured in cells.

use mazepress_base::geom::{Affine, BezPath, Point, Rect, Vec2, polygon, polyline, rectangle};
use mazepress_base::plane::{length, turned, unit};
use mazepress_mazes::frozen::drawing::rings::distance_squared;
use mazepress_mazes::frozen::tile::{
    Action, Cell, DOOR_CELLS, ENTRY, Played, Spot, Tile, TilePuzzle, column_and_row,
};
use mazepress_render::draw::shapes::{arrow, circle, rosette};
use mazepress_render::draw::{Canvas, Cap, Colour, Line, Pen, SMALLEST_TYPE, Weight};

use super::Palette;
use super::placement::HEADINGS;

pub(crate) const WALL: f64 = 0.1;
/// Stairs reach this far to each side of the line between their dots.
const STAIRS_REACH: f64 = 0.12;
/// A starting letter has the first radius, or the second where it steps aside.
const START_RADII: [f64; 2] = [0.24, 0.18];

pub(crate) fn token_letter(token: usize) -> &'static str {
    ["A", "B", "C", "D"][token]
}

fn middle([x, y]: Spot) -> Point {
    Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5)
}

/// Gives how far a point is from the edge of the nearest stairs.
fn clearance(at: Point, tile: &Tile) -> f64 {
    let from_stairs =
        |ends: &[Cell; 2]| distance_squared(at, ends.map(|cell| middle(column_and_row(cell)))).sqrt();
    tile.stairs.iter().map(from_stairs).fold(f64::INFINITY, f64::min) - STAIRS_REACH
}

/// Gives the centre and the radius of a token's letter. It steps aside from any stairs in its cell.
fn start_mark(cell: Cell, tile: &Tile) -> (Point, f64) {
    let (centre, [usual, aside]) = (middle(column_and_row(cell)), START_RADII);
    if clearance(centre, tile) >= usual {
        return (centre, usual);
    }
    let places =
        [-0.25, 0.0, 0.25].into_iter().flat_map(|x| [-0.25, 0.0, 0.25].map(|y| centre + Vec2::new(x, y)));
    let at = places.max_by(|&a, &b| clearance(a, tile).total_cmp(&clearance(b, tile))).unwrap_or(centre);
    (at, aside)
}

/// Draws the puzzle's symbols. Sizes are in the canvas's own units.
pub(crate) struct Symbols<'a> {
    pub canvas: &'a mut Canvas,
    pub palette: Palette,
    /// Badges and the tiles' numbers grow to hold type of this size.
    least_type: f64,
}

impl<'a> Symbols<'a> {
    pub(crate) fn new(canvas: &'a mut Canvas, palette: Palette) -> Self {
        Self { canvas, palette, least_type: 0.0 }
    }

    /// Keeps the text legible on a canvas that will be placed by this transform.
    pub(crate) fn placed_by(self, transform: Affine) -> Self {
        Self { least_type: (SMALLEST_TYPE + 0.05) / transform.as_coeffs()[0], ..self }
    }

    fn pen(&self, width: f64) -> Pen {
        Pen::new(self.palette.ink, width)
    }

    pub(crate) fn triangle(&mut self, centre: Point, size: f64) {
        self.canvas.outlined(
            rosette(centre + Vec2::new(0.0, size * 0.08), 3, &[size * 0.66]),
            self.palette.shade,
            self.pen(size * 0.07),
        );
    }

    pub(crate) fn square(&mut self, centre: Point, size: f64) {
        self.canvas.outlined(
            rectangle(Rect::from_center_size(centre, (size * 0.86, size * 0.86))),
            self.palette.deep_shade,
            self.pen(size * 0.07),
        );
    }

    pub(crate) fn magnifier(&mut self, centre: Point, size: f64) {
        let slant = Vec2::new(size, size);
        self.canvas.stroke(polyline([centre, centre + slant * 0.4]), self.pen(size * 0.2));
        self.canvas.outlined(circle(centre - slant * 0.1, size * 0.32), Colour::WHITE, self.pen(size * 0.12));
    }

    pub(crate) fn entry_arrow(&mut self, centre: Point, inward: Vec2, size: f64) {
        self.canvas.fill(
            arrow(centre - inward * size / 2.0, centre + inward * size / 2.0, size * 0.85),
            self.palette.ink,
        );
    }

    /// Draws a flight of steps from the side, with a dot at each end.
    pub(crate) fn stairs(&mut self, from: Point, to: Point, width: f64, colour: Colour) {
        let (low, high) = if from.y > to.y { (from, to) } else { (to, from) };
        let steps = (length(high - low) / (width * 1.6)).round();
        let step = (high - low) / steps;
        let (riser, tread) = (Vec2::new(0.0, step.y), Vec2::new(step.x, 0.0));
        // The steps stand on a beam, and the two together lie evenly about the line between the dots.
        let under = unit(tread * (step.y / step.x).powi(2) - riser) * width * 0.62;
        let sink = under * 0.25;
        let corners = (0..steps as u32)
            .map(|index| low + sink + step * f64::from(index))
            .flat_map(|foot| [foot, foot + riser]);
        let outline = polygon(corners.chain([high + sink, high + under, low + under]));
        self.canvas.outlined(outline, colour.towards(Colour::WHITE, 0.62), Pen::new(colour, width * 0.14));
        self.canvas.fill([from, to].into_iter().flat_map(|end| circle(end, width * 0.6)).collect(), colour);
    }

    /// A letter or a number in a ring.
    pub(crate) fn badge(&mut self, text: &str, centre: Point, radius: f64, solid: bool) {
        let (inside, lettering) =
            if solid { (self.palette.ink, Colour::WHITE) } else { (Colour::WHITE, self.palette.ink) };
        let share = if text.len() > 1 { 1.25 } else { 1.45 };
        let radius = radius.max(self.least_type / share);
        self.canvas.outlined(circle(centre, radius), inside, self.pen(radius * 0.11));
        self.canvas.centred_text(Line::plain(text, Weight::Bold), centre, radius * share, lettering);
    }

    /// Each token's own line, for a key.
    pub(crate) fn trail(&mut self, token: usize, path: BezPath, width: f64) {
        let pen = Pen::new(self.palette.dots, width);
        self.canvas.stroke(
            path.clone(),
            Pen::new(if token == 0 { self.palette.route } else { Colour::WHITE }, width * 1.9),
        );
        match token {
            0 => {}
            1 => self.canvas.stroke(path, Pen { width: width * 1.3, ..pen }.dotted(width * 2.0)),
            2 => self.canvas.stroke(path, pen.with_cap(Cap::Flat).dashed(width * 2.2, width * 1.2)),
            _ => {
                self.canvas.stroke(path.clone(), Pen { width: width * 1.7, ..pen });
                self.canvas.stroke(path, Pen::new(Colour::WHITE, width * 0.9));
            }
        }
    }

    /// Tile `number`, from 0, with its own frame taken through `frame`. On a key, whose numbers stand
    /// in the middle of cells, the marks are larger and the stairs paler.
    pub(crate) fn tile(&mut self, tile: &Tile, number: usize, frame: Affine, on_key: bool) {
        let at = |cell: Cell| frame * middle(column_and_row(cell));
        let lines =
            (1..4).map(f64::from).flat_map(|step| [[(step, 0.0), (step, 4.0)], [(0.0, step), (4.0, step)]]);
        self.canvas.stroke(
            frame * lines.flat_map(|line| polyline(line.map(Point::from))).collect::<BezPath>(),
            Pen::new(self.palette.faint, 0.014),
        );
        let mark = if on_key { 0.76 } else { 0.52 };
        tile.triangles.iter().for_each(|&cell| self.triangle(at(cell), mark));
        tile.squares.iter().for_each(|&cell| self.square(at(cell), mark));

        let mut walls = BezPath::new();
        for &[first, second] in &tile.walls {
            let (centre, half) = (at(first).midpoint(at(second)), turned(at(second) - at(first)) / 2.0);
            walls.extend(polyline([centre - half, centre + half]));
        }
        for (door, outward) in HEADINGS.into_iter().enumerate() {
            let rim = |along: f64, inset: f64| {
                frame * (Point::new(2.0, 2.0) + outward * (2.0 - inset) + turned(outward) * along)
            };
            let stretches: &[[f64; 2]] =
                if tile.doors[door] { &[[-2.0, 0.0], [1.0, 2.0]] } else { &[[-2.0, 2.0]] };
            walls.extend(stretches.iter().flat_map(|ends| polyline(ends.map(|along| rim(along, 0.0)))));
        }
        self.canvas.stroke(walls, self.pen(WALL).with_cap(Cap::Square));
        let stairs = if on_key { self.palette.faint } else { self.palette.quiet };
        tile.stairs.iter().for_each(|&[from, to]| self.stairs(at(from), at(to), 0.17, stairs));
        for door in (0..4).filter(|&door| tile.doors[door]) {
            let inward =
                at(DOOR_CELLS[door]) - frame * (middle(column_and_row(DOOR_CELLS[door])) + HEADINGS[door]);
            let place = at(DOOR_CELLS[door]) - inward * 0.36;
            if number > 0 && door == ENTRY {
                self.entry_arrow(place, inward, 0.28)
            } else {
                self.magnifier(place, 0.27)
            }
        }
        let side = (self.least_type / 0.85).max(if on_key { 0.3 } else { 0.36 });
        // In the first corner whose cell has no mark for it to hide.
        let hub = frame * Point::new(2.0, 2.0);
        let is_marked = |way: &Vec2| {
            tile.triangles
                .iter()
                .chain(&tile.squares)
                .any(|&cell| length(at(cell) - (hub + *way * 1.5)) < 0.1)
        };
        let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)].map(Vec2::from);
        let way = corners.into_iter().find(|way| !is_marked(way)).unwrap_or(corners[0]);
        // A number that has grown spreads outwards, and so keeps off the middle of its cell.
        let corner = hub + way * (if on_key { 1.7 } else { 1.58 } + side / 2.0);
        self.canvas
            .fill(rectangle(Rect::from_center_size(corner, (side + 0.04, side + 0.04))), self.palette.ink);
        self.canvas.centred_text(
            Line::plain(&(number + 1).to_string(), Weight::Bold),
            corner,
            side * 0.85,
            Colour::WHITE,
        );
    }

    /// What only the first tile has: north, and where the tokens start.
    pub(crate) fn starts(&mut self, tokens: &[Cell], tile: &Tile) {
        self.entry_arrow(Point::new(3.83, 0.23), HEADINGS[0], 0.24);
        self.canvas.centred_text(
            Line::plain("N", Weight::Bold),
            Point::new(3.6, 0.22),
            0.26,
            self.palette.ink,
        );
        for (token, &cell) in tokens.iter().enumerate() {
            let (at, radius) = start_mark(cell, tile);
            self.badge(token_letter(token), at, radius, false);
        }
    }

    /// The first `moves` of the solution, and the bare outline of any tile not laid by then.
    pub(crate) fn solution(&mut self, puzzle: &TilePuzzle, played: &Played, moves: usize) {
        let shown = 1 + (0..moves).filter(|&step| Action::at(step) == Action::Search).count();
        for (number, laid) in played.laid.iter().enumerate().rev() {
            let centre = middle(laid.corner) + Vec2::new(1.5, 1.5);
            if number < shown {
                let east = HEADINGS[(laid.turns + 1) % 4];
                let frame = Affine::new([east.x, east.y, -east.y, east.x, centre.x, centre.y])
                    * Affine::translate((-2.0, -2.0));
                self.tile(&puzzle.tiles[number], number, frame, true);
            } else {
                self.canvas.outlined(
                    rectangle(Rect::from_center_size(centre, (4.0, 4.0))),
                    self.palette.shade,
                    Pen::new(self.palette.quiet, WALL / 2.0),
                );
            }
        }
        let steps = || {
            puzzle.solution[..moves]
                .iter()
                .enumerate()
                .filter(|&(step, _)| Action::at(step) != Action::Search)
        };
        for (token, &start) in puzzle.tokens.iter().enumerate() {
            let stops = steps().filter(|(_, step)| step.token == token).map(|(_, step)| step.to);
            self.trail(
                token,
                polyline(std::iter::once(column_and_row(start)).chain(stops).map(middle)),
                0.075,
            );
        }
        for (token, &start) in puzzle.tokens.iter().enumerate() {
            self.badge(token_letter(token), middle(column_and_row(start)), 0.3, true);
        }
        steps().for_each(|(index, step)| self.badge(&(index + 1).to_string(), middle(step.to), 0.25, false));
    }
}

/// The box round the finished layout.
pub(crate) fn layout_bounds(played: &Played) -> Rect {
    let tiles = played
        .laid
        .iter()
        .map(|laid| Rect::from_origin_size(middle(laid.corner) - Vec2::new(0.5, 0.5), (4.0, 4.0)));
    tiles.fold(Rect::ZERO, |bounds, tile| bounds.union(tile)).inflate(WALL, WALL)
}

#[cfg(test)]
mod tests {
    use mazepress_mazes::frozen::tile::TileSize;

    use super::*;

    #[test]
    fn no_starting_letter_lies_on_stairs() {
        for (size, seed) in
            (0..60).map(|seed| (TileSize::Small, seed)).chain((0..20).map(|seed| (TileSize::Large, seed)))
        {
            let (puzzle, _) = TilePuzzle::generate(size, seed).unwrap();
            for &cell in &puzzle.tokens {
                let (at, radius) = start_mark(cell, &puzzle.tiles[0]);
                assert!(
                    clearance(at, &puzzle.tiles[0]) >= radius,
                    "{size} {seed}: {}",
                    clearance(at, &puzzle.tiles[0])
                );
            }
        }
    }
}
