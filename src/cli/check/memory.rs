//! Keeps counterexamples in the cache, for the next check of the same solution or puzzle.
//!
//! Each is a file named for its puzzle, its solution and its input. The memory is a convenience, so
//! a file that cannot be read or written is passed over.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::args::Args;
use crate::check::{Cause, Note, Remembered, Report, Verdict};
use crate::model::Limits;
use crate::puzzle::{Doubt, Puzzle};
use crate::run::{Key, Shelf};

const MOST_TRIED: usize = 8;
const LONGEST_INPUT: usize = 8 << 20;

#[derive(Serialize, Deserialize)]
struct Stored {
    input: String,
    part: Option<usize>,
    expected: Option<String>,
    /// The verdict's name, until a report has said that it passes.
    open: Option<String>,
    /// The seconds and bytes that it was held to.
    limits: (f64, u64),
}

pub struct Memory {
    folder: PathBuf,
    puzzle: String,
    solution: String,
    /// The file of each input that was recalled.
    recalled: Vec<PathBuf>,
}

impl Memory {
    pub fn open(args: &Args, puzzle: &Puzzle) -> Option<Self> {
        let key = |path: &Path| {
            let whole = path.canonicalize().unwrap_or_else(|_| path.into());
            Key::default().with(whole.as_os_str().as_encoded_bytes())
        };
        let of_puzzle = if puzzle.explain_input.is_some() {
            Key::default().with(&puzzle.name)
        } else {
            key(&args.puzzle)
        };
        // With no validator, only a generator knows what is valid, and another one has other inputs.
        let programs =
            puzzle.programs.iter().filter(|_| puzzle.doubts.contains(&Doubt::NoValidator));
        let of_puzzle =
            programs.fold(of_puzzle, |key, it| key.with(fs::read(it.name()).unwrap_or_default()));
        // A command means something else in each folder.
        let solution = args
            .solution
            .as_deref()
            .map_or_else(|| key(".".as_ref()).with(args.solution_name()), key);
        let folder = (!args.fresh).then(|| Shelf::FAILURES.folder())??;
        Some(Self {
            folder,
            puzzle: of_puzzle.name(),
            solution: solution.name(),
            recalled: Vec::new(),
        })
    }

    /// The inputs that this puzzle takes as valid: this solution's first, and the latest first.
    pub fn recall(&mut self, puzzle: &Puzzle, held_to: Limits) -> Vec<Remembered> {
        // Only a generator's own inputs are known to be valid for a puzzle that has no validator.
        let takes_others = !puzzle.doubts.contains(&Doubt::NoValidator);
        let place = |file: fs::DirEntry| {
            let name = file.file_name().into_string().ok()?;
            let (is_puzzles, is_own) =
                (name.starts_with(&self.puzzle), name.contains(&format!("-{}-", self.solution)));
            let age = file.metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default();
            (is_puzzles || (is_own && takes_others))
                .then(|| (!(is_own && is_puzzles), age, file.path()))
        };
        let mut files = Vec::from_iter(
            fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(place),
        );
        files.sort();
        let mut found: Vec<Remembered> = Vec::new();
        for (is_others, _, path) in files {
            let Some(Stored { input, part, expected, open, limits }) = read(&path) else {
                continue;
            };
            let Ok(input) = puzzle.format.read(&input) else { continue };
            if found.iter().all(|it| it.input != input)
                && matches!(puzzle.format.violation(&input), Ok(None))
            {
                let open = open.filter(|_| !is_others).and_then(|it| Verdict::of_failure(&it));
                // To pass under a wider limit is no fix.
                let open = open.filter(|it| !it.is_limit() || limits == numbers(held_to));
                found.push(Remembered { input, part, expected, open });
                self.recalled.push(path);
            }
            if found.len() == MOST_TRIED {
                break;
            }
        }
        found
    }

    /// Keeps the report's counterexample, and closes the failures that it says now pass.
    pub fn update(&self, puzzle: &Puzzle, report: &Report) {
        for note in &report.notes {
            let Note::NowPasses(passing) = note else { continue };
            for path in passing.iter().filter_map(|it| self.recalled.get(it.0)) {
                read(path).and_then(|stored| self.write(path, &Stored { open: None, ..stored }));
            }
        }
        // Such a failure needs more than the input's values: its exact text, or earlier inputs.
        let needs_more =
            matches!(report.cause, Some(Cause::FixedLayout { .. } | Cause::KeptState { .. }));
        let is_plain = |text: &str| {
            puzzle.format.read(text).is_ok_and(|it| {
                puzzle.format.print(&it).split_whitespace().eq(text.split_whitespace())
            })
        };
        if let Some(found) = report
            .counterexample
            .as_ref()
            .filter(|it| it.input.len() <= LONGEST_INPUT && !needs_more && is_plain(&it.input))
        {
            let name = format!(
                "{}-{}-{}.json",
                self.puzzle,
                self.solution,
                Key::default().with(&found.input).name()
            );
            let is_sure = !report.notes.contains(&Note::Intermittent);
            let (open, limits) =
                (is_sure.then(|| report.verdict.name().to_owned()), numbers(report.limits));
            self.write(
                &self.folder.join(name),
                &Stored {
                    input: found.input.clone(),
                    part: found.part,
                    expected: found.expected_output.clone().filter(|it| it.len() <= LONGEST_INPUT),
                    open,
                    limits,
                },
            );
            Shelf::FAILURES.prune(&self.folder);
        }
    }

    /// Another check never sees half of it.
    fn write(&self, path: &Path, stored: &Stored) -> Option<()> {
        let mut file = tempfile::NamedTempFile::new_in(&self.folder).ok()?;
        file.write_all(&serde_json::to_vec(stored).ok()?).ok()?;
        file.persist(path).ok().map(drop)
    }
}

fn read(path: &Path) -> Option<Stored> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

fn numbers(limits: Limits) -> (f64, u64) {
    (limits.time.as_secs_f64(), limits.memory)
}
