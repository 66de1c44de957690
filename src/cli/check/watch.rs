//! `--watch`: checks again when a file that the verdict depends on is saved.
//!
//! Folders are watched rather than files, since many editors save by renaming a new file over the
//! old one.

use std::ffi::OsStr;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use notify::{Event, RecursiveMode, Watcher};

use super::args::Args;
use crate::check::References;
use crate::cli::failure::{Failure, Status, note};
use crate::cli::statement::folder_of;
use crate::puzzle::folder::{MANIFEST, TESTS};
use crate::puzzle::is_other_file;
use crate::run::{IdleWorker, source_extensions};
use crate::text::{Words, say, system_reason};

/// One save makes several events, and a formatter may follow it.
const SETTLE: Duration = Duration::from_millis(150);

/// Files of a project that a solution may be built from, besides sources.
const BUILD_FILES: [&str; 2] = ["kts", "toml"];

/// What is watched. Each path is absolute, with links resolved.
#[derive(Clone, Default)]
struct Watched {
    files: Vec<PathBuf>,
    solution: Option<PathBuf>,
    statement: Option<PathBuf>,
    /// Any source file in these counts.
    projects: Vec<(PathBuf, RecursiveMode)>,
    /// Programs and examples in a puzzle's folder count, but not what `--save` puts there. For a
    /// statement, it is the folder of samples beside it.
    puzzle: Option<PathBuf>,
    saves: Option<PathBuf>,
}

pub fn run(
    args: &Args,
    check: impl Fn(&mut References) -> Result<Status, Failure>,
) -> Result<Status, Failure> {
    let watched = Watched::of(args)?;
    let (sender, changes) = mpsc::channel();
    let filter = watched.clone();
    let handler = move |event: notify::Result<Event>| {
        let is_write =
            |it: &Event| it.kind.is_modify() || it.kind.is_create() || it.kind.is_remove();
        let paths = event.into_iter().filter(is_write).flat_map(|event| event.paths);
        paths.filter(|path| filter.counts(path)).for_each(|path| _ = sender.send(path));
    };
    let cannot_watch = |error: Words| {
        Failure::new(
            say!("cannot watch for changes: {error}", "파일 변경을 감시할 수 없습니다: {error}"),
            say!("leave out --watch", "--watch 옵션을 빼세요"),
        )
    };
    let mut watcher =
        notify::recommended_watcher(handler).map_err(system_reason).map_err(cannot_watch)?;
    for (folder, mode) in watched.folders() {
        watcher.watch(folder, mode).map_err(system_reason).map_err(cannot_watch)?;
    }
    let mut references = References::default();
    let mut idle_worker = IdleWorker::default();
    loop {
        match check(&mut references) {
            Err(failure @ Failure::Output(_)) => return Err(failure),
            Err(failure) => _ = failure.report(args.lang()),
            Ok(_) => {}
        }
        idle_worker.start();
        note(
            args.lang(),
            say!(
                "watching for changes; press Ctrl-C to stop",
                "파일이 바뀌면 다시 검사합니다. 끝내려면 Ctrl-C를 누르세요"
            ),
        );
        let stopped = |_| cannot_watch(say!("the watcher stopped", "감시가 중단되었습니다"));
        let mut changed = vec![changes.recv().map_err(stopped)?];
        changed.extend(std::iter::from_fn(|| changes.recv_timeout(SETTLE).ok()));
        if changed.iter().any(|path| watched.may_change_puzzle(path)) {
            references = References::default();
        }
        if !args.json {
            let gap = if io::stdout().is_terminal() { "\x1b[H\x1b[2J" } else { "\n" };
            write!(io::stdout(), "{gap}")
                .and_then(|()| io::stdout().flush())
                .map_err(Failure::Output)?;
        }
    }
}

impl Watched {
    fn of(args: &Args) -> Result<Self, Failure> {
        let real = |path: &Path| path.canonicalize().ok();
        let named =
            args.solution.iter().map(PathBuf::as_path).chain(args.command.iter().map(Path::new));
        let mut files: Vec<_> = named.filter_map(real).filter(|path| path.is_file()).collect();
        let beside = args.solution.as_deref().and_then(real);
        let beside =
            beside.and_then(|path| Some((path.parent()?.into(), RecursiveMode::NonRecursive)));
        let root = args.root.as_deref().and_then(real).map(|root| (root, RecursiveMode::Recursive));
        if files.is_empty() && root.is_none() {
            return Err(Failure::new(
                say!(
                    "there is no file to watch in `{name}`",
                    "`{name}`에는 감시할 파일이 없습니다",
                    name = args.solution_name()
                ),
                say!(
                    "check the solution's path, or name the folder to watch with --root",
                    "풀이의 경로를 확인하거나, 감시할 폴더를 --root 옵션으로 지정하세요"
                ),
            ));
        }
        files.extend(args.case.iter().chain(&args.references).filter_map(|it| real(it)));
        let statement = Some(args.puzzle.as_path()).filter(|it| is_other_file(it));
        files.extend(statement.and_then(real));
        let puzzle = match statement {
            Some(statement) => Some(folder_of(statement).join(TESTS)).filter(|it| it.is_dir()),
            None => Some(args.puzzle.clone()).filter(|folder| folder.join(MANIFEST).is_file()),
        };
        Ok(Self {
            files,
            solution: args.solution.as_deref().and_then(real),
            statement: statement.and_then(real),
            projects: beside.into_iter().chain(root).collect(),
            puzzle: puzzle.and_then(|folder| real(&folder)),
            saves: args
                .save
                .as_deref()
                .and_then(|it| real(it).or_else(|| std::path::absolute(it).ok())),
        })
    }

    /// Recursive watches come last, so that none is replaced by a shallow one on its folder.
    fn folders(&self) -> impl Iterator<Item = (&Path, RecursiveMode)> {
        let parents = self.files.iter().filter_map(|file| file.parent());
        let projects = self.projects.iter().map(|(folder, mode)| (folder.as_path(), *mode));
        let puzzle = self.puzzle.as_deref().map(|folder| (folder, RecursiveMode::Recursive));
        parents.map(|folder| (folder, RecursiveMode::NonRecursive)).chain(projects).chain(puzzle)
    }

    fn may_change_puzzle(&self, path: &Path) -> bool {
        // A reference's answers are remembered for one layout, and another reference may choose another.
        let is_input =
            self.statement.is_some() || self.puzzle.iter().any(|it| path.starts_with(it));
        is_input && self.solution.as_deref() != Some(path)
    }

    fn counts(&self, path: &Path) -> bool {
        let is_in = |folder: &PathBuf| path.starts_with(folder);
        let extension = path.extension().and_then(OsStr::to_str).unwrap_or_default();
        let is_hidden =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let is_example =
            ["in", "out", "ans", "tsv"].contains(&extension) && !self.saves.iter().any(is_in);
        let is_source =
            !is_hidden && source_extensions().chain(BUILD_FILES).any(|it| it == extension);
        self.files.iter().any(|file| file == path)
            || (is_source && self.projects.iter().any(|(folder, _)| is_in(folder)))
            || ((is_source || is_example) && self.puzzle.iter().any(is_in))
    }
}
