//! The small steps by which a run climbs from one level to another.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::message::LevelName;
use mazepress_mazes::difficulty::Targets;

use crate::context::Context;
use crate::messages::{JobError, JobWarning};
use crate::request::{Part, Request};
use crate::spec::value::Dimensions;
use crate::spec::{OptionId, Preset};

/// Gives the level at which a pupil begins a part, and any that they climb to.
pub(super) fn levels(
    request: &Request,
    part: &Part,
    own: Option<&Arc<Preset>>,
) -> (Arc<Preset>, Option<Arc<Preset>>) {
    let Some(steps) = own.filter(|_| request.shifts_levels).and_then(|own| own.steps_above(&request.preset))
    else {
        return (own.unwrap_or(&part.preset).clone(), part.rise_to.clone());
    };
    let shifted = |preset: &Arc<Preset>| preset.shifted(steps, part.highest_level);
    let first = shifted(&part.preset);
    let top = part.rise_to.as_ref().map(shifted).filter(|top| *top != first);
    (first, top)
}

/// The levels that a run passes through, each with its measures. Their routes get longer and longer.
pub(super) struct Ladder(Vec<(Arc<Preset>, Targets)>);

impl Ladder {
    /// A pupil whose own level is as high already stays there, which a job's level may not.
    pub(super) fn new(
        from: &Arc<Preset>,
        to: &Arc<Preset>,
        is_pupils_own: bool,
        context: &Context,
    ) -> Result<Self> {
        let measured =
            |preset: &Arc<Preset>| preset.targets(&context.boards).map(|targets| (preset.clone(), targets));
        let (first, last) = (measured(from)?, measured(to)?);
        if last.1.route <= first.1.route {
            let [from, to] = [from, to].map(|preset| LevelName(preset.name.clone()));
            if !is_pupils_own && last.1.route < first.1.route {
                return Err(JobError::DoesNotRise { from, to }.at(OptionId::RiseTo));
            }
            context.warn(JobWarning::AlreadyRisen { to }.at(OptionId::RiseTo));
            return Ok(Self(vec![first]));
        }
        // A user's own levels are joined directly, since ours may be of another sort.
        let is_between = |preset: &&Arc<Preset>| {
            from.is_built_in() && to.is_built_in() && (from.level + 1..to.level).contains(&preset.level)
        };
        let between = Preset::built_in().iter().filter(is_between).map(measured).collect::<Result<_>>()?;
        Ok(Self([vec![first], between, vec![last]].concat()))
    }

    /// The route grows evenly over the rounds. The size and the other measures follow it, and the rest is the nearest level's.
    pub(super) fn step(&self, round: u32, rounds: u32) -> Arc<Preset> {
        let [(only, first), .., (_, last)] = &self.0[..] else { return self.0[0].0.clone() };
        let share = f64::from(round) / f64::from(rounds.max(2) - 1);
        let route = first.route + ((last.route - first.route) as f64 * share).round() as u64;
        let Some([low, high]) = self.0.windows(2).find(|pair| route <= pair[1].1.route) else {
            return only.clone();
        };
        let share = (route - low.1.route) as f64 / (high.1.route - low.1.route) as f64;
        let between = |low: u64, high: u64| (low as f64 + (high as f64 - low as f64) * share).round() as u64;
        let side = |of: fn(&Preset) -> u32| between(of(&low.0).into(), of(&high.0).into()) as u32;
        Arc::new(Preset {
            size: Dimensions {
                columns: side(|preset| preset.size.columns),
                rows: side(|preset| preset.size.rows),
            },
            effort: Some(between(low.1.effort, high.1.effort)),
            route: Some(route as u32),
            forks: Some(between(low.1.forks, high.1.forks) as u32),
            min_corridor: if share == 0.0 { low } else { high }.0.min_corridor,
            is_step: true,
            ..Preset::clone(&if share < 0.5 { low } else { high }.0)
        })
    }
}
