//! Warns of the options that were given and can have no effect.

use mazepress_base::message::{Message, OptionName};
use mazepress_base::warning::Warning;

use super::binding::{is_by_round, keys_follow_each_page};
use super::defaults::{hides, is_on};
use super::{Part, Request, Subject};
use crate::context::Context;
use crate::messages::{RequestPhrase, RequestWarning};
use crate::spec::value::{SkillPhrase, Words};
use crate::spec::{Format, Keys, OptionId, Options, Order, OwnLevels, Parts, Piece, Section, Stock, ZipBy};

/// `options` are those that were `given`, with any plan's in its place.
pub(super) fn warn(given: &Options, options: &Options, request: &Request, context: &Context) {
    for option in given.given().filter(|&option| asks_for_something(option, options)) {
        let reason = ignored_by_every_part(option, options, request)
            .or_else(|| {
                overridden_by_every_part(option, options)
                    .filter(|_| given.plan.is_none() || option != OptionId::Preset)
            })
            .or_else(|| unused_by_keys(option, options, request))
            .or_else(|| unused_by_output(option, request))
            .or_else(|| unused_by_page(option, options))
            .or_else(|| unused_by_rounds(option, options, request));
        if let Some(reason) = reason {
            context.warn(match reason.variant() {
                // Beside a code, the page has other controls for these options.
                Some(RequestPhrase::NoCodeNeedsIt) => {
                    RequestWarning::NotNeededByCodes { option: OptionName(option.into()), reason }.at(option)
                }
                _ => Warning::no_effect(option.name(), reason),
            });
        }
    }
    warn_of_no_seed(options, request, context);
    warn_within_parts(given, request, context);
    warn_of_levels(request, context);
    warn_of_words(options, request, context);
}

/// A form sends these options at their defaults too, and that deserves no warning.
fn asks_for_something(option: OptionId, options: &Options) -> bool {
    match option {
        OptionId::PerPage => options.per_page().0 > 1,
        OptionId::KeysPerPage => options.keys_per_page().0 > 1,
        OptionId::Scene => options.scene(),
        OptionId::Reveal => options.reveal(),
        OptionId::Same => options.same != Some(false),
        OptionId::Cover => options.cover(),
        OptionId::Certificate => options.certificate(),
        OptionId::Duplex => options.duplex(),
        OptionId::Booklet => options.booklet(),
        OptionId::PageNumbers => is_on(options.page_numbers),
        OptionId::Order => options.order == Some(Order::Round),
        OptionId::Stock => options.stock != Some(Stock::White),
        _ => true,
    }
}

fn ignored_by_every_part(option: OptionId, options: &Options, request: &Request) -> Option<Message> {
    let reasons = request.parts.iter().map(|part| part.subject.ignores(option, options));
    reasons.collect::<Option<Vec<Message>>>()?.into_iter().next()
}

fn overridden_by_every_part(option: OptionId, options: &Options) -> Option<Message> {
    // With pupils, the job's preset still gives the theme. Its title is the cover's.
    let is_of_the_class = options.pupils.is_some() || options.own_levels() == OwnLevels::Shift;
    let has_other_use = option == OptionId::Title || (option == OptionId::Preset && is_of_the_class);
    let Parts(parts) = options.parts.as_ref().filter(|_| !has_other_use)?;
    let is_overridden = parts.iter().all(|part| part.has(option));
    is_overridden.then(|| RequestPhrase::EachPartHasItsOwn.into())
}

fn unused_by_keys(option: OptionId, options: &Options, request: &Request) -> Option<Message> {
    let keys = request.binding.keys;
    let has_too_many_keys =
        keys_follow_each_page(options) && options.keys_per_page().0 > options.per_page().0;
    let reason = match option {
        OptionId::KeyStyle | OptionId::KeysPerPage if keys == Keys::None => RequestPhrase::NoKeys.into(),
        OptionId::KeysPerPage
            if request.parts.iter().all(|part| part.lists_keys && part.subject.treatment().can_be_listed) =>
        {
            RequestPhrase::ListHasItsPage.into()
        }
        OptionId::KeyStyle
            if request
                .parts
                .iter()
                .all(|part| part.lists_keys && !part.subject.treatment().can_be_listed) =>
        {
            RequestPhrase::TooLongForAList.into()
        }
        OptionId::KeysPerPage if has_too_many_keys => RequestPhrase::KeysFollowEachPage.into(),
        OptionId::Instructions | OptionId::Link if keys == Keys::Only => RequestPhrase::OnlyKeys.into(),
        _ => return None,
    };
    Some(reason)
}

