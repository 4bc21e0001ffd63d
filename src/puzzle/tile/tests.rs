use super::*;
#[test]
fn tune() {
    use crate::keyword::Keyword;
    for &size in TileSize::ALL {
        let mut times = vec![];
        let mut deep = vec![];
        for seed in 0..10 {
            let t = std::time::Instant::now();
            let (p, _) = TilePuzzle::generate(size, seed).unwrap();
            times.push(t.elapsed().as_micros());
            deep.push(p.deep_choices);
        }
        times.sort();
        deep.sort();
        let rng = &mut Rng::new(1);
        let t = std::time::Instant::now();
        let ps: Vec<_> = (0..500).filter_map(|_| plant::plant(size, rng)).collect();
        let tp = t.elapsed();
        let t = std::time::Instant::now();
        let mut d: Vec<_> = ps
            .iter()
            .take(40)
            .filter_map(|p| open_up::open_up(p.clone(), rng))
            .map(|p| p.deep_choices)
            .collect();
        d.sort();
        println!(
            "{size:?} med {} max {} deep {} | planted {}/500 in {tp:?}; open {:?} {d:?}",
            times[5],
            times[9],
            deep[5],
            ps.len(),
            t.elapsed()
        );
    }
}
