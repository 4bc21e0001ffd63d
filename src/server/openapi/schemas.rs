//! The document's types. `Spec` comes from the table of options, and each answer from its type.

use mazepress_base::keyword::Keyword;
use mazepress_sheets::export::Manifest;
use mazepress_sheets::locale::Language;
use mazepress_sheets::spec::value::Takes;
use mazepress_sheets::spec::{OptionId, OutlineList, Piece, PlanList, Preset, PresetList, SkillList};
use mazepress_web::Members;
use mazepress_web::files::{ItemList, MaskRows, PupilList, RosterPreview};
use serde_json::{Map, Value, json};
use utoipa::OpenApi;

use crate::Solution;

#[derive(OpenApi)]
#[openapi(components(schemas(
    ItemList,
    Manifest,
    MaskRows,
    OutlineList,
    PlanList,
    SkillList,
    PresetList,
    Members,
    PupilList,
    RosterPreview,
    Solution
)))]
struct Answers;

pub(super) fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/components/schemas/{name}") })
}

pub(super) fn with(mut operation: Value, key: &str, value: Value) -> Value {
    operation[key] = value;
    operation
}

fn preset_names() -> Value {
    json!({ "type": "string", "enum": Preset::built_in().iter().map(|preset| &preset.name).collect::<Vec<_>>() })
}

/// What an option takes in a query string; `None` where it cannot be in one.
pub(super) fn plain_schema(option: OptionId) -> Option<Value> {
    Some(match option.takes() {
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
                (OptionId::Seed, "7"),
                (OptionId::Daily, "2027-01-04"),
                (OptionId::Dates, "2027-01-04"),
                (OptionId::Skip, "2027-02-15..2027-02-19"),
                (OptionId::Week, "1"),
                (OptionId::Day, "monday"),
                (OptionId::Hide, "name,date"),
                (OptionId::Phrases, "start=Dechrau,finish=Diwedd"),
                (OptionId::Background, "transparent"),
                (OptionId::Ink, "#1a3c6e"),
                (OptionId::Gutter, "0.75in"),
                (OptionId::Spine, "0.3in"),
                (OptionId::Size, "20x30"),
                (OptionId::Skill, "times 6 7 8"),
                (OptionId::Paper, "letter"),
                (OptionId::Margin, "12mm"),
                (OptionId::StartPicture, "🐸"),
                (OptionId::FinishPicture, "house"),
                (OptionId::Mask, ".##.,####,.##."),
            ];
            examples.iter().find(|example| example.0 == option).map_or(
                json!({ "type": "string" }),
                |example| json!({ "type": "string", "examples": [example.1] }),
            )
        }
        Takes::Pupils | Takes::Parts | Takes::Items | Takes::Names => return None,
    })
}

fn body_schema(option: OptionId) -> Value {
    let list = |items: Value| json!({ "type": "array", "items": items });
    let mut schema = match (option, option.takes()) {
        (_, Takes::Pupils) => list(reference("Pupil")),
        (_, Takes::Phrases) => json!({ "type": "object", "additionalProperties": { "type": "string" } }),
        (_, Takes::Parts) => list(reference("Part")),
        (_, Takes::Items) => list(json!({ "oneOf": [reference("Question"), reference("SortedText")] })),
        (OptionId::Hide, _) => list(json!({ "type": "string", "enum": Piece::NAMES })),
        (_, Takes::List(_) | Takes::Names) => list(json!({ "type": "string" })),
        (_, Takes::Preset) => json!({ "oneOf": [preset_names(), reference("OwnPreset")] }),
        (OptionId::Seed | OptionId::Size | OptionId::Week | OptionId::Day, _) => {
            json!({ "type": ["string", "integer"] })
        }
        _ => plain_schema(option).unwrap_or_default(),
    };
    schema["description"] = option.help().into();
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
    let options = |wanted: fn(OptionId) -> bool| {
        OptionId::ALL
            .iter()
            .copied()
            .filter(move |&option| wanted(option))
            .map(|option| (option.name(), body_schema(option)))
    };
    let text = |meaning: &str| json!({ "type": "string", "description": meaning });
    let whole = |least: u32, most: u32| json!({ "type": "integer", "minimum": least, "maximum": most });
    // A key of one's own preset means what it does in a built-in one.
    let fields = [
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
    let shared = options(|option| {
        [OptionId::Size, OptionId::Algorithm, OptionId::Braid, OptionId::Goal, OptionId::Theme]
            .contains(&option)
    });
    let preset = json!({ "anyOf": [preset_names(), reference("OwnPreset"), { "type": "null" }], "description": "Their own level." });
    [
        ("Spec", object("A request for sheets.", options(|_| true), &[])),
        ("Part", object("One part of a mixed pack.", options(OptionId::belongs_in_part), &[])),
        (
            "Pupil",
            object(
                "Who a sheet is for.",
                [
                    (
                        "name",
                        json!({ "type": "string", "minLength": 1, "maxLength": 200, "description": "It is printed as it is." }),
                    ),
                    (
                        "id",
                        text(
                            "Your own id for them, which is never printed. `only`, the manifest and file names use it.",
                        ),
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
            object("A level of your own, with the keys of a preset file.", shared.chain(fields), &["size"]),
        ),
    ]
}

/// A sheet's entry is derived as its common fields and one of several `Details`, which generators of clients cannot
/// read. It is turned inside out, into one of several whole objects.
fn spell_out_sheets(schemas: &mut Value) {
    let details = schemas["Details"]["oneOf"].as_array().cloned().unwrap_or_default();
    let mut common = schemas["SheetEntry"]["allOf"].as_array().cloned().unwrap_or_default();
    common.retain(|part| *part != reference("Details"));
    let mut kinds = Vec::new();
    for schema in details {
        let name = schema["$ref"]
            .as_str()
            .and_then(|path| path.rsplit('/').next())
            .unwrap_or_default()
            .replace("Details", "Sheet");
        let parts: Vec<&Value> = common.iter().chain([&schema]).collect();
        schemas[&name] = json!({ "description": "A sheet of one kind, with the fields that every sheet has.", "allOf": parts });
        kinds.push(reference(&name));
    }
    schemas["SheetEntry"] = json!({ "description": "One sheet of a manifest.", "oneOf": kinds });
    schemas["Details"]["description"] = "The fields that only one kind of sheet has.".into();
}

pub(super) fn components() -> Value {
    let mut components = json!(Answers::openapi().components);
    request_schemas(&components["schemas"]["Preset"])
        .into_iter()
        .for_each(|(name, schema)| components["schemas"][name] = schema);
    spell_out_sheets(&mut components["schemas"]);
    components
}
