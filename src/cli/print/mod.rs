//! `print` and `printers`.

mod direct;
mod queue;
mod ticket;

use std::fs::File;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::time::Duration;

use clap::ArgMatches;
pub(super) use queue::list_queues;
use ticket::Ticket;

use super::destination::Destination;
use super::request::{Request, given, shown};
use super::{emit, make, say, warn};
use crate::Job;
use crate::error::{Error, Result};
use crate::sheet::paper::Paper;
use crate::spec::Format;
use crate::spec::value::{Whole, optional};

/// A printer's logs keep this, so it is never a title or a pupil's name.
const JOB_NAME: &str = "mazepress";
/// How long a printer that is away is waited for.
const PATIENCE: Duration = Duration::from_secs(10);
const POLL_INTERVAL: Duration = Duration::from_millis(500);

/// Something that takes print jobs.
trait Printer {
    fn name(&self) -> &str;

    fn default_paper(&self) -> Option<Paper>;

    /// Hands the document over at most once, and gives the job's id.
    fn submit(&self, document: &File, ticket: &Ticket) -> Result<String>;

    /// `None` once the job has been printed, or else what it is doing. A job that ends badly is an error.
    fn progress(&self, id: &str) -> Result<Option<String>>;
}

fn failure(message: impl Into<String>, hint: &str) -> Error {
    Error::system("printer", message).with_hint(hint)
}

/// What a printer said, with nothing in it that a terminal would obey.
fn printable(text: &str) -> String {
    text.split(char::is_control)
        .filter(|piece| !piece.trim().is_empty())
        .collect::<Vec<_>>()
        .join(" ")
        .chars()
        .take(300)
        .collect()
}

enum Target {
    Address(direct::Address),
    Queue(Option<String>),
}

impl Target {
    fn new(matches: &ArgMatches) -> Result<Self> {
        let trusted = matches.get_flag("trust_printer");
        let target =
            match given::<String>(matches, "printer").map(|text| text.trim()).filter(|text| !text.is_empty())
            {
                Some(text) if text.contains("://") => direct::Address::new(text, trusted).map(Self::Address),
                name => name.map(queue::checked_name).transpose().map(Self::Queue),
            };
        if trusted && !matches!(&target, Ok(Self::Address(address)) if address.is_encrypted()) {
            say("warning: --trust-printer has no effect: only an ipps:// printer has a certificate");
        }
        target.map_err(|error| error.at("printer"))
    }

    fn reach(self) -> Result<Box<dyn Printer>> {
        Ok(match self {
            Self::Address(address) => Box::new(address.reach()?),
            Self::Queue(name) => Box::new(queue::Queue::reach(name)?),
        })
    }
}

pub(super) fn run(matches: &ArgMatches) -> Result<()> {
    let copies = given::<String>(matches, "copies")
        .map_or(Ok(None), |text| optional(&text.as_str().into()))
        .map_err(|error| error.at("copies"))?;
    let copies = copies.map_or(1, |Whole::<1, 999>(copies)| copies);
    let (target, mut request) = (Target::new(matches)?, Request::default());
    let path = given::<PathBuf>(matches, "job");
    let bytes = path.map(|path| request.read_file(path)).transpose()?;
    let file = path.map(PathBuf::as_path).zip(bytes.as_deref());
    let pdf = file.filter(|(path, bytes)| {
        bytes.starts_with(b"%PDF-")
            || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"))
    });
    request.fill(file.filter(|_| pdf.is_none()), matches)?;
    let dry_run = matches.get_flag("dry_run");

    if let Some((path, bytes)) = pdf {
        let ticket = Ticket::for_file(bytes, &request.spec.options, copies)
            .map_err(|error| error.within(shown(path)))?;
        if dry_run {
            return emit(format!("{ticket}\n"));
        }
        let printer = target.reach()?;
        let id = printer.submit(&spooled(|out| Ok(out.write_all(bytes)?))?, &ticket)?;
        return follow(&*printer, &id, &ticket, matches);
    }

    request.use_default_paper()?;
    let options = &mut request.spec.options;
    if options.format.take().is_some_and(|format| format != Format::Pdf) {
        say("warning: format has no effect: a printer is sent a PDF");
    }
    let printer = (!dry_run).then(|| target.reach());
    options.paper = options.paper.or_else(|| printer.as_ref()?.as_ref().ok()?.default_paper());
    let job = Job::with_settings(&request.spec, &request.settings)?;
    let ticket = Ticket::for_job(&job, copies);
    let Some(printer) = printer else {
        warn(&job.warnings());
        return emit(format!("{ticket}\n"));
    };
    let document = spooled(|out| make::write_showing_progress(&job, out))?;
    warn(&job.warnings());
    say(make::summary(&job));
    let printed =
        printer.and_then(|printer| follow(&*printer, &printer.submit(&document, &ticket)?, &ticket, matches));
    printed.map_err(|error| if error.code() == "printer" { rescue(error, &document) } else { error })
}

/// A file with no name, which the system removes however the program ends.
fn spooled(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<File> {
    let mut file =
        tempfile::tempfile().map_err(|cause| Error::from(cause).within("no temporary file can be made"))?;
    write(&mut file).map(|()| file)
}

fn from_start(document: &File) -> std::io::Result<File> {
    let mut copy = document.try_clone()?;
    copy.rewind().map(|()| copy)
}

/// Saves the PDF that could not be printed, and says where.
fn rescue(error: Error, document: &File) -> Error {
    let save = |folder: PathBuf| {
        Destination::Unnamed(folder)
            .write(Format::Pdf, |out| Ok(std::io::copy(&mut from_start(document)?, out).map(drop)?))
    };
    let saved = match std::env::current_dir()
        .map_err(Error::from)
        .and_then(save)
        .or_else(|_| save(std::env::temp_dir()))
    {
        Ok(name) => format!("The PDF is saved as {name}"),
        Err(cause) => format!("The PDF could not be saved either: {cause}"),
    };
    let hint = format!("{}\n{saved}", error.hint().unwrap_or_default());
    error.with_hint(hint)
}

fn follow(printer: &dyn Printer, id: &str, ticket: &Ticket, matches: &ArgMatches) -> Result<()> {
    say(format_args!("sent to {} as job {id}: {ticket}", printer.name()));
    emit(format!("{id}\n"))?;
    if !matches.get_flag("wait") {
        return Ok(());
    }
    let mut last = String::new();
    while let Some(state) = printer.progress(id)? {
        if state != last {
            say(format_args!("job {id}: {state}"));
        }
        last = state;
        std::thread::sleep(POLL_INTERVAL);
    }
    say(format_args!("job {id}: completed"));
    Ok(())
}
