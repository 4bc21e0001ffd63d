use mazepress_base::keyword::Keyword;

use super::second_solver::Position;
use super::*;

fn generated(size: TileSize, seed: u32) -> TilePuzzle {
    TilePuzzle::generate(size, seed).unwrap().0
}

#[test]
fn the_second_solver_agrees_on_none_one_and_several() {
    let mut seen = [0; 3];
    for (size, seeds) in [(TileSize::Small, 60), (TileSize::Medium, 12)] {
        for seed in 0..seeds {
            let (mut puzzle, rng) = (generated(size, seed), &mut Rng::new(seed.into()));
            assert_eq!(Position::new(&puzzle).solutions(), 1, "{size:?} {seed}");
            for _ in 0..8 {
                let tile = &mut puzzle.tiles[rng.below(size.tiles() as u32) as usize];
                let cell = rng.below(12) as Cell;
                match rng.below(6) {
                    0 => tile.walls.push([cell, cell + 4]),
                    1 => tile.doors[usize::from(cell % 4)] = true,
                    _ => tile.walls.retain(|_| rng.chance(2, 3)),
                }
                let solutions = Position::new(&puzzle).solutions();
                assert_eq!(search::count_solutions(&puzzle, u32::MAX), Some(solutions), "{size:?} {seed}");
                seen[solutions.min(2) as usize] += 1;
            }
        }
    }
    assert!(seen.iter().all(|&count| count >= 20), "{seen:?}");
}

#[test]
fn every_size_has_its_pieces_and_its_deep_choices() {
    for (&size, (tokens, tiles, moves, deep)) in
        TileSize::ALL.iter().zip([(2, 3, 15, 1), (3, 5, 27, 4), (4, 7, 39, 8), (4, 10, 57, 10)])
    {
        for seed in 0..8 {
            let puzzle = generated(size, seed);
            assert_eq!(
                (puzzle.tokens.len(), puzzle.tiles.len(), puzzle.solution.len()),
                (tokens, tiles, moves)
            );
            let count = |marks: fn(&Tile) -> usize| puzzle.tiles.iter().map(marks).sum::<usize>();
            assert_eq!(
                (count(|tile| tile.triangles.len()), count(|tile| tile.squares.len())),
                (tokens, tokens)
            );
            assert!(puzzle.tiles[0].triangles.is_empty() && puzzle.tiles[0].squares.is_empty());
            assert!(puzzle.tiles.iter().all(|tile| tile.walls.len() >= 5
                && !tile.squares.iter().any(|cell| tile.triangles.contains(cell))));

            let (mut position, mut longest) = (Position::new(&puzzle), Vec::new());
            for step in &puzzle.solution {
                let (mut right, wrong): (Vec<_>, Vec<_>) = position
                    .moves()
                    .into_iter()
                    .partition(|(token, next)| *token == step.token && next.tokens[*token] == step.to);
                longest.push(wrong.iter().map(|(_, next)| next.longest_line()).max().unwrap_or(0));
                position = right.pop().unwrap().1;
            }
            assert_eq!(
                longest.iter().filter(|&&line| line >= 6).count(),
                puzzle.deep_choices,
                "{size:?} {seed}"
            );
            assert!(
                puzzle.deep_choices >= deep && longest.iter().all(|&line| line <= 12),
                "{size:?} {seed}: {longest:?}"
            );
        }
    }
}

/// Token 0 takes a whole cycle round the first tile, and then token 1 takes the stairs.
fn by_hand() -> (TilePuzzle, Vec<Move>) {
    let first = Tile { doors: [false, true, false, false], stairs: vec![[5, 12], [0, 6]], ..Tile::default() };
    let second = Tile { doors: [false, false, true, false], ..Tile::default() };
    let moves = [(0, [0, 3]), (0, [0, 2]), (0, [3, 2]), (0, [3, 2]), (0, [3, 3]), (0, [2, 3]), (1, [0, 0])];
    let mut puzzle =
        TilePuzzle { tokens: vec![5, 6], tiles: vec![first, second], solution: Vec::new(), deep_choices: 0 };
    (puzzle.tiles[0].triangles, puzzle.tiles[0].squares) = (vec![6, 8], vec![0, 14]);
    (puzzle, moves.map(|(token, to)| Move { token, to }).to_vec())
}

#[test]
fn each_rule_refuses_a_move_that_breaks_it() {
    let (puzzle, moves) = by_hand();
    assert_eq!(replay(&puzzle, &moves).unwrap().gathered_after, 1);

    type Change = fn(&mut TilePuzzle, &mut Vec<Move>);
    let cases: [(Change, &str); 14] = [
        (|puzzle, _| puzzle.tokens[0] = 4, "central cell"),
        (|_, moves| _ = moves.remove(1), "way of its action"),
        (|_, moves| moves[1].to = [0, 3], "way of its action"),
        (|_, moves| moves[2].to = [3, 1], "way of its action"),
        (|puzzle, _| puzzle.tiles[0].walls.push([9, 10]), "through a wall"),
        (|_, moves| moves[2].to = [4, 2], "leaves the tiles"),
        (|_, moves| moves[0].to = [0, 0], "no staircase"),
        (|_, moves| moves[5].to = [0, 3], "entered twice"),
        (|_, moves| moves[4] = Move { token: 1, to: [2, 2] }, "entered twice"),
        (|puzzle, _| puzzle.tiles[0].doors[1] = false, "search icon"),
        (|puzzle, _| puzzle.tiles.truncate(1), "no tile is left"),
        (|_, moves| moves[3].to = [3, 1], "moves as it searches"),
        (|puzzle, _| puzzle.tiles[0].triangles[1] = 9, "never all stand on triangles"),
        (|_, moves| _ = moves.pop(), "do not end on squares"),
    ];
    for (change, rule) in cases {
        let (mut puzzle, mut moves) = by_hand();
        change(&mut puzzle, &mut moves);
        let broken = replay(&puzzle, &moves).unwrap_err();
        assert!(broken.contains(rule), "{broken:?} should say {rule:?}");
    }
}

/// Token 0 lays a tile at the east door, and waits there while the others take the actions.
#[test]
fn tiles_are_entered_door_to_door_and_only_an_empty_place_is_searched() {
    let opening = [
        (1, [0, 0]),
        (2, [2, 0]),
        (0, [3, 2]),
        (0, [3, 2]),
        (1, [0, 3]),
        (2, [1, 0]),
        (2, [3, 1]),
        (2, [3, 0]),
    ];
    type Ending = &'static [(usize, Spot)];
    let cases: [(bool, Ending, &str); 4] = [
        (true, &[(0, [6, 2])], "never all stand on triangles"),
        (false, &[(0, [6, 2])], "two doors do not meet"),
        (true, &[(0, [4, 2]), (0, [4, 2])], "search icon"),
        (true, &[(1, [1, 3]), (0, [3, 2])], "empty place"),
    ];
    for (has_entry, ending, first_fault) in cases {
        let (mut puzzle, _) = by_hand();
        (puzzle.tokens, puzzle.tiles[0].stairs) = (vec![10, 5, 6], vec![[0, 5], [1, 7]]);
        puzzle.tiles[1].doors[ENTRY] = has_entry;
        puzzle.tiles.push(Tile::default());
        let moves: Vec<Move> = opening.iter().chain(ending).map(|&(token, to)| Move { token, to }).collect();
        assert!(replay(&puzzle, &moves).unwrap_err().contains(first_fault), "{first_fault}");
    }
}
