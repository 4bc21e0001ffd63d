//! `print` and `printers`.

mod address;
mod answer;
mod description;
mod direct;
mod message;
mod pixels;
mod printer;
mod progress;
mod queue;
mod scheduler;
mod ticket;

use std::cell::RefCell;
use std::fs::File;
use std::path::{Path, PathBuf};

use address::Address;
use clap::ArgMatches;
use mazepress_base::error::{Error, Result};
use mazepress_render::output::pdf::replay::Replay;
use mazepress_sheets::spec::value::{Whole, optional};
use mazepress_sheets::spec::{Format, OptionId, Options};
use printer::{Printable, Printer, failure, from_start, spooled};
pub(super) use queue::list_queues;
use ticket::Ticket;

use super::console::{emit, say, shown, warn};
use super::destination::Destination;
use super::flags::given;
use super::inputs::Inputs;
use super::{make, system_paper};
use crate::Job;
use crate::cli::messages::CommandError;

enum Target {
    Address(Address),
    Queue(Option<String>),
}

impl Target {
    fn new(matches: &ArgMatches) -> Result<Self> {
        let trusted = matches.get_flag("trust_printer");
        let target =
            match given::<String>(matches, "printer").map(|text| text.trim()).filter(|text| !text.is_empty())
            {
                Some(text) if text.contains("://") => Address::new(text, trusted).map(Self::Address),
                name => name.map(queue::checked_name).transpose().map(Self::Queue),
            };
        if trusted && matches!(&target, Ok(Self::Queue(_))) {
            say(direct::NEEDLESS_TRUST);
        }
        target.map_err(|error| error.at("printer"))
    }

    fn reach(self) -> Result<Box<dyn Printer>> {
        Ok(match self {
            Self::Address(address) => Box::new(direct::DirectPrinter::reach(address)?),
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

    if let Some(file) = pdf {
        return print_file(file, inputs.spec.options(), copies, (!dry_run).then_some(target), matches);
    }

    inputs.use_default_paper()?;
    let options = inputs.spec.options_mut();
    if options.format.take().is_some_and(|format| format != Format::Pdf) {
        say("warning: format has no effect: a printer is sent a PDF");
    }
    if options.bare == Some(true) {
        return Err(CommandError::BareOnPaper.at(OptionId::Bare));
    }
    let printer = (!dry_run).then(|| target.reach());
    options.paper = options.paper.or_else(|| printer.as_ref()?.as_ref().ok()?.default_paper());
    let job = Job::with_settings(&inputs.spec, &inputs.settings)?;
    if !dry_run {
        system_paper::warn_if_letter(&inputs.spec);
    }
    let ticket = Ticket::for_job(&job, copies);
    let Some(printer) = printer else {
        warn(&job.warnings());
        return emit(format!("{ticket}\n"));
    };
    let document = Printable {
        pdf: spooled(|out| make::write_showing_progress(&job, out))?,
        page: &|index| job.draw_page(index + 1),
    };
    warn(&job.warnings());
    say(make::summary(&job));
    let printed = printer.and_then(|printer| send(&*printer, &document, &ticket, matches));
    printed.map_err(|error| if error.code() == "printer" { rescue(error, &document.pdf) } else { error })
}

/// A dry run has no target.
fn print_file(
    (path, bytes): (&Path, &[u8]),
    options: &Options,
    copies: u32,
    target: Option<Target>,
    matches: &ArgMatches,
) -> Result<()> {
    let in_file = |error: Error| error.within(shown(path));
    let pdf = lopdf::Document::load_mem(bytes).map_err(|_| in_file(ticket::unreadable()))?;
    let ticket = Ticket::for_file(&pdf, options, copies).map_err(in_file)?;
    let Some(target) = target else { return emit(format!("{ticket}\n")) };
    let (replay, ids) = (RefCell::new(Replay::new(&pdf)), pdf.page_iter().collect::<Vec<_>>());
    let draw = |index: u32| {
        let id = *ids.get(index as usize)?;
        replay.borrow_mut().as_mut()?.page(id, ticket::page_size(&pdf, pdf.get_dictionary(id).ok()?)?)
    };
    let foreign = || {
        failure(
            "this printer cannot take PDF, and mazepress can draw only a PDF of its own for it",
            "Nothing was printed. Print from the options or the job file, through a system queue, or from a PDF viewer.",
        )
    };
    let document = Printable {
        pdf: spooled(|out| Ok(out.write_all(bytes)?))?,
        page: &|index| draw(index).ok_or_else(|| in_file(foreign())),
    };
    send(&*target.reach()?, &document, &ticket, matches)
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

/// A job that was taken is no failure, even with no id, since a failure invites a second print.
fn send(
    printer: &dyn Printer,
    document: &Printable<'_>,
    ticket: &Ticket,
    matches: &ArgMatches,
) -> Result<()> {
    let waits = matches.get_flag("wait");
    let Some(id) = printer.submit(document, ticket)? else {
        say(format_args!("sent to {}, which gave the job no id: {ticket}", printer.name()));
        return if waits {
            Err(progress::unknown("the job", "with no id, it cannot be followed"))
        } else {
            Ok(())
        };
    };
    say(format_args!("sent to {} as job {id}: {ticket}", printer.name()));
    emit(format!("{id}\n"))?;
    if waits { progress::wait(&id, || printer.progress(&id)) } else { Ok(()) }
}
