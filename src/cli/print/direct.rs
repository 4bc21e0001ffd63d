//! A printer spoken to directly, in the Internet Printing Protocol.

use std::fs::File;
use std::time::{Duration, Instant};

use ipp::parser::IppParseError;
use ipp::prelude::*;

use super::printer::{JOB_NAME, PATIENCE, Printer, failure, from_start, printable};
use super::ticket::Ticket;
use crate::cli::console::say;
use crate::error::{Error, Result, quoted};
use crate::spec::paper::Paper;

const PDF: &str = "application/pdf";
/// The slowest that a printer may take a document, in bytes a second.
const SLOWEST: u64 = 20_000;
const CHECK_IT: &str = "Check that it is on, and that its address is right.";

pub(super) struct Address {
    uri: Uri,
    /// The address with no password in it.
    name: String,
    trusted: bool,
}

pub(super) struct DirectPrinter {
    address: Address,
    description: IppRequestResponse,
}

fn values(response: &IppRequestResponse, group: DelimiterTag, name: &str) -> Vec<String> {
    let attributes = response.attributes().groups_of(group).filter_map(|group| group.get(name));
    attributes.flat_map(|attribute| attribute.value()).map(|value| printable(&value.to_string())).collect()
}

/// The status of a refusal, and the printer's own words for it.
fn refusal(response: &IppRequestResponse) -> String {
    let said = values(response, DelimiterTag::OperationAttributes, "status-message");
    said.into_iter()
        .fold(response.header().status_code().to_string(), |status, words| format!("{status}: {words}"))
}

fn unsendable(cause: IppParseError) -> Error {
    Error::invalid(format!("the request cannot be put into IPP: {cause}"), "Check the printer's address.")
        .at("printer")
}

fn user_name() -> String {
    std::env::var("USER").or_else(|_| std::env::var("USERNAME")).unwrap_or_else(|_| JOB_NAME.into())
}

impl Address {
    pub(super) fn new(text: &str, trusted: bool) -> Result<Self> {
        let wrong = || {
            Error::invalid(
                format!("{} is not a printer's address", quoted(text)),
                "Give a queue's name, or an address like ipp://printer.local/ipp/print.",
            )
        };
        let uri: Uri = text.parse().map_err(|_| wrong())?;
        let scheme = uri
            .scheme_str()
            .map(str::to_lowercase)
            .filter(|scheme| ["ipp", "ipps"].contains(&scheme.as_str()))
            .ok_or_else(wrong)?;
        let (authority, host) =
            uri.authority().zip(uri.host().filter(|host| !host.is_empty())).ok_or_else(wrong)?;
        // Port 631 serves both schemes, but the `ipp` crate would take 443 for ipps.
        let port = if uri.port().is_some() { "" } else { ":631" };
        let path = uri
            .path_and_query()
            .map(|path| path.as_str())
            .filter(|&path| path != "/")
            .unwrap_or("/ipp/print");
        let name = format!("{scheme}://{host}:{}{path}", uri.port_u16().unwrap_or(631));
        Ok(Self {
            uri: format!("{scheme}://{authority}{port}{path}").parse().map_err(|_| wrong())?,
            name,
            trusted,
        })
    }

    pub(super) fn is_encrypted(&self) -> bool {
        self.uri.scheme_str() == Some("ipps")
    }

    fn send(
        &self,
        request: impl Into<IppRequestResponse>,
        timeout: Duration,
    ) -> Result<IppRequestResponse, String> {
        let client = IppClient::builder(self.uri.clone())
            .request_timeout(timeout)
            .ignore_tls_errors(self.trusted)
            .build();
        client.send(request).map_err(|cause| printable(&cause.to_string()))
    }

