//! Letters along the route of a maze, which spell a secret, and decoys off it.

use super::Maze;
use super::rng::{Rng, StableHash};
use super::skill::{fellows_of, letters_of};

/// A cut cell of less than this share of a whole one is too small to write in.
const SMALLEST_AREA: f64 = 0.6;
/// There are at least this many decoys for each letter, where there is room.
const FEWEST_DECOYS: usize = 2;

/// A code holds this many bits of a secret's hash.
pub(super) const HASH_BITS: u32 = 20;

pub(crate) fn hash(secret: &str) -> u32 {
    (StableHash::of("secret").text(secret).finish() >> (u64::BITS - HASH_BITS)) as u32
}

/// An end inside the maze has its marker, and a bridge has two corridors.
fn may_hold_letter(maze: &Maze, cell: u32) -> bool {
    let is_marked = [maze.start, maze.goal].iter().any(|end| end.cell == cell && end.door.is_none());
    let is_small = maze.grid.cut.as_ref().is_some_and(|cut| cut.cells[cell as usize].area < SMALLEST_AREA);
    !is_marked && !is_small && !maze.is_bridge(cell)
}

/// Gives the most letters that a route has room for.
pub(crate) fn room(maze: &Maze, route: &[u32]) -> usize {
    route.iter().filter(|&&cell| may_hold_letter(maze, cell)).count()
}

/// Gives each cell that has a letter, with that letter, or `None` if the route is too short.
pub(crate) fn scatter(maze: &Maze, route: &[u32], secret: &str, seed: u64) -> Option<Vec<(u32, String)>> {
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
        let (own, is_first_round) = (repeated[place % letters.len()], place < letters.len());
        let others: Vec<char> = fellows_of(own).chars().collect();
        // Once each letter has been repeated, strangers keep the secret from being an anagram of what is there.
        let is_stranger = !is_first_round && !others.is_empty() && rng.chance(1, 2);
        placed.push((cell, if is_stranger { rng.pick(&others).into() } else { own.into() }));
    }
    placed.sort_unstable();
    Some(placed)
}
