//! What has become of a job, and the wait for its end.

use std::time::{Duration, Instant};

use ipp::prelude::*;
use mazepress_base::error::{Error, Result};

use super::message::{refusal, values};
use crate::cli::console::say;
use crate::cli::messages::CommandError;

const POLL_INTERVAL: Duration = Duration::from_millis(500);
/// A printer that is hard at work may answer no question for this long.
const LONGEST_SILENCE: Duration = Duration::from_secs(30);

#[derive(Debug, PartialEq)]
pub(super) enum Progress {
    UnderWay(String),
    Printed,
    /// CUPS has finished with it, and may say that even of a job which the printer aborted.
    LeftQueue,
    /// These words follow "the job".
    Failed(String),
    /// There is no answer just now, for this reason.
    Silent(String),
    /// There will never be an answer, for this reason.
    Unknown(String),
}

/// A job that is completed has printed only if each of its reasons is one of these.
const HARMLESS: [&str; 4] = ["", "none", "job-completed-successfully", "job-restartable"];
const FAULTS: [&str; 5] = ["error", "crashed", "abort", "cancel", "unsupported"];

impl Progress {
    /// Reads CUPS's answer to a question about a job.
    pub(super) fn in_queue(response: &IppRequestResponse) -> Self {
        let is_completed = values(response, DelimiterTag::JobAttributes, "job-state") == ["9"];
        match Self::of(response) {
            Self::Printed | Self::Unknown(_) if is_completed => Self::LeftQueue,
            progress => progress,
        }
    }

    /// Reads the answer to a question about a job.
    pub(super) fn of(response: &IppRequestResponse) -> Self {
        let about = |name| values(response, DelimiterTag::JobAttributes, name).join(", ");
        let (state, reasons) = (about("job-state"), about("job-state-reasons"));
        let why = [about("job-state-message"), about("job-printer-state-message"), reasons.clone()];
        let why = why
            .into_iter()
            .find(|why| !["", "none", "processing-to-stop-point"].contains(&why.as_str()))
            .map_or(String::new(), |why| format!(" ({why})"));
        let has_errors = FAULTS.iter().any(|word| reasons.contains(word));
        // These are the states of RFC 8011, section 5.3.7.
        match state.as_str() {
            "3" | "4" => Self::UnderWay(format!("waiting{why}")),
            "5" => Self::UnderWay("printing".into()),
            // CUPS leaves a job stopped for good when it cannot convert it.
            "6" if reasons.contains("with-errors") || reasons.contains("crashed") => {
                Self::Failed(format!("ended with errors{why}"))
            }
            "9" if has_errors => Self::Failed(format!("ended with errors{why}")),
            "6" => Self::UnderWay(format!("stopped, and may need attention{why}")),
            "7" => Self::Failed(format!("was cancelled{why}")),
            "8" => Self::Failed(format!("was aborted{why}")),
            "9" if reasons.contains("queued-in-device") => {
                Self::Unknown("it was passed to a printer that does not report".into())
            }
            "9" if reasons.split(", ").all(|reason| HARMLESS.contains(&reason)) => Self::Printed,
            "9" => Self::Unknown(format!("the printer says only {reasons}")),
            _ if response.header().operation_or_status >= FIRST_SERVER_ERROR => {
                Self::Silent(refusal(response))
            }
            _ => Self::Unknown(format!("it is no longer reported on ({})", refusal(response))),
        }
    }
}

/// From this status on, the fault is the printer's own, and may pass.
const FIRST_SERVER_ERROR: i16 = 0x500;

pub(super) fn unknown(job: &str, reason: &str) -> Error {
    CommandError::OutcomeUnknown { job: job.into(), reason: reason.into() }.into()
}

/// Asks until the job has ended. Anything short of word that it was printed, or has left its queue, is an error.
pub(super) fn wait(id: &str, ask: impl Fn() -> Progress) -> Result<()> {
    let (job, mut last, mut heard) = (format!("job {id}"), String::new(), Instant::now());
    loop {
        match ask() {
            Progress::UnderWay(state) => {
                if state != last {
                    say(format_args!("{job}: {state}"));
                }
                (last, heard) = (state, Instant::now());
            }
            Progress::Printed => {
                say(format_args!("{job}: completed"));
                return Ok(());
            }
            Progress::LeftQueue => {
                say(format_args!(
                    "{job}: CUPS has finished with it; only the printer can say whether it printed"
                ));
                return Ok(());
            }
            Progress::Failed(how) => {
                return Err(CommandError::JobFailed { job, how }.into());
            }
            Progress::Silent(_) if heard.elapsed() < LONGEST_SILENCE => {}
            Progress::Silent(reason) | Progress::Unknown(reason) => return Err(unknown(&job, &reason)),
        }
        std::thread::sleep(POLL_INTERVAL);
    }
}
