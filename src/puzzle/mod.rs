//! Recipes, the codes that spell them, and the verified puzzles that they make.

mod code;
mod daily;
mod recipe;
pub(crate) mod tile;
mod verify;

pub(crate) use code::{Code, Shapes};
pub(crate) use daily::Daily;
pub(crate) use recipe::{Goal, Recipe, Rules};
pub(crate) use verify::verified_route;
