//! The shape of a maze: which slots of a tiling are cells, or what drawing they are cut to.

mod islands;
mod outline;
mod staircase;

use std::sync::Arc;

pub use islands::Mending;
use mazepress_base::error::Result;
use mazepress_base::geom::{Point, Rect, Size, Vec2};
use mazepress_base::hash::StableHash;
use mazepress_base::keyword::Keyword;
pub use outline::Outline;

use super::Mask;
use super::drawing::Drawing;
use super::lettering::Word;
use crate::frozen::grid::{Doors, Flow, Grid, GridKind, Placement, Tiling};
use crate::messages::MazeError;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Outline(Outline),
    Mask(Arc<Mask>),
    Word(Arc<Word>),
    Smooth(Smooth),
}

/// An outline, a picture or a word that keeps its true edge. The other shapes are of whole cells.
#[derive(Clone, Debug)]
pub struct Smooth {
    pub id: ShapeId,
    pub drawing: Arc<Drawing>,
    pub placement: Placement,
}

impl PartialEq for Smooth {
    fn eq(&self, other: &Self) -> bool {
        (self.id, self.placement) == (other.id, other.placement)
            && (Arc::ptr_eq(&self.drawing, &other.drawing) || self.drawing == other.drawing)
    }
}

impl Smooth {
    pub fn new(id: ShapeId, drawing: Arc<Drawing>) -> Self {
        Self { id, drawing, placement: Placement::default() }
    }

    pub fn outline(outline: Outline) -> Self {
        Self::new(ShapeId::Outline(outline), outline.drawing().clone())
    }

    pub fn placed(&self, placement: Placement) -> Shape {
        Shape::Smooth(Self { placement, ..self.clone() })
    }
}

impl Shape {
    pub const RECTANGLE: Self = Self::Outline(Outline::Rectangle);

    pub fn is_rectangle(&self) -> bool {
        *self == Self::RECTANGLE
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Outline(outline) => outline.name(),
            Self::Mask(_) => "mask",
            Self::Word(_) => "word",
            Self::Smooth(smooth) => smooth.id.name(),
        }
    }

    /// The option that asks for it.
    pub fn field(&self) -> &'static str {
        if self.outline().is_some() { "outline" } else { self.name() }
    }

    pub fn outline(&self) -> Option<Outline> {
        match self {
            Self::Outline(outline) | Self::Smooth(Smooth { id: ShapeId::Outline(outline), .. }) => {
                Some(*outline)
            }
            _ => None,
        }
    }

    pub fn is_word(&self) -> bool {
        matches!(self, Self::Word(_) | Self::Smooth(Smooth { id: ShapeId::Word(_), .. }))
    }

    pub fn placement(&self) -> Option<Placement> {
        if let Self::Smooth(smooth) = self { Some(smooth.placement) } else { None }
    }

    /// Its own width and height; `None` if it stretches to any.
    pub fn proportions(&self) -> Option<Size> {
        match self {
            Self::Outline(outline) => outline.proportions(),
            Self::Mask(mask) => Some(mask.size()),
            Self::Word(word) => Some(word.mask.size()),
            Self::Smooth(smooth) => {
                Some(smooth.drawing.size).filter(|_| !self.outline().is_some_and(Outline::stretches))
            }
        }
    }

    /// The least width, in corridors, at which it can be recognised.
    pub fn smallest_width(&self) -> f64 {
        match self {
            Self::Outline(outline) => outline.smallest_width(),
            Self::Mask(mask) => 16.0 * mask.size().width / mask.size().max_side(),
            Self::Word(word) => word.smallest_width,
            Self::Smooth(_) => 0.0,
        }
    }
}

/// A grid cut to a shape, ready for carving.
pub struct Board {
    /// A smooth shape is as large as fits in this, and its grid lies on a lattice with room to spare.
    pub tiling: Tiling,
    pub shape: Shape,
    pub grid: Arc<Grid>,
    pub doors: Doors,
    pub mending: Mending,
}

