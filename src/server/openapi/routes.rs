//! The document's routes, each with its parameters and its answers.

use mazepress_base::keyword::Keyword;
use mazepress_mazes::solve::Method;
use mazepress_sheets::read::{READING_OPTIONS, ReadingOption};
use mazepress_sheets::spec::{Format, OptionId, Section};
use mazepress_web::sheets;
use serde_json::{Map, Value, json};

use super::schemas::{plain_schema, reference, with};

fn parameters(wanted: impl Fn(OptionId) -> bool) -> Vec<Value> {
    let parameter = |option: OptionId| {
        Some(
            json!({ "name": option.name(), "in": "query", "description": option.help(), "schema": plain_schema(option)? }),
        )
    };
    OptionId::ALL
        .iter()
        .copied()
        .filter(|&option| option != OptionId::Format && wanted(option))
        .filter_map(parameter)
        .collect()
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

fn upload(id: &str, summary: &str, answer: Value, example: &str) -> Value {
    let body = json!({ "required": true, "content": { "application/octet-stream": { "schema": { "type": "string", "format": "binary" }, "example": example } } });
    json!({ "post": with(operation(id, summary, answer, &[400, 408, 413, 503]), "requestBody", body) })
}

fn list_upload(mut path: Value, applies: fn(&&ReadingOption) -> bool) -> Value {
    let parameter = |&ReadingOption { name, takes, help, .. }: &ReadingOption| {
        let one = match takes {
            "N" => json!({ "type": "integer", "minimum": 0 }),
            "BOOL" => json!({ "type": "boolean" }),
            _ => json!({ "type": "string" }),
        };
        let schema = if ["name_column", "keep_row"].contains(&name) {
            json!({ "type": "array", "items": one })
        } else {
            one
        };
        json!({ "name": name, "in": "query", "description": help, "schema": schema })
    };
    let language = json!({
        "name": "language",
        "in": "query",
        "description": "The job's language, which helps to guess an encoding that is not given",
        "schema": { "type": "string" },
    });
    path["post"]["parameters"] =
        READING_OPTIONS.iter().filter(applies).map(parameter).chain([language]).collect();
    path
}

fn roster_upload(id: &str, summary: &str, answer: Value) -> Value {
    list_upload(upload(id, summary, answer, "Name,Level\nAda,easy\n"), |option| option.is_for_roster)
}

fn mask_upload(answer: Value) -> Value {
    let summary = "Read a shape: PNG, JPEG, WebP, GIF, SVG or text";
    let mut path = upload("mask", summary, answer, ".##.\n####\n");
    path["post"]["parameters"] = parameters(|option| option == OptionId::Trace).into();
    path
}

pub(super) fn paths() -> Map<String, Value> {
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
            .chain(parameters(|option| {
                !is_result && matches!(option.section(), Section::Page | Section::Output)
            }))
            .collect();
        paths.insert(format!("/v1/solve.{}", format.name()), path);
    }
    let get = |id, summary, answer| json!({ "get": operation(id, summary, answer, &[]) });
    let game = |id, summary, place: &str, [name, meaning, example]: [&str; 3]| {
        let key = json!({ "name": "key", "in": "query", "description": "With false or no, the page has no key and links to none", "schema": { "type": "boolean" } });
        let which = json!({ "name": name, "in": place, "description": meaning, "required": place == "path", "schema": { "type": "string", "examples": [example] } });
        json!({ "get": with(operation(id, summary, content("A page.", "text/html", None), &[400, 404, 503]), "parameters", json!([which, key])) })
    };
    let others = [
        ("/v1/presets", get("presets", "The built-in levels", json_of("The presets.", "PresetList"))),
        (
            "/v1/skills",
            get("skills", "The skills, each with an example", json_of("The skills.", "SkillList")),
        ),
        ("/v1/plans", get("plans", "The ready-made half terms", json_of("The plans.", "PlanList"))),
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
            list_upload(
                upload(
                    "items",
                    "Read a teacher's own items: CSV, xlsx, ods, or a text from Quizlet, Anki or Moodle",
                    json_of("The items.", "ItemList"),
                    "Right,Wrong\nship,chip\nshop,sip\n,stop\n",
                ),
                |option| option.is_for_items,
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
