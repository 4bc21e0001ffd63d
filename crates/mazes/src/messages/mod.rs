//! The crate's errors and warnings, and the phrases that go into them.

mod maze;
mod picture;
mod skill;

pub(crate) use maze::MazeError;
pub(crate) use picture::PictureError;
pub(crate) use skill::SkillError;
