//! The maze, as it is ordered by a preset, a scene, a code, a date, a lesson or a file.

pub(super) mod card;
mod choices;
pub(super) mod daily;
mod describe;
mod design;
mod fairness;
pub(super) mod file;
mod given_shapes;
mod instruction;
mod kind;
mod known;
pub(super) mod lesson;
mod messages;
mod narration;
mod order;
mod picture;
mod room;
mod rules;
pub(super) mod scene;
pub(super) mod secret;
mod shapes;
mod sizing;
mod solved;
mod verify;

pub(super) use choices::{MazeOrder, Practice};
pub(crate) use describe::MazeDetails;
pub(super) use design::{MazeDesign, coded_design};
pub(super) use given_shapes::GivenShapes;
pub(super) use instruction::Task;
use kind::MazeFamily;
pub use picture::Picture;
pub(crate) use shapes::ShapeChoice;
pub(super) use shapes::{dealt_secret, shape_word};
pub(super) use solved::Dated;
pub(crate) use solved::SolvedMaze;
pub(super) use verify::verified_route;
