//! Finds the grid that a skill's labels fit, and leaves out any of a teacher's items that fit none.

use std::sync::Arc;

use mazepress_base::error::{Error, Result};
use mazepress_base::excerpt::quoted;
use mazepress_base::keyword::Keyword;
use mazepress_base::message::Quoted;
use mazepress_mazes::frozen::skill::{BoxGrid, Check, Form, Skill, SkillRecipe, letters_of};

use super::labels::Texts;
use super::pictures::Model;
use super::search::Faults;
use super::sizing::{Sizing, least_type, smallest_type};
use super::{ITEMS_OPTION, OPTION, SkillDesign, words};
use crate::context::Shortfall;
use crate::kinds::Replaces;
use crate::kinds::maze::secret;
use crate::kinds::skill::messages::{SkillError, SkillWarning};
use crate::page::Setup;
use crate::spec::value::OwnItems;

/// A warning quotes this many of the texts that do not fit.
const QUOTED: usize = 5;
/// A box holds at most this many letters of a secret.
const MOST_IN_A_BOX: usize = 2;
/// A box's letter takes this many ems of its width, or the second figure in large print. Another letter takes the third.
const BADGE: [f64; 3] = [1.05, 1.45, 0.5];

fn badge(has_pairs: bool, setup: &Setup) -> f64 {
    BADGE[usize::from(setup.large_print)] * if has_pairs { 1.0 + BADGE[2] } else { 1.0 }
}

fn blame(skill: &Skill, items: Option<&OwnItems>, place: usize, error: Error) -> Error {
    match items.filter(|_| matches!(skill, Skill::Items(_))) {
        Some(items) => items.blame(place, error).at(ITEMS_OPTION),
        None => error.at(OPTION),
    }
}

fn texts(skill: &Skill, skill_level: u8, items: Option<&OwnItems>, setup: &Setup) -> Result<[Texts; 2]> {
    Texts::of(skill, skill_level, setup).map_err(|(place, error)| blame(skill, items, place, error))
}

/// Fewer boxes come first, then smaller type, and last a quiz with no check word. Gives `None` if even that is too large.
fn box_grid_for(
    skill: &Skill,
    skill_level: u8,
    items: Option<&OwnItems>,
    setup: &Setup,
) -> Result<Option<BoxGrid>> {
    let texts = texts(skill, skill_level, items, setup)?;
    let with_badge = |badge: f64, least: f64| {
        let sizing = Sizing::new(
            skill.form(),
            (skill_level, (skill.form() == Form::Quiz).then_some(badge)),
            &texts,
            &setup.fonts,
        )?;
        let in_smaller_type = || sizing.roomiest_box_grid(skill, least);
        Ok(sizing.box_grid(skill, least_type(skill_level, setup.large_print)).or_else(in_smaller_type))
    };
    let least = smallest_type(setup.large_print);
    // Nobody can shorten our questions or a spelling for large print, so those are then as large as they can be.
    let last_resort =
        matches!(skill, Skill::Family(..) | Skill::Spellings(_)).then_some((0.0, smallest_type(false)));
    let mut tries = [(badge(false, setup), least), (0.0, least)].into_iter().chain(last_resort);
    tries.find_map(|(badge, least)| with_badge(badge, least).transpose()).transpose()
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
            if let Skill::Spellings(words) = &skill {
                let text = Quoted::new(words.split(' ').max_by_key(|word| word.len()).unwrap_or_default());
                return SkillError::WordTooLong { text, least }.at(OPTION);
            }
            let cure = if setup.large_print { ", or leave out large_print" } else { "" };
            SkillError::DoesNotFit { phrase, least, cure: cure.into() }.at(OPTION)
        })?;
        let check = (skill.form() == Form::Quiz).then(|| Check::of_language(setup.language.name()));
        let design = Self::coded(
            SkillRecipe { skill: skill.id(), box_grid, skill_level, check },
            skill,
            "",
            items,
            setup,
        )?;
        Ok(Self { unavoidable: design.unavoidable_faults(), ..design })
    }

    /// Gives the same quiz, with a teacher's secret for its check word.
    pub(super) fn hiding(&self, text: &str, setup: &Setup) -> Result<Self> {
        secret::check(text, &setup.fonts)?;
        let room = self.recipe.box_grid.length as usize * MOST_IN_A_BOX;
        if letters_of(text).count() > room {
            return Err(secret::too_long(text, room));
        }
        let recipe = SkillRecipe {
            check: Some(Check::Secret(mazepress_mazes::frozen::secret::hash(text))),
            ..self.recipe
        };
        let design = Self::coded(recipe, self.skill.clone(), text, None, setup)?;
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
        secret: &str,
        items: Option<&OwnItems>,
        setup: &Setup,
    ) -> Result<Self> {
        let texts = texts(&skill, recipe.skill_level, items, setup)?;
        let has_pairs = letters_of(secret).count() > recipe.box_grid.length as usize;
        let sizing = |badge: f64| {
            Sizing::new(skill.form(), (recipe.skill_level, recipe.check.map(|_| badge)), &texts, &setup.fonts)
        };
        let with_letters = sizing(badge(has_pairs, setup))?;
        let has_room =
            !secret.is_empty() || with_letters.best(recipe.box_grid).0 >= smallest_type(setup.large_print);
        let is_marked = recipe.check.is_some() && has_room && !setup.omitted.check_word;
        let lettering = if is_marked { with_letters } else { sizing(0.0)? }.lettering(recipe.box_grid)?;
        let design = Self {
            lettering: Arc::new(lettering),
            model: Model::of(&skill, setup).map_err(|error| error.at(OPTION))?,
            skill,
            recipe,
            secret: secret.into(),
            is_marked,
            least_type: least_type(recipe.skill_level, setup.large_print),
            unavoidable: Faults::default(),
            replaces: Replaces::Nothing,
        };
        // What cannot be laid out is refused now, and not in the middle of the output.
        design.build(0).map(|_| design)
    }
}
