//! A family of mazes: one board, one set of rules, and what the search demands of each.

use std::sync::Arc;

use mazepress_base::error::{Error, Result};
use mazepress_base::geom::{MM, Vec2};
use mazepress_base::keyword::Keyword;
use mazepress_base::warning::Warning;
use mazepress_mazes::difficulty::{Candidates, Demands, Found, Promises};
use mazepress_mazes::frozen;
use mazepress_mazes::frozen::grid::{Doors, End, Tiling};
use mazepress_mazes::frozen::rude::Rudeness;
use mazepress_mazes::frozen::secret::Scattered;
use mazepress_mazes::frozen::shape::{Board, Shape};
use mazepress_mazes::frozen::skill::letters_of;
use mazepress_mazes::frozen::{Goal, Maze, MazeRecipe, Recipe, Rules, ShapeId};
use mazepress_mazes::solve::Method;

use super::choices::MazeOrder;
use super::fairness::{self, Terms};
use super::given_shapes::GivenShapes;
use super::instruction::Task;
use super::secret::{self, Secret};
use super::sizing::{ChosenSize, Source, shortfall_of_shape};
use super::solved::SolvedMaze;
use super::verify::verified_route;
use super::{card, room};
use crate::context::{Context, Shortfall};
use crate::figure::{Cast, Footprint};
use crate::kinds::maze::MazeFamily;
use crate::kinds::maze::messages::{MazeError, MazePhrase};
use crate::kinds::{CardRoom, Choice, Constraints, Family, Needs, Seed, Taken, Titles, Unit};
use crate::locale::{Language, Words};
use crate::page::{KeyMarks, Setup};
use crate::spec::paper::Length;
use crate::spec::{Lesson, OptionId, Preset};

/// With this many spare walls there are so many mazes that two seeds never give the same one.
const ROOMY: usize = 100;
/// A secret gets this many searches for a route that is long enough, from seeds that are this far apart.
const SEARCHES_FOR_A_SECRET: u32 = 24;
const FAR_SEED: u32 = 0x9E37_79B9;
/// A name is a secret only where a third of this many routes have room for it.
const SAMPLES_FOR_A_NAME: u32 = 12;
/// Each key runs the method, whose cost grows with the square of the size.
const LARGEST_FLOOD_FILL: u64 = 10_000;
/// A shape wastes some of the page, so a fitted maze needs only this share of its preset's corridor.
const FITTED_CORRIDOR: f64 = 0.5;
/// No level asks for more than this in a word, whose letters have to share the width of the page.
const CORRIDOR_IN_A_WORD: f64 = 8.0 * MM;
const LAST_BEGINNERS_LEVEL: u8 = 2;

pub(in crate::kinds) struct MazeDesign {
    recipe: MazeRecipe,
    shape: Shape,
    demands: Demands,
    /// The keys show this method at work.
    method: Option<Method>,
    room: CardRoom,
    is_roomy: bool,
    secret: Option<Arc<str>>,
    pub(super) word: Option<Arc<str>>,
}

/// Gives the design that a code's maze belongs to. It demands nothing, since the code holds the seed.
pub(in crate::kinds) fn coded_design(
    recipe: MazeRecipe,
    method: Option<Method>,
    shapes: &GivenShapes,
    constraints: &Constraints<'_>,
) -> Result<MazeDesign> {
    let checked =
        MazeDesign::checked(recipe.tiling, &shapes.find(&recipe)?, recipe.rules, method, constraints)?;
    let mut design = MazeDesign { recipe, word: shapes.word(recipe.shape).map(Arc::from), ..checked };
    recipe.secret.iter().try_for_each(|&hash| design.hide(shapes.find_secret(hash)?, constraints))?;
    Ok(design)
}

fn footprint(board: &Board, goal: Goal) -> Footprint {
    let (grid, Doors { heading, entrances, exits, .. }) = (&board.grid, &board.doors);
    let used =
        [(entrances, -*heading), (exits, *heading)].into_iter().take(1 + usize::from(goal == Goal::Edge));
    // A word may be entered from below, and left from above.
    let facing = |(doors, outward): (&Vec<End>, Vec2)| {
        let of_door =
            |end: &End| Vec2::new(0.0, grid.gate(end.cell, end.door.unwrap_or_default()).1.y.signum());
        if grid.cut.is_some() { doors.iter().map(of_door).collect() } else { vec![outward] }
    };
    let heights =
        || entrances.iter().chain(exits).map(|end| grid.gate(end.cell, end.door.unwrap_or_default()).0.y);
    let door_depths = [
        heights().fold(f64::MAX, f64::min) - grid.bounds.y0,
        grid.bounds.y1 - heights().fold(f64::MIN, f64::max),
    ];
    Footprint {
        is_word: board.shape.is_word(),
        door_depths,
        ..Footprint::new(grid.bounds, used.flat_map(facing))
    }
}

