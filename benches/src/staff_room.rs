//! A room of teachers who open the page and preview a class together, on a server that has just started.

use std::thread;
use std::time::Instant;

use serde_json::json;

use crate::quantile;
use crate::service::Server;

const TEACHERS: usize = 60;
const IDEAS: [&str; 10] =
    ["class", "first", "pencil", "pictures", "names", "letters", "tables", "week", "season", "book"];
const NAMES: &str = "Ada Ben Chloe Dev Elif Farid Grace Hugo Isla Jamal Kai Leila Mateo Nia Oliver Priya Quinn Rosa Sam \
    Tariq Uma Victor Wren Ximena Yusuf Zoe Amelia Bartholomew Charlotte Dmitri";

/// Gives the status and the seconds of each request in a part of the visit.
fn together(server: &Server, paths: &[String], body: &str) -> Vec<(u16, f64)> {
    let ask = |path: &String| {
        let started = Instant::now();
        (server.ask(path, body), started.elapsed().as_secs_f64())
    };
    thread::scope(|scope| {
        let asked: Vec<_> = paths.iter().map(|path| scope.spawn(|| ask(path))).collect();
        asked.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

pub fn run() {
    let class = json!({ "pupils": NAMES.split_whitespace().collect::<Vec<_>>() }).to_string();
    println!(
        "| {TEACHERS} teachers, 30 pupils each | Errors | Slowest picture, s | Slowest preview, s | Slowest thumbnails, s | Peak, MB |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    for (name, query) in [
        ("Class set", "idea=class"),
        ("A week, with mixed pictures", "idea=week&outline=mixed&count=5&order=round"),
        ("Name mazes", "idea=names&preset=easy"),
    ] {
        let server = Server::start(&[]);
        let visit = |teacher: usize| {
            let pictures = IDEAS.map(|idea| format!("/pictures/ideas/{idea}.svg"));
            let first_page =
                [together(&server, &["/".into()], ""), together(&server, &pictures, "")].concat();
            let of_class =
                |route: &str| together(&server, &[format!("/page/{route}?{query}&seed={teacher}")], &class);
            [first_page, of_class("sheets.svg"), of_class("thumbnails")]
        };
        let visits: Vec<_> = thread::scope(|scope| {
            let visits: Vec<_> = (0..TEACHERS).map(|teacher| scope.spawn(move || visit(teacher))).collect();
            visits.into_iter().map(|thread| thread.join().unwrap()).collect()
        });
        let errors = visits.iter().flatten().flatten().filter(|answer| answer.0 != 200).count();
        let [picture, preview, thumbnails] = [0, 1, 2]
            .map(|part| quantile(visits.iter().flat_map(|visit| &visit[part]).map(|answer| answer.1), 1.0));
        println!(
            "| {name} | {errors} | {picture:.1} | {preview:.1} | {thumbnails:.1} | {:.0} |",
            server.megabytes("VmHWM")
        );
    }
}
