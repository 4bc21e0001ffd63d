//! The real binary, run in a folder of its own.

use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_mazepress");

pub(crate) struct Folder(tempfile::TempDir);

#[derive(Debug)]
pub(crate) struct Outcome {
    pub(crate) status: i32,
    pub(crate) bytes: Vec<u8>,
    pub(crate) said: String,
}

impl Outcome {
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command
            .output()
            .unwrap_or_else(|cause| panic!("{:?} cannot be run: {cause}", command.get_program()));
        Self {
            status: output.status.code().unwrap_or(-1),
            bytes: output.stdout,
            said: String::from_utf8_lossy(&output.stderr).into(),
        }
    }

    pub(crate) fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into()
    }

    /// Checks the exit status, and that standard error has these words.
    #[track_caller]
    pub(crate) fn expect(self, status: i32, words: &str) -> Self {
        assert!(
            self.status == status && self.said.contains(words),
            "wanted {status} and {words:?}, but got {} and {:?}",
            self.status,
            self.said
        );
        self
    }
}

impl Folder {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap_or_else(|cause| panic!("{name}: {cause}"))
    }

    pub(crate) fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `arguments` are split at spaces.
    pub(crate) fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .env_remove("MAZEPRESS_PAPER")
            .env("PAPERSIZE", "a4")
            .env("NO_PROXY", "*");
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Outcome {
        Outcome::of(&mut self.command(BINARY, arguments))
    }

    /// Runs another program, which must succeed, and gives its output.
    #[track_caller]
    pub(crate) fn tool(&self, program: &str, arguments: &str) -> String {
        let outcome = Outcome::of(&mut self.command(program, arguments));
        assert_eq!(outcome.status, 0, "{program} {arguments}: {} {}", outcome.text(), outcome.said);
        outcome.text()
    }
}

/// A process that is killed when the test ends, however it ends.
pub(crate) struct Running(pub(crate) Child);

impl Running {
    pub(crate) fn start(command: &mut Command) -> Self {
        Self(
            command
                .spawn()
                .unwrap_or_else(|cause| panic!("{:?} cannot be run: {cause}", command.get_program())),
        )
    }

    #[cfg(unix)]
    pub(crate) fn signal(&self, name: &str) {
        Outcome::of(Command::new("sh").arg("-c").arg(format!("kill -{name} {}", self.0.id()))).expect(0, "");
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Waits for something that is bound to happen. The limit only turns a hang into a failure.
#[track_caller]
pub(crate) fn eventually(what: &str, mut happened: impl FnMut() -> bool) {
    let started = Instant::now();
    while !happened() {
        assert!(started.elapsed() < Duration::from_secs(120), "never saw that {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// A loopback port that nothing listens on.
pub(crate) fn free_port() -> u16 {
    std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}