impl MazeDesign {
    /// Makes a design that demands nothing.
    pub(in crate::kinds) fn new(
        tiling: Tiling,
        shape: &Shape,
        rules: Rules,
        context: &Context,
    ) -> Result<Self> {
        let board = context.boards.get(tiling, shape)?;
        Ok(Self {
            recipe: MazeRecipe {
                tiling,
                shape: ShapeId::of(shape),
                placement: shape.placement(),
                rules,
                chooses_ends: false,
                secret: None,
                lesson: None,
            },
            shape: shape.clone(),
            demands: Demands::default(),
            method: None,
            room: CardRoom {
                footprint: footprint(&board, rules.goal),
                unit: Unit::Cell(tiling),
                comfortable: 0.0,
                legible: [0.0; 2],
            },
            is_roomy: board.grid.spare_walls() >= ROOMY,
            secret: None,
            word: None,
        })
    }

    /// Refuses a maze that is plainly too large, before the cost of its grid, and otherwise designs it as `new` does.
    pub(super) fn checked(
        tiling: Tiling,
        shape: &Shape,
        rules: Rules,
        method: Option<Method>,
        constraints: &Constraints<'_>,
    ) -> Result<Self> {
        constraints.context.boards.check_cells(tiling)?;
        if method == Some(Method::FloodFill) && tiling.slots() > LARGEST_FLOOD_FILL {
            return Err(MazeError::FloodFillTooLarge.at(OptionId::Size));
        }
        if shape.is_rectangle() {
            room::check_roughly(tiling, method, constraints)?;
        }
        let mut design = Self::new(tiling, shape, rules, constraints.context)?;
        // A lesson speaks of up and down, and writes numbers in the cells.
        design.room.footprint.may_turn = shape.is_rectangle() && method.is_none();
        Ok(Self { method, ..design })
    }

    /// Makes it keep a preset's promises, and gives the ways in which all its mazes will fall short.
    pub(super) fn hold_to(
        &mut self,
        preset: &Preset,
        order: &MazeOrder,
        size: ChosenSize,
        context: &Context,
    ) -> Result<Vec<Shortfall>> {
        let (board, rules, source) = (&self.board(context)?, self.recipe.rules, size.source);
        let can_enclose = matches!(rules.goal, Goal::Centre | Goal::Escape) && rules.braid > 0;
        let may_be_bridge = |cell: u32| cell != board.doors.middle && board.grid.can_be_bridge(cell);
        let can_weave = rules.weave > 0 && board.grid.cells().any(may_be_bridge);
        let terms = Terms {
            demands: Demands {
                bridge: order.is_fair && can_weave,
                roomy_start: order.is_fair && !self.shape.is_word() && self.is_for_beginners(preset.level),
                no_giveaway: order.is_fair && preset.refuses_giveaways(),
                enclosed: can_enclose && self.method.map_or(order.is_fair, |method| method == Method::Pledge),
                method: self.method.filter(|&method| method.can_fail() || method == Method::DeadEndFilling),
                ..Demands::default()
            },
            candidates: Candidates { board, rules },
            preset,
            is_fair: order.is_fair,
            has_own_braid: rules.braid != preset.braid && order.braid.is_some(),
            is_sized_by_mask: source == Source::Given && order.size.is_none() && order.is_preset_given,
        };
        let (promises, out_of_reach) = terms.settle(size);
        self.recipe.chooses_ends = promises.is_some();
        self.demands = Demands { promises, ..terms.demands };
        let is_proven = (source == Source::Preset && preset.is_built_in()) || preset.is_step;
        if self.method.is_some() || (order.is_fair && !is_proven) {
            terms.candidates.shorten_if_hopeless(&mut self.demands);
        }
        let Length(corridor) = preset.min_corridor.unwrap_or(Length(0.0));
        self.room.comfortable = match source {
            Source::Given => 0.0,
            Source::Preset | Source::PresetWithOtherRules => corridor,
            Source::Fitted if self.shape.is_word() => (corridor * FITTED_CORRIDOR).min(CORRIDOR_IN_A_WORD),
            Source::Fitted => corridor * FITTED_CORRIDOR,
        };
        let overruled = promises.and_then(|promises| fairness::overruled(preset, &promises, source));
        let unwoven = (rules.weave > 0 && !can_weave).then(|| {
            Shortfall::new(Warning::no_effect(OptionId::Weave.name(), MazePhrase::NoRoomForABridge), 0)
        });
        Ok([out_of_reach, overruled, unwoven, shortfall_of_shape(board, source)]
            .into_iter()
            .flatten()
            .collect())
    }

