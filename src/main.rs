//! The `scoundrel` program.

/// musl's own allocator asks the system for pages and gives them back many times in each frame.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    scoundrel::internal::main()
}
