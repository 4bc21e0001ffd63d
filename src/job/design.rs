//! From a preset and the maze options to a board, its rules and what the search demands of it.

use super::context::Context;
use super::search::{Demands, Field, Survey};
use crate::carve::Algorithm;
use crate::error::{Error, Result};
use crate::figure::Footprint;
use crate::geom::Size;
use crate::grade::Band;
use crate::grid::{GridKind, Tiling};
use crate::keyword::Keyword;
use crate::puzzle::{Goal, Rules};
use crate::shape::{Board, Shape};
use crate::sheet::paper::Length;
use crate::solve::Method;
use crate::spec::value::{Dimensions, Share};
use crate::spec::{Options, Preset};

/// With this many spare walls there are so many mazes that two seeds never give the same one.
const ROOMY: usize = 100;
/// A fitted maze is no larger than this, in corridors, so that it can be printed on Letter or A4.
const LARGEST_FITTED: Size = Size::new(96.0, 110.0);
/// Each key runs the method, whose cost grows with the square of the size.
const LARGEST_FLOOD_FILL: u64 = 10_000;
const FITTING_ROUNDS: usize = 5;

pub(super) struct MazeDesign {
    pub(super) tiling: Tiling,
    pub(super) shape: Shape,
    pub(super) rules: Rules,
    pub(super) demands: Demands,
    pub(super) footprint: Footprint,
    /// Those of the whole block, since cutting a shape costs as much as the cells that it leaves out.
    pub(super) cells: usize,
    pub(super) roomy: bool,
    /// The corridor, in points, under which its preset wants a warning.
    pub(super) comfortable: f64,
}

impl MazeDesign {
    /// A design that demands nothing, as a code's does.
    pub(super) fn fixed(context: &Context, tiling: Tiling, shape: &Shape, rules: Rules) -> Result<Self> {
        let board = checked_board(context, tiling, shape)?;
        let heading = board.doors.heading;
        let doors = [-heading].into_iter().chain((rules.goal == Goal::Edge).then_some(heading));
        Ok(Self {
            tiling,
            shape: shape.clone(),
            rules,
            demands: Demands::default(),
            footprint: Footprint::new(board.grid.bounds, doors),
            cells: tiling.slots() as usize,
            roomy: board.grid.spare_walls() >= ROOMY,
            comfortable: 0.0,
        })
    }
}

pub(super) fn check_cells(context: &Context, tiling: Tiling) -> Result<()> {
    let most = context.settings.limits.cells;
    let size = if tiling.kind == GridKind::Circle {
        format!("a circle of {} rings", tiling.rows)
    } else {
        format!("{}x{}", tiling.columns, tiling.rows)
    };
    if tiling.slots() > most {
        let fits = |side: &u32| Tiling { columns: *side, rows: *side, ..tiling }.slots() <= most;
        let largest = (1..).take_while(fits).last().unwrap_or(1);
        return Err(Error::over_limit(
            format!("{size} is over the limit of {most} cells"),
            format!("The largest that fits is a size of {largest}."),
        )
        .at("size"));
    }
    if tiling.slots() < 2 {
        return Err(
            Error::invalid("a maze needs at least 2 cells", "Give a larger size, such as 5x5.").at("size")
        );
    }
    Ok(())
}

fn checked_board(context: &Context, tiling: Tiling, shape: &Shape) -> Result<std::sync::Arc<Board>> {
    check_cells(context, tiling).and_then(|()| context.board(tiling, shape))
}

/// What a maze is asked to be.
pub(super) struct Brief<'a> {
    pub(super) context: &'a Context,
    pub(super) options: &'a Options,
    pub(super) preset: &'a Preset,
    pub(super) shape: Shape,
    /// Refuses a size that cannot be printed, before its grid is built.
    pub(super) check_fits: &'a dyn Fn(Tiling) -> Result<()>,
}

