//! What the tests and the benchmarks judge mazepress by. It reads only manifests and pages, and shares no code with the product.

pub mod costly;
mod one_way;
pub mod oracle;
pub mod paper;
pub mod pdf;
pub mod pencil;
pub mod puzzles;
pub mod roads;
pub mod route;
pub mod skill;
pub mod sums;
