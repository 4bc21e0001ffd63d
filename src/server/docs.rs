//! `/docs`: the OpenAPI document as a page that needs no script.

use std::sync::LazyLock;

use actix_web::HttpRequest;
use mazepress_base::error::Result;
use mazepress_web::Request;
use mazepress_web::html::{self, escape};
use serde_json::{Value, json};

use super::openapi::DOCUMENT;

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| if value.is_null() { String::new() } else { value.to_string() }, escape)
}

/// A description has its names in backticks.
fn prose(value: &Value) -> String {
    let part = |(place, part): (usize, &str)| {
        if place % 2 == 1 { format!("<code>{part}</code>") } else { part.into() }
    };
    text(value).split('`').enumerate().map(part).collect()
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
        .or(any("allOf", described, " with "));
    let kinds = kinds.unwrap_or_else(|| any("type", text, " or ").unwrap_or_else(|| text(&schema["type"])));
    match (&schema["items"], &schema["maximum"]) {
        (items @ Value::Object(_), _) => kinds.replacen("array", &format!("list of {}", described(items)), 1),
        (_, Value::Number(most)) if schema["type"].is_string() => {
            format!("{kinds} from {} to {most}", schema["minimum"])
        }
        _ => kinds,
    }
}

#[derive(Default)]
struct Entry {
    name: String,
    holds: String,
    meaning: String,
    is_required: bool,
}

/// A list of definitions wraps on a phone, where a table of three columns would not.
fn list(heading: &str, entries: impl Iterator<Item = Entry>) -> String {
    let row = |Entry { name, holds, meaning, is_required }: Entry| {
        let mark = if is_required { " <mark>required</mark>" } else { "" };
        format!(
            "<div><dt><code>{name}</code>{mark}</dt><dd>{meaning}</dd><dd class=\"holds\">{holds}</dd></div>\n"
        )
    };
    let rows: String = entries.map(row).collect();
    let heading = if heading.is_empty() { String::new() } else { format!("<p><b>{heading}</b></p>") };
    if rows.is_empty() { rows } else { format!("{heading}<dl>{rows}</dl>") }
}

/// The options of a `Spec` are explained once, so a route only names those that it takes.
fn parameters(operation: &Value) -> String {
    let options = &DOCUMENT["components"]["schemas"]["Spec"]["properties"];
    let is_an_option = |it: &&Value| options[text(&it["name"])]["description"] == it["description"];
    let (shared, particular): (Vec<&Value>, _) =
        operation["parameters"].as_array().into_iter().flatten().partition(is_an_option);
    let entry = |it: &Value| Entry {
        name: text(&it["name"]),
        holds: described(&it["schema"]),
        meaning: prose(&it["description"]),
        is_required: it["required"] == true,
    };
    let mut html = list("Parameters", particular.into_iter().map(entry));
    if !shared.is_empty() {
        let names: Vec<String> =
            shared.iter().map(|it| format!("<code>{}</code>", text(&it["name"]))).collect();
        html += &format!(
            "<p>The query may hold these options of a <a href=\"#Spec\">Spec</a>: {}.</p>",
            names.join(", ")
        );
    }
    html
}

fn operation(path: &str, method: &str, operation: &Value) -> String {
    let kinds = |content: &Value| {
        entries(content)
            .map(|(media_type, body)| format!("{media_type} {}", described(&body["schema"])))
            .collect::<String>()
    };
    let body = &operation["requestBody"]["content"];
    let examples = entries(body).flat_map(|(_, body)| {
        entries(&body["examples"]).map(|(_, example)| &example["value"]).chain(body.get("example"))
    });
    let examples: String = examples
        .map(|example| {
            format!("<pre>{}</pre>", example.as_str().map_or_else(|| escape(&example.to_string()), escape))
        })
        .collect();
    let answers = entries(&operation["responses"]).map(|(status, answer)| Entry {
        name: status.clone(),
        holds: kinds(&answer["content"]),
        meaning: prose(&answer["description"]),
        is_required: false,
    });
    let headers = entries(&operation["responses"]["200"]["headers"]).map(|(name, header)| Entry {
        name: name.clone(),
        meaning: prose(&header["description"]),
        ..Entry::default()
    });
    format!(
        "<details><summary><span><code><b>{}</b> {path}</code> {}</span></summary>{}{}{examples}{}{}</details>\n",
        method.to_uppercase(),
        text(&operation["summary"]),
        parameters(operation),
        if body.is_null() {
            String::new()
        } else {
            format!("<p><b>Body</b> <mark>required</mark> {}</p>", kinds(body))
        },
        list("Answers", answers),
        list("Headers of the answer", headers),
    )
}

fn schema(name: &str, schema: &Value) -> String {
    let parts = || [schema].into_iter().chain(schema["allOf"].as_array().into_iter().flatten());
    let is_required = |name: &str| {
        parts().any(|part| part["required"].as_array().is_some_and(|names| names.contains(&name.into())))
    };
    let fields = parts().flat_map(|part| entries(&part["properties"])).map(|(name, field)| {
        // A field that may be null has its description on the choice that is not.
        let mut choices = [field].into_iter().chain(field["oneOf"].as_array().into_iter().flatten());
        let meaning = choices.find_map(|choice| choice.get("description")).map(prose).unwrap_or_default();
        Entry { name: name.clone(), holds: described(field), meaning, is_required: is_required(name) }
    });
    let others: Vec<String> = parts().filter(|part| part["$ref"].is_string()).map(described).collect();
    let kind = match (others.is_empty(), schema["type"] == "object") {
        (false, _) => format!("It also has the fields of {}.", others.join(" and ")),
        (true, false) => format!("It is {}.", described(schema)),
        (true, true) => String::new(),
    };
    format!(
        "<h3 id=\"{name}\">{name}</h3><p>{} {kind}</p>{}",
        prose(&schema["description"]),
        list("", fields)
    )
}

/// The routes and the types are the same at any address.
static PARTS: LazyLock<[String; 2]> = LazyLock::new(|| {
    let routes = entries(&DOCUMENT["paths"])
        .flat_map(|(path, methods)| entries(methods).map(|(method, it)| operation(path, method, it)));
    let mut schemas: Vec<_> = entries(&DOCUMENT["components"]["schemas"]).collect();
    schemas.sort_by_key(|(name, _)| *name != "Spec");
    [routes.collect(), schemas.into_iter().map(|(name, it)| schema(name, it)).collect()]
});

/// Gives the address that the request came to. It goes into commands to be copied, so nothing but an address may pass.
fn address(request: &HttpRequest) -> String {
    let connection = request.connection_info();
    let is_plain =
        |host: &&str| host.chars().all(|mark| mark.is_ascii_alphanumeric() || ".-:[]".contains(mark));
    let scheme = if connection.scheme() == "https" { "https" } else { "http" };
    format!("{scheme}://{}/", Some(connection.host()).filter(is_plain).unwrap_or("localhost"))
}

pub(super) fn page(http: &HttpRequest, request: &Request) -> Result<String> {
    let ([routes, schemas], limits) = (&*PARTS, request.site.settings.limits());
    let contents = json!({
        "sheets": limits.sheets,
        "cells": limits.cells,
        "total_cells": limits.total_cells,
        "description": DOCUMENT["info"]["description"],
        "address": address(http),
        "routes": routes,
        "schemas": schemas,
    });
    html::api_page(request, &contents)
}
