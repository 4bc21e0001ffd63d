//! What a part asks for when it has `pencil` or `write`.

use mazepress_base::error::Result;
use mazepress_base::keyword::Keyword;
use mazepress_base::message::{Message, Quoted};
use mazepress_base::text::NAME_SLOT;
use mazepress_mazes::frozen::pencil::{HALF_MILLIMETRES, PencilRecipe, Stroke};
use mazepress_mazes::frozen::skill::letters_of;

use super::Strokes;
use super::messages::{PencilError, PencilPhrase, PencilWarning};
use super::ranges::spelt_out;
use super::typeset::Written;
use super::writing::Writing;
use crate::context::{Context, Settings, Shortfall};
use crate::kinds::maze::shape_word;
use crate::kinds::{Constraints, Design, Order, ShapeWord, Shaping, Treatment, Turn, Variant};
use crate::spec::value::Words;
use crate::spec::{OptionId, Options, Pencil, Pupil, Section};

pub(in crate::kinds) const OPTION: OptionId = OptionId::Pencil;
pub(in crate::kinds) const WRITE_OPTION: OptionId = OptionId::Write;
/// A road has this many millimetres at each level.
const WIDTHS: [f64; 7] = [18.0, 13.0, 10.0, 8.0, 7.0, 6.0, 5.0];

struct StrokeOrder(Pencil);

/// Everyone has these texts in their order, one to a sheet.
struct WriteOrder(Vec<String>);

pub(in crate::kinds) fn order(options: &Options, _: &Settings) -> Option<Box<dyn Order>> {
    let of_texts = || options.write.as_ref().map(|Words(texts)| Box::new(WriteOrder(spelt_out(texts))) as _);
    options.pencil.map(|pencil| Box::new(StrokeOrder(pencil)) as _).or_else(of_texts)
}

fn ignores(option: OptionId) -> Option<Message> {
    match option {
        OptionId::Topic => None,
        OptionId::KeyStyle | OptionId::KeysPerPage => Some(PencilPhrase::HasNoKey.into()),
        _ => (option.section() == Section::Maze || option == OptionId::Style)
            .then(|| PencilPhrase::HasNoWalls.into()),
    }
}

/// A series spends as long on each stroke, and its road narrows a little on every sheet.
fn of_series(round: u32, rounds: u32) -> PencilRecipe {
    let (last, strokes) = (rounds.max(2) - 1, Stroke::ALL.len() as u32);
    let share = |whole: u32| (whole * round + last / 2) / last;
    let place = if rounds < strokes { share(strokes - 1) } else { round * strokes / rounds };
    let (least, most) = HALF_MILLIMETRES.into_inner();
    PencilRecipe { stroke: Stroke::ALL[place as usize], half_millimetres: most - share(most - least) }
}

impl Order for StrokeOrder {
    fn treatment(&self) -> Treatment {
        Treatment { follows_levels: self.0 != Pencil::Series, ..Treatment::of(OPTION) }
    }

    fn ignores(&self, option: OptionId, _: &Options) -> Option<Message> {
        let is_overruled = self.0 == Pencil::Series && [OptionId::Preset, OptionId::RiseTo].contains(&option);
        ignores(option).or_else(|| is_overruled.then(|| PencilPhrase::SeriesClimbs.into()))
    }

    fn usual_count(&self) -> Option<u32> {
        (self.0 == Pencil::Series).then_some(Stroke::ALL.len() as u32)
    }

    fn shaping(&self, turn: &Turn<'_>, _: &Context) -> Result<Shaping> {
        let at_level = |stroke| PencilRecipe {
            stroke,
            half_millimetres: (turn.preset.among(WIDTHS) * 2.0).round() as u32,
        };
        let roads = match self.0 {
            Pencil::Lines => {
                at_level([Stroke::Across, Stroke::Down, Stroke::Slants][turn.round as usize % 3])
            }
            Pencil::Waves => at_level(Stroke::Waves),
            Pencil::Zigzags => at_level(Stroke::Zigzags),
            Pencil::Bumps => at_level(Stroke::Bumps),
            Pencil::Steps => at_level(Stroke::Steps),
            Pencil::Loops => at_level(Stroke::Loops),
            Pencil::Spirals => at_level(Stroke::Spirals),
            Pencil::Series => of_series(turn.round, turn.rounds),
        };
        Ok(Shaping { roads: Some(roads), ..Shaping::default() })
    }

    fn design(&self, variant: &Variant, constraints: &Constraints<'_>) -> Result<Design> {
        let preset = Some(&*variant.preset).filter(|_| self.0 != Pencil::Series);
        Ok(Design::new(
            Strokes(variant.shaping.roads.unwrap_or(Strokes::STAND_IN)),
            preset,
            constraints.setup.language,
        ))
    }
}

impl Order for WriteOrder {
    fn treatment(&self) -> Treatment {
        let words = self.0.iter().filter(|text| letters_of(text).count() > 1).count();
        Treatment { is_wide: words * 2 > self.0.len(), ..Treatment::of(WRITE_OPTION) }
    }

    fn ignores(&self, option: OptionId, _: &Options) -> Option<Message> {
        let is_for_pictures = matches!(
            option,
            OptionId::Topic | OptionId::Theme | OptionId::StartPicture | OptionId::FinishPicture
        );
        ignores(option).or_else(|| is_for_pictures.then(|| PencilPhrase::HasNoPictures.into()))
    }

    fn usual_count(&self) -> Option<u32> {
        Some(self.0.len() as u32)
    }

    fn shaping(&self, turn: &Turn<'_>, context: &Context) -> Result<Shaping> {
        if (turn.rounds as usize) < self.0.len() {
            context.warn(
                PencilWarning::TextsLeftOver { used: turn.rounds, count: self.0.len() }.at(WRITE_OPTION),
            );
        }
        let text = &self.0[turn.round as usize % self.0.len()];
        if !text.contains(NAME_SLOT) && text.to_lowercase().contains(NAME_SLOT) {
            return Err(PencilError::NameInCapitals { text: Quoted::new(text) }.at(WRITE_OPTION));
        }
        // What the teacher typed round a name must be sound, whoever's name it is.
        let checked = Written::check(&text.replace(NAME_SLOT, "a"))
            .and_then(|()| shape_word(text, turn.pupil.map(Pupil::known_as).as_deref()));
        Ok(Shaping { word: Some(checked.map_err(|error| error.at(WRITE_OPTION))?), ..Shaping::default() })
    }

    fn design(&self, variant: &Variant, constraints: &Constraints<'_>) -> Result<Design> {
        let (preset, language) = (Some(&*variant.preset), constraints.setup.language);
        let text = variant.shaping.word.as_ref().and_then(ShapeWord::text);
        // One pupil's name never fails the class.
        Ok(match text.and_then(|text| Writing::new(text, preset).ok()) {
            Some(writing) => Design::new(writing, preset, language),
            None => Design {
                shortfalls: vec![Shortfall::new(PencilWarning::NameNotWritten.at(WRITE_OPTION), 0)],
                ..Design::new(Strokes(Strokes::STAND_IN), preset, language)
            },
        })
    }
}
