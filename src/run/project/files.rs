//! The steps of an attempt that concern a program's output file.

use std::path::{Path, PathBuf};

use super::answer_file;
use super::answers::{Likeness, likeness};
use super::paths;
use super::route::Route;
use super::sandbox::{Invocation, Written};
use super::search::RouteSearch;
use crate::run::program::ProgramRun;
use crate::run::{InputChannel, Probe, SetupError, names};

impl RouteSearch<'_> {
    /// C and C++ do not say which file they miss, but one that writes `sum.out` reads `sum.in`. Adds
    /// such files to `channels`, and says whether there were any.
    pub fn pair_inputs(&mut self, written: &[Written], channels: &mut Vec<InputChannel>) -> bool {
        let (before, is_open) = (channels.len(), channels.contains(&InputChannel::Stdin));
        for input in written.iter().flat_map(|file| answer_file::inputs_for(&file.path)) {
            let channel = InputChannel::File(input.clone());
            if is_open && self.may_open(&input) && !channels.contains(&channel) {
                self.supplied.retain(|example| *example != input);
                channels.insert(0, channel);
            }
        }
        channels.len() > before
    }

    /// With no source to read, as for a compiled command, any name is possible.
    fn may_open(&self, input: &Path) -> bool {
        self.evidence.spells(input) || self.sources.is_empty() && names::has_input_extension(input)
    }

    /// Sets the file that holds the program's answer, if there is one, and says whether there is.
    /// `ran` is its run on `probe`, which wrote `written`.
    pub fn find_answer_file(
        &mut self,
        invocation: &mut Invocation,
        channels: &mut Vec<InputChannel>,
        probe: &Probe,
        (ran, written): (&ProgramRun, &[Written]),
    ) -> Result<bool, SetupError> {
        let mut file = self.answer_among(written, ran, probe);
        // It may have failed before it came to write.
        if file.is_none() && !ran.ended_well() && self.evidence.names_an_answer_file() {
            let example = self.evidence.examples.first().cloned();
            for other in self.probe_source.probe(7, Some(1)).into_iter().chain(example) {
                let (ran, written) = self.collect(invocation, channels, &other.text)?;
                file = self.answer_among(&written, &ran, &other);
                if file.is_some() || ran.ended_well() {
                    break;
                }
            }
        }
        let Some(file) = file else { return Ok(false) };
        // A program that answers standard input on standard output only keeps a copy in the file.
        if likeness(&ran.output.standard, &probe.answers) == Likeness::SameShape
            && self.on_standard_streams(invocation, channels, &probe.text)?.output.standard
                == ran.output.standard
        {
            return Ok(false);
        }
        channels.retain(|channel| *channel != InputChannel::File(file.clone()));
        self.sandbox.unplant_all()?;
        invocation.answer_file = Some(file);
        Ok(true)
    }

    fn answer_among(
        &self,
        written: &[Written],
        ran: &ProgramRun,
        probe: &Probe,
    ) -> Option<PathBuf> {
        let is_input = |file: &Path| self.may_open(file);
        answer_file::choose(written, &ran.output, probe, self.clues.parts, &is_input)
            .map(|file| file.path.clone())
    }

    /// Whether the source says where it reads, and that place is among `channels`. Its answers
    /// then count even if no probe changed them.
    pub fn names_its_input(&self, invocation: &Invocation, channels: &[InputChannel]) -> bool {
        let files = || channels.iter().filter_map(InputChannel::file);
        let is_named = match files().next() {
            Some(_) => files().any(|file| self.evidence.spells(file)),
            None => self.sources.iter().any(|it| it.reads_stdin() && !it.opens_a_variable()),
        };
        is_named && invocation.prompt.is_none() && paths::absolute_literals(self.sources).is_empty()
    }

    /// A run as on a judge: no file holds the case, and no file's contents count.
    fn on_standard_streams(
        &mut self,
        invocation: &Invocation,
        channels: &[InputChannel],
        text: &str,
    ) -> Result<ProgramRun, SetupError> {
        let files = channels.iter().filter(|channel| channel.file().is_some());
        let feed: Vec<_> =
            files.map(|it| (it, None)).chain([(&InputChannel::Stdin, Some(text))]).collect();
        let plain = Invocation::new(invocation.folder.clone(), Vec::new());
        self.sandbox.run_with(&plain, &feed, &self.limits)
    }

    /// Whether it does something else when it has only standard input and output. Many programs
    /// use their files only if those are there.
    pub fn needs_its_files(&mut self, route: &Route) -> Result<bool, SetupError> {
        if route.uses_standard_streams() {
            return Ok(false);
        }
        let text = self.study(self.clues.clone())?.first_text().to_owned();
        let usual = self.sandbox.run(&route.invocation, &route.channels, &text, &self.limits)?;
        let plain = self.on_standard_streams(&route.invocation, &route.channels, &text)?;
        Ok(!route.reads_the_same(&usual, &plain))
    }
}
