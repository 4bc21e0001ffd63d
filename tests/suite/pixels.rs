//! Reads mazes back from rendered pages, and compares them with their manifests.

use crate::support::oracle::{Maze, distance};
use crate::support::pdf::Picture;
use crate::support::{make, maze, sample};

const INK: u8 = 110;
const SHADE: u8 = 222;

fn between(from: [f64; 2], to: [f64; 2], share: f64) -> [f64; 2] {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

/// Floods the paper from a point, through every pixel that is not ink and is `allowed`.
fn floods(
    picture: &Picture,
    step: f64,
    from: [f64; 2],
    allowed: impl Fn([f64; 2]) -> bool,
    arrived: impl Fn([f64; 2]) -> bool,
) -> bool {
    let (mut seen, mut waiting) = (std::collections::HashSet::new(), vec![(0, 0)]);
    while let Some((x, y)) = waiting.pop() {
        let at = [from[0] + f64::from(x) * step, from[1] + f64::from(y) * step];
        if allowed(at) && picture.at(at) > INK && seen.insert((x, y)) {
            if arrived(at) {
                return true;
            }
            waiting.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
        }
    }
    false
}

/// A rendered page, with the maze that should be on it.
struct Sheet<'a> {
    maze: &'a Maze,
    picture: Picture,
    /// A pixel, in points.
    step: f64,
}

impl<'a> Sheet<'a> {
    fn new(pdf: &[u8], page: usize, maze: &'a Maze) -> Self {
        let scale = 44.0 / maze.corridor();
        Self { maze, picture: Picture::of(pdf, page, scale), step: 1.0 / scale }
    }

    /// Whether ink crosses the straight line between two places.
    fn is_barred(&self, from: [f64; 2], to: [f64; 2]) -> bool {
        (0..=100).any(|step| self.picture.at(between(from, to, f64::from(step) / 100.0)) <= INK)
    }

    /// The pairs of cells that touch: no third cell is as near to the point midway between them.
    fn touching(&self) -> Vec<[usize; 2]> {
        let cells = &self.maze.cells;
        let pairs =
            (0..cells.len()).flat_map(|first| (first + 1..cells.len()).map(move |second| [first, second]));
        let touches = |&[first, second]: &[usize; 2]| {
            let (length, middle) =
                (distance(cells[first], cells[second]), between(cells[first], cells[second], 0.5));
            length < 1.7 * self.maze.corridor()
                && cells.iter().filter(|&&cell| distance(cell, middle) < length * 0.52).count() == 2
        };
        pairs.filter(touches).collect()
    }
}

/// Whether a cell's middle cannot be read. A marker hides a goal with no door; and where a ring's cells
/// each meet two of the next ring's, a curving path may cut the corner.
fn is_unreadable(maze: &Maze, request: &str, cell: usize) -> bool {
    let (circle, ring) =
        (request.contains("circle"), distance(maze.cells[cell], maze.cells[0]) / maze.corridor());
    (cell == maze.goal && (circle || request.contains("centre")))
        || (circle && request.contains("paths") && [1, 3].contains(&(ring as u32)))
}

#[test]
fn every_wall_and_opening_is_where_the_manifest_says() {
    let shapes = [
        "size=8x11",
        "size=2x2",
        "size=1x6",
        "size=6x1",
        "size=10x6&goal=centre",
        "grid=hex&size=9x8",
        "grid=triangle&size=15x8",
        "grid=circle&size=5",
        "outline=heart&edge=stepped",
        "outline=cat&grid=hex&edge=stepped",
    ];
    for shape in shapes {
        for style in ["walls", "rounded", "paths"] {
            let request = format!("{shape}&style={style}&braid=0.3&fair=false");
            let made = maze(&request);
            let sheet = Sheet::new(&make(&request), 1, &made);
            let touching = sheet.touching();
            let corridor = made.corridor();
            assert!(
                made.passages.iter().all(|pair| touching.contains(pair) || pair.contains(&made.goal)),
                "{request}"
            );
            for pair in touching
                .into_iter()
                .filter(|pair| !pair.iter().any(|&cell| is_unreadable(&made, &request, cell)))
            {
                let [from, to] = pair.map(|cell| made.cells[cell]);
                // Within the ellipse round the two centres, so that no detour through a third cell counts.
                let near = |at| distance(at, from) + distance(at, to) < distance(from, to) + 0.1 * corridor;
                let open =
                    floods(&sheet.picture, sheet.step, from, near, |at| distance(at, to) < 0.06 * corridor);
                assert_eq!(open, made.passages.contains(&pair), "{request}: {pair:?}");
            }
        }
    }
}

#[test]
fn the_border_is_whole_but_for_its_doors() {
    for (size, goal, doors) in [
        ("2x2", "edge", 2),
        ("3x3", "edge", 2),
        ("8x10", "edge", 2),
        ("12x5", "edge", 2),
        ("1x5", "edge", 2),
        ("9x9", "centre", 1),
        ("6x6", "farthest", 1),
        ("7x7", "escape", 1),
    ] {
        let request = format!("size={size}&goal={goal}&theme=plain");
        let made = maze(&request);
        let (sheet, corridor, mut open) =
            (Sheet::new(&make(&request), 1, &made), made.corridor(), Vec::new());
        for (cell, &centre) in made.cells.iter().enumerate() {
            for [x, y] in [[0.0, -corridor], [corridor, 0.0], [0.0, corridor], [-corridor, 0.0]] {
                let beyond = [centre[0] + x, centre[1] + y];
                if made.cells.iter().all(|&other| distance(other, beyond) > 1.0)
                    && !sheet.is_barred(between(centre, beyond, 0.47), between(centre, beyond, 0.505))
                {
                    open.push(cell);
                }
            }
        }
        assert_eq!(open.len(), doors, "{request}");
        assert!(open.iter().all(|cell| [made.start, made.goal].contains(cell)), "{request}");
    }
}

