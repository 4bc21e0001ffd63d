//! Who gets which puzzle. A plan holds designs and seeds; the puzzles themselves are made as they are printed.

mod deal;
mod dealer;
mod ids;
mod names;
mod reprint;
mod rise;
mod selection;
mod settle;
mod shortfalls;
mod stand_ins;
mod timetable;

use std::ops::Range;
use std::sync::Arc;

use dealer::Dealer;
pub(crate) use ids::{DesignId, PartId, PupilId, PuzzleId, SheetId, each};
use index_vec::IndexVec;
use jiff::civil::Date;
use mazepress_base::error::Result;
use mazepress_base::meter::Reservation;
use settle::Unprinted;

use crate::context::Context;
use crate::figure::{Cast, Casting, Occasion, Theme};
use crate::kinds::{CodedPuzzle, Design, Layout, Seed, Titles, Variant};
use crate::locale::{Language, Phrase, Words};
use crate::messages::JobError;
use crate::request::{Part, Request, Subject, Term};
use crate::spec::{OptionId, Preset, Pupil};

#[derive(Default)]
pub(crate) struct Plan {
    pub parts: IndexVec<PartId, PlannedPart>,
    pub designs: IndexVec<DesignId, PlannedDesign>,
    /// Puzzles are in the order of their first sheets.
    pub puzzles: IndexVec<PuzzleId, PlannedPuzzle>,
    pub sheets: IndexVec<SheetId, Sheet>,
    pub pupils: Arc<[Pupil]>,
    pub term: Term,
    /// These are the number and the round of the whole job's last sheet.
    pub(crate) last_number: u32,
    pub(crate) last_round: u32,
    pub(crate) has_shared_puzzles: bool,
    pub(crate) hides_names: bool,
    unprinted: Vec<Unprinted>,
    memory: Reservation,
}

pub(crate) struct PlannedPart {
    /// Where this is `None`, its sheets have the usual title of their kind.
    pub title: Option<String>,
    /// The cover and the bookmarks call a pack's part by this.
    pub label: Option<String>,
    casting: Casting,
    lists_keys: bool,
}

pub(crate) struct PlannedDesign {
    pub design: Design,
    pub part: PartId,
    /// The design of a code has no variant.
    variant: Option<Variant>,
    /// This is the design of the broadest word like it, which settles the page in its place.
    pub(crate) leader: Option<DesignId>,
    /// Its `design` is a copy of its leader's, since none of its puzzles is wanted yet.
    is_stand_in: bool,
}

/// One puzzle, which may be on several sheets.
pub(crate) struct PlannedPuzzle {
    pub design: DesignId,
    pub seed: Seed,
    /// This counts its pupil's earlier puzzles in the same part.
    place: u32,
    /// A mixed theme goes by this.
    variety: u32,
    pub(crate) first_sheet: SheetId,
    /// This counts its sheets in the whole job, printed or not.
    pub(crate) sheet_count: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Sheet {
    pub(crate) puzzle: PuzzleId,
    pub(crate) pupil: Option<PupilId>,
    pub part: PartId,
    /// This is printed at its foot.
    pub number: u32,
    /// This counts its pupil's sheets, from 1.
    pub(crate) round: u32,
}

impl Plan {
    pub(crate) fn new(request: &Request, context: &Context) -> Result<Self> {
        let mut plan = Self::with_stand_ins(request, context)?;
        let wanted = plan.sheets.iter().filter(|sheet| plan.is_wanted(sheet)).map(|sheet| sheet.puzzle);
        plan.design_for(&wanted.collect::<Vec<_>>(), request, context)?;
        Ok(plan)
    }

    /// Such a plan can be laid out, but a puzzle can be made only after `design_for` has been given it.
    pub(crate) fn with_stand_ins(request: &Request, context: &Context) -> Result<Self> {
        let mut dealer = Dealer::new(request, context);
        match &request.parts[0].subject {
            Subject::Codes(reprint) if !request.is_pack => dealer.pair_codes_with_pupils(reprint)?,
            Subject::Codes(_) | Subject::New(_) => dealer.deal()?,
        }
        let mut plan = dealer.plan;
        (plan.has_shared_puzzles, plan.hides_names) = (request.shares_puzzles, request.hides_names);
        plan.parts = (0..)
            .map(PartId::new)
            .zip(&request.parts)
            .map(|(id, part)| plan.planned_part(id, part, request))
            .collect();
        if plan.term.calendar.is_dated() && plan.term.calendar.date_of(plan.last_round).is_none() {
            return Err(JobError::PastTheLastDay.at(OptionId::Dates));
        }
        plan.check_total_cells(context).map(|()| plan)
    }

    fn planned_part(&self, id: PartId, part: &Part, request: &Request) -> PlannedPart {
        let words = request.setup.words();
        let usual_label = || match self.common_title(words, |planned| planned.part == id) {
            Some(title) => title,
            None if part.subject.treatment().follows_levels => {
                let levels = [&part.preset].into_iter().chain(&part.rise_to);
                Vec::from_iter(levels.map(|preset| request.setup.language.level(&preset.name))).join(" – ")
            }
            None => words.say(Phrase::Mazes).into(),
        };
        let label = request.is_pack.then(|| part.own_title.clone().unwrap_or_else(usual_label));
        PlannedPart {
            title: part.title.clone(),
            label,
            casting: part.casting,
            lists_keys: part.lists_keys && part.subject.treatment().can_be_listed,
        }
    }

