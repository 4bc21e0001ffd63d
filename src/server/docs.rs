//! `/docs`: the OpenAPI document as a page that needs no script.

use actix_web::{HttpRequest, HttpResponse};
use serde_json::Value;

use super::fixed;
use super::html::{self, escape};
use super::openapi::DOCUMENT;
use super::problem::Problem;

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| if value.is_null() { String::new() } else { value.to_string() }, escape)
}

/// A schema in a few words, with a link for each one that it names.
fn described(schema: &Value) -> String {
    let any = |key: &str, each: fn(&Value) -> String, between: &str| {
        Some(schema[key].as_array()?.iter().map(each).collect::<Vec<_>>().join(between))
    };
    if let Some(name) = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()) {
        return format!("<a href=\"#{name}\">{name}</a>");
    }
    let choices = any("enum", |word| format!("<code>{}</code>", text(word)), ", ");
    let kinds = choices
        .or(any("oneOf", described, " or "))
        .or(any("anyOf", described, " or "))
        .or(any("allOf", described, " with "))
        .or(any("type", text, " or "));
    kinds.unwrap_or_else(|| match (&schema["items"], &schema["maximum"]) {
        (items @ Value::Object(_), _) => format!("list of {}", described(items)),
        (_, Value::Number(most)) => format!("{} from {} to {most}", text(&schema["type"]), schema["minimum"]),
        _ => text(&schema["type"]),
    })
}

fn table(headings: [&str; 3], rows: impl Iterator<Item = [String; 3]>) -> String {
    let rows: String = rows
        .map(|[name, kind, meaning]| {
            format!("<tr><th scope=\"row\"><code>{name}</code></th><td>{kind}</td><td>{meaning}</td></tr>\n")
        })
        .collect();
    let [first, second, third] = headings;
    if rows.is_empty() {
        rows
    } else {
        format!(
            "<table><thead><tr><th>{first}</th><th>{second}</th><th>{third}</th></tr></thead><tbody>{rows}</tbody></table>"
        )
    }
}

fn operation(path: &str, method: &str, operation: &Value) -> String {
    let kinds = |content: &Value| {
        entries(content)
            .map(|(media_type, body)| format!("{media_type} {}", described(&body["schema"])))
            .collect::<String>()
    };
    let parameters = operation["parameters"]
        .as_array()
        .into_iter()
        .flatten()
        .map(|it| [text(&it["name"]), described(&it["schema"]), text(&it["description"])]);
    let body = &operation["requestBody"]["content"];
    let examples = entries(body).flat_map(|(_, body)| {
        entries(&body["examples"]).map(|(_, example)| &example["value"]).chain(body.get("example"))
    });
    let examples: String = examples
        .map(|example| {
            format!("<pre>{}</pre>", example.as_str().map_or_else(|| escape(&example.to_string()), escape))
        })
        .collect();
    let answers = entries(&operation["responses"])
        .map(|(status, answer)| [status.clone(), kinds(&answer["content"]), text(&answer["description"])]);
    let headers = entries(&operation["responses"]["200"]["headers"])
        .map(|(name, header)| [name.clone(), "text".into(), text(&header["description"])]);
    format!(
        "<details><summary><span><code><b>{}</b> {path}</code> {}</span></summary>{}{}{examples}{}{}</details>\n",
        method.to_uppercase(),
        text(&operation["summary"]),
        table(["Parameter", "Takes", "Meaning"], parameters),
        if body.is_null() { String::new() } else { format!("<p>Body: {}</p>", kinds(body)) },
        table(["Status", "Body", "Meaning"], answers),
        table(["Header", "Holds", "Meaning"], headers),
    )
}

fn schema(name: &str, schema: &Value) -> String {
    let parts = || [schema].into_iter().chain(schema["allOf"].as_array().into_iter().flatten());
    let fields = parts()
        .flat_map(|part| entries(&part["properties"]))
        .map(|(name, field)| [name.clone(), described(field), text(&field["description"])]);
    let kind = if schema["type"] == "object" { String::new() } else { described(schema) };
    format!(
        "<h3 id=\"{name}\">{name}</h3><p>{} {kind}</p>{}",
        text(&schema["description"]),
        table(["Field", "Holds", "Meaning"], fields)
    )
}

fn page(root: &str) -> String {
    let routes: String = entries(&DOCUMENT["paths"])
        .flat_map(|(path, methods)| entries(methods).map(|(method, it)| operation(path, method, it)))
        .collect();
    let mut schemas: Vec<_> = entries(&DOCUMENT["components"]["schemas"]).collect();
    schemas.sort_by_key(|(name, _)| *name != "Spec");
    let schemas: String = schemas.into_iter().map(|(name, it)| schema(name, it)).collect();
    let main = html::fill(
        include_str!("assets/docs.html"),
        &[
            ("description", &text(&DOCUMENT["info"]["description"])),
            ("root", root),
            ("routes", &routes),
            ("schemas", &schemas),
        ],
    );
    html::page(super::words::PageWords::english(), root, "HTTP API", None, &main)
}

pub(super) async fn docs(request: HttpRequest) -> Result<HttpResponse, Problem> {
    let root = html::root(&request);
    fixed::answer(&request, &format!("{root}docs"), html::MEDIA_TYPE, || Ok(page(&root).into()))
}
