//! Finds how the input gets in: the working directory, the arguments and the input's place.
//!
//! Ways of starting the program are tried from the likeliest on, until one gives answers. A crash
//! becomes a verdict only if no way does, and nothing suggests that the way was at fault.

use std::path::{Path, PathBuf};

use super::answers::Clues;
use super::arguments::{self, ArgumentPlan};
use super::paths::{self, Evidence};
use super::route::Route;
use super::sandbox::{INPUT, Invocation, Sandbox};
use super::study::Attempt;
use super::{missing, refusal};
use crate::model::Limits;
use crate::run::language::Source;
use crate::run::program::ProgramRun;
use crate::run::{End, Options, ProbeSource, ProjectError, SetupError};

pub struct RouteSearch<'a> {
    pub sandbox: &'a mut Sandbox,
    pub evidence: &'a Evidence<'a>,
    pub sources: &'a [Source],
    pub options: &'a Options,
    pub probe_source: &'a dyn ProbeSource,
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

/// How the program was seen to get its input.
pub struct Detected {
    /// One for each list of arguments that is needed to get all the parts.
    pub routes: Vec<Route>,
    /// False for a program that fails in the same way whatever its input.
    pub is_proven: bool,
}

/// The first of each kind of attempt that gave no answers.
#[derive(Default)]
struct FailedAttempts {
    crashed: Option<(Route, ProgramRun)>,
    unclear: Option<SetupError>,
    ignored_input: Option<(Invocation, ProgramRun)>,
    /// How each of those ended.
    ends: Vec<End>,
    /// It failed on what came on standard input, which it may have taken for a reply.
    may_prompt: bool,
}

