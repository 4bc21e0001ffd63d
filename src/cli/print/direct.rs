//! A printer spoken to directly, in the Internet Printing Protocol.

use std::time::{Duration, Instant};

use ipp::error::IppError;
use ipp::prelude::*;
use mazepress_base::error::{Error, Result};
use mazepress_sheets::spec::paper::Paper;

use super::address::Address;
use super::description::{self, Description, LANDSCAPE};
use super::message::{JOB_NAME, printable, question_about_job, refusal, user_name, values};
use super::pixels::{self, Offer, Pixels};
use super::printer::{PATIENCE, Printable, Printer, failure, from_start};
use super::progress::Progress;
use super::ticket::Ticket;
use crate::cli::console::say;

const PDF: &str = "application/pdf";
/// The slowest that a printer may take a document, in bytes a second.
const SLOWEST: u64 = 20_000;
/// A printer takes pixels only as fast as it prints them, which may be this long for a page.
const SLOWEST_PAGE: Duration = Duration::from_secs(60);
/// Somebody else's job is waited for this long.
const LONGEST_JOB: Duration = Duration::from_secs(20 * 60);
const PAUSE: Duration = Duration::from_secs(2);
const CHECK_IT: &str = "Check that it is on, and that its address is right.";
pub(super) const NEEDLESS_TRUST: &str =
    "warning: --trust-printer has no effect: only an ipps:// printer has a certificate";
/// TLS fails in one of these ways where the two sides have no version or no cipher in common.
const OLD_ENCRYPTION: [&str; 4] =
    ["HandshakeFailure", "ProtocolVersion", "InsufficientSecurity", "is incompatible"];

/// A printer's answer, or why none came.
type Answer = std::result::Result<IppRequestResponse, String>;

pub(super) struct DirectPrinter {
    address: Address,
    description: Description,
}

fn has_status(answer: &Answer, statuses: &[StatusCode]) -> bool {
    answer.as_ref().is_ok_and(|response| statuses.contains(&response.header().status_code()))
}

/// Each of these says that no job was made, so it is safe to send again.
fn is_busy(answer: &Answer) -> bool {
    has_status(answer, &[StatusCode::ServerErrorBusy, StatusCode::ServerErrorNotAcceptingJobs])
        || answer.as_ref().is_err_and(|cause| cause.ends_with("http status: 503"))
}

fn busy(address: &Address) -> Error {
    let message = format!("the printer at {} is busy", address.name());
    failure(message, "Nothing was printed. Try again when it has finished.")
}

fn check_login(answer: &Answer, address: &Address) -> Result<()> {
    let statuses = [
        StatusCode::ClientErrorForbidden,
        StatusCode::ClientErrorNotAuthenticated,
        StatusCode::ClientErrorNotAuthorized,
    ];
    let is_barred =
        |cause: &String| cause.ends_with("http status: 401") || cause.ends_with("http status: 403");
    if has_status(answer, &statuses) || answer.as_ref().is_err_and(is_barred) {
        let message =
            format!("the printer at {} wants a password, or does not allow this user", address.name());
        return Err(failure(
            message,
            "Nothing was printed. Print through a system queue, which logs in for you.",
        ));
    }
    Ok(())
}

fn ask_for_description(address: &Address) -> Answer {
    let question = |uri| {
        let wanted = description::ATTRIBUTES.into_iter().chain(pixels::ATTRIBUTES);
        Ok(IppOperationBuilder::get_printer_attributes(uri).attributes(wanted).build()?.into())
    };
    address.send(question, PATIENCE)
}

fn unreached(cause: &str, name: &str) -> Error {
    if cause.contains("certificate") {
        failure(
            format!("the printer at {name} has a certificate that this system does not trust: {cause}"),
            "If it is your own printer, add --trust-printer.",
        )
    } else if OLD_ENCRYPTION.iter().any(|sign| cause.contains(sign)) {
        failure(
            format!("the printer at {name} has only encryption that is too old to be safe: {cause}"),
            "Update its firmware, print through a system queue, or use ipp:// on a network that you trust.",
        )
    } else if cause.contains("http status") {
        failure(format!("the printer at {name} refused the request: {cause}"), "Check its address.")
    } else {
        failure(format!("the printer at {name} cannot be reached: {cause}"), CHECK_IT)
    }
}

impl DirectPrinter {
    pub(super) fn reach(address: Address) -> Result<Self> {
        let (started, mut answer) = (Instant::now(), ask_for_description(&address));
        while is_busy(&answer) {
            if started.elapsed() > PATIENCE {
                return Err(busy(&address));
            }
            std::thread::sleep(PAUSE);
            answer = ask_for_description(&address);
        }
        check_login(&answer, &address)?;
        let response = answer.map_err(|cause| unreached(&cause, &address.name()))?;
        if address.trusted && !address.is_encrypted() {
            say(NEEDLESS_TRUST);
        }
        if !response.header().status_code().is_success() {
            let message =
                format!("the printer at {} refused the request: {}", address.name(), refusal(&response));
            return Err(failure(message, CHECK_IT));
        }
        Ok(Self { address, description: Description(response) })
    }

    /// Gives `None` for a printer that takes the PDF as it is.
    fn offer(&self) -> Result<Option<Offer>> {
        if !self.description.lacks("document-format-supported", PDF) {
            return Ok(None);
        }
        Offer::of(&|name| self.description.says(name)).map(Some).ok_or_else(|| {
            let formats = self.description.says("document-format-supported").join(", ");
            failure(
                format!("the printer at {} cannot take PDF, and lists no pixels that mazepress can send; it takes {formats}", self.name()),
                "Add it as a system queue, which converts for it, and print to that.",
            )
        })
    }

