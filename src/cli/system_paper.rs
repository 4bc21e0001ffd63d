//! The paper that this system prints on, where it says.

use mazepress_sheets::spec::Format;
use mazepress_sheets::spec::paper::uses_letter;

use super::console::say;
use crate::Spec;

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.trim().is_empty())
}

/// Gives the region of a locale such as `en_US.UTF-8` or `en-US`.
fn region() -> Option<String> {
    let locale = ["LC_ALL", "LC_PAPER", "LANG"].into_iter().find_map(variable);
    #[cfg(windows)]
    let locale = locale.or_else(sys_locale::get_locale);
    Some(locale?.split(['.', '@']).next()?.rsplit_once(['_', '-'])?.1.into())
}

/// libpaper's variable decides, or else the locale, or else libpaper's file.
fn is_letter() -> bool {
    let names_letter = |text: String| text.lines().any(|line| line.trim().eq_ignore_ascii_case("letter"));
    let file =
        || std::fs::read_to_string(variable("PAPERCONF").unwrap_or_else(|| "/etc/papersize".into())).ok();
    let said =
        variable("PAPERSIZE").map(names_letter).or_else(|| region().map(|region| uses_letter(&region)));
    said.unwrap_or_else(|| file().is_some_and(names_letter))
}

/// The default is A4 everywhere, so that a request gives the same bytes on any machine.
pub(super) fn warn_if_letter(spec: &Spec) {
    if spec.options().paper.is_none() && spec.options().format != Some(Format::Json) && is_letter() {
        say(
            "warning: these pages are A4, but this system's paper is Letter, which would cut off the footer and the code; \
             add --paper letter, or set MAZEPRESS_PAPER=letter",
        );
    }
}
