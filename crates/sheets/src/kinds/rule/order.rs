//! What a part asks for when it has `rule`.

use mazepress_base::error::Result;
use mazepress_base::message::Message;
use mazepress_mazes::frozen::rule::{Rule, RuleRecipe};

use super::RuleDesign;
use crate::context::Settings;
use crate::kinds::{Constraints, Design, Order, Treatment, Variant, board};
use crate::spec::{Level, OptionId, Options, Preset};

pub(in crate::kinds) const OPTION: OptionId = OptionId::Rule;

struct RuleOrder(Rule);

pub(in crate::kinds) fn order(options: &Options, _: &Settings) -> Option<Box<dyn Order>> {
    options.rule.map(|rule| Box::new(RuleOrder(rule)) as _)
}

/// Gives the side of the board at each level, and the moves of its route.
fn levels(rule: Rule) -> [[u8; 7]; 2] {
    match rule {
        Rule::Jump => [[4, 4, 5, 5, 6, 7, 8], [3, 5, 7, 10, 13, 17, 22]],
        Rule::Arrows => [[4, 4, 5, 5, 6, 7, 8], [3, 5, 7, 9, 12, 15, 19]],
        Rule::NoLeft => [[5, 5, 6, 6, 7, 8, 9], [9, 12, 15, 19, 24, 30, 37]],
        _ => [[3, 4, 4, 5, 6, 7, 8], [4, 6, 9, 12, 16, 21, 27]],
    }
}

impl Order for RuleOrder {
    fn treatment(&self) -> Treatment {
        Treatment { is_themed: false, ..Treatment::of(OPTION) }
    }

    fn ignores(&self, option: OptionId, _: &Options) -> Option<Message> {
        board::ignores(option)
    }

    fn design(&self, Variant { preset, .. }: &Variant, constraints: &Constraints<'_>) -> Result<Design> {
        let [side, moves] = levels(self.0).map(|figures| preset.among(figures.map(f64::from)));
        let is_cunning = preset.built_in_level() >= Preset::of(Level::Tricky).level;
        let recipe =
            RuleRecipe { rule: self.0, side: side.ceil() as u8, moves: moves.round() as u8, is_cunning };
        Ok(Design::new(RuleDesign(recipe), Some(preset), constraints.setup.language))
    }
}