impl Brief<'_> {
    fn kind(&self) -> GridKind {
        self.options.grid.unwrap_or(GridKind::Square)
    }

    fn method(&self) -> Option<Method> {
        self.options.lesson.and_then(|lesson| lesson.method())
    }

    /// Options beat a lesson's needs, which beat the shape's, which beat the preset.
    fn rules(&self) -> Result<Rules> {
        let (options, preset) = (self.options, self.preset);
        let (square, plain) = (self.kind() == GridKind::Square, self.shape.is_rectangle());
        let conflict =
            |field: &str, message: String, hint: &str| Err(Error::conflict(message, hint).at(field));
        let weave = options.weave.map_or(0, |Share(weave)| weave);
        if self.kind() == GridKind::Circle && !plain {
            return conflict(
                self.shape.field(),
                format!("the circle grid cannot be cut to another {}", self.shape.field()),
                "Use the square, hex or triangle grid.",
            );
        }
        if weave > 0 && !square {
            return conflict(
                "weave",
                format!("the {} grid cannot be woven", self.kind().name()),
                "Use the square grid, or no weave.",
            );
        }
        if let Some(method) =
            self.method().filter(|method| method.needs_flat_squares() && (weave > 0 || !square))
        {
            return conflict(
                "lesson",
                format!("{} needs square cells and no weave", method.name()),
                "Use the square grid with no weave, or a lesson such as tremaux.",
            );
        }
        let works = |algorithm: &Algorithm| !algorithm.needs_rows() || (square && plain);
        if let Some(algorithm) = options.algorithm.filter(|algorithm| !works(algorithm)) {
            let others: Vec<&str> = Algorithm::ALL
                .iter()
                .filter(|algorithm| works(algorithm))
                .map(|algorithm| algorithm.name())
                .collect();
            return conflict(
                "algorithm",
                format!("{} needs the rows of a square grid in a rectangle", algorithm.name()),
                &format!("Here, use {}.", others.join(", ")),
            );
        }
        let (braid, goal) = match options.lesson {
            Some(lesson) => super::lesson::favoured_rules(lesson.method()),
            None if self.kind() == GridKind::Circle => (preset.braid, Goal::Centre),
            None if matches!(self.shape, Shape::Word(_)) => (preset.braid, Goal::Edge),
            None => (preset.braid, preset.goal),
        };
        Ok(Rules {
            algorithm: options
                .algorithm
                .or(Some(preset.algorithm).filter(works))
                .unwrap_or(Algorithm::GrowingTree),
            braid: options.braid.map_or(braid, |Share(braid)| braid),
            weave,
            goal: options.goal.unwrap_or(goal),
        })
    }

    fn survey(&self, tiling: Tiling, shape: &Shape, rules: Rules) -> Result<Survey> {
        Field {
            board: &*checked_board(self.context, tiling, shape)?,
            rules,
            settings: &self.context.settings,
        }
        .survey()
    }

    fn own_tiling(&self) -> Tiling {
        Tiling { kind: GridKind::Square, columns: self.preset.size.columns, rows: self.preset.size.rows }
    }

    fn own_rules(&self) -> Rules {
        Rules { algorithm: self.preset.algorithm, braid: self.preset.braid, weave: 0, goal: self.preset.goal }
    }

    fn own_effort(&self) -> Result<u64> {
        self.preset.effort.map_or_else(
            || Ok(self.survey(self.own_tiling(), &Shape::RECTANGLE, self.own_rules())?.median()),
            Ok,
        )
    }

    /// The size that the options fix, if they do.
    fn given_tiling(&self) -> Result<Option<Tiling>> {
        match (self.options.size, &self.shape) {
            (Some(Dimensions { columns, rows }), _) if self.kind() == GridKind::Circle && columns != rows => {
                Err(Error::conflict(
                    "a circle has rings, not a width and a height",
                    format!("Give one number, such as {}.", columns.min(rows).div_ceil(2)),
                )
                .at("size"))
            }
            (Some(Dimensions { columns, rows }), _) => Ok(Some(Tiling { kind: self.kind(), columns, rows })),
            (None, Shape::Mask(mask)) if mask.is_cell_for_cell() && self.kind() == GridKind::Square => {
                Ok(Some(Tiling::covering(self.kind(), mask.size())))
            }
            _ => Ok(None),
        }
    }

    /// The size at which the median effort is nearest `wanted`.
    fn fit(&self, rules: Rules, wanted: u64) -> Result<(Tiling, Survey)> {
        let own =
            if self.kind() == GridKind::Circle { Size::new(1.0, 1.0) } else { self.own_tiling().extent() };
        let proportions = self.shape.proportions().unwrap_or(own);
        let tallness = proportions.height / proportions.width;
        let smallest = self.shape.smallest_width()
            * if self.kind() == GridKind::Hex && !self.shape.is_rectangle() { 1.1 } else { 1.0 };
        let largest = LARGEST_FITTED.width.min(LARGEST_FITTED.height / tallness);
        let mut width = (self.own_tiling().slots() as f64 / tallness).sqrt();
        let mut tried: Vec<(u64, Tiling, Survey)> = Vec::new();
        for _ in 0..FITTING_ROUNDS {
            width = width.min(largest).max(smallest);
            let mut tiling = Tiling::covering(self.kind(), Size::new(width, (width * tallness).max(2.0)));
            // An odd number of columns gives an outline a middle, and on these grids its symmetry.
            tiling.columns |=
                u32::from(matches!(self.shape, Shape::Outline(_)) && !self.shape.is_rectangle());
            let known = tried.iter().position(|earlier| earlier.1 == tiling);
            if known.is_none() {
                let survey = self.survey(tiling, &self.shape, rules)?;
                tried.push((
                    survey.median().max(wanted) * 1000 / survey.median().min(wanted).max(1),
                    tiling,
                    survey,
                ));
            }
            let (ratio, _, survey) = &tried[known.unwrap_or(tried.len() - 1)];
            if *ratio <= 1060 {
                break;
            }
            width *= (wanted as f64 / survey.median().max(1) as f64).sqrt();
        }
        let best = tried
            .into_iter()
            .min_by_key(|attempt| attempt.0)
            .ok_or_else(|| Error::internal("no size was tried"))?;
        Ok((best.1, best.2))
    }

    pub(super) fn design(&self) -> Result<MazeDesign> {
        let (context, preset, rules) = (self.context, self.preset, self.rules()?);
        let fair = self.options.fair.unwrap_or(true);
        let given = self.given_tiling()?;
        let reshaped = self.kind() != GridKind::Square
            || !self.shape.is_rectangle()
            || rules.algorithm != preset.algorithm;
        let untouched = given.is_none() && !reshaped && rules == self.own_rules();
        let (tiling, mut middle, share_of_corridor) = match given {
            Some(tiling) => (tiling, None, 0.0),
            None if !reshaped => (self.own_tiling(), preset.effort.filter(|_| untouched), 1.0),
            None => {
                let wanted = self.own_effort()?;
                // A braid that was asked for changes the effort, and not the size.
                let usual = if self.options.braid.is_some() { preset.braid } else { rules.braid };
                let (tiling, survey) = self.fit(Rules { braid: usual, ..rules }, wanted)?;
                self.warn_if_out_of_reach(survey.within_reach(wanted), wanted);
                (tiling, (rules.braid == usual).then(|| survey.within_reach(wanted)), 0.5)
            }
        };
        check_cells(context, tiling)?;
        if self.method() == Some(Method::FloodFill) && tiling.slots() > LARGEST_FLOOD_FILL {
            return Err(Error::over_limit(
                "a flood-fill lesson's mazes are limited to 10,000 cells",
                "Use a size of at most 100x100.",
            )
            .at("size"));
        }
        if self.shape.is_rectangle() {
            (self.check_fits)(tiling)?;
        }
        let mut design = MazeDesign::fixed(context, tiling, &self.shape, rules)?;
        design.comfortable = preset.min_corridor.map_or(0.0, |Length(points)| points * share_of_corridor);
        let board = context.board(tiling, &self.shape)?;
        let field = Field { board: &board, rules, settings: &context.settings };
        self.warn_of_shape(&board, given.is_some());

        if fair && middle.is_none() {
            middle = Some(field.survey()?.median());
        }
        if let (Some(effort), Some(wanted), None, Some(_), Some(_)) =
            (middle, preset.effort, self.options.size, given, &self.options.preset)
        {
            self.warn_if_out_of_reach(effort, wanted);
        }
        let method = self.method();
        let inside = matches!(rules.goal, Goal::Centre | Goal::Escape) && rules.braid > 0;
        design.demands = Demands {
            band: middle.filter(|_| fair).map(Band::around),
            no_giveaway: preset.refuses_giveaways(),
            enclosed: inside && if method.is_some() { method == Some(Method::Pledge) } else { fair },
            method: method.filter(|method| method.can_fail()),
            attempts: field.full_attempts(),
        };
        let proven =
            untouched && method.is_none() && Preset::built_in().iter().any(|built_in| **built_in == *preset);
        if !proven && (fair || method.is_some()) {
            field.try_out(&mut design.demands)?;
        }
        Ok(design)
    }

    /// The band and the error of an estimate take up the rest, so its middle must be within 15% for every maze to be within 20%.
    fn warn_if_out_of_reach(&self, effort: u64, wanted: u64) {
        if effort.abs_diff(wanted) * 100 > wanted * 15 {
            let (field, cause) = match &self.shape {
                shape if shape.is_rectangle() => ("algorithm", "with this grid and algorithm".into()),
                Shape::Mask(mask) if mask.is_cell_for_cell() => {
                    ("mask", "at the mask's own size (give a size to scale it)".into())
                }
                shape => (shape.field(), format!("at a size where the {} can be recognised", shape.name())),
            };
            let way = if effort > wanted { "harder" } else { "easier" };
            let message = format!(
                "{cause}, the maze is {way} than {}: an effort of about {} against {}",
                self.preset.name,
                effort / 100,
                wanted / 100
            );
            self.context.warn("effort_out_of_reach", field, message);
        }
    }

    fn warn_of_shape(&self, board: &Board, size_is_given: bool) {
        let crate::shape::Mending { specks, bridges } = board.mending;
        let is_mask = matches!(self.shape, Shape::Mask(_));
        if is_mask && specks + bridges > 0 {
            self.context.warn("mask_mended", "mask", format!("the mask is in pieces: specks dropped, {specks}; bridges added to join islands, {bridges}. One solid dark shape works best"));
        }
        let smallest = self.shape.smallest_width();
        if size_is_given
            && !is_mask
            && !self.shape.is_rectangle()
            && board.grid.bounds.width() < smallest * 0.8
        {
            let tall = self.shape.proportions().map_or(1.0, |own| own.height / own.width);
            let Tiling { columns, rows, .. } =
                Tiling::covering(self.kind(), Size::new(smallest, smallest * tall));
            self.context.warn(
                "small_shape",
                "size",
                format!(
                    "at this size the {} will be hard to recognise; it needs about {columns}x{rows}",
                    self.shape.name()
                ),
            );
        }
    }
}