impl RouteSearch<'_> {
    pub fn run(&mut self) -> Result<Detected, SetupError> {
        let mut failed = FailedAttempts::default();
        match self.attempt_with_typed_name()? {
            Some(Attempt::Answers(route)) => {
                return Ok(Detected { routes: vec![*route], is_proven: true });
            }
            Some(Attempt::Fails(route, ran)) if self.is_its_own_fault(&route, &ran) => {
                failed.crashed = Some((*route, *ran));
                return self.make_the_best_of(failed);
            }
            Some(Attempt::Unclear(error)) => return Err(error),
            _ => {}
        }
        let mut plans = match self.command {
            Some(_) => vec![ArgumentPlan::default()],
            None => arguments::plans(self.sources, &self.help()?, self.clues.parts),
        };
        if self.command.is_none() && self.may_read_twice()? {
            plans.insert(0, ArgumentPlan { shared: vec![INPUT.to_owned()], by_part: Vec::new() });
        }
        if self.options.part.is_some() {
            // Without its flag the program would answer its default part, which may be the other.
            plans.sort_by_key(|plan| !(plan.has_part_flag() && plan.shared.is_empty()));
        }
        let mut candidates: Vec<_> = plans.iter().map(|plan| (None, plan, false)).collect();
        if self.options.input_path.is_none() {
            candidates.push((None, &plans[0], true));
        }
        let others = self.folders.iter().skip(1).take(3);
        candidates.extend(others.map(|other| (Some(other.clone()), &plans[0], false)));

        let (mut likeliest, part) = (self.folders[0].clone(), self.options.part.unwrap_or(1));
        for (index, (other, plan, is_guessing)) in candidates.into_iter().enumerate() {
            // Once the program has reacted to the input, only other arguments are worth a try.
            if index >= plans.len() && (failed.crashed.is_some() || failed.unclear.is_some()) {
                break;
            }
            let folder = other.clone().unwrap_or_else(|| likeliest.clone());
            let mut invocation = Invocation::new(folder, plan.for_part(part));
            let mut clues = self.clues.clone();
            clues.likely_part =
                if plan.by_part.is_empty() { clues.likely_part } else { Some(part) };
            let attempt = self.attempt(&mut invocation, clues, is_guessing)?;
            if other.is_none() {
                likeliest.clone_from(&invocation.folder);
            }
            failed.may_prompt |=
                matches!(&attempt, Attempt::Fails(it, _) if it.uses_standard_streams());
            match attempt {
                Attempt::Answers(route) => {
                    let route = self.nearer_to_the_input(*route)?;
                    let routes = self.with_other_parts(route, plan, &plans)?;
                    // An argument that it may have ignored does not say which part its answer is.
                    let is_heeded =
                        routes.len() > 1 || plan.by_part.is_empty() || plan.has_part_flag();
                    if is_heeded || failed.unclear.is_none() || self.options.part.is_some() {
                        return Ok(Detected { routes, is_proven: true });
                    }
                }
                Attempt::Fails(route, ran) if self.is_its_own_fault(&route, &ran) => {
                    failed.crashed.get_or_insert((*route, *ran));
                }
                Attempt::Unclear(error) => drop(failed.unclear.get_or_insert(error)),
                Attempt::Fails(_, ran) | Attempt::IgnoresInput(ran) => {
                    if let Some(error) = missing::lack(&ran, &self.sandbox.workspace) {
                        failed.unclear.get_or_insert(error);
                    }
                    failed.ends.push(ran.outcome.end.clone());
                    failed.ignored_input.get_or_insert((invocation, *ran));
                }
            }
        }
        self.make_the_best_of(failed)
    }

    fn help(&mut self) -> Result<String, SetupError> {
        if !arguments::has_help(self.sources) {
            return Ok(String::new());
        }
        let invocation = Invocation::new(self.folders[0].clone(), vec!["--help".into()]);
        let ran = self.sandbox.run_with(&invocation, &[], &self.limits)?;
        // It may be built without its help. Such a library refuses a flag that it does not know.
        Ok(if ran.ended_well() { ran.output.standard } else { "--part".into() })
    }

    /// Whether it prints something else for a file that it is given than for standard input, though
    /// it takes either. Standard input is empty by the time that it reads for part 2.
    fn may_read_twice(&mut self) -> Result<bool, SetupError> {
        if !self.sources.iter().any(|it| it.code.words().contains("fileinput")) {
            return Ok(false);
        }
        let text = self.study(self.clues.clone())?.first_text().to_owned();
        let mut run = |arguments| {
            let invocation = Invocation::new(self.folders[0].clone(), arguments);
            let channels = self.channels(&invocation, false);
            self.sandbox.run(&invocation, &channels, &text, &self.limits)
        };
        let given = run(vec![INPUT.to_owned()])?;
        Ok(given.ended_well() && run(Vec::new())?.output.standard != given.output.standard)
    }

    /// False if the way it was started may have caused the failure. For example, a program that
    /// prompts for a part's number takes the first line of the case for that number.
    fn is_its_own_fault(&self, route: &Route, ran: &ProgramRun) -> bool {
        let is_a_prompt = route.uses_standard_streams() && self.evidence.names_a_file();
        !is_a_prompt && !missing::lacks_something(ran) && !refusal::is_about_usage(ran)
    }

    fn make_the_best_of(&mut self, failed: FailedAttempts) -> Result<Detected, SetupError> {
        if let Some((route, ran)) = failed.crashed {
            let holds_on_own_input =
                refusal::is_assertion(&ran) && self.ends_well_on_own(&route)?;
            refusal::if_tied_to_one_answer(&ran, holds_on_own_input)?;
            return Ok(Detected { routes: vec![route], is_proven: true });
        } else if let Some(error) = failed.unclear {
            return Err(error);
        } else if let Some(path) = paths::absolute_literals(self.sources).first() {
            return Err(ProjectError::AbsolutePath(path.clone()).into());
        }
        let (invocation, ran) = failed.ignored_input.ok_or(ProjectError::NoProbes)?;
        let is_assertion = refusal::is_assertion(&ran) && !refusal::is_about_usage(&ran);
        if is_assertion {
            refusal::if_tied_to_one_answer(&ran, false)?;
        }
        let looks_in_home = paths::looks_in_home(self.sources) && self.options.input_path.is_none();
        let is_plain_crash = failed.ends.iter().all(|end| *end == ran.outcome.end)
            && refusal::is_plain_crash(&ran)
            && !failed.may_prompt
            && !looks_in_home;
        let is_at_fault = match is_assertion {
            // Any other may be about something that the scratch copy lacks.
            true => refusal::asserts_one_of(&ran, &self.clues.examples.concat()),
            false => is_plain_crash,
        };
        if is_at_fault {
            let channels = self.channels(&invocation, false);
            let routes = vec![Route::unlearned(invocation, channels)];
            return Ok(Detected { routes, is_proven: false });
        } else if looks_in_home {
            return Err(ProjectError::PathInHome.into());
        }
        let example = self.evidence.named_example(&invocation.folder);
        Err(refusal::ignores_input(&ran, example.as_deref(), self.options, &self.sandbox.workspace))
    }

    fn ends_well_on_own(&mut self, route: &Route) -> Result<bool, SetupError> {
        let Some(own) = self.evidence.own_input(&route.read) else { return Ok(false) };
        Ok(self
            .sandbox
            .run(&route.invocation, &route.channels, &own.text, &self.options.limits)?
            .ended_well())
    }

    /// A program that answers one part for each run is asked for the others too.
    fn with_other_parts(
        &mut self,
        first: Route,
        plan: &ArgumentPlan,
        plans: &[ArgumentPlan],
    ) -> Result<Vec<Route>, SetupError> {
        let mut akin: Vec<&ArgumentPlan> =
            plans.iter().filter(|it| it.shared == plan.shared && !it.by_part.is_empty()).collect();
        akin.sort_by_key(|other| *other != plan);
        let mut routes = vec![first];
        for part in (1..=self.clues.parts).filter(|_| self.options.part.is_none()) {
            for other in &akin {
                if !routes.iter().any(|route| route.parts().contains(&part)) {
                    let is_known = *other == plan || other.has_part_flag();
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
        plan: &ArgumentPlan,
        is_known: bool,
    ) -> Result<Option<Route>, SetupError> {
        let invocation = Invocation { arguments: plan.for_part(part), ..first.invocation.clone() };
        let clues = Clues { wanted: Some(part), likely_part: Some(part), ..self.clues.clone() };
        let mut study = self.study(clues)?;
        let mut run = |invocation| {
            self.sandbox.run(invocation, &first.channels, study.first_text(), &self.limits)
        };
        let (before, ran) = (run(&first.invocation)?, run(&invocation)?);
        if first.reads_the_same(&before, &ran) || refusal::is_about_usage(&ran) {
            return Ok(None);
        }
        match study.conclude(self.sandbox, &invocation, &first.channels, ran, self.sources)? {
            Attempt::Answers(route) if is_known || !route.is_constant => Ok(Some(*route)),
            Attempt::Fails(route, ran) if self.is_its_own_fault(&route, &ran) => Ok(Some(*route)),
            Attempt::Unclear(error) if is_known => Err(error),
            _ => Ok(None),
        }
    }
}
