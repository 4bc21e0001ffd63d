//! The list of outlines, as the command line and the service give it.

use serde::Serialize;

use crate::frozen::shape::Outline;
use crate::keyword::Keyword;

/// Every value of `outline` but `mixed`.
#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct OutlineList {
    /// Each built-in outline.
    outlines: Vec<ListedOutline>,
}

/// One outline.
#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
struct ListedOutline {
    /// Its value for `outline`.
    name: &'static str,
    /// The values of `topic` that deal it out.
    topics: Vec<&'static str>,
}

impl OutlineList {
    pub(crate) fn built_in() -> Self {
        let listed = |outline: &Outline| ListedOutline {
            name: outline.name(),
            topics: outline.topics().iter().map(|topic| topic.name()).collect(),
        };
        Self { outlines: Outline::ALL.iter().map(listed).collect() }
    }
}
