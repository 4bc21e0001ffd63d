//! What the form asks for, as a `Spec`. The preview, the thumbnails and the PDF all come from here, so they cannot differ.

use std::sync::Arc;

use mazepress_base::error::Result;
use mazepress_base::text::NAME_SLOT;
use mazepress_sheets::figure::KeyStyle;
use mazepress_sheets::kinds;
use mazepress_sheets::read::Roster;
use mazepress_sheets::spec::value::{MIXED, PerPage, Words};
use mazepress_sheets::spec::{Book, Keys, OptionId, Options, Preset, Section, Spec};
use serde_json::json;

use super::ideas::Idea;
use super::{rows, week};
use crate::fields::Fields;
use crate::messages::HttpError;

/// A form sends these even when nobody has touched them, and they mean what no value does.
const UNTOUCHED: [(&str, &str); 5] =
    [("outline", "rectangle"), ("grid", "square"), ("weave", "0"), ("trace", "auto"), ("count", "1")];
/// These fields steer the page, and are not options of a job.
const OF_THE_PAGE: [&str; 16] = [
    "idea",
    PACK,
    "kind",
    "names",
    "class",
    "total",
    "day",
    "subject",
    "age",
    "spellings",
    "qr",
    "example",
    "preview",
    "method",
    "start",
    "finish",
];
/// The script sends these in the body, since they are files or hold names.
const IN_THE_BODY: [&str; 10] =
    ["parts", "cover_picture", "pupils", "roster", "only", "mask", "logo", "items", "link", "file"];
/// This field holds, as JSON, the rows of a pack and any options that have no control. The script sends it as the body.
const PACK: &str = "pack";
/// With this in place of true or false, `scene` follows the level.
const FOR_THE_YOUNG: &str = "young";
/// The words of this skill have a field of their own, by the same name.
pub(super) const SPELLINGS: &str = "spellings";
const EXAMPLE_NAMES: [&str; 3] = ["Maya", "Leo", "Sam"];
const KEYS_ON_A_PAGE: PerPage = PerPage(4);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// A preview of sheets that need names may show examples.
    Preview,
    Paper,
    JobFile,
}

fn is_set(name: &str, value: &str) -> bool {
    !value.trim().is_empty() && !UNTOUCHED.contains(&(name, value))
}

/// Whether the teacher has put anything in the control for an option, so that it could be the cause of an error.
pub(crate) fn is_given(form: &Fields, option: &str) -> bool {
    IN_THE_BODY.contains(&option) || form.get(option).is_some_and(|value| is_set(option, value))
}

/// A scene is for ages 3 to 6, unless the teacher has asked for some other sort of maze.
fn suits_a_scene(options: &Options) -> bool {
    let is_described =
        options.given().any(|option| option.section() == Section::Maze || option == OptionId::Style);
    let level = |preset: &Option<Arc<Preset>>| preset.as_ref().map(|preset| preset.level);
    matches!(level(&options.preset), Some(1 | 2))
        && level(&options.rise_to) <= Some(4)
        && !is_described
        && options.look.is_none()
}

/// Gives the fields that are options. It fails for any value that cannot be read, before any maze is planned.
pub(super) fn settings(form: &Fields) -> Result<Spec> {
    let (idea, outline) = (Idea::of(form), form.get("outline").filter(|outline| is_set("outline", outline)));
    let writes = form.get("write").is_some_and(|text| is_set("write", text));
    let is_of_a_kind = |name: &str| name == "codes" || kinds::options().any(|option| option.name() == name);
    let is_used = |name: &str, value: &str| match name {
        // The first release's form sent the fields of every kind, whichever was chosen.
        _ if !form.has("idea") && is_of_a_kind(name) => name == idea.kind,
        // It also sent this style when nobody had chosen one.
        "style" => value != "walls" || form.has("idea"),
        "scene" => value != FOR_THE_YOUNG,
        "day" => idea.has_rows(),
        "pencil" => !writes,
        "preset" | "rise_to" => writes || form.get("pencil") != Some("series"),
        "skill" => form.get("subject") != Some("own") && value != SPELLINGS,
        "outline" => value != "own" && !(value == MIXED && (form.has("topic") || idea.kind == "reveal")),
        "trace" => outline == Some("own"),
        // Beside one outline, the topic has only narrowed the list to choose from.
        "topic" => outline.is_none_or(|outline| outline == MIXED),
        _ => !OF_THE_PAGE.contains(&name),
    };
    let used = form.0.iter().filter(|(name, value)| is_set(name, value) && is_used(name, value));
    let mut spec = Fields(used.cloned().collect()).into_spec()?;
    if let Some(pack) = form.get(PACK).filter(|pack| pack.starts_with('{')) {
        spec = Spec::from_options(spec.options().over(Spec::from_json(pack)?.options()));
    }
    if form.get("skill") == Some(SPELLINGS) {
        spec.set("skill", format!("{SPELLINGS} {}", form.get(SPELLINGS).unwrap_or_default()))?;
    }
    if idea.kind == "daily" && spec.options().daily.is_none() {
        spec.set("daily", "today")?;
    }
    if idea.kind == "scene" || (form.get("scene") == Some(FOR_THE_YOUNG) && suits_a_scene(spec.options())) {
        spec.set_scene(true);
    }
    if idea.kind == "reveal" {
        spec.set_reveal(true);
    }
    if idea.name == "names" && spec.options().word_list.is_none() {
        spec.set("word", NAME_SLOT)?;
    }
    if idea.name == "week" {
        week::settle(spec.options_mut(), form.get("day"));
    }
    Ok(spec)
}

