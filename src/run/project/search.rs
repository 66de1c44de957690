//! Finds how the input gets in: the working directory, the arguments and the input's place.
//!
//! An attempt puts one input at every place for which there is evidence, and supplies what the run
//! says is missing. If the program then reacts to the input, a [`Study`] proves and narrows it.

use std::path::{Path, PathBuf};

use super::answers::Clues;
use super::arguments::{self, Usage};
use super::paths::{self, Content, Evidence, distinct};
use super::stage::{Call, INPUT, Inlet, Ran, Stage};
use super::study::{Finding, Route, Study};
use super::tree::normal;
use super::{missing, names, refusal};
use crate::run::source::Source;
use crate::run::{Limits, Options, Oracle, Unable};

/// How many times one attempt supplies a missing file and runs again.
const MOST_REPAIRS: usize = 8;

pub struct Search<'a> {
    pub stage: &'a mut Stage,
    pub evidence: &'a Evidence<'a>,
    pub sources: &'a [Source],
    pub options: &'a Options,
    pub oracle: &'a dyn Oracle,
    pub clues: Clues,
    pub limits: Limits,
    pub here: &'a Path,
    /// The words of a command, which are all the arguments that it gets.
    pub command: Option<Vec<String>>,
    /// The absent example files that were given the statement's example.
    pub supplied: Vec<PathBuf>,
}

/// A way in that the program is seen to use.
pub struct Found {
    /// One for each list of arguments that is needed to get all the parts.
    pub routes: Vec<Route>,
    /// False for a program that fails on the example before it gets to its input.
    pub is_proven: bool,
}

enum Attempt {
    Reacted(Finding),
    Deaf(Box<Ran>),
}

