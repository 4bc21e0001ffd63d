//! The routes that only a server has, beside those of the web crate.

/// Only a server has these routes. Each may end in a slash, and is only read.
pub(super) const OWN_ROUTES: [&str; 4] = ["/openapi.json", "/docs", "/metrics", "/healthz"];

pub(super) fn own_route(path: &str) -> Option<&'static str> {
    OWN_ROUTES.into_iter().find(|route| *route == path.strip_suffix('/').unwrap_or(path))
}

pub(super) fn route_pattern(path: &str) -> &'static str {
    own_route(path).or_else(|| mazepress_web::route_pattern(path)).unwrap_or("unknown")
}