/// A book's address may say what its mazes are with no rows. They are then its one row.
pub(super) fn put_in_rows(form: &mut Fields) {
    if Idea::of(form).name == "book"
        && !form.has(PACK)
        && let Ok(mut spec) = settings(form)
    {
        spec.set_book(Book::Interior);
        form.set(PACK, json!({ "parts": rows::in_rows(spec.options())["parts"] }).to_string());
    }
}

fn refuse_what_is_lacking(form: &Fields, options: &Options) -> Result<()> {
    let kind = Idea::of(form).kind;
    let (field, error) = if kind == "codes" && options.codes.is_none() {
        ("codes", HttpError::CodeNeeded)
    } else if form.get("outline") == Some("own") && options.mask.is_none() {
        ("mask", HttpError::PictureNeeded)
    } else if form.get("subject") == Some("own") && options.items.is_none() {
        ("items", HttpError::QuestionsNeeded)
    } else if kind == "skill" && options.skill.is_none() && options.items.is_none() {
        ("skill", HttpError::SkillNeeded)
    } else {
        return Ok(());
    };
    Err(error.at(field))
}

fn is_a_set(options: &Options) -> bool {
    let are_several = |list: &Option<Words>| list.as_ref().is_some_and(|Words(words)| words.len() > 1);
    let has_several = options.parts.is_some()
        || options.pupils.as_ref().is_some_and(|pupils| pupils.0.len() > 1)
        || options.count.is_some_and(|count| count.0 > 1)
        || are_several(&options.word_list)
        || are_several(&options.secret);
    let has_own_layout = options.tile_puzzle.is_some()
        || options.pencil.is_some()
        || options.write.is_some()
        || options.book.is_some()
        || options.bare == Some(true);
    let has_few_keys = options.same == Some(true)
        || options.key_style() == KeyStyle::List
        || matches!(options.keys, Some(Keys::After | Keys::None));
    // Beside a code, a class is only where the code's name is looked for.
    has_several && !has_own_layout && !has_few_keys && options.codes.is_none()
}

/// `posted` is what the script sent beside the form.
pub(super) fn spec(form: &Fields, posted: &Spec, purpose: Purpose) -> Result<Spec> {
    let mut options = settings(form)?.options().over(posted.options());
    // A plan is only what the rows began as. With no script there are no rows, and the plan has its own level.
    match options.parts {
        Some(_) => options.plan = None,
        None => options.preset = options.preset.filter(|_| options.plan.is_none()),
    }
    let mut spec = Spec::from_options(rows::without_a_lone_row(options));
    refuse_what_is_lacking(form, spec.options())?;
    let is_reprint = spec.options().codes.is_some();
    if let Some(names) = form.get("names").filter(|names| !names.trim().is_empty() && !is_reprint) {
        spec.add_roster(&Roster::read(names.as_bytes()).map_err(|error| error.blaming("roster"))?)?;
    }
    let needs_names = spec.options().word.as_ref().is_some_and(|word| word.0.contains(NAME_SLOT))
        || ["skill", "secret", "write"]
            .iter()
            .any(|name| form.get(name).is_some_and(|text| text.contains(NAME_SLOT)));
    if spec.options().pupils.is_none() && (needs_names || form.has("example")) && !is_reprint {
        if purpose != Purpose::Preview {
            return Err(HttpError::NamesNeeded.at(OptionId::Pupils));
        }
        spec.options_mut().set(OptionId::Pupils, &json!(EXAMPLE_NAMES))?;
    }
    let options = spec.options_mut();
    // With no pupils, each day has one sheet, so either order is the same.
    options.order = options.order.filter(|_| options.pupils.is_some() || purpose == Purpose::JobFile);
    options.same = options.same.filter(|_| options.pupils.is_some() || Idea::of(form).name != "term");
    // Only a key that has a whole page can name the mistakes.
    let shares_pages = is_a_set(options) && Idea::of(form).name != "curriculum";
    options.keys_per_page = options.keys_per_page.or(shares_pages.then_some(KEYS_ON_A_PAGE));
    Ok(spec)
}
