//! The daily maze. Its seed is its date, as a count of days.

use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::Date;
use mazepress_base::error::Result;
use mazepress_base::message::Message;
use mazepress_mazes::frozen::shape::Shape;
use mazepress_mazes::frozen::{Daily, Recipe, glides};

use crate::context::{Context, Settings};
use crate::figure::Cast;
use crate::kinds::maze::messages::MazeError;
use crate::kinds::maze::{Dated, MazeDesign, MazeFamily, Task};
use crate::kinds::{Constraints, Design, Family, Needs, Order, Seed, SolvedMaze, Titles, Treatment, Variant};
use crate::locale::{Language, Phrase, Words};
use crate::page::{KeyMarks, Setup};
use crate::spec::{OptionId, Options};

pub(in crate::kinds) const OPTION: OptionId = OptionId::Daily;
/// This is the earliest day that a code can hold, and its seed is 0.
pub(in crate::kinds) const FIRST_DAY: Daily = Daily(jiff::civil::date(0, 1, 1));
/// The instruction has room for a par as wide as this.
const WIDEST_PAR: u32 = 99;

pub(in crate::kinds) fn seed_of(Daily(date): Daily) -> u32 {
    (date.duration_since(FIRST_DAY.0).as_hours() / 24) as u32
}

fn day_of(seed: u32) -> Daily {
    Daily(FIRST_DAY.0.saturating_add(i64::from(seed).days()))
}

/// The dailies from one date on.
struct DailyOrder(Date);

pub(in crate::kinds) fn order(options: &Options, settings: &Settings) -> Option<Box<dyn Order>> {
    Some(Box::new(DailyOrder(options.daily?.date(|| settings.today()))))
}

impl Order for DailyOrder {
    fn treatment(&self) -> Treatment {
        Treatment { uses_seed: false, follows_levels: false, is_themed: false, ..Treatment::of(OPTION) }
    }

    fn ignores(&self, option: OptionId, _: &Options) -> Option<Message> {
        self.treatment().ignores_maze_options(option)
    }

    fn design(&self, _: &Variant, constraints: &Constraints<'_>) -> Result<Design> {
        design(constraints)
    }

    fn seed(&self, _: u32, place: u32) -> Result<Seed> {
        let date = self
            .0
            .checked_add(i64::from(place).days())
            .map_err(|_| MazeError::PastTheLastDay.at(OptionId::Count))?;
        Ok(Seed::fixed(seed_of(Daily(date)).into()))
    }
}

/// Every daily has the same board and the same doors. Its braid depends on its weekday.
struct Dailies(MazeDesign);

pub(in crate::kinds) fn design(constraints: &Constraints<'_>) -> Result<Design> {
    let maze = MazeDesign::new(Daily::TILING, &Shape::RECTANGLE, FIRST_DAY.rules(), constraints.context)?;
    Ok(Design::new(Dailies(maze), None, constraints.setup.language))
}

impl Family for Dailies {
    fn measure(&self, language: Language) -> Needs {
        let needs = self.0.measure(language);
        Needs { marks: KeyMarks { is_par_route: true, ..needs.marks }, ..needs }
    }

    fn recipe(&self, seed: u64) -> Option<Recipe> {
        Some(Recipe::Daily(day_of(seed as u32)))
    }

    fn titles(&self, seed: u32, words: Words<'_>) -> Titles {
        let daily = words.say(Phrase::Daily);
        Titles {
            is_of_a_maze: false,
            overrules_job: false,
            sheet: Some(format!(
                "{daily}{}{}",
                words.language.sheet_words().text("comma"),
                words.weekday(day_of(seed).0.weekday())
            )),
            job: Some(daily.into()),
            day: Some(day_of(seed).0),
        }
    }

    fn instructions(&self, setup: &Setup, cast: Cast) -> Vec<String> {
        Task { par: Some(WIDEST_PAR), ..Task::default() }.instructions(setup, cast)
    }
}

impl MazeFamily for Dailies {
    fn generate(&self, seed: &Seed, context: &Context) -> Result<Arc<SolvedMaze>> {
        let day = day_of(seed.value() as u32);
        let mut solved = self.0.solved(day.build(&*self.0.board(context)?), day.rules())?;
        let (par, par_route) = glides::par(&solved.maze).unwrap_or_default();
        solved.daily = Some(Dated { date: day.0, par, par_route });
        Ok(Arc::new(solved))
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn every_day_that_a_code_can_hold_comes_back_from_its_seed() {
        for day in [date(0, 1, 1), date(1, 1, 1), date(2028, 2, 29), date(9999, 12, 31)].map(Daily) {
            assert_eq!(day_of(seed_of(day)), day);
        }
        assert_eq!(seed_of(Daily(date(1, 1, 1))), 366);
    }
}
