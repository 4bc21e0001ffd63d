//! A printer spoken to directly, in the Internet Printing Protocol.

use std::time::{Duration, Instant};

use ipp::error::IppError;
use ipp::prelude::*;

use super::address::Address;
use super::message::{JOB_NAME, printable, question_about_job, refusal, user_name, values};
use super::pixels::{self, Offer, Pixels};
use super::printer::{PATIENCE, Printable, Printer, failure, from_start};
use super::progress::Progress;
use super::ticket::Ticket;
use crate::cli::console::say;
use crate::error::Result;
use crate::spec::paper::Paper;

const PDF: &str = "application/pdf";
/// The slowest that a printer may take a document, in bytes a second.
const SLOWEST: u64 = 20_000;
/// A printer takes pixels only as fast as it prints them, which may be this long for a page.
const SLOWEST_PAGE: Duration = Duration::from_secs(60);
const CHECK_IT: &str = "Check that it is on, and that its address is right.";
pub(super) const NEEDLESS_TRUST: &str =
    "warning: --trust-printer has no effect: only an ipps:// printer has a certificate";
const ATTRIBUTES: [&str; 6] = [
    "document-format-supported",
    "media-default",
    "media-supported",
    "printer-is-accepting-jobs",
    "printer-state-reasons",
    "sides-supported",
];

pub(super) struct DirectPrinter {
    address: Address,
    description: IppRequestResponse,
}

impl DirectPrinter {
    pub(super) fn reach(address: Address) -> Result<Self> {
        let question = |uri| {
            let wanted = ATTRIBUTES.into_iter().chain(pixels::ATTRIBUTES);
            Ok(IppOperationBuilder::get_printer_attributes(uri).attributes(wanted).build()?.into())
        };
        let (answer, name) = (until_not_busy(|| address.send(question, PATIENCE)), address.name());
        let description = answer.map_err(|cause| match cause {
            _ if cause.contains("certificate") => failure(
                format!("the printer at {name} has a certificate that this system does not trust: {cause}"),
                "If it is your own printer, add --trust-printer.",
            ),
            _ if cause.contains("http status") => failure(
                format!("the printer at {name} refused the request: {cause}"),
                "Check its address. If it needs a password, print through a system queue.",
            ),
            _ => failure(format!("the printer at {name} cannot be reached: {cause}"), CHECK_IT),
        })?;
        if address.trusted && !address.is_encrypted() {
            say(NEEDLESS_TRUST);
        }
        match description.header().status_code() {
            status if status.is_success() || status == StatusCode::ServerErrorBusy => {
                Ok(Self { address, description })
            }
            _ => Err(failure(
                format!("the printer at {name} refused the request: {}", refusal(&description)),
                CHECK_IT,
            )),
        }
    }

    fn says(&self, name: &str) -> Vec<String> {
        values(&self.description, DelimiterTag::PrinterAttributes, name)
    }

    /// A printer that lists nothing is given the benefit of the doubt.
    fn lacks(&self, attribute: &str, value: &str) -> bool {
        let listed = self.says(attribute);
        !listed.is_empty() && !listed.iter().any(|listed| listed == value)
    }

    fn check_it_can_print(&self, ticket: &Ticket) -> Result<()> {
        let name = self.name();
        if self.says("printer-is-accepting-jobs") == ["false"] {
            let reasons = self.says("printer-state-reasons").join(", ");
            return Err(failure(
                format!("the printer at {name} is not accepting jobs ({reasons})"),
                "Look at its panel, then try again.",
            ));
        }
        if ticket.flip.is_some() && self.lacks("sides-supported", ticket.sides()) {
            return Err(failure(
                format!("the printer at {name} cannot print on both sides"),
                "Leave out duplex and booklet, or use another printer.",
            ));
        }
        Ok(())
    }