    /// Has letters along each route spell a secret.
    pub(super) fn hide(&mut self, text: &str, constraints: &Constraints<'_>) -> Result<()> {
        secret::check(text, &constraints.setup.fonts)?;
        (self.secret, self.recipe.secret) = (Some(text.into()), Some(frozen::secret::hash(text)));
        self.room.footprint.foot = [crate::kinds::blanks::FOOT; 2];
        self.room.legible = [secret::LEGIBLE / self.recipe.tiling.lane(); 2];
        self.room.comfortable = self.room.comfortable.max(secret::COMFORTABLE);
        Ok(())
    }

    /// Refuses a secret that few of its routes have room for, where a search might otherwise fail for one sheet.
    pub(super) fn check_room_for(&self, text: &str, context: &Context) -> Result<()> {
        let letters = letters_of(text).count();
        if self.promises().is_some_and(|promises| *promises.ranges()[0].start() >= 2 * letters as u64) {
            return Ok(());
        }
        let (mut most, mut roomy) = (0, 0);
        for tries in 0..SAMPLES_FOR_A_NAME {
            let maze = self.search(tries.wrapping_mul(FAR_SEED), &Taken::default(), context)?.maze;
            let room = frozen::secret::room(&maze, &verified_route(&maze, true)?);
            (most, roomy) = (most.max(room), roomy + u32::from(room >= letters));
            if roomy * 3 >= SAMPLES_FOR_A_NAME {
                return Ok(());
            }
        }
        Err(secret::too_long(text, most))
    }

    /// Level 0 is none. One letter has room for roads, as a picture does, but a word has not.
    fn is_for_beginners(&self, level: u8) -> bool {
        let is_picture = matches!(&self.shape, Shape::Smooth(smooth)
            if smooth.drawing.letters.as_ref().is_none_or(|letters| letters.boxes.len() == 1));
        is_picture && (1..=LAST_BEGINNERS_LEVEL).contains(&level)
    }

    pub(in crate::kinds) fn at_level(mut self, level: u8) -> Self {
        self.room.footprint.is_for_beginners = self.is_for_beginners(level);
        self
    }

    /// Keeps this many ems free under the maze, on its sheet and on its key.
    pub(in crate::kinds) fn keep_foot(&mut self, foot: [f64; 2]) {
        self.room.footprint.foot = foot;
    }

    /// Has its codes say which lesson they belong to.
    pub(in crate::kinds) fn name_lesson(&mut self, lesson: Lesson) {
        self.recipe.lesson = Some(lesson);
    }

    /// Searches on until the route has room for any secret, and its letters line up into no rude word.
    fn search_with_room(&self, first_seed: u32, taken: &Taken, context: &Context) -> Result<Found> {
        let Some(text) = &self.secret else { return self.search(first_seed, taken, context) };
        let (mut most, mut rude) = (0, None);
        for tries in 0..SEARCHES_FOR_A_SECRET {
            let found = self.search(first_seed.wrapping_add(tries.wrapping_mul(FAR_SEED)), taken, context)?;
            let route = verified_route(&found.maze, true)?;
            match frozen::secret::scatter(&found.maze, &route, text, found.seed) {
                Some(scattered) if scattered.rudeness < Rudeness::ByChance => return Ok(found),
                Some(_) => rude = Some(found),
                None => most = most.max(frozen::secret::room(&found.maze, &route)),
            }
        }
        rude.ok_or_else(|| secret::too_long(text, most))
    }

    pub(super) fn promises(&self) -> Option<Promises> {
        self.demands.promises
    }

    pub(in crate::kinds) fn board(&self, context: &Context) -> Result<Arc<Board>> {
        context.boards.get(self.recipe.tiling, &self.shape)
    }

    fn search(&self, first_seed: u32, taken: &Taken, context: &Context) -> Result<Found> {
        let candidates = Candidates { board: &*self.board(context)?, rules: self.recipe.rules };
        candidates.search(&self.demands, first_seed, &taken.fingerprints).ok_or_else(|| self.too_few(taken))
    }

