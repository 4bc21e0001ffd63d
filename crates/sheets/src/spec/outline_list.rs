//! The list of outlines, as the command line and the service give it.

use mazepress_base::keyword::Keyword;
use mazepress_mazes::frozen::shape::Outline;
use serde::Serialize;

/// Every value of `outline` but `mixed`.
#[derive(Serialize, utoipa::ToSchema)]
pub struct OutlineList {
    /// Each built-in outline.
    outlines: Vec<ListedOutline>,
}

/// One outline.
#[derive(Serialize, utoipa::ToSchema)]
struct ListedOutline {
    /// Its value for `outline`.
    name: &'static str,
    /// The values of `topic` that deal it out.
    topics: Vec<&'static str>,
}

impl OutlineList {
    pub fn built_in() -> Self {
        let listed = |outline: &Outline| ListedOutline {
            name: outline.name(),
            topics: outline.topics().iter().map(|topic| topic.name()).collect(),
        };
        Self { outlines: Outline::ALL.iter().map(listed).collect() }
    }
}
