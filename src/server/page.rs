//! The teacher's page, and the download for when its script is off.

use actix_web::http::header;
use actix_web::{HttpRequest, HttpResponse, web};

use super::input::{self, Fields};
use super::problem::Problem;
use super::sheets::{self, Caching};
use super::words::PageWords;
use super::{State, answer, html, menus, stream};
use crate::error::{Error, Result};
use crate::frozen::shape::Outline;
use crate::keyword::Keyword;
use crate::kinds;
use crate::locale::Language;
use crate::request::random_seed;
use crate::spec::Keys;
use crate::spec::paper::uses_letter;
use crate::spec::value::PerPage;
use crate::{Job, Roster, Spec};

/// Each value of the form's `kind` is also the field that only that kind uses.
fn is_kind(name: &str) -> bool {
    name == "codes" || kinds::options().any(|option| option == name)
}

pub(super) fn paper_for(request: &HttpRequest) -> &'static str {
    let languages = request
        .headers()
        .get(header::ACCEPT_LANGUAGE)
        .and_then(|value| value.to_str().ok())
        .unwrap_or_default();
    let mut subtags = languages.split([',', ';']).next().unwrap_or_default().trim().split('-').skip(1);
    if subtags.any(uses_letter) { "letter" } else { "a4" }
}

pub(super) async fn page(request: HttpRequest) -> Result<HttpResponse, Problem> {
    let (words, paper) = (PageWords::of(&request), paper_for(&request));
    // A shared address that names no language is of sheets in English.
    let language = if request.query_string().is_empty() { words.language } else { Language::English };
    let mut slots = menus::slots(words, paper, language);
    slots.extend([
        ("seed", random_seed()?),
        ("paper", paper.into()),
        ("sheet_language", language.to_string()),
    ]);
    let slots: Vec<(&str, &str)> = slots.iter().map(|(name, html)| (*name, html.as_str())).collect();
    let main = html::fill(&words.template(include_str!("assets/maker.html")), &slots);
    let page = html::page(words, "./", words.say("Maze sheets"), Some("maker.js"), &main);
    Ok(answer::short_text(&request, html::MEDIA_TYPE, page))
}

/// With no script, the form sends every field, whichever kind of sheet was chosen.
fn read_form(body: &[u8]) -> Result<Spec> {
    let mut form = Fields::parse(body)?;
    let (kind, names) = (form.take("kind")?.unwrap_or_default(), form.take("names")?);
    let chosen = form.take(&kind)?;
    form.0.retain(|(name, _)| {
        !is_kind(name) && !["method", "start", "finish", "subject", "skill_topic"].contains(&name.as_str())
    });
    // The form always names an outline, and a rectangle would leave a topic only its pictures.
    form.0.retain(|(name, value)| (name.as_str(), value.as_str()) != ("outline", Outline::Rectangle.name()));
    let mut spec = form.into_spec()?;
    match (kind.as_str(), chosen) {
        ("codes", None) => {
            return Err(
                Error::invalid("there is no code", "Type the code from the foot of a sheet.").at("codes")
            );
        }
        (kind, chosen) if is_kind(kind) => _ = spec.set(kind, chosen.as_deref().unwrap_or("today"))?,
        _ => {}
    }
    if let Some(names) = names.filter(|_| kind != "codes") {
        spec.add_roster(&Roster::read(names.as_bytes())?)?;
    }
    let is_set = spec.options.keys != Some(Keys::After)
        && (spec.options.pupils.is_some() || spec.options.count.is_some_and(|count| count.0 > 1));
    spec.options.keys_per_page = spec.options.keys_per_page.or(is_set.then_some(PerPage(4)));
    Ok(spec)
}

pub(super) async fn download(request: HttpRequest, payload: web::Payload, state: State) -> HttpResponse {
    let answer = async {
        let mut admission = state.workers.admit()?;
        let body = input::body(&request, payload, &state.config, &mut admission).await?;
        stream::respond(&request, state, admission, move |client| {
            let _memory = input::reserve_for_options(&body);
            sheets::send_job(
                client,
                &Job::with_settings(&read_form(&body)?, &client.settings())?,
                "attachment",
                &Caching::NEVER,
            )
        })
        .await
    };
    answer.await.unwrap_or_else(|problem| html::problem_page(&request, &problem))
}
