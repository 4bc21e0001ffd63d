//! The routes that read a file from the body, and the list of presets.

use mazepress_base::error::Error;
use mazepress_base::excerpt::excerpt;
use mazepress_base::keyword::Keyword;
use mazepress_base::meter;
use mazepress_base::warning::Warning;
use mazepress_mazes::frozen::Goal;
use mazepress_mazes::frozen::photo::Trace;
use mazepress_sheets::job::Job;
use mazepress_sheets::read::{
    ItemsFile, ItemsOptions, MazeFile, READING_OPTIONS, ReadingOption, Roster, RosterOptions, RosterTable,
    read_place,
};
use mazepress_sheets::spec::value::{MaskSource, OptionValue};
use mazepress_sheets::spec::{Format, OptionId, OutlineList, PlanList, PresetList, SkillList};
use serde::Serialize;
use serde_json::json;

use super::fields::Fields;
use super::page::pictures;
use super::problem::{Members, Problem};
use super::sheets::{self, Caching};
use crate::client::{Client, Fixed, Reply};
use crate::messages::{HttpError, HttpPhrase};
use crate::request::Request;

/// An answer takes at most this many bytes for each mark and each row of a mask, and for each cell of a maze that is solved.
const MARK_BYTES: usize = 4;
const ROW_BYTES: usize = 80;
const CELL_BYTES: usize = 600;

/// A pupil of a class list.
#[derive(Serialize, utoipa::ToSchema)]
struct ListedPupil {
    /// The name as it will be printed.
    name: String,
    /// Null where the file gave no level.
    preset: Option<String>,
    /// From a column headed Maze word.
    #[serde(skip_serializing_if = "Option::is_none")]
    word: Option<String>,
    /// From a column headed Skill.
    #[serde(skip_serializing_if = "Option::is_none")]
    skill: Option<String>,
    /// From a column headed Sheet language.
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<String>,
    /// True where a column headed Name line says `blank`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    blank: bool,
}

/// A class list, ready to be a `Spec`'s `pupils`.
#[derive(Serialize, utoipa::ToSchema)]
pub struct PupilList {
    /// Each pupil, in the order of the file.
    pupils: Vec<ListedPupil>,
    /// The language of the class as a whole, from a column headed Class language.
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<String>,
    /// What was left out or guessed.
    warnings: Vec<Warning>,
    /// How the file was read.
    summary: String,
}

/// A shape, ready to be a `Spec`'s `mask`.
#[derive(Serialize, utoipa::ToSchema)]
pub struct MaskRows {
    /// Whole cells.
    mask: Vec<String>,
    /// The smooth shape that a picture gives when it is itself the `mask`, as an SVG.
    #[serde(skip_serializing_if = "Option::is_none")]
    svg: Option<String>,
    /// True where the file is a picture, and not text.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_picture: bool,
}

/// A class list's table, with its pupils or with the reason why it has none.
#[derive(Serialize, utoipa::ToSchema)]
pub struct RosterPreview {
    /// The cells, and how they were read.
    table: RosterTable,
    /// What `/v1/roster` gives, unless that is an error.
    #[schema(required)]
    list: Option<PupilList>,
    /// Why no pupils could be read, or null.
    #[schema(required)]
    problem: Option<Members>,
}

impl From<Roster> for PupilList {
    fn from(roster: Roster) -> Self {
        let listed = roster.iter().map(|pupil| ListedPupil {
            name: pupil.name().into(),
            preset: pupil.preset().map(String::from),
            word: pupil.word().map(String::from),
            skill: pupil.skill().map(String::from),
            language: pupil.language().map(|language| language.to_string()),
            blank: pupil.is_blank(),
        });
        Self {
            pupils: listed.collect(),
            language: roster.class_language().map(|language| language.to_string()),
            warnings: roster.warnings().to_vec(),
            summary: roster.summary().into(),
        }
    }
}

