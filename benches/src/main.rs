//! The benchmarks and the long checks. `benches/run` puts the programs that they run on the path.

mod crowds;
mod mazes;
mod million;
mod service;
mod skills;
mod soak;
mod speed;
mod staff_room;

use mazepress_oracles::{costly, oracle, pencil, puzzles, route, skill};

/// The value with this share of the others below it.
fn quantile(values: impl IntoIterator<Item = f64>, share: f64) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share).round() as usize]
}

fn main() {
    for name in std::env::args().skip(1) {
        match name.as_str() {
            "speed" => speed::run(),
            "pictures" => speed::pictures(),
            "first-mazes" => speed::first_mazes(),
            "puzzles" => speed::puzzles(),
            "tags" => speed::tags_and_books(),
            "families" => speed::families(),
            "skills" => skills::run(),
            "service" => service::load(),
            "staff-room" => staff_room::run(),
            "costly" => crowds::run(),
            "soak" => soak::run(),
            "difficulty" => mazes::difficulty(),
            "million" => million::run(),
            _ => panic!("{name} is not a benchmark; benches/run lists them"),
        }
        println!();
    }
}
