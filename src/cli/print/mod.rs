//! `print` and `printers`.

mod direct;
mod printer;
mod queue;
mod ticket;

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use clap::ArgMatches;
use printer::{Printer, from_start};
pub(super) use queue::list_queues;
use ticket::Ticket;

use super::console::{emit, say, shown, warn};
use super::destination::Destination;
use super::flags::given;
use super::inputs::Inputs;
use super::make;
use crate::Job;
use crate::error::{Error, Result};
use crate::spec::Format;
use crate::spec::value::{Whole, optional};

const POLL_INTERVAL: Duration = Duration::from_millis(500);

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
    let (target, mut inputs) = (Target::new(matches)?, Inputs::default());
    let path = given::<PathBuf>(matches, "job");
    let bytes = path.map(|path| inputs.read_file(path)).transpose()?;
    let file = path.map(PathBuf::as_path).zip(bytes.as_deref());
    let pdf = file.filter(|(path, bytes)| {
        bytes.starts_with(b"%PDF-")
            || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"))
    });
    inputs.fill(file.filter(|_| pdf.is_none()), matches)?;
    let dry_run = matches.get_flag("dry_run");

    if let Some((path, bytes)) = pdf {
        let ticket = Ticket::for_file(bytes, &inputs.spec.options, copies)
            .map_err(|error| error.within(shown(path)))?;
        if dry_run {
            return emit(format!("{ticket}\n"));
        }
        let printer = target.reach()?;
        let id = printer.submit(&spooled(|out| Ok(out.write_all(bytes)?))?, &ticket)?;
        return follow(&*printer, &id, &ticket, matches);
    }

    inputs.use_default_paper()?;
    let options = &mut inputs.spec.options;
    if options.format.take().is_some_and(|format| format != Format::Pdf) {
        say("warning: format has no effect: a printer is sent a PDF");
    }
    let printer = (!dry_run).then(|| target.reach());
    options.paper = options.paper.or_else(|| printer.as_ref()?.as_ref().ok()?.default_paper());
    let job = Job::with_settings(&inputs.spec, &inputs.settings)?;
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
