//! The OpenAPI document. `Spec` comes from the table of options, and each answer from its type.

use std::sync::LazyLock;

use actix_web::{HttpRequest, HttpResponse};
use serde_json::{Map, Value, json};
use utoipa::OpenApi;

use super::files::{ItemList, MaskRows, PupilList, RosterPreview};
use super::problem::{Members, Problem};
use super::{fixed, sheets};
use crate::export::Manifest;
use crate::keyword::Keyword;
use crate::locale::Language;
use crate::solve::Method;
use crate::spec::value::Takes;
use crate::spec::{Format, OPTIONS, OptionInfo, OutlineList, Piece, Preset, PresetList, Section};
use crate::{RosterOptions, Solution};

#[derive(OpenApi)]
#[openapi(components(schemas(
    ItemList,
    Manifest,
    MaskRows,
    OutlineList,
    PresetList,
    Members,
    PupilList,
    RosterPreview,
    Solution
)))]
struct Answers;

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/components/schemas/{name}") })
}

fn preset_names() -> Value {
    json!({ "type": "string", "enum": Preset::built_in().iter().map(|preset| &preset.name).collect::<Vec<_>>() })
}

/// What an option takes in a query string; `None` where it cannot be in one.
fn plain_schema(info: &OptionInfo) -> Option<Value> {
    Some(match info.takes {
        Takes::Switch => json!({ "type": "boolean" }),
        Takes::Whole(least, most) => json!({ "type": "integer", "minimum": least, "maximum": most }),
        Takes::Share => json!({ "type": "number", "minimum": 0, "maximum": 1 }),
        Takes::Choice(words) => {
            match words.iter().map(|word| word.parse()).collect::<Result<Vec<u32>, _>>() {
                Ok(numbers) => json!({ "type": "integer", "enum": numbers }),
                Err(_) => json!({ "type": "string", "enum": words }),
            }
        }
        Takes::Preset => preset_names(),
        Takes::Text(_) | Takes::List(_) | Takes::Phrases => {
            let examples = [
                ("seed", "7"),
                ("daily", "2027-01-04"),
                ("dates", "2027-01-04"),
                ("hide", "name,date"),
                ("phrases", "start=Dechrau,finish=Diwedd"),
                ("background", "transparent"),
                ("ink", "#1a3c6e"),
                ("gutter", "0.75in"),
                ("spine", "0.3in"),
                ("size", "20x30"),
                ("skill", "times 6 7 8"),
                ("paper", "letter"),
                ("margin", "12mm"),
                ("start_picture", "🐸"),
                ("finish_picture", "house"),
                ("mask", ".##.,####,.##."),
            ];
            examples.iter().find(|example| example.0 == info.name).map_or(
                json!({ "type": "string" }),
                |example| json!({ "type": "string", "examples": [example.1] }),
            )
        }
        Takes::Pupils | Takes::Parts | Takes::Items | Takes::Names => return None,
    })
}

fn body_schema(info: &OptionInfo) -> Value {
    let list = |items: Value| json!({ "type": "array", "items": items });
    let mut schema = match (info.name, info.takes) {
        (_, Takes::Pupils) => list(reference("Pupil")),
        (_, Takes::Phrases) => json!({ "type": "object", "additionalProperties": { "type": "string" } }),
        (_, Takes::Parts) => list(reference("Part")),
        (_, Takes::Items) => list(json!({ "oneOf": [reference("Question"), reference("SortedText")] })),
        ("hide", _) => list(json!({ "type": "string", "enum": Piece::NAMES })),
        (_, Takes::List(_) | Takes::Names) => list(json!({ "type": "string" })),
        (_, Takes::Preset) => json!({ "oneOf": [preset_names(), reference("OwnPreset")] }),
        ("seed" | "size", _) => json!({ "type": ["string", "integer"] }),
        _ => plain_schema(info).unwrap_or_default(),
    };
    schema["description"] = info.help.into();
    schema
}

