//! Where output goes. A file appears, or is replaced, only once the new one is whole.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, Once, PoisonError};
use std::time::Duration;

use mazepress_base::error::{Error, ErrorCode, Result};
use mazepress_base::keyword::Keyword;
use mazepress_sheets::spec::{Format, OptionId};
use signal_hook::{consts, flag};
use tempfile::TempPath;

use super::console::{say, shown};
use crate::cli::messages::{CommandError, CommandPhrase};

/// What a shell reports for a program that was interrupted.
const INTERRUPTED: i32 = 130;
/// Windows has no way to wait for a signal, so a thread looks for one this often.
const SIGNAL_PAUSE: Duration = Duration::from_millis(20);

/// The file being written, which an interrupt removes.
static UNFINISHED: Mutex<Option<TempPath>> = Mutex::new(None);

pub(super) enum Destination {
    StandardOutput,
    Path(PathBuf),
    /// `mazes.pdf` in a folder, or the next such name that is free.
    Unnamed(PathBuf),
}

fn is_device(path: &Path) -> bool {
    // `/dev/stdout` may lead to an ordinary file, which the shell is holding open.
    let is_descriptor =
        ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"].iter().any(|start| path.starts_with(start));
    is_descriptor || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

fn remove_unfinished_file_on_interrupt() {
    static ONCE: Once = Once::new();
    let clean_up = || {
        let mut unfinished = UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner);
        say(if unfinished.take().is_some() {
            "\nerror: interrupted; no file was written or changed"
        } else {
            "\nerror: interrupted"
        });
        std::process::exit(INTERRUPTED);
    };
    ONCE.call_once(|| {
        let is_asked = Arc::new(AtomicBool::new(false));
        // nohup takes the terminal away, and the job is then meant to outlive a hang-up.
        #[cfg(unix)]
        if io::stderr().is_terminal() || io::stdout().is_terminal() {
            _ = flag::register(consts::SIGHUP, is_asked.clone());
        }
        [consts::SIGINT, consts::SIGTERM]
            .into_iter()
            .for_each(|signal| _ = flag::register(signal, is_asked.clone()));
        std::thread::spawn(move || {
            while !is_asked.load(Relaxed) {
                std::thread::sleep(SIGNAL_PAUSE);
            }
            clean_up()
        });
    });
}

/// Writes a hidden file in `folder`, and has `keep` give it its name.
fn write_beside(
    folder: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
    keep: impl FnOnce(TempPath) -> Result<PathBuf>,
) -> Result<PathBuf> {
    remove_unfinished_file_on_interrupt();
    let lock = || UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner);
    let mut file = {
        let mut unfinished = lock();
        let create = |path: &Path| File::create_new(path);
        let (file, path) =
            tempfile::Builder::new().prefix(".mazepress-").make_in(folder, create)?.into_parts();
        *unfinished = Some(path);
        file
    };
    let written = write(&mut file);
    drop(file);
    let mut unfinished = lock();
    let path = unfinished.take().ok_or_else(Error::cancelled)?;
    written?;
    keep(path)
}

/// Windows replaces no file that a viewer holds. It then says only that access is denied, so the file itself is asked.
#[cfg(windows)]
fn is_open_elsewhere(path: &Path) -> bool {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARING_VIOLATION: i32 = 32;
    File::options()
        .read(true)
        .share_mode(0)
        .open(path)
        .is_err_and(|cause| cause.raw_os_error() == Some(SHARING_VIOLATION))
}

#[cfg(not(windows))]
fn is_open_elsewhere(_: &Path) -> bool {
    false
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    // Through a link, it is the file linked to that is replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&target).ok();
    if old.as_ref().is_some_and(|old| old.is_dir())
        || path.to_string_lossy().ends_with(std::path::is_separator)
    {
        return Err(CommandError::IsAFolder.at("output"));
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only").into());
    }
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        return Err(CommandError::NoFolder.into());
    }
    let keep = |new: TempPath| {
        old.map_or(Ok(()), |old| fs::set_permissions(&new, old.permissions()))?;
        match new.persist(&target) {
            Ok(()) => Ok(target.clone()),
            Err(_) if is_open_elsewhere(&target) => Err(CommandError::OpenElsewhere.into()),
            Err(failure) => Err(failure.error.into()),
        }
    };
    write_beside(folder, write, keep).map(drop)
}

