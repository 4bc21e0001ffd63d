//! What the program says, and where it says it.

use std::io::{self, Write};
use std::path::Path;

use mazepress_base::error::Result;
use mazepress_base::message::Entrance;
use mazepress_base::warning::Warning;

/// Writes a line on standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub(super) fn say(line: impl std::fmt::Display) {
    _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

pub(super) fn warn(warnings: &[Warning]) {
    warnings.iter().for_each(|warning| say(format_args!("warning: {}", warning.prose(Entrance::Terminal))));
}

/// Writes data on standard output.
pub(super) fn emit(data: impl AsRef<[u8]>) -> Result<()> {
    let mut out = io::stdout().lock();
    Ok(out.write_all(data.as_ref()).and_then(|()| out.flush())?)
}

pub(super) fn counted(count: impl Into<u64>, one: &str, many: &str) -> String {
    let count = count.into();
    format!("{count} {}", if count == 1 { one } else { many })
}

/// Gives a path with nothing in it that a terminal would obey.
pub(super) fn shown(path: &Path) -> String {
    path.to_string_lossy()
        .chars()
        .map(|c| if c.is_control() { c.escape_default().to_string() } else { c.to_string() })
        .collect()
}
