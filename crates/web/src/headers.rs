//! What a request asks of its answer besides its options. Its headers are read as RFC 9110 defines them.

use mazepress_sheets::spec::paper::uses_letter;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::request::Request;

/// Lists the members of a header, from all its lines.
fn members<'a>(request: &'a Request, name: &'a str) -> impl Iterator<Item = &'a str> {
    let lines = request.headers.iter().filter(move |line| line.0 == name).map(|line| &line.1);
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

/// Gives the weight of the first of `names` that the header lists, or zero.
fn weight(request: &Request, header: &str, names: &[&str]) -> f32 {
    let of_name = |name: &&str| {
        let mut listed = members(request, header).map(|member| member.split(';').map(str::trim));
        let mut parameters =
            listed.find_map(|mut words| words.next()?.eq_ignore_ascii_case(name).then_some(words))?;
        let given = parameters
            .find_map(|parameter| parameter.strip_prefix(['q', 'Q'])?.strip_prefix('=')?.parse().ok());
        Some(given.unwrap_or(1.0))
    };
    names.iter().find_map(of_name).unwrap_or(0.0)
}

pub fn takes_gzip(request: &Request) -> bool {
    let gzip = weight(request, "accept-encoding", &["gzip", "x-gzip", "*"]);
    gzip > 0.0 && gzip >= weight(request, "accept-encoding", &["identity"])
}

/// Lists the tags of the languages that are wanted, the most wanted first.
pub(super) fn languages(request: &Request) -> Vec<&str> {
    /// No browser sends more than this many.
    const MOST: usize = 32;
    let listed = members(request, "accept-language").take(MOST).filter_map(|member| member.split(';').next());
    let weighed = listed.map(str::trim).map(|tag| (tag, weight(request, "accept-language", &[tag])));
    let mut wanted: Vec<(&str, f32)> = weighed.filter(|weighted| weighted.1 > 0.0).collect();
    wanted.sort_by(|a, b| b.1.total_cmp(&a.1));
    wanted.into_iter().map(|weighted| weighted.0).collect()
}

/// Lists the subtags after the browser's first language, among which is any region.
fn regions(request: &Request) -> impl Iterator<Item = &str> {
    languages(request).into_iter().take(1).flat_map(|tag| tag.split('-').skip(1))
}

pub(super) fn paper(request: &Request) -> &'static str {
    if regions(request).any(uses_letter) { "letter" } else { "a4" }
}

/// Whether the browser's region has its summer in January.
pub(super) fn is_southern(request: &Request) -> bool {
    const REGIONS: [&str; 14] =
        ["AO", "AR", "AU", "BO", "BR", "BW", "CL", "MZ", "NA", "NZ", "PE", "PY", "UY", "ZA"];
    regions(request).any(|region| REGIONS.iter().any(|known| known.eq_ignore_ascii_case(region)))
}

/// Whether a person is asking, who would rather have a page than JSON.
pub(super) fn is_from_a_browser(request: &Request) -> bool {
    let weight = |names| weight(request, "accept", names);
    // Java's own client lists text/html and image/gif by default, and its programs expect JSON.
    weight(&["text/html"]) > weight(&["application/problem+json", "application/json"])
        && weight(&["image/gif"]) == 0.0
}

/// Whether an address seems meant to have no key, however badly it was typed.
pub(super) fn is_for_pupils(request: &Request) -> bool {
    let address =
        format!("{}{}{}", request.path, if request.query.is_empty() { "" } else { "?" }, request.query)
            .to_lowercase()
            .replace("%3d", "=");
    let says_no = |name: &str| address.split(name).skip(1).any(|value| !value.starts_with(['y', 't', '1']));
    let is_a_game = !request.path.starts_with("/v1/") && request.path != "/";
    is_a_game && (says_no("key=") || says_no("keys=") || address.replace("turned=no", "").ends_with("=no"))
}

/// The entity tags of `If-None-Match`.
pub struct KnownTags {
    tags: Vec<String>,
    pub(super) is_posted: bool,
}

impl KnownTags {
    pub fn of(request: &Request) -> Self {
        let tags = members(request, "if-none-match").map(|tag| tag.strip_prefix("W/").unwrap_or(tag));
        Self { tags: tags.map(str::to_owned).collect(), is_posted: request.is_posted() }
    }

    /// Compares weakly, so the tag of a compressed answer also stands for the plain one.
    pub fn has(&self, tag: &str) -> bool {
        self.tags.iter().any(|known| known == tag)
    }

    /// Whether it is `*`, which matches any answer that there is.
    pub fn is_any(&self) -> bool {
        self.tags == ["*"]
    }
}

pub(super) fn encoded(text: &str) -> String {
    utf8_percent_encode(text, RESERVED).to_string()
}

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

#[cfg(test)]
mod tests {
    use super::*;

    fn with(name: &'static str, value: &'static str) -> Request {
        let (site, today) =
            (crate::Site::new(Default::default(), crate::Host::Server), jiff::civil::date(2027, 1, 4));
        let [method, path, query] = ["GET", "/", ""].map(String::from);
        Request { site, today, method, path, query, headers: vec![(name, value.into())] }
    }

    #[test]
    fn gzip_is_sent_only_to_a_client_that_wants_it() {
        let takes = |value| takes_gzip(&with("accept-encoding", value));
        assert_eq!(["gzip", "br, GZIP;q=0.5", "*"].map(takes), [true; 3]);
        assert_eq!(["", "br", "gzip;q=0, *", "gzip; q=0.1, identity", "gzipped"].map(takes), [false; 5]);
    }

    #[test]
    fn a_browser_is_told_from_a_program() {
        let is_browser = |value| is_from_a_browser(&with("accept", value));
        assert!(is_browser("text/html,application/xhtml+xml,application/xml;q=0.9,image/webp,*/*;q=0.8"));
        let programs = [
            "*/*",
            "application/json, text/html",
            "text/html;q=0",
            "text/html, image/gif, image/jpeg, */*; q=.2",
        ];
        assert_eq!(programs.map(is_browser), [false; 4]);
    }
}
