//! The words round each sheet and key: titles, numbers, rounds, dates and owners.

use mazepress_render::draw::Spoken;

use super::Pagination;
use crate::figure::KeyStyle;
use crate::locale::Phrase;
use crate::page::{Entry, KeyMarks, Placeholders, Setup, Side, capitalised};
use crate::plan::{Plan, PuzzleId, Sheet, SheetId};

/// The pieces of a label have this between them.
pub(super) const DOT: &str = " · ";

#[derive(Clone, Copy)]
pub(crate) struct Wording<'a> {
    pub(super) plan: &'a Plan,
    pub(super) setup: &'a Setup,
}

impl<'a> Wording<'a> {
    /// Lists the user's texts that may hold placeholders, each with its option.
    pub(super) fn own_texts(self) -> impl Iterator<Item = (&'static str, &'a str)> {
        let titles = self.plan.parts.iter().map(|part| ("title", &part.title));
        let others = [("instructions", &self.setup.instructions), ("footer", &self.setup.footer)];
        titles.chain(others).filter_map(|(option, text)| Some((option, text.as_deref()?)))
    }

    pub(super) fn has_placeholders(self) -> bool {
        self.own_texts().any(|(_, text)| text.contains('{'))
    }

    pub(super) fn placeholders(self, sheet: SheetId) -> Placeholders {
        let Sheet { puzzle, round, .. } = self.plan.sheets[sheet];
        let date = self.plan.day_of(puzzle).or(self.plan.date_on(sheet));
        Placeholders {
            round: round.to_string(),
            name: self.plan.printed_name(sheet).map(String::from),
            date: date.map(|date| self.setup.words().weekday_and_date(date)),
        }
    }