/// Hands `set` each field that says how a list is read. Any other gets a warning.
fn read_fields(
    client: &Client,
    fields: Fields,
    applies: fn(&ReadingOption) -> bool,
    mut set: impl FnMut(&str, &serde_json::Value) -> Result<(), Error>,
) -> Result<Vec<Warning>, Error> {
    let mut warnings = Vec::new();
    client.page_words.iter().try_for_each(|words| set("language", &words.language.name().into()))?;
    for (key, value) in fields.0 {
        let name = key.to_lowercase().replace('-', "_");
        if name == "language" || READING_OPTIONS.iter().any(|option| option.name == name && applies(option)) {
            set(&name, &value.into())?;
        } else {
            warnings.push(Warning::no_effect(&excerpt(&key), HttpPhrase::NotAWayOfReading));
        }
    }
    Ok(warnings)
}

fn roster_options(client: &Client, fields: Fields) -> Result<(RosterOptions, Vec<Warning>), Error> {
    let mut options = RosterOptions::new();
    let unused =
        read_fields(client, fields, |option| option.is_for_roster, |name, value| options.set(name, value))?;
    Ok((options, unused))
}

pub(super) fn presets(_: &Request, _: Vec<String>) -> Result<Reply, Problem> {
    Ok(Reply::Fixed(Fixed::new("presets", "application/json", || {
        Ok(json!(PresetList::built_in()).to_string().into_bytes())
    })))
}

pub(super) fn outlines(_: &Request, _: Vec<String>) -> Result<Reply, Problem> {
    Ok(Reply::Fixed(Fixed::new("outlines", "application/json", || {
        Ok(json!(OutlineList::built_in()).to_string().into_bytes())
    })))
}

pub(super) fn plans(_: &Request, _: Vec<String>) -> Result<Reply, Problem> {
    Ok(Reply::Fixed(Fixed::new("plans", "application/json", || {
        Ok(json!(PlanList::built_in()?).to_string().into_bytes())
    })))
}

pub(super) fn skills(_: &Request, _: Vec<String>) -> Result<Reply, Problem> {
    Ok(Reply::Fixed(Fixed::new("skills", "application/json", || {
        Ok(json!(SkillList::built_in()).to_string().into_bytes())
    })))
}

pub(super) fn roster(request: &Request, _: Vec<String>) -> Result<Reply, Problem> {
    Reply::work_on_file(request, |client, file, fields| {
        let (options, unused) = roster_options(client, fields)?;
        let mut list = PupilList::from(Roster::read_with(file, &options)?);
        list.warnings.extend(unused);
        client.answer_with_messages(&list, |words, answer| {
            answer["warnings"] = json!(words.of_warnings(&list.warnings))
        })
    })
}

pub(super) fn roster_table(request: &Request, _: Vec<String>) -> Result<Reply, Problem> {
    Reply::work_on_file(request, |client, file, mut fields| {
        let exact = if client.page_words.is_some() { fields.take("exact_rows")? } else { None };
        let (mut options, unused) = roster_options(client, fields)?;
        options.set_exact_rows(exact.iter().flat_map(|rows| rows.split(',')).flat_map(str::parse));
        let (table, roster) = Roster::with_table(file, &options)?;
        let (mut list, problem) = match roster {
            Ok(roster) => (Some(PupilList::from(roster)), None),
            Err(error) => (None, Some(Problem::from(error))),
        };
        list.iter_mut().for_each(|list| list.warnings.extend(unused.clone()));
        let preview = RosterPreview { table, list, problem: problem.as_ref().map(Problem::members) };
        client.answer_with_messages(&preview, |words, answer| {
            answer["problem"] = json!(problem.map(|problem| words.of_error(&problem.error, |_| false)));
            if let Some(list) = &preview.list {
                answer["list"]["warnings"] = json!(words.of_warnings(&list.warnings));
            }
            for (row, why) in preview.table.left_out().enumerate() {
                answer["table"]["rows"][row]["left_out"] =
                    json!(why.and_then(|why| words.of_message(&why.into())));
            }
        })
    })
}