impl Search<'_> {
    pub fn run(&mut self) -> Result<Found, Unable> {
        let (folders, usages) = match self.command {
            Some(_) => (vec![self.here.to_owned()], vec![Usage::default()]),
            None => (
                self.evidence.folders(self.here),
                arguments::usages(self.sources, self.clues.parts),
            ),
        };
        let mut folder = folders[0].clone();
        let mut plans: Vec<(Option<&PathBuf>, &Usage, bool)> = Vec::new();
        plans.extend(usages.iter().map(|usage| (None, usage, false)));
        if self.options.input_path.is_none() {
            plans.push((None, &usages[0], true));
        }
        plans.extend(folders.iter().skip(1).take(3).map(|other| (Some(other), &usages[0], false)));
        let (mut deaf, mut crashed, mut unclear) = (None, None, None);
        for (other, usage, is_guessing) in plans {
            let arguments = usage.for_part(self.options.part.unwrap_or(1));
            let mut call = Call { folder: other.unwrap_or(&folder).clone(), arguments };
            match self.attempt(&mut call, is_guessing, &folders)? {
                Attempt::Reacted(Finding::Answers(route)) => {
                    let route = self.nearer_to_the_input(route, &folders)?;
                    return Ok(Found {
                        routes: self.with_other_parts(route, usage, &usages)?,
                        is_proven: true,
                    });
                }
                Attempt::Reacted(Finding::Fails(route, ran)) if !refusal::is_about_usage(&ran) => {
                    crashed.get_or_insert((route, ran));
                }
                Attempt::Reacted(Finding::Unclear(unable)) => drop(unclear.get_or_insert(unable)),
                Attempt::Reacted(Finding::Fails(_, ran) | Finding::Unproven(ran))
                | Attempt::Deaf(ran) => {
                    if let Some(line) = ran.crash().and(missing::module(&ran.output.errors)) {
                        let line = self.stage.workspace.unmirror_text(line);
                        deaf.get_or_insert((call.clone(), ran));
                        unclear.get_or_insert(refusal::lacks_module(&line));
                    } else {
                        deaf.get_or_insert((call.clone(), ran));
                    }
                }
            }
            if other.is_none() {
                folder = call.folder;
            }
            // Only other arguments could improve on a way in that the program does react to.
            if (crashed.is_some() || unclear.is_some()) && Some(usage) == usages.last() {
                break;
            }
        }
        match (crashed, unclear, deaf) {
            (Some((route, ran)), _, _) => {
                refusal::if_tied_to_one_answer(&ran)?;
                Ok(Found { routes: vec![route], is_proven: true })
            }
            (_, Some(unable), _) => Err(unable),
            (_, _, Some((call, ran))) => self.without_reaction(call, &ran),
            _ => Err(refusal::no_input()),
        }
    }

    /// A path that nothing is at works from any folder. If it leads to a file from another, that
    /// is the folder that the user runs it in.
    fn nearer_to_the_input(&mut self, route: Route, folders: &[PathBuf]) -> Result<Route, Unable> {
        let [Inlet::File(file)] = &route.read[..] else { return Ok(route) };
        let relative = file.strip_prefix(&route.call.folder).ok().and_then(Path::to_str);
        let other = relative.and_then(|path| better_folder(path, &route.call.folder, folders));
        let Some(folder) = other.filter(|_| !file.exists()) else { return Ok(route) };
        Ok(match self.attempt(&mut Call { folder, ..route.call.clone() }, true, folders)? {
            Attempt::Reacted(Finding::Answers(nearer)) => nearer,
            _ => route,
        })
    }

    fn without_reaction(&mut self, call: Call, ran: &Ran) -> Result<Found, Unable> {
        if let Some(path) = paths::absolute_literals(self.sources).first() {
            return Err(refusal::absolute(path));
        }
        if refusal::is_assertion(ran) {
            refusal::if_tied_to_one_answer(ran)?;
            let inlets = self.inlets(&call, false);
            return Ok(Found { routes: vec![Route::unlearned(call, inlets)], is_proven: false });
        }
        let example = self.evidence.named_example(&call.folder);
        Err(refusal::deaf(ran, example.as_deref(), self.options, &self.stage.workspace))
    }

    fn inlets(&self, call: &Call, is_guessing: bool) -> Vec<Inlet> {
        let words = call.arguments.iter().chain(self.command.iter().flatten());
        let is_given = words.clone().any(|word| word.contains(INPUT));
        let mut inlets = Vec::from_iter(is_given.then_some(Inlet::Argument));
        if let Some(path) = &self.options.input_path {
            let places = [self.here, &call.folder].map(|folder| normal(&folder.join(path)));
            inlets.extend(distinct(places).into_iter().map(Inlet::File));
        } else if !is_given {
            let own = self.options.own_input.iter().map(|own| normal(&self.here.join(&own.path)));
            let own = own.filter(|path| !matches!(self.evidence.content(path), Content::Example));
            let evidence = self.evidence;
            let files = if is_guessing {
                evidence.possible(&call.folder)
            } else {
                evidence.evident(&call.folder)
            };
            inlets.extend(distinct(own.chain(files)).into_iter().map(Inlet::File));
            inlets.push(Inlet::Stdin);
        }
        inlets.push(Inlet::Aocd);
        inlets
    }

    fn attempt(
        &mut self,
        call: &mut Call,
        is_guessing: bool,
        folders: &[PathBuf],
    ) -> Result<Attempt, Unable> {
        let own = self.options.own_input.as_ref().or(self.evidence.likely_input());
        let mut study = Study::new(self.oracle, self.clues.clone(), self.limits, own)?;
        let text = study.first_text().to_owned();
        let mut inlets = self.inlets(call, is_guessing);
        // A compiled-in file has to exist, so no run would report it missing.
        let mut absent = self.evidence.absent_examples(&call.folder);
        absent.retain(|file| self.stage.program.embedded.contains(file));
        absent.iter().try_for_each(|file| self.supply_example(file))?;
        let mut ran = self.stage.run(call, &inlets, &text, &self.limits)?;
        let mut has_moved = false;
        for _ in 0..MOST_REPAIRS {
            let lacking = missing::files(&ran.output);
            let moved = lacking.iter().find_map(|path| better_folder(path, &call.folder, folders));
            if let Some(folder) = moved.filter(|_| !has_moved) {
                (call.folder, has_moved) = (folder, true);
                inlets = self.inlets(call, is_guessing);
            } else if !self.repair(&lacking, &ran, call, &mut inlets)? {
                break;
            }
            ran = self.stage.run(call, &inlets, &text, &self.limits)?;
        }
        if study.reacts(self.stage, call, &inlets, &ran)? {
            return Ok(Attempt::Reacted(study.conclude(
                self.stage,
                call,
                &inlets,
                ran,
                self.sources,
            )?));
        }
        Ok(Attempt::Deaf(Box::new(ran)))
    }

    /// Supplies what a run missed, and says whether there was anything to supply.
    fn repair(
        &mut self,
        lacking: &[String],
        ran: &Ran,
        call: &Call,
        inlets: &mut Vec<Inlet>,
    ) -> Result<bool, Unable> {
        let mut is_repaired = false;
        for text in lacking {
            let workspace = &self.stage.workspace;
            let copy = normal(&workspace.copy_of(&call.folder).join(text));
            let is_drive = regex::regex!(r"^[A-Za-z]:[\\/]").is_match(text);
            let Some(file) = workspace.original_of(&copy).filter(|_| !is_drive) else {
                if copy.starts_with(workspace.scratch())
                    || names::is_token(&copy)
                    || ran.ended_well()
                {
                    continue;
                }
                return Err(refusal::absolute(text));
            };
            if copy.exists() || inlets.contains(&Inlet::File(file.clone())) {
                continue;
            }
            is_repaired = true;
            match self.evidence.content(&file) {
                _ if names::is_token(&file) => workspace.write(&copy, b"")?,
                Content::Absent if self.evidence.is_example(&file) => self.supply_example(&file)?,
                Content::Absent | Content::Input(_) if inlets.contains(&Inlet::Stdin) => {
                    inlets.insert(0, Inlet::File(file));
                }
                Content::Absent => is_repaired = false,
                _ => self.stage.restore(&file)?,
            }
        }
        // Rust does not say which file it missed, and C and C++ say nothing at all.
        if !is_repaired && !ran.ended_well() {
            for file in self.evidence.absent_examples(&call.folder) {
                is_repaired |= !self.supplied.contains(&file);
                self.supply_example(&file)?;
            }
        }
        Ok(is_repaired)
    }

    fn supply_example(&mut self, file: &Path) -> Result<(), Unable> {
        let (workspace, example) = (&self.stage.workspace, self.evidence.examples.first());
        let copy = workspace.copy_of(file);
        if !self.supplied.iter().any(|it| it == file) {
            self.supplied.push(file.to_owned());
        }
        match example.filter(|_| !copy.ancestors().skip(1).any(Path::is_file)) {
            Some(example) => workspace.write(&copy, example.text.as_bytes()),
            None => Ok(()),
        }
    }

    /// A program that answers one part for each run is asked for the others too.
    fn with_other_parts(
        &mut self,
        first: Route,
        usage: &Usage,
        usages: &[Usage],
    ) -> Result<Vec<Route>, Unable> {
        let mut routes = vec![first];
        for part in
            (1..=self.clues.parts).filter(|part| self.options.part.is_none_or(|it| it == *part))
        {
            if routes.iter().any(|route| route.parts().contains(&part)) {
                continue;
            }
            let is_akin = |other: &&Usage| match usage.by_part.is_empty() {
                true => other.shared == usage.shared && !other.by_part.is_empty(),
                false => *other == usage,
            };
            for other in usages.iter().filter(is_akin) {
                let call = Call { arguments: other.for_part(part), ..routes[0].call.clone() };
                let clues =
                    Clues { wanted: Some(part), likely_part: Some(part), ..self.clues.clone() };
                let own = self.options.own_input.as_ref().or(self.evidence.likely_input());
                let mut study = Study::new(self.oracle, clues, self.limits, own)?;
                let inlets = routes[0].inlets.clone();
                let ran = self.stage.run(&call, &inlets, study.first_text(), &self.limits)?;
                let before =
                    self.stage.run(&routes[0].call, &inlets, study.first_text(), &self.limits)?;
                let is_refused = !ran.ended_well() && refusal::is_about_usage(&ran);
                if is_refused
                    || routes[0].reads_the_same(&before, &ran)
                        && ran.output.standard.lines().count()
                            == before.output.standard.lines().count()
                {
                    continue;
                }
                match study.conclude(self.stage, &call, &inlets, ran, self.sources)? {
                    Finding::Answers(route) | Finding::Fails(route, _) => routes.push(route),
                    Finding::Unproven(_) => continue,
                    Finding::Unclear(unable) => return Err(unable),
                }
                break;
            }
        }
        Ok(routes)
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
