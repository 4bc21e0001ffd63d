//! The plan of a job that prints codes again.

use super::Planner;
use crate::error::{Error, Result};
use crate::job::design::{MazeDesign, check_cells};
use crate::job::plan::{Design, Kind, Section, Sheet};
use crate::job::shapes;
use crate::puzzle::{Code, Recipe, Shapes};
use crate::shape::Shape;
use crate::spec::Preset;
use crate::spec::value::Text;

impl Planner<'_> {
    pub(super) fn reprint(&mut self, codes: &[String]) -> Result<()> {
        let (options, pupils) = (self.options, self.plan.pupils.clone());
        self.check_sheets(codes.len() as u64, "codes")?;
        if !pupils.is_empty() && pupils.len() != codes.len() {
            let message = format!(
                "there are {} codes and {} pupils, which are paired in order",
                codes.len(),
                pupils.len()
            );
            return Err(Error::conflict(message, "Give one code for each pupil.").at("pupils"));
        }
        let mut shapes = Shapes { mask: options.mask.clone().map(Shape::Mask), word: None };
        let (mut last_word, mut shape_was_needed) = (None, false);
        for (index, text) in codes.iter().enumerate() {
            let word = shapes::word_for(self.context, options, pupils.get(index))?;
            if word != last_word {
                self.context.settings.check_in()?;
                shapes.word = Some(shapes::shape(self.context, options, word.as_deref())?);
                last_word = word;
            }
            let code = Code::parse(text, &shapes)?;
            shape_was_needed |= !code.stands_alone();
            let (level, preset) = (code.level, Preset::at_level(code.level));
            let (design, seed, date) = match code.recipe {
                Recipe::Daily(date) => (
                    self.design("daily".into(), "codes", |planner| planner.daily_design(date))?,
                    0,
                    Some(date),
                ),
                Recipe::Tiles { size, seed } => (
                    self.design(format!("{size:?}"), "codes", |_| {
                        Ok(Design { kind: Kind::Tiles(size), level: 0, preset: None })
                    })?,
                    seed,
                    None,
                ),
                Recipe::Maze { tiling, shape, rules, seed } => {
                    let family =
                        Code { recipe: Recipe::Maze { tiling, shape: shape.clone(), rules, seed: 0 }, level }
                            .to_string();
                    let design = self.design(family, "codes", |planner| {
                        let checked = check_cells(planner.context, tiling).and_then(|()| {
                            if shape.is_rectangle() { (planner.check_fits)(tiling) } else { Ok(()) }
                        });
                        let design = checked
                            .and_then(|()| MazeDesign::fixed(planner.context, tiling, &shape, rules))?;
                        Ok(Design {
                            kind: Kind::Maze(design),
                            level,
                            preset: preset.map(|preset| preset.name.clone()),
                        })
                    })?;
                    (design, seed, None)
                }
            };
            let draw = self.plan.add_draw(design, seed, 0, date);
            self.plan.draws[draw as usize].accepted = seed.into();
            self.plan.add_sheet(Sheet {
                draw,
                pupil: (!pupils.is_empty()).then_some(index as u32),
                section: 0,
            });
        }
        for info in options.given().filter(|info| !shape_was_needed && ["mask", "word"].contains(&info.name))
        {
            self.context.warn(
                "no_effect",
                info.name,
                format!("{} has no effect: no code needs it", info.name),
            );
        }
        let theme = options.theme.or((pupils.len() > 1).then(|| Preset::default_preset().theme));
        self.plan.sections.push(Section {
            title: options.title.clone().map(|Text(title)| title),
            label: None,
            theme,
        });
        Ok(())
    }
}
