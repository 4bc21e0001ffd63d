//! Reads the code at the foot of a sheet, measures its maze, and saves its key as a picture.
//!
//!     cargo run --example inspect_code -- key.svg 4C8N-X2HB-402R-T6XG

use std::error::Error;

use mazepress::{Code, Maze};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let path = arguments.next().unwrap_or_else(|| "key.svg".into());
    let code: Code = arguments.next().as_deref().unwrap_or("4C8N-X2HB-402R-T6XG").parse()?;

    let maze = Maze::from_code(&code)?;
    let measures = maze.measures();
    println!("{code} has {} cells and {} dead ends.", maze.cells().len(), measures.dead_ends);
    println!(
        "Its route is {} steps, and a pencil would take about {:.0}.",
        maze.route().len() - 1,
        measures.effort
    );

    let mut ways_out = vec![0; maze.cells().len()];
    maze.passages().flatten().for_each(|cell| ways_out[cell as usize] += 1);
    let junctions = maze.route().iter().filter(|&&cell| ways_out[cell as usize] > 2).count();
    println!("The route passes {junctions} junctions.");

    std::fs::write(&path, maze.key_svg())?;
    println!("{path} shows its key.");
    Ok(())
}
