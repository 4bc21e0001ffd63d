//! What can be seen of a route, counted from a manifest's passages alone.

use super::oracle::Maze;

pub fn steps(maze: &Maze) -> usize {
    maze.steps_from_start()[maze.goal].unwrap()
}

/// Lists, for each cell of the route but the goal, the ways on that are not the route's.
fn wrong_turns(maze: &Maze) -> Vec<Vec<usize>> {
    let (neighbours, route) = (maze.neighbours(), &maze.route);
    let at = |place: usize| {
        let is_wrong = |next: &usize| *next != route[place + 1] && *next != route[place.saturating_sub(1)];
        neighbours[route[place]].iter().copied().filter(is_wrong).collect()
    };
    (0..route.len() - 1).map(at).collect()
}

pub fn forks(maze: &Maze) -> usize {
    wrong_turns(maze).iter().filter(|ways| !ways.is_empty()).count()
}

/// Counts the cells at which the route bends by more than 45 and a half degrees.
pub fn turns(maze: &Maze) -> usize {
    let bearing = |step: &[usize]| {
        let [from, to] = [maze.cells[step[0]], maze.cells[step[1]]];
        (to[1] - from[1]).atan2(to[0] - from[0])
    };
    let bends =
        maze.route.windows(3).map(|cells| (bearing(&cells[1..]) - bearing(cells)).cos().acos().to_degrees());
    bends.filter(|&bend| bend > 45.57).count()
}

/// Counts the forks at which a wrong turn goes on for this many cells without meeting the route.
pub fn long_wrong_turns(maze: &Maze, cells: usize) -> usize {
    let neighbours = maze.neighbours();
    let is_long = |&first: &usize| {
        let longer = |trail: Vec<usize>| {
            let onward = neighbours[trail[trail.len() - 1]]
                .iter()
                .filter(|next| !trail.contains(next) && !maze.route.contains(next));
            onward.map(|&next| [&trail[..], &[next]].concat()).collect::<Vec<_>>()
        };
        !(1..cells)
            .fold(vec![vec![first]], |trails, _| trails.into_iter().flat_map(longer).collect())
            .is_empty()
    };
    wrong_turns(maze).iter().filter(|ways| ways.iter().any(is_long)).count()
}

/// Gives the share of the route's steps that go from one cell of the border to another. `sides` is how many cells lie
/// round an inner one, or `None` for a circle, whose border is its last ring.
pub fn share_along_border(maze: &Maze, sides: Option<usize>) -> f64 {
    let apart = |a: usize, b: usize| super::oracle::distance(maze.cells[a], maze.cells[b]);
    let cells = || 0..maze.cells.len();
    let step = maze.passages.iter().map(|&[a, b]| apart(a, b)).fold(f64::MAX, f64::min);
    let radius = cells().map(|cell| apart(0, cell)).fold(0.0, f64::max);
    let is_on_border = |cell: usize| match sides {
        Some(sides) => {
            cells().filter(|&other| other != cell && apart(cell, other) < step * 1.2).count() < sides
        }
        None => apart(0, cell) > radius - maze.corridor() / 2.0,
    };
    maze.route.windows(2).filter(|step| step.iter().all(|&cell| is_on_border(cell))).count() as f64
        / steps(maze) as f64
}

/// Each grid comes with the sides of its cells.
pub const GRIDS: [(&str, Option<usize>); 4] =
    [("square", Some(4)), ("hex", Some(6)), ("triangle", Some(3)), ("circle", None)];
