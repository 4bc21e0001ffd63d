//! The parts of the Internet Printing Protocol's messages that printers and queues share.

use ipp::parser::IppParseError;
use ipp::prelude::*;

/// A printer's logs keep this, so it is never a title or a pupil's name.
pub(super) const JOB_NAME: &str = "mazepress";

/// What a printer said, with nothing in it that a terminal would obey.
pub(super) fn printable(text: &str) -> String {
    text.split(char::is_control)
        .filter(|piece| !piece.trim().is_empty())
        .collect::<Vec<_>>()
        .join(" ")
        .chars()
        .take(300)
        .collect()
}

pub(super) fn values(response: &IppRequestResponse, group: DelimiterTag, name: &str) -> Vec<String> {
    let attributes = response.attributes().groups_of(group).filter_map(|group| group.get(name));
    let text = |value: &IppValue| match value {
        IppValue::OctetString(bytes) => printable(&String::from_utf8_lossy(bytes)),
        value => printable(&value.to_string()),
    };
    attributes.flat_map(|attribute| attribute.value()).map(text).collect()
}

/// The status of a refusal, and the printer's own words for it.
pub(super) fn refusal(response: &IppRequestResponse) -> String {
    let said = values(response, DelimiterTag::OperationAttributes, "status-message");
    said.into_iter()
        .fold(response.header().status_code().to_string(), |status, words| format!("{status}: {words}"))
}

pub(super) fn user_name() -> String {
    std::env::var("USER").or_else(|_| std::env::var("USERNAME")).unwrap_or_else(|_| JOB_NAME.into())
}

pub(super) fn question_about_job(printer: Uri, number: i32) -> Result<IppRequestResponse, IppParseError> {
    IppOperationBuilder::get_job_attributes(printer, number).user_name(user_name()).build().map(Into::into)
}
