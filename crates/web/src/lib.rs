//! The teacher's page, the games and the API of mazepress, as functions from a request to an answer.
//!
//! It knows nothing of sockets or threads. A host gives a [`Request`] to [`reply`], and carries out the [`Reply`].
//! Programs should use the crate `mazepress`, since anything here may change.

mod answer;
mod assets;
mod client;
mod fields;
mod file_name;
pub mod files;
mod form;
mod head;
pub mod headers;
pub mod html;
mod messages;
mod page;
mod play;
mod problem;
mod request;
mod routes;
mod said;
pub mod sheets;
mod words;

pub use answer::Outlet;
pub use client::{Body, Client, Fixed, Reply, Work};
pub use fields::MOST_FIELDS;
pub use head::Head;
pub use problem::{Members, Problem};
pub use request::{Host, Request, Site};
pub use routes::{explain, reply, route_pattern};