fn unused_by_output(option: OptionId, request: &Request) -> Option<Message> {
    let format = request.output.format;
    Some(match option {
        OptionId::PerPage
        | OptionId::KeysPerPage
        | OptionId::Cover
        | OptionId::Duplex
        | OptionId::Booklet
        | OptionId::PageNumbers
            if format == Format::Zip =>
        {
            RequestPhrase::ZipHoldsFiles.into()
        }
        OptionId::Page if !format.holds_one_page() => {
            RequestPhrase::NotASinglePage { format: format.to_string() }.into()
        }
        OptionId::Dpi if !request.output.makes_png() => RequestPhrase::NotPng.into(),
        OptionId::Width if !request.output.makes_images() => RequestPhrase::NotAnImage.into(),
        OptionId::Tagged if request.output.makes_images() => RequestPhrase::NotPdf.into(),
        OptionId::ZipFormat | OptionId::ZipBy if format != Format::Zip => {
            RequestPhrase::OtherFormat { format: format.to_string() }.into()
        }
        _ => return None,
    })
}

fn unused_by_page(option: OptionId, options: &Options) -> Option<Message> {
    let (is_bare, is_book) = (options.bare(), options.book.is_some());
    Some(match option {
        _ if option.section() == Section::Book && !is_book => RequestPhrase::NotABook.into(),
        OptionId::Cover | OptionId::Duplex if is_book => RequestPhrase::BookHasItsOwn.into(),
        OptionId::PerPage
        | OptionId::KeysPerPage
        | OptionId::Cover
        | OptionId::Duplex
        | OptionId::Booklet
        | OptionId::PageNumbers
        | OptionId::Footer
        | OptionId::Logo
        | OptionId::Link
            if is_bare =>
        {
            RequestPhrase::Bare.into()
        }
        OptionId::Theme | OptionId::StartPicture | OptionId::FinishPicture
            if hides(options, Piece::Pictures) =>
        {
            RequestPhrase::PicturesHidden.into()
        }
        OptionId::Instructions if hides(options, Piece::Instructions) => {
            RequestPhrase::InstructionsHidden.into()
        }
        _ => return None,
    })
}

fn unused_by_rounds(option: OptionId, options: &Options, request: &Request) -> Option<Message> {
    Some(match option {
        OptionId::Order if options.pupils.is_none() => RequestPhrase::NoPupils.into(),
        OptionId::Same if options.same.is_none() => RequestPhrase::NoPupils.into(),
        OptionId::ZipBy if options.zip_by() == ZipBy::Pupil && options.pupils.is_none() => {
            RequestPhrase::NoPupils.into()
        }
        OptionId::Weekday => RequestPhrase::NotAPack.into(),
        OptionId::Skip if options.dates.is_none() => RequestPhrase::NoDates.into(),
        OptionId::Skip if !request.term.calendar.skips_a_day => RequestPhrase::NoDayIsSkipped.into(),
        OptionId::Order if options.codes.is_some() => RequestPhrase::CodesKeepTheirOrder.into(),
        OptionId::Order if !is_by_round(options) => RequestPhrase::BoundByPupil.into(),
        OptionId::RiseTo if (0..request.parts.len()).all(|part| request.rounds_of(part) == 1) => {
            if options.same() && options.pupils.is_none() {
                RequestPhrase::CopiesOfOne
            } else {
                RequestPhrase::OneRound
            }
            .into()
        }
        OptionId::Dates if options.daily.is_some() => RequestPhrase::DailyHasADate.into(),
        _ => return None,
    })
}

