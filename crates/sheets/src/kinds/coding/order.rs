//! What a part asks for when it has `coding`.

use mazepress_base::error::Result;
use mazepress_base::message::Message;
use mazepress_mazes::frozen::coding::{CodingRecipe, CodingTask};

use super::CodingDesign;
use crate::context::Settings;
use crate::kinds::{Constraints, Design, Order, Treatment, Variant, board};
use crate::spec::{Level, OptionId, Options, Preset};

pub(in crate::kinds) const OPTION: OptionId = OptionId::Coding;

struct CodingOrder(CodingTask);

pub(in crate::kinds) fn order(options: &Options, _: &Settings) -> Option<Box<dyn Order>> {
    options.coding.map(|task| Box::new(CodingOrder(task)) as _)
}

/// Gives the side of the grid at each level, and the boxes of its program.
fn levels(task: CodingTask) -> [[u8; 7]; 2] {
    match task {
        CodingTask::Follow => [[4, 4, 5, 6, 7, 7, 8], [3, 5, 8, 12, 16, 21, 27]],
        CodingTask::Repeat => [[4, 5, 6, 7, 8, 9, 10], [3, 4, 6, 8, 10, 11, 13]],
        _ => [[4, 4, 5, 5, 6, 7, 8], [4, 6, 9, 12, 17, 23, 30]],
    }
}

impl Order for CodingOrder {
    fn treatment(&self) -> Treatment {
        Treatment { is_themed: false, ..Treatment::of(OPTION) }
    }

    fn ignores(&self, option: OptionId, _: &Options) -> Option<Message> {
        board::ignores(option)
    }

    fn design(&self, Variant { preset, .. }: &Variant, constraints: &Constraints<'_>) -> Result<Design> {
        let [side, boxes] = levels(self.0).map(|figures| preset.among(figures.map(f64::from)));
        let turns = preset.built_in_level() >= Preset::of(Level::Tricky).level;
        let recipe =
            CodingRecipe { task: self.0, side: side.ceil() as u8, boxes: boxes.round() as u8, turns };
        Ok(Design::new(CodingDesign(recipe), Some(preset), constraints.setup.language))
    }
}