    pub(super) fn reach(self) -> Result<DirectPrinter> {
        let wanted = [
            "document-format-supported",
            "media-default",
            "printer-is-accepting-jobs",
            "printer-state-reasons",
            "sides-supported",
        ];
        let question = IppOperationBuilder::get_printer_attributes(self.uri.clone())
            .attributes(wanted)
            .build()
            .map_err(unsendable)?;
        let name = &self.name;
        let description = self.send(question, PATIENCE).map_err(|cause| match cause {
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
        match description.header().status_code() {
            status if status.is_success() || status == StatusCode::ServerErrorBusy => {
                Ok(DirectPrinter { address: self, description })
            }
            _ => Err(failure(
                format!("the printer at {name} refused the request: {}", refusal(&description)),
                CHECK_IT,
            )),
        }
    }
}

impl DirectPrinter {
    fn says(&self, name: &str) -> Vec<String> {
        values(&self.description, DelimiterTag::PrinterAttributes, name)
    }

    fn check_it_can_print(&self, ticket: &Ticket) -> Result<()> {
        let lacks = |attribute: &str, value: &str| {
            Some(self.says(attribute))
                .filter(|known| !known.is_empty() && !known.iter().any(|known| known == value))
        };
        let name = self.name();
        if let Some(formats) = lacks("document-format-supported", PDF) {
            return Err(failure(
                format!("the printer at {name} cannot take PDF, only {}", formats.join(", ")),
                "Add it as a system queue, which converts for it, and print to that.",
            ));
        }
        if self.says("printer-is-accepting-jobs") == ["false"] {
            return Err(failure(
                format!(
                    "the printer at {name} is not accepting jobs ({})",
                    self.says("printer-state-reasons").join(", ")
                ),
                "Look at its panel, then try again.",
            ));
        }
        if ticket.flip.is_some() && lacks("sides-supported", ticket.sides()).is_some() {
            return Err(failure(
                format!("the printer at {name} cannot print on both sides"),
                "Leave out duplex and booklet, or use another printer.",
            ));
        }
        Ok(())
    }

    fn send_job(&self, document: &File, ticket: &Ticket) -> Result<IppRequestResponse> {
        let keywords = ticket
            .keywords()
            .into_iter()
            .map(|(name, value)| IppAttribute::with_name(name, IppValue::new_keyword(value)?));
        let attributes =
            keywords.chain([IppAttribute::with_name("copies", IppValue::new_integer(ticket.copies as i32))]);
        let job =
            IppOperationBuilder::print_job(self.address.uri.clone(), IppPayload::new(from_start(document)?));
        let job = job
            .user_name(user_name())
            .job_title(JOB_NAME)
            .document_format(PDF)
            .attributes(attributes.collect::<Result<Vec<_>, _>>().map_err(unsendable)?);
        let timeout = PATIENCE * 3 + Duration::from_secs(document.metadata()?.len() / SLOWEST);
        self.address.send(job.build().map_err(unsendable)?, timeout).map_err(|cause| {
            let message = format!("the printer at {} did not confirm the job: {cause}", self.name());
            failure(
                message,
                "It may still print, so it was not sent again. Look at the printer before you retry.",
            )
        })
    }
}

impl Printer for DirectPrinter {
    fn name(&self) -> &str {
        &self.address.name
    }

    fn default_paper(&self) -> Option<Paper> {
        Paper::from_media_name(self.says("media-default").first()?)
    }

    fn submit(&self, document: &File, ticket: &Ticket) -> Result<String> {
        self.check_it_can_print(ticket)?;
        let (name, started) = (self.name(), Instant::now());
        let mut response = self.send_job(document, ticket)?;
        // "Busy" says that no job was made, so it is the one answer after which it is safe to send again.
        while response.header().status_code() == StatusCode::ServerErrorBusy {
            if started.elapsed() > PATIENCE {
                return Err(failure(
                    format!("the printer at {name} is busy"),
                    "Nothing was printed. Try again when it has finished.",
                ));
            }
            std::thread::sleep(Duration::from_secs(2));
            response = self.send_job(document, ticket)?;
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
        let id = values(&response, DelimiterTag::JobAttributes, "job-id").pop();
        id.ok_or_else(|| {
            failure(
                format!("the printer at {name} took the job, but gave it no id"),
                "Look at the printer before you retry.",
            )
        })
    }

    fn progress(&self, id: &str) -> Result<Option<String>> {
        let lost = |cause: String| {
            failure(
                format!("job {id} was sent, but the printer no longer reports on it: {cause}"),
                "Look at the printer before you retry.",
            )
        };
        let number = id.parse().map_err(|_| lost("its id is not a number".into()))?;
        let question = IppOperationBuilder::get_job_attributes(self.address.uri.clone(), number)
            .user_name(user_name())
            .build()
            .map_err(unsendable)?;
        let response = self.address.send(question, PATIENCE).map_err(lost)?;
        let about = |name| values(&response, DelimiterTag::JobAttributes, name).join(", ");
        let reasons = about("job-state-reasons");
        let ended = |how: &str| {
            Err(failure(
                format!("job {id} was {how} ({reasons})"),
                "Look at the printer to see how much was printed.",
            ))
        };
        // The states of RFC 8011, section 5.3.7.
        match about("job-state").as_str() {
            "3" | "4" => Ok(Some(format!("waiting ({reasons})"))),
            "5" => Ok(Some("printing".into())),
            "6" => Ok(Some(format!("stopped, and may need attention ({reasons})"))),
            "7" => ended("cancelled"),
            "8" => ended("aborted"),
            "9" => Ok(None),
            _ => Err(lost(refusal(&response))),
        }
    }
}
