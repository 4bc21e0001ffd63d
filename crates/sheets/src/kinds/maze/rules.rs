//! How a maze is carved, braided and woven, and where it ends.

use mazepress_base::error::Result;
use mazepress_base::keyword::Keyword;
use mazepress_base::message::OptionName;
use mazepress_mazes::frozen::carve::Algorithm;
use mazepress_mazes::frozen::grid::GridKind;
use mazepress_mazes::frozen::shape::Shape;
use mazepress_mazes::frozen::{Goal, Rules};

use super::choices::MazeOrder;
use crate::kinds::maze::messages::MazeError;
use crate::spec::{OptionId, Preset};

/// This carver stands in for a preset's that cannot work on the grid or the shape.
const STAND_IN: Algorithm = Algorithm::GrowingTree;

fn can_carve(algorithm: Algorithm, grid: GridKind, shape: &Shape) -> bool {
    !algorithm.needs_rows() || (grid == GridKind::Square && shape.is_rectangle())
}

/// The options beat a lesson's needs, which beat the shape's, which beat the preset.
pub(super) fn rules(order: &MazeOrder, preset: &Preset, shape: &Shape) -> Result<Rules> {
    refuse_conflicts(order, shape)?;
    let is_recarved =
        order.weave > 0 || order.algorithm.is_some_and(|algorithm| algorithm != preset.algorithm);
    let (braid, goal) = match order.practice {
        Some(practice) => (practice.braid, practice.goal),
        None if order.grid == GridKind::Circle => (preset.braid, Goal::Centre),
        // A word is read from end to end.
        None if shape.is_word() => (preset.braid, Goal::Edge),
        // The middle of a picture is its face. Bridges and other carvers make the way to the middle too short for its level.
        None if (shape.placement().is_some() || is_recarved) && (preset.is_built_in() || preset.is_step) => {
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
    let (is_square, is_woven) = (order.grid == GridKind::Square, order.weave > 0);
    if order.grid == GridKind::Circle && !shape.is_rectangle() {
        return Err(MazeError::CircleInAShape { shape: shape.field().into() }.at(shape.field()));
    }
    if order.practice.is_some() && shape.placement().is_some() {
        return Err(MazeError::SmoothLesson.at(OptionId::Edge));
    }
    if !order.shape.secrets.is_empty()
        && (order.practice.is_some() || order.braid.is_some_and(|braid| braid > 0))
    {
        let error = match order.practice {
            Some(_) => MazeError::SecretInALesson {
                first: OptionName(OptionId::Secret.into()),
                second: OptionName(OptionId::Lesson.into()),
            },
            None => MazeError::SecretWithLoops,
        };
        return Err(error.at(OptionId::Secret));
    }
    if is_woven && !is_square {
        return Err(MazeError::GridNotWoven { grid: order.grid.to_string() }.at(OptionId::Weave));
    }
    if let Some(method) =
        order.method().filter(|method| method.needs_flat_squares() && (is_woven || !is_square))
    {
        return Err(MazeError::MethodNeedsSquares { method: method.name().into() }.at(OptionId::Lesson));
    }
    let works = |algorithm: &Algorithm| can_carve(*algorithm, order.grid, shape);
    if let Some(algorithm) = order.algorithm.filter(|algorithm| !works(algorithm)) {
        let others: Vec<&str> = Algorithm::ALL.iter().copied().filter(works).map(Keyword::name).collect();
        return Err(MazeError::CarverNeedsRows {
            algorithm: algorithm.to_string(),
            others: others.join(", "),
        }
        .at(OptionId::Algorithm));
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
