//! Letters along the route of a maze, which spell a secret, and decoys off it.

use mazepress_base::hash::StableHash;

use super::Maze;
use super::grid::GridKind;
use super::rng::Rng;
use super::rude::{LONGEST_WORD, Lettering, Rudeness, StandIns, lines_by, straight_lines};
use super::skill::{fellows_of, letters_of};

/// A cut cell of less than this share of a whole one is too small to write in.
const SMALLEST_AREA: f64 = 0.6;
/// There are at least this many decoys for each letter, where there is room.
const FEWEST_DECOYS: usize = 2;

/// A code holds this many bits of a secret's hash.
pub(super) const HASH_BITS: u32 = 20;

pub fn hash(secret: &str) -> u32 {
    (StableHash::of("secret").text(secret).finish() >> (u64::BITS - HASH_BITS)) as u32
}

/// An end inside the maze has its marker, and a bridge has two corridors.
fn may_hold_letter(maze: &Maze, cell: u32) -> bool {
    let is_marked = [maze.start, maze.goal].iter().any(|end| end.cell == cell && end.door.is_none());
    let is_small = maze.grid.cut.as_ref().is_some_and(|cut| cut.cells[cell as usize].area < SMALLEST_AREA);
    !is_marked && !is_small && !maze.is_bridge(cell)
}

/// Gives the most letters that a route has room for.
pub fn room(maze: &Maze, route: &[u32]) -> usize {
    route.iter().filter(|&&cell| may_hold_letter(maze, cell)).count()
}

pub struct Scattered {
    /// Each cell that has a letter is listed with it, in order.
    pub letters: Vec<(u32, String)>,
    pub rudeness: Rudeness,
}

/// Gives `None` if the route is too short.
pub fn scatter(maze: &Maze, route: &[u32], secret: &str, seed: u64) -> Option<Scattered> {
    let (letters, rng) =
        (letters_of(secret).collect::<Vec<_>>(), &mut Rng::new(seed ^ u64::from(hash(secret))));
    let on_route: Vec<u32> = route.iter().copied().filter(|&cell| may_hold_letter(maze, cell)).collect();
    if letters.is_empty() || on_route.len() < letters.len() {
        return None;
    }
    let stretch = |place: usize| {
        &on_route[place * on_route.len() / letters.len()..(place + 1) * on_route.len() / letters.len()]
    };
    let mut placed: Vec<(u32, String)> =
        (0..letters.len()).map(|place| (rng.pick(stretch(place)), letters[place].into())).collect();

    let mut is_free = vec![true; maze.len()];
    route.iter().for_each(|&cell| is_free[cell as usize] = false);
    let mut free: Vec<u32> =
        maze.grid.cells().filter(|&cell| is_free[cell as usize] && may_hold_letter(maze, cell)).collect();
    rng.shuffle(&mut free);
    // Letters lie as thickly off the route as on it, so that they do not show where it goes.
    free.truncate((free.len() * letters.len() / on_route.len()).max(letters.len() * FEWEST_DECOYS));
    let mut repeated = letters.clone();
    rng.shuffle(&mut repeated);
    for (place, cell) in free.into_iter().enumerate() {
        let (letter, is_first_round) = (repeated[place % letters.len()], place < letters.len());
        let others: Vec<char> = fellows_of(letter).chars().collect();
        // Once each letter has been repeated, strangers keep the secret from being an anagram of what is there.
        let is_stranger = !is_first_round && !others.is_empty() && rng.chance(1, 2);
        placed.push((cell, if is_stranger { rng.pick(&others).into() } else { letter.into() }));
    }
    placed.sort_unstable();
    let (cells, mut labels): (Vec<u32>, Vec<String>) = placed.into_iter().unzip();
    let spelling: Vec<usize> = on_route.iter().filter_map(|cell| cells.binary_search(cell).ok()).collect();
    let stand_ins = |place: usize, label: &str| {
        let others =
            fellows_of(label).chars().map(String::from).chain(letters.iter().map(|&letter| letter.into()));
        let labels = if spelling.contains(&place) { Vec::new() } else { others.collect() };
        StandIns { labels, is_last_resort: false }
    };
    let lines = [lines_across(maze, &cells), lines_along_passages(maze, &cells)].concat();
    let rudeness = Lettering::new(&mut labels, &lines).mend(std::slice::from_ref(&spelling), stand_ins);
    Some(Scattered { letters: cells.into_iter().zip(labels).collect(), rudeness })
}

/// Gives the straight lines through some cells, as places in their list.
fn lines_across(maze: &Maze, cells: &[u32]) -> Vec<Vec<usize>> {
    let (grid, kind) = (&maze.grid, maze.grid.tiling.kind);
    let place = |&cell: &u32| {
        let ((column, row), centre) = (grid.column_and_row(cell), grid.centre(cell));
        match kind {
            GridKind::Square | GridKind::Circle => [centre.x, centre.y].map(|along| along.floor() as i32),
            GridKind::Hex => [column, 2 * row + column % 2].map(|along| along as i32),
            GridKind::Triangle => [column, row].map(|along| along as i32),
        }
    };
    let places: Vec<(usize, [i32; 2])> = cells.iter().map(place).enumerate().collect();
    // Triangles also lie in two sets of slanting strips.
    let strips = |lean: i32| {
        lines_by(places.iter().map(|&(place, [column, row])| {
            ((column + lean * row + i32::from(lean < 0)).div_euclid(2), [row, -lean * column], place)
        }))
    };
    let slanting = [1, -1].into_iter().filter(|_| kind == GridKind::Triangle).flat_map(strips);
    straight_lines(&places).into_iter().chain(slanting).collect()
}

/// Gives, for each of some cells, the last few that a pupil passes on the way there from the start.
fn lines_along_passages(maze: &Maze, cells: &[u32]) -> Vec<Vec<usize>> {
    let mut earlier: Vec<Option<usize>> = vec![None; cells.len()];
    let (mut waiting, mut is_seen) = (vec![(maze.start.cell, None)], vec![false; maze.len()]);
    while let Some((cell, mut last)) = waiting.pop() {
        is_seen[cell as usize] = true;
        if let Ok(place) = cells.binary_search(&cell) {
            earlier[place] = last.replace(place);
        }
        waiting.extend(maze.exits(cell).filter(|&next| !is_seen[next as usize]).map(|next| (next, last)));
    }
    let back_from =
        |place| std::iter::successors(Some(place), |&later| earlier[later]).take(LONGEST_WORD).collect();
    (0..cells.len()).map(back_from).collect()
}
