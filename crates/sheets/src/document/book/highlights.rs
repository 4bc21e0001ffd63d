//! What a cover tells of its book: whom it is for, how many mazes it has, who is in it and how its pages look.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_mazes::frozen::shape::Outline;
use mazepress_render::draw::Layer;

use crate::document::{Document, LeafId, Puzzles};
use crate::figure::Topic;
use crate::locale::Phrase;
use crate::page::Badge;
use crate::request::BookOrder;
use crate::spec::CoverDesign;

/// These are the ages of each level that has an oldest.
const AGES: [[u8; 2]; 5] = [[3, 4], [5, 6], [7, 8], [9, 11], [12, 14]];
const OLDER: u8 = 15;
const NO_AGES: &str = "none";
const SAMPLES: usize = 3;

impl Document {
    /// Animals come first, since a child knows them best.
    pub(super) fn characters(&self) -> Vec<Outline> {
        let (plan, mut characters) = (&self.plan, Vec::new());
        for sheet in plan.sheets.indices() {
            let own = plan
                .design_of(plan.sheets[sheet].puzzle)
                .needs
                .outline
                .filter(|outline| outline.topics().contains(&Topic::Classic));
            let character = if self.setup.is_classic { own } else { own.or(plan.cast_on(sheet).character()) };
            characters.extend(character.filter(|character| !characters.contains(character)));
        }
        characters.sort_by_key(|outline: &Outline| !outline.topics().contains(&Topic::Animals));
        characters
    }

    pub(super) fn usual_design(&self, characters: &[Outline]) -> CoverDesign {
        match self.plan.designs.iter().any(|planned| planned.design.needs.tale.is_some()) {
            _ if self.setup.is_classic => CoverDesign::Frame,
            _ if characters.is_empty() => CoverDesign::Labyrinth,
            true => CoverDesign::Meadow,
            false => CoverDesign::Sunburst,
        }
    }

    fn ages(&self) -> Option<String> {
        let levels = || {
            self.plan.designs.iter().filter_map(|planned| usize::from(planned.design.level).checked_sub(1))
        };
        let youngest =
            AGES.get(levels().min().filter(|_| !self.setup.is_classic)?).map_or(OLDER, |ages| ages[0]);
        Some(
            AGES.get(levels().max()?)
                .map_or(format!("{youngest}+"), |ages| format!("{youngest}–{}", ages[1])),
        )
    }

    pub(super) fn badges(&self, book: &BookOrder) -> Vec<Badge> {
        let (setup, plan) = (&self.setup, &self.plan);
        let ages = book.ages.as_ref().map(|ages| ages.replace('-', "–")).or_else(|| self.ages());
        let ages = ages.filter(|ages| !ages.eq_ignore_ascii_case(NO_AGES));
        let ages =
            ages.map(|ages| Badge { lines: [setup.say(Phrase::Ages).into(), ages], large_line: Some(1) });
        let large_print =
            || Badge { lines: [setup.say(Phrase::LargePrint).into(), String::new()], large_line: None };
        let count = plan.sheets.len() as u32;
        let count = (count > 0).then(|| Badge {
            lines: [count.to_string(), setup.words().mazes_counted(count)],
            large_line: Some(0),
        });
        ages.or_else(|| setup.large_print.then(large_print)).into_iter().chain(count).collect()
    }

    /// Takes the middle page of each third of the book's puzzles.
    pub(super) fn sample_leaves(&self) -> Vec<LeafId> {
        let mut leaves =
            Vec::from_iter(self.pagination.sheet_places.iter().flatten().map(|place| place.leaf));
        leaves.dedup();
        let count = SAMPLES.min(leaves.len());
        (0..count).map(|third| leaves[(2 * third + 1) * leaves.len() / (2 * count)]).collect()
    }

    pub(super) fn draw_sample(&self, leaf: LeafId) -> Result<Arc<Layer>> {
        let mut puzzles = Puzzles::new();
        self.generate(self.puzzles_on(leaf), &mut puzzles)?;
        let page = self.draw(leaf, &puzzles)?;
        Ok(page.canvas.as_picture().into_layer(page.size.to_rect()))
    }
}
