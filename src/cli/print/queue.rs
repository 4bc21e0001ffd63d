//! The system's print queues, through `lp`, `lpstat` and `lpoptions`.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::printer::{JOB_NAME, PATIENCE, Printer, failure, from_start, printable};
use super::ticket::Ticket;
use crate::cli::console::{emit, say};
use crate::error::{Error, Result, quoted};
use crate::spec::paper::Paper;

const NO_LP: &str = "Install CUPS (Debian's cups-client), give --printer an ipp:// address, or print the PDF from a viewer at actual size.";
const SEE_QUEUES: &str =
    "mazepress printers lists the queues. Give one of them, or an ipp:// address, with --printer.";

pub(super) struct Queue {
    name: String,
    paper: Option<Paper>,
}

/// What a program wrote: its output if it succeeded, and its complaint if not.
type Answer = std::result::Result<String, String>;

/// Runs a program with no shell between, in the locale whose words we can read.
fn ask(program: &str, arguments: &[&str], input: Option<File>, timeout: Duration) -> Result<Answer> {
    // Files, unlike pipes, never fill while we watch the clock.
    let (output, complaint) = (tempfile::tempfile()?, tempfile::tempfile()?);
    let is_job = input.is_some();
    let mut command = Command::new(program);
    command
        .args(arguments)
        .env("LC_ALL", "C")
        .stdin(input.map_or(Stdio::null(), Stdio::from))
        .stdout(output.try_clone()?)
        .stderr(complaint.try_clone()?);
    let mut child = command.spawn().map_err(|cause| match cause.kind() {
        io::ErrorKind::NotFound => {
            failure(format!("this system has no lp printing: {program} was not found"), NO_LP)
        }
        _ => failure(format!("{program} cannot be run: {cause}"), NO_LP),
    })?;
    let started = Instant::now();
    let status = loop {
        match child.try_wait()? {
            Some(status) => break status,
            None if started.elapsed() < timeout => std::thread::sleep(Duration::from_millis(5)),
            None => {
                child.kill().and_then(|()| child.wait())?;
                let hint = if is_job {
                    "The job may still print. Look at the queue before you retry."
                } else {
                    "Check that CUPS is running, and that CUPS_SERVER is right."
                };
                return Err(failure(
                    format!("the print system did not answer {program} in {} seconds", timeout.as_secs()),
                    hint,
                ));
            }
        }
    };
    let (mut file, mut bytes) = (if status.success() { output } else { complaint }, Vec::new());
    file.rewind().and_then(|()| file.read_to_end(&mut bytes))?;
    let text = String::from_utf8_lossy(&bytes);
    Ok(if status.success() { Ok(text.into_owned()) } else { Err(printable(&text)) })
}

fn default_queue() -> Result<Option<String>> {
    let answer = ask("lpstat", &["-d"], None, PATIENCE)?.unwrap_or_default();
    Ok(answer.split_once("destination: ").map(|(_, name)| printable(name)))
}

pub(in crate::cli) fn list_queues() -> Result<()> {
    let names = ask("lpstat", &["-e"], None, PATIENCE)?.map_err(|complaint| {
        failure(format!("the queues cannot be listed: {complaint}"), "Check that CUPS is running.")
    })?;
    if names.trim().is_empty() {
        say(
            "There are no print queues. Add one in the system's settings, or give --printer an ipp:// address.",
        );
        return Ok(());
    }
    let default = default_queue()?;
    let line = |name: &str| {
        format!("{}{}\n", printable(name), if default.as_deref() == Some(name) { "\t(default)" } else { "" })
    };
    emit(names.lines().map(line).collect::<String>())
}

/// A name that `lp` could take for a flag is no queue's.
pub(super) fn checked_name(name: &str) -> Result<String> {
    if name.starts_with('-') || name.contains(|c: char| c.is_whitespace() || c.is_control()) {
        return Err(Error::invalid(format!("{} is not a queue's name", quoted(name)), SEE_QUEUES));
    }
    Ok(name.to_owned())
}

