//! The words on a list of answers.

use mazepress_base::error::Result;
use mazepress_render::draw::Canvas;

use super::wording::DOT;
use super::{Document, Puzzles};
use crate::locale::Phrase;
use crate::page::{KeyList, Placeholders};
use crate::plan::SheetId;

/// Gives what all the sheets have, if that is one thing.
fn common(sheets: &[SheetId], text: impl Fn(SheetId) -> Option<String>) -> Option<String> {
    let first = text(sheets[0]);
    sheets.iter().all(|&sheet| text(sheet) == first).then_some(first)?
}

impl Document {
    /// What all the rows have in common is in the heading, and the rest is in each row.
    pub(super) fn draw_key_list(&self, sheets: &[SheetId], puzzles: &Puzzles) -> Result<Canvas> {
        let (plan, setup) = (&self.plan, &self.setup);
        let wording = |sheet: SheetId| self.wording_of(plan.sheets[sheet].part);
        let name = |sheet| {
            Some(format!("\u{2068}{}\u{2069}", plan.printed_name(sheet).and(plan.shown_name(sheet))?))
        };
        let round = |sheet| wording(sheet).round(plan.sheets[sheet].round);
        let day = |sheet| wording(sheet).placeholders(sheet).date;
        let title =
            |sheet| (!setup.is_book).then(|| Placeholders::left_out_of(&wording(sheet).title(sheet), None));
        let is_one_pile = self.is_of_a_class;
        let owner = |sheet: SheetId| {
            let number = plan.sheets[sheet].number;
            let own = if is_one_pile { name(sheet) } else { wording(sheet).date(sheet) };
            let unnamed = if setup.is_book { Phrase::Solution } else { Phrase::Sheet };
            own.map_or_else(|| setup.numbered(unnamed, number), |own| format!("{number}. {own}"))
        };
        let row = |&sheet: &SheetId| {
            Ok((owner(sheet), puzzles[&plan.sheets[sheet].puzzle].content.brief(plan.cast_on(sheet))?))
        };
        let joined = |pieces: &[Option<String>]| {
            Vec::from_iter(pieces.iter().flatten().filter(|piece| !piece.is_empty()).cloned()).join(DOT)
        };
        let heading = setup.say(if setup.is_book { Phrase::Solutions } else { Phrase::Keys }).to_owned();
        let one_pupil = name(sheets[0]).filter(|_| !is_one_pile && !setup.is_book);
        let footer = setup.footer.as_deref().map(|footer| Placeholders::left_out_of(footer, None));
        let mut rows: Vec<_> = sheets.iter().map(row).collect::<Result<_>>()?;
        let is_alike = rows.len() > 1
            && rows.iter().all(|(_, brief)| !brief.has_questions && brief.answers == rows[0].1.answers);
        let answers =
            rows.iter_mut().filter(|_| is_alike).filter_map(|(_, brief)| brief.answers.take()).last();
        let list = KeyList {
            setup,
            title: joined(&[Some(heading), common(sheets, day), one_pupil]),
            subtitle: joined(&[common(sheets, round), common(sheets, title), answers.map(|(list, _)| list)]),
            foot: joined(&[setup.set_label(), footer]),
            rows,
        };
        list.draw()
    }
}