/// A teacher's own questions, or texts that are right and wrong.
#[derive(Serialize, utoipa::ToSchema)]
pub struct ItemList {
    /// As the option `items` takes them.
    #[schema(value_type = Vec<Object>)]
    items: serde_json::Value,
    /// What was left out or guessed.
    warnings: Vec<Warning>,
    /// The sheet of a workbook that was read.
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<String>,
    /// The sheets that could be read instead, with that one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sheets: Vec<String>,
}

pub(super) fn items(request: &Request, _: Vec<String>) -> Result<Reply, Problem> {
    Reply::work_on_file(request, |client, file, mut fields| {
        let mut options = ItemsOptions::new();
        options.swap(client.page_words.is_some() && fields.take("swap")?.is_some());
        let unused = read_fields(
            client,
            fields,
            |option| option.is_for_items,
            |name, value| options.set(name, value),
        )?;
        let ItemsFile { items, warnings, sheets: (sheet, sheets) } = ItemsFile::read(file, &options)?;
        let list = ItemList { items: items.write(), warnings: [warnings, unused].concat(), sheet, sheets };
        client.answer_with_messages(&list, |words, answer| {
            answer["warnings"] = json!(words.of_warnings(&list.warnings))
        })
    })
}

pub(super) fn mask(request: &Request, _: Vec<String>) -> Result<Reply, Problem> {
    Reply::work_on_file(request, |client, body, mut fields| {
        let trace = fields
            .take("trace")?
            .map(|name| Trace::parse(&name))
            .transpose()
            .map_err(|error| error.at(OptionId::Trace))?;
        let source = MaskSource::from_bytes(body).map_err(|error| error.at(OptionId::Mask))?;
        let (mask, traced) = match &source {
            MaskSource::Marks(mask) => (mask.clone(), None),
            MaskSource::Picture(upload) => {
                let traced = upload.chosen(trace).map_err(|error| error.at(OptionId::Mask))?;
                (traced.stepped.clone(), Some(traced.clone()))
            }
        };
        let _memory = meter::reserve(
            mask.size().area() as usize * MARK_BYTES + mask.size().height as usize * ROW_BYTES,
        );
        let svg = traced.map(|traced| pictures::traced_shape(&traced.smooth.drawing));
        client.answer_json(&MaskRows {
            mask: mask.rows().collect(),
            svg,
            is_picture: matches!(source, MaskSource::Picture(_)),
        })
    })
}

/// `goal` may also be a maze's option, such as `centre`, which is left for the `Spec`.
fn take_place(fields: &mut Fields, name: &str) -> Result<Option<[u32; 2]>, Error> {
    if fields.0.iter().any(|(key, value)| key == name && name == "goal" && value.parse::<Goal>().is_ok()) {
        return Ok(None);
    }
    fields.take(name)?.map(|text| read_place(&text, name)).transpose()
}

pub(super) fn solve(request: &Request, parts: Vec<String>) -> Result<Reply, Problem> {
    Reply::work_on_file(request, move |client, body, mut fields| {
        let method = fields.take("method")?.unwrap_or_else(|| "bfs".into());
        let (start, goal) = (take_place(&mut fields, "start")?, take_place(&mut fields, "goal")?);
        let mut spec = fields.into_spec()?;
        let format = sheets::set_format(&mut spec, &parts[0])?;
        let in_file = |error: Error| if error.field().is_some() { error } else { error.at("file") };
        let (file, settings) =
            (MazeFile::read_with_ends(body, start, goal).map_err(in_file)?, client.settings());
        let (cells, most) = (file.cell_count(), settings.limits().cells);
        if cells > most {
            return Err(HttpError::MazeTooLarge { cells, most }.at("file").into());
        }
        let _memory = meter::reserve(cells as usize * CELL_BYTES);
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
}
