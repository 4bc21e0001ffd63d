//! The `mazepress` program.

fn main() -> std::process::ExitCode {
    mazepress::run_command_line()
}
