//! The routes that read a file from the body, and the list of presets.

use actix_web::{HttpRequest, HttpResponse, web};
use serde::Serialize;

use super::State;
use super::input::{self, Fields};
use super::problem::Problem;
use super::sheets::{self, Caching};
use super::stream::{self, Client};
use crate::spec::value::read_mask_file;
use crate::spec::{Format, PresetList};
use crate::{Error, Job, MazeFile, Roster, Warning};

#[derive(Serialize, utoipa::ToSchema)]
struct ListedPupil {
    name: String,
    /// Null where the file gave no level.
    preset: Option<String>,
}

/// A class list, ready to be a `Spec`'s `pupils`.
#[derive(Serialize, utoipa::ToSchema)]
pub(super) struct PupilList {
    pupils: Vec<ListedPupil>,
    warnings: Vec<Warning>,
    /// How the file was read.
    summary: String,
}

/// A shape, ready to be a `Spec`'s `mask`.
#[derive(Serialize, utoipa::ToSchema)]
pub(super) struct MaskRows {
    mask: Vec<String>,
}

async fn with_body(
    request: HttpRequest,
    payload: web::Payload,
    state: State,
    work: impl FnOnce(&Client, &[u8]) -> Result<(), Problem> + Send + 'static,
) -> Result<HttpResponse, Problem> {
    let admission = state.workers.admit()?;
    let body = input::body(&request, payload, &state.config).await?;
    stream::respond(&request, state, admission, move |client| work(client, &body)).await
}

pub(super) async fn presets() -> HttpResponse {
    HttpResponse::Ok().json(PresetList::built_in())
}

pub(super) async fn roster(
    request: HttpRequest,
    payload: web::Payload,
    state: State,
) -> Result<HttpResponse, Problem> {
    with_body(request, payload, state, |client, body| {
        let roster = Roster::read(body)?;
        let pupils = roster
            .pupils()
            .map(|(name, preset)| ListedPupil { name: name.into(), preset: preset.map(str::to_owned) })
            .collect();
        client.answer_json(&PupilList {
            pupils,
            warnings: roster.warnings().to_vec(),
            summary: roster.summary().into(),
        })
    })
    .await
}

pub(super) async fn mask(
    request: HttpRequest,
    payload: web::Payload,
    state: State,
) -> Result<HttpResponse, Problem> {
    with_body(request, payload, state, |client, body| {
        client.answer_json(&MaskRows { mask: read_mask_file(body)?.rows() })
    })
    .await
}

pub(super) async fn solve(
    request: HttpRequest,
    ending: web::Path<String>,
    payload: web::Payload,
    state: State,
) -> Result<HttpResponse, Problem> {
    let mut query = Fields::of(&request)?;
    let method = query.take("method")?.unwrap_or_else(|| "bfs".into());
    let mut spec = query.into_spec()?;
    let format = sheets::set_format(&mut spec, &ending)?;
    with_body(request, payload, state, move |client, body| {
        let (file, settings) = (MazeFile::read(body).map_err(|error| error.at("file"))?, client.settings());
        let (cells, most) = (file.maze.len() as u64, settings.limits.cells);
        if cells > most {
            return Err(Error::over_limit(
                format!("{cells} cells is over the limit of {most}"),
                "Solve it on the command line.",
            )
            .at("file")
            .into());
        }
        match format {
            Format::Json => client.answer_json(&file.solve(&method)?),
            _ => sheets::send_job(
                client,
                &Job::for_maze_file(&file, &method, &spec, &settings)?,
                "inline",
                &Caching::NEVER,
            ),
        }
    })
    .await
}
