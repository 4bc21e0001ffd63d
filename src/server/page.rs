//! The teacher's page, and the download for when its script is off.

use actix_web::http::header;
use actix_web::{HttpRequest, HttpResponse, web};

use super::html::{self, escape};
use super::input::{self, Fields};
use super::problem::Problem;
use super::sheets::{self, Caching};
use super::{State, answer, stream};
use crate::error::{Error, Result};
use crate::figure::{Style, Theme, Topic};
use crate::frozen::carve::Algorithm;
use crate::frozen::grid::GridKind;
use crate::frozen::shape::Outline;
use crate::keyword::Keyword;
use crate::kinds;
use crate::locale::{Language, Tale};
use crate::request::random_seed;
use crate::solve::Method;
use crate::spec::paper::uses_letter;
use crate::spec::value::{MIXED, Mixable, PerPage};
use crate::spec::{Keys, PaperSize, Preset};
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

fn capitalised(word: &str) -> String {
    word.char_indices()
        .map(|(index, letter)| if index == 0 { letter.to_ascii_uppercase() } else { letter })
        .collect()
}

/// Radio buttons as pictures, each with its value and its caption.
fn cards(option: &str, chosen: &str, choices: impl IntoIterator<Item = (String, String)>) -> String {
    let card = |(value, caption): (String, String)| {
        let checked = if value == chosen { " checked" } else { "" };
        let picture = format!(
            "<img src=\"pictures/{option}/{value}.svg\" alt=\"\" width=\"64\" height=\"64\" loading=\"lazy\">"
        );
        format!(
            "<label class=\"card\"><input type=\"radio\" name=\"{option}\" value=\"{value}\"{checked}>{picture}{caption}</label>\n"
        )
    };
    choices.into_iter().map(card).collect()
}

/// The first is the default.
fn keyword_cards(option: &str, names: &[&str]) -> String {
    cards(option, names[0], names.iter().map(|name| (name.to_string(), in_words(name))))
}

fn in_words(name: &str) -> String {
    capitalised(&name.replace('-', " "))
}

/// The page shows the plain rectangle and the mixture first, and then the pictures from A to Z.
fn outline_names() -> Vec<&'static str> {
    let mut names = Outline::CHOICES.to_vec();
    names.sort_by_key(|&name| (name != Outline::Rectangle.name(), name != MIXED, name));
    names
}

fn menu<'a>(chosen: &str, choices: impl IntoIterator<Item = (&'a str, String)>) -> String {
    let option = |(value, words): (&str, String)| {
        format!(
            "<option value=\"{value}\"{}>{}</option>",
            if value == chosen { " selected" } else { "" },
            escape(&words)
        )
    };
    choices.into_iter().map(option).collect()
}

fn keyword_menu<'a>(chosen: &str, names: impl IntoIterator<Item = &'a &'a str>) -> String {
    menu(chosen, names.into_iter().map(|name| (*name, capitalised(name))))
}

/// English is the default, so choosing it leaves the option unset.
fn language_menu() -> String {
    let option = |&language: &Language| {
        let attributes = if language == Language::English {
            "value=\"\"".into()
        } else {
            format!("value=\"{language}\" lang=\"{language}\"")
        };
        format!("<option {attributes}>{}</option>", language.own_name())
    };
    Language::ALL.iter().map(option).collect()
}

pub(super) async fn page(request: HttpRequest) -> Result<HttpResponse, Problem> {
    let presets = Preset::built_in();
    let levels = presets.iter().map(|preset| {
        (preset.name.clone(), format!("<b>{}</b> {}", escape(&preset.label), capitalised(&preset.name)))
    });
    let methods = |chosen| {
        menu(
            chosen,
            Method::ALL
                .iter()
                .map(|&method| (method.name(), method.words(Language::English).title.to_owned())),
        )
    };
    let stories = Theme::ALL.iter().filter_map(|theme| {
        Some((
            theme.name(),
            Language::English.story(Tale::Theme(theme.story()?))?.trim_end_matches('.').to_owned(),
        ))
    });
    let paper = paper_for(&request);
    let main = html::fill(
        include_str!("assets/maker.html"),
        &[
            ("seed", &random_seed()?),
            ("paper", paper),
            ("papers", &keyword_menu(paper, PaperSize::NAMES)),
            ("levels", &cards("preset", &Preset::default_preset().name, levels)),
            (
                "level_menu",
                &menu(
                    "",
                    presets
                        .iter()
                        .map(|preset| (preset.name.as_str(), format!("{} ({})", preset.label, preset.name))),
                ),
            ),
            ("grids", &keyword_cards("grid", GridKind::CHOICES)),
            ("outlines", &keyword_cards("outline", &outline_names())),
            ("styles", &keyword_cards("style", Style::NAMES)),
            (
                "weaves",
                &cards(
                    "weave",
                    "0",
                    [("0", "Flat"), ("0.7", "Bridges")]
                        .map(|(value, caption)| (value.into(), caption.into())),
                ),
            ),
            ("topics", &menu("", Topic::NAMES.iter().map(|name| (*name, in_words(name))))),
            ("picture_names", &menu("", Outline::NAMES[1..].iter().map(|name| (*name, String::new())))),
            ("languages", &language_menu()),
            ("themes", &menu("", stories)),
            ("lessons", &methods("left-hand")),
            ("methods", &methods("bfs")),
            ("algorithms", &keyword_menu("", Algorithm::NAMES)),
        ],
    );
    Ok(answer::short_text(
        &request,
        html::MEDIA_TYPE,
        html::page("./", "Maze sheets", Some("maker.js"), &main),
    ))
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
