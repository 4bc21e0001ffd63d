//! The maze of a preset or of a code. Dailies, lessons and maze files draw themselves with its parts.

mod at_hand;
pub(super) mod card;
mod describe;
mod design;
mod fairness;
mod instruction;
mod known;
mod order;
mod picture;
mod room;
mod rules;
mod secret;
mod shapes;
mod sizing;
mod solved;
mod verify;

pub(super) use at_hand::ShapesAtHand;
pub(crate) use describe::MazeDetails;
pub(super) use describe::describe;
pub(super) use design::{MazeDesign, coded_design};
pub(super) use instruction::Task;
pub(super) use order::{MazeOrder, Practice};
pub use picture::Picture;
pub(crate) use shapes::ShapeChoice;
pub(super) use solved::Dated;
pub(crate) use solved::SolvedMaze;
pub(super) use verify::verified_route;