    fn too_few(&self, taken: &Taken) -> Error {
        let (Tiling { columns, rows, .. }, found, needed) = (self.recipe.tiling, taken.found, taken.needed);
        let error = match found {
            0 => MazeError::AllMazesTaken { columns, rows, found, needed },
            1 => MazeError::OnlyOneMaze { columns, rows, needed, found },
            _ => MazeError::TooFewMazes { found, columns, rows, needed },
        };
        error.at(OptionId::Count)
    }

    /// Says what the closest maze falls short of.
    fn verdict(&self, found: &Found) -> Result<Option<Shortfall>> {
        if let Some(method) = self.demands.method.filter(|_| !found.suits_lesson()) {
            let error = match method {
                Method::DeadEndFilling => MazeError::NoDeadEnds,
                _ => MazeError::MethodSolvesNone { method: method.name().into() },
            };
            return Err(error.at(OptionId::Lesson));
        }
        Ok(fairness::shortfall(&found.verdict))
    }

    /// Verifies a maze that was carved on this design's board by `rules`.
    pub(in crate::kinds) fn solved(&self, maze: Maze, rules: Rules) -> Result<SolvedMaze> {
        let route = verified_route(&maze, rules.braid == 0)?;
        let mut solved =
            SolvedMaze::new(maze, route, self.room.footprint, Some(MazeRecipe { rules, ..self.recipe }));
        solved.method = self.method;
        Ok(solved)
    }
}

impl Family for MazeDesign {
    fn measure(&self, language: Language) -> Needs {
        Needs {
            // Cutting a shape costs as much as the cells that it leaves out, so the whole block counts.
            cells: self.recipe.tiling.slots() as usize,
            chooses_early: !self.is_roomy || self.demands.method.is_some() || self.secret.is_some(),
            card: Some(card::with_room_for_numbers(self.room, self.method)),
            marks: KeyMarks {
                may_have_rings: self.recipe.rules.braid > 0,
                ..card::key_marks(self.method, language)
            },
            has_bridges: self.recipe.rules.weave > 0,
            refuses_link: self.secret.is_some() || !matches!(self.recipe.shape, ShapeId::Outline(_)),
            outline: self.shape.outline(),
            is_cut: self.recipe.placement.is_some() || self.secret.is_some(),
            ..Needs::default()
        }
    }

    fn recipe(&self, seed: u64) -> Option<Recipe> {
        Some(Recipe::Maze { maze: self.recipe, seed })
    }

    fn titles(&self, _: u32, words: Words<'_>) -> Titles {
        Titles {
            sheet: self.word.as_deref().and_then(|word| words.of_word_maze(word)),
            is_of_a_maze: true,
            ..Titles::default()
        }
    }

    fn instructions(&self, setup: &Setup, cast: Cast) -> Vec<String> {
        Task { method: self.method, has_secret: self.secret.is_some(), ..Task::of_rules(self.recipe.rules) }
            .instructions(setup, cast)
    }

    fn check_seed(&self, seed: u64, context: &Context) -> Result<()> {
        // Every seed gives a maze, but not every route has room for a secret.
        self.secret.as_ref().map_or(Ok(()), |_| self.generate(&Seed::fixed(seed), context).map(drop))
    }

    fn choose(&self, seed: &Seed, taken: &Taken, context: &Context) -> Result<Choice> {
        let found = self.search_with_room(seed.first, taken, context)?;
        Ok(Choice { seed: found.seed, fingerprint: found.maze.fingerprint(), verdict: self.verdict(&found) })
    }
}

impl MazeFamily for MazeDesign {
    fn generate(&self, seed: &Seed, context: &Context) -> Result<Arc<SolvedMaze>> {
        let maze = if seed.is_open() {
            let found = self.search_with_room(seed.first, &Taken::default(), context)?;
            seed.settle(found.seed, self.verdict(&found)?);
            found.maze
        } else {
            self.recipe.build(&*self.board(context)?, seed.value())
        };
        let mut solved = self.solved(maze, self.recipe.rules)?;
        solved.word = self.word.clone();
        if let Some(text) = self.secret.clone() {
            let scattered = frozen::secret::scatter(&solved.maze, &solved.route, &text, seed.value());
            let Scattered { letters, rudeness } = scattered
                .ok_or_else(|| secret::too_long(&text, frozen::secret::room(&solved.maze, &solved.route)))?;
            if rudeness == Rudeness::ByChance {
                context.fall_short(Shortfall::rude_word(secret::OPTION));
            }
            solved.secret = Some(Secret { text, letters });
        }
        Ok(Arc::new(solved))
    }
}
