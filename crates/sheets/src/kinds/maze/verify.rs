//! The check that every maze passes before it is drawn. It reads the bare tables, and shares no code
//! with the carvers or the solvers.

use mazepress_base::error::{Error, Result};
use mazepress_mazes::frozen::Maze;
use mazepress_mazes::frozen::grid::NONE;

/// Gives a shortest route, once the maze and the route have both been checked.
pub(crate) fn verified_route(maze: &Maze, perfect: bool) -> Result<Vec<u32>> {
    let route = checked(maze, perfect)?;
    let doors = [maze.start, maze.goal].map(|end| end.door.map(|side| maze.grid.across(end.cell, side)));
    if doors == [None, None] || doors.iter().flatten().any(|&beyond| beyond != NONE) {
        return Err(failed("it has no opening in its border"));
    }
    Ok(route)
}

/// A scene has no border, and both its ends are in clearings.
pub(super) fn verified_road(maze: &Maze) -> Result<Vec<u32>> {
    checked(maze, true)
}

fn failed(fault: &str) -> Error {
    Error::internal(format!("a maze failed verification: {fault}"))
}

fn checked(maze: &Maze, perfect: bool) -> Result<Vec<u32>> {
    let walk = check_maze(maze, perfect).map_err(failed)?;
    // A perfect maze has only one route, and the walk has checked every step of it.
    if perfect && maze.more_goals.is_empty() {
        return Ok(route_to(maze.goal.cell, &walk));
    }
    let route = maze.shortest_route();
    check_route(maze, &route).map_err(failed)?;
    Ok(route)
}

/// A cell, as the walk from the start first met it.
#[derive(Clone, Copy)]
struct Visit {
    cell: u32,
    /// This is the set of the side that it was entered by, whose passage has been checked from its other end.
    way_in: u8,
    /// This is the place in the walk of the visit that led to it.
    from: u32,
}

fn route_to(goal: u32, walk: &[Visit]) -> Vec<u32> {
    let mut route = Vec::with_capacity(walk.len());
    let mut place = walk.iter().rposition(|visit| visit.cell == goal).expect("the walk met every cell");
    while place > 0 {
        route.push(walk[place].cell);
        place = walk[place].from as usize;
    }
    std::iter::once(walk[0].cell).chain(route.into_iter().rev()).collect()
}

/// Gives where an open side leads, if the cell there has the same passage leading back.
#[inline(always)]
fn far_end(maze: &Maze, cell: u32, side: u8) -> Option<u32> {
    let grid = &maze.grid;
    let dives = |cell: u32, side: u8| maze.tunnels.get(cell as usize).is_some_and(|set| set >> side & 1 == 1);
    let mut far = *grid.around(cell).get(usize::from(side))?;
    let back = grid.facing(cell, side);
    if dives(cell, side) {
        let crosswise = if side.is_multiple_of(2) { 0b1010 } else { 0b0101 };
        (*maze.open.get(far as usize)? == crosswise).then_some(())?;
        far = grid.across(far, side);
    }
    (maze.open.get(far as usize)? >> back & 1 == 1 && dives(far, back) == dives(cell, side)).then_some(far)
}

fn check_maze(maze: &Maze, perfect: bool) -> Result<Vec<Visit>, &'static str> {
    let cells = maze.open.len();
    if maze.start.cell == maze.goal.cell || maze.start.cell.max(maze.goal.cell) as usize >= cells {
        return Err("the start and the goal are not two cells of the maze");
    }
    let mut reached = vec![false; cells];
    reached[maze.start.cell as usize] = true;
    let mut found = vec![Visit { cell: maze.start.cell, way_in: 0, from: 0 }; cells + 1];
    let (mut done, mut count, mut has_loop) = (0, 1, false);
    while done < count {
        let (Visit { cell, way_in, .. }, from) = (found[done], done as u32);
        done += 1;
        let mut sides = maze.open[cell as usize] & !way_in;
        while sides != 0 {
            let side = sides.trailing_zeros() as u8;
            let next = far_end(maze, cell, side).ok_or("a passage is open at one end only")?;
            sides &= sides - 1;
            let is_known = std::mem::replace(&mut reached[next as usize], true);
            found[count] = Visit { cell: next, way_in: 1 << maze.grid.facing(cell, side), from };
            count += usize::from(!is_known);
            has_loop |= is_known;
        }
    }
    if count < cells {
        return Err("a cell cannot be reached");
    }
    if perfect && has_loop {
        return Err("it has a loop, though it is not braided");
    }
    found.truncate(cells);
    Ok(found)
}

fn check_route(maze: &Maze, route: &[u32]) -> Result<(), &'static str> {
    if route.first() != Some(&maze.start.cell) || route.last() != Some(&maze.goal.cell) {
        return Err("the route does not join the start to the goal");
    }
    let is_passage = |step: &[u32]| {
        (0..8).any(|side| {
            maze.open[step[0] as usize] >> side & 1 == 1 && far_end(maze, step[0], side) == Some(step[1])
        })
    };
    if route.windows(2).all(is_passage) { Ok(()) } else { Err("the route passes through a wall") }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use mazepress_mazes::frozen::grid::{EAST, End, Grid, GridKind, NORTH, SOUTH, Tiling, WEST};

    use super::*;

    /// A 3×3 maze that snakes from the top left to the bottom right.
    fn snake() -> Maze {
        let mut maze =
            Maze::walled(Arc::new(Grid::full(Tiling { kind: GridKind::Square, columns: 3, rows: 3 })));
        for (cell, side) in
            [(0, EAST), (1, EAST), (2, SOUTH), (5, WEST), (4, WEST), (3, SOUTH), (6, EAST), (7, EAST)]
        {
            maze.join(cell, side);
        }
        (maze.start, maze.goal) = (End { cell: 0, door: Some(NORTH) }, End { cell: 8, door: Some(SOUTH) });
        maze
    }

    #[test]
    fn a_sound_maze_passes() {
        assert_eq!(verified_route(&snake(), true).unwrap(), [0, 1, 2, 5, 4, 3, 6, 7, 8]);
    }

    #[test]
    fn each_kind_of_broken_maze_fails() {
        type Damage = fn(&mut Maze);
        let cases: [(Damage, &str); 8] = [
            (|maze| maze.part(7, EAST), "cannot be reached"),
            (|maze| _ = maze.join(0, SOUTH), "has a loop"),
            (|maze| maze.goal = maze.start, "not two cells"),
            (|maze| maze.open[0] |= 1 << SOUTH, "one end only"),
            (|maze| maze.open[2] |= 1 << NORTH, "one end only"),
            (|maze| maze.tunnels = vec![1 << EAST, 0, 0, 0, 0, 0, 0, 0, 0], "one end only"),
            (|maze| maze.goal.door = Some(NORTH), "no opening"),
            (|maze| (maze.start.door, maze.goal.door) = (None, None), "no opening"),
        ];
        for (damage, fault) in cases {
            let mut maze = snake();
            damage(&mut maze);
            let error = verified_route(&maze, true).unwrap_err();
            assert!(error.message().contains(fault), "{error} should say {fault}");
        }
    }

    #[test]
    fn a_route_through_a_wall_or_cut_short_fails() {
        assert!(check_route(&snake(), &[0, 3, 6, 7, 8]).unwrap_err().contains("through a wall"));
        assert!(check_route(&snake(), &[0, 1, 2]).unwrap_err().contains("does not join"));
    }
}