impl Board {
    pub fn new(tiling: Tiling, shape: &Shape) -> Result<Self> {
        let too_small = || {
            MazeError::TooSmallForShape {
                columns: tiling.columns,
                rows: tiling.rows,
                shape: shape.field().into(),
            }
            .at("size")
        };
        if let Shape::Smooth(Smooth { drawing, placement, .. }) = shape {
            let grid = Arc::new(Grid::cut_to(
                drawing,
                tiling.kind,
                placement.size(tiling, shape.proportions()),
                *placement,
            ));
            let doors = grid.cut.as_ref().and_then(|cut| cut.doors(&grid)).ok_or_else(too_small)?;
            return Ok(Self { tiling, shape: shape.clone(), grid, doors, mending: Mending::default() });
        }
        if tiling.kind == GridKind::Triangle && tiling.columns == 1 && tiling.rows > 2 {
            return Err(MazeError::OneColumnOfTriangles.at("size"));
        }
        // The shape is centred in the tiling, as large as its proportions allow.
        let extent = tiling.extent();
        let size = shape.proportions().map_or(extent, |natural| {
            natural * (extent.width / natural.width).min(extent.height / natural.height)
        });
        let frame = Rect::from_center_size(tiling.hub(), size);
        let (grid, mending) = if shape.is_rectangle() {
            (Grid::full(tiling), Mending::default())
        } else {
            let mut keep = sample(tiling, shape, frame);
            let unmended = keep.clone();
            let mending = islands::mend(tiling, &mut keep, matches!(shape, Shape::Word(_)));
            let mut grid = Grid::partial(tiling, &keep);
            // A mask's holes may be most of the page, so they are left white.
            if !matches!(shape, Shape::Mask(_)) {
                grid.inlay = islands::lakes(tiling, &unmended, &keep);
            }
            (grid, mending)
        };
        if grid.len() < 2 {
            return Err(too_small());
        }
        let across_word = match shape {
            Shape::Word(word) => Doors::find(&grid, &word.flow(frame)),
            _ => None,
        };
        let doors =
            across_word.or_else(|| Doors::find(&grid, &Flow::lengthwise(&grid))).ok_or_else(too_small)?;
        Ok(Self { tiling, shape: shape.clone(), grid: Arc::new(grid), doors, mending })
    }
}

fn sample(tiling: Tiling, shape: &Shape, frame: Rect) -> Vec<bool> {
    let stencil = shape.outline().map(Outline::stencil);
    let holds = |at: Point| {
        let share = Point::new((at.x - frame.x0) / frame.width(), (at.y - frame.y0) / frame.height());
        match shape {
            Shape::Mask(mask) => mask.contains(share),
            Shape::Word(word) => word.mask.contains(share),
            _ => stencil.as_ref().is_some_and(|contains| contains(share)),
        }
    };
    let hits_round = |centre: Point| {
        let offsets = (0..9).map(|index| Vec2::new(f64::from(index % 3 - 1), f64::from(index / 3 - 1)) * 0.3);
        offsets.filter(|&offset| holds(centre + offset)).count()
    };
    let inside = |slot| match (tiling.kind, shape) {
        // Going by their middles would make a saw of every edge, so triangles go by their corners.
        (GridKind::Triangle, _) => {
            let mut all = true;
            tiling.each_side(slot, |corner, _| all &= hits_round(tiling.point(corner)) > 0);
            all
        }
        (_, Shape::Outline(_)) => holds(tiling.centroid(slot)),
        _ => hits_round(tiling.centroid(slot)) >= 4,
    };
    (0..tiling.slots() as u32).map(inside).collect()
}

/// A shape as a code holds it. A mask or a word is too long, so it is known by its hash.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum ShapeId {
    Outline(Outline),
    Mask(u32),
    Word(u32),
}

impl ShapeId {
    pub const RECTANGLE: Self = Self::Outline(Outline::Rectangle);
    pub(super) const HASH_BITS: u32 = 30;

    pub fn of(shape: &Shape) -> Self {
        match shape {
            Shape::Outline(outline) => Self::Outline(*outline),
            Shape::Mask(mask) => Self::of_mask(mask.hash()),
            Shape::Word(word) => Self::of_word(&word.text),
            Shape::Smooth(smooth) => smooth.id,
        }
    }

    fn shortened(hash: u64) -> u32 {
        (hash >> (u64::BITS - Self::HASH_BITS)) as u32
    }

    pub fn of_mask(hash: u64) -> Self {
        Self::Mask(Self::shortened(hash))
    }

    pub fn of_word(text: &str) -> Self {
        Self::Word(Self::shortened(StableHash::of("word").text(text).finish()))
    }

    /// Gives an outline's name, or `mask` or `word`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Outline(outline) => outline.name(),
            Self::Mask(_) => "mask",
            Self::Word(_) => "word",
        }
    }
}
