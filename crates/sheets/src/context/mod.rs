//! What every stage of a job shares: its settings, its warnings, and the boards that it has cut.

mod settings;
mod shortfall;

use std::sync::{Mutex, PoisonError};

use mazepress_base::warning::Warning;
use mazepress_mazes::boards::Boards;
pub use settings::Settings;
pub(crate) use shortfall::Shortfall;

pub struct Context {
    pub settings: Settings,
    warnings: Mutex<Vec<Shortfall>>,
    pub(crate) boards: Boards,
}

impl Context {
    pub fn new(settings: &Settings) -> Self {
        Self {
            settings: settings.clone(),
            warnings: Mutex::default(),
            boards: Boards::new(settings.limits.cells),
        }
    }

    /// A job keeps only its first warning of each kind for each field.
    pub fn warn(&self, warning: Warning) {
        self.fall_short(Shortfall::new(warning, 0));
    }

    /// A worse shortfall replaces the one that is kept. Its words break a tie, since threads come in no fixed order.
    pub(crate) fn fall_short(&self, new: Shortfall) {
        let mut kept = self.warnings.lock().unwrap_or_else(PoisonError::into_inner);
        let topic = (new.warning.kind(), new.warning.field());
        match kept.iter_mut().find(|known| (known.warning.kind(), known.warning.field()) == topic) {
            None => kept.push(new),
            Some(known) => {
                known.all_missed.extend(&new.all_missed);
                if new.severity > 0
                    && (new.severity, known.warning.message()) > (known.severity, new.warning.message())
                {
                    *known = Shortfall { all_missed: std::mem::take(&mut known.all_missed), ..new };
                }
            }
        }
    }

    /// The warnings are sorted, since threads find them in no fixed order.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = self
            .warnings
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .iter()
            .map(Shortfall::in_full)
            .collect::<Vec<_>>();
        warnings.sort_by(|a, b| (a.code(), a.field()).cmp(&(b.code(), b.field())));
        warnings
    }
}

#[cfg(test)]
mod tests {
    use mazepress_base::limits::Limits;
    use mazepress_base::warning::WarningKind;

    use super::*;

    #[test]
    fn the_first_warning_of_a_kind_and_field_is_kept_and_all_are_sorted() {
        let context = Context::new(&crate::context::Settings::new());
        context.warn(Warning::new(WarningKind::SmallShape, "size", String::from("first")));
        context.warn(Warning::new(WarningKind::SmallShape, "size", String::from("second")));
        context.warn(Warning::new(WarningKind::NoEffect, "size", String::from("another kind")));
        context.warn(Warning::new(WarningKind::NoEffect, "dpi", String::from("another field")));
        let messages: Vec<String> = context.warnings().iter().map(Warning::to_string).collect();
        assert_eq!(messages, ["another field", "another kind", "first"]);
    }

    #[test]
    fn a_limit_cannot_be_raised() {
        let mut limits = Limits::default();
        limits.cells = 1 << 20;
        let error = Settings::new().set_limits(limits).unwrap_err();
        assert_eq!(error.field(), Some("limits.cells"));
    }
}
