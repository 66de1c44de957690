//! Finds how the input gets in: the working directory, the arguments and the input's place.
//!
//! Ways of starting the program are tried from the likeliest on, until one gives answers. A crash
//! becomes a verdict only if no way does, and nothing suggests that the way was at fault.

use std::path::{Path, PathBuf};

use super::answers::Clues;
use super::arguments::{self, Usage};
use super::paths::{self, Evidence};
use super::stage::{Call, Ran, Stage};
use super::study::{Finding, Route};
use super::{missing, refusal};
use crate::run::InputChannel;
use crate::run::source::Source;
use crate::run::{Limits, Options, ProbeSource, ProjectError, SetupError};

pub struct Search<'a> {
    pub stage: &'a mut Stage,
    pub evidence: &'a Evidence<'a>,
    pub sources: &'a [Source],
    pub options: &'a Options,
    pub oracle: &'a dyn ProbeSource,
    pub clues: Clues,
    pub limits: Limits,
    pub here: &'a Path,
    /// The folders that it may start in, likeliest first.
    pub folders: Vec<PathBuf>,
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

/// The first of each kind of attempt that gave no answers.
#[derive(Default)]
struct Setbacks {
    crashed: Option<(Route, Ran)>,
    unclear: Option<SetupError>,
    deaf: Option<(Call, Ran)>,
}

