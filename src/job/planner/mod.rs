//! Makes the plan of a job from its options.

mod reprint;

use std::collections::HashMap;
use std::sync::Arc;

use jiff::ToSpan;

use super::context::Context;
use super::design::{Brief, MazeDesign};
use super::plan::{Design, Kind, Plan, Section, Sheet};
use super::search::SEED_SPAN;
use super::shapes;
use crate::error::{Error, Result};
use crate::grid::Tiling;
use crate::puzzle::Daily;
use crate::rng::StableHash;
use crate::shape::Shape;
use crate::sheet::Theme;
use crate::spec::value::{Codes, Day, Text, Whole};
use crate::spec::{Options, Parts, Preset, Pupil};

pub(super) struct Planner<'a> {
    context: &'a Context,
    options: &'a Options,
    seed: &'a str,
    check_fits: &'a dyn Fn(Tiling) -> Result<()>,
    plan: Plan,
    /// Designs by what decides them, and shared draws by their design, section and place.
    designs: HashMap<String, u32>,
    shared: HashMap<(u32, u32, u32), u32>,
}

pub(super) fn plan(
    context: &Context,
    options: &Options,
    seed: &str,
    check_fits: &dyn Fn(Tiling) -> Result<()>,
) -> Result<Plan> {
    let plan =
        Plan { pupils: options.pupils.clone().map(|pupils| pupils.0).unwrap_or_default(), ..Plan::default() };
    let mut planner =
        Planner { context, options, seed, check_fits, plan, designs: HashMap::new(), shared: HashMap::new() };
    match &options.codes {
        Some(Codes(codes)) => planner.reprint(codes)?,
        None => planner.deal()?,
    }
    let (plan, most) = (planner.plan, context.settings.limits.total_cells);
    let total: u64 = plan.sheets.iter().map(|sheet| plan.design_of(sheet.draw).cells() as u64).sum();
    if total > most {
        let hint = format!(
            "Ask for at most {} sheets like these at a time.",
            most * plan.sheets.len() as u64 / total
        );
        return Err(
            Error::over_limit(format!("{total} cells in all is over the limit of {most}"), hint).at("count")
        );
    }
    Ok(plan)
}

fn count_of(options: &Options) -> u32 {
    options.count.map_or(1, |Whole(count)| count)
}

