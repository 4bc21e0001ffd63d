//! What a browser calls the file of a job.

use unicode_normalization::UnicodeNormalization;

use super::sheets::encoded;
use super::words::PageWords;
use crate::Job;
use crate::keyword::Keyword;
use crate::locale::Phrase;
use crate::output::archive::safe_name;
use crate::plan::SheetId;
use crate::spec::Book;

/// Gives what all of some things have, if that is one thing.
fn common<T: PartialEq>(mut things: impl Iterator<Item = Option<T>>) -> Option<T> {
    let first = things.next()?;
    things.all(|own| own == first).then_some(first)?
}

/// Lists what tells one of a teacher's downloads from the next. The set number also brings a lost sheet back.
fn particulars(job: &Job, words: PageWords) -> Vec<String> {
    let (document, plan) = (&job.document, &job.document.plan);
    let book = document.book.map(|book| match book {
        Book::Interior => words.say("The inside pages"),
        Book::Cover => words.say("The cover"),
    });
    let level = common(plan.puzzles.indices().map(|puzzle| plan.design_of(puzzle).preset.as_deref()));
    let has_sheets = document.pagination.sheet_places.iter().any(Option::is_some);
    let pupil = common(plan.sheets.indices().map(|sheet| plan.shown_name(sheet)));
    let page = job.output.format.holds_one_page() && job.pages() > 1;
    let all = [
        book.or(level.map(|level| document.setup.language.level(level))).map(String::from),
        pupil.filter(|_| plan.term.is_wanted.is_some()).map(String::from),
        plan.sheets.first().and_then(|_| plan.date_on(SheetId::new(0))).map(|date| date.to_string()),
        (!has_sheets && book.is_none()).then(|| words.say("Answer keys").into()),
        job.seed().map(|seed| format!("{} {seed}", document.setup.say(Phrase::Set))),
        page.then(|| job.output.page.to_string()),
    ];
    all.into_iter().flatten().collect()
}

/// Gives the name in ASCII, and in full for the clients that know RFC 8187. Only the teacher's page has `words`.
pub(super) fn header(disposition: &str, job: &Job, words: Option<PageWords>) -> String {
    let particulars = words.map(|words| particulars(job, words)).unwrap_or_default();
    let file_name = |spelt: fn(&str) -> String| {
        let safe = |text: &String| Some(safe_name(&spelt(text))).filter(|name| !name.is_empty());
        let title = safe(&job.document.title).unwrap_or("mazes".into());
        let pieces: Vec<String> = [title].into_iter().chain(particulars.iter().filter_map(safe)).collect();
        format!("{}.{}", pieces.join("-"), job.output.format.name())
    };
    let (full, plain) =
        (file_name(str::to_owned), file_name(|text| text.nfkd().filter(char::is_ascii).collect()));
    let extended =
        if full == plain { String::new() } else { format!("; filename*=UTF-8''{}", encoded(&full)) };
    format!("{disposition}; filename=\"{plain}\"{extended}")
}