    fn own_title(self, sheet: SheetId) -> Option<&'a str> {
        let Sheet { puzzle, part, .. } = self.plan.sheets[sheet];
        let own = self.plan.parts[part].title.as_deref();
        own.filter(|_| !self.plan.titles_of(puzzle, self.setup.words()).overrules_job)
    }

    /// Gives a sheet's title with its placeholders still in it. In a book, every title holds the maze's number.
    pub(super) fn title(self, sheet: SheetId) -> String {
        let (plan, words) = (self.plan, self.setup.words());
        let puzzle = plan.sheets[sheet].puzzle;
        if let Some(own) = self.own_title(sheet) {
            return own.into();
        }
        let of_story = || plan.cast_on(sheet).title.and_then(|tale| words.title(tale)).map(String::from);
        let usual = plan.titles_of(puzzle, words).sheet.or_else(of_story);
        let escaped = |title: String| if self.fills() { title.replace('{', "{{") } else { title };
        match (usual.map(escaped), self.setup.is_book) {
            (Some(title), true) if !self.setup.is_classic || plan.cast_on(sheet).title.is_none() => {
                format!("{{n}}. {title}")
            }
            (_, true) => format!("{} {{n}}", words.say(Phrase::Maze)),
            (title, false) => title.unwrap_or_else(|| words.say(Phrase::Maze).into()),
        }
    }

    /// A title of the user's is in the job's language, whatever the sheet's is.
    fn title_spoken(self, sheet: SheetId, title: &str) -> Spoken {
        if self.own_title(sheet).is_some() {
            return None;
        }
        self.setup.spoken_in(title.trim_start_matches("{n}. "))
    }

    /// Whether the sheets' texts are filled in.
    pub(super) fn fills(self) -> bool {
        self.setup.is_book || self.has_placeholders()
    }

    /// A key that several sheets share has no number of its own.
    pub(super) fn key_title(self, number: Option<u32>) -> String {
        let phrase = match self.setup.key_style {
            KeyStyle::Hint => Phrase::Hint,
            _ if self.setup.is_book => Phrase::Solution,
            _ => Phrase::Key,
        };
        number.map_or_else(|| self.setup.say(phrase).into(), |number| self.setup.numbered(phrase, number))
    }

    /// Where a class has several rounds, each sheet says which it is in.
    pub(super) fn round(self, round: u32) -> Option<String> {
        let has_rounds = !self.plan.pupils.is_empty() && self.plan.last_round > 1 && !self.setup.is_book;
        has_rounds.then(|| self.setup.numbered(Phrase::Round, round))
    }

    /// A daily's date is written as it is typed, so that it can be asked for again.
    pub(super) fn date(self, sheet: SheetId) -> Option<String> {
        let day = self.plan.day_of(self.plan.sheets[sheet].puzzle);
        day.map(|day| day.to_string()).or_else(|| Some(self.setup.words().date(self.plan.date_on(sheet)?)))
    }

    /// Says which sheets a shared key serves: a class's by their round and level, and copies by their numbers.
    pub(crate) fn sharers(self, puzzle: PuzzleId) -> Option<String> {
        let (plan, planned) = (self.plan, &self.plan.puzzles[puzzle]);
        // A level with one pupil is labelled like the others.
        let is_shared =
            |first: &Sheet| planned.sheet_count > 1 || (plan.has_shared_puzzles && first.pupil.is_some());
        let first = Some(plan.sheets[planned.first_sheet]).filter(is_shared)?;
        if first.pupil.is_none() {
            let last = first.number + planned.sheet_count - 1;
            return Some(format!("{}–{last}", self.setup.numbered(Phrase::Sheet, first.number)));
        }
        let level =
            plan.design_of(puzzle).preset.as_deref().map(|name| capitalised(self.setup.language.level(name)));
        let pieces =
            [Some(self.setup.numbered(Phrase::Round, first.round)), level, self.date(planned.first_sheet)];
        Some(pieces.into_iter().flatten().collect::<Vec<_>>().join(DOT))
    }

    pub(super) fn cross_reference(self, solution_page: u32) -> String {
        self.setup.say(Phrase::SolutionOnPage).replace('#', &solution_page.to_string())
    }

    /// The caller fills in the code, the marks, the slot and the page.
    pub(super) fn entry(self, side: Side, sheet: SheetId, pagination: &Pagination) -> Entry<'a> {
        let own = self.plan.language_on(sheet).filter(|_| side == Side::Sheet);
        let setup = self.setup.speaking(own.unwrap_or(self.setup.language));
        let entry = Wording { setup: &setup, ..self }.unnamed_entry(side, sheet, pagination);
        Entry { name: self.plan.printed_name(sheet), ..entry }
    }

    fn unnamed_entry(self, side: Side, sheet: SheetId, pagination: &Pagination) -> Entry<'static> {
        let (plan, Sheet { puzzle, number, round, pupil, .. }) = (self.plan, self.plan.sheets[sheet]);
        let sharers = self.sharers(puzzle).filter(|_| side == Side::Key);
        let is_of_a_class = sharers.is_some() && pupil.is_some();
        let mut placeholders = self.fills().then(|| self.placeholders(sheet));
        // A key that a class shares belongs to no one child.
        placeholders.iter_mut().filter(|_| is_of_a_class).for_each(|sheet| sheet.name = None);
        let label = if self.setup.is_book {
            let solution = pagination.key_places[puzzle].filter(|_| side == Side::Sheet);
            pagination.page_number(solution).map(|page| self.cross_reference(page))
        } else {
            (!is_of_a_class).then(|| self.setup.numbered(Phrase::Sheet, number))
        };
        let (title, name, date) = (self.title(sheet), plan.printed_name(sheet), self.date(sheet));
        Entry {
            title_spoken: self.title_spoken(sheet, &title),
            title: placeholders.as_ref().map(|known| known.fill(&title)).unwrap_or(title),
            key_title: self.key_title(Some(number).filter(|_| sharers.is_none())),
            owner: sharers.or_else(|| name.map(String::from)).or_else(|| date.clone()),
            language: self.setup.language,
            name: None,
            date,
            label,
            round: self.round(round).filter(|_| !is_of_a_class),
            set: (side == Side::Key).then(|| self.setup.set_label()).flatten(),
            placeholders,
            cast: plan.cast_on(sheet),
            level: plan.design_of(puzzle).level,
            code: None,
            marks: KeyMarks::default(),
            slot: 0,
            page: 0,
        }
    }
}
