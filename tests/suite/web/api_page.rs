//! `/docs`.

use super::each_between;
use crate::support::server::Server;

#[test]
fn the_examples_have_the_address_that_was_asked_and_nothing_else_of_the_request() {
    let server = Server::start("");
    let addresses = |headers: &[(&str, &str)]| {
        each_between(&server.get_with("/docs", headers).text(), "class=\"address\">", "<")
    };
    assert_eq!(addresses(&[]), vec![format!("http://{}/", server.address); 2]);
    let proxied = [("x-forwarded-host", "mazes.example.org"), ("x-forwarded-proto", "https")];
    assert_eq!(addresses(&proxied), ["https://mazes.example.org/"; 2]);
    assert_eq!(addresses(&[("x-forwarded-host", "a'$(b)'")]), ["http://localhost/"; 2]);
}

#[test]
fn every_field_is_explained_and_the_required_ones_are_marked() {
    let page = Server::start("--max-sheets 40").get("/docs").text();
    assert!(page.contains("at most 40 sheets") && !page.contains(">array"));
    let fields = each_between(&page, "<dt>", "</div>");
    assert!(fields.len() > 200);
    assert_eq!(fields.iter().filter(|field| field.contains("</dt><dd></dd>")).collect::<Vec<_>>(), [""; 0]);
    let problem = each_between(&page, "<h3 id=\"Problem\">", "</dl>").swap_remove(0);
    assert!(problem.contains("<code>code</code> <mark>required"));
    let spec = each_between(&page, "<h3 id=\"Spec\">", "</dl>").swap_remove(0);
    assert!(spec.contains("<code>seed</code></dt>") && !spec.contains("<mark>"));
}
