//! The `scoundrel` program.

fn main() -> std::process::ExitCode {
    scoundrel::internal::main()
}