/// The choice with a star, in a line such as `PageSize/Media Size: Legal *Letter A4`.
fn default_paper(options: &str) -> Option<Paper> {
    let choices = options.lines().find(|line| line.starts_with("PageSize/") || line.starts_with("media/"))?;
    let choice = choices.split_whitespace().find_map(|choice| choice.strip_prefix('*'))?;
    Paper::from_media_name(choice).or_else(|| Paper::parse(choice.split('.').next()?).ok())
}

impl Queue {
    pub(super) fn reach(name: Option<String>) -> Result<Self> {
        let name = match name {
            Some(name) => name,
            None => {
                default_queue()?.ok_or_else(|| failure("this system has no default printer", SEE_QUEUES))?
            }
        };
        let paper = match ask("lpoptions", &["-p", &name, "-l"], None, PATIENCE) {
            // Where `lpoptions` is missing, `lp` may still be there.
            Err(error) if error.hint() == Some(NO_LP) => None,
            answer => answer?.ok().and_then(|options| default_paper(&options)),
        };
        Ok(Self { name, paper })
    }

    /// The lines that `lpstat` has about a job, if it lists it.
    fn listing(&self, which: &str, id: &str) -> Result<Option<Vec<String>>> {
        let lost = |complaint| {
            failure(
                format!("job {id} was sent, but cannot be followed: {complaint}"),
                "Look at the queue before you retry.",
            )
        };
        let jobs = ask("lpstat", &["-l", "-W", which, "-o", &self.name], None, PATIENCE)?.map_err(lost)?;
        let mut lines = jobs.lines().skip_while(|line| line.split_whitespace().next() != Some(id));
        Ok(lines.next().map(|_| {
            lines
                .take_while(|line| line.starts_with(char::is_whitespace))
                .map(|line| printable(line.trim()))
                .collect()
        }))
    }
}

impl Printer for Queue {
    fn name(&self) -> &str {
        &self.name
    }

    fn default_paper(&self) -> Option<Paper> {
        self.paper
    }

    fn submit(&self, document: &File, ticket: &Ticket) -> Result<String> {
        let (copies, options): (_, Vec<String>) = (
            ticket.copies.to_string(),
            ticket.keywords().iter().map(|(name, value)| format!("{name}={value}")).collect(),
        );
        let mut arguments = vec!["-d", &self.name, "-t", JOB_NAME, "-n", &copies];
        arguments.extend(options.iter().flat_map(|option| ["-o", option]));
        let timeout = PATIENCE + Duration::from_secs(document.metadata()?.len() / 200_000);
        let answer = ask("lp", &arguments, Some(from_start(document)?), timeout)?;
        let answer = answer.map_err(|complaint| {
            failure(format!("the queue {} did not take the job: {complaint}", self.name), SEE_QUEUES)
        })?;
        let id = answer.split_once("request id is ").and_then(|(_, rest)| rest.split_whitespace().next());
        id.map(printable).ok_or_else(|| {
            failure("lp took the job, but gave it no id", "Look at the queue before you retry.")
        })
    }

    fn progress(&self, id: &str) -> Result<Option<String>> {
        let about = |lines: &[String], label: &str| {
            lines
                .iter()
                .find_map(|line| line.strip_prefix(label))
                .map(|rest| rest.trim().to_owned())
                .filter(|rest| !rest.is_empty())
        };
        if let Some(lines) = self.listing("not-completed", id)? {
            return Ok(Some(
                about(&lines, "Status:").or(about(&lines, "Alerts:")).unwrap_or_else(|| "waiting".into()),
            ));
        }
        let alerts =
            self.listing("completed", id)?.and_then(|lines| about(&lines, "Alerts:")).unwrap_or_default();
        if ["cancel", "abort", "error"].iter().any(|word| alerts.contains(word)) {
            return Err(failure(
                format!("job {id} did not finish ({alerts})"),
                "Look at the printer to see how much was printed.",
            ));
        }
        Ok(None)
    }
}