fn keep_under_free_name(mut new: TempPath, folder: &Path, format: Format) -> Result<PathBuf> {
    let mut number = 1;
    loop {
        let path = folder.join(format!(
            "mazes{}.{}",
            if number == 1 { String::new() } else { format!("-{number}") },
            format.name()
        ));
        match new.persist_noclobber(&path) {
            Ok(()) => return Ok(path),
            Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => {
                (new, number) = (failure.path, number + 1)
            }
            Err(failure) => return Err(failure.error.into()),
        }
    }
}

impl Destination {
    pub(super) fn new(output: Option<&PathBuf>, inputs: &[PathBuf]) -> Result<Self> {
        let Some(path) = output else { return Ok(Self::Unnamed(PathBuf::new())) };
        if path == Path::new("-") {
            return Ok(Self::StandardOutput);
        }
        let is_input = |real: PathBuf| {
            inputs.iter().any(|input| fs::canonicalize(input).is_ok_and(|input| input == real))
        };
        if !is_device(path) && fs::canonicalize(path).is_ok_and(is_input) {
            return Err(CommandError::OutputIsAnInput { path: shown(path) }.at("output"));
        }
        Ok(Self::Path(path.clone()))
    }

    /// The format that the file's ending asks for. `flag` is the one that `--format` gave.
    pub(super) fn format(&self, flag: Option<Format>) -> Result<Option<Format>> {
        let Self::Path(path) = self else { return Ok(flag) };
        let Some(ending) = path.extension().map(|ending| ending.to_string_lossy()) else { return Ok(flag) };
        match (Format::parse(&ending), flag) {
            (Ok(format), Some(flag)) if format != flag => Err(CommandError::FormatOfAnotherEnding {
                format: flag.name().into(),
                ending: format.name().into(),
            }
            .at(OptionId::Format)),
            (Ok(format), _) => Ok(Some(format)),
            (Err(_), _) if flag.is_some() || is_device(path) => Ok(flag),
            (Err(_), _) => Err(CommandError::UnknownEnding { path: shown(path) }.at("output")),
        }
    }

    /// Gives the name of what was written.
    pub(super) fn write(
        &self,
        format: Format,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<String> {
        let (name, outcome) = match self {
            Self::StandardOutput
                if io::stdout().is_terminal() && !matches!(format, Format::Json | Format::Svg) =>
            {
                return Err(CommandError::WouldGarble { format: format.name().into() }.at("output"));
            }
            Self::StandardOutput => ("standard output".to_owned(), write(&mut io::stdout().lock())),
            Self::Path(path) if is_device(path) => (
                shown(path),
                File::options()
                    .append(true)
                    .open(path)
                    .map_err(Error::from)
                    .and_then(|mut device| write(&mut device)),
            ),
            Self::Path(path) => (shown(path), replace(path, write)),
            Self::Unnamed(folder) => match write_beside(&Path::new(".").join(folder), write, |new| {
                keep_under_free_name(new, folder, format)
            }) {
                Ok(path) => (shown(&path), Ok(())),
                Err(error) => (format!("mazes.{}", format.name()), Err(error)),
            },
        };
        match outcome {
            Ok(()) => Ok(name),
            Err(error) if error.is(ErrorCode::Io) => {
                let error = error.within(format!("{name} cannot be written"));
                Err(if error.hint().is_some() { error } else { error.with_hint(CommandPhrase::CheckTheDisk) })
            }
            Err(error) if error.field() == Some("output") => Err(error.within(name)),
            Err(error) => Err(error),
        }
    }
}