    /// Gives the title that the `wanted` designs would all give a job, if they agree on one.
    pub(crate) fn common_title(
        &self,
        words: Words<'_>,
        wanted: impl Fn(&PlannedDesign) -> bool,
    ) -> Option<String> {
        let designs = self.designs.iter().filter(|planned| wanted(planned));
        let mut titles = designs.map(|planned| planned.design.kind.titles(0, words).job);
        let first = titles.next()?;
        titles.all(|title| title == first).then_some(first)?
    }

    fn check_total_cells(&self, context: &Context) -> Result<()> {
        let most = context.settings.limits.total_cells;
        let designs = self.sheets.iter().map(|sheet| self.puzzles[sheet.puzzle].design);
        let designs = designs.chain(self.unprinted.iter().map(|unprinted| unprinted.design));
        let known = designs.map(|design| &self.designs[design]).filter(|planned| !planned.is_stand_in);
        let total: u64 = known.map(|planned| planned.design.needs.cells as u64).sum();
        if total > most {
            let error = match most * self.sheets.len() as u64 / total {
                0 => JobError::TooManyCellsForOne { total, most },
                sheets => JobError::TooManyCells { total, limit: most, most: sheets },
            };
            return Err(error.at(OptionId::Count));
        }
        Ok(())
    }

    pub(crate) fn has_key(&self, puzzle: PuzzleId) -> bool {
        !self.design_of(puzzle).needs.has_no_key
    }

    /// Whether a design's answers are rows of a list. A key that shows a method at work cannot be.
    pub(crate) fn is_listed(&self, design: DesignId) -> bool {
        let PlannedDesign { design: Design { needs, .. }, part, .. } = &self.designs[design];
        self.parts[*part].lists_keys
            && !needs.has_no_key
            && needs.card.is_some()
            && needs.marks.explanation.is_none()
    }

    /// Whether a design has keys that are not rows of a list.
    pub(crate) fn has_own_keys(&self, design: DesignId) -> bool {
        !self.designs[design].design.needs.has_no_key && !self.is_listed(design)
    }

    pub(crate) fn keyed(&self, puzzles: &Range<PuzzleId>) -> impl Iterator<Item = PuzzleId> + use<'_> {
        each(puzzles).filter(|&puzzle| self.has_own_keys(self.puzzles[puzzle].design))
    }

    /// Whether its sheets are for several pupils.
    pub(crate) fn is_of_a_class(&self) -> bool {
        self.sheets.iter().any(|sheet| sheet.pupil != self.sheets[0].pupil)
    }

    pub(crate) fn has_keys(&self) -> bool {
        self.puzzles.indices().any(|puzzle| self.has_key(puzzle))
    }

    pub(crate) fn design_of(&self, puzzle: PuzzleId) -> &Design {
        &self.designs[self.puzzles[puzzle].design].design
    }

    pub(crate) fn generate(
        &self,
        puzzle: PuzzleId,
        layout: &Layout,
        context: &Context,
    ) -> Result<CodedPuzzle> {
        let made = self.design_of(puzzle).generate(layout, &self.puzzles[puzzle].seed, context);
        self.report_puzzle(puzzle, context);
        made
    }

    pub(crate) fn name_on(&self, sheet: SheetId) -> Option<&str> {
        self.sheets[sheet].pupil.map(|pupil| self.pupils[pupil.index()].name.as_str())
    }

    pub(crate) fn id_on(&self, sheet: SheetId) -> Option<&str> {
        self.pupils[self.sheets[sheet].pupil?.index()].id()
    }

    /// Gives the name that a file, a bookmark or a title page may bear.
    pub(crate) fn shown_name(&self, sheet: SheetId) -> Option<&str> {
        self.name_on(sheet).filter(|_| !self.hides_names)
    }

    /// Gives the name that is printed, which a pupil may have left blank.
    pub(crate) fn printed_name(&self, sheet: SheetId) -> Option<&str> {
        self.name_on(sheet)
            .filter(|_| self.sheets[sheet].pupil.is_some_and(|pupil| !self.pupils[pupil.index()].is_blank))
    }

    pub(crate) fn titles_of(&self, puzzle: PuzzleId, words: Words<'_>) -> Titles {
        self.design_of(puzzle).kind.titles(self.puzzles[puzzle].seed.first, words)
    }

    pub(crate) fn day_of(&self, puzzle: PuzzleId) -> Option<Date> {
        self.titles_of(puzzle, Language::English.into()).day
    }

    /// Gives the language of a sheet whose pupil has their own.
    pub(crate) fn language_on(&self, sheet: SheetId) -> Option<Language> {
        self.pupils[self.sheets[sheet].pupil?.index()].language
    }

    /// Gives the date of a sheet's round, unless its puzzle has a day of its own.
    pub(crate) fn date_on(&self, sheet: SheetId) -> Option<Date> {
        let Sheet { puzzle, round, .. } = self.sheets[sheet];
        self.term.calendar.date_of(round).filter(|_| self.day_of(puzzle).is_none())
    }

    pub(crate) fn cast_on(&self, sheet: SheetId) -> Cast {
        let Sheet { puzzle, part, .. } = self.sheets[sheet];
        let design = self.design_of(puzzle);
        if design.needs.has_no_cast {
            return Cast::default();
        }
        self.parts[part].casting.cast(&Occasion {
            outline: design.needs.outline,
            tale: design.needs.tale,
            theme_of_level: Preset::at_level(design.level)
                .filter(|_| !design.needs.is_plain)
                .map_or(Theme::Plain, |preset| preset.theme),
            wants_pictures: design.needs.wants_pictures,
            is_for_teenagers: design.needs.is_for_teenagers,
            round: self.puzzles[puzzle].place as usize,
            variety: self.puzzles[puzzle].variety as usize,
        })
    }
}

#[cfg(test)]
mod tests;
