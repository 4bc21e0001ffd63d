//! The arithmetic that places cells and doors. Printed codes depend on it, so it gives the same bits on every machine.

use crate::geom::Vec2;

/// The direction at an angle clockwise from straight up.
pub fn bearing(angle: f64) -> Vec2 {
    Vec2::new(libm::sin(angle), -libm::cos(angle))
}

pub fn length(vector: Vec2) -> f64 {
    vector.hypot2().sqrt()
}

pub fn unit(vector: Vec2) -> Vec2 {
    vector / length(vector)
}

/// A quarter turn clockwise.
pub fn turned(vector: Vec2) -> Vec2 {
    Vec2::new(-vector.y, vector.x)
}
