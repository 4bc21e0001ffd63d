//! Advice for a job that does not fit its page. Each cure is tried first, so that a hint offers only what works.

use mazepress_base::error::{Error, LackOfRoom, Result};
use mazepress_base::geom::MM;
use mazepress_base::statement::Cure;

use crate::messages::PagePhrase;
use crate::page::capitalised;
use crate::request::defaults;
use crate::spec::paper::{Length, Paper};
use crate::spec::value::{Dimensions, PerPage};
use crate::spec::{OptionId, Options, PaperSize, Parts};

/// A hint offers at most this many changes to the page.
const MOST_CURES: usize = 2;
/// Each size that fails suggests a smaller one, up to this many times.
const MOST_SIZES: usize = 4;
/// Few printers can use a narrower margin than this.
const NARROW_MARGIN: Length = Length(5.0 * MM);

/// Says whether a job with these options could be laid out.
type Trial<'a> = &'a dyn Fn(&Options) -> Result<()>;

/// One change to the page.
struct Change {
    cure: Cure,
    field: OptionId,
    advice: String,
    options: Options,
}

/// Lists the changes that might help, the likeliest cause first. Within each group they grow more drastic.
fn cures(options: &Options) -> [Vec<Change>; 6] {
    let cure = |cure, field, advice: String, change: &dyn Fn(&mut Options)| {
        let mut options = options.clone();
        change(&mut options);
        Change { cure, field, advice, options }
    };
    let (margin, Paper(paper)) = (options.margin(), options.paper());
    let to_margin = |smaller: Length| {
        let advice = format!("use a smaller margin, such as {}", smaller.spelling());
        Vec::from_iter((smaller.0 < margin.0).then(|| {
            cure(Cure::SmallerMargin, OptionId::Margin, advice, &|options| options.margin = Some(smaller))
        }))
    };
    let fewer = PerPage::ALL
        .into_iter()
        .rev()
        .filter(|&fewer| options.per_page.is_some_and(|PerPage(given)| fewer < given));
    let fewer = fewer.map(|fewer| {
        cure(
            Cure::FewerOnAPage,
            OptionId::PerPage,
            format!("put fewer on a page, such as {fewer}"),
            &|options| options.per_page = Some(PerPage(fewer)),
        )
    });
    let larger = [PaperSize::A4, PaperSize::A3]
        .into_iter()
        .filter(|&size| Paper::named(size).0.min_side() > paper.min_side());
    let larger = larger.map(|size| {
        cure(Cure::LargerPaper, OptionId::Paper, format!("use larger paper, such as {size}"), &|options| {
            options.paper = Some(Paper::named(size))
        })
    });
    let without = |kind: Cure, field: OptionId, is_on: Option<bool>, unset: fn(&mut Options)| {
        Vec::from_iter(
            defaults::is_on(is_on).then(|| cure(kind, field, format!("leave out {field}"), &unset)),
        )
    };
    [
        to_margin(Options::default().margin()),
        fewer.collect(),
        larger.collect(),
        without(Cure::NoLargePrint, OptionId::LargePrint, options.large_print, |options| {
            options.large_print = None
        }),
        without(Cure::NoBooklet, OptionId::Booklet, options.booklet, |options| options.booklet = None),
        if margin.0 > Options::default().margin().0 { Vec::new() } else { to_margin(NARROW_MARGIN) },
    ]
}

fn with_size(options: &Options, part: Option<usize>, [columns, rows]: [u32; 2]) -> Options {
    let (mut options, size) = (options.clone(), Some(Dimensions { columns, rows }));
    match part.zip(options.parts.as_ref()) {
        Some((index, Parts(parts))) => {
            let mut parts = parts.to_vec();
            parts[index].size = size;
            options.parts = Some(Parts(parts.into()));
        }
        None => options.size = size,
    }
    options
}

/// Finds a size that fits. There is none for a maze whose size no option decides, such as a daily.
fn size_that_fits(options: &Options, lack: LackOfRoom, trial: Trial<'_>) -> Option<[u32; 2]> {
    let mut size = lack.size?;
    for _ in 0..MOST_SIZES {
        let Err(error) = trial(&with_size(options, lack.part, size)) else { return Some(size) };
        let next = error.lack()?;
        if next.part.is_some() && next.part != lack.part {
            return Some(size);
        }
        size = next.size.filter(|&smaller| smaller != size)?;
    }
    None
}

/// Gives any other error back as it is.
pub(super) fn advised(error: Error, options: &Options, trial: Trial<'_>) -> Error {
    let Some(lack) = error.lack() else { return error };
    let size = size_that_fits(options, lack, trial);
    if lack.is_past_limit {
        let Some([columns, rows]) = size.filter(|&size| Some(size) != lack.size) else { return error };
        let (largest, size) = (error.hint().unwrap_or_default().to_owned(), format!("{columns}x{rows}"));
        return error.with_hint(PagePhrase::TakesLargerPaper { largest, size });
    }
    let working = cures(options)
        .into_iter()
        .filter_map(|group| group.into_iter().find(|cure| trial(&cure.options).is_ok()));
    let working: Vec<Change> = working.take(MOST_CURES).collect();
    let changes = working.iter().map(|change| change.advice.as_str()).collect::<Vec<_>>().join(", or ");
    let error =
        if working.is_empty() { error } else { error.cured_by(working.iter().map(|change| change.cure)) };
    match (size.map(|[columns, rows]| format!("{columns}x{rows}")), working.first()) {
        (Some(size), Some(_)) => error.with_hint(PagePhrase::SizeOrChanges { size, changes }),
        (Some(size), None) => error.with_hint(PagePhrase::SizeOrPaper { size }),
        (None, Some(first)) => {
            let changes = capitalised(&changes);
            let blames_margin = error.field() == Some(OptionId::Margin.name());
            if blames_margin && working.iter().all(|change| change.cure != Cure::SmallerMargin) {
                return error.with_hint(PagePhrase::MarginIsNotEnough { changes });
            }
            let error = error.with_hint(PagePhrase::Changes { changes });
            if blames_margin { error } else { error.blaming(first.field.name()) }
        }
        (None, None) => error,
    }
}