impl Search<'_> {
    pub fn run(&mut self) -> Result<Found, SetupError> {
        let mut usages = match self.command {
            Some(_) => vec![Usage::default()],
            None => arguments::usages(self.sources, self.clues.parts),
        };
        if self.options.part.is_some() {
            // Without its flag the program would answer its default part, which may be the other.
            usages.sort_by_key(|usage| !(usage.has_part_flag() && usage.shared.is_empty()));
        }
        let mut plans: Vec<_> = usages.iter().map(|usage| (None, usage, false)).collect();
        if self.options.input_path.is_none() {
            plans.push((None, &usages[0], true));
        }
        let others = self.folders.iter().skip(1).take(3);
        plans.extend(others.map(|other| (Some(other.clone()), &usages[0], false)));

        let (mut likeliest, part) = (self.folders[0].clone(), self.options.part.unwrap_or(1));
        let mut setbacks = Setbacks::default();
        for (index, (other, usage, is_guessing)) in plans.into_iter().enumerate() {
            // Only other arguments could improve on a way in that the program does react to.
            if index >= usages.len() && (setbacks.crashed.is_some() || setbacks.unclear.is_some()) {
                break;
            }
            let folder = other.clone().unwrap_or_else(|| likeliest.clone());
            let mut call = Call { folder, arguments: usage.for_part(part) };
            let mut clues = self.clues.clone();
            clues.likely_part =
                if usage.by_part.is_empty() { clues.likely_part } else { Some(part) };
            let finding = self.attempt(&mut call, clues, is_guessing)?;
            if other.is_none() {
                likeliest.clone_from(&call.folder);
            }
            match finding {
                Finding::Answers(route) => {
                    let route = self.nearer_to_the_input(*route)?;
                    let routes = self.with_other_parts(route, usage, &usages)?;
                    return Ok(Found { routes, is_proven: true });
                }
                Finding::Fails(route, ran) if self.is_its_own_fault(&route, &ran) => {
                    setbacks.crashed.get_or_insert((*route, *ran));
                }
                Finding::Unclear(unable) => drop(setbacks.unclear.get_or_insert(unable)),
                Finding::Fails(_, ran) | Finding::IgnoresInput(ran) => {
                    if let Some(line) = ran.crash().and(missing::module(&ran.output.errors)) {
                        let line = self.stage.workspace.unmirror_text(line);
                        setbacks.unclear.get_or_insert(ProjectError::MissingModule(line).into());
                    }
                    setbacks.deaf.get_or_insert((call, *ran));
                }
            }
        }
        self.make_the_best_of(setbacks)
    }

    /// A program that asks which part or which file to run gets a line of the case for an answer.
    fn is_its_own_fault(&self, route: &Route, ran: &Ran) -> bool {
        let is_a_prompt = route.read == [InputChannel::Stdin] && self.evidence.names_a_file();
        let lacks_something = !missing::files(&ran.output).is_empty()
            || missing::module(&ran.output.errors).is_some();
        !is_a_prompt && !lacks_something && !refusal::is_about_usage(ran)
    }

    fn make_the_best_of(&mut self, setbacks: Setbacks) -> Result<Found, SetupError> {
        if let Some((route, ran)) = setbacks.crashed {
            let holds_on_own_input =
                refusal::is_assertion(&ran) && self.ends_well_on_own(&route)?;
            refusal::if_tied_to_one_answer(&ran, holds_on_own_input)?;
            return Ok(Found { routes: vec![route], is_proven: true });
        } else if let Some(unable) = setbacks.unclear {
            return Err(unable);
        } else if let Some(path) = paths::absolute_literals(self.sources).first() {
            return Err(ProjectError::AbsolutePath(path.clone()).into());
        }
        let (call, ran) = setbacks.deaf.ok_or(ProjectError::NoProbes)?;
        if refusal::is_assertion(&ran) && !refusal::is_about_usage(&ran) {
            refusal::if_tied_to_one_answer(&ran, false)?;
            if refusal::asserts_an_example(&ran, &self.clues) {
                let channels = self.channels(&call, false);
                return Ok(Found {
                    routes: vec![Route::unlearned(call, channels)],
                    is_proven: false,
                });
            }
        }
        if paths::looks_in_home(self.sources) && self.options.input_path.is_none() {
            return Err(ProjectError::PathInHome.into());
        }
        let example = self.evidence.named_example(&call.folder);
        Err(refusal::ignores_input(&ran, example.as_deref(), self.options, &self.stage.workspace))
    }

    fn ends_well_on_own(&mut self, route: &Route) -> Result<bool, SetupError> {
        let Some(own) = self.evidence.own_input(&route.read) else { return Ok(false) };
        Ok(self
            .stage
            .run(&route.call, &route.channels, &own.text, &self.options.limits)?
            .ended_well())
    }

    /// A program that answers one part for each run is asked for the others too.
    fn with_other_parts(
        &mut self,
        first: Route,
        usage: &Usage,
        usages: &[Usage],
    ) -> Result<Vec<Route>, SetupError> {
        let mut akin: Vec<&Usage> = usages
            .iter()
            .filter(|it| it.shared == usage.shared && !it.by_part.is_empty())
            .collect();
        akin.sort_by_key(|other| *other != usage);
        let mut routes = vec![first];
        for part in (1..=self.clues.parts).filter(|_| self.options.part.is_none()) {
            for other in &akin {
                if !routes.iter().any(|route| route.parts().contains(&part)) {
                    let is_known = *other == usage || other.has_part_flag();
                    let route = self.route_to(part, &routes[0], other, is_known)?;
                    routes.extend(route);
                }
            }
        }
        Ok(routes)
    }

    /// Unless the program `is_known` to take such arguments, only answers that follow the input
    /// show that it understood them.
    fn route_to(
        &mut self,
        part: usize,
        first: &Route,
        usage: &Usage,
        is_known: bool,
    ) -> Result<Option<Route>, SetupError> {
        let call = Call { arguments: usage.for_part(part), ..first.call.clone() };
        let clues = Clues { wanted: Some(part), likely_part: Some(part), ..self.clues.clone() };
        let mut study = self.study(clues)?;
        let mut run =
            |call| self.stage.run(call, &first.channels, study.first_text(), &self.limits);
        let (before, ran) = (run(&first.call)?, run(&call)?);
        if first.reads_the_same(&before, &ran) || refusal::is_about_usage(&ran) {
            return Ok(None);
        }
        match study.conclude(self.stage, &call, &first.channels, ran, self.sources)? {
            Finding::Answers(route) if is_known || !route.is_constant => Ok(Some(*route)),
            Finding::Fails(route, ran) if self.is_its_own_fault(&route, &ran) => Ok(Some(*route)),
            Finding::Unclear(unable) if is_known => Err(unable),
            _ => Ok(None),
        }
    }
}
