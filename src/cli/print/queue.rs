//! The system's print queues, through `lp`, `lpstat` and `lpoptions`.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use mazepress_base::error::{Error, Result};
use mazepress_base::message::Quoted;
use mazepress_sheets::spec::paper::Paper;

use super::message::{JOB_NAME, printable};
use super::printer::{PATIENCE, Printable, Printer, failure, from_start};
use super::progress::Progress;
use super::scheduler;
use super::ticket::Ticket;
use crate::cli::console::{emit, say};
use crate::cli::messages::{CommandError, SEE_QUEUES};

pub(super) struct Queue {
    name: String,
    papers: Vec<(Paper, bool)>,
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
        // Apple's CUPS ignores LC_ALL, and heeds LANG only where SOFTWARE is set.
        .envs([("LC_ALL", "C"), ("LANG", "C"), ("SOFTWARE", JOB_NAME)])
        .stdin(input.map_or(Stdio::null(), Stdio::from))
        .stdout(output.try_clone()?)
        .stderr(complaint.try_clone()?);
    let mut child = command.spawn().map_err(|cause| match cause.kind() {
        io::ErrorKind::NotFound => Error::from(CommandError::NoSuchProgram { program: program.into() }),
        _ => {
            Error::from(CommandError::ProgramCannotRun { program: program.into(), cause: cause.to_string() })
        }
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
    Ok(answer
        .split_once(": ")
        .filter(|(_, name)| name.split_whitespace().count() == 1)
        .map(|(_, name)| printable(name)))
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
        return Err(CommandError::NotAQueue { text: Quoted::new(name) }.into());
    }
    Ok(name.to_owned())
}

/// Lists the papers in a line such as `PageSize/Media Size: Legal *Letter A4`, each with whether it is the default.
fn papers(options: &str) -> Vec<(Paper, bool)> {
    let choices = options.lines().find(|line| line.starts_with("PageSize/") || line.starts_with("media/"));
    let paper = |choice: &str| {
        let name = choice.trim_start_matches('*');
        let paper = Paper::from_media_name(name).or_else(|| Paper::parse(name.split('.').next()?).ok())?;
        Some((paper, name != choice))
    };
    choices.unwrap_or_default().split_whitespace().filter_map(paper).collect()
}

impl Queue {
    pub(super) fn reach(name: Option<String>) -> Result<Self> {
        let name = match name {
            Some(name) => name,
            None => {
                default_queue()?.ok_or_else(|| failure("this system has no default printer", SEE_QUEUES))?
            }
        };
        let papers = match ask("lpoptions", &["-p", &name, "-l"], None, PATIENCE) {
            // Where `lpoptions` is missing, `lp` may still be there.
            Err(error)
                if matches!(
                    error.statement().message.variant(),
                    Some(CommandError::NoSuchProgram { .. } | CommandError::ProgramCannotRun { .. })
                ) =>
            {
                Vec::new()
            }
            answer => papers(&answer?.unwrap_or_default()),
        };
        Ok(Self { name, papers })
    }
}

/// Finds an id such as `Staffroom-12` in what `lp` said, in whatever language.
fn job_id(answer: &str) -> Option<String> {
    let words = answer.split(|mark: char| mark.is_whitespace() || "()（）„“”«»:：".contains(mark));
    words
        .map(|word| word.trim_end_matches(['.', '。']))
        .rfind(|word| job_number(word).is_some())
        .map(printable)
}

fn job_number(id: &str) -> Option<i32> {
    id.rsplit_once('-')?.1.parse().ok()
}

/// Gives the lines that `lpstat` has about a job, if it lists it. It is not told the queue, which the user may have
/// spelt another way.
fn listing(which: &str, id: &str) -> std::result::Result<Option<Vec<String>>, String> {
    let jobs = ask("lpstat", &["-l", "-W", which, "-o"], None, PATIENCE)
        .map_err(|error| error.message().to_owned())??;
    let mut lines = jobs.lines().skip_while(|line| line.split_whitespace().next() != Some(id));
    Ok(lines.next().map(|_| {
        lines
            .take_while(|line| line.starts_with(char::is_whitespace))
            .map(|line| printable(line.trim()))
            .collect()
    }))
}

/// Says as much as `lpstat` can, where the scheduler cannot be asked.
fn progress_as_listed(id: &str) -> std::result::Result<Progress, String> {
    let about = |lines: &[String], label: &str| {
        let rest = lines.iter().find_map(|line| line.strip_prefix(label));
        rest.map(|rest| rest.trim().to_owned()).filter(|rest| !rest.is_empty())
    };
    let (lines, has_ended) = match listing("not-completed", id)? {
        Some(lines) => (lines, false),
        None => (listing("completed", id)?.unwrap_or_default(), true),
    };
    Ok(match about(&lines, "Alerts:").unwrap_or_default() {
        alerts if ["cancel", "abort", "with-errors"].iter().any(|word| alerts.contains(word)) => {
            Progress::Failed(format!("did not finish ({alerts})"))
        }
        _ if !has_ended => Progress::UnderWay(
            about(&lines, "Status:").or(about(&lines, "Alerts:")).unwrap_or_else(|| "waiting".into()),
        ),
        alerts if alerts == "job-completed-successfully" => Progress::LeftQueue,
        _ => Progress::Unknown("it has left the queue, which does not say how it ended".into()),
    })
}

impl Printer for Queue {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn default_paper(&self) -> Option<Paper> {
        self.papers.iter().find(|(_, is_default)| *is_default).map(|(paper, _)| *paper)
    }

    fn submit(&self, document: &Printable<'_>, ticket: &Ticket) -> Result<Option<String>> {
        let media = ticket.paper.media_name();
        // A queue lists other sizes by names such as Folio, which do not say how large they are.
        let would_be_listed = !self.papers.is_empty() && !media.starts_with("custom");
        if would_be_listed && !self.papers.iter().any(|(paper, _)| paper.is_like(ticket.paper)) {
            let paper = ticket.paper.spelling();
            say(format_args!(
                "warning: the queue does not list {paper} paper, so it may cancel the job; --wait tells"
            ));
        }
        let (copies, options): (_, Vec<String>) = (
            ticket.copies.to_string(),
            ticket.keywords(&media).iter().map(|(name, value)| format!("{name}={value}")).collect(),
        );
        let mut arguments = vec!["-d", &self.name, "-t", JOB_NAME, "-n", &copies];
        arguments.extend(options.iter().flat_map(|option| ["-o", option]));
        let timeout = PATIENCE + Duration::from_secs(document.pdf.metadata()?.len() / 200_000);
        let answer = ask("lp", &arguments, Some(from_start(&document.pdf)?), timeout)?;
        let answer = answer.map_err(|complaint| {
            failure(format!("the queue {} did not take the job: {complaint}", self.name), SEE_QUEUES)
        })?;
        Ok(job_id(&answer))
    }

    fn progress(&self, id: &str) -> Progress {
        let server = ask("lpstat", &["-H"], None, PATIENCE).ok().and_then(std::result::Result::ok);
        let answer = server
            .zip(job_number(id))
            .and_then(|(server, number)| scheduler::ask_about_job(server.trim(), number));
        answer.map_or_else(
            || progress_as_listed(id).unwrap_or_else(Progress::Silent),
            |answer| Progress::in_queue(&answer),
        )
    }
}
