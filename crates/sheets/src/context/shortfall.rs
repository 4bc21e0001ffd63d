//! How a puzzle falls short of its request.

use std::collections::BTreeSet;

use mazepress_base::error::quoted;
use mazepress_base::warning::{Warning, WarningKind};

/// How a puzzle or a design is less than was asked for. Of many with one kind and field, a job reports the worst.
#[derive(Clone, Debug)]
pub struct Shortfall {
    pub warning: Warning,
    /// More is worse.
    pub(crate) severity: u64,
    /// These promises are missed by it, or by a lesser shortfall that it stands for.
    pub(crate) missed: BTreeSet<&'static str>,
}

impl Shortfall {
    pub fn new(
        kind: WarningKind,
        field: impl Into<String>,
        message: impl Into<String>,
        severity: u64,
    ) -> Self {
        Self { warning: Warning::new(kind, field, message), severity, missed: BTreeSet::new() }
    }

    /// `field` is the option that gave the letters.
    pub(crate) fn rude_word(field: impl Into<String>) -> Self {
        let message =
            "the letters on one sheet's route line up into a rude word; make a new sheet in its place";
        Self::new(WarningKind::RudeWord, field, message, 0)
    }

    /// Gives its warning, with any promise that only other sheets miss.
    pub(crate) fn in_full(&self) -> Warning {
        let mut warning = self.warning.clone();
        let others: Vec<&str> =
            self.missed.iter().copied().filter(|promise| !warning.message().contains(promise)).collect();
        if !others.is_empty() {
            warning.set_message(format!("{}. Other sheets miss: {}", warning.message(), others.join("; ")));
        }
        warning
    }

    /// Says whose sheet it is, if it is one pupil's.
    pub(crate) fn of_pupil(mut self, name: Option<&str>) -> Self {
        if let Some(name) = name {
            self.warning.set_message(format!(
                "the worst case is {}: {}",
                quoted(name),
                self.warning.message()
            ));
        }
        self
    }
}