impl Planner<'_> {
    fn check_sheets(&self, sheets: u64, field: &str) -> Result<()> {
        let most = self.context.settings.limits.sheets;
        if sheets > most {
            return Err(Error::over_limit(
                format!("{sheets} sheets is over the limit of {most}"),
                format!("Split it into jobs of at most {most} sheets."),
            )
            .at(field));
        }
        Ok(())
    }

    fn design(
        &mut self,
        key: String,
        field: &str,
        make: impl FnOnce(&Self) -> Result<Design>,
    ) -> Result<u32> {
        if let Some(&design) = self.designs.get(&key) {
            return Ok(design);
        }
        let most = self.context.settings.limits.designs;
        if self.designs.len() >= most {
            return Err(Error::over_limit(
                format!("the job has more than the limit of {most} different sizes and shapes"),
                "Split it into smaller jobs.",
            )
            .at(field));
        }
        self.context.settings.check_in()?;
        let design = make(self)?;
        let design = self.plan.add_design(design);
        self.designs.insert(key, design);
        Ok(design)
    }

    fn daily_design(&self, date: Daily) -> Result<Design> {
        Ok(Design {
            kind: Kind::Daily(MazeDesign::fixed(
                self.context,
                Daily::TILING,
                &Shape::RECTANGLE,
                date.rules(),
            )?),
            level: 0,
            preset: None,
        })
    }

    /// Every job but a reprint: for each pupil, each part's count of puzzles.
    fn deal(&mut self) -> Result<()> {
        let options = self.options;
        let parts: Vec<Options> = options.parts.as_ref().map_or_else(
            || vec![options.clone()],
            |Parts(parts)| parts.iter().map(|part| with_part(options, part)).collect(),
        );
        let pupils = self.plan.pupils.clone();
        let each: u64 = parts.iter().map(|part| u64::from(count_of(part))).sum();
        self.check_sheets(each * pupils.len().max(1) as u64, if each == 1 { "pupils" } else { "count" })?;
        self.plan.sections =
            parts.iter().enumerate().map(|(index, part)| self.section(part, index)).collect();

        let mut bearers: HashMap<(&str, &str), u32> = HashMap::new();
        for index in 0..pupils.len().max(1) {
            let pupil = pupils.get(index);
            let own_preset = pupil
                .and_then(|pupil| pupil.preset.as_ref())
                .filter(|_| options.daily.is_none() && options.tile_puzzle.is_none());
            let level = own_preset.or(options.preset.as_ref()).unwrap_or(Preset::default_preset());
            // Counted within a level, so that the order of the list cannot matter.
            let bearer = pupil.map(|pupil| {
                *bearers.entry((&pupil.name, &level.name)).and_modify(|count| *count += 1).or_default()
            });
            for (section, part) in (0..).zip(&parts) {
                let preset = own_preset.or(part.preset.as_ref()).unwrap_or(Preset::default_preset());
                let dealt =
                    self.deal_part(part, section, preset, pupil.zip(bearer), pupil.map(|_| index as u32));
                dealt.map_err(|error| {
                    if options.parts.is_some() && error.field().is_some() {
                        error.at(format!("parts[{section}]"))
                    } else {
                        error
                    }
                })?;
            }
        }
        Ok(())
    }

    fn section(&self, part: &Options, index: usize) -> Section {
        let options = self.options;
        let own_title =
            options.parts.as_ref().map(|Parts(parts)| parts[index].title.clone().map(|Text(title)| title));
        // A class set takes the job's theme, so that no child's page shows their level.
        let themed_by = if self.plan.pupils.is_empty() { &part.preset } else { &options.preset };
        let plain = options.daily.is_some() || options.lesson.is_some();
        let usual =
            if plain { Theme::Plain } else { themed_by.as_ref().unwrap_or(Preset::default_preset()).theme };
        let label = own_title.map(|title| {
            title.unwrap_or_else(|| part.preset.as_ref().unwrap_or(Preset::default_preset()).name.clone())
        });
        Section {
            title: part.title.clone().map(|Text(title)| title),
            label,
            theme: Some(part.theme.unwrap_or(usual)),
        }
    }

    fn deal_part(
        &mut self,
        part: &Options,
        section: u32,
        preset: &Arc<Preset>,
        bearer: Option<(&Pupil, u32)>,
        pupil: Option<u32>,
    ) -> Result<()> {
        let first_day = part.daily.map(|day| {
            if let Day::On(date) = day {
                date
            } else {
                self.context.settings.today.unwrap_or_else(|| jiff::ZonedDateTime::now().date())
            }
        });
        let design = if let Some(date) = first_day {
            self.design(String::new(), "daily", |planner| planner.daily_design(Daily(date)))?
        } else if let Some(size) = part.tile_puzzle {
            self.design(String::new(), "tile_puzzle", |_| {
                Ok(Design { kind: Kind::Tiles(size), level: 0, preset: None })
            })?
        } else {
            let word = shapes::word_for(self.context, part, bearer.map(|(pupil, _)| pupil))?;
            self.design(
                format!("{section} {preset:?} {word:?}"),
                if word.is_some() { "word" } else { "preset" },
                |planner| {
                    let shape = shapes::shape(planner.context, part, word.as_deref())?;
                    let design = Brief {
                        context: planner.context,
                        options: part,
                        preset,
                        shape,
                        check_fits: planner.check_fits,
                    }
                    .design()?;
                    Ok(Design {
                        kind: Kind::Maze(design),
                        level: preset.level,
                        preset: Some(preset.name.clone()),
                    })
                },
            )?
        };
        let same = part.same == Some(true);
        let mut hash = StableHash::of(self.seed).number(section).text(&preset.name);
        if let Some((pupil, bearer)) = bearer.filter(|_| !same) {
            hash = hash.text(&pupil.name).number(bearer);
        }
        for copy in 0..count_of(part) {
            let place = if same && pupil.is_none() { 0 } else { copy };
            let date = first_day.map(|date| date.checked_add(i64::from(place).days()).map(Daily)).transpose();
            let date = date.map_err(|_| {
                Error::invalid("the days run past the year 9999", "Start earlier, or ask for fewer.")
                    .at("count")
            })?;
            let mut add = || {
                self.plan.add_draw(
                    design,
                    (hash.finish() as u32).wrapping_add(place * SEED_SPAN),
                    place,
                    date,
                )
            };
            let draw = if same || date.is_some() {
                *self.shared.entry((design, section, place)).or_insert_with(add)
            } else {
                add()
            };
            self.plan.add_sheet(Sheet { draw, pupil, section });
        }
        Ok(())
    }
}

/// A part's own shape replaces the job's, whichever of the three options each uses.
fn with_part(job: &Options, part: &Options) -> Options {
    let merged = part.over(job);
    let has_shape = part.outline.is_some() || part.mask.is_some() || part.word.is_some();
    if has_shape {
        Options { outline: part.outline, mask: part.mask.clone(), word: part.word.clone(), ..merged }
    } else {
        merged
    }
}
