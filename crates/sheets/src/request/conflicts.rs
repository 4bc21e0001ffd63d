//! Options that cannot go together.

use std::collections::HashMap;

use mazepress_base::error::Result;
use mazepress_base::message::{OptionName, Quoted};
use mazepress_mazes::frozen::Code;
use mazepress_mazes::frozen::shape::Outline;

use super::defaults::is_on;
use crate::figure::KeyStyle;
use crate::kinds;
use crate::messages::RequestError;
use crate::spec::value::Codes;
use crate::spec::{CoverDesign, Format, Keys, OptionId, Options, Parts, Pupils, SHAPES, ZipBy, ZipFormat};

/// Each of these asks for a kind, unless it comes with a code that needs it.
const HASHED: [OptionId; 3] = [OptionId::Skill, OptionId::Items, OptionId::Write];

fn at_most_one(options: &Options, rivals: &[OptionId]) -> Result<()> {
    let is_neutral = |option: OptionId| match option {
        OptionId::Outline => options.outline == Some(Outline::Rectangle.into()),
        OptionId::Scene => !options.scene(),
        OptionId::Reveal => !options.reveal(),
        OptionId::Fair => options.fair(),
        _ => false,
    };
    let mut given = options.given().filter(|&option| rivals.contains(&option) && !is_neutral(option));
    match (given.next(), given.next()) {
        (Some(first), Some(second)) => {
            Err(RequestError::Rivals { first: OptionName(first.into()), second: OptionName(second.into()) }
                .at(second))
        }
        _ => Ok(()),
    }
}

/// A job or a part asks for one kind of puzzle, and one shape. Codes may need both a mask and a word.
fn refuse_two_subjects(options: &Options) -> Result<()> {
    let codes = || options.codes.iter().flat_map(|Codes(codes)| codes).map(|text| text.parse::<Code>());
    // A mistyped code might have needed it, and gets its own error later.
    let is_needed = |option: OptionId| {
        (option == OptionId::Lesson && options.codes.is_some())
            || (HASHED.contains(&option)
                && codes().any(|code| code.map_or(true, |code| code.needs() == Some(option.name()))))
    };
    let is_spare = |&option: &OptionId| options.has(option) && !is_needed(option);
    if let Some(spare) = HASHED.into_iter().find(is_spare).filter(|_| options.codes.is_some()) {
        let (first, second) = (OptionName(OptionId::Codes.into()), OptionName(spare.into()));
        return Err(RequestError::SpareBesideCodes { first, second }.at(spare));
    }
    let subjects = kinds::options().filter(is_spare);
    at_most_one(
        options,
        &subjects.chain([OptionId::Parts, OptionId::Plan, OptionId::Codes]).collect::<Vec<_>>(),
    )?;
    if options.codes.is_none() {
        kinds::options()
            .chain([OptionId::Scene])
            .try_for_each(|rival| at_most_one(options, &[OptionId::Reveal, rival]))?;
        // A route can grow in even steps only if its maze grows with it, and is searched for.
        [OptionId::Size, OptionId::Fair]
            .into_iter()
            .try_for_each(|rival| at_most_one(options, &[OptionId::RiseTo, rival]))?;
        at_most_one(options, &[&SHAPES[..], &[OptionId::Scene]].concat())
    } else {
        at_most_one(options, &[OptionId::Word, OptionId::WordList])
    }
}

pub(super) fn refuse(options: &Options) -> Result<()> {
    refuse_two_subjects(options)?;
    for (index, part) in options.parts.iter().flat_map(|Parts(parts)| parts.iter().enumerate()) {
        let whole = part.over(options);
        let rivals = [OptionId::Size, OptionId::Fair].map(|rival| [OptionId::RiseTo, rival]);
        let checked = refuse_two_subjects(part)
            .and_then(|()| rivals.iter().try_for_each(|rivals| at_most_one(&whole, rivals)));
        checked.map_err(|error| error.at(format!("parts[{index}]")))?;
    }
    if options.booklet() && is_on(options.landscape) {
        return Err(RequestError::SidewaysBooklet.at(OptionId::Landscape));
    }
    let parts = options.parts.iter().flat_map(|Parts(parts)| parts.iter());
    if options.bare() && parts.chain([options]).any(|part| part.key_style == Some(KeyStyle::List)) {
        return Err(RequestError::BareList.at(OptionId::KeyStyle));
    }
    if options.format() == Format::Zip
        && options.zip_by() != ZipBy::Sheet
        && options.zip_format() != ZipFormat::Pdf
    {
        return Err(RequestError::ImageOfSeveralSheets.at(OptionId::ZipBy));
    }
    refuse_a_shared_id(options)?;
    at_most_one(options, &[OptionId::Dpi, OptionId::Width])?;
    options.book.map_or(Ok(()), |_| refuse_in_a_book(options))
}

fn refuse_a_shared_id(options: &Options) -> Result<()> {
    let mut seen = HashMap::new();
    for (place, pupil) in options.pupils.iter().flat_map(|Pupils(pupils)| pupils.iter().enumerate()) {
        if let Some((id, other)) = pupil.id().and_then(|id| Some((id, seen.insert(id, place)?))) {
            return Err(
                RequestError::SharedId { id: Quoted::new(id), other }.at(format!("pupils[{place}].id"))
            );
        }
    }
    Ok(())
}

fn refuse_in_a_book(options: &Options) -> Result<()> {
    let (field, error) = if options.bare() {
        (OptionId::Bare, RequestError::BareBook)
    } else if options.booklet() {
        (OptionId::Booklet, RequestError::BookAndBooklet)
    } else if matches!(options.keys, Some(Keys::After | Keys::Only)) {
        (OptionId::Keys, RequestError::KeysInABook)
    } else if options.format == Some(Format::Zip) {
        (OptionId::Format, RequestError::ZippedBook)
    } else if options.cover_design == Some(CoverDesign::Plain) && options.cover_picture.is_none() {
        (OptionId::CoverDesign, RequestError::PlainCoverWithoutPicture)
    } else if options.week.is_some() || options.day.is_some() {
        (if options.week.is_some() { OptionId::Week } else { OptionId::Day }, RequestError::PieceOfABook)
    } else if options.pupils.as_ref().is_some_and(|pupils| pupils.0.len() > 1) {
        (OptionId::Pupils, RequestError::BookForAClass)
    } else {
        return Ok(());
    };
    Err(error.at(field))
}
