//! The teacher's page in real browsers: from the server, from the static site and from the one file.

use crate::support::make;
use crate::support::program::{Folder, Outcome};
use crate::support::server::Server;

/// Runs one of the scripts in `tests/browser`, in a folder for what it saves. An edition is judged by the server's API.
fn in_browser(script: &str, edition: &str, folder: &Folder) {
    let server = Server::start("--max-cells 1000000");
    let mut node = match script {
        "dialog" => folder.command("xvfb-run", "--auto-servernum node --test-reporter=spec"),
        _ => folder.command("node", "--test-reporter=spec"),
    };
    let outcome = Outcome::of(
        node.arg(format!("{}/tests/browser/{script}.js", env!("CARGO_MANIFEST_DIR")))
            .env("MAZEPRESS_URL", format!("http://{}/", server.address))
            .env("MAZEPRESS_EDITION", edition),
    );
    assert_eq!(outcome.status, 0, "{}{}", outcome.text(), outcome.said);
}

macro_rules! scripts {
    ($($name:ident: $script:literal in $($edition:ident)+;)+) => {$(
        mod $name {$(
            #[test]
            #[ignore = "needs chromium, firefox-esr, xvfb, node, npm ci and dist/build"]
            fn $edition() {
                super::in_browser($script, stringify!($edition), &super::Folder::new());
            }
        )+}
    )+};
}

scripts! {
    each_idea_gives_the_pdf_that_it_promises: "ideas" in server site file;
    a_half_term_is_planned_saved_and_opened_again: "planner" in server site file;
    a_pupil_keeps_what_is_theirs_through_any_edit: "class" in server site file;
    the_preview_and_its_errors_follow_the_form: "preview" in server site file;
    mazes_are_played_by_keys_and_by_touch: "play" in server site file;
    the_main_flow_runs_in_firefox: "firefox" in server site file;
    print_opens_the_dialog: "dialog" in server site file;
    long_work_can_be_cancelled_and_a_failure_keeps_the_class: "worker" in site file;
    a_browser_gives_the_bytes_of_the_program: "same-bytes" in file;
    the_one_file_stands_alone: "one-file" in file;
    the_site_is_small_and_works_offline: "site" in site;
}

#[test]
#[ignore = "needs chromium, node, npm ci and librsvg2-bin"]
fn chromium_and_rsvg_draw_an_svg_alike() {
    let folder = Folder::new();
    let requests = ["page=2", "page=1&grid=circle&style=paths&title=محمد", "page=3&tile_puzzle=small"];
    for (index, request) in requests.iter().enumerate() {
        folder
            .write(&format!("{index}.svg"), make(&format!("format=svg&paper=8x10in&{request}")))
            .tool("rsvg-convert", &format!("{index}.svg -o {index}.rsvg.png"));
    }
    in_browser("draw", "server", &folder);
    for (index, request) in requests.iter().enumerate() {
        let [first, second] = ["rsvg", "chromium"].map(|by| {
            image::load_from_memory(&folder.read(&format!("{index}.{by}.png"))).unwrap().into_luma8()
        });
        assert_eq!((first.dimensions(), second.dimensions()), ((768, 960), (768, 960)));
        let differing = first.iter().zip(second.iter()).filter(|(a, b)| a.abs_diff(**b) > 100).count();
        assert!(
            differing < 100 && first.iter().filter(|&&level| level < 100).count() > 10_000,
            "{request}: {differing}"
        );
    }
}
