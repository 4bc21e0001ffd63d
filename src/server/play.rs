//! `/play/{code}` and `/daily`: a maze to play on a screen.

use actix_web::{HttpRequest, HttpResponse, web};
use serde::Serialize;

use super::html::{self, escape};
use super::input::Fields;
use super::problem::Problem;
use super::words::PageWords;
use super::{State, page, stream};
use crate::error::{Error, Result};
use crate::figure::{Palette, Placement};
use crate::frozen::grid::sides_in;
use crate::frozen::{Code, Maze, glides};
use crate::geom::{Point, hundredths};
use crate::kinds::Picture;
use crate::locale::{Language, Phrase, Words};
use crate::page::Side;
use crate::spec::value::optional;
use crate::{Job, Spec, meter};

/// A page takes at most this many bytes for each cell, as two drawings and a game are copied into it.
const CELL_BYTES: usize = 4_000;

#[derive(Serialize)]
struct Exit {
    to: u32,
    /// It leaves its cell in this direction, through the gate.
    way: [f64; 2],
    gate: [f64; 2],
}

#[derive(Serialize)]
struct Cell {
    at: [f64; 2],
    exits: Vec<Exit>,
}

/// What the script needs to know of a maze, in the units of its picture.
#[derive(Serialize)]
struct Game {
    start: u32,
    goal: u32,
    par: u32,
    lane: f64,
    cells: Vec<Cell>,
}

fn game(maze: &Maze, placement: &Placement, par: u32) -> Result<String> {
    let in_picture = |point: Point| {
        let at = placement.transform * point;
        [at.x, at.y].map(hundredths)
    };
    let exit = |cell: u32, side: u8| {
        let (gate, outward) = maze.grid.gate(cell, side);
        Exit {
            to: maze.through(cell, side),
            way: [outward.x, outward.y].map(hundredths),
            gate: in_picture(gate),
        }
    };
    let cell = |cell: u32| Cell {
        at: in_picture(maze.grid.centre(cell)),
        exits: sides_in(maze.open[cell as usize]).map(|side| exit(cell, side)).collect(),
    };
    let game = Game {
        start: maze.start.cell,
        goal: maze.goal.cell,
        par,
        lane: hundredths(placement.scale * maze.grid.tiling.lane()),
        cells: maze.grid.cells().inspect(|_| meter::check_in()).map(cell).collect(),
    };
    serde_json::to_string(&game).map_err(|cause| Error::internal(cause.to_string()))
}

struct Visit {
    root: String,
    words: PageWords,
    paper: &'static str,
    shows_key: bool,
    /// Whether the server chose the date, which the script then corrects to the browser's.
    follows_today: bool,
}

impl Visit {
    fn page(&self, job: &Job) -> Result<String> {
        let sheet = job.sheets().next();
        let sheet = sheet.ok_or_else(|| Error::internal("a job has no sheet"))??;
        let code = sheet.code().map(Code::to_string).unwrap_or_default();
        let (words, language) = (self.words, self.words.language);
        let button = |keys: &str, text: &str| {
            let (root, paper) = (&self.root, self.paper);
            let language = if language == Language::English {
                String::new()
            } else {
                format!("&amp;language={language}")
            };
            format!(
                "<a class=\"button\" href=\"{root}v1/sheets.pdf?codes={code}&amp;paper={paper}&amp;keys={keys}{language}\">{text}</a>"
            )
        };
        let print_key =
            if self.shows_key { button("only", words.say("Print the key")) } else { String::new() };
        let printing = button("none", words.say("Print it")) + &print_key;
        let Some(solved) = sheet.maze().map(|maze| &maze.solved) else {
            let (title, tools) = if sheet.skill_maze().is_some() {
                (words.say("Skill maze"), words.say("This one is played with a pencil, on paper."))
            } else {
                (words.say("Tile puzzle"), words.say("This one is played with scissors, on a table."))
            };
            let main = format!(
                "<main class=\"prose\"><h1>{title} {code}</h1><p>{tools}</p><p class=\"buttons\">{printing}</p></main>"
            );
            return Ok(html::page(words, &self.root, title, None, &main));
        };
        let (board, par) =
            (Picture::new(solved, Palette::COLOUR), glides::par(&solved.maze).map_or(0, |(par, _)| par));
        let date = solved.daily.as_ref().map(|daily| daily.date);
        let (title, subtitle) = match date {
            Some(date) => (language.say(Phrase::Daily), Words::from(language).weekday_and_date(date)),
            None => (language.say(Phrase::Maze), code.clone()),
        };
        let key = |html: String| if self.shows_key { html } else { String::new() };
        let main = html::fill(
            &words.template(include_str!("assets/play.html")),
            &[
                ("title", title),
                ("subtitle", &subtitle),
                (
                    "today",
                    &date.filter(|_| self.follows_today).map_or(String::new(), |date| date.to_string()),
                ),
                ("par", &par.to_string()),
                ("maze", &board.svg(Side::Sheet, words.say("The maze"))),
                (
                    "key",
                    &key(format!(
                        "<div id=\"key\" hidden>{}</div>",
                        board.svg(Side::Key, words.say("The key"))
                    )),
                ),
                (
                    "key_button",
                    &key(format!(
                        "<button type=\"button\" id=\"show-key\" aria-pressed=\"false\">{}</button>",
                        words.say("See the key")
                    )),
                ),
                ("view", &format!("0 0 {} {}", board.size.width, board.size.height)),
                ("game", &escape(&game(&solved.maze, &board.placement, par)?)),
                ("printing", &printing),
            ],
        );
        Ok(html::page(words, &self.root, &format!("{title} · {subtitle}"), Some("play.js"), &main))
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
        root: html::root(request),
        words: PageWords::of(request),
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
        let job = Job::with_settings(&spec, &client.settings())?;
        let cells: usize = job.document.plan.designs.iter().map(|planned| planned.design.needs.cells).sum();
        let mut memory = meter::reserve(cells * CELL_BYTES);
        let page = visit.page(&job)?;
        memory.shrink_to(page.capacity());
        client.answer_text(html::MEDIA_TYPE, page.as_bytes())
    })
    .await
}

pub(super) async fn code(
    request: HttpRequest,
    code: web::Path<String>,
    state: State,
) -> Result<HttpResponse, Problem> {
    show(&request, state, Some(code.into_inner())).await
}

pub(super) async fn daily(request: HttpRequest, state: State) -> Result<HttpResponse, Problem> {
    show(&request, state, None).await
}