    /// Pixels for paper that a printer does not have would come out cut, so they are not sent.
    fn check_paper(&self, ticket: &Ticket) -> Result<()> {
        let (Paper(size), media) = (ticket.paper, ticket.paper.media_name());
        let is_within = |listed: &String| {
            let largest = Paper::from_media_name(listed).filter(|_| listed.starts_with("custom_max"));
            largest.is_some_and(|Paper(most)| {
                size.min_side() <= most.min_side() && size.max_side() <= most.max_side()
            })
        };
        if self.lacks("media-supported", &media) && !self.says("media-supported").iter().any(is_within) {
            return Err(failure(
                format!("the printer at {} does not take {} paper", self.name(), ticket.paper.spelling()),
                "Nothing was printed. Make the sheets for paper that it has, with --paper, or use another printer.",
            ));
        }
        Ok(())
    }

    /// Gives `None` for a printer that takes the PDF as it is.
    fn pixels(&self, document: &Printable<'_>, ticket: &Ticket) -> Result<Option<Pixels>> {
        if !self.lacks("document-format-supported", PDF) {
            return Ok(None);
        }
        let offer = Offer::of(&|name| self.says(name)).ok_or_else(|| {
            let formats = self.says("document-format-supported").join(", ");
            failure(
                format!("the printer at {} cannot take PDF, and lists no pixels that mazepress can send; it takes {formats}", self.name()),
                "Add it as a system queue, which converts for it, and print to that.",
            )
        })?;
        self.check_paper(ticket)?;
        offer.draw(document, ticket).map(Some)
    }

    fn send_job(&self, document: &Printable<'_>, ticket: &Ticket) -> Result<IppRequestResponse> {
        let pixels = self.pixels(document, ticket)?;
        let (format, copies, bytes, pages) = match &pixels {
            Some(pixels) => {
                (pixels.raster.dialect.media_type(), 1, pixels.bytes()?, pixels.raster.total_pages)
            }
            None => (PDF, ticket.copies, document.pdf.metadata()?.len(), 0),
        };
        let request = |uri| -> Result<IppRequestResponse, IppError> {
            let payload = match &pixels {
                Some(pixels) => IppPayload::new(pixels.reader()?),
                None => IppPayload::new(from_start(&document.pdf)?),
            };
            let keywords = Ticket { copies, ..*ticket }.keywords().into_iter();
            let keywords =
                keywords.map(|(name, value)| IppAttribute::with_name(name, IppValue::new_keyword(value)?));
            let attributes =
                keywords.chain([IppAttribute::with_name("copies", IppValue::new_integer(copies as i32))]);
            let job = IppOperationBuilder::print_job(uri, payload).user_name(user_name()).job_title(JOB_NAME);
            Ok(job
                .document_format(format)
                .attributes(attributes.collect::<Result<Vec<_>, _>>()?)
                .build()?
                .into())
        };
        let timeout = PATIENCE * 3 + Duration::from_secs(bytes / SLOWEST) + SLOWEST_PAGE * pages;
        until_not_busy(|| self.address.send(request, timeout)).map_err(|cause| {
            let message = format!("the printer at {} did not confirm the job: {cause}", self.name());
            failure(
                message,
                "It may still print, so it was not sent again. Look at the printer before you retry.",
            )
        })
    }
}

/// "Busy" says that no job was made, so it is safe to send again.
fn until_not_busy(
    send: impl Fn() -> Result<IppRequestResponse, String>,
) -> Result<IppRequestResponse, String> {
    let started = Instant::now();
    loop {
        let response = send()?;
        if response.header().status_code() != StatusCode::ServerErrorBusy || started.elapsed() > PATIENCE {
            return Ok(response);
        }
        std::thread::sleep(Duration::from_secs(2));
    }
}

impl Printer for DirectPrinter {
    fn name(&self) -> String {
        self.address.name()
    }

    fn default_paper(&self) -> Option<Paper> {
        Paper::from_media_name(self.says("media-default").first()?)
    }

    fn submit(&self, document: &Printable<'_>, ticket: &Ticket) -> Result<Option<String>> {
        self.check_it_can_print(ticket)?;
        let (response, name) = (self.send_job(document, ticket)?, self.name());
        if response.header().status_code() == StatusCode::ServerErrorBusy {
            return Err(failure(
                format!("the printer at {name} is busy"),
                "Nothing was printed. Try again when it has finished.",
            ));
        }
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
