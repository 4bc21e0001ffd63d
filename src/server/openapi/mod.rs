//! The OpenAPI document.

mod routes;
mod schemas;

use std::sync::LazyLock;

use serde_json::{Value, json};

pub(super) static DOCUMENT: LazyLock<Value> = LazyLock::new(|| {
    let description = "Printable maze sheets, verified and graded. The service stores nothing, and a Spec with a seed always gives the same bytes.";
    let info = json!({ "title": "mazepress", "version": env!("CARGO_PKG_VERSION"), "description": description, "license": { "name": "MIT OR Apache-2.0", "identifier": "MIT OR Apache-2.0" } });
    json!({ "openapi": "3.1.0", "info": info, "paths": routes::paths(), "components": schemas::components() })
});
