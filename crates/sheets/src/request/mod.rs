//! The options, resolved once into typed values. Every default, conflict and unused option is found here, or
//! in the [`Order`](crate::kinds::Order) that a part's kind resolves. No later stage sees the options.

mod binding;
mod book;
mod calendar;
mod colours;
mod conflicts;
pub(crate) mod defaults;
mod look;
mod output;
mod paper;
mod part;
mod term;
mod unused;

use std::sync::Arc;

pub(crate) use binding::Binding;
pub use binding::Flip;
pub(crate) use book::BookOrder;
pub(crate) use colours::Colours;
use mazepress_base::error::{Error, Result};
use mazepress_base::geom::Size;
use mazepress_render::draw::Weight;
pub(crate) use output::Output;
pub(crate) use paper::OVERHANG;
pub(crate) use part::{Part, Reprint, Subject};
pub(crate) use term::Term;

use crate::context::Context;
use crate::kinds::{Constraints, FileOrder};
use crate::page::Setup;
use crate::spec::value::Text;
use crate::spec::{Format, Options, OwnLevels, Parts, Piece, Preset, Pupil, Pupils};

pub struct Request {
    /// A job of codes, dailies or a file has no seed.
    pub seed: Option<String>,
    pub pupils: Arc<[Pupil]>,
    /// This is the level of a pupil who has none of their own.
    pub preset: Arc<Preset>,
    pub(crate) shares_puzzles: bool,
    pub(crate) hides_names: bool,
    pub(crate) shifts_levels: bool,
    /// A job that is not a pack has one part.
    pub parts: Vec<Part>,
    pub(crate) is_pack: bool,
    pub title: Option<String>,
    /// This is the paper as it is printed on, which in a booklet holds two pages.
    pub paper: Size,
    pub(crate) leaf: Size,
    /// A document makes its page narrower, if it has a gutter.
    pub setup: Setup,
    /// This is the setup with the look of each part.
    pub(crate) setups: Vec<Setup>,
    /// Whether large print may take room from the margin.
    pub(crate) may_trim_margin: bool,
    pub term: Term,
    pub(crate) colours: Colours,
    pub book: Option<BookOrder>,
    pub(crate) binding: Binding,
    pub output: Output,
}

impl Request {
    pub(crate) fn resolve(given: &Options, context: &Context) -> Result<Self> {
        conflicts::refuse(given)?;
        let options = &given.with_plan()?;
        if given.plan.is_some() {
            conflicts::refuse(options)?;
        }
        let parts = match &options.parts {
            Some(Parts(parts)) => {
                parts.iter().map(|part| Part::of_pack(part, options, &context.settings)).collect()
            }
            None => vec![Part::whole_job(options, &context.settings)],
        };
        let pupils = options.pupils.clone().map(|Pupils(pupils)| pupils).unwrap_or_default();
        let request =
            Self { pupils, is_pack: options.parts.is_some(), ..Self::of_parts(parts, options, context)? };
        unused::warn(given, options, &request, context);
        Ok(request)
    }

    /// Resolves the options that say how a maze from a file is printed.
    pub(crate) fn resolve_for_file(file: FileOrder, options: &Options, context: &Context) -> Result<Self> {
        conflicts::refuse(options)?;
        let request = Self::of_parts(vec![Part::of_file(file, options)], options, context)?;
        FileOrder::check_format(request.output.format)?;
        unused::warn(options, options, &request, context);
        Ok(request)
    }

    fn of_parts(parts: Vec<Part>, options: &Options, context: &Context) -> Result<Self> {
        let output = Output::resolve(options);
        let binding = Binding::resolve(options, output.format);
        let paper = paper::paper(options, &binding, &parts);
        let mut setup = paper::setup(options, &binding, paper, &context.settings)?;
        let uses_seed = parts.iter().any(|part| part.subject.treatment().uses_seed);
        let seed =
            || options.seed.clone().map_or_else(|| context.settings.draw_seed(), |Text(seed)| Ok(seed));
        let seed = uses_seed.then(seed).transpose()?;
        setup.set_number = seed.clone().filter(|seed| {
            !setup.is_book && !setup.omitted.number && setup.fonts.label(seed, Weight::Regular).is_ok()
        });
        let is_copies = |part: &Part| {
            options.same() && options.pupils.is_none() && matches!(part.subject, Subject::New(_))
        };
        let rounds: u64 =
            parts.iter().map(|part| if is_copies(part) { 1 } else { u64::from(part.count) }).sum();
        Ok(Self {
            setups: parts.iter().map(|part| setup.with_look(&part.look)).collect(),
            shifts_levels: options.own_levels() == OwnLevels::Shift,
            seed,
            pupils: Arc::default(),
            preset: options.preset(),
            shares_puzzles: options.same(),
            hides_names: defaults::hides(options, Piece::Name),
            parts,
            is_pack: false,
            title: defaults::text(&options.title),
            paper,
            setup,
            leaf: paper::leaf(&binding, paper),
            may_trim_margin: options.margin.is_none() && !binding.is_book,
            term: Term::resolve(options, rounds, &context.settings)?,
            colours: Colours::resolve(options),
            book: BookOrder::resolve(options),
            binding,
            output,
        })
    }

    /// Lists the pupils whose sheets are printed.
    pub(crate) fn wanted_pupils(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.iter().enumerate().filter(|&(place, _)| self.term.wants(place)).map(|(_, pupil)| pupil)
    }

    /// Without pupils, `same` makes a part's sheets copies of one puzzle, each for another child.
    pub(crate) fn is_copies(&self, part: usize) -> bool {
        self.shares_puzzles && self.pupils.is_empty() && matches!(self.parts[part].subject, Subject::New(_))
    }

    /// Counts a pupil's puzzles in a part, with those before `first`.
    pub(crate) fn rounds_of(&self, part: usize) -> u32 {
        self.term.calendar.earlier_rounds + if self.is_copies(part) { 1 } else { self.parts[part].count }
    }

    pub(crate) fn follows_levels(&self) -> bool {
        self.parts.iter().any(|part| part.subject.treatment().follows_levels)
    }

    /// In a pack, the option at fault is named with its part.
    pub(crate) fn blame_part(&self, index: usize, error: Error) -> Error {
        if self.is_pack && error.field().is_some() { error.in_part(index) } else { error }
    }

    pub(crate) fn constraints<'a>(&'a self, part: usize, context: &'a Context) -> Constraints<'a> {
        Constraints {
            context,
            setup: &self.setups[part],
            title: self.title.as_deref(),
            is_printed: self.is_printed(),
        }
    }

    pub(crate) fn is_printed(&self) -> bool {
        self.output.format != Format::Json
    }
}

#[cfg(test)]
impl Request {
    /// Resolves a job file with seed 1.
    pub(crate) fn from_toml(text: &str, context: &Context) -> Result<Self> {
        let mut spec = crate::spec::Spec::from_toml(text)?;
        Self::resolve(&spec.set_seed(1)?.options, context)
    }
}

#[cfg(test)]
mod tests;
