//! `/play/{code}` and `/daily`: a maze to play on a screen.

use actix_web::{HttpRequest, HttpResponse, web};
use serde_json::json;

use super::html::{self, escape};
use super::input::Fields;
use super::pictures::GameBoard;
use super::problem::Problem;
use super::stream::{self, Client, Head};
use super::{State, page};
use crate::error::Result;
use crate::grid::sides_in;
use crate::sheet::Printable;
use crate::solve::glides;
use crate::spec::value::optional;
use crate::{Job, Spec};

/// What the script needs: each cell's centre, and its exits with the directions that they leave in.
fn game(printable: &Printable, board: &GameBoard<'_>, par: u32) -> String {
    let (maze, round) = (&printable.maze, |value: f64| (value * 100.0).round() / 100.0);
    let exit = |cell: u32, side: u8| {
        let (gate, outward) = maze.grid.gate(cell, side);
        let gate = board.placement.transform * gate;
        json!({ "to": maze.through(cell, side), "way": ([outward.x, outward.y].map(round)), "gate": ([gate.x, gate.y].map(round)) })
    };
    let cell = |cell: u32| {
        let centre = board.placement.transform * maze.grid.centre(cell);
        json!({ "at": ([centre.x, centre.y].map(round)), "exits": sides_in(maze.open[cell as usize]).map(|side| exit(cell, side)).collect::<Vec<_>>() }).to_string()
    };
    let cells: Vec<String> = maze.grid.cells().map(cell).collect();
    let (start, goal, lane) =
        (maze.start.cell, maze.goal.cell, round(board.placement.scale * maze.grid.tiling.lane()));
    format!(
        "{{\"start\":{start},\"goal\":{goal},\"par\":{par},\"lane\":{lane},\"cells\":[{}]}}",
        cells.join(",")
    )
}

struct Visit {
    root: &'static str,
    paper: &'static str,
    shows_key: bool,
    /// Whether the server chose the date, which the script then corrects to the browser's.
    follows_today: bool,
}

impl Visit {
    fn page(&self, client: &Client, spec: &Spec) -> Result<String> {
        let (code, printable) = Job::with_settings(spec, &client.settings())?.first_puzzle()?;
        let link = |keys: &str| {
            format!("{}v1/sheets.pdf?codes={code}&amp;paper={}&amp;keys={keys}", self.root, self.paper)
        };
        let print_key = if self.shows_key {
            format!("<a class=\"button\" href=\"{}\">Print the key</a>", link("only"))
        } else {
            String::new()
        };
        let printing = format!("<a class=\"button\" href=\"{}\">Print it</a>{print_key}", link("none"));
        let Some(printable) = printable else {
            let main = format!(
                "<main class=\"prose\"><h1>Tile puzzle {code}</h1><p>This one is played with scissors, on a table.</p><p class=\"buttons\">{printing}</p></main>"
            );
            return Ok(html::page(self.root, "Tile puzzle", None, &main));
        };
        let (board, par) =
            (GameBoard::new(&printable), glides::par(&printable.maze).map_or(0, |(par, _)| par));
        let date = printable.daily.as_ref().map(|daily| daily.date);
        let (title, subtitle) = date
            .map_or(("Maze", code.clone()), |date| ("Daily maze", date.strftime("%A %-d %B %Y").to_string()));
        let key = |html: String| if self.shows_key { html } else { String::new() };
        let main = html::fill(
            include_str!("assets/play.html"),
            &[
                ("title", title),
                ("subtitle", &subtitle),
                (
                    "today",
                    &date.filter(|_| self.follows_today).map_or(String::new(), |date| date.to_string()),
                ),
                ("par", &par.to_string()),
                ("maze", &board.svg(false, "The maze")),
                ("key", &key(format!("<div id=\"key\" hidden>{}</div>", board.svg(true, "The key")))),
                (
                    "key_button",
                    &key(
                        "<button type=\"button\" id=\"show-key\" aria-pressed=\"false\">See the key</button>"
                            .into(),
                    ),
                ),
                ("view", &format!("0 0 {} {}", board.size.width, board.size.height)),
                ("game", &escape(&game(&printable, &board, par))),
                ("printing", &printing),
            ],
        );
        Ok(html::page(self.root, &format!("{title} · {subtitle}"), Some("play.js"), &main))
    }
}

/// Links that are shared pick up fields of others' making, so those are let be.
async fn show(request: &HttpRequest, state: State, code: Option<String>) -> Result<HttpResponse, Problem> {
    let mut query = Fields::of(request)?;
    let shows_key = query
        .take("key")?
        .map_or(Ok(None), |text| optional(&text.into()))
        .map_err(|error| error.at("key"))?
        .unwrap_or(true);
    let (date, mut spec) = (query.take("date")?, Spec::new());
    let visit = Visit {
        root: if code.is_some() { "../" } else { "./" },
        paper: page::paper_for(request),
        shows_key,
        follows_today: code.is_none() && date.is_none(),
    };
    match code {
        Some(code) => spec.set("codes", code + ",")?,
        None => spec.set("daily", date.as_deref().unwrap_or("today"))?,
    };
    // A screen has no narrowest corridor, and nor has the manifest.
    spec.set("format", "json")?;
    let admission = state.workers.admit()?;
    stream::respond(request, state, admission, move |client| {
        client
            .answer(Head::ok(html::MEDIA_TYPE).with("cache-control", "no-store"), visit.page(client, &spec)?)
    })
    .await
}

/// A person gets a page about an error, and a program gets the problem.
fn for_reader(
    request: &HttpRequest,
    root: &str,
    answer: Result<HttpResponse, Problem>,
) -> Result<HttpResponse, Problem> {
    let wants_html = request
        .headers()
        .get("accept")
        .is_some_and(|accept| accept.to_str().is_ok_and(|accept| accept.contains("text/html")));
    answer.or_else(|problem| if wants_html { Ok(html::problem_page(root, &problem)) } else { Err(problem) })
}

pub(super) async fn code(
    request: HttpRequest,
    code: web::Path<String>,
    state: State,
) -> Result<HttpResponse, Problem> {
    for_reader(&request, "../", show(&request, state, Some(code.into_inner())).await)
}

pub(super) async fn daily(request: HttpRequest, state: State) -> Result<HttpResponse, Problem> {
    for_reader(&request, "./", show(&request, state, None).await)
}