fn object(
    description: &str,
    properties: impl IntoIterator<Item = (&'static str, Value)>,
    required: &[&str],
) -> Value {
    let properties: Map<String, Value> =
        properties.into_iter().map(|(name, schema)| (name.into(), schema)).collect();
    json!({ "type": "object", "description": description, "properties": properties, "required": required, "additionalProperties": false })
}

fn request_schemas(built_in: &Value) -> [(&'static str, Value); 6] {
    let options = |wanted: fn(&OptionInfo) -> bool| {
        OPTIONS.iter().filter(move |info| wanted(info)).map(|info| (info.name, body_schema(info)))
    };
    let text = |meaning: &str| json!({ "type": "string", "description": meaning });
    let whole = |least: u32, most: u32| json!({ "type": "integer", "minimum": least, "maximum": most });
    // A key of one's own preset means what it does in a built-in one.
    let own = [
        ("name", json!({ "type": "string" })),
        ("label", json!({ "type": "string" })),
        ("level", whole(1, 7)),
        ("effort", json!({ "type": "number", "minimum": 1 })),
        ("route", whole(1, 1_000_000)),
        ("forks", whole(2, 1_000_000)),
        ("min_corridor", json!({ "type": "string" })),
    ]
    .map(|(name, schema)| {
        (name, with(schema, "description", built_in["properties"][name]["description"].clone()))
    });
    let shared = options(|info| ["size", "algorithm", "braid", "goal", "theme"].contains(&info.name));
    let preset = json!({ "anyOf": [preset_names(), reference("OwnPreset"), { "type": "null" }], "description": "Their own level." });
    [
        ("Spec", object("A request for sheets.", options(|_| true), &[])),
        ("Part", object("One part of a mixed pack.", options(OptionInfo::belongs_in_part), &[])),
        (
            "Pupil",
            object(
                "Who a sheet is for.",
                [
                    (
                        "name",
                        json!({ "type": "string", "minLength": 1, "maxLength": 200, "description": "It is printed as it is." }),
                    ),
                    ("preset", preset),
                    ("word", text("The word that their maze is shaped like, in place of their given name.")),
                    ("skill", text("Their own skill, such as `times 2`.")),
                    (
                        "language",
                        json!({ "type": "string", "enum": Language::NAMES, "description": "The language of their sheets." }),
                    ),
                    (
                        "blank",
                        json!({ "type": "boolean", "description": "Leave their Name line for them to fill in." }),
                    ),
                ],
                &["name"],
            ),
        ),
        (
            "Question",
            object(
                "A teacher's own question.",
                [
                    ("question", text("What is asked.")),
                    ("answer", text("Its right answer.")),
                    (
                        "wrong",
                        json!({ "type": "array", "items": { "type": "string" }, "description": "Wrong answers to offer. Any more that are needed come from other questions." }),
                    ),
                ],
                &["question", "answer"],
            ),
        ),
        (
            "SortedText",
            object(
                "A text that a pupil may go on, or may not.",
                [
                    ("text", text("What stands in the box.")),
                    (
                        "right",
                        json!({ "type": "boolean", "description": "Whether the way may pass through it." }),
                    ),
                ],
                &["text", "right"],
            ),
        ),
        (
            "OwnPreset",
            object("A level of your own, with the keys of a preset file.", shared.chain(own), &["size"]),
        ),
    ]
}

fn parameters(wanted: impl Fn(&OptionInfo) -> bool) -> Vec<Value> {
    let parameter = |info: &OptionInfo| {
        Some(
            json!({ "name": info.name, "in": "query", "description": info.help, "schema": plain_schema(info)? }),
        )
    };
    OPTIONS.iter().filter(|info| info.name != "format" && wanted(info)).filter_map(parameter).collect()
}

fn content(description: &str, media_type: &str, schema: Option<&str>) -> Value {
    let unnamed = match media_type {
        "application/json" => json!({ "type": "object" }),
        text if text.starts_with("text/") => json!({ "type": "string" }),
        _ => json!({ "type": "string", "format": "binary" }),
    };
    json!({ "description": description, "content": { media_type: { "schema": schema.map_or(unnamed, reference) } } })
}

fn job_answer(format: Format) -> Value {
    let mut answer =
        content("The sheets.", format.media_type(), (format == Format::Json).then_some("Manifest"));
    let standard = [
        ("ETag", "For a seeded request, a code or a daily."),
        ("Content-Disposition", "A file name made from the title."),
    ];
    let header = |(name, description): (&str, &str)| {
        (name.to_owned(), json!({ "description": description, "schema": { "type": "string" } }))
    };
    let applies =
        |(_, description): &(&str, &str)| format.holds_one_page() || !description.starts_with("For an image");
    answer["headers"] =
        sheets::HEADERS.into_iter().filter(applies).chain(standard).map(header).collect::<Map<_, _>>().into();
    answer
}

fn operation(id: &str, summary: &str, answer: Value, failures: &[u16]) -> Value {
    let mut operation = json!({ "operationId": id, "summary": summary, "responses": { "200": answer } });
    for &status in failures {
        let problem = |description| content(description, "application/problem+json", Some("Problem"));
        operation["responses"][status.to_string()] = match status {
            304 => json!({ "description": "The ETag in If-None-Match still holds." }),
            400 => problem("The request is wrong, or over a limit."),
            404 => problem("There is nothing at this address."),
            408 => problem("The body did not arrive in time."),
            412 => problem("If-None-Match is *, which any answer matches."),
            413 => problem("The body is too large."),
            _ => problem("The server is full. Retry-After says when to try again."),
        };
    }
    operation
}

fn with(mut operation: Value, key: &str, value: Value) -> Value {
    operation[key] = value;
    operation
}

fn upload(id: &str, summary: &str, answer: Value, example: &str) -> Value {
    let body = json!({ "required": true, "content": { "application/octet-stream": { "schema": { "type": "string", "format": "binary" }, "example": example } } });
    json!({ "post": with(operation(id, summary, answer, &[400, 408, 413, 503]), "requestBody", body) })
}

fn roster_upload(id: &str, summary: &str, answer: Value) -> Value {
    let parameter = |(name, help): (&str, &str)| {
        let one = if name.ends_with("_row") {
            json!({ "type": "integer", "minimum": 0 })
        } else {
            json!({ "type": "string" })
        };
        let schema = if ["name_column", "keep_row"].contains(&name) {
            json!({ "type": "array", "items": one })
        } else {
            one
        };
        json!({ "name": name, "in": "query", "description": help, "schema": schema })
    };
    let mut path = upload(id, summary, answer, "Name,Level\nAda,easy\n");
    path["post"]["parameters"] = RosterOptions::HELP.map(parameter).into();
    path
}

fn mask_upload(answer: Value) -> Value {
    let summary = "Read a shape: PNG, JPEG, WebP, GIF, SVG or text";
    let mut path = upload("mask", summary, answer, ".##.\n####\n");
    path["post"]["parameters"] = parameters(|info| info.name == "trace").into();
    path
}

fn paths() -> Map<String, Value> {
    let mut paths = Map::new();
    let examples = json!({
        "class set": { "value": { "seed": 7, "keys_per_page": 4, "pupils": [{ "name": "Ada", "preset": "easy" }, { "name": "Łukasz" }] } },
        "mixed pack": { "value": { "cover": true, "parts": [{ "preset": "easy", "count": 2 }, { "preset": "tricky", "outline": "heart" }] } },
    });
    for &format in Format::ALL {
        let (name, what) = (
            format.name(),
            ["a PDF", "one page as SVG", "one page as PNG", "the manifest", "a zip of single files"]
                [format.index()],
        );
        let get = operation(
            &format!("get_sheets_{name}"),
            &format!("Sheets from a query string: {what}"),
            job_answer(format),
            &[304, 400, 503],
        );
        let post = operation(
            &format!("post_sheets_{name}"),
            &format!("Sheets from a JSON Spec: {what}"),
            job_answer(format),
            &[304, 400, 408, 412, 413, 503],
        );
        let body = json!({ "required": true, "content": { "application/json": { "schema": reference("Spec"), "examples": examples } } });
        paths.insert(format!("/v1/sheets.{name}"), json!({ "get": with(get, "parameters", parameters(|_| true).into()), "post": with(post, "requestBody", body) }));
    }
    let json_of = |description, schema| content(description, "application/json", Some(schema));
    for format in [Format::Json, Format::Pdf, Format::Svg, Format::Png] {
        let is_result = format == Format::Json;
        let (summary, answer) = if is_result {
            ("Solve a maze file", json_of("The outcome.", "Solution"))
        } else {
            ("A maze file as a worksheet, with a method's key", job_answer(format))
        };
        let mut path = upload(&format!("solve_{}", format.name()), summary, answer, "#####\n#S G#\n#####\n");
        let method = json!({ "name": "method", "in": "query", "description": "The way to solve it (default bfs)", "schema": { "type": "string", "enum": Method::NAMES } });
        let place = |name: &str| json!({ "name": name, "in": "query", "description": format!("The {name}'s column and row, from 0 at the top left, such as 3,4"), "schema": { "type": "string" } });
        path["post"]["parameters"] = [method, place("start"), place("goal")]
            .into_iter()
            .chain(parameters(|info| !is_result && matches!(info.section, Section::Page | Section::Output)))
            .collect();
        paths.insert(format!("/v1/solve.{}", format.name()), path);
    }
    let get = |id, summary, answer| json!({ "get": operation(id, summary, answer, &[]) });
    let game = |id, summary, place: &str, [name, meaning, example]: [&str; 3]| {
        let key = json!({ "name": "key", "in": "query", "description": "false hides the key", "schema": { "type": "boolean" } });
        let which = json!({ "name": name, "in": place, "description": meaning, "required": place == "path", "schema": { "type": "string", "examples": [example] } });
        json!({ "get": with(operation(id, summary, content("A page.", "text/html", None), &[400, 404, 503]), "parameters", json!([which, key])) })
    };
    let others = [
        ("/v1/presets", get("presets", "The built-in levels", json_of("The presets.", "PresetList"))),
        ("/v1/outlines", get("outlines", "The built-in outlines", json_of("The outlines.", "OutlineList"))),
        (
            "/v1/roster",
            roster_upload(
                "roster",
                "Read a class list: text, CSV, xlsx or ods",
                json_of("The pupils.", "PupilList"),
            ),
        ),
        (
            "/v1/roster/table",
            roster_upload(
                "roster_table",
                "Show how a class list is read, cell by cell",
                json_of("The table, even if no pupils could be read.", "RosterPreview"),
            ),
        ),
        (
            "/v1/items",
            upload(
                "items",
                "Read a teacher's own items: CSV, xlsx or ods",
                json_of("The items.", "ItemList"),
                "Right,Wrong\nship,chip\nshop,sip\n,stop\n",
            ),
        ),
        ("/v1/mask", mask_upload(json_of("The mask.", "MaskRows"))),
        (
            "/play/{code}",
            game(
                "play",
                "Play the maze of a code",
                "path",
                ["code", "The code at the foot of a sheet", "4C8N-X2HB-402R-T6XG"],
            ),
        ),
        (
            "/daily",
            game(
                "daily",
                "Play the daily maze",
                "query",
                ["date", "The day, as YYYY-MM-DD (default today)", "2027-01-04"],
            ),
        ),
        ("/", get("page", "The teacher's page", content("A page.", "text/html", None))),
        ("/docs", get("docs", "This document, for people", content("A page.", "text/html", None))),
        ("/openapi.json", get("openapi", "This document", content("OpenAPI 3.1.", "application/json", None))),
        ("/healthz", get("health", "Whether the server is up", content("ok", "text/plain", None))),
        (
            "/metrics",
            get("metrics", "Metrics in the Prometheus format", content("The metrics.", "text/plain", None)),
        ),
    ];
    paths.extend(others.map(|(path, operations)| (path.to_owned(), operations)));
    paths
}

/// A sheet's entry is derived as its common fields and one of several `Details`, which generators of clients cannot
/// read. It is turned inside out, into one of several whole objects.
fn spell_out_sheets(schemas: &mut Value) {
    let details = schemas["Details"]["oneOf"].as_array().cloned().unwrap_or_default();
    let mut common = schemas["SheetEntry"]["allOf"].as_array().cloned().unwrap_or_default();
    common.retain(|part| *part != reference("Details"));
    let mut kinds = Vec::new();
    for own in details {
        let name = own["$ref"]
            .as_str()
            .and_then(|path| path.rsplit('/').next())
            .unwrap_or_default()
            .replace("Details", "Sheet");
        let parts: Vec<&Value> = common.iter().chain([&own]).collect();
        schemas[&name] = json!({ "description": "A sheet of one kind, with the fields that every sheet has.", "allOf": parts });
        kinds.push(reference(&name));
    }
    schemas["SheetEntry"] = json!({ "description": "One sheet of a manifest.", "oneOf": kinds });
    schemas["Details"]["description"] = "The fields that only one kind of sheet has.".into();
}

pub(super) static DOCUMENT: LazyLock<Value> = LazyLock::new(|| {
    let mut components = json!(Answers::openapi().components);
    request_schemas(&components["schemas"]["Preset"])
        .into_iter()
        .for_each(|(name, schema)| components["schemas"][name] = schema);
    spell_out_sheets(&mut components["schemas"]);
    let description = "Printable maze sheets, verified and graded. The service stores nothing, and a Spec with a seed always gives the same bytes.";
    let info = json!({ "title": "mazepress", "version": env!("CARGO_PKG_VERSION"), "description": description, "license": { "name": "MIT OR Apache-2.0", "identifier": "MIT OR Apache-2.0" } });
    json!({ "openapi": "3.1.0", "info": info, "paths": paths(), "components": components })
});

pub(super) async fn serve(request: HttpRequest) -> Result<HttpResponse, Problem> {
    fixed::answer(&request, "openapi", "application/json", || Ok(DOCUMENT.to_string().into()))
}
