//! What a browser calls the file of a job.

use mazepress_base::keyword::Keyword;
use mazepress_render::output::archive::safe_name;
use mazepress_sheets::job::{Job, Particulars};
use mazepress_sheets::spec::Book;
use unicode_normalization::UnicodeNormalization;

use super::words::PageWords;
use crate::headers::encoded;

/// Lists what tells one of a teacher's downloads from the next. The set number also brings a lost sheet back.
fn particulars(job: &Job, words: PageWords) -> Vec<String> {
    let Particulars { book, level, pupil, first_date, has_sheets, set, .. } = job.particulars();
    let book = book.map(|book| match book {
        Book::Cover => words.say("the-cover"),
        _ => words.say("the-inside-pages"),
    });
    let all = [
        book.or(level).map(String::from),
        pupil.map(String::from),
        first_date.map(|date| date.to_string()),
        (!has_sheets && book.is_none()).then(|| words.say("option-keys").into()),
        set,
        job.image_page().filter(|_| job.pages() > 1).map(|page| page.to_string()),
    ];
    all.into_iter().flatten().collect()
}

/// Gives the name in ASCII, and in full for the clients that know RFC 8187. Only the teacher's page has `words`.
pub(super) fn header(disposition: &str, job: &Job, words: Option<PageWords>) -> String {
    let particulars = words.map(|words| particulars(job, words)).unwrap_or_default();
    let file_name = |spelt: fn(&str) -> String| {
        let safe = |text: &String| Some(safe_name(&spelt(text))).filter(|name| !name.is_empty());
        let title = safe(&job.particulars().title.into()).unwrap_or("mazes".into());
        let pieces: Vec<String> = [title].into_iter().chain(particulars.iter().filter_map(safe)).collect();
        format!("{}.{}", pieces.join("-"), job.format().name())
    };
    let (full, plain) =
        (file_name(str::to_owned), file_name(|text| text.nfkd().filter(char::is_ascii).collect()));
    let extended =
        if full == plain { String::new() } else { format!("; filename*=UTF-8''{}", encoded(&full)) };
    format!("{disposition}; filename=\"{plain}\"{extended}")
}
