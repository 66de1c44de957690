//! Runs the program in the scratch copy, with a text at each place where it may look for one.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

use super::build::Program;
use super::recording::Player;
use crate::model::{Limits, Reply, Text};
use crate::run::kept::Keeper;
use crate::run::program::{ProgramRun, Start, read_start};
use crate::run::workspace::Workspace;
use crate::run::{End, InputChannel, Mode, Probe, SetupError};
use crate::run::{language, names, tree};

/// In an argument, the case's file.
pub const INPUT: &str = "{input}";
/// What a program is told when it asks for a file's name. It is short, to fit any buffer.
pub const TYPED_NAME: &str = "_in.txt";
/// The same for the file of its answer.
pub const TYPED_OUTPUT: &str = "_out.txt";
/// How much of a written file is looked at, to tell whether it holds an answer.
const EXCERPT: usize = 1 << 20;

/// How the program is started.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Invocation {
    /// The user's folder whose copy is the working directory.
    pub folder: PathBuf,
    pub arguments: Vec<String>,
    /// The user's file whose copy it writes its answer to.
    pub answer_file: Option<PathBuf>,
    /// If it asks for its input file's name, what it prints to ask.
    pub prompt: Option<String>,
    /// Whether it then asks where to write.
    pub asks_for_output: bool,
}

impl Invocation {
    pub fn new(folder: PathBuf, arguments: Vec<String>) -> Self {
        Self { folder, arguments, answer_file: None, prompt: None, asks_for_output: false }
    }
}

/// A text file that a run wrote, under the user's path for it.
#[derive(Debug, PartialEq, Eq)]
pub struct Written {
    pub path: PathBuf,
    pub text: String,
}

type Feed<'a> = [(&'a InputChannel, Option<&'a str>)];
type WriteTimes = BTreeMap<PathBuf, Option<SystemTime>>;

/// A program in the scratch copy of its project.
pub struct Sandbox {
    // Declared first, so that its process has ended before the workspace is removed.
    pub keeper: Keeper,
    pub program: Program,
    /// Whether a run that crashed has answered all the same.
    pub is_excused: fn(&ProgramRun) -> bool,
    /// There is none once the study has ended.
    pub player: Option<Player>,
    /// Whether to undo what each run writes. It is off once runs are seen to write nothing.
    undoes_writes: bool,
    /// The copies that any run has written, and whose writing was undone.
    touched: BTreeSet<PathBuf>,
    /// The files that hold a case instead of what the user has there.
    planted: Vec<PathBuf>,
    pub workspace: Workspace,
}

impl Sandbox {
    pub fn new(
        workspace: Workspace,
        program: Program,
        examples: &[Probe],
    ) -> Result<Self, SetupError> {
        let row = |example: &Probe| [vec![example.text.clone()], example.answers.clone()].concat();
        let rows = serde_json::json!(examples.iter().map(row).collect::<Vec<_>>());
        let folder = workspace.stand_ins();
        for (name, text) in language::ALL.iter().flat_map(|it| it.stand_ins) {
            workspace.write(&folder.join(name), text.as_bytes())?;
        }
        workspace.write(&folder.join("examples.json"), rows.to_string().as_bytes())?;
        Ok(Self {
            keeper: Keeper::default(),
            program,
            is_excused: |_| false,
            player: None,
            undoes_writes: true,
            touched: BTreeSet::new(),
            planted: Vec::new(),
            workspace,
        })
    }

    pub fn duplicate(&self) -> Result<Self, SetupError> {
        let workspace = self.workspace.duplicate()?;
        let program = self.program.moved(&self.workspace, &workspace);
        let (touched, planted) = (BTreeSet::new(), self.planted.clone());
        let keeper = self.keeper.duplicate();
        Ok(Self { keeper, program, player: None, touched, planted, workspace, ..*self })
    }

    /// The user's paths for what the runs so far have written.
    pub fn written(&self) -> impl Iterator<Item = PathBuf> {
        self.touched.iter().filter_map(|copy| self.workspace.original_of(copy))
    }

    /// Ends the study. The answer's file needs no undoing, since each run starts without it.
    pub fn settle(&mut self, answer_file: Option<&PathBuf>) {
        self.player = None;
        let answer = answer_file.map(|file| self.workspace.copy_of(file));
        self.undoes_writes = self.touched.iter().any(|copy| Some(copy) != answer.as_ref());
    }

    /// From here on, warm runs may share a process. They must all be invoked alike.
    pub fn keep_runtime(&mut self) -> Result<(), SetupError> {
        self.keeper = Keeper::of(&self.program.launch(&self.workspace)?);
        Ok(())
    }

