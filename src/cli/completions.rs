//! `puzzlebench completions`.

use std::io::Write;

use clap_complete::Shell;

use super::failure::{Failure, Status};

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  source <(puzzlebench completions bash)
  puzzlebench completions fish > ~/.config/fish/completions/puzzlebench.fish")]
pub struct Args {
    /// The shell to write the script for
    shell: Shell,
}

pub fn run(args: &Args, mut command: clap::Command) -> Result<Status, Failure> {
    // `generate` panics when its writer fails, so it gets one that cannot.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "puzzlebench", &mut script);
    std::io::stdout().write_all(&script).map_err(Failure::Output)?;
    Ok(Status::Success)
}
