//! Builds a pack with several kinds of puzzle, writes it with a count of its progress, and prints the job file
//! that makes it again.
//!
//!     cargo run --example mixed_pack -- pack.pdf

use std::error::Error;
use std::fs::File;
use std::ops::ControlFlow;

use mazepress::{Job, Lesson, Level, Outline, Spec, TileSize};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).unwrap_or_else(|| "pack.pdf".into());

    let mut parts: [Spec; 4] = Default::default();
    parts[0].set_title("Warm up")?.set_preset(Level::Easy).set_count(2)?;
    parts[1].set_lesson(Lesson::DeadEndFilling);
    parts[2].set_title("Stretch")?.set_preset(Level::Tricky).set_outline(Outline::Rocket);
    parts[3].set_tile_puzzle(TileSize::Small);

    let mut spec = Spec::new();
    spec.set_parts(&parts)?.set_cover(true).set_keys_per_page(4)?.set_seed("puzzle club")?;

    Job::new(&spec)?.write_with_progress(File::create(&path)?, |progress| {
        eprint!("\r{} of {}", progress.done, progress.total);
        ControlFlow::Continue(())
    })?;
    eprintln!("\n{path} is written. `mazepress make` gives the same file from this:");
    print!("{}", spec.to_toml());
    Ok(())
}
