//! Tries one way of starting the program.
//!
//! An attempt puts one input at every place where the program may look, and supplies any file that
//! the run says is missing. A [`Study`] then finds out which of those places it really reads.

use std::path::{Path, PathBuf};

use super::answers::Clues;
use super::paths::Content;
use super::route::Route;
use super::sandbox::{INPUT, Invocation, Written};
use super::search::RouteSearch;
use super::study::{Attempt, Study};
use super::{missing, names, refusal};
use crate::run::InputChannel;
use crate::run::distinct::distinct;
use crate::run::language::Source;
use crate::run::program::ProgramRun;
use crate::run::tree::normal;
use crate::run::{ProjectError, SetupError};

/// How many times one attempt supplies a missing file and runs again.
const MOST_REPAIRS: usize = 8;

impl<'a> RouteSearch<'a> {
    pub fn study(&self, clues: Clues) -> Result<Study<'a>, SetupError> {
        let own = self.options.own_input.as_ref().or(self.evidence.likely_input());
        Study::new(self.probe_source, clues, self.limits, own)
    }

    /// Changes `invocation` if a missing file shows that the program should start in another folder.
    pub fn attempt(
        &mut self,
        invocation: &mut Invocation,
        clues: Clues,
        is_guessing: bool,
    ) -> Result<Attempt, SetupError> {
        let mut study = self.study(clues)?;
        let text = study.first_text().to_owned();
        invocation.answer_file = None;
        for folder in self.evidence.named_folders(&invocation.folder) {
            self.sandbox.workspace.make_folder(&self.sandbox.workspace.copy_of(&folder))?;
        }
        let mut channels = self.channels(invocation, is_guessing);
        // A compiled-in file has to exist, so no run would report it missing.
        let mut absent = self.evidence.absent_examples(&invocation.folder);
        absent.retain(|file| self.sandbox.program.embedded.contains(file));
        absent.iter().try_for_each(|file| self.supply_example(file))?;
        let (mut ran, mut written) = self.collect(invocation, &channels, &text)?;
        let mut has_moved = false;
        for _ in 0..MOST_REPAIRS {
            let lacking = missing::files(&ran.output);
            let moved =
                lacking.iter().find_map(|it| better_folder(it, &invocation.folder, &self.folders));
            if let Some(folder) = moved.filter(|_| !has_moved) {
                (invocation.folder, has_moved) = (folder, true);
                channels = self.channels(invocation, is_guessing);
            } else if !self.pair_inputs(&written, &mut channels)
                && !self.repair(&lacking, &ran, invocation, &mut channels)?
                && !self.find_asserted_example(&ran, invocation, &mut channels, &text)?
            {
                break;
            }
            (ran, written) = self.collect(invocation, &channels, &text)?;
        }
        if self.find_answer_file(
            invocation,
            &mut channels,
            study.first_probe(),
            (&ran, &written),
        )? {
            ran = self.sandbox.run(invocation, &channels, &text, &self.limits)?;
        }
        study.names_its_input = self.names_its_input(invocation, &channels);
        study.conclude(self.sandbox, invocation, &channels, ran, self.sources)
    }

    /// A run with `text` at every channel, and the files that it wrote.
    pub fn collect(
        &mut self,
        invocation: &Invocation,
        channels: &[InputChannel],
        text: &str,
    ) -> Result<(ProgramRun, Vec<Written>), SetupError> {
        let feed: Vec<_> = channels.iter().map(|channel| (channel, Some(text))).collect();
        self.sandbox.run_collecting(invocation, &feed, &self.limits)
    }

    pub fn channels(&self, invocation: &Invocation, is_guessing: bool) -> Vec<InputChannel> {
        if invocation.prompt.is_some() {
            return vec![InputChannel::Prompt];
        }
        let words = invocation.arguments.iter().chain(self.command.iter().flatten());
        let is_given = words.clone().any(|word| word.contains(INPUT));
        let mut channels = Vec::from_iter(is_given.then_some(InputChannel::Argument));
        if let Some(path) = &self.options.input_path {
            let places = [self.here, &invocation.folder].map(|folder| normal(&folder.join(path)));
            channels.extend(distinct(places).into_iter().map(InputChannel::File));
        } else if !is_given {
            let own = self.options.own_input.iter().map(|own| normal(&self.here.join(&own.path)));
            let own = own.filter(|path| !matches!(self.evidence.content(path), Content::Example));
            let evidence = self.evidence;
            let files = if is_guessing {
                evidence.possible(&invocation.folder)
            } else {
                evidence.evident(&invocation.folder)
            };
            channels.extend(distinct(own.chain(files)).into_iter().map(InputChannel::File));
            // A study takes fewer runs if the likeliest comes first.
            let is_likeliest =
                !evidence.names_a_file() && self.sources.iter().any(Source::reads_stdin);
            channels.insert(if is_likeliest { 0 } else { channels.len() }, InputChannel::Stdin);
        }
        channels.push(InputChannel::Aocd);
        channels
    }

    /// Supplies what a run missed, and says whether there was anything to supply.
    fn repair(
        &mut self,
        lacking: &[String],
        ran: &ProgramRun,
        invocation: &Invocation,
        channels: &mut Vec<InputChannel>,
    ) -> Result<bool, SetupError> {
        let mut is_repaired = false;
        let is_open = channels.contains(&InputChannel::Stdin) || invocation.prompt.is_some();
        for text in lacking {
            let workspace = &self.sandbox.workspace;
            let copy = normal(&workspace.copy_of(&invocation.folder).join(text));
            let is_drive = regex::regex!(r"^[A-Za-z]:[\\/]").is_match(text);
            let Some(file) = workspace.original_of(&copy).filter(|_| !is_drive) else {
                if copy.starts_with(workspace.scratch())
                    || names::is_token(&copy)
                    || ran.ended_well()
                {
                    continue;
                }
                return Err(ProjectError::AbsolutePath(text.clone()).into());
            };
            if copy.exists() || channels.contains(&InputChannel::File(file.clone())) {
                continue;
            }
            is_repaired = true;
            match self.evidence.content(&file) {
                _ if refusal::changes_folder(ran) => workspace.make_folder(&copy)?,
                _ if names::is_token(&file) => workspace.write(&copy, b"")?,
                Content::Absent if self.evidence.is_example(&file) => self.supply_example(&file)?,
                Content::Absent | Content::Input(_) if is_open => {
                    channels.insert(0, InputChannel::File(file));
                }
                Content::Absent => is_repaired = false,
                _ => self.sandbox.restore(&file)?,
            }
        }
        // Rust does not say which file it missed, and C and C++ say nothing at all.
        if !is_repaired && !ran.ended_well() {
            for file in self.evidence.absent_examples(&invocation.folder) {
                is_repaired |= !self.supplied.contains(&file);
                self.supply_example(&file)?;
            }
        }
        Ok(is_repaired)
    }

    /// A program may test itself on an example file that is absent and has a name like `a.txt`. If a
    /// failed assertion passes once that file holds the example, the file gets no more cases.
    fn find_asserted_example(
        &mut self,
        ran: &ProgramRun,
        invocation: &Invocation,
        channels: &mut Vec<InputChannel>,
        text: &str,
    ) -> Result<bool, SetupError> {
        let Some(example) = self.evidence.examples.first().filter(|_| refusal::is_assertion(ran))
        else {
            return Ok(false);
        };
        let is_absent =
            |channel: &&InputChannel| matches!(channel, InputChannel::File(file) if !file.exists());
        for suspect in channels.clone().iter().filter(is_absent).take(MOST_REPAIRS) {
            let text_at = |channel| Some(if channel == suspect { &example.text } else { text });
            let feed: Vec<_> = channels.iter().map(|channel| (channel, text_at(channel))).collect();
            let other = self.sandbox.run_with(invocation, &feed, &self.limits)?;
            let lacks_another = !missing::files(&other.output).is_empty();
            if let InputChannel::File(file) = suspect
                && (other.ended_well() || lacks_another)
            {
                channels.retain(|channel| channel != suspect);
                self.sandbox.unplant_all()?;
                self.supply_example(file)?;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn supply_example(&mut self, file: &Path) -> Result<(), SetupError> {
        let (workspace, example) = (&self.sandbox.workspace, self.evidence.examples.first());
        let copy = workspace.copy_of(file);
        if !self.supplied.iter().any(|it| it == file) {
            self.supplied.push(file.to_owned());
        }
        match example.filter(|_| !copy.ancestors().skip(1).any(Path::is_file)) {
            Some(example) => workspace.write(&copy, example.text.as_bytes()),
            None => Ok(()),
        }
    }

    /// We create a missing input file, so any working folder seems to work. If the same relative
    /// path leads to a real file from another folder, that is where the user runs the program.
    pub fn nearer_to_the_input(&mut self, route: Route) -> Result<Route, SetupError> {
        let [InputChannel::File(file)] = &route.read[..] else { return Ok(route) };
        let relative = file.strip_prefix(&route.invocation.folder).ok().and_then(Path::to_str);
        let other =
            relative.and_then(|path| better_folder(path, &route.invocation.folder, &self.folders));
        let Some(folder) = other.filter(|_| !file.exists()) else { return Ok(route) };
        Ok(
            match self.attempt(
                &mut Invocation { folder, ..route.invocation.clone() },
                self.clues.clone(),
                true,
            )? {
                Attempt::Answers(nearer) => *nearer,
                _ => route,
            },
        )
    }
}

/// Another folder from which a relative path leads to a file, or at least into a folder.
fn better_folder(text: &str, current: &Path, folders: &[PathBuf]) -> Option<PathBuf> {
    let path = Path::new(text);
    let fit = |folder: &Path| {
        let file = normal(&folder.join(path));
        let is_below = |parent: &Path| parent.is_dir() && !folder.starts_with(parent);
        (file.is_file(), file.parent().is_some_and(is_below))
    };
    folders
        .iter()
        .rev()
        .max_by_key(|folder| fit(folder))
        .filter(|it| fit(it) > fit(current))
        .cloned()
}
