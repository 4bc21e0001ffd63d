//! Mazes in smooth outlines, names and a teacher's own pictures.

mod ink;
mod names;
mod outlines;
mod own;
mod stories;

use mazepress::Outline;

const GRIDS: [&str; 3] = ["square", "hex", "triangle"];

#[rustfmt::skip]
const COMMON_NAMES: [&str; 30] = [
    "Ava", "Al", "Mia", "Leo", "Noah", "Lily", "Emma", "Isla", "Zoë", "José", "Jack", "Harry", "Oliver", "Olivia", "Amelia",
    "Sophie", "George", "William", "Jessica", "Isabella", "Muhammad", "Benjamin", "Charlotte", "Sebastian", "Elizabeth",
    "Alexander", "Łukasz", "Nguyễn", "Siobhán", "Maximus",
];

/// These are the efforts of the levels, in order.
const EFFORTS: [f64; 7] = [11.0, 32.0, 84.0, 175.0, 310.0, 690.0, 1400.0];

fn outlines() -> impl Iterator<Item = Outline> {
    Outline::all().iter().copied().filter(|&outline| outline != Outline::Rectangle)
}
