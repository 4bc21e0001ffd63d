//! The compiler holds the crates in their layers. These tests hold the modules inside them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::support::files;

/// The frozen code may use these and nothing else of the other modules and crates. None of them can change a result.
const OPEN_TO_FROZEN: [&str; 12] = [
    "frozen",
    "messages",
    "mazepress_base::message",
    "mazepress_base::error",
    "mazepress_base::geom",
    "mazepress_base::hash",
    "mazepress_base::keyword",
    "mazepress_base::meter",
    "mazepress_base::plane",
    "mazepress_base::text::NAME_SLOT",
    "mazepress_base::text::tidy",
    "mazepress_fonts",
];

/// Spells out the paths of a `use` tree, or the one path that a text begins with.
fn paths_at(text: &str) -> Vec<String> {
    let end = text.find(|c: char| !(c.is_alphanumeric() || c == '_' || c == ':')).unwrap_or(text.len());
    let (stem, rest) = text.split_at(end);
    let Some(group) = rest.strip_prefix('{').filter(|_| stem.ends_with("::")) else {
        return vec![stem.trim_end_matches(':').to_owned()];
    };
    let (mut depth, mut starts) = (0, vec![0]);
    for (offset, character) in group.char_indices() {
        match character {
            '{' => depth += 1,
            '}' if depth == 0 => break,
            '}' => depth -= 1,
            ',' if depth == 0 => starts.push(offset + 1),
            _ => {}
        }
    }
    let members = starts.into_iter().flat_map(|start| paths_at(group[start..].trim_start()));
    members.filter(|member| !member.is_empty()).map(|member| format!("{stem}{member}")).collect()
}

/// Lists what a module's code names in other crates of ours, and by `crate::` or `super::` as paths from its crate's root.
fn imports(module: &[String], source: &str) -> Vec<Vec<String>> {
    let product = source.split("#[cfg(test)]\nmod ").next().unwrap();
    let code = product.lines().filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n");
    let starts =
        ["crate::", "self::", "super::", "mazepress_"].into_iter().flat_map(|word| code.match_indices(word));
    let starts = starts.filter(|&(at, _)| !code[..at].ends_with("::") && !code[..at].ends_with("(in "));
    let resolve = |path: String| {
        let mut resolved = module.to_vec();
        for segment in path.split("::") {
            match segment {
                "crate" => resolved.clear(),
                "self" => {}
                "super" => _ = resolved.pop(),
                name if name.starts_with("mazepress_") => resolved = vec![name.into()],
                name => resolved.push(name.into()),
            }
        }
        resolved
    };
    let children = code
        .split("mod ")
        .skip(1)
        .filter_map(|rest| rest.split_once(';'))
        .map(|(child, _)| format!("use {child}::"));
    let of_children = children
        .flat_map(|start| Vec::from_iter(code.match_indices(&start).map(|(at, _)| at + "use ".len())));
    starts.map(|(at, _)| at).chain(of_children).flat_map(|at| paths_at(&code[at..])).map(resolve).collect()
}

type Modules = BTreeMap<Vec<String>, Vec<Vec<String>>>;

/// Gives each source file's module and its imports. Tests may import anything.
fn modules(folder: &str) -> Modules {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let read = |(path, source): (std::path::PathBuf, String)| {
        let path = path.strip_prefix(&root).unwrap().with_extension("");
        let module: Vec<String> = path
            .iter()
            .map(|name| name.to_str().unwrap().into())
            .filter(|name| name != "mod" && name != "lib")
            .collect();
        let imports = imports(&module, &source);
        (module, imports)
    };
    files(folder.as_ref(), "rs")
        .into_iter()
        .filter(|(path, _)| !path.ends_with("tests.rs"))
        .map(read)
        .collect()
}

#[test]
fn imports_are_found_however_they_are_written() {
    let source = "use crate::{a::{B, c::D}, E};\n// crate::no\nfn f() { super::super::g::h(); }\n#[cfg(test)]\nmod tests { use crate::no; }";
    let found: Vec<String> =
        imports(&["x".into(), "y".into()], source).iter().map(|path| path.join("::")).collect();
    assert_eq!(found, ["a::B", "a::c::D", "E", "g::h"]);
}

