//! How a maze is carved, braided and woven, and where it ends.

use mazepress_base::error::{Error, Result};
use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::carve::Algorithm;
use mazepress_mazes::frozen::grid::GridKind;
use mazepress_mazes::frozen::shape::Shape;
use mazepress_mazes::frozen::{Goal, Rules};

use super::order::MazeOrder;
use crate::spec::Preset;

/// This carver stands in for a preset's that cannot work on the grid or the shape.
const STAND_IN: Algorithm = Algorithm::GrowingTree;

fn can_carve(algorithm: Algorithm, grid: GridKind, shape: &Shape) -> bool {
    !algorithm.needs_rows() || (grid == GridKind::Square && shape.is_rectangle())
}

/// The options beat a lesson's needs, which beat the shape's, which beat the preset.
pub(super) fn rules(order: &MazeOrder, preset: &Preset, shape: &Shape) -> Result<Rules> {
    refuse_conflicts(order, shape)?;
    let (braid, goal) = match order.practice {
        Some(practice) => (practice.braid, practice.goal),
        None if order.grid == GridKind::Circle => (preset.braid, Goal::Centre),
        // A word is read from end to end, and the middle of a picture is its face.
        None if shape.is_word() || (shape.pose().is_some() && preset.is_built_in()) => {
            (preset.braid, Goal::Edge)
        }
        None => (preset.braid, preset.goal),
    };
    // A secret lies along the one route.
    let braid = if order.shape.secrets.is_empty() { braid } else { 0 };
    let usual = if can_carve(preset.algorithm, order.grid, shape) { preset.algorithm } else { STAND_IN };
    Ok(Rules {
        algorithm: order.algorithm.unwrap_or(usual),
        braid: order.braid.unwrap_or(braid),
        weave: order.weave,
        goal: order.goal.unwrap_or(goal),
    })
}

fn refuse_conflicts(order: &MazeOrder, shape: &Shape) -> Result<()> {
    let conflict = |field: &str, message: String, hint: &str| Err(Error::conflict(message, hint).at(field));
    let (is_square, is_woven) = (order.grid == GridKind::Square, order.weave > 0);
    if order.grid == GridKind::Circle && !shape.is_rectangle() {
        let message = format!("the circle grid cannot be cut to another {}", shape.field());
        return conflict(shape.field(), message, "Use the square, hex or triangle grid.");
    }
    if order.practice.is_some() && shape.pose().is_some() {
        return conflict(
            "edge",
            "a lesson needs whole cells, so its edge cannot be smooth".into(),
            "Leave out edge.",
        );
    }
    if !order.shape.secrets.is_empty()
        && (order.practice.is_some() || order.braid.is_some_and(|braid| braid > 0))
    {
        let other = if order.practice.is_some() { "lesson" } else { "braid" };
        return conflict(
            "secret",
            format!("a secret needs a maze with one route, so it cannot go with {other}"),
            "Keep one of them.",
        );
    }
    if is_woven && !is_square {
        let message = format!("the {} grid cannot be woven", order.grid);
        return conflict("weave", message, "Use the square grid, or no weave.");
    }
    if let Some(method) =
        order.method().filter(|method| method.needs_flat_squares() && (is_woven || !is_square))
    {
        let message = format!("{} needs square cells and no weave", method.name());
        return conflict(
            "lesson",
            message,
            "Use the square grid with no weave, or a lesson such as tremaux.",
        );
    }
    let works = |algorithm: &Algorithm| can_carve(*algorithm, order.grid, shape);
    if let Some(algorithm) = order.algorithm.filter(|algorithm| !works(algorithm)) {
        let others: Vec<&str> = Algorithm::ALL.iter().copied().filter(works).map(Keyword::name).collect();
        let message = format!("{algorithm} needs the rows of a square grid in a rectangle");
        return conflict("algorithm", message, &format!("Here, use {}.", others.join(", ")));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::maze::Practice;
    use crate::spec::Spec;

    #[test]
    fn options_beat_a_lesson_which_beats_the_grid_which_beats_the_preset() {
        let order = |options: &str| MazeOrder::new(&Spec::from_toml(options).unwrap().options);
        let goal =
            |order: MazeOrder| rules(&order, Preset::default_preset(), &Shape::RECTANGLE).unwrap().goal;
        let practice = Practice { method: None, braid: 0, goal: Goal::Escape };
        assert_eq!(goal(order("")), Goal::Edge);
        assert_eq!(goal(order("grid = 'circle'")), Goal::Centre);
        assert_eq!(goal(order("grid = 'circle'").for_practice(practice)), Goal::Escape);
        assert_eq!(goal(order("grid = 'circle'\ngoal = 'farthest'").for_practice(practice)), Goal::Farthest);
    }
}
