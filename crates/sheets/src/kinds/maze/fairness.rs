//! What a fair set promises, and the words for a promise that is not kept.

use mazepress_mazes::difficulty::{
    Candidates, Demands, EFFORT_PER_STEP, Flaw, PresetTargets, Promises, Survey, Targets, Verdict,
};

use super::sizing::{ChosenSize, Source, out_of_reach};
use crate::context::Shortfall;
use crate::kinds::maze::messages::MazeWarning;
use crate::spec::{OptionId, Preset};

/// What is known of a design when its promises are made.
pub(super) struct Terms<'a> {
    pub(super) candidates: Candidates<'a>,
    pub(super) preset: &'a Preset,
    /// These have no promises yet.
    pub(super) demands: Demands,
    pub(super) is_fair: bool,
    /// A braid that was asked for changes the effort, and not the size.
    pub(super) has_own_braid: bool,
    /// A mask gave the size, though a level was asked for too.
    pub(super) is_sized_by_mask: bool,
}

impl Terms<'_> {
    /// Gives the promises of a fair set, and says if its effort is far from the preset's.
    pub(super) fn settle(&self, size: ChosenSize) -> (Option<Promises>, Option<Shortfall>) {
        let (preset, asked) = (self.preset, self.preset.asked());
        let compare = |effort, wanted| out_of_reach(effort, wanted, preset, &self.candidates.board.shape);
        if preset.is_step {
            let survey = size.fit.map_or_else(|| Survey::of(self.candidates), |fit| fit.0);
            let targets = survey.for_a_step(asked);
            return (self.promise(targets, Some(&survey)).map(|promises| promises.of_a_step(targets)), None);
        }
        if let Some((survey, wanted)) = size.fit {
            let targets = survey.within_reach(PresetTargets { effort: Some(wanted), ..asked });
            let promises = match self.is_fair {
                true if self.has_own_braid => self.at_medians().0,
                true => self.promise(targets, Some(&survey)),
                false => None,
            };
            return (promises, compare(targets.effort, wanted));
        }
        match (size.source, asked) {
            _ if !self.is_fair => (None, None),
            (
                Source::Preset,
                PresetTargets { effort: Some(effort), route: Some(route), forks: Some(forks) },
            ) if preset.is_built_in() => {
                (self.promise(Targets::of_a_preset(effort, route, forks), None), None)
            }
            (Source::Preset, _) => {
                let survey = Survey::of(self.candidates);
                let mut demands =
                    Demands { promises: self.promise(survey.as_asked(asked), Some(&survey)), ..self.demands };
                self.candidates.shorten_if_hopeless(&mut demands);
                if !demands.is_hopeless {
                    return (demands.promises, None);
                }
                // Near misses of measures that no maze has would lie far apart, so the set is made even instead.
                (self.promise(survey.within_reach(asked), Some(&survey)), None)
            }
            // Bridges shorten a route, so the medians would not rise from level to level as the presets do.
            (Source::PresetWithOtherRules, _) if self.is_only_woven() => {
                let survey = Survey::of(self.candidates);
                (self.promise(survey.within_reach(asked), Some(&survey)), None)
            }
            _ => {
                let (promises, effort) = self.at_medians();
                (
                    promises,
                    asked.effort.filter(|_| self.is_sized_by_mask).and_then(|wanted| compare(effort, wanted)),
                )
            }
        }
    }

    fn is_only_woven(&self) -> bool {
        self.candidates.rules.weave > 0 && !self.has_own_braid && self.demands.method.is_none()
    }

    /// Gives promises that ask only for evenness, and the effort that they lie round.
    fn at_medians(&self) -> (Option<Promises>, u64) {
        let is_choosy = self.demands.method.is_some();
        let survey = if is_choosy {
            Survey::of_suitable(self.candidates, &self.demands)
        } else {
            Survey::of(self.candidates)
        };
        let targets = survey.within_reach(PresetTargets::default());
        (self.promise(targets, Some(&survey)), targets.effort)
    }

    fn promise(&self, targets: Targets, survey: Option<&Survey>) -> Option<Promises> {
        Some(at_level(Promises::new(targets, self.candidates, survey), self.preset))
    }
}

/// The first level has so few routes that even turns would leave a class too little variety.
pub(super) fn at_level(promises: Promises, preset: &Preset) -> Promises {
    if preset.level == 1 { promises.with_any_turns() } else { promises }
}

fn in_words(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::Route => "a route about as long as the others",
        Flaw::Forks => "about as many forks as the others",
        Flaw::Turns => "about as many turns as the others",
        Flaw::Effort => "about as much effort as the others",
        Flaw::TooFewForks => "at least two forks",
        Flaw::ShortWrongTurns => "wrong turns that are long enough to tempt",
        Flaw::HugsBorder => "a route that leaves the border for a third of its steps",
        Flaw::Giveaway => "a trap for a pencil that heads straight for the finish",
        Flaw::NotEnclosed => "a centre that a hand on the wall cannot reach",
        Flaw::NoBridge => "a bridge",
        Flaw::LongPledgeWalk => "a walk that is short enough to count",
        Flaw::CrampedStart => "room for a picture at the start",
        Flaw::Crowded => "ground between all its roads",
        Flaw::Unsuited => "a maze that the method solves",
    }
}

/// Names the promises that the closest maze breaks.
pub(super) fn shortfall(verdict: &Verdict) -> Option<Shortfall> {
    let broken: Vec<&str> = verdict.flaws.iter().copied().map(in_words).collect();
    let shortfall = Shortfall::new(
        MazeWarning::PromisesMissed { promises: broken.join("; ") }.at(OptionId::Fair),
        verdict.penalty + broken.len() as u64,
    );
    (!broken.is_empty()).then(|| shortfall.missing(broken.into_iter().collect()))
}

/// Says if the measures that a user's own preset asks for have had to give way. Other options are meant to change the effort.
pub(super) fn overruled(preset: &Preset, promises: &Promises, source: Source) -> Option<Shortfall> {
    let ([steps, forks], effort) = (promises.ranges(), preset.effort.filter(|_| source == Source::Preset));
    let measures = [
        ("steps of route", preset.route.map(u64::from), steps),
        ("forks", preset.forks.map(u64::from), forks),
        ("steps of effort", effort.map(|effort| effort / EFFORT_PER_STEP), promises.efforts()),
    ];
    let lost = measures.into_iter().filter_map(|(name, wanted, range)| {
        let wanted =
            wanted.filter(|wanted| !preset.is_built_in() && !preset.is_step && !range.contains(wanted))?;
        Some(format!("{} to {} {name}, and not {wanted}", range.start(), range.end()))
    });
    let measures = lost.collect::<Vec<_>>().join("; ");
    (!measures.is_empty())
        .then(|| Shortfall::new(MazeWarning::PresetOverruled { measures }.at(OptionId::Preset), 1))
}