#[test]
fn no_shape_leaks_except_through_its_doors() {
    for shape in [
        "grid=hex",
        "grid=triangle",
        "grid=circle&goal=edge",
        "outline=cat&edge=stepped",
        "outline=star&grid=triangle&edge=stepped",
        "word=Bo&edge=stepped",
    ] {
        for style in sample(["walls", "rounded", "paths"]) {
            let request = format!("{shape}&style={style}&theme=plain");
            let made = maze(&request);
            let (sheet, corridor) = (Sheet::new(&make(&request), 1, &made), made.corridor());
            let ends = [made.start, made.goal].map(|end| made.cells[end]);
            let outside = |at| made.cells.iter().all(|&cell| distance(cell, at) > 1.15 * corridor);
            // A path may curve past the centre of a cell in which it turns, so the flood begins where it is straightest.
            let bend = |cells: &[usize]| {
                let [before, at, after] = [0, 1, 2].map(|place| made.cells[cells[place]]);
                distance(between(before, after, 0.5), at)
            };
            let inner = &made.route[2..made.route.len() - 2];
            let middle = made.cells[inner.windows(3).min_by(|a, b| bend(a).total_cmp(&bend(b))).unwrap()[1]];
            for (doors_left_open, leaks) in [(&ends[..0], false), (&ends[..1], true), (&ends[1..], true)] {
                let allowed = |at| {
                    ends.iter()
                        .all(|end| doors_left_open.contains(end) || distance(*end, at) > 1.05 * corridor)
                };
                assert_eq!(
                    floods(&sheet.picture, sheet.step * 1.5, middle, allowed, outside),
                    leaks,
                    "{request}"
                );
            }
        }
    }
}

#[test]
fn a_key_shades_what_is_filled_and_marks_the_route() {
    let shapes = [
        "size=9x12",
        "size=9x9&per_page=4&keys=only&keys_per_page=4",
        "grid=hex&size=9x8",
        "grid=triangle&size=15x8",
        "grid=circle&size=5",
        "outline=heart&edge=stepped",
        "weave=1",
    ];
    for shape in shapes {
        for style in ["walls", "rounded", "paths"] {
            let request = format!("{shape}&style={style}&braid=0.2&fair=false");
            let made = maze(&request);
            let key = Sheet::new(&make(&request), made.key_page.unwrap(), &made);
            assert!(
                !made.filled.is_empty() && made.filled.len() + made.route.len() < made.cells.len(),
                "{request}"
            );
            for (cell, &centre) in
                made.cells.iter().enumerate().filter(|(cell, _)| !is_unreadable(&made, &request, *cell))
            {
                let around = (0..81).map(|index| {
                    [
                        centre[0] + f64::from(index % 9 - 4) * key.step,
                        centre[1] + f64::from(index / 9 - 4) * key.step,
                    ]
                });
                let darkest = around.map(|at| key.picture.at(at)).min().unwrap();
                match (made.route.contains(&cell), made.filled.contains(&cell)) {
                    (true, _) => assert!(darkest < 200, "{request}: cell {cell} is on the route"),
                    (_, filled) => assert_eq!(
                        key.picture.at(centre),
                        if filled { SHADE } else { 255 },
                        "{request}: cell {cell}"
                    ),
                }
            }
        }
    }
}

#[test]
fn shading_has_no_seams() {
    for shape in ["grid=square", "grid=hex", "grid=triangle", "grid=circle"] {
        let made = maze(shape);
        let key = Sheet::new(&make(shape), 2, &made);
        for [from, to] in made
            .passages
            .iter()
            .filter(|pair| pair.iter().all(|cell| made.filled.contains(cell)))
            .map(|pair| pair.map(|cell| made.cells[cell]))
        {
            assert!(
                (0..=60).all(|step| key.picture.at(between(from, to, f64::from(step) / 60.0)) == SHADE),
                "{shape}"
            );
        }
    }
}

#[test]
fn a_tunnel_passes_under_an_unbroken_bridge() {
    let request = "size=12x14&weave=1&fair=false";
    let made = maze(request);
    let (sheet, neighbours) = (Sheet::new(&make(request), 1, &made), made.neighbours());
    let tunnels: Vec<[[f64; 2]; 2]> = made
        .passages
        .iter()
        .map(|pair| pair.map(|cell| made.cells[cell]))
        .filter(|&[from, to]| distance(from, to) > 1.5 * made.corridor())
        .collect();
    assert!(tunnels.len() > 8);
    for [from, to] in tunnels {
        let middle = between(from, to, 0.5);
        let bridge = made.cells.iter().position(|&cell| distance(cell, middle) < 1.0).unwrap();
        assert!(
            neighbours[bridge].len() == 2
                && neighbours[bridge].iter().all(|&bank| !sheet.is_barred(middle, made.cells[bank]))
        );
        for mouth in [from, to] {
            assert!(!sheet.is_barred(mouth, between(mouth, middle, 0.58)) && sheet.is_barred(mouth, middle));
        }
    }
}