#[test]
fn the_modules_of_the_sheets_import_one_way() {
    let table = include_str!("../../docs/contributor/README.md")
        .lines()
        .skip_while(|line| !line.starts_with("| Modules"));
    let rows: Vec<&str> =
        table.take_while(|line| !line.is_empty()).map(|row| row.split('|').nth(1).unwrap()).collect();
    let row_of = |name: &str| rows.iter().position(|row| row.contains(&format!("`{name}`")));
    for (module, imports) in modules("crates/sheets/src").into_iter().filter(|(module, _)| !module.is_empty())
    {
        let names = imports.iter().map(|path| &path[0]);
        for name in names.filter(|&name| *name != module[0] && !name.starts_with("mazepress_")) {
            assert!(row_of(name).is_some() && row_of(name) < row_of(&module[0]), "{module:?} imports {name}");
        }
    }
}

#[test]
fn the_frozen_code_depends_on_nothing_that_may_change() {
    let frozen: Vec<_> = modules("crates/mazes/src")
        .into_iter()
        .filter(|(module, _)| module.first().is_some_and(|name| name == "frozen"))
        .collect();
    assert!(frozen.len() > 30);
    for (module, imports) in frozen {
        for path in imports {
            let is_open = |open: &&str| {
                open.split("::")
                    .enumerate()
                    .all(|(index, name)| path.get(index).is_some_and(|used| used == name))
            };
            assert!(OPEN_TO_FROZEN.iter().any(is_open), "{module:?} imports {path:?}");
        }
    }
}

#[test]
fn the_frozen_code_uses_no_arithmetic_that_differs_between_machines() {
    let inexact = [
        "sin", "cos", "tan", "sin_cos", "asin", "acos", "atan", "atan2", "exp", "ln", "powf", "powi", "cbrt",
        "hypot",
    ];
    for (path, source) in files("crates/mazes/src/frozen".as_ref(), "rs")
        .into_iter()
        .filter(|(path, _)| !path.ends_with("tests.rs"))
    {
        for method in inexact {
            assert!(!source.contains(&format!(".{method}(")), "{path:?} should take {method} from libm");
        }
    }
}

/// Follows each `use` of a name to the file that defines it.
fn home(all: &Modules, path: &[String]) -> Option<Vec<String>> {
    let depth = (0..=path.len()).rev().find(|&depth| all.contains_key(&path[..depth]))?;
    let (module, name) = (&path[..depth], path.get(depth));
    let source =
        all[module].iter().find(|used| used.last() == name && used[..] != path[..path.len().min(depth + 1)]);
    source.map_or(Some(module.to_vec()), |source| home(all, source))
}

/// A module may use what its parents define.
#[test]
fn no_crate_has_a_circle_of_imports() {
    let crates =
        ["base", "mazes", "render", "tables", "sheets", "web"].map(|name| format!("crates/{name}/src"));
    for folder in crates.into_iter().chain(["src".into()]) {
        let all = modules(&folder);
        let needs = |module: &Vec<String>| {
            BTreeSet::from_iter(
                all[module]
                    .iter()
                    .filter_map(|path| home(&all, path))
                    .filter(|used| !module.starts_with(used)),
            )
        };
        let mut waiting = BTreeMap::from_iter(all.keys().map(|module| (module.clone(), needs(module))));
        assert!(waiting.values().any(|used| used.len() > 2));
        // A module that needs none of the others is taken away, until none is left or the rest form a circle.
        while let Some(free) = waiting
            .iter()
            .find(|(_, used)| used.iter().all(|used| !waiting.contains_key(used)))
            .map(|(module, _)| module.clone())
        {
            waiting.remove(&free);
        }
        assert_eq!(Vec::from_iter(waiting.keys().map(|module| module.join("::"))), [""; 0], "{folder}");
    }
}
