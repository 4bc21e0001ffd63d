//! Says how a plan's designs and puzzles fall short, and whose they are.

use std::collections::{BTreeMap, BTreeSet};

use mazepress_base::message::Quoted;
use mazepress_base::warning::WarningKind;

use super::{DesignId, Plan, PuzzleId, SheetId};
use crate::context::{Context, Shortfall};
use crate::kinds::ShapeWord;
use crate::messages::JobWarning;
use crate::spec::OptionId;

impl Plan {
    /// Gives the first sheet of a design that `only` keeps. Nothing is said of the others, which are other children's.
    fn first_printed(&self, design: DesignId) -> Option<SheetId> {
        self.sheets.position(|sheet| self.puzzles[sheet.puzzle].design == design && self.is_wanted(sheet))
    }

    /// Gives a pupil who has this design, if the class does not all have the same.
    pub(crate) fn pupil_with(&self, design: DesignId) -> Option<&str> {
        let part = self.designs[design].part;
        let differ = self.designs.iter().filter(|planned| planned.part == part).nth(1).is_some();
        self.name_on(differ.then(|| self.first_printed(design))??)
    }

    /// Lists the pupils whose printed sheets fall short in just this way.
    fn pupils_with(&self, shortfall: &Shortfall) -> Vec<&str> {
        let is_same = |own: &Shortfall| own.warning.message() == shortfall.warning.message();
        let has_it = |design: &DesignId| self.designs[*design].design.shortfalls.iter().any(is_same);
        let designs: BTreeSet<DesignId> = self.printed_designs().into_iter().filter(has_it).collect();
        let sheets = self
            .sheets
            .iter()
            .filter(|sheet| self.is_wanted(sheet) && designs.contains(&self.puzzles[sheet.puzzle].design));
        let pupils: BTreeSet<usize> = sheets.filter_map(|sheet| Some(sheet.pupil?.index())).collect();
        pupils.into_iter().map(|pupil| self.pupils[pupil].name.as_str()).collect()
    }

    /// This waits until the designs are final, since a name that is too fine gets another.
    pub(crate) fn report_designs(&self, context: &Context) {
        let (printed, mut told) = (self.printed_designs(), BTreeSet::new());
        for &id in &printed {
            for shortfall in &self.designs[id].design.shortfalls {
                if shortfall.warning.kind() != WarningKind::NameNotShaped {
                    context.fall_short(shortfall.clone().of_pupil(self.pupil_with(id)));
                } else if told.insert(shortfall.warning.message()) {
                    context.fall_short(shortfall.clone().of_pupils(&self.pupils_with(shortfall)));
                }
            }
        }
        self.report_unlike_names(&printed, context);
    }

    pub(crate) fn printed_designs(&self) -> BTreeSet<DesignId> {
        let sheets = self.sheets.iter().filter(|sheet| self.is_wanted(sheet));
        let designs = sheets.map(|sheet| self.puzzles[sheet.puzzle].design);
        designs.filter(|&design| !self.designs[design].is_stand_in).collect()
    }

    /// A pupil's own name is given in full, since a class may have two of one given name.
    fn word_of(&self, design: DesignId) -> Option<&str> {
        let owner = self.pupil_with(design)?;
        match &self.designs[design].variant.as_ref()?.shaping.word {
            Some(ShapeWord::Given(word)) => Some(word),
            _ => Some(owner),
        }
    }

    /// Each name's mazes are even among themselves, but one name may need far longer routes than another.
    fn report_unlike_names(&self, printed: &BTreeSet<DesignId>, context: &Context) {
        let mut levels: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (id, planned) in printed.iter().map(|&id| (id, &self.designs[id])) {
            // The steps of a rising run differ on purpose.
            let is_step = planned.variant.as_ref().is_some_and(|variant| variant.preset.is_step);
            let ranges = planned.design.promises.filter(|_| !is_step).map(|promises| (id, promises.ranges()));
            levels.entry((planned.part, &planned.design.preset)).or_default().extend(ranges);
        }
        for designs in levels.values() {
            for (measure, words) in ["steps", "forks"].into_iter().enumerate() {
                let by_size = || {
                    designs.iter().map(|(id, ranges)| (*ranges[measure].start(), *ranges[measure].end(), *id))
                };
                let Some(((least, _, short), (start, most, long))) = by_size().min().zip(by_size().max())
                else {
                    continue;
                };
                if let Some((short, long)) = self
                    .word_of(short)
                    .zip(self.word_of(long))
                    .filter(|(short, long)| start > least && short != long)
                {
                    context.fall_short(Shortfall::new(
                        JobWarning::UnevenShapes {
                            least,
                            words: words.into(),
                            short: Quoted::new(short),
                            most,
                            long: Quoted::new(long),
                        }
                        .at(OptionId::Word),
                        most * 1000 / least,
                    ));
                    break;
                }
            }
        }
    }

    pub(super) fn report_puzzle(&self, id: PuzzleId, context: &Context) {
        let puzzle = &self.puzzles[id];
        if let Some(shortfall) = puzzle.seed.shortfall() {
            let name = self.name_on(puzzle.first_sheet).filter(|_| puzzle.sheet_count == 1);
            context.fall_short(shortfall.clone().of_pupil(name));
        }
    }
}
