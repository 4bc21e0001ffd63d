use std::collections::HashMap;
use std::sync::Arc;

use mazepress_base::keyword::Keyword;

use super::*;
use crate::frozen::grid::{End, GridKind, Tiling};

fn carved(algorithm: Algorithm, columns: u32, rows: u32, seed: u64) -> Maze {
    let mut maze = Maze::walled(Arc::new(Grid::full(Tiling { kind: GridKind::Square, columns, rows })));
    algorithm.carve(&mut maze, &mut Rng::new(seed));
    maze
}

#[test]
fn dead_end_shares_match_the_known_values() {
    use Algorithm::*;
    for (algorithm, known) in
        [(Backtracker, 10.0), (BinaryTree, 25.0), (Wilson, 29.0), (AldousBroder, 29.0), (Kruskal, 30.0)]
    {
        let dead_ends: usize = (0..10).map(|seed| carved(algorithm, 100, 100, seed).dead_ends().len()).sum();
        let share = dead_ends as f64 / 1000.0;
        assert!((share - known).abs() <= 1.0, "{algorithm:?}: {share}%");
    }
}

/// Chi-squared over the 192 spanning trees of a 3×3 grid.
fn unevenness(algorithm: Algorithm) -> f64 {
    let mut seen = HashMap::new();
    for seed in 0..19_200 {
        *seen.entry(carved(algorithm, 3, 3, seed).open).or_insert(0.0) += 1.0;
    }
    let missing = 100.0 * (192 - seen.len()) as f64;
    missing + seen.values().map(|count: &f64| (count - 100.0).powi(2) / 100.0).sum::<f64>()
}

#[test]
fn the_random_walks_are_uniform_and_kruskal_is_not() {
    // With 191 degrees of freedom, a uniform carver passes 258 once in a thousand times.
    assert!(unevenness(Algorithm::Wilson) < 258.0);
    assert!(unevenness(Algorithm::AldousBroder) < 258.0);
    assert!(unevenness(Algorithm::Kruskal) > 258.0);
}

#[test]
fn every_carver_spans_a_long_thin_grid() {
    for &algorithm in Algorithm::ALL {
        for (columns, rows) in [(1, 20_000), (20_000, 1), (2, 9_000)] {
            let maze = carved(algorithm, columns, rows, 1);
            assert_eq!(maze.passages().count(), maze.len() - 1, "{algorithm:?}");
            assert!(!maze.distances([0]).contains(&u32::MAX), "{algorithm:?}");
        }
    }
}

#[test]
fn braiding_opens_its_share_and_a_light_braid_spares_the_route() {
    for seed in 0..60 {
        let mut perfect = carved(Algorithm::ALL[seed as usize % 7], 17, 23, seed);
        (perfect.start, perfect.goal) = (End { cell: 3, door: None }, End { cell: 385, door: None });
        for thousandths in [100, 250, 500, 1000] {
            let mut maze = perfect.clone();
            braid(&mut maze, thousandths, false, &mut Rng::new(seed));
            let left = perfect.dead_ends().len() as f64 * (1.0 - f64::from(thousandths) / 1000.0);
            assert!((maze.dead_ends().len() as f64 - left).abs() <= 1.5, "seed {seed}, braid {thousandths}");
            if thousandths <= 250 {
                assert_eq!(maze.shortest_route().len(), perfect.shortest_route().len(), "seed {seed}");
            }
        }
    }
}
