//! The `mazepress` program.

fn main() -> std::process::ExitCode {
    mazepress::run_command_line()
}

/// The system's allocator keeps what each thread has freed, which would take a server past its budget.
#[cfg(feature = "server")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