fn warn_of_no_seed(options: &Options, request: &Request, context: &Context) {
    let Some(drawn) = request.seed.as_ref().filter(|_| options.seed.is_none()) else { return };
    let warning = if options.book.is_some() {
        RequestWarning::BookWithoutSeed { seed: drawn.into() }
    } else if request.term.is_cut() || request.term.calendar.earlier_rounds > 0 {
        RequestWarning::LaterRunWithoutSeed
    } else {
        return;
    };
    context.warn(warning.at(OptionId::Seed));
}

fn warn_within_parts(options: &Options, request: &Request, context: &Context) {
    let Some(Parts(given)) = options.parts.as_ref().filter(|_| request.is_pack) else { return };
    for (index, (of_part, part)) in given.iter().zip(&request.parts).enumerate() {
        for option in of_part.given() {
            let is_out_of_order = option == OptionId::Weekday && options.book.is_some();
            let reason = is_out_of_order.then(|| RequestPhrase::BookKeepsItsOrder.into());
            if let Some(reason) = reason.or_else(|| part.subject.ignores(option, &of_part.within(options))) {
                context.warn(Warning::no_effect(&format!("parts[{index}].{}", option.name()), reason));
            }
        }
    }
}

fn warn_of_levels(request: &Request, context: &Context) {
    // A reprint takes the same class list as its first printing did.
    let is_reprint = matches!(request.parts[0].subject, Subject::Codes(_));
    if !request.follows_levels() && !is_reprint && request.pupils.iter().any(|pupil| pupil.preset.is_some()) {
        let reason = request.parts[0].subject.treatment().decides_puzzle_alone();
        context.warn(RequestWarning::LevelsUnused { reason }.at(OptionId::Pupils));
    }
}

fn warn_of_words(options: &Options, request: &Request, context: &Context) {
    let part = &request.parts[0];
    if !request.follows_levels()
        && matches!(part.subject, Subject::New(_))
        && request.pupils.iter().any(|pupil| pupil.word.is_some())
    {
        let reason = part.subject.treatment().decides_puzzle_alone();
        context.warn(RequestWarning::WordsUnused { reason }.at(OptionId::Pupils));
    }
    let is_skill = |part: &Part| part.subject.treatment().takes_skills;
    if !request.parts.iter().any(is_skill) && request.pupils.iter().any(|pupil| pupil.skill.is_some()) {
        context.warn(RequestWarning::SkillsUnused.at(OptionId::Pupils));
    }
    let of_parts =
        || options.parts.iter().flat_map(|parts| parts.0.iter()).filter_map(|part| part.skill.as_ref());
    let mut own_skills = request.wanted_pupils().filter_map(|pupil| pupil.skill.as_ref());
    if request.is_pack && own_skills.any(|theirs| !of_parts().any(|skill| skill.is_same_skill(theirs))) {
        context.warn(RequestWarning::SkillInNoPart.at(OptionId::Pupils));
    }
    let count = |list: &Option<Words>| list.as_ref().map(|Words(words)| words.len());
    let lists = [
        (OptionId::WordList, count(&options.word_list), "words"),
        (OptionId::Secret, count(&options.secret), "words"),
        (OptionId::Skill, options.skill.as_ref().map(SkillPhrase::sheets), "sheets of spelling words"),
    ];
    for (field, count, things) in lists.into_iter().filter(|_| !request.is_pack && request.follows_levels()) {
        warn_of_undealt(field, count.unwrap_or(0), things, request, context);
    }
}

fn warn_of_undealt(field: OptionId, count: usize, things: &str, request: &Request, context: &Context) {
    let part = &request.parts[0];
    let dealt = match (request.shares_puzzles, request.pupils.len()) {
        (true, 0) => 1,
        (true, _) | (false, 0) => part.count as usize,
        (false, pupils) => part.count as usize * pupils,
    };
    if dealt < count {
        context.warn(RequestWarning::WordsLeftOver { used: dealt, count, things: things.into() }.at(field));
    }
}
