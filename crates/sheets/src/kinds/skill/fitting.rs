//! Finds the grid that a skill's labels fit, and leaves out any of a teacher's items that fit none.

use std::sync::Arc;

use mazepress_base::error::{Error, Result};
use mazepress_base::excerpt::quoted;
use mazepress_base::message::Quoted;
use mazepress_mazes::frozen::skill::{BoxGrid, Skill, SkillRecipe};

use super::labels::Texts;
use super::pictures::Model;
use super::search::Faults;
use super::sizing::{Sizing, least_type, smallest_type};
use super::{ITEMS_OPTION, OPTION, SkillDesign, words};
use crate::context::Shortfall;
use crate::kinds::Replaces;
use crate::kinds::skill::messages::{SkillError, SkillWarning};
use crate::page::Setup;
use crate::spec::value::OwnItems;

/// A warning quotes this many of the texts that do not fit.
const QUOTED: usize = 5;

fn blame(skill: &Skill, items: Option<&OwnItems>, place: usize, error: Error) -> Error {
    match items.filter(|_| matches!(skill, Skill::Items(_))) {
        Some(items) => items.blame(place, error).at(ITEMS_OPTION),
        None => error.at(OPTION),
    }
}

fn texts(skill: &Skill, skill_level: u8, items: Option<&OwnItems>, setup: &Setup) -> Result<[Texts; 2]> {
    Texts::of(skill, skill_level, &setup.fonts).map_err(|(place, error)| blame(skill, items, place, error))
}

/// Fewer boxes come first, and then smaller type. Gives `None` if even the smallest is too large.
fn box_grid_for(
    skill: &Skill,
    skill_level: u8,
    items: Option<&OwnItems>,
    setup: &Setup,
) -> Result<Option<BoxGrid>> {
    let texts = texts(skill, skill_level, items, setup)?;
    let sizing = Sizing::new(skill.form(), &texts, &setup.fonts)?;
    let in_smaller_type = || sizing.roomiest_box_grid(skill, skill_level, smallest_type(setup.large_print));
    Ok(sizing
        .box_grid(skill, skill_level, least_type(skill_level, setup.large_print))
        .or_else(in_smaller_type))
}

impl SkillDesign {
    pub(super) fn fitted(
        skill: Skill,
        skill_level: u8,
        items: Option<&OwnItems>,
        setup: &Setup,
    ) -> Result<Self> {
        let box_grid = box_grid_for(&skill, skill_level, items, setup)?.ok_or_else(|| {
            let (phrase, least) = (words::phrase(&skill), smallest_type(setup.large_print));
            let cure = if setup.large_print { ", or leave out large_print" } else { "" };
            SkillError::DoesNotFit { phrase, least, cure: cure.into() }.at(OPTION)
        })?;
        let design =
            Self::coded(SkillRecipe { skill: skill.id(), box_grid, skill_level }, skill, items, setup)?;
        Ok(Self { unavoidable: design.unavoidable_faults(), ..design })
    }

    /// Leaves out as few of the bulkiest items as it must, and says which.
    pub(super) fn of_items(
        own: &OwnItems,
        skill_level: u8,
        setup: &Setup,
    ) -> Result<(Self, Option<Shortfall>)> {
        own.check_answers().map_err(|error| error.at(ITEMS_OPTION))?;
        let skill_of = |list: &OwnItems| Skill::Items(list.items.clone());
        if box_grid_for(&skill_of(own), skill_level, Some(own), setup)?.is_some() {
            return Ok((Self::fitted(skill_of(own), skill_level, Some(own), setup)?, None));
        }
        let (places, least) = (own.items.by_bulk(), smallest_type(setup.large_print));
        let counts: Vec<usize> = (0..places.len()).collect();
        let count = counts.partition_point(|&count| {
            let skill = Skill::Items(Arc::new(own.items.without(&places[..count])));
            !box_grid_for(&skill, skill_level, None, setup).is_ok_and(|box_grid| box_grid.is_some())
        });
        let names = own.names(&places[..count]);
        let kept = own.without(&places[..count]).map_err(|_| {
            let text = Quoted::new(own.longest_text(places[0]));
            let cure = if setup.large_print { ", leave out large_print" } else { "" };
            own.blame(
                places[0],
                Error::from(SkillError::ItemTooLong { text, least, names: names.clone(), cure: cure.into() }),
            )
            .at(ITEMS_OPTION)
        })?;
        let texts: Vec<String> =
            places[..count.min(QUOTED)].iter().map(|&place| quoted(own.longest_text(place))).collect();
        let more = if count > QUOTED { ", …" } else { "" };
        let shortfall = Shortfall::new(
            SkillWarning::ItemsLeftOut { names, texts: texts.join(", "), more: more.into() }.at(ITEMS_OPTION),
            count as u64,
        );
        Ok((Self::fitted(skill_of(&kept), skill_level, Some(&kept), setup)?, Some(shortfall)))
    }

    pub(super) fn coded(
        recipe: SkillRecipe,
        skill: Skill,
        items: Option<&OwnItems>,
        setup: &Setup,
    ) -> Result<Self> {
        let texts = texts(&skill, recipe.skill_level, items, setup)?;
        let design = Self {
            lettering: Arc::new(Sizing::new(skill.form(), &texts, &setup.fonts)?.lettering(recipe.box_grid)?),
            model: Model::of(&skill, setup).map_err(|error| error.at(OPTION))?,
            skill,
            recipe,
            least_type: least_type(recipe.skill_level, setup.large_print),
            unavoidable: Faults::default(),
            replaces: Replaces::Nothing,
        };
        // What cannot be laid out is refused now, and not in the middle of the output.
        design.build(0).map(|_| design)
    }
}