    /// Sends a job when the printer is free. It is asked first whether it would take one, since a printer that
    /// refuses may hang up in the middle of the document, and nobody could then tell whether it will print.
    fn send_in_turn(&self, ask_first: impl Fn() -> Answer, send: impl Fn() -> Answer) -> Result<Answer> {
        let (started, mut last_printing, mut has_said) = (Instant::now(), Instant::now(), false);
        let mut latest = None;
        loop {
            let state = latest.as_ref().unwrap_or(&self.description);
            if state.is_accepting() {
                let trial = ask_first();
                check_login(&trial, &self.address)?;
                if let Some(answer) = (!is_busy(&trial)).then(&send).filter(|answer| !is_busy(answer)) {
                    return check_login(&answer, &self.address).map(|()| answer);
                }
            } else if !state.is_printing() && (!has_said || last_printing.elapsed() > PATIENCE) {
                let reasons = state.says("printer-state-reasons").join(", ");
                let message = format!("the printer at {} is not accepting jobs ({reasons})", self.name());
                return Err(failure(message, "Look at its panel, then try again."));
            }
            last_printing = if state.is_printing() { Instant::now() } else { last_printing };
            if last_printing.elapsed() > PATIENCE || started.elapsed() > LONGEST_JOB {
                return Err(busy(&self.address));
            }
            if !std::mem::replace(&mut has_said, true) {
                say("the printer is busy, so the job is waiting its turn");
            }
            std::thread::sleep(PAUSE);
            let answer = ask_for_description(&self.address).ok();
            latest =
                answer.filter(|reply| reply.header().status_code().is_success()).map(Description).or(latest);
        }
    }

    fn send_job(&self, document: &Printable<'_>, ticket: &Ticket) -> Result<IppRequestResponse> {
        let offer = self.offer()?;
        let told = Ticket { copies: if offer.is_some() { 1 } else { ticket.copies }, ..*ticket };
        let media = self.description.check(&told, &self.name())?;
        let pixels: Option<Pixels> =
            offer.map(|offer| offer.draw(document, ticket, &media, &self.description)).transpose()?;
        let (format, bytes, pages) = match &pixels {
            Some(pixels) => (pixels.raster.dialect.media_type(), pixels.bytes()?, pixels.raster.total_pages),
            None => (PDF, document.pdf.metadata()?.len(), 0),
        };
        // Pixels are turned already.
        let is_sideways = ticket.is_sideways
            && pixels.is_none()
            && !self.description.lacks("orientation-requested-supported", &LANDSCAPE.to_string());
        let request = |uri, payload| -> Result<IppRequestResponse, IppError> {
            let keywords = told.keywords(&media).into_iter();
            let keywords =
                keywords.map(|(name, value)| IppAttribute::with_name(name, IppValue::new_keyword(value)?));
            let attributes = keywords
                .chain([IppAttribute::with_name("copies", IppValue::new_integer(told.copies as i32))])
                .chain(
                    is_sideways
                        .then(|| IppAttribute::with_name("orientation-requested", IppValue::Enum(LANDSCAPE))),
                );
            let job = IppOperationBuilder::print_job(uri, payload).user_name(user_name()).job_title(JOB_NAME);
            Ok(job
                .document_format(format)
                .attributes(attributes.collect::<Result<Vec<_>, _>>()?)
                .build()?
                .into())
        };
        let trial = |uri| {
            let mut trial = request(uri, IppPayload::empty())?;
            trial.header_mut().operation_or_status = Operation::ValidateJob as i16;
            Ok(trial)
        };
        let job = |uri| match &pixels {
            Some(pixels) => request(uri, IppPayload::new(pixels.reader()?)),
            None => request(uri, IppPayload::new(from_start(&document.pdf)?)),
        };
        let timeout = PATIENCE * 3 + Duration::from_secs(bytes / SLOWEST) + SLOWEST_PAGE * pages;
        let answer =
            self.send_in_turn(|| self.address.send(trial, PATIENCE), || self.address.send(job, timeout))?;
        answer.map_err(|cause| {
            let message = format!("the printer at {} did not confirm the job: {cause}", self.name());
            failure(
                message,
                "It may still print, so it was not sent again. Look at the printer before you retry.",
            )
        })
    }
}

impl Printer for DirectPrinter {
    fn name(&self) -> String {
        self.address.name()
    }

    fn default_paper(&self) -> Option<Paper> {
        self.description.usual_paper()
    }

    fn submit(&self, document: &Printable<'_>, ticket: &Ticket) -> Result<Option<String>> {
        let (response, name) = (self.send_job(document, ticket)?, self.name());
        let unsupported = response
            .attributes()
            .groups_of(DelimiterTag::UnsupportedAttributes)
            .flat_map(|group| group.attributes());
        let unsupported: Vec<String> = unsupported
            .map(|attribute| printable(&format!("{} {}", attribute.name(), attribute.value())))
            .collect();
        if !response.header().status_code().is_success() {
            let hint = if unsupported.is_empty() {
                "Look at its panel.".into()
            } else {
                format!("It does not support {}.", unsupported.join(", "))
            };
            return Err(failure(
                format!("the printer at {name} refused the job: {}", refusal(&response)),
                &format!("Nothing was printed. {hint}"),
            ));
        }
        unsupported.iter().for_each(|setting| say(format_args!("warning: the printer ignored {setting}")));
        Ok(values(&response, DelimiterTag::JobAttributes, "job-id").pop())
    }

    fn progress(&self, id: &str) -> Progress {
        let Ok(number) = id.parse() else { return Progress::Unknown("its id is not a number".into()) };
        let answer = self.address.send(|uri| Ok(question_about_job(uri, number)?), PATIENCE);
        answer.map_or_else(Progress::Silent, |response| Progress::of(&response))
    }
}
