//! The `puzzlebench` command.

fn main() -> std::process::ExitCode {
    puzzlebench::internals::main()
}
