//! The docs are true: their commands run, their links lead somewhere, and they leave nothing out.

use std::fs;
use std::path::{Path, PathBuf};

use crate::maze_files::POSTS;
use crate::support::program::{BINARY, Folder, Outcome};
use crate::support::{choices, files};

fn pages() -> Vec<(PathBuf, String)> {
    let at_the_top = ["README.md", "CHANGELOG.md"].map(|name| {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
        let text = fs::read_to_string(&path).unwrap();
        (path, text)
    });
    files("docs".as_ref(), "md").into_iter().chain(at_the_top).collect()
}

#[cfg(unix)]
#[test]
fn every_example_that_needs_no_printer_or_server_runs() {
    let folder = Folder::new();
    folder
        .write("class.csv", "Ada\nSam\n")
        .write("shape.txt", "####\n#..#\n####\n")
        .write(
            "chick.svg",
            r#"<svg xmlns="http://www.w3.org/2000/svg"><circle cx="50" cy="50" r="40"/></svg>"#,
        )
        .write("contest.txt", POSTS);
    for name in ["capitals.csv", "capitals.xlsx"] {
        folder
            .write(name, "Question,Answer\nPeru,Lima\nItaly,Rome\nSpain,Madrid\nNorway,Oslo\nEgypt,Cairo\n");
    }
    let help =
        ["make", "reprint", "print", "solve"].map(|command| folder.run(&format!("{command} --help")).text());
    let text: String = pages().into_iter().map(|page| page.1).chain(help).collect();
    for block in text.split("```toml\n# ").skip(1) {
        let (name, rest) = block.split_once('\n').unwrap();
        folder.write(name, rest.split("```").next().unwrap());
    }
    let commands = text.lines().flat_map(|line| line.trim().split("| `")).filter(|line| {
        ["make", "reprint", "print", "solve"]
            .iter()
            .any(|verb| line.starts_with(&format!("mazepress {verb} ")))
    });
    let commands: Vec<&str> =
        commands.filter(|line| !line.starts_with("mazepress print") || line.contains("--dry-run")).collect();
    assert!(commands.len() > 30);
    for line in commands {
        let arguments = line["mazepress".len()..].split('`').next().unwrap().split("  ").next().unwrap();
        let outcome = Outcome::of(folder.command("sh", "-c").arg(format!("'{BINARY}' {arguments}")));
        assert_eq!(outcome.status, 0, "{line}: {}", outcome.said);
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for (path, text) in pages() {
        for link in text
            .split("](")
            .skip(1)
            .map(|rest| rest.split(')').next().unwrap())
            .filter(|link| !link.contains("://"))
        {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_heading = || {
                fs::read_to_string(&target)
                    .unwrap()
                    .to_lowercase()
                    .contains(&format!("# {}\n", anchor.replace('-', " ")))
            };
            assert!(target.exists() && (anchor.is_empty() || has_heading()), "{path:?}: {link}");
        }
    }
}

#[test]
fn every_option_keyword_and_code_is_documented() {
    let text: String = pages().into_iter().map(|page| page.1).collect();
    let options = include_str!("snapshots/suite__promises__routes_and_options.snap")
        .lines()
        .filter_map(|line| line.strip_prefix("Spec."));
    let mut words: Vec<String> = options.filter(|line| !line.contains('=')).map(String::from).collect();
    words.extend(["outline", "algorithm", "theme", "lesson", "goal"].into_iter().flat_map(choices));
    words.extend(mazepress::WarningKind::all().iter().map(|kind| kind.code().to_owned()));
    for (_, source) in crate::support::sources() {
        let source: String = source.split_whitespace().collect();
        for call in ["::request(\"", "::system(\""] {
            words.extend(source.split(call).skip(1).map(|rest| rest.split('"').next().unwrap().to_owned()));
        }
    }
    for word in words {
        // The gallery names each outline.
        assert!(text.contains(&format!("`{word}`")) || text.contains(&format!(" {word} |")), "{word}");
    }
}