    /// Runs with the same text at every channel.
    pub fn run(
        &mut self,
        invocation: &Invocation,
        channels: &[InputChannel],
        text: &str,
        limits: &Limits,
    ) -> Result<ProgramRun, SetupError> {
        self.run_in(Mode::FreshProcess, invocation, channels, text, limits)
    }

    pub fn run_in(
        &mut self,
        mode: Mode,
        invocation: &Invocation,
        channels: &[InputChannel],
        text: &str,
        limits: &Limits,
    ) -> Result<ProgramRun, SetupError> {
        let feed: Vec<_> = channels.iter().map(|channel| (channel, Some(text))).collect();
        self.feed_and_run(mode, invocation, &feed, limits)
    }

    /// A channel with no text has no file.
    pub fn run_with(
        &mut self,
        invocation: &Invocation,
        feed: &Feed,
        limits: &Limits,
    ) -> Result<ProgramRun, SetupError> {
        self.feed_and_run(Mode::FreshProcess, invocation, feed, limits)
    }

    fn feed_and_run(
        &mut self,
        mode: Mode,
        invocation: &Invocation,
        feed: &Feed,
        limits: &Limits,
    ) -> Result<ProgramRun, SetupError> {
        self.plant(feed, &invocation.folder)?;
        let (ran, before) = self.start(mode, invocation, feed, limits)?;
        before.iter().try_for_each(|before| self.undo_writes(before))?;
        Ok(ran)
    }

    /// The same, with the files that the run wrote.
    pub fn run_collecting(
        &mut self,
        invocation: &Invocation,
        feed: &Feed,
        limits: &Limits,
    ) -> Result<(ProgramRun, Vec<Written>), SetupError> {
        self.plant(feed, &invocation.folder)?;
        // A write within the same tick of the file system's clock would leave a file's time as it is.
        std::thread::sleep(Duration::from_millis(11));
        let (ran, before) = self.start(Mode::FreshProcess, invocation, feed, limits)?;
        let Some(before) = before else { return Ok((ran, Vec::new())) };
        let read = |copy: &PathBuf| {
            let (path, bytes) = (self.workspace.original_of(copy)?, read_start(copy, EXCERPT)?);
            let text = String::from_utf8_lossy(&bytes).into_owned();
            (!text.contains('\0')).then_some(Written { path, text })
        };
        let written = self.touched_since(&before).iter().filter_map(read).collect();
        self.undo_writes(&before)?;
        Ok((ran, written))
    }

    /// Runs on what is planted. It also returns the files' times before, if writes are to be undone.
    fn start(
        &mut self,
        mode: Mode,
        invocation: &Invocation,
        feed: &Feed,
        limits: &Limits,
    ) -> Result<(ProgramRun, Option<WriteTimes>), SetupError> {
        let typed = match invocation.asks_for_output {
            true => format!("{TYPED_NAME}\n{TYPED_OUTPUT}\n"),
            false => format!("{TYPED_NAME}\n"),
        };
        let stdin = feed.iter().find_map(|(channel, text)| match channel {
            InputChannel::Stdin => *text,
            InputChannel::Prompt => Some(&typed),
            _ => None,
        });
        let mut launch = self.program.launch(&self.workspace)?;
        launch.arguments.extend(invocation.arguments.iter().map(OsString::from));
        let case = self.case_file();
        for argument in &mut launch.arguments {
            if let Some(text) = argument.to_str().filter(|text| text.contains(INPUT)) {
                *argument = text.replace(INPUT, &case.to_string_lossy()).into();
            }
        }
        let folder = self.workspace.copy_of(&invocation.folder);
        self.workspace.make_folder(&folder)?;
        let answer_file = invocation.answer_file.as_ref().map(|it| self.workspace.copy_of(it));
        let before = self.undoes_writes.then(|| self.write_times());
        let start = Start {
            workspace: &self.workspace,
            launch: &launch,
            arguments: &[],
            folder: &folder,
            stdin: stdin.as_ref().map(|text| text as &dyn Text),
            answer_file: answer_file.as_deref(),
            limits: *limits,
        };
        let turn = self.player.as_mut().map(|it| it.next_turn((invocation, feed)));
        let played = turn.and_then(|turn| self.player.as_ref()?.play(turn, limits.time));
        let mut ran = played.map_or_else(|| self.keeper.run(&start, mode), Ok)?;
        if let (Some(player), Some(turn), Some(before)) = (&self.player, turn, &before)
            && self.leaves_no_trace(&ran, before)
        {
            player.record(turn, &ran);
        }
        if let Some(prompt) = invocation.prompt.as_ref().filter(|_| answer_file.is_none())
            && ran.output.standard.starts_with(prompt)
        {
            ran.output.standard.drain(..prompt.len());
        }
        if (self.is_excused)(&ran) {
            ran.outcome.end = End::Answered(vec![Reply::Printed(ran.output.standard.clone())]);
            ran.output.errors.clear();
        }
        Ok((ran, before))
    }

