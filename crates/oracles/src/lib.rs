//! What the tests and the benchmarks judge mazepress by. It reads only manifests, and shares no code with the product.

pub mod costly;
pub mod oracle;
pub mod pencil;
pub mod route;
pub mod skill;
