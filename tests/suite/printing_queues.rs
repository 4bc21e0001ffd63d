//! Print systems that differ from Debian's, played by shell scripts.
#![cfg(unix)]

use std::os::unix::fs::PermissionsExt;

use crate::support::program::{BINARY, Folder, Outcome};

/// Apple's programs speak the user's language, unless `LANG` and `SOFTWARE` are both set.
const APPLES_LP: &str =
    r#"if [ -n "$SOFTWARE" ] && [ "$LANG" = C ]; then echo 'request id is Staff-7 (0 file(s))'; fi"#;

fn print(lp: &str, listed_as_completed: &str, flags: &str) -> Outcome {
    let folder = Folder::new();
    let lpstat = format!(r#"case "$*" in *'-W completed'*) printf '{listed_as_completed}' ;; esac"#);
    for (name, script) in [("lp", lp), ("lpstat", &lpstat)] {
        folder.write(name, format!("#!/bin/sh\n{script}\n"));
        std::fs::set_permissions(folder.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    // Another test's child may still hold a new script open, and the system then refuses to run it.
    let mut tries = (0..50).map(|_| {
        let mut command = folder.command(BINARY, &format!("print --printer staff {flags}"));
        Outcome::of(command.env("PATH", folder.path("")).env("LANG", "de_DE.UTF-8"))
    });
    tries.find(|outcome| !outcome.said.contains("Text file busy")).expect("the scripts stayed busy")
}

#[test]
fn a_job_that_was_taken_is_no_failure_in_any_language() {
    for lp in [
        APPLES_LP,
        "echo 'Anfrage-ID ist Staff-7 (0 Datei(en))'",
        "echo '要求 ID は Staff-7 です (0 個のファイル)'",
    ] {
        assert_eq!(print(lp, "", "").expect(0, "as job Staff-7").text(), "Staff-7\n");
    }
    print("true", "", "").expect(0, "gave the job no id");
}

#[test]
fn where_cups_cannot_be_asked_only_word_of_success_counts() {
    let ending =
        |alerts: &str| print(APPLES_LP, &format!(r"Staff-7 ada 1024\n\tAlerts: {alerts}\n"), "--wait");
    ending("job-completed-successfully").expect(0, "job Staff-7: CUPS has finished with it");
    ending("job-completed-with-errors").expect(1, "did not finish");
    ending("processing-to-stop-point").expect(1, "outcome is unknown");
    print(APPLES_LP, "", "--wait").expect(1, "outcome is unknown");
    print("true", "", "--wait").expect(1, "outcome is unknown");
}