    /// Whether it has neither written to this copy nor named it, so that it can stand for a run in another.
    fn leaves_no_trace(&self, ran: &ProgramRun, before: &WriteTimes) -> bool {
        let scratch = self.workspace.scratch().to_string_lossy();
        [&ran.output.standard, &ran.output.errors].iter().all(|it| !it.contains(&*scratch))
            && self.touched_since(before).is_empty()
    }

    /// Prints as a report shows them: with no scratch path and no blank line.
    pub fn shown(&self, prints: &str) -> String {
        let prints = prints.replace(&*self.case_file().to_string_lossy(), INPUT);
        prints.split_inclusive('\n').filter(|line| !line.trim().is_empty()).collect()
    }

    fn case_file(&self) -> PathBuf {
        self.workspace.scratch().join("case").join("input.txt")
    }

    fn plant(&mut self, feed: &Feed, folder: &Path) -> Result<(), SetupError> {
        let mut planted = Vec::new();
        for (channel, _) in feed {
            match channel {
                InputChannel::File(path) => planted.push(path.clone()),
                InputChannel::Prompt => planted.push(folder.join(TYPED_NAME)),
                _ => {}
            }
        }
        let earlier = std::mem::replace(&mut self.planted, planted);
        for path in earlier.iter().filter(|path| !self.planted.contains(path)) {
            self.restore(path)?;
        }
        for (channel, text) in feed {
            let copy = match channel {
                InputChannel::File(path) => self.workspace.copy_of(path),
                InputChannel::Prompt => self.workspace.copy_of(&folder.join(TYPED_NAME)),
                InputChannel::Argument => self.case_file(),
                InputChannel::Aocd => self.workspace.stand_ins().join("case.txt"),
                InputChannel::Stdin => continue,
            };
            // A guessed place may be a folder, or lie below a file.
            if copy.is_dir() || copy.ancestors().skip(1).any(Path::is_file) {
                continue;
            }
            match text {
                Some(text) => self.workspace.write(&copy, text.as_bytes())?,
                None => drop(std::fs::remove_file(copy)),
            }
        }
        Ok(())
    }

    /// Takes the cases out of the copy.
    pub fn unplant_all(&mut self) -> Result<(), SetupError> {
        self.plant(&[], Path::new(""))
    }

    /// Makes the copy of `path` what the user has there, or nothing.
    pub fn restore(&self, path: &Path) -> Result<(), SetupError> {
        let copy = self.workspace.copy_of(path);
        let _ = std::fs::remove_file(&copy);
        if path.is_file() { tree::copy_file(&self.workspace, path, &copy) } else { Ok(()) }
    }

    /// When each file of the copy was last written. A build tool's folders are left out.
    fn write_times(&self) -> WriteTimes {
        let home = self.workspace.home_copy();
        let is_watched = |entry: &walkdir::DirEntry| {
            let is_folder = entry.file_type().is_dir() && !home.starts_with(entry.path());
            !(is_folder && self.program.builds_itself && names::is_generated(entry.path()))
        };
        let walk = |root| WalkDir::new(root).min_depth(1).into_iter().filter_entry(is_watched);
        let roots = [self.workspace.copy_of(Path::new("/")), self.workspace.temporary()];
        let files =
            roots.into_iter().flat_map(walk).flatten().filter(|it| !it.file_type().is_dir());
        let modified = |file: &walkdir::DirEntry| file.metadata().ok()?.modified().ok();
        files.map(|file| (file.path().to_owned(), modified(&file))).collect()
    }

    fn touched_since(&self, before: &WriteTimes) -> BTreeSet<PathBuf> {
        let after = self.write_times();
        let all = before.keys().chain(after.keys());
        all.filter(|copy| before.get(*copy) != after.get(*copy)).cloned().collect()
    }

    /// A program may save its parsed input or its last answer, and must not find it in the next case.
    fn undo_writes(&mut self, before: &WriteTimes) -> Result<(), SetupError> {
        for copy in &self.touched_since(before) {
            self.touched.insert(copy.clone());
            match self.workspace.original_of(copy).filter(|_| before.contains_key(copy)) {
                Some(original) => self.restore(&original)?,
                None => drop(std::fs::remove_file(copy)),
            }
        }
        Ok(())
    }
}
