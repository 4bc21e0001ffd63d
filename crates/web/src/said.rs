//! Errors and warnings as the page says them: in its own language, and of its own controls.

use mazepress_base::error::{Error, ErrorCode, ErrorKind};
use mazepress_base::message::{Argument, Message, PageText};
use mazepress_base::statement::Statement;
use mazepress_base::warning::Warning;
use mazepress_sheets::spec::Preset;
use serde::Serialize;

use crate::words::PageWords;

/// A message for a teacher.
#[derive(Serialize)]
pub(crate) struct Said {
    pub(crate) message: String,
    /// It belongs beside the control for this field, such as `size` or `pupils[3].name`.
    field: Option<String>,
    code: String,
}

impl Said {
    pub(crate) fn option(&self) -> Option<&str> {
        self.field.as_deref().map(option_of)
    }
}

fn option_of(field: &str) -> &str {
    field.split(['[', '.']).next().unwrap_or_default()
}

impl PageWords {
    fn tell(self, id: &str) -> &'static str {
        self.language.message_words().text(id)
    }

    fn argument(self, argument: Argument) -> String {
        match argument {
            Argument::Text(text) => text,
            Argument::Number(number) => {
                ((number * 10.0).round() / 10.0).to_string().replace('.', self.tell("decimal-mark"))
            }
            Argument::Level(name) => match Preset::named(&name) {
                Ok(preset) => self.ages(&preset.name).into(),
                Err(_) => self.label(&name.replace(' ', "_")).map_or(name, String::from),
            },
            Argument::Control(field) => self.label(option_of(&field)).map_or(field, String::from),
            Argument::Nested(text) => text.map(|text| self.filled(text)).unwrap_or_default(),
        }
    }

    fn filled(self, PageText { id, arguments }: PageText) -> String {
        let arguments = arguments.into_iter().map(|(name, argument)| (name, self.argument(argument).into()));
        self.language.message_words().filled(id, arguments).trim().into()
    }

    pub(crate) fn of_message(self, message: &Message) -> Option<String> {
        message.page_text().map(|text| self.filled(text))
    }

    /// Puts a message's words between where it applies and what would help.
    fn in_full(self, statement: &Statement, words: String) -> String {
        let cures = Vec::from_iter(statement.cures.iter().filter_map(|&cure| self.of_message(&cure.into())));
        let listed = self.language.list_of_phrases(&Vec::from_iter(cures.iter().map(String::as_str)));
        let help = (!cures.is_empty())
            .then(|| self.language.message_words().filled("what-would-help", [("cures", listed.into())]));
        let places = statement.places.iter().filter_map(|place| self.of_message(place));
        let advice = statement.advice.as_ref().and_then(|advice| self.of_message(advice));
        let joined = |first: String, second: String| {
            self.language
                .message_words()
                .filled("one-after-another", [("first", first.into()), ("second", second.into())])
        };
        places.chain([words]).chain(advice).chain(help).reduce(joined).unwrap_or_default()
    }

    /// An empty control is blamed only by an error that asks for it to be filled in.
    pub(crate) fn of_error(self, error: &Error, is_filled_in: impl Fn(&str) -> bool) -> Said {
        let statement = error.statement();
        let usual = if error.kind() == ErrorKind::Request { "cannot-be-used" } else { "went-wrong" };
        let words = self.of_message(&statement.message).unwrap_or_else(|| self.tell(usual).into());
        let asks = error.is(ErrorCode::Needed) || error.is(ErrorCode::MissingShape);
        let mut suspects =
            error.field().into_iter().chain(statement.cures.iter().filter_map(|cure| cure.option()));
        let field = suspects.find(|field| asks || is_filled_in(option_of(field)));
        Said {
            message: self.in_full(statement, words),
            field: field.map(String::from),
            code: error.code().into(),
        }
    }

    /// Leaves out repeats, and what only a program needs to know.
    pub(crate) fn of_warnings(self, warnings: &[Warning]) -> Vec<Said> {
        let mut notes: Vec<Said> = Vec::new();
        for warning in warnings {
            let statement = warning.statement();
            let message = self.of_message(&statement.message).map(|words| self.in_full(statement, words));
            if let Some(message) = message.filter(|message| notes.iter().all(|note| note.message != *message))
            {
                notes.push(Said { message, field: None, code: warning.code().into() });
            }
        }
        notes
    }
}
