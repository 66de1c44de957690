//! What a traced build counted in one run.
//!
//! The program maps a file, whose path is in [`VARIABLE`], and counts in it. So the counts outlive a
//! crash or a kill, and no harness has to pass them on. Each site has five 64-bit integers in this
//! machine's byte order:
//!
//! | site | 0 | 1 | 2 | 3 and 4 |
//! |---|---|---|---|---|
//! | a condition | times false | times true | | |
//! | a loop's body, or a case | | times run | | |
//! | a comparison | times less | times equal | times greater | the closest operands that differed |
//! | a spot of a switched build | | times run | | |
//!
//! A switched build numbers its spots from 1. The place of a site 0 tells it the spot of the chosen
//! edit or 0, the number of that edit, and how often any one spot may run.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use super::SetupError;
use super::case::Choice;
use super::outcome::{Counts, Trace};
use super::workspace::Workspace;

pub const VARIABLE: &str = "PUZZLEBENCH_TRACE";

const SITE_BYTES: usize = 5 * 8;

pub fn path(workspace: &Workspace) -> PathBuf {
    workspace.scratch().join("trace")
}

/// Sets the counts to zero. The file is never cut, since a kept runtime has it mapped.
pub fn clear(
    workspace: &Workspace,
    sites: usize,
    choice: Option<Choice>,
) -> Result<(), SetupError> {
    let file = File::options().write(true).create(true).truncate(false).open(path(workspace));
    let mut numbers = vec![0_u64; sites * SITE_BYTES / 8];
    if let Some(Choice { edit, most_visits }) = choice {
        let (spot, edit) = edit.map_or((0, 0), |(spot, edit)| (spot as u64 + 1, edit as u64));
        numbers[..3].copy_from_slice(&[spot, edit, most_visits.unwrap_or(u64::MAX >> 1)]);
    }
    file.and_then(|mut file| file.write_all(bytemuck::cast_slice(&numbers)))
        .map_err(SetupError::scratch)
}

pub fn read(workspace: &Workspace, sites: usize) -> Result<Trace, SetupError> {
    let bytes = fs::read(path(workspace)).map_err(SetupError::scratch)?;
    let counts = |site: &[u8; SITE_BYTES]| {
        let [less, equal, greater, left, right]: [i64; 5] = bytemuck::pod_read_unaligned(site);
        let outcomes = [less, equal, greater].map(i64::unsigned_abs);
        Counts { outcomes, closest: (left != right).then_some((left, right)) }
    };
    let mut trace = Vec::from_iter(bytes.as_chunks().0.iter().map(counts));
    trace.resize(sites, Counts::default());
    Ok(trace)
}
